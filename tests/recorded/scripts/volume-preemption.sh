# Preemption frees a ReadWriteOncePod claim, an inline disk and room under the attach limit.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1000}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: stall-a}, spec: {drivers: [{name: disk.example.com, nodeID: stall-a, allocatable: {count: 1}}]}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: alone}, spec: {storageClassName: zonal, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: next}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: low}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: alone}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: reader}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: disk, iscsi: {targetPortal: '10.0.0.1:3260', iqn: 'iqn.2001-04.com.example:one', lun: 0, readOnly: true}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: high}, spec: {terminationGracePeriodSeconds: 0, priorityClassName: urgent, volumes: [{name: v0, persistentVolumeClaim: {claimName: alone}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: reader-2}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: disk, iscsi: {targetPortal: '10.0.0.1:3260', iqn: 'iqn.2001-04.com.example:one', lun: 0, readOnly: true}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: writer}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: disk, iscsi: {targetPortal: '10.0.0.1:3260', iqn: 'iqn.2001-04.com.example:one', lun: 0, readOnly: false}}], containers: [{name: app, image: nginx}]}}
EOF
sleep 3
kubectl get pods -o json
kubectl get pod writer -o jsonpath='{.status.conditions[0].message}'
kubectl delete pod high writer
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: low}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: v0, persistentVolumeClaim: {claimName: alone}}], containers: [{name: app, image: nginx}]}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: high}, spec: {terminationGracePeriodSeconds: 0, priorityClassName: urgent, volumes: [{name: v0, persistentVolumeClaim: {claimName: next}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: writer}, spec: {terminationGracePeriodSeconds: 0, priorityClassName: urgent, volumes: [{name: disk, iscsi: {targetPortal: '10.0.0.1:3260', iqn: 'iqn.2001-04.com.example:one', lun: 0, readOnly: false}}], containers: [{name: app, image: nginx}]}}
EOF
sleep 4
kubectl get pods -o json
kubectl get csinodes
kubectl describe csinode stall-a --show-events=false | grep -v CreationTimestamp
