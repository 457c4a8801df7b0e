# kubectl taint refuses repeated or contradictory specs, other kinds and missing arguments.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl taint nodes stall-a w=1:NoSchedule w=1:NoSchedule
kubectl taint nodes stall-a w:NoSchedule w-
kubectl taint nodes stall-a
kubectl taint pods tray w:NoSchedule
kubectl taint node/stall-a w:NoSchedule
kubectl taint nodes w:NoSchedule
kubectl taint nodes stall-a --all w:NoSchedule
kubectl taint nodes stall-a x:NoSchedule- y-
kubectl taint nodes stall-a x=1-
kubectl taint nodes -l floor=top w:NoSchedule
kubectl taint no stall-a w:NoSchedule --overwrite
kubectl get events --field-selector involvedObject.name=stall-a,reason!=RegisteredNode,reason!=RemovingNode
kubectl get nodes -o json
