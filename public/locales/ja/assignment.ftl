# en: 55149d3e
assign-title = 課題セットを作る
# en: 6ad01d5e
assign-introduction = クラスで取り組む内容を選ぶと、リンクが1つできます。学習者はチェックリストに沿って進め、短いコードを提出します。
# en: 3c5bf4b1
assign-name = タイトル
# en: 62cbcfed
assign-levels = ゲーム「ランチ営業」のステージ
# en: 69e323ec
assign-drills = ドリル、試験、ラッシュ
# en: f1a561fe
assign-questions = 問題数
# en: 2109fd57
assign-add-drill = 追加
# en: 8a3e3b3f
assign-chosen = 課題セットの内容
# en: 70695077
assign-nothing-chosen = まだ何もありません。レッスンをチェックするか、ドリルを追加してください。
# en: 32e6265b
assign-with-count = { $title }：{ $questions }問
# en: c770b2c0
assign-language = 言語
# en: 7ce554e3
assign-language-own = 各自の言語
# en: ed4ddd71
assign-make = リンクを作る
# en: 7bc22ace
assign-new = 新しい課題セットを作る
# en: 7a5e01d9
assign-new-with-it = このレッスンだけで新しい課題セットを作る
# en: 4d7ef949
assign-begun = 新しい課題セットです。上でタイトルを付けてください。
# en: 75142392
assign-added = 「{ $title }」を「{ $assignment }」に入れました。
# en: 3b34c22d
assign-updated = 「{ $assignment }」の「{ $title }」を更新しました。送るには、リンクを作り直してください。
# en: 3de393c4
assign-outdated = 「{ $title }」は下書きで変更されています。課題セットには、変更前の内容が入っています。
# en: 0d11414c
assign-update = チェックして更新
# en: 2c63ff50
assign-earlier-copy = { $title }（以前の版）
# en: ac501ffb
assign-other-version = 同じタイトルで内容の違うリンクを、すでに作っています。これは第{ $number }版で、提出はクラスのページで別に表示されます。1つの一覧にまとめるには、全員にこのリンクから提出してもらってください。
# en: 83e4d2ea
assign-next = リンクかファイルをクラスに送ってください。コードが届いたら、クラスのページに貼り付けます。
# en: 71ac1be6
assign-to-class = クラスのページを開く
# en: 14fbbbfd
assign-try = 学習者として見る
# en: bd2b83ec
assignment-length = 課題セットに入れられる項目は1〜{ $max }個です。
# en: c43a9706
assignment-size = 課題セットのカスタムレッスンは、合計{ $max }MiBまでです。
# en: cfedea2e
assignment-version = 指定されたKubernetesのバージョンは使えません：{ $why }。
# en: 4d593b6e
assignment-untitled = Lunch Rushの課題セット
# en: 0b61466a
assignment-eyebrow = 課題セット
# en: ca7a3706
assignment-yours = あなたの課題セット：{ $title }
# en: 9ed3bd8d
assignment-drill = { $drill }（シード{ $seed }）
# en: 8925fc61
assignment-level = { $level }（ゲームのステージ）
# en: 6a66eff8
assignment-finished = { $finished }/{ $count }完了
# en: a1f4fdde
assignment-checklist = チェックリスト
# en: a435a3a3
assignment-to-checklist = チェックリストに戻る
# en: 7142ac22
assignment-unknown = このブラウザーに、その課題セットはありません。講師から届いたリンクかファイルを開いてください。
# en: 010b6c17
assignment-kept = 取り組んだ内容はこのブラウザーに残ります。提出のときも含め、どこにも何も送信しません。以前ここで済ませた分も数えます。
# en: ac5cb833
assignment-leave = この課題セットをやめる
# en: 94a264e9
assignment-follows =
    { $has_exceptions ->
        [true] クラスターはKubernetes { $version }に従います。ゲームと「正しい？誤り？」は、どのバージョンでも同じです。
       *[false] クラスターはKubernetes { $version }に従います。
    }
# en: 5bebf336
assignment-playground = { $version }で実験場を開く
# en: d9b8f024
assignment-on-version = Kubernetes { $version }
# en: e98f4188
assignment-stays-on = 課題セットのバージョンでは結果が変わるため、これはKubernetes { $version }のままです。
# en: 16f210c1
assignment-no-language = 課題セットが指定する言語{ $language }は、このLunch Rushにはありません。
# en: 310b3e1b
hand-in = 提出
# en: ad6dcf24
hand-in-introduction = 講師に渡すコードを作ります。コードには、名前、時刻、そして次の内容が入ります。
# en: e44d2835
hand-in-name = あなたの名前
# en: 3f1a2944
hand-in-needs-name = 誰のコードか講師にわかるよう、名前を入力してください。
# en: d005851e
hand-in-small-print = どこにも何も送信しません。コードを持つ人は誰でも内容を読めます。結果は自己申告で、誰が取り組んだかの証明にはなりません。
# en: 755cdff2
hand-in-get-code = コードを作る
# en: cd4c82bd
hand-in-code = あなたのコード
# en: d0c0f3f6
hand-in-copy = コードをコピー
# en: cb4847c7
hand-in-download = ファイルでダウンロード
# en: d4ccb0e4
hand-in-copied = コピーしました。クラスのチャットに貼り付けるか、講師に送ってください。
# en: 54653eee
hand-in-not-copied = ブラウザーがコピーを許可しませんでした。コードをタップして選択し、手動でコピーしてください。
# en: b148717e
hand-in-downloaded = ダウンロードしました。ファイルを講師に送ってください。
# en: dc7706e7
hand-in-again = 続きに取り組んで、再提出もできます。同じ名前であとから作ったコードが、このコードを置き換えます。同じ名前の人がいたら、#{ $tag }の付いたほうがあなたです。
# en: d21d8904
result-finished = 完了
# en: ba63351e
result-started = 着手済み
# en: 5fe5a577
result-not-started = 未着手
# en: 0901366a
result-missing = このサイトにはありません
# en: 402206c9
result-steps = { $done }/{ $total }ステップ
# en: 831a7cbb
result-questions = { $total }問中{ $done }問回答
# en: 833edd9b
result-right = { $answered }問中{ $right }問が初回で正解
# en: 7772b782
result-passed = { $answered }問中{ $right }問合格
# en: 3395467a
result-hints = ヒント{ $hints }回
# en: 02dc7562
result-solutions = 解答例の閲覧{ $solutions }回
# en: 81ad2035
result-stars = 星3つ中{ $stars }つ
# en: 6f7b9f4e
result-score = ベスト{ $score }点
# en: 4050af0b
result-unrecorded = 以前に完了{ $count }件（詳細なし）
# en: 855a8738
result-each = 個々の回答
# en: 3c364eaf
result-question = {"**"}{ $title }** · { $question }
# en: 99475c86
result-unknown-question = 問題・課題{ $number }
# en: 0efa4144
result-was-right = 正解。
# en: f5dfc698
result-was-wrong = 不正解：
# en: 5df778e8
result-solved-alone = 自力でクリア。
# en: a5efe002
result-solved-with =
    { $is_done ->
        [true] { $help }でクリア。
       *[false] { $help }を使い、まだ未クリア。
    }
# en: e329b829
result-the-solution = 解答例
# en: 28936f13
result-pod-guess = { $pod }：{ $guess }
# en: 95dc7775
result-goals-unmet = 未達成のゴール：{ $goals }
