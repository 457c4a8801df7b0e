# en: 012ce242
app-pages = ページ
# en: c717fcb6
app-learn = 学ぶ
# en: 92e90198
app-play = 遊ぶ
# en: 8709cf20
app-drills = ドリル
# en: e92daef2
app-playground = 実験場
# en: 10af5f02
app-doctor = ドクター
# en: f68c4e0e
app-menu = メニュー
# en: 808bcece
app-brief = やること
# en: b4566962
app-sound = サウンド
# en: 5f7aaa60
app-language = 言語
# en: c759a010
app-language-unreviewed = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認はまだ受けていません。未翻訳の部分は英語で表示されます。訳を直すには、Lunch Rushのソースにある`public/locales/`を編集してください。手順は`docs/maintainers/translating.md`にあります。
# en: b52bae3d
app-words-caption = 用語：
# en: 4999aafa
app-words-kitchen = キッチン
# en: a4fc3db4
app-words-kubernetes = Kubernetes
# en: b23fc24a
app-title = { $page } · Lunch Rush
# en: c9c97d86
app-title-home = Kubernetesのスケジューリングを学ぶ
# en: f38aed93
app-title-glossary = 用語集
# en: 6ec9088c
app-title-about = どこまで本物？
# en: 9bdd0034
app-unknown-address = このバージョンのLunch Rushには、そのアドレスのページはありません。
# en: 5271eb84
app-part-loading = 読み込み中…
# en: a5a5b031
app-part-failed = Lunch Rushの一部をダウンロードできませんでした。接続を確認してください。
# en: 2f53e083
app-part-retry = 再試行
# en: d05fd7a2
app-present = プレゼン
# en: 84abc071
app-stop-presenting = プレゼンを終了
# en: dcc53797
app-speaker-notes = 発表者ノート
# en: 56532a09
app-tool-terminal = ターミナル
# en: 5993fdca
app-tool-notes-here = ノートを表示
# en: da615266
app-tool-notes-window = ノートを別窓で
# en: 27b6debc
app-tool-full-screen = 全画面
# en: 6a147202
app-close = 閉じる
# en: b7e96c3c
app-work-progress = 進行状況
# en: 93073995
app-work-percent = { $percent }%
# en: 677865ea
app-work-steps = 現在{ $steps }ステップ
# en: 01609d62
app-work-cancel = キャンセル
# en: 63290d17
app-row-up = 上へ：{ $name }
# en: f16f8043
app-row-down = 下へ：{ $name }
# en: 649d07a0
app-row-remove = 削除：{ $name }
# en: eecd7568
app-editor-placeholder = ここに貼り付け
# en: 63152aea
app-editor-too-long = { $megabytes }MB、{ $lines }行。すべて使われますが、表示は先頭だけです。
# en: 106e98a0
app-editor-edit-anyway = それでも編集する
# en: bc01dda8
app-editor-clear = クリア
# en: 3104bfb4
app-editor-line = { $line }行目：
# en: b42ffc8b
app-progress-not-saved = このブラウザーでは保存が許可されていないため、ページを離れると進捗は消えます。
# en: fceb9912
app-progress-newer = 保存済みの進捗は、より新しいLunch Rushのものです。そのまま残し、ここでは何も保存しません。
# en: 3aeb3e0c
app-progress-damaged = 保存済みの進捗を読み込めません。データはそのまま残します。保存し直すには、このサイトのデータを消去してください。
# en: 5c4f51fd
app-storage-full = ブラウザーのストレージがいっぱいのため、ページを離れると作業内容は消えます。
# en: c1d28110
app-file-refused = { $name }：{ $reason }。
# en: 67dd2e40
app-file-unreadable = ブラウザーで読み込めませんでした。フォルダーの場合は、中のファイルを選んでください
# en: ae9289a7
app-file-outside-site = サイトのフォルダー内にありません
# en: f982f9aa
app-file-host-refused = ホストが{ $status }を返しました
# en: 69c41424
app-file-host-silent = ホストから応答がありません
# en: a495fa91
app-offline = オフラインで使う
# en: 5ba32648
app-offline-is-one-file = このファイル1つがLunch Rushのすべてです。どのコンピューターにコピーしても、ネットワークなしで動きます。
# en: 65bc61ef
app-offline-ready = このブラウザーでオフラインでも遊べます。
# en: 088ad170
app-offline-soon = オフラインで遊ぶ準備をしています…
# en: 555a2602
app-offline-one-file = ネットワーク不要の1ファイル版もあります。
# en: f40bc92c
app-offline-install = アプリとしてインストール
# en: b7fd8c88
app-offline-download = 1ファイル版をダウンロード
# en: 550fb979
app-offline-downloading = ファイルを取得中…
# en: d73cebf6
app-offline-downloaded = lunch-rush.htmlをダウンロードしました。お好きなブラウザーで開いてください。
# en: aeb76c68
app-offline-download-failed = ファイルを取得できませんでした。このサイトにつながるときに、もう一度お試しください。
