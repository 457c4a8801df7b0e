# A preemptor waits, nominated, through its victim's grace period, and the freed room is kept from pods of lower priority.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slow}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "3"}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: urgent}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
EOF
kubectl get pods -o wide
kubectl get pod slow -o jsonpath='{range .status.conditions[?(@.type=="DisruptionTarget")]}{.status} {.reason} {.message}{end}'
kubectl get events --field-selector involvedObject.name=slow -o custom-columns=TYPE:.type,REASON:.reason
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl get pods -o json
kubectl delete pod slow --force --grace-period=0
kubectl get pods -o json
kubectl get pod urgent -o jsonpath='{.status.nominatedNodeName}'
kubectl get pods -o wide
