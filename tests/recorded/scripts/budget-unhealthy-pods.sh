# On a silent node pods are not Ready: a budget that is short keeps them from a drain unless its policy is AlwaysAllow.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: cellar-a}
---
apiVersion: v1
kind: Node
metadata: {name: cellar-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: strict, labels: {app: strict}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: cellar-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: lenient, labels: {app: lenient}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: cellar-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: spare, labels: {app: covered}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: cellar-a
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: healthy, labels: {app: covered}}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: cellar-b
  containers: [{name: app, image: nginx}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: strict}
spec: {minAvailable: 1, selector: {matchLabels: {app: strict}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: lenient}
spec: {minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: lenient}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: covered}
spec: {minAvailable: 1, selector: {matchLabels: {app: covered}}}
EOF
node-state cellar-a offline
sleep 68
kubectl get pods
kubectl get node cellar-a -o jsonpath='{range .status.conditions[?(@.type=="Ready")]}{.status} {.reason} {.message}{end}'
kubectl get events --field-selector involvedObject.name=strict,reason=NodeNotReady -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
kubectl get events --field-selector involvedObject.name=cellar-a,reason=NodeNotReady -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
kubectl get pdb -o custom-columns=NAME:.metadata.name,HEALTHY:.status.currentHealthy,ALLOWED:.status.disruptionsAllowed
kubectl drain cellar-a --force --timeout=3s # exit-only
kubectl get pods -o json
