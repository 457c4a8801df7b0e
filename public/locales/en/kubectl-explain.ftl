### What kubectl explain says of each type and field. These are our own descriptions, and shorter than the real ones.

schema-Pod = One or more containers that are placed on a node together, and never move from it.
schema-Pod-metadata = The pod's name, namespace and labels.
schema-Pod-spec = What the pod runs, and where it may run. Little of it can change once the pod exists.
schema-Pod-status = What the scheduler and the kubelet report. The PodScheduled condition says why a pod waits.

schema-Node = A machine that runs pods.
schema-Node-metadata = The node's name, and the labels that selectors, affinity and topology keys read.
schema-Node-spec = The node's taints, and whether it is cordoned.
schema-Node-status = What the kubelet reports, such as the node's size and health.

schema-Deployment = Keeps a number of identical pods alive, and rolls them over when their template changes.
schema-Deployment-spec = How many pods, of what template, and how they are replaced.

schema-ReplicaSet = Keeps a number of identical pods alive. A Deployment makes one for each template.
schema-ReplicaSet-spec = How many pods, of what template.

schema-StatefulSet = Keeps numbered pods alive. A pod is replaced only when its namesake is gone.
schema-StatefulSet-spec = How many pods, of what template, and in what order.

schema-DaemonSet = Keeps one pod on each node that its template selects and tolerates.
schema-DaemonSet-spec = The template, and how its pods are replaced.

schema-Job = Runs pods until enough of them have finished.
schema-Job-spec = How many pods run at once, of what template.

schema-Service = One address for the pods that a selector picks. Those pods are spread by default.

schema-Namespace = A named part of a cluster, in which pods and workloads live.

schema-PodDisruptionBudget = Limits how many pods the eviction API, and so a drain, may take at once. It does not hold back a NoExecute taint.
schema-PodDisruptionBudget-spec = Which pods it guards, and how many must stay.

schema-PriorityClass = Names a priority. Higher pods are tried first, and may preempt lower ones.
schema-PriorityClass-value = The priority of pods in this class, up to 1000000000.
schema-PriorityClass-globalDefault = Whether pods that name no class get this one. Only one class may say so.
schema-PriorityClass-preemptionPolicy = With Never, its pods go ahead in the queue but push nobody out.

schema-ObjectMeta-name = Unique among objects of one kind in one namespace.
schema-ObjectMeta-namespace = Where the object lives. Nodes have none.
schema-ObjectMeta-labels = Pairs of key and value that selectors read.

schema-NodeSpec-taints = Marks that repel each pod without a matching toleration. A node has at most one for each key and effect.
schema-NodeSpec-unschedulable = True on a cordoned node. New pods stay away unless they tolerate node.kubernetes.io/unschedulable; running pods stay.

schema-NodeStatus-allocatable = What pods may request on this node, in all.
schema-NodeStatus-capacity = The node's whole size. The scheduler reads allocatable instead.
schema-NodeStatus-conditions = Ready and the pressures. The control plane turns bad ones into taints.

schema-Taint-key = The taint's name.
schema-Taint-value = An optional value, which a toleration with operator Equal must repeat.
schema-Taint-effect = What happens to a pod that does not tolerate it. NoSchedule refuses new pods. PreferNoSchedule only lowers the node's score. NoExecute refuses new pods and evicts running ones.
schema-Taint-timeAdded = When the taint was added. Eviction timers do not count from it.

schema-PodSpec-tolerations = The taints that this pod puts up with. A toleration allows a node, and never draws the pod to it. A running pod can gain tolerations, but not lose them.
schema-PodSpec-nodeSelector = Labels that a node must have, all of them, to take this pod.
schema-PodSpec-nodeName = The pod's node. Setting it yourself skips the scheduler and its NoSchedule taints, but not the kubelet's checks or NoExecute.
schema-PodSpec-affinity = Rules and wishes about the node's labels, and about the pods nearby.
schema-PodSpec-topologySpreadConstraints = Asks that matching pods be shared evenly among nodes, zones or other domains. All entries apply, and only when a pod is placed.
schema-PodSpec-priorityClassName = The PriorityClass that gives this pod its priority.
schema-PodSpec-priority = Filled in by the API server from priorityClassName.
schema-PodSpec-preemptionPolicy = Filled in by the API server from priorityClassName.
schema-PodSpec-schedulerName = The scheduler that places this pod. If none has that name, the pod stays Pending.
schema-PodSpec-schedulingGates = While any is listed, the scheduler does not try the pod. They can be removed later, but not added.
schema-PodSpec-containers = The containers, whose requests add up to what the pod needs.
schema-PodSpec-initContainers = Containers that run first, one by one. The pod needs the largest of their requests if that is more than its containers' sum.
schema-PodSpec-resources = Requests and limits for the whole pod. A request here replaces the containers' sum.
schema-PodSpec-overhead = Added to the pod's requests. It comes from the pod's RuntimeClass.
schema-PodSpec-hostNetwork = Uses the node's network, so each container port becomes a host port.
schema-PodSpec-runtimeClassName = A RuntimeClass, which can add overhead, a selector and tolerations.
schema-PodSpec-terminationGracePeriodSeconds = How long a deleted pod may stay Terminating, holding its room. 30 by default.

schema-PodSchedulingGate-name = The gate's name, unique in the pod.

schema-Toleration-key = The key of the taints to match. Empty, with operator Exists, it matches every key.
schema-Toleration-operator = Equal, the default, also compares the value. Exists takes any value.
schema-Toleration-value = The value that the taint must have. It must be empty with Exists.
schema-Toleration-effect = The effect of the taints to match. Empty matches all three.
schema-Toleration-tolerationSeconds = How long the pod may stay under a matching NoExecute taint. Left out, it stays for good; 0 or less evicts it at once.

schema-Affinity-nodeAffinity = Rules and wishes about the node's labels.
schema-Affinity-podAffinity = Draws the pod to domains that hold matching pods.
schema-Affinity-podAntiAffinity = Keeps the pod out of domains that hold matching pods.

schema-NodeAffinity-requiredDuringSchedulingIgnoredDuringExecution = A rule that a node must meet when the pod is placed. A later change of labels evicts nothing.
schema-NodeAffinity-preferredDuringSchedulingIgnoredDuringExecution = Wishes. A node scores the weight of each one that it meets.

schema-NodeSelector-nodeSelectorTerms = Alternatives: a node must meet at least one.

schema-NodeSelectorTerm-matchExpressions = Tests of the node's labels, which must all hold.
schema-NodeSelectorTerm-matchFields = Tests of metadata.name, which must all hold.

schema-NodeSelectorRequirement-key = The label to test.
schema-NodeSelectorRequirement-operator = How to test it. NotIn also holds on a node without the label. Gt and Lt compare whole numbers.
schema-NodeSelectorRequirement-values = Some for In and NotIn, one for Gt and Lt, and none for Exists and DoesNotExist.

schema-PreferredSchedulingTerm-preference = What the node should meet.
schema-PreferredSchedulingTerm-weight = How much this wish counts, from 1 to 100.

schema-PodAffinity-requiredDuringSchedulingIgnoredDuringExecution = Terms that must all hold in the node's domain. The first pod of a group that matches its own terms may start one.
schema-PodAffinity-preferredDuringSchedulingIgnoredDuringExecution = Wishes. A node gains the weight for each matching pod in its domain.

schema-PodAntiAffinity-requiredDuringSchedulingIgnoredDuringExecution = The pod cannot join a domain that holds a matching pod, and once placed it keeps such pods out.
schema-PodAntiAffinity-preferredDuringSchedulingIgnoredDuringExecution = Wishes. A node loses the weight for each matching pod in its domain.

schema-PodAffinityTerm-labelSelector = The pods that the term is about. Left out, it matches none.
schema-PodAffinityTerm-topologyKey = The node label whose value makes a domain.
schema-PodAffinityTerm-namespaces = Where to look for pods. With neither this nor namespaceSelector, in the pod's own namespace.
schema-PodAffinityTerm-namespaceSelector = More namespaces to look in, by their labels. { "{}" } means all.
schema-PodAffinityTerm-matchLabelKeys = Labels in which the other pod must have this pod's value.
schema-PodAffinityTerm-mismatchLabelKeys = Labels in which the other pod must not have this pod's value.

schema-WeightedPodAffinityTerm-podAffinityTerm = The pods and the domain.
schema-WeightedPodAffinityTerm-weight = How much this wish counts, from 1 to 100.

schema-TopologySpreadConstraint-maxSkew = The largest gap allowed between a domain's count, with the new pod, and the emptiest domain's.
schema-TopologySpreadConstraint-topologyKey = The node label whose value makes a domain. With DoNotSchedule, a node without it is refused.
schema-TopologySpreadConstraint-whenUnsatisfiable = DoNotSchedule makes it a rule, and the pod waits. ScheduleAnyway makes it a wish that only changes scores.
schema-TopologySpreadConstraint-labelSelector = The pods to count, in this pod's namespace. Left out, none is counted and nothing is spread.
schema-TopologySpreadConstraint-matchLabelKeys = Counts only pods that share this pod's value of these labels. With pod-template-hash, each revision spreads by itself.
schema-TopologySpreadConstraint-minDomains = With fewer domains than this, the emptiest counts as 0. Only for DoNotSchedule.
schema-TopologySpreadConstraint-nodeAffinityPolicy = With Honor, the default, nodes that the pod's selector or affinity rules out do not count.
schema-TopologySpreadConstraint-nodeTaintsPolicy = With Ignore, the default, nodes whose taints the pod does not tolerate still count, and can hold the minimum down.

schema-LabelSelector-matchLabels = Labels that an object must have, all of them.
schema-LabelSelector-matchExpressions = Tests of labels, which must all hold.

schema-LabelSelectorRequirement-key = The label to test.
schema-LabelSelectorRequirement-operator = In, NotIn, Exists or DoesNotExist.
schema-LabelSelectorRequirement-values = Some for In and NotIn, and none for the others.

schema-Container-name = Unique in the pod.
schema-Container-image = What to run. A node that already has the image scores a little higher.
schema-Container-resources = What the container reserves, and the most that it may use.
schema-Container-ports = The ports that it listens on. Only a hostPort affects placement.

schema-ContainerPort-containerPort = The port inside the pod.
schema-ContainerPort-hostPort = A port of the node, which two pods cannot share.

schema-ResourceRequirements-requests = What the scheduler reserves on the node. It counts requests, never use.
schema-ResourceRequirements-limits = The most that may be used. In a pod, a limit without a request is also the request.

schema-PodTemplateSpec-metadata = The labels that each pod gets.
schema-PodTemplateSpec-spec = The spec that each pod gets. Tolerations, affinity and spread constraints go here.

schema-DeploymentSpec-replicas = How many pods. 1 by default.
schema-DeploymentSpec-selector = The pods that it owns. It must match the template's labels, and cannot change.
schema-DeploymentSpec-template = What each pod is made from. A change starts a rollout.
schema-DeploymentSpec-strategy = How old pods give way to new ones.

schema-DeploymentStrategy-type = RollingUpdate, the default, replaces a few at a time. Recreate ends all old pods first.
schema-DeploymentStrategy-rollingUpdate = The pace of a rolling update.

schema-RollingUpdateDeployment-maxSurge = How many extra pods a rollout may make. 25% by default, rounded up.
schema-RollingUpdateDeployment-maxUnavailable = How many pods a rollout may be short of. 25% by default, rounded down.

schema-ReplicaSetSpec-replicas = How many pods. 1 by default.
schema-ReplicaSetSpec-selector = The pods that it owns.
schema-ReplicaSetSpec-template = What each new pod is made from.

schema-StatefulSetSpec-replicas = How many pods. 1 by default.
schema-StatefulSetSpec-selector = The pods that it owns.
schema-StatefulSetSpec-template = What each pod is made from. A change replaces pods from the highest number down.
schema-StatefulSetSpec-podManagementPolicy = With OrderedReady, the default, one waiting pod holds up all that follow it.

schema-DaemonSetSpec-selector = The pods that it owns.
schema-DaemonSetSpec-template = What each pod is made from. A node that it does not select or tolerate gets no pod, and no message.

schema-JobSpec-parallelism = How many pods run at once.
schema-JobSpec-template = What each pod is made from.

schema-PersistentVolumeClaim = A request for storage. A pod names the claim, and the claim is bound to a volume.
schema-PersistentVolumeClaimSpec-accessModes = The ways in which the volume must be usable. ReadWriteOncePod lets only one pod have it.
schema-PersistentVolumeClaimSpec-storageClassName = The class of the volume. Left out, it is the default class. Empty means no class.
schema-PersistentVolumeClaimSpec-volumeName = The volume that the claim is bound to, or asks for by name.
schema-PersistentVolume = A piece of storage. Its pods can run only on nodes that can reach it.
schema-PersistentVolumeSpec-nodeAffinity = The nodes that can reach the volume, such as those of one zone.
schema-PersistentVolumeSpec-persistentVolumeReclaimPolicy = What becomes of the volume when its claim is deleted: Retain or Delete.
schema-StorageClass = How and when volumes are made for claims.
schema-StorageClass-allowedTopologies = Where its volumes may be made. Empty means anywhere.
schema-StorageClass-volumeBindingMode = Immediate makes the volume at once, with no regard to its pod. WaitForFirstConsumer waits until the pod has a node.
schema-StatefulSetSpec-volumeClaimTemplates = Each pod gets a claim of its own from each of these, and gets the same one again when it is replaced.
schema-StatefulSetSpec-persistentVolumeClaimRetentionPolicy = Whether the claims are deleted when the set is scaled down or deleted. By default they stay.

schema-PodDisruptionBudgetSpec-selector = The pods that it guards. { "{}" } means all in the namespace.
schema-PodDisruptionBudgetSpec-minAvailable = How many must still be Ready after an eviction, as a number or a percentage.
schema-PodDisruptionBudgetSpec-maxUnavailable = How many may be missing after an eviction. Give this or minAvailable, not both.
schema-PodDisruptionBudgetSpec-unhealthyPodEvictionPolicy = Whether a running pod that is not Ready may be evicted while the budget is broken. By default it may not.
