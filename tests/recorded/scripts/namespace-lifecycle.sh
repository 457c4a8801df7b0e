# Objects live in their namespace, which must exist, and go with it when it is deleted.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl run tray --image=nginx -n team
kubectl create namespace team
kubectl create ns team
kubectl create namespace Team_A
kubectl apply -n team -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: menu}
data: {soup: tomato}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -n default -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: other, namespace: team}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods --namespace=team
kubectl get pods --all-namespaces -o wide
kubectl get configmap menu -n team -o jsonpath='{.data}'
kubectl get deployment shop
kubectl get pods -n nowhere
kubectl get ns team --show-labels
kubectl delete namespace default
kubectl delete namespace team
kubectl get pods -A -o json
kubectl get namespaces -o name
