kubectl apply -f - <<EOF
{apiVersion: v1, kind: List, items: [
  {apiVersion: v1, kind: Node, metadata: {name: stall, labels: {topology.kubernetes.io/zone: a}}},
  {apiVersion: v1, kind: Node, metadata: {name: spare, labels: {topology.kubernetes.io/zone: b}},
    spec: {taints: [{key: oven, value: big, effect: NoSchedule}]}},
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: till}, spec: {selector: {matchLabels: {app: till}},
    template: {metadata: {labels: {app: till}}, spec: {containers: [{name: app, image: nginx}]}}}},
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}},
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, image: nginx}]}}}}]}
EOF
kubectl run tray --image=nginx
kubectl create deployment shop --image=nginx
kubectl create pdb shop --selector=app=shop --min-available=1
sleep 5
