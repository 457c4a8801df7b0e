# Each kind of owner reports a refused pod in its own way, and makes it once there is room. Lowering a quota ends no pod.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: ration}
spec: {hard: {pods: 0}}
EOF
sleep 4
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
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: bake}
spec:
  template:
    metadata: {labels: {app: bake}}
    spec:
      terminationGracePeriodSeconds: 0
      restartPolicy: Never
      containers: [{name: app, image: nginx}]
EOF
sleep 1
kubectl get events --field-selector reason=FailedCreate,involvedObject.kind=ReplicaSet -o jsonpath='{.items[0].type} {.items[0].source.component} {.items[0].message}'
kubectl get events --field-selector reason=FailedCreate,involvedObject.kind=StatefulSet -o jsonpath='{.items[0].type} {.items[0].source.component} {.items[0].message}'
kubectl get events --field-selector reason=FailedCreate,involvedObject.kind=DaemonSet -o jsonpath='{.items[0].type} {.items[0].source.component} {.items[0].message}'
kubectl get events --field-selector reason=FailedCreate,involvedObject.kind=Job -o jsonpath='{.items[0].type} {.items[0].source.component} {.items[0].message}'
kubectl get deployments,statefulsets,daemonsets
kubectl get deployment shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].reason} {.status.unavailableReplicas}'
kubectl get rs -o jsonpath='{.items[0].status.conditions[*].type}'
kubectl get statefulset/db daemonset/agent job/bake -o jsonpath='{.items[*].status.conditions}'
kubectl patch quota ration -p '{"spec":{"hard":{"pods":"6"}}}'
sleep 40
kubectl get pods -A -o json
kubectl get deployment shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
kubectl patch quota ration -p '{"spec":{"hard":{"pods":"5"}}}'
sleep 2
kubectl get quota
kubectl delete pod db-1
sleep 2
kubectl get pods -A -o json
kubectl scale deployment shop --replicas=1
sleep 20
kubectl get pods -A -o json
