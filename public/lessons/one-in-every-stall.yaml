format: 2
id: one-in-every-stall
world: closing
title: One in every ~stall~
summary: Every ~stall~ needs a smoke alarm, even the ~locked~ ones and the ones that open tomorrow.
minutes: 8
checkedWith: v1.34.3

files:
  alarm.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: alarm}
    spec:
      selector:
        matchLabels: {app: alarm}
      template:
        metadata: {labels: {app: alarm}}
        spec:
          tolerations:
            - key: oven
              operator: Equal
              value: small
              effect: NoSchedule
          containers:
            - {name: dish, image: nginx}

scenes:
  two:
    stalls:
      - {name: grill}
      - {name: wok}
  counted:
    from: two
    script: kubectl create deployment alarm --image=nginx --replicas=2
  guarded:
    from: two
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: alarm}
      spec:
        selector: {matchLabels: {app: alarm}}
        template:
          metadata: {labels: {app: alarm}}
          spec:
            containers: [{name: dish, image: nginx}]
      EOF
  ovens:
    stalls:
      - {name: grill}
      - {name: pizza, locks: ["oven=big:NoSchedule"]}
      - {name: bakery, locks: ["oven=small:NoSchedule"]}
  lunch:
    stalls:
      - {name: grill}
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
            containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: wok}
      ---
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: alarm}
      spec:
        selector: {matchLabels: {app: alarm}}
        template:
          metadata: {labels: {app: alarm}}
          spec:
            containers: [{name: dish, image: nginx}]
      EOF

steps:
  - id: problem
    title: The fire inspector calls
    parts:
      - id: deployment
        scene: counted
        say: |
          Every [[stall]] must have a smoke alarm. You have two ~stalls~, so you made a [[Deployment]] of two **alarm** [[trays]].
        do:
          choose:
            question: A third ~stall~, deli, opens. Does it get an alarm?
            reveal: |
              kubectl apply -f - <<EOF
              apiVersion: v1
              kind: Node
              metadata: {name: deli}
              EOF
            options:
              - text: Yes, a new one
                when: {pods: {app: alarm, exactly: 3}}
                because: It gets none. A Deployment counts ~trays~, not ~stalls~. You asked for two, and it has two.
              - text: Yes, one moves over
                when: {all: [{pods: {app: alarm, on: deli}}, {pods: {app: alarm, exactly: 2}}]}
                because: A running ~tray~ never moves, and the Deployment is content with its two.
              - text: "No"
                when: {pods: {app: alarm, on: deli, exactly: 0}}
                because: A Deployment counts ~trays~, not ~stalls~. For one in every ~stall~, there is the [[DaemonSet]].
      - id: daemonset
        title: The right owner
        scene: guarded
        say: Now the alarms belong to a [[DaemonSet]]. It has no number of replicas. It watches the ~stalls~.
        do:
          watch:
            button: Open deli
            script: |
              kubectl apply -f - <<EOF
              apiVersion: v1
              kind: Node
              metadata: {name: deli}
              EOF
            shows: {pods: {app: alarm, on: deli, state: running}}
        then: A new ~stall~, a new alarm. Real clusters run their log collectors and network agents this way.

  - id: locks
    title: Alarms behind ~locks~
    parts:
      - id: guess
        scene: ovens
        say: |
          Two ~stalls~ here have a [[lock]]. The DaemonSet's ~trays~ have one [[key]], for `oven=small:NoSchedule`.
        do:
          choose:
            question: You apply the DaemonSet. What do you get?
            reveal: |
              kubectl apply -f alarm.yaml
              kubectl get daemonset alarm
            options:
              - text: Two running, and no third
                when: {all: [{pods: {app: alarm, state: running, exactly: 2}}, {pods: {app: alarm, exactly: 2}}]}
                because: For a ~stall~ that it cannot enter, a DaemonSet makes no ~tray~.
              - text: Three alarms, all running
                when: {pods: {app: alarm, state: running, exactly: 3}}
                because: Only two. A DaemonSet obeys your ~locks~ like anyone else, and its ~key~ does not fit `oven=big`.
              - text: Two running, one Pending
                when: {pods: {app: alarm, state: waiting, exactly: 1}}
                because: It does not even try. For a ~stall~ that it cannot enter, it makes no ~tray~.
        then: Nothing is [[Pending]], and there is no error. The only clue is `DESIRED 2`, with three ~stalls~.
      - id: fix
        title: Cover every oven
        speed: 60
        say: Change the ~key~ so that it fits every `oven` ~lock~, and apply the file.
        do:
          task:
            edit:
              file: alarm.yaml
              fix:
                - {from: "operator: Equal", to: "operator: Exists"}
                - {from: "          value: small\n", to: ""}
            goals:
              - text: Every ~stall~ has a running alarm
                when: {nodes: {pods: {app: alarm, state: running}, atLeast: 3}}
              - text: A new ~stall~ with any other oven would get one too
                when:
                  after:
                    script: |
                      kubectl apply -f - <<EOF
                      apiVersion: v1
                      kind: Node
                      metadata: {name: newly-opened}
                      spec: {taints: [{key: oven, value: clay-tandoor, effect: NoSchedule}]}
                      EOF
                    when: {pods: {app: alarm, on: newly-opened, state: running}}
            keep:
              - text: Both ovens keep their ~locks~
                when: {all: [{lock: {on: pizza, taint: "oven=big:NoSchedule"}}, {lock: {on: bakery, taint: "oven=small:NoSchedule"}}]}
            traps:
              - when: {all: [{template: {of: daemonset/alarm, tolerates: "oven=big:NoSchedule"}}, {not: {template: {of: daemonset/alarm, tolerates: "oven=small:NoSchedule"}}}]}
                say: That fits pizza, but no longer bakery. One ~key~ can fit both.
            hints:
              - Which `operator` ignores the value?
              - Change `Equal` to `Exists`, and delete the `value` line.
            wrong:
              - fix: [{from: "value: small", to: "value: big"}]
              - script: kubectl taint nodes pizza oven-
        then: Whenever you add a ~lock~ to a pool, check that your DaemonSets have its ~key~.

  - id: closing
    title: The last to leave
    parts:
      - id: dark
        scene: lunch
        speed: 60
        say: |
          A DaemonSet's ~trays~ are given six ~keys~ for Kubernetes' own ~locks~: `not-ready`, `unreachable`, the three kinds of
          [[pressure]], and the [[cordon]]. None has a timer.
        do:
          choose:
            question: grill loses power for ten minutes. Which of its ~trays~ are evicted?
            reveal: |
              node-state grill offline
              sleep 600
            options:
              - text: Both
                when: {ended: {on: grill, exactly: 2}}
                because: Only the shop's ~key~ runs out. The alarm's has no timer.
              - text: Only the shop
                when: {all: [{ended: {app: shop}}, {ended: {app: alarm, exactly: 0}}]}
                because: The shop can start again elsewhere. grill's alarm would be no use on another ~stall~, so it stays.
              - text: Neither
                when: {ended: {exactly: 0}}
                because: The alarm does stay. But the shop has the usual ~key~, which lasts 300 seconds.
      - id: drain
        title: Close for repairs
        scene: lunch
        speed: 10
        locks: ["repair:NoExecute"]
        say: |
          Get the shop off grill for repairs. The workers use blowtorches, so the alarm must stay. Try a [[drain]], and
          read what it says.

          ```run
          ! kubectl drain grill
          kubectl drain grill --ignore-daemonsets
          ```
        do:
          task:
            goals:
              - text: grill is closed, with only its alarm inside
                when:
                  all:
                    - pods: {on: grill, exactly: 1}
                    - any: [{nodes: {name: grill, cordoned: true}}, {nodes: {name: grill, taint: repair}}]
              - {text: The shop runs on wok, when: {pods: {app: shop, on: wok, state: running}}}
            keep:
              - text: grill always has its alarm
                when: {pods: {app: alarm, on: grill, state: running}}
                because: The six ~keys~ fit only Kubernetes' own ~locks~. A NoExecute ~lock~ of yours evicts the alarm too.
            hints:
              - A plain drain stops when it finds a DaemonSet's ~tray~, because that ~tray~ would come straight back.
              - "`--ignore-daemonsets` leaves those ~trays~ in place, and evicts the rest."
            solution: kubectl drain grill --ignore-daemonsets
            wrong:
              - script: kubectl taint nodes grill repair:NoExecute
              - script: kubectl cordon grill
        then: A drained ~stall~ keeps its DaemonSet ~trays~. That is why nearly every real drain has this flag.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A DaemonSet puts a ~tray~ on a cordoned ~stall~.
              because: One of its six ~keys~ is for the cordon's ~lock~.
              scene: two
              script: |
                kubectl cordon grill
                kubectl apply -f - <<EOF
                apiVersion: apps/v1
                kind: DaemonSet
                metadata: {name: alarm}
                spec:
                  selector: {matchLabels: {app: alarm}}
                  template:
                    metadata: {labels: {app: alarm}}
                    spec:
                      containers: [{name: dish, image: nginx}]
                EOF
              when: {pods: {app: alarm, on: grill, state: running}}
            - claim: DaemonSets take no notice of ~locks~.
              myth: true
              because: They get six ~keys~ for Kubernetes' own ~locks~, and obey all the others.
              scene: ovens
              script: kubectl apply -f alarm.yaml
              when: {pods: {app: alarm, on: pizza}}
              shows: {pods: {app: alarm, exactly: 2}}
            - claim: A DaemonSet's ~tray~ always finds room, however full the ~stall~ is.
              because: Its [[requests]] must fit like any other's. Here it stays Pending, as it can go nowhere else.
              scene: two
              script: |
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Pod
                metadata: {name: banquet}
                spec:
                  nodeName: grill
                  containers: [{name: dish, image: nginx, resources: {requests: {cpu: "4"}}}]
                ---
                apiVersion: apps/v1
                kind: DaemonSet
                metadata: {name: alarm}
                spec:
                  selector: {matchLabels: {app: alarm}}
                  template:
                    metadata: {labels: {app: alarm}}
                    spec:
                      containers: [{name: dish, image: nginx, resources: {requests: {cpu: 100m}}}]
                EOF
              when: {pods: {app: alarm, on: grill}}
              shows: {pods: {app: alarm, state: unschedulable, exactly: 1}}
            - claim: A DaemonSet deletes its ~tray~ when the ~stall~ stops matching the ~tray~'s ~sign~.
              because: Other ~trays~ would stay. But a DaemonSet keeps checking which ~stalls~ should have one.
              scene: two
              script: |
                kubectl label nodes grill wok fuel=gas
                kubectl apply -f - <<EOF
                apiVersion: apps/v1
                kind: DaemonSet
                metadata: {name: alarm}
                spec:
                  selector: {matchLabels: {app: alarm}}
                  template:
                    metadata: {labels: {app: alarm}}
                    spec:
                      nodeSelector: {fuel: gas}
                      containers: [{name: dish, image: nginx}]
                EOF
                sleep 10
                kubectl label nodes wok fuel-
              when: {all: [{pods: {app: alarm, on: wok, exactly: 0}}, {pods: {app: alarm, on: grill}}]}

ending:
  can:
    - run one pod on every node with a DaemonSet
    - find a node that a DaemonSet silently skips, and cover it
    - say what a failure, a drain and a taint each do to its pods
  deeper: |
    An agent that really belongs on every node often has the bare `operator: Exists`, and a high priority so that room
    is made for it. A DaemonSet with `hostNetwork` gets a seventh toleration, for `network-unavailable`.

    The full list is in the docs on [DaemonSets](https://kubernetes.io/docs/concepts/workloads/controllers/daemonset/#taints-and-tolerations).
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

    Save this as `alarm.yaml`:

    ```file
    alarm.yaml
    ```

    Apply it. `DESIRED` is 2, because the control plane's node is tainted. The pods have six tolerations besides yours.

    ```sh
    kubectl --context kind-lunch-rush apply -f alarm.yaml
    kubectl --context kind-lunch-rush get daemonset alarm
    kubectl --context kind-lunch-rush describe pods -l app=alarm | grep -A6 Tolerations
    ```

    Tolerate every `NoSchedule` taint, and `DESIRED` becomes 3.

    ```sh
    kubectl --context kind-lunch-rush patch daemonset alarm -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists","effect":"NoSchedule"}]}}}}'
    kubectl --context kind-lunch-rush get daemonset alarm
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
