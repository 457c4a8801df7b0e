---
apiVersion: v1
kind: Node
metadata:
  name: general-1
  labels: {pool: general, topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: general-2
  labels: {pool: general, topology.kubernetes.io/zone: b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: memory-1
  labels: {pool: memory, topology.kubernetes.io/zone: c}
spec:
  taints:
    - {key: dedicated, value: high-memory, effect: NoSchedule}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
