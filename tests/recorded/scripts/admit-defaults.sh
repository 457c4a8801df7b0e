# Limits become requests on pods but not on templates, quantities are made canonical, and hostNetwork fills in host ports.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
status: {capacity: {cpu: "2", memory: 1Gi, pods: "10"}}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: limits}
spec:
  terminationGracePeriodSeconds: 0
  initContainers: [{name: prep, image: busybox:1.36, resources: {limits: {cpu: "0.5"}}}]
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 1000m, memory: 1024Mi}, requests: {memory: 0.5Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: tiny}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {requests: {cpu: "0.0001", memory: 1e6}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: fixed}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 100m, memory: 64Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: host}
spec:
  hostNetwork: true
  containers: [{name: app, image: nginx, ports: [{containerPort: 8080}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  replicas: 0
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx, resources: {limits: {cpu: 250m}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till}
spec:
  replicas: 0
  serviceName: till
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sweeper}
spec:
  selector: {matchLabels: {app: sweeper}}
  template:
    metadata: {labels: {app: sweeper}}
    spec:
      terminationGracePeriodSeconds: 0
      nodeSelector: {dirty: "yes"}
      containers: [{name: app, image: nginx}]
EOF
kubectl get node stall-a -o jsonpath='{.status.allocatable}'
kubectl get pod limits -o jsonpath='{.spec.containers[0].resources}{"\n"}{.spec.initContainers[0].resources}{"\n"}{..imagePullPolicy}' | grep cpu
kubectl get pod tiny -o jsonpath='{.spec.containers[0].resources}'
kubectl get pod host -o jsonpath='{.spec.containers[0].ports} {.spec.terminationGracePeriodSeconds} {.spec.restartPolicy} {.spec.schedulerName} {.spec.dnsPolicy}'
kubectl get pods -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass
kubectl get deployment shop -o jsonpath='{.spec.template.spec.containers[0].resources} {.spec.strategy} {.spec.revisionHistoryLimit} {.spec.progressDeadlineSeconds}'
kubectl get statefulset till -o jsonpath='{.spec.podManagementPolicy} {.spec.updateStrategy}'
kubectl get daemonset sweeper -o jsonpath='{.spec.updateStrategy}'
