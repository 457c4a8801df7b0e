kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: noodles}
spec:
  replicas: 4
  selector:
    matchLabels: {app: noodles}
  template:
    metadata:
      labels: {app: noodles}
    spec:
      containers:
      - name: noodles
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sushi}
spec:
  replicas: 2
  selector:
    matchLabels: {app: sushi}
  template:
    metadata:
      labels: {app: sushi}
    spec:
      tolerations:
      - {key: cleaning, operator: Exists, effect: NoExecute}
      containers:
      - name: sushi
        image: nginx
        resources:
          requests: {cpu: 750m, memory: 1Gi}
EOF
