# en: dad6b78b
class-title = クラスを見る
# en: 1a0eba51
class-self-reported = 結果は自己申告です。コードは学習者のブラウザーの記録を伝えるだけで、誰が取り組んだかも、でっち上げでないことも証明しません。
# en: f148c97f
class-kept = クラスのデータは、あなた自身の進捗とは別に、このブラウザーに保存されます。
# en: a0389e3b
class-not-saved = このブラウザーでは保存が許可されていないため、ページを離れると内容は消えます。
# en: 3ad4961e
class-stored-newer = このページの保存データは、より新しいLunch Rushのものです。そのまま残し、ここでは何も保存しません。
# en: 2fec4397
class-stored-damaged = このページの保存データを読み込めません。そのまま残し、ここでは何も保存しません。
# en: 57fe6e7f
class-paste = コードやチャット全体を貼り付けるか、ファイルをドロップ
# en: 018bddb5
class-add = クラスに追加
# en: 421b550f
class-pasted = 貼り付けたテキスト
# en: f8edaa64
class-added = 提出を{ $count }件追加しました。
# en: 810d412f
class-replaced = { $count }件は、以前の提出を置き換えました。
# en: ea65fd46
class-known = { $count }件は、追加済みか、今あるものより古い提出でした。
# en: 7d98d59d
class-assignments-read = 課題セットを{ $count }件読み込みました。
# en: c963160c
class-no-code = { $source }にコードがありません。コードはLUNCH1で始まり、RUSHで終わります。
# en: 56bd4a74
class-progress-file = { $source }は進捗ファイルで、名前も回答も入っていません。学習者に、課題セットを開いて「提出」を押してもらってください。あなた自身の進捗は変わっていません。
# en: 4c6f6e17
class-bad-assignment = { $source }には、開けない課題セットが入っています。
# en: 2c27120b
class-code-cut = { $source }の{ $line }行目：このコードは途中で切れています。
# en: a19f1f19
class-code-damaged = { $source }の{ $line }行目：このコードは壊れています。
# en: 6b233ac8
class-code-newer = { $source }の{ $line }行目：このコードは、より新しいLunch Rushのものです。ページを再読み込みして更新してください。
# en: 3c2132ea
class-code-ask = もう一度送ってもらうか、ファイルをもらってください。
# en: 41743353
class-code-ask-name = { $name }さんのもののようです。もう一度送ってもらうか、ファイルをもらってください。
# en: bb473041
class-full = このページに入る提出は{ $max }件までで、残りは追加していません。先に古い課題セットを消去してください。
# en: 11d0c793
class-option = { $name }（提出{ $count }件）
# en: 217651dc
class-version = { $name }・第{ $number }版・{ $count }項目
# en: eba3e876
class-other-versions = 同じタイトルで内容の違う課題セットがあります。その提出は別に表示されます。上で選んでください。
# en: 711d6f76
class-summary =
    { $count ->
        [0] まだ誰も提出していません。
       *[other] { $count }人が提出し、{ $finished }人がすべて完了しました。
    }
# en: 43ef9693
class-link-again = 課題セットのリンクを表示
# en: 94f7ba1f
class-export = CSVをエクスポート
# en: 89a18539
class-print = 印刷
# en: 200638b2
class-most-missed = つまずきの多い問題
# en: 70a48f89
class-nothing-missed = 今のところ、間違えた人もヒントを見た人もいません。
# en: c2385db6
class-missed-by = { $tried }人中{ $missed }人が不正解
# en: a1c42cd1
class-helped = { $tried }人中{ $missed }人が助けを利用
# en: 5885f255
class-commonest = 最も多い誤答（{ $count }人）：{ $answer }
# en: 7a670c40
class-saw-solution =
    { $count ->
        [0] ヒントだけで足りました。
       *[other] { $count }人が解答例を見ました。
    }
# en: b75bff05
class-lesson-unknown = 学習者が使ったものと同じレッスンが、このブラウザーにありません。問題を見るには、上に課題セットのリンクを貼り付けてください。
# en: f9a6a886
class-present-label = プレゼン：{ $question }
# en: 8f42697e
class-more-missed = もっと見る
# en: 615c7283
class-learners = 学習者
# en: 72f99a71
class-learner = 学習者
# en: faf9d9e5
class-order = 学習者の並び順
# en: 45302d1a
class-by-name = 名前順
# en: 7ce3d867
class-by-progress = 進捗の少ない順
# en: 50a67404
class-column-finished = { $count }人中{ $finished }人完了
# en: 953db6fe
class-namesake = { $name } #{ $tag }
# en: ac7d6d42
class-shared-browser = ブラウザー#{ $tag }とその学習記録を共用
# en: 562acf7c
class-handed-in = 提出は{ $time }（学習者の時計）。タグは#{ $tag }です。
# en: 89e2cc3a
class-remove-learner = この提出を削除
# en: cac3ef6e
class-clear = クラスを消去
# en: 589b177c
class-clear-question = 提出と課題セットの一覧を、このブラウザーから削除します。あなた自身の進捗は残ります。同じコードをまた貼り付けることもできます。
# en: 699ce5ce
class-clear-cancel = 残す
# en: 83221dac
class-clear-shown = この課題セットだけ消去
# en: becf13f4
class-clear-all = すべて消去
# en: 004cb3e8
csv-name = 名前（自己申告）
# en: 6437708d
csv-tag = タグ
# en: b231b90f
csv-handed-in = 提出日時（UTC）
# en: 5f559e9e
csv-items-finished = 完了した項目数
# en: c5fd75fa
csv-finished = { $item }：完了
# en: 2dc8a30d
csv-right = { $item }：初回正解数
# en: 5b6f2afa
csv-answered = { $item }：回答数
# en: 492333ea
csv-hints = { $item }：ヒント数
# en: 9ba51d95
csv-solutions = { $item }：解答例の閲覧数
# en: 252d7fe0
csv-unrecorded = { $item }：詳細なしの完了数
# en: b9f58898
csv-seconds = { $item }：秒数
# en: e2e85ff8
csv-score = { $item }：ベストスコア
# en: 3f851440
csv-stars = { $item }：星
