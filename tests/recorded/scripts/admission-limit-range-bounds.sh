# A LimitRange fills in its own defaults, then those of pods, and checks containers and whole pods against its bounds.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
---
apiVersion: v1
kind: Namespace
metadata: {name: whole}
---
apiVersion: v1
kind: Namespace
metadata: {name: ratio}
---
apiVersion: v1
kind: LimitRange
metadata: {name: sizes}
spec:
  limits:
    - {type: Container, min: {cpu: 100m, memory: 64Mi}, max: {cpu: 1, memory: 1Gi}}
    - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 5Gi}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: sum, namespace: whole}
spec:
  limits:
    - {type: Pod, min: {cpu: 200m}, max: {memory: 1Gi}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: ratio, namespace: ratio}
spec:
  limits:
    - {type: Container, maxLimitRequestRatio: {cpu: 2}}
EOF
sleep 2
kubectl get limitrange sizes -o jsonpath='{.spec.limits}'
kubectl describe limitrange sizes | sort
kubectl get limits | head -1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: bare}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: setup, image: nginx}]
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: limited}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 500m}}}]
EOF
kubectl get pod bare -o jsonpath='{.metadata.annotations.kubernetes\.io/limit-ranger} {.status.qosClass} {.spec.initContainers[0].resources}'
kubectl get pod limited -o jsonpath='{.metadata.annotations.kubernetes\.io/limit-ranger} {.spec.containers[0].resources}'
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 50m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: above-default}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 2}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: both-ways}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 50m}, limits: {memory: 2Gi}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: bare, namespace: whole}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: two, namespace: whole}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 50m}, limits: {memory: 600Mi}}}, {name: side, image: nginx, resources: {requests: {cpu: 100m}, limits: {memory: 600Mi}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: bare, namespace: ratio}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: unlimited, namespace: ratio}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: bursty, namespace: ratio}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 300m}, limits: {cpu: 1}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: big}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {limits: {cpu: 2}}}]
EOF
sleep 2
kubectl get deployment shop -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'
kubectl delete limitrange sizes
sleep 12
kubectl get pods -A -o json
kubectl describe namespace ratio
