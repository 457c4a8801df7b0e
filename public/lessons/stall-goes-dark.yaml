format: 2
id: stall-goes-dark
world: closing
title: A ~stall~ goes dark
summary: The power fails at one ~stall~, and for minutes nothing happens. Meet the ~locks~ and ~keys~ that Kubernetes adds by itself.
minutes: 10
checkedWith: v1.34.3

files:
  till.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: till}
    spec:
      tolerations:
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      nodeSelector: {site: edge}
      containers:
      - {name: dish, image: nginx}

scenes:
  lunch:
    stalls:
      - {name: wok}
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
      metadata: {name: grill}
      EOF
  three-keys:
    from: lunch
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: quick}
      spec:
        nodeName: wok
        tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 10}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: stubborn}
      spec:
        nodeName: wok
        tolerations: [{operator: Exists}]
        containers: [{name: dish, image: nginx}]
      EOF
  strained:
    stalls:
      - {name: grill}
      - {name: wok}
      - {name: deli}
    script: |
      node-state grill memory-pressure
      node-state wok disk-pressure
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: stew}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 512Mi}}}]}
      EOF
  short:
    stalls:
      - {name: grill}
    script: |
      node-state grill memory-pressure
  waiting:
    from: short
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: stew}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 512Mi}}}]}
      EOF
  edge:
    stalls:
      - {name: grill}
      - {name: truck, labels: {site: edge}}
  trading:
    from: edge
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: till}
      spec:
        nodeSelector: {site: edge}
        containers: [{name: dish, image: nginx}]
      EOF

steps:
  - id: dark
    title: The lights go out
    parts:
      - id: silence
        scene: lunch
        rest: false
        speed: 10
        say: |
          Each [[stall]] has an agent, the [[kubelet]], which reports in every ten seconds. Now the power fails at **wok**.
        do:
          choose:
            question: What has Kubernetes done 20 seconds later?
            reveal: |
              node-state wok offline
              sleep 20
            options:
              - text: Nothing
                when: {all: [{not: {nodes: {name: wok, taint: node.kubernetes.io/unreachable}}}, {pods: {app: shop, exactly: 1}}]}
                because: It allows 50 seconds of silence, in case this is only a hiccup.
              - text: Replaced the shop ~tray~ on grill
                when: {pods: {app: shop, on: grill}}
                because: Not for a long while. So far it has only missed a report or two.
              - text: Put a ~lock~ on wok
                when: {nodes: {name: wok, taint: node.kubernetes.io/unreachable}}
                because: Not yet. It allows 50 seconds of silence, in case this is only a hiccup.
      - id: locks
        title: A ~lock~ appears
        rest: false
        speed: 1
        say: Let the silence go on, and keep an eye on wok.
        do:
          watch:
            button: Wait 40 seconds
            script: sleep 40
            shows: {all: [{lock: {on: wok, taint: "node.kubernetes.io/unreachable:NoExecute"}}, {pods: {app: shop, state: countingDown}}]}
        then: Kubernetes added two `unreachable` [[locks]], and one is [[NoExecute]]. Yet the shop [[tray]] was not evicted. It is counting down.
      - id: hidden
        title: ~Keys~ that nobody wrote
        rest: false
        speed: 1
        say: |
          A countdown needs a [[key]], and the shop's file has none. Look at the ~tray~ itself:

          ```run
          kubectl describe pods | grep -A1 Tolerations
          ```
        do:
          task:
            goals:
              - text: You have looked at the shop ~tray~'s ~keys~
                when: {any: [{ran: describe pod}, {ran: describe pods}, {ran: get yaml}]}
            hints: ["Tap the command. Its answer appears in the terminal, which scrolls sideways."]
            solution: kubectl describe pods | grep -A1 Tolerations
            wrong:
              - script: kubectl get nodes
        then: |
          By default, a ~tray~ is given two ~keys~ of 300 seconds. `unreachable` is for a ~stall~ that has gone silent, and
          `not-ready` for one that reports a fault.

  - id: when
    title: How long does it take?
    parts:
      - id: times
        scene: three-keys
        speed: 60
        say: |
          Once more, from the moment the power fails. **shop** has the usual ~keys~. **quick** brings its own
          `unreachable` ~key~, of 10 seconds. **stubborn** has `operator: Exists`, which fits everything.
        do:
          evictions:
            question: wok goes dark. When is each ~tray~ evicted?
            reveal: node-state wok offline
            pods: [shop, quick, stubborn]
            decoys: [10, 300]
        then: |
          50 seconds to notice, and then the ~key~'s time: the shop was shut for almost six minutes. The evicted ~trays~ stay
          [[Terminating]], since wok cannot confirm that they have stopped.

  - id: pressure
    title: Running low
    parts:
      - id: mark
        scene: strained
        say: |
          A ~stall~ that really runs low on memory or disk reports [[pressure]], and gets a ~lock~ for that too.

          **stew** has modest [[requests]], and only the two usual ~keys~.
        do:
          mark:
            question: Mark every ~stall~ where stew can land.
            pod: stew
            reveal: placing scheduler
        then: Pressure ~locks~ are [[NoSchedule]]. They keep newcomers away while the ~stall~ recovers.
      - id: cure
        title: Get the ~stall~ back
        scene: waiting
        say: Today grill is the only ~stall~, and stew is waiting.
        do:
          choose:
            question: What gets rid of the `memory-pressure` ~lock~?
            when: {nodes: {name: grill, taint: node.kubernetes.io/memory-pressure, exactly: 0}}
            options:
              - text: Take it off with `kubectl taint`
                script: kubectl taint nodes grill node.kubernetes.io/memory-pressure-
                because: The command works, and Kubernetes puts the ~lock~ straight back. It mirrors what the ~stall~ reports.
              - text: Free some memory on grill
                script: node-state grill healthy
                because: The ~lock~ is only a symptom. When the ~stall~ reports that it is well, the ~lock~ goes by itself.
              - text: Give stew a ~key~ for it
                script: |
                  kubectl patch pod stew --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"node.kubernetes.io/memory-pressure","operator":"Exists"}}]'
                because: stew gets in, but the ~lock~ stays, and a ~stall~ that is short of memory now has more to do.
        then: Kubernetes owns this ~lock~. It goes only when its cause does, so free some memory.

  - id: edge
    title: The food truck
    parts:
      - id: tunnel
        scene: trading
        speed: 60
        say: |
          **truck** is an edge site: far away, on a mobile link that drops for up to ten minutes. Its **till** works
          well offline.
        do:
          watch:
            button: Drop the link for ten minutes
            script: |
              node-state truck offline
              sleep 600
              node-state truck healthy
            shows: {pods: {name: till, exactly: 0}}
        then: Kubernetes cannot tell a bad link from a dead ~stall~. It evicted the till, and the truck obeyed as soon as it was back.
      - id: tune
        title: More patience
        scene: edge
        say: |
          Here is the till with its two usual ~keys~ written out. Make it ride out ten minutes of silence, but not half an hour. Then apply the file.
        do:
          task:
            edit:
              file: till.yaml
              fix:
                - from: "tolerationSeconds: 300\n  nodeSelector"
                  to: "tolerationSeconds: 900\n  nodeSelector"
            goals:
              - text: till would survive ten minutes without a link
                when:
                  after:
                    script: node-state truck offline; sleep 600; node-state truck healthy
                    when: {pods: {name: till, on: truck, state: running}}
              - text: till would be given up within half an hour
                when:
                  after:
                    script: node-state truck offline; sleep 1800
                    rest: false
                    when: {pods: {name: till, state: terminating}}
            traps:
              - when:
                  after:
                    script: node-state truck offline; sleep 600
                    rest: false
                    when: {pods: {name: till, state: terminating}}
                say: This till would still be evicted within ten minutes. Which of the two ~locks~ does a silent ~stall~ get?
              - when:
                  after:
                    script: node-state truck offline; sleep 1800
                    rest: false
                    when: {pods: {name: till, state: placed}}
                say: That is too patient. If the truck really broke down, its till would not be given up in time.
            hints:
              - A silent ~stall~ gets the `unreachable` ~lock~. That ~key~'s timer must outlast the gap.
              - Change the second `tolerationSeconds` to 900.
            wrong:
              - script: kubectl apply -f till.yaml
              - fix:
                  - from: "tolerationSeconds: 300\n  - key"
                    to: "tolerationSeconds: 900\n  - key"
              - fix:
                  - from: "tolerationSeconds: 300\n  nodeSelector"
                    to: "tolerationSeconds: 86400\n  nodeSelector"
        then: It is a trade. A long timer rides out hiccups, and a short one recovers sooner from a real failure.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: If a dark ~stall~ is back within three minutes, its ordinary ~trays~ are not evicted.
              because: The ~locks~ come off by themselves, and that calls off the countdowns.
              scene: lunch
              script: node-state wok offline; sleep 180; node-state wok healthy
              when: {all: [{ended: {exactly: 0}}, {pods: {app: shop, on: wok, state: running}}]}
            - claim: A ~tray~ whose file lists no ~keys~ has none.
              myth: true
              because: It is given two when it is made, for `not-ready` and `unreachable`, each of 300 seconds.
              scene: edge
              script: |
                kubectl run tea --image=nginx
                kubectl describe pod tea | grep -A1 Tolerations
              when: {not: {pods: {name: tea, tolerates: "node.kubernetes.io/unreachable:NoExecute"}}}
              shows: {command: {run: kubectl describe pod tea, prints: "node.kubernetes.io/unreachable:NoExecute op=Exists for 300s"}}
            - claim: A ~tray~ that has requests gets past the `memory-pressure` ~lock~ by default.
              myth: true
              because: On a cluster with default settings it has no such ~key~, and waits like any other.
              scene: short
              script: |
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Pod
                metadata: {name: stew}
                spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 512Mi}}}]}
                EOF
              when: {pods: {name: stew, state: placed}}
              shows: {pods: {name: stew, state: unschedulable}}
            - claim: A ~tray~ whose ~key~ fits everything is never replaced while its ~stall~ is dark.
              because: Its ~key~ fits `unreachable` and has no timer. It is never evicted, so its [[owner]] sees nothing to replace.
              scene: edge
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
                      tolerations: [{operator: Exists}]
                      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: site, operator: Exists}]}}]}}
                      containers: [{name: dish, image: nginx}]
                EOF
                sleep 5
                node-state truck offline
                sleep 900
              when: {all: [{pods: {app: shop, exactly: 1}}, {pods: {app: shop, state: running, exactly: 0}}]}

ending:
  can:
    - tell the story of a failed node, from 50 seconds of silence to eviction at about 350
    - recognise the taints that Kubernetes owns, and cure their cause
    - tune the `unreachable` toleration for an edge site or a quick failover
  deeper: |
    If many nodes fail together, Kubernetes slows these evictions down, and it stops them if no node is healthy.
    Under pressure, a real kubelet may also evict running pods to save itself. That is a separate mechanism, which
    Lunch Rush does not simulate.

    Read on in [taints by condition](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-nodes-by-condition)
    and [node-pressure eviction](https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/).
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

    Start four pods, and see the tolerations that they were given.

    ```sh
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=4
    kubectl --context kind-lunch-rush rollout status deployment shop
    kubectl --context kind-lunch-rush describe pods | grep -A1 Tolerations
    ```

    Each kind node is a container, so you can freeze one. After a minute it has both `unreachable` taints.

    ```sh
    docker pause lunch-rush-worker
    sleep 70
    kubectl --context kind-lunch-rush describe node lunch-rush-worker | grep -A1 Taints
    ```

    Five minutes later its pods are Terminating, and new ones run on lunch-rush-worker2.
    The old ones go once you thaw it.

    ```sh
    sleep 300
    kubectl --context kind-lunch-rush get pods -o wide
    docker unpause lunch-rush-worker
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
