# A pod of high priority preempts on a tainted node only once it has the toleration.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status:
  capacity: {memory: 8Gi, cpu: '2'}
EOF
kubectl create priorityclass low --value=10
kubectl create priorityclass normal --value=100
kubectl create priorityclass high --value=1000
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      priorityClassName: normal
      containers:
      - name: dish
        image: nginx
        resources:
          requests: {cpu: "1"}
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata:
  name: oven
  labels: {oven: big}
spec:
  taints:
  - {key: oven, value: big, effect: NoSchedule}
status:
  capacity: {memory: 8Gi, cpu: '2'}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: bread}
spec:
  replicas: 2
  selector: {matchLabels: {app: bread}}
  template:
    metadata: {labels: {app: bread}}
    spec:
      priorityClassName: low
      nodeSelector: {oven: big}
      tolerations:
      - {key: oven, value: big, effect: NoSchedule}
      containers:
      - name: dish
        image: nginx
        resources:
          requests: {cpu: "1"}
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: pizza}
spec:
  replicas: 1
  selector: {matchLabels: {app: pizza}}
  template:
    metadata: {labels: {app: pizza}}
    spec:
      priorityClassName: high
      nodeSelector: {oven: big}
      containers:
      - name: dish
        image: nginx
        resources:
          requests: {cpu: "1"}
      terminationGracePeriodSeconds: 5
  strategy: {type: Recreate}
EOF
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl patch deployment pizza -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"oven","value":"big","effect":"NoSchedule"}]}}}}'
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
