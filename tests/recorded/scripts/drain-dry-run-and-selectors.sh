# A dry run of drain changes nothing, and selectors pick the nodes and the pods.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {floor: top}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {floor: top}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray, labels: {app: tray}}
spec:
  terminationGracePeriodSeconds: 600
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: crate, labels: {app: crate}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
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
      nodeSelector: {kubernetes.io/hostname: stall-b}
      containers: [{name: app, image: nginx}]
EOF
kubectl drain stall-a --force --ignore-daemonsets --dry-run=client
kubectl drain stall-a --force --ignore-daemonsets --dry-run=server
kubectl cordon stall-c --dry-run=client
kubectl taint nodes stall-c oven:NoSchedule --dry-run=client
kubectl get nodes -o json
kubectl drain stall-a --pod-selector=app=tray --force --grace-period=1
kubectl get pods -o json
kubectl drain -l floor=top --force --ignore-daemonsets
kubectl get nodes
kubectl uncordon -l floor=top
kubectl drain stall-a -l floor=top
kubectl drain node/stall-c
kubectl get pods -o json
