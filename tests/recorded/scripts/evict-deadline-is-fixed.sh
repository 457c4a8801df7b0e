# Editing tolerationSeconds or swapping taints in one update leaves a running eviction timer as it was.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: lengthened}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 20}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: shortened}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 200}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: unlimited}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 20}]
  containers: [{name: app, image: nginx}]
EOF
kubectl taint nodes stall-a cleaning:NoExecute
kubectl patch pod lengthened --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":500}]'
kubectl patch pod unlimited --type=json -p '[{"op":"remove","path":"/spec/tolerations/0/tolerationSeconds"}]'
kubectl patch pod shortened --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":1}]'
kubectl taint nodes stall-a cleaning- repair:NoExecute
sleep 30
kubectl get pods -o json
