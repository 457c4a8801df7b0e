# en: 798487fc
exercise-goal-node-gone = { -node }`{ $node }`がなくなっている
# en: 8cb8884c
exercise-goal-none-left = `{ $name }`の{ -pod }が残っていない
# en: 451abc0f
exercise-goal-running =
    { $count ->
        [1] { $pods }が動いている
       *[other] { $pods }が動いている
    }
# en: 3edaf881
exercise-goal-left =
    { $count ->
        [1] { $pods }だけが残っている
       *[other] { $pods }だけが残っている
    }
# en: 0d8d9977
exercise-goal-waiting =
    { $count ->
        [1] { $pods }が待機している
       *[other] { $pods }が待機している
    }
# en: 3c4371b7
exercise-goal-on-labelled =
    { $count ->
        [1] { $pods }が`{ $label }`の{ -node }で動いている
       *[other] { $pods }が`{ $label }`の{ -node }で動いている
    }
# en: 32ac9b05
exercise-goal-spread-nodes = { $pods }が{ -node }間で均等に分散している
# en: 7031d34c
exercise-goal-spread-domains = { $pods }が`{ $label }`の{ -domain }間で均等に分散している
# en: 075e1117
exercise-goal-tolerates = `{ $name }`に`{ $taint }`用の{ -toleration }がある
# en: 6428153d
exercise-goal-not-on =
    { $count ->
        [1] { $pods }が`{ $node }`以外で動いている
       *[other] { $pods }が`{ $node }`以外で動いている
    }
# en: fcf0d20e
exercise-goal-on = { $pods }が`{ $node }`で動いている
# en: d657a057
exercise-goal-node-exists = { -node }`{ $name }`がある
# en: babf5acd
exercise-goal-node-empty = `{ $name }`が空になっている
# en: e35ef4d9
exercise-goal-tainted = `{ $name }`に{ -taint }`{ $taint }`が付いている
# en: e2e3d1b7
exercise-goal-untainted = `{ $name }`から{ -taint }`{ $taint }`が外れている
# en: 2c525d44
exercise-goal-labelled = `{ $name }`にラベル`{ $label }`がある
# en: b170e51e
exercise-goal-cordoned =
    { $cordoned ->
        [true] `{ $name }`がcordonされている
       *[false] `{ $name }`がcordonされていない
    }
# en: 0a5e8be8
exercise-goal-ready =
    { $ready ->
        [true] `{ $name }`がReadyである
       *[false] `{ $name }`がReadyでない
    }
# en: 322a2ff5
exercise-keep-taint = `{ $name }`の{ -taint }`{ $taint }`を外さない
# en: 9665b2bd
exercise-keep-running =
    { $count ->
        [1] { $pods }が常に動いている
       *[other] { $pods }が常に動いている
    }
# en: b2968c7f
exercise-private-in-commands = コマンド内の、シミュレーターが読まない値
# en: ef3137b8
exercise-scene-failed = このクラスターはレッスンに入れられません：{ $problem }
# en: c9875f82
exercise-neutral-with-pools = プールが{ -node }を追加・削除している間は、名前を置き換えられません。学習者の開始地点を、動きのない時点にしてください。
# en: 21196ba9
exercise-no-prediction = この操作には、スケジューラーの同点がどう決まっても予想できる結果がありません。問題にするには、待つ、現れる、消えるのいずれかをする{ -pod }か、{ -pod }を載せたまま変化する{ -node }が必要です。
# en: b2a1c77d
exercise-replay-failed = その開始地点からは、この操作を再現できません：{ $problem }
# en: 49b5cf95
exercise-no-goal = この操作には、スケジューラーの同点がどう決まってもゴールにできる結果がありません。開始地点を早めるか、操作を追加してください。
# en: 5c4e341f
exercise-hint-verb = `kubectl { $verb }`から始める方法があります。
# en: faed28c8
exercise-hint-why = { -pod }をタップすると、そこにある理由がわかります。
# en: f8e25c47
exercise-pods =
    { $count ->
        [1] `{ $name }`の{ -pod }1個
       *[other] `{ $name }`の{ -pod }{ $count }個
    }
# en: 2977a2e7
exercise-default-title = 自作の演習
# en: 397a6437
exercise-default-task = すべてのゴールにチェックが付くよう、クラスターを変更してください。ボードでもターミナルでもかまいません。
# en: c0c90a6c
exercise-default-conclusion = すべてのゴールを達成しました。
# en: 3fbda8f3
exercise-summary = ゴール：{ $goal }。
# en: 4260ffdf
exercise-ending-can = 「{ $title }」を解く
# en: ce3c3004
exercise-ending-deeper = Kubernetesが[Podを配置・退避する仕組み]({ $address })を読みましょう。
# en: 7312c048
exercise-say-will-run = 誰かがこれを実行しようとしています。
# en: d02e10d9
exercise-say-has-run = 誰かがこれを実行しました。スケジューラーはまだ動いていません。
# en: ee1d38a2
exercise-say-waiting = これからスケジューラーが、待っている{ -pod }を見ます。
# en: 6e12ffe6
exercise-ask-mark = `{ $pod }`が入れる{ -node }をすべて選んでください。
# en: 857ef236
exercise-ask-lands = スケジューラーは`{ $pod }`にどの{ -node }を選ぶでしょう？
# en: ffe052c5
exercise-ask-share = スケジューラーは、待っている{ -pod }{ $count }個をどう分けるでしょう？
# en: d2c5fdda
exercise-ask-evictions = どの{ -pod }が、いつ出ていくでしょう？
# en: 08630d52
exercise-ask-count = 最後に動いている`{ $name }`の{ -pod }は何個でしょう？
# en: 8bcc41c3
exercise-because = ボードを見てください。{ -pod }をタップすると、そこにある理由がわかります。
# en: 1b8fa940
exercise-none-ticked = ゴールを1つ以上チェックしてください。
# en: 925bcad6
exercise-title = 演習にする
# en: 570d0c6f
exercise-introduction = 演習はここでの操作から作られますが、このシーンではまだ何も操作していません。
# en: c3ef0ef2
exercise-introduction-set-up = 問題を用意します。{ -pod }を追加する、{ -node }に{ -taint }を付ける、オフラインにする、など。
# en: a7cfe452
exercise-introduction-solve = ボードかターミナルで解きます。
# en: 9809b813
exercise-introduction-return = ここに戻ります。起きたことからゴールか問題を選ぶと、リンクとファイルができます。
# en: 0fd39f33
exercise-cancelled = キャンセルしました。最初の操作を選び直すか、このダイアログを開き直してください。
# en: 853a537a
exercise-legend-start = 1. 学習者はどこから始める？
# en: 6b7d787c
exercise-start-advice = 学習者の最初の操作を選んでください。それより前は準備済みの状態になり、残りが解答例になります。
# en: 82b621fa
exercise-legend-goals = 2. 何を達成する？
# en: 9b569c7e
exercise-legend-texts = 3. 何を伝える？
# en: 667b929c
exercise-field-title = タイトル
# en: 9b1a8991
exercise-field-task = 課題
# en: 3a76b5b1
exercise-field-hint = ヒント
# en: f48955e2
exercise-field-conclusion = クリア後の言葉
# en: 27bbcfe0
exercise-check = チェックして共有
# en: 51fd2781
exercise-move-solution = 解答
# en: 6ae8a6a3
exercise-move-set-up = 準備
# en: fa2e89e6
exercise-invariants = 抜け道を防ぐため、途中で守るべきことは？
# en: c954a520
exercise-goals-advice = チェックしたゴールに届けば、方法は問いません。同点の運で決まっただけの結果は候補に出ません。
# en: 182a3329
exercise-not-ready = まだ完成していません。
# en: d7bddc67
exercise-holds = 問題ありません。4通りの同点の決め方すべてで、解答例はゴールを達成し、各問の答えは1つに決まります。
# en: 0417cca8
exercise-try = 学習者として試す
# en: 04620a6e
exercise-store-and-try = このブラウザーに保存して試す
# en: 237004ea
exercise-kind = ステップの種類
# en: e1f097b0
exercise-to-builder = レッスン作成を開く
# en: b0222e22
exercise-legend-asked = 1. どのコマンドについて問う？
# en: 39d6c373
exercise-asked-advice = 最初のコマンドを選んでください。それより前は準備済みの状態になり、学習者は残りを読んで結果を予想します。
# en: 1abac58c
exercise-move-asked = 出題
# en: ae625919
exercise-move-none = なし：今のクラスターについて問う
# en: bed713a6
exercise-legend-question = 2. 何を問う？
# en: b0141758
exercise-questions-advice = 採点はシミュレーターが行います。答えが同点の運で決まるだけの問題は、候補に出ません。
# en: f70f616d
exercise-field-before = 問題の前の説明
# en: 2c78e9ad
exercise-neutral-names = 実際の名前（{ -node }、ワークロード、Namespace、ラベル、{ -taint }、イメージ）を仮の名前に置き換える
# en: 84eea2d1
exercise-begin-lesson = これで長いレッスンを作り始める
# en: d9081d7c
exercise-add-to = 「{ $title }」に追加
# en: 467a8b85
exercise-replace-step = ステップ{ $number }を置き換える
