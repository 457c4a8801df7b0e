# The nodes of a kind cluster named dev with two workers. kubeadm taints the control plane.
apiVersion: v1
kind: Node
metadata:
  name: dev-control-plane
  labels: {node-role.kubernetes.io/control-plane: ""}
spec:
  taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]
---
apiVersion: v1
kind: Node
metadata: {name: dev-worker}
---
apiVersion: v1
kind: Node
metadata: {name: dev-worker2}
