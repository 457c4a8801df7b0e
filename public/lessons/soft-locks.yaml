format: 2
id: soft-locks
world: locks
title: Soft ~locks~
summary: A pop-up ~stall~ is cheap, but it can be taken back at any time. Decide who may risk it.
minutes: 8
checkedWith: v1.34.3

files:
  prep.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: prep
    spec:
      parallelism: 2
      template:
        metadata:
          labels: {app: prep}
        spec:
          restartPolicy: Never
          tolerations:
            - {key: spot, operator: Exists}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  preference:
                    matchExpressions:
                      - {key: spot, operator: Exists}
          containers:
            - name: dish
              image: nginx
              resources:
                requests: {cpu: 500m}
  wish.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: prep}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: cheap
                operator: Exists
      tolerations:
      - {key: spot, operator: Exists}
      containers:
      - {name: dish, image: nginx}

scenes:
  court:
    stalls:
      - {name: grill, capacity: {cpu: "2"}}
      - {name: pop-up, labels: {spot: "true"}, locks: ["spot:PreferNoSchedule"], capacity: {cpu: "2"}}
  quiet:
    from: court
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 3
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
  rush:
    from: quiet
    script: |
      placing scheduler
      placing by-hand
      kubectl scale deployment shop --replicas=6
  spilt:
    from: rush
    script: placing scheduler
  key-only:
    stalls:
      - {name: grill}
      - {name: pop-up, labels: {spot: "true"}, locks: ["spot:PreferNoSchedule"], capacity: {cpu: "2"}}
    script: kubectl apply -f wish.yaml
  morning:
    from: court
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 2
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
  planned:
    from: morning
    script: |
      kubectl taint nodes pop-up spot:PreferNoSchedule- spot:NoSchedule
      kubectl apply -f prep.yaml
  racks:
    stalls:
      - {name: grill, labels: {rack: a}}
      - {name: wok, labels: {rack: b}, locks: ["rack=b:PreferNoSchedule"]}
      - {name: deli, labels: {rack: c}, locks: ["rack=c:PreferNoSchedule"]}
  two-soft:
    stalls:
      - {name: grill, locks: ["noisy:PreferNoSchedule", "far:PreferNoSchedule"]}
      - {name: wok, locks: ["noisy:PreferNoSchedule"]}
  queue:
    from: court
    stalls:
      - {name: cellar, locks: ["staff:NoSchedule"], capacity: {cpu: "2"}}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 1
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
      EOF
      placing by-hand
      kubectl scale deployment shop --replicas=3
  chopping:
    from: morning
    script: kubectl apply -f prep.yaml
    happenings:
      - when: {lock: {on: pop-up, taint: "spot:NoSchedule"}}
        script: kubectl scale deployment shop --replicas=5
        say: The rush has brought three more shop ~trays~.
      - when: {lock: {on: pop-up, taint: "spot:NoExecute"}}
        script: kubectl scale deployment shop --replicas=5

steps:
  - id: soft
    title: The last choice
    parts:
      - id: rush
        title: The rush begins
        scene: queue
        say: |
          Two shop [[trays]] wait, and grill has room for one. They have no [[key]]. Serve both anyway.
        do:
          task:
            goals:
              - {text: Three shop ~trays~ have a ~stall~, when: {pods: {app: shop, state: placed, atLeast: 3}}}
            keep:
              - text: The ~locks~ stay on
                when: {all: [{lock: {on: pop-up, taint: "spot:PreferNoSchedule"}}, {lock: {on: cellar, taint: "staff:NoSchedule"}}]}
            hints:
              - Try both ~locked~ ~stalls~. One has only a rope.
              - Drag one ~tray~ to grill, and the other to pop-up.
            solution: |
              place @shop grill
              place @shop pop-up
            wrong:
              - script: kubectl taint nodes cellar staff-; placing scheduler
              - script: kubectl scale deployment shop --replicas=2; placing scheduler
        then: |
          pop-up has a soft [[lock]]: a taint with the effect [[PreferNoSchedule]]. It refuses nobody. When nothing else
          fits, any pod goes there.
      - id: quiet
        scene: quiet
        say: |
          Now the [[scheduler]] chooses. Both [[stalls]] are empty, and each has room for four.
        do:
          share:
            question: Where do three ~trays~ with no ~key~ end up?
            reveal: placing scheduler
        then: |
          A soft ~lock~ costs a ~stall~ so many points that it loses, even when it is emptier. It is the last choice.
      - id: taken
        title: The landlord calls
        scene: spilt
        locks: ["spot:NoSchedule", "spot:NoExecute"]
        watch: shop
        speed: 10
        say: |
          pop-up is a [[spot]] ~stall~: cheap, but the landlord can take it back. That time is now. Empty it.
        do:
          task:
            goals:
              - {text: pop-up is empty, when: {pods: {on: pop-up, exactly: 0}}}
            keep:
              - {text: The shop still wants six ~trays~, when: {unchanged: {object: deployment/shop}}}
              - {text: Four ~trays~ run on grill, when: {pods: {app: shop, on: grill, state: running, atLeast: 4}}}
            traps:
              - when: {all: [{lock: {on: pop-up, taint: "spot:NoSchedule"}}, {ended: {exactly: 0}}]}
                say: That stops new ~trays~. The two inside are still there.
            hints:
              - Only one effect throws ~trays~ out.
              - Drag `spot:NoExecute` onto pop-up.
            solution: kubectl taint nodes pop-up spot:NoExecute
            wrong:
              - script: kubectl taint nodes pop-up spot:NoSchedule
              - script: kubectl scale deployment shop --replicas=0
        then: Two shop ~trays~ were deleted in the middle of lunch, and the new ones have nowhere to go. Spot nodes suit work that can wait, and start again.

  - id: batch
    title: Work that can wait
    parts:
      - id: key
        scene: key-only
        speed: 10
        say: |
          **prep** can wait, so it suits pop-up. It has the ~key~, but it chose the bigger grill. Mend its preferred [[sign]].
        do:
          task:
            edit:
              file: wish.yaml
              apply: kubectl replace --force -f wish.yaml
              fix: [{from: "key: cheap", to: "key: spot"}]
            goals:
              - text: prep picks pop-up, but could use grill
                when:
                  all:
                    - pods: {name: prep, on: pop-up, state: running}
                    - newPod: {of: pod/prep, fitsOnly: [grill, pop-up]}
            keep:
              - {text: pop-up keeps its soft ~lock~, when: {lock: {on: pop-up, taint: "spot:PreferNoSchedule"}}}
            hints:
              - The ~sign~ looks for a label that no ~stall~ has. Which label does pop-up have?
              - Change `cheap` to `spot`, and apply the file.
            wrong:
              - fix: [{from: "weight: 100", to: "weight: 1"}]
              - fix: [{from: "  affinity:", to: "  nodeSelector: {spot: \"true\"}\n  affinity:"}]
        then: The toleration takes away the penalty, but earns no bonus. The bonus comes from preferred [[node affinity]].
      - id: plan
        title: A better plan
        scene: chopping
        locks: ["closed:NoSchedule", "busy:PreferNoSchedule", "spot:NoSchedule"]
        say: |
          The rush is coming again. This time the shop must never spill onto **pop-up**, but prep must still get in.
        do:
          task:
            goals:
              - text: pop-up takes prep, and never the shop
                when:
                  all:
                    - newPod: {of: deployment/shop, notOn: pop-up}
                    - newPod: {of: job/prep, fitsOnly: [grill, pop-up]}
              - {text: The rush fills grill, when: {pods: {app: shop, on: grill, state: placed, atLeast: 4}}}
            keep:
              - {text: prep keeps working, when: {pods: {app: prep, on: pop-up, state: running, atLeast: 2}}}
            traps:
              - when: {lock: {on: pop-up, taint: "closed:NoSchedule"}}
                say: That keeps new prep ~trays~ out too. Their ~key~ says `spot`.
              - when: {all: [{lock: {on: pop-up, taint: "busy:PreferNoSchedule"}}, {not: {lock: {on: pop-up, taint: "spot:NoSchedule"}}}]}
                say: Two soft ~locks~ give way just as one does.
            hints:
              - A soft ~lock~ gives way. "Never" takes a hard one that prep has the ~key~ for.
              - Drag `spot:NoSchedule` onto pop-up.
            solution: kubectl taint nodes pop-up spot:NoSchedule
            wrong:
              - script: kubectl taint nodes pop-up closed:NoSchedule; kubectl scale deployment shop --replicas=5
              - script: kubectl taint nodes pop-up busy:PreferNoSchedule; kubectl scale deployment shop --replicas=5
              - script: kubectl cordon pop-up; kubectl scale deployment shop --replicas=5
        then: One shop ~tray~ waits now. Use `PreferNoSchedule` where spilling over is better than waiting, and `NoSchedule` where it is worse.
      - id: again
        title: The landlord calls again
        scene: planned
        locks: ["spot:NoExecute", "closed:NoExecute", "closed:NoSchedule"]
        watch: shop
        speed: 10
        say: |
          The landlord wants **pop-up** back again. Empty it, and look at prep's ~key~ first.
        do:
          task:
            goals:
              - {text: pop-up is empty, when: {pods: {on: pop-up, exactly: 0}}}
              - {text: Two prep ~trays~ run on grill, when: {pods: {app: prep, on: grill, state: running, atLeast: 2}}}
            keep:
              - {text: The shop stays open, when: {pods: {app: shop, state: running, atLeast: 2}}}
            traps:
              - when: {all: [{lock: {on: pop-up, taint: "spot:NoExecute"}}, {ended: {exactly: 0}}]}
                say: prep's ~key~ names no effect, so it fits every `spot` ~lock~.
            hints:
              - You need a ~lock~ that throws ~trays~ out, and that prep has no ~key~ for.
              - Drag `closed:NoExecute` onto pop-up.
            solution: kubectl taint nodes pop-up closed:NoExecute
            wrong:
              - script: kubectl taint nodes pop-up spot:NoExecute
              - script: kubectl taint nodes pop-up closed:NoSchedule
              - script: kubectl delete job prep
        then: |
          The prep ~trays~ were deleted with their unsaved work, and their [[Job]] made new ones. The ~sign~ is only a wish,
          so grill will do. The shop never noticed.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A ~stall~ with two soft ~locks~ is a worse choice than a ~stall~ with one.
              because: The [[scheduler]] counts the soft ~locks~ for which a ~tray~ has no ~key~.
              scene: two-soft
              script: kubectl create deployment shop --image=nginx --replicas=2
              when: {pods: {app: shop, on: wok, exactly: 2}}
            - claim: PreferNoSchedule reserves a ~stall~ for the ~trays~ that have its ~key~.
              myth: true
              because: It only takes points off. When nothing else fits, any ~tray~ goes there.
              scene: rush
              script: placing scheduler
              when: {pods: {app: shop, on: pop-up, exactly: 0}}
              shows: {pods: {app: shop, on: pop-up, exactly: 2}}
            - claim: Soft ~locks~ are a way to spread ~trays~ evenly over server racks.
              myth: true
              because: The penalty is the same however many ~trays~ a ~stall~ has, so they pile up on the rack without one. Spreading takes a [[spread rule]].
              scene: racks
              script: kubectl create deployment shop --image=nginx --replicas=3
              when: {spread: {of: {app: shop}, by: rack, skewAtMost: 1}}
              shows: {pods: {app: shop, on: grill, exactly: 3}}

drill:
  - claim: ~Trays~ that spilt onto a ~stall~ with a soft ~lock~ stay there when room opens up elsewhere.
    because: A soft ~lock~ matters only at the moment of placing.
    scene: spilt
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Node
      metadata: {name: wok}
      EOF
    when: {pods: {app: shop, on: pop-up, state: running, exactly: 2}}

ending:
  can:
    - predict when a `PreferNoSchedule` taint gives way
    - steer batch work to spot nodes, with a fallback
    - say what happens to pods when a spot node is taken back
  deeper: |
    Cloud providers give little warning before they take a spot node, often two minutes or less. Whether the node is
    drained first depends on your setup. A Job counts each lost pod against its `backoffLimit`, unless a
    [pod failure policy](https://kubernetes.io/docs/tasks/job/pod-failure-policy/) tells it to ignore disruptions.

    The three effects are described under [taints and tolerations](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#concepts).
  real: |
    With Docker, kubectl and [[kind]] installed, make three nodes:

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

    Give one worker a soft taint. All three pods land on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 spot:PreferNoSchedule
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=3
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Close lunch-rush-worker to new pods, as if it were full.
    Two more pods land on lunch-rush-worker2, with no toleration.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker
    kubectl --context kind-lunch-rush scale deployment shop --replicas=5
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Take the spot node back. Their replacements stay Pending.

    ```sh
    kubectl --context kind-lunch-rush drain lunch-rush-worker2 --ignore-daemonsets
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
