# en: da22fee1
playground-title = 実験場
# en: 384ef989
playground-welcome = cleaningの{ -taint }をdev-workerに付けて、誰が出ていくか見てみましょう。
# en: dc21daad
playground-demo = デモです。触れば続きを遊べます。変更のコマンドは空から始まります。
# en: b463911c
playground-demo-kept = このデモはもうあなたのものです。
# en: 97ab8453
playground-start-empty = 空から始める
# en: 9f012679
playground-left-demo = デモを終了し、空のkind-devにしました
# en: fb9dea6c
playground-opened = { $title }を開きました
# en: 8f1d0eb7
playground-add-pods = { -pod }
# en: 4e1706c3
playground-add-pods-label = { -pod }を追加
# en: 1ee8581f
playground-add-nodes = { -node }
# en: d8025737
playground-add-nodes-label = { -node }を追加
# en: ca3c52a8
playground-undo = 元に戻す
# en: 3671b130
playground-redo = やり直す
# en: 3982e2c0
playground-tab-events = イベント
# en: f95ba970
playground-tab-audit = 監査
# en: 276138e5
playground-no-events = この1時間のイベントはありません。
# en: 773c62cf
playground-ask-why = 理由を見る
# en: dab493d1
playground-side = ヘルプと説明
# en: 40c3f202
playground-close = 閉じる
# en: f9170a7c
playground-try = 試してみよう
# en: babcbcb1
playground-things-to-try =
    - [[{ -pod }|tray]]をタップすると、そこにある理由がわかります。
    - [[{ -taint }|lock]]を[[{ -node }|stall]]にかざすと、何が起きるか見られます。
    - { -node }の{ -taint }を{ -pod }へドラッグすると、[[{ -toleration }|key]]を作れます。
    - { -node }のメニューから、ドレインやオフライン化ができます。
    - タイムラインをドラッグすると、時間を巻き戻せます。
# en: 5d5affc0
playground-see-glossary = 言葉がわからないときは{ $glossary }へ。
# en: 45e932d8
playground-glossary = 用語集
# en: 16a3d386
playground-options = オプション
# en: a307a2ec
playground-stop-clock = 時計を止める
# en: 5026f59c
playground-start-clock = 時計を動かす
# en: 1edddf4a
playground-group-by = { -domain }の分け方
# en: a54ee846
playground-group-by-nothing = なし
# en: ffea19a2
playground-count = 数える対象
# en: 94a7bb3c
playground-filter = { -node }を絞り込む
# en: 958be536
playground-filter-placeholder = 絞り込み：名前、ラベル、{ -taint }、{ -pod }
# en: 2b569537
playground-show-all = すべて表示
# en: 5c6cce9e
playground-placing = 配置
# en: 053bbbb8
playground-placing-label = 新しい{ -pod }を誰が配置するか
# en: cbecb257
playground-placing-scheduler = スケジューラー
# en: 9ffacce0
playground-placing-by-hand = 手動
# en: 8ff58dae
playground-scene = シーン
# en: 1c5ea3d2
playground-saves = セーブ
# en: 59027000
playground-saves-meaning = 今の状態に名前を付けるかファイルにして保存したり、保存した状態に戻ったりします。
# en: 70b3d1b2
playground-share = 共有
# en: ca28dd16
playground-share-meaning = 今の状態をリンク、QRコード、埋め込みにします。
# en: 00cf0a67
playground-exercise = 演習にする
# en: 5914c248
playground-exercise-meaning = ほかの人が同じ所から始めて、あなたと同じ結果を目指します。
# en: 901433a2
playground-import = インポート
# en: 37bd3588
playground-import-meaning = 手元のマニフェストや、クラスターのダンプを読み込みます。
# en: 7abddecc
playground-export = エクスポート
# en: 4f5c4349
playground-export-meaning = セーブファイル、マニフェスト、本物のkindクラスター用スクリプト。
# en: 62da0302
playground-reset = リセット
# en: e6bdc2de
playground-reset-meaning = { $preset }の最初に戻ります。
# en: 29d42a6e
playground-presets = プリセット
# en: fc399111
embed-document-title = { $title } · Lunch Rush
# en: 8c1e1deb
embed-scene-title = シーン
# en: 4bf59edd
embed-heading = Lunch Rushのシーン
# en: ca706084
embed-reset = リセット
# en: c363dd61
embed-open = Lunch Rushで開く
# en: 166fd72d
embed-impossible = これは埋め込めません
# en: 364dcad5
embed-impossible-detail = 埋め込めるのは、シーン、レッスン、そのステップです。コードは「共有」ボタンから取得できます。
