# What the API server refuses in a LimitRange, a ResourceQuota and a RuntimeClass.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Box, max: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, min: {cpu: 2}, max: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, default: {cpu: 1}, defaultRequest: {cpu: 2}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Pod, default: {cpu: 1}, defaultRequest: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, max: {cpu: 1}}
    - {type: Container, max: {memory: 1Gi}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, max: {gpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, maxLimitRequestRatio: {cpu: 500m}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 3}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: PersistentVolumeClaim}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, default: {nvidia.com/gpu: 2}, defaultRequest: {nvidia.com/gpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec:
  limits:
    - {type: Container, maximum: {cpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {gpu: 1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1500m}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {cpu: -1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopes: [Cheap]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {cpu: 1}, scopes: [BestEffort]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopes: [BestEffort, NotBestEffort]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: In, values: [a]}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists, values: [a]}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Is}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {services: 1}, scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: Exists}, {scopeName: NotTerminating, operator: Exists}]}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: Run_C
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: a
overhead: {podFixed: {cpu: -1}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: a
scheduling: {tolerations: [{key: a, operator: Exists, value: b}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: a
scheduling: {nodeSelector: {a: b c}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: a
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: a}
spec: {hard: {cpu: 1, requests.cpu: 2}, scopes: [NotBestEffort]}
EOF
kubectl patch runtimeclass a -p '{"handler":"b"}'
kubectl patch quota a -p '{"spec":{"scopes":["Terminating"]}}'
