# describe shows a node's taints and allocated resources, a pod's placement fields and a workload's counts.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {oven: big}}
spec: {taints: [{key: oven, value: big, effect: NoSchedule}, {key: quiet, effect: PreferNoSchedule}]}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  nodeSelector: {oven: big}
  tolerations: [{key: oven, value: big, effect: NoSchedule}]
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1"}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sweeper}
spec:
  selector: {matchLabels: {app: sweeper}}
  template:
    metadata: {labels: {app: sweeper}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  serviceName: till
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: shop}
spec: {minAvailable: 1, selector: {matchLabels: {app: shop}}}
EOF
kubectl describe node stall-a | grep -A2 Taints
kubectl describe nodes | grep -A6 'Allocated resources'
kubectl describe node/stall-a | grep -A3 Allocatable:
kubectl describe node stall-a | grep Non-terminated
kubectl describe pod tray | grep -i priority
kubectl describe pod tray | grep -A4 'QoS Class'
kubectl describe pod tray | grep -A4 Limits
kubectl describe pod tray | grep '^Node:'
kubectl describe pods -l app=shop | grep -E '^(Status|Controlled By):'
kubectl describe deployment shop | grep -E '^(Replicas|StrategyType|RollingUpdateStrategy|Selector|NewReplicaSet):'
kubectl describe deployment shop | grep -A4 Conditions:
kubectl describe rs shop | grep -E '^(Replicas|Pods Status):'
kubectl describe ds sweeper | grep Number
kubectl describe sts till | grep -E '^(Replicas|Update Strategy|Pods Status):'
kubectl describe pdb shop
kubectl describe priorityclass high | grep -E '^(Name|Value|GlobalDefault|PreemptionPolicy):'
