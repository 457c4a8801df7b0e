format: 2
id: lunch-rush
world: locks
title: Lunch Rush
summary: The oven ~stall~ is full of ~trays~ that need no oven. ~Lock~ it, hand out a ~key~, and spread the rest.
minutes: 10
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
  honor.yaml: |
    spec:
      template:
        spec:
          topologySpreadConstraints:
            - topologyKey: kubernetes.io/hostname
              nodeTaintsPolicy: Honor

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
  counted:
    from: locked
    script: kubectl apply -f spread.yaml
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

steps:
  - id: opening
    title: Welcome to the food court
    parts:
      - id: welcome
        notes: |
          Ask who has had a pod stuck in Pending, and how they found out why. Promise that by the end they can read
          the cause off the cluster. Say the four pairs once: tray is pod, stall is node, lock is taint, key is
          toleration.
        say: |
          It is noon, and orders are pouring in. In this food court a pod is a "tray", and the machine that runs it,
          a node, is a "stall". You decide which [[tray]] goes to which [[stall]], and learn to:

          - keep ~trays~ off a ~stall~ with a [[lock]]
          - let chosen ~trays~ in with a [[key]]
          - send a ~tray~ to one ~stall~ with a [[sign]]
          - share ~trays~ evenly with a [[spread rule]]

          Tap an underlined word for its meaning, and its name in Kubernetes.

  - id: problem
    title: The problem
    parts:
      - id: open-shop
        scene: oven
        notes: |
          Before you play it, ask whether the label will keep the shop off the oven. Many expect it to. Point out that
          the scheduler likes an empty ~stall~, so a costly idle machine draws in just the ~trays~ that do not need it.
        say: |
          **dev-worker2** has the big oven, and a [[label]] that says so. It is meant for oven dishes.

          The shop's ~trays~ need no oven. Open the shop, and watch where the [[scheduler]] puts them.

          ```run
          kubectl create deployment shop --image=nginx --replicas=4
          ```
        do:
          task:
            goals:
              - text: The shop is open, on both workers
                when:
                  all:
                    - pods: {app: shop, state: placed, on: dev-worker}
                    - pods: {app: shop, state: placed, on: dev-worker2}
            hints:
              - Tap the dark command to run it, or type it into the terminal. If you have changed anything, Reset first.
            solution: kubectl create deployment shop --image=nginx --replicas=4
            wrong:
              - script: kubectl create deployment shop --image=nginx --replicas=1
        then: |
          Shop ~trays~ landed on the oven ~stall~ too. A label only describes a ~stall~. It keeps nobody out. That takes a [[lock]], like the one on dev-control-plane.

  - id: lock
    title: ~Lock~ the oven ~stall~
    parts:
      - id: guess
        scene: busy
        notes: |
          Take a vote. People who say "they move" have the commonest wrong idea of the day: no ~tray~ ever moves. Read
          the ~lock~ aloud as three parts, and stress that the effect is the last one.
        say: |
          A [[lock]] is written `key=value:Effect`. Its [[effect]] says how strict it is.

          We are about to put this one on the oven ~stall~:

          ```
          kubectl taint nodes dev-worker2 oven=big:NoSchedule
          ```
        do:
          choose:
            question: What happens to the two ~trays~ that are already there?
            reveal: kubectl taint nodes dev-worker2 oven=big:NoSchedule
            options:
              - text: They move to dev-worker
                when: {pods: {app: shop, on: dev-worker, exactly: 4}}
                because: They stay. A ~tray~ never moves, and [[NoSchedule]] only stops new ones.
              - text: They stay where they are
                when: {pods: {app: shop, on: dev-worker2, state: running, exactly: 2}}
                because: "[[NoSchedule]] is checked at the door. It does nothing to ~trays~ that are already inside."
              - text: They go back to waiting
                when: {pods: {app: shop, state: waiting}}
                because: They stay. [[NoSchedule]] only stops new ~trays~.
      - id: newcomers
        title: Send in more ~trays~
        notes: |
          Ask where ~trays~ five and six will go, and point at the free CPU on the oven ~stall~. Room does not matter once
          a ~lock~ has said no.
        say: |
          The shop gets busier. Where do the new ~trays~ go?

          ```run
          kubectl scale deployment shop --replicas=6
          ```
        do:
          task:
            goals:
              - text: Six shop ~trays~ have a ~stall~
                when: {pods: {app: shop, state: placed, atLeast: 6}}
            keep:
              - {text: dev-worker2 keeps its ~lock~, when: {lock: {on: dev-worker2, taint: "oven=big:NoSchedule"}}}
            hints:
              - Tap the command. It asks the [[Deployment]] for six ~trays~ instead of four.
            solution: kubectl scale deployment shop --replicas=6
            wrong:
              - script: kubectl taint nodes dev-worker2 oven-; kubectl scale deployment shop --replicas=6
        then: The new ~trays~ have no [[key]], so they went to dev-worker, although the oven ~stall~ has plenty of room.
      - id: clear-out
        title: Now clear it out
        locks: ["oven=big:NoExecute"]
        speed: 10
        notes: |
          Have everybody note the name of one ~tray~ on the oven ~stall~. After the scene, ask them to find it. It is
          gone, and the ~trays~ on dev-worker are new ones.
        say: |
          [[NoExecute]] is the strict ~lock~. It also throws out the ~trays~ that have no ~key~ for it.

          Drag it from the rack onto **dev-worker2**. Or tap the ~lock~, then the ~stall~.
        do:
          task:
            goals:
              - text: dev-worker2 has the NoExecute ~lock~
                when: {lock: {on: dev-worker2, taint: "oven=big:NoExecute"}}
              - text: The oven ~stall~ is empty, and six ~trays~ run
                when:
                  all:
                    - pods: {on: dev-worker2, exactly: 0}
                    - pods: {app: shop, state: running, atLeast: 6}
            traps:
              - when: {lock: {on: dev-worker, taint: "oven=big:NoExecute"}}
                say: That ~lock~ is on dev-worker, where the shop belongs. Undo it, and try dev-worker2.
            hints:
              - The ~lock~ is on the rack, below the ~stalls~.
              - |
                This does the same:

                ```run
                kubectl taint nodes dev-worker2 oven=big:NoExecute
                ```
            solution: kubectl taint nodes dev-worker2 oven=big:NoExecute
            wrong:
              - script: kubectl taint nodes dev-worker oven=big:NoExecute
              - script: kubectl delete deployment shop; kubectl taint nodes dev-worker2 oven=big:NoExecute
        then: |
          Nothing moved. The ~trays~ turned [[Terminating]] at once, and took 30 seconds to pack up. Their [[owner]]
          made new ones, with new names.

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
          Now you are the [[scheduler]]. Drag the [[key]] onto **oven-tray**, or tap one and then the other.

          Then place every ~tray~, and keep the shop off the oven. One ~tray~ fits nowhere: leave it [[Pending]].
        do:
          task:
            goals:
              - text: oven-tray carries the oven ~key~
                when: {pods: {name: oven-tray, tolerates: "oven=big:NoSchedule"}}
              - text: oven-tray is on the ~locked~ oven-stall
                when:
                  all:
                    - pods: {name: oven-tray, on: oven-stall, state: placed}
                    - lock: {on: oven-stall, taint: "oven=big:NoSchedule"}
              - text: Both shop ~trays~ are on stall-a
                when: {pods: {app: shop, on: stall-a, state: placed, atLeast: 2}}
              - text: The ~tray~ that fits nowhere is left Pending
                when: {pods: {name: banquet, state: unschedulable}}
            hints:
              - |
                Compare what each ~tray~ [[requests]] with what a ~stall~ has. The one that is too big goes to "Fits nowhere".

                A placed ~tray~ never moves, but Undo and Reset take a move back.
            solution: |
              kubectl patch pod oven-tray --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"oven","operator":"Equal","value":"big","effect":"NoSchedule"}}]'
              place oven-tray oven-stall
              place shop-1 stall-a
              place shop-2 stall-a
              place banquet --pending
            wrong:
              - script: kubectl taint nodes oven-stall oven-; placing scheduler
        then: banquet asks for 3 CPUs and no ~stall~ has more than 2. No ~key~ helps with that. It waits until a bigger ~stall~ opens.

  - id: predict
    title: A ~key~, but no ~sign~
    parts:
      - id: mark
        scene: key-only
        notes: |
          This is the question that most rooms get wrong, so take a show of hands on each ~stall~. The ~key~ works like a
          staff pass: it opens a door, and sends nobody through it.
        say: |
          **pizza** carries the oven [[key]], but no [[sign]] that asks for a certain ~stall~.
        do:
          mark:
            question: Mark every ~stall~ where pizza can land.
            pod: pizza
            reveal: placing scheduler
        then: A ~key~ opens a ~lock~. It does not pull the ~tray~ there. To make sure of the oven, a ~tray~ also needs a [[sign]].

  - id: sign
    title: ~Key~ and ~sign~ together
    parts:
      - id: apply
        scene: locked
        speed: 10
        notes: |
          Ask the room to find the ~key~ and the ~sign~ in the file. Then ask what would happen with only one of them. ~Key~
          alone: it may land anywhere. ~Sign~ alone: it waits.
        say: |
          Here is an oven dish done right. Find its [[key]] and its [[sign]], then apply it. The clock runs ten times as fast.

          ```file
          oven.yaml
          ```

          ```run
          kubectl apply -f oven.yaml
          kubectl get pod oven-tray -o wide
          ```
        do:
          task:
            goals:
              - text: oven-tray is running
                when: {pods: {name: oven-tray, state: running}}
            hints:
              - Run the first command. The second one shows the chosen ~stall~ in its NODE column.
            solution: |
              kubectl apply -f oven.yaml
              kubectl get pod oven-tray -o wide
            wrong:
              - script: kubectl apply -f oven.yaml --dry-run=server
      - id: which
        title: Which ~stall~ did it choose?
        notes: |
          A quick check, so do not linger. Have somebody say why each of the other two ~stalls~ is ruled out. One fails
          on a ~lock~, the other on a label.
        say: Look at the board. On a real cluster, the NODE column of `kubectl get pod -o wide` tells you.
        do:
          choose:
            question: Where is oven-tray?
            options:
              - text: dev-control-plane
                when: {pods: {name: oven-tray, on: dev-control-plane}}
                because: That ~stall~ has another ~lock~, which the oven ~key~ does not open. The ~tray~ is on dev-worker2.
              - text: dev-worker
                when: {pods: {name: oven-tray, on: dev-worker}}
                because: The ~sign~ asks for the label `oven=big`, and dev-worker lacks it. The ~tray~ is on dev-worker2.
              - text: dev-worker2
                when: {pods: {name: oven-tray, on: dev-worker2}}
                because: The ~sign~ ruled out the other ~stalls~, and the ~key~ opened this one.
        then: "That is the whole recipe for a reserved ~stall~: a label and a ~lock~ on the ~stall~, a ~sign~ and a ~key~ on the ~tray~."

  - id: spread
    title: Spread the load
    parts:
      - id: splits
        scene: spread
        notes: |
          Ask for the gap of each split, and then for hands on each. The rule is checked for one ~tray~ at a time, as it
          is placed.
        say: |
          Two ~stalls~, no ~locks~, four shop ~trays~. If they all share a ~stall~, one fault closes the shop.

          So they carry a [[spread rule]]: [[maxSkew]] 1, `DoNotSchedule`. A ~tray~ may not put its ~stall~ more than one
          ahead of the emptiest.
        do:
          splits:
            question: Pick every split that the rule allows.
            reveal: placing scheduler
        then: With four ~trays~, 3 and 1 is already a gap of two. Only the even split is left.
      - id: rule
        title: A rule, or a wish
        scene: crowded
        notes: |
          Ask which is worse for a shop: an uneven split or a missing ~tray~. Then ask the same about a database that
          needs a majority. The answer decides the field.
        say: |
          This is the rule in YAML:

          ```yaml
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          ```

          Today a banquet leaves room for one ~tray~ on stall-b. A third on stall-a would make 3 against 1, so the last
          ~tray~ waits. Change `DoNotSchedule` to `ScheduleAnyway`:

          ```run
          kubectl patch deployment shop --patch-file wish.yaml
          ```
        speed: 10
        do:
          task:
            goals:
              - text: All four shop ~trays~ run
                when:
                  all:
                    - pods: {app: shop, state: running, atLeast: 4}
                    - pods: {app: shop, exactly: 4}
            keep:
              - {text: The banquet stays, when: {pods: {name: banquet, state: placed}}}
            hints:
              - Tap the command. The [[Deployment]] then replaces its ~trays~ with ones that carry the new rule.
              - |
                This is the change that it makes:

                ```file
                wish.yaml
                ```
            solution: kubectl patch deployment shop --patch-file wish.yaml
            wrong:
              - script: kubectl scale deployment shop --replicas=3
              - script: kubectl delete pod banquet
        then: "`ScheduleAnyway` is only a preference. The scheduler uses the emptier ~stall~ while it has room. After that, it takes an uneven split over a waiting ~tray~."

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          Thumbs up for true, thumbs down for false, everybody at once. If time is short, do the first four cards, and
          then press Next.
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
            - claim: A ~tray~ with the oven ~key~ can still land on a ~stall~ that has no ~lock~.
              because: A [[key]] only allows. It takes a [[sign]] to rule out the other ~stalls~.
              scene: key-only
              script: place pizza dev-worker
              when: {pods: {name: pizza, on: dev-worker}}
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

  - id: done
    title: Lunch is served
    parts:
      - id: summary
        notes: |
          Have the room say the recipe for a reserved ~stall~ without looking: label and ~lock~, ~sign~ and ~key~. The pages
          after this one are optional. In a short workshop, go to the next lesson from the map.
        say: |
          You can now:

          - reserve a node with a taint, and say what happens to the pods already on it
          - write the toleration that gets a pod in, and the selector that sends it there
          - tell why a pod stays [[Pending]]
          - work out which splits a spread constraint allows

          Next come three short things to try, and then the same exercise for a real cluster. They are all optional.
      - id: effects
        title: "Go deeper: the three effects"
        scene: busy
        speed: 10
        notes: |
          Each click runs one command. Before each scale, ask where the new ~tray~ will go.
        say: |
          [[PreferNoSchedule]] makes a ~stall~ the last choice:

          ```run
          kubectl taint nodes dev-worker2 oven=big:PreferNoSchedule
          kubectl scale deployment shop --replicas=5
          ```

          [[NoSchedule]] bars new ~trays~:

          ```run
          kubectl taint nodes dev-worker2 oven=big:NoSchedule
          kubectl scale deployment shop --replicas=6
          ```

          [[NoExecute]] also throws out the old ones:

          ```run
          kubectl taint nodes dev-worker2 oven=big:NoExecute
          ```
      - id: remove
        title: "Go deeper: take a ~lock~ off"
        scene: sign-only
        notes: |
          Point at the minus, which is easy to miss from the back of a room. Nobody restarts pizza: it lands by
          itself.
        say: |
          **pizza** has a ~sign~ for the oven, but no ~key~. To remove a ~lock~, repeat the command with a minus at the end.

          ```run
          kubectl taint nodes dev-worker2 oven=big:NoSchedule-
          ```

          Waiting ~trays~ are then tried again. ~Trays~ that run elsewhere do not come back.
      - id: still-counts
        title: "Go deeper: the ~locked~ ~stall~ still counts"
        scene: counted
        speed: 10
        notes: |
          This is the surprise that people meet on their first kind cluster. Count the ~halls~ aloud: 0, 1 and 0. One
          more on dev-worker would make a gap of 2.
        say: |
          Four ~trays~ spread by hostname, and only one runs. The two ~locked~ ~stalls~ still count as [[halls]] with no
          ~trays~, so dev-worker may not get further ahead.

          The cure is `nodeTaintsPolicy: Honor`, which leaves out the ~stalls~ that a ~tray~ has no ~key~ for.

          ```file
          honor.yaml
          ```

          ```run
          kubectl patch deployment shop --patch-file honor.yaml
          ```
      - id: real
        title: Do it on a real cluster
        notes: |
          Homework for those with Docker. Everybody finds these commands at the end of this lesson in their own
          browser, so nobody has to copy them down.
        say: |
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

          Read on in the Kubernetes docs: [taints and tolerations](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/)
          and [topology spread constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/).
