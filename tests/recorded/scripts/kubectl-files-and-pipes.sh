# A manifest can be written to a file, read back, searched, applied, piped and deleted by file.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl create deployment shop --image=nginx --replicas=2 --dry-run=client -o yaml > shop.yaml
cat shop.yaml
cat shop.yaml | grep -i -A2 'SELECTOR:'
cat shop.yaml | grep -B1 -A1 app:
cat shop.yaml | grep tolerations
kubectl apply -f shop.yaml
kubectl create -f shop.yaml
kubectl get -f shop.yaml
kubectl run tray --image=nginx --dry-run=client -o yaml | kubectl apply -f -
kubectl get pods | grep -v shop
cat > tray.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
cat tray.yaml | kubectl apply -f -
kubectl apply -f tray.yaml
kubectl delete -f shop.yaml -f tray.yaml
kubectl delete -f shop.yaml
kubectl apply -f missing.yaml
kubectl get pods -o json
