# A running pod may change its image, a toleration's seconds and a falling deadline, but not its containers, gates or node.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tray}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: oven, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
  containers: [{name: app, image: nginx}]
EOF
kubectl set image pod/tray app=nginx:1.29
kubectl patch pod tray --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":5}]'
kubectl patch pod tray --type=json -p '[{"op":"move","from":"/spec/tolerations/0","path":"/spec/tolerations/-"}]'
kubectl patch pod tray --type=json -p '[{"op":"remove","path":"/spec/tolerations/2"}]'
kubectl patch pod tray -p '{"spec":{"activeDeadlineSeconds":5000}}'
kubectl patch pod tray -p '{"spec":{"activeDeadlineSeconds":6000}}'
kubectl patch pod tray -p '{"spec":{"activeDeadlineSeconds":null}}'
kubectl patch pod tray -p '{"spec":{"containers":[{"name":"extra","image":"redis"}]}}'
kubectl patch pod tray -p '{"spec":{"nodeName":"stall-b"}}' # exit-only
kubectl patch pod tray -p '{"spec":{"schedulingGates":[{"name":"wait"}]}}' # exit-only
kubectl patch pod tray -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1"}}}]}}' # exit-only
kubectl get pod tray -o jsonpath='{.spec.containers[*].image} {.spec.activeDeadlineSeconds} {.spec.tolerations[*].key} {.spec.tolerations[*].tolerationSeconds}'
