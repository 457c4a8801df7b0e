kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {topology.kubernetes.io/zone: zone-a}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {topology.kubernetes.io/zone: zone-b}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zonal}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
EOF

kubectl cordon b1

kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 1
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      terminationGracePeriodSeconds: 5
      containers:
      - name: till
        image: redis
        resources:
          requests: {cpu: 500m, memory: 1Gi}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      storageClassName: zonal
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
EOF

kubectl uncordon b1
kubectl cordon a1
kubectl scale statefulset till --replicas=2
kubectl rollout status statefulset till
kubectl uncordon a1
kubectl create deployment shop --image=nginx --replicas=2
kubectl rollout status deployment shop
kubectl drain b1
