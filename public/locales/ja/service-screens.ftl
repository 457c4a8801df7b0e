# en: 7f9253eb
service-title = ランチ営業
# en: 00b15de2
service-intro = あなたはフードコートの店長です。準備して、開店して、ランチの1時間を乗り切りましょう。
# en: d86d6c72
service-levels = ステージ
# en: 6866e63e
service-star-total = { $earned }/{ $all }
# en: 708bf367
service-stars = 星3つ中{ $count }つ
# en: ecfb3c2a
service-points = { $score }点
# en: 37aa4e8b
service-start-here = まずはこれ
# en: b1dfb71c
service-daily = 日替わりランチ
# en: 8acb1555
service-daily-intro = 全員が同じステージ、同じトラブルに挑みます。今日は「{ $level }」です。
# en: edddca77
service-daily-play = 日替わりで遊ぶ
# en: 25088821
service-daily-title = 日替わり：{ $level }
# en: 641dee7a
service-practice = 練習
# en: 24cdfff1
service-no-such-level = このバージョンのLunch Rushに、そのステージはありません。リンクが途中で切れているかもしれません。
# en: 91fb3e7c
service-record-not-saved = このブラウザーでは星を保存できません。ページを閉じると消えます。
# en: 238fd145
service-all-levels = ステージ一覧
# en: 074a5214
service-start-over = 準備をリセット
# en: 92cea720
service-closed = 閉店
# en: 61d5d0c2
service-gauges = 3つの星
# en: 533639e6
service-gauge-diners = 帰った客
# en: 96e72ce5
service-gauge-left = { $left }（上限{ $allowed }）
# en: 4c487f93
service-gauge-money = 家賃
# en: f4a97c54
service-gauge-spent = ${ $spent }/${ $budget }
# en: 618e5eca
service-gauge-promises = 約束
# en: 0ecca001
service-gauge-kept =
    { $broken ->
        [0] 違反なし
       *[other] 違反{ $broken }件
    }
# en: a842784d
service-promise = 約束：{ $promise }。
# en: cfbabfa4
service-to-beat = 目標：{ $score }点
# en: a282a40f
service-news-open =
    { $watching ->
        [true] これは友だちの営業です。
       *[false] 開店です！営業中も手を打てます。
    }
# en: 97b8233e
service-only-watching = 友だちの営業を見ているので、変更はできません。
# en: 71790daa
service-rules = ルール
# en: 5db39fe5
service-rules-title = 星とルール
# en: d65bef38
service-goal-diners = お客さん{ $diners }人の{ $percent }%に料理を出します。空腹で帰ってよいのは{ $allowed }人まで。これがエラーバジェットです。
# en: 6f103359
service-goal-money = 家賃を${ $budget }以下に抑えます。
# en: 1f94e1c5
service-next-hint = 次のヒント
# en: a8b50c6d
service-lesson = この考え方のレッスン
# en: da445eec
service-first-move = 道具棚のものをタップし、付ける先をタップします。そのまま開店して眺めてもOKです。
# en: c75721db
service-first-look = メニューをタップすると、設定できることがわかります。そのまま開店して眺めてもOKです。
# en: d10093e0
service-undo = 元に戻す
# en: 078be766
service-open-doors = 開店する
# en: 9b37d041
service-go-on = 再開
# en: 82504c3a
service-restart = やり直す
# en: d3ca7b88
service-fast = 早送り
# en: afde8772
service-skip = 最後まで
# en: 6440523a
service-menus = メニュー
# en: 96ac9827
service-menu-serving = { $serving }/{ $pods }
# en: a45e55e4
service-menu-peak = ピーク時は{ -pod }{ $peak }個が必要
# en: 8aad727c
service-menu-slowed = { $count }個が騒音で減速
# en: fba71ac7
service-menu-pending = { $count }個が行き場なし
# en: 3a2f9bc9
service-menu-unequipped = { $count }個が{ -node }違い
# en: 8375ea87
service-menu-down = { $count }個が停電中
# en: 00c06e6b
service-menu-waiting = 行列{ $waiting }人
# en: c2e3780c
service-menu-left = { $left }人が空腹で退店
# en: 4a207e56
service-menu-facts = ピーク時の{ -pod }：{ $peak }個。新しいものは準備に{ $warmup }かかります。
# en: e671efe7
service-menu-needs = { $label }の{ -node }でしか料理を出せません。
# en: 2b606460
service-menu-no-rules = { -toleration }もルールもありません。
# en: bccba336
service-menu-restart = { -pod }を作り直す
# en: a89b959c
service-priority = 優先度
# en: 087f1aa1
service-priority-low = 低
# en: 8db2bad5
service-priority-normal = 標準
# en: 8533549f
service-priority-high = 高
# en: 3e90b175
service-priority-set = { $menu }のすべての{ -pod }が新しい優先度になります。
# en: 5a2990f6
service-budget = ドレインで一度に退避できる{ -pod }
# en: 5167fc0b
service-budget-none = すべて
# en: 5ac6e2c0
service-budget-set =
    { $count ->
        [none] { $menu }にバジェットはありません。
       *[other] { $menu }のバジェットでは、ドレインで一度に{ $count }個まで退避できます。
    }
# en: fceb04f2
service-spares = 予備の{ -pod }
# en: ead1f889
service-pool = 借りる：{ $pool }
# en: f3e08600
service-pool-detail = { $cpu } CPU、1分${ $rent }
# en: caea640b
service-verdict =
    { $stars ->
        [0] 空腹で帰った人が多すぎました
        [1] ランチを出せました
        [2] いいランチでした
       *[other] 完璧な営業！
    }
# en: 18e095a5
service-outcome-diners = お客さんの{ $percent }%に料理を出せました。目標は{ $wanted }%でした。
# en: 1710092d
service-outcome-money = 家賃は${ $spent }でした（予算${ $budget }）。
# en: 0850a4d6
service-outcome-promises = 約束をすべて守りました。
# en: f2704f98
service-postmortem =
    { $is_perfect ->
        [true] いちばん危なかった場面：{ $time }
       *[false] いちばん痛かった場面：{ $time }
    }
# en: 655edc1b
service-show-moment = 見てみる
# en: 9d943dfb
service-course = 営業の1時間。見たい時刻を選んでください。
# en: ab0c97f3
service-stretch-served = { $time }：全員に提供
# en: 1ac812f6
service-stretch-queued = { $time }：行列が発生
# en: 48cd5163
service-stretch-left = { $time }：お客さんが空腹で退店
# en: f7ac785a
service-result = 結果
# en: 0e8c71b8
service-slider = 営業中の時刻
# en: 9c029847
service-try-again = もう一度
# en: 1dbe4945
service-next-level = 次のステージ
# en: 2a0be347
service-another-day = この準備で別の日を試す
# en: ab67e6f8
service-another-day-note = 別の日なので、トラブルの起き方も変わります。
# en: 52e415db
service-standing-friends = 友だちの営業でした。
# en: ed7ac9aa
service-standing-beaten = 友だちの{ $theirs }点を超えました！
# en: bb3a2f4b
service-standing-tied = 友だちと同点です。
# en: cf976de3
service-standing-behind = 友だちは{ $theirs }点です。
# en: df18f37e
service-chat-line =
    ランチ営業「{ $level }」：{ $stars } { $score }点
    { $squares }
    これを超えられる？
# en: 05630ac4
service-challenge-title = 友だちの結果
# en: 64cebadd
service-challenge = 「{ $level }」での友だちの営業です。あなたも同じ客足、同じトラブルに挑めます。
# en: 2b9ab494
service-watch = 友だちの営業を見る
# en: add4b1ea
service-their-moves = 友だちの準備と操作
# en: 4126dc83
service-borrow = 友だちの準備から始める
# en: 92e3702e
share-result = 共有
# en: cdaa4358
share-result-title = 友だちに挑戦状を送る
# en: 3b4fe036
share-result-copy = チャット用にコピー
# en: 405f2e4c
share-result-contents = リンクには、スコア、シード、操作が入ります。
# en: adfdc58d
share-result-beat = 記録に挑む
# en: 7de5fb18
share-result-differs = リンクには{ $claimed }点とありますが、操作を再現すると上のスコアになります。
# en: 08810de9
rush-chat-line = Lunch Rush：ラッシュで{ $score }点、ウェーブ{ $wave }。これを超えられる？
# en: 1f79dfba
rush-challenge = 友だちがラッシュで{ $score }点を出しました
# en: dd2d3ef4
rush-challenge-details =
    { $timed ->
        [true] タイマーありでウェーブ{ $wave }に到達し、{ $streak }連続でした。あなたにも同じ{ -pod }と{ -taint }が出ます。
       *[false] タイマーなしでウェーブ{ $wave }に到達し、{ $streak }連続でした。あなたにも同じ{ -pod }と{ -taint }が出ます。
    }
