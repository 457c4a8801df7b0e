# A claim in use and a bound volume stay Terminating, and a claim whose volume is taken away is Lost.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: one}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: one}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: two}, spec: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: two}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: one}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: one}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: two}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: two}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: unbound}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: user}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: one}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: waiter}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: unbound}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl delete pvc one unbound --wait=false
kubectl delete pv two --wait=false
kubectl get pvc
kubectl get pv
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: late}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: one}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: second}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: two}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl get pods -o json
kubectl delete pvc one --timeout=2s
kubectl delete pod user second
kubectl get pvc
kubectl get pv
kubectl patch pv two -p '{"metadata":{"finalizers":null}}'
kubectl get pvc
kubectl get pv
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: lost}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: two}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl get pods -o json
kubectl patch pv one -p '{"spec":{"claimRef":null}}'
kubectl get pv
kubectl delete pv one
kubectl get pv
