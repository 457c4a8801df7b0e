# A pod that skipped the scheduler starts once its claim is bound, and a namespace takes its claims with it.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-b, labels: {topology.kubernetes.io/zone: zone-b}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: at-once}, provisioner: disk.example.com, volumeBindingMode: Immediate}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: none}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: Immediate}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: pinned}, spec: {terminationGracePeriodSeconds: 0, nodeName: stall-b, volumes: [{name: v0, persistentVolumeClaim: {claimName: late}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: early}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: late}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: late}, spec: {storageClassName: at-once, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: none}, spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
sleep 3
kubectl get pods -o json
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: spare}, spec: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: spare}, storageClassName: zonal, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: first}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: second}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: local}, spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: pair}, spec: {terminationGracePeriodSeconds: 0, nodeSelector: {topology.kubernetes.io/zone: zone-b}, volumes: [{name: v0, persistentVolumeClaim: {claimName: first}}, {name: v1, persistentVolumeClaim: {claimName: second}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: local}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: local}}], containers: [{name: app, image: nginx}]}}
EOF
sleep 20
kubectl get pods -o json
kubectl get pvc -o custom-columns=V:.spec.volumeName --no-headers | grep -c spare
kubectl get events --field-selector involvedObject.name=none -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message --no-headers
kubectl get events --field-selector involvedObject.name=local,involvedObject.kind=PersistentVolumeClaim -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message --no-headers | sort
kubectl create namespace shop
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: stock, namespace: shop}, spec: {storageClassName: at-once, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl delete namespace shop
kubectl get pv -o custom-columns=CLAIM:.spec.claimRef.namespace --no-headers
