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
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: batch/v1
      kind: Job
      metadata: {name: prep}
      spec:
        template:
          metadata: {labels: {app: prep}}
          spec:
            restartPolicy: Never
            tolerations: [{key: spot, operator: Exists}]
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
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

steps:
  - id: soft
    title: The last choice
    parts:
      - id: quiet
        scene: quiet
        say: |
          **pop-up** is a [[spot]] [[stall]]: cheap, but the landlord can take it back at any time. So it has a soft
          [[lock]], with the effect [[PreferNoSchedule]].

          Each ~stall~ has room for four shop [[trays]]. They have no [[key]].
        do:
          share:
            question: Three shop ~trays~ arrive. Where do they end up?
            reveal: placing scheduler
        then: A soft ~lock~ costs a ~stall~ so many points that it loses, even when it is emptier.
      - id: rush
        title: The rush begins
        scene: rush
        say: Three more shop ~trays~ arrive, and grill has room for one.
        do:
          choose:
            question: What happens to the other two?
            reveal: placing scheduler
            options:
              - text: They land on pop-up
                when: {pods: {app: shop, on: pop-up, exactly: 2}}
                because: The last choice is still a choice. When nothing else fits, any ~tray~ goes there.
              - text: They wait, since they have no ~key~
                when: {pods: {app: shop, state: unschedulable, exactly: 2}}
                because: A soft ~lock~ never refuses anyone. pop-up is the last choice, but they land there.
              - text: They squeeze onto grill
                when: {pods: {app: shop, on: grill, exactly: 6}}
                because: Room is a hard rule, and the ~lock~ is only a soft one. It gives way, and they land on pop-up.
      - id: taken
        title: The landlord calls
        speed: 10
        say: The landlord wants pop-up back. It is emptied, and then it leaves the cluster.
        do:
          watch:
            button: Take pop-up back
            script: |
              kubectl drain pop-up
              kubectl delete node pop-up
            shows: {pods: {app: shop, state: unschedulable, exactly: 2}}
        then: Two shop ~trays~ were deleted in the middle of lunch, and their replacements have nowhere to go. Spot ~stalls~ suit work that can start again.

  - id: batch
    title: Work that can wait
    parts:
      - id: key
        scene: key-only
        say: |
          **prep** chops vegetables for tomorrow. It is batch work, run by a [[Job]], and perfect for a spot ~stall~.

          It has the ~key~ for the soft ~lock~. Today grill is the bigger ~stall~.
        do:
          lands:
            question: Where does prep land?
            pod: prep
            reveal: placing scheduler
        then: The ~key~ takes away the penalty, but earns no bonus. So the roomier ~stall~ won. To favour pop-up, prep also needs a preferred [[sign]].
      - id: plan
        title: A better plan
        scene: morning
        locks: ["spot:NoSchedule", "spot:NoExecute"]
        say: |
          This prep has a ~key~ for any `spot` ~lock~, and a ~sign~ that prefers spot ~stalls~. Start it:

          ```run
          kubectl apply -f prep.yaml
          ```

          Then give pop-up a ~lock~ from the rack, so that the shop can never spill onto it again.
        do:
          task:
            goals:
              - {text: Two prep ~trays~ run on pop-up, when: {pods: {app: prep, on: pop-up, state: running, atLeast: 2}}}
              - text: pop-up is open, but would refuse the shop even in a rush
                when:
                  all:
                    - after:
                        script: kubectl scale deployment shop --replicas=8
                        when: {all: [{pods: {app: shop, on: pop-up, exactly: 0}}, {pods: {app: shop, state: unschedulable}}]}
                    - nodes: {name: pop-up, cordoned: false}
            keep:
              - {text: The shop stays open, when: {pods: {app: shop, state: running, atLeast: 2}}}
            hints:
              - You have seen that a soft ~lock~ gives way. "Never" takes a hard one.
              - Run the command, and drag `spot:NoSchedule` onto pop-up.
            solution: |
              kubectl apply -f prep.yaml
              kubectl taint nodes pop-up spot:NoSchedule
            wrong:
              - script: kubectl apply -f prep.yaml
              - script: kubectl apply -f prep.yaml; kubectl cordon pop-up
        then: Use a soft ~lock~ where spilling over is better than waiting, and a hard one where it is worse.
      - id: again
        title: The landlord calls again
        scene: planned
        speed: 10
        say: pop-up is taken back once more. This time only prep is on it.
        do:
          choose:
            question: What becomes of the prep work?
            reveal: |
              kubectl drain pop-up
              kubectl delete node pop-up
            options:
              - text: The same ~trays~ carry on at grill
                when: {all: [{ended: {app: prep, exactly: 0}}, {pods: {app: prep, on: grill}}]}
                because: ~Trays~ never move. These were deleted, with whatever they had not saved. New ones start again at grill.
              - text: New ~trays~ wait for another spot ~stall~
                when: {pods: {app: prep, state: unschedulable}}
                because: They would with a required ~sign~. This one only prefers spot ~stalls~, so they settle for grill.
              - text: New ~trays~ start again at grill
                when: {all: [{ended: {app: prep, exactly: 2}}, {pods: {app: prep, on: grill, state: running, exactly: 2}}]}
                because: The Job makes new ~trays~. Their ~sign~ is only a preference, so grill will do. The shop never noticed.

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
