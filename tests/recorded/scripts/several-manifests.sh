# apply, create and replace send every object that they can, and report the others at the end.
cat > mixed.yaml <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: Rice}, spec: {containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pot, metadata: {name: stew}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: kitchen}}
---
{apiVersion: v1, kind: Pod, metadata: {name: soup, namespace: nowhere}, spec: {containers: [{name: app, image: nginx}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}, spec: {containers: [{name: app, image: nginx}], colour: red}}
---
{apiVersion: apps/v2, kind: Deployment, metadata: {name: shop}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a}}
EOF
kubectl create -f mixed.yaml
kubectl create -f mixed.yaml
kubectl apply -f mixed.yaml
kubectl replace -f mixed.yaml
cat > headless.yaml <<'EOF'
---
{apiVersion: v1, kind: Namespace, metadata: {name: before}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
---
{kind: Pod, metadata: {name: rice}}
---
{apiVersion: v1, metadata: {name: soup}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: after}}
EOF
kubectl create -f headless.yaml
kubectl apply -f headless.yaml
kubectl replace -f headless.yaml
kubectl get namespaces before after -o name
cat > twins.yaml <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
EOF
kubectl apply -f twins.yaml
kubectl create -f twins.yaml
kubectl replace -f twins.yaml
kubectl replace --force -f twins.yaml
cat > pots.yaml <<'EOF'
---
{apiVersion: v1, kind: Pot, metadata: {name: stew}}
---
{apiVersion: v1, kind: Pot, metadata: {name: broth}}
EOF
kubectl apply -f pots.yaml
kubectl create -f pots.yaml
kubectl create -f pots.yaml -f twins.yaml
kubectl apply -f pots.yaml -f twins.yaml
kubectl apply -f absent.yaml -f twins.yaml -f missing.yaml
kubectl replace --force -f mixed.yaml
kubectl replace --force -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-a}}
EOF
kubectl apply -n before -f - <<'EOF'
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
---
{apiVersion: v1, kind: Pod, metadata: {name: rice, namespace: default}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-b}}
EOF
kubectl create -n before -f - <<'EOF'
---
{apiVersion: v1, kind: Pot, metadata: {name: stew}}
---
{apiVersion: v1, kind: Pod, metadata: {name: rice, namespace: default}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
---
{apiVersion: v1, kind: Node, metadata: {name: stall-c}}
EOF
kubectl apply -f - <<'EOF'
---
{apiVersion: v1, kind: Node, metadata: {name: stall-b}, spec: {unschedulable: maybe}}
---
{apiVersion: v1, kind: Pod, metadata: {name: tea}}
EOF
kubectl get nodes -o name
echo '{"apiVersion":"v1","kind":"Node","metadata":{"name":"stall-b"}}' > node.json
kubectl get -f node.json -o jsonpath='{.kind}'
kubectl get -f - -o jsonpath='{.kind}' < node.json
