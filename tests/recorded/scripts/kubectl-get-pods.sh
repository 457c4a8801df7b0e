# kubectl get filters, sorts and decorates a list of pods.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: apple, labels: {app: shop, tier: front}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: bread, labels: {app: shop, tier: back}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-a
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "500m"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: cheese, labels: {app: till}}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {kubernetes.io/hostname: stall-z}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl get po -o wide
kubectl get pods --show-labels
kubectl get pods -L app,tier
kubectl get pods -l 'tier in (front,back),tier!=back' -o name
kubectl get pods -l '!tier' -oname
kubectl get pods -l app=none
kubectl get pods --field-selector spec.nodeName=stall-a
kubectl get pods --field-selector=status.phase!=Running,metadata.namespace=default -o name
kubectl get pods --field-selector spec.nodeName= -o name
kubectl get pods --field-selector spec.priority=0
kubectl get pods --sort-by=.spec.containers[0].resources.requests.cpu -o name
kubectl get pods --sort-by='{.spec.nodeName}' --no-headers -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
kubectl -n default get pod/apple pod/bread
kubectl get pods apple missing bread
kubectl get pod missing --ignore-not-found
kubectl get pod/apple node/stall-a
kubectl get pods -A
kubectl get pods -n kube-system
