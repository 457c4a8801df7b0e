# en: a59b9b0b
status-holding-pod = { $pod }を持っています。{ -node }を選んでください。
# en: 8caba945
status-holding-toleration = { -toleration }「{ $toleration }」を持っています。{ -pod }を選んでください。
# en: 59e4ce59
status-holding-rule = { $kind }「{ $rule }」を持っています。{ -pod }を選んでください。
# en: 0a056911
status-holding-taint = { -taint }「{ $taint }」を持っています。{ -node }を選んでください。
# en: 644d52d2
status-over-node = { $node }：{ $why }
# en: fe786c12
status-taint-preview = この{ -taint }を{ $node }に付けると：{ $preview }
# en: a4bd14a7
status-change = 変更
# en: b02ce4a1
status-discard = 捨てる
# en: f5731648
status-discarded = 捨てました。「元に戻す」で戻せます。
# en: 36f93326
status-put-back = 戻す
# en: e5e40586
status-leave-it = やめる
# en: 0d31fcea
status-watch = 様子を見る
# en: 7e9ebcdd
status-preview = プレビュー
# en: 6c67cf31
status-undo-last-move = 最後の操作を元に戻す
# en: 7069fd29
step-reset = リセット
# en: fd20a682
step-rack = 道具棚の変更
# en: 2de696e4
step-travel = タイムラインの移動
# en: 06ffe830
step-earlier-moves = ここでのそれまでの操作すべて
# en: 46c1d379
step-note = { $step }。
# en: 43ff49f5
step-undone = 元に戻しました：{ $step }
# en: 5c955542
step-redone = やり直しました：{ $step }
# en: 4338cf85
step-can-be-undone = { $step }。「元に戻す」で取り消せます。
# en: f43fc971
play-reset = 最初に戻りました。「元に戻す」で取り消せます。
# en: e82a67d7
play-travelled = { $moment }。ここから続けます。
# en: b826cf9e
play-replaying = 1ステップずつ再生しています。
# en: 4fe47938
play-clock-stopped = 時計が止まりました：{ $limit }。
# en: 624cf984
play-output-cut = 先頭の{ $kilobytes }kBだけを表示しています。-lやgrepで絞り込んでください。
# en: 600636ad
play-working = 処理中
# en: c3e676f9
play-working-text = このコマンドは処理に時間がかかります。キャンセルすると、クラスターは元のままです。
# en: b44f3656
play-cancelled = キャンセルしました。クラスターは元のままです。
# en: e7460d85
play-ended-long-ago = その{ -pod }は終了から時間がたちすぎていて、調べられません。
# en: 701daef9
gesture-rule-on-node = それは{ -pod }に付けるものです。{ -node }に付けるのは{ -taint }です。
# en: 160ac3ab
gesture-pod-gone = その{ -pod }はもうありません。
# en: 478e0bee
gesture-pod-terminating = { $pod }はすでに退去中で、止められません。
# en: db33efb2
gesture-no-owner = その{ -pod }にはオーナーがありません。
# en: 61776bf3
gesture-has-taint = { $node }には、その{ -taint }がすでに付いています。
# en: 3d9c71f2
gesture-stays = { $pod }は{ $node }に残ります。
# en: 2f2b4381
gesture-never-moves = 配置済みの{ -pod }は移動しません
# en: cd042c1d
gesture-bound = { $pod }は最後まで{ $node }に固定です。できるのは削除だけです。
# en: 5f518989
gesture-owner-replaces = 削除するとオーナーが新しい{ -pod }を作ります。それはPendingから始まり、入れる場所ならどこにでも置かれる可能性があります。
# en: 9e7596e3
gesture-delete-and-replace = 削除して作り直す
# en: 193a6091
gesture-delete-for-good = 完全に削除
# en: e430ef78
gesture-gated = { $pod }にはスケジューリングゲートがあるため、まだ誰も配置できません。
# en: 4e11f5e3
gesture-does-fit = { $pod }には入れる場所があります。{ $node }が受け入れます。Pendingのままになるのは、どこにも入れない{ -pod }だけです。
# en: 791d30ce
edit-has-toleration = { $pod }はその{ -toleration }をすでに持っています。
# en: 05e0458e
edit-only-this-pod = { $pod }は{ -toleration }を持ちましたが、作り直されたものには付きません。
# en: b3e49dd0
edit-give-to-all = { $owner }のすべてに渡す
# en: 4168a721
edit-cannot-remove = Podから{ $kind }は外せません
# en: 2398993b
edit-cannot-change = Podの{ $kind }は変更できません
# en: f41384c1
edit-cannot-add = Podに{ $kind }は追加できません
# en: 04530a9c
edit-job = { $fact }。Jobのテンプレートも同じです。新しいJobを作ってください。
# en: d61fc050
edit-owner-missing = { $fact }。オーナーの{ $owner }も、このクラスターにありません。
# en: e7151a61
edit-went-to-template = { $fact }。そのため{ $owner }のテンプレートに反映しました。
# en: 81f8d5c3
edit-goes-to-template = 変更は{ $owner }のテンプレートに反映されます。
# en: ccbe54ff
edit-starts-rollout = ロールアウトが始まり、{ -pod }が置き換えられます。
# en: a2645a87
edit-only-new-pods = 反映されるのは新しい{ -pod }だけです。
# en: a77f15c3
edit-template-lacks = { $owner }のテンプレートに、この{ $kind }はありません。{ -pod }を削除すれば、オーナーがそれのないものを作ります。
# en: 2eb31c0d
edit-template-changed =
    { $has_it ->
        [true] 今後、{ $owner }の{ -pod }にはすべてこの{ $kind }が付きます。
       *[false] 今後、{ $owner }の{ -pod }にこの{ $kind }は付きません。
    }
# en: 974571fa
edit-template-has = { $owner }のテンプレートには、すでにあります。
# en: 12dfbed5
edit-change-template = テンプレートを変更
# en: e79656ad
edit-pod-has = { $pod }には、すでにあります。
# en: 0cb9825e
edit-recreate = { $pod }は削除して作り直す必要があります。別の新しいPodになり、Pendingから始まります。
# en: eb76b2cc
edit-replace-pod = { -pod }を作り直す
