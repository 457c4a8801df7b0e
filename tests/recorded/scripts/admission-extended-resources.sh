# admission: ExtendedResourceToleration
# Each extended resource gives one toleration, in the order of their names. It replaces only one that is the same but for its seconds.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: many}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: setup, image: nginx, resources: {limits: {a.example/fpga: 1}}}]
  containers: [{name: app, image: nginx, resources: {limits: {nvidia.com/gpu: 0, hugepages-2Mi: 2Mi, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: has-one}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
  containers: [{name: app, image: nginx, resources: {limits: {nvidia.com/gpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: has-wider}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: nvidia.com/gpu, operator: Exists}]
  containers: [{name: app, image: nginx, resources: {limits: {nvidia.com/gpu: 1}}}]
EOF
kubectl get pod many -o jsonpath='{.spec.tolerations[*].key}'
kubectl get pod has-one -o jsonpath='{.spec.tolerations[*].key}'
kubectl get pod has-wider -o jsonpath='{.spec.tolerations[*].key}'
