format: 2
id: stall-goes-dark
world: closing
title: A ~stall~ goes dark
summary: The power fails at one ~stall~, and for minutes nothing happens. Meet the ~locks~ and ~keys~ that Kubernetes adds by itself.
minutes: 9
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
  dark:
    from: lunch
    rest: false
    script: |
      node-state wok offline
      sleep 60

steps:
  - id: dark
    title: The lights go out
    parts:
      - id: silence
        scene: lunch
        watch: shop
        palette: true
        rest: false
        speed: 10
        say: Each [[stall]] now has a **⋯** menu. Take the shop's ~stall~ offline, as in a power cut. How soon does Kubernetes notice?
        do:
          task:
            goals:
              - text: Kubernetes notices that wok is silent
                when: {lock: {on: wok, taint: "node.kubernetes.io/unreachable:NoExecute"}}
            traps:
              - when: {nodes: {name: wok, taint: node.kubernetes.io/not-ready}}
                say: wok reports a fault, so it is still talking. In a power cut it says nothing at all.
              - when: {nodes: {name: grill, ready: false}}
                say: The shop is not on grill.
            hints:
              - A ~stall~ with no power falls silent. Which line of wok's menu says that?
              - |
                Choose **Go offline** in wok's menu, and wait.

                ```run
                node-state wok offline
                ```
            solution: |
              node-state wok offline
              sleep 60
            wrong:
              - script: node-state grill offline
              - script: node-state wok not-ready
        then: A node's [[kubelet]] reports every ten seconds. After 50 silent seconds (40 before version 1.32), Kubernetes adds two `unreachable` taints. One is [[NoExecute]], yet the shop is not evicted at once. Why?
      - id: hidden
        title: ~Keys~ that nobody wrote
        scene: dark
        watch: shop
        speed: 1
        say: The shop [[tray]] is counting down, on a [[key]] that nobody wrote. Tap it to look. Then feed the hungry diner, without waiting five minutes.
        do:
          task:
            goals:
              - text: The shop runs on grill
                when: {pods: {app: shop, on: grill, state: running}}
            keep:
              - text: You are faster than the countdown
                when: {any: [{pods: {app: shop, state: countingDown}}, {ended: {cause: taint, exactly: 0}}, {pods: {app: shop, on: grill, state: running}}]}
                because: The ~key~ ran out first, and the diner waited for five minutes.
            hints:
              - The [[owner]] makes a new ~tray~ as soon as the old one is deleted.
              - Move the shop ~tray~ to grill, and agree to delete it.
            solution: kubectl delete pod @shop --wait=false
            wrong:
              - script: sleep 400
              - script: kubectl delete deployment shop
        then: By default, a pod gets two tolerations of 300 seconds. `unreachable` is for a silent node, and `not-ready` for one that reports a fault.

  - id: when
    title: How long does it take?
    parts:
      - id: times
        scene: three-keys
        watch: shop
        speed: 60
        say: "**shop** has the usual ~keys~. **quick** has its own `unreachable` ~key~, of 10 seconds. **stubborn** has one that fits everything."
        do:
          evictions:
            question: wok loses power now. When is each ~tray~ evicted?
            reveal: node-state wok offline
            pods: [shop, quick, stubborn]
            decoys: [10, 300]
        then: |
          50 seconds to notice (40 before Kubernetes 1.32), and then the toleration's time. The evicted pods stay [[Terminating]], because wok cannot
          confirm that they have stopped.

  - id: pressure
    title: Running low
    parts:
      - id: cure
        scene: waiting
        palette: true
        speed: 10
        say: grill is short of memory, and a [[lock]] has appeared by itself. Get rid of that ~lock~, so that **stew** can cook.
        do:
          task:
            goals:
              - text: grill has no memory ~lock~
                when: {not: {nodes: {name: grill, taint: node.kubernetes.io/memory-pressure}}}
              - text: stew runs on grill
                when: {pods: {name: stew, on: grill, state: running}}
            traps:
              - when: {all: [{pods: {name: stew, state: placed}}, {nodes: {name: grill, taint: node.kubernetes.io/memory-pressure}}]}
                say: stew is in, but the ~lock~ stays. And grill has even less memory now.
              - when: {all: [{ran: taint}, {nodes: {name: grill, taint: node.kubernetes.io/memory-pressure}}]}
                say: Kubernetes puts the ~lock~ straight back. It mirrors what grill reports.
            hints:
              - The ~lock~ is only a symptom. Look in grill's **⋯** menu for a cure.
              - |
                Choose **Recover**. It stands for freeing some memory.

                ```run
                node-state grill healthy
                ```
            solution: node-state grill healthy
            wrong:
              - script: kubectl taint nodes grill node.kubernetes.io/memory-pressure-
              - script: |
                  kubectl patch pod stew --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"node.kubernetes.io/memory-pressure","operator":"Exists"}}]'
        then: A node that is short of memory or disk reports [[pressure]], and gets a [[NoSchedule]] taint. Kubernetes owns that taint. It goes only when its cause does.

  - id: edge
    title: The food truck
    parts:
      - id: tunnel
        scene: trading
        palette: true
        speed: 60
        say: "**truck** often loses its mobile link, but its **till** works well offline. Take truck offline until Kubernetes gives up. Then bring it back."
        do:
          task:
            goals:
              - text: Kubernetes evicts the till
                when: {ended: {name: till, cause: taint, notBefore: 300}}
              - text: truck is back, and empty
                when: {nodes: {name: truck, ready: true, pods: {exactly: 0}}}
            traps:
              - when: {ended: {name: till, notAfter: 299}}
                say: You threw the till out yourself. Undo that, and only cut the link.
            hints:
              - To Kubernetes, a lost link looks like a power cut.
              - In truck's **⋯** menu, choose **Go offline**. When the countdown is over, choose **Recover**.
            solution: |
              node-state truck offline
              sleep 360
              node-state truck healthy
            wrong:
              - script: node-state truck offline; sleep 180; node-state truck healthy
              - script: kubectl delete pod till
        then: Kubernetes cannot tell a bad link from a dead node. It evicted a healthy pod, and truck obeyed as soon as it was back.
      - id: tune
        title: More patience
        scene: edge
        say: The till's file has the two usual ~keys~. Edit it, so that the till survives ten minutes of silence, but not thirty.
        do:
          task:
            edit:
              file: till.yaml
              fix:
                - from: "tolerationSeconds: 300\n  nodeSelector"
                  to: "tolerationSeconds: 900\n  nodeSelector"
            goals:
              - text: till would survive ten silent minutes
                when:
                  all:
                    - pods: {name: till, on: truck}
                    - after:
                        script: node-state truck offline; sleep 600; node-state truck healthy
                        when: {pods: {name: till, on: truck, state: running}}
              - text: till would be evicted within thirty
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
        then: It is a trade. A long toleration survives a bad link, and a short one recovers sooner from a real failure.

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

drill:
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
  - claim: A ~stall~ that is short of disk takes no ordinary new ~trays~.
    because: It reports [[pressure]], and gets the [[NoSchedule]] ~lock~ `disk-pressure` until it recovers.
    scene: lunch
    script: |
      node-state grill disk-pressure
      kubectl scale deployment shop --replicas=3
    when: {pods: {app: shop, on: wok, exactly: 3}}
  - claim: A ~stall~ gets a ~lock~ as soon as it misses one report.
    because: It allows 50 seconds of silence, or 40 before Kubernetes 1.32. After 20, nothing has happened yet.
    scene: lunch
    rest: false
    script: node-state wok offline; sleep 20
    when: {nodes: {name: wok, taint: node.kubernetes.io/unreachable}}
    shows: {nodes: {name: wok, ready: true}}

ending:
  can:
    - tell the story of a failed node, from 50 seconds of silence (40 before 1.32) to eviction at about 350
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
