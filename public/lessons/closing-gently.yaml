format: 2
id: closing-gently
world: closing
title: Closing gently
summary: A ~stall~ needs repairs in the middle of lunch. Empty it without ever shutting the shop.
minutes: 8
checkedWith: v1.34.3

files:
  budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: shop}
    spec:
      minAvailable: 0
      selector:
        matchLabels: {app: shop}

scenes:
  lunch:
    stalls:
      - {name: grill}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 3
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            terminationGracePeriodSeconds: 10
            containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: wok}
      EOF
  budgeted:
    from: lunch
    script: kubectl create pdb shop --selector=app=shop --min-available=2
  drained:
    from: budgeted
    script: kubectl drain grill

steps:
  - id: rough
    title: The rough way
    parts:
      - id: guess
        scene: lunch
        watch: shop
        speed: 1
        locks: ["repair:NoSchedule", "repair:NoExecute"]
        say: "**grill** needs repairs in the middle of lunch. Clear it with a [[lock]], and keep your eyes on the diners."
        do:
          task:
            goals:
              - text: The shop runs on wok
                when: {pods: {app: shop, on: wok, state: running, atLeast: 3}}
              - text: A ~lock~ clears grill
                when: {all: [{pods: {on: grill, state: placed, exactly: 0}}, {ended: {cause: taint}}]}
            traps:
              - when: {all: [{pods: {on: grill, state: placed, exactly: 0}}, {ended: {cause: taint, exactly: 0}}]}
                say: You cleared it by hand. Reset, and see what a ~lock~ does.
              - when: {all: [{lock: {on: grill, taint: "repair:NoSchedule"}}, {not: {lock: {on: grill, taint: "repair:NoExecute"}}}]}
                say: That stops newcomers, but everybody inside stays.
            hints:
              - Only one effect throws ~trays~ out.
              - Put `repair:NoExecute` on grill.
            solution: kubectl taint nodes grill repair:NoExecute
            wrong:
              - script: kubectl taint nodes grill repair:NoSchedule
              - script: kubectl delete deployment shop
        then: The diners went hungry. [[NoExecute]] evicts every pod in the same instant, and new pods need time to get [[Ready]].

  - id: cordon
    title: Cordon, then drain
    parts:
      - id: cordon
        scene: lunch
        watch: shop
        palette: true
        say: Start again, gently. Find something in grill's **⋯** menu that stops new [[trays]] and leaves no diner hungry.
        do:
          task:
            goals:
              - {text: grill is closed to newcomers, when: {nodes: {name: grill, cordoned: true}}}
            keep:
              - text: All three diners keep eating
                when: {pods: {app: shop, state: running, atLeast: 3}}
                because: That did more than close the door.
            traps:
              - when: {nodes: {name: grill, cordoned: false, taint: node.kubernetes.io/memory-pressure}}
                say: grill is not short of memory. Undo, and close it on purpose.
            hints:
              - Each line of the menu says what happens to the ~trays~ inside.
              - |
                Choose **Cordon**.

                ```run
                kubectl cordon grill
                ```
            solution: kubectl cordon grill
            wrong:
              - script: kubectl drain grill
              - script: kubectl delete node grill
        then: That is a [[cordon]], and nobody left. It shows as a [[NoSchedule]] taint called `unschedulable`, which Kubernetes adds for you.
      - id: drain
        title: Now drain it
        watch: shop
        say: A [[drain]] cordons a [[stall]], and then asks Kubernetes to [[evict]] each ~tray~ on it.
        do:
          choose:
            question: You drain grill. How do the three ~trays~ leave?
            reveal: kubectl drain grill
            options:
              - text: One by one
                when: {ended: {app: shop, notBefore: 1}}
                because: Not by itself. It asks for all three at once, and nothing here says no.
              - text: All at once
                when: {ended: {app: shop, at: 0, exactly: 3}}
                because: It asks for all three at once, and nothing here says no.
              - text: They stay
                when: {ended: {app: shop, exactly: 0}}
                because: ~Trays~ with an [[owner]] are just the ones that a drain evicts. All three went at once.
        then: Hungry diners again! But a drain does ask. You need something that can answer "not yet".

  - id: budget
    title: Keep the shop open
    parts:
      - id: do
        scene: lunch
        watch: shop
        palette: true
        say: This [[budget]] says how many ~trays~ must stay ready. Choose the number and apply it. Then drain grill from its menu.
        do:
          task:
            edit:
              file: budget.yaml
              fix: [{from: "minAvailable: 0", to: "minAvailable: 2"}]
            goals:
              - text: grill is drained
                when: {all: [{nodes: {name: grill, cordoned: true, pods: {exactly: 0}}}, {ended: {cause: drain}}]}
              - {text: The shop runs on wok, when: {pods: {app: shop, on: wok, state: running, atLeast: 3}}}
            keep:
              - text: Two diners always eat
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: Too many ~trays~ went at once. Apply a budget that keeps two, before the drain starts.
            traps:
              - when: {command: {run: "kubectl get pdb shop -o jsonpath='{.spec.minAvailable}'", is: "3"}}
                say: Three of three must stay, so no ~tray~ may ever leave. Lower the number.
              - when: {all: [{pods: {on: grill, exactly: 0}}, {ended: {cause: drain, exactly: 0}}]}
                say: You emptied it by hand. Reset, and let a drain do the work.
            hints:
              - The budget must keep two diners eating, and still let one ~tray~ go.
              - |
                Apply `minAvailable: 2`. Then drain:

                ```run
                kubectl drain grill
                ```
            solution: kubectl drain grill
            wrong:
              - script: kubectl drain grill
              - fix: [{from: "minAvailable: 0", to: "minAvailable: 1"}]
                script: kubectl drain grill
              - fix: [{from: "minAvailable: 0", to: "minAvailable: 3"}]
                script: |
                  ! kubectl drain grill --timeout=20s
            debrief: The PodDisruptionBudget answered "not yet" until each new pod was ready. The drain kept asking.
      - id: versus
        title: Past the budget
        scene: budgeted
        watch: shop
        palette: true
        speed: 1
        locks: ["repair:NoSchedule", "repair:NoExecute"]
        say: The budget of two is in place. Is the shop safe now? Play a careless colleague, and get past the budget.
        do:
          task:
            goals:
              - text: grill is cleared without asking the budget
                when: {all: [{pods: {on: grill, state: placed, exactly: 0}}, {ended: {cause: drain, exactly: 0}}]}
              - {text: The shop runs on wok, when: {pods: {app: shop, on: wok, state: running, atLeast: 3}}}
            keep:
              - {text: The budget stays as it is, when: {unchanged: {object: poddisruptionbudget/shop}}}
            traps:
              - when: {ended: {cause: drain}}
                say: A drain asks, and the budget answers. Reset. What throws ~trays~ out without asking?
            hints:
              - A budget can refuse only those who ask.
              - Put `repair:NoExecute` on grill.
            solution: kubectl taint nodes grill repair:NoExecute
            wrong:
              - script: kubectl drain grill
              - script: kubectl delete pdb shop; kubectl taint nodes grill repair:NoExecute
              - script: kubectl delete deployment shop
        then: A budget can refuse only those who ask. A drain asks. A NoExecute taint never does, and nor does `kubectl delete`.

  - id: reopen
    title: Open again
    parts:
      - id: back
        scene: drained
        watch: shop
        palette: true
        speed: 10
        say: grill is repaired, and now it is **wok**'s turn. Empty wok gently. The budget is still there.
        do:
          task:
            goals:
              - text: wok is cordoned and empty
                when: {nodes: {name: wok, cordoned: true, pods: {exactly: 0}}}
              - {text: The shop runs on grill, when: {pods: {app: shop, on: grill, state: running, atLeast: 3}}}
            keep:
              - text: Two diners always eat
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: Only a drain asks the budget.
            traps:
              - when: {all: [{nodes: {name: grill, cordoned: true}}, {pods: {app: shop, state: unschedulable}}]}
                say: The new ~tray~ has nowhere to go, so the budget lets no other leave. grill is still cordoned.
              - when: {all: [{nodes: {name: grill, cordoned: false}}, {nodes: {name: wok, cordoned: true, pods: {state: running}}}]}
                say: wok is cordoned, but ~trays~ are still inside. Drain it now that grill is open.
            hints:
              - Where will the new ~trays~ go? Look at grill's door.
              - |
                Open grill first, and then drain wok.

                ```run
                kubectl uncordon grill
                kubectl drain wok
                ```
            solution: |
              kubectl uncordon grill
              kubectl drain wok
            wrong:
              - script: |
                  ! kubectl drain wok --timeout=30s
              - script: kubectl uncordon grill; kubectl taint nodes wok repair:NoExecute
              - script: kubectl uncordon grill; kubectl cordon wok; kubectl delete pods -l app=shop
        then: "That is the whole routine: budget, drain, repair, uncordon. A drained node stays closed until you open it."

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A budget that demands all three of three ~trays~ blocks every drain.
              because: No ~tray~ can ever be spared. Without `--timeout`, the drain would go on asking for ever.
              scene: lunch
              script: |
                kubectl create pdb shop --selector=app=shop --min-available=3
                ! kubectl drain grill --timeout=20s
              when: {pods: {app: shop, on: grill, state: running, exactly: 3}}
            - claim: NoExecute obeys budgets, so it is a gentle way to empty a ~stall~.
              myth: true
              because: It never reads them. It takes a drain to be gentle.
              scene: budgeted
              script: kubectl taint nodes grill repair:NoExecute
              when: {ended: {app: shop, at: 0, atMost: 1}}
              shows: {ended: {app: shop, at: 0, exactly: 3}}
            - claim: A cordon has nothing to do with ~locks~, so no ~key~ gets past it.
              myth: true
              because: It is mirrored as the ~lock~ `node.kubernetes.io/unschedulable:NoSchedule`, and a ~tray~ with that ~key~ gets in.
              scene: drained
              script: |
                kubectl run fitter --image=nginx --overrides='{"spec":{"tolerations":[{"key":"node.kubernetes.io/unschedulable","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"grill"}}}'
              when: {pods: {name: fitter, state: unschedulable}}
              shows: {all: [{pods: {name: fitter, on: grill}}, {lock: {on: grill, taint: "node.kubernetes.io/unschedulable:NoSchedule"}}]}

drill:
  - claim: A drain refuses to start if the ~stall~ has a ~tray~ with no owner.
    because: Nothing would replace that ~tray~, so the drain only cordons. `--force` tells it to go ahead.
    scene: lunch
    script: |
      kubectl run special --image=nginx --overrides='{"spec":{"nodeName":"grill"}}'
      ! kubectl drain grill
    when: {all: [{ended: {exactly: 0}}, {nodes: {name: grill, cordoned: true}}]}
  - claim: A budget stops `kubectl delete pod`.
    because: Deleting does not ask either. A budget only answers requests to evict.
    scene: budgeted
    script: kubectl delete pods -l app=shop
    when: {ended: {app: shop, at: 0, atMost: 1}}
    shows: {ended: {app: shop, at: 0, exactly: 3}}
  - claim: After an uncordon, `kubectl rollout restart` can bring ~trays~ back to the empty ~stall~.
    because: Running ~trays~ never move back. The restart makes new ones, and those can land there.
    scene: drained
    script: |
      kubectl uncordon grill
      kubectl rollout restart deployment shop
    when: {pods: {app: shop, on: grill, state: running}}
  - claim: A drain cannot evict a ~tray~ that has two budgets.
    because: Kubernetes refuses the eviction, even if both budgets would allow it.
    scene: budgeted
    script: |
      kubectl create pdb loose --selector=app=shop --min-available=1
      ! kubectl drain grill --timeout=20s
    when: {pods: {app: shop, on: grill, state: running, exactly: 3}}

ending:
  can:
    - take a node out of service with cordon and drain, and bring it back
    - keep an app available meanwhile with a PodDisruptionBudget
    - say why `NoExecute` is no substitute
  deeper: |
    A budget can also say `maxUnavailable`, which stays right when you scale the app. A real node nearly always
    runs DaemonSet pods, so a real drain needs `--ignore-daemonsets`.

    Read on in [safely draining a node](https://kubernetes.io/docs/tasks/administer-cluster/safely-drain-node/)
    and [disruptions](https://kubernetes.io/docs/concepts/workloads/pods/disruptions/).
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

    Put three pods on lunch-rush-worker, and give them a budget. It allows one disruption.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=3
    kubectl --context kind-lunch-rush rollout status deployment shop
    kubectl --context kind-lunch-rush uncordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create pdb shop --selector=app=shop --min-available=2
    kubectl --context kind-lunch-rush get pdb
    ```

    Drain it. You see `Cannot evict pod` a few times, and the pods leave one by one.

    ```sh
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets
    kubectl --context kind-lunch-rush uncordon lunch-rush-worker
    ```

    Now taint the other worker. All three are replaced at once, budget or not.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 repair:NoExecute
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
