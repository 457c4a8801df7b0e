# en: f11704be
admission-help = APIサーバーのアドミッションプラグインを有効・無効にする、または一覧表示する
# en: 30cdcfbb
admission-arguments = admission-pluginには、プラグイン名に続けてonかoffを指定してください
# en: 946d30af
admission-unknown-plugin = アドミッションプラグイン{ $name }はシミュレートしていません。使えるのは{ $known }です
# en: 6742aa65
admission-plugin-is-off = このクラスターではアドミッションプラグイン{ $plugin }が無効なため、{ -pod }には影響しません。有効にするには：{ $command }
# en: cd7e0d8c
admission-taken-for-managed = { $service }の{ -node }なので、ExtendedResourceTolerationが有効です。GPUなどのデバイスを要求する{ -pod }には、同じ名前の{ -toleration }が付きます。
# en: ae4c173e
admission-taken-for-annotation = アノテーション{ $annotation }を持つNamespaceがあるため、PodNodeSelectorは有効とみなします。
# en: 895fc8f8
admission-taken-for-openshift = OpenShiftのプロジェクトの{ -node-selector }、またはデフォルトのものが、新しい{ -pod }に追加されます。
# en: b5ada192
admission-policy-not-checked = アドミッションポリシー{ $policy }は{ $name }について完全には確認できておらず、本物のクラスターでは判断が違うかもしれません。
# en: 8aaec356
admission-policy-undecided = アドミッションポリシー{ $policy }がこれを許可するかシミュレーターでは判断できないため、通しません。
# en: 693251ee
admission-doubt-field = ポリシーが読む{ $field }は、入力にないか、機密として除かれています。
# en: 51e12a17
admission-doubt-function =
    { $name ->
        [RE2] 大きすぎるか、シミュレートしていない構文の正規表現を使っています。
       *[other] シミュレートしていない{ $name }を使っています。
    }
# en: a894de91
admission-doubt-size = 長すぎるか入れ子が深すぎて、ここでは評価できない式があります。
# en: 890e0c8e
admission-doubt-cost = 処理量が多すぎて中止した式があります。
# en: 0d53f192
admission-doubt-params = パラメーターが{ $kind }にありますが、それはダンプやリンクからは読み込みません。
# en: 3ffafc35
admission-doubt-namespace-labels = 入力にないNamespace { $namespace }のラベルに依存しています。
# en: 3fbc42d1
admission-doubt-user = リクエストの送信者に依存するため、{ $user }と仮定しました。
# en: fb78e486
admission-limit-policy-work = アドミッションポリシーが、1コマンドの処理量の上限を超えます
# en: 81fcc6d5
admission-would-refuse = APIサーバーがこのPodを拒否するため、スケジューラーには届きません：{ $error }
# en: 6a3e0450
admission-runtime-class-missing = spec.runtimeClassNameが指すRuntimeClassが入力にありません。オーバーヘッド、セレクター、tolerationが追加される可能性があります。
# en: afb57bdb
admission-advice-policy = アドミッションポリシーが禁止しています。ルールを見るには：{ $command }
# en: 668dc96d
admission-advice-undecided = 本物のクラスターでは許可されるかもしれません。ポリシーなしで続けるには：{ $command }
# en: 68b547be
admission-advice-quota-unset = クォータがこれらの量を数えるため、各コンテナで指定するか、LimitRangeでデフォルトを与える必要があります。確認：{ $command }
# en: 9272a4f2
admission-advice-quota = Namespaceのクォータを使い切っています。要求を減らすか、何かを削除するか、クォータを増やしてください。確認：{ $command }
# en: 3458b181
admission-advice-limit-range = 要求と制限を、NamespaceのLimitRangeの範囲内にしてください。確認：{ $command }
# en: 2b4b42fe
admission-advice-runtime-class = RuntimeClassが存在し、Pod自身のオーバーヘッドや{ -node-selector }と矛盾しないことが必要です。確認：{ $command }
# en: c1502dde
admission-advice-namespace = Namespaceのアノテーションが各{ -pod }に{ -node-selector }を付けます。自前の指定がそれと矛盾してはいけません。確認：{ $command }
