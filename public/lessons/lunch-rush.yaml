format: 2
id: lunch-rush
world: locks
title: Lunch Rush
summary: The oven ~stall~ is full of ~trays~ that need no oven. ~Lock~ it, hand out a ~key~, and spread the rest.
minutes: 9
checkedWith: v1.34.3

files:
  oven.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: oven-tray
    spec:
      tolerations:      # lets it in
        - key: oven
          operator: Equal
          value: big
          effect: NoSchedule
      nodeSelector:     # sends it there
        oven: big
      containers:
        - name: dish
          image: nginx
  key-only.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: pizza
    spec:
      tolerations:
        - {key: oven, operator: Equal, value: big, effect: NoSchedule}
      containers:
        - {name: dish, image: nginx}
  spread.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      replicas: 4
      strategy: {type: Recreate}
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:
          terminationGracePeriodSeconds: 5
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels: {app: shop}
          containers:
            - name: dish
              image: nginx
              resources:
                requests: {cpu: 500m, memory: 512Mi}
  wish.yaml: |
    spec:
      template:
        spec:
          topologySpreadConstraints:
            - topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
  order.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: oven-tray}
    spec:
      tolerations:    # lets it in
        - key: oven
          value: small
          effect: NoSchedule
      nodeSelector:   # sends it there
        oven: small
      containers:
        - {name: dish, image: nginx}
  rule.yaml: |
    spec:
      template:
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule

scenes:
  oven:
    from: kind-dev
    script: kubectl label nodes dev-worker2 oven=big
  busy:
    from: oven
    script: kubectl create deployment shop --image=nginx --replicas=4
  locked:
    from: oven
    script: kubectl taint nodes dev-worker2 oven=big:NoSchedule
  key-only:
    from: locked
    script: |
      placing by-hand
      kubectl apply -f key-only.yaml
  sign-only:
    from: locked
    script: |
      kubectl run pizza --image=nginx --overrides='{"spec":{"nodeSelector":{"oven":"big"}}}'
  hand-out:
    stalls:
      - {name: stall-a, capacity: {cpu: "2", memory: 4Gi}}
      - {name: oven-stall, labels: {oven: big}, locks: ["oven=big:NoSchedule"], capacity: {cpu: "2", memory: 4Gi}}
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: oven-tray}
      spec:
        nodeSelector: {oven: big}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 2Gi}}}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: shop-1, labels: {app: shop}}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: shop-2, labels: {app: shop}}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: banquet}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "3", memory: 2Gi}}}]}
      EOF
  two-stalls:
    stalls: [{name: stall-a}, {name: stall-b}]
  spread:
    from: two-stalls
    script: |
      placing by-hand
      kubectl apply -f spread.yaml
  crowded:
    from: two-stalls
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: banquet}
      spec:
        nodeName: stall-b
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: 3500m, memory: 2Gi}}}]
      EOF
      kubectl apply -f spread.yaml
  noon:
    from: oven
    script: |
      placing by-hand
      kubectl create deployment shop --image=nginx --replicas=2
    happenings:
      - when: {pods: {app: shop, state: placed, atLeast: 2}}
        script: |
          placing scheduler
          kubectl scale deployment shop --replicas=4
        say: The scheduler chose that for the two new orders.
  busier:
    from: busy
    happenings:
      - when: {lock: {on: dev-worker2, taint: "oven=big:NoSchedule"}}
        script: kubectl scale deployment shop --replicas=6
        say: Those were the new orders.
  wrong-oven:
    from: locked
    script: kubectl apply -f order.yaml

steps:
  - id: problem
    title: Open the shop
    parts:
      - id: open-shop
        scene: noon
        notes: |
          Ask who has had a pod stuck in Pending, and promise that by the end they can read the cause off the cluster.
          Before you play, ask whether the label will keep the shop off the oven. Many expect it to. The scheduler likes
          an empty ~stall~, so a costly idle machine draws in just the ~trays~ that do not need it.
        say: |
          Lunch time! Drag both shop [[trays]] to a [[stall]]. They need no oven.

          The [[scheduler]] will place the next two.
        do:
          task:
            goals:
              - {text: Four shop ~trays~ have a ~stall~, when: {pods: {app: shop, state: placed, atLeast: 4}}}
            hints:
              - Drag a waiting ~tray~ onto dev-worker. Or tap the ~tray~, then the ~stall~.
            solution: |
              place @shop dev-worker
              place @shop dev-worker
            wrong:
              - script: place @shop dev-worker
              - script: kubectl delete deployment shop
        then: |
          The shop is on the oven ~stall~! The [[label]] `oven=big` only describes it, and keeps nobody out.
          In Kubernetes, a tray is a **pod** and a stall is a **node**.

  - id: lock
    title: ~Lock~ the oven ~stall~
    parts:
      - id: newcomers
        scene: busier
        locks: ["oven=big:NoSchedule", "oven=big:NoExecute"]
        notes: |
          Read a ~lock~ aloud as three parts, `key=value:Effect`, and vote on which one to use. Ask where ~trays~ five and
          six will go, and point at the free room on the oven ~stall~. Room does not matter once a ~lock~ has said no.
        say: |
          More orders are coming. Drag a [[lock]] onto **dev-worker2** to keep them out. The two ~trays~ inside must stay.
        do:
          task:
            goals:
              - text: New ~trays~ cannot enter dev-worker2
                when: {lock: {on: dev-worker2, taint: "oven=big:NoSchedule"}}
              - text: Four shop ~trays~ are on dev-worker
                when: {pods: {app: shop, on: dev-worker, state: placed, atLeast: 4}}
            keep:
              - text: Two ~trays~ stay on dev-worker2
                when: {pods: {app: shop, on: dev-worker2, state: placed, atLeast: 2}}
                because: You need the ~lock~ that only stops new ~trays~.
            traps:
              - when: {nodes: {name: dev-worker, taint: oven}}
                say: That ~lock~ is on dev-worker, where the shop belongs. Undo it, and try dev-worker2.
            hints:
              - The last word of a ~lock~ is its [[effect]]. One of the two only stops new ~trays~.
              - Drag `oven=big:NoSchedule` onto dev-worker2. Or tap the ~lock~, then the ~stall~.
            solution: kubectl taint nodes dev-worker2 oven=big:NoSchedule
            wrong:
              - script: kubectl taint nodes dev-worker2 oven=big:NoExecute
              - script: kubectl taint nodes dev-worker oven=big:NoSchedule
              - script: kubectl scale deployment shop --replicas=8
        then: |
          A lock is a **taint**. [[NoSchedule]] is checked at the door: it turned the new ~trays~ away, and left the old ones alone.
      - id: clear-out
        title: Now clear it out
        locks: ["oven=big:PreferNoSchedule", "oven=big:NoExecute"]
        speed: 10
        notes: |
          Have everybody note the name of one ~tray~ on the oven ~stall~. Afterwards, ask them to find it. It is gone.
          "They move" is the commonest wrong idea of the day: no ~tray~ ever moves.
        say: |
          The cook needs the oven now. Find the ~lock~ that throws the shop out of **dev-worker2**.
        do:
          task:
            goals:
              - text: A ~lock~ empties dev-worker2
                when:
                  all:
                    - pods: {on: dev-worker2, exactly: 0}
                    - ended: {app: shop, on: dev-worker2, cause: taint}
              - text: Six shop ~trays~ run on dev-worker
                when: {pods: {app: shop, on: dev-worker, state: running, atLeast: 6}}
            traps:
              - when: {nodes: {name: dev-worker, taint: oven}}
                say: That ~lock~ is on dev-worker, where the shop belongs. Undo it, and try dev-worker2.
              - when: {all: [{ended: {on: dev-worker2, cause: deleted}}, {not: {ended: {cause: taint}}}]}
                say: You deleted that ~tray~ yourself. Undo, and let a ~lock~ do the work.
              - when: {all: [{lock: {on: dev-worker2, taint: "oven=big:PreferNoSchedule"}}, {ended: {exactly: 0}}]}
                say: Nobody left. That is the mildest ~lock~, and you need the strictest.
            hints:
              - To "execute" means to run. Which ~lock~ says that nothing may run here?
              - Drag `oven=big:NoExecute` onto dev-worker2.
            solution: kubectl taint nodes dev-worker2 oven=big:NoExecute
            wrong:
              - script: kubectl taint nodes dev-worker2 oven=big:PreferNoSchedule
              - script: kubectl taint nodes dev-worker oven=big:NoExecute
              - script: kubectl delete deployment shop; kubectl taint nodes dev-worker2 oven=big:NoExecute
        then: |
          [[NoExecute]] also throws out the ~trays~ inside. They did not move: they were deleted, and their [[owner]] made
          new ones, with new names.

  - id: key
    title: Hand out the ~key~
    parts:
      - id: place
        scene: hand-out
        keys: ["oven=big:NoSchedule"]
        notes: |
          If you have a mouse, let the room call out the moves, and drop oven-tray on the oven before it has the ~key~:
          it bounces. Ask which ~tray~ will be left over, and whether a ~key~ could help it.
        say: |
          Drag the [[key]] onto the ~tray~ that needs it. Then place every ~tray~. One of them belongs on "Fits nowhere".
        do:
          task:
            goals:
              - text: oven-tray is on oven-stall
                when: {pods: {name: oven-tray, on: oven-stall, state: placed}}
              - text: Both shop ~trays~ are on stall-a
                when: {pods: {app: shop, on: stall-a, state: placed, atLeast: 2}}
              - text: What fits nowhere is left Pending
                when: {pods: {name: banquet, state: unschedulable}}
                secret: true
            keep:
              - {text: oven-stall keeps its ~lock~, when: {lock: {on: oven-stall, taint: "oven=big:NoSchedule"}}}
            traps:
              - when: {pods: {app: shop, on: oven-stall}}
                say: The shop needs no oven. A placed ~tray~ never moves, so press Undo.
            hints:
              - oven-tray needs the ~key~ before oven-stall lets it in.
              - Compare what each ~tray~ [[requests]] with what a ~stall~ has. banquet is too big, so drag it to "Fits nowhere".
            solution: |
              kubectl patch pod oven-tray --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"oven","operator":"Equal","value":"big","effect":"NoSchedule"}}]'
              place oven-tray oven-stall
              place shop-1 stall-a
              place shop-2 stall-a
              place banquet --pending
            wrong:
              - script: kubectl taint nodes oven-stall oven-; placing scheduler
              - script: placing scheduler
        then: |
          A key is a **toleration**. It opens a ~lock~, but it makes no room. banquet asks for 3 CPUs and no ~stall~ has
          more than 2, so it stays [[Pending]].

  - id: predict
    title: Only a ~key~
    parts:
      - id: mark
        scene: key-only
        notes: |
          This is the question that most rooms get wrong, so take a show of hands on each ~stall~. The ~key~ works like a
          staff pass: it opens a door, and sends nobody through it.
        say: |
          **pizza** carries the oven [[key]], and nothing else.
        do:
          mark:
            question: Mark every ~stall~ where pizza can land.
            pod: pizza
            reveal: placing scheduler
        then: |
          A ~key~ opens a ~lock~. It does not pull the ~tray~ there. To be sure of the oven, a ~tray~ also needs a [[sign]] that asks for it.

  - id: sign
    title: ~Key~ and ~sign~ together
    parts:
      - id: apply
        scene: wrong-oven
        speed: 10
        notes: |
          Ask the room to find the ~key~ and the ~sign~ in the file. Mend only one, and ask why it still waits. Then have
          them say the recipe without looking: label and ~lock~, ~sign~ and ~key~.
        say: |
          **oven-tray** has a ~key~ and a [[sign]], but for the wrong oven. Mend the file, and apply it.
        do:
          task:
            edit:
              file: order.yaml
              apply: kubectl replace --force -f order.yaml
              fix:
                - {from: "value: small", to: "value: big"}
                - {from: "oven: small", to: "oven: big"}
            goals:
              - {text: oven-tray runs on dev-worker2, when: {pods: {name: oven-tray, on: dev-worker2, state: running}}}
              - {text: It could land nowhere else, when: {newPod: {of: pod/oven-tray, fitsOnly: [dev-worker2]}}}
            keep:
              - {text: dev-worker2 keeps its ~lock~, when: {lock: {on: dev-worker2, taint: "oven=big:NoSchedule"}}}
            traps:
              - when: {pods: {name: oven-tray, state: unschedulable, tolerates: "oven=big:NoSchedule"}}
                say: The ~key~ fits now. The ~sign~ still asks for a label that no ~stall~ has.
            hints:
              - The ~key~ must match the ~lock~ on dev-worker2. The ~sign~ must match its label.
              - |
                Change `small` to `big` in both places, as here:

                ```file
                oven.yaml
                ```
            wrong:
              - fix: [{from: "value: small", to: "value: big"}]
              - fix: [{from: "oven: small", to: "oven: big"}]
              - fix: [{from: "value: small", to: "value: big"}, {from: "    oven: small\n", to: ""}]
              - fix: [{from: "oven: small", to: "oven: big"}]
                script: kubectl taint nodes dev-worker2 oven-
        then: |
          A sign is a **nodeSelector**. That is the whole recipe: a label and a ~lock~ on the ~stall~, a ~sign~ and a ~key~
          on the ~tray~.

  - id: spread
    title: Spread the load
    parts:
      - id: splits
        scene: spread
        notes: |
          Ask for the gap of each split, and then for hands on each. The rule is checked for one ~tray~ at a time, as it
          is placed.
        say: |
          These four ~trays~ carry a [[spread rule]]: no ~stall~ may get more than one ~tray~ ahead of the other.
        do:
          splits:
            question: Pick every split that the rule allows.
            reveal: placing scheduler
        then: |
          3 and 1 is already a gap of two, so only the even split is left. The rule is a **topology spread constraint**, and the largest gap that it allows is [[maxSkew]].
      - id: rule
        title: A rule, or a wish
        scene: crowded
        halls: kubernetes.io/hostname
        watch: shop
        speed: 10
        notes: |
          Ask which is worse for a shop: an uneven split or a missing ~tray~. Then ask the same about a database that
          needs a majority. The answer decides the field.
        say: |
          stall-b is full, and the rule keeps the last ~tray~ off stall-a. [[DoNotSchedule]] is strict, and [[ScheduleAnyway]]
          is a wish. Feed everyone.
        do:
          task:
            edit:
              file: rule.yaml
              apply: kubectl patch deployment shop --patch-file rule.yaml
              fix: [{from: DoNotSchedule, to: ScheduleAnyway}]
            goals:
              - {text: All four shop ~trays~ run, when: {replicas: {of: deployment/shop, ready: 4}}}
            keep:
              - {text: The banquet stays, when: {pods: {name: banquet, state: placed}}}
            hints:
              - A third ~tray~ on stall-a makes 3 against 1. The rule has to give way.
              - Change `DoNotSchedule` to `ScheduleAnyway`, and apply the file.
            wrong:
              - script: kubectl scale deployment shop --replicas=3
              - script: kubectl delete pod banquet
        then: |
          3 against 1, and nobody is hungry. `ScheduleAnyway` prefers the emptier ~stall~, but never keeps a ~tray~ waiting.
          A larger `maxSkew` helps too, until the gap grows again.

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          Thumbs up for true, thumbs down for false, everybody at once.
        say: Sort each card into its box. Drag it there, or just tap the box.
        do:
          cards:
            - claim: A NoSchedule ~lock~ clears out the ~trays~ that are already on the ~stall~.
              myth: true
              because: "[[NoSchedule]] only stops new ~trays~. It takes [[NoExecute]] to throw any out."
              scene: busy
              script: kubectl taint nodes dev-worker2 oven=big:NoSchedule
              when: {pods: {on: dev-worker2, exactly: 0}}
              shows: {pods: {on: dev-worker2, state: running, exactly: 2}}
            - claim: A ~sign~ that points to a ~locked~ ~stall~ is enough to get in.
              because: The [[sign]] rules out every other ~stall~, and the [[lock]] rules out this one. The ~tray~ stays [[Pending]].
              scene: locked
              script: |
                kubectl run pizza --image=nginx --overrides='{"spec":{"nodeSelector":{"oven":"big"}}}'
              when: {pods: {name: pizza, state: placed}}
              shows: {pods: {name: pizza, state: unschedulable}}
            - claim: A ~tray~ with no owner that is thrown out comes back on another ~stall~.
              myth: true
              because: Being thrown out means being deleted. Only an [[owner]] makes a new ~tray~.
              scene: oven
              script: |
                kubectl run pizza --image=nginx --overrides='{"spec":{"nodeName":"dev-worker2"}}'
                sleep 10
                kubectl taint nodes dev-worker2 oven=big:NoExecute
              when: {pods: {name: pizza}}
              shows: {ended: {name: pizza, cause: taint}}

drill:
  - claim: A ~tray~ with a ~key~ can still land on a ~stall~ that has no ~lock~.
    because: A [[key]] only allows. It takes a [[sign]] to rule out the other ~stalls~.
    scene: key-only
    script: place pizza dev-worker
    when: {pods: {name: pizza, on: dev-worker}}
  - claim: A Pending ~tray~ lands by itself once the ~lock~ in its way is removed.
    because: The [[scheduler]] tries waiting ~trays~ again when something changes that could help them.
    scene: sign-only
    script: kubectl taint nodes dev-worker2 oven=big:NoSchedule-
    when: {pods: {name: pizza, state: running}}
  - claim: With ScheduleAnyway, one ~stall~ can end up more than maxSkew ahead.
    because: "`ScheduleAnyway` only changes the scores. `DoNotSchedule` is the one that refuses."
    scene: crowded
    script: kubectl patch deployment shop --patch-file wish.yaml
    when: {pods: {app: shop, on: stall-a, atLeast: 3}}
  - claim: A PreferNoSchedule ~lock~ sends new ~trays~ to other ~stalls~ while those have room.
    because: "[[PreferNoSchedule]] makes a ~stall~ the last choice. The ~trays~ that are already there stay."
    scene: busy
    script: |
      kubectl taint nodes dev-worker2 oven=big:PreferNoSchedule
      kubectl scale deployment shop --replicas=6
    when: {all: [{pods: {app: shop, on: dev-worker, exactly: 4}}, {pods: {app: shop, on: dev-worker2, exactly: 2}}]}
  - claim: When a ~lock~ is taken off, running ~trays~ move over to the empty ~stall~.
    because: A placed ~tray~ never moves. Only waiting ~trays~ are tried again.
    scene: locked
    script: |
      kubectl create deployment shop --image=nginx --replicas=4
      sleep 5
      kubectl taint nodes dev-worker2 oven=big:NoSchedule-
    when: {pods: {app: shop, on: dev-worker2}}
    shows: {pods: {app: shop, on: dev-worker, state: running, exactly: 4}}
  - claim: By default, a spread rule leaves out the ~stalls~ that its ~trays~ have no ~key~ for.
    because: "The two ~locked~ ~stalls~ count as empty, so only one of four ~trays~ runs. `nodeTaintsPolicy: Honor` leaves them out."
    scene: locked
    script: kubectl apply -f spread.yaml
    when: {pods: {app: shop, state: running, exactly: 4}}
    shows: {pods: {app: shop, state: unschedulable, exactly: 3}}

ending:
  can:
    - reserve a node with a taint, and say what happens to the pods already on it
    - write the toleration that gets a pod in, and the selector that sends it there
    - tell why a pod stays [[Pending]]
    - work out which splits a spread constraint allows
  deeper: |
    - There is a third effect. [[PreferNoSchedule]] refuses nobody, and only makes a node the last choice.
    - To remove a taint, repeat the command with a minus at the end: `oven=big:NoSchedule-`. Waiting pods are then tried again.
    - A tainted node still counts in a spread, even with no pods, and can keep pods waiting. `nodeTaintsPolicy: Honor` leaves it out.

    Read on in the Kubernetes docs: [taints and tolerations](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/)
    and [topology spread constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/).
  real: |
    With Docker, kubectl and [[kind]] installed, make three nodes like those on the board. Their names start
    with `lunch-rush`, not `dev`:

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

    Label and ~lock~ the oven ~stall~, then open the shop. Every shop pod lands on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 oven=big
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 oven=big:NoSchedule
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=4
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Save this as `oven.yaml`:

    ```file
    oven.yaml
    ```

    Apply it. It lands on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush apply -f oven.yaml
    kubectl --context kind-lunch-rush get pod oven-tray -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
