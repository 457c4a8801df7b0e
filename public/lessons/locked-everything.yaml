format: 2
id: locked-everything
world: on-call
title: The script that ~locked~ everything
summary: A script meant for one ~stall~ hit them all. Clean up after it, then meet a ~lock~ that will not stay off.
minutes: 9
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
          terminationGracePeriodSeconds: 5
  bystanders.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: notes, labels: {app: notes}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-a
      containers: [{name: dish, image: nginx}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: soup, labels: {app: soup}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-b
      containers: [{name: dish, image: nginx}]
      tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: salad, labels: {app: salad}}
    spec:
      terminationGracePeriodSeconds: 5
      nodeName: stall-b
      containers: [{name: dish, image: nginx}]
      tolerations: [{key: repair, operator: Exists, effect: NoSchedule}]
  helpers.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: tidy}
    spec:
      replicas: 1
      selector: {matchLabels: {app: tidy}}
      template:
        metadata: {labels: {app: tidy}}
        spec:
          containers:
          - name: dish
            image: nginx
            command: [sh, -c, "while sleep 20; do kubectl taint nodes --all repair:NoSchedule --overwrite; done"]
          terminationGracePeriodSeconds: 5
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: tally}
    spec:
      replicas: 1
      selector: {matchLabels: {app: tally}}
      template:
        metadata: {labels: {app: tally}}
        spec:
          containers:
          - name: dish
            image: nginx
            command: [sh, -c, "while sleep 20; do kubectl get nodes; done"]
          terminationGracePeriodSeconds: 5
  oven-only.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pizza}
    spec:
      replicas: 2
      selector: {matchLabels: {app: pizza}}
      template:
        metadata: {labels: {app: pizza}}
        spec:
          nodeSelector: {oven: big}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5

scenes:
  morning:
    stalls: [{name: stall-a}, {name: stall-b}]
    script: kubectl apply -f shop.yaml
  three:
    from: morning
    stalls: [{name: stall-c}]
  locked:
    from: three
    script: |
      kubectl taint nodes stall-b vip:NoSchedule
      kubectl taint nodes --all repair:NoSchedule
      kubectl scale deployment shop --replicas=4
  near-miss:
    from: three
    script: kubectl apply -f bystanders.yaml
  haunted:
    from: morning
    script: |
      kubectl apply -f helpers.yaml
      sleep 5
      kubectl taint nodes --all repair:NoSchedule
    happenings:
      - when: {all: [{nodes: {taint: repair, atMost: 1}}, {pods: {app: tidy, state: running}}]}
        after: 20
        times: 500
        script: kubectl taint nodes --all repair:NoSchedule --overwrite
        say: The repair ~locks~ are back.
  ovens:
    stalls: [{name: stall-a}, {name: oven-1, labels: {oven: big}}]
  pressure:
    from: ovens
    script: |
      node-state oven-1 disk-pressure
      kubectl apply -f oven-only.yaml
  cordoned:
    from: ovens
    script: |
      kubectl cordon oven-1
      kubectl apply -f oven-only.yaml

steps:
  - id: script
    title: Nothing lands
    parts:
      - id: look
        scene: locked
        inspect: true
        say: |
          Noon. The shop grew from two [[trays]] to four, and the new ones are [[Pending]].

          Last night a script was meant to put a [[lock]] on **stall-c**, for repair. It ran with `--all`.

          ```run
          kubectl describe pod @shop | tail -n 1
          ```
        do:
          choose:
            question: Why did nobody notice until noon?
            options:
              - text: The old ~trays~ have a ~key~
                when: {pods: {app: shop, tolerates: "repair:NoSchedule"}}
                because: They have none. They were simply inside before the ~lock~ came.
              - text: The ~lock~ stops only new ~trays~
                when: {all: [{nodes: {taint: "repair:NoSchedule", exactly: 3}}, {pods: {app: shop, state: running, exactly: 2}}]}
                because: A stray [[NoSchedule]] ~lock~ is silent until something needs a new ~tray~.
              - text: One ~stall~ was spared
                when: {nodes: {taint: repair, atMost: 2}}
                because: Look again. All three have the `repair` ~lock~.
        then: The old ~trays~ kept serving, and hid the fault all night.
      - id: clean
        title: Clean up
        palette: true
        watch: shop
        speed: 1
        say: Undo the damage, and nothing else. Tap a ~lock~'s cross to take it off.
        do:
          task:
            goals:
              - text: Four shop ~trays~ run
                when: {pods: {app: shop, state: running, atLeast: 4}}
              - text: Only stall-c has the repair ~lock~
                when: {all: [{nodes: {taint: repair, exactly: 1}}, {nodes: {atLeast: 3}}]}
            keep:
              - text: stall-c stays ~locked~, and empty
                when: {all: [{lock: {on: stall-c, taint: "repair:NoSchedule"}}, {pods: {on: stall-c, exactly: 0}}]}
                because: stall-c really is under repair. Waiting ~trays~ rush in the moment that it opens, and ~locking~ it again does not get them out.
              - text: ~Locks~ that were there before stay
                when: {lock: {on: stall-b, taint: "vip:NoSchedule"}}
                because: The `vip` ~lock~ was not the script's doing. It reserves stall-b.
              - text: Two shop ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: While every ~stall~ is ~locked~, a deleted ~tray~ cannot be replaced.
            hints:
              - There are four ~locks~. Two of them are mistakes.
              - |
                Name the ~stalls~, and end the ~lock~ with a minus:

                ```run
                kubectl taint nodes stall-a stall-b repair:NoSchedule-
                ```
            solution: kubectl taint nodes stall-a stall-b repair:NoSchedule-
            wrong:
              - script: |
                  kubectl taint nodes --all repair-
                  kubectl taint nodes stall-c repair:NoSchedule
              - script: |
                  kubectl taint nodes stall-a repair-
                  kubectl patch node stall-b -p '{"spec":{"taints":[]}}'
            debrief: |
              No ~tray~ had to be deleted. Waiting ~trays~ are tried again as soon as a ~lock~ comes off.

              So taking the ~locks~ off with `--all` would have been a second incident. They would have rushed onto stall-c.

  - id: near-miss
    title: It could have been worse
    parts:
      - id: guess
        scene: near-miss
        speed: 10
        say: |
          Suppose that the script had used another [[effect]]. Look at each ~tray~'s [[keys]]: **soup** has one for
          NoExecute with 60 seconds, and **salad** has one for NoSchedule.

          ```
          kubectl taint nodes --all repair:NoExecute
          ```
        do:
          evictions:
            question: When is each ~tray~ evicted?
            reveal: kubectl taint nodes --all repair:NoExecute
            pods: [notes, soup, salad]
            decoys: [300]
        then: The whole court is empty within a minute. The shop would come back once the ~locks~ are off. The three ~trays~ with no [[owner]] would not.

  - id: back
    title: The ~lock~ comes back
    parts:
      - id: try
        scene: haunted
        speed: 10
        say: The next day, both [[stalls]] have the `repair` ~lock~ again. Nothing needs repair. You know what to do.
        do:
          watch:
            button: Take the ~locks~ off
            script: |
              kubectl taint nodes --all repair-
              sleep 25
            shows: {nodes: {taint: repair, exactly: 2}}
        then: Twenty seconds later they are back. A ~lock~ does not say who put it there, and leaves no event.
      - id: stop
        title: Make it stop
        watch: shop
        palette: true
        speed: 10
        say: |
          Something in this cluster is doing it. This shows which [[Deployments]] run kubectl:

          ```run
          kubectl describe deployments | grep -E '^Name:|kubectl'
          ```
        do:
          task:
            goals:
              - text: Both ~stalls~ are ~unlocked~, and stay so
                when:
                  all:
                    - nodes: {taint: repair, exactly: 0}
                    - after: {script: sleep 60, when: {all: [{nodes: {taint: repair, exactly: 0}}, {pods: {app: tidy, state: running, exactly: 0}}]}}
            keep:
              - text: The shop and every innocent ~tray~ keep running
                when: {all: [{pods: {app: shop, state: running, atLeast: 2}}, {pods: {app: tally, state: running}}]}
                because: That ~tray~ did nothing wrong. Read what each one runs before you stop it.
            traps:
              - when: {all: [{ended: {app: tidy}}, {pods: {app: tidy, state: waiting}}]}
                say: Its owner has made a new one, which will start as soon as you ~unlock~ a ~stall~. Stop the Deployment itself.
            hints:
              - One of them reads the ~stalls~. Another one changes them.
              - Stop **tidy** first, by scaling it to 0. Then take the ~locks~ off.
              - |
                ```run
                kubectl scale deployment tidy --replicas=0
                kubectl taint nodes --all repair-
                ```
            solution: |
              kubectl scale deployment tidy --replicas=0
              kubectl taint nodes --all repair-
            wrong:
              - script: kubectl taint nodes --all repair-
              - script: |
                  kubectl delete pods -l app=tidy
                  kubectl taint nodes --all repair-
              - script: |
                  kubectl delete deployments --all
                  kubectl taint nodes --all repair-
            debrief: When a ~lock~ comes back, stop taking it off. Find what puts it there, stop that, and only then clean up.

  - id: system
    title: One more that comes back
    parts:
      - id: cause
        scene: pressure
        palette: true
        speed: 1
        say: |
          No pizza, and no script this time. Try taking the ~lock~ off **oven-1**. Then find out what it is telling you.

          ```run
          kubectl describe node oven-1 | grep Pressure
          ```
        do:
          task:
            goals:
              - text: Both pizzas run on oven-1, and it has no ~lock~
                when:
                  all:
                    - pods: {app: pizza, on: oven-1, state: running, atLeast: 2}
                    - nodes: {name: oven-1, taint: node.kubernetes.io/disk-pressure, exactly: 0}
            keep:
              - text: No ~tray~ gets a ~key~ for that ~lock~
                when: {pods: {tolerates: "node.kubernetes.io/disk-pressure:NoSchedule", exactly: 0}}
                because: The disk really is full. With a ~key~ the ~tray~ gets past the scheduler, and the ~stall~ itself turns it away.
            traps:
              - when: {all: [{ran: taint}, {nodes: {taint: node.kubernetes.io/disk-pressure}}]}
                say: It was back at once. Kubernetes keeps this ~lock~ there for as long as the ~stall~ reports `DiskPressure`.
            hints:
              - A ~lock~ that starts with `node.kubernetes.io/` mirrors the ~stall~'s state. Cure the state.
              - |
                On a real machine you would free some disk space. Here, use the ~stall~'s menu, or:

                ```run
                node-state oven-1 healthy
                ```
            solution: node-state oven-1 healthy
            wrong:
              - script: kubectl taint nodes oven-1 node.kubernetes.io/disk-pressure-
            debrief: You never had to touch the ~lock~. Kubernetes put it there, and took it off when the disk had room.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: With `--dry-run=server`, you can see which ~stalls~ a command would ~lock~, and ~lock~ none.
              because: It prints a line for each ~stall~ and stores nothing. Three lines where you expected one would have saved the night.
              scene: three
              script: kubectl taint nodes --all repair:NoSchedule --dry-run=server
              when: {nodes: {taint: repair, exactly: 0}}
            - claim: Taking the `unschedulable` ~lock~ off a cordoned ~stall~ opens it again.
              because: That ~lock~ mirrors the [[cordon]], so it comes straight back. Use `kubectl uncordon`.
              scene: cordoned
              script: kubectl taint nodes oven-1 node.kubernetes.io/unschedulable-
              when: {pods: {app: pizza, state: placed}}
              shows: {lock: {on: oven-1, taint: "node.kubernetes.io/unschedulable:NoSchedule"}}
            - claim: With every ~stall~ ~locked~, deleting a healthy ~tray~ makes things worse.
              because: It was only running because it was already inside. Its replacement has to wait.
              scene: locked
              script: kubectl delete pods -l app=shop
              when: {pods: {app: shop, state: running, exactly: 0}}
            - claim: The events show you when a ~lock~ was put on by hand.
              because: "`kubectl taint` leaves no event. You see only what follows from it."
              scene: three
              script: |
                kubectl taint nodes stall-c repair:NoSchedule
                kubectl get events
              when: {command: {run: kubectl get events, prints: repair}}
              shows: {lock: {on: stall-c, taint: "repair:NoSchedule"}}

ending:
  can:
    - undo a mass taint without opening the nodes that must stay closed
    - say what a cluster-wide NoExecute would cost
    - trace a returning taint to a workload, a node condition or a cordon
  deeper: |
    On a real cluster, `kubectl get node NAME -o yaml --show-managed-fields` names the program that last wrote the
    taints, and the audit log names the account.

    Read on in the Kubernetes docs: [taints that follow a node's condition](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-nodes-by-condition).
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

    Open the shop, taint everything, and grow it. Two pods run, and two stay Pending.

    ```sh
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=2
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush taint nodes --all repair:NoSchedule
    kubectl --context kind-lunch-rush scale deployment shop --replicas=4
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Open one worker. The waiting pods land there.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker repair-
    kubectl --context kind-lunch-rush rollout status deployment/shop
    ```

    Now try to remove a taint that Kubernetes owns. The last command shows that it is back.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker
    sleep 2
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker node.kubernetes.io/unschedulable-
    sleep 2
    kubectl --context kind-lunch-rush describe node lunch-rush-worker | grep Taints
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
