# Bare pods pile onto the roomiest node, but are spread by the default constraints once a Service selects them.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status: {capacity: {cpu: "64", memory: 128Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
status: {capacity: {cpu: "1", memory: 2Gi, pods: "110"}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: shop-1, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: shop-2, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: shop-3, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: shop}
spec: {selector: {app: shop}, clusterIP: None, ports: [{port: 80}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: shop-4, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl get service shop -o wide
kubectl delete svc shop
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: shop-5, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
