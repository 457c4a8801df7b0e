# en: a322d36b
doctor-caution-node-too = { -node }も変更されます。
# en: 32ccb1da
doctor-caution-one-pod = 効くのはこの{ -pod }だけです。オーナーのテンプレートにも同じ変更が必要です。
# en: 135feff0
doctor-caution-job = Jobのテンプレートは変更できないため、Jobは最初からやり直しになります。
# en: 35b02a07
doctor-caution-cron-job = 開始済みのJobは古いテンプレートのままです。
# en: 7ada69c5
doctor-caution-other-controller = 効くのは新しい{ -pod }です。シミュレートしていないコントローラーが、古いものを残すかもしれません。
# en: eab4a456
doctor-caution-helm = valuesファイルを変更してhelm upgradeを実行してください。コマンドでの変更はアップグレードで元に戻ります。先にコマンドで試すなら、{ $name }をチャートのワークロードに置き換えてください。
# en: 6854defb
doctor-caution-no-name = 入力にワークロード名がありません。{ $name }を実際の名前に置き換えてください。
# en: 7c350136
doctor-step-correct-node-name = nodeNameを{ $node }に修正
# en: 79bcb602
doctor-step-remove-node-name = nodeNameを削除してスケジューラーに任せる
# en: ef854b03
doctor-step-untaint =
    { $is_first ->
        [true] { $nodes }から{ -taint }「{ $taint }」を除去
       *[false] { $nodes }から{ -taint }「{ $taint }」を除去
    }
# en: 2c6651c5
doctor-caution-untaint = その{ -node }に、どの{ -pod }も入れるようになります。
# en: fa947dcc
doctor-step-uncordon =
    { $is_first ->
        [true] { $nodes }をuncordon
       *[false] { $nodes }をuncordon
    }
# en: 556f4d2b
doctor-caution-uncordon = 先に、cordonされた理由を確認してください。
# en: d32e2f56
doctor-step-heal =
    { $is_first ->
        [true] { $node }を復旧
       *[false] { $node }を復旧
    }
# en: 6e6e6dc2
doctor-step-label =
    { $is_first ->
        [true] { $nodes }にラベル{ $label }を追加
       *[false] { $nodes }にラベル{ $label }を追加
    }
# en: 9bfc2e36
doctor-caution-label = { -node }が実際にそのラベルどおりの場合だけにしてください。
# en: 7fa98b15
doctor-step-selector-key =
    { $is_first ->
        [true] { -selector }のキーを{ $real }に修正
       *[false] { -selector }のキーを{ $real }に修正
    }
# en: 08fd4f57
doctor-step-selector-value =
    { $is_first ->
        [true] { -selector }の値を{ $real }に修正
       *[false] { -selector }の値を{ $real }に修正
    }
# en: 79f98767
doctor-caution-soft-spread = 分散は必須ではなく、希望になります。
# en: 526f9ae9
doctor-step-set-field =
    { $is_first ->
        [true] { $field }を{ $value }に設定
       *[false] { $field }を{ $value }に設定
    }
# en: 3dd8c8f0
doctor-step-lower-requests =
    { $is_first ->
        [true] { $resource }の要求を合計{ $amount }に削減
       *[false] { $resource }の要求を合計{ $amount }に削減
    }
# en: 5ffd5fd1
doctor-step-lower-request =
    { $is_first ->
        [true] { $resource }の要求を{ $amount }に削減
       *[false] { $resource }の要求を{ $amount }に削減
    }
# en: 07c7d2dd
doctor-caution-lower-request = { -pod }が少ない量で動く場合だけにしてください。そうでなければ、{ -node }を増やすか大きくする必要があります。
# en: 656478db
doctor-caution-no-selector = { -toleration }は{ -pod }が入れるようにするだけです。{ -node-selector }がなければ、ほかの{ -node }にも置かれます。
# en: 5225cf05
doctor-step-select-label =
    { $is_first ->
        [true] { $key }={ $value }を選択
       *[false] { $key }={ $value }を選択
    }
# en: ff5eb7f7
doctor-step-select-names =
    { $is_first ->
        [true] { $nodes }を名前で選択
       *[false] { $nodes }を名前で選択
    }
# en: 9ed5e22b
doctor-caution-no-label = それらの{ -node }を示すラベルがありません。専用のラベルなら、名前が変わっても使えます。
# en: 33b03dcb
doctor-caution-selector = { -toleration }は{ -pod }が入れるようにするだけです。{ -node }を選択すれば、ほかへ行かなくなります。
# en: edd5a938
doctor-caution-existing-selector = すでに{ -node-selector }があれば、そこに追加してください。
# en: 17d8dbea
doctor-step-tolerate =
    { $is_first ->
        [true] { $taint }を許容
       *[false] { $taint }を許容
    }
# en: d20f4196
doctor-caution-tolerate = それらの{ -node }を使ってよいか確認してください。
# en: f30b55e6
doctor-step-correct-toleration =
    { $is_first ->
        [true] { $taint }に一致するよう{ -toleration }を修正
       *[false] { $taint }に一致するよう{ -toleration }を修正
    }
# en: 5d0765ec
doctor-step-remove-value =
    { $is_first ->
        [true] { -toleration }の値を削除
       *[false] { -toleration }の値を削除
    }
# en: 54331261
doctor-step-correct-field =
    { $is_first ->
        [true] { -toleration }の{ $field }を{ $real }に修正
       *[false] { -toleration }の{ $field }を{ $real }に修正
    }
# en: 2668a7c4
doctor-caution-max-unavailable = 古い{ -pod }が新しいものの妨げになるため、2つ目のコマンドで、ロールアウト中に{ $count }個の{ -pod }が欠けるのを許します。スケジューラーが新しい{ -pod }を再試行するまで5分かかることがあります。
# en: 1cf2083e
doctor-result-passes-taints =
    { $progress ->
        [stuck] { $nodes }の{ -taint }は通れますが、ロールアウトは完了しません。
        [partial] { $total }個中{ $placed }個の{ -pod }が、{ $nodes }の{ -taint }を通れます。
       *[done] { $nodes }の{ -taint }を通れます。
    }
# en: 3b9e2bfe
doctor-result-passes-checks =
    { $progress ->
        [stuck] { $nodes }で確認できたチェックはすべて通りますが、ロールアウトは完了しません。
        [partial] { $total }個中{ $placed }個の{ -pod }が、{ $nodes }で確認できたチェックをすべて通ります。
       *[done] { $nodes }で確認できたチェックをすべて通ります。
    }
# en: 518ab276
doctor-result-may-go = { $nodes }にも置けるようになりますが、そこに留めるものはありません。
# en: 026f67e4
doctor-result-all-land =
    { $total ->
        [1] { -pod }は{ $nodes }に置かれます。
        [2] { -pod }は2個とも{ $nodes }に置かれます。
       *[other] { -pod }は{ $total }個すべて{ $nodes }に置かれます。
    }
# en: 114459d5
doctor-result-rollout-stuck = { $total }個の{ -pod }が{ $nodes }で動きますが、ロールアウトは完了しません。
# en: 365c7530
doctor-result-some-land = { $total }個中{ $placed }個の{ -pod }が{ $nodes }に置かれます。
# en: ff420799
doctor-step-max-unavailable = maxUnavailableを1にして、古い{ -pod }に場所を譲らせる
# en: f42f1dc8
doctor-caution-one-less =
    { $replicas ->
        [1] ロールアウトのたびに、唯一の{ -pod }が一時的に止まります。
       *[other] ロールアウト中、しばらく{ -pod }が1個少なくなります。
    }
# en: 0924df74
doctor-step-prefer-anti-affinity = アンチアフィニティを必須から優先に変更
# en: 7cf9e7ed
doctor-caution-prefer-anti-affinity = 一部のレプリカが同じ場所に置かれます。それが困るなら、代わりに{ -node }を増やしてください。
# en: 6a851530
doctor-step-scale = レプリカ数を{ $replicas }に変更
# en: 74340615
doctor-caution-scale-down = レプリカを増やすには、{ -node }も増やす必要があります。
# en: 26214308
doctor-step-priority = 優先度クラス{ $class }を指定
# en: 27a95c5a
doctor-caution-priority = スケジューラーがほかの{ -pod }を追い出して場所を空けるため、それらには別の場所が必要です。優先度の高い自作のPriorityClassでも同じことができます。
# en: 28f777f6
doctor-step-move-pod = { -pod }「{ $pod }」を{ $node }から移動
# en: 0f90837c
doctor-caution-move-pod = その{ -pod }は別の{ -node }で起動し直します。cordonで、戻ってくるのを防ぎます。
# en: b9792a08
doctor-step-drop-host-port =
    { $is_first ->
        [true] hostPortを削除
       *[false] hostPortを削除
    }
# en: c4fbe9e0
doctor-caution-drop-host-port = 以後はService経由でアクセスする必要があります。{ -node }自体のポートが必要なら、空いているポートを選ぶか、使用中のものを移してください。
# en: f30510ea
doctor-caution-open-control-plane = テスト用など、ほかに{ -node }がないクラスター向けです。本番では、代わりにワーカーを追加してください。
# en: 4791480b
doctor-caution-subchart = チャートの最上位の{ -toleration }はサブチャートやコンポーネントに届かないため、{ $block }ブロックに設定してください。
# en: 1f500c39
doctor-caution-event-taints = イベントに出てくる{ -taint }「{ $keys }」がそれらの{ -node }にあれば、それも許容する必要があります。
# en: e6e9132d
doctor-caution-one-more-replica = レプリカを1個増やしても動く場合だけにしてください。
# en: b5e415a9
doctor-step-loosen-budget = バジェットをmaxUnavailable: 1に変更
# en: 11feff7a
doctor-caution-loosen-budget =
    { $count ->
        [1] 移動中は、唯一の{ -pod }が止まります。
       *[other] 移動中は、{ -pod }が1個ずつ止まります。
    }
# en: 60b2b4ad
doctor-result-drains = { $node }のドレインで、{ -pod }を退避できるようになります。
