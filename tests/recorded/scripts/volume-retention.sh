# A StatefulSet's claims go with its pods or with itself only if its retention policy says so.
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: zonal}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
EOF
kubectl apply -f - <<'EOF'
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: keep}
spec:
  replicas: 2
  selector: {matchLabels: {app: keep}}
  template:
    metadata: {labels: {app: keep}}
    spec: {terminationGracePeriodSeconds: 0, containers: [{name: app, image: nginx}]}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {tier: gold}}
      spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: scaled}
spec:
  replicas: 2
  selector: {matchLabels: {app: scaled}}
  persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
  template:
    metadata: {labels: {app: scaled}}
    spec: {terminationGracePeriodSeconds: 0, containers: [{name: app, image: nginx}]}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {tier: gold}}
      spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: deleted}
spec:
  replicas: 2
  selector: {matchLabels: {app: deleted}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  template:
    metadata: {labels: {app: deleted}}
    spec: {terminationGracePeriodSeconds: 0, containers: [{name: app, image: nginx}]}
  volumeClaimTemplates:
    - metadata: {name: data, labels: {tier: gold}}
      spec: {storageClassName: zonal, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
sleep 6
kubectl get pods -o json
kubectl get pvc -o custom-columns=NAME:.metadata.name,KIND:.metadata.ownerReferences[*].kind,OWNER:.metadata.ownerReferences[*].name,CONTROLLER:.metadata.ownerReferences[*].controller,BLOCKS:.metadata.ownerReferences[*].blockOwnerDeletion,LABELS:.metadata.labels
kubectl get events --field-selector involvedObject.name=keep -o custom-columns=NAME:.involvedObject.name,TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers | sort -u
kubectl get sts keep -o jsonpath='{.spec.volumeClaimTemplates}'
kubectl describe sts keep --show-events=false | grep -A 8 'Volume Claims'
kubectl delete pod scaled-1
kubectl get pvc
kubectl scale sts keep scaled deleted --replicas=1
sleep 3
kubectl get pvc -o custom-columns=NAME:.metadata.name,KIND:.metadata.ownerReferences[*].kind,OWNER:.metadata.ownerReferences[*].name,CONTROLLER:.metadata.ownerReferences[*].controller,BLOCKS:.metadata.ownerReferences[*].blockOwnerDeletion,LABELS:.metadata.labels
kubectl patch sts keep -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}'
kubectl get pvc -o custom-columns=NAME:.metadata.name,KIND:.metadata.ownerReferences[*].kind,OWNER:.metadata.ownerReferences[*].name,CONTROLLER:.metadata.ownerReferences[*].controller,BLOCKS:.metadata.ownerReferences[*].blockOwnerDeletion,LABELS:.metadata.labels
kubectl delete sts keep scaled deleted
sleep 3
kubectl get pvc
kubectl get pv
