format: 2
id: endless-drain
world: on-call
title: The drain that never ends
summary: Ten minutes of maintenance have taken two hours. Then an update stops halfway.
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
  soup.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: soup}
    spec:
      replicas: 3
      selector: {matchLabels: {app: soup}}
      template:
        metadata: {labels: {app: soup}}
        spec:
          containers:
          - name: dish
            image: nginx
            resources:
              requests: {cpu: "1"}
          terminationGracePeriodSeconds: 5
  till.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: till}
    spec:
      replicas: 3
      selector: {matchLabels: {app: till}}
      template:
        metadata: {labels: {app: till}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: till}
          containers:
          - name: dish
            image: nginx:1.28
          terminationGracePeriodSeconds: 5

scenes:
  one:
    stalls: [{name: stall-a}]
  shop-alone:
    from: one
    script: |
      kubectl apply -f shop.yaml
      kubectl create pdb shop --selector=app=shop --min-available=2
  tight:
    from: shop-alone
    stalls: [{name: stall-b}]
  soup-alone:
    from: one
    script: |
      kubectl apply -f soup.yaml
      kubectl create pdb soup --selector=app=soup --max-unavailable=1
  nowhere:
    from: soup-alone
    stalls: [{name: stall-b, capacity: {cpu: "1"}}, {name: stall-c, locks: ["painting:NoSchedule"]}]
    script: "! kubectl drain stall-a --timeout=30s"
  first-till:
    from: one
    script: kubectl apply -f till.yaml
  second-till:
    from: first-till
    stalls: [{name: stall-b}]
  tills:
    from: second-till
    stalls: [{name: stall-c}]
  halfway:
    from: tills
    script: |
      kubectl create pdb till --selector=app=till --min-available=3
      ! kubectl drain stall-b --timeout=10s
      kubectl set image statefulset/till dish=nginx:1.29
  undone:
    from: tills
    script: |
      kubectl patch statefulset till -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"sdd"}}}}}'
      sleep 15
      kubectl rollout undo statefulset/till

steps:
  - id: budget
    title: Two hours of draining
    parts:
      - id: try
        scene: tight
        watch: shop
        speed: 10
        say: "**stall-a** needs a new floor. Your colleague's [[drain]] has been running since ten. Try it yourself, with a time limit."
        do:
          watch:
            button: Drain stall-a
            script: "! kubectl drain stall-a --timeout=15s"
            shows: {all: [{pods: {app: shop, on: stall-a, state: running, exactly: 2}}, {nodes: {name: stall-a, cordoned: true}}]}
        then: Not one [[tray]] left. Without `--timeout`, it would ask again every five seconds, for ever.
      - id: why
        inspect: true
        say: |
          The error blames a [[budget]]. Look at it.

          ```run
          kubectl get pdb
          ```
        do:
          choose:
            question: Why does it refuse?
            options:
              - text: It wants two ~trays~ ready, and there are only two
                when: {command: {run: "kubectl get pdb shop -o jsonpath='{.status.currentHealthy} {.status.desiredHealthy}'", is: 2 2}}
                because: "`ALLOWED DISRUPTIONS` is 0, and waiting will never change that."
              - text: stall-b has no room for a replacement
                when: {pods: {app: shop, state: unschedulable}}
                because: stall-b is empty. No replacement has even been made, because no ~tray~ was allowed to leave.
              - text: One of the ~trays~ is not ready
                when: {pods: {app: shop, state: running, atMost: 1}}
                because: Both are ready. This budget has nothing to spare even on a good day.
        then: Two ready, minus the two that must stay, leaves no ~tray~ that may go.
      - id: finish
        title: Finish the job
        watch: shop
        palette: true
        speed: 10
        say: The shop really does need two ~trays~ at all times. Empty **stall-a** anyway.
        do:
          task:
            goals:
              - text: stall-a is empty, and the shop still has its budget
                when:
                  all:
                    - nodes: {name: stall-a, pods: {exactly: 0}}
                    - command: {run: kubectl get pdb shop}
            keep:
              - text: At least two shop ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: The budget was right. Getting around it causes the very outage that it was there to prevent.
            hints:
              - The budget allows as many evictions as there are ready ~trays~ above two.
              - |
                Add a ~tray~, then drain again:

                ```run
                kubectl scale deployment shop --replicas=3
                kubectl drain stall-a
                ```
            solution: |
              kubectl scale deployment shop --replicas=3
              kubectl drain stall-a
            wrong:
              - script: kubectl drain stall-a --disable-eviction
              - script: |
                  kubectl delete pdb shop
                  kubectl drain stall-a
              - script: "! kubectl drain stall-a --force --timeout=15s"
            debrief: A drain removes a ~tray~ first, and its [[owner]] replaces it afterwards. So a budget needs at least one ~tray~ to spare.

  - id: nowhere
    title: It started so well
    parts:
      - id: which
        scene: nowhere
        watch: soup
        inspect: true
        speed: 10
        say: |
          The soup's budget lets one ~tray~ be away. This drain evicted two, one after the other, and then got stuck.

          ```run
          kubectl get pdb
          kubectl describe pod @soup | tail -n 1
          ```
        do:
          choose:
            question: The painters have left stall-c. What lets the drain finish?
            when: {all: [{pods: {on: stall-a, exactly: 0}}, {pods: {app: soup, state: running, atLeast: 3}}]}
            options:
              - text: Add a fourth soup ~tray~, as before
                script: |
                  kubectl scale deployment soup --replicas=4
                  ! kubectl drain stall-a --timeout=15s
                because: It only joins the queue. The trouble this time is a replacement with nowhere to go.
              - text: Drain with `--force`
                script: "! kubectl drain stall-a --force --timeout=15s"
                because: "`--force` is for ~trays~ that have no owner. It does not get past a budget."
              - text: ~Unlock~ stall-c
                script: |
                  kubectl taint nodes stall-c painting-
                  kubectl drain stall-a
                because: The waiting replacement lands, and the budget has a ~tray~ to spare again.
        then: When a drain stops partway, look for a [[Pending]] ~tray~. The budget is only the messenger.

  - id: halfway
    title: Stuck halfway
    parts:
      - id: update
        scene: halfway
        palette: true
        speed: 10
        say: |
          The tills, which take the money, are a [[StatefulSet]]. It updates one ~tray~ at a time, from the highest number down, and waits for each.

          Today's update to 1.29 has stopped. No more maintenance is planned. Get it done.

          ```run
          kubectl describe pods | grep -E '^Name:|Image:'
          kubectl describe pod till-1 | tail -n 1
          ```
        do:
          task:
            goals:
              - text: Three tills run 1.29, each on its own ~stall~
                when:
                  all:
                    - nodes: {pods: {app: till, state: running, exactly: 1}, exactly: 3}
                    - command: {run: "kubectl get pods -l app=till -o jsonpath='{.items[*].spec.containers[0].image}'", is: "nginx:1.29 nginx:1.29 nginx:1.29"}
            keep:
              - text: At least two tills are ready
                when: {pods: {app: till, state: running, atLeast: 2}}
                because: One till was already down. Mend that one before you touch another.
            hints:
              - The tills keep apart with [[anti-affinity]], so only one ~stall~ is left for till-1. What is wrong with it?
              - |
                `were unschedulable` means a [[cordon]]. Somebody gave up on a drain, and left it there.

                ```run
                kubectl uncordon stall-b
                ```
            solution: kubectl uncordon stall-b
            wrong:
              - script: kubectl delete pod till-0
              - script: kubectl delete pod till-1
            debrief: A drain that fails leaves its cordon behind. That did no harm until till-1 needed a ~stall~ again, and then everything behind it had to wait.

  - id: undone
    title: Undone, and still stuck
    parts:
      - id: mend
        scene: undone
        palette: true
        speed: 10
        say: |
          Next week, an update has a typo in a [[sign]]. The team has already undone it, yet **till-2** is still Pending.

          ```run
          kubectl describe pod till-2 | grep Selectors
          kubectl describe statefulset till | grep Selectors
          ```
        do:
          task:
            goals:
              - text: Three tills run, and no ~stall~ is labelled with the typo
                when: {all: [{pods: {app: till, state: running, exactly: 3}}, {nodes: {labels: disk=sdd, exactly: 0}}]}
            keep:
              - text: At least two tills are ready
                when: {pods: {app: till, state: running, atLeast: 2}}
                because: The other two tills were fine. Only one was made from the bad template.
            hints:
              - The template is mended. Which template was till-2 made from?
              - |
                The StatefulSet waits for till-2 to be ready before it replaces anything, even till-2. Delete it yourself:

                ```run
                kubectl delete pod till-2
                ```
            solution: kubectl delete pod till-2
            wrong:
              - script: kubectl delete pods -l app=till
              - script: kubectl label nodes stall-c disk=sdd
              - script: kubectl rollout restart statefulset/till
            debrief: A [[Deployment]] would have dropped the stuck ~tray~ by itself. With a StatefulSet it takes two steps. Mend the template, then delete the ~tray~ that was made from the bad one.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: "`kubectl delete pod` works even when the budget allows no disruption."
              because: A budget guards only evictions that ask first, as a drain does. A plain delete does not ask.
              scene: tight
              script: kubectl delete pod @shop
              when: {ended: {app: shop, cause: deleted}}
            - claim: A StatefulSet replaces a ~tray~ on a dead ~stall~ after about six minutes, as a Deployment does.
              because: The name must be free first. The old ~tray~ stays [[Terminating]] until its ~stall~ answers, is deleted, or is marked out of service.
              scene: tills
              script: |
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Node
                metadata: {name: stall-d}
                EOF
                node-state stall-b offline
                sleep 600
              when: {pods: {app: till, state: running, exactly: 3}}
              shows: {pods: {name: till-1, state: terminating}}
            - claim: A single ~tray~ with no owner stops a drain before it evicts anything.
              because: Nothing would replace that ~tray~, so the drain refuses until you add `--force`.
              scene: tills
              script: |
                kubectl run notes --image=nginx --overrides='{"spec":{"nodeName":"stall-a"}}'
                ! kubectl drain stall-a
              when: {ended: {exactly: 0}}
            - claim: A drain that times out opens the ~stall~ again.
              because: The cordon stays until somebody runs `kubectl uncordon`.
              scene: tight
              script: "! kubectl drain stall-a --timeout=10s"
              when: {nodes: {name: stall-a, cordoned: false}}
              shows: {nodes: {name: stall-a, cordoned: true}}

ending:
  can:
    - tell a budget with nothing to spare from a replacement that cannot land
    - finish a stuck drain without breaking the budget's promise
    - get a stuck StatefulSet moving again
  deeper: |
    Before maintenance, run `kubectl get pdb -A` and look for a 0 under `ALLOWED DISRUPTIONS`. Always give a drain a `--timeout`.

    Read on in the Kubernetes docs: [disruption budgets](https://kubernetes.io/docs/tasks/run-application/configure-pdb/)
    and [rolling back a StatefulSet](https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#forced-rollback).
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

    Put two pods on lunch-rush-worker, under a budget with nothing to spare.

    ```sh
    kubectl --context kind-lunch-rush cordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=2
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush uncordon lunch-rush-worker2
    kubectl --context kind-lunch-rush create pdb shop --selector=app=shop --min-available=2
    ```

    This drain fails after 15 seconds, with `Cannot evict pod`.

    ```sh
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets --timeout=15s
    ```

    With a third pod, it ends with `node/lunch-rush-worker drained`.

    ```sh
    kubectl --context kind-lunch-rush scale deployment shop --replicas=3
    kubectl --context kind-lunch-rush drain lunch-rush-worker --ignore-daemonsets --timeout=300s
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
