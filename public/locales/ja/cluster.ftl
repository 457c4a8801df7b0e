# en: f38ced57
cluster-limit-nodes = シミュレーターの上限（ノード{ $max }台）を超えます
# en: a10a8c7b
cluster-not-downloaded = シミュレーターのこの機能をまだダウンロードしていません。少し待ってからもう一度試してください
# en: 8a4523bf
cluster-limit-pods = シミュレーターの上限（Pod{ $max }個）を超えます
# en: 6cb40c1d
cluster-limit-clock = 時計が上限の9999年を超えてしまいます
# en: cc726bf2
cluster-limit-controller-loop = コントローラーが堂々巡りをして、時計が進みません
# en: f0f14366
cluster-limit-lesson-work = レッスンの処理量の上限を超えています。Pod、コマンド、チェックを減らしてください
# en: 796ef6db
cluster-limit-command-work = クラスターの動きが多く、その時間を一度には進められません。シミュレーション上の{ $seconds }秒で、1コマンドの処理量の上限に達しました。何も変更していません
# en: 23825640
cluster-events-not-simulated = イベントの手動作成はシミュレートしていません
# en: 3c2b8587
cluster-loop-stopped = { $owner }のPodは、作られてはすぐ終了するのを繰り返しています。本物のクラスターでは永遠に続きますが、ここでは次に何かを変更するまでループを止めます。
# en: 93de9cde
cluster-by-hand-placed = Pod "{ $pod }"はすでに{ $node }にあり、Podは移動しません
# en: be152f20
cluster-by-hand-gated = Pod "{ $pod }"にはスケジューリングゲートがあり、どのスケジューラーもまだ扱えません
# en: 7a2ed910
cluster-by-hand-other-scheduler = Pod "{ $pod }"は別のスケジューラーを待っています
# en: db1b942b
cluster-by-hand-no-fit = Pod "{ $pod }"は{ $node }に入れません：{ $reasons }
# en: 03d632ed
cluster-by-hand-fits = Pod "{ $pod }"は{ $node }に入れるので、Pendingのままにはなりません
# en: d01c8bd3
cluster-import-unknown-volumes = 必要なクレーム、ボリューム、ストレージクラスのうち{ $count }件がテキストにありません。代用品はPodをノードに縛りませんが、実物は縛るかもしれません。次の出力を追加してください：{ $command }
# en: 95370f1c
cluster-import-unexplained-pending = Pod { $pod }がPendingの原因は、テキストにないか、シミュレートしていないものです。ここでは入れるため、次の変更時に再試行されます。
# en: 932498b6
cluster-import-stand-ins = Podが、{ $kind } { $name }など、テキストにないオーナーやクラスを指しています。Podから推定した代用品を計{ $count }件作り、それぞれにアノテーション{ $annotation }を付けました。
# en: 1777a332
cluster-import-not-started = コントローラーは起動しませんでした：{ $limit }。
# en: 9db7583c
cluster-import-pods-made = ワークロードが求めるのにテキストにないPodを、計{ $count }個新しく作りました。本物のクラスターでは名前が違い、ノードも違うかもしれません。
# en: 5a768ba5
cluster-save-no-clock = 時計がありません
# en: c7e37e9f
cluster-save-bad-seed = フィールドrandomが数値ではありません
# en: 85800a92
cluster-save-not-a-list = フィールド{ $field }がリストではありません
# en: e4f2e482
cluster-save-no-list = { $list }のリストがありません
# en: 5897617b
cluster-save-too-many = { $list }が上限の{ $max }件を超えています
# en: c55e9d9e
cluster-save-too-many-values = { $list }を展開すると、値が上限の{ $max }個を超えます
# en: 7b38ace0
cluster-save-duplicate = { $name }が重複しています
# en: e7354c72
cluster-save-unknown-node-state = 状態が不明なノードがあります
# en: ca5720b4
cluster-save-unknown-kind = kindが不明なオブジェクトがあります
# en: bf0b4ee4
cluster-save-unknown-event-kind = 種類が不明なイベントがあります
# en: ff14cc8b
cluster-save-unknown-cause = 終了の原因が不明なPodがあります
# en: 3c546d1b
cluster-save-unknown-timer = 不明なタイマーがあります
# en: 1878b6ff
cluster-save-no-name = 名前のない{ $kind }があります
# en: 32603d6c
cluster-save-undecodable = { $name }：{ $error }
# en: cee5d567
cluster-save-no-uid = { $kind } { $name }にuidがありません
# en: 8ee36678
cluster-save-bad-replicas = { $kind } { $name }のPod数が0〜{ $max }の範囲にありません
# en: 295da701
cluster-save-bad-selector = { $kind } { $name }が自分のPodを選択していません
# en: c510650a
cluster-volumes-ignored = このシーンはボリュームのシミュレートに対応する前に作られたため、クレームは効果がありません。新しいシーンでは有効です。
