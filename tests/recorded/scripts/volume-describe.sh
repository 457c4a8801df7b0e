# What get and describe print for classes, claims and volumes.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer, allowVolumeExpansion: true, reclaimPolicy: Retain, parameters: {type: fast, iops: '3'}, mountOptions: [noatime], allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-a, zone-b]}]}]}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: plain}, provisioner: disk.example.com, volumeBindingMode: Immediate}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: local}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /mnt/a}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [stall-a]}]}]}}, storageClassName: local}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: host}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}, storageClassName: host}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: share}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteMany, ReadOnlyMany, ReadWriteOnce], nfs: {server: files, path: /share}, persistentVolumeReclaimPolicy: Delete, storageClassName: share}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: orders}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: idle}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: host}, spec: {storageClassName: host, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: share}, spec: {storageClassName: share, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: eager}, spec: {storageClassName: plain, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: first}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: orders}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: second}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: orders}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl describe sc zonal --show-events=false | grep -v '^Annotations'
kubectl describe sc plain --show-events=false | grep -v '^Annotations'
kubectl describe pvc orders --show-events=false
kubectl describe pvc idle --show-events=false
kubectl describe pvc eager --show-events=false
kubectl describe pv local --show-events=false
kubectl describe pv host --show-events=false
kubectl describe pv share --show-events=false
kubectl describe pod first | grep -A 4 '^Volumes'
kubectl get sc,pvc,pv
kubectl delete pvc share eager
kubectl get pv
kubectl get events --field-selector involvedObject.kind=PersistentVolume -o custom-columns=NAME:.involvedObject.name,TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers | sort -u
kubectl patch pvc orders -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
kubectl patch pvc host -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'
kubectl get pvc
kubectl delete pod first second
kubectl delete pvc orders
kubectl get pv
