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
        halls: kubernetes.io/hostname
        watch: shop
        palette: true
        speed: 10
        rest: false
        notes: |
          Ask how many replicas make a service safe. After the power cut, say that the number was never the problem.
          Their place was.
        say: The shop has three [[trays]], so it should survive a fault. Prove that wrong, with just one power cut.
        do:
          task:
            goals:
              - text: One power cut leaves every diner hungry
                when: {all: [{nodes: {name: stall-a, ready: false}}, {ended: {cause: deleted, exactly: 0}}]}
            keep:
              - text: Two ~stalls~ keep their power
                when: {nodes: {ready: true, atLeast: 2}}
                because: One cut is enough.
            traps:
              - when: {all: [{nodes: {ready: false}}, {nodes: {name: stall-a, ready: true}}]}
                say: The diners still eat. Undo, and look where the ~trays~ are.
            hints:
              - Where are the three ~trays~?
              - Press the power button above stall-a, and wait until Kubernetes notices.
            solution: |
              node-state stall-a offline
              sleep 60
            wrong:
              - script: node-state stall-b offline
              - script: node-state stall-b offline; node-state stall-a offline
              - script: kubectl delete deployment shop
        then: Three [[replicas]] on one node fail together, and new ones come only after about six minutes. Copies help only when they are apart.

  - id: count
    title: Measure the gap
    parts:
      - id: make-two
        scene: no-rule
        halls: kubernetes.io/hostname
        watch: shop
        notes: |
          Ask for a split of four ~trays~ over three ~stalls~ with a gap of 2. If somebody says 3 and 1, ask what the
          third ~stall~ holds. Its 0 counts, so that is a gap of 3.
        say: You are the [[scheduler]]. Place all four, so that the fullest [[stall]] has exactly 2 more than the emptiest.
        do:
          task:
            goals:
              - text: Four placed, with a gap of 2
                when:
                  all:
                    - pods: {app: shop, state: placed, exactly: 4}
                    - spread: {of: {app: shop}, skew: 2}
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
              - script: |
                  place @shop stall-a
                  place @shop stall-a
                  kubectl scale deployment shop --replicas=2
        then: "That gap is the [[skew]]: 2 − 0 = 2. Remember the empty node. It is behind most surprises in the next lessons."

  - id: rule
    title: Set a limit
    parts:
      - id: place
        scene: rule
        halls: kubernetes.io/hostname
        watch: shop
        notes: |
          Put two ~trays~ on stall-a and let the room read the bounce. Then write the sum where everybody can see it,
          and leave it there: count + 1 − smallest.
        say: Now a [[spread rule]] draws a red line, and no stack may pass it. Get two ~trays~ onto **stall-a** anyway.
        do:
          task:
            goals:
              - text: stall-a has two ~trays~
                when: {all: [{pods: {app: shop, on: stall-a, exactly: 2}}, {spread: {of: {app: shop}, skewAtMost: 1}}]}
            keep:
              - {text: The rule stays, when: {unchanged: {object: deployment/shop}}}
            traps:
              - when: {all: [{pods: {state: waiting, exactly: 0}}, {pods: {on: stall-a, exactly: 1}}]}
                say: That last ~tray~ could have gone to stall-a. Undo.
            hints:
              - The line rises when the emptiest stack does.
              - Give each ~stall~ one ~tray~. The fourth may then go anywhere.
            solution: |
              place @shop stall-a
              place @shop stall-b
              place @shop stall-c
              place @shop stall-a
            wrong:
              - script: |
                  place @shop stall-a
                  ! place @shop stall-a
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: "The line is [[maxSkew]], here 1, above the emptiest stack. For each node, the scheduler works out **its count + 1 − the smallest count**. Above maxSkew, the pod bounces."

  - id: looser
    title: A looser limit
    parts:
      - id: mark
        scene: loose
        notes: |
          Have the room do the sum aloud for each ~stall~. Most people pick only the empty one. The rule forbids, and
          does not choose. The scores choose among what is left.
        say: "No line to help you this time. These ~trays~ have `maxSkew: 2`, and one more is waiting."
        do:
          mark:
            question: Mark every ~stall~ that would take it.
            pod: shop
            reveal: placing scheduler
        then: stall-b makes 1 + 1 − 0 = 2, which is just allowed. The rule sets a limit. It does not ask for the emptiest node.
      - id: splits
        title: As uneven as you can
        scene: loose-pair
        halls: kubernetes.io/hostname
        watch: shop
        notes: |
          Ask what share of the shop one fault takes in the worst allowed case: three quarters.
        say: "Still `maxSkew: 2`. Place all four, and pile as many on **stall-a** as the rule allows."
        do:
          task:
            goals:
              - text: stall-a is as full as the rule allows
                secret: true
                when: {all: [{pods: {app: shop, on: stall-a, exactly: 3}}, {pods: {app: shop, state: placed, exactly: 4}}]}
            keep:
              - {text: The rule stays, when: {unchanged: {object: deployment/shop}}}
            traps:
              - when: {pods: {app: shop, on: stall-b, atLeast: 2}}
                say: stall-a can take more than that. Undo.
            hints:
              - When stall-a reaches the line, how can you raise the line?
              - Put two on stall-a, one on stall-b, and the last on stall-a.
            solution: |
              place @shop stall-a
              place @shop stall-a
              place @shop stall-b
              place @shop stall-a
            wrong:
              - script: |
                  place @shop stall-a
                  place @shop stall-a
                  place @shop stall-b
                  place @shop stall-b
        then: A larger maxSkew gives the scheduler more choice. It also lets one fault take more, here three pods of four.

  - id: who
    title: Who is counted?
    parts:
      - id: fix
        title: A rule that does nothing
        scene: piled
        halls: kubernetes.io/hostname
        watch: shop
        speed: 10
        notes: |
          Give the room half a minute to find the slip in the file. Tell them to hold the selector beside the ~tray~'s
          own labels.
        say: Somebody copied this rule from another app, and all three ~trays~ sit on **big**. Whom does its `labelSelector` count? Mend it, near the file's end.
        do:
          task:
            edit:
              file: piled.yaml
              fix: [{from: "app: soup", to: "app: shop"}]
            goals:
              - text: The rule puts one on each ~stall~
                when:
                  all:
                    - spread: {of: {app: shop}, counts: [1, 1, 1]}
                    - pods: {app: shop, state: running, exactly: 3}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].labelSelector}'", prints: shop}
            hints:
              - Which ~trays~ does this rule count? How many of those are there?
              - It counts soup ~trays~. There are none, so every ~stall~ passes.
              - "Under `labelSelector`, change `app: soup` to `app: shop`."
            wrong:
              - fix: [{from: "maxSkew: 1", to: "maxSkew: 2"}]
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: A rule counts only the pods whose [[labels]] match its `labelSelector`. If it counts the wrong ones, Kubernetes gives no error.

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
        say: ~Stalls~ on one power line form a [[hall]], and this rule counts by ~hall~. Place all four, and use every ~stall~.
        do:
          task:
            goals:
              - text: All four ~trays~ are placed
                when:
                  all:
                    - pods: {app: shop, state: placed, exactly: 4}
                    - spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}
              - text: No ~stall~ is empty
                when: {nodes: {pods: {app: shop}, atLeast: 3}}
            traps:
              - when: {all: [{pods: {state: waiting, exactly: 0}}, {nodes: {pods: {exactly: 0}}}]}
                say: The rule is content, because it sees only ~halls~. But one ~stall~ is empty. Undo.
            hints:
              - north-1 and north-2 share one stack.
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
              - script: |
                  place @shop north-1
                  place @shop south-1
                  place @shop north-1
                  place @shop south-1
        then: south-1 took as many as both northern nodes. The rule's [[topologyKey]] names the node label to count by. Here it is the [[zone]]; until now it was `kubernetes.io/hostname`.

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
            - claim: A spread rule keeps ~trays~ away from a ~stall~ that is busy with other apps.
              because: It counts only the ~trays~ that match its `labelSelector`. Other apps' ~trays~ count as none.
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

drill:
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
  - claim: With maxSkew 1 and counts of 2, 1 and 1, the fullest ~stall~ may take the next ~tray~.
    because: It would make 2 + 1 − 1 = 2, which is above the limit. The others make 1.
    scene: rule
    script: |
      place @shop stall-a
      place @shop stall-b
      place @shop stall-c
      place @shop stall-a
      kubectl scale deployment shop --replicas=5
      ! place @shop stall-a
    when: {pods: {app: shop, on: stall-a, exactly: 3}}
    shows: {pods: {app: shop, state: waiting, exactly: 1}}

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
