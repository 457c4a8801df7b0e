# A quota with scopes counts and refuses only the pods in them.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: best-effort}
spec: {hard: {pods: 1}, scopes: [BestEffort]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: timed}
spec: {hard: {pods: 0}, scopes: [Terminating]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: important}
spec: {hard: {requests.cpu: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: others}
spec: {hard: {pods: 9}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [high]}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: across}
spec: {hard: {pods: 0}, scopeSelector: {matchExpressions: [{scopeName: CrossNamespacePodAffinity, operator: Exists}]}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: lasting}
spec: {hard: {pods: 9}, scopes: [NotTerminating, NotBestEffort]}
EOF
sleep 4
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: one}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: sized}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 2}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: vip}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 600m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: two}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: timed}
spec:
  terminationGracePeriodSeconds: 0
  activeDeadlineSeconds: 100
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 1m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: vip-2}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 600m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: vip-3}
spec:
  terminationGracePeriodSeconds: 0
  priorityClassName: high
  containers: [{name: app, image: nginx, resources: {requests: {memory: 1Mi}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: nosy}
spec:
  terminationGracePeriodSeconds: 0
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}, namespaceSelector: {}}]}}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 1m}}}]
EOF
kubectl get quota
kubectl describe quota lasting best-effort important
