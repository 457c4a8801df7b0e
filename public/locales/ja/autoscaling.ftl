# en: 8394be22
pool-help = ノードプールの一覧表示、宣言、変更、削除
# en: bb3e9861
autoscaler-help = オートスケーラーを起動・再起動・停止する（フラグは本物と同じ）
# en: 8c50fb48
karpenter-help = NodePoolを動かすか、保持だけにする
# en: 3d1538d6
reclaim-help = クラウドにスポットノードを回収させる
# en: ce878960
why-scale-help = Podのためにノードが増えない理由や、ノードが残る理由を表示する
# en: b6797fdc
pool-columns = NAME SCALER BOUNDS NODES COMING LEAVING SIZE LABELS TAINTS UNTAGGED
# en: d8be8cbd
pool-none = プールがありません。宣言するには：node-pool NAME --min 0 --max 5 --cpu 4 --memory 8Gi
# en: f3a46d71
pool-one-name = プール名を1つ指定してください
# en: 3383ccc2
pool-needs-flags = { $pool }というプールはありません。新しく作るには{ $flags }が必要です
# en: bbb6363c
pool-bad-name = { $pool }はプール名にできません：{ $why }
# en: d4849f21
pool-not-found = { $pool }というプールは、node-poolで宣言されていません
# en: c691b0eb
pool-min-above-max = 最小数{ $min }が最大数{ $max }を超えています
# en: b3016860
pool-same-members = そのラベルは、すでにプール{ $pool }のノードの目印です
# en: b1bcb3a6
pool-limit = シミュレーターのプールは最大{ $max }個です
# en: 3ec45cae
pool-changed = 変更が反映されるのは新しいノードだけです。オートスケーラーは、見たことのあるノードがあれば、引き続きそれを基にプールを判断します。
# en: 339649d6
pool-changed-with-taints = プールのノードにtaintを反映しました。ほかの変更が反映されるのは新しいノードだけです。
# en: 427b6be9
pool-needs-autoscaler = cluster-autoscalerを起動するまで、プールの台数は変わりません。
# en: d985dd9e
autoscaler-started = オートスケーラーは{ $seconds }秒ごとにクラスターを確認します。
# en: 6196a21f
autoscaler-restarted = オートスケーラーは再起動し、何も覚えていません。{ $seconds }秒ごとにクラスターを確認します。
# en: 9a675acf
autoscaler-stopped = オートスケーラーは動いていません。付けたtaintはそのまま残ります。
# en: d6933236
autoscaler-ignored-flags = 受け付けましたが、シミュレーターでは効果がありません：{ $flags }。
# en: 283e4131
autoscaler-unknown-flag = 不明なフラグ：--{ $flag }
# en: 1516a015
autoscaler-not-a-flag = { $word }はフラグではありません。真偽値は=の後に書きます。例：--scale-down-enabled=false
# en: 78902393
autoscaler-flag-needs-value = フラグに引数が必要です：--{ $flag }
# en: 521a0371
karpenter-arguments = onかoffを指定してください
# en: cc8b067f
karpenter-is-off = このクラスターではKarpenterが停止中のため、NodePoolは保持されるだけです。コマンドkarpenter onで起動します。
# en: 811e4f85
karpenter-only-empty = ここのKarpenterはソースコードに基づいて動き、空のノードだけを削除します。価格による統合はシミュレートしていません。
# en: 249848c5
reclaim-arguments = ノードを1つ指定してください
# en: fdfd53c8
reclaim-started = 終了ハンドラーと同じように、ノードをcordonしてドレインします。{ $seconds }秒後になくなります。
# en: 5dec7e5b
why-scale-arguments = pod/NAMEかnode/NAMEを指定してください
# en: a7a78e18
flag-bad-value = --{ $flag }の引数"{ $value }"は無効です。指定できるもの：{ $wanted }
# en: 678a3930
flag-wants-duration = 30sや10mのような単位付きの時間
# en: ccc20621
flag-wants-number = 3のような整数
# en: e56516c0
flag-wants-ratio = 0.5のような数値
# en: ef556785
flag-wants-switch = trueかfalse
# en: c01c2ac2
flag-wants-range = 0:64のような最小と最大
# en: 42f426a2
flag-wants-expander = least-waste、most-pods、least-nodes、priority、randomのいずれか、またはカンマ区切りで複数
# en: da3a5143
flag-wants-quantity = 4、500m、8Giのような量
# en: 9a9c1bdc
flag-wants-pair = KEY=VALUE
# en: 59ac60cb
flag-wants-taint = KEY=VALUE:EFFECT（effectはNoSchedule、PreferNoSchedule、NoExecuteのいずれか）
# en: 6a9a2d87
flag-wants-own = プールが持っているもの
# en: a283b761
scale-up-of-pool = { $pool }：{ $answer }
# en: 65b91aa7
scale-up-no-pools = クラスターに、増やせるプールがありません。
# en: cd1af368
scale-up-placed = すでに{ $node }にあるので、そのために{ -node }は追加されません。
# en: 6d40d2dd
scale-up-not-waiting = スケジューラーが配置しようとしていないので、そのために{ -node }は追加されません。
# en: 45e24ed5
scale-up-coming = 空きのある{ $node }が{ $time }後に届きます。
# en: ff30a282
scale-up-starting = { $node }がまだ起動中とみなされ、空きもあるはずなので、ほかの{ -node }は追加されません。
# en: 31f01f77
scale-up-would =
    { $pods ->
        [1] { -node }を1台追加します。
       *[other]
            { $count ->
                [1] { -pod }{ $pods }個が入る{ -node }を1台追加します。
               *[other] { -pod }{ $pods }個分として、{ -node }を{ $count }台追加します。
            }
    }
# en: fd9564fd
scale-up-useless = それでは解決しません。実際の{ -node }には{ $taints }が付きますが、オートスケーラーはそれを知りません。
# en: 5c65614f
scale-up-no-autoscaler = オートスケーラーが動いていません。
# en: 6e2aa581
scale-up-no-karpenter = Karpenterが動いていません。
# en: d636246b
scale-up-daemon-pod = DaemonSetの{ -pod }は特定の{ -node }のものなので、そのために追加はされません。
# en: 25a9731a
scale-up-nominated = { $node }に場所を空けている最中なので、{ -node }は追加されません。
# en: 9cf93c0c
scale-up-low-priority = 優先度{ $priority }が{ $cutoff }未満なので、そのために{ -node }は追加されません。
# en: e4994fdb
scale-up-refused = 新しい{ -node }でも拒否されます。
# en: eef78eee
scale-up-at-maximum = プールは最大数の{ $max }台に達しています。
# en: d6f17071
scale-up-backed-off = プールの前回の{ -node }が時間内に起動しませんでした。{ $time }後に再試行します。
# en: 6ffc6bc1
scale-up-max-nodes-total = クラスターの{ -node }は最大数の{ $max }台に達しています。
# en: ed952996
scale-up-cluster-limits = { -node }を増やすと、クラスターの{ $resources }の上限を超えます。
# en: 7cbf6417
scale-up-requirements = { $wanted }を求めていますが、プールが許すのは{ $offered }だけです。
# en: 9274470a
scale-up-contradiction = { $wanted }を満たせる{ -node }はありません。
# en: 009d4cb1
scale-up-undefined-label = ラベル{ $key }を求めていますが、プールにその指定がありません。
# en: e4b7c1a0
scale-up-limits = 入れる{ -node }は、どれもプールの上限を超えてしまいます。
# en: 2c4f5c7f
scale-up-static = このプールは{ -node }の数が固定で、{ -pod }のために増えることはありません。
# en: 2297d6b9
scale-up-no-instance-type = 許可されたインスタンスタイプに、求められたラベルを持つものがありません。
# en: d79b1716
scale-up-instance-types-too-small = 許可されたインスタンスタイプは、どれも小さすぎます。
# en: baac6a71
scale-up-unknown-instance-type = プールが増えるかは不明です。シミュレーターが知る少数のインスタンスタイプには合うものがありませんが、クラウドにはもっと多くの種類があります。
# en: 0fe3b516
scale-unhealthy = Readyでない{ -node }が多すぎるため、オートスケーラーは何もしません。
# en: cdcf0311
template-from-node = オートスケーラーは{ $node }と同じものを想定しています。
# en: ea2d388e
template-remembered = オートスケーラーは、最後に見たときの{ -node }「{ $node }」と同じものを想定しています。
# en: c8668e06
template-from-tags = オートスケーラーは、プールのタグからkube-proxy用の0.1 CPUを引いて判断します。
# en: a386c5ba
template-instance-type = インスタンスタイプは{ $name }になります。
# en: fbc4525c
scale-down-not-in-pool = どのプールにも属していないので、削除されません。
# en: b4b0f979
scale-down-not-scaled = プールを縮小するものが動いていません。
# en: be2766d0
scale-down-disabled = このプールでは{ -node }の削除が無効です。
# en: 430b4175
scale-down-starting = まだ起動中とみなされています。
# en: 31600e52
scale-down-unready = Readyでなく、そのような{ -node }の削除は無効になっています。
# en: 4190d099
scale-down-at-minimum = 削除すると、プールが最小数の{ $min }台を下回ります。
# en: 426f2d9d
scale-down-cluster-minimum = 削除すると、クラスターのコア数かメモリが最小値を下回ります。
# en: bddea71b
scale-down-annotated = アノテーション{ $key }があるため残ります。
# en: 20883756
scale-down-utilized = { -pod }が{ $resource }の{ $share }%を要求しています。削除できるのは{ $threshold }%未満の{ -node }だけです。
# en: 2a33aada
scale-down-no-room = { $pod }がほかのどの{ -node }にも入れません。
# en: 71546317
scale-down-recheck = 今なら削除できます。オートスケーラーは{ $time }後に再確認します。
# en: b4184328
scale-down-cooling-down = プールの台数が変わったばかりなので、あと{ $time }はそのままです。
# en: 9c25453e
scale-down-unneeded = 不要になって{ $unneeded }たちました。このままなら{ $time }後に削除が始まります。
# en: aaa7e7dd
scale-down-after-resize = プールの台数が変わった後は、それより早く{ -node }が削除されることはありません。
# en: 323d6616
scale-down-not-empty =
    { $count ->
        [1] { -pod }が1個あります。
       *[other] { -pod }が{ $count }個あります。
    }本物のKarpenterは節約のために{ -pod }を移すこともありますが、それはシミュレートしていません。
# en: 03c55191
scale-down-node-budget = 空ですが、プールの中断バジェットにより、今はこれ以上{ -node }を削除できません。
# en: 4491cfc8
scale-down-reclaimed = { $time }後にクラウドが回収します。
# en: 301e63f9
scale-down-leaving = 削除中です。{ -pod }が出ていけばなくなります。
# en: 02322dc1
blocker-not-replicated = { $pod }には、作り直してくれるとオートスケーラーが信頼できるオーナーがありません。
# en: d3f0eb7a
blocker-unknown-owner = { $pod }のために残るかもしれません。作り直すオーナーがあるか、インポートした内容からはわかりません。
# en: 55c16c9b
blocker-owner-missing = { $pod }のオーナーが見つかりません。
# en: bb1a734b
blocker-too-few-replicas = { $pod }のオーナーのレプリカが{ $min }個未満です。
# en: 017315a9
blocker-system-pod = { $pod }はkube-systemにあり、バジェットがありません。そのため{ -node }はあと{ $time }残ります。
# en: 00e0c25a
blocker-annotation = { $pod }にアノテーション{ $annotation }があります。
# en: 7b76a7d4
blocker-local-storage = { $pod }は、この{ -node }上のボリューム{ $volume }にデータを置いています。
# en: 60a24b58
blocker-budget = バジェット{ $budget }が{ $pod }の退避を許しません。
# en: b26fa41b
cause-node-scaled-down = オートスケーラーが{ -node }を削除するため
# en: 03cb6b0a
cause-node-reclaimed = クラウドが{ -node }を回収するため
# en: 0f02f365
news-nodes-ordered =
    { $count ->
        [1] プール{ $pool }が{ -node }を1台注文しました。{ $time }後に届きます。
       *[other] プール{ $pool }が{ -node }を{ $count }台注文しました。{ $time }後に届きます。
    }
# en: 619abb54
news-node-arrived = { $nodes }が届きました。
# en: ebb44e86
news-node-unneeded =
    { $count ->
        [1] { $nodes }は不要なので、まもなく撤去されるかもしれません。
       *[other] { $nodes }は不要なので、まもなく撤去されるかもしれません。
    }
# en: 8c6dc880
news-node-needed = オートスケーラーは、結局{ $nodes }を残します。
# en: 7003bd68
news-node-leaving =
    { $count ->
        [1] { $nodes }を撤去しています。
       *[other] { $nodes }を撤去しています。
    }
# en: 04a6e3a6
news-node-notice = クラウドが{ $nodes }の回収を予告しました。
# en: 78587699
news-node-pulled-down =
    { $count ->
        [1] { $nodes }が撤去されました。
       *[other] { $nodes }が撤去されました。
    }
# en: ae068e7c
news-node-reclaimed = クラウドが{ $nodes }を回収しました。
