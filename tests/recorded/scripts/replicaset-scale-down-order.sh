# Scaling down removes unbound pods first, then those of lower deletion cost.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a-cheap, labels: {app: shop}, annotations: {controller.kubernetes.io/pod-deletion-cost: "-5"}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: a-fair, labels: {app: shop}, annotations: {controller.kubernetes.io/pod-deletion-cost: "5"}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: b-dear, labels: {app: shop}, annotations: {controller.kubernetes.io/pod-deletion-cost: "10"}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: b-plain, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: unbound, labels: {app: shop}, annotations: {controller.kubernetes.io/pod-deletion-cost: "100"}}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-z}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: shop}
spec:
  replicas: 5
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].name
kubectl scale rs shop --replicas=4
kubectl get pods -o name
kubectl scale rs shop --replicas=3
kubectl get pods -o name
kubectl scale rs shop --replicas=2
kubectl get pods -o name
kubectl scale rs shop --replicas=1 --current-replicas=3
kubectl scale rs shop --replicas=1 --current-replicas=2
kubectl get pods -o name
kubectl annotate pod b-dear controller.kubernetes.io/pod-deletion-cost=high --overwrite
kubectl get events --field-selector involvedObject.kind=ReplicaSet -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
