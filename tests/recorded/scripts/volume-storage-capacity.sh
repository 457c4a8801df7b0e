# A driver that tracks its capacity gets a new volume only where there is enough.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-b, labels: {topology.kubernetes.io/zone: zone-b}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: {storageCapacity: true}}
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: a}, storageClassName: zonal, nodeTopology: {matchLabels: {topology.kubernetes.io/zone: zone-a}}, capacity: 1Gi}
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: b}, storageClassName: zonal, nodeTopology: {matchLabels: {topology.kubernetes.io/zone: zone-b}}, capacity: 10Gi}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: fits}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: too-big}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: fits}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: fits}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: too-big}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: too-big}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl get pods -o json
kubectl get csidrivers
kubectl get csidriver disk.example.com -o jsonpath='{.spec}'
kubectl get csistoragecapacities -o name
sleep 16
kubectl get events --field-selector involvedObject.kind=PersistentVolumeClaim -o custom-columns=NAME:.involvedObject.name,TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers | sort -u
kubectl apply -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: more}, storageClassName: zonal, nodeTopology: {matchLabels: {topology.kubernetes.io/zone: zone-a}}, capacity: 100Gi}
EOF
sleep 3
kubectl get pods -o json
