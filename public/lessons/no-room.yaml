format: 2
id: no-room
world: locks
title: No room
summary: The ~stalls~ are idle, nothing is ~locked~, and a ~tray~ still waits. Find out what "full" really means.
minutes: 7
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
  stock.yaml: |
    spec:
      template:
        spec:
          containers:
          - name: dish
            resources:
              limits: {cpu: 2000m}
              requests: {cpu: 1500m}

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
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 1500m, memory: 1Gi}, limits: {cpu: "2"}}}]
      EOF
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: noodles}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 1Gi}}}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: tea}
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m, memory: 512Mi}}}]}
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
      spec: {containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1", memory: 2Gi}}}]}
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
          The **stock** only simmers, so both [[stalls]] are almost idle. Try to serve both [[trays]]. What bounces goes to "Fits nowhere".
        do:
          task:
            goals:
              - {text: tea has a ~stall~, when: {pods: {name: tea, state: placed}}}
              - {text: What fits nowhere is left Pending, secret: true, when: {pods: {name: noodles, state: unschedulable}}}
            hints:
              - Each ~stall~ has half a CPU left. How much does each ~tray~ ask for?
              - Drag tea to a ~stall~, and noodles to "Fits nowhere".
            solution: |
              place tea grill
              place noodles --pending
            wrong:
              - script: kubectl delete deployment stock; sleep 10; placing scheduler
        then: |
          Each stock ~tray~ booked 1.5 of 2 CPUs. That booking is its [[request]]. The [[scheduler]] counts only requests,
          never real use, and it cannot split a pod over two nodes.
      - id: cure
        title: Make room
        setup: placing scheduler
        speed: 10
        say: |
          stock really uses `200m`, a fifth of a CPU. Ask why **noodles** waits, then mend stock's file.

          ```run
          kubectl describe pod noodles | tail -1
          ```
        do:
          task:
            edit:
              file: stock.yaml
              apply: kubectl patch deployment stock --patch-file stock.yaml
              fix: [{from: 1500m, to: 200m}]
            goals:
              - {text: noodles runs, when: {pods: {name: noodles, state: running}}}
              - text: Two new stock ~trays~ book enough
                when:
                  all:
                    - replicas: {of: deployment/stock, ready: 2}
                    - pods: {app: stock, cpuAtLeast: 200m, exactly: 2}
                    - ended: {app: stock, atLeast: 2}
            keep:
              - {text: Two ~stalls~ are all you have, when: {nodes: {exactly: 2}}}
            traps:
              - when: {all: [{pods: {app: stock, state: unschedulable}}, {pods: {app: stock, state: terminating, exactly: 0}}]}
                say: The new stock ~tray~ does not fit beside the old ones. Only a much smaller request makes room.
              - when: {not: {pods: {app: stock, cpuAtLeast: 200m}}}
                say: stock needs two ~trays~ that book the `200m` that they use.
            hints:
              - A limit caps what a ~tray~ may use. A request is what it books.
              - Change the request from `1500m` to `200m`, and apply the file.
            wrong:
              - fix: [{from: 2000m, to: 1500m}]
              - fix: [{from: 1500m, to: "0"}]
              - script: kubectl delete deployment stock
              - script: kubectl scale deployment stock --replicas=1
        then: |
          `Insufficient cpu` means "fully booked", not "busy". A limit frees nothing, but a smaller request does.
          Book about what a ~tray~ really uses.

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
          Four ~trays~, two ~stalls~, and not a crumb to spare. Find room for all of them.
        do:
          task:
            goals:
              - text: All four ~trays~ have a ~stall~
                when: {pods: {state: placed, cpuAtLeast: 500m, atLeast: 4}}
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
            wrong:
              - script: |
                  place roast grill
                  place stew wok
                  place rice wok
                  kubectl delete pod cake
              - script: |
                  place stew grill
                  place rice wok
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

drill:
  - claim: If a ~tray~ has a limit and no request, it books the whole limit.
    because: Kubernetes copies the limit into the missing request. This ~tray~'s limit of 3 CPUs keeps it Pending.
    scene: grill
    script: |
      kubectl create deployment feast --image=nginx --replicas=0
      kubectl set resources deployment feast --limits=cpu=3
      kubectl scale deployment feast --replicas=1
    when: {pods: {app: feast, message: Insufficient cpu}}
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
  - claim: A waiting ~tray~ pushes out an idle ~tray~ of the same priority, to get its room.
    because: The [[scheduler]] never looks at real use. The idle ~trays~ booked first, so noodles waits.
    scene: simmering
    script: placing scheduler
    when: {ended: {app: stock}}
    shows: {pods: {name: noodles, state: unschedulable}}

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
