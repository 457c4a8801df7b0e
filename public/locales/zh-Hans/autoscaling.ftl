# en: 8394be22
pool-help = 列出节点池，或声明、修改、删除一个
# en: bb3e9861
autoscaler-help = 启动、重启或停止自动扩缩器，参数与真实程序相同
# en: 8c50fb48
karpenter-help = 让NodePool生效，或只保存它们
# en: 3d1538d6
reclaim-help = 让云厂商收回一个竞价节点
# en: ce878960
why-scale-help = 说明为什么没有为Pod添加节点，或节点为什么还在
# en: b6797fdc
pool-columns = NAME SCALER BOUNDS NODES COMING LEAVING SIZE LABELS TAINTS UNTAGGED
# en: d8be8cbd
pool-none = 没有节点池。声明一个：node-pool NAME --min 0 --max 5 --cpu 4 --memory 8Gi
# en: f3a46d71
pool-one-name = 请给出一个节点池的名字
# en: 3383ccc2
pool-needs-flags = 没有名为{ $pool }的节点池，新建需要{ $flags }
# en: bbb6363c
pool-bad-name = { $pool }不能用作节点池的名字：{ $why }
# en: d4849f21
pool-not-found = 没有用node-pool声明过名为{ $pool }的节点池
# en: c691b0eb
pool-min-above-max = 最小值{ $min }大于最大值{ $max }
# en: b3016860
pool-same-members = 该标签已用来标识节点池{ $pool }的节点
# en: b1bcb3a6
pool-limit = 模拟器最多容纳{ $max }个节点池
# en: 3ec45cae
pool-changed = 改动只对新节点生效。如果自动扩缩器见过这个池的节点，它仍按那个节点来判断。
# en: 339649d6
pool-changed-with-taints = 池里的节点现在已带上它的污点。其他改动只对新节点生效。
# en: 427b6be9
pool-needs-autoscaler = 启动cluster-autoscaler之前，节点池的规模不变。
# en: d985dd9e
autoscaler-started = 自动扩缩器每{ $seconds }秒查看一次集群。
# en: 6196a21f
autoscaler-restarted = 自动扩缩器已重启，之前的事都不记得了。它每{ $seconds }秒查看一次集群。
# en: 9a675acf
autoscaler-stopped = 自动扩缩器没有在运行。它加上的污点留在原处。
# en: d6933236
autoscaler-ignored-flags = 已接受，但在模拟器中不起作用：{ $flags }。
# en: 283e4131
autoscaler-unknown-flag = 未知参数：--{ $flag }
# en: 1516a015
autoscaler-not-a-flag = { $word }不是参数。开关的值要写在=后面，例如--scale-down-enabled=false
# en: 78902393
autoscaler-flag-needs-value = 参数需要一个值：--{ $flag }
# en: 521a0371
karpenter-arguments = 请指定on或off
# en: cc8b067f
karpenter-is-off = 这个集群的Karpenter已关闭，所以NodePool只是被保存。用命令karpenter on可以启动它。
# en: 811e4f85
karpenter-only-empty = 这里的Karpenter依照其源代码实现，只移除空节点。不模拟按价格整合。
# en: 249848c5
reclaim-arguments = 请给出一个节点
# en: fdfd53c8
reclaim-started = 节点已被封锁并腾空，就像终止处理程序所做的那样。它将在{ $seconds }秒后消失。
# en: 5dec7e5b
why-scale-arguments = 请给出pod/NAME或node/NAME
# en: a7a78e18
flag-bad-value = --{ $flag }的值“{ $value }”无效：请给出{ $wanted }
# en: 678a3930
flag-wants-duration = 带单位的时长，例如30s或10m
# en: ccc20621
flag-wants-number = 整数，例如3
# en: e56516c0
flag-wants-ratio = 数字，例如0.5
# en: ef556785
flag-wants-switch = true或false
# en: c01c2ac2
flag-wants-range = 最小值和最大值，例如0:64
# en: 42f426a2
flag-wants-expander = least-waste、most-pods、least-nodes、priority或random，多个用英文逗号分隔
# en: da3a5143
flag-wants-quantity = 数量，例如4、500m或8Gi
# en: 9a9c1bdc
flag-wants-pair = KEY=VALUE
# en: 59ac60cb
flag-wants-taint = KEY=VALUE:EFFECT，其中效果是NoSchedule、PreferNoSchedule或NoExecute
# en: 6a9a2d87
flag-wants-own = 该节点池已有的一个
# en: a283b761
scale-up-of-pool = { $pool }：{ $answer }
# en: 65b91aa7
scale-up-no-pools = 集群里没有可以扩容的节点池。
# en: cd1af368
scale-up-placed = 它已经在{ $node }上，所以不会为它添加{ -node }。
# en: 6d40d2dd
scale-up-not-waiting = 调度器没有在尝试放置它，所以不会为它添加{ -node }。
# en: 45e24ed5
scale-up-coming = { $node }会有它的位置，{ $time }后就位。
# en: ff30a282
scale-up-starting = { $node }被视为仍在启动，而且放得下它，所以不再添加别的{ -node }。
# en: 31f01f77
scale-up-would =
    { $pods ->
        [1] 它会添加一个{ -node }。
       *[other]
            { $count ->
                [1] 它会添加一个{ -node }，可容纳{ $pods }个{ -pod }。
               *[other] 它会添加{ $count }个{ -node }，可容纳{ $pods }个{ -pod }。
            }
    }
# en: fd9564fd
scale-up-useless = 那也没用：它的{ -node }其实带有{ $taints }，而自动扩缩器并不知道。
# en: 5c65614f
scale-up-no-autoscaler = 自动扩缩器没有在运行。
# en: 6e2aa581
scale-up-no-karpenter = Karpenter没有在运行。
# en: d636246b
scale-up-daemon-pod = DaemonSet的{ -pod }只属于一个{ -node }，所以不会为它添加新的。
# en: 25a9731a
scale-up-nominated = { $node }上正在为它腾位置，所以不添加{ -node }。
# en: 9cf93c0c
scale-up-low-priority = 它的优先级{ $priority }低于{ $cutoff }，所以不会为它添加{ -node }。
# en: e4994fdb
scale-up-refused = 新{ -node }也会拒绝它。
# en: eef78eee
scale-up-at-maximum = 节点池已达到最大值{ $max }。
# en: d6f17071
scale-up-backed-off = 节点池上一批{ -node }没能按时启动。{ $time }后重试。
# en: 6ffc6bc1
scale-up-max-nodes-total = 集群已达到{ $max }个{ -node }的上限。
# en: ed952996
scale-up-cluster-limits = 再加一个{ -node }，集群就会超出{ $resources }的限额。
# en: 7cbf6417
scale-up-requirements = 它要求{ $wanted }，而节点池只允许{ $offered }。
# en: 9274470a
scale-up-contradiction = 没有{ -node }能满足{ $wanted }。
# en: 009d4cb1
scale-up-undefined-label = 它要求标签{ $key }，而节点池没有定义它。
# en: e4b7c1a0
scale-up-limits = 任何放得下它的{ -node }都会让节点池超出限额。
# en: 2c4f5c7f
scale-up-static = 节点池的{ -node }数量固定，不会为{ -pod }扩容。
# en: 2297d6b9
scale-up-no-instance-type = 允许的实例类型都没有所要求的标签。
# en: d79b1716
scale-up-instance-types-too-small = 允许的实例类型都放不下它。
# en: baac6a71
scale-up-unknown-instance-type = 无法确定节点池是否会扩容：模拟器知道的几种实例类型都不合适，而云上还有很多别的。
# en: 0fe3b516
scale-unhealthy = 未就绪的{ -node }太多，自动扩缩器暂停动作。
# en: cdcf0311
template-from-node = 自动扩缩器预计新建的会与{ $node }一样。
# en: ea2d388e
template-remembered = 自动扩缩器预计新{ -node }与它最后一次见到的{ $node }一样。
# en: c8668e06
template-from-tags = 自动扩缩器依据节点池的标记来判断，并为kube-proxy扣除0.1个CPU。
# en: a386c5ba
template-instance-type = 实例类型将是{ $name }。
# en: fbc4525c
scale-down-not-in-pool = 它不属于任何节点池，所以不会被移除。
# en: b4b0f979
scale-down-not-scaled = 没有运行任何会让它的节点池缩容的程序。
# en: be2766d0
scale-down-disabled = 它的节点池关闭了移除{ -node }的功能。
# en: 430b4175
scale-down-starting = 它被视为仍在启动。
# en: 31600e52
scale-down-unready = 它未就绪，而移除这类{ -node }的功能已关闭。
# en: 4190d099
scale-down-at-minimum = 没有它，节点池就会低于最小值{ $min }。
# en: 426f2d9d
scale-down-cluster-minimum = 没有它，集群的核数或内存就会低于下限。
# en: bddea71b
scale-down-annotated = 它的注解{ $key }留住了它。
# en: 20883756
scale-down-utilized = 它的{ -pod }请求了{ $share }%的{ $resource }。只有低于{ $threshold }%的{ -node }才能移除。
# en: 2a33aada
scale-down-no-room = 别的{ -node }都放不下{ $pod }。
# en: 71546317
scale-down-recheck = 它现在可以移除了。自动扩缩器{ $time }后会再看它。
# en: b4184328
scale-down-cooling-down = 它的节点池刚调整过规模，{ $time }内不会再动。
# en: 9c25453e
scale-down-unneeded = 它已经有{ $unneeded }不被需要了。如果没有变化，{ $time }后开始移除。
# en: aaa7e7dd
scale-down-after-resize = 节点池调整规模后，任何{ -node }都不会更早移除。
# en: 323d6616
scale-down-not-empty =
    { $count ->
        [1] 它上面有一个{ -pod }。
       *[other] 它上面有{ $count }个{ -pod }。
    }真实的Karpenter还可能为了省钱而挪动{ -pod }，这里不模拟。
# en: 03c55191
scale-down-node-budget = 它是空的，但节点池的干扰预算现在不允许再移除{ -node }。
# en: 4491cfc8
scale-down-reclaimed = 云厂商将在{ $time }后收回它。
# en: 301e63f9
scale-down-leaving = 它正在被移除，等{ -pod }都离开就会消失。
# en: 02322dc1
blocker-not-replicated = { $pod }没有自动扩缩器信得过、会新建一个的属主。
# en: d3f0eb7a
blocker-unknown-owner = { $pod }可能会留住它：导入的内容里没有提到会新建一个的属主。
# en: 55c16c9b
blocker-owner-missing = { $pod }的属主不存在。
# en: bb1a734b
blocker-too-few-replicas = { $pod }的属主的副本少于{ $min }个。
# en: 017315a9
blocker-system-pod = { $pod }在kube-system中，且没有干扰预算。这会让{ -node }再保留{ $time }。
# en: 00e0c25a
blocker-annotation = { $pod }带有注解{ $annotation }。
# en: 7b76a7d4
blocker-local-storage = { $pod }在这个{ -node }上存有数据，就在卷{ $volume }里。
# en: 60a24b58
blocker-budget = 干扰预算{ $budget }不允许{ $pod }离开。
# en: b26fa41b
cause-node-scaled-down = 自动扩缩器正在移除{ -node }
# en: 03cb6b0a
cause-node-reclaimed = 云厂商正在收回{ -node }
# en: 0f02f365
news-nodes-ordered =
    { $count ->
        [1] 节点池{ $pool }订了一个{ -node }，{ $time }后就位。
       *[other] 节点池{ $pool }订了{ $count }个{ -node }，{ $time }后就位。
    }
# en: 619abb54
news-node-arrived = { $nodes }已就位。
# en: ebb44e86
news-node-unneeded =
    { $count ->
        [1] { $nodes }不再被需要，可能很快会被拆除。
       *[other] { $nodes }都不再被需要，可能很快会被拆除。
    }
# en: 8c6dc880
news-node-needed = 自动扩缩器还是留下了{ $nodes }。
# en: 7003bd68
news-node-leaving =
    { $count ->
        [1] { $nodes }正在拆除。
       *[other] { $nodes }正在拆除。
    }
# en: 04a6e3a6
news-node-notice = 云厂商通知要收回{ $nodes }。
# en: 78587699
news-node-pulled-down =
    { $count ->
        [1] { $nodes }已拆除。
       *[other] { $nodes }已拆除。
    }
# en: ae068e7c
news-node-reclaimed = 云厂商收回了{ $nodes }。
