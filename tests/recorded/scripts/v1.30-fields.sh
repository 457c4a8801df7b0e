# kubernetes: 1.30
# Fields that this version lacks or drops, and what kubectl prints.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  resources: {requests: {cpu: "16"}}
  containers: [{name: app, image: nginx}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: keyed, labels: {app: shop, rev: "1"}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}]}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [rev]}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [rev]}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  initContainers: [{name: proxy, image: nginx, restartPolicy: Always, ports: [{containerPort: 80, hostPort: 80}]}]
  containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,GENERATION:.metadata.generation
kubectl get pod keyed -o jsonpath='{.spec.topologySpreadConstraints}{"\n"}{.spec.affinity}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 0
  selector: {matchLabels: {app: till}}
  updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
  template:
    metadata: {labels: {app: till}}
    spec: {containers: [{name: app, image: nginx}]}
EOF
kubectl get statefulset till -o jsonpath='{.spec.updateStrategy}{"\n"}{.spec.template.metadata}'
kubectl patch statefulset till -p '{"spec":{"revisionHistoryLimit":3}}'
kubectl taint node stall-a closing:NoExecute --dry-run=server -o jsonpath='{.spec.taints}'
kubectl wait --for=create pod/keyed --timeout=1s
kubectl create priorityclass high --value=1000
kubectl get priorityclass high
kubectl scale deployment ghost --replicas=1
kubectl create deployment shop --image=nginx --dry-run=client -o yaml
kubectl delete pod keyed
kubectl version --client
