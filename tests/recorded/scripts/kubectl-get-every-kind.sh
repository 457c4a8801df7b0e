# Each kind has its own table, short name and wide columns, and several kinds can be listed at once.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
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
kind: ReplicaSet
metadata: {name: spare}
spec:
  replicas: 1
  selector: {matchLabels: {app: spare}}
  template:
    metadata: {labels: {app: spare}}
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
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sweeper}
spec:
  selector: {matchLabels: {app: sweeper}}
  template:
    metadata: {labels: {app: sweeper}}
    spec:
      terminationGracePeriodSeconds: 0
      nodeSelector: {kubernetes.io/os: linux}
      containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Service
metadata: {name: shop, labels: {app: shop}}
spec: {selector: {app: shop}, clusterIP: None, ports: [{port: 80}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: shop}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: shop}}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
sleep 2
kubectl get deploy -o wide
kubectl get rs
kubectl get rs spare -o wide
kubectl get sts -o wide
kubectl get ds -o wide
kubectl get svc shop
kubectl get pdb -o wide
kubectl get pc high
kubectl get ns
kubectl get deploy,sts,ds
kubectl get deployments.apps,poddisruptionbudgets.policy,priorityclass -o name
kubectl get all -l app=shop
kubectl get Deployment/shop statefulset.apps/till --show-labels
kubectl get deployments -A
kubectl get jobs
kubectl get pods -l app=till -o custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].kind,INDEX:'.metadata.labels.apps\.kubernetes\.io/pod-index'
