# en: 278936cb
plots = 节点池
# en: 0e3455f8
plot-title = 节点池{ $pool }
# en: 88bec8e7
plot-size = { $count }/{ $max }
# en: 85f4e594
plot-size-open = Karpenter建了{ $count }个
# en: 80bd0d1c
plot-coming-node = { $node }，正在创建
# en: c09c10f5
plot-coming-in = { $seconds }秒后开张
# en: 33647aab
plot-group =
    { $is_scaled ->
        [true] 它的{ -node }由自动扩缩器创建和移除。每个有{ $room }。
       *[false] 自动扩缩器没有运行，所以规模不变。每个{ -node }有{ $room }。
    }
# en: cfc05e98
plot-karpenter =
    { $is_scaled ->
        [true] Karpenter会为等待中的{ -pod }创建放得下的最便宜的{ -node }。
       *[false] Karpenter已关闭，这个节点池不会创建任何东西。
    }
# en: f455474e
plot-limits = 它的限额是{ $limits }。
# en: 2b481ecf
plot-counts =
    { $coming ->
        [0] 现在有{ $count }个。
       *[other] 现在有{ $count }个，另有{ $coming }个正在创建。
    }
# en: 1468744c
plot-min = 最小值
# en: 5b74dd78
plot-max = 最大值
# en: 3e8d686d
plot-born-with = 新{ -node }自带
# en: 86d267f6
plot-untagged = 节点池的标记里没有提到它。
# en: 6a0525e8
plot-tag = 加入标记
# en: 37ac6c2c
plot-start =
    { $is_group ->
        [true] 启动自动扩缩器
       *[false] 启动Karpenter
    }
# en: 10a45861
plot-change = 修改节点池
# en: a928f6b9
plot-delete = 连同{ -node }一起删除
# en: 4bbc6a53
why-no-new-node = 为什么没有新{ -node }？
# en: b18e2d99
why-nodes-stay = 各个{ -node }为什么还在？
# en: 15ba43ae
why-node-stays = 这个{ -node }为什么还在？
# en: 0155c529
preview-pool-size =
    { $grows ->
        [true] 节点池{ $pool }从{ $had }个扩到{ $count }个。
       *[false] 节点池{ $pool }从{ $had }个缩到{ $count }个。
    }
# en: ca2c31da
form-pool-title = 添加节点池
# en: 845d97ba
form-pool-submit = 添加节点池
# en: 27c95296
form-pool-instead = 或添加会自动扩容的节点池
# en: cc641dd0
form-pool-change-title = 修改节点池{ $pool }
# en: f19e11e5
form-pool-taints = { -taint }
# en: 8282f961
form-pool-untagged = 节点池的标记里漏掉的{ -taint }
# en: d3933894
form-pool-restores = 手动去掉的{ -taint }
# en: 2474b227
form-pool-stays-off = 不再加回
# en: 2db47973
form-pool-put-back = 由节点池加回
# en: 719d7c24
form-pool-needs-amount = 请填每个{ -node }有多少。
# en: a42bb09b
form-pool-bad-taint = { -taint }要写成key=value:Effect，例如oven=big:NoSchedule，而不是“{ $text }”。
