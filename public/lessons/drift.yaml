format: 2
id: drift
world: spread
title: Drift
summary: The rule says 1, and the skew is 4. See how an even spread comes undone, and put it right.
minutes: 9
checkedWith: v1.34.3

files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 4
      minReadySeconds: 5
      strategy:
        rollingUpdate:
          maxSurge: 100%
          maxUnavailable: 0
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  by-version.yaml: |
    spec:
      template:
        spec:
          topologySpreadConstraints:
          - topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [pod-template-hash]
  six.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: shop}
    spec:
      replicas: 6
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: shop}
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  south.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: south-1
      labels: {topology.kubernetes.io/zone: south}

scenes:
  north-only:
    stalls: [{name: north-1, labels: {topology.kubernetes.io/zone: north}}]
    script: kubectl apply -f shop.yaml
  lopsided:
    from: north-only
    script: kubectl apply -f south.yaml
  even:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}}
    script: kubectl apply -f shop.yaml
  six:
    stalls:
      - {name: north-1, labels: {topology.kubernetes.io/zone: north}}
      - {name: south-1, labels: {topology.kubernetes.io/zone: south}}
      - {name: south-2, labels: {topology.kubernetes.io/zone: south}}
      - {name: south-3, labels: {topology.kubernetes.io/zone: south}}
    script: kubectl apply -f six.yaml
  shrunk:
    from: six
    script: kubectl scale deployment shop --replicas=3

steps:
  - id: problem
    title: The south reopens
    parts:
      - id: guess
        scene: north-only
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 10
        say: |
          The shop opened while there was only one [[zone]], so all four [[trays]] are in the north.

          They have a [[spread rule]] by zone, with [[maxSkew]] 1 and [[DoNotSchedule]]. Now a southern [[stall]] opens.
        do:
          choose:
            question: What are the counts ten minutes later?
            reveal: |
              kubectl apply -f south.yaml
              sleep 600
            options:
              - text: 2 north, 2 south
                when: {pods: {app: shop, on: south-1, exactly: 2}}
                because: Nothing in Kubernetes evens ~trays~ out. The [[scheduler]] looks only at ~trays~ that have no ~stall~ yet.
              - text: 3 north, 1 south
                when: {pods: {app: shop, on: south-1, exactly: 1}}
                because: Not even one goes over. No timer checks the rule again.
              - text: 4 north, 0 south
                when: {pods: {app: shop, on: south-1, exactly: 0}}
                because: A rule is checked once, when a ~tray~ is placed.
        then: The [[skew]] is 4, and nothing is broken. To move a running ~tray~ would mean deleting it, and Kubernetes leaves that choice to you.
      - id: mend
        title: Even it out
        palette: true
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: |
          A deleted ~tray~ is replaced, and the new one must pass the rule. Even out the shop while it stays open.

          ```run
          kubectl delete pod @shop --wait=false
          ```

          That deletes the oldest ~tray~. You can also tap a ~tray~ to delete it.
        do:
          task:
            goals:
              - text: Two ~trays~ run in each zone, under the same rule
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 2]}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].whenUnsatisfiable}'", prints: DoNotSchedule}
            keep:
              - text: At least three ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 3}}
                because: Too many were away at once. Let each new ~tray~ start before you delete the next.
            hints:
              - Delete a northern ~tray~, and watch where its replacement goes.
              - Wait until the new ~tray~ is running. Then delete one more from the north.
            solution: |
              kubectl delete pod @shop
              kubectl delete pod @shop
            wrong:
              - script: kubectl delete pods -l app=shop
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: You have just done the work of the **descheduler**, an add-on that evicts ~trays~ so that they are placed again.

  - id: rollout
    title: Restart them all?
    parts:
      - id: guess
        scene: lopsided
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: |
          Back to 4 and 0. A [[rollout]] replaces every ~tray~, so it looks like a quicker cure.

          This shop starts all four new ~trays~ first, and only then stops the old ones. Both kinds are labelled `app=shop`.
        do:
          choose:
            question: What are the counts after the rollout?
            reveal: kubectl rollout restart deployment/shop
            options:
              - text: 2 north, 2 south
                when: {pods: {app: shop, on: south-1, exactly: 2}}
                because: The four old ~trays~ still count while the new ones are placed. So the north looks full every time.
              - text: 4 north, 0 south
                when: {pods: {app: shop, on: south-1, exactly: 0}}
                because: A new ~tray~ does not inherit a ~stall~. The north would make 4 + 1 − 0 = 5, and is refused.
              - text: 0 north, 4 south
                when: {pods: {app: shop, on: south-1, exactly: 4}}
                because: For a moment it was a perfect 4 and 4. Then the old ~trays~ left.
        then: Every ~tray~ obeyed the rule, and the shop is as lopsided as before. The rule counted ~trays~ that were about to go.
      - id: labels
        title: Tell old from new
        inspect: true
        say: |
          [[matchLabelKeys]] names [[labels]] that narrow the count. Only ~trays~ with the same value as the new ~tray~ are counted.

          ```run
          kubectl get replicasets --show-labels
          ```

          That lists the old version and the new one, with their ~trays~' labels.
        halls: topology.kubernetes.io/zone
        watch: shop
        do:
          choose:
            question: Which label makes the next rollout end as 2 and 2?
            when: {spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 2]}}
            options:
              - text: "`version`"
                script: |
                  kubectl patch deployment shop --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/matchLabelKeys","value":["version"]}]'
                because: These ~trays~ have no such label, so it is skipped without a word. The shop just flips again.
              - text: "`pod-template-hash`"
                script: kubectl patch deployment shop --patch-file by-version.yaml
                because: The [[Deployment]] sets it on every ~tray~, with a new value for each version. So each version is spread by itself.
              - text: "`kubernetes.io/hostname`"
                script: |
                  kubectl patch deployment shop --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/matchLabelKeys","value":["kubernetes.io/hostname"]}]'
                because: That is a ~stall~'s label. `matchLabelKeys` reads the ~tray~'s own labels, and skips those that it lacks.
        then: "Add `matchLabelKeys: [pod-template-hash]` to a Deployment's spread rule, and old ~trays~ no longer mislead it."

  - id: shrink
    title: After the rush
    parts:
      - id: guess
        scene: six
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: |
          Three ~trays~ in each zone: perfect. Lunch is over, and the shop shrinks from six to three.

          The [[owner]] picks who goes, not the scheduler. It starts with the ~trays~ that share a ~stall~ with the most others.
        do:
          choose:
            question: Which three are left?
            reveal: kubectl scale deployment shop --replicas=3
            options:
              - text: The three in the south
                when: {pods: {app: shop, on: north-1, state: running, exactly: 0}}
                because: The owner ranks the ~trays~ once, and all three on north-1 rank first.
              - text: 2 in one zone, 1 in the other
                when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 1]}}
                because: That would take a look at the spread rule, or at zones. The owner looks at neither.
              - text: The three in the north
                when: {pods: {app: shop, on: north-1, state: running, exactly: 3}}
                because: Those share one ~stall~, so they are the first to go.
        then: One quiet afternoon, and the whole shop is in one zone. No event warns you.
      - id: mend
        title: On your own
        halls: topology.kubernetes.io/zone
        watch: shop
        palette: true
        speed: 1
        say: Get the shop back into both zones, by any means. Customers are still eating.
        do:
          task:
            goals:
              - text: Exactly three ~trays~ run, in both zones, under the same rule
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 1]}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].whenUnsatisfiable}'", prints: DoNotSchedule}
            keep:
              - text: At least two ~trays~ are ready
                when: {pods: {app: shop, state: running, atLeast: 2}}
                because: Too many were away at once. One new ~tray~ is all that it takes.
            hints:
              - Only a new ~tray~ is checked against the rule. Where would it have to go?
              - |
                Delete one ~tray~, and its replacement goes north:

                ```run
                kubectl delete pod @shop
                ```
            solution: kubectl delete pod @shop
            wrong:
              - script: |
                  kubectl scale deployment shop --replicas=0
                  kubectl scale deployment shop --replicas=3
        then: Check the counts after an outage, a rollout or a scale-down. The rule will not do it for you.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: With matchLabelKeys, one rollout can even out a lopsided shop.
              because: The new version starts its count from 0 in every ~hall~, wherever the old ~trays~ are.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: kubectl patch deployment shop --patch-file by-version.yaml
              when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}}
            - claim: When the skew is already above maxSkew, no new ~tray~ can land.
              because: The sum is done for the ~hall~ that the ~tray~ would join. The emptiest ~hall~ always passes.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: kubectl scale deployment shop --replicas=5
              when: {pods: {app: shop, state: unschedulable}}
              shows: {pods: {app: shop, on: south-1, state: running, exactly: 1}}
            - claim: Scaling up shrinks a gap, because the new ~trays~ go to the emptier ~hall~.
              because: The rule refuses the north until the south has caught up.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: kubectl scale deployment shop --replicas=8
              when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [4, 4]}}
            - claim: DoNotSchedule stops a scale-down that would break maxSkew.
              because: It guards placing only. Deleting is never checked against it.
              scene: six
              halls: topology.kubernetes.io/zone
              script: kubectl scale deployment shop --replicas=3
              when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, skewAtMost: 1}}
              shows: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [3, 0]}}

ending:
  can:
    - explain why a running workload can be further apart than its `maxSkew`
    - keep a rollout even with `matchLabelKeys`
    - predict which pods a scale-down takes, and restore the spread without an outage
  deeper: |
    With the default rollout, which replaces a quarter at a time, the drift is smaller and depends on timing.
    To steer a scale-down, give pods the annotation `controller.kubernetes.io/pod-deletion-cost`: the lowest goes first.

    Read on in the Kubernetes docs: [known limits of spread constraints](https://kubernetes.io/docs/concepts/scheduling-eviction/topology-spread-constraints/#known-limitations)
    and [scaling a ReplicaSet](https://kubernetes.io/docs/concepts/workloads/controllers/replicaset/#scaling-a-replicaset).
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

    Save this as `shop.yaml`:

    ```file
    shop.yaml
    ```

    Open the shop with one zone, then add the second. All four pods stay on lunch-rush-worker.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker topology.kubernetes.io/zone=north
    kubectl --context kind-lunch-rush apply -f shop.yaml
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 topology.kubernetes.io/zone=south
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Restart it. All four new pods are on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush rollout restart deployment/shop
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Count each version by itself. Two pods run on each worker.

    ```sh
    kubectl --context kind-lunch-rush patch deployment shop --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/matchLabelKeys","value":["pod-template-hash"]}]'
    kubectl --context kind-lunch-rush rollout status deployment/shop
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
