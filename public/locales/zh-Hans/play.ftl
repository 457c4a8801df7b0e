# en: a59b9b0b
status-holding-pod = 正拿着{ $pod }。请选择{ -node }。
# en: 8caba945
status-holding-toleration = 正拿着{ -toleration }{ $toleration }。请选择{ -pod }。
# en: 59e4ce59
status-holding-rule = 正拿着{ $kind }{ $rule }。请选择{ -pod }。
# en: 0a056911
status-holding-taint = 正拿着{ -taint }{ $taint }。请选择{ -node }。
# en: 644d52d2
status-over-node = { $node }：{ $why }
# en: fe786c12
status-taint-preview = 如果给{ $node }加上这个{ -taint }：{ $preview }
# en: a4bd14a7
status-change = 修改
# en: b02ce4a1
status-discard = 丢弃
# en: f5731648
status-discarded = 已丢弃。撤销可以找回。
# en: 36f93326
status-put-back = 放回
# en: e5e40586
status-leave-it = 算了
# en: 0d31fcea
status-watch = 看看过程
# en: 7e9ebcdd
status-preview = 预览
# en: 6c67cf31
status-undo-last-move = 撤销上一步
# en: 7069fd29
step-reset = 重置
# en: fd20a682
step-rack = 工具架的改动
# en: 2de696e4
step-travel = 时间线上的移动
# en: 06ffe830
step-earlier-moves = 你之前在这里的所有操作
# en: 46c1d379
step-note = { $step }。
# en: 43ff49f5
step-undone = 已撤销：{ $step }
# en: 5c955542
step-redone = 已重做：{ $step }
# en: 4338cf85
step-can-be-undone = { $step }。可以撤销。
# en: f43fc971
play-reset = 已回到起点。可以撤销。
# en: e82a67d7
play-travelled = { $moment }。从这里继续。
# en: b826cf9e
play-replaying = 正在一步步重放。
# en: 4fe47938
play-clock-stopped = 时钟已停止：{ $limit }。
# en: 624cf984
play-output-cut = 只显示前{ $kilobytes } kB。可用-l或grep缩小范围。
# en: 600636ad
play-working = 处理中
# en: c3e676f9
play-working-text = 这条命令的工作量很大。取消后集群保持原样。
# en: b44f3656
play-cancelled = 已取消。集群保持原样。
# en: e7460d85
play-ended-long-ago = 那个{ -pod }结束太久，已经查不到了。
# en: 701daef9
gesture-rule-on-node = 这个要给{ -pod }。加在{ -node }上的是{ -taint }。
# en: 160ac3ab
gesture-pod-gone = 那个{ -pod }已经没了。
# en: 478e0bee
gesture-pod-terminating = { $pod }已经在离开，拦不住了。
# en: db33efb2
gesture-no-owner = 那个{ -pod }没有属主。
# en: 61776bf3
gesture-has-taint = { $node }已经有这个{ -taint }了。
# en: 3d9c71f2
gesture-stays = { $pod }留在{ $node }。
# en: 2f2b4381
gesture-never-moves = 放好的{ -pod }不会再移动
# en: cd042c1d
gesture-bound = { $pod }终生绑定在{ $node }上。你只能删除它。
# en: 5f518989
gesture-owner-replaces = 之后属主会新建一个{ -pod }，它从Pending开始，可能落在任何放得下的地方。
# en: 9e7596e3
gesture-delete-and-replace = 删除，换个新的
# en: 193a6091
gesture-delete-for-good = 永久删除
# en: e430ef78
gesture-gated = { $pod }带有调度门控，暂时谁都不能放置它。
# en: 4e11f5e3
gesture-does-fit = { $pod }有地方可去：{ $node }会接收它。只有无处可放的{ -pod }才会保持Pending。
# en: 791d30ce
edit-has-toleration = { $pod }已经有这个{ -toleration }了。
# en: 05e0458e
edit-only-this-pod = { $pod }有了这个{ -toleration }，但它的替代者不会有。
# en: b3e49dd0
edit-give-to-all = 给整个{ $owner }
# en: 4168a721
edit-cannot-remove = Pod不能退回{ $kind }
# en: 2398993b
edit-cannot-change = Pod的{ $kind }不能修改
# en: f41384c1
edit-cannot-add = Pod不能添加新的{ $kind }
# en: 04530a9c
edit-job = { $fact }，Job的模板也不行。请新建一个Job。
# en: d61fc050
edit-owner-missing = { $fact }，而它的属主{ $owner }不在这个集群里。
# en: e7151a61
edit-went-to-template = { $fact }，所以改的是{ $owner }的模板。
# en: 81f8d5c3
edit-goes-to-template = 这项改动会写入{ $owner }的模板。
# en: ccbe54ff
edit-starts-rollout = 这会触发一次上线，替换它的{ -pod }。
# en: a2645a87
edit-only-new-pods = 只对新{ -pod }生效。
# en: a77f15c3
edit-template-lacks = { $owner }的模板里没有这个{ $kind }。删除该{ -pod }，属主就会新建一个不带它的。
# en: 2eb31c0d
edit-template-changed =
    { $has_it ->
        [true] 从现在起，{ $owner }的每个{ -pod }都会带上这个{ $kind }。
       *[false] 从现在起，{ $owner }的{ -pod }不再带这个{ $kind }。
    }
# en: 974571fa
edit-template-has = { $owner }的模板里已经有了。
# en: 12dfbed5
edit-change-template = 修改模板
# en: e79656ad
edit-pod-has = { $pod }已经有了。
# en: 0cb9825e
edit-recreate = { $pod }必须删除后重建。那将是一个新的Pod，从Pending开始。
# en: eb76b2cc
edit-replace-pod = 替换{ -pod }
