# A strategic patch merges containers by name but replaces tolerations, a merge patch replaces every list, and a JSON patch edits by path.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 0
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      tolerations: [{key: oven, operator: Exists}]
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"proxy","image":"envoy"}],"tolerations":[{"key":"quiet","operator":"Exists"}]}}}}'
kubectl get deployment shop -o jsonpath='{.spec.template.spec.containers[*].name} {.spec.template.spec.tolerations}'
kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"containers":[{"name":"proxy","$patch":"delete"}]}}}}'
kubectl get deployment shop -o jsonpath='{.spec.template.spec.containers[*].name} {.spec.template.spec.containers[*].resources}'
kubectl patch deployment shop --type merge -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","image":"redis"}],"tolerations":null}}}}'
kubectl get deployment shop -o jsonpath='{.spec.template.spec.containers[*].resources} {.spec.template.spec.tolerations}'
kubectl patch deploy/shop --type=json -p '[{"op":"add","path":"/metadata/labels","value":{}},{"op":"add","path":"/metadata/labels/example.com~1team","value":"red"}]'
kubectl get deployment shop --show-labels
kubectl patch deployment shop -p 'spec: {replicas: 0}'
kubectl patch deployment shop -p '{"spec":{"replica":3}}'
kubectl patch deployment shop --type=json -p '[{"op":"remove","path":"/spec/nothing"}]'
kubectl patch deployment shop --type=json -p '{"spec":{"replicas":1}}'
kubectl patch deployment shop -p '[{"op":"remove","path":"/spec/replicas"}]'
kubectl patch deployment shop --type=yaml -p '{}'
kubectl patch deployment shop -p '{"spec":'
kubectl patch deployment shop
kubectl patch deployment missing -p '{}'
