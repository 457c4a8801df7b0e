format: 2
id: new-stalls-locked
world: on-call
title: New ~stalls~ arrive ~locked~
summary: The court grows, the bill grows, and the queue stays just as long.
minutes: 10
checkedWith: v1.34.3

files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  shop-keyed.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          tolerations:
          - {key: pool, value: burst, effect: NoSchedule}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  net.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: net}
    spec:
      selector: {matchLabels: {app: net}}
      template:
        metadata: {labels: {app: net}}
        spec:
          tolerations:
          - key: network
            operator: Exists
          - key: pool
            value: spare
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  last-call.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: soup}
    spec:
      replicas: 3
      selector: {matchLabels: {app: soup}}
      template:
        metadata: {labels: {app: soup}}
        spec:
          nodeSelector: {size: large}
          tolerations:
          - {key: pool, value: burst, effect: NoSchedule}
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  notes.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: notes, labels: {app: notes}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: new-1
      containers: [{name: dish, image: nginx}]
      tolerations: [{key: pool, value: burst, effect: NoSchedule}]

scenes:
  one:
    stalls: [{name: stall-a, capacity: {cpu: "2"}}]
  quiet:
    from: one
    script: kubectl apply -f shop.yaml
  scaling:
    from: quiet
    happenings:
      - when: {pods: {app: shop, state: unschedulable}}
        after: 20
        times: 2
        script: |
          kubectl apply -f - <<EOF
          apiVersion: v1
          kind: Node
          metadata: {name: new-$N, labels: {pool: burst}}
          spec: {taints: [{key: pool, value: burst, effect: NoSchedule}]}
          status: {capacity: {cpu: "2", memory: 8Gi}}
          EOF
        say: The autoscaler made new-$N from its template.
  grown:
    from: quiet
    stalls:
      - {name: new-1, labels: {pool: burst}, locks: ["pool=burst:NoSchedule"], capacity: {cpu: "2"}}
    script: kubectl scale deployment shop --replicas=4
  starting:
    from: one
    stalls:
      - {name: new-1, labels: {pool: burst}, locks: ["pool=burst:NoSchedule", "network=starting:NoSchedule"], capacity: {cpu: "2"}}
    script: |
      kubectl apply -f net.yaml
      kubectl apply -f shop-keyed.yaml
    happenings:
      - when: {all: [{pods: {app: net, on: new-1, state: running}}, {lock: {on: new-1, taint: "network=starting:NoSchedule"}}]}
        after: 5
        script: kubectl taint nodes new-1 network-
        say: The network is up on new-1, so net has taken its ~lock~ off.
  last-call:
    from: one
    stalls:
      - {name: new-1, labels: {pool: burst, size: large}, locks: ["pool=burst:NoSchedule"], capacity: {cpu: "2"}}
      - {name: new-2, labels: {pool: burst, size: lagre}, locks: ["pool=burst:NoSchedule"], capacity: {cpu: "2"}}
      - {name: new-3, labels: {pool: burst, size: large}, locks: ["pool=burst:NoSchedule", "bad-disk:NoSchedule"], capacity: {cpu: "2"}}
    script: kubectl apply -f last-call.yaml
  night:
    from: one
    stalls:
      - {name: new-1, labels: {pool: burst}, locks: ["pool=burst:NoSchedule"], capacity: {cpu: "2"}}
    script: |
      kubectl apply -f notes.yaml
      sleep 10
      node-state new-1 offline
      sleep 400
      node-state new-1 healthy

steps:
  - id: rush
    title: More ~stalls~, please
    parts:
      - id: watch
        scene: scaling
        watch: shop
        speed: 10
        say: |
          This court has an [[autoscaler]]. When [[trays]] wait, it opens new [[stalls]], each a copy of one template.

          **stall-a** is full, and the rush is about to start.
        do:
          watch:
            button: Start the rush
            script: |
              kubectl scale deployment shop --replicas=4
              sleep 45
            shows: {all: [{nodes: {exactly: 3}}, {pods: {app: shop, state: unschedulable, exactly: 2}}]}
        then: Two new ~stalls~, both paid for and both empty. The autoscaler has reached its limit.
      - id: why
        inspect: true
        say: |
          Two ~trays~ are still [[Pending]]. Ask them, and then the ~stalls~.

          ```run
          kubectl describe pod @shop | tail -n 1
          kubectl describe nodes | grep Taints
          ```
        do:
          choose:
            question: What is wrong with the new ~stalls~?
            options:
              - text: They are not ready yet
                when: {nodes: {ready: false}}
                because: Then they would have the ~lock~ `node.kubernetes.io/not-ready`. They have another one.
              - text: They are too small
                when: {nodes: {labels: pool=burst, taint: pool, exactly: 0}}
                because: Each has room for two ~trays~. `Insufficient cpu` is only about stall-a.
              - text: They came with a ~lock~
                when: {nodes: {taint: "pool=burst:NoSchedule", exactly: 2}}
                because: It is in the template, so every copy has it.
        then: These burst ~stalls~ close again after lunch. The [[lock]] is there to keep off the ~trays~ that could not bear that. The shop can.

  - id: fix
    title: Mend it for good
    parts:
      - id: by-hand
        scene: grown
        speed: 10
        say: A colleague takes the ~lock~ off **new-1**, and all four ~trays~ run. That night new-1 closes. At noon, **new-2** opens.
        do:
          choose:
            question: How many shop ~trays~ run then?
            reveal: |
              kubectl taint nodes new-1 pool-
              sleep 10
              kubectl delete node new-1
              sleep 70
              kubectl apply -f - <<EOF
              apiVersion: v1
              kind: Node
              metadata: {name: new-2, labels: {pool: burst}}
              spec: {taints: [{key: pool, value: burst, effect: NoSchedule}]}
              status: {capacity: {cpu: "2", memory: 8Gi}}
              EOF
            options:
              - text: Four, as yesterday
                when: {pods: {app: shop, state: running, exactly: 4}}
                because: Your colleague changed one ~stall~, not the template. The next copy is ~locked~ again.
              - text: Two
                when: {pods: {app: shop, state: running, exactly: 2}}
                because: A change to one ~stall~ goes when that ~stall~ goes.
              - text: None
                when: {pods: {app: shop, state: running, exactly: 0}}
                because: The two on stall-a were never touched.
      - id: key
        scene: grown
        watch: shop
        keys: ["pool=burst:NoSchedule", {operator: Exists}]
        palette: true
        speed: 1
        say: A new day, a new ~locked~ ~stall~, and two waiting ~trays~. Make this the last time that you are called for it.
        do:
          task:
            goals:
              - text: Four shop ~trays~ run
                when: {pods: {app: shop, state: running, cpuAtLeast: "1", atLeast: 4}}
              - text: Tomorrow's ~trays~ can use tomorrow's ~stalls~
                when: {template: {of: deployment/shop, tolerates: "pool=burst:NoSchedule"}}
            keep:
              - text: At least two shop ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The two on stall-a were all that the shop had.
              - text: new-1 keeps its ~lock~
                when: {lock: {on: new-1, taint: "pool=burst:NoSchedule"}}
                because: Now any ~tray~ could land there, and be lost when the ~stall~ closes.
              - text: No ~tray~ gets a ~key~ for everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: That ~key~ would also open ~stalls~ that are broken, or not ready yet.
            traps:
              - when: {all: [{pods: {app: shop, tolerates: "pool=burst:NoSchedule"}}, {not: {template: {of: deployment/shop, tolerates: "pool=burst:NoSchedule"}}}]}
                say: That ~tray~ has the ~key~, but the next one will not. Drop it on a ~tray~ again, and choose to give it to all of shop.
            hints:
              - ~Stalls~ come and go, and so do ~trays~. What stays?
              - |
                Put the [[key]] in the [[Deployment]]. Drag it onto a ~tray~ and accept the offer, or:

                ```run
                kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"pool","value":"burst","effect":"NoSchedule"}]}}}}'
                ```
            solution: |
              kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"pool","value":"burst","effect":"NoSchedule"}]}}}}'
            wrong:
              - script: kubectl taint nodes new-1 pool-
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
            debrief: Changing the template started a [[rollout]], so the old ~trays~ were replaced too. A lasting cure always goes into a template, either the ~stalls~' or the ~trays~'.

  - id: starting
    title: The ~lock~ that should go by itself
    parts:
      - id: mend
        scene: starting
        watch: shop
        speed: 10
        say: |
          New ~stalls~ now also start with a `network` ~lock~. The [[DaemonSet]] **net** sets up each ~stall~'s network, and then takes that ~lock~ off.

          On **new-1** it has been there for an hour.

          ```run
          kubectl get daemonset net
          kubectl describe node new-1 | grep -A1 Taints
          ```
        do:
          task:
            edit:
              file: net.yaml
              fix: [{from: "value: spare", to: "value: burst"}]
            goals:
              - text: net runs on new-1
                when: {pods: {app: net, on: new-1, state: running}}
              - text: Four shop ~trays~ run
                when: {pods: {app: shop, state: running, atLeast: 4}}
            keep:
              - text: No shop ~tray~ can get onto a ~stall~ that has no network
                when:
                  all:
                    - pods: {app: shop, tolerates: "network=starting:NoSchedule", exactly: 0}
                    - any: [{lock: {on: new-1, taint: "network=starting:NoSchedule"}}, {pods: {app: net, on: new-1}}]
                because: The ~tray~ would start, and no customer could reach it. That ~lock~ must wait for net.
              - text: new-1 keeps its pool ~lock~
                when: {lock: {on: new-1, taint: "pool=burst:NoSchedule"}}
                because: The next ~stall~ would have it again. Mend a template.
            hints:
              - There are two ~stalls~, but `DESIRED` is 1. A DaemonSet makes no ~tray~ for a ~stall~ that it cannot enter.
              - new-1 has two ~locks~, and net needs a ~key~ for both.
              - Change `spare` to `burst`.
            wrong:
              - script: kubectl taint nodes new-1 network-
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
            debrief: The shop was Pending, but the fault was in net, which had no Pending ~tray~ and no event. When a ~lock~ should go by itself, check on whatever removes it.

  - id: last
    title: Your last two calls
    parts:
      - id: alone
        scene: last-call
        watch: soup
        palette: true
        speed: 10
        say: |
          "One soup is Pending." That is all they say. Four ~stalls~ refuse it, and one of them by mistake.

          ```run
          kubectl describe pod @soup | tail -n 1
          ```
        do:
          task:
            goals:
              - text: Three soups run, each with its whole CPU
                when: {pods: {app: soup, state: running, cpuAtLeast: "1", onNodes: size=large, atLeast: 3}}
            keep:
              - text: At least two soups are ready
                when: {pods: {app: soup, state: running, atLeast: 2}}
                because: Those two were fine. Leave them be.
              - text: No soup goes to the small stall-a, or to the bad disk
                when: {all: [{pods: {app: soup, on: stall-a, exactly: 0}}, {pods: {app: soup, on: new-3, exactly: 0}}]}
                because: That ~stall~ was right to refuse. Look for the one that was not.
            hints:
              - Match each reason in the event to a ~stall~. One is full, one is ~locked~, and two fail the [[sign]].
              - Read the [[labels]] of new-2, letter by letter.
              - |
                ```run
                kubectl label nodes new-2 size=large --overwrite
                ```
            solution: kubectl label nodes new-2 size=large --overwrite
            wrong:
              - script: kubectl taint nodes new-3 bad-disk-
              - script: kubectl label nodes stall-a size=large
            debrief: |
              That is the whole method. Give each reason in the event its ~stall~, and ask which ~stall~ should have said yes.

              Tomorrow, look for the same typo in the template that new-2 came from.
      - id: gone
        scene: night
        inspect: true
        say: |
          "Our **notes** ~tray~ was on new-1 ten minutes ago. Now it is gone, and the ~stall~ looks fine!"

          ```run
          kubectl get events | grep notes
          ```
        do:
          choose:
            question: What happened?
            options:
              - text: new-1 was out of reach for too long
                when: {all: [{command: {run: kubectl get events, prints: NodeNotReady}}, {command: {run: kubectl get events, prints: TaintManagerEviction}}]}
                because: First `NodeNotReady`, and five minutes later `TaintManagerEviction`.
              - text: The `pool` ~lock~ threw it out
                when: {lock: {on: new-1, taint: "pool=burst:NoExecute"}}
                because: That ~lock~ is NoSchedule, which evicts nobody. Look at the event from five minutes earlier.
              - text: It was preempted
                when: {command: {run: kubectl get events, prints: Preempted}}
                because: That would say `Preempted`. These events speak of a ~stall~ that was not ready, and of a ~lock~.
        then: The silent ~stall~ got a [[NoExecute]] ~lock~, and the ~tray~'s 300 seconds ran out. The ~lock~ went when the ~stall~ came back, so only the events remember.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A DaemonSet that cannot enter a ~stall~ shows a Pending ~tray~ for it.
              because: It makes no ~tray~ at all. Compare `DESIRED` with the number of ~stalls~.
              scene: starting
              script: kubectl get daemonset net
              when: {pods: {app: net, state: waiting}}
              shows: {pods: {app: net, exactly: 1}}
            - claim: A waiting ~tray~ that has the ~key~ lands by itself when a new ~stall~ opens.
              because: A ~stall~ that joins makes the [[scheduler]] try again. Nobody has to delete or restart anything.
              scene: scaling
              script: kubectl apply -f shop-keyed.yaml
              when: {pods: {app: shop, state: running, exactly: 4}}
            - claim: With the burst ~key~, shop ~trays~ use only burst ~stalls~.
              because: A ~key~ allows, and never attracts. They still use stall-a.
              scene: grown
              script: kubectl apply -f shop-keyed.yaml
              when: {pods: {app: shop, on: stall-a, exactly: 0}}
              shows: {pods: {app: shop, on: stall-a, state: running, tolerates: "pool=burst:NoSchedule"}}

ending:
  can:
    - explain why new nodes stay empty while pods wait
    - put a cure where it outlasts any one node or pod
    - find the DaemonSet behind a start-up taint that never goes
    - work out, unaided, why a pod is Pending or was evicted
  deeper: |
    A real autoscaler first checks whether the pod would fit the new node. If it knows of the taint, it adds nothing.
    Empty nodes pile up when it does not know, as when a start-up script adds the taint.

    For your next shift, what an event says and where to look:

    - `untolerated taint`: the node's taints
    - `were unschedulable`: a cordon
    - `affinity/selector`: the node's labels
    - `Insufficient`: the requests
    - `topology spread`: the emptiest domain
    - `TaintManagerEviction`: a NoExecute taint, or a node that went silent
    - `Preempted`: the priorities

    Read on in the Kubernetes docs: [node autoscaling](https://kubernetes.io/docs/concepts/cluster-administration/node-autoscaling/).
  real: |
    [[kind]] has no autoscaler, but it can make a node that joins with a taint. You need Docker and kubectl too.

    ```sh
    kind create cluster --name lunch-rush --config - <<EOF
    kind: Cluster
    apiVersion: kind.x-k8s.io/v1alpha4
    nodes:
      - role: control-plane
      - role: worker
        kubeadmConfigPatches:
          - |
            kind: JoinConfiguration
            nodeRegistration:
              taints: [{key: pool, value: burst, effect: NoSchedule}]
    EOF
    kubectl --context kind-lunch-rush wait --for=condition=Ready nodes --all --timeout=120s
    ```

    The worker is empty, and both pods stay Pending.

    ```sh
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=2
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Put the toleration in the template. Both run on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush patch deployment shop -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"pool","value":"burst","effect":"NoSchedule"}]}}}}'
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
