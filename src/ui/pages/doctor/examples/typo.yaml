apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
spec:
  replicas: 2
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search}
    spec:
      nodeSelector:
        pool: memory
      tolerations:
        - key: dedicated # the big machines
          operator: Equal
          value: high_memory
          effect: NoSchedule
      containers:
        - name: search
          image: registry.example/search:1
