# A volume's zone labels keep its pod in those zones, but not off a node that has no zone.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-b, labels: {topology.kubernetes.io/zone: zone-b}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: in-b, labels: {topology.kubernetes.io/zone: zone-b}}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: in-b}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: in-c, labels: {topology.kubernetes.io/zone: zone-c__zone-d}}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: in-c}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: old, labels: {failure-domain.beta.kubernetes.io/zone: zone-a}}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: old}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: in-b}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: in-b}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: in-c}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: in-c}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: old}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: old}}
EOF
sleep 16
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: in-b}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: in-b}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: in-c}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: in-c}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: old}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: old}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: both}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: in-b}}, {name: v1, persistentVolumeClaim: {claimName: old}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl get pods -o json
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-x}}
EOF
sleep 3
kubectl get pods -o json
