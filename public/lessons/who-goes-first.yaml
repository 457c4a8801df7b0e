format: 2
id: who-goes-first
world: on-call
title: Who goes first
summary: The cluster is full, and payments cannot start. Priority makes room, but gets no pod past a taint.
minutes: 7
checkedWith: v1.34.3

files:
  three.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: batch, labels: {app: batch}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: node-a
      priorityClassName: low
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: cache, labels: {app: cache}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: node-a
      priorityClassName: normal
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: search, labels: {app: search}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: node-b
      priorityClassName: normal
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
  pay-pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: pay, labels: {app: pay}}
    spec:
      terminationGracePeriodSeconds: 5
      priorityClassName: high
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: report, labels: {app: report}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: node-a
      priorityClassName: low
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: search, labels: {app: search}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: node-b
      priorityClassName: normal
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "2"}}}]
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          priorityClassName: normal
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  batch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: batch}
    spec:
      replicas: 2
      selector: {matchLabels: {app: batch}}
      template:
        metadata: {labels: {app: batch}}
        spec:
          priorityClassName: low
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  pay.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pay}
    spec:
      replicas: 1
      selector: {matchLabels: {app: pay}}
      template:
        metadata: {labels: {app: pay}}
        spec:
          priorityClassName: low
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  pay-high.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pay}
    spec:
      replicas: 1
      selector: {matchLabels: {app: pay}}
      template:
        metadata: {labels: {app: pay}}
        spec:
          priorityClassName: high
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  train.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: train}
    spec:
      replicas: 2
      selector: {matchLabels: {app: train}}
      template:
        metadata: {labels: {app: train}}
        spec:
          priorityClassName: low
          nodeSelector: {pool: gpu}
          tolerations:
          - {key: gpu, value: "true", effect: NoSchedule}
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  infer.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: infer}
    spec:
      replicas: 1
      selector: {matchLabels: {app: infer}}
      template:
        metadata: {labels: {app: infer}}
        spec:
          priorityClassName: low
          nodeSelector: {pool: gpu}
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  polite.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: polite}
    value: 1000
    preemptionPolicy: Never
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: audit, labels: {app: audit}}
    spec:
      terminationGracePeriodSeconds: 5
      priorityClassName: polite
      containers: [{name: app, image: nginx, resources: {requests: {cpu: "1"}}}]

scenes:
  classes:
    stalls: [{name: node-a, capacity: {cpu: "2"}}]
    script: |
      kubectl create priorityclass low --value=10
      kubectl create priorityclass normal --value=100
      kubectl create priorityclass high --value=1000
  two:
    from: classes
    stalls: [{name: node-b, capacity: {cpu: "2"}}]
  busy:
    from: two
    script: |
      kubectl apply -f report.yaml
      sleep 5
      kubectl apply -f pay-high.yaml
  three:
    from: two
    script: kubectl apply -f three.yaml
  shop:
    from: classes
    script: kubectl apply -f shop.yaml
  full:
    from: shop
    stalls: [{name: node-b, capacity: {cpu: "2"}}]
    script: kubectl apply -f batch.yaml
  no-pay:
    from: full
    script: kubectl apply -f pay.yaml
  gpu:
    from: shop
    stalls: [{name: gpu-1, labels: {pool: gpu}, locks: ["gpu=true:NoSchedule"], capacity: {cpu: "2"}}]
    script: kubectl apply -f train.yaml
  no-infer:
    from: gpu
    script: kubectl apply -f infer.yaml
  urgent:
    from: no-infer
    script: |
      kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"priorityClassName":"high"}}}}'

steps:
  - id: vanished
    title: "00:30 payments are slow"
    parts:
      - id: why
        scene: busy
        palette: true
        watch: pay
        speed: 1
        say: A sale has begun, and **pay** needs a second pod. Both nodes are full. Add it anyway, and watch.
        do:
          task:
            goals:
              - text: Two pay pods run
                when: {all: [{pods: {app: pay, state: running, atLeast: 2}}, {ended: {cause: preempted}}]}
            keep:
              - text: You delete nothing yourself
                when: {ended: {cause: deleted, exactly: 0}}
                because: Make no room by hand. Only ask for the pod, and see what the scheduler does.
            hints:
              - |
                Tap the pay pod, and choose **One pod more**. Or:

                ```run
                kubectl scale deployment pay --replicas=2
                ```
            solution: kubectl scale deployment pay --replicas=2
            wrong:
              - script: |
                  kubectl delete pod report
                  kubectl scale deployment pay --replicas=2
        then: |
          **report** is gone! Every pod has a [[priority]]. When one fits nowhere, the scheduler may delete pods with a lower one. That is [[preemption]], and it leaves an event.

          ```run
          kubectl get events | grep Preempted
          ```

  - id: victim
    title: Who has to go?
    parts:
      - id: guess
        scene: three
        speed: 1
        say: Full again. **batch** has priority 10, and **cache** and **search** have 100. **pay** arrives with 1000, and needs half a node.
        do:
          evictions:
            question: Who is deleted, and when?
            reveal: kubectl apply -f pay-pod.yaml
            pods: [batch, cache, search]
            decoys: [300]
        then: The scheduler takes the least important pods, and no more than it needs. pay waited while batch shut down.

  - id: till
    title: "02:15 nobody can pay"
    parts:
      - id: fix
        scene: no-pay
        watch: pay
        speed: 10
        say: |
          In another cluster **pay** is [[Pending]], while batch work fills a node. Let it make its own room.

          ```run
          kubectl get priorityclasses
          ```
        do:
          task:
            edit:
              file: pay.yaml
              fix: [{from: "priorityClassName: low", to: "priorityClassName: high"}]
            goals:
              - text: pay runs, by preempting batch
                when:
                  all:
                    - pods: {app: pay, state: running, cpuAtLeast: "1"}
                    - ended: {app: batch, cause: preempted}
                    - not: {command: {run: "kubectl get deployment pay -o jsonpath='{.spec.template.spec.priorityClassName}'", is: low}}
            keep:
              - text: Both shop pods stay ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The shop has users. It is the batch work that can wait.
            traps:
              - when: {all: [{pods: {app: pay, state: running}}, {ended: {cause: preempted, exactly: 0}}]}
                say: pay runs, but tomorrow you would be paged again. Reset, and let it make its own room.
            hints:
              - |
                The event ends with `No preemption victims found`. A victim must have a lower priority, not an equal one.

                ```run
                kubectl describe pod @pay | tail -n 1
                ```
              - Change `priorityClassName` from `low` to `high`.
            wrong:
              - script: kubectl scale deployment shop --replicas=1
              - script: kubectl delete deployment batch
              - script: kubectl rollout restart deployment/shop
              - fix: [{from: 'cpu: "1"', to: 'cpu: "0"'}]
            debrief: A pod gets its priority by naming a class. One batch pod was enough, and its replacement now waits for room. That Pending pod is the plan working, not a fault.

  - id: lock
    title: "04:00 infer is down"
    parts:
      - id: read
        scene: no-infer
        watch: infer
        speed: 10
        say: '**infer** is Pending, and training pods fill the GPU node. "Raise its priority, as you did for pay," says the team. Try it.'
        do:
          task:
            edit:
              file: infer.yaml
              fix: [{from: "priorityClassName: low", to: "priorityClassName: high"}]
            goals:
              - text: infer has a higher priority than train
                when:
                  any:
                    - command: {run: "kubectl get pods -l app=infer -o jsonpath='{.items[*].spec.priorityClassName}'", prints: high}
                    - command: {run: "kubectl get pods -l app=infer -o jsonpath='{.items[*].spec.priorityClassName}'", prints: normal}
                    - command: {run: "kubectl get pods -l app=infer -o jsonpath='{.items[*].spec.priorityClassName}'", prints: critical}
            hints:
              - Change `priorityClassName` from `low` to `high`.
            wrong:
              - script: kubectl delete deployment train
        then: |
          Priority alone preempts nobody here. `Preemption is not helpful` means that a node would refuse this pod even if it were empty.

          ```run
          kubectl describe pod @infer | tail -n 1
          ```
      - id: fix
        title: High priority, still Pending
        scene: urgent
        watch: infer
        keys: [{operator: Exists}, "gpu=true:NoSchedule"]
        palette: true
        speed: 10
        say: Find what really keeps **infer** out. Get it onto **gpu-1**, at the least cost.
        do:
          task:
            goals:
              - text: infer runs on gpu-1
                when: {pods: {app: infer, on: gpu-1, state: running, tolerates: "gpu=true:NoSchedule"}}
              - text: Its next pod can run there too
                when: {template: {of: deployment/infer, tolerates: "gpu=true:NoSchedule"}}
            keep:
              - text: The shop and one train pod keep running
                when: {all: [{pods: {app: shop, state: running, atLeast: 2}}, {pods: {app: train, state: running}}]}
                because: infer needs just one CPU. Leave the choice of victim to the scheduler.
              - text: The taint still keeps others out
                when: {all: [{lock: {on: gpu-1, taint: "gpu=true:NoSchedule"}}, {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}]}
                because: Leave the taint on gpu-1, and tolerate only that one. With high priority and a toleration for everything, a pod is a danger to every reserved node.
            traps:
              - when: {all: [{pods: {app: infer, tolerates: "gpu=true:NoSchedule"}}, {not: {template: {of: deployment/infer, tolerates: "gpu=true:NoSchedule"}}}]}
                say: Only this pod has the toleration. Take the offer to give it to the whole Deployment. If the offer is gone, Undo and drop it again.
            hints:
              - What would keep infer off gpu-1, even if that node were empty?
              - |
                Drop the `gpu` toleration on the pod, and give it to all of infer. Or:

                ```run
                kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"gpu","value":"true","effect":"NoSchedule"}]}}}}'
                ```
            solution: |
              kubectl patch pod @infer --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gpu","value":"true","effect":"NoSchedule"}}]'
              kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"gpu","value":"true","effect":"NoSchedule"}]}}}}'
            wrong:
              - script: |
                  kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"priorityClassName":"system-node-critical"}}}}'
              - script: kubectl taint nodes gpu-1 gpu-
              - script: kubectl delete deployment train
              - script: |
                  kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
            debrief: Only with the toleration could priority make room. A toleration decides where a pod may go. Priority decides who goes first.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: With a high enough priority, a pod gets past a taint.
              myth: true
              because: Preemption only makes room. This pod has the highest priority there is, and it still needs a toleration.
              scene: no-infer
              script: |
                kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"priorityClassName":"system-node-critical"}}}}'
              when: {pods: {app: infer, state: placed}}
              shows: {pods: {app: infer, state: unschedulable}}
            - claim: Preemption can break a disruption budget.
              because: The scheduler prefers victims whose [[budget]] allows it. If there are none, it goes ahead anyway.
              scene: shop
              script: |
                kubectl create pdb shop --selector=app=shop --min-available=2
                kubectl apply -f pay-pod.yaml
              when: {ended: {app: shop, cause: preempted}}
            - claim: When room comes free, the pod that has waited longest gets it.
              because: The queue is sorted by priority first. Here audit came after pay, may preempt nobody, and still goes first.
              scene: no-pay
              script: |
                kubectl apply -f polite.yaml
                sleep 10
                kubectl scale deployment batch --replicas=1
              when: {pods: {app: pay, state: placed}}
              shows: {all: [{pods: {name: audit, state: running}}, {pods: {app: pay, state: unschedulable}}]}

drill:
  - claim: A NoExecute taint evicts a pod of high priority as fast as any other.
    because: A taint looks at tolerations, and at nothing else.
    scene: busy
    script: kubectl taint nodes node-a repair:NoExecute
    when: {ended: {app: pay, cause: taint, at: 0}}
  - claim: A pod can preempt another pod that has the same priority.
    because: A victim must have a lower priority. The event says `No preemption victims found`.
    scene: full
    script: kubectl apply -f pay.yaml
    when: {ended: {cause: preempted}}
    shows: {pods: {app: pay, message: No preemption victims}}

ending:
  can:
    - tell from the events that a pod was preempted, and predict the victim
    - read `No preemption victims found` and `Preemption is not helpful`
    - use priority for room, and a toleration for a taint
  deeper: |
    A class with `preemptionPolicy: Never` moves its pods up the queue, but deletes nobody. While a pod waits for its
    victims, `kubectl get pods -o wide` shows the node under `NOMINATED NODE`.

    Read on in the Kubernetes docs: [pod priority and preemption](https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/).
  real: |
    With Docker, kubectl and [[kind]] installed, make a cluster with two workers:

    ```sh
    kind create cluster --name lunch-rush --config - <<EOF
    kind: Cluster
    apiVersion: kind.x-k8s.io/v1alpha4
    nodes:
      - role: control-plane
      - role: worker
      - role: worker
    EOF
    kubectl --context kind-lunch-rush wait --for=condition=Ready nodes --all --timeout=120s
    ```

    A kind node is as big as your computer, so let two pods compete for one port instead of for CPU. The first takes it.

    ```sh
    kubectl --context kind-lunch-rush create priorityclass high --value=1000
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush run batch --image=nginx --overrides='{"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}'
    kubectl --context kind-lunch-rush wait --for=condition=Ready pod/batch --timeout=120s
    ```

    Taint the worker, and send in the important pod. It stays Pending, and batch keeps running.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker gpu=true:NoSchedule
    kubectl --context kind-lunch-rush run pay --image=nginx --overrides='{"spec":{"priorityClassName":"high","containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}'
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Remove the taint. Now batch is preempted, and pay runs.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker gpu-
    kubectl --context kind-lunch-rush wait --for=condition=Ready pod/pay --timeout=120s
    kubectl --context kind-lunch-rush get events --field-selector reason=Preempted
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
