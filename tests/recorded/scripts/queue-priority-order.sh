# When room appears, waiting pods are tried by priority and then in the order in which they came.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 100
preemptionPolicy: Never
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: filler}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: z-first}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
sleep 2
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a-second}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
sleep 2
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: m-important}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: polite
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
EOF
kubectl get pods -o json
sleep 12
kubectl delete pod filler
sleep 2
kubectl get pods -o json
