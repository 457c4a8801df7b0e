# annotate and label work on any kind, by name, by selector or on all, and refuse to overwrite unasked.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: apple, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: bread, labels: {app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: cheese}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl annotate pod apple note='Keep it warm, please'
kubectl annotate pod apple note=cold
kubectl annotate pod/apple note=cold --overwrite
kubectl get pod apple -o jsonpath='{.metadata.annotations.note}'
kubectl annotate pods -l app=shop note-
kubectl annotate pod apple
kubectl label pods --all tier=front
kubectl label pods apple bread app- fresh=yes
kubectl label pod cheese tier=back --overwrite --dry-run=client
kubectl label pod cheese 'tier=very big' --overwrite
kubectl label pod cheese _tier=big
kubectl label pod cheese a=b=c
kubectl label pod cheese a=b a-
kubectl label pod cheese
kubectl label pod cheese absent-
kubectl label pod missing a=b
kubectl label pods a=b
kubectl get pods --show-labels
