# en: 798487fc
exercise-goal-node-gone = { -node }`{ $node }`已不存在
# en: 8cb8884c
exercise-goal-none-left = 不再有`{ $name }`的{ -pod }
# en: 451abc0f
exercise-goal-running =
    { $count ->
        [1] { $pods }在运行
       *[other] { $pods }在运行
    }
# en: 3edaf881
exercise-goal-left =
    { $count ->
        [1] 只剩{ $pods }
       *[other] 只剩{ $pods }
    }
# en: 0d8d9977
exercise-goal-waiting =
    { $count ->
        [1] { $pods }仍在等待
       *[other] { $pods }仍在等待
    }
# en: 3c4371b7
exercise-goal-on-labelled =
    { $count ->
        [1] { $pods }在带`{ $label }`的{ -node }上运行
       *[other] { $pods }在带`{ $label }`的{ -node }上运行
    }
# en: 32ac9b05
exercise-goal-spread-nodes = { $pods }均匀分布在各{ -node }上
# en: 7031d34c
exercise-goal-spread-domains = { $pods }均匀分布在`{ $label }`的各{ -domain }中
# en: 075e1117
exercise-goal-tolerates = `{ $name }`有匹配`{ $taint }`的{ -toleration }
# en: 6428153d
exercise-goal-not-on =
    { $count ->
        [1] { $pods }在运行，且不在`{ $node }`上
       *[other] { $pods }在运行，且都不在`{ $node }`上
    }
# en: fcf0d20e
exercise-goal-on = { $pods }在`{ $node }`上运行
# en: d657a057
exercise-goal-node-exists = 存在{ -node }`{ $name }`
# en: babf5acd
exercise-goal-node-empty = `{ $name }`是空的
# en: e35ef4d9
exercise-goal-tainted = `{ $name }`带有{ -taint }`{ $taint }`
# en: e2e3d1b7
exercise-goal-untainted = `{ $name }`已去掉{ -taint }`{ $taint }`
# en: 2c525d44
exercise-goal-labelled = `{ $name }`带有标签`{ $label }`
# en: b170e51e
exercise-goal-cordoned =
    { $cordoned ->
        [true] `{ $name }`已封锁
       *[false] `{ $name }`未封锁
    }
# en: 0a5e8be8
exercise-goal-ready =
    { $ready ->
        [true] `{ $name }`已就绪
       *[false] `{ $name }`未就绪
    }
# en: 322a2ff5
exercise-keep-taint = `{ $name }`保留{ -taint }`{ $taint }`
# en: 9665b2bd
exercise-keep-running =
    { $count ->
        [1] 始终有{ $pods }在运行
       *[other] 始终有{ $pods }在运行
    }
# en: b2968c7f
exercise-private-in-commands = 你的命令中模拟器不读取的值
# en: ef3137b8
exercise-scene-failed = 这个集群无法放进课程：{ $problem }
# en: c9875f82
exercise-neutral-with-pools = 节点池正在添加或移除{ -node }时，无法替换名字。请让学习者从更平静的时刻开始。
# en: 21196ba9
exercise-no-prediction = 这些操作没有留下不受调度器平局影响、可供预测的结果。出题需要有等待、到来或离开的{ -pod }，或者带有{ -pod }且发生变化的{ -node }。
# en: b2a1c77d
exercise-replay-failed = 这些操作无法从那个起点重放：{ $problem }
# en: 49b5cf95
exercise-no-goal = 这些操作没有留下任何不受调度器平局影响、可以作为目标的结果。请让学习者从更早的地方开始，或再做一步操作。
# en: 5c4e341f
exercise-hint-verb = 有一种做法从`kubectl { $verb }`开始。
# en: faed28c8
exercise-hint-why = 点按{ -pod }，问问它为什么在那里。
# en: f8e25c47
exercise-pods =
    { $count ->
        [1] 一个`{ $name }`的{ -pod }
       *[other] { $count }个`{ $name }`的{ -pod }
    }
# en: 2977a2e7
exercise-default-title = 我的习题
# en: 397a6437
exercise-default-task = 修改集群，直到每个目标都打上勾。用面板或终端都行。
# en: c0c90a6c
exercise-default-conclusion = 所有目标都达成了。
# en: 3fbda8f3
exercise-summary = 目标：{ $goal }。
# en: 4260ffdf
exercise-ending-can = 解决“{ $title }”
# en: ce3c3004
exercise-ending-deeper = 阅读Kubernetes如何[放置和驱逐Pod]({ $address })。
# en: 7312c048
exercise-say-will-run = 有人即将运行：
# en: d02e10d9
exercise-say-has-run = 有人运行了下面的命令，调度器还没有行动：
# en: ee1d38a2
exercise-say-waiting = 调度器即将处理等待中的{ -pod }。
# en: 6e12ffe6
exercise-ask-mark = 选出`{ $pod }`可能落到的所有{ -node }。
# en: 857ef236
exercise-ask-lands = 调度器会为`{ $pod }`选哪个{ -node }？
# en: ffe052c5
exercise-ask-share = 调度器会怎么分配这{ $count }个等待中的{ -pod }？
# en: d2c5fdda
exercise-ask-evictions = 哪些{ -pod }必须离开？何时离开？
# en: 08630d52
exercise-ask-count = 最后有多少个`{ $name }`的{ -pod }在运行？
# en: 8bcc41c3
exercise-because = 看看面板，再点按{ -pod }，问问它为什么在那里。
# en: 1b8fa940
exercise-none-ticked = 请至少勾选一个目标。
# en: 925bcad6
exercise-title = 做成习题
# en: 570d0c6f
exercise-introduction = 习题是根据你在这里的操作生成的，而你在这个场景里还没有任何操作。
# en: c3ef0ef2
exercise-introduction-set-up = 布置问题：添加{ -pod }、给{ -node }加{ -taint }，或让它离线。
# en: a7cfe452
exercise-introduction-solve = 在面板上或终端里解决它。
# en: 9809b813
exercise-introduction-return = 回到这里，根据发生的事挑选目标或问题，就能得到链接和文件。
# en: 0fd39f33
exercise-cancelled = 已取消。请另选第一步，或重新打开这个对话框。
# en: 853a537a
exercise-legend-start = 1. 学习者从哪里接手？
# en: 6b7d787c
exercise-start-advice = 选出他们的第一步。之前的操作会替他们布置好；其余的就是你的解法。
# en: 82b621fa
exercise-legend-goals = 2. 他们要达成什么？
# en: 9b569c7e
exercise-legend-texts = 3. 要告诉他们什么？
# en: 667b929c
exercise-field-title = 标题
# en: 9b1a8991
exercise-field-task = 任务
# en: 3a76b5b1
exercise-field-hint = 提示
# en: f48955e2
exercise-field-conclusion = 过关之后
# en: 27bbcfe0
exercise-check = 检查并分享
# en: 51fd2781
exercise-move-solution = 解法
# en: 6ae8a6a3
exercise-move-set-up = 布置
# en: fa2e89e6
exercise-invariants = 为了防止走捷径，途中哪些必须始终成立？
# en: c954a520
exercise-goals-advice = 只要达成勾选的目标，方法不限。仅靠平局运气得到的结果不会列出。
# en: 182a3329
exercise-not-ready = 还没准备好。
# en: d7bddc67
exercise-holds = 没问题：在四种平局结果下，你的解法都能达成目标，每个问题的答案也都唯一。
# en: 0417cca8
exercise-try = 以学习者身份试玩
# en: 04620a6e
exercise-store-and-try = 保存到此浏览器并试玩
# en: 237004ea
exercise-kind = 步骤类型
# en: e1f097b0
exercise-to-builder = 打开课程编辑器
# en: b0222e22
exercise-legend-asked = 1. 针对哪些命令提问？
# en: 39d6c373
exercise-asked-advice = 选出第一条。之前的会预先布置好；学习者阅读其余的，并预测结果。
# en: 1abac58c
exercise-move-asked = 提问
# en: ae625919
exercise-move-none = 不选：针对集群的现状提问
# en: bed713a6
exercise-legend-question = 2. 问他们什么？
# en: b0141758
exercise-questions-advice = 答案由模拟器判分。答案全凭平局运气的问题不会列出。
# en: f70f616d
exercise-field-before = 提问之前
# en: 2c78e9ad
exercise-neutral-names = 把真实名字换成中性的：包括{ -node }、工作负载、名字空间、标签、{ -taint }和镜像
# en: 84eea2d1
exercise-begin-lesson = 以它开头写一节更长的课
# en: d9081d7c
exercise-add-to = 加入“{ $title }”
# en: 467a8b85
exercise-replace-step = 替换第{ $number }步
