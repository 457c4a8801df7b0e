# kubernetes: 1.30
# What a pod is told while its victim leaves, and when a PreFilter refuses it or leaves it no node.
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
kubectl run slow --image=nginx --overrides='{"spec":{"containers":[{"name":"app","image":"nginx","resources":{"requests":{"cpu":"3"}}}]}}'
kubectl run urgent --image=nginx --overrides='{"spec":{"priorityClassName":"high","containers":[{"name":"app","image":"nginx","resources":{"requests":{"cpu":"3"}}}]}}'
sleep 2
kubectl get pod urgent -o jsonpath='{.status.nominatedNodeName} {.status.conditions[0].message}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: torn}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields: [{key: metadata.name, operator: In, values: [stall-a]}, {key: metadata.name, operator: In, values: [stall-b]}]
---
apiVersion: v1
kind: Pod
metadata: {name: lost}
spec:
  containers: [{name: app, image: nginx}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields: [{key: metadata.name, operator: In, values: [stall-z]}]
EOF
kubectl get pods -o json
