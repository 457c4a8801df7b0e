### The doctor's standard advice, for the entries of src/doctor/advice/entries.yaml. advice-ID names the cause in one
### sentence, and advice-ID-do says what to do. "It" is the pod. The arguments are the named groups of the entry's patterns.

## Karpenter. Where it runs, the nodes that exist do not matter, so these come first.

advice-karpenter-node-class = Karpenter skips the NodePool, because its NodeClass is missing or not ready.
advice-karpenter-node-class-do = Create the NodeClass that the pool's nodeClassRef names, or mend what its status conditions report: most often the subnets, the security groups or the role.
advice-karpenter-no-pools = Karpenter has no NodePool that is ready.
advice-karpenter-no-pools-do = Create a NodePool and its NodeClass, and see that both become Ready.
advice-karpenter-capacity = The cloud has no machine left of the types and zones that Karpenter asked for.
advice-karpenter-capacity-do = Allow more instance types, more zones or on-demand capacity in the NodePool, and in the { -pod }'s own { -selector }.
advice-karpenter-cloud-quota = The cloud account's quota stops Karpenter from launching the machine.
advice-karpenter-cloud-quota-do = Ask the provider to raise the quota for that family of instances in this region.
advice-karpenter-limits = A new { -node } for it would take the NodePool past its limits.
advice-karpenter-limits-do = Raise spec.limits of the NodePool, or free some of what its { -nodes } use. status.resources shows how much that is.
advice-karpenter-unknown-label = The { -pod } selects the label { $label }, which no NodePool gives its { -nodes }.
advice-karpenter-unknown-label-do = Put the label under spec.template.metadata.labels of the NodePool (not under spec.template.spec), or among its requirements. Check its spelling in the { -pod } too.
advice-karpenter-too-large = No instance type that the NodePool allows is large enough for the { -pod } once the overhead is counted: DaemonSets, the kubelet's reserve, and by default 7.5% of the memory.
advice-karpenter-too-large-do = Allow a larger instance type in the NodePool's requirements, or lower the { -pod }'s requests.
advice-karpenter-offering = No instance type meets the NodePool's requirements and the { -pod }'s together, in a zone and a capacity type that is on offer.
advice-karpenter-offering-do = Loosen the requirements: allow more instance families, zones or on-demand capacity. A volume ties the { -pod } to its zone.
advice-karpenter-requirements = The { -pod } and the NodePool disagree on { $label }: { $clash }.
advice-karpenter-requirements-do = Change the { -pod }'s { -selector } to a value that the pool allows, or add the value to the pool's requirements. A volume's zone counts as the { -pod }'s.
advice-karpenter-topology = Karpenter cannot add a { -node } in a { -domain } that the { -pod }'s spread or affinity allows.
advice-karpenter-topology-do = Let the NodePool use every zone that the constraint counts, or limit the { -pod } to the pool's zones with { -node } affinity.
advice-karpenter-taint = Karpenter adds no { -node }, because the { -pod } does not tolerate its NodePool's { -taint } { $taint }.
advice-karpenter-taint-do = If that pool is meant for the { -pod }, add a { -toleration } for each of the pool's { -taints }. If not, add a NodePool without { -taints }.
advice-karpenter-nominated = Karpenter is starting a { -node } for it.
advice-karpenter-nominated-do = Wait a few minutes. If the { -node } does not become Ready, its NodeClaim says why: most often it cannot join, or a start-up { -taint } stays.

## The cluster autoscaler, where it has tried to add a node

advice-scale-up-quota = The autoscaler asked for a { -node }, and the cloud refused it because of a quota.
advice-scale-up-quota-do = Ask the provider to raise the project's quota for that kind of machine in this region. This is the cloud's quota, not a ResourceQuota.
advice-scale-up-stockout = The autoscaler asked for a { -node }, and the cloud has no such machine left in that zone.
advice-scale-up-stockout-do = Add a { -node } group with another machine type or in another zone, or wait: the autoscaler tries again.
advice-scale-up-addresses = The autoscaler asked for a { -node }, and the subnet has no addresses left for it.
advice-scale-up-addresses-do = Add a range of addresses or a subnet, or lower the number of { -pods } for each { -node }.
advice-scale-up-unregistered = The new machines start, but do not join the cluster.
advice-scale-up-unregistered-do = Read the kubelet's log on one of them. Most often it cannot reach the API server, or its role is not allowed to join.
advice-scale-up-failed = The autoscaler's last attempt to add a { -node } failed, and it waits up to 30 minutes before the next.
advice-scale-up-failed-do = Find the cloud's error in the { -node } group's activity or in the autoscaler's status. It is most often a quota or a lack of machines.
advice-scaling-up = The cluster autoscaler is adding a { -node } for it.
advice-scaling-up-do = Wait a few minutes for the { -node } to join. If { -nodes } keep coming and the { -pod } still waits, they have a { -taint } or lack a label that the group's template does not show.
advice-scale-from-zero-resource = The autoscaler's template for a { -node } group has too little { $resource }, as it does for an empty group that was not told of it.
advice-scale-from-zero-resource-do = If the group's { -nodes } do have it, declare it on the group. On AWS that is this tag:

## Claims and volumes

advice-pinned-first-consumer = Its nodeName skips the scheduler, but the claim { $claim } gets a volume only once the scheduler has chosen a { -node } (WaitForFirstConsumer).
advice-pinned-first-consumer-do = Remove nodeName, and select the { -node } by its label:
advice-class-missing-among = The claim asks for the storage class { $class }, but the cluster has only { $classes }.
advice-class-missing-among-do = Set storageClassName to a class that exists, or create that storage class. A claim's class cannot be changed, so delete the Pending claim and make it again.
advice-class-missing = The claim asks for the storage class { $class }, which does not exist.
advice-class-missing-do = Set storageClassName to a class that exists, or create that storage class. A claim's class cannot be changed, so delete the Pending claim and make it again.
advice-volume-rights = The CSI driver may not create volumes: the cloud refuses its credentials.
advice-volume-rights-do = Give the driver's controller the rights to create volumes. On EKS its service account needs an IAM role with the policy AmazonEBSCSIDriverPolicy.
advice-volume-mode = The storage class's driver does not support the claim's access mode. Block storage cannot be ReadWriteMany.
advice-volume-mode-do = Ask for ReadWriteOnce, or use a class of file storage such as NFS. Delete the claim and make it again.
advice-volume-quota = The storage behind the class is full, or the cloud's quota for disks is used up.
advice-volume-quota-do = Delete volumes that nobody uses, ask for a smaller one, or have the quota raised.
advice-volume-topology = The CSI driver does not know the zone of the { -node }, or may not make a volume there.
advice-volume-topology-do = See that the driver's own { -pod } runs on that { -node }, which takes { -tolerations } for its { -taints }, and that the class's allowedTopologies include the zone.
advice-class-binds-early = The storage class { $class } binds at once (Immediate), before the { -pod } has the { -node } that its provisioner needs to know.
advice-class-binds-early-do = Create the class anew with this binding mode, which cannot be edited, and then the claim:
advice-volume-needs-node = The provisioner makes volumes on one { -node }, and was asked for one before the { -pod } had a { -node }.
advice-volume-needs-node-do = Give the storage class volumeBindingMode: WaitForFirstConsumer, and create the claim anew. The { -pod } must not set nodeName.
advice-volume-failed = The CSI driver has tried to make the claim's volume, and failed.
advice-volume-failed-do = Mend what its error names. The log of the driver's controller has the details.
advice-volume-mismatch = The claim names a volume that is missing, taken or does not suit it.
advice-volume-mismatch-do = Give both the same storageClassName, access modes and volumeMode, and the volume enough capacity. A Released volume is free again only once its claimRef is removed.
advice-ebs-driver = The claim waits for the EBS CSI driver, which is not installed or not running.
advice-ebs-driver-do = Install the add-on aws-ebs-csi-driver, with an IAM role. Since EKS 1.23 the class gp2 needs it too.
advice-no-provisioner = The class of the claim { $claim } makes no volumes, and no free PersistentVolume suits the claim.
advice-no-provisioner-do = Create a PersistentVolume by hand for each claim, with the same storageClassName, enough capacity and a nodeAffinity for its { -node }. Or install a provisioner.
advice-provisioner-silent = The claim waits for the provisioner { $driver }, which has not answered.
advice-provisioner-silent-do = Install that CSI driver, or find out why its controller is not running.
advice-no-default-class = The claim names no storage class and the cluster has no default one, so nothing makes a volume for it.
advice-no-default-class-do = Make a StorageClass the default, or name one in the claim. A cluster from kubeadm has none: install a provisioner first, or create a PersistentVolume by hand.
advice-volumes-apart = Its volumes are in different zones or on different { -nodes } ({ $first } in { $here }, { $second } in { $there }), so no { -node } can reach both.
advice-volumes-apart-do = A volume cannot move: copy one into a new volume beside the other, from a snapshot or a backup. A class with volumeBindingMode: WaitForFirstConsumer prevents this.
advice-volume-no-node = The volume { $volume } needs a { -node } with { $label }, and no { -node } has that label.
advice-volume-no-node-do = Bring back or add a { -node } there, or correct the { -node }'s label. If the data can go, delete the claim and the { -pod }, and a new volume is made.
advice-volume-host-cordoned = Its volume { $volume } is tied to the { -node } { $node }, which is cordoned.
advice-volume-host-cordoned-do = A local volume cannot move. To start elsewhere without its data, delete the claim and then the { -pod }. To keep the data, uncordon the { -node }:
advice-volume-zone-cordoned = Its volume ties it to one zone or { -node }, and the { -nodes } there are cordoned or unwell.
advice-volume-zone-cordoned-do = Uncordon or mend the { -node } there, or add one in the same zone. The volume cannot move.
advice-volume-zone-full = Its volume ties it to one zone or { -node }, and the { -nodes } there have no room for it.
advice-volume-zone-full-do = Free room there, or add a { -node } in the volume's zone. For an autoscaler, keep one { -node } group in each zone.
advice-volume-zone-known = The volume { $volume } is in { $place }, where no { -node } takes the { -pod }.
advice-volume-zone-known-do = Add a { -node } there, or let the { -pod }'s { -selector } and { -tolerations } allow one. The volume cannot move, except as a copy from a snapshot.
advice-volume-zone = Its volume is tied to a zone or a { -node } where no { -node } takes the { -pod }.
advice-volume-zone-do = Add a { -node } in the volume's zone, or delete the claim if its data can go. A class with volumeBindingMode: WaitForFirstConsumer makes new volumes where the { -pod } fits.
advice-claim-missing = Its claim { $claim } does not exist in its namespace.
advice-claim-missing-do = Create the claim there, or correct claimName.
advice-claim-deleting = Its claim { $claim } is being deleted, and is kept only while some { -pod } still uses it.
advice-claim-deleting-do = Delete the { -pods } that use the claim, this one too. Then make the claim again; a StatefulSet does that by itself.
advice-volume-gone = Its claim is bound to a volume that no longer exists.
advice-volume-gone-do = Restore the PersistentVolume, or delete the claim and the { -pod } to start with an empty one.
advice-claim-ephemeral = The claim for its ephemeral volume has not been made yet.
advice-claim-ephemeral-do = That takes a moment. If it lasts, a quota refuses the claim or another claim has its name, and the { -pod }'s events say which.
advice-claim-in-use = Another { -pod } is using its volume, which only one { -pod } may have.
advice-claim-in-use-do = Stop the other { -pod } first, or give each { -pod } a claim of its own. A Deployment with such a volume needs the strategy Recreate.
advice-volume-count = The { -nodes } have as many volumes attached as they can take.
advice-volume-count-do = Add { -nodes }, or use a machine type that attaches more volumes.
advice-storage-full = The CSI driver reports too little free storage for its claim on any { -node }.
advice-storage-full-do = Ask for a smaller volume, or add storage to the { -nodes }.
advice-no-volume-to-bind = No free PersistentVolume suits its claim on these { -nodes }, and its class makes none there.
advice-no-volume-to-bind-do = Create a PersistentVolume with the claim's class, size and access modes, on a { -node } that the { -pod } can use. If the class has a provisioner, check its allowedTopologies.
advice-volume-timeout = A { -node } was found, but the claim's volume was not made in time.
advice-volume-timeout-do = See that the CSI driver is installed and running. The claim's events have its error.
advice-claim-unbound = Its PersistentVolumeClaim is unbound: no volume has been made or found for it.
advice-claim-unbound-do = Read the claim's events. Most often the cluster has no default storage class, or the class's CSI driver is not installed.
advice-first-consumer = The claim only waits for a { -pod } that uses it to be scheduled, as its class says.
advice-first-consumer-do = Start such a { -pod }, or find out why it is Pending. It must not set nodeName, which skips the scheduler.

## Resources that a node must advertise

advice-device-on-tainted-nodes = The { -nodes } that may have its devices have the { -taint } { $taint }, which it does not tolerate.
advice-device-on-tainted-nodes-do = Add a { -toleration } for it. The device plugin's DaemonSet needs the same one.
advice-windows-addresses = No Windows { -node } advertises a free IP address, which the VPC resource controller of EKS hands out.
advice-windows-addresses-do = Turn on Windows support: set enable-windows-ipam to "true" in the ConfigMap amazon-vpc-cni, and give the cluster's role the policy AmazonEKSVPCResourceController. If it is on, the { -nodes } are full.
advice-pod-eni-taken = Each { -pod } with a security group takes a branch interface, and all { $count } of the { -node } are taken.
advice-pod-eni-taken-do = Add a { -node }, use a larger instance type, or give fewer { -pods } a security group. Prefix delegation and maxPods add no branch interfaces.
advice-pod-eni = No { -node } advertises a free branch interface, which a { -pod } with a security group needs.
advice-pod-eni-do = Set ENABLE_POD_ENI=true on the DaemonSet aws-node, and use an instance type that supports trunking. The t family does not.
advice-kvm = No { -node } advertises KubeVirt's device, most often because the { -nodes } have no hardware virtualization.
advice-kvm-do = Turn on nested virtualization so that /dev/kvm exists, or set useEmulation in KubeVirt's configuration. See that virt-handler runs on the { -nodes }.
advice-hugepages = No { -node } advertises enough free { $resource }.
advice-hugepages-do = Reserve the pages on the { -node }, and then restart the kubelet, which counts them only when it starts.
advice-gpu-absent = No { -node } advertises any { $resource }: that takes a device plugin that has found the GPUs.
advice-gpu-absent-do = Install the vendor's device plugin, and let it tolerate the GPU { -nodes }' { -taints }. If it runs, read its log: most often the driver is missing, or the container runtime is not set up for GPUs.
advice-device-absent = No { -node } advertises any { $resource }, which a device plugin or an operator must report.
advice-device-absent-do = Check the name's spelling. Then see that its device plugin runs on the { -nodes } that have the device, and read its log.
advice-device-taken = The { -node } advertises { $count } { $resource }, and other { -pods } hold all of that.
advice-device-taken-do = Wait for a holder to end, stop one, or add a { -node }. A device is not shared, so a rollout needs a spare one or the strategy Recreate.
advice-device = No { -node } has a free { $resource }: other { -pods } hold them all, or no device plugin advertises any.
advice-device-do = If the { -nodes }' Allocatable lacks it, install or mend the device plugin and its driver. If it is there, wait for a holder to end or add a { -node }: a device is not shared.
advice-device-claims = No { -node } can give it the devices that its ResourceClaims ask for.
advice-device-claims-do = See that the claim and its DeviceClass exist, and that the driver publishes ResourceSlices with free devices.

## Pods that are in each other's way

advice-k3s-port = K3s gives each LoadBalancer Service a host port on every { -node }, and another Service has this one. Ports 80 and 443 are Traefik's by default.
advice-k3s-port-do = Give the Service another port, or make it ClusterIP and reach it through an Ingress. To free 80 and 443, start K3s with --disable=traefik.
advice-daemon-surge-port = The DaemonSet's maxSurge starts the new { -pod } beside the old one, which still holds the host port.
advice-daemon-surge-port-do = Let the old { -pod } stop first:
advice-rollout-port = The rollout is deadlocked: the old { -pod } holds the host port, and is stopped only once the new one is ready.
advice-rollout-port-do = Set maxUnavailable to 1, or use the strategy Recreate.
advice-rollout-anti-affinity = The rollout is deadlocked: anti-affinity keeps the new { -pod } away from the old ones, and maxUnavailable comes to 0, so no old one may leave first.
advice-rollout-anti-affinity-do = Set maxUnavailable to 1. Or add pod-template-hash to the term's matchLabelKeys, so that it counts only { -pods } of the same revision.
advice-apart-and-down = It needs a { -node } to itself, by its anti-affinity or its host port, and those that are left are cordoned or not ready.
advice-apart-and-down-do = Uncordon or mend such a { -node }, or add one. Until then it runs with fewer replicas.
advice-port-of-sibling = A { -node } can give a host port to only one { -pod }, and its other replicas hold it on every { -node } that it may use.
advice-port-of-sibling-do = Run no more replicas than { -nodes }, or remove hostPort and use a Service.
advice-port-holder = Its host port is taken, probably by { $holder }.
advice-port-holder-do = Keep only one of the two, or give one another port.
advice-host-port = Another { -pod } holds its host port on every { -node } that it may use.
advice-host-port-do = Choose another port, add a { -node }, or remove hostPort and use a Service. With hostNetwork every containerPort is a host port.
advice-spread-label = The { -nodes } lack the label that its topology spread constraint uses as topologyKey.
advice-spread-label-do = Label the { -nodes }, use a key that they have such as kubernetes.io/hostname, or set whenUnsatisfiable: ScheduleAnyway.
advice-spread-full = Its topology spread constraint allows only the emptiest { -domain }, and the { -nodes } there have no room.
advice-spread-full-do = Add a { -node } in that { -domain }, raise maxSkew, or set whenUnsatisfiable: ScheduleAnyway.
advice-spread-tainted = Its topology spread constraint probably counts a { -tainted } or cordoned { -node } as an empty { -domain }, which it can never fill.
advice-spread-tainted-do = Set nodeTaintsPolicy: Honor in the constraint, so that only { -nodes } which it tolerates count.
advice-spread = One more { -pod } would break maxSkew of its topology spread constraint on every { -node } that it may use.
advice-spread-do = Add a { -node } in the emptiest { -domain }, lower minDomains, or set whenUnsatisfiable: ScheduleAnyway. In a rollout, matchLabelKeys: [pod-template-hash] leaves the old { -pods } out of the count.
advice-karpenter-replicas = Each replica of Karpenter needs a { -node } of its own that Karpenter does not manage, and there are too few.
advice-karpenter-replicas-do = Add a { -node } to the group that it runs on, or set replicas to 1 in its chart.
advice-anti-affinity-count =
    { $count ->
        [one] Its required anti-affinity keeps its { -pods } apart, and it has { $replicas } replicas for { $count } usable { -node }.
       *[other] Its required anti-affinity keeps its { -pods } apart, and it has { $replicas } replicas for { $count } usable { -nodes }.
    }
advice-anti-affinity-count-do = Add { -nodes }, run fewer replicas, or make the rule preferredDuringSchedulingIgnoredDuringExecution.
advice-anti-affinity = Required anti-affinity keeps it away from a { -pod } on every { -node } that could take it, most often from its own replicas.
advice-anti-affinity-do = Add { -nodes }, run fewer replicas, or make the rule preferredDuringSchedulingIgnoredDuringExecution. If it happens only in a rollout, set maxUnavailable to 1.
advice-pod-affinity = Its required { -pod } affinity needs a matching { -pod } nearby, and no { -node } that could take it has one.
advice-pod-affinity-do = Start that { -pod } first, and check the term's labelSelector and topologyKey. A term looks only in the { -pod }'s own namespace unless it names others.

## Room

advice-cpu-unit = It requests { $cores } whole CPUs, which is most likely a slip for { $cores }m.
advice-cpu-unit-do = Write the request with an m, for thousandths of a CPU.
advice-request-above-size = It requests { $requested } { $resource }, and the largest { -node } in the paste can allocate only { $size }.
advice-request-above-size-do = Lower the request, or add a larger { -node }. Allocatable is less than a machine's size, and DaemonSets take a part of it.
advice-daemon-full = A DaemonSet's { -pod } can go only to its own { -node }, and that has no { $resource } left for it.
advice-daemon-full-do = Give the DaemonSet a high priority class, so that other { -pods } make way, or move a { -pod } off that { -node }. An autoscaler adds no { -node } for it.
advice-full-and-unwell = Some { -nodes } are not ready, and the others have no room left for it.
advice-full-and-unwell-do = Mend what the conditions of those { -nodes } name, or wait if they have just started. Do not tolerate their { -taint }. If they are gone for good, add a { -node }.
advice-full-and-pressure = Some { -nodes } are short of disk, memory or process IDs ({ $key }), and the others have no room left for it.
advice-full-and-pressure-do = Free some of that on those { -nodes }, and the { -taint } goes by itself. Do not tolerate it. Otherwise add a { -node }.
advice-full-and-starting = Some { -nodes } still have the start-up { -taint } { $key }, and the others have no room left for it.
advice-full-and-starting-do = An agent on the { -node }, such as a CSI driver or the network plugin, removes the { -taint } once it is ready. If the { -taint } stays for minutes, read the log of that agent's { -pod } there, and restart it. Do not tolerate the { -taint }.
advice-full-and-cordoned = Some { -nodes } are cordoned, as after a drain or an upgrade, and the others have no room left for it.
advice-full-and-cordoned-do = If they must stay so, add a { -node } or lower the requests. Otherwise uncordon them:
advice-too-many-pods = The { -nodes } that it may use run as many { -pods } as they are allowed to.
advice-too-many-pods-do = Add a { -node }, or raise the kubelet's maxPods. On EKS the limit follows from the instance type's addresses: use a larger type, or prefix delegation.
advice-too-small = It requests more { $resource } than any { -node } can allocate.
advice-too-small-do = Lower the request, or add a larger { -node }. A { -node }'s Allocatable is less than its size, since some is reserved for the system.
advice-requests-not-use = The scheduler counts requests, not use: top shows at most { $used } of the CPU in use, but other { -pods }' requests leave too little for this one.
advice-requests-not-use-do = Lower the requests that are far above real use, or add a { -node }.
advice-memory-requests-not-use = The scheduler counts requests, not use: top shows at most { $used } of the memory in use, but other { -pods }' requests leave too little for this one.
advice-memory-requests-not-use-do = Lower the requests that are far above real use, or add a { -node }.
advice-request-above-free = It requests { $requested } { $resource }, and the emptiest { -node } in the paste has { $free } of its { $size } left: other { -pods } already request the rest.
advice-request-above-free-do = Lower the request to what is left, free some room, or add a larger { -node }. DaemonSets take a part of every { -node }, so no { -pod } gets a whole one.
advice-no-room = No { -node } that it may use has enough { $resource } left for its request.
advice-no-room-do = Add a { -node } or a larger one, or lower requests that are far above real use. The scheduler counts what { -pods } request, not what they use.

## Nodes that are unwell, starting or leaving

advice-cni = The { -node } is NotReady because it has no working network plugin (CNI).
advice-cni-do = Install a network plugin such as Calico, Cilium or Flannel, or find out why its { -pod } does not run on that { -node }. The { -taint } then goes by itself.
advice-runtime-down = The { -node } is NotReady because its container runtime does not answer.
advice-runtime-down-do = Restart containerd and the kubelet on that { -node }, and read their logs.
advice-unreachable = The { -node }'s kubelet has stopped reporting, so Kubernetes keeps the { -node } { -tainted } as unreachable.
advice-unreachable-do = See that the machine is up and reaches the API server, and read journalctl -u kubelet there. Removing the { -taint } does not help: it is put back until the kubelet reports.
advice-cloud-uninitialized = The kubelet runs with an external cloud provider, and no cloud controller manager has initialized the { -node } yet.
advice-cloud-uninitialized-do = Install the provider's cloud controller manager, or read its log: it removes the { -taint }. Without a cloud, drop --cloud-provider=external and join the { -node } again.
advice-cilium = The { -taint } node.cilium.io/agent-not-ready stays until the Cilium agent is ready on the { -node }, and it is not.
advice-cilium-do = Mend the Cilium agent and operator, which remove it. If Cilium was uninstalled, remove the { -taint } yourself:
advice-not-ready = The { -nodes } that it could use are NotReady.
advice-not-ready-do = Mend what the { -node }'s Ready condition names. On a new cluster that is most often a missing network plugin (CNI), and otherwise the kubelet. Do not tolerate the { -taint }.
advice-disk-pressure = The { -node } is short of disk space, so its kubelet has { -tainted } it with disk-pressure.
advice-disk-pressure-do = Free some disk space on it (unused images, logs, emptyDir data) or enlarge the disk. The { -taint } goes by itself about five minutes later.
advice-memory-pressure = The { -node } is short of memory, so its kubelet has { -tainted } it with memory-pressure.
advice-memory-pressure-do = Find the { -pods } that use far more memory than they request, and give them true requests and limits. The { -taint } goes by itself.
advice-pid-pressure = The { -node } is short of process IDs.
advice-pid-pressure-do = Find the { -pod } that leaks processes, and set podPidsLimit for the kubelet. The { -taint } goes by itself.
advice-no-network = The { -node }'s network routes are not set up.
advice-no-network-do = Read the log of the network plugin on that { -node }, or of the cloud controller manager if that makes the routes.
advice-shut-down = The { -node } is marked as shut down or out of service.
advice-shut-down-do = Start the machine or replace it. An out-of-service { -taint } was set by hand, and must be removed by hand.
advice-start-up-taint = The { -nodes } still have the start-up { -taint } { $key }, which an agent removes once it is ready there.
advice-start-up-taint-do = Find out why that agent's { -pod } is not ready on the { -node }. It must tolerate all of the { -node }'s { -taints }; your own { -pods } should not tolerate this one.
advice-leaving = The { -nodes } that it could use are being taken away ({ -taint } { $key }).
advice-leaving-do = Wait for their replacements, or add a { -node }. If a { -node } stays like that, a disruption budget may be blocking its drain.

## Taints that keep nodes for certain pods

advice-fargate = A Fargate { -node } takes only the { -pod } that it was made for, and this { -pod } was not sent to Fargate: no Fargate profile matched it when it was created.
advice-fargate-do = Make a Fargate profile match its namespace and labels, and then make the { -pods } again. A { -toleration } does not help. An older CoreDNS also needs its compute-type annotation removed.
advice-helm-hook = This is the { -pod } of a chart's hook Job, which has a key of its own for { -tolerations }, so nothing tolerates { $taint }.
advice-helm-hook-do = Set the { -toleration } in the hook's block of the values too. In ingress-nginx and kube-prometheus-stack that is admissionWebhooks.patch.tolerations.
advice-spot = The spot { -nodes } have the { -taint } { $taint }, so that only { -pods } which can bear an eviction go there.
advice-spot-do = If it can bear that, add a { -toleration }. If not, add a pool of regular { -nodes }.
advice-arm = GKE { -taints } its Arm { -nodes } with { $taint }, so that only { -pods } with an image for Arm go there.
advice-arm-do = If its images are multi-arch, add a { -toleration }. If not, add a pool of x86 { -nodes }.
advice-virtual-node = The only other { -nodes } are virtual or sandboxed ones, with the { -taint } { $taint }.
advice-virtual-node-do = Add an ordinary { -node }. Tolerate the { -taint } only if the { -pod } is made for such { -nodes }.
advice-system-node-only = The cluster's only { -node } is kept for its critical add-ons, by the { -taint } CriticalAddonsOnly.
advice-system-node-only-do = Add a worker without that { -taint }: a user { -node } pool on AKS, or an agent on k3s and RKE2. If one machine is all that you want, take the { -taint } out of its configuration and off the { -node }.
advice-system-pool = The only { -nodes } that it could use are kept for the cluster's add-ons, by the { -taint } CriticalAddonsOnly.
advice-system-pool-do = Add a user { -node } pool for your own workloads, or scale the one that you have. Do not tolerate this { -taint }.
advice-taint-and-selector = Its { -selector } or affinity rules out the other { -nodes }, and it does not tolerate the { -taint } { $taint } on the rest.
advice-taint-and-selector-do = If it is meant for those { -nodes }, add a { -toleration }: a { -selector } alone does not let it in. If not, correct the { -selector }.
advice-taint = It does not tolerate the { -taint } { $taint }, and no { -node } without a { -taint } can take it.
advice-taint-do = If those { -nodes } are meant for it, add a { -toleration } to the { -pod }'s template. If not, add { -nodes } without the { -taint }.
advice-some-taint = The { -nodes } have { -taints } that it does not tolerate, and the message does not say which { -taints }.
advice-some-taint-do = Look at the { -taints }. Tolerate one that keeps { -nodes } for this workload, but mend a { -node } whose { -taint } starts with node.kubernetes.io.
advice-cordoned = The { -nodes } that it could use are cordoned, as after a drain or during an upgrade.
advice-cordoned-do = Uncordon them once the work on them is done.

## Selectors, and the control plane

advice-master-label = It selects the label node-role.kubernetes.io/master, which { -nodes } no longer get.
advice-master-label-do = Since Kubernetes 1.24 that label is node-role.kubernetes.io/control-plane. Select it, and tolerate the { -taint } of the same name.
advice-conflicting-terms = The terms of its { -node } affinity name { -nodes } that exclude each other.
advice-conflicting-terms-do = Expressions in one term must all hold. Put alternatives into separate nodeSelectorTerms.
advice-selector-known = No { -node } that could take it has the label { $label }, which it selects.
advice-selector-known-do = Correct the { -selector }, or put the label on the { -nodes } that are meant. If their pool is scaled to zero, the autoscaler must be told of the label.
advice-selector = No { -node } that could take it matches its { -node-selector } or { -node } affinity.
advice-selector-do = Compare them with the { -nodes }' labels, letter for letter. Correct the { -pod }, or label or add the { -nodes } that are meant.
advice-single-node = The cluster's only { -node } is its control plane, which a { -taint } keeps free of ordinary { -pods }.
advice-single-node-do = On a cluster of one machine, remove the { -taint }. For production, add a worker instead.
advice-no-worker = The only { -nodes } that it could use are of the control plane, which a { -taint } keeps free of ordinary { -pods }.
advice-no-worker-do = Add a worker, or find out why the workers have not joined. On a small cluster for tests you can remove the { -taint } instead:
advice-one-taint = A { -node } has a { -taint } that it does not tolerate.
advice-one-taint-do = Look at the { -taint }. If it is the control plane's, the { -pod } needs another { -node }.
advice-no-nodes = The cluster has no { -nodes }: none has registered.
advice-no-nodes-do = Add a { -node } group. If there are machines, read the kubelet's log on one to see why it cannot join: most often its role or its route to the API server.
advice-gang = It belongs to a group of { -pods } that are placed all together or not at all, and not all of them fit or exist.
advice-gang-do = Make room for the whole group, or lower its minimum size.
advice-node-features = No { -node }'s kubelet has a feature that the { -pod } needs.
advice-node-features-do = Upgrade the { -nodes }, or turn on the feature gate for their kubelets.

## Pods that no scheduler has tried

advice-kueue-gate = Kueue holds it until its queue has quota for it.
advice-kueue-gate-do = Read the conditions of its Workload. Kueue removes the gate once it admits that.
advice-gate = It has scheduling gates.
advice-gate-do = Whatever added a gate is meant to remove it, so see that this controller runs. To remove all gates by hand:
advice-other-scheduler = It asks for the scheduler { $scheduler }, and no scheduler of that name has tried it.
advice-other-scheduler-do = See that this scheduler is installed and running, or remove schedulerName to use the default one.
advice-untried = No scheduler has tried it: it has no event and no PodScheduled condition.
advice-untried-do = Unless it is only seconds old, see that kube-scheduler runs and can reach the API server, and that the { -pod }'s schedulerName is that of a running scheduler.

## The cluster autoscaler, where it adds no node. These follow the advice for the nodes that exist.

advice-group-at-max = The autoscaler adds no { -node }, because a group that could take the { -pod } is at its maximum size.
advice-group-at-max-do = Raise the maximum of that { -node } group.
advice-cluster-at-max = The autoscaler adds no { -node }, because the cluster has reached its limit of { -nodes }, CPU or memory.
advice-cluster-at-max-do = Raise --max-nodes-total, --cores-total or --memory-total. On GKE these are the limits of auto-provisioning.
advice-group-too-small = The autoscaler adds no { -node }, because the { -pod } would not fit even on a new one, beside its DaemonSets.
advice-group-too-small-do = Add a { -node } group of larger machines, or lower the request.
advice-group-volume = The autoscaler adds no { -node }, because no group would put one where the { -pod }'s volume is.
advice-group-volume-do = Keep a { -node } group in each zone. An empty group must declare its zone label in its template.
advice-group-selector = The autoscaler adds no { -node }, because no group's template has the labels that the { -pod } selects.
advice-group-selector-do = If a group's { -nodes } do get the label, declare it on the group, as an empty one needs. On AWS that is this tag:
advice-group-taint = The autoscaler adds no { -node }, because the { -pod } does not tolerate the { -taints } of its groups.
advice-group-taint-do = Tolerate the { -taint } of the group that is meant. For an empty group, see that its template declares the same { -taints } as its { -nodes } get.
advice-group-unknown = The autoscaler knows no { -node } group that it could enlarge for the { -pod }.
advice-group-unknown-do = See that autoscaling is on for the group, and that it has the tags by which the autoscaler finds it.
advice-group-rules = The autoscaler adds no { -node }, because the { -pod }'s affinity, spread or host port would keep it off a new one too.
advice-group-rules-do = Add a { -node } group in the { -domain } that the rule needs, or loosen the rule.

## Pods that the API server refuses

advice-quota-unset = The quota { $quota } counts { $fields }, so every container must set that.
advice-quota-unset-do = Set it for each container, init containers and sidecars too, or add a LimitRange with defaults to the namespace.
advice-quota-exceeded = One more would take the namespace past its quota { $quota }.
advice-quota-exceeded-do = Raise the quota, lower the requests or limits, or remove something. A rollout needs room for its extra { -pods } too, unless maxSurge is 0.
advice-quota-scope = The cluster allows this priority class only in a namespace that has a ResourceQuota for it, as GKE does.
advice-quota-scope-do = Create a ResourceQuota there with a scopeSelector for the class, or use a PriorityClass of your own.
advice-limit-range = Its requests or limits are outside what the namespace's LimitRange allows.
advice-limit-range-do = Bring them within the range, or change the LimitRange.
advice-request-above-limit = A request is above its limit, which a LimitRange may have given it by default.
advice-request-above-limit-do = Set the limit yourself, at least as high as the request.
advice-pod-security = The namespace enforces the Pod Security level { $level }, which the { -pod } breaks.
advice-pod-security-do = Change the fields that the message lists. If the { -pod } needs those rights, as a { -node } agent may, label its namespace:
advice-service-account = Its service account { $account } does not exist in its namespace.
advice-service-account-do = Create it, or correct serviceAccountName.
advice-priority-class = Its PriorityClass { $class } does not exist.
advice-priority-class-do = Create it, or correct priorityClassName.
advice-runtime-class = Its RuntimeClass is missing, or contradicts the { -pod }'s own overhead or { -node-selector }.
advice-runtime-class-do = Create the class, or leave those fields to it.
advice-namespace-terminating = Its namespace is being deleted, and takes no new objects.
advice-namespace-terminating-do = Wait until it is gone, and create it anew. If it stays, its conditions name the objects or finalizers that hold it.
advice-pod-immutable = Most of a { -pod }'s spec is fixed once it exists. It can gain { -tolerations }, but not change or lose them.
advice-pod-immutable-do = Change the template of its Deployment or other owner. Delete a { -pod } that has no owner, and create it anew.
advice-webhook-down = The API server cannot reach the admission webhook { $webhook }, and so refuses every { -pod } that it covers.
advice-webhook-down-do = Mend the webhook's own { -pods } and Service. If its software was uninstalled, delete the configuration that is left.
advice-webhook-denies = The admission webhook { $webhook } forbids the { -pod }.
advice-webhook-denies-do = Change what its message names, or ask the policy's owner for an exception.
advice-policy-denies = The admission policy { $policy } forbids it.
advice-policy-denies-do = Change what its message names, or ask the policy's owner for an exception.
advice-namespace-selector = Its { -node-selector } contradicts the one that its namespace gives every { -pod }.
advice-namespace-selector-do = Remove the { -pod }'s own, or change the namespace's annotation.
advice-security-context-constraint = No security context constraint of OpenShift allows the { -pod }.
advice-security-context-constraint-do = Remove the fixed user IDs and the rights that the message lists, or grant its service account a constraint that allows them.

## Drains

advice-budgets-overlap = Two disruption budgets select the same { -pod }, and such a { -pod } cannot be evicted, whatever they allow.
advice-budgets-overlap-do = Delete one budget, or narrow its selector so that they do not overlap.
advice-budget-unready = { -Pods } that are not ready use up the disruption budget.
advice-budget-unready-do = Get those { -pods } ready first. To let a drain evict the ones that are not, set unhealthyPodEvictionPolicy: AlwaysAllow in the budget.
advice-budget-listed = The PodDisruptionBudget { $budget } allows no disruption, so the { -pod } cannot be evicted.
advice-budget-listed-do = Add a replica or get the unready ones running, so that one can be spared. Or give the budget maxUnavailable: 1. With one replica, minAvailable: 1 blocks every drain.
advice-budget = A PodDisruptionBudget allows no disruption, so the { -pod } cannot be evicted.
advice-budget-do = Add a replica or get the unready ones running, so that one can be spared. Or give the budget maxUnavailable: 1. With one replica, minAvailable: 1 blocks every drain.
advice-do-not-disrupt = A { -pod } there has an annotation that forbids the autoscaler to evict it.
advice-do-not-disrupt-do = Wait for that { -pod } to end, or remove karpenter.sh/do-not-disrupt or cluster-autoscaler.kubernetes.io/safe-to-evict from it.
advice-scale-down-system-pod = The cluster autoscaler keeps a { -node } that runs a { -pod } of kube-system without a disruption budget.
advice-scale-down-system-pod-do = Give that { -pod } a PodDisruptionBudget, or run the autoscaler with --skip-nodes-with-system-pods=false.
advice-scale-down-local-data = The cluster autoscaler keeps a { -node } on which a { -pod } has an emptyDir or hostPath volume.
advice-scale-down-local-data-do = If that data may be lost, annotate the { -pod } with cluster-autoscaler.kubernetes.io/safe-to-evict: "true".
advice-drain-local-data = A { -pod } has an emptyDir volume, whose files are lost when it is evicted, so drain asks first.
advice-drain-local-data-do = If those are only scratch files, add --delete-emptydir-data (formerly --delete-local-data). Claims are not touched.
advice-drain-bare-pod = A { -pod } has no controller, so nothing would make it again, and drain asks first.
advice-drain-bare-pod-do = Save its manifest if you need it, and add --force.
advice-drain-daemons = The { -node } has { -pods } of DaemonSets, which drain cannot move.
advice-drain-daemons-do = Add --ignore-daemonsets. They stay until the { -node } goes.
advice-drain-timeout = A { -pod } did not end before the drain's timeout.
advice-drain-timeout-do = Look for a long grace period, a finalizer or a kubelet that is down.

## Pods that have a node and do not start

advice-multi-attach = Its volume is still attached to another { -node }, and can be attached to only one.
advice-multi-attach-do = Stop the { -pod } that has it there. A Deployment with such a volume needs one replica and the strategy Recreate. After a { -node } has died, it takes about six minutes.
advice-no-address = The network plugin has no IP address left for it on that { -node }.
advice-no-address-do = Free or add addresses in the subnet or the { -node }'s range, or lower maxPods to what the { -node } can address.
advice-kubelet-rejects = The kubelet rejected it for lack of room, as happens when nodeName skips the scheduler.
advice-kubelet-rejects-do = Use a { -node-selector } in place of nodeName, and delete the failed { -pods }.
advice-sandbox = The { -node } cannot set up the { -pod }'s network or sandbox.
advice-sandbox-do = Read the log of the network plugin's { -pod } on that { -node }.
advice-mount = One of its volumes cannot be attached or mounted.
advice-mount-do = See that the Secret, ConfigMap or disk which the message names exists, and that the CSI driver runs on that { -node }.
advice-image = Its image cannot be pulled.
advice-image-do = Check the image's name and tag, the registry's credentials in imagePullSecrets, and that it exists for the { -node }'s architecture.

## Pods that are missing or uneven

advice-daemon-selector = No { -node } that it tolerates has the label { $label }, which the DaemonSet { $name } selects.
advice-daemon-selector-do = Label the { -nodes } that are meant, or correct the { -selector }. kubeadm gives workers no role label.
advice-daemon-taints = { -Taints } or its { -node } affinity keep the DaemonSet { $name } off every { -node }.
advice-daemon-taints-do = Add { -tolerations } for the { -nodes }' { -taints }. A DaemonSet makes no { -pod } for a { -node } that would refuse it, so nothing is Pending.
advice-uneven = By default the scheduler only prefers to spread replicas, and it never moves a running { -pod }.
advice-uneven-do = Add a topology spread constraint with whenUnsatisfiable: DoNotSchedule, and restart the rollout.
advice-skewed = A spread constraint is checked only when a { -pod } is placed, and nothing moves running { -pods } back.
advice-skewed-do = Restart the rollout, or run the descheduler. With matchLabelKeys: [pod-template-hash] a rollout does not count its old { -pods }.
