# While a pod is gated its required node affinity may gain expressions but not terms, and its preferences may change freely.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {oven: big}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {oven: big, floor: top}}
spec: {taints: [{key: quiet, effect: PreferNoSchedule}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  schedulingGates: [{name: example.com/paid}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: oven, operator: Exists}]}]
  containers: [{name: app, image: nginx}]
EOF
kubectl patch pod tray --type=json -p '[{"op":"add","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-","value":{"matchExpressions":[{"key":"floor","operator":"Exists"}]}}]' # exit-only
kubectl patch pod tray --type=json -p '[{"op":"add","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/-","value":{"key":"floor","operator":"Exists"}}]'
kubectl patch pod tray -p '{"spec":{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"preference":{"matchExpressions":[{"key":"oven","operator":"Exists"}]}}]}}}}'
kubectl patch pod tray --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
kubectl get pods -o json
kubectl patch pod tray -p '{"spec":{"nodeSelector":{"floor":"top"}}}' # exit-only
