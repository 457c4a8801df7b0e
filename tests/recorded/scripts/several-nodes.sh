# Over several nodes, taint, label and annotate go on after an error. A missing node stops cordon and drain before they begin.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {pool: hot}}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {pool: hot, size: big}, annotations: {note: old, owner: ann}}
spec: {taints: [{key: oven, value: big, effect: NoSchedule}]}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c, labels: {pool: cold}}
EOF
kubectl taint nodes --all absent-
kubectl taint nodes -l pool=hot absent:NoSchedule-
kubectl taint nodes stall-a stall-c absent- other:NoExecute-
kubectl taint nodes stall-a absent- absent-
kubectl taint nodes stall-a stall-a absent-
kubectl taint nodes stall-a stall-b oven- absent-
kubectl taint nodes --all oven=small:NoSchedule
kubectl taint nodes --all oven=small:NoSchedule
kubectl taint nodes stall-a ghost stall-c oven-
kubectl taint nodes ghost stall-a stall-b phantom oven-
kubectl taint nodes ghost phantom busy:NoSchedule
kubectl taint nodes ghost stall-a busy:NoSchedule
kubectl taint nodes stall-a ghost stall-b busy:NoSchedule
kubectl taint nodes stall-c stall-c busy:NoSchedule
kubectl taint nodes -l pool=none busy-
kubectl get nodes -o json
kubectl label nodes --all pool=warm
kubectl label nodes --all pool=cold size=small 2>&1 | wc -l
kubectl label nodes stall-b pool=cold size=small 2>&1 | wc -l
kubectl label nodes stall-a ghost stall-c phantom stall-b pool=cold
kubectl label nodes stall-a ghost stall-b size-
kubectl label nodes -l pool=hot absent-
kubectl label nodes -l pool=none size=big
kubectl label nodes stall-a stall-b 'bad key=x'
kubectl label nodes stall-a ghost 'bad key=x'
kubectl annotate nodes --all note=new
kubectl annotate nodes -l pool=hot note=newer
kubectl annotate nodes stall-a ghost stall-b phantom owner=bob
kubectl annotate nodes stall-c ghost stall-b owner-
kubectl get nodes -o custom-columns=NAME:.metadata.name,POOL:.metadata.labels.pool,SIZE:.metadata.labels.size,NOTE:.metadata.annotations.note,OWNER:.metadata.annotations.owner
kubectl cordon stall-a ghost stall-b
kubectl cordon ghost stall-a phantom
kubectl get nodes -o json
kubectl cordon stall-a
kubectl cordon -l pool=hot
kubectl cordon -l pool=none
kubectl uncordon stall-a ghost stall-c
kubectl uncordon stall-a stall-c
kubectl drain stall-a ghost stall-c phantom
kubectl drain -l pool=none
kubectl get nodes -o json
