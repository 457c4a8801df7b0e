apiVersion: apps/v1
kind: Deployment
metadata:
  name: pizza
spec:
  replicas: 2
  selector:
    matchLabels:
      app: pizza
  template:
    metadata:
      labels:
        app: pizza
    spec:
      tolerations:
      - key: oven
        operator: Equal
        value: big
        effect: NoSchedule
      containers:
      - name: pizza
        image: nginx
        resources:
          requests:
            cpu: 500m
