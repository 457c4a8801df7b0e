# Mistyped kinds, flags, selectors and missing arguments each get their own error.
kubectl get pdos
kubectl get
kubectl gte pods
kubectl get pods --wide
kubectl get pods -o table
kubectl get pods -l 'app in shop'
kubectl get pod tray -A
kubectl get pod tray -l app=shop
kubectl get pods pod/tray
kubectl describe pod missing
kubectl describe deployment
kubectl run tray
kubectl run Tray --image=nginx
kubectl create deployment shop
kubectl create pdb shop --min-available=1
kubectl scale deployment shop
kubectl scale deployment shop --replicas=2
kubectl cordon
kubectl drain stall-z
kubectl apply
