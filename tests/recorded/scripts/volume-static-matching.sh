# The binder takes the smallest volume with the fewest access modes that suits a claim's size, mode, class and selector.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: wide}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce, ReadWriteMany], csi: {driver: disk.example.com, volumeHandle: wide}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: large}, spec: {capacity: {storage: 9Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: large}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: medium}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: medium}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: block}, spec: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: block}, volumeMode: Block}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: gold, labels: {tier: gold}}, spec: {capacity: {storage: 20Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: gold}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: classy}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: classy}, storageClassName: manual}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: kept}, spec: {capacity: {storage: 30Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: kept}, claimRef: {namespace: default, name: owner}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: tiny}, spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: tiny}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: other-class}, spec: {capacity: {storage: 3Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: other-class}, storageClassName: slow}}
EOF
kubectl get pv
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: plain}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: raw}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Block}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: picky}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, selector: {matchLabels: {tier: gold}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: manual}, spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: owner}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: many}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: huge}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: no-class}, spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: named}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: large}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: taken}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: medium}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: too-big}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: tiny}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: absent}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: absent}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: wrong-class}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: other-class}}
EOF
sleep 16
kubectl get pvc -o wide
kubectl get pv -o wide
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o custom-columns=NAME:.involvedObject.name,TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers | sort -u
kubectl get pvc plain named huge -o custom-columns=A:.metadata.finalizers,B:.status,C:.spec.volumeMode
kubectl get pv medium kept tiny -o custom-columns=A:.metadata.finalizers,B:.status.phase,C:.spec.claimRef.kind,D:.spec.claimRef.apiVersion
kubectl describe pvc plain --show-events=false
kubectl describe pvc named --show-events=false
kubectl describe pvc huge --show-events=false
kubectl describe pv medium --show-events=false
kubectl describe pv kept --show-events=false
