# en: fee869f9
paste-count-objects =
    { $kind ->
        [PriorityClass] { $count }个PriorityClass
        [RuntimeClass] { $count }个RuntimeClass
        [ValidatingAdmissionPolicy] { $count }个ValidatingAdmissionPolicy
        [StorageClass] { $count }个StorageClass
        [CSIStorageCapacity] { $count }个CSIStorageCapacity
       *[other] { $count }个{ $kind }
    }
# en: 56f91aa2
paste-count-node-groups = { $count }个节点组
# en: 4e52a8fa
paste-count-events = { $count }条调度事件
# en: 071048ad
paste-count-messages = { $count }条错误消息
# en: ca5fcc56
paste-count-rows = { $count }行Pod表格
# en: 28d3ba38
paste-format-resident = 列在节点上
# en: 0f3fa736
paste-format-row = 表格行
# en: a3afe535
paste-format-excerpt = describe节选
# en: f84a8970
paste-format-values = Helm values
# en: 4358c0f0
paste-format-fragment = 片段
# en: 2563023e
paste-format-describe = describe
# en: 3d910773
paste-format-stored = 转储
# en: 27eec0ce
paste-format-manifest = 清单
# en: d2e6f490
paste-line = 第{ $line }行
# en: b7bb10f8
paste-line-range = 第{ $first }到{ $last }行
# en: 106d5bc9
paste-lines = 第{ $lines }行
# en: 9d84be23
paste-over-nodes = 输入超过了{ $max }个节点的上限
# en: 9f309b05
paste-over-pods = 输入超过了{ $max }个Pod的上限
# en: c9176064
paste-limit-at = { $file }第{ $line }行：{ $limit }
# en: cc8393e1
paste-skipped-secret = 它的数据从不读取
# en: 356ac05c
paste-skipped-unrelated = 它不影响Pod的去向
# en: ef4202c3
paste-skipped-autoscaler = 只用到它对副本数的上下限
# en: 7a41c832
paste-skipped-test-hook = 它是chart的测试，只有helm test才会运行
# en: 0b94d97d
paste-skipped-not-simulated = 没有模拟它
# en: 69c476ef
paste-skipped-lines = 那里没有诊断能识别的关于Pod或节点的内容
# en: 64501685
paste-not-simulated-kustomize = { $object }尚未渲染，它的补丁可能改变{ -pod }的去向。请提供这条命令的输出：kubectl kustomize DIR
# en: 52b482ba
paste-not-simulated-unrendered = { $object }引用了输入中没有的清单。请提供它们渲染后的结果。
# en: 54404fda
paste-half-of-policy =
    { $kind ->
        [ValidatingAdmissionPolicy] 策略{ $name }可能拒绝{ -pod }，但输入中没有它的绑定。
       *[other] 绑定{ $name }可能拒绝{ -pod }，但输入中没有它的策略。
    }请加上这条命令的输出：{ $command }
# en: edd2c38b
paste-not-simulated-policy = { $object }可能修改或拒绝新{ -pod }，这里没有模拟它。可以这样试验：kubectl apply --dry-run=server
# en: e5a561da
paste-not-simulated-controller = { $object }通过未模拟的控制器创建{ -pod }，所以没有检查它们的去向。请提供它的一个{ -pod }。
# en: a631872b
paste-fact-names = 名字
# en: 32c0750e
paste-fact-taints = { -taint }
# en: d7d841ed
paste-fact-further-taints = 其他{ -taint }
# en: 691c777b
paste-fact-labels = 标签
# en: 63777ea1
paste-fact-capacity = 容量
# en: 0a233938
paste-fact-tolerations = { -toleration }
# en: 6153d37c
paste-fact-node-selector = 节点选择器
# en: 37cca3a9
paste-fact-affinity = 亲和性
# en: 99018bad
paste-fact-requests = 请求
# en: d7fdcf94
paste-lacks-any-pod = 该{ -pod }
# en: d526acd8
paste-lacks-pod = { -pod } { $name }
# en: e28669c6
paste-lacks-pods = { $count }个Pending的{ -pod }
# en: afec96b4
paste-lacks-workload-facts = { $kind } { $name }的{ $facts }
# en: ef6c5203
paste-lacks-unnamed-facts = { $kind }的{ $facts }
# en: 0a34291c
paste-lacks-claims = 卷申领
# en: a4920f64
paste-lacks-runtime-class = RuntimeClass（它可能添加选择器和{ -toleration }）
# en: d058a421
paste-lacks-priority-classes = PriorityClass { $names }
# en: 5da4c0a6
paste-lacks-volumes = 卷
# en: b8f7b4c5
paste-lacks-nodes = { -node }
# en: a645672a
paste-lacks-node-facts = { $count }个{ -node }的{ $facts }
# en: 5c2678a0
paste-lacks-other-namespaces = 名字空间{ $namespace }之外的{ -pod }（它们也占用{ -node }的空间）
# en: 06220f09
paste-lacks-placed-pods = 已经占用{ -node }空间的{ -pod }
# en: e171b163
paste-duplicate-field = { $field }出现在第{ $first }行，又出现在第{ $line }行。只有最后一个生效。
# en: 50838af4
paste-duplicate-key = 如果这里是新的一项，需要加上短横线。
# en: 90e0fa7f
paste-field-misplaced = 第{ $line }行的{ $field }应位于{ $correct_path }。写在现在的位置，kubectl会拒绝；关闭校验时则会被丢弃。
# en: 4fc83996
paste-field-misspelt = 第{ $line }行的{ $field }不是有效字段：应为{ $meant }。kubectl会拒绝；关闭校验时则会被丢弃。
# en: 87c026fc
paste-field-unknown = Kubernetes在那个位置没有第{ $line }行的{ $field }这个字段，所以kubectl会拒绝。
# en: cfa5b409
paste-field-misspelt-value = 第{ $line }行的{ $field }必须是{ $meant }，拼写和大小写都要完全一致。API服务器会拒绝它。
# en: ac1782cb
paste-field-empty-item = 第{ $line }行的{ $field }是空的，API服务器会拒绝空的列表项。
# en: 362cc0ef
paste-field-exists-with-value = 第{ $line }行的{ $field }是Exists，这时值必须为空，所以API服务器会拒绝。只容忍那个值请写Equal，容忍任何值请去掉值。
# en: 69220b7b
paste-field-value-with-exists = 操作符是Exists时，第{ $line }行的{ $field }必须为空。API服务器会拒绝它。
# en: ab0ed3c1
paste-field-key-and-value = 第{ $line }行的{ $field }同时写了键和值，所以API服务器会拒绝。它们各有自己的字段。
# en: 55271396
paste-field-placeholder = 第{ $line }行的{ $field }是没有填上的占位符。请粘贴渲染后的结果，例如helm template或envsubst的输出。
# en: 0697bde8
paste-field-seconds = 第{ $line }行的{ $field }只能与NoExecute效果一起使用，所以API服务器会拒绝。除非{ -taint }是NoExecute，否则请去掉它。
# en: 996f16cf
paste-field-list-for-map = { $field }是映射而不是列表，所以必须去掉第{ $line }行的短横线。API服务器会拒绝它。
# en: d69e8d21
paste-field-split-item = 第{ $line }行的短横线开始了新的一项，把前一项切成了两半。每一项只有第一行带短横线。
# en: ab07f486
paste-field-unquoted =
    { $is_boolean ->
        [true] 第{ $line }行的{ $field }会被读成布尔值，而API服务器要的是文本。请加上引号。
       *[false] 第{ $line }行的{ $field }会被读成数字，而API服务器要的是文本。请加上引号。
    }
# en: ff78bc22
paste-field-needs-text = 第{ $line }行的{ $field }必须是文本。API服务器会拒绝它。
# en: 0ba987f9
paste-field-needs-bool = 第{ $line }行的{ $field }必须是true或false，不带引号。API服务器会拒绝它。
# en: 3b1e5b00
paste-field-needs-integer = 第{ $line }行的{ $field }必须是整数，不带引号和单位。API服务器会拒绝它。
# en: 4f4e31eb
paste-field-needs-quantity = 第{ $line }行的{ $field }必须是数量，例如250m、2或512Mi。API服务器会拒绝它。
# en: 76bc696f
paste-field-needs-empty-map = 第{ $line }行的{ $field }必须是映射，所以要写{ "{}" }而不是[]。API服务器会拒绝它。
# en: 8bbf03a6
paste-field-needs-map = 第{ $line }行的{ $field }必须是由`name: value`行组成的映射，每个冒号后有空格。API服务器会拒绝它。
# en: e0acaf2d
paste-field-needs-list = 第{ $line }行的{ $field }必须是列表，每一项前面有`- `。API服务器会拒绝它。
# en: 70ce2328
paste-part-selector = 选择器
# en: 775708bf
paste-part-template-labels = 模板标签
# en: 618afc12
paste-part-containers = 容器
# en: 10c019f8
paste-part-image = 镜像
# en: bcaec78a
paste-partial-manifest = { $kind } { $name }缺少{ $parts }，单独提交会被API服务器拒绝。这里把它当作清单的一部分来读，例如kustomize补丁。
# en: 163c4a7e
paste-template = 这是模板：它含有{ "{{ }}" }，第一处在第{ $line }行。请粘贴渲染后的结果，即这条命令的输出：helm template RELEASE CHART -f values.yaml
# en: 2128d25d
paste-syntax = 第{ $line }行无法解析：{ $problem }。
# en: 068ae50a
paste-syntax-check-flow = 请检查括号、逗号和引号，并确认结尾没有被截断。
# en: d294724c
paste-syntax-check-block = 请检查这一行和上一行的缩进、短横线、冒号和引号。
# en: ebbab25a
paste-bad-tabs = { $lines }的缩进里有制表符。YAML只允许用空格缩进，所以kubectl无法解析。
# en: 55d14915
paste-bad-spaces = { $lines }有不换行空格或不可见的空格，来自网页的文本常会这样。YAML不把它们当作空格：请输入普通空格。
# en: b994c0fb
paste-bad-quotes = { $lines }有弯引号。YAML会把它们当作值的一部分，API服务器会因此拒绝：请输入半角的直引号。
# en: 93678929
paste-bad-dashes = { $lines }有长破折号或项目符号，而列表需要的是普通的连字符。
# en: f1dcdef5
paste-bad-stray-dash = { $lines }的短横线在没有列表的地方开始了一个列表项，所以kubectl无法解析。
# en: 7b9eada1
paste-bad-placeholders = { $lines }有没填上的%{ "{" }…{ "}" }%占位符，所以kubectl无法解析。
