# en: f11704be
admission-help = 开启或关闭API服务器的某个准入插件，或列出它们
# en: 30cdcfbb
admission-arguments = admission-plugin后面要跟插件名，再跟on或off
# en: 946d30af
admission-unknown-plugin = 没有模拟名为{ $name }的准入插件。现有的是{ $known }
# en: 6742aa65
admission-plugin-is-off = 这个集群的准入插件{ $plugin }是关闭的，所以这对{ -pod }没有影响。要开启它：{ $command }
# en: cd7e0d8c
admission-taken-for-managed = 这些{ -node }来自{ $service }，所以ExtendedResourceToleration是开启的：请求GPU等设备的{ -pod }会得到同名的{ -toleration }。
# en: ae4c173e
admission-taken-for-annotation = 有名字空间带有注解{ $annotation }，所以认为PodNodeSelector已开启。
# en: 895fc8f8
admission-taken-for-openshift = OpenShift项目的{ -node-selector }或默认的那个，会加到新{ -pod }上。
# en: b5ada192
admission-policy-not-checked = 没能针对{ $name }完整检查准入策略{ $policy }，真实集群的决定可能不同。
# en: 8aaec356
admission-policy-undecided = 模拟器无法判断准入策略{ $policy }是否允许，所以不予放行。
# en: 693251ee
admission-doubt-field = 它要读取{ $field }，而输入中没有这个字段，或已作为隐私去除。
# en: 51e12a17
admission-doubt-function =
    { $name ->
        [RE2] 它用的正则表达式太大，或含有未模拟的语法。
       *[other] 它用到了未模拟的{ $name }。
    }
# en: a894de91
admission-doubt-size = 它有一个表达式太长或嵌套太深，无法在这里求值。
# en: 890e0c8e
admission-doubt-cost = 它有一个表达式计算量太大，已被中止。
# en: 0d53f192
admission-doubt-params = 它的参数在{ $kind }里，而这类对象不会从转储或链接中读取。
# en: 3ffafc35
admission-doubt-namespace-labels = 它取决于名字空间{ $namespace }的标签，而输入中没有这个名字空间。
# en: 3fbc42d1
admission-doubt-user = 它取决于请求由谁发出，这里假定是{ $user }。
# en: fb78e486
admission-limit-policy-work = 准入策略的工作量超出了单条命令的上限
# en: 81fcc6d5
admission-would-refuse = API服务器会拒绝这个Pod，调度器根本见不到它：{ $error }
# en: 6a3e0450
admission-runtime-class-missing = spec.runtimeClassName指定的RuntimeClass不在输入中。它可能添加开销、选择器和容忍度。
# en: afb57bdb
admission-advice-policy = 有准入策略禁止这样做。查看规则：{ $command }
# en: 668dc96d
admission-advice-undecided = 真实集群也许会允许。要不带任何策略继续：{ $command }
# en: 68b547be
admission-advice-quota-unset = 配额会统计这些数量，所以每个容器都必须设置它们，或由LimitRange提供默认值。参见：{ $command }
# en: 9272a4f2
admission-advice-quota = 名字空间的配额已用完。请减少请求、删除一些东西或提高配额。参见：{ $command }
# en: 3458b181
admission-advice-limit-range = 请让它的请求和限制保持在名字空间的LimitRange之内。参见：{ $command }
# en: 2b4b42fe
admission-advice-runtime-class = 它的RuntimeClass必须存在，且不能与它自己的开销或{ -node-selector }冲突。参见：{ $command }
# en: c1502dde
admission-advice-namespace = 名字空间的注解会给每个{ -pod }加上{ -node-selector }，它自己的不能与之冲突。参见：{ $command }
