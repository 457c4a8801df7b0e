# The taint manager records when it deletes a pod or cancels a timer, and marks the pod as a disruption target.
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: stall-a}
EOF
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: goes}
spec:
  terminationGracePeriodSeconds: 600
  containers: [{name: app, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: stays}
spec:
  terminationGracePeriodSeconds: 0
  tolerations: [{key: cleaning, operator: Exists, effect: NoExecute, tolerationSeconds: 200}]
  containers: [{name: app, image: nginx}]
EOF
kubectl taint nodes stall-a cleaning:NoExecute
kubectl get pods
kubectl get pod goes -o jsonpath='{range .status.conditions[?(@.type=="DisruptionTarget")]}{.status} {.reason} {.message}{end}'
kubectl get pod goes -o jsonpath='{.metadata.deletionGracePeriodSeconds}'
kubectl get events --field-selector involvedObject.name=stays,reason=TaintManagerEviction -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
kubectl taint nodes stall-a cleaning-
kubectl get events --field-selector involvedObject.name=stays,reason=TaintManagerEviction -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
kubectl get events --field-selector involvedObject.name=goes,reason=TaintManagerEviction -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
