# A StatefulSet may mount its claim templates, and each pod gets a volume for them.
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: vault}
spec:
  replicas: 1
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  selector: {matchLabels: {app: vault}}
  template:
    metadata: {labels: {app: vault}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
EOF
kubectl get pod vault-0 -o jsonpath='{.spec.volumes}'
