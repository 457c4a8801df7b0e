# A Job runs as many pods as its parallelism and completions allow, none while suspended, and its template is fixed.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: count}
spec:
  parallelism: 2
  completions: 3
  template:
    metadata: {labels: {app: count}}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: single}
spec:
  template:
    metadata: {labels: {app: single}}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 0
      containers: [{name: app, image: nginx}]
EOF
kubectl get pods -o json
kubectl get jobs -o custom-columns=NAME:.metadata.name,PARALLELISM:.spec.parallelism,COMPLETIONS:.spec.completions,BACKOFF:.spec.backoffLimit,ACTIVE:.status.active
kubectl patch job count -p '{"spec":{"parallelism":5}}'
sleep 2
kubectl get pods -l job-name=count
kubectl set image job/count app=redis # exit-only
kubectl patch job count -p '{"spec":{"suspend":true}}'
sleep 2
kubectl get pods -o json
kubectl delete job single
sleep 2
kubectl get pods -o json
