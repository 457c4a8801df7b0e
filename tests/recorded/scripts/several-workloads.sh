# scale, set, patch and expose over several workloads, of which some are missing and some refuse.
kubectl create deployment menu --image=nginx --replicas=1
kubectl create deployment shop --image=busybox --replicas=2 --port=80
kubectl create deployment till --image=nginx --replicas=1 --port=81
kubectl create job bake --image=nginx
kubectl run rice --image=nginx
kubectl run soup --image=nginx
kubectl create namespace kitchen
kubectl scale deployment menu ghost till phantom --replicas=3
kubectl scale deployment ghost phantom --replicas=3
kubectl scale deployment --all --current-replicas=3 --replicas=1
kubectl scale deployment ghost shop till --current-replicas=3 --replicas=1
kubectl scale deployment/menu pod/rice deployment/till --replicas=2
kubectl scale --replicas=4 -f - <<'EOF'
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: menu}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: ghost}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: till}}
EOF
kubectl scale deployment -l app=none --replicas=2
kubectl get deployments -o custom-columns=NAME:.metadata.name,REPLICAS:.spec.replicas
kubectl set image deployment --all nginx=nginx:2
kubectl set image deployment --all absent=nginx:2
kubectl set image deployment menu ghost till phantom nginx=nginx:3
kubectl set image deployment ghost menu nginx=nginx:3
kubectl set image deployment/shop namespace/kitchen job/bake deployment/till '*=nginx:4' --dry-run=client
kubectl set image namespace/kitchen deployment/menu '*=nginx:4'
kubectl set image deployment menu till nginx=
kubectl set image deployment/menu namespace/kitchen deployment/shop nginx=
kubectl set env deployment menu ghost till phantom MEAL=lunch
kubectl set env deployment ghost menu MEAL=tea
kubectl set env deployment --all -c nginx MEAL=dinner
kubectl set env namespace/kitchen deployment/menu namespace/default MEAL=supper
kubectl set resources deployment menu ghost till phantom --requests=cpu=1
kubectl set resources deployment --all -c busybox --requests=cpu=2
kubectl set resources deployment --all --limits=cpu=1500m
kubectl set resources deployment --all --requests=cpu=3 --limits=cpu=1
kubectl set resources namespace/kitchen deployment/menu --requests=cpu=100m
kubectl get deployments -o 'custom-columns=NAME:.metadata.name,IMAGE:..image,MEAL:..env[0].value,CPU:..requests.cpu'
kubectl patch deployment menu ghost till phantom -p '{"spec":{"minReadySeconds":1}}'
kubectl patch deployment menu till -p '{"spec":{"replicas":-1}}'
kubectl patch deployment menu shop till --type=json -p '[{"op":"remove","path":"/spec/minReadySeconds"}]'
kubectl patch deployment menu ghost shop --type=json -p '[{"op":"remove","path":"/spec/minReadySeconds"}]'
kubectl patch deployment menu shop -p '{"spec":{"replicas":"two"}}'
kubectl patch deployment menu shop -p '{"metadata":{"name":"shop"}}'
kubectl patch deployment menu shop -p '{"metadata":{"namespace":"kitchen"}}'
kubectl patch deployment menu shop -p '[]'
kubectl expose deployment ghost menu shop phantom
kubectl expose deployment shop till
kubectl expose namespace/kitchen deployment/menu pod/rice deployment/till --port=80
kubectl expose pod rice soup --port=80 --name=meal
kubectl get services -o name
