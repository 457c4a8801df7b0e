format: 2
id: bad-stall
world: on-call
title: The bad ~stall~
summary: A failing ~stall~ holds the whole shop. Empty it without causing the outage yourself.
minutes: 9
checkedWith: v1.34.3

files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          nodeSelector: {menu: lunch}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5
  waves.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: batch, labels: {app: batch}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      containers: [{name: dish, image: nginx}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: soup, labels: {app: soup}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      containers: [{name: dish, image: nginx}]
      tolerations: [{key: bad-disk, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: till, labels: {app: till}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      containers: [{name: dish, image: nginx}]
      tolerations: [{key: bad-disk, operator: Exists, effect: NoExecute, tolerationSeconds: 180}]
  patient.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          tolerations:
          - {key: bad-disk, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5

scenes:
  one:
    stalls: [{name: stall-a, labels: {menu: lunch}}]
  failing:
    from: one
    script: kubectl apply -f shop.yaml
  court:
    from: failing
    stalls: [{name: stall-b, labels: {menu: dinner}}, {name: stall-c, labels: {menu: dinner}}]
  fenced:
    from: court
    script: kubectl cordon stall-a
  canary:
    from: fenced
    script: kubectl delete pod @shop
  ready:
    from: canary
    script: kubectl label nodes stall-b stall-c menu=lunch --overwrite
  waves:
    from: one
    stalls: [{name: stall-b}]
    script: kubectl apply -f waves.yaml
  patient-alone:
    from: one
    script: kubectl apply -f patient.yaml
  patient:
    from: patient-alone
    stalls: [{name: stall-b}]

steps:
  - id: storm
    title: The quick way
    parts:
      - id: guess
        scene: court
        watch: shop
        speed: 10
        say: |
          The disk of **stall-a** is failing, and all four shop [[trays]] are on it. They still serve, for now.

          A colleague has this ready. Rehearse it first.

          ```
          kubectl taint nodes stall-a bad-disk:NoExecute
          ```
        rest: false
        do:
          choose:
            question: How many shop ~trays~ are ready one second later?
            reveal: |
              kubectl taint nodes stall-a bad-disk:NoExecute
              sleep 1
            options:
              - text: Four, until their replacements run
                when: {pods: {app: shop, state: running, exactly: 4}}
                because: "[[NoExecute]] waits for no replacement. All four are deleted at once."
              - text: Three, because they go one at a time
                when: {pods: {app: shop, state: running, exactly: 3}}
                because: A [[lock]] has no pace. Every ~tray~ without a [[key]] goes in the same instant.
              - text: None
                when: {pods: {app: shop, state: running, exactly: 0}}
                because: That is an eviction storm.
        then: Worse, the replacements are [[Pending]]. A sick shop has become a closed one. Luckily, that was only the rehearsal.

  - id: canary
    title: One canary first
    parts:
      - id: fence
        title: Stop it getting worse
        scene: court
        watch: shop
        locks: ["bad-disk:NoSchedule", "bad-disk:PreferNoSchedule", "bad-disk:NoExecute"]
        palette: true
        say: First, make sure that no new ~tray~ lands on **stall-a**.
        do:
          task:
            goals:
              - text: stall-a takes no new ~tray~
                when:
                  after:
                    script: |
                      kubectl run probe-7 --image=nginx --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"stall-a"}}}'
                    when: {pods: {name: probe-7, state: unschedulable}}
            keep:
              - text: All four ~trays~ stay ready
                when: {all: [{pods: {app: shop, state: running, atLeast: 4}}, {nodes: {name: stall-a, ready: true}}]}
                because: Nobody has to leave yet. Close the door without throwing anyone out.
            traps:
              - when: {lock: {on: stall-a, taint: "bad-disk:PreferNoSchedule"}}
                say: That ~lock~ is only a preference. A ~tray~ with nowhere else to go still lands here.
            hints:
              - One effect stops new ~trays~ and leaves the old ones alone.
              - Put the [[NoSchedule]] ~lock~ on stall-a. A [[cordon]] works too.
            solution: kubectl taint nodes stall-a bad-disk:NoSchedule
            wrong:
              - script: kubectl taint nodes stall-a bad-disk:NoExecute
              - script: kubectl taint nodes stall-a bad-disk:PreferNoSchedule
              - script: kubectl delete node stall-a
      - id: send
        title: Send one ahead
        watch: shop
        palette: true
        speed: 10
        say: |
          Now delete just one ~tray~, a [[canary]], and see whether its replacement can live elsewhere. If not, find out why and mend it.

          ```run
          kubectl delete pod @shop
          kubectl describe pod @shop | tail -n 1
          ```

          The other [[stalls]] are free, and may serve any menu.
        do:
          task:
            goals:
              - text: A shop ~tray~ runs on another ~stall~
                when: {pods: {app: shop, notOn: stall-a, state: running}}
            keep:
              - text: At least three ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 3}}
                because: One canary is enough. Until it runs, a second would only wait beside it.
            traps:
              - when: {pods: {app: shop, message: affinity/selector}}
                say: The canary is Pending, and three ~trays~ still serve. Its event says what the other two ~stalls~ lack.
            hints:
              - The event says that two ~stalls~ `didn't match Pod's node affinity/selector`. Compare the ~tray~'s [[sign]] with their [[labels]].
              - |
                The ~sign~ asks for `menu=lunch`. Relabel the healthy ~stalls~:

                ```run
                kubectl label nodes stall-b stall-c menu=lunch --overwrite
                ```
            solution: |
              kubectl delete pod @shop
              kubectl label nodes stall-b stall-c menu=lunch --overwrite
            wrong:
              - script: |
                  kubectl delete pods -l app=shop
                  kubectl label nodes stall-b stall-c menu=lunch --overwrite
        then: The canary found the fault that closed the shop a moment ago. This time it cost one ~tray~ out of four.

  - id: steps
    title: Then in steps
    parts:
      - id: empty
        scene: ready
        watch: shop
        palette: true
        speed: 1
        say: The way is clear, and three ~trays~ are left on **stall-a**. Get them off, by any means.
        do:
          task:
            goals:
              - text: stall-a is empty, and four ~trays~ run elsewhere
                when:
                  all:
                    - pods: {on: stall-a, exactly: 0}
                    - pods: {app: shop, notOn: stall-a, state: running, atLeast: 4}
            keep:
              - text: At least three ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 3}}
                because: Too many left at once. A NoExecute ~lock~ does that, and so does a drain when there is no budget.
            hints:
              - Drag one ~tray~ off, wait until its replacement runs, and repeat. Or let Kubernetes keep the pace.
              - A [[drain]] goes in steps only if a [[budget]] makes it. The shop has none yet.
              - |
                ```run
                kubectl create pdb shop --selector=app=shop --min-available=3
                kubectl drain stall-a
                ```
            solution: |
              kubectl create pdb shop --selector=app=shop --min-available=3
              kubectl drain stall-a
            wrong:
              - script: kubectl drain stall-a
              - script: |
                  kubectl create pdb shop --selector=app=shop --min-available=3
                  kubectl taint nodes stall-a bad-disk:NoExecute
            debrief: |
              The same ~trays~ had to go as in the storm. Only the pace was different.

              Close the door, send one canary, and move the rest in steps. Keep NoExecute for a ~stall~ that does more harm than an outage would.

  - id: waves
    title: Planned ahead
    parts:
      - id: guess
        scene: waves
        speed: 60
        say: |
          Another branch prepared for this day. Its ~trays~ carry ~keys~ for `bad-disk:NoExecute` with different
          `tolerationSeconds`: 60 for **soup** and 180 for **till**. **batch** has no ~key~.
        do:
          evictions:
            question: The ~lock~ goes on stall-a. When is each ~tray~ evicted?
            reveal: kubectl taint nodes stall-a bad-disk:NoExecute
            pods: [batch, soup, till]
            decoys: [240]
        then: Each timer starts with the ~lock~, so the apps leave in waves. The least important one is the canary, and taking the ~lock~ off stops the rest.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A drain evicts one ~tray~ at a time, even with no budget.
              because: It asks for all of them at once. Only a [[budget]] makes some of them wait.
              scene: ready
              script: kubectl drain stall-a
              when: {ended: {app: shop, at: 0, atMost: 1}}
              shows: {ended: {app: shop, at: 0, exactly: 3}}
            - claim: Giving a Deployment a ~key~ with 60 seconds makes its ~trays~ leave one by one.
              because: They all have the same ~key~, so all four go at 60 seconds. The storm only comes later.
              scene: patient
              script: |
                kubectl taint nodes stall-a bad-disk:NoSchedule bad-disk:NoExecute
              when: {ended: {app: shop, at: 60, atMost: 1}}
              shows: {ended: {app: shop, at: 60, exactly: 4}}
            - claim: Without the closed door, the canary's replacement can land on the bad ~stall~ again.
              because: The [[scheduler]] knows nothing of the failing disk. ~Lock~ or cordon first.
              scene: court
              script: kubectl delete pod @shop
              when: {all: [{ended: {app: shop}}, {pods: {app: shop, on: stall-a, state: running, exactly: 4}}]}
            - claim: After a cordon, restarting the Deployment also empties the ~stall~ in steps.
              because: A [[rollout]] waits for new ~trays~ before it stops more old ones. It replaces those on healthy ~stalls~ too.
              scene: ready
              script: kubectl rollout restart deployment/shop
              when: {all: [{pods: {on: stall-a, exactly: 0}}, {ended: {app: shop, at: 0, atMost: 1}}]}

ending:
  can:
    - fence off a bad node without evicting anything
    - use one pod as a canary, and mend what it finds
    - empty a node at a pace that the workload survives
  deeper: |
    If many nodes look bad at once, the cause is rarely in the nodes. Kubernetes assumes so too: it slows or stops its
    own evictions when most of a zone fails. A taint that you add has no such brake.

    Read on in the Kubernetes docs: [safely drain a node](https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/)
    and [rate limits on eviction](https://kubernetes.io/docs/concepts/architecture/nodes/#rate-limits-on-eviction).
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

    Put the whole shop on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=4
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush uncordon lunch-rush-worker2
    ```

    Fence it off, and drain it under a budget. The drain is refused several times, and tries again every 5 seconds.
    In the end all four pods run on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker
    kubectl --context kind-lunch-rush create pdb shop --selector=app=shop --min-available=3
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
