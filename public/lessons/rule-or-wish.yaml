format: 2
id: rule-or-wish
world: spread
title: Rule or wish
summary: A ~tray~ waits while ~stalls~ have room. Decide what matters more, an even spread or a running ~tray~.
minutes: 8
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
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}}
      - {name: new-1}
    script: |
      placing by-hand
      kubectl apply -f zones.yaml

steps:
  - id: problem
    title: Room, but no ~tray~
    parts:
      - id: guess
        scene: rule
        speed: 10
        say: |
          A banquet leaves room for just one shop [[tray]] on **stall-c**. The other [[stalls]] have room for four each.

          Six ~trays~ arrive. Their [[spread rule]] has [[maxSkew]] 1 and `DoNotSchedule`.
        do:
          choose:
            question: How many of the six get a ~stall~?
            reveal: placing scheduler
            options:
              - text: All six
                when: {pods: {app: shop, state: placed, exactly: 6}}
                because: There is room for six. But a third ~tray~ on a ~stall~ would be 2 ahead of stall-c, so one waits.
              - text: Five
                when: {pods: {app: shop, state: placed, exactly: 5}}
                because: stall-c is stuck at 1, so the others stop at 2.
              - text: Three
                when: {pods: {app: shop, state: placed, exactly: 3}}
                because: The others may go 1 ahead of stall-c. That makes 2, 2 and 1.
      - id: read
        title: Ask the waiting ~tray~
        say: |
          One ~tray~ is [[Pending]]. The [[scheduler]] leaves its reasons in an event called [[FailedScheduling]]:

          ```run
          kubectl get events --field-selector reason=FailedScheduling
          ```
        inspect: true
        do:
          choose:
            question: What does the message say?
            options:
              - text: One is short of CPU, and two break the spread rule
                when: {pods: {app: shop, message: "1 Insufficient cpu, 2 node(s) didn't match pod topology"}}
                because: The only ~stall~ that the rule allows is full, and the rule refuses those with room.
              - text: All three ~stalls~ are short of CPU
                when: {pods: {app: shop, message: 3 Insufficient cpu}}
                because: Only one is. Each reason starts with the number of ~stalls~ that gave it.
              - text: All three ~stalls~ break the spread rule
                when: {pods: {app: shop, message: "3 node(s) didn't match pod topology"}}
                because: Only two do. The rule would welcome stall-c, but that one is full.

  - id: wish
    title: Make it a wish
    parts:
      - id: fix
        scene: stuck
        halls: kubernetes.io/hostname
        watch: shop
        speed: 10
        say: |
          The field `whenUnsatisfiable` has two values. [[DoNotSchedule]] is a rule: it refuses ~stalls~.
          [[ScheduleAnyway]] is a wish: it only gives emptier ~stalls~ a better score.

          The shop would rather be uneven than short of a ~tray~. Change the file, and apply it.
        do:
          task:
            edit:
              file: shop.yaml
              fix: [{from: DoNotSchedule, to: ScheduleAnyway}]
            goals:
              - text: Six shop ~trays~ run, and still ask to be spread
                when:
                  all:
                    - pods: {app: shop, state: running, exactly: 6}
                    - nodes: {pods: {app: shop, state: running}, exactly: 3}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].labelSelector}'", prints: shop}
            keep:
              - text: The banquet stays
                when: {pods: {name: banquet, state: running}}
                because: The banquet was booked first. Change the shop instead.
            hints:
              - Look for the line with `whenUnsatisfiable`.
              - Replace `DoNotSchedule` with `ScheduleAnyway`.
            wrong:
              - script: kubectl delete pod banquet
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
              - fix: [{from: "replicas: 6", to: "replicas: 5"}]
        then: The counts are now 3, 2 and 1. That is a [[skew]] of 2, although the file asks for 1.

  - id: score
    title: How strong is a wish?
    parts:
      - id: allowed
        scene: pair
        say: "Two empty ~stalls~, and four ~trays~ with `maxSkew: 1` and `ScheduleAnyway`. Suppose that you placed them by hand."
        do:
          splits:
            question: Pick every split that is allowed.
        then: All of them. A wish never refuses a ~stall~.
      - id: chosen
        speed: 10
        say: Allowed is one thing, and likely is another. Now the scheduler places them, each on the ~stall~ with the best score.
        do:
          share:
            question: Which split does it end with?
            reveal: placing scheduler
        then: When nothing else pulls, a wish spreads as well as a rule.
      - id: outvoted
        title: Something else pulls
        scene: outvoted
        speed: 10
        say: |
          The same ~trays~, but **stall-b** has a [[PreferNoSchedule]] ~lock~.

          Scores are added up. Avoiding that ~lock~ is worth 300 points. The spread wish is worth at most 200.
        do:
          share:
            question: Which split does the scheduler end with?
            reveal: placing scheduler
        then: The ~lock~ outweighed the wish, and no event says so. Only the counts tell you.

  - id: ledger
    title: When to insist
    parts:
      - id: insist
        scene: ledger
        halls: kubernetes.io/hostname
        watch: ledger
        speed: 10
        say: |
          The ledger keeps three copies of the accounts, and needs two to work. Two on one ~stall~ would look safe, and
          fail together.

          A feast fills **stall-c** for now. Make the third copy wait instead of doubling up.
        do:
          task:
            edit:
              file: ledger.yaml
              fix: [{from: ScheduleAnyway, to: DoNotSchedule}]
            goals:
              - text: Two copies run, on different ~stalls~
                when:
                  all:
                    - pods: {app: ledger, state: running, exactly: 2}
                    - spread: {of: {app: ledger}, counts: [1, 1, 0]}
              - text: The third waits for a ~stall~ of its own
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
      - id: later
        title: The feast ends
        halls: kubernetes.io/hostname
        watch: ledger
        speed: 10
        say: A waiting ~tray~ can still go to the right place. One that has doubled up never moves.
        do:
          watch:
            button: End the feast
            script: kubectl delete pod feast
            shows: {spread: {of: {app: ledger}, counts: [1, 1, 1]}}
        then: Choose a rule when a wrong place is worse than a wait. Choose a wish when a missing ~tray~ is worse.

  - id: label
    title: A ~stall~ in no ~hall~
    parts:
      - id: mark
        scene: unlabelled
        say: "These ~trays~ have a `DoNotSchedule` rule by [[zone]]. **new-1** has just opened, and nobody gave it a zone [[label]]."
        do:
          mark:
            question: Mark every ~stall~ that would take the first ~tray~.
            pod: shop
            reveal: placing scheduler
        then: A rule refuses a ~stall~ that lacks its label, with the words `missing required label`. A wish would only give it no points for spread.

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
            - claim: DoNotSchedule can leave a ~tray~ Pending while ~stalls~ have room for it.
              because: One full [[hall]] holds all the others back.
              scene: banquet
              script: kubectl apply -f shop.yaml
              when: {pods: {app: shop, state: unschedulable}}
            - claim: Raising maxSkew can let that ~tray~ land, and keep the rule a rule.
              because: "With `maxSkew: 2`, the counts 3, 2 and 1 are allowed. A wider gap is still refused."
              scene: stuck
              script: |
                kubectl patch deployment shop --type=json -p '[{"op":"replace","path":"/spec/template/spec/topologySpreadConstraints/0/maxSkew","value":2}]'
              when: {pods: {app: shop, state: running, exactly: 6}}
            - claim: Without a spread rule, the scheduler makes no effort to keep a Deployment's ~trays~ apart.
              because: It then uses two built-in wishes, by ~stall~ and by zone. They are only scores, so they promise nothing.
              scene: three
              script: kubectl create deployment shop --image=nginx --replicas=6
              when: {spread: {of: {app: shop}, skewAtLeast: 1}}
              shows: {spread: {of: {app: shop}, counts: [2, 2, 2]}}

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
