# en: fee869f9
paste-count-objects =
    { $kind ->
        [PriorityClass] { $kind } { $count }件
        [RuntimeClass] { $kind } { $count }件
        [ValidatingAdmissionPolicy] { $kind } { $count }件
        [StorageClass] { $kind } { $count }件
        [CSIStorageCapacity] { $kind } { $count }件
       *[other] { $kind } { $count }件
    }
# en: 56f91aa2
paste-count-node-groups = ノードグループ{ $count }個
# en: 4e52a8fa
paste-count-events = スケジューリングのイベント{ $count }件
# en: 071048ad
paste-count-messages = エラーメッセージ{ $count }件
# en: ca5fcc56
paste-count-rows = Podの表{ $count }行
# en: 28d3ba38
paste-format-resident = ノードの一覧に記載
# en: 0f3fa736
paste-format-row = 表の行
# en: a3afe535
paste-format-excerpt = describeの抜粋
# en: f84a8970
paste-format-values = Helmのvalues
# en: 4358c0f0
paste-format-fragment = 断片
# en: 2563023e
paste-format-describe = describe
# en: 3d910773
paste-format-stored = ダンプ
# en: 27eec0ce
paste-format-manifest = マニフェスト
# en: d2e6f490
paste-line = { $line }行目
# en: b7bb10f8
paste-line-range = { $first }〜{ $last }行目
# en: 106d5bc9
paste-lines = { $lines }行目
# en: 9d84be23
paste-over-nodes = 入力が上限（ノード{ $max }台）を超えています
# en: 9f309b05
paste-over-pods = 入力が上限（Pod{ $max }個）を超えています
# en: c9176064
paste-limit-at = { $file }の{ $line }行目：{ $limit }
# en: cc8393e1
paste-skipped-secret = データは一切読みません
# en: 356ac05c
paste-skipped-unrelated = Podの配置に関係しません
# en: ef4202c3
paste-skipped-autoscaler = レプリカ数の範囲だけを使います
# en: 7a41c832
paste-skipped-test-hook = helm testだけが実行する、チャートのテストです
# en: 0b94d97d
paste-skipped-not-simulated = シミュレートしていません
# en: 69c476ef
paste-skipped-lines = ドクターが読める形のPodやノードの情報がありません
# en: 64501685
paste-not-simulated-kustomize = { $object }は展開されておらず、そのパッチで{ -pod }の行き先が変わるかもしれません。次の出力をドクターに渡してください：kubectl kustomize DIR
# en: 52b482ba
paste-not-simulated-unrendered = { $object }は、入力にないマニフェストを指しています。展開した結果をドクターに渡してください。
# en: 54404fda
paste-half-of-policy =
    { $kind ->
        [ValidatingAdmissionPolicy] ポリシー{ $name }は{ -pod }を拒否するかもしれませんが、そのバインディングが入力にありません。
       *[other] バインディング{ $name }は{ -pod }を拒否するかもしれませんが、そのポリシーが入力にありません。
    }次の出力を追加してください：{ $command }
# en: edd2c38b
paste-not-simulated-policy = { $object }は新しい{ -pod }を変更・拒否するかもしれませんが、シミュレートしていません。次で試してください：kubectl apply --dry-run=server
# en: e5a561da
paste-not-simulated-controller = { $object }はシミュレートしていないコントローラーで{ -pod }を作るため、行き先は確認していません。その{ -pod }をドクターに渡してください。
# en: a631872b
paste-fact-names = 名前
# en: 32c0750e
paste-fact-taints = { -taint }
# en: d7d841ed
paste-fact-further-taints = そのほかの{ -taint }
# en: 691c777b
paste-fact-labels = ラベル
# en: 63777ea1
paste-fact-capacity = 容量
# en: 0a233938
paste-fact-tolerations = { -toleration }
# en: 6153d37c
paste-fact-node-selector = ノードセレクター
# en: 37cca3a9
paste-fact-affinity = アフィニティ
# en: 99018bad
paste-fact-requests = 要求
# en: d7fdcf94
paste-lacks-any-pod = { -pod }
# en: d526acd8
paste-lacks-pod = { -pod }「{ $name }」
# en: e28669c6
paste-lacks-pods = Pendingの{ -pod }{ $count }個
# en: afec96b4
paste-lacks-workload-facts = { $kind } { $name }の{ $facts }
# en: ef6c5203
paste-lacks-unnamed-facts = { $kind }の{ $facts }
# en: 0a34291c
paste-lacks-claims = ボリュームのクレーム
# en: a4920f64
paste-lacks-runtime-class = セレクターや{ -toleration }を追加しうるRuntimeClass
# en: d058a421
paste-lacks-priority-classes = PriorityClass { $names }
# en: 5da4c0a6
paste-lacks-volumes = ボリューム
# en: b8f7b4c5
paste-lacks-nodes = { -node }
# en: a645672a
paste-lacks-node-facts = { -node }{ $count }台の{ $facts }
# en: 5c2678a0
paste-lacks-other-namespaces = 同じく{ -node }の場所を取る、Namespace { $namespace }以外の{ -pod }
# en: 06220f09
paste-lacks-placed-pods = すでに{ -node }の場所を取っている{ -pod }
# en: e171b163
paste-duplicate-field = { $field }が{ $first }行目と{ $line }行目で重複しています。有効なのは最後のものだけです。
# en: 50838af4
paste-duplicate-key = ここから新しい項目なら、ハイフンが必要です。
# en: 90e0fa7f
paste-field-misplaced = { $line }行目の{ $field }の正しい位置は{ $correct_path }です。今の位置ではkubectlが拒否し、検証が無効ならフィールドは破棄されます。
# en: 4fc83996
paste-field-misspelt = { $line }行目の{ $field }というフィールドはありません。正しくは{ $meant }です。kubectlが拒否し、検証が無効ならフィールドは破棄されます。
# en: 87c026fc
paste-field-unknown = { $line }行目の{ $field }は、その位置に書けるフィールドではないため、kubectlが拒否します。
# en: cfa5b409
paste-field-misspelt-value = { $line }行目の{ $field }は、綴りも大文字・小文字も正確に{ $meant }と書く必要があります。今のままではAPIサーバーが拒否します。
# en: ac1782cb
paste-field-empty-item = { $line }行目の{ $field }が空です。APIサーバーは空の項目を拒否します。
# en: 362cc0ef
paste-field-exists-with-value = { $line }行目の{ $field }はExistsなので、値が空でないとAPIサーバーが拒否します。その値だけを許容するならEqualにし、どの値も許容するなら値を省いてください。
# en: 69220b7b
paste-field-value-with-exists = 演算子がExistsのとき、{ $line }行目の{ $field }は空にする必要があります。今のままではAPIサーバーが拒否します。
# en: ab0ed3c1
paste-field-key-and-value = { $line }行目の{ $field }にキーと値の両方が入っているため、APIサーバーが拒否します。それぞれ別のフィールドに書きます。
# en: 55271396
paste-field-placeholder = { $line }行目の{ $field }は、埋められていないプレースホルダーです。helm templateやenvsubstで展開した結果を貼り付けてください。
# en: 0697bde8
paste-field-seconds = { $line }行目の{ $field }はeffectがNoExecuteのときだけ使えるため、APIサーバーが拒否します。{ -taint }がNoExecuteでなければ、省いてください。
# en: 996f16cf
paste-field-list-for-map = { $field }はリストではなくマップなので、{ $line }行目のハイフンは不要です。今のままではAPIサーバーが拒否します。
# en: d69e8d21
paste-field-split-item = { $line }行目のハイフンで新しい項目が始まり、前の項目が2つに分かれています。ハイフンを付けるのは項目の最初の行だけです。
# en: ab07f486
paste-field-unquoted =
    { $is_boolean ->
        [true] { $line }行目の{ $field }は真偽値として読まれますが、APIサーバーは文字列を求めます。引用符で囲んでください。
       *[false] { $line }行目の{ $field }は数値として読まれますが、APIサーバーは文字列を求めます。引用符で囲んでください。
    }
# en: ff78bc22
paste-field-needs-text = { $line }行目の{ $field }は文字列にする必要があります。今のままではAPIサーバーが拒否します。
# en: 0ba987f9
paste-field-needs-bool = { $line }行目の{ $field }は、引用符なしのtrueかfalseにする必要があります。今のままではAPIサーバーが拒否します。
# en: 3b1e5b00
paste-field-needs-integer = { $line }行目の{ $field }は、引用符も単位もない整数にする必要があります。今のままではAPIサーバーが拒否します。
# en: 4f4e31eb
paste-field-needs-quantity = { $line }行目の{ $field }は、250m、2、512Miのような量にする必要があります。今のままではAPIサーバーが拒否します。
# en: 76bc696f
paste-field-needs-empty-map = { $line }行目の{ $field }はマップなので、[]ではなく{ "{}" }にする必要があります。今のままではAPIサーバーが拒否します。
# en: 8bbf03a6
paste-field-needs-map = { $line }行目の{ $field }は、コロンの後にスペースを入れた`name: value`の行のマップにする必要があります。今のままではAPIサーバーが拒否します。
# en: e0acaf2d
paste-field-needs-list = { $line }行目の{ $field }は、各項目の前に`- `を付けたリストにする必要があります。今のままではAPIサーバーが拒否します。
# en: 70ce2328
paste-part-selector = セレクター
# en: 775708bf
paste-part-template-labels = テンプレートのラベル
# en: 618afc12
paste-part-containers = コンテナ
# en: 10c019f8
paste-part-image = イメージ
# en: bcaec78a
paste-partial-manifest = { $kind } { $name }には{ $parts }がないため、単独ではAPIサーバーが拒否します。kustomizeのパッチのような、マニフェストの一部として読みます。
# en: 163c4a7e
paste-template = これはテンプレートです（最初の{ "{{ }}" }は{ $line }行目）。展開した結果として、次の出力を貼り付けてください：helm template RELEASE CHART -f values.yaml
# en: 2128d25d
paste-syntax = { $line }行目を解析できません：{ $problem }。
# en: 068ae50a
paste-syntax-check-flow = 括弧、カンマ、引用符と、末尾が切れていないかを確認してください。
# en: d294724c
paste-syntax-check-block = その行と前の行のインデント、ハイフン、コロン、引用符を確認してください。
# en: ebbab25a
paste-bad-tabs = { $lines }のインデントにタブがあります。YAMLではスペースしか使えないため、kubectlは解析できません。
# en: 55d14915
paste-bad-spaces = { $lines }にノーブレークスペースか見えない空白があります。Webページのテキストによく混ざります。YAMLはこれをスペースとみなさないので、普通の半角スペースにしてください。
# en: b994c0fb
paste-bad-quotes = { $lines }に曲がった引用符があります。YAMLはこれを値の一部とみなし、APIサーバーが拒否します。半角のまっすぐな引用符にしてください。
# en: 93678929
paste-bad-dashes = { $lines }に長いダッシュか箇条書きの点があります。リストには半角のハイフンが必要です。
# en: f1dcdef5
paste-bad-stray-dash = { $lines }のハイフンは、リストでない場所で項目を始めているため、kubectlは解析できません。
# en: 7b9eada1
paste-bad-placeholders = { $lines }のプレースホルダー%{ "{" }…{ "}" }%が埋められていないため、kubectlは解析できません。
