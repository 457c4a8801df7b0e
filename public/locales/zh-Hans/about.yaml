how-true-is-it/heading @acb6680e: |
  # 有多真实？
how-true-is-it/1 @1344e691: |
  Lunch Rush遵循Kubernetes 1.34.3，或你在1.30到1.37之间选择的其他版本，使用其默认的参数、特性门控和调度器配置。两个节点并列最高分时，真实的调度器会随机选一个。这里的选择可以重现，屏幕上也会注明是平局。
how-it-was-checked/heading @16f5e1e2: |
  ## 如何验证
how-it-was-checked/1 @7e390b9b: |
  | 与真实控制平面对比 | 用例数 | 一致 |
  | --- | --- | --- |
  | 录制的放置：可行节点、每个插件的得分，或FailedScheduling的原文 | 820 | 全部 |
  | 在1.30、1.31、1.32和1.33上录制的放置 | 各100 | 全部 |
  | 录制的kubectl脚本：输出、错误、退出状态和Pod的位置 | 235 | 全部 |
  | 在1.30到1.33上录制的kubectl脚本 | 25 | 全部 |
  | 带卷的新随机放置，由`scripts/conformance --kubernetes 1.30 --seed 430000 --cases 500`生成，依此类推到1.34和434000 | 各500 | 全部，其中1.34经过一次修正 |
how-it-was-checked/2 @04ac7e9f: |
  `cargo test`会重跑录制的用例。它们来自真实的API服务器、调度器和控制器管理器，kubelet是模拟的。有三项依照Kubernetes源代码实现，但没有与运行中的集群对比：kubelet自己的检查、超过50个节点的可用区，以及等待中的Pod在五分钟后的重试。
what-is-simulated/heading @5539a047: |
  ## 模拟了什么
what-is-simulated/1 @dffedea5: |
  | 部分 | 在这里的行为 |
  | --- | --- |
  | 调度器 | 封锁、污点、节点选择器和亲和性、主机端口、请求（含Init容器、边车和Pod级请求）、拓扑分布、Pod亲和性、镜像本地性、门控、优先级、抢占和提名。只有相关情况变化时，等待中的Pod才会被重试。所以和真实集群一样，它的消息可能已过时。 |
  | 驱逐 | NoExecute、`tolerationSeconds`和宽限期。每个Pod结束的原因都有记录。 |
  | 节点 | 未就绪、失联50秒后不可达（1.32之前是40秒）、三种压力和封锁，以及归控制器管的污点；每个可用区的速率限制；停止服务；节点的加入和离开。 |
  | 工作负载 | ReplicaSet、Deployment、StatefulSet、DaemonSet和Job，及其上线和缩容顺序；名字空间；Service，但仅用于默认分布。 |
  | 卷 | 申领、卷、存储类及其绑定器，一个替身制备器，四个卷插件，以及StatefulSet和临时卷的申领。 |
  | 干扰 | PodDisruptionBudget、驱逐API和腾空。 |
  | 自动扩缩器 | 使用cluster-autoscaler 1.34的节点池，部分经过录制。Karpenter的NodePool仅依照其源代码实现，不含按价格整合。细节和差异见[节点池与自动扩缩器](autoscaling.md)。 |
  | 重调度器 | 0.34版的一个周期，含DefaultEvictor以及污点、节点亲和性和分布插件。细节和差异见[重调度器](descheduler.md)。 |
  | API服务器 | 影响放置的默认值、准入和校验，使用真实的消息；所有模拟类型中的未知字段和类型错误。 |
  | 准入 | RuntimeClass、LimitRange、配额、准入策略、名字空间的节点选择器，以及针对设备的容忍度。细节和差异见[准入](admission.md)。 |
  | kubelet | 在面板上，它会检查每个Pod，并用3秒启动它。在`lunch-rush run`中，它接纳所有Pod并立即启动。Pod总会用满宽限期。 |
what-is-not-simulated/heading @d4e32516: |
  ## 没有模拟什么
what-is-not-simulated/1 @fcfb0241: |
  - **卷的挂接和挂载**。所以没有Multi-Attach错误，卷一绑定就可用。
  - **容器**。没有任何东西真正运行、崩溃或占用内存。所以探针从不失败，有压力的节点也不会驱逐运行中的Pod。只有带注解`lunch-rush/run-seconds`且`restartPolicy`不是`Always`的Pod才会结束，它的Job才会完成。在面板上，Pod要3秒变成Ready，或按`lunch-rush/start-seconds`指定的时间。
  - **设备申领**。使用它的Pod会收到提示，放置时不考虑它。
  - **其他类型**，如CronJob和大多数自定义资源，会原样保存和打印，不起任何作用。
  - **终结器和截止期限**。它们会触发提示，但不会推迟或终止任何东西，申领和卷的终结器除外。
  - **访问控制、服务账号和Webhook**。也没有系统Pod，自定义类型不需要CRD。
  - **kubelet为关键Pod腾位置**，即它被绑定到已满节点的情形。
  - **其他kubectl子命令和参数**，如`logs`、`exec`和`--watch`。它们会说明这一点，不做任何事。
known-differences/heading @4440fa48: |
  ## 已知差异
known-differences/1 @f89675f6: |
  - **每个节点都会打分**。节点超过100个时，真实的调度器找到足够的可行节点就停止过滤。“足够”是节点数的一半，在最大的集群里低至5%，且从不少于100个。所以它可能错过最佳节点。
  - **`explain`会在所有节点上寻找抢占对象**。真实的调度器从随机的一个节点开始。候选节点达到100个（若节点数的十分之一更多，则以它为准），且其中有一个不违反任何预算时，就停止寻找。模拟的调度器也是如此，所以在大集群里，它抢占的节点可能与`explain`给出的不同。
  - **同时发生的事有固定顺序**。控制器先于调度器，调度器先于kubelet。
  - **周期性检查的耗时固定**。离线的节点恰好在50秒或40秒后被发现。已删除节点上的Pod在50秒后移除，停止服务的节点上Terminating的Pod在10秒后移除。真实的时间会有5到10秒的出入。
  - **缩容时，两个条件相同的Pod中较新的被移除**。创建时间相近时，真实的控制器会随机选择，所以这是它可能的结果之一。
  - **让时钟无法前进的循环会被停止**，并给出提示。真实的集群会无休止地重复，或拉长重试间隔。
  - **只要节点上有Pod占着主机端口，它就算被占用**。使用`nodeName`时，同一节点上的两个Pod可以有相同的端口。其中任何一个结束，真实的调度器就认为端口空闲了。
  - **有些文本不同**：模板哈希、Pod更新被禁止后的diff，以及少数罕见的YAML错误。对Service、探针和需要真实机器的字段，`describe`的输出较短。`explain`的字段和排版与真实的一致，但说明是我们自己写的，且只涵盖影响放置的字段。
  - **`kubectl edit`不会阻塞终端**。被拒绝的编辑会保持打开，并列出原因。真实的kubectl会重新打开文件，把原因写成注释。如果列表在你编辑期间有变化，会以你的列表为准。
  - **YAML稍微严格一些**。`#`前没有空格，或带引号的字符串内缩进不足，在这里会被拒绝，真实的kubectl则会接受。
  - **校验不完整**，这指的是不影响放置的字段，如探针和大多数卷来源。
versions/heading @dbcdbf70: |
  ## 版本
versions/1 @7bcbbbd3: |
  1.30到1.34经过录制。**1.35到1.37没有实际运行过**。1.35和1.36依照其源代码，1.37主要依照其发布说明。所有版本的过滤顺序和权重都相同。
versions/2 @ee12519e: |
  | 起始版本 | 变化 |
  | --- | --- |
  | 1.31 | Pod亲和性支持`matchLabelKeys`。被分布约束拒绝的Pod，会在另一个Pod放置后重试。 |
  | 1.32 | 失联的节点在50秒后被发现，而不是40秒。 |
  | 1.32 | 每个插件自行说明哪些变化值得重试。此前，节点的变化只会唤醒此时在那里放得下的Pod。 |
  | 1.32 | FailedScheduling会统计DaemonSet的Pod没有指名的节点。打分时，已放置Pod的边车计入其请求。 |
  | 1.32 | VolumeAttachment计入节点的挂接上限。卷对某个主机名的亲和性不再按名字排除其他节点。 |
  | 1.33 | 没有请求的Pod不再得到均衡分配得分。`had volume node affinity conflict`改为`didn't match PersistentVolume's node affinity`。 |
  | 1.34 | ReadWriteOncePod申领被占用时的原因换了措辞。 |
  | 1.34 | Pod级请求和边车的主机端口开始计入。分布约束的`matchLabelKeys`会写入选择器。 |
  | 1.34 | 等待中Pod的`namespaceSelector`里的`NotIn`不再排除任何名字空间。 |
  | 1.34 | 在小于请求的节点上，抢占是“not helpful”。FailedScheduling增加“no new claims to deallocate”。 |
  | 1.34.2 | FailedScheduling只说`untolerated taint(s)`。此前它会写出每个节点的第一个此类污点，大多数教程里就是这样。 |
  | 1.35 | 绑定会清除`nominatedNodeName`，并把节点的可用区和区域标签加到Pod上。 |
  | 1.35 | 容忍度增加`Gt`和`Lt`，但其特性门控直到1.37都默认关闭，所以会被拒绝。 |
  | 1.36 | 均衡分配得分改为评估Pod如何改变节点的均衡度。这会改变放置结果。 |
  | 1.37 | FailedScheduling去掉“no new claims to deallocate”，并在抢占成功时写出节点名。 |
  | 1.37 | StatefulSet的滚动更新支持`maxUnavailable`。 |
versions/3 @c8eb07a4: |
  以下变化没有跟进：
versions/4 @364f8a47: |
  | 起始版本 | 变化 |
  | --- | --- |
  | 1.33 | 运行中的Pod可以调整大小，空闲的调度器会缩短Pod的退避时间。这里没有退避。 |
  | 1.35 | 平局时，选最先完成过滤的最佳节点，而不是随机选。每次运行的结果仍可能不同，所以这里仍显示为平局。 |
  | 1.35 | StatefulSet的`maxUnavailable`在1.35.0到1.35.3中是开启的。Deployment会统计`terminatingReplicas`。设备申领增加了得分。 |
  | 1.35 | 增加成组调度（gang scheduling）。直到1.37它都默认关闭，1.37中StatefulSet的Recreate策略也是。 |
  | 1.36 | 最后增加一项过滤，检查节点声明的特性。镜像本地性计入镜像卷。设备可以带污点。 |
  | 1.37 | 节点按空闲存储打分。被拒绝的驱逐可以给出更多原因。 |
