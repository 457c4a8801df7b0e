# en: cb4d456a
about-badge = Kubernetes { $version }で検証済み
# en: 8d2eae55
home-remove-lesson = { $title }を削除
# en: 267a7182
home-remove = 削除
# en: c2f41095
home-edit-lesson = { $title }を編集
# en: ca4c01c6
home-edit = 編集
# en: 582de95d
home-removed = 「{ $title }」を削除しました。
# en: f0073242
home-undo = 元に戻す
# en: 83329981
home-custom-lessons = カスタムレッスン
# en: 04c5fe06
home-custom-about = リンク、ファイル、このサイトのホストから読み込んだものです。コースには含まれません。
# en: 0fdfcac5
home-your-list = あなたのリスト：{ $link }
# en: 1eb51aa0
home-workshop = ワークショップ向け
# en: aedc0999
home-teaching = リンクや、レッスン・課題セットのファイルを受け取ったら、ここで開けます。レッスンのリストは、提出のない課題セットのようなものです。
# en: a25270f8
home-share-list = レッスンのリストを共有
# en: 1b422bad
home-open-lesson = レッスンやリンクを開く
# en: 58bb9f76
home-list-length = { $lessons }、約{ $minutes }
# en: 7139ea7d
home-list-lessons = { $count }レッスン
# en: 1d3a1bcd
home-list-minutes = { $count }分
# en: 56a5ee30
home-custom = カスタム
# en: bdda4c97
home-list-title = タイトル
# en: 37bd25b9
home-list-placeholder = 選んだレッスン
# en: 03e64267
home-list-how = プレイする順にレッスンをチェックしてください。
# en: f0e0e69a
home-list-make = リンクを作る
# en: b2ed0c7c
home-continue = 続きから
# en: ea1b223b
home-list-start = スタート
# en: 781461f4
home-list-missing = このLunch Rushには次のレッスンがありません：{ $lessons }
# en: cc1e2231
home-list-finished = { $finished }件完了
# en: 5867f150
home-list-chosen = あなたのために選ばれたリスト
# en: a74a2e4c
home-playground = 実験場
# en: b58ffb7c
home-playground-about = 自分だけのクラスター。手でもkubectlでも何でも試せて、元に戻せます。
# en: 3d2e973a
home-drills = ドリル
# en: 9b9aa4f1
home-drills-about = エンドレス問題、模擬試験、そしてゲームのラッシュ。
# en: 46cdb3f4
home-doctor = ドクター
# en: e9d54da3
home-doctor-about = 手元のYAMLやイベントを貼り付けて、PodがPendingの理由を調べます。
# en: 5dee578c
home-title = 誰がどの{ -node }へ？
# en: 5113e4fd
home-about = フードコートを切り盛りしながら、KubernetesがPodをどこに置き、いつ追い出すのかを学びましょう。ルールは本物のスケジューラーと同じです。
# en: 7d5d1dd5
home-world-map = ワールドマップ
# en: 338b763a
home-beyond = レッスンのほかにも
# en: 0b31d96f
home-private = すべてこのページ内で動きます。どこにも何も送信しません。
# en: b1bd4e9d
home-start = レッスンを始める
# en: 57450ee8
home-next-lesson = { $title } · { $progress }
# en: 0149c82f
home-to-drills = ドリルへ進む
# en: ee50b8cd
home-all-done = 全レッスン、完食です。
# en: 604f17a5
home-lessons-finished = { $count }レッスン中{ $finished }件完了
# en: e00a659a
home-lessons-count = 短いレッスンが{ $count }本、順番は自由
# en: 44c9f223
home-progress = 進捗
# en: 5787150c
home-progress-about = レッスンの進捗と星はこのブラウザーに保存されます。ファイルにすれば別のブラウザーへ移せて、そこの進捗に追加されます。
# en: ecf19ab5
home-progress-at-risk = 数日使わないとブラウザーが消すことがあります。ファイルにしておけば安心です。
# en: 0523d7dc
home-progress-save = 進捗をファイルに保存
# en: a425b762
home-progress-load = 進捗ファイルを読み込む
# en: 297b4a2d
home-progress-newer = { $name }は、より新しいLunch Rushのものです。何も変更していません。
# en: f9ae1c97
home-progress-damaged = { $name }はLunch Rushの進捗ファイルではないか、壊れています。何も変更していません。
# en: 2bc3965c
home-progress-added =
    { $added ->
        [0] { $name }で完了しているパートは、ここでもすべて完了済みでした。
       *[other] { $name }から完了済みのパートを{ $added }件追加しました。
    }
# en: 8855b92e
home-progress-stars = ランチ営業の星を{ $stars }個追加しました。
# en: 82d48d78
home-world = ワールド{ $number } · { $finished }/{ $count }完了
# en: 76452a77
home-up-next = 次はこれ
# en: 69c6ce7b
home-lesson-minutes = { $minutes }分
# en: 24ea11f1
home-lesson-finished = 完了
# en: 627d6284
home-lesson-steps-done = { $done }/{ $count }ステップ完了
