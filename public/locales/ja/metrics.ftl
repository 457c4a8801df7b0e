# en: e393ddf8
metrics = メトリクス
# en: fbeb372b
metric-span = { $from }〜{ $to }
# en: 54e7e358
metric-percent = { $number }%
# en: dafbf2c9
metric-none = なし
# en: c96a30fc
metric-now-and-most = 現在{ $now }、最大{ $most }。
# en: 172d14f3
metric-in-all = 合計{ $count }
# en: faef021b
metric-real = 本物のクラスターでは
# en: 8bc43174
metric-availability = Readyなレプリカ
# en: 010b6c60
metric-diners = 料理を出せたお客さん
# en: f847d4c9
metric-against-objective =
    { $is_met ->
        [true] { $share }（目標{ $objective }を達成）
       *[false] { $share }（目標{ $objective }に未達）
    }
# en: 93bda806
metric-availability-good = 理想：障害の最中も、破線より上にあること。
# en: be11e4f0
metric-availability-real = 必要なレプリカのうち、利用可能なものの割合です。できれば実際のリクエストも測りましょう。
# en: f6d19bf3
metric-pending = { -taint }のせいで待っている{ -pod }
# en: c2a28f61
metric-critical =
    { $critical ->
        [0] 重要なものはありません。
       *[other] 重要なものは最大{ $critical }個。
    }
# en: 57339436
metric-pending-good = 理想：数分で0に戻り、重要なもの（破線）は常に0であること。
# en: e01c0f7f
metric-pending-real = kube-state-metricsでは原因がわかりません。これらは、スケジュールできない{ -pod }の総数と、そのうち重要なものを数えます。
# en: a7093be5
metric-evictions = { -taint }による退避
# en: 7b64d44d
metric-by-taint = { $taint }で{ $count }件
# en: 366e881a
metric-evictions-good = 理想：意図した場所か、{ -node }が故障した場所だけで起きること。この退避はバジェットを無視します。
# en: 472948fa
metric-evictions-real = kube-state-metricsではなくkube-controller-managerの値で、どの{ -taint }かはわかりません。マネージドのクラウドでは見えないこともあります。
# en: fb501386
metric-changes = { -taint }の変更
# en: bce933b9
metric-changes-good = 理想：少なく、誰の変更かがわかること。増え続けるなら、2つのプログラムが争っています。
# en: 2f81af78
metric-changes-real = { -node }の追加や削除も含めて、5分前との差を数えます。誰の変更かは、APIサーバーの監査ログでわかります。
# en: aeb6e207
metric-wildcards = すべてを許容する{ -pod }
# en: 1d00e69f
metric-wildcards-good = 理想：0。DaemonSetは数えません。
# en: c37270c8
metric-wildcards-real = `kube_pod_tolerations`は実験的なメトリクスです。
# en: a5fb7c5a
metric-delay = { -taint }から最後の退避まで
# en: 7176b891
metric-delay-good = 理想：`tolerationSeconds`で決めたとおりの長さ。停止した{ -node }のデフォルトは300秒です。
# en: 8b153e7a
metric-delay-real = これを表すメトリクスはありません。{ -node }の`timeAdded`と`TaintManagerEviction`イベントを比べてください。
# en: 1f07cb10
metric-reserved = 専用{ -node }で使用中のCPU
# en: aadccb84
metric-no-reserved = 専用のものはありません
# en: aec72393
metric-reserved-good = 理想：ピーク時に半分を超えること。{ -taint }がほかを締め出すので、遊んでいる分にも費用がかかります。
# en: 1f9ca7e2
metric-reserved-real = `dedicated`を、自分の{ -taint }の名前に置き換えてください。
# en: 0356235e
metric-untagged = テンプレートにない{ -taint }付きで作られた{ -node }
# en: 6379ba57
metric-untagged-good = 理想：0。そうでないと、待っている{ -pod }が使えない{ -node }をオートスケーラーが追加します。
# en: 49b1fa7c
metric-untagged-real = プールのタグがわかるメトリクスはありません。比較用に、新しい{ -node }に付いているものを一覧します。
# en: 1c82fbdf
taint-log = 誰がどの{ -taint }を変えたか
# en: c9a9b861
taint-log-empty = { -taint }の変更はまだありません。
# en: 23266bc4
taint-log-user = あなた
# en: a4b094bd
taint-log-cloud = クラウド
# en: 288be4ba
taint-log-scenario = 本日のトラブル
# en: 99fc8224
taint-log-line =
    { $is_added ->
        [true] { $time } { $actor }が{ $node }に{ $taint }を付けました。
       *[false] { $time } { $actor }が{ $node }から{ $taint }を外しました。
    }
# en: a83e9be8
game-day-start = 障害訓練を始める
# en: d592c372
game-day-seed = シード
# en: 1119b8cf
game-day-meaning = スポット回収、侵入者、障害、しつこい{ -taint }、アップグレードがこのシーンを襲います。「元に戻す」で戻せます。
# en: 0c866541
game-day-step = 障害訓練{ $seed }
# en: 2a90559d
game-day-over = 障害訓練は終了です。結果は「メトリクス」タブで見られます。
