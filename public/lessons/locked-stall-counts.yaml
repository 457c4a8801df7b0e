format: 2
id: locked-stall-counts
world: spread
title: The ~locked~ ~stall~ still counts
summary: Two workers stand nearly empty, and half of the shop is Pending. Find the ~stall~ that holds them back.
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
      strategy: {type: Recreate}
  policy.yaml: |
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
            nodeTaintsPolicy: Ignore
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  honor.yaml: |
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
            nodeTaintsPolicy: Honor
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  pizza.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pizza}
    spec:
      replicas: 4
      selector: {matchLabels: {app: pizza}}
      template:
        metadata: {labels: {app: pizza}}
        spec:
          nodeSelector: {oven: big}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: pizza}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  pizza-stuck.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pizza}
    spec:
      replicas: 4
      selector: {matchLabels: {app: pizza}}
      template:
        metadata: {labels: {app: pizza}}
        spec:
          nodeSelector: {oven: big}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            nodeAffinityPolicy: Ignore
            nodeTaintsPolicy: Ignore
            labelSelector:
              matchLabels: {app: pizza}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  feast.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: feast, labels: {app: feast}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-c
      containers: [{name: dish, image: nginx, resources: {requests: {cpu: "4"}}}]

scenes:
  arriving:
    from: kind-dev
    script: |
      placing by-hand
      kubectl apply -f shop.yaml
  stuck:
    from: kind-dev
    script: kubectl apply -f policy.yaml
  three:
    stalls: [{name: stall-a}, {name: stall-b}, {name: stall-c}]
  cordoned:
    from: three
    script: |
      kubectl cordon stall-c
      placing by-hand
      kubectl apply -f honor.yaml
      place @shop stall-a
      place @shop stall-b
      place @shop stall-a
  full:
    from: three
    script: |
      kubectl apply -f feast.yaml
      placing by-hand
      kubectl apply -f honor.yaml
  ovens:
    stalls:
      - {name: oven-1, labels: {oven: big}}
      - {name: oven-2, labels: {oven: big}}
      - {name: salad}
  pizza:
    from: ovens
    script: |
      placing by-hand
      kubectl apply -f pizza.yaml
  two-faults:
    from: ovens
    stalls:
      - {name: oven-3, labels: {oven: big}, locks: ["repair:NoSchedule"]}
    script: kubectl apply -f pizza-stuck.yaml

steps:
  - id: problem
    title: Half a shop
    parts:
      - id: guess
        scene: arriving
        speed: 10
        say: |
          The shop opens four [[trays]]. Their [[spread rule]] counts by [[stall]], with [[maxSkew]] 1 and [[DoNotSchedule]].

          Both workers are empty. The control plane has its usual [[lock]], and the shop has no [[key]].
        do:
          choose:
            question: How many ~trays~ get a ~stall~?
            reveal: placing scheduler
            options:
              - text: Four, two on each worker
                when: {pods: {app: shop, state: placed, exactly: 4}}
                because: That is what nearly everybody expects. But the rule counts three ~stalls~ here, not two.
              - text: Two, one on each worker
                when: {pods: {app: shop, state: placed, exactly: 2}}
                because: The control plane counts as a [[hall]] with 0 ~trays~, and no ~tray~ can ever raise that.
              - text: Three, one on each ~stall~
                when: {pods: {app: shop, state: placed, exactly: 3}}
                because: A spread rule gets no ~tray~ past a ~lock~. The control plane stays empty.
        then: A second ~tray~ on a worker would make 1 + 1 − **0** = 2. That 0 belongs to the ~locked~ ~stall~.
      - id: more
        title: Would another worker help?
        speed: 10
        say: A colleague suggests a third worker. Two ~trays~ are waiting.
        do:
          choose:
            question: How many of those two land when it opens?
            reveal: |
              kubectl apply -f - <<EOF
              apiVersion: v1
              kind: Node
              metadata: {name: dev-worker3}
              EOF
            options:
              - text: Both
                when: {pods: {app: shop, state: placed, exactly: 4}}
                because: The smallest count is still 0, so the new worker stops at 1 like the others.
              - text: One
                when: {pods: {app: shop, state: placed, exactly: 3}}
                because: Every worker takes one ~tray~ and no more, however big it is.
              - text: Neither
                when: {pods: {app: shop, state: placed, exactly: 2}}
                because: The new worker makes 0 + 1 − 0 = 1, so it may take one.
        then: A whole machine for each ~tray~ is a costly cure. There is a better one.

  - id: honor
    title: Leave it out
    parts:
      - id: fix
        scene: stuck
        watch: shop
        speed: 10
        say: |
          [[nodeTaintsPolicy]] decides whether ~locked~ ~stalls~ count. The default, `Ignore`, pays no attention to
          ~locks~. `Honor` leaves out the ~stalls~ that the ~tray~ has no ~key~ for.

          Change the file, and apply it.
        do:
          task:
            edit:
              file: policy.yaml
              fix: [{from: "nodeTaintsPolicy: Ignore", to: "nodeTaintsPolicy: Honor"}]
            goals:
              - text: Two ~trays~ run on each worker, under a rule that still refuses a gap of 2
                when:
                  all:
                    - pods: {app: shop, state: running, on: dev-worker, exactly: 2}
                    - pods: {app: shop, state: running, on: dev-worker2, exactly: 2}
                    - command:
                        run: kubectl get deployment shop -o jsonpath='{range .spec.template.spec.topologySpreadConstraints[*]}{.maxSkew},{.topologyKey},{.whenUnsatisfiable},{.labelSelector.matchLabels.app};{end}'
                        prints: 1,kubernetes.io/hostname,DoNotSchedule,shop;
            keep:
              - text: The control plane stays ~locked~
                when: {lock: {on: dev-control-plane, taint: "node-role.kubernetes.io/control-plane:NoSchedule"}}
                because: That ~lock~ keeps ordinary ~trays~ away from the machine that runs the cluster.
            traps:
              - when: {command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].whenUnsatisfiable}'", is: ScheduleAnyway}}
                say: The ~trays~ run, but the rule is now only a wish. Keep `DoNotSchedule`, and change which ~stalls~ count.
              - when: {command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].maxSkew}'", is: "2"}}
                say: That only moves the ceiling to two ~trays~ a worker. The fifth would be stuck again.
            hints:
              - The file spells out the default, under `nodeTaintsPolicy`.
              - Change `Ignore` to `Honor`.
            wrong:
              - fix: [{from: "maxSkew: 1", to: "maxSkew: 2"}]
              - fix: [{from: DoNotSchedule, to: ScheduleAnyway}]
              - script: kubectl taint nodes dev-control-plane node-role.kubernetes.io/control-plane-
        then: The words are easy to mix up. `Ignore` ignores the **~lock~**, so the ~stall~ is counted.

  - id: limits
    title: What Honor leaves out
    parts:
      - id: cordon
        scene: cordoned
        say: "These ~trays~ have `nodeTaintsPolicy: Honor` and maxSkew 1. **stall-c** has a [[cordon]], which comes with a ~lock~."
        do:
          mark:
            question: Mark every ~stall~ that would take the last ~tray~.
            pod: shop
            reveal: placing scheduler
        then: Only 2 and 1 are counted, so stall-b makes 1 + 1 − 1 = 1. With the default policy, that ~tray~ would wait until the cordon is lifted.
      - id: full
        scene: full
        speed: 10
        say: The same ~trays~, still with `Honor`. This time **stall-c** has no ~lock~. It is just full.
        do:
          choose:
            question: How many of the four get a ~stall~?
            reveal: placing scheduler
            options:
              - text: Four
                when: {pods: {app: shop, state: placed, exactly: 4}}
                because: "`Honor` looks at ~locks~, not at room. The full ~stall~ counts as 0, and the others stop at 1."
              - text: Two
                when: {pods: {app: shop, state: placed, exactly: 2}}
                because: No policy leaves out a ~stall~ for being full.
              - text: None
                when: {pods: {app: shop, state: placed, exactly: 0}}
                because: Each of the others may still go 1 ahead of the full ~stall~.

  - id: signs
    title: What about ~signs~?
    parts:
      - id: guess
        scene: pizza
        speed: 10
        say: |
          Four pizzas spread by ~stall~, with maxSkew 1. Their [[sign]] asks for `oven=big`, which **salad** lacks.

          ~Signs~ have a policy too, [[nodeAffinityPolicy]]. Its default is `Honor`.
        do:
          choose:
            question: How many pizzas get a ~stall~?
            reveal: placing scheduler
            options:
              - text: Four, two on each oven
                when: {pods: {app: pizza, state: placed, exactly: 4}}
                because: The ~sign~ is honoured, so salad is not counted.
              - text: Two, because salad counts as 0
                when: {pods: {app: pizza, state: placed, exactly: 2}}
                because: That would take `Ignore`. By default, a ~stall~ that the ~sign~ rules out is not counted.
              - text: Four, one of them on salad
                when: {pods: {app: pizza, on: salad}}
                because: A spread rule never overrules a ~sign~.
        then: |
          The two defaults are opposites:

          | A ~stall~ ruled out by | By default |
          | --- | --- |
          | a ~sign~ | is left out |
          | a ~lock~ | still counts |
      - id: both
        title: On your own
        scene: two-faults
        halls: kubernetes.io/hostname
        watch: pizza
        speed: 10
        say: Another branch has only two of its four pizzas running. **oven-3** is under repair. Mend the file.
        do:
          task:
            edit:
              file: pizza-stuck.yaml
              fix:
                - {from: "nodeAffinityPolicy: Ignore", to: "nodeAffinityPolicy: Honor"}
                - {from: "nodeTaintsPolicy: Ignore", to: "nodeTaintsPolicy: Honor"}
            goals:
              - text: Two pizzas run on each working oven, under a rule that still refuses a gap of 2
                when:
                  all:
                    - pods: {app: pizza, state: running, on: oven-1, exactly: 2}
                    - pods: {app: pizza, state: running, on: oven-2, exactly: 2}
                    - command:
                        run: kubectl get deployment pizza -o jsonpath='{range .spec.template.spec.topologySpreadConstraints[*]}{.maxSkew},{.topologyKey},{.whenUnsatisfiable},{.labelSelector.matchLabels.app};{end}'
                        prints: 1,kubernetes.io/hostname,DoNotSchedule,pizza;
            keep:
              - text: All four ~stalls~ stay, and oven-3 stays ~locked~
                when: {all: [{nodes: {atLeast: 4}}, {lock: {on: oven-3, taint: "repair:NoSchedule"}}]}
                because: The repair is not finished, and the other ~stalls~ have their own customers. Change what the rule counts.
            hints:
              - Which ~stalls~ are stuck at 0? There are two.
              - A ~lock~ keeps the pizzas off oven-3, and their ~sign~ keeps them off salad. Each has its own policy.
              - Set both policies to `Honor`.
            wrong:
              - fix: [{from: "nodeTaintsPolicy: Ignore", to: "nodeTaintsPolicy: Honor"}]
              - fix: [{from: "nodeAffinityPolicy: Ignore", to: "nodeAffinityPolicy: Honor"}]
              - script: kubectl delete nodes oven-3 salad
        then: One ~hall~ that is stuck at 0 is enough to hold back all the others. So look for every one.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A spread rule skips a ~locked~ ~stall~ without being told to.
              myth: true
              because: "By default a ~locked~ ~stall~ counts as an empty ~hall~. Here two are ~locked~, and 1 of 4 ~trays~ runs. The cure is `nodeTaintsPolicy: Honor`."
              scene: kind-dev
              script: |
                kubectl taint nodes dev-worker2 oven=big:NoSchedule
                kubectl apply -f shop.yaml
              when: {pods: {app: shop, state: running, exactly: 4}}
              shows: {all: [{pods: {app: shop, state: running, exactly: 1}}, {pods: {app: shop, state: unschedulable, exactly: 3}}]}
            - claim: A cordon on one empty ~stall~ can stop ~trays~ from landing on the others.
              because: With the default policy the cordoned ~stall~ counts as 0, so the others stop at maxSkew.
              scene: three
              script: |
                kubectl cordon stall-c
                kubectl apply -f shop.yaml
              when: {pods: {app: shop, state: unschedulable, exactly: 2}}
            - claim: With Honor, a ~locked~ ~stall~ counts if the ~tray~ has its ~key~.
              because: Only the ~stalls~ that the ~tray~ cannot enter are left out. With the ~key~, stall-c takes its share.
              scene: three
              script: |
                kubectl taint nodes stall-c oven=big:NoSchedule
                kubectl apply -f honor.yaml
                kubectl patch deployment shop -p '{"spec":{"replicas":6,"template":{"spec":{"tolerations":[{"key":"oven","value":"big"}]}}}}'
              when: {spread: {of: {app: shop}, counts: [2, 2, 2]}}
            - claim: Honor also leaves out a ~stall~ with a PreferNoSchedule ~lock~.
              because: Only [[NoSchedule]] and [[NoExecute]] ~locks~ leave a ~stall~ out. This one counts, so the rule even sends ~trays~ there.
              scene: three
              script: |
                kubectl taint nodes stall-c noisy:PreferNoSchedule
                kubectl apply -f honor.yaml
              when: {pods: {app: shop, on: stall-c, exactly: 0}}
              shows: {pods: {app: shop, on: stall-c, exactly: 1}}

ending:
  can:
    - find the empty domain that holds a workload back
    - say which nodes count under `nodeTaintsPolicy` and `nodeAffinityPolicy`
    - cure it without weakening the constraint or removing a taint
  deeper: |
    When you spread by zone, a zone drops out only if **all** of its nodes are left out. Pods on a node that is
    left out are not counted either.

    Read on in the Kubernetes docs: [the two policies](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/#spread-constraint-definition).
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

    Save this as `shop.yaml`:

    ```file
    shop.yaml
    ```

    Apply it. Two pods run, and two stay Pending.

    ```sh
    kubectl --context kind-lunch-rush apply -f shop.yaml
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Honour the control plane's taint. Two pods run on each worker.

    ```sh
    kubectl --context kind-lunch-rush patch deployment shop --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/nodeTaintsPolicy","value":"Honor"}]'
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
