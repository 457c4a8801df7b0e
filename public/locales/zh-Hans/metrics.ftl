# en: e393ddf8
metrics = 指标
# en: fbeb372b
metric-span = 从{ $from }到{ $to }
# en: 54e7e358
metric-percent = { $number }%
# en: dafbf2c9
metric-none = 无
# en: c96a30fc
metric-now-and-most = 当前{ $now }，最高{ $most }。
# en: 172d14f3
metric-in-all = 共{ $count }
# en: faef021b
metric-real = 在真实集群上
# en: 8bc43174
metric-availability = 就绪副本
# en: 010b6c60
metric-diners = 已服务的食客
# en: f847d4c9
metric-against-objective =
    { $is_met ->
        [true] { $share }，达到了{ $objective }的目标
       *[false] { $share }，未达到{ $objective }的目标
    }
# en: 93bda806
metric-availability-good = 理想：高于虚线，出故障时也是。
# en: be11e4f0
metric-availability-real = 这是期望副本中可用副本的比例。如果可以，也请测量真实的请求。
# en: f6d19bf3
metric-pending = 因{ -taint }而等待的{ -pod }
# en: c2a28f61
metric-critical =
    { $critical ->
        [0] 没有关键的。
       *[other] 最多有{ $critical }个是关键的。
    }
# en: 57339436
metric-pending-good = 理想：几分钟内回到零，且从不出现关键的（虚线）。
# en: e01c0f7f
metric-pending-real = kube-state-metrics不给出原因。这些查询先统计所有无法调度的{ -pod }，再统计关键的。
# en: a7093be5
metric-evictions = { -taint }导致的驱逐
# en: 7b64d44d
metric-by-taint = { $taint }导致{ $count }次
# en: 366e881a
metric-evictions-good = 理想：只在你有意为之或{ -node }故障时发生。它们无视干扰预算。
# en: 472948fa
metric-evictions-real = 这来自kube-controller-manager而非kube-state-metrics，且不指明是哪个{ -taint }。托管云可能不提供它。
# en: fb501386
metric-changes = { -taint }变更
# en: bce933b9
metric-changes-good = 理想：很少，且每次都有人负责。持续攀升说明两个程序在打架。
# en: 2f81af78
metric-changes-real = 这统计的是与五分钟前的差异，包括新增和移除的{ -node }。每次变更是谁做的，见API服务器的审计日志。
# en: aeb6e207
metric-wildcards = 容忍一切的{ -pod }
# en: 1d00e69f
metric-wildcards-good = 理想：零。DaemonSet不计入。
# en: c37270c8
metric-wildcards-real = `kube_pod_tolerations`是实验性指标。
# en: a5fb7c5a
metric-delay = 从加上{ -taint }到最后一次驱逐
# en: 7176b891
metric-delay-good = 理想：与你用`tolerationSeconds`设定的一样长。{ -node }宕机时默认是300秒。
# en: 8b153e7a
metric-delay-real = 没有这样的指标。请对比{ -node }上的`timeAdded`和`TaintManagerEviction`事件。
# en: 1f07cb10
metric-reserved = 预留{ -node }上占用的CPU
# en: aadccb84
metric-no-reserved = 没有预留
# en: aec72393
metric-reserved-good = 理想：高峰时超过一半。{ -taint }把别人挡在外面，闲置的部分你照样要付钱。
# en: 1f9ca7e2
metric-reserved-real = 请把`dedicated`换成你自己的{ -taint }名。
# en: 0356235e
metric-untagged = 自带模板里没有的{ -taint }的{ -node }
# en: 6379ba57
metric-untagged-good = 理想：零。否则自动扩缩器会添加等待中的{ -pod }用不了的{ -node }。
# en: 49b1fa7c
metric-untagged-real = 没有指标知道节点池的标记。这会列出新{ -node }带着什么，供你对照。
# en: 1c82fbdf
taint-log = 谁改了哪个{ -taint }
# en: c9a9b861
taint-log-empty = 还没有{ -taint }变更。
# en: 23266bc4
taint-log-user = 你
# en: a4b094bd
taint-log-cloud = 云厂商
# en: 288be4ba
taint-log-scenario = 当天的麻烦
# en: 99fc8224
taint-log-line =
    { $is_added ->
        [true] { $time } { $actor }给{ $node }加上了{ $taint }。
       *[false] { $time } { $actor }去掉了{ $node }的{ $taint }。
    }
# en: a83e9be8
game-day-start = 来一场故障演练
# en: d592c372
game-day-seed = 种子
# en: 1119b8cf
game-day-meaning = 竞价实例回收、不速之客、停机、顽固的{ -taint }和升级将轮番袭来。撤销可以恢复场景。
# en: 0c866541
game-day-step = 故障演练{ $seed }
# en: 2a90559d
game-day-over = 故障演练结束。结果见“指标”标签页。
