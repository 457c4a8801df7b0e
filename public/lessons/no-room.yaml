format: 2
id: no-room
world: locks
title: No room
summary: The ~stalls~ are idle, nothing is ~locked~, and a ~tray~ still waits. Find out what "full" really means.
minutes: 8
checkedWith: v1.34.3

files:
  pie.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: pie
    spec:
      containers:
        - name: dish
          image: nginx
          resources:
            requests:
              cpu: 500
              memory: 512Mi

scenes:
  grill:
    stalls:
      - {name: grill, capacity: {cpu: "2", memory: 4Gi}}
  two:
    from: grill
    stalls:
      - {name: wok, capacity: {cpu: "2", memory: 4Gi}}
  simmering:
    from: two
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stock}
      spec:
        replicas: 2
        selector: {matchLabels: {app: stock}}
        template:
          metadata: {labels: {app: stock}}
          spec:
            terminationGracePeriodSeconds: 5
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]
      EOF
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: noodles}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 1Gi}}}]}
      EOF
  mixed:
    from: two
    stalls:
      - {name: deli, capacity: {cpu: "2", memory: 4Gi}}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: roast}
      spec:
        nodeName: grill
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cake}
      spec:
        nodeName: wok
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 3Gi}}}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: stew}
      spec:
        nodeName: deli
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 2Gi}}}]
      EOF
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: curry}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 2Gi}}}]}
      EOF
  puzzle:
    from: two
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: rice}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: tea}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: stew}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 2Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: roast}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cake}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 3Gi}}}]}
      EOF
  typo:
    from: two
    script: kubectl apply -f pie.yaml
  full:
    from: grill
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: roast}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2", memory: 4Gi}}}]}
      EOF

steps:
  - id: idle
    title: Idle, but full
    parts:
      - id: guess
        scene: simmering
        say: |
          A [[tray]] books CPU and memory at its [[stall]]. That booking is its [[request]].

          Each ~stall~ has 2 CPUs. Each **stock** ~tray~ booked 1.5, but it only simmers and uses next to nothing.
        do:
          choose:
            question: noodles requests 1 CPU. What happens to it?
            reveal: placing scheduler
            options:
              - text: It lands, because the ~stalls~ are idle
                when: {pods: {name: noodles, state: placed}}
                because: It waits. The [[scheduler]] never looks at real usage, and on paper, each ~stall~ has only half a CPU left.
              - text: It waits
                when: {pods: {name: noodles, state: unschedulable}}
                because: Only requests count. Each ~stall~ has half a CPU left, and a ~tray~ cannot be split over two.
              - text: It pushes a stock ~tray~ out
                when: {ended: {app: stock}}
                because: It waits. The stock ~trays~ booked first, and one ordinary ~tray~ never pushes out another.
      - id: ask
        title: Ask Kubernetes why
        say: |
          A [[Pending]] ~tray~ can tell you what is wrong. The reason is in the last line of its description.

          ```run
          kubectl describe pod noodles | tail -1
          ```
        do:
          task:
            goals:
              - text: You have looked up why noodles waits
                when: {any: [{ran: describe noodles}, {ran: describe pod}, {ran: get events}]}
            hints: ["Tap the command. Its answer is a long line in the terminal, which scrolls sideways."]
            solution: kubectl describe pod noodles | tail -1
            wrong:
              - script: kubectl get nodes
        then: "It says `0/2 nodes are available: 2 Insufficient cpu`. Two ~stalls~ have too little CPU left to book. That does not mean that they are busy."
      - id: cure
        title: Make room
        speed: 10
        say: |
          A `limit` caps what a ~tray~ may use. A `request` is what it books. `500m` is 500 thousandths: half a CPU.
        do:
          choose:
            question: Which change to stock lets noodles in?
            when: {pods: {name: noodles, state: running}}
            options:
              - text: Add a CPU limit of 1500m
                script: kubectl set resources deployment stock --limits=cpu=1500m
                because: A limit caps usage, but frees nothing. stock still books 1.5 CPUs on each ~stall~.
              - text: Request less memory
                script: kubectl set resources deployment stock --requests=memory=256Mi
                because: There was memory to spare already. It is CPU that is short.
              - text: Request only 500m of CPU
                script: kubectl set resources deployment stock --requests=cpu=500m
                because: The new stock ~trays~ book less, and noodles lands without being asked again.
        then: The cure is a smaller CPU request. Book about what a ~tray~ really uses.

  - id: both
    title: CPU and memory
    parts:
      - id: mark
        scene: mixed
        say: |
          **curry** requests 1 CPU and 2Gi of memory. The bars on each ~stall~ show what is booked.
        do:
          mark:
            question: Mark every ~stall~ that has room for curry.
            pod: curry
            reveal: placing scheduler
        then: Every request must fit on the same ~stall~. An exact fit is a fit.

  - id: pack
    title: Pack them in
    parts:
      - id: puzzle
        scene: puzzle
        say: |
          You are the [[scheduler]]. Five ~trays~, two ~stalls~, and not a crumb to spare. Drag each ~tray~ to a ~stall~.
        do:
          task:
            goals:
              - text: All five ~trays~ have a ~stall~
                when: {pods: {state: placed, cpuAtLeast: 500m, atLeast: 5}}
            keep:
              - {text: No ~tray~ is deleted, when: {ended: {exactly: 0}}}
              - {text: Two ~stalls~ are all you have, when: {nodes: {exactly: 2}}}
            traps:
              - when: {pods: {state: unschedulable}}
                say: That ~tray~ fits nowhere now, and placed ~trays~ never move. Undo, and pair them differently.
            hints:
              - Start with the awkward ones. roast needs a lot of CPU, and cake a lot of memory.
              - roast and cake fill one ~stall~ exactly. If either already has other company, Reset.
            solution: |
              place roast grill
              place cake grill
              place stew wok
              place rice wok
              place tea wok
            wrong:
              - script: |
                  place roast grill
                  place rice grill
                  place stew wok
                  place tea wok
                  place cake --pending
        then: The real scheduler does not plan ahead like you. It places one ~tray~ at a time, so free room can end up in useless scraps.

  - id: typo
    title: A very hungry pie
    parts:
      - id: fix
        scene: typo
        say: |
          Both ~stalls~ are empty, and **pie** fits on neither. It was meant to request half a CPU. Mend the file.
        do:
          task:
            edit:
              file: pie.yaml
              apply: kubectl replace --force -f pie.yaml
              fix: [{from: "cpu: 500", to: "cpu: 500m"}]
            goals:
              - {text: pie runs, when: {pods: {name: pie, state: running}}}
              - text: pie requests half a CPU
                when: {command: {run: "kubectl get pod pie -o jsonpath='{.spec.containers[0].resources.requests.cpu}'", is: 500m}}
            traps:
              - when: {all: [{pods: {name: pie, state: placed}}, {not: {pods: {name: pie, cpuAtLeast: 500m}}}]}
                say: It fits, but now it books less CPU than it needs.
            hints:
              - Look at the ~tray~. How many CPUs does it ask for?
              - A plain number counts whole CPUs. Write `500m`, or `0.5`.
            wrong:
              - fix: [{from: "cpu: 500", to: "cpu: 0"}]
              - fix: [{from: 512Mi, to: 64Mi}]
        then: One missing letter asked for 500 CPUs. Kubernetes accepts such a ~tray~ without complaint, and leaves it Pending.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A ~tray~ with no requests can land on a fully booked ~stall~.
              because: It books nothing, so it fits. It is also promised nothing when the ~stall~ gets busy.
              scene: full
              script: kubectl run tea --image=nginx
              when: {pods: {name: tea, on: grill, state: running}}
            - claim: If a ~tray~ has a limit and no request, it books the whole limit.
              because: Kubernetes copies the limit into the missing request. This ~tray~'s limit of 3 CPUs keeps it Pending.
              scene: grill
              script: |
                kubectl create deployment feast --image=nginx --replicas=0
                kubectl set resources deployment feast --limits=cpu=3
                kubectl scale deployment feast --replicas=1
              when: {pods: {app: feast, message: Insufficient cpu}}
            - claim: A ~tray~'s limits must fit on the ~stall~, just like its requests.
              because: Only requests must fit. This ~tray~'s limit of 8 CPUs is four times what the ~stall~ has.
              scene: grill
              script: |
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Pod
                metadata: {name: feast}
                spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}, limits: {cpu: "8"}}}]}
                EOF
              when: {pods: {name: feast, state: unschedulable}}
              shows: {pods: {name: feast, state: running}}
            - claim: If `--dry-run=server` accepts a ~tray~, there is a ~stall~ for it.
              myth: true
              because: A dry run checks that the ~tray~ is valid, and stores nothing. The [[scheduler]] never sees it.
              scene: two
              script: |
                kubectl apply -f pie.yaml --dry-run=server
                kubectl apply -f pie.yaml
              when: {pods: {name: pie, state: placed}}
              shows: {pods: {name: pie, state: unschedulable}}
            - claim: A deleted ~tray~ keeps its booking while it packs up.
              because: A [[Terminating]] ~tray~ holds its room until it is gone, which can take 30 seconds or more.
              scene: full
              rest: false
              script: |
                kubectl delete pod roast --wait=false
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Pod
                metadata: {name: stew}
                spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]}
                EOF
                sleep 15
              when: {all: [{pods: {name: roast, state: terminating}}, {pods: {name: stew, state: unschedulable}}]}

ending:
  can:
    - work out from requests whether a pod fits on a node
    - read `Insufficient cpu` in a pod's events
    - tell a request from a limit, and `500m` from `500`
  deeper: |
    A node offers its `allocatable` resources: what it has, less what is set aside for the system.
    `kubectl describe node` shows them, and under "Allocated resources" what is booked. Set requests near real usage:
    too high wastes nodes, and too low crowds them.

    Read on in [resource management for pods](https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#how-pods-with-resource-requests-are-scheduled).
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

    Save this as `pie.yaml`:

    ```file
    pie.yaml
    ```

    The dry run is happy. The real pod stays Pending, and its last event says `2 Insufficient cpu`.

    ```sh
    kubectl --context kind-lunch-rush apply -f pie.yaml --dry-run=server
    kubectl --context kind-lunch-rush apply -f pie.yaml
    kubectl --context kind-lunch-rush describe pod pie
    ```

    Change `cpu: 500` to `cpu: 500m` and replace the pod. It lands, and its node lists the booking.

    ```sh
    kubectl --context kind-lunch-rush replace --force -f pie.yaml
    kubectl --context kind-lunch-rush describe nodes | grep pie
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
