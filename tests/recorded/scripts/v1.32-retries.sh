# kubernetes: 1.32
# Which changes make the scheduler try a waiting pod again.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {zone: a}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {zone: b}}
spec: {taints: [{key: oven, effect: NoSchedule}]}
EOF
kubectl run first --image=nginx -l app=shop
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: second, labels: {app: shop}}
spec:
  containers: [{name: app, image: nginx}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}}
---
apiVersion: v1
kind: Pod
metadata: {name: banquet}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "16"}}}]
EOF
kubectl get pods -o json
kubectl run other --image=nginx -l app=shop --overrides='{"spec":{"nodeName":"stall-b"}}'
kubectl get pods -o json
kubectl label node stall-a note=new
kubectl get pods -o json
kubectl taint node stall-b oven-
kubectl get pod banquet -o jsonpath='{.status.conditions[0].message}'
kubectl label pod banquet note=new
kubectl get pod banquet -o jsonpath='{.status.conditions[0].message}'
