# A failed drain leaves its cordon, on which a later StatefulSet update stops halfway.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 3
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: till}
      containers:
      - name: dish
        image: nginx:1.28
      terminationGracePeriodSeconds: 5
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-c}
EOF
kubectl create pdb till --selector=app=till --min-available=3
kubectl drain stall-b --timeout=10s
kubectl set image statefulset/till dish=nginx:1.29
sleep 14
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl uncordon stall-b
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
