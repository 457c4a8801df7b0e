kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: cpu-1
  labels: {pool: cpu}
---
apiVersion: v1
kind: Node
metadata:
  name: cpu-2
  labels: {pool: cpu}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {pool: gpu}
spec:
  taints: [{key: nvidia.com/gpu, effect: NoSchedule}]
status:
  allocatable: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 2}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels: {pool: gpu}
spec:
  taints: [{key: nvidia.com/gpu, effect: NoSchedule}]
status:
  allocatable: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 2}
EOF

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: web
        image: nginx
        resources:
          requests: {cpu: 1, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: train}
spec:
  replicas: 3
  selector:
    matchLabels: {app: train}
  template:
    metadata:
      labels: {app: train}
    spec:
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      containers:
      - name: train
        image: nginx
        resources:
          requests: {cpu: 2, memory: 8Gi}
          limits: {nvidia.com/gpu: 1}
EOF

# It asks for a GPU, but has no toleration.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: notebook}
spec:
  containers:
  - name: notebook
    image: nginx
    resources:
      requests: {cpu: 250m, memory: 256Mi}
      limits: {nvidia.com/gpu: 1}
EOF
