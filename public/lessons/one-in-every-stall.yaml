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
  owner.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: alarm}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: alarm}
      template:
        metadata: {labels: {app: alarm}}
        spec:
          containers:
            - {name: dish, image: nginx}

scenes:
  two:
    stalls:
      - {name: grill}
      - {name: wok}
  counted:
    from: growing
    script: |
      placing by-hand
      kubectl apply -f owner.yaml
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
  growing:
    from: two
    happenings:
      - when: {nodes: {pods: {app: alarm, state: placed}, atLeast: 2}}
        after: 2
        script: |
          kubectl apply -f - <<EOF
          apiVersion: v1
          kind: Node
          metadata: {name: deli}
          EOF
        say: A new ~stall~, deli, has opened.

steps:
  - id: problem
    title: The fire inspector calls
    parts:
      - id: deployment
        scene: counted
        say: Every [[stall]] must have a smoke alarm. Your [[Deployment]] has made two. Put them in place.
        do:
          task:
            goals:
              - {text: grill has an alarm, when: {pods: {app: alarm, on: grill}}}
              - {text: wok has an alarm, when: {pods: {app: alarm, on: wok}}}
            traps:
              - when: {nodes: {pods: {app: alarm, atLeast: 2}}}
                say: Both alarms are in one ~stall~, and the Deployment does not mind. The inspector does. Undo.
            hints: [Drag one alarm to each ~stall~.]
            solution: |
              place @alarm grill
              place @alarm wok
            wrong:
              - script: |
                  place @alarm grill
                  place @alarm grill
        then: Now **deli** opens, and gets no alarm. A Deployment counts pods, not nodes. You asked for two, and it has two.
      - id: daemonset
        title: The right owner
        scene: growing
        say: A [[DaemonSet]] counts ~stalls~, so it needs no number. Turn this Deployment into one, and apply it.
        do:
          task:
            edit:
              file: owner.yaml
              fix:
                - {from: "kind: Deployment", to: "kind: DaemonSet"}
                - {from: "  replicas: 2\n", to: ""}
            goals:
              - text: grill and wok have alarms
                when: {all: [{pods: {app: alarm, on: grill}}, {pods: {app: alarm, on: wok}}]}
              - text: The next ~stall~ gets one by itself
                when: {pods: {app: alarm, owner: daemonset/alarm, on: deli, state: running}}
            traps:
              - when: {pods: {owner: deployment/alarm}}
                say: That is still a Deployment, and it takes no notice of new ~stalls~. Reset, and change the `kind`.
            hints:
              - One line must change, and one must go.
              - "Write `kind: DaemonSet`, and delete the `replicas` line."
            wrong:
              - script: kubectl apply -f owner.yaml
              - fix: [{from: "replicas: 2", to: "replicas: 3"}]
        then: A new node, a new pod. Real clusters run their log collectors and network agents this way.

  - id: locks
    title: Alarms behind ~locks~
    parts:
      - id: guess
        scene: ovens
        say: Two ~stalls~ have a [[lock]]. The alarms have one [[key]], for `oven=small`.
        do:
          choose:
            question: You apply the DaemonSet. Which alarms do you get?
            reveal: |
              kubectl apply -f alarm.yaml
              kubectl get daemonset alarm
            options:
              - text: Two running, and no third
                when: {all: [{pods: {app: alarm, state: running, exactly: 2}}, {pods: {app: alarm, exactly: 2}}]}
                because: For a ~stall~ that it cannot enter, a DaemonSet makes no [[tray]].
              - text: Three running
                when: {pods: {app: alarm, state: running, exactly: 3}}
                because: Only two. A DaemonSet obeys your ~locks~, and its ~key~ does not fit `oven=big`.
              - text: Two running, one Pending
                when: {pods: {app: alarm, state: waiting, exactly: 1}}
                because: It does not even try. For a ~stall~ that it cannot enter, it makes no [[tray]].
        then: Nothing is [[Pending]], and there is no error. The only clue is `DESIRED 2`, with three nodes.
      - id: fix
        title: Cover every oven
        speed: 60
        say: "**pizza** has no alarm. Make the ~key~ fit every `oven` ~lock~, and no other. Then apply the file."
        do:
          task:
            edit:
              file: alarm.yaml
              fix:
                - {from: "operator: Equal", to: "operator: Exists"}
                - {from: "          value: small\n", to: ""}
            goals:
              - text: All three ~stalls~ have an alarm
                when: {all: [{pods: {app: alarm, on: pizza, state: running}}, {nodes: {pods: {app: alarm, state: running}, atLeast: 3}}]}
              - text: The ~key~ fits any oven, and only ovens
                when:
                  all:
                    - template: {of: daemonset/alarm, tolerates: "oven=clay:NoSchedule"}
                    - not: {template: {of: daemonset/alarm, tolerates: "repair:NoSchedule"}}
            keep:
              - text: Both ovens keep their ~locks~
                when: {all: [{lock: {on: pizza, taint: "oven=big:NoSchedule"}}, {lock: {on: bakery, taint: "oven=small:NoSchedule"}}]}
            traps:
              - when: {all: [{template: {of: daemonset/alarm, tolerates: "oven=big:NoSchedule"}}, {not: {template: {of: daemonset/alarm, tolerates: "oven=small:NoSchedule"}}}]}
                say: That fits pizza, but no longer bakery. One ~key~ can fit both.
              - when: {template: {of: daemonset/alarm, tolerates: "repair:NoSchedule"}}
                say: "That fits ~locks~ of every name. Keep `key: oven`."
            hints:
              - Which `operator` ignores the value?
              - Change `Equal` to `Exists`, and delete the `value` line.
            wrong:
              - fix: [{from: "value: small", to: "value: big"}]
              - fix: [{from: "key: oven\n          operator: Equal\n          value: small", to: "operator: Exists"}]
              - script: kubectl taint nodes pizza oven-
        then: Whenever you add a taint to a node, check that your DaemonSets tolerate it.

  - id: closing
    title: The last to leave
    parts:
      - id: dark
        scene: lunch
        watch: shop
        palette: true
        speed: 60
        say: Cut the power at **grill**, and wait. Does Kubernetes give up on both of its ~trays~?
        do:
          task:
            goals:
              - text: grill is dark
                when: {lock: {on: grill, taint: "node.kubernetes.io/unreachable:NoExecute"}}
              - text: Kubernetes replaces the shop on wok
                when: {all: [{pods: {app: shop, on: wok, state: running}}, {ended: {app: shop, cause: taint}}]}
            keep:
              - text: grill's alarm is left alone
                when: {unchanged: {pods: {app: alarm, on: grill}}}
                because: Only cut the power, and let Kubernetes decide.
            traps:
              - when: {all: [{ended: {app: shop}}, {ended: {app: shop, cause: taint, exactly: 0}}]}
                say: You removed the shop yourself. Reset, and let Kubernetes decide.
            hints:
              - Open grill's **⋯** menu.
              - |
                Choose **Go offline**, and let the countdown run out.

                ```run
                node-state grill offline
                ```
            solution: node-state grill offline
            wrong:
              - script: kubectl taint nodes grill repair:NoExecute
              - script: kubectl delete node grill
        then: "The alarm stays. A DaemonSet's pods get six tolerations with no timer: for `not-ready`, `unreachable`, three kinds of [[pressure]], and the [[cordon]]."
      - id: drain
        title: Close for repairs
        scene: lunch
        watch: shop
        palette: true
        speed: 10
        locks: ["repair:NoExecute"]
        say: Close grill for repairs, and get the shop out. The workers use blowtorches, so the alarm must stay.
        do:
          task:
            goals:
              - text: grill is closed, with only its alarm
                when:
                  all:
                    - pods: {on: grill, exactly: 1}
                    - any: [{nodes: {name: grill, cordoned: true}}, {nodes: {name: grill, taint: repair}}]
              - {text: The shop runs on wok, when: {pods: {app: shop, on: wok, state: running}}}
            keep:
              - text: grill always has its alarm
                when: {pods: {app: alarm, on: grill, state: running}}
                because: Its six ~keys~ fit only Kubernetes' own ~locks~. A NoExecute ~lock~ of yours evicts it too.
            hints:
              - The alarm has no ~key~ for the `repair` ~lock~. What else empties a ~stall~?
              - |
                Choose **Drain** in grill's **⋯** menu.

                ```run
                kubectl drain grill --ignore-daemonsets
                ```
            solution: kubectl drain grill --ignore-daemonsets
            wrong:
              - script: kubectl taint nodes grill repair:NoExecute
              - script: kubectl cordon grill
              - script: kubectl cordon grill; kubectl delete deployment shop
        then: Your own NoExecute taint evicts a DaemonSet's pod, unless the pod tolerates it. A [[drain]] leaves the pod in place, but needs the flag `--ignore-daemonsets`.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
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

drill:
  - claim: A DaemonSet puts a ~tray~ on a cordoned ~stall~.
    because: Its ~trays~ are given a ~key~ for the cordon's ~lock~.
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
  - claim: A plain `kubectl drain` evicts nobody from a ~stall~ that has a DaemonSet's ~tray~.
    because: It cordons the ~stall~, and stops with an error. `--ignore-daemonsets` tells it to evict the rest.
    scene: lunch
    script: |
      ! kubectl drain grill
    when: {all: [{ended: {exactly: 0}}, {nodes: {name: grill, cordoned: true}}]}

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
