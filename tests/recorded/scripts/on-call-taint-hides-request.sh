# A dropped key prefix hides a request that is too large, until the toleration is mended.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata:
  name: freezer
  labels: {dish: ice}
spec:
  taints:
  - {key: example.com/cold, value: 'true', effect: NoSchedule}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ice}
spec:
  replicas: 2
  selector: {matchLabels: {app: ice}}
  template:
    metadata: {labels: {app: ice}}
    spec:
      nodeSelector: {dish: ice}
      tolerations:
      - key: example.com/cold
        operator: Exists
        effect: NoSchedule
      containers:
      - name: dish
        image: nginx:1.28
        resources:
          requests: {cpu: 500m}
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ice}
spec:
  replicas: 2
  selector: {matchLabels: {app: ice}}
  template:
    metadata: {labels: {app: ice}}
    spec:
      nodeSelector: {dish: ice}
      tolerations:
      - key: cold
        operator: Exists
        effect: NoSchedule
      containers:
      - name: dish
        image: nginx:1.29
        resources:
          requests: {cpu: "500"}
      terminationGracePeriodSeconds: 5
EOF
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ice}
spec:
  replicas: 2
  selector: {matchLabels: {app: ice}}
  template:
    metadata: {labels: {app: ice}}
    spec:
      nodeSelector: {dish: ice}
      tolerations:
      - key: example.com/cold
        operator: Exists
        effect: NoSchedule
      containers:
      - name: dish
        image: nginx:1.29
        resources:
          requests: {cpu: "500"}
      terminationGracePeriodSeconds: 5
EOF
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ice}
spec:
  replicas: 2
  selector: {matchLabels: {app: ice}}
  template:
    metadata: {labels: {app: ice}}
    spec:
      nodeSelector: {dish: ice}
      tolerations:
      - key: example.com/cold
        operator: Exists
        effect: NoSchedule
      containers:
      - name: dish
        image: nginx:1.29
        resources:
          requests: {cpu: 500m}
      terminationGracePeriodSeconds: 5
EOF
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
