format: 2
id: closing-gently
world: closing
title: Closing gently
summary: A ~stall~ needs repairs in the middle of lunch. Empty it without ever shutting the shop.
minutes: 9
checkedWith: v1.34.3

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
        rest: false
        speed: 1
        say: |
          **grill** needs repairs, and all three shop [[trays]] are on it. A new ~tray~ takes a few seconds to be ready for
          customers.

          You know one way to empty a [[stall]]: a [[NoExecute]] [[lock]].
        do:
          choose:
            question: One second after that ~lock~ goes on, how many shop ~trays~ are ready?
            reveal: |
              kubectl taint nodes grill repair:NoExecute
              sleep 1
            options:
              - text: Three
                when: {pods: {app: shop, state: running, exactly: 3}}
                because: None is ready. The ~lock~ does not wait for replacements. The old ~trays~ are all leaving, and the new ones are still starting.
              - text: Two
                when: {pods: {app: shop, state: running, exactly: 2}}
                because: The ~lock~ does not take turns. It evicts all three in the same instant.
              - text: None
                when: {pods: {app: shop, state: running, exactly: 0}}
                because: All three are evicted in the same instant. The shop is shut until the new ones are ready.

  - id: cordon
    title: Cordon, then drain
    parts:
      - id: cordon
        scene: lunch
        watch: shop
        say: |
          Start again, more gently. A [[cordon]] closes a ~stall~ to new ~trays~. Try it, and look at grill.

          ```run
          kubectl cordon grill
          ```
        do:
          task:
            goals:
              - {text: grill is cordoned, when: {nodes: {name: grill, cordoned: true}}}
            keep:
              - {text: All three shop ~trays~ stay ready, when: {pods: {app: shop, state: running, atLeast: 3}}}
            hints: [Tap the command.]
            solution: kubectl cordon grill
            wrong:
              - script: kubectl drain grill
        then: Nobody left. A cordon shows up as a [[NoSchedule]] ~lock~ called `unschedulable`, which Kubernetes puts on for you.
      - id: drain
        title: Now drain it
        watch: shop
        say: |
          A [[drain]] cordons a ~stall~, and then asks Kubernetes to [[evict]] each ~tray~ on it.

          ```
          kubectl drain grill
          ```
        do:
          choose:
            question: How do the three shop ~trays~ leave?
            reveal: kubectl drain grill
            options:
              - text: One by one, as replacements get ready
                when: {ended: {app: shop, notBefore: 1}}
                because: Not by itself. It asks for all three at once, and nothing here says no.
              - text: All at once
                when: {ended: {app: shop, at: 0, exactly: 3}}
                because: It asks for all three at once, and nothing here says no. The shop was shut again.
              - text: They stay, as they have an owner
                when: {ended: {app: shop, exactly: 0}}
                because: ~Trays~ with an [[owner]] are just the ones that a drain is happy to evict. All three went at once.
        then: The difference is that a drain asks. What is missing is something that can answer "not yet".

  - id: budget
    title: Keep the shop open
    parts:
      - id: do
        scene: lunch
        watch: shop
        say: |
          A [[budget]], `pdb` for short, says how many ~trays~ must stay ready. An eviction that would break it is refused, and the drain asks
          again later.

          Now get every ~tray~ off grill. You need two of these, in the right order.

          ```run
          kubectl drain grill
          kubectl create pdb loose --selector=app=shop --min-available=1
          kubectl create pdb shop --selector=app=shop --min-available=2
          ```
        do:
          task:
            goals:
              - text: grill is cordoned and empty
                when: {nodes: {name: grill, cordoned: true, pods: {exactly: 0}}}
              - {text: Three shop ~trays~ run on wok, when: {pods: {app: shop, on: wok, state: running, atLeast: 3}}}
            keep:
              - text: The shop never has fewer than two ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: Too many ~trays~ went at once. A budget of two must be there before the drain starts.
            traps:
              - when: {all: [{ran: create pdb loose}, {ran: create pdb shop}]}
                say: A ~tray~ with two budgets cannot be evicted at all. Reset, and make only one.
            hints:
              - The budget comes first. How many ~trays~ must it keep ready?
              - Run the command with `--min-available=2`, and then the drain.
            solution: |
              kubectl create pdb shop --selector=app=shop --min-available=2
              kubectl drain grill
            wrong:
              - script: kubectl drain grill
              - script: |
                  kubectl create pdb loose --selector=app=shop --min-available=1
                  kubectl drain grill
            debrief: Each ~tray~ had to wait until the last one's replacement was ready. The errors in the terminal are the budget at work.
      - id: versus
        title: Side by side
        scene: budgeted
        watch: shop
        speed: 1
        say: |
          The same morning again, with the budget of two in place. This time a colleague uses `repair:NoExecute`.
        do:
          choose:
            question: How many shop ~trays~ are evicted in the first second?
            reveal: kubectl taint nodes grill repair:NoExecute
            options:
              - text: None
                when: {ended: {app: shop, at: 0, exactly: 0}}
                because: All three go. A budget can only refuse those who ask, and a ~lock~ never asks.
              - text: One
                when: {ended: {app: shop, at: 0, exactly: 1}}
                because: That is what a drain would do. A ~lock~ never looks at the budget, so all three go.
              - text: All three
                when: {ended: {app: shop, at: 0, exactly: 3}}
                because: A ~lock~ never looks at the budget.
        then: |
          | Action | cordon | drain | NoExecute |
          | --- | --- | --- | --- |
          | Closes | yes | yes | yes |
          | Evicts | no | yes | yes |
          | Asks first | - | yes | no |

  - id: reopen
    title: Open again
    parts:
      - id: back
        scene: drained
        watch: shop
        speed: 10
        say: |
          The repairs are done. Get some of the shop back onto grill. Again, order matters.

          ```run
          kubectl rollout restart deployment shop
          kubectl uncordon grill
          ```
        do:
          task:
            goals:
              - {text: grill is open, when: {nodes: {name: grill, cordoned: false}}}
              - {text: A shop ~tray~ runs on grill, when: {pods: {app: shop, on: grill, state: running}}}
            keep:
              - {text: The shop never has fewer than two ready, when: {pods: {app: shop, state: running, atLeast: 2}}}
            traps:
              - when: {all: [{nodes: {name: grill, cordoned: false}}, {pods: {app: shop, on: grill, exactly: 0}}]}
                say: grill is open, but running ~trays~ never move back. Only ~trays~ that are made from now on can land there.
            hints:
              - Running ~trays~ never move back. Only new ones can land on grill, and only once it is open.
              - Uncordon first. Then `rollout restart` replaces the ~trays~ one at a time.
            solution: |
              kubectl uncordon grill
              kubectl rollout restart deployment shop
            wrong:
              - script: kubectl uncordon grill
              - script: kubectl uncordon grill; kubectl delete pods -l app=shop
        then: "That is the whole routine: budget, drain, repair, uncordon. A drained ~stall~ stays closed until you open it."

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A drain refuses to start if the ~stall~ has a ~tray~ with no owner.
              because: Nothing would replace that ~tray~, so the drain only cordons. `--force` tells it to go ahead.
              scene: lunch
              script: |
                kubectl run special --image=nginx --overrides='{"spec":{"nodeName":"grill"}}'
                ! kubectl drain grill
              when: {all: [{ended: {exactly: 0}}, {nodes: {name: grill, cordoned: true}}]}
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
            - claim: A budget stops `kubectl delete pod`.
              because: Deleting does not ask either. A budget only answers requests to evict.
              scene: budgeted
              script: kubectl delete pods -l app=shop
              when: {ended: {app: shop, at: 0, atMost: 1}}
              shows: {ended: {app: shop, at: 0, exactly: 3}}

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
