# What the API server refuses in claims, volumes and classes.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: empty}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: modes}, spec: {accessModes: [ReadWriteOncePod, ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: odd}, spec: {storageClassName: Fast, accessModes: [ReadWriteSome], resources: {requests: {storage: 0}}, volumeMode: Raw}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: empty}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: local}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /mnt}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: two}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}, nfs: {server: a, path: /b}, persistentVolumeReclaimPolicy: Keep, volumeMode: Raw}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: terms}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: terms}, nodeAffinity: {}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: terms}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: terms}, nodeAffinity: {required: {nodeSelectorTerms: []}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: terms}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: terms}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: []}]}]}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: csi}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: typo}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: typo}, storageClass: a}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: empty}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: odd}, provisioner: disk.example.com, volumeBindingMode: Later, reclaimPolicy: Recycle}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: odd}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: [{matchLabelExpressions: [{key: a}]}]}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: nameless}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: a, persistentVolumeClaim: {}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: bare}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: a, ephemeral: {}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: bare}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {}}}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: a}, spec: {drivers: [{name: a, allocatable: {count: -1}}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: a}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: disk}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: [b]}]}]}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: bound}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: waits}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: other.example.com, volumeBindingMode: Immediate, reclaimPolicy: Retain, parameters: {a: b}}
EOF
kubectl patch pvc waits -p '{"spec":{"storageClassName":"other"}}' 2>&1 | head -1
kubectl patch pvc waits -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}' 2>&1 | head -1
kubectl patch pvc bound -p '{"spec":{"resources":{"requests":{"storage":"1Mi"}}}}'
kubectl patch pv disk -p '{"spec":{"csi":{"volumeHandle":"other"}}}' 2>&1 | head -1
kubectl patch pv disk -p '{"spec":{"volumeMode":"Block"}}'
kubectl patch pv disk -p '{"spec":{"nodeAffinity":null}}'
kubectl patch pv disk -p '{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}'
kubectl apply -f - <<'EOF'
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: bad}
spec:
  replicas: 1
  selector: {matchLabels: {app: bad}}
  template:
    metadata: {labels: {app: bad}}
    spec: {terminationGracePeriodSeconds: 0, containers: [{name: app, image: nginx}]}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {tier: gold}}
      spec: {storageClassName: zonal, resources: {requests: {storage: 1Gi}}}
EOF
kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=NAME:.involvedObject.name,TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers | sort -u
kubectl get pods -o json
