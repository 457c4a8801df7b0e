# en: f38ced57
cluster-limit-nodes = 这超过了模拟器{ $max }个节点的上限
# en: a10a8c7b
cluster-not-downloaded = 模拟器的这部分功能尚未下载完成，请稍后重试
# en: 8a4523bf
cluster-limit-pods = 这超过了模拟器{ $max }个Pod的上限
# en: 6cb40c1d
cluster-limit-clock = 这会让时钟超过9999年的上限
# en: cc726bf2
cluster-limit-controller-loop = 控制器陷入循环，时钟无法前进
# en: f0f14366
cluster-limit-lesson-work = 这超过了一节课的工作量上限；请减少Pod、命令或检查
# en: 796ef6db
cluster-limit-command-work = 集群太忙，无法一次模拟这么长的时间：模拟到第{ $seconds }秒时就达到了单条命令的工作量上限。未做任何更改
# en: 23825640
cluster-events-not-simulated = 不模拟手动创建事件
# en: 3c2b8587
cluster-loop-stopped = { $owner }的Pod一创建就结束，反复不停。真实集群会永远这样空转；这里先停下循环，直到你下次做出改动。
# en: 93de9cde
cluster-by-hand-placed = Pod“{ $pod }”已经在{ $node }上，而Pod不会移动
# en: be152f20
cluster-by-hand-gated = Pod“{ $pod }”带有调度门控，任何调度器都还不能处理它
# en: 7a2ed910
cluster-by-hand-other-scheduler = Pod“{ $pod }”在等另一个调度器
# en: db1b942b
cluster-by-hand-no-fit = Pod“{ $pod }”放不进{ $node }：{ $reasons }
# en: 03d632ed
cluster-by-hand-fits = Pod“{ $pod }”放得进{ $node }，所以不会保持Pending
# en: d01c8bd3
cluster-import-unknown-volumes = 文本缺少它所需的{ $count }个申领、卷或存储类。替身不会把Pod限定在某个节点上，但真实的对象可能会。请加上这条命令的输出：{ $command }
# en: 95370f1c
cluster-import-unexplained-pending = Pod { $pod }处于Pending，原因不在文本中，或未被模拟。它在这里放得下，下次有改动时会重试。
# en: 932498b6
cluster-import-stand-ins = Pod引用了文本中没有的属主或类，例如{ $kind } { $name }。已根据Pod推断出共{ $count }个替身，每个都带有注解{ $annotation }。
# en: 1777a332
cluster-import-not-started = 控制器没有启动：{ $limit }。
# en: 9db7583c
cluster-import-pods-made = 工作负载需要、而文本中没有的Pod已重新创建，共{ $count }个。在真实集群上，它们的名字不同，也可能在别的节点上。
# en: 5a768ba5
cluster-save-no-clock = 它没有时钟
# en: c7e37e9f
cluster-save-bad-seed = 它的random字段不是数字
# en: 85800a92
cluster-save-not-a-list = 它的{ $field }字段不是列表
# en: e4f2e482
cluster-save-no-list = 它没有{ $list }列表
# en: 5897617b
cluster-save-too-many = 它的{ $list }超过了{ $max }个的上限
# en: c55e9d9e
cluster-save-too-many-values = 它的{ $list }展开后超过了{ $max }个值的上限
# en: 7b38ace0
cluster-save-duplicate = { $name }在其中出现了两次
# en: e7354c72
cluster-save-unknown-node-state = 有个节点的状态未知
# en: ca5720b4
cluster-save-unknown-kind = 有个对象的类型未知
# en: bf0b4ee4
cluster-save-unknown-event-kind = 有个事件的类型未知
# en: ff14cc8b
cluster-save-unknown-cause = 有个Pod的结束原因未知
# en: 3c546d1b
cluster-save-unknown-timer = 有个计时器未知
# en: 1878b6ff
cluster-save-no-name = 有个{ $kind }没有名字
# en: 32603d6c
cluster-save-undecodable = { $name }：{ $error }
# en: cee5d567
cluster-save-no-uid = { $kind } { $name }没有uid
# en: 8ee36678
cluster-save-bad-replicas = { $kind } { $name }要求的Pod数量不在0到{ $max }之间
# en: 295da701
cluster-save-bad-selector = { $kind } { $name }选不中自己的Pod
# en: c510650a
cluster-volumes-ignored = 这个场景创建时还不模拟卷，所以申领在其中不起作用。在新场景中则会生效。
