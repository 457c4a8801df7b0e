# Preemption spares a pod under a budget while another victim will do, even one of higher priority, and breaks the budget when none will.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: middle}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: guarded, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: free}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  priorityClassName: middle
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
kubectl create pdb shop --selector=app=shop --min-available=1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 3
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
sleep 3
kubectl get pods -o json
kubectl get pdb
