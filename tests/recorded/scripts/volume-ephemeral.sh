# An ephemeral volume's claim is made for its pod and goes with it. A claim of the same name that is not the pod's keeps it Pending.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: clash-scratch}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: cook}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {metadata: {labels: {kind: scratch}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}], containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: clash}, spec: {terminationGracePeriodSeconds: 0, volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {metadata: {labels: {kind: scratch}}, spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}], containers: [{name: app, image: nginx}]}}
EOF
sleep 3
kubectl get pods -o json
kubectl get pvc
kubectl get pvc -o custom-columns=NAME:.metadata.name,KIND:.metadata.ownerReferences[*].kind,OWNER:.metadata.ownerReferences[*].name,CONTROLLER:.metadata.ownerReferences[*].controller,BLOCKS:.metadata.ownerReferences[*].blockOwnerDeletion,LABELS:.metadata.labels
kubectl describe pod cook | grep -A 11 '^Volumes'
kubectl get events --field-selector reason=FailedBinding -o custom-columns=NAME:.involvedObject.name,TYPE:.type,FROM:.source.component,MESSAGE:.message --no-headers
kubectl delete pod cook
sleep 2
kubectl get pvc
kubectl get pv
