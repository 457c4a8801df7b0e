# kubernetes: 1.30
# kubectl ignores indentation inside brackets, drops nulls on apply, and counts lines within one document.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: tray
spec:
  containers: [{name: app, image: nginx}]
  tolerations: [
  {key: oven}
  ]
  nodeSelector: {oven: }
EOF
kubectl get pod tray -o jsonpath='{.spec.tolerations[0]}{.spec.nodeSelector}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: tray
spec:
  containers:
  - name: app
	tolerations: []
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: tray
spec:
  containers: [{name: app, image: nginx}]
  tolerations:
  - key: oven
   operator: Exists
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Pod
metadata:
  name: tray
spec:
  containers: [{name: app, image: nginx}]
  nodeName: @a
EOF
