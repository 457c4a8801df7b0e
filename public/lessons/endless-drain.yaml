format: 2
id: endless-drain
world: on-call
title: The drain that never ends
summary: Ten minutes of maintenance have taken two hours. Then an update stops halfway.
minutes: 9
checkedWith: v1.34.3

files:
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
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  docs.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: docs}
    spec:
      replicas: 1
      selector: {matchLabels: {app: docs}}
      template:
        metadata: {labels: {app: docs}}
        spec:
          containers:
          - name: app
            image: nginx
          terminationGracePeriodSeconds: 5
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers:
          - name: app
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: db}
          containers:
          - name: app
            image: nginx:1.28
          terminationGracePeriodSeconds: 5

scenes:
  one:
    stalls: [{name: node-a}]
  shop-alone:
    from: one
    script: |
      kubectl apply -f shop.yaml
      kubectl create pdb shop --selector=app=shop --min-available=2
  tight:
    from: shop-alone
    stalls: [{name: node-b}]
  with-docs:
    from: shop-alone
    script: kubectl apply -f docs.yaml
  night:
    from: with-docs
    stalls: [{name: node-b}]
  api-alone:
    from: one
    script: |
      kubectl apply -f api.yaml
      kubectl create pdb api --selector=app=api --max-unavailable=1
  nowhere:
    from: api-alone
    stalls: [{name: node-b, capacity: {cpu: "1"}}, {name: node-c, locks: ["upgrade:NoSchedule"]}]
    script: "! kubectl drain node-a --timeout=30s"
  first-db:
    from: one
    script: kubectl apply -f db.yaml
  second-db:
    from: first-db
    stalls: [{name: node-b}]
  three-dbs:
    from: second-db
    stalls: [{name: node-c}]
  halfway:
    from: three-dbs
    script: |
      kubectl create pdb db --selector=app=db --min-available=3
      ! kubectl drain node-b --timeout=10s
      kubectl set image statefulset/db app=nginx:1.29
  undone:
    from: three-dbs
    script: |
      kubectl patch statefulset db -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"sdd"}}}}}'
      sleep 15
      kubectl rollout undo statefulset/db

steps:
  - id: budget
    title: "01:00 a kernel patch"
    parts:
      - id: try
        scene: night
        watch: shop
        palette: true
        speed: 10
        say: "**node-a** needs an urgent kernel patch. Ten minutes of work, and then back to bed. [[Drain]] it."
        do:
          task:
            goals:
              - text: The drain of node-a has begun
                when: {all: [{nodes: {name: node-a, cordoned: true}}, {evicted: {app: docs}}]}
            keep:
              - text: Two shop pods stay ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The shop has users. A drain asks before it evicts, and a delete does not.
            hints:
              - |
                Open the menu of node-a, and choose **Drain**. Or:

                ```run
                ! kubectl drain node-a --timeout=15s
                ```
            solution: "! kubectl drain node-a --timeout=15s"
            wrong:
              - script: kubectl cordon node-a
              - script: kubectl drain node-a --disable-eviction
        then: "**docs** left, but not one shop pod did. Without `--timeout`, a real drain asks again every five seconds, for ever."
      - id: why
        scene: night
        setup: "! kubectl drain node-a --timeout=15s"
        watch: shop
        inspect: true
        say: |
          The error blames a disruption [[budget]]. Look at it.

          ```run
          kubectl get pdb
          ```
        do:
          choose:
            question: Why does it refuse?
            options:
              - text: It wants two pods, and has only two
                when: {command: {run: "kubectl get pdb shop -o jsonpath='{.status.currentHealthy} {.status.desiredHealthy}'", is: 2 2}}
                because: "`ALLOWED DISRUPTIONS` is 0, and waiting will never change that."
              - text: node-b has no room
                when: {pods: {app: shop, state: unschedulable}}
                because: node-b has room. No replacement has even been made, because no shop pod was allowed to leave.
              - text: One pod is not ready
                when: {pods: {app: shop, state: running, atMost: 1}}
                because: Both are ready. This budget has nothing to spare even on a good day.
        then: Two ready, minus the two that must stay, leaves no pod that may go.
      - id: finish
        title: Finish the job
        watch: shop
        palette: true
        speed: 10
        say: The shop really does need two pods at all times. Empty **node-a** anyway.
        do:
          task:
            goals:
              - text: node-a is empty, and the budget stays
                when:
                  all:
                    - nodes: {name: node-a, pods: {exactly: 0}}
                    - command: {run: kubectl get pdb shop}
            keep:
              - text: Two shop pods stay ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The budget was right. Getting around it causes the very outage that it was there to prevent.
            hints:
              - The budget allows one eviction for each ready pod above two.
              - |
                Tap a shop pod, and choose **One pod more**. Then drain again. Or:

                ```run
                kubectl scale deployment shop --replicas=3
                kubectl drain node-a
                ```
            solution: |
              kubectl scale deployment shop --replicas=3
              kubectl drain node-a
            wrong:
              - script: kubectl drain node-a --disable-eviction
              - script: |
                  kubectl delete pdb shop
                  kubectl drain node-a
              - script: "! kubectl drain node-a --force --timeout=15s"
            debrief: A drain evicts a pod first, and its [[owner]] replaces it afterwards. So a budget needs at least one pod to spare.

  - id: nowhere
    title: "02:10 it started so well"
    parts:
      - id: which
        scene: nowhere
        watch: api
        palette: true
        speed: 10
        say: Next cluster. This budget lets one **api** pod be away, yet the drain stopped after two. All other maintenance is over. Finish the drain.
        do:
          task:
            goals:
              - text: node-a is empty
                when: {nodes: {name: node-a, pods: {exactly: 0}}}
              - text: Three api pods run
                when: {pods: {app: api, state: running, cpuAtLeast: "1", atLeast: 3}}
            keep:
              - text: Two api pods stay ready
                when: {pods: {app: api, state: running, atLeast: 2}}
                because: One pod was already away. Get that one running before another leaves.
            traps:
              - when: {pods: {app: api, state: unschedulable, atLeast: 2}}
                say: One more pod only joins the queue. Ask why the first one waits.
            hints:
              - |
                The one pod that may be away is [[Pending]]. Why?

                ```run
                kubectl describe pod @api | tail -n 1
                ```
              - |
                node-b is full, and node-c has a forgotten taint. Take it off, and drain again.

                ```run
                kubectl taint nodes node-c upgrade-
                kubectl drain node-a
                ```
            solution: |
              kubectl taint nodes node-c upgrade:NoSchedule-
              kubectl drain node-a
            wrong:
              - script: |
                  kubectl scale deployment api --replicas=4
                  ! kubectl drain node-a --timeout=15s
              - script: "! kubectl drain node-a --force --timeout=15s"
              - script: kubectl drain node-a --disable-eviction
        then: When a drain stops partway, look for a Pending pod. Its replacement had nowhere to go, and the budget was only the messenger.

  - id: halfway
    title: "03:30 stuck halfway"
    parts:
      - id: update
        scene: halfway
        watch: db
        palette: true
        speed: 10
        say: "**db** is a [[StatefulSet]]: it updates one pod at a time, and waits for each. Its update to 1.29 has stopped. No maintenance is planned."
        do:
          task:
            goals:
              - text: Three db pods run 1.29, on separate nodes
                when:
                  all:
                    - replicas: {of: statefulset/db, ready: 3}
                    - nodes: {pods: {app: db, state: running, exactly: 1}, exactly: 3}
                    - command: {run: "kubectl get pods -l app=db -o jsonpath='{.items[*].spec.containers[0].image}'", is: "nginx:1.29 nginx:1.29 nginx:1.29"}
            keep:
              - text: Two db pods stay ready
                when: {pods: {app: db, state: running, atLeast: 2}}
                because: One pod was already down. Mend that one before you touch another.
            hints:
              - |
                The pods keep apart with [[anti-affinity]], so only one node is left for db-1. What is wrong with it?

                ```run
                kubectl describe pod db-1 | tail -n 1
                ```
              - |
                `were unschedulable` means a [[cordon]]. Choose **Uncordon** in the node's menu. Or:

                ```run
                kubectl uncordon node-b
                ```
            solution: kubectl uncordon node-b
            wrong:
              - script: kubectl delete pod db-0
              - script: kubectl delete pod db-1
            debrief: Somebody gave up on a drain, and its cordon stayed. That did no harm until db-1 needed a node again. Then the whole update had to wait.

  - id: undone
    title: "04:45 undone, still stuck"
    parts:
      - id: mend
        scene: undone
        watch: db
        palette: true
        speed: 10
        say: The next update had a typo in its `nodeSelector`. The team has rolled it back, yet **db-2** is still Pending. Get it running.
        do:
          task:
            goals:
              - text: Three db pods run
                when: {pods: {app: db, state: running, exactly: 3}}
            keep:
              - text: Two db pods stay ready
                when: {pods: {app: db, state: running, atLeast: 2}}
                because: The other two were fine. Only one pod was made from the bad template.
              - text: No node is labelled with the typo
                when: {nodes: {labels: disk=sdd, exactly: 0}}
                because: Then the typo lives on in the node. The template is already right.
            hints:
              - |
                The template is mended. Which template was db-2 made from?

                ```run
                kubectl describe pod db-2 | grep Selectors
                kubectl describe statefulset db | grep Selectors
                ```
              - |
                The StatefulSet waits for db-2 to be ready before it replaces anything, even db-2. Delete it yourself.

                ```run
                kubectl delete pod db-2
                ```
            solution: kubectl delete pod db-2
            wrong:
              - script: kubectl delete pods -l app=db
              - script: kubectl label nodes node-c disk=sdd
              - script: kubectl rollout restart statefulset/db
            debrief: "A [[Deployment]] would have dropped the stuck pod by itself. A StatefulSet takes two steps: mend the template, and then delete the pod that was made from the bad one."

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: "`kubectl delete pod` works even when the budget allows no disruption."
              because: A budget guards only evictions that ask first, as a drain does. A plain delete does not ask.
              scene: tight
              script: kubectl delete pod @shop
              when: {ended: {app: shop, cause: deleted}}
            - claim: A single pod with no owner stops a drain before it evicts anything.
              because: Nothing would replace that pod, so the drain refuses until you add `--force`.
              scene: three-dbs
              script: |
                kubectl run debug --image=nginx --overrides='{"spec":{"nodeName":"node-a"}}'
                ! kubectl drain node-a
              when: {ended: {exactly: 0}}
            - claim: A drain that times out uncordons the node again.
              because: The cordon stays until somebody runs `kubectl uncordon`.
              scene: tight
              script: "! kubectl drain node-a --timeout=10s"
              when: {nodes: {name: node-a, cordoned: false}}
              shows: {nodes: {name: node-a, cordoned: true}}

drill:
  - claim: A StatefulSet replaces a pod on a dead node after about six minutes, as a Deployment does.
    because: The name must be free first. The old pod stays [[Terminating]] until its node answers, is deleted, or is marked out of service.
    scene: three-dbs
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Node
      metadata: {name: node-d}
      EOF
      node-state node-b offline
      sleep 600
    when: {pods: {app: db, state: running, exactly: 3}}
    shows: {pods: {name: db-1, state: terminating}}
  - claim: "`kubectl drain --force` gets past a disruption budget."
    because: "`--force` is for pods that have no owner. The budget still refuses."
    scene: tight
    script: "! kubectl drain node-a --force --timeout=15s"
    when: {ended: {app: shop}}
    shows: {pods: {app: shop, on: node-a, state: running, exactly: 2}}

ending:
  can:
    - tell a budget with nothing to spare from a replacement that cannot land
    - finish a stuck drain without breaking the budget's promise
    - get a stuck StatefulSet moving again
  deeper: |
    Before maintenance, run `kubectl get pdb -A` and look for a 0 under `ALLOWED DISRUPTIONS`. Always give a drain a `--timeout`.

    Read on in the Kubernetes docs: [disruption budgets](https://kubernetes.io/docs/tasks/run-application/configure-pdb/)
    and [rolling back a StatefulSet](https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#forced-rollback).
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

    Put two pods on lunch-rush-worker, under a budget with nothing to spare.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=2
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush uncordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create pdb shop --selector=app=shop --min-available=2
    ```

    This drain fails after 15 seconds, with `Cannot evict pod`.

    ```sh
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets --timeout=15s
    ```

    With a third pod, it ends with `node/lunch-rush-worker drained`.

    ```sh
    kubectl --context kind-lunch-rush scale deployment shop --replicas=3
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets --timeout=300s
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
