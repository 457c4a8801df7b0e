format: 2
id: who-goes-first
world: on-call
title: Who goes first
summary: The court is full, a ~tray~ has vanished, and the till cannot get in. Priority makes room, but gets nobody past a ~lock~.
minutes: 9
checkedWith: v1.34.3

files:
  three.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: batch, labels: {app: batch}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      priorityClassName: low
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: soup, labels: {app: soup}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      priorityClassName: normal
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: salad, labels: {app: salad}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-b
      priorityClassName: normal
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
  till-pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till, labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 5
      priorityClassName: high
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: report, labels: {app: report}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      priorityClassName: low
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: salad, labels: {app: salad}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-b
      priorityClassName: normal
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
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
          - name: dish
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
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  till.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: till}
    spec:
      replicas: 1
      selector: {matchLabels: {app: till}}
      template:
        metadata: {labels: {app: till}}
        spec:
          priorityClassName: low
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  bread.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: bread}
    spec:
      replicas: 2
      selector: {matchLabels: {app: bread}}
      template:
        metadata: {labels: {app: bread}}
        spec:
          priorityClassName: low
          nodeSelector: {oven: big}
          tolerations:
          - {key: oven, value: big, effect: NoSchedule}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  pizza.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pizza}
    spec:
      replicas: 1
      selector: {matchLabels: {app: pizza}}
      template:
        metadata: {labels: {app: pizza}}
        spec:
          priorityClassName: high
          nodeSelector: {oven: big}
          containers:
          - name: dish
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
    metadata: {name: guest, labels: {app: guest}}
    spec:
      terminationGracePeriodSeconds: 5
      priorityClassName: polite
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]

scenes:
  classes:
    stalls: [{name: stall-a, capacity: {cpu: "2"}}]
    script: |
      kubectl create priorityclass low --value=10
      kubectl create priorityclass normal --value=100
      kubectl create priorityclass high --value=1000
  two:
    from: classes
    stalls: [{name: stall-b, capacity: {cpu: "2"}}]
  vanished:
    from: two
    script: |
      kubectl apply -f report.yaml
      sleep 5
      kubectl apply -f till-pod.yaml
  three:
    from: two
    script: kubectl apply -f three.yaml
  shop:
    from: classes
    script: kubectl apply -f shop.yaml
  full:
    from: shop
    stalls: [{name: stall-b, capacity: {cpu: "2"}}]
    script: kubectl apply -f batch.yaml
  no-till:
    from: full
    script: kubectl apply -f till.yaml
  oven:
    from: shop
    stalls: [{name: oven, labels: {oven: big}, locks: ["oven=big:NoSchedule"], capacity: {cpu: "2"}}]
    script: kubectl apply -f bread.yaml
  no-pizza:
    from: oven
    script: kubectl apply -f pizza.yaml

steps:
  - id: vanished
    title: A ~tray~ has vanished
    parts:
      - id: why
        scene: vanished
        inspect: true
        say: |
          "Our **report** [[tray]] was running on stall-a, and now it is gone. Nobody touched it!"

          You cannot describe a ~tray~ that is gone, but its events remain.

          ```run
          kubectl get events | grep report
          ```
        do:
          choose:
            question: What happened to it?
            options:
              - text: A NoExecute ~lock~ threw it out
                when: {command: {run: kubectl get events, prints: TaintManagerEviction}}
                because: That would say `TaintManagerEviction`, and no [[stall]] has a [[lock]].
              - text: The scheduler deleted it to make room
                when: {command: {run: kubectl get events, prints: Preempted}}
                because: The event says `Preempted`. The till needed its place.
              - text: Its ~stall~ was drained
                when: {nodes: {cordoned: true}}
                because: A [[drain]] leaves a [[cordon]] behind, and there is none.
        then: Every ~tray~ has a [[priority]], a number. When one fits nowhere, the [[scheduler]] may delete ~trays~ with a lower one. That is [[preemption]].

  - id: victim
    title: Who has to go?
    parts:
      - id: guess
        scene: three
        speed: 1
        say: |
          Both ~stalls~ are full. **till** arrives with priority 1000, and needs 1 CPU.

          | ~Tray~ | Priority | CPU |
          | --- | --- | --- |
          | batch | 10 | 1 |
          | soup | 100 | 1 |
          | salad | 100 | 2 |
        do:
          evictions:
            question: Who is deleted, and when?
            reveal: kubectl apply -f till-pod.yaml
            pods: [batch, soup, salad]
            decoys: [300]
        then: The scheduler takes the least important ~trays~, and no more than it needs. The till waited while batch packed up.

  - id: till
    title: Nobody can pay
    parts:
      - id: fix
        scene: no-till
        watch: shop
        speed: 10
        say: |
          The till is [[Pending]] at the height of lunch, while batch work fills a ~stall~. A ~tray~ gets its priority by naming a class.

          ```run
          kubectl describe pod @till | tail -n 1
          kubectl get priorityclasses
          ```
        do:
          task:
            edit:
              file: till.yaml
              fix: [{from: "priorityClassName: low", to: "priorityClassName: high"}]
            goals:
              - text: The till runs with its whole CPU, and the scheduler made the room
                when:
                  all:
                    - pods: {app: till, state: running, cpuAtLeast: "1"}
                    - ended: {app: batch, cause: preempted}
                    - not: {command: {run: "kubectl get deployment till -o jsonpath='{.spec.template.spec.priorityClassName}'", is: low}}
            keep:
              - text: Both shop ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The shop has customers. It is the batch work that can wait.
            traps:
              - when: {all: [{pods: {app: till, state: running}}, {ended: {cause: preempted, exactly: 0}}]}
                say: The till runs, but tomorrow you would be called again. Reset, and let it make its own room.
            hints:
              - The event ends with `No preemption victims found`. A victim must have a lower priority, not an equal one.
              - Change `priorityClassName` from `low` to `high`.
            wrong:
              - script: kubectl scale deployment shop --replicas=1
              - script: kubectl delete deployment batch
              - script: kubectl rollout restart deployment/shop
            debrief: One batch ~tray~ was enough. Its [[owner]] made a new one, which now waits for room. That Pending ~tray~ is the plan working, not a fault.

  - id: lock
    title: Top priority, still Pending
    parts:
      - id: read
        scene: no-pizza
        inspect: true
        say: |
          "The pizza has our highest priority, and the oven is full of cheap bread. Why is nothing preempted?"

          Read the second half of the event, after `preemption:`.

          ```run
          kubectl describe pod @pizza | tail -n 1
          ```
        do:
          choose:
            question: What does the scheduler say?
            options:
              - text: Deleting ~trays~ would not help
                when: {pods: {app: pizza, message: 2 Preemption is not helpful}}
                because: "`Preemption is not helpful` means that the ~stall~ would refuse this ~tray~ even if it were empty."
              - text: The bread's priority is too high
                when: {pods: {app: pizza, message: No preemption victims}}
                because: That would read `No preemption victims found`. The bread has 10, against 1000.
              - text: It is waiting for the bread to pack up
                when: {pods: {app: pizza, nominated: true}}
                because: Then a bread ~tray~ would be [[Terminating]]. Both are running.
        then: The scheduler did think of preempting. But something else keeps the pizza out, and no deleting would cure it.
      - id: fix
        title: Get the pizza in
        watch: shop
        keys: ["oven=big:NoSchedule", {operator: Exists}]
        palette: true
        speed: 10
        say: Get the pizza into the oven, at the least cost.
        do:
          task:
            goals:
              - text: The pizza runs on the oven
                when: {pods: {app: pizza, on: oven, state: running, tolerates: "oven=big:NoSchedule"}}
            keep:
              - text: The oven keeps its ~lock~
                when: {lock: {on: oven, taint: "oven=big:NoSchedule"}}
                because: Without it, any ~tray~ could take the oven.
              - text: The shop and one bread keep running
                when: {all: [{pods: {app: shop, state: running, atLeast: 2}}, {pods: {app: bread, state: running}}]}
                because: The pizza needs just one CPU. Leave the choice of victim to the scheduler.
              - text: No ~tray~ gets a ~key~ for everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: With a high priority and that ~key~, it could push ~trays~ off any ~stall~ at all.
            hints:
              - What would keep the pizza out of an empty oven?
              - Drag the oven [[key]] onto the pizza. Preemption does the rest.
            solution: |
              kubectl patch deployment pizza -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"oven","value":"big","effect":"NoSchedule"}]}}}}'
            wrong:
              - script: |
                  kubectl patch deployment pizza -p '{"spec":{"template":{"spec":{"priorityClassName":"system-node-critical"}}}}'
              - script: kubectl taint nodes oven oven-
              - script: kubectl delete deployment bread
            debrief: Only with the ~key~ could priority make room. A ~key~ decides who may come in. Priority decides who goes first.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: With a high enough priority, a ~tray~ gets past a ~lock~.
              myth: true
              because: Preemption only makes room. This pizza has the highest priority there is, and it still needs a ~key~.
              scene: no-pizza
              script: |
                kubectl patch deployment pizza -p '{"spec":{"template":{"spec":{"priorityClassName":"system-node-critical"}}}}'
              when: {pods: {app: pizza, state: placed}}
              shows: {pods: {app: pizza, state: unschedulable}}
            - claim: Preemption can break a budget.
              because: The scheduler prefers victims whose [[budget]] allows it. If there are none, it goes ahead anyway.
              scene: shop
              script: |
                kubectl create pdb shop --selector=app=shop --min-available=2
                kubectl apply -f till-pod.yaml
              when: {ended: {app: shop, cause: preempted}}
            - claim: A NoExecute ~lock~ evicts a ~tray~ of high priority as fast as any other.
              because: A ~lock~ looks at ~keys~, and at nothing else.
              scene: vanished
              script: kubectl taint nodes stall-a repair:NoExecute
              when: {ended: {name: till, cause: taint, at: 0}}
            - claim: When room comes free, the ~tray~ that has waited longest gets it.
              because: The queue is sorted by priority first. This guest came after the till, may preempt nobody, and still goes first.
              scene: no-till
              script: |
                kubectl apply -f polite.yaml
                sleep 10
                kubectl scale deployment batch --replicas=1
              when: {pods: {app: till, state: placed}}
              shows: {all: [{pods: {name: guest, state: running}}, {pods: {app: till, state: unschedulable}}]}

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
    kubectl --context kind-lunch-rush run batch --image=nginx --overrides='{"spec":{"containers":[{"name":"dish","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}'
    kubectl --context kind-lunch-rush wait --for=condition=Ready pod/batch --timeout=120s
    ```

    Taint the worker, and send in the important pod. It stays Pending, and batch keeps running.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker oven=big:NoSchedule
    kubectl --context kind-lunch-rush run till --image=nginx --overrides='{"spec":{"priorityClassName":"high","containers":[{"name":"dish","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}'
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Remove the taint. Now batch is preempted, and till runs.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker oven-
    kubectl --context kind-lunch-rush wait --for=condition=Ready pod/till --timeout=120s
    kubectl --context kind-lunch-rush get events --field-selector reason=Preempted
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
