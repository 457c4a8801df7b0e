# en: 55149d3e
assign-title = 布置作业
# en: 6ad01d5e
assign-introduction = 选择班级要做的内容，你会得到一个链接。每位学习者会看到一份任务单，做完后交回一段简短的提交码。
# en: 3c5bf4b1
assign-name = 标题
# en: 62cbcfed
assign-levels = “午市营业”的关卡
# en: 69e323ec
assign-drills = 练习、考试和“高峰”
# en: f1a561fe
assign-questions = 题数
# en: 2109fd57
assign-add-drill = 添加
# en: 8a3e3b3f
assign-chosen = 作业内容
# en: 70695077
assign-nothing-chosen = 还没有内容。请勾选一节课，或添加练习。
# en: 32e6265b
assign-with-count = { $title }：{ $questions }道题
# en: c770b2c0
assign-language = 语言
# en: 7ce554e3
assign-language-own = 学习者自选
# en: ed4ddd71
assign-make = 生成链接
# en: 7bc22ace
assign-new = 新建作业
# en: 7a5e01d9
assign-new-with-it = 只用这节课新建作业
# en: 4d7ef949
assign-begun = 这是一份新作业。请在上方填写标题。
# en: 75142392
assign-added = “{ $title }”已加入“{ $assignment }”。
# en: 3b34c22d
assign-updated = 已更新“{ $assignment }”中的“{ $title }”。请重新生成链接再发送。
# en: 3de393c4
assign-outdated = “{ $title }”已在课程编辑器中修改，作业里仍是之前的内容。
# en: 0d11414c
assign-update = 检查并更新
# en: 2c63ff50
assign-earlier-copy = { $title }（较早的副本）
# en: ac501ffb
assign-other-version = 你已经生成过标题相同、内容不同的链接。这是第{ $number }版，班级页面会单独列出它的提交。要放在同一个列表里，请让所有人通过这个链接交作业。
# en: 83e4d2ea
assign-next = 把链接或文件发给班级。收到提交码后，粘贴到班级页面。
# en: 71ac1be6
assign-to-class = 打开班级页面
# en: 14fbbbfd
assign-try = 以学习者身份查看
# en: bd2b83ec
assignment-length = 一份作业可以有1到{ $max }项。
# en: c43a9706
assignment-size = 一份作业里的自定义课程总共不能超过{ $max } MiB。
# en: cfedea2e
assignment-version = 无法使用它指定的Kubernetes版本：{ $why }。
# en: 4d593b6e
assignment-untitled = Lunch Rush作业
# en: 0b61466a
assignment-eyebrow = 作业
# en: ca7a3706
assignment-yours = 你的作业：{ $title }
# en: 9ed3bd8d
assignment-drill = { $drill }（种子{ $seed }）
# en: 8925fc61
assignment-level = { $level }（游戏关卡）
# en: 6a66eff8
assignment-finished = 已完成{ $finished }/{ $count }
# en: a1f4fdde
assignment-checklist = 任务单
# en: a435a3a3
assignment-to-checklist = 返回任务单
# en: 7142ac22
assignment-unknown = 此浏览器里没有这份作业。请打开讲师发来的链接或文件。
# en: 010b6c17
assignment-kept = 你的学习记录只保存在此浏览器中，不会发送到任何地方，交作业时也不会。你之前在这里做过的也算数。
# en: ac5cb833
assignment-leave = 退出这份作业
# en: 94a264e9
assignment-follows =
    { $has_exceptions ->
        [true] 其中的集群遵循Kubernetes { $version }。游戏和“对还是错？”在各版本上都一样。
       *[false] 其中的集群遵循Kubernetes { $version }。
    }
# en: 5bebf336
assignment-playground = 打开{ $version }的演练场
# en: d9b8f024
assignment-on-version = Kubernetes { $version }
# en: e98f4188
assignment-stays-on = 这一项仍使用Kubernetes { $version }，因为在作业指定的版本上结果会不同。
# en: 16f210c1
assignment-no-language = 作业指定的语言是{ $language }，但这份Lunch Rush没有该语言。
# en: 310b3e1b
hand-in = 交作业
# en: ad6dcf24
hand-in-introduction = 你会得到一段提交码，把它交给讲师。其中有你的名字、时间和以下内容：
# en: e44d2835
hand-in-name = 你的名字
# en: 3f1a2944
hand-in-needs-name = 请输入名字，好让讲师知道这是谁的提交码。
# en: d005851e
hand-in-small-print = 不会发送任何内容。拿到提交码的人都能读取它。成绩是自报的，无法证明是谁做的。
# en: 755cdff2
hand-in-get-code = 获取提交码
# en: cd4c82bd
hand-in-code = 你的提交码
# en: d0c0f3f6
hand-in-copy = 复制提交码
# en: cb4847c7
hand-in-download = 下载为文件
# en: d4ccb0e4
hand-in-copied = 已复制。请粘贴到班级群，或发给讲师。
# en: 54653eee
hand-in-not-copied = 浏览器不允许复制。请点按提交码选中它，再手动复制。
# en: b148717e
hand-in-downloaded = 已下载。请把文件发给讲师。
# en: dc7706e7
hand-in-again = 你可以继续做，再交一次，同一姓名的新提交码会取代这一个。如果有人与你同名，带#{ $tag }的就是你。
# en: d21d8904
result-finished = 已完成
# en: ba63351e
result-started = 已开始
# en: 5fe5a577
result-not-started = 未开始
# en: 0901366a
result-missing = 本站没有这一项
# en: 402206c9
result-steps = { $done }/{ $total }步
# en: 831a7cbb
result-questions = 已答{ $done }/{ $total }
# en: 833edd9b
result-right = 首次答对{ $right }/{ $answered }
# en: 7772b782
result-passed = 通过{ $right }/{ $answered }
# en: 3395467a
result-hints = { $hints }个提示
# en: 02dc7562
result-solutions = 看了{ $solutions }个解法
# en: 81ad2035
result-stars = { $stars }/3星
# en: 6f7b9f4e
result-score = 最高分{ $score }
# en: 4050af0b
result-unrecorded = { $count }项此前已完成，无详情
# en: 855a8738
result-each = 逐题详情
# en: 3c364eaf
result-question = **{ $title }** · { $question }
# en: 99475c86
result-unknown-question = 第{ $number }个问题或任务
# en: 0efa4144
result-was-right = 答对了。
# en: f5dfc698
result-was-wrong = 答错了：
# en: 5df778e8
result-solved-alone = 独立完成。
# en: a5efe002
result-solved-with =
    { $is_done ->
        [true] 借助{ $help }完成。
       *[false] 看了{ $help }，尚未完成。
    }
# en: e329b829
result-the-solution = 解法
# en: 28936f13
result-pod-guess = { $pod }：{ $guess }
# en: 95dc7775
result-goals-unmet = 未达成的目标：{ $goals }
