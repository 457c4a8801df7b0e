# en: 0b90d2fd
advice-karpenter-node-class = Karpenter跳过了这个NodePool，因为它的NodeClass不存在或未就绪。
# en: fcefde61
advice-karpenter-node-class-do = 创建节点池的nodeClassRef所指的NodeClass，或修复其状态中报告的问题：最常见的是子网、安全组或角色。
# en: 2415fa5c
advice-karpenter-no-pools = Karpenter没有就绪的NodePool。
# en: 62840f2f
advice-karpenter-no-pools-do = 创建NodePool及其NodeClass，并确认两者都变为Ready。
# en: 29c26066
advice-karpenter-capacity = 在Karpenter要求的类型和可用区中，云上已经没有机器了。
# en: 0cb7e4f7
advice-karpenter-capacity-do = 在NodePool和{ -pod }自己的{ -selector }中，允许更多实例类型、更多可用区或按需容量。
# en: 2fd38d1b
advice-karpenter-cloud-quota = 云账号的配额使Karpenter无法启动机器。
# en: 5901b921
advice-karpenter-cloud-quota-do = 请云厂商提高该实例系列在这个区域的配额。
# en: 183d1155
advice-karpenter-limits = 为它新建{ -node }会让NodePool超出限额。
# en: 165bd2e9
advice-karpenter-limits-do = 提高NodePool的spec.limits，或释放它的{ -node }占用的一部分资源。占用量见status.resources。
# en: 17ca0bc8
advice-karpenter-unknown-label = { -pod }选择了标签{ $label }，但没有NodePool会给{ -node }加这个标签。
# en: f12951c3
advice-karpenter-unknown-label-do = 把标签写在NodePool的spec.template.metadata.labels下（不是spec.template.spec下），或写进它的requirements。也请检查{ -pod }中的拼写。
# en: c64cc9de
advice-karpenter-too-large = 算上开销（DaemonSet、kubelet的预留，以及默认7.5%的内存）之后，NodePool允许的实例类型都放不下这个{ -pod }。
# en: 925bc75f
advice-karpenter-too-large-do = 在NodePool的requirements中允许更大的实例类型，或降低{ -pod }的请求。
# en: 20d8f98d
advice-karpenter-offering = 在有供应的可用区和容量类型中，没有实例类型能同时满足NodePool和{ -pod }的要求。
# en: f6e408ab
advice-karpenter-offering-do = 放宽要求：允许更多实例系列、可用区或按需容量。卷会把{ -pod }限定在它的可用区。
# en: bdd4ed75
advice-karpenter-requirements = { -pod }和NodePool在{ $label }上不一致：{ $clash }。
# en: e296b8e6
advice-karpenter-requirements-do = 把{ -pod }的{ -selector }改成节点池允许的值，或把该值加入节点池的requirements。卷的可用区也算作{ -pod }的要求。
# en: f475f954
advice-karpenter-topology = Karpenter无法在{ -pod }的分布约束或亲和性允许的{ -domain }中添加{ -node }。
# en: 85f5b317
advice-karpenter-topology-do = 让NodePool能使用约束所统计的每个可用区，或用{ -node }亲和性把{ -pod }限定在节点池的可用区内。
# en: 4be861e2
advice-karpenter-taint = Karpenter不添加{ -node }，因为{ -pod }不容忍NodePool的{ -taint }{ $taint }。
# en: 5e3828e3
advice-karpenter-taint-do = 如果那个节点池就是给这个{ -pod }用的，请为池的每个{ -taint }加上{ -toleration }。否则请添加不带{ -taint }的NodePool。
# en: ea9050fb
advice-karpenter-nominated = Karpenter正在为它启动{ -node }。
# en: bdae5235
advice-karpenter-nominated-do = 等几分钟。如果{ -node }没有变为Ready，它的NodeClaim会说明原因：最常见的是无法加入集群，或启动{ -taint }一直没去掉。
# en: 897e972d
advice-scale-up-quota = 自动扩缩器申请了{ -node }，但云厂商因配额拒绝了。
# en: a85c36a3
advice-scale-up-quota-do = 请云厂商提高项目在这个区域对该机型的配额。这是云的配额，不是ResourceQuota。
# en: c734eb94
advice-scale-up-stockout = 自动扩缩器申请了{ -node }，但那个可用区已经没有这种机器了。
# en: 92a0e042
advice-scale-up-stockout-do = 添加另一种机型或另一个可用区的{ -node }组，或者等一等：自动扩缩器会重试。
# en: d1c0d7f8
advice-scale-up-addresses = 自动扩缩器申请了{ -node }，但子网已经没有地址可分配。
# en: aa4d77b6
advice-scale-up-addresses-do = 添加地址段或子网，或减少每个{ -node }的{ -pod }数量。
# en: 0f1267a8
advice-scale-up-unregistered = 新机器启动了，却没有加入集群。
# en: 0abd95ef
advice-scale-up-unregistered-do = 查看其中一台的kubelet日志。最常见的是连不上API服务器，或它的角色无权加入。
# en: 98327550
advice-scale-up-failed = 自动扩缩器上次添加{ -node }失败了，最多要等30分钟才会再试。
# en: 235a8ff0
advice-scale-up-failed-do = 在{ -node }组的活动记录或自动扩缩器的状态中查找云厂商的错误。最常见的是配额或机器不足。
# en: 456d57ff
advice-scaling-up = 集群自动扩缩器正在为它添加{ -node }。
# en: 98edb8fd
advice-scaling-up-do = 等几分钟，让{ -node }加入。如果{ -node }不断增加而{ -pod }仍在等待，说明它们与组的模板不符，多了{ -taint }或少了标签。
# en: af06b376
advice-scale-from-zero-resource = 自动扩缩器的{ -node }组模板中{ $resource }太少；空的组没有声明该资源时就会这样。
# en: d5f177d0
advice-scale-from-zero-resource-do = 如果该组的{ -node }确实有这种资源，请在组上声明。在AWS上是这个标记：
# en: 7dcc602c
advice-pinned-first-consumer = 它的nodeName跳过了调度器，但申领{ $claim }要等调度器选定{ -node }后才能得到卷（WaitForFirstConsumer）。
# en: fd5dcfc2
advice-pinned-first-consumer-do = 去掉nodeName，改用标签选择{ -node }：
# en: 05086c37
advice-class-missing-among = 申领要求存储类{ $class }，但集群里只有{ $classes }。
# en: 71ad8af3
advice-class-missing-among-do = 把storageClassName设为已有的类，或创建那个存储类。申领的类不能修改，所以要删除Pending的申领后重建。
# en: cffb7566
advice-class-missing = 申领要求的存储类{ $class }不存在。
# en: 2ad467be
advice-class-missing-do = 把storageClassName设为已有的类，或创建那个存储类。申领的类不能修改，所以要删除Pending的申领后重建。
# en: 87e3665b
advice-volume-rights = CSI驱动无权创建卷：云厂商拒绝了它的凭据。
# en: 35e25502
advice-volume-rights-do = 给驱动的控制器授予创建卷的权限。在EKS上，它的服务账号需要带AmazonEBSCSIDriverPolicy策略的IAM角色。
# en: 28423470
advice-volume-mode = 存储类的驱动不支持申领的访问模式。块存储不能是ReadWriteMany。
# en: 61f9004c
advice-volume-mode-do = 改为请求ReadWriteOnce，或使用NFS等文件存储的类。删除申领后重建。
# en: 76307bb4
advice-volume-quota = 这个类背后的存储已满，或云上的磁盘配额已用完。
# en: 9094f33b
advice-volume-quota-do = 删除没人用的卷、请求更小的卷，或申请提高配额。
# en: 63163294
advice-volume-topology = CSI驱动不知道{ -node }的可用区，或不能在那里创建卷。
# en: 89ee997b
advice-volume-topology-do = 确认驱动自己的{ -pod }在那个{ -node }上运行（这需要匹配其{ -taint }的{ -toleration }），并确认存储类的allowedTopologies包含该可用区。
# en: 8f071e14
advice-class-binds-early = 存储类{ $class }会立即绑定（Immediate），此时{ -pod }还没有{ -node }，而制备器需要知道是哪一个。
# en: 4e8646cb
advice-class-binds-early-do = 绑定模式不能修改，请用下面的模式重建存储类，再重建申领：
# en: f9ec6603
advice-volume-needs-node = 制备器在单个{ -node }上创建卷，但收到请求时{ -pod }还没有{ -node }。
# en: 35be6c28
advice-volume-needs-node-do = 给存储类设置volumeBindingMode: WaitForFirstConsumer，并重建申领。{ -pod }不能设置nodeName。
# en: a92dde9b
advice-volume-failed = CSI驱动尝试为申领创建卷，但失败了。
# en: a338e6ad
advice-volume-failed-do = 修复错误中指出的问题。详情见驱动控制器的日志。
# en: a38a4963
advice-volume-mismatch = 申领指名的卷不存在、已被占用或不合适。
# en: d5687835
advice-volume-mismatch-do = 让两者的storageClassName、访问模式和volumeMode一致，并保证卷的容量足够。Released的卷要去掉claimRef才能再次使用。
# en: 690e5eab
advice-ebs-driver = 申领在等EBS CSI驱动，而它没有安装或没有运行。
# en: 0c4de6c5
advice-ebs-driver-do = 安装插件aws-ebs-csi-driver，并配上IAM角色。从EKS 1.23起，gp2类也需要它。
# en: 67b1b059
advice-no-provisioner = 申领{ $claim }的存储类不创建卷，也没有适合它的空闲PersistentVolume。
# en: 6f055bfd
advice-no-provisioner-do = 为每个申领手动创建PersistentVolume，要有相同的storageClassName、足够的容量和指向其{ -node }的nodeAffinity。或者安装制备器。
# en: 8e2488c7
advice-provisioner-silent = 申领在等制备器{ $driver }，而它没有响应。
# en: 74bbd05e
advice-provisioner-silent-do = 安装那个CSI驱动，或查明它的控制器为什么没有运行。
# en: 8c46d153
advice-no-default-class = 申领没有指定存储类，集群也没有默认类，所以没有谁为它创建卷。
# en: 2882b08e
advice-no-default-class-do = 把某个StorageClass设为默认，或在申领中指定一个。kubeadm建的集群没有存储类：请先安装制备器，或手动创建PersistentVolume。
# en: be9467cb
advice-volumes-apart = 它的卷位于不同的可用区或{ -node }（{ $first }在{ $here }，{ $second }在{ $there }），没有{ -node }能同时访问两者。
# en: c5d3f2f8
advice-volumes-apart-do = 卷不能移动：请用快照或备份，把其中一个复制到另一个旁边的新卷里。使用volumeBindingMode: WaitForFirstConsumer的类可以避免这种情况。
# en: 330f563e
advice-volume-no-node = 卷{ $volume }需要带{ $label }的{ -node }，但哪个{ -node }都没有这个标签。
# en: 42e4fd31
advice-volume-no-node-do = 在那里恢复或添加{ -node }，或改正{ -node }的标签。如果数据可以不要，删除申领和{ -pod }，就会创建新卷。
# en: 5a92ee67
advice-volume-host-cordoned = 它的卷{ $volume }拴在{ -node }{ $node }上，而那里已被封锁。
# en: a71e5f02
advice-volume-host-cordoned-do = 本地卷不能移动。要放弃数据在别处启动，先删除申领，再删除{ -pod }。要保留数据，请解除{ -node }的封锁：
# en: cb440322
advice-volume-zone-cordoned = 它的卷把它限定在一个可用区或{ -node }，而那里的{ -node }已被封锁或不健康。
# en: 0080ead3
advice-volume-zone-cordoned-do = 解除那里{ -node }的封锁或修好它，或在同一可用区再加一个。卷不能移动。
# en: c6d9f02b
advice-volume-zone-full = 它的卷把它限定在一个可用区或{ -node }，而那里的{ -node }放不下它。
# en: 8323632d
advice-volume-zone-full-do = 在那里腾出空间，或在卷的可用区添加{ -node }。使用自动扩缩器时，请在每个可用区保留一个{ -node }组。
# en: 51f6071d
advice-volume-zone-known = 卷{ $volume }在{ $place }，那里没有{ -node }接收这个{ -pod }。
# en: 9fe1853c
advice-volume-zone-known-do = 在那里添加{ -node }，或让{ -pod }的{ -selector }和{ -toleration }允许其中一个。卷不能移动，只能用快照复制。
# en: 74676a53
advice-volume-zone = 它的卷绑定在某个可用区或{ -node }，那里没有{ -node }接收这个{ -pod }。
# en: 7ee151cc
advice-volume-zone-do = 在卷的可用区添加{ -node }；如果数据可以不要，也可以删除申领。使用volumeBindingMode: WaitForFirstConsumer的类会在{ -pod }放得下的地方创建新卷。
# en: 5781373b
advice-claim-missing = 它的名字空间里没有申领{ $claim }。
# en: ebefd843
advice-claim-missing-do = 在那里创建申领，或改正claimName。
# en: 36992e4d
advice-claim-deleting = 它的申领{ $claim }正在被删除，只因还有{ -pod }在用才保留着。
# en: fa6ac07c
advice-claim-deleting-do = 删除使用该申领的{ -pod }，包括这一个。然后重建申领；StatefulSet会自己重建。
# en: f92533a8
advice-volume-gone = 它的申领绑定的卷已不存在。
# en: a8f40c43
advice-volume-gone-do = 恢复PersistentVolume，或删除申领和{ -pod }，从空卷重新开始。
# en: 731715e8
advice-claim-ephemeral = 它的临时卷的申领还没有创建。
# en: f196b41f
advice-claim-ephemeral-do = 这需要一点时间。如果一直如此，要么是配额拒绝了申领，要么是别的申领占了名字，{ -pod }的事件会说明是哪种。
# en: 5e8d2a74
advice-claim-in-use = 它的卷只允许一个{ -pod }使用，而另一个{ -pod }正在用。
# en: 72a07bbb
advice-claim-in-use-do = 先停掉另一个{ -pod }，或给每个{ -pod }各自的申领。带这种卷的Deployment需要Recreate策略。
# en: 3f9b3949
advice-volume-count = 这些{ -node }挂接的卷已达上限。
# en: 63fc8ea8
advice-volume-count-do = 添加{ -node }，或使用能挂接更多卷的机型。
# en: d55ce455
advice-storage-full = CSI驱动报告，任何{ -node }上的空闲存储都不够它的申领用。
# en: 6d28e13c
advice-storage-full-do = 请求更小的卷，或给{ -node }增加存储。
# en: ad3dcceb
advice-no-volume-to-bind = 这些{ -node }上没有适合其申领的空闲PersistentVolume，存储类也不会在那里创建。
# en: fcfe7200
advice-no-volume-to-bind-do = 在{ -pod }能用的{ -node }上创建PersistentVolume，类、大小和访问模式要与申领相符。如果该类有制备器，请检查它的allowedTopologies。
# en: 4a580af9
advice-volume-timeout = 找到了{ -node }，但申领的卷没能按时创建。
# en: e418eb77
advice-volume-timeout-do = 确认CSI驱动已安装并在运行。错误信息在申领的事件里。
# en: a94a5da4
advice-claim-unbound = 它的PersistentVolumeClaim尚未绑定：还没有为它创建或找到卷。
# en: b6208d78
advice-claim-unbound-do = 查看申领的事件。最常见的是集群没有默认存储类，或该类的CSI驱动没有安装。
# en: cf9588dc
advice-first-consumer = 申领只是按存储类的设定，在等使用它的{ -pod }被调度。
# en: 4a6ef429
advice-first-consumer-do = 启动这样的{ -pod }，或查明它为什么Pending。它不能设置nodeName，那会绕过调度器。
# en: fd447741
advice-device-on-tainted-nodes = 可能有它所需设备的{ -node }带有{ -taint }{ $taint }，而它不容忍。
# en: f1751f69
advice-device-on-tainted-nodes-do = 加上对应的{ -toleration }。设备插件的DaemonSet也需要同样的一个。
# en: 60190e11
advice-windows-addresses = 没有Windows{ -node }公布空闲的IP地址，这些地址由EKS的VPC资源控制器分配。
# en: dbf0d95d
advice-windows-addresses-do = 开启Windows支持：在ConfigMap amazon-vpc-cni中把enable-windows-ipam设为"true"，并给集群的角色加上AmazonEKSVPCResourceController策略。如果已经开启，那就是{ -node }满了。
# en: 9b67fabf
advice-pod-eni-taken = 每个带安全组的{ -pod }都要占用一个分支网络接口，而该{ -node }的{ $count }个已全部被占。
# en: 1cb346bd
advice-pod-eni-taken-do = 添加{ -node }、改用更大的实例类型，或减少带安全组的{ -pod }。前缀委派和maxPods不会增加分支网络接口。
# en: d3f0b612
advice-pod-eni = 没有{ -node }公布空闲的分支网络接口，而带安全组的{ -pod }需要它。
# en: 68df898c
advice-pod-eni-do = 在DaemonSet aws-node上设置ENABLE_POD_ENI=true，并使用支持中继（trunking）的实例类型。t系列不支持。
# en: 322d2697
advice-kvm = 没有{ -node }公布KubeVirt的设备，最常见的原因是{ -node }没有硬件虚拟化。
# en: aaf8b8e2
advice-kvm-do = 开启嵌套虚拟化，使/dev/kvm存在，或在KubeVirt的配置中设置useEmulation。确认virt-handler在{ -node }上运行。
# en: 718392b8
advice-hugepages = 没有{ -node }公布足够的空闲{ $resource }。
# en: 10c5c489
advice-hugepages-do = 在{ -node }上预留大页，然后重启kubelet，它只在启动时统计。
# en: d39d0eef
advice-gpu-absent = 没有{ -node }公布任何{ $resource }：这需要设备插件先发现GPU。
# en: 20a0a112
advice-gpu-absent-do = 安装厂商的设备插件，并让它容忍GPU{ -node }的{ -taint }。如果它已在运行，请查看日志：最常见的是缺少驱动，或容器运行时没有为GPU做配置。
# en: 64cecb5f
advice-device-absent = 没有{ -node }公布任何{ $resource }，它必须由设备插件或Operator报告。
# en: 265f83f4
advice-device-absent-do = 检查名字的拼写。然后确认设备插件在有该设备的{ -node }上运行，并查看它的日志。
# en: 4b3cd582
advice-device-taken = 该{ -node }提供{ $count }个{ $resource }，已全部被其他{ -pod }占用。
# en: 1681ed60
advice-device-taken-do = 等占用者结束、停掉一个，或添加{ -node }。设备不能共用，所以上线需要一个空闲设备，或使用Recreate策略。
# en: 1ef0cfa8
advice-device = 没有{ -node }有空闲的{ $resource }：要么全被其他{ -pod }占着，要么没有设备插件公布它。
# en: 9b7ea84e
advice-device-do = 如果{ -node }的Allocatable里没有它，请安装或修复设备插件及其驱动。如果有，请等占用者结束，或添加{ -node }：设备不能共用。
# en: 803cd515
advice-device-claims = 没有{ -node }能提供它的ResourceClaim所要求的设备。
# en: e9dabbdc
advice-device-claims-do = 确认申领及其DeviceClass存在，且驱动发布了含空闲设备的ResourceSlice。
# en: df36de5f
advice-k3s-port = K3s在每个{ -node }上给每个LoadBalancer Service分配主机端口，而这个端口已被另一个Service占用。80和443端口默认属于Traefik。
# en: c52f14e1
advice-k3s-port-do = 给Service换个端口，或改为ClusterIP并通过Ingress访问。要释放80和443，请用--disable=traefik启动K3s。
# en: 34fb8906
advice-daemon-surge-port = DaemonSet的maxSurge会在旧{ -pod }旁启动新的，而旧的还占着主机端口。
# en: 25ca2ca9
advice-daemon-surge-port-do = 让旧{ -pod }先停止：
# en: 96a5691f
advice-rollout-port = 上线陷入死锁：旧{ -pod }占着主机端口，而它要等新的就绪后才会停止。
# en: 3b4d5ba5
advice-rollout-port-do = 把maxUnavailable设为1，或使用Recreate策略。
# en: 0ef57dc8
advice-rollout-anti-affinity = 上线陷入死锁：反亲和性让新{ -pod }避开旧的，而maxUnavailable算下来是0，旧的都不能先走。
# en: 7212f962
advice-rollout-anti-affinity-do = 把maxUnavailable设为1。或在该条件的matchLabelKeys中加上pod-template-hash，使它只统计同一版本的{ -pod }。
# en: 19673037
advice-apart-and-down = 因为反亲和性或主机端口，它需要独占一个{ -node }，而剩下的都已封锁或未就绪。
# en: f8a8f0ae
advice-apart-and-down-do = 解除这类{ -node }的封锁、修好它，或再添加一个。在此之前，运行的副本会少一些。
# en: d0187fb4
advice-port-of-sibling = 一个{ -node }的主机端口只能给一个{ -pod }，而在它能用的每个{ -node }上，端口都被它的其他副本占着。
# en: a59ad864
advice-port-of-sibling-do = 让副本数不超过{ -node }数，或去掉hostPort，改用Service。
# en: 1865e231
advice-port-holder = 它的主机端口已被占用，很可能是{ $holder }。
# en: 68a1db6a
advice-port-holder-do = 两者只留一个，或给其中一个换端口。
# en: 4f81b9aa
advice-host-port = 在它能用的每个{ -node }上，它的主机端口都被别的{ -pod }占着。
# en: 8fc36f70
advice-host-port-do = 换个端口、添加{ -node }，或去掉hostPort，改用Service。使用hostNetwork时，每个containerPort都是主机端口。
# en: 66e4037c
advice-spread-label = 这些{ -node }缺少它的拓扑分布约束用作topologyKey的标签。
# en: da2694b8
advice-spread-label-do = 给{ -node }加上标签、改用它们已有的键（如kubernetes.io/hostname），或设置whenUnsatisfiable: ScheduleAnyway。
# en: acf2810e
advice-spread-full = 它的拓扑分布约束只允许最空的{ -domain }，而那里的{ -node }没有空间。
# en: ed8d03bb
advice-spread-full-do = 在那个{ -domain }添加{ -node }、提高maxSkew，或设置whenUnsatisfiable: ScheduleAnyway。
# en: aaa6eb7f
advice-spread-tainted = 它的拓扑分布约束很可能把带{ -taint }或已封锁的{ -node }算作空的{ -domain }，而它永远填不上。
# en: a173debb
advice-spread-tainted-do = 在约束中设置nodeTaintsPolicy: Honor，只统计它能容忍的{ -node }。
# en: e7238046
advice-spread = 在它能用的任何{ -node }上再加一个{ -pod }，都会超出拓扑分布约束的maxSkew。
# en: 9cb5851d
advice-spread-do = 在最空的{ -domain }添加{ -node }、降低minDomains，或设置whenUnsatisfiable: ScheduleAnyway。上线期间，matchLabelKeys: [pod-template-hash]可以不计入旧{ -pod }。
# en: f61fd0de
advice-karpenter-replicas = Karpenter的每个副本都需要独占一个不归Karpenter管理的{ -node }，而这样的不够多。
# en: 7c9af8a7
advice-karpenter-replicas-do = 给它所在的组添加一个{ -node }，或在它的chart里把replicas设为1。
# en: 5463e259
advice-anti-affinity-count = 必需的反亲和性让它的{ -pod }彼此分开，而它有{ $replicas }个副本，可用的{ -node }只有{ $count }个。
# en: 112c10bb
advice-anti-affinity-count-do = 添加{ -node }、减少副本，或把规则改为preferredDuringSchedulingIgnoredDuringExecution。
# en: 29a636ef
advice-anti-affinity = 在每个本可以接收它的{ -node }上，都有必需的反亲和性要它避开的{ -pod }，最常见的是它自己的副本。
# en: 1a6bb1ab
advice-anti-affinity-do = 添加{ -node }、减少副本，或把规则改为preferredDuringSchedulingIgnoredDuringExecution。如果只在上线时发生，请把maxUnavailable设为1。
# en: 1e66f64d
advice-pod-affinity = 它的必需{ -pod }亲和性要求附近有匹配的{ -pod }，而本可以接收它的{ -node }都没有。
# en: 42a06612
advice-pod-affinity-do = 先启动那个{ -pod }，并检查条件的labelSelector和topologyKey。除非另行指定，条件只在{ -pod }自己的名字空间中查找。
# en: be8b4f9a
advice-cpu-unit = 它请求了整整{ $cores }个CPU，很可能是{ $cores }m的笔误。
# en: 84442f61
advice-cpu-unit-do = 在请求值后加上m，表示千分之一个CPU。
# en: e6d55f8b
advice-request-above-size = 它请求的{ $resource }是{ $requested }，而粘贴内容中最大的{ -node }也只能分配{ $size }。
# en: 126b35de
advice-request-above-size-do = 降低请求，或添加更大的{ -node }。可分配量小于机器的规格，DaemonSet还会占去一部分。
# en: ad798f60
advice-daemon-full = DaemonSet的{ -pod }只能去自己的{ -node }，而那里已经没有{ $resource }留给它。
# en: 4f42825d
advice-daemon-full-do = 给DaemonSet高优先级类，让其他{ -pod }让位，或从那个{ -node }上挪走一个{ -pod }。自动扩缩器不会为它添加{ -node }。
# en: b2a0c6ea
advice-full-and-unwell = 有些{ -node }未就绪，其余的已没有空间放它。
# en: 38b4bf02
advice-full-and-unwell-do = 修复那些{ -node }的状况所指出的问题；如果它们刚启动，就等一等。不要容忍它们的{ -taint }。如果它们回不来了，请添加{ -node }。
# en: 8cf5ddeb
advice-full-and-pressure = 有些{ -node }的磁盘、内存或进程ID不足（{ $key }），其余的已没有空间放它。
# en: b53d9949
advice-full-and-pressure-do = 在那些{ -node }上释放一些相应资源，{ -taint }就会自行消失。不要容忍它。否则请添加{ -node }。
# en: 05ef6ace
advice-full-and-starting = 有些{ -node }仍带着启动{ -taint }{ $key }，其余的已没有空间放它。
# en: 07bfcd8a
advice-full-and-starting-do = { -node }上的代理（如CSI驱动或网络插件）就绪后会去掉该{ -taint }。如果{ -taint }几分钟都不消失，请查看该代理在那里的{ -pod }的日志，并重启它。不要容忍这个{ -taint }。
# en: 9a98fe72
advice-full-and-cordoned = 有些{ -node }已被封锁（例如在腾空或升级之后），其余的已没有空间放它。
# en: aaf5cf02
advice-full-and-cordoned-do = 如果它们必须保持封锁，请添加{ -node }或降低请求。否则请解除封锁：
# en: 65f204ad
advice-too-many-pods = 它能用的{ -node }上，{ -pod }数量都已达上限。
# en: 434308cb
advice-too-many-pods-do = 添加{ -node }，或提高kubelet的maxPods。在EKS上，上限取决于实例类型的地址数：请用更大的类型，或使用前缀委派。
# en: f1828afe
advice-too-small = 它请求的{ $resource }超过了任何{ -node }可分配的量。
# en: 0e1896d7
advice-too-small-do = 降低请求，或添加更大的{ -node }。{ -node }的Allocatable小于它的规格，因为有一部分留给了系统。
# en: 13bf8644
advice-requests-not-use = 调度器计算的是请求，不是用量：top显示CPU最多只用了{ $used }，但其他{ -pod }的请求给它剩下的太少。
# en: 0acf7b0d
advice-requests-not-use-do = 降低远高于实际用量的请求，或添加{ -node }。
# en: 9a86da6b
advice-memory-requests-not-use = 调度器计算的是请求，不是用量：top显示内存最多只用了{ $used }，但其他{ -pod }的请求给它剩下的太少。
# en: e135a857
advice-memory-requests-not-use-do = 降低远高于实际用量的请求，或添加{ -node }。
# en: dc7c968f
advice-request-above-free = 它请求的{ $resource }是{ $requested }，而粘贴内容中最空的{ -node }总共有{ $size }，只剩{ $free }：其余的已被其他{ -pod }请求。
# en: 21cb063f
advice-request-above-free-do = 把请求降到剩余量以内、腾出一些空间，或添加更大的{ -node }。DaemonSet会占用每个{ -node }的一部分，所以没有{ -pod }能得到一整个。
# en: 7a688a4b
advice-no-room = 它能用的{ -node }剩下的{ $resource }都不够它的请求。
# en: 168e50c8
advice-no-room-do = 添加{ -node }或换更大的，或降低远高于实际用量的请求。调度器计算的是{ -pod }的请求，不是用量。
# en: 24f19a1a
advice-cni = { -node }处于NotReady，因为没有可用的网络插件（CNI）。
# en: cf30a72f
advice-cni-do = 安装Calico、Cilium或Flannel等网络插件，或查明它的{ -pod }为什么没在那个{ -node }上运行。之后{ -taint }会自行消失。
# en: 1a5e76ed
advice-runtime-down = { -node }处于NotReady，因为容器运行时没有响应。
# en: e6470b47
advice-runtime-down-do = 重启那个{ -node }上的containerd和kubelet，并查看它们的日志。
# en: 33114dda
advice-unreachable = { -node }的kubelet停止了报告，所以Kubernetes让该{ -node }一直带着不可达的{ -taint }。
# en: 27a67162
advice-unreachable-do = 确认机器在运行且能连上API服务器，并在那里查看journalctl -u kubelet。去掉{ -taint }没有用：kubelet恢复报告之前，它会被加回来。
# en: adde1e55
advice-cloud-uninitialized = kubelet使用外部云驱动运行，而还没有云控制器管理器初始化这个{ -node }。
# en: 7da9d497
advice-cloud-uninitialized-do = 安装云厂商的云控制器管理器，或查看它的日志：{ -taint }由它去掉。如果不用云，请去掉--cloud-provider=external，并让{ -node }重新加入。
# en: 6ffe63b5
advice-cilium = { -taint }node.cilium.io/agent-not-ready会保留到{ -node }上的Cilium代理就绪为止，而它还没就绪。
# en: d3d0022b
advice-cilium-do = 修复Cilium的代理和Operator，该{ -taint }由它们去掉。如果Cilium已卸载，请自己去掉{ -taint }：
# en: 908004d9
advice-not-ready = 它能用的{ -node }都处于NotReady。
# en: 9826baf7
advice-not-ready-do = 修复{ -node }的Ready状况指出的问题。新集群最常见的是缺少网络插件（CNI），其他情况多是kubelet。不要容忍这个{ -taint }。
# en: 23c93c7c
advice-disk-pressure = { -node }磁盘空间不足，所以kubelet给它加上了disk-pressure{ -taint }。
# en: 7f45c3b2
advice-disk-pressure-do = 释放一些磁盘空间（不用的镜像、日志、emptyDir数据），或扩大磁盘。约五分钟后{ -taint }会自行消失。
# en: f7f9f978
advice-memory-pressure = { -node }内存不足，所以kubelet给它加上了memory-pressure{ -taint }。
# en: b7cfcd63
advice-memory-pressure-do = 找出内存用量远超请求的{ -pod }，给它们设置符合实际的请求和限制。{ -taint }会自行消失。
# en: 6475ad58
advice-pid-pressure = { -node }的进程ID不足。
# en: e0c036f1
advice-pid-pressure-do = 找出泄漏进程的{ -pod }，并给kubelet设置podPidsLimit。{ -taint }会自行消失。
# en: 0e4dd58f
advice-no-network = { -node }的网络路由没有配置好。
# en: 522146e9
advice-no-network-do = 查看那个{ -node }上网络插件的日志；如果路由由云控制器管理器创建，就查看它的日志。
# en: 540e7433
advice-shut-down = { -node }被标记为已关机或停止服务。
# en: bb32f1dc
advice-shut-down-do = 启动或更换机器。out-of-service{ -taint }是手动加的，也必须手动去掉。
# en: a87cd699
advice-start-up-taint = 这些{ -node }仍带有启动{ -taint }{ $key }，某个代理在那里就绪后才会去掉它。
# en: 870a9a25
advice-start-up-taint-do = 查明那个代理的{ -pod }为什么在{ -node }上没有就绪。它必须容忍{ -node }的所有{ -taint }；你自己的{ -pod }则不应容忍这一个。
# en: 29b7e903
advice-leaving = 它能用的{ -node }正在被撤走（{ -taint }{ $key }）。
# en: ef48e979
advice-leaving-do = 等替代它们的到来，或添加{ -node }。如果某个{ -node }一直如此，可能是干扰预算在阻碍腾空。
# en: ca83c7c0
advice-fargate = Fargate{ -node }只接收专门为之创建的那个{ -pod }，而这个{ -pod }没有被送往Fargate：创建时没有Fargate配置文件与它匹配。
# en: c222d0cb
advice-fargate-do = 让某个Fargate配置文件匹配它的名字空间和标签，然后重建{ -pod }。加{ -toleration }没有用。较旧的CoreDNS还需要去掉compute-type注解。
# en: c0f063ec
advice-helm-hook = 这是chart的钩子Job的{ -pod }，它的{ -toleration }有单独的配置项，所以没有容忍{ $taint }。
# en: d2b5d88b
advice-helm-hook-do = 在values中钩子的那一块也设置{ -toleration }。在ingress-nginx和kube-prometheus-stack中是admissionWebhooks.patch.tolerations。
# en: 4a36744d
advice-spot = 竞价{ -node }带有{ -taint }{ $taint }，只让经得起驱逐的{ -pod }进入。
# en: 148dc405
advice-spot-do = 如果它经得起，请加上{ -toleration }。否则请添加普通{ -node }的池。
# en: 4d489197
advice-arm = GKE给Arm{ -node }加上了{ -taint }{ $taint }，只让有Arm镜像的{ -pod }进入。
# en: f4a902e7
advice-arm-do = 如果它的镜像支持多架构，请加上{ -toleration }。否则请添加x86{ -node }的池。
# en: 1931333b
advice-virtual-node = 其余的{ -node }都是虚拟或沙箱化的，带有{ -taint }{ $taint }。
# en: a8735297
advice-virtual-node-do = 添加普通{ -node }。只有{ -pod }是为这类{ -node }设计的，才去容忍这个{ -taint }。
# en: 0baaaf23
advice-system-node-only = 集群唯一的{ -node }带有{ -taint }CriticalAddonsOnly，是留给关键插件的。
# en: 84ee9a08
advice-system-node-only-do = 添加不带该{ -taint }的工作节点：在AKS上是用户{ -node }池，在k3s和RKE2上是agent。如果你只想要一台机器，请从它的配置和{ -node }上都去掉该{ -taint }。
# en: de8b36e3
advice-system-pool = 它能用的{ -node }都用{ -taint }CriticalAddonsOnly留给了集群插件。
# en: 5927278e
advice-system-pool-do = 为你自己的工作负载添加用户{ -node }池，或给现有的扩容。不要容忍这个{ -taint }。
# en: 5448b8a6
advice-taint-and-selector = 它的{ -selector }或亲和性排除了其他{ -node }，而剩下的带有它不容忍的{ -taint }{ $taint }。
# en: 1771261a
advice-taint-and-selector-do = 如果它就该去那些{ -node }，请加上{ -toleration }：光有{ -selector }是进不去的。否则请改正{ -selector }。
# en: 28a0b09d
advice-taint = 它不容忍{ -taint }{ $taint }，而不带{ -taint }的{ -node }都无法接收它。
# en: 58644609
advice-taint-do = 如果那些{ -node }就是给它用的，请在{ -pod }的模板中加上{ -toleration }。否则请添加不带该{ -taint }的{ -node }。
# en: 780a09d2
advice-some-taint = 这些{ -node }带有它不容忍的{ -taint }，而消息没有说是哪些{ -taint }。
# en: 90ace975
advice-some-taint-do = 看看这些{ -taint }。为这个工作负载预留{ -node }的可以容忍；{ -taint }以node.kubernetes.io开头的，则应修复{ -node }。
# en: fd381ffc
advice-cordoned = 它能用的{ -node }都已被封锁，腾空之后或升级期间就会这样。
# en: 0a5e6ccf
advice-cordoned-do = 维护完成后解除封锁。
# en: 85643cc6
advice-master-label = 它选择了标签node-role.kubernetes.io/master，而{ -node }已不再有这个标签。
# en: 8715a165
advice-master-label-do = 从Kubernetes 1.24起，这个标签是node-role.kubernetes.io/control-plane。请选择它，并容忍同名的{ -taint }。
# en: 0bac2ea4
advice-conflicting-terms = 它的{ -node }亲和性各条件指定的{ -node }互相排斥。
# en: 8d43d0fa
advice-conflicting-terms-do = 同一条件中的表达式必须全部成立。备选项请写成不同的nodeSelectorTerms。
# en: e1642062
advice-selector-known = 本可以接收它的{ -node }都没有它选择的标签{ $label }。
# en: 1d1442f3
advice-selector-known-do = 改正{ -selector }，或给目标{ -node }加上该标签。如果节点池已缩到零，必须把标签告诉自动扩缩器。
# en: 18d315d0
advice-selector = 本可以接收它的{ -node }都不符合它的{ -node-selector }或{ -node }亲和性。
# en: f6fa6680
advice-selector-do = 与{ -node }的标签逐字对照。改正{ -pod }，或给目标{ -node }加标签，或添加这样的{ -node }。
# en: f64d0c2a
advice-single-node = 集群唯一的{ -node }是控制平面，有{ -taint }挡着普通{ -pod }。
# en: 730b850a
advice-single-node-do = 单机集群可以去掉这个{ -taint }。生产环境请改为添加工作节点。
# en: 164d6804
advice-no-worker = 它能用的{ -node }都属于控制平面，有{ -taint }挡着普通{ -pod }。
# en: d1b40b1d
advice-no-worker-do = 添加工作节点，或查明工作节点为什么没有加入。小型测试集群也可以直接去掉{ -taint }：
# en: ec89c6a0
advice-one-taint = 有个{ -node }带有它不容忍的{ -taint }。
# en: 92ac1800
advice-one-taint-do = 看看这个{ -taint }。如果是控制平面的，{ -pod }就需要别的{ -node }。
# en: 539429a2
advice-no-nodes = 集群没有{ -node }：一个都没有注册。
# en: 15248d3b
advice-no-nodes-do = 添加{ -node }组。如果已有机器，请查看其中一台的kubelet日志，看它为什么无法加入：最常见的是角色或到API服务器的路由有问题。
# en: 734d1a88
advice-gang = 它属于一组要么全部放置、要么都不放置的{ -pod }，而其中有的放不下或还不存在。
# en: e0193ada
advice-gang-do = 为整个组腾出空间，或降低组的最小规模。
# en: 16f06e63
advice-node-features = 所有{ -node }的kubelet都缺少{ -pod }需要的某项特性。
# en: 25997639
advice-node-features-do = 升级{ -node }，或为它们的kubelet开启该特性门控。
# en: 15e3f74f
advice-kueue-gate = Kueue扣着它，直到它的队列有配额为止。
# en: 65c9b334
advice-kueue-gate-do = 查看它的Workload的状况。Kueue准入该Workload后就会去掉门控。
# en: 43d46ce5
advice-gate = 它带有调度门控。
# en: 167a013d
advice-gate-do = 门控应由添加者去掉，所以请确认那个控制器在运行。要手动去掉所有门控：
# en: 93729155
advice-other-scheduler = 它指定了调度器{ $scheduler }，而没有叫这个名字的调度器尝试过它。
# en: e94364f9
advice-other-scheduler-do = 确认该调度器已安装并在运行，或去掉schedulerName以使用默认调度器。
# en: a8431a40
advice-untried = 没有调度器尝试过它：它没有事件，也没有PodScheduled状况。
# en: 2739fb4a
advice-untried-do = 除非它刚创建几秒，否则请确认kube-scheduler在运行且能连上API服务器，并确认{ -pod }的schedulerName是某个运行中调度器的名字。
# en: dcc026b7
advice-group-at-max = 自动扩缩器不添加{ -node }，因为能接收这个{ -pod }的组已达到最大规模。
# en: d63b7b96
advice-group-at-max-do = 提高那个{ -node }组的最大值。
# en: 4d42d8f5
advice-cluster-at-max = 自动扩缩器不添加{ -node }，因为集群的{ -node }数、CPU或内存已达上限。
# en: ce8cdc87
advice-cluster-at-max-do = 提高--max-nodes-total、--cores-total或--memory-total。在GKE上，它们是自动预配的限额。
# en: 6edbb0ae
advice-group-too-small = 自动扩缩器不添加{ -node }，因为算上DaemonSet之后，新的也放不下这个{ -pod }。
# en: f8952e9b
advice-group-too-small-do = 添加机器更大的{ -node }组，或降低请求。
# en: 5c67cef1
advice-group-volume = 自动扩缩器不添加{ -node }，因为没有哪个组会建在{ -pod }的卷所在的地方。
# en: 111897cc
advice-group-volume-do = 在每个可用区保留一个{ -node }组。空的组必须在模板中声明可用区标签。
# en: 51f301d7
advice-group-selector = 自动扩缩器不添加{ -node }，因为没有哪个组的模板带有{ -pod }选择的标签。
# en: a28fd991
advice-group-selector-do = 如果某个组的{ -node }确实会带上该标签，请在组上声明，空的组需要这样做。在AWS上是这个标记：
# en: 909defa8
advice-group-taint = 自动扩缩器不添加{ -node }，因为{ -pod }不容忍各个组的{ -taint }。
# en: 66a511d4
advice-group-taint-do = 容忍目标组的{ -taint }。对于空的组，请确认模板声明的{ -taint }与它的{ -node }实际带的一致。
# en: 4e24c41d
advice-group-unknown = 自动扩缩器不知道有哪个{ -node }组可以为这个{ -pod }扩容。
# en: da9b8267
advice-group-unknown-do = 确认该组开启了自动扩缩，并带有供自动扩缩器发现它的标记。
# en: 89167d3f
advice-group-rules = 自动扩缩器不添加{ -node }，因为{ -pod }的亲和性、分布约束或主机端口同样会让它进不了新的。
# en: d29c8770
advice-group-rules-do = 在规则需要的{ -domain }添加{ -node }组，或放宽规则。
# en: 9f561a67
advice-quota-unset = 配额{ $quota }会统计{ $fields }，所以每个容器都必须设置。
# en: 7c3af7fa
advice-quota-unset-do = 为每个容器（包括Init容器和边车）设置，或给名字空间添加带默认值的LimitRange。
# en: 7259b10a
advice-quota-exceeded = 再加一个，名字空间就会超出配额{ $quota }。
# en: 7f90c636
advice-quota-exceeded-do = 提高配额、降低请求或限制，或删除一些东西。除非maxSurge是0，上线时多出的{ -pod }也需要余量。
# en: 127e0f00
advice-quota-scope = 集群只允许在有对应ResourceQuota的名字空间中使用这个优先级类，GKE就是这样。
# en: 5234f0cc
advice-quota-scope-do = 在那里创建ResourceQuota，用scopeSelector指向该类，或使用你自己的PriorityClass。
# en: b166e702
advice-limit-range = 它的请求或限制超出了名字空间的LimitRange允许的范围。
# en: b36aefbb
advice-limit-range-do = 把它们调到范围之内，或修改LimitRange。
# en: b03b9547
advice-request-above-limit = 有个请求高于它的限制，该限制可能是LimitRange给的默认值。
# en: e54c6bb5
advice-request-above-limit-do = 自己设置限制，不要低于请求。
# en: 9be4c206
advice-pod-security = 名字空间强制执行Pod安全级别{ $level }，而这个{ -pod }违反了它。
# en: d830feb1
advice-pod-security-do = 修改消息中列出的字段。如果{ -pod }确实需要那些权限（例如{ -node }代理），请给它的名字空间加标签：
# en: ed6dafee
advice-service-account = 它的名字空间里没有服务账号{ $account }。
# en: 8b3f19dd
advice-service-account-do = 创建它，或改正serviceAccountName。
# en: 69a1408b
advice-priority-class = 它的PriorityClass { $class }不存在。
# en: 97898f3f
advice-priority-class-do = 创建它，或改正priorityClassName。
# en: c96d743e
advice-runtime-class = 它的RuntimeClass不存在，或与{ -pod }自己的开销或{ -node-selector }冲突。
# en: 95e5d921
advice-runtime-class-do = 创建该类，或把那些字段留给它来设置。
# en: 1e69baf2
advice-namespace-terminating = 它的名字空间正在被删除，不接收新对象。
# en: 4502fa80
advice-namespace-terminating-do = 等它消失后再重建。如果它一直不消失，它的状况会指出是哪些对象或终结器（finalizer）拖住了它。
# en: d0228c0e
advice-pod-immutable = { -pod }一旦创建，spec的大部分就固定了。它可以增加{ -toleration }，但不能修改或去掉。
# en: 61076224
advice-pod-immutable-do = 请修改它的Deployment或其他属主的模板。没有属主的{ -pod }，请删除后重建。
# en: 61e50e56
advice-webhook-down = API服务器连不上准入Webhook { $webhook }，因此拒绝它覆盖的每个{ -pod }。
# en: 02c7933a
advice-webhook-down-do = 修复Webhook自己的{ -pod }和Service。如果它的软件已卸载，请删除残留的配置。
# en: a5e35c6f
advice-webhook-denies = 准入Webhook { $webhook }禁止这个{ -pod }。
# en: 19c86ed1
advice-webhook-denies-do = 修改消息中指出的内容，或向策略的负责人申请例外。
# en: afec5b3a
advice-policy-denies = 准入策略{ $policy }禁止它。
# en: 70f57814
advice-policy-denies-do = 修改消息中指出的内容，或向策略的负责人申请例外。
# en: 0b2e8f69
advice-namespace-selector = 它的{ -node-selector }与名字空间给每个{ -pod }加的那个冲突。
# en: 5368cf5f
advice-namespace-selector-do = 去掉{ -pod }自己的那个，或修改名字空间的注解。
# en: 89f9e7f8
advice-security-context-constraint = OpenShift的安全上下文约束都不允许这个{ -pod }。
# en: f4bcf104
advice-security-context-constraint-do = 去掉消息中列出的固定用户ID和权限，或给它的服务账号授予允许这些的约束。
# en: 0eca9b93
advice-budgets-overlap = 两份干扰预算选中了同一个{ -pod }，无论预算允许多少，这样的{ -pod }都无法驱逐。
# en: 8f63431e
advice-budgets-overlap-do = 删除一份预算，或收窄它的选择器，使两者不重叠。
# en: 37cdc468
advice-budget-unready = 未就绪的{ -pod }用光了干扰预算。
# en: b3cb4287
advice-budget-unready-do = 先让那些{ -pod }就绪。要让腾空能驱逐未就绪的，请在预算中设置unhealthyPodEvictionPolicy: AlwaysAllow。
# en: 1dc3b5a0
advice-budget-listed = PodDisruptionBudget { $budget }不允许任何干扰，所以无法驱逐这个{ -pod }。
# en: 092239af
advice-budget-listed-do = 增加一个副本，或让未就绪的运行起来，好匀出一个。或者把预算设为maxUnavailable: 1。只有一个副本时，minAvailable: 1会阻碍所有腾空。
# en: 9787a6b1
advice-budget = 有个PodDisruptionBudget不允许任何干扰，所以无法驱逐这个{ -pod }。
# en: 87c36b53
advice-budget-do = 增加一个副本，或让未就绪的运行起来，好匀出一个。或者把预算设为maxUnavailable: 1。只有一个副本时，minAvailable: 1会阻碍所有腾空。
# en: 464f5a28
advice-do-not-disrupt = 那里有个{ -pod }带着禁止自动扩缩器驱逐它的注解。
# en: fdd55973
advice-do-not-disrupt-do = 等那个{ -pod }结束，或去掉它的karpenter.sh/do-not-disrupt或cluster-autoscaler.kubernetes.io/safe-to-evict。
# en: 06e3c0e1
advice-scale-down-system-pod = 如果{ -node }上运行着kube-system中没有干扰预算的{ -pod }，集群自动扩缩器就会保留它。
# en: cac10add
advice-scale-down-system-pod-do = 给那个{ -pod }配一个PodDisruptionBudget，或用--skip-nodes-with-system-pods=false运行自动扩缩器。
# en: 9c62ead7
advice-scale-down-local-data = 如果{ -node }上有{ -pod }带emptyDir或hostPath卷，集群自动扩缩器就会保留它。
# en: b13075c8
advice-scale-down-local-data-do = 如果那些数据可以丢，请给{ -pod }加上注解cluster-autoscaler.kubernetes.io/safe-to-evict: "true"。
# en: 172bcf86
advice-drain-local-data = 有个{ -pod }带有emptyDir卷，驱逐后其中的文件会丢失，所以drain要先确认。
# en: e8046c14
advice-drain-local-data-do = 如果只是临时文件，请加上--delete-emptydir-data（以前叫--delete-local-data）。申领不受影响。
# en: a9056ac4
advice-drain-bare-pod = 有个{ -pod }没有控制器，不会被重建，所以drain要先确认。
# en: c1756b2e
advice-drain-bare-pod-do = 如有需要，先保存它的清单，再加上--force。
# en: c8b3e49f
advice-drain-daemons = { -node }上有DaemonSet的{ -pod }，drain挪不走它们。
# en: 4cff24e9
advice-drain-daemons-do = 加上--ignore-daemonsets。它们会留到{ -node }消失为止。
# en: 36e3ee08
advice-drain-timeout = 有个{ -pod }在腾空超时之前没有结束。
# en: 634fb9e3
advice-drain-timeout-do = 看看是否有很长的宽限期、终结器（finalizer），或kubelet已宕机。
# en: e5463626
advice-multi-attach = 它的卷还挂接在另一个{ -node }上，而这个卷同时只能挂接到一处。
# en: e3f026e9
advice-multi-attach-do = 停掉那里使用它的{ -pod }。带这种卷的Deployment只能有一个副本，且需要Recreate策略。{ -node }宕机后，大约要等六分钟。
# en: 469b3e6b
advice-no-address = 网络插件在那个{ -node }上已经没有IP地址可以给它。
# en: edcd7469
advice-no-address-do = 在子网或{ -node }的地址段中释放或增加地址，或把maxPods降到{ -node }的地址数以内。
# en: 2c173930
advice-kubelet-rejects = kubelet因空间不足拒绝了它，用nodeName绕过调度器时就会这样。
# en: fbef3354
advice-kubelet-rejects-do = 用{ -node-selector }代替nodeName，并删除失败的{ -pod }。
# en: fad6d4cd
advice-sandbox = { -node }无法为{ -pod }建立网络或沙箱。
# en: 936a5a09
advice-sandbox-do = 查看那个{ -node }上网络插件的{ -pod }的日志。
# en: 3b8436a7
advice-mount = 它有一个卷无法挂接或挂载。
# en: b8b2b9ed
advice-mount-do = 确认消息中提到的Secret、ConfigMap或磁盘存在，且CSI驱动在那个{ -node }上运行。
# en: 3569bfad
advice-image = 无法拉取它的镜像。
# en: 9c94b675
advice-image-do = 检查镜像的名字和标签、imagePullSecrets中的仓库凭据，以及镜像是否支持{ -node }的架构。
# en: 561ff087
advice-daemon-selector = DaemonSet { $name }选择了标签{ $label }，而它能容忍的{ -node }都没有这个标签。
# en: 2bddc031
advice-daemon-selector-do = 给目标{ -node }加上标签，或改正{ -selector }。kubeadm不会给工作节点加角色标签。
# en: c4bc0535
advice-daemon-taints = { -taint }或它的{ -node }亲和性让DaemonSet { $name }进不了任何{ -node }。
# en: 65ef1a9f
advice-daemon-taints-do = 为{ -node }的{ -taint }加上{ -toleration }。DaemonSet不会为会拒绝它的{ -node }创建{ -pod }，所以不会出现Pending。
# en: 63ceae02
advice-uneven = 默认情况下，调度器只是倾向于分散副本，而且从不移动运行中的{ -pod }。
# en: 9245b338
advice-uneven-do = 添加带whenUnsatisfiable: DoNotSchedule的拓扑分布约束，并重新上线。
# en: 29d668c1
advice-skewed = 分布约束只在放置{ -pod }时检查，没有什么会把运行中的{ -pod }挪回去。
# en: c3aa8399
advice-skewed-do = 重新上线，或运行重调度器。使用matchLabelKeys: [pod-template-hash]时，上线不计入旧{ -pod }。
