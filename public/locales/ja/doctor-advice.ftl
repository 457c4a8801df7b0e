# en: 0b90d2fd
advice-karpenter-node-class = NodeClassがないかReadyでないため、KarpenterはこのNodePoolをスキップします。
# en: fcefde61
advice-karpenter-node-class-do = プールのnodeClassRefが指すNodeClassを作るか、statusのコンディションが示す問題を直してください。多くはサブネット、セキュリティグループ、ロールです。
# en: 2415fa5c
advice-karpenter-no-pools = KarpenterにReadyなNodePoolがありません。
# en: 62840f2f
advice-karpenter-no-pools-do = NodePoolとそのNodeClassを作り、両方がReadyになることを確認してください。
# en: 29c26066
advice-karpenter-capacity = Karpenterが求めたタイプとゾーンのマシンが、クラウドに残っていません。
# en: 0cb7e4f7
advice-karpenter-capacity-do = NodePoolと{ -pod }自身の{ -selector }で、インスタンスタイプやゾーンを増やすか、オンデマンドを許可してください。
# en: 2fd38d1b
advice-karpenter-cloud-quota = クラウドアカウントのクォータにより、Karpenterがマシンを起動できません。
# en: 5901b921
advice-karpenter-cloud-quota-do = このリージョンでの、そのインスタンスファミリーのクォータ引き上げを事業者に依頼してください。
# en: 183d1155
advice-karpenter-limits = { -node }を追加すると、NodePoolの上限を超えます。
# en: 165bd2e9
advice-karpenter-limits-do = NodePoolのspec.limitsを上げるか、その{ -node }が使っている分を減らしてください。使用量はstatus.resourcesでわかります。
# en: 17ca0bc8
advice-karpenter-unknown-label = { -pod }が選択するラベル{ $label }を、どのNodePoolも{ -node }に付けません。
# en: f12951c3
advice-karpenter-unknown-label-do = ラベルをNodePoolのspec.template.metadata.labels（spec.template.specではありません）かrequirementsに書いてください。{ -pod }側の綴りも確認してください。
# en: c64cc9de
advice-karpenter-too-large = オーバーヘッド（DaemonSet、kubeletの予約分、デフォルトでメモリの7.5%）を含めると、NodePoolが許すどのインスタンスタイプも{ -pod }には小さすぎます。
# en: 925bc75f
advice-karpenter-too-large-do = NodePoolのrequirementsで大きなインスタンスタイプを許可するか、{ -pod }の要求を下げてください。
# en: 20d8f98d
advice-karpenter-offering = 提供中のゾーンとキャパシティタイプに、NodePoolと{ -pod }の条件を両方満たすインスタンスタイプがありません。
# en: f6e408ab
advice-karpenter-offering-do = インスタンスファミリーやゾーンを増やす、オンデマンドを許可するなど、条件を緩めてください。ボリュームは{ -pod }をそのゾーンに縛ります。
# en: bdd4ed75
advice-karpenter-requirements = { -pod }とNodePoolで{ $label }が食い違っています：{ $clash }。
# en: e296b8e6
advice-karpenter-requirements-do = { -pod }の{ -selector }をプールが許す値に変えるか、その値をプールのrequirementsに追加してください。ボリュームのゾーンも{ -pod }の条件になります。
# en: f475f954
advice-karpenter-topology = { -pod }の分散やアフィニティが許す{ -domain }に、Karpenterは{ -node }を追加できません。
# en: 85f5b317
advice-karpenter-topology-do = 制約が数えるすべてのゾーンをNodePoolで使えるようにするか、{ -node }アフィニティで{ -pod }をプールのゾーンに限定してください。
# en: 4be861e2
advice-karpenter-taint = { -pod }がNodePoolの{ -taint }「{ $taint }」を許容しないため、Karpenterは{ -node }を追加しません。
# en: 5e3828e3
advice-karpenter-taint-do = そのプールが{ -pod }用なら、プールの{ -taint }それぞれに{ -toleration }を追加してください。違うなら、{ -taint }のないNodePoolを追加してください。
# en: ea9050fb
advice-karpenter-nominated = Karpenterが{ -node }を起動しています。
# en: bdae5235
advice-karpenter-nominated-do = 数分待ってください。{ -node }がReadyにならない場合、理由はNodeClaimでわかります。多くは、参加できないか、起動時の{ -taint }が残っているためです。
# en: 897e972d
advice-scale-up-quota = オートスケーラーが{ -node }を要求しましたが、クラウドがクォータを理由に拒否しました。
# en: a85c36a3
advice-scale-up-quota-do = このリージョンでの、その種類のマシンのクォータ引き上げを事業者に依頼してください。ResourceQuotaではなく、クラウド側のプロジェクトのクォータです。
# en: c734eb94
advice-scale-up-stockout = オートスケーラーが{ -node }を要求しましたが、そのゾーンにはそのマシンが残っていません。
# en: 92a0e042
advice-scale-up-stockout-do = 別のマシンタイプやゾーンの{ -node }グループを追加するか、オートスケーラーの再試行を待ってください。
# en: d1c0d7f8
advice-scale-up-addresses = オートスケーラーが{ -node }を要求しましたが、サブネットにアドレスが残っていません。
# en: aa4d77b6
advice-scale-up-addresses-do = アドレス範囲かサブネットを追加するか、{ -node }あたりの{ -pod }数を減らしてください。
# en: 0f1267a8
advice-scale-up-unregistered = 新しいマシンは起動しますが、クラスターに参加しません。
# en: 0abd95ef
advice-scale-up-unregistered-do = そのうち1台でkubeletのログを読んでください。多くは、APIサーバーに届かないか、ロールに参加の権限がありません。
# en: 98327550
advice-scale-up-failed = オートスケーラーは前回{ -node }の追加に失敗し、次の試行まで最大30分待ちます。
# en: 235a8ff0
advice-scale-up-failed-do = { -node }グループのアクティビティかオートスケーラーのステータスで、クラウドのエラーを探してください。多くはクォータかマシン不足です。
# en: 456d57ff
advice-scaling-up = Cluster Autoscalerが{ -node }を追加しています。
# en: 98edb8fd
advice-scaling-up-do = { -node }が参加するまで数分待ってください。{ -node }が増え続けても{ -pod }が待ったままなら、グループのテンプレートと違って、{ -taint }があるかラベルが欠けています。
# en: af06b376
advice-scale-from-zero-resource = オートスケーラーが持つ{ -node }グループのテンプレートで、{ $resource }が足りません。空のグループに宣言がないとこうなります。
# en: d5f177d0
advice-scale-from-zero-resource-do = グループの{ -node }に実際にはあるなら、グループに宣言してください。AWSでは次のタグです：
# en: 7dcc602c
advice-pinned-first-consumer = nodeNameがあるためスケジューラーを通りませんが、クレーム{ $claim }にボリュームが付くのは、スケジューラーが{ -node }を選んだ後です（WaitForFirstConsumer）。
# en: fd5dcfc2
advice-pinned-first-consumer-do = nodeNameを削除し、{ -node }をラベルで選択してください：
# en: 05086c37
advice-class-missing-among = クレームはストレージクラス{ $class }を求めていますが、クラスターにあるのは{ $classes }だけです。
# en: 71ad8af3
advice-class-missing-among-do = storageClassNameを存在するクラスにするか、そのストレージクラスを作ってください。クレームのクラスは変更できないので、Pendingのクレームは削除して作り直します。
# en: cffb7566
advice-class-missing = クレームが求めるストレージクラス{ $class }は存在しません。
# en: 2ad467be
advice-class-missing-do = storageClassNameを存在するクラスにするか、そのストレージクラスを作ってください。クレームのクラスは変更できないので、Pendingのクレームは削除して作り直します。
# en: 87e3665b
advice-volume-rights = クラウドが認証情報を拒否するため、CSIドライバーがボリュームを作れません。
# en: 35e25502
advice-volume-rights-do = ドライバーのコントローラーに、ボリュームを作る権限を与えてください。EKSでは、サービスアカウントにAmazonEBSCSIDriverPolicy付きのIAMロールが必要です。
# en: 28423470
advice-volume-mode = ストレージクラスのドライバーが、クレームのアクセスモードに対応していません。ブロックストレージはReadWriteManyにできません。
# en: 61f9004c
advice-volume-mode-do = ReadWriteOnceにするか、NFSなどファイルストレージのクラスを使ってください。クレームは削除して作り直します。
# en: 76307bb4
advice-volume-quota = クラスの背後のストレージがいっぱいか、クラウドのディスクのクォータを使い切っています。
# en: 9094f33b
advice-volume-quota-do = 使っていないボリュームを削除するか、小さいものを要求するか、クォータを上げてもらってください。
# en: 63163294
advice-volume-topology = CSIドライバーが{ -node }のゾーンを知らないか、そこにボリュームを作れません。
# en: 89ee997b
advice-volume-topology-do = ドライバー自身の{ -pod }がその{ -node }で動いていること（{ -taint }があれば{ -toleration }が必要です）と、クラスのallowedTopologiesにそのゾーンがあることを確認してください。
# en: 8f071e14
advice-class-binds-early = ストレージクラス{ $class }はすぐにバインドするため（Immediate）、プロビジョナーに必要な{ -pod }の{ -node }がまだ決まっていません。
# en: 4e8646cb
advice-class-binds-early-do = バインディングモードは編集できないので、次のモードでクラスを作り直し、続けてクレームも作り直してください：
# en: f9ec6603
advice-volume-needs-node = このプロビジョナーは1台の{ -node }上にボリュームを作りますが、{ -pod }の{ -node }が決まる前に依頼されました。
# en: 35be6c28
advice-volume-needs-node-do = ストレージクラスをvolumeBindingMode: WaitForFirstConsumerにして、クレームを作り直してください。{ -pod }にnodeNameを指定してはいけません。
# en: a92dde9b
advice-volume-failed = CSIドライバーがクレームのボリュームを作ろうとして、失敗しました。
# en: a338e6ad
advice-volume-failed-do = エラーが示す問題を直してください。詳細はドライバーのコントローラーのログにあります。
# en: a38a4963
advice-volume-mismatch = クレームが指定するボリュームが、存在しないか、使用中か、条件に合いません。
# en: d5687835
advice-volume-mismatch-do = 両方のstorageClassName、アクセスモード、volumeModeをそろえ、ボリュームの容量を十分にしてください。Releasedのボリュームは、claimRefを削除するまで再利用できません。
# en: 690e5eab
advice-ebs-driver = クレームはEBS CSIドライバーを待っていますが、インストールされていないか動いていません。
# en: 0c4de6c5
advice-ebs-driver-do = アドオンaws-ebs-csi-driverをIAMロール付きでインストールしてください。EKS 1.23以降は、クラスgp2にも必要です。
# en: 67b1b059
advice-no-provisioner = クレーム{ $claim }のクラスはボリュームを作らず、合う空きのPersistentVolumeもありません。
# en: 6f055bfd
advice-no-provisioner-do = クレームごとに、同じstorageClassName、十分な容量、{ -node }のnodeAffinityを持つPersistentVolumeを手動で作ってください。または、プロビジョナーをインストールしてください。
# en: 8e2488c7
advice-provisioner-silent = クレームはプロビジョナー{ $driver }を待っていますが、応答がありません。
# en: 74bbd05e
advice-provisioner-silent-do = そのCSIドライバーをインストールするか、コントローラーが動いていない理由を調べてください。
# en: 8c46d153
advice-no-default-class = クレームにストレージクラスの指定がなく、クラスターにもデフォルトがないため、ボリュームが作られません。
# en: 2882b08e
advice-no-default-class-do = StorageClassをデフォルトにするか、クレームで指定してください。kubeadmのクラスターには1つもないので、先にプロビジョナーをインストールするか、PersistentVolumeを手動で作ります。
# en: be9467cb
advice-volumes-apart = ボリュームが別々のゾーンか{ -node }にあるため（{ $first }は{ $here }、{ $second }は{ $there }）、両方に届く{ -node }がありません。
# en: c5d3f2f8
advice-volumes-apart-do = ボリュームは移動できません。スナップショットやバックアップから、一方をもう一方と同じ場所の新しいボリュームにコピーしてください。volumeBindingMode: WaitForFirstConsumerのクラスなら予防できます。
# en: 330f563e
advice-volume-no-node = ボリューム{ $volume }には{ $label }の{ -node }が必要ですが、そのラベルの{ -node }がありません。
# en: 42e4fd31
advice-volume-no-node-do = そこの{ -node }を復旧か追加するか、{ -node }のラベルを直してください。データが不要なら、クレームと{ -pod }を削除すれば新しいボリュームが作られます。
# en: 5a92ee67
advice-volume-host-cordoned = ボリューム{ $volume }は、cordon中の{ -node }「{ $node }」に固定されています。
# en: a71e5f02
advice-volume-host-cordoned-do = ローカルボリュームは移動できません。データなしで別の場所で始めるなら、クレーム、{ -pod }の順に削除します。データを残すなら、{ -node }をuncordonしてください：
# en: cb440322
advice-volume-zone-cordoned = ボリュームで1つのゾーンか{ -node }に縛られていますが、そこの{ -node }はcordon中か不調です。
# en: 0080ead3
advice-volume-zone-cordoned-do = そこの{ -node }をuncordonか復旧するか、同じゾーンに追加してください。ボリュームは移動できません。
# en: c6d9f02b
advice-volume-zone-full = ボリュームで1つのゾーンか{ -node }に縛られていますが、そこの{ -node }に空きがありません。
# en: 8323632d
advice-volume-zone-full-do = そこに空きを作るか、ボリュームのゾーンに{ -node }を追加してください。オートスケーラーを使うなら、ゾーンごとに{ -node }グループを用意します。
# en: 51f6071d
advice-volume-zone-known = ボリューム{ $volume }は{ $place }にありますが、そこには{ -pod }を受け入れる{ -node }がありません。
# en: 9fe1853c
advice-volume-zone-known-do = そこに{ -node }を追加するか、{ -pod }の{ -selector }と{ -toleration }で入れるようにしてください。ボリュームは、スナップショットからコピーする以外に移動できません。
# en: 74676a53
advice-volume-zone = ボリュームが固定されたゾーンか{ -node }には、{ -pod }を受け入れる{ -node }がありません。
# en: 7ee151cc
advice-volume-zone-do = ボリュームのゾーンに{ -node }を追加するか、データが不要ならクレームを削除してください。volumeBindingMode: WaitForFirstConsumerのクラスなら、{ -pod }が入れる場所に新しいボリュームが作られます。
# en: 5781373b
advice-claim-missing = クレーム{ $claim }が同じNamespaceにありません。
# en: ebefd843
advice-claim-missing-do = そこにクレームを作るか、claimNameを直してください。
# en: 36992e4d
advice-claim-deleting = クレーム{ $claim }は削除中で、使っている{ -pod }がある間だけ残っています。
# en: fa6ac07c
advice-claim-deleting-do = これも含め、クレームを使う{ -pod }を削除してから、クレームを作り直してください。StatefulSetなら自動で作り直します。
# en: f92533a8
advice-volume-gone = クレームのバインド先のボリュームが、もう存在しません。
# en: a8f40c43
advice-volume-gone-do = PersistentVolumeを復元するか、クレームと{ -pod }を削除して空のボリュームで始めてください。
# en: 731715e8
advice-claim-ephemeral = エフェメラルボリュームのクレームがまだ作られていません。
# en: f196b41f
advice-claim-ephemeral-do = 少し時間がかかります。続く場合は、クォータが拒否しているか、同名のクレームがあります。どちらかは{ -pod }のイベントでわかります。
# en: 5e8d2a74
advice-claim-in-use = 1個の{ -pod }しか使えないボリュームを、別の{ -pod }が使っています。
# en: 72a07bbb
advice-claim-in-use-do = 先にその{ -pod }を止めるか、{ -pod }ごとにクレームを分けてください。このようなボリュームを使うDeploymentには、Recreate戦略が必要です。
# en: 3f9b3949
advice-volume-count = { -node }に接続されたボリュームの数が上限に達しています。
# en: 63fc8ea8
advice-volume-count-do = { -node }を追加するか、より多くのボリュームを接続できるマシンタイプを使ってください。
# en: d55ce455
advice-storage-full = CSIドライバーの報告では、どの{ -node }もクレームに足りる空きストレージがありません。
# en: 6d28e13c
advice-storage-full-do = 小さいボリュームを要求するか、{ -node }にストレージを追加してください。
# en: ad3dcceb
advice-no-volume-to-bind = これらの{ -node }にはクレームに合う空きのPersistentVolumeがなく、クラスもそこには作りません。
# en: fcfe7200
advice-no-volume-to-bind-do = クレームと同じクラス、サイズ、アクセスモードのPersistentVolumeを、{ -pod }が使える{ -node }に作ってください。クラスにプロビジョナーがあるなら、allowedTopologiesを確認してください。
# en: 4a580af9
advice-volume-timeout = { -node }は見つかりましたが、クレームのボリュームが時間内に作られませんでした。
# en: e418eb77
advice-volume-timeout-do = CSIドライバーがインストールされ、動いていることを確認してください。エラーはクレームのイベントにあります。
# en: a94a5da4
advice-claim-unbound = PersistentVolumeClaimがバインドされていません。ボリュームが作られても見つかってもいません。
# en: b6208d78
advice-claim-unbound-do = クレームのイベントを読んでください。多くは、デフォルトのストレージクラスがないか、クラスのCSIドライバーが未インストールです。
# en: cf9588dc
advice-first-consumer = クレームはクラスの設定どおり、それを使う{ -pod }がスケジュールされるのを待っているだけです。
# en: 4a6ef429
advice-first-consumer-do = そのような{ -pod }を起動するか、それがPendingの理由を調べてください。スケジューラーを通らなくなるので、nodeNameは指定できません。
# en: fd447741
advice-device-on-tainted-nodes = デバイスがありそうな{ -node }には{ -taint }「{ $taint }」がありますが、許容していません。
# en: f1751f69
advice-device-on-tainted-nodes-do = その{ -toleration }を追加してください。デバイスプラグインのDaemonSetにも同じものが必要です。
# en: 60190e11
advice-windows-addresses = 空きIPアドレスを申告しているWindowsの{ -node }がありません。アドレスはEKSのVPCリソースコントローラーが割り当てます。
# en: dbf0d95d
advice-windows-addresses-do = Windowsサポートを有効にしてください。ConfigMap amazon-vpc-cniでenable-windows-ipamを"true"にし、クラスターのロールにポリシーAmazonEKSVPCResourceControllerを付けます。すでに有効なら、{ -node }が満杯です。
# en: 9b67fabf
advice-pod-eni-taken = セキュリティグループ付きの{ -pod }はブランチインターフェイスを1つずつ使いますが、{ -node }の{ $count }個はすべて使用中です。
# en: 1cb346bd
advice-pod-eni-taken-do = { -node }を追加するか、大きいインスタンスタイプを使うか、セキュリティグループ付きの{ -pod }を減らしてください。プレフィックス委任やmaxPodsでは、ブランチインターフェイスは増えません。
# en: d3f0b612
advice-pod-eni = セキュリティグループ付きの{ -pod }に必要な、空きブランチインターフェイスを申告している{ -node }がありません。
# en: 68df898c
advice-pod-eni-do = DaemonSet aws-nodeにENABLE_POD_ENI=trueを設定し、トランキング対応のインスタンスタイプを使ってください。tファミリーは非対応です。
# en: 322d2697
advice-kvm = KubeVirtのデバイスを申告している{ -node }がありません。多くは、{ -node }にハードウェア仮想化がないためです。
# en: aaf8b8e2
advice-kvm-do = ネストされた仮想化を有効にして/dev/kvmを用意するか、KubeVirtの設定でuseEmulationを指定してください。virt-handlerが{ -node }で動いていることも確認してください。
# en: 718392b8
advice-hugepages = 十分な空きの{ $resource }を申告している{ -node }がありません。
# en: 10c5c489
advice-hugepages-do = { -node }でページを予約してから、kubeletを再起動してください。kubeletは起動時にしか数えません。
# en: d39d0eef
advice-gpu-absent = { $resource }を申告している{ -node }がありません。申告には、GPUを検出したデバイスプラグインが必要です。
# en: 20a0a112
advice-gpu-absent-do = ベンダーのデバイスプラグインをインストールし、GPUの{ -node }の{ -taint }を許容させてください。動いているならログを読みます。多くは、ドライバーがないか、コンテナランタイムがGPU用に設定されていません。
# en: 64cecb5f
advice-device-absent = { $resource }を申告している{ -node }がありません。デバイスプラグインかオペレーターが報告する必要があります。
# en: 265f83f4
advice-device-absent-do = 名前の綴りを確認してください。次に、デバイスのある{ -node }でデバイスプラグインが動いていることを確認し、ログを読んでください。
# en: 4b3cd582
advice-device-taken = { -node }は{ $resource }を{ $count }個申告していますが、ほかの{ -pod }がすべて使っています。
# en: 1681ed60
advice-device-taken-do = 使用中のものが終わるのを待つか、どれかを止めるか、{ -node }を追加してください。デバイスは共有されないため、ロールアウトには予備のデバイスかRecreate戦略が必要です。
# en: 1ef0cfa8
advice-device = { $resource }に空きのある{ -node }がありません。ほかの{ -pod }がすべて使っているか、デバイスプラグインが申告していません。
# en: 9b7ea84e
advice-device-do = { -node }のAllocatableになければ、デバイスプラグインとドライバーをインストールか修復してください。あるなら、使用中のものが終わるのを待つか、{ -node }を追加してください。デバイスは共有されません。
# en: 803cd515
advice-device-claims = ResourceClaimが求めるデバイスを提供できる{ -node }がありません。
# en: e9dabbdc
advice-device-claims-do = クレームとそのDeviceClassが存在することと、ドライバーが空きデバイスのあるResourceSliceを公開していることを確認してください。
# en: df36de5f
advice-k3s-port = K3sはLoadBalancerのServiceごとに全{ -node }のホストポートを割り当てますが、このポートは別のServiceが使っています。80と443は、デフォルトでTraefikが使います。
# en: c52f14e1
advice-k3s-port-do = Serviceを別のポートにするか、ClusterIPにしてIngress経由でアクセスしてください。80と443を空けるには、K3sを--disable=traefikで起動します。
# en: 34fb8906
advice-daemon-surge-port = DaemonSetのmaxSurgeにより、新しい{ -pod }は古いものの隣で起動しますが、古いものがまだホストポートを使っています。
# en: 25ca2ca9
advice-daemon-surge-port-do = 古い{ -pod }が先に止まるようにしてください：
# en: 96a5691f
advice-rollout-port = ロールアウトがデッドロックしています。古い{ -pod }がホストポートを使っていて、新しいものがReadyになるまで止まりません。
# en: 3b4d5ba5
advice-rollout-port-do = maxUnavailableを1にするか、Recreate戦略を使ってください。
# en: 0ef57dc8
advice-rollout-anti-affinity = ロールアウトがデッドロックしています。アンチアフィニティで新しい{ -pod }は古いものに近づけず、maxUnavailableが0になるため、古いものも先に出ていけません。
# en: 7212f962
advice-rollout-anti-affinity-do = maxUnavailableを1にしてください。または、条件のmatchLabelKeysにpod-template-hashを追加し、同じリビジョンの{ -pod }だけを数えるようにします。
# en: 19673037
advice-apart-and-down = アンチアフィニティかホストポートのため自分だけの{ -node }が必要ですが、残っているものはcordon中かNotReadyです。
# en: f8a8f0ae
advice-apart-and-down-do = その{ -node }をuncordonか復旧するか、1台追加してください。それまでは少ないレプリカで動きます。
# en: d0187fb4
advice-port-of-sibling = 1台の{ -node }でホストポートを使える{ -pod }は1個だけで、使える{ -node }ではすべて、ほかのレプリカが使っています。
# en: a59ad864
advice-port-of-sibling-do = レプリカ数を{ -node }の台数以下にするか、hostPortを外してServiceを使ってください。
# en: 1865e231
advice-port-holder = ホストポートが使用中です。おそらく{ $holder }が使っています。
# en: 68a1db6a
advice-port-holder-do = どちらか一方だけにするか、一方を別のポートにしてください。
# en: 4f81b9aa
advice-host-port = 使える{ -node }ではすべて、別の{ -pod }がそのホストポートを使っています。
# en: 8fc36f70
advice-host-port-do = 別のポートにするか、{ -node }を追加するか、hostPortを外してServiceを使ってください。hostNetworkでは、すべてのcontainerPortがホストポートになります。
# en: 66e4037c
advice-spread-label = トポロジー分散制約がtopologyKeyに使うラベルが、{ -node }にありません。
# en: da2694b8
advice-spread-label-do = { -node }にラベルを付けるか、kubernetes.io/hostnameなど既存のキーを使うか、whenUnsatisfiable: ScheduleAnywayにしてください。
# en: acf2810e
advice-spread-full = トポロジー分散制約が許すのは{ -pod }が最も少ない{ -domain }だけですが、そこの{ -node }に空きがありません。
# en: ed8d03bb
advice-spread-full-do = その{ -domain }に{ -node }を追加するか、maxSkewを上げるか、whenUnsatisfiable: ScheduleAnywayにしてください。
# en: aaa6eb7f
advice-spread-tainted = おそらくトポロジー分散制約が、{ -taint }付きかcordon中の{ -node }を、決して埋められない空の{ -domain }として数えています。
# en: a173debb
advice-spread-tainted-do = 制約にnodeTaintsPolicy: Honorを設定し、許容できる{ -node }だけを数えるようにしてください。
# en: e7238046
advice-spread = 使えるどの{ -node }でも、{ -pod }をもう1個置くとトポロジー分散制約のmaxSkewを超えます。
# en: 9cb5851d
advice-spread-do = { -pod }が最も少ない{ -domain }に{ -node }を追加するか、minDomainsを下げるか、whenUnsatisfiable: ScheduleAnywayにしてください。ロールアウトでは、matchLabelKeys: [pod-template-hash]で古い{ -pod }を数えないようにできます。
# en: f61fd0de
advice-karpenter-replicas = Karpenterの各レプリカには、Karpenterの管理外の{ -node }が1台ずつ必要ですが、足りません。
# en: 7c9af8a7
advice-karpenter-replicas-do = Karpenterが動くグループに{ -node }を追加するか、チャートでreplicasを1にしてください。
# en: 5463e259
advice-anti-affinity-count = 必須のアンチアフィニティが{ -pod }同士を引き離しますが、レプリカ{ $replicas }個に対して使える{ -node }は{ $count }台です。
# en: 112c10bb
advice-anti-affinity-count-do = { -node }を追加するか、レプリカを減らすか、ルールをpreferredDuringSchedulingIgnoredDuringExecutionにしてください。
# en: 29a636ef
advice-anti-affinity = 入れるはずのどの{ -node }にも、必須のアンチアフィニティで避けるべき{ -pod }があります。多くは自分のレプリカです。
# en: 1a6bb1ab
advice-anti-affinity-do = { -node }を追加するか、レプリカを減らすか、ルールをpreferredDuringSchedulingIgnoredDuringExecutionにしてください。ロールアウト中だけ起きるなら、maxUnavailableを1にします。
# en: 1e66f64d
advice-pod-affinity = 必須の{ -pod }アフィニティには一致する{ -pod }が近くに必要ですが、入れるはずのどの{ -node }にもありません。
# en: 42a06612
advice-pod-affinity-do = 先にその{ -pod }を起動し、条件のlabelSelectorとtopologyKeyを確認してください。ほかを指定しない限り、探すのは{ -pod }自身のNamespaceだけです。
# en: be8b4f9a
advice-cpu-unit = CPUを{ $cores }個も要求しています。おそらく{ $cores }mの書き間違いです。
# en: 84442f61
advice-cpu-unit-do = CPUの1000分の1を表すmを付けて、要求を書いてください。
# en: e6d55f8b
advice-request-above-size = { $resource }を{ $requested }要求していますが、入力で最大の{ -node }でも、割り当てられるのは{ $size }だけです。
# en: 126b35de
advice-request-above-size-do = 要求を下げるか、大きい{ -node }を追加してください。Allocatableはマシンのサイズより小さく、その一部はDaemonSetが使います。
# en: ad798f60
advice-daemon-full = DaemonSetの{ -pod }は担当の{ -node }にしか置けませんが、そこに{ $resource }が残っていません。
# en: 4f42825d
advice-daemon-full-do = DaemonSetに高い優先度クラスを付けてほかの{ -pod }に譲らせるか、その{ -node }から{ -pod }を移してください。オートスケーラーは、このために{ -node }を追加しません。
# en: b2a0c6ea
advice-full-and-unwell = 一部の{ -node }はNotReadyで、残りには空きがありません。
# en: 38b4bf02
advice-full-and-unwell-do = その{ -node }のコンディションが示す問題を直すか、起動直後なら待ってください。その{ -taint }は許容しないでください。もう戻らないなら、{ -node }を追加してください。
# en: 8cf5ddeb
advice-full-and-pressure = 一部の{ -node }はディスク、メモリ、プロセスIDのいずれかが不足していて（{ $key }）、残りには空きがありません。
# en: b53d9949
advice-full-and-pressure-do = その{ -node }で不足しているものを空ければ、{ -taint }は自動で外れます。許容はしないでください。空けられなければ、{ -node }を追加してください。
# en: 05ef6ace
advice-full-and-starting = 一部の{ -node }には起動時の{ -taint }「{ $key }」が残っていて、残りには空きがありません。
# en: 07bfcd8a
advice-full-and-starting-do = CSIドライバーやネットワークプラグインなど、{ -node }上のエージェントがReadyになると{ -taint }を外します。何分も残るなら、そこのエージェントの{ -pod }のログを読み、再起動してください。この{ -taint }は許容しないでください。
# en: 9a98fe72
advice-full-and-cordoned = ドレインやアップグレードの後のように一部の{ -node }がcordonされていて、残りには空きがありません。
# en: aaf5cf02
advice-full-and-cordoned-do = そのままにする必要があれば、{ -node }を追加するか、要求を下げてください。そうでなければuncordonします：
# en: 65f204ad
advice-too-many-pods = 使える{ -node }は、{ -pod }の数が上限に達しています。
# en: 434308cb
advice-too-many-pods-do = { -node }を追加するか、kubeletのmaxPodsを上げてください。EKSでは上限がインスタンスタイプのアドレス数で決まるので、大きいタイプかプレフィックス委任を使います。
# en: f1828afe
advice-too-small = どの{ -node }の割り当て可能量よりも多くの{ $resource }を要求しています。
# en: 0e1896d7
advice-too-small-do = 要求を下げるか、大きい{ -node }を追加してください。システムの予約分があるため、{ -node }のAllocatableはそのサイズより小さくなります。
# en: 13bf8644
advice-requests-not-use = スケジューラーが数えるのは使用量ではなく要求です。topではCPU使用率は最大{ $used }ですが、ほかの{ -pod }の要求で空きが足りません。
# en: 0acf7b0d
advice-requests-not-use-do = 実際の使用量より大幅に高い要求を下げるか、{ -node }を追加してください。
# en: 9a86da6b
advice-memory-requests-not-use = スケジューラーが数えるのは使用量ではなく要求です。topではメモリ使用率は最大{ $used }ですが、ほかの{ -pod }の要求で空きが足りません。
# en: e135a857
advice-memory-requests-not-use-do = 実際の使用量より大幅に高い要求を下げるか、{ -node }を追加してください。
# en: dc7c968f
advice-request-above-free = { $resource }を{ $requested }要求していますが、入力で最も空いている{ -node }でも、残りは{ $size }のうち{ $free }です。それ以外は、ほかの{ -pod }が要求済みです。
# en: 21cb063f
advice-request-above-free-do = 要求を残りの量まで下げるか、空きを作るか、大きい{ -node }を追加してください。どの{ -node }も一部はDaemonSetが使うため、丸ごと使える{ -pod }はありません。
# en: 7a688a4b
advice-no-room = 使えるどの{ -node }にも、要求に足りる{ $resource }が残っていません。
# en: 168e50c8
advice-no-room-do = { -node }を追加するか大きくするか、実際の使用量より大幅に高い要求を下げてください。スケジューラーが数えるのは、{ -pod }の使用量ではなく要求です。
# en: 24f19a1a
advice-cni = 動作するネットワークプラグイン（CNI）がないため、{ -node }はNotReadyです。
# en: cf30a72f
advice-cni-do = Calico、Cilium、Flannelなどのネットワークプラグインをインストールするか、その{ -pod }がこの{ -node }で動かない理由を調べてください。直れば{ -taint }は自動で外れます。
# en: 1a5e76ed
advice-runtime-down = コンテナランタイムが応答しないため、{ -node }はNotReadyです。
# en: e6470b47
advice-runtime-down-do = その{ -node }でcontainerdとkubeletを再起動し、ログを読んでください。
# en: 33114dda
advice-unreachable = { -node }のkubeletからの報告が止まったため、Kubernetesがその{ -node }にunreachableの{ -taint }を付けています。
# en: 27a67162
advice-unreachable-do = マシンが起動していてAPIサーバーに届くことを確認し、そこでjournalctl -u kubeletを読んでください。{ -taint }を外しても、kubeletが報告するまで付け直されます。
# en: adde1e55
advice-cloud-uninitialized = kubeletは外部クラウドプロバイダーの設定で動いていますが、クラウドコントローラーマネージャーがまだ{ -node }を初期化していません。
# en: 7da9d497
advice-cloud-uninitialized-do = { -taint }を外すのは事業者のクラウドコントローラーマネージャーです。インストールするか、ログを読んでください。クラウドでなければ、--cloud-provider=externalを外して{ -node }を参加させ直します。
# en: 6ffe63b5
advice-cilium = { -taint }「node.cilium.io/agent-not-ready」は、その{ -node }でCiliumエージェントがReadyになるまで残りますが、まだReadyではありません。
# en: d3d0022b
advice-cilium-do = これを外すCiliumのエージェントとオペレーターを直してください。Ciliumをアンインストール済みなら、自分で{ -taint }を外します：
# en: 908004d9
advice-not-ready = 使えるはずの{ -node }がNotReadyです。
# en: 9826baf7
advice-not-ready-do = { -node }のReadyコンディションが示す問題を直してください。新しいクラスターならたいていネットワークプラグイン（CNI）がないことが原因で、それ以外ではkubeletです。この{ -taint }は許容しないでください。
# en: 23c93c7c
advice-disk-pressure = { -node }のディスクが足りないため、kubeletがdisk-pressureの{ -taint }を付けています。
# en: 7f45c3b2
advice-disk-pressure-do = ディスクを空ける（未使用のイメージ、ログ、emptyDirのデータ）か、拡張してください。{ -taint }は約5分後に自動で外れます。
# en: f7f9f978
advice-memory-pressure = { -node }のメモリが足りないため、kubeletがmemory-pressureの{ -taint }を付けています。
# en: b7cfcd63
advice-memory-pressure-do = 要求を大幅に超えてメモリを使う{ -pod }を探し、実態に合った要求と制限を設定してください。{ -taint }は自動で外れます。
# en: 6475ad58
advice-pid-pressure = { -node }のプロセスIDが足りません。
# en: e0c036f1
advice-pid-pressure-do = プロセスをリークしている{ -pod }を探し、kubeletにpodPidsLimitを設定してください。{ -taint }は自動で外れます。
# en: 0e4dd58f
advice-no-network = { -node }のネットワークルートが設定されていません。
# en: 522146e9
advice-no-network-do = その{ -node }のネットワークプラグインのログを読んでください。ルートを作るのがクラウドコントローラーマネージャーなら、そのログです。
# en: 540e7433
advice-shut-down = { -node }は、シャットダウン済みかサービス停止中とされています。
# en: bb32f1dc
advice-shut-down-do = マシンを起動するか交換してください。out-of-serviceの{ -taint }は手動で付けたものなので、手動で外す必要があります。
# en: a87cd699
advice-start-up-taint = { -node }に起動時の{ -taint }「{ $key }」が残っています。これは、そこでReadyになったエージェントが外すものです。
# en: 870a9a25
advice-start-up-taint-do = そのエージェントの{ -pod }が{ -node }でReadyにならない理由を調べてください。エージェントは{ -node }のすべての{ -taint }を許容する必要がありますが、自分の{ -pod }にはこれを許容させないでください。
# en: 29b7e903
advice-leaving = 使えるはずの{ -node }は撤去中です（{ -taint } { $key }）。
# en: ef48e979
advice-leaving-do = 代わりを待つか、{ -node }を追加してください。{ -node }がそのままなら、バジェットがドレインを止めているかもしれません。
# en: ca83c7c0
advice-fargate = Fargateの{ -node }は専用の{ -pod }しか受け入れません。この{ -pod }は、作成時に一致するFargateプロファイルがなく、Fargateに送られませんでした。
# en: c222d0cb
advice-fargate-do = FargateプロファイルをNamespaceとラベルに一致させてから、{ -pod }を作り直してください。{ -toleration }では解決しません。古いCoreDNSでは、compute-typeアノテーションの削除も必要です。
# en: c0f063ec
advice-helm-hook = これはチャートのフックJobの{ -pod }です。{ -toleration }の設定キーが別にあるため、{ $taint }を許容していません。
# en: d2b5d88b
advice-helm-hook-do = valuesのフック用ブロックにも{ -toleration }を設定してください。ingress-nginxとkube-prometheus-stackでは、admissionWebhooks.patch.tolerationsです。
# en: 4a36744d
advice-spot = 退避に耐えられる{ -pod }だけが入るよう、スポットの{ -node }には{ -taint }「{ $taint }」が付いています。
# en: 148dc405
advice-spot-do = 耐えられるなら{ -toleration }を追加してください。無理なら、通常の{ -node }のプールを追加してください。
# en: 4d489197
advice-arm = Arm用イメージのある{ -pod }だけが入るよう、GKEはArmの{ -node }に{ -taint }「{ $taint }」を付けます。
# en: f4a902e7
advice-arm-do = イメージがマルチアーキテクチャなら{ -toleration }を追加してください。違うなら、x86の{ -node }のプールを追加してください。
# en: 1931333b
advice-virtual-node = ほかにあるのは、{ -taint }「{ $taint }」の付いた仮想かサンドボックスの{ -node }だけです。
# en: a8735297
advice-virtual-node-do = 通常の{ -node }を追加してください。{ -taint }を許容するのは、{ -pod }がそのような{ -node }向けの場合だけにしてください。
# en: 0baaaf23
advice-system-node-only = クラスターの唯一の{ -node }は、{ -taint }「CriticalAddonsOnly」で重要なアドオン専用になっています。
# en: 84ee9a08
advice-system-node-only-do = その{ -taint }のないワーカーを追加してください。AKSならユーザー{ -node }プール、k3sやRKE2ならエージェントです。1台だけで使いたいなら、設定と{ -node }の両方から{ -taint }を外します。
# en: de8b36e3
advice-system-pool = 使えるはずの{ -node }は、{ -taint }「CriticalAddonsOnly」でクラスターのアドオン専用になっているものだけです。
# en: 5927278e
advice-system-pool-do = 自分のワークロード用にユーザー{ -node }プールを追加するか、既存のものを拡張してください。この{ -taint }は許容しないでください。
# en: 5448b8a6
advice-taint-and-selector = { -selector }かアフィニティでほかの{ -node }が除外され、残りにある{ -taint }「{ $taint }」は許容していません。
# en: 1771261a
advice-taint-and-selector-do = その{ -node }で動かすなら{ -toleration }を追加してください。{ -selector }だけでは入れません。違うなら、{ -selector }を直してください。
# en: 28a0b09d
advice-taint = { -taint }「{ $taint }」を許容しておらず、{ -taint }のない{ -node }のどれにも入れません。
# en: 58644609
advice-taint-do = その{ -node }で動かすなら、{ -pod }のテンプレートに{ -toleration }を追加してください。違うなら、{ -taint }のない{ -node }を追加してください。
# en: 780a09d2
advice-some-taint = { -node }に許容していない{ -taint }がありますが、どの{ -taint }かはメッセージにありません。
# en: 90ace975
advice-some-taint-do = { -taint }を確認してください。このワークロード用に{ -node }を確保するものなら許容し、node.kubernetes.ioで始まる{ -taint }なら{ -node }のほうを直します。
# en: fd381ffc
advice-cordoned = ドレイン後やアップグレード中のように、使えるはずの{ -node }がcordonされています。
# en: 0a5e6ccf
advice-cordoned-do = 作業が終わったらuncordonしてください。
# en: 85643cc6
advice-master-label = ラベルnode-role.kubernetes.io/masterを選択していますが、今の{ -node }には付きません。
# en: 8715a165
advice-master-label-do = Kubernetes 1.24以降、このラベルはnode-role.kubernetes.io/control-planeです。これを選択し、同名の{ -taint }を許容してください。
# en: 0bac2ea4
advice-conflicting-terms = { -node }アフィニティの条件が、両立しない{ -node }を指定しています。
# en: 8d43d0fa
advice-conflicting-terms-do = 1つの条件内の式は、すべて成り立つ必要があります。どれかでよいものは、nodeSelectorTermsの別々の項目に分けてください。
# en: e1642062
advice-selector-known = 入れるはずのどの{ -node }にも、選択しているラベル{ $label }がありません。
# en: 1d1442f3
advice-selector-known-do = { -selector }を直すか、対象の{ -node }にラベルを付けてください。プールが0台なら、オートスケーラーにそのラベルを知らせる必要があります。
# en: 18d315d0
advice-selector = 入れるはずのどの{ -node }も、{ -node-selector }や{ -node }アフィニティに一致しません。
# en: f6fa6680
advice-selector-do = { -node }のラベルと1文字ずつ比べてください。{ -pod }を直すか、対象の{ -node }にラベルを付けるか、合う{ -node }を追加してください。
# en: f64d0c2a
advice-single-node = クラスターの唯一の{ -node }はコントロールプレーンで、{ -taint }が普通の{ -pod }を遠ざけています。
# en: 730b850a
advice-single-node-do = 1台だけのクラスターなら、{ -taint }を外してください。本番では、代わりにワーカーを追加してください。
# en: 164d6804
advice-no-worker = 使えるはずの{ -node }はコントロールプレーンだけで、{ -taint }が普通の{ -pod }を遠ざけています。
# en: d1b40b1d
advice-no-worker-do = ワーカーを追加するか、ワーカーが参加していない理由を調べてください。テスト用の小さなクラスターなら、{ -taint }を外してもかまいません：
# en: ec89c6a0
advice-one-taint = 許容していない{ -taint }のある{ -node }があります。
# en: 92ac1800
advice-one-taint-do = { -taint }を確認してください。コントロールプレーンのものなら、{ -pod }には別の{ -node }が必要です。
# en: 539429a2
advice-no-nodes = クラスターに{ -node }が1台も登録されていません。
# en: 15248d3b
advice-no-nodes-do = { -node }グループを追加してください。マシンがあるなら、1台でkubeletのログを読み、参加できない理由を調べます。多くは、ロールかAPIサーバーへの経路です。
# en: 734d1a88
advice-gang = 全部まとめて配置するか、まったく配置しない{ -pod }のグループに属していますが、全員は入れないか、そろっていません。
# en: e0193ada
advice-gang-do = グループ全体の場所を空けるか、最小サイズを下げてください。
# en: 16f06e63
advice-node-features = { -pod }に必要な機能が、どの{ -node }のkubeletにもありません。
# en: 25997639
advice-node-features-do = { -node }をアップグレードするか、kubeletのフィーチャーゲートを有効にしてください。
# en: 15e3f74f
advice-kueue-gate = キューのクォータが空くまで、Kueueが保留しています。
# en: 65c9b334
advice-kueue-gate-do = Workloadのコンディションを読んでください。Kueueは、それを受け入れるとゲートを外します。
# en: 43d46ce5
advice-gate = スケジューリングゲートがあります。
# en: 167a013d
advice-gate-do = ゲートは付けたものが外すはずなので、そのコントローラーが動いていることを確認してください。手動ですべて外すには：
# en: 93729155
advice-other-scheduler = スケジューラー{ $scheduler }を指定していますが、その名前のスケジューラーはまだ試していません。
# en: e94364f9
advice-other-scheduler-do = そのスケジューラーがインストールされ動いていることを確認するか、schedulerNameを削除してデフォルトを使ってください。
# en: a8431a40
advice-untried = どのスケジューラーも試していません。イベントもPodScheduledコンディションもありません。
# en: 2739fb4a
advice-untried-do = 作成直後でなければ、kube-schedulerが動いていてAPIサーバーに届くことと、{ -pod }のschedulerNameが動作中のスケジューラーのものであることを確認してください。
# en: dcc026b7
advice-group-at-max = { -pod }を受け入れられるグループが最大サイズのため、オートスケーラーは{ -node }を追加しません。
# en: d63b7b96
advice-group-at-max-do = その{ -node }グループの最大数を上げてください。
# en: 4d42d8f5
advice-cluster-at-max = クラスターが{ -node }数、CPU、メモリのいずれかの上限に達したため、オートスケーラーは{ -node }を追加しません。
# en: ce8cdc87
advice-cluster-at-max-do = --max-nodes-total、--cores-total、--memory-totalのいずれかを上げてください。GKEでは、自動プロビジョニングの上限がこれに当たります。
# en: 6edbb0ae
advice-group-too-small = DaemonSetと一緒では新しい{ -node }にも{ -pod }が入らないため、オートスケーラーは追加しません。
# en: f8952e9b
advice-group-too-small-do = 大きいマシンの{ -node }グループを追加するか、要求を下げてください。
# en: 5c67cef1
advice-group-volume = { -pod }のボリュームがある場所に作れるグループがないため、オートスケーラーは{ -node }を追加しません。
# en: 111897cc
advice-group-volume-do = ゾーンごとに{ -node }グループを用意してください。空のグループは、テンプレートでゾーンのラベルを宣言する必要があります。
# en: 51f301d7
advice-group-selector = { -pod }が選択するラベルがどのグループのテンプレートにもないため、オートスケーラーは{ -node }を追加しません。
# en: a28fd991
advice-group-selector-do = グループの{ -node }に実際にはそのラベルが付くなら、グループに宣言してください。空のグループでは必須です。AWSでは次のタグです：
# en: 909defa8
advice-group-taint = { -pod }がグループの{ -taint }を許容しないため、オートスケーラーは{ -node }を追加しません。
# en: 66a511d4
advice-group-taint-do = 対象のグループの{ -taint }を許容してください。空のグループでは、{ -node }に付くのと同じ{ -taint }がテンプレートに宣言されていることを確認してください。
# en: 4e24c41d
advice-group-unknown = オートスケーラーは、{ -pod }のために拡張できる{ -node }グループを知りません。
# en: da9b8267
advice-group-unknown-do = グループのオートスケーリングが有効なことと、オートスケーラーが検出に使うタグがあることを確認してください。
# en: 89167d3f
advice-group-rules = { -pod }のアフィニティ、分散、ホストポートのせいで新しい{ -node }にも入れないため、オートスケーラーは追加しません。
# en: d29c8770
advice-group-rules-do = ルールが求める{ -domain }に{ -node }グループを追加するか、ルールを緩めてください。
# en: 9f561a67
advice-quota-unset = クォータ{ $quota }が{ $fields }を数えるため、すべてのコンテナで指定が必要です。
# en: 7c3af7fa
advice-quota-unset-do = Initコンテナやサイドカーも含めて各コンテナに設定するか、デフォルト値のあるLimitRangeをNamespaceに追加してください。
# en: 7259b10a
advice-quota-exceeded = もう1個作ると、Namespaceのクォータ{ $quota }を超えます。
# en: 7f90c636
advice-quota-exceeded-do = クォータを上げるか、要求や制限を下げるか、何かを削除してください。maxSurgeが0でなければ、ロールアウトで増える{ -pod }の分も必要です。
# en: 127e0f00
advice-quota-scope = このクラスターはGKEと同じく、この優先度クラスを、専用のResourceQuotaがあるNamespaceでしか許可しません。
# en: 5234f0cc
advice-quota-scope-do = そのクラスのscopeSelectorを持つResourceQuotaを作るか、自作のPriorityClassを使ってください。
# en: b166e702
advice-limit-range = 要求か制限が、NamespaceのLimitRangeの範囲外です。
# en: b36aefbb
advice-limit-range-do = 範囲内に収めるか、LimitRangeを変更してください。
# en: b03b9547
advice-request-above-limit = 要求が制限を超えています。制限は、LimitRangeがデフォルトで付けたものかもしれません。
# en: e54c6bb5
advice-request-above-limit-do = 要求以上の制限を、自分で設定してください。
# en: 9be4c206
advice-pod-security = NamespaceはPod Securityのレベル{ $level }を強制していますが、{ -pod }が違反しています。
# en: d830feb1
advice-pod-security-do = メッセージにあるフィールドを変更してください。{ -node }のエージェントのように{ -pod }にその権限が必要なら、Namespaceにラベルを付けます：
# en: ed6dafee
advice-service-account = サービスアカウント{ $account }が同じNamespaceにありません。
# en: 8b3f19dd
advice-service-account-do = 作成するか、serviceAccountNameを直してください。
# en: 69a1408b
advice-priority-class = PriorityClass { $class }が存在しません。
# en: 97898f3f
advice-priority-class-do = 作成するか、priorityClassNameを直してください。
# en: c96d743e
advice-runtime-class = RuntimeClassが存在しないか、{ -pod }自身のオーバーヘッドや{ -node-selector }と矛盾しています。
# en: 95e5d921
advice-runtime-class-do = クラスを作成するか、それらのフィールドはクラスに任せてください。
# en: 1e69baf2
advice-namespace-terminating = Namespaceが削除中で、新しいオブジェクトを受け付けません。
# en: 4502fa80
advice-namespace-terminating-do = 消えるのを待ってから、作り直してください。残り続ける場合は、原因のオブジェクトやファイナライザーがコンディションに出ます。
# en: d0228c0e
advice-pod-immutable = { -pod }のspecの大半は、作成後は変更できません。{ -toleration }の追加はできますが、変更や削除はできません。
# en: 61076224
advice-pod-immutable-do = Deploymentなど、オーナーのテンプレートを変更してください。オーナーのない{ -pod }は、削除して作り直します。
# en: 61e50e56
advice-webhook-down = APIサーバーがアドミッションWebhook { $webhook }に届かないため、対象の{ -pod }をすべて拒否します。
# en: 02c7933a
advice-webhook-down-do = Webhook自身の{ -pod }とServiceを直してください。ソフトウェアをアンインストール済みなら、残っている設定を削除してください。
# en: a5e35c6f
advice-webhook-denies = アドミッションWebhook { $webhook }が{ -pod }を禁止しています。
# en: 19c86ed1
advice-webhook-denies-do = メッセージが示す点を変更するか、ポリシーの管理者に例外を依頼してください。
# en: afec5b3a
advice-policy-denies = アドミッションポリシー{ $policy }が禁止しています。
# en: 70f57814
advice-policy-denies-do = メッセージが示す点を変更するか、ポリシーの管理者に例外を依頼してください。
# en: 0b2e8f69
advice-namespace-selector = { -node-selector }が、Namespaceがすべての{ -pod }に付けるものと矛盾しています。
# en: 5368cf5f
advice-namespace-selector-do = { -pod }自身のものを削除するか、Namespaceのアノテーションを変更してください。
# en: 89f9e7f8
advice-security-context-constraint = OpenShiftのどのSecurity Context Constraintも、この{ -pod }を許可しません。
# en: f4bcf104
advice-security-context-constraint-do = メッセージにある固定のユーザーIDと権限を削除するか、それらを許す制約をサービスアカウントに付与してください。
# en: 0eca9b93
advice-budgets-overlap = 2つのバジェットが同じ{ -pod }を選択しています。そのような{ -pod }は、設定に関係なく退避できません。
# en: 8f63431e
advice-budgets-overlap-do = 一方のバジェットを削除するか、重ならないようにセレクターを絞ってください。
# en: 37cdc468
advice-budget-unready = Readyでない{ -pod }が、バジェットを使い切っています。
# en: b3cb4287
advice-budget-unready-do = 先にその{ -pod }をReadyにしてください。Readyでないものをドレインで退避できるようにするには、バジェットにunhealthyPodEvictionPolicy: AlwaysAllowを設定します。
# en: 1dc3b5a0
advice-budget-listed = PodDisruptionBudget { $budget }が中断を許さないため、{ -pod }を退避できません。
# en: 092239af
advice-budget-listed-do = レプリカを増やすか、Readyでないものを動かして、1個の余裕を作ってください。または、バジェットをmaxUnavailable: 1にします。レプリカが1個だと、minAvailable: 1はすべてのドレインを止めます。
# en: 9787a6b1
advice-budget = PodDisruptionBudgetが中断を許さないため、{ -pod }を退避できません。
# en: 87c36b53
advice-budget-do = レプリカを増やすか、Readyでないものを動かして、1個の余裕を作ってください。または、バジェットをmaxUnavailable: 1にします。レプリカが1個だと、minAvailable: 1はすべてのドレインを止めます。
# en: 464f5a28
advice-do-not-disrupt = そこの{ -pod }に、オートスケーラーによる退避を禁じるアノテーションがあります。
# en: fdd55973
advice-do-not-disrupt-do = その{ -pod }の終了を待つか、karpenter.sh/do-not-disruptまたはcluster-autoscaler.kubernetes.io/safe-to-evictを外してください。
# en: 06e3c0e1
advice-scale-down-system-pod = Cluster Autoscalerは、バジェットのないkube-systemの{ -pod }が動く{ -node }を残します。
# en: cac10add
advice-scale-down-system-pod-do = その{ -pod }にPodDisruptionBudgetを設定するか、オートスケーラーを--skip-nodes-with-system-pods=falseで実行してください。
# en: 9c62ead7
advice-scale-down-local-data = Cluster Autoscalerは、emptyDirやhostPathのボリュームを持つ{ -pod }がある{ -node }を残します。
# en: b13075c8
advice-scale-down-local-data-do = そのデータを失ってよければ、{ -pod }にアノテーションcluster-autoscaler.kubernetes.io/safe-to-evict: "true"を付けてください。
# en: 172bcf86
advice-drain-local-data = emptyDirボリュームのある{ -pod }があり、退避するとファイルが失われるため、drainが確認を求めています。
# en: e8046c14
advice-drain-local-data-do = 一時ファイルだけなら、--delete-emptydir-data（旧--delete-local-data）を付けてください。クレームには影響しません。
# en: a9056ac4
advice-drain-bare-pod = コントローラーのない{ -pod }があり、作り直されないため、drainが確認を求めています。
# en: c1756b2e
advice-drain-bare-pod-do = 必要ならマニフェストを保存してから、--forceを付けてください。
# en: c8b3e49f
advice-drain-daemons = { -node }に、drainでは移せないDaemonSetの{ -pod }があります。
# en: 4cff24e9
advice-drain-daemons-do = --ignore-daemonsetsを付けてください。それらは{ -node }がなくなるまで残ります。
# en: 36e3ee08
advice-drain-timeout = ドレインのタイムアウトまでに終了しなかった{ -pod }があります。
# en: 634fb9e3
advice-drain-timeout-do = 長い猶予期間、ファイナライザー、停止したkubeletがないか調べてください。
# en: e5463626
advice-multi-attach = ボリュームがまだ別の{ -node }に接続されていて、接続できるのは1台だけです。
# en: e3f026e9
advice-multi-attach-do = そちらで使っている{ -pod }を止めてください。このようなボリュームを使うDeploymentには、レプリカ1個とRecreate戦略が必要です。{ -node }が停止した後は、約6分かかります。
# en: 469b3e6b
advice-no-address = その{ -node }では、ネットワークプラグインに割り当てられるIPアドレスが残っていません。
# en: edcd7469
advice-no-address-do = サブネットか{ -node }の範囲のアドレスを空けるか追加してください。または、maxPodsを{ -node }のアドレス数に合わせて下げます。
# en: 2c173930
advice-kubelet-rejects = 空きがないため、kubeletが拒否しました。nodeNameでスケジューラーを通らないと起こります。
# en: fbef3354
advice-kubelet-rejects-do = nodeNameの代わりに{ -node-selector }を使い、失敗した{ -pod }は削除してください。
# en: fad6d4cd
advice-sandbox = { -node }が{ -pod }のネットワークかサンドボックスを用意できません。
# en: 936a5a09
advice-sandbox-do = その{ -node }で、ネットワークプラグインの{ -pod }のログを読んでください。
# en: 3b8436a7
advice-mount = 接続かマウントができないボリュームがあります。
# en: b8b2b9ed
advice-mount-do = メッセージにあるSecret、ConfigMap、ディスクが存在することと、CSIドライバーがその{ -node }で動いていることを確認してください。
# en: 3569bfad
advice-image = イメージをプルできません。
# en: 9c94b675
advice-image-do = イメージの名前とタグ、imagePullSecretsのレジストリ認証情報、{ -node }のアーキテクチャ用のイメージがあることを確認してください。
# en: 561ff087
advice-daemon-selector = DaemonSet { $name }が選択するラベル{ $label }が、許容できるどの{ -node }にもありません。
# en: 2bddc031
advice-daemon-selector-do = 対象の{ -node }にラベルを付けるか、{ -selector }を直してください。kubeadmはワーカーにロールのラベルを付けません。
# en: c4bc0535
advice-daemon-taints = { -taint }か{ -node }アフィニティにより、DaemonSet { $name }はどの{ -node }にも入れません。
# en: 65ef1a9f
advice-daemon-taints-do = { -node }の{ -taint }に合う{ -toleration }を追加してください。DaemonSetは拒否される{ -node }には{ -pod }を作らないため、Pendingのものは現れません。
# en: 63ceae02
advice-uneven = デフォルトでは、スケジューラーはなるべくレプリカを分散するだけで、実行中の{ -pod }は移動させません。
# en: 9245b338
advice-uneven-do = whenUnsatisfiable: DoNotScheduleのトポロジー分散制約を追加し、ロールアウトを再起動してください。
# en: 29d668c1
advice-skewed = 分散制約が確認されるのは{ -pod }の配置時だけで、実行中の{ -pod }を戻すものはありません。
# en: c3aa8399
advice-skewed-do = ロールアウトを再起動するか、deschedulerを実行してください。matchLabelKeys: [pod-template-hash]があれば、ロールアウトは古い{ -pod }を数えません。
