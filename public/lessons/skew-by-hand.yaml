format: 2
id: skew-by-hand
world: spread
title: Skew by hand
summary: One fault closed the whole shop. Be the scheduler, and count your way to an even spread.
minutes: 8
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
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  loose.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 2
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  zones.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  piled.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: soup}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}

scenes:
  three:
    stalls: [{name: stall-a}, {name: stall-b}, {name: stall-c}]
  basket:
    from: three
    script: |
      placing by-hand
      kubectl create deployment shop --image=nginx --replicas=3
      place @shop stall-a
      place @shop stall-a
      place @shop stall-a
      placing scheduler
  no-rule:
    from: three
    script: |
      placing by-hand
      kubectl create deployment shop --image=nginx --replicas=4
  rule:
    from: three
    script: |
      placing by-hand
      kubectl apply -f shop.yaml
  loose:
    from: three
    script: |
      placing by-hand
      kubectl apply -f loose.yaml
      place @shop stall-a
      place @shop stall-b
      place @shop stall-a
  loose-pair:
    stalls: [{name: stall-a}, {name: stall-b}]
    script: |
      placing by-hand
      kubectl apply -f loose.yaml
  soup:
    from: three
    script: |
      placing by-hand
      kubectl create deployment soup --image=nginx --replicas=3
      place @soup stall-a
      place @soup stall-a
      place @soup stall-a
      kubectl apply -f shop.yaml
      kubectl scale deployment shop --replicas=3
      place @shop stall-b
      place @shop stall-c
  zones:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north}}
      - {name: north-2, labels: {topology.kubernetes.io/zone: north}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}}
    script: |
      placing by-hand
      kubectl apply -f zones.yaml
  piled:
    stalls:
      - {name: big, capacity: {cpu: "16"}}
      - {name: small-1, capacity: {cpu: "2"}}
      - {name: small-2, capacity: {cpu: "2"}}
    script: kubectl apply -f piled.yaml

steps:
  - id: problem
    title: All in one place
    parts:
      - id: fault
        scene: basket
        watch: shop
        speed: 10
        rest: false
        notes: |
          Ask how many replicas make a service safe. After the vote, say that the number was never the problem. Their
          place was.
        say: The shop has three [[trays]], so that it survives a fault. But look where they are.
        do:
          choose:
            question: stall-a loses power. How many shop ~trays~ are ready a minute later?
            reveal: |
              node-state stall-a offline
              sleep 60
            options:
              - text: All three, on the other ~stalls~
                when: {pods: {app: shop, state: running, exactly: 3}}
                because: ~Trays~ never move. New ones are made only after about six minutes.
              - text: One, which the Deployment keeps safe
                when: {pods: {app: shop, state: running, exactly: 1}}
                because: A [[Deployment]] keeps a number of ~trays~. It does not choose where they go.
              - text: None
                when: {pods: {app: shop, state: running, exactly: 0}}
                because: Three copies on one [[stall]] fail together.
        then: Copies only help when they are apart. So first, a way to measure how far apart they are.

  - id: count
    title: Measure the gap
    parts:
      - id: make-two
        scene: no-rule
        halls: kubernetes.io/hostname
        watch: shop
        notes: |
          Ask for a split of four ~trays~ over three ~stalls~ with a skew of 2. If somebody says 3 and 1, ask what the
          third ~stall~ holds. Its 0 counts, so that is a skew of 3.
        say: |
          ~Trays~ are counted by [[hall]]. For now, each ~stall~ is a ~hall~ of its own. The fullest ~hall~ minus the emptiest is the [[skew]].

          You are the [[scheduler]]. Drag each ~tray~ to a ~stall~, or tap one and then the other.
        do:
          task:
            goals:
              - text: All four ~trays~ are placed, with a skew of exactly 2
                when:
                  all:
                    - pods: {app: shop, state: placed, exactly: 4}
                    - spread: {of: {app: shop}, counts: [2, 2, 0]}
            traps:
              - when: {spread: {of: {app: shop}, counts: [3, 1, 0]}}
                say: The empty ~stall~ counts too, as 0. So this is 3 − 0 = 3. Undo, and try again.
              - when: {spread: {of: {app: shop}, counts: [2, 1, 1]}}
                say: This is 2 − 1 = 1, as even as four ~trays~ get. Undo, and make it worse.
              - when: {spread: {of: {app: shop}, counts: [4, 0, 0]}}
                say: This is 4 − 0 = 4. Undo, and try again.
            hints:
              - An empty ~stall~ counts as 0.
              - Leave one ~stall~ empty. How many may the fullest have then?
              - Put two ~trays~ on stall-a and two on stall-b.
            solution: |
              place @shop stall-a
              place @shop stall-a
              place @shop stall-b
              place @shop stall-b
            wrong:
              - script: |
                  place @shop stall-a
                  place @shop stall-a
                  place @shop stall-a
                  place @shop stall-b
        then: "2 − 0 = 2. Remember that empty ~stall~: it is behind most surprises in the next lessons."

  - id: rule
    title: Set a limit
    parts:
      - id: place
        scene: rule
        halls: kubernetes.io/hostname
        watch: shop
        notes: |
          With a mouse, put two ~trays~ on stall-a and let the room read the bounce. Then write the sum where everybody
          can see it, and leave it there: count + 1 − smallest.
        say: |
          Now the ~trays~ carry a [[spread rule]] with [[maxSkew]] 1. A ~tray~ may not put its ~stall~ more than 1 ahead of
          the emptiest.

          Try to put two on stall-a, and read why one bounces. Then place them all.
        do:
          task:
            goals:
              - text: All four ~trays~ have a ~stall~
                when:
                  all:
                    - pods: {app: shop, state: placed, exactly: 4}
                    - spread: {of: {app: shop}, skewAtMost: 1}
            hints:
              - A ~stall~ gets its second ~tray~ only when no ~stall~ is empty.
              - Give each ~stall~ one ~tray~. The fourth may then go anywhere.
            solution: |
              place @shop stall-a
              place @shop stall-b
              place @shop stall-c
              place @shop stall-a
            wrong:
              - script: kubectl scale deployment shop --replicas=0
        then: "The scheduler does this sum for each ~stall~: **its count + 1 − the smallest count**. Above maxSkew, the ~tray~ bounces."
      - id: fifth
        setup: kubectl scale deployment shop --replicas=5
        notes: |
          Have the room do the sum aloud for each ~stall~ before you reveal it.
        say: A fifth ~tray~ arrives. Do the sum for each ~stall~. The limit is still 1.
        do:
          mark:
            question: Mark every ~stall~ that would take it.
            pod: shop
            reveal: placing scheduler
        then: The fullest ~stall~ would make 2 + 1 − 1 = 2. The others make 1 + 1 − 1 = 1.

  - id: looser
    title: A looser limit
    parts:
      - id: mark
        scene: loose
        notes: |
          Most people pick only the empty ~stall~. The rule forbids, and does not choose. The scores choose among what
          is left.
        say: "These ~trays~ have `maxSkew: 2`. The counts are 2, 1 and 0, and one more is waiting."
        do:
          mark:
            question: Mark every ~stall~ that would take it.
            pod: shop
            reveal: placing scheduler
        then: stall-b makes 1 + 1 − 0 = 2, which is just allowed. The rule sets a limit. It does not ask for the emptiest ~stall~.
      - id: splits
        scene: loose-pair
        notes: |
          Hands up for each split. Ask what share of the shop one fault takes in the worst allowed case: three
          quarters.
        say: "Two ~stalls~, four ~trays~, and still `maxSkew: 2`."
        do:
          splits:
            question: Pick every split that the rule allows.
            reveal: placing scheduler
        then: A larger maxSkew leaves the scheduler more choice, and lets one fault take more of the shop.

  - id: who
    title: Who is counted?
    parts:
      - id: soup
        scene: soup
        notes: |
          Ask which ~stall~ looks the fullest, and then which is the fullest to this rule. Have the room count only the
          shop ~trays~.
        say: |
          A rule counts only the ~trays~ whose [[labels]] match its `labelSelector`. The waiting ~tray~ has this one:

          ```yaml
          maxSkew: 1
          labelSelector:
            matchLabels: {app: shop}
          ```
        do:
          mark:
            question: Mark every ~stall~ that would take the shop ~tray~.
            pod: shop
            reveal: placing scheduler
        then: stall-a looks the busiest, but soup is not counted. To this rule the counts were 0, 1 and 1.
      - id: fix
        title: A rule that does nothing
        scene: piled
        speed: 10
        notes: |
          Give the room half a minute to find the slip in the file. Tell them to hold the selector beside the ~tray~'s
          own labels.
        say: Somebody copied a spread rule into the shop. All three ~trays~ still sit on **big**. Find the slip, and apply the file.
        do:
          task:
            edit:
              file: piled.yaml
              fix: [{from: "app: soup", to: "app: shop"}]
            goals:
              - text: The rule puts one shop ~tray~ on each ~stall~
                when:
                  all:
                    - pods: {app: shop, state: running, exactly: 3}
                    - spread: {of: {app: shop}, counts: [1, 1, 1]}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].labelSelector}'", prints: shop}
            hints:
              - Which ~trays~ does this rule count? How many of those are there?
              - It counts soup ~trays~. There are none, so every ~stall~ passes.
              - "Under `labelSelector`, change `app: soup` to `app: shop`."
            wrong:
              - fix: [{from: "maxSkew: 1", to: "maxSkew: 2"}]
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: Kubernetes gives no error for a rule that counts the wrong ~trays~. Check that it matches the ~tray~'s own labels.

  - id: halls
    title: Count by ~hall~
    parts:
      - id: place
        scene: zones
        halls: topology.kubernetes.io/zone
        watch: shop
        notes: |
          Ask how many ~trays~ the single southern ~stall~ will get. Then ask what that means for its size: a small zone
          must carry as much as a large one.
        say: |
          ~Stalls~ that share a power line fail together. A node label says which [[zone]] each is in.

          The rule's [[topologyKey]] names that label. ~Stalls~ with the same value form one ~hall~, and are counted
          as one. Place the ~trays~, with maxSkew 1.
        do:
          task:
            goals:
              - text: All four ~trays~ have a ~stall~
                when:
                  all:
                    - pods: {app: shop, state: placed, exactly: 4}
                    - spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}
            hints:
              - north-1 and north-2 share one count.
              - Take turns, north and then south.
            solution: |
              place @shop north-1
              place @shop south-1
              place @shop north-2
              place @shop south-1
            wrong:
              - script: |
                  place @shop north-1
                  ! place @shop north-2
        then: south-1 took as many as both northern ~stalls~ together. Until now the label was `kubernetes.io/hostname`, which is different on every ~stall~.

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          Let the room work the first card out with the sum. If time is short, stop after two.
        say: Sort each card into its box.
        do:
          cards:
            - claim: With maxSkew 1, seven ~trays~ on three ~stalls~ end up as 3, 2 and 2.
              because: The ~stalls~ fill in rounds. Nobody gets a third ~tray~ before everybody has two.
              scene: three
              script: |
                kubectl apply -f shop.yaml
                kubectl scale deployment shop --replicas=7
              when: {spread: {of: {app: shop}, counts: [3, 2, 2]}}
            - claim: A rule by zone lets two ~trays~ share a ~stall~ while the ~stall~ next door is empty.
              because: It sees only the total of each [[hall]].
              scene: zones
              halls: topology.kubernetes.io/zone
              script: |
                place @shop north-1
                place @shop south-1
                place @shop north-1
                place @shop south-1
              when: {all: [{pods: {on: north-1, exactly: 2}}, {pods: {on: north-2, exactly: 0}}]}
            - claim: A spread rule keeps ~trays~ away from a ~stall~ that is busy with other apps.
              because: It counts only the ~trays~ that match its `labelSelector`. The shop ~tray~ joins the three soups.
              scene: soup
              script: placing scheduler
              when: {pods: {app: shop, on: stall-a, exactly: 0}}
              shows: {pods: {app: shop, on: stall-a, exactly: 1}}
            - claim: A ~hall~ with more ~stalls~ is allowed more ~trays~.
              because: Every ~hall~ has one count, whatever its size. South's one ~stall~ gets half of the ~trays~.
              scene: zones
              halls: topology.kubernetes.io/zone
              script: |
                kubectl scale deployment shop --replicas=6
                placing scheduler
              when: {pods: {on: south-1, atMost: 2}}
              shows: {pods: {on: south-1, exactly: 3}}

ending:
  can:
    - work out the skew of a workload, by node or by zone
    - say which nodes a spread constraint allows for the next pod
    - spot a constraint that counts the wrong pods
  deeper: |
    A constraint counts only pods in its own pod's [[namespace]], and leaves out those that are [[Terminating]].
    It does not ask whether they are ready.

    Read on in the Kubernetes docs: [topology spread constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/#spread-constraint-definition).
  real: |
    With Docker, kubectl and [[kind]] installed, make a cluster with three workers:

    ```sh
    kind create cluster --name lunch-rush --config - <<EOF
    kind: Cluster
    apiVersion: kind.x-k8s.io/v1alpha4
    nodes:
      - role: control-plane
      - role: worker
      - role: worker
      - role: worker
    EOF
    kubectl --context kind-lunch-rush wait --for=condition=Ready nodes --all --timeout=120s
    ```

    Save this as `zones.yaml`:

    ```file
    zones.yaml
    ```

    Put two workers in the north and one in the south, and apply it.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker lunch-rush-worker2 topology.kubernetes.io/zone=north
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker3 topology.kubernetes.io/zone=south
    kubectl --context kind-lunch-rush apply -f zones.yaml
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Two of the four pods are on lunch-rush-worker3. The control plane has no zone label, so it is not counted.

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
