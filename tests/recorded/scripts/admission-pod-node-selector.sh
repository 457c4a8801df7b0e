# admission: PodNodeSelector
# A namespace's annotation adds a node selector to its new pods, and refuses a pod that contradicts it.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {pool: a}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {pool: b, disk: ssd}}
---
apiVersion: v1
kind: Namespace
metadata: {name: team, annotations: {scheduler.alpha.kubernetes.io/node-selector: "pool=b, disk=ssd"}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: plain, namespace: team}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: team}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl get pod plain -n team -o jsonpath='{.spec.nodeSelector}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: contrary, namespace: team}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {pool: a}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -A -o json
kubectl annotate namespace team scheduler.alpha.kubernetes.io/node-selector=pool=a --overwrite
kubectl label pod plain -n team seen=yes
