# get, describe, wait and delete go on after a missing object, but a delete that met one does not wait.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl run rice --image=nginx --labels=meal=lunch
kubectl run soup --image=nginx --labels=meal=lunch
kubectl run tea --image=nginx
cat > pods.yaml <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: ghost}}
---
{apiVersion: v1, kind: Pod, metadata: {name: rice}}
---
{apiVersion: v1, kind: Pot, metadata: {name: stew}}
---
{apiVersion: v1, kind: Pod, metadata: {name: phantom}}
EOF
kubectl get pods rice ghost soup phantom
kubectl get pods ghost ghost
kubectl get pods ghost rice phantom -o name
kubectl get pods ghost phantom -o name
kubectl get pods ghost phantom -o yaml
kubectl get pods ghost rice -o jsonpath='{.kind} {.items[*].metadata.name}'
kubectl get pods ghost phantom -o custom-columns=NAME:.metadata.name
kubectl get pod/rice node/ghost deployment/phantom
kubectl get pod/rice pot/stew pod/ghost
kubectl get pods ghost rice --ignore-not-found
kubectl get pods ghost phantom -n nowhere
kubectl get -f pods.yaml
kubectl get -f pods.yaml -o name
kubectl get -f - -o name < pods.yaml
kubectl describe pods rice ghost soup phantom | grep '^Name:'
kubectl describe pods ghost phantom
kubectl describe pods ri so
kubectl describe pods ghost ghost
kubectl describe pods ghost phantom -n nowhere
kubectl describe -f pods.yaml | grep '^Name:'
kubectl wait --for=condition=Ready pod rice ghost soup phantom --timeout=5s
kubectl wait --for=condition=Ready pod ghost phantom --timeout=1s
kubectl wait --for=condition=Ready=false pod ghost rice phantom soup --timeout=1s
kubectl wait --for=condition=Ready=false pod -l meal=lunch --timeout=1s
kubectl wait --for=condition=Ready=false pod --all --timeout=0
kubectl wait --for=delete pod ghost rice phantom --timeout=1s
kubectl wait --for=delete pod ghost phantom --timeout=1s
kubectl wait --for=condition=Ready -f pods.yaml --timeout=5s
kubectl label -f pods.yaml spice=hot
kubectl label -f pods.yaml spice=mild
kubectl patch -f pods.yaml -p '{"metadata":{"labels":{"spice":"mild"}}}'
echo '{"apiVersion":"v1","kind":"Pot","metadata":{"name":"stew"}}' > pot.json
kubectl get -f pot.json
kubectl get -f pot.json -o name
kubectl describe -f pot.json
kubectl delete -f pot.json
kubectl delete pods ghost ghost
kubectl delete pods ghost tea phantom
kubectl get pods -o json
kubectl delete pods -l meal=lunch --timeout=1s
kubectl delete -f pods.yaml --wait=false
kubectl delete -f pods.yaml --wait=false --ignore-not-found
kubectl delete pods ghost rice phantom soup --force
kubectl create namespace kitchen
kubectl delete namespace default ghost kitchen kube-system --wait=false
kubectl create priorityclass high --value=10
kubectl delete priorityclass --all
