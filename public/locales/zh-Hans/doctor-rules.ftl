# en: 5bc6e636
doctor-all-nodes-tainted = 每个{ -node }都带有{ -taint }（{ $taints }），没有{ -toleration }的{ -pod }无处可去。
# en: d7ac44f4
doctor-broad-system = { $name }的{ -toleration }{ $toleration }让它能进入为集群自身组件保留的{ -node }。
# en: 47f5c2de
doctor-broad-for-ever = { $name }的{ -toleration }{ $toleration }没有tolerationSeconds，所以它的{ -pod }会留在宕机的{ -node }上，永远不被替换。
# en: ce7b773d
doctor-broad-unhealthy = { $name }的{ -toleration }{ $toleration }让新{ -pod }能进入已封锁或不健康的{ -node }。
# en: 35f7c75c
doctor-broad-any-value = { $name }的{ -toleration }{ $toleration }接受任何值，因此能进入多个节点池：{ $taints }。
# en: 107ac711
doctor-budgets-overlap = { $name }与{ $other }覆盖了相同的{ -pod }，而受两份预算约束的{ -pod }无法驱逐，所以它会阻碍腾空{ $nodes }。
# en: c4aa7037
doctor-budget-tight = { $name }不允许任何干扰（{ $field }: { $value }，有{ $count }个就绪的{ -pod }），所以它会阻碍腾空{ $nodes }。
# en: 72356a48
doctor-budget-unready = { $name }有{ $count }个{ -pod }未就绪，用光了预算。
# en: 366ce32a
doctor-drain-stops = 腾空无法完成。
# en: dd4767b3
doctor-does-not-start = 有个{ -pod }已经有了{ -node }，却没有启动。
# en: 948ba02a
doctor-claim-waits = 有个PersistentVolumeClaim处于Pending。
# en: 374442c1
doctor-node-unwell = 有个{ -node }不健康。
# en: d5fb3f21
doctor-waits-for-node = 有个{ -pod }在等新{ -node }。
# en: 138849b0
doctor-daemon-wants-none = 有个DaemonSet没有任何{ -pod }。
# en: 6c165740
doctor-rows-uneven = { $owner }的{ -pod }分布不均：{ $counts }。
# en: 8bac9847
doctor-critical-pending = { $name }是关键组件（{ $class }），却因{ $taints }而Pending。优先级再高，也不能让{ -pod }越过{ -taint }。
# en: 840d7425
doctor-daemon-selects-nothing = { $name }没有选中任何{ -node }。在{ $nodes }上：{ $cause }
# en: 7f5e980b
doctor-daemon-missing = { $name }在{ $nodes }上没有{ -pod }，因为它不容忍{ $taints }。
# en: 442591b8
doctor-dropped-field = 关闭校验时，放错位置或拼错的字段会被丢弃，结果是：{ $headline }
# en: 47a87dce
doctor-evicted-later = { $name }只容忍{ $taint } { $seconds }秒，之后就会从{ $node }上被驱逐。
# en: 5b15348e
doctor-evicted-at-once = { $name }不容忍{ $taint }，会立即从{ $node }上被驱逐。
# en: 0a0bc8d3
doctor-failed-create = { $owner }无法创建{ -pod }，所以调度器根本见不到它们。
# en: fe8e762d
doctor-pods-would-be-refused =
    { $made ->
        [none] { $name }不会有{ -pod }：API服务器拒绝了它们。
       *[some] { $name }得不到全部{ -pod }：API服务器拒绝创建新的。
    }
# en: c519550f
doctor-policy-warns = 准入策略{ $policy }对{ $name }发出警告：{ $warning }
# en: 0c61a684
doctor-unnamed-workload = 某个工作负载
# en: b1857c8d
doctor-failed-scheduling =
    { $others ->
        [0] { $name }处于Pending。
       *[other] { $name }和另外{ $others }个处于Pending。
    }
# en: d8e74ce9
doctor-failed-scheduling-unnamed = 有个{ -pod }处于Pending。
# en: 4b162170
doctor-row-has-node = { $name }处于Pending。它已经有了{ -node }{ $node }，所以原因不在{ -taint }。
# en: c6db5df8
doctor-row-pending = 光看{ -pod }列表看不出原因。
# en: 25a61067
doctor-class-absent = 集群里没有{ $kind } { $class }，所以API服务器会拒绝{ $name }的{ -pod }。
# en: dad74865
doctor-storage-class-unlisted = { $name }的申领{ $claim }要求存储类{ $class }，但输入中只有{ $classes }。名字可能拼错了。
# en: 3568cae5
doctor-storage-class-no-default = { $name }的申领{ $claim }没有指定存储类，输入中也没有默认类，只有{ $classes }。请设置storageClassName，或把某个类设为默认。
# en: 41ca2659
doctor-storage-class-absent = 不会为这个申领创建卷，所以除非有合适的空闲卷，它的{ -pod }会一直Pending。
# en: 696ba28f
doctor-storage-class-unknown = 如果集群里也没有这样的类，就不会为这个申领创建卷。请加上这条命令的输出：{ $command }
# en: 9362c079
doctor-class-unknown = { $name }的{ $kind } { $class }不在输入中。如果集群里也没有，API服务器会拒绝这些{ -pod }。请加上这条命令的输出：{ $command }
# en: 391628a6
doctor-missing-input = 粘贴的内容里没有：{ $what }。请加上这条命令的输出：{ $command }
# en: 33c9af31
doctor-rollouts-cut-short = 清单触发的上线没有模拟到结束：{ $limit }。
# en: a36ab79d
doctor-affinity-pod-unknown = { $name }的{ -pod }亲和性需要一个输入中没有的{ -pod }。没有它就会一直Pending。请加上这条命令的输出：{ $command }
# en: 9af74b44
doctor-volume-unknown = { $name }的申领{ $claim }的卷不在输入中，它可能把工作负载限定在某些{ -node }上。请加上这条命令的输出：{ $command }
# en: fc9b91b7
doctor-scheduler-not-simulated = { $name }指定了调度器{ $scheduler }，这里没有模拟它。
# en: 0bd6854b
doctor-device-claims = { $name }有设备申领，会把它限定在某些{ -node }上，这里没有模拟。
# en: cf968a9e
doctor-namespace-annotation = 名字空间{ $namespace }带有注解{ $annotation }，会修改{ $name }的{ -pod }。这里没有模拟。
# en: 093395f2
doctor-try-dry-run = 可以这样试验它的{ -pod }：{ $command }
# en: 68f937b1
doctor-drift-lacks = 节点池{ $label }={ $pool }有{ $count }个{ -node }，{ $name }与其他的不同，缺少{ $lacking }。
# en: 09effe24
doctor-drift-has = 节点池{ $label }={ $pool }有{ $count }个{ -node }，{ $name }与其他的不同，带有{ $extra }。
# en: e3bf7b69
doctor-drift-lacks-and-has = 节点池{ $label }={ $pool }有{ $count }个{ -node }，{ $name }与其他的不同，缺少{ $lacking }，却带有{ $extra }。
# en: 61a54119
doctor-pool-share = { $percent }%的{ $resource }
# en: 03bc1934
doctor-pool-usage =
    { $has_all ->
        [true] 用{ $taints }预留的节点池有{ $nodes }和{ $pods }，已请求{ $shares }。
       *[false] 用{ $taints }预留的节点池有{ $nodes }和{ $pods }，已请求{ $shares }（只统计粘贴内容里的{ -pod }）。
    }
# en: de327b1a
doctor-at-field = 在{ $path }处
# en: a85580ff
doctor-simulator-refuses = 模拟器拒绝了{ $name }：{ $error }。
# en: 09b5fa99
doctor-server-refuses = API服务器拒绝了{ $name }：{ $error }。
# en: d744312e
doctor-multi-attach = { $name }的{ -pod }共用ReadWriteOnce申领{ $claim }，却可能落在不同的{ -node }上。一块磁盘只能挂接到其中一个，其他地方的{ -pod }会因Multi-Attach错误而卡住。请改用ReadWriteMany卷、给每个{ -pod }一个申领，或只用一个副本。
# en: 13b0ff32
doctor-spread-no-selector = { $name }在{ $key }上的拓扑分布约束没有选中任何{ -pod }：它没有labelSelector。
# en: 07bf9887
doctor-spread-empty-selector = { $name }在{ $key }上的拓扑分布约束没有选中任何{ -pod }：它的labelSelector是空的。
# en: 8e9cfac3
doctor-spread-wrong-selector = { $name }在{ $key }上的拓扑分布约束没有选中任何{ -pod }：它的labelSelector { $selector }既不匹配自己的{ -pod }，也不匹配别的。
# en: 21ccb661
doctor-spread-skewed = { $name }的{ -pod }在{ $key }上的偏差是{ $skew }（{ $counts }），超过了maxSkew { $max_skew }。
# en: 4e98c8fa
doctor-stranger-by-wildcard = 它只是靠通配的{ -toleration }才进来的。
# en: ae8b286a
doctor-stranger-untolerated = 它不容忍这个{ -taint }：它要么先到，要么指定了{ -node }，而NoSchedule不会驱逐。
# en: 722b438f
doctor-stranger = { $name }有{ $count }个{ -pod }在{ $nodes }上，而那里已用{ $taint }预留。
# en: 6fd9c070
doctor-has-strayed = { $name }容忍{ $taint }，但没有什么把它限定在那些{ -node }上：它也可以去另外{ $count }个{ -node }，现在那里就有它的{ $pods }。
# en: 5dd0bc34
doctor-may-stray = { $name }容忍{ $taint }，但没有什么把它限定在那些{ -node }上：它也可以去另外{ $count }个{ -node }。
# en: 252ab58d
doctor-add-selector-for = 如果它就该在那些上面，请加上{ $key }={ $value }的{ -node-selector }。
# en: 2b48fb9b
doctor-add-selector = 如果它就该在那些上面，请加上{ -node-selector }。
# en: 6371c217
doctor-unused-toleration = { $name }的{ -toleration }{ $toleration }不匹配任何{ -node }的任何{ -taint }。它可能是遗留的、拼错了，或针对的节点池现在是空的。
# en: b39896f1
doctor-wildcard-no-schedule = { $name }有通配的{ -toleration }（不带键的Exists），匹配所有NoSchedule{ -taint }。它可能落在预留的、已封锁的和控制平面的{ -node }上。
# en: 8e0f4827
doctor-wildcard-no-execute = { $name }有通配的{ -toleration }（不带键的Exists），匹配所有NoExecute{ -taint }。它会留在正在清空的和已宕机的{ -node }上。
# en: adbf2f5c
doctor-wildcard-all = { $name }有通配的{ -toleration }（不带键的Exists），匹配所有{ -taint }。它可能落在预留的、已封锁的和控制平面的{ -node }上，宕机了也不会离开。
# en: 1cc2070a
doctor-wildcard-advice = 请写明它需要容忍的{ -taint }。
# en: e103e563
doctor-edit-refused = API服务器拒绝了对{ -pod }的修改。
# en: 543d47e5
doctor-advice-forbidden = 在其他任何名字空间都不要容忍它：让{ -pod }改用别的{ -node }，或请该{ -taint }的负责人修改策略。
# en: 36a66caf
doctor-pods-use = 它运行中的{ -pod }每个最多用{ $used }的{ $resource }，而它请求了{ $requested }。
# en: 7cb4ba5c
doctor-missing-unit = { $name }的{ $path }是{ $amount }，按{ $bytes }字节计算。请在数字后写上Mi或Gi；小写的m表示千分之一字节。
