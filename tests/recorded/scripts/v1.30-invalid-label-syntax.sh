# kubernetes: 1.30
# Label keys and values, taints and tolerations share one syntax, and each fault has its own message.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: value, labels: {app: "big oven"}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: name, labels: {"_app": shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slashes, labels: {a/b/c: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: prefix, labels: {Example.com/app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-prefix, labels: {/app: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-name, labels: {example.com/: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: long-value, labels: {app: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: long-name, labels: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: shop}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: selector}
spec:
  terminationGracePeriodSeconds: 0
  nodeSelector: {oven: "very big"}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: toleration-value}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: oven, value: "very big"}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: toleration-key}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: "big oven", operator: Exists}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: greater}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: oven, operator: Gt, value: "3"}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: seconds}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: oven, operator: Exists, tolerationSeconds: 5}]
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: annotation, annotations: {"my note": fine}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: Tray_1}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
spec: {taints: [{key: oven}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
spec: {taints: [{key: oven, effect: Never}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
spec: {taints: [{key: a, value: "1", effect: NoSchedule}, {key: a, value: "2", effect: NoSchedule}]}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
spec: {taints: [{key: "big oven", value: "a/b", effect: NoSchedule}]}
EOF
kubectl get pods,nodes
