# The rollout verbs over several workloads, of which some are missing and some refuse.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl create deployment menu --image=nginx
kubectl create deployment shop --image=nginx
kubectl create deployment till --image=nginx
kubectl run rice --image=nginx
kubectl rollout status deployment menu ghost shop phantom
kubectl rollout status deployment/menu pod/rice deployment/shop
kubectl rollout status deployment -l app=none
kubectl rollout undo deployment
kubectl rollout pause deployment shop
kubectl rollout pause deployment menu ghost shop phantom
kubectl rollout pause deployment
kubectl rollout pause deployment/menu pod/rice deployment/ghost
kubectl rollout resume deployment ghost menu phantom
kubectl rollout resume deployment/menu pod/rice deployment/till deployment/ghost
kubectl rollout resume deployment -l 'app in (menu,till)'
kubectl rollout restart deployment
kubectl rollout restart deployment/shop deployment/ghost pod/rice deployment/menu
kubectl rollout restart deployment ghost phantom
kubectl rollout restart deployment shop ghost phantom
kubectl rollout undo deployment/ghost deployment/shop pod/rice deployment/till
kubectl rollout undo deployment --to-revision=9
kubectl rollout history deployment/menu deployment/ghost pod/rice deployment/shop
kubectl rollout history deployment menu shop --revision=9
kubectl rollout pause deployment -l app=none
kubectl rollout restart deployment -l app=none
kubectl rollout undo deployment -l app=none
kubectl rollout history deployment -l app=none
kubectl cordon stall-a
kubectl scale deployment menu till --replicas=2
kubectl rollout status deployment --timeout=1s
kubectl rollout status deployment ghost menu shop --timeout=1s
kubectl rollout status deployment menu ghost shop --watch=false
