# Undoing a bad StatefulSet template does not replace the pod that is Pending; deleting it does.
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
kubectl patch statefulset till -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"sdd"}}}}}'
sleep 15
kubectl rollout undo statefulset/till
sleep 7
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
kubectl delete pod till-2
sleep 16
kubectl get pods -o json
kubectl get pods -o jsonpath='{range .items[*]}{.status.conditions[?(@.reason=="Unschedulable")].message}{"\n"}{end}' | sort
kubectl get nodes -o json
