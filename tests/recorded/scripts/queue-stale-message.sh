# A waiting pod keeps the message of its last attempt until a change that could help it, and with no nodes says so.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: early}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl delete pod early
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
spec: {taints: [{key: oven, effect: NoSchedule}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-b}
spec: {taints: [{key: oven, effect: NoSchedule}]}
EOF
kubectl get pod tray -o jsonpath='{.status.conditions[0].reason}: {.status.conditions[0].message}'
kubectl label node stall-a floor=top
kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
kubectl patch pod tray --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"other","operator":"Exists"}}]'
kubectl get pod tray -o jsonpath='{.status.conditions[0].message}'
kubectl taint nodes stall-b oven-
kubectl get pods -o json
kubectl get events --field-selector involvedObject.name=tray -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
