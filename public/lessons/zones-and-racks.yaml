format: 2
id: zones-and-racks
world: spread
title: Zones and racks
summary: Spread over two levels at once, insist on three zones, and then lose one.
minutes: 10
checkedWith: v1.34.3

files:
  two-rules.yaml: |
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
          - maxSkew: 1
            topologyKey: rack
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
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
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            minDomains: 3
            labelSelector:
              matchLabels: {app: ledger}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  apart.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger}
    spec:
      replicas: 4
      selector: {matchLabels: {app: ledger}}
      template:
        metadata: {labels: {app: ledger}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: topology.kubernetes.io/zone
                labelSelector:
                  matchLabels: {app: ledger}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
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
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            minDomains: 3
            nodeTaintsPolicy: Ignore
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
      strategy: {type: Recreate}
  plain.yaml: |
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
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  west.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: west-1
      labels: {topology.kubernetes.io/zone: west}

scenes:
  racks:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north, rack: r1}}
      - {name: north-2, labels: {topology.kubernetes.io/zone: north, rack: r1}}
      - {name: north-3, labels: {topology.kubernetes.io/zone: north, rack: r2}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south, rack: r3}}
      - {name: south-2, labels: {topology.kubernetes.io/zone: south, rack: r4}}
    script: |
      placing by-hand
      kubectl apply -f two-rules.yaml
  racks-begun:
    from: racks
    script: place @shop north-1
  lopsided:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north, rack: r1}}
      - {name: north-2, labels: {topology.kubernetes.io/zone: north, rack: r2}}
      - {name: north-3, labels: {topology.kubernetes.io/zone: north, rack: r3}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south, rack: r4}}
  two-zones:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}}
  ledger:
    from: two-zones
    script: |
      placing by-hand
      kubectl apply -f ledger.yaml
  three-zones:
    from: two-zones
    script: kubectl apply -f west.yaml
  apart:
    from: three-zones
    script: |
      placing by-hand
      kubectl apply -f apart.yaml
  open:
    from: three-zones
    script: kubectl apply -f plain.yaml
  drill:
    from: three-zones
    script: kubectl apply -f shop.yaml

steps:
  - id: two
    title: Two ways to fail
    parts:
      - id: place
        scene: racks
        halls: topology.kubernetes.io/zone
        watch: shop
        say: |
          Last week a whole [[zone]] lost power. Yesterday it was one **rack**, a cabinet of [[stalls]] with one plug.

          So the shop now has two [[spread rules]] with [[maxSkew]] 1: by zone, and by the [[label]] `rack`. A ~stall~ must
          pass both. Place the [[trays]].
        do:
          task:
            goals:
              - text: Two ~trays~ are in each zone
                when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}}
              - text: One ~tray~ is in each rack
                when: {spread: {of: {app: shop}, by: rack, counts: [1, 1, 1, 1]}}
            hints:
              - Take turns between the zones, and read each ~stall~'s `rack` label.
              - north-1 and north-2 share a rack, so only one of them gets a ~tray~.
            solution: |
              place @shop north-1
              place @shop south-1
              place @shop north-3
              place @shop south-2
            wrong:
              - script: |
                  place @shop north-1
                  place @shop south-1
                  ! place @shop north-2
      - id: mark
        title: Both at once
        scene: racks-begun
        halls: topology.kubernetes.io/zone
        watch: shop
        setup: place @shop south-1
        say: Start again. Each zone has one ~tray~, in the racks `r1` and `r3`.
        do:
          mark:
            question: Mark every ~stall~ that would take the next ~tray~.
            pod: shop
            reveal: placing scheduler
        then: The zone rule allowed all five. The rack rule refused even the empty north-2, because its rack already had a ~tray~.

  - id: min
    title: Insist on three zones
    parts:
      - id: guess
        scene: ledger
        halls: topology.kubernetes.io/zone
        watch: ledger
        speed: 10
        say: |
          The ledger wants its three copies in three zones, but only two are open. A rule cannot count a [[hall]]
          that has no ~stalls~.

          So it adds [[minDomains]] 3. With fewer ~halls~ than that, the smallest count is taken as 0.
        do:
          choose:
            question: With maxSkew 1, how many copies get a ~stall~?
            reveal: placing scheduler
            options:
              - text: None, until there are three zones
                when: {pods: {app: ledger, state: placed, exactly: 0}}
                because: It does not hold everything back. Each zone may still go 1 above that 0.
              - text: Two
                when: {pods: {app: ledger, state: placed, exactly: 2}}
                because: A second copy in a zone would make 1 + 1 − 0 = 2.
              - text: Three, split 2 and 1
                when: {pods: {app: ledger, state: placed, exactly: 3}}
                because: That happens without `minDomains`. With it, the missing zone acts like an empty one.
      - id: open
        halls: topology.kubernetes.io/zone
        watch: ledger
        speed: 10
        say: The third copy is [[Pending]]. In a cloud, that is what prompts an [[autoscaler]] to open a ~stall~ in another zone.
        do:
          watch:
            button: Open the west zone
            script: kubectl apply -f west.yaml
            shows: {spread: {of: {app: ledger}, by: topology.kubernetes.io/zone, counts: [1, 1, 1]}}

  - id: apart
    title: Never together
    parts:
      - id: guess
        scene: apart
        halls: topology.kubernetes.io/zone
        watch: ledger
        speed: 10
        say: |
          There is an older tool, [[anti-affinity]]. When it is required, a ~tray~ refuses any ~hall~ that already holds a
          matching ~tray~.

          These four copies use it by zone, and have no spread rule.
        do:
          choose:
            question: What happens to the fourth copy?
            reveal: placing scheduler
            options:
              - text: It stays Pending
                when: {pods: {app: ledger, state: unschedulable, exactly: 1}}
                because: Three ~halls~ hold three ~trays~, however much room they have.
              - text: It joins one of the others
                when: {pods: {app: ledger, state: placed, exactly: 4}}
                because: A spread rule would start a second round. Required anti-affinity stops at one in each ~hall~.
              - text: It pushes an older copy out
                when: {ended: {app: ledger}}
                because: Anti-affinity only refuses a new ~tray~. It throws nobody out.
        then: Use anti-affinity for "never two together". Use a spread rule for "about as many everywhere".

  - id: outage
    title: Lose a zone
    parts:
      - id: when
        scene: open
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 60
        say: |
          Six shop ~trays~, with a plain zone rule: maxSkew 1 and [[DoNotSchedule]].

          The west goes dark. After about six minutes its ~trays~ are evicted, and the [[Deployment]] makes two new ones.
        do:
          choose:
            question: Where do the two new ~trays~ go?
            reveal: |
              node-state west-1 offline
              sleep 360
            options:
              - text: One north, one south
                when: {pods: {app: shop, state: running, exactly: 6}}
                because: There is room, but the dark zone still counts, as 0. A third ~tray~ elsewhere would make 2 + 1 − 0 = 3.
              - text: Back to the west
                when: {pods: {app: shop, on: west-1, state: placed}}
                because: The rule would like that. But an unreachable ~stall~ is ~locked~, so they wait.
              - text: Nowhere
                when: {pods: {app: shop, state: unschedulable, exactly: 2}}
                because: The dark zone counts as 0, and its [[lock]] keeps it at 0.
        then: Four ~trays~ still serve, so the spread did its job. But the shop cannot heal, or grow, until the west is back.
      - id: prepare
        title: Be ready next time
        scene: drill
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 10
        say: |
          Here is the shop on a quiet day, with a stricter file. Change it so that all six ~trays~ would run again after
          losing a zone.

          Two lines stand in the way. The goal tries the outage on a copy.
        do:
          task:
            edit:
              file: shop.yaml
              fix:
                - {from: "minDomains: 3", to: "minDomains: 2"}
                - {from: "nodeTaintsPolicy: Ignore", to: "nodeTaintsPolicy: Honor"}
            goals:
              - text: Two ~trays~ run in each zone, and all six would run again without the west
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 2, 2]}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].topologyKey}'", prints: topology.kubernetes.io/zone}
                    - after:
                        script: |
                          node-state west-1 offline
                          sleep 400
                        when: {pods: {app: shop, state: running, exactly: 6}}
            traps:
              - when: {command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[0].minDomains} {.spec.template.spec.topologySpreadConstraints[0].nodeTaintsPolicy}'", is: 3 Honor}}
                say: Now the dark zone is left out. But that leaves two ~halls~, fewer than `minDomains`, so the smallest count is 0 again.
            hints:
              - A dark ~stall~ is a ~locked~ ~stall~. Which policy leaves those out?
              - With the west left out, how many ~halls~ remain? Compare that with `minDomains`.
              - "Set `nodeTaintsPolicy: Honor` and `minDomains: 2`."
            wrong:
              - fix: [{from: "nodeTaintsPolicy: Ignore", to: "nodeTaintsPolicy: Honor"}]
              - fix: [{from: "minDomains: 3", to: "minDomains: 2"}]
      - id: prove
        title: Pull the plug
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 60
        say: Now for real. Keep an eye on the counts.
        do:
          watch:
            button: Cut the power in the west
            script: |
              node-state west-1 offline
              sleep 360
            shows: {pods: {app: shop, state: running, exactly: 6}}
        then: All six run again, because the other zones had room to spare. The old two stay [[Terminating]] until their ~stall~ answers.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A zone rule alone makes sure that the ~trays~ use more than one zone.
              because: It counts only the zones that have ~stalls~. With one zone, the skew is always 0. That is what [[minDomains]] is for.
              scene: two-zones
              halls: topology.kubernetes.io/zone
              script: |
                kubectl delete node south-1
                kubectl apply -f plain.yaml
              when: {pods: {app: shop, state: unschedulable}}
              shows: {pods: {app: shop, on: north-1, state: running, exactly: 6}}
            - claim: Deleting the ~stalls~ of a dark zone lets the waiting ~trays~ land elsewhere.
              because: A ~hall~ with no ~stalls~ is no longer counted, unless `minDomains` asks for it.
              scene: open
              halls: topology.kubernetes.io/zone
              script: |
                node-state west-1 offline
                sleep 360
                kubectl delete node west-1
              when: {pods: {app: shop, state: running, exactly: 6}}
            - claim: With anti-affinity by zone, a second ~stall~ in the west lets the fourth copy land.
              because: The ~hall~ is the zone, not the ~stall~. It takes a new zone.
              scene: three-zones
              halls: topology.kubernetes.io/zone
              script: |
                kubectl apply -f apart.yaml
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Node
                metadata: {name: west-2, labels: {topology.kubernetes.io/zone: west}}
                EOF
              when: {pods: {app: ledger, state: running, exactly: 4}}
              shows: {pods: {app: ledger, state: unschedulable, exactly: 1}}
            - claim: Two rules can block each other, so that no ~stall~ passes both.
              because: The north has three racks and the south has one. For the fourth ~tray~, the zone rule wants the south and the rack rule wants the north.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: kubectl apply -f two-rules.yaml
              when: {pods: {app: shop, state: unschedulable, exactly: 1}}

ending:
  can:
    - combine constraints by zone and by rack, and see when they block each other
    - choose between a spread constraint, `minDomains` and pod anti-affinity
    - predict what a zone outage does to a workload, and let it heal
  deeper: |
    Healing has a price. The extra pods stay where they landed when the zone returns, and a pod with a volume in the
    lost zone cannot start anywhere else.

    Read on in the Kubernetes docs: [several constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/#example-multiple-topologyspreadconstraints)
    and [pod anti-affinity](https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity).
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

    Save this as `plain.yaml`:

    ```file
    plain.yaml
    ```

    Give each worker a zone, and open the shop. Each gets two pods.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker topology.kubernetes.io/zone=north
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 topology.kubernetes.io/zone=south
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker3 topology.kubernetes.io/zone=west
    kubectl --context kind-lunch-rush apply -f plain.yaml
    kubectl --context kind-lunch-rush rollout status deployment/shop
    ```

    Stop the west, and wait for the eviction. Two pods are then Terminating, and two new ones are Pending.

    ```sh
    docker stop lunch-rush-worker3
    sleep 380
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Delete the dead node. The Pending pods land, one in each remaining zone.

    ```sh
    kubectl --context kind-lunch-rush delete node lunch-rush-worker3
    sleep 10
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
