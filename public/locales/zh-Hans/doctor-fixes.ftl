# en: a322d36b
doctor-caution-node-too = 这也会修改{ -node }。
# en: 32ccb1da
doctor-caution-one-pod = 这只对这一个{ -pod }有用：属主的模板也需要同样的修改。
# en: 135feff0
doctor-caution-job = Job的模板不能修改，所以Job会从头开始。
# en: 35b02a07
doctor-caution-cron-job = 已启动的Job仍用旧模板。
# en: 7ada69c5
doctor-caution-other-controller = 这只针对新{ -pod }：它的控制器未被模拟，可能会保留旧的。
# en: eab4a456
doctor-caution-helm = 请修改values文件并运行helm upgrade，因为它会覆盖这条命令的改动。想先试这条命令，请把{ $name }换成chart的工作负载。
# en: 6854defb
doctor-caution-no-name = 粘贴的内容里没有工作负载的名字：请把{ $name }换成你自己的。
# en: 7c350136
doctor-step-correct-node-name = 把nodeName改为{ $node }
# en: 79bcb602
doctor-step-remove-node-name = 去掉nodeName，让调度器来选
# en: ef854b03
doctor-step-untaint =
    { $is_first ->
        [true] 去掉{ $nodes }的{ -taint }{ $taint }
       *[false] 去掉{ $nodes }的{ -taint }{ $taint }
    }
# en: 2c6651c5
doctor-caution-untaint = 这会让该{ -node }对所有{ -pod }开放。
# en: fa947dcc
doctor-step-uncordon =
    { $is_first ->
        [true] 解除{ $nodes }的封锁
       *[false] 解除{ $nodes }的封锁
    }
# en: 556f4d2b
doctor-caution-uncordon = 请先查明它为什么被封锁。
# en: d32e2f56
doctor-step-heal =
    { $is_first ->
        [true] 让{ $node }恢复健康
       *[false] 让{ $node }恢复健康
    }
# en: 6e6e6dc2
doctor-step-label =
    { $is_first ->
        [true] 给{ $nodes }加上标签{ $label }
       *[false] 给{ $nodes }加上标签{ $label }
    }
# en: 9bfc2e36
doctor-caution-label = 只有{ -node }确实如标签所说时才这样做。
# en: 7fa98b15
doctor-step-selector-key =
    { $is_first ->
        [true] 把{ -selector }的键改为{ $real }
       *[false] 把{ -selector }的键改为{ $real }
    }
# en: 08fd4f57
doctor-step-selector-value =
    { $is_first ->
        [true] 把{ -selector }的值改为{ $real }
       *[false] 把{ -selector }的值改为{ $real }
    }
# en: 79f98767
doctor-caution-soft-spread = 这样分布就只是偏好了。
# en: 526f9ae9
doctor-step-set-field =
    { $is_first ->
        [true] 把{ $field }设为{ $value }
       *[false] 把{ $field }设为{ $value }
    }
# en: 3dd8c8f0
doctor-step-lower-requests =
    { $is_first ->
        [true] 把{ $resource }请求的总量降到{ $amount }
       *[false] 把{ $resource }请求的总量降到{ $amount }
    }
# en: 5ffd5fd1
doctor-step-lower-request =
    { $is_first ->
        [true] 把{ $resource }请求降到{ $amount }
       *[false] 把{ $resource }请求降到{ $amount }
    }
# en: 07c7d2dd
doctor-caution-lower-request = 只有{ -pod }用更少的资源也能工作时才这样做；否则需要更多或更大的{ -node }。
# en: 656478db
doctor-caution-no-selector = { -toleration }只是让{ -pod }进得去：没有{ -node-selector }，它也可能去别的{ -node }。
# en: 5225cf05
doctor-step-select-label =
    { $is_first ->
        [true] 选择{ $key }={ $value }
       *[false] 选择{ $key }={ $value }
    }
# en: ff5eb7f7
doctor-step-select-names =
    { $is_first ->
        [true] 按名字选择{ $nodes }
       *[false] 按名字选择{ $nodes }
    }
# en: 9ed5e22b
doctor-caution-no-label = 这些{ -node }没有专属的标签；给它们加一个，会比名字更持久。
# en: 33b03dcb
doctor-caution-selector = { -toleration }只是让{ -pod }进得去；选定{ -node }才能让它不去别处。
# en: edd5a938
doctor-caution-existing-selector = 如果它已经有{ -node-selector }，请加到那里面。
# en: 17d8dbea
doctor-step-tolerate =
    { $is_first ->
        [true] 容忍{ $taint }
       *[false] 容忍{ $taint }
    }
# en: d20f4196
doctor-caution-tolerate = 请确认那些{ -node }确实是给它用的。
# en: f30b55e6
doctor-step-correct-toleration =
    { $is_first ->
        [true] 修改{ -toleration }，使它匹配{ $taint }
       *[false] 修改{ -toleration }，使它匹配{ $taint }
    }
# en: 5d0765ec
doctor-step-remove-value =
    { $is_first ->
        [true] 去掉{ -toleration }的值
       *[false] 去掉{ -toleration }的值
    }
# en: 54331261
doctor-step-correct-field =
    { $is_first ->
        [true] 把{ -toleration }的{ $field }改为{ $real }
       *[false] 把{ -toleration }的{ $field }改为{ $real }
    }
# en: 2668a7c4
doctor-caution-max-unavailable = 旧{ -pod }会挡住新的，所以第二条命令允许上线期间有{ $count }个{ -pod }不可用。调度器可能要过五分钟才会重试新{ -pod }。
# en: 1cf2083e
doctor-result-passes-taints =
    { $progress ->
        [stuck] 能通过{ $nodes }上的{ -taint }，但上线无法完成。
        [partial] { $total }个{ -pod }中有{ $placed }个能通过{ $nodes }上的{ -taint }。
       *[done] 能通过{ $nodes }上的{ -taint }。
    }
# en: 3b9e2bfe
doctor-result-passes-checks =
    { $progress ->
        [stuck] 通过了{ $nodes }上能做的所有检查，但上线无法完成。
        [partial] { $total }个{ -pod }中有{ $placed }个通过了{ $nodes }上能做的所有检查。
       *[done] 通过了{ $nodes }上能做的所有检查。
    }
# en: 518ab276
doctor-result-may-go = 这样它也可以去{ $nodes }，但没有什么把它限定在那里。
# en: 026f67e4
doctor-result-all-land =
    { $total ->
        [1] { -pod }落在{ $nodes }上。
        [2] 两个{ -pod }都能放下，落在{ $nodes }上。
       *[other] { $total }个{ -pod }都能放下，落在{ $nodes }上。
    }
# en: 114459d5
doctor-result-rollout-stuck = 有{ $total }个{ -pod }在{ $nodes }上运行，但上线无法完成。
# en: 365c7530
doctor-result-some-land = { $total }个{ -pod }中有{ $placed }个能放下，落在{ $nodes }上。
# en: ff420799
doctor-step-max-unavailable = 把maxUnavailable设为1，让旧{ -pod }让出位置
# en: f42f1dc8
doctor-caution-one-less =
    { $replicas ->
        [1] 这样每次上线时，它唯一的{ -pod }都会中断片刻。
       *[other] 这样上线时会暂时少一个{ -pod }。
    }
# en: 0924df74
doctor-step-prefer-anti-affinity = 把反亲和性从必需改为偏好
# en: 7cf9e7ed
doctor-caution-prefer-anti-affinity = 这样有些副本会待在一起。如果不允许，请改为添加{ -node }。
# en: 6a851530
doctor-step-scale = 把副本数调整为{ $replicas }
# en: 74340615
doctor-caution-scale-down = 要更多副本，就需要更多{ -node }。
# en: 26214308
doctor-step-priority = 给它优先级类{ $class }
# en: 27a95c5a
doctor-caution-priority = 这样调度器会驱逐其他{ -pod }来腾位置，它们需要另有去处。用你自己的高优先级PriorityClass效果相同。
# en: 28f777f6
doctor-step-move-pod = 把{ -pod } { $pod }挪出{ $node }
# en: 0f90837c
doctor-caution-move-pod = 那个{ -pod }会在别的{ -node }上重启。封锁是为了不让它回来。
# en: b9792a08
doctor-step-drop-host-port =
    { $is_first ->
        [true] 去掉hostPort
       *[false] 去掉hostPort
    }
# en: c4fbe9e0
doctor-caution-drop-host-port = 这样就必须通过Service访问它。如果它需要{ -node }本身的端口，请选一个空闲的，或挪走占用者。
# en: f30510ea
doctor-caution-open-control-plane = 这适合没有其他{ -node }的集群，例如测试集群。生产环境请改为添加工作节点。
# en: 4791480b
doctor-caution-subchart = chart顶层的{ -toleration }不会传给子chart或组件，所以请在{ $block }块中设置。
# en: 1f500c39
doctor-caution-event-taints = 如果那些{ -node }带有事件中提到的{ -taint }{ $keys }，它也必须容忍。
# en: e6e9132d
doctor-caution-one-more-replica = 只有它可以多运行一个副本时才这样做。
# en: b5e415a9
doctor-step-loosen-budget = 把预算设为maxUnavailable: 1
# en: 11feff7a
doctor-caution-loosen-budget =
    { $count ->
        [1] 这样它唯一的{ -pod }在迁移期间会中断。
       *[other] 这样迁移期间每次会有一个{ -pod }中断。
    }
# en: 60b2b4ad
doctor-result-drains = 这样腾空{ $node }时就能驱逐它的{ -pod }。
