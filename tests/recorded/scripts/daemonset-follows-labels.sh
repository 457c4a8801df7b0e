# A DaemonSet's pod comes and goes with the node's label, is pinned by affinity, and stays Pending on a full node.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {dirty: "yes"}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: filler}
spec:
  terminationGracePeriodSeconds: 0
  nodeName: stall-b
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "4"}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sweeper}
spec:
  selector: {matchLabels: {app: sweeper}}
  template:
    metadata: {labels: {app: sweeper}}
    spec:
      terminationGracePeriodSeconds: 0
      nodeSelector: {dirty: "yes"}
      hostNetwork: true
      tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
EOF
kubectl get pods -l app=sweeper -o jsonpath='{.items[0].spec.affinity}{"\n"}{.items[0].spec.tolerations}'
kubectl label node stall-b dirty=yes
kubectl get pods -o json
kubectl get ds
kubectl label node stall-a dirty-
kubectl get pods -o json
kubectl delete pod filler
kubectl get ds
kubectl scale ds sweeper --replicas=2
kubectl delete ds sweeper
kubectl get pods -o json
