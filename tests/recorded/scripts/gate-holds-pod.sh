# A gated pod is not attempted until its last gate goes, and until then its node selector may only be narrowed.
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
  nodeSelector: {oven: big}
  schedulingGates: [{name: example.com/paid}, {name: example.com/packed}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl get pods
kubectl get pod tray -o jsonpath='{.status.conditions[0].reason}'
kubectl get events --field-selector involvedObject.name=tray
kubectl patch pod tray -p '{"spec":{"schedulingGates":[{"name":"example.com/late"}]}}'
kubectl patch pod tray -p '{"spec":{"nodeSelector":{"oven":"small"}}}'
kubectl patch pod tray -p '{"spec":{"nodeSelector":{"floor":"top"}}}'
kubectl patch pod tray --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
kubectl get pods
kubectl patch pod tray --type=merge -p '{"spec":{"schedulingGates":null}}'
kubectl get pods -o json
kubectl get events --field-selector involvedObject.name=tray -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
