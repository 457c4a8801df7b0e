# kubernetes: 1.30
# run and create print the manifests that people start from, and create nothing.
kubectl run tray --image=nginx --dry-run=client -o yaml
kubectl run tray --image=nginx:1.29 --restart=Never --labels=app=shop,tier=front --port=80 --env=MODE=fast -n team --dry-run=client -o yaml
kubectl run tray --image=busybox --dry-run=client -o yaml --command -- sleep 3600
kubectl run tray --image=busybox --dry-run=client -o json -- sleep 3600
kubectl run tray --image=nginx --overrides='{"spec":{"nodeSelector":{"oven":"big"}}}' --dry-run=client -o yaml
kubectl create deployment shop --image=registry.example.com/team/web:1.2 --replicas=3 --port=80 --dry-run=client -o yaml
kubectl create namespace team --dry-run=client -o yaml
kubectl create pdb shop --selector=app=shop --max-unavailable=25% --dry-run=client -o yaml
kubectl create priorityclass high --value=1000 --description='Goes first' --dry-run=client -o yaml
kubectl create job count --image=busybox --dry-run=client -o yaml
kubectl run tray --image=nginx --dry-run=client
kubectl run tray --image=nginx --dry-run=server -o jsonpath='{.spec.tolerations[*].key} {.spec.priority}'
kubectl create deploy shop --image=nginx --dry-run=server
kubectl get pods,deployments
