# kubernetes: 1.32
# How the API server writes the value that it refuses.
kubectl run a --image=nginx --overrides='{"spec":{"tolerations":[{"key":"oven","operator":"Exists","value":"big","effect":"NoSchedule"}]}}'
kubectl run b --image=nginx --overrides='{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"oven","operator":"In","values":["very big"]}]}]}}}}}'
kubectl run c --image=nginx --overrides='{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"beta.kubernetes.io/os","operator":"Exists"},{"key":"node-role.kubernetes.io/master","operator":"Exists"}]}]}}}}}'
kubectl run d --image=nginx -l app=shop --overrides='{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"zone","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"shop"}},"matchLabelKeys":["app"]}]}}'
kubectl run f --image=nginx --overrides='{"spec":{"topologySpreadConstraints":[{"maxSkew":0,"minDomains":0,"topologyKey":"zone","whenUnsatisfiable":"ScheduleAnyway"}]}}'
kubectl create deployment shop --image=nginx --replicas=0
kubectl patch deployment shop -p '{"spec":{"template":{"metadata":{"labels":{"app":"till"}}}}}'
kubectl patch deployment shop -p '{"spec":{"selector":{"matchLabels":{"tier":"front"},"matchExpressions":[{"key":"app","operator":"In","values":["shop"]}]},"template":{"metadata":{"labels":{"tier":"front"}}}}}'
kubectl patch deployment shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0}}}}'
kubectl patch deployment shop -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":"150%"}}}}'
kubectl patch deployment shop -p '{"spec":{"strategy":{"type":"Rolling","rollingUpdate":null}}}'
kubectl create pdb shop --selector=app=shop --min-available=-1
