# JSONPath and custom columns reach lists, maps, escaped keys, slices and filters, and say when a template is malformed.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a, labels: {topology.kubernetes.io/zone: east}}
spec: {taints: [{key: oven, value: big, effect: NoSchedule}, {key: quiet, effect: PreferNoSchedule}]}
---
apiVersion: v1
kind: Node
metadata: {name: stall-b, labels: {topology.kubernetes.io/zone: west}}
spec: {unschedulable: true}
---
apiVersion: v1
kind: Node
metadata: {name: stall-c, labels: {node-role.kubernetes.io/control-plane: "", node-role.kubernetes.io/worker: ""}}
EOF
kubectl get nodes -o jsonpath='{.items[*].metadata.name}'
kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name}{"\t"}{.spec.taints[*].key}{"\n"}{end}'
kubectl get nodes -o jsonpath='{.items[?(@.spec.unschedulable==true)].metadata.name}'
kubectl get nodes -o jsonpath='{.items[?(@.spec.taints)].metadata.name}'
kubectl get nodes -o jsonpath='{.items[-1:].metadata.name} {.items[0:2].metadata.name} {.kind}'
kubectl get nodes -o=jsonpath='{.items[*].metadata.labels.topology\.kubernetes\.io/zone}'
kubectl get node stall-a -o jsonpath='{.spec.taints}'
kubectl get node stall-a -o jsonpath='taint={.spec.taints[?(@.effect!="NoSchedule")].key} missing={.spec.nothing}'
kubectl get node stall-a -o jsonpath="{.status.allocatable['cpu','memory']}"
kubectl get node stall-a -o jsonpath='{.spec.taints[5].key}' # exit-only
kubectl get node stall-a -o jsonpath='{.metadata.name'
kubectl get node stall-a stall-c -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
kubectl get nodes -o 'custom-columns=NAME:metadata.name,KEYS:.spec.taints[*].key,READY:.status.conditions[?(@.type=="Ready")].status'
kubectl get nodes -o custom-columns=NAME
kubectl get nodes -L topology.kubernetes.io/zone
kubectl get no --show-labels
kubectl get nodes -o wide
kubectl get nodes --field-selector spec.unschedulable=true -o name
