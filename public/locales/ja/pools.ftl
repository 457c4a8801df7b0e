# en: 278936cb
plots = プール
# en: 0e3455f8
plot-title = プール{ $pool }
# en: 88bec8e7
plot-size = { $count }/{ $max }
# en: 85f4e594
plot-size-open = Karpenterで{ $count }台
# en: 80bd0d1c
plot-coming-node = { $node }（建設中）
# en: c09c10f5
plot-coming-in = あと{ $seconds }秒で開店
# en: 33647aab
plot-group =
    { $is_scaled ->
        [true] オートスケーラーが{ -node }を増減します。1台あたり{ $room }です。
       *[false] オートスケーラーが動いていないため、台数は変わりません。{ -node }1台あたり{ $room }です。
    }
# en: cfc05e98
plot-karpenter =
    { $is_scaled ->
        [true] Karpenterが、待っている{ -pod }の入る最も安い{ -node }を作ります。
       *[false] Karpenterが停止中のため、このプールは何も作りません。
    }
# en: f455474e
plot-limits = 上限は{ $limits }です。
# en: 2b481ecf
plot-counts =
    { $coming ->
        [0] 現在{ $count }台です。
       *[other] 現在{ $count }台で、{ $coming }台が準備中です。
    }
# en: 1468744c
plot-min = 最小
# en: 5b74dd78
plot-max = 最大
# en: 3e8d686d
plot-born-with = 新しい{ -node }に付くもの
# en: 86d267f6
plot-untagged = プールのタグには記載がありません。
# en: 6a0525e8
plot-tag = タグに追加
# en: 37ac6c2c
plot-start =
    { $is_group ->
        [true] オートスケーラーを起動
       *[false] Karpenterを起動
    }
# en: 10a45861
plot-change = プールを変更
# en: a928f6b9
plot-delete = { -node }ごと削除
# en: 4bbc6a53
why-no-new-node = なぜ{ -node }が増えない？
# en: b18e2d99
why-nodes-stay = 各{ -node }はなぜ残る？
# en: 15ba43ae
why-node-stays = この{ -node }はなぜ残る？
# en: 0155c529
preview-pool-size =
    { $grows ->
        [true] プール{ $pool }は{ $had }台から{ $count }台に増えます。
       *[false] プール{ $pool }は{ $had }台から{ $count }台に減ります。
    }
# en: ca2c31da
form-pool-title = プールを追加
# en: 845d97ba
form-pool-submit = プールを追加する
# en: 27c95296
form-pool-instead = または、自動で増えるプールを追加
# en: cc641dd0
form-pool-change-title = プール{ $pool }を変更
# en: f19e11e5
form-pool-taints = { -taint }
# en: 8282f961
form-pool-untagged = プールのタグに載せない{ -taint }
# en: d3933894
form-pool-restores = 手動で外した{ -taint }
# en: 2474b227
form-pool-stays-off = 外れたまま
# en: 2db47973
form-pool-put-back = プールが付け直す
# en: 719d7c24
form-pool-needs-amount = { -node }1台あたりの量を入力してください。
# en: a42bb09b
form-pool-bad-taint = { -taint }は「{ $text }」ではなく、oven=big:NoScheduleのようにkey=value:Effectの形で入力してください。
