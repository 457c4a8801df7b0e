# en: 5bc6e636
doctor-all-nodes-tainted = すべての{ -node }に{ -taint }が付いているため（{ $taints }）、{ -toleration }のない{ -pod }には行き場がありません。
# en: d7ac44f4
doctor-broad-system = { $name }は{ -toleration }「{ $toleration }」により、クラスター自身のコンポーネント専用の{ -node }に入れます。
# en: 47f5c2de
doctor-broad-for-ever = { $name }の{ -toleration }「{ $toleration }」にはtolerationSecondsがないため、{ -pod }は停止した{ -node }に残り、作り直されません。
# en: ce7b773d
doctor-broad-unhealthy = { $name }の{ -toleration }「{ $toleration }」により、新しい{ -pod }がcordon中や不調の{ -node }に入れます。
# en: 35f7c75c
doctor-broad-any-value = { $name }の{ -toleration }「{ $toleration }」はどの値にも一致するため、複数のプールに入れます：{ $taints }。
# en: 107ac711
doctor-budgets-overlap = { $name }は{ $other }と同じ{ -pod }を対象にしています。2つのバジェットの下にある{ -pod }は退避できないため、{ $nodes }のドレインが止まります。
# en: c4aa7037
doctor-budget-tight = { $name }は中断を一切許さないため（{ $field }: { $value }、Readyな{ -pod }は{ $count }個）、{ $nodes }のドレインが止まります。
# en: 72356a48
doctor-budget-unready = { $name }の{ -pod }{ $count }個がReadyでなく、バジェットを使い切っています。
# en: 366ce32a
doctor-drain-stops = ドレインが完了しません。
# en: dd4767b3
doctor-does-not-start = { -node }は決まっているのに、起動しない{ -pod }があります。
# en: 948ba02a
doctor-claim-waits = PendingのPersistentVolumeClaimがあります。
# en: 374442c1
doctor-node-unwell = 不調の{ -node }があります。
# en: d5fb3f21
doctor-waits-for-node = 新しい{ -node }を待っている{ -pod }があります。
# en: 138849b0
doctor-daemon-wants-none = { -pod }が作られないDaemonSetがあります。
# en: 6c165740
doctor-rows-uneven = { $owner }の{ -pod }が偏っています：{ $counts }。
# en: 8bac9847
doctor-critical-pending = { $name }は重要（{ $class }）ですが、{ $taints }のためPendingです。どんな優先度でも、{ -pod }は{ -taint }を通れません。
# en: 840d7425
doctor-daemon-selects-nothing = { $name }はどの{ -node }も選択していません。{ $nodes }：{ $cause }
# en: 7f5e980b
doctor-daemon-missing = { $name }は{ $taints }を許容しないため、{ $nodes }に{ -pod }がありません。
# en: 442591b8
doctor-dropped-field = 検証を無効にすると、位置や綴りの違うフィールドは破棄され、その結果{ $headline }
# en: 47a87dce
doctor-evicted-later = { $name }が{ $taint }を許容するのは{ $seconds }秒だけで、その後{ $node }から退避されます。
# en: 5b15348e
doctor-evicted-at-once = { $name }は{ $taint }を許容しないため、すぐに{ $node }から退避されます。
# en: 0a0bc8d3
doctor-failed-create = { $owner }は{ -pod }を作れないため、スケジューラーには何も届きません。
# en: fe8e762d
doctor-pods-would-be-refused =
    { $made ->
        [none] APIサーバーが拒否するため、{ $name }の{ -pod }は1個も作られません。
       *[some] APIサーバーが新しいものを拒否するため、{ $name }の{ -pod }は一部しか作られません。
    }
# en: c519550f
doctor-policy-warns = アドミッションポリシー{ $policy }が{ $name }について警告しています：{ $warning }
# en: 0c61a684
doctor-unnamed-workload = あるワークロード
# en: b1857c8d
doctor-failed-scheduling =
    { $others ->
        [0] { $name }はPendingです。
       *[other] { $name }ほか{ $others }個がPendingです。
    }
# en: d8e74ce9
doctor-failed-scheduling-unnamed = Pendingの{ -pod }があります。
# en: 4b162170
doctor-row-has-node = { $name }はPendingです。すでに{ -node }「{ $node }」が決まっているので、原因は{ -taint }ではありません。
# en: c6db5df8
doctor-row-pending = { -pod }の一覧からは理由がわかりません。
# en: 25a61067
doctor-class-absent = クラスターに{ $kind } { $class }がないため、APIサーバーは{ $name }の{ -pod }を拒否します。
# en: dad74865
doctor-storage-class-unlisted = { $name }のクレーム{ $claim }はストレージクラス{ $class }を求めていますが、入力にあるのは{ $classes }だけです。名前が間違っているかもしれません。
# en: 3568cae5
doctor-storage-class-no-default = { $name }のクレーム{ $claim }にはストレージクラスの指定がなく、入力にもデフォルトはありません（あるのは{ $classes }だけ）。storageClassNameを設定するか、どれかをデフォルトにしてください。
# en: 41ca2659
doctor-storage-class-absent = クレームのボリュームは作られないため、合う空きボリュームがなければ{ -pod }はPendingのままです。
# en: 696ba28f
doctor-storage-class-unknown = クラスターにもそのクラスがなければ、クレームのボリュームは作られません。次の出力を追加してください：{ $command }
# en: 9362c079
doctor-class-unknown = { $name }の{ $kind } { $class }が入力にありません。クラスターにもなければ、APIサーバーは{ -pod }を拒否します。次の出力を追加してください：{ $command }
# en: 391628a6
doctor-missing-input = 入力にないもの：{ $what }。次の出力を追加してください：{ $command }
# en: 33c9af31
doctor-rollouts-cut-short = マニフェストで始まるロールアウトは、最後まで再生していません：{ $limit }。
# en: a36ab79d
doctor-affinity-pod-unknown = { $name }の{ -pod }アフィニティに必要な{ -pod }が入力にありません。それがなければPendingのままです。次の出力を追加してください：{ $command }
# en: 9af74b44
doctor-volume-unknown = { $name }のクレーム{ $claim }のボリュームが入力にありません。特定の{ -node }に縛られているかもしれません。次の出力を追加してください：{ $command }
# en: fc9b91b7
doctor-scheduler-not-simulated = { $name }はスケジューラー{ $scheduler }を指定していますが、それはシミュレートしていません。
# en: 0bd6854b
doctor-device-claims = { $name }にはデバイスクレームがあり、特定の{ -node }に縛られますが、シミュレートしていません。
# en: cf968a9e
doctor-namespace-annotation = Namespace { $namespace }のアノテーション{ $annotation }は{ $name }の{ -pod }を変更しますが、シミュレートしていません。
# en: 093395f2
doctor-try-dry-run = { -pod }は次で試せます：{ $command }
# en: 68f937b1
doctor-drift-lacks = プール{ $label }={ $pool }（{ $count }台）のほかの{ -node }と違い、{ $name }には{ $lacking }がありません。
# en: 09effe24
doctor-drift-has = プール{ $label }={ $pool }（{ $count }台）のほかの{ -node }と違い、{ $name }には{ $extra }があります。
# en: e3bf7b69
doctor-drift-lacks-and-has = プール{ $label }={ $pool }（{ $count }台）のほかの{ -node }と違い、{ $name }には{ $lacking }がなく、{ $extra }があります。
# en: 61a54119
doctor-pool-share = { $resource }の{ $percent }%
# en: 03bc1934
doctor-pool-usage =
    { $has_all ->
        [true] { $taints }で確保されたプールには{ $nodes }と{ $pods }があり、{ $shares }が要求されています。
       *[false] { $taints }で確保されたプールには{ $nodes }と{ $pods }があり、入力にある{ -pod }だけで{ $shares }が要求されています。
    }
# en: de327b1a
doctor-at-field = { $path }
# en: a85580ff
doctor-simulator-refuses = シミュレーターが{ $name }を拒否します：{ $error }。
# en: 09b5fa99
doctor-server-refuses = APIサーバーが{ $name }を拒否します：{ $error }。
# en: d744312e
doctor-multi-attach = { $name }の{ -pod }はReadWriteOnceのクレーム{ $claim }を共有していますが、別々の{ -node }に置かれる可能性があります。ディスクは1台にしか接続できないため、ほかの{ -node }の{ -pod }はMulti-Attachエラーで止まります。ReadWriteManyのボリュームを使うか、{ -pod }ごとにクレームを分けるか、レプリカを1個にしてください。
# en: 13b0ff32
doctor-spread-no-selector = { $name }の{ $key }のトポロジー分散制約は、labelSelectorがないため、どの{ -pod }も選択しません。
# en: 07bf9887
doctor-spread-empty-selector = { $name }の{ $key }のトポロジー分散制約は、labelSelectorが空のため、どの{ -pod }も選択しません。
# en: 8e9cfac3
doctor-spread-wrong-selector = { $name }の{ $key }のトポロジー分散制約は、どの{ -pod }も選択しません。labelSelector { $selector }が、自分の{ -pod }にもほかにも一致しません。
# en: 21ccb661
doctor-spread-skewed = { $name }の{ -pod }は{ $key }でのスキューが{ $skew }で（{ $counts }）、maxSkew { $max_skew }を超えています。
# en: 4e98c8fa
doctor-stranger-by-wildcard = ワイルドカードの{ -toleration }だけで入っています。
# en: ae8b286a
doctor-stranger-untolerated = { -taint }を許容していません。先にあったか{ -node }を名前で指定したもので、NoScheduleは何も退避させません。
# en: 722b438f
doctor-stranger = { $name }の{ -pod }{ $count }個が、{ $taint }で確保された{ $nodes }にあります。
# en: 6fd9c070
doctor-has-strayed = { $name }は{ $taint }を許容しますが、その{ -node }に留めるものがありません。ほかの{ $count }台の{ -node }にも置かれる可能性があり、現に{ $pods }がそちらにあります。
# en: 5dd0bc34
doctor-may-stray = { $name }は{ $taint }を許容しますが、その{ -node }に留めるものがありません。ほかの{ $count }台の{ -node }にも置かれる可能性があります。
# en: 252ab58d
doctor-add-selector-for = そこで動かすべきなら、{ $key }={ $value }の{ -node-selector }を追加してください。
# en: 2b48fb9b
doctor-add-selector = そこで動かすべきなら、{ -node-selector }を追加してください。
# en: 6371c217
doctor-unused-toleration = { $name }の{ -toleration }「{ $toleration }」は、どの{ -node }の{ -taint }にも一致しません。消し忘れか、綴りの間違いか、今は空のプール用です。
# en: b39896f1
doctor-wildcard-no-schedule = { $name }には、すべてのNoScheduleの{ -taint }に合うワイルドカードの{ -toleration }（キーなしのExists）があります。専用、cordon中、コントロールプレーンの{ -node }にも置かれる可能性があります。
# en: 8e0f4827
doctor-wildcard-no-execute = { $name }には、すべてのNoExecuteの{ -taint }に合うワイルドカードの{ -toleration }（キーなしのExists）があります。空にしようとしている{ -node }や、停止したものにも残ります。
# en: adbf2f5c
doctor-wildcard-all = { $name }には、すべての{ -taint }に合うワイルドカードの{ -toleration }（キーなしのExists）があります。専用、cordon中、コントロールプレーンの{ -node }にも置かれる可能性があり、停止したものにも残ります。
# en: 1cc2070a
doctor-wildcard-advice = 必要な{ -taint }だけを指定してください。
# en: e103e563
doctor-edit-refused = APIサーバーが{ -pod }の変更を拒否しています。
# en: 543d47e5
doctor-advice-forbidden = ほかのNamespaceからは許容しないでください。{ -pod }に別の{ -node }を用意するか、{ -taint }の管理者にポリシーの変更を依頼してください。
# en: 36a66caf
doctor-pods-use = 実行中の{ -pod }が使う{ $resource }は1個あたり最大{ $used }ですが、要求は{ $requested }です。
# en: 7cb4ba5c
doctor-missing-unit = { $name }の{ $path }は{ $amount }で、{ $bytes }バイトとして扱われます。数値のあとにMiかGiを付けてください。小文字のmは1000分の1バイトの意味です。
