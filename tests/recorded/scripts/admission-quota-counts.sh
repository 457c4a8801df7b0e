# A quota counts objects, extended resources and Terminating pods, and names all that a request exceeds.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl create quota things --hard=services=2,count/deployments.apps=1,secrets=0,services.nodeports=1,count/replicasets.apps=1
kubectl create quota compute --hard=cpu=1,limits.memory=1Gi,requests.nvidia.com/gpu=1,pods=2,requests.ephemeral-storage=1Gi
sleep 4
kubectl get quota
kubectl create quota dry --hard=pods=1,cpu=1000m --scopes=NotBestEffort --dry-run=client -o yaml
kubectl create quota bad --hard=pods
kubectl create quota bad --hard=pods=many
kubectl create quota things --hard=pods=1
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: bare}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: setup, image: nginx}]
  containers: [{name: app, image: nginx}]
EOF
kubectl run bare --image=nginx
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: big}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 1500m}, limits: {memory: 2Gi, nvidia.com/gpu: 2}}}]
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: slow}
spec:
  terminationGracePeriodSeconds: 60
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 600m}, limits: {memory: 512Mi}}}]
EOF
kubectl delete pod slow --wait=false
sleep 2
kubectl describe quota compute
kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: next}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 600m}, limits: {memory: 512Mi}}}]
EOF
kubectl delete pod slow --force --grace-period=0
sleep 2
kubectl get quota compute -o jsonpath='{.status}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {requests: {cpu: 100m}, limits: {memory: 100M}}}]
EOF
kubectl create deployment more --image=nginx
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: key}
EOF
kubectl expose deployment shop --port=80 --type=NodePort
kubectl expose deployment shop --port=80 --name=second
kubectl set image deployment/shop app=nginx:2
sleep 3
kubectl get deployment shop -o jsonpath='{.status.conditions[?(@.type=="Progressing")].reason}: {.status.conditions[?(@.type=="Progressing")].message}'
kubectl describe namespace default
kubectl get quota
