format: 2
id: rule-or-wish
world: spread
title: Rule or wish
summary: A ~tray~ waits while ~stalls~ have room. Decide what matters more, an even spread or a running ~tray~.
minutes: 9
checkedWith: v1.34.3

files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 6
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
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  wish.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 6
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: ScheduleAnyway
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  ledger.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger}
    spec:
      replicas: 3
      selector: {matchLabels: {app: ledger}}
      template:
        metadata: {labels: {app: ledger}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: ScheduleAnyway
            labelSelector:
              matchLabels: {app: ledger}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  both.yaml: |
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
            whenUnsatisfiable: ScheduleAnyway
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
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
      strategy: {type: Recreate}
  banquet.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: banquet, labels: {app: banquet}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-c
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "3"}}}]
  feast.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: feast, labels: {app: feast}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-c
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "4"}}}]

scenes:
  three:
    stalls: [{name: stall-a}, {name: stall-b}, {name: stall-c}]
  banquet:
    from: three
    script: kubectl apply -f banquet.yaml
  rule:
    from: banquet
    script: |
      placing by-hand
      kubectl apply -f shop.yaml
      place @shop stall-a
      place @shop stall-b
  stuck:
    from: banquet
    script: kubectl apply -f shop.yaml
  pair:
    stalls: [{name: stall-a}, {name: stall-b}]
    script: |
      placing by-hand
      kubectl apply -f both.yaml
  outvoted:
    stalls: [{name: stall-a}, {name: stall-b, locks: ["noisy:PreferNoSchedule"]}]
    script: |
      placing by-hand
      kubectl apply -f both.yaml
  ledger:
    from: three
    script: |
      kubectl apply -f feast.yaml
      kubectl apply -f ledger.yaml
  unlabelled:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}, capacity: {cpu: "1"}}
      - {name: south-2}
    script: |
      kubectl apply -f zones.yaml
      kubectl set resources deployment shop --requests=cpu=1

steps:
  - id: problem
    title: Room, but no ~tray~
    parts:
      - id: guess
        scene: rule
        halls: kubernetes.io/hostname
        watch: shop
        say: A banquet takes most of **stall-c**. Place all the [[trays]] that you can. If one is left, put it on **Fits nowhere**.
        do:
          task:
            goals:
              - text: Every ~tray~ that fits is placed
                secret: true
                when: {pods: {app: shop, state: placed, atLeast: 5}}
              - text: The rest fits nowhere
                when: {pods: {app: shop, state: unschedulable, exactly: 1}}
            keep:
              - text: The banquet stays
                when: {pods: {name: banquet, state: running}}
                because: The banquet was booked first.
            hints:
              - The line rises only when the emptiest stack does. Start there.
              - Put one on stall-c, one on stall-a and one on stall-b. The last fits nowhere.
            solution: |
              place @shop stall-c
              place @shop stall-a
              place @shop stall-b
              place @shop --pending
            wrong:
              - script: kubectl delete pod banquet
              - script: kubectl scale deployment shop --replicas=2
        then: Two nodes have room, and a diner still goes hungry. stall-c is stuck at 1, so the [[spread rule]] stops the others at 2.
      - id: read
        title: Ask the waiting ~tray~
        scene: stuck
        say: |
          The [[scheduler]] gets just as stuck, and says why:

          ```run
          kubectl get events --field-selector reason=FailedScheduling
          ```
        inspect: true
        do:
          choose:
            question: Why do the three [[stalls]] refuse?
            options:
              - text: One for CPU, two for spread
                when: {pods: {app: shop, message: "1 Insufficient cpu, 2 node(s) didn't match pod topology"}}
                because: The only ~stall~ that the rule allows is full, and the rule refuses those with room.
              - text: All three for CPU
                when: {pods: {app: shop, message: 3 Insufficient cpu}}
                because: Only one is short of CPU. The rule refuses the other two.
              - text: All three for spread
                when: {pods: {app: shop, message: "3 node(s) didn't match pod topology"}}
                because: Only two. The rule would welcome stall-c, but that one is full.
        then: In a [[FailedScheduling]] event, each reason starts with the number of nodes that gave it.

  - id: wish
    title: Make it a wish
    parts:
      - id: fix
        scene: stuck
        halls: kubernetes.io/hostname
        watch: shop
        speed: 10
        say: The shop would rather be uneven than leave a diner hungry. One line of its rule can say `ScheduleAnyway`. Find it, and apply.
        do:
          task:
            edit:
              file: shop.yaml
              fix: [{from: DoNotSchedule, to: ScheduleAnyway}]
            goals:
              - text: All six diners eat
                when: {all: [{pods: {app: shop, state: running, exactly: 6}}, {nodes: {pods: {app: shop, state: running}, exactly: 3}}]}
              - text: The spread is only a wish
                when:
                  command:
                    run: kubectl get deployment shop -o jsonpath='{range .spec.template.spec.topologySpreadConstraints[*]}{.whenUnsatisfiable},{.labelSelector.matchLabels.app};{end}'
                    prints: ScheduleAnyway,shop;
            keep:
              - text: The banquet stays
                when: {pods: {name: banquet, state: running}}
                because: The banquet was booked first. Change the shop instead.
            traps:
              - when: {all: [{pods: {app: shop, state: running, exactly: 6}}, {command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].whenUnsatisfiable}'", is: DoNotSchedule}}]}
                say: That feeds six. But the rule still refuses ~stalls~, so a later ~tray~ can get stuck again.
            hints:
              - Which line says what to do when the rule cannot be met?
              - Replace `DoNotSchedule` with `ScheduleAnyway`.
            wrong:
              - script: kubectl delete pod banquet
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
              - fix: [{from: "replicas: 6", to: "replicas: 5"}]
              - fix: [{from: "maxSkew: 1", to: "maxSkew: 2"}]
        then: "[[DoNotSchedule]] is a rule: it refuses nodes. [[ScheduleAnyway]] is a wish: it only gives emptier nodes a better [[score]]. The [[skew]] is now 2, although the file asks for 1."

  - id: score
    title: How strong is a wish?
    parts:
      - id: allowed
        scene: pair
        halls: kubernetes.io/hostname
        watch: shop
        say: "These ~trays~ only wish for `maxSkew: 1`. How uneven can you make them? Place all four."
        do:
          task:
            goals:
              - text: The worst spread that a wish allows
                when: {all: [{pods: {app: shop, state: placed, exactly: 4}}, {spread: {of: {app: shop}, skew: 4}}]}
            traps:
              - when: {nodes: {pods: {app: shop}, exactly: 2}}
                say: It can be worse than that. Undo, and see whether anything bounces.
            hints:
              - Does a ~tray~ ever bounce?
              - Put all four on stall-a.
            solution: |
              place @shop stall-a
              place @shop stall-a
              place @shop stall-a
              place @shop stall-a
            wrong:
              - script: placing scheduler
        then: A wish never refuses a node. But the scheduler follows the scores, so with nothing else pulling it makes 2 and 2.
      - id: outvoted
        title: Something else pulls
        scene: outvoted
        speed: 10
        say: Now **stall-b** has a [[PreferNoSchedule]] [[lock]]. Avoiding it is worth 300 points. The spread wish is worth at most 200.
        do:
          share:
            question: How does the scheduler split the four?
            reveal: placing scheduler
        then: Scores are added up, and the taint outweighed the wish. No event says so. Only the counts tell you.

  - id: ledger
    title: When to insist
    parts:
      - id: insist
        scene: ledger
        halls: kubernetes.io/hostname
        watch: ledger
        speed: 10
        say: Two copies of the **ledger** share a ~stall~, and would fail together. Make the third wait until the feast frees **stall-c**.
        do:
          task:
            edit:
              file: ledger.yaml
              fix: [{from: ScheduleAnyway, to: DoNotSchedule}]
            goals:
              - text: Two copies run, apart
                when:
                  all:
                    - spread: {of: {app: ledger}, counts: [1, 1, 0]}
                    - pods: {app: ledger, state: running, exactly: 2}
              - text: The third waits
                when: {pods: {app: ledger, state: unschedulable, exactly: 1}}
            keep:
              - text: The feast stays
                when: {pods: {name: feast, state: running}}
                because: The feast has paid for its ~stall~. Change the ledger instead.
            hints:
              - This time a wish is too weak.
              - Replace `ScheduleAnyway` with `DoNotSchedule`.
            wrong:
              - fix: [{from: "replicas: 3", to: "replicas: 2"}]
              - script: kubectl delete pod feast
        then: A [[Pending]] pod can still reach the right node, but a placed one never moves. Choose a rule when a wrong place is worse than a wait. Choose a wish when a missing pod is worse.

  - id: label
    title: A ~stall~ in no ~hall~
    parts:
      - id: mark
        scene: unlabelled
        halls: topology.kubernetes.io/zone
        watch: shop
        palette: true
        speed: 10
        say: "**south-2** has just opened, yet a ~tray~ still waits. Tap the ~tray~ to see why. Then mend the ~stall~ from its **⋯** menu."
        do:
          task:
            goals:
              - text: A shop ~tray~ runs on south-2
                when: {pods: {app: shop, on: south-2, state: running}}
              - text: Each [[hall]] has two
                when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}}
            keep:
              - text: The rule stays
                when: {unchanged: {object: deployment/shop}}
                because: The shop is fine. Something is missing on south-2.
            traps:
              - when: {all: [{nodes: {name: south-2, labels: topology.kubernetes.io/zone}}, {not: {nodes: {name: south-2, labels: topology.kubernetes.io/zone=south}}}]}
                say: south-2 is on the same power line as south-1. Its zone is `south`.
            hints:
              - The rule counts by [[zone]]. Which [[label]] do the other two ~stalls~ have?
              - |
                Under **Labels** in south-2's menu, give it the zone `south`.

                ```run
                kubectl label nodes south-2 topology.kubernetes.io/zone=south --overwrite
                ```
            solution: kubectl label nodes south-2 topology.kubernetes.io/zone=south
            wrong:
              - script: kubectl label nodes south-2 topology.kubernetes.io/zone=north
              - script: kubectl label nodes south-2 topology.kubernetes.io/zone=east
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: A rule refuses a node that lacks its label, with the words `missing required label`. A wish would only give that node no points for spread.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: "With `maxSkew: 1`, the counts never differ by more than one."
              myth: true
              because: With [[ScheduleAnyway]] it is only a score, and here it ends as 3, 2 and 1. Even [[DoNotSchedule]] is checked only while a ~tray~ is being placed.
              scene: banquet
              script: kubectl apply -f wish.yaml
              when: {spread: {of: {app: shop}, skewAtMost: 1}}
              shows: {spread: {of: {app: shop}, counts: [3, 2, 1]}}
            - claim: Without a spread rule, the scheduler makes no effort to keep a Deployment's ~trays~ apart.
              because: It then uses two built-in wishes, by ~stall~ and by zone. They are only scores, so they promise nothing.
              scene: three
              script: kubectl create deployment shop --image=nginx --replicas=6
              when: {spread: {of: {app: shop}, skewAtLeast: 1}}
              shows: {spread: {of: {app: shop}, counts: [2, 2, 2]}}

drill:
  - claim: DoNotSchedule can leave a ~tray~ Pending while ~stalls~ have room for it.
    because: One full [[hall]] holds all the others back.
    scene: banquet
    script: kubectl apply -f shop.yaml
    when: {pods: {app: shop, state: unschedulable}}
  - claim: Raising maxSkew can let a Pending ~tray~ land, even with DoNotSchedule.
    because: "With `maxSkew: 2`, the counts 3, 2 and 1 are allowed. A wider gap is still refused."
    scene: stuck
    script: |
      kubectl patch deployment shop --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/maxSkew","value":2}]'
    when: {pods: {app: shop, state: running, exactly: 6}}
  - claim: When nothing else pulls, ScheduleAnyway spreads four ~trays~ evenly over two equal ~stalls~.
    because: The emptier ~stall~ has the better score each time, so it ends as 2 and 2.
    scene: pair
    script: placing scheduler
    when: {spread: {of: {app: shop}, counts: [2, 2]}}
  - claim: A ~tray~ that DoNotSchedule holds back lands by itself when the full ~stall~ has room again.
    because: A Pending ~tray~ is tried again when the cluster changes. Here the banquet ends.
    scene: stuck
    script: kubectl delete pod banquet
    when: {spread: {of: {app: shop}, counts: [2, 2, 2]}}

ending:
  can:
    - choose between `DoNotSchedule` and `ScheduleAnyway` for a workload
    - read a FailedScheduling message that mixes room and spread
    - explain an uneven spread that left no event behind
  deeper: |
    One pod can have both kinds on the same label: `DoNotSchedule` with `maxSkew: 3` as a limit, and
    `ScheduleAnyway` with `maxSkew: 1` as the aim. A pod with any constraint of its own loses the built-in ones.

    Read on in the Kubernetes docs: [the built-in constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/#internal-default-constraints).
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

    Save this as `zones.yaml`:

    ```file
    zones.yaml
    ```

    Make two zones, and close the southern one. One pod runs, and three stay Pending.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker topology.kubernetes.io/zone=north
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 topology.kubernetes.io/zone=south
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush apply -f zones.yaml
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Turn the rule into a wish. All four run on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush patch deployment shop --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/whenUnsatisfiable","value":"ScheduleAnyway"}]'
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
