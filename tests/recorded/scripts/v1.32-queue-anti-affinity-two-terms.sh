# kubernetes: 1.32
# A departing pod wakes a waiting one only if it matches all of its anti-affinity terms.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: red, labels: {app: red}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: picky}
spec:
  terminationGracePeriodSeconds: 0
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: red}}}, {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: blue}}}]}}
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod red
kubectl get pods -o json
kubectl label node stall-a oven=big
kubectl get pods -o json
kubectl taint nodes stall-a quiet:PreferNoSchedule
kubectl get pods -o json
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: blue, labels: {app: blue}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod picky
kubectl get pods -o json
kubectl annotate pod blue a=b
kubectl get pods -o json
