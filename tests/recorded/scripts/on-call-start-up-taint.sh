# A DaemonSet that tolerates only one of two taints makes no pod for the new node.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status:
  capacity: {memory: 8Gi, cpu: '2'}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata:
  name: new-1
  labels: {pool: burst}
spec:
  taints:
  - {key: pool, value: burst, effect: NoSchedule}
  - {key: network, value: starting, effect: NoSchedule}
status:
  capacity: {memory: 8Gi, cpu: '2'}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: net}
spec:
  selector: {matchLabels: {app: net}}
  template:
    metadata: {labels: {app: net}}
    spec:
      tolerations:
      - key: network
        operator: Exists
      - key: pool
        value: spare
      containers:
      - name: dish
        image: nginx
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 4
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      tolerations:
      - {key: pool, value: burst, effect: NoSchedule}
      containers:
      - name: dish
        image: nginx
        resources:
          requests: {cpu: "1"}
      terminationGracePeriodSeconds: 5
EOF
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: net}
spec:
  selector: {matchLabels: {app: net}}
  template:
    metadata: {labels: {app: net}}
    spec:
      tolerations:
      - key: network
        operator: Exists
      - key: pool
        value: burst
      containers:
      - name: dish
        image: nginx
      terminationGracePeriodSeconds: 5
EOF
sleep 10
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl taint nodes new-1 network-
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
