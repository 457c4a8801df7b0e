# The out-of-service taint clears Terminating pods from a node that is not ready, so a StatefulSet moves, but not from a ready one.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: yard-a}
---
apiVersion: v1
kind: Node
metadata: {name: yard-b}
---
apiVersion: v1
kind: Node
metadata: {name: yard-c}
EOF
kubectl apply -f - <<'EOF'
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
      terminationGracePeriodSeconds: 600
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [yard-b]}]}]
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 100, preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [yard-a]}]}}
      containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 600
  nodeName: yard-b
  containers: [{name: app, image: nginx}]
EOF
node-state yard-a not-ready
kubectl get pods -o json
kubectl taint nodes yard-a yard-b node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
sleep 30
kubectl get pods -o json
