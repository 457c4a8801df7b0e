# en: f86d1b59
import-usual-size = テキストにサイズがないノードは、ここでは4 CPU、8Giになります。
# en: 0d4b6bc9
import-pods-not-shown = ノードがテキストにないPod{ $count }個は、ボードに表示できません。
# en: c25d158c
import-pods-rescheduled = テキストにノードがないため、Pod{ $count }個はここのスケジューラーが配置しました。実際の場所で見るには、ノードも一緒にインポートしてください。
# en: 2d6cda5f
import-owned-by-deployment = Deploymentが自分で作ります
# en: 3142b9c6
import-namespace-made = Namespace { $name }を作成しました。
# en: eb1731d9
import-is-save = `{ $name }`はセーブで、クラスター全体を置き換えます。単独でインポートしてください。
# en: 8e0a97a4
import-is-script = `{ $name }`は本物のクラスター用のシェルスクリプトです。代わりに、エクスポートしたセーブか`scene.yaml`をインポートしてください。
# en: 34fa1d1a
import-past-limit = クラスターは元のままです：{ $limit }。
# en: eb2f3cd1
import-placed-anew = マニフェストにはPodの場所がないため、配置し直しました。
# en: f1022aa1
import-pools-read = ノードグループ{ $count }個：{ $names }
# en: c3efc4aa
import-pool-refused = プール{ $pool }は除きました：{ $error }。
# en: d0cff2ca
import-pool-usual-size = プール{ $pool }の{ -node }の大きさが不明なため、標準の大きさにしました。
# en: 0c17170d
import-pools-guessed = { -node }のラベルから、次のプールがわかりました：{ $names }。テキストに最小数と最大数がないため、増やすにはプールの最大数を上げてください。
# en: 460406c6
import-pools-off = ボードでプールを選んでオートスケーラーを起動するまで、どのプールも増減しません。
# en: 8c9f77a2
import-no-object = テキストにオブジェクトがありません。マニフェストか、`kubectl get -o yaml`の出力を貼り付けてください。
# en: fd6caf48
import-reasons-below = 理由は以下のとおりです。
# en: d2ced661
import-not-simulated = このkindはシミュレートしていません
# en: df08bf77
import-size-waiting = { $size }、うち{ $count }個が待機中
# en: 7a2f28ac
import-shows-cluster = そのクラスターをボードに表示しました（{ $size }）。
# en: e86a5278
import-shows-scene = そのシーンをボードに表示しました（{ $size }）。
# en: 87dfc4d0
import-added = ボードに追加しました（現在{ $size }）。
# en: 90e6eadc
import-applied = ボードに適用しました（現在{ $size }）。
# en: ee2331a2
import-nothing-imported = 何もインポートされませんでした。
# en: ea659c9f
import-mistake = { $place }：{ $mistake }
# en: 7bed346a
import-unreadable-lines = { $place }：オブジェクトを読み取れませんでした。
# en: 9b557b76
import-events-and-rows = イベントやkubectl get podsの行だけでは、Podを作るには情報が足りません。ドクターなら読めます。
# en: 92ba7ffd
import-values-left-out = 環境変数の値など、シミュレーターが読まないものは省きました。
# en: 3e9ac51f
import-api-refusal = APIサーバーが拒否します。{ $error }
# en: 50b4481b
import-skipped = { $object }（{ $place }）：{ $why }。
# en: 1f2fd764
import-line = { $line }行目
# en: f2691537
import-lines-in-file = { $file }の{ $lines }
# en: 2c258943
import-kind-read = { $objects }：{ $names }
# en: a648c2b6
import-drop-hint = ドロップしてインポート
# en: 751d326a
import-pasted-text = 貼り付けたテキスト
# en: 9c257da2
import-reading = 読み込み中…
# en: b201e250
import-introduction = マニフェストはこのクラスターに適用されます。手元のクラスターのダンプなら、丸ごと置き換えます：
# en: cb4db60f
import-field = YAML、JSON、kubectlの出力を貼り付けるか、ファイルをドロップ
# en: 3a8dafd0
import-privacy = データはブラウザーの外に出ません。Secretや環境変数の値など、シミュレーターが読まないものはすべて省かれます。
# en: c2b4ab03
import-choose-files = ファイルを選ぶ
# en: e5a4d8a1
import-submit = インポート
# en: 7d904b01
import-undo = 取り消す
# en: fbb860a8
import-done = 完了
# en: 4bd53091
import-title = インポート
# en: 4b30c1d2
import-step-file = { $name }をインポートしました
# en: 9b68fc3c
import-step-files = { $count }個のファイルをインポートしました
# en: ed620f3f
import-save-opened = セーブでした。ボードに表示しました（{ $size }）。
# en: d54e3ab5
import-save-refused = 何も開きませんでした。
# en: 2391ce93
import-heading-read = 読み込んだもの
# en: 8c08b805
import-heading-skipped = スキップしたもの
# en: c48456ac
import-heading-mended = 読み込み時に直したもの
# en: 04a7c3a5
import-heading-notes = 補足
# en: f5c5f9d4
import-more-lines = ほか{ $count }件。
