format: 2
id: drift
world: spread
title: Drift
summary: The rule says 1, and the skew is 4. See how an even spread comes undone, and put it right.
minutes: 7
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
  rule.yaml: |
    spec:
      template:
        spec:
          topologySpreadConstraints:
          - topologyKey: topology.kubernetes.io/zone
            matchLabelKeys: [version]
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
  size.yaml: |
    spec:
      replicas: 6

scenes:
  north-only:
    stalls: [{name: north-1, labels: {topology.kubernetes.io/zone: north}}]
    script: kubectl apply -f shop.yaml
  lopsided:
    from: north-only
    stalls: [{name: south-1, labels: {topology.kubernetes.io/zone: south}}]
  building:
    from: lopsided
    script: kubectl taint nodes south-1 closed:NoSchedule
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
    title: The south opens
    parts:
      - id: guess
        scene: building
        locks: ["closed:NoSchedule"]
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 10
        say: The shop has a strict [[spread rule]], but it opened when the north was the only [[zone]]. Open the new south, and watch the ~trays~.
        do:
          task:
            goals:
              - text: south-1 is ~unlocked~
                when: {nodes: {name: south-1, taint: closed, exactly: 0}}
            keep:
              - text: Leave the ~trays~ alone
                when: {all: [{unchanged: {pods: {app: shop}}}, {nodes: {name: south-1}}]}
                because: First see what Kubernetes does by itself. Only take the ~lock~ off.
            hints:
              - Tap the cross on the ~lock~ of south-1.
            solution: kubectl taint nodes south-1 closed:NoSchedule-
            wrong:
              - script: kubectl delete node south-1
        then: Nobody moves, now or later. [[maxSkew]] is 1 and the [[skew]] is 4, yet nothing is broken. The scheduler checks the rule only when it places a pod.
      - id: mend
        title: Even it out
        scene: lopsided
        palette: true
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: Nobody will do it for you. Even out the shop, while the diners keep eating.
        do:
          task:
            goals:
              - text: Two ~trays~ run in each zone
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 2]}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].whenUnsatisfiable}'", prints: DoNotSchedule}
            keep:
              - text: Three ~trays~ stay ready
                when: {pods: {app: shop, state: running, atLeast: 3}}
                because: Too many were away at once. Let each new ~tray~ start before you delete the next.
            hints:
              - A ~tray~ never moves. But a deleted one is replaced, and the new one must pass the rule.
              - |
                Drag a ~tray~ south, and agree to delete it. When the new one runs, do it again. Or run this twice:

                ```run
                kubectl delete pod @shop
                ```
            solution: |
              kubectl delete pod @shop
              kubectl delete pod @shop
            wrong:
              - script: kubectl delete pods -l app=shop
              - script: |
                  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
        then: Each replacement had to pass the rule, so it went south. You did the work of the **descheduler**, an add-on that evicts pods so that they are placed again.

  - id: rollout
    title: Restart them all?
    parts:
      - id: guess
        scene: lopsided
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: Back to 4 and 0. Would a [[rollout]] be quicker? This one starts four new ~trays~, and then stops the old ones.
        do:
          choose:
            question: How does it end?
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
        then: Every ~tray~ obeyed the rule, and the shop is as lopsided as before. The rule counted pods that were about to go.
      - id: labels
        title: Tell old from new
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: |
          With [[matchLabelKeys]], a new ~tray~ counts only those that share its value of a [[label]]. Name a label that tells old from new.

          ```run
          kubectl get replicasets --show-labels
          ```
        do:
          task:
            edit:
              file: rule.yaml
              apply: kubectl patch deployment shop --patch-file rule.yaml
              fix: [{from: "[version]", to: "[pod-template-hash]"}]
            goals:
              - text: The rollout ends with two in each zone
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, counts: [2, 2]}
                    - any:
                        - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].matchLabelKeys}'", prints: pod-template-hash}
                        - all:
                            - pods: {app: shop, labels: version, exactly: 4}
                            - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].matchLabelKeys}'", prints: version}
            traps:
              - when:
                  all:
                    - pods: {app: shop, labels: version, exactly: 0}
                    - command: {run: "kubectl get deployment shop -o jsonpath='{.spec.template.spec.topologySpreadConstraints[*].matchLabelKeys}'", prints: version}
                say: These ~trays~ have no `version` label, so it is skipped without a word. The shop just flips again.
            hints:
              - The command lists the old version and the new one. Which label differs?
              - Change `version` to `pod-template-hash`.
            wrong:
              - script: kubectl patch deployment shop --patch-file rule.yaml
              - fix: [{from: "[version]", to: "[kubernetes.io/hostname]"}]
              - script: |
                  kubectl delete pod @shop
                  kubectl delete pod @shop
        then: A [[Deployment]] gives each version of its pods a new `pod-template-hash`. Now each version is spread by itself, and old pods no longer mislead the rule.

  - id: shrink
    title: After the rush
    parts:
      - id: guess
        scene: six
        halls: topology.kubernetes.io/zone
        watch: shop
        speed: 1
        say: "Three ~trays~ in each zone: perfect. Lunch is over, so shrink the shop to three in one go. Watch who leaves."
        do:
          task:
            edit:
              file: size.yaml
              apply: kubectl patch deployment shop --patch-file size.yaml
              fix: [{from: "replicas: 6", to: "replicas: 3"}]
            goals:
              - text: The shop has three ~trays~
                when: {replicas: {of: deployment/shop, ready: 3}}
            hints:
              - Change `replicas` to 3, and apply the file.
            wrong:
              - fix: [{from: "replicas: 6", to: "replicas: 0"}]
              - script: kubectl delete pod @shop
        then: The [[owner]] picks who goes, and starts with the pods that share a node. It never looks at zones or at the spread rule. So a whole zone can go empty, with no warning.
      - id: mend
        title: On your own
        scene: shrunk
        halls: topology.kubernetes.io/zone
        watch: shop
        palette: true
        speed: 1
        say: The north is empty, and dinner is coming. Close the gap, but this time delete nobody.
        do:
          task:
            goals:
              - text: The zones differ by one at most
                when:
                  all:
                    - spread: {of: {app: shop, state: running}, by: topology.kubernetes.io/zone, skewAtMost: 1}
                    - pods: {app: shop, on: north-1, state: running, atLeast: 2}
            keep:
              - text: No ~tray~ is deleted
                when: {unchanged: {pods: {app: shop}}}
                because: Those three are busy. There is another way to get new ~trays~.
              - text: The ~stalls~ stay as they are
                when: {unchanged: {nodes: {}}}
                because: A new label moves no machine. The ~trays~ would still share one power line.
            hints:
              - Only a new ~tray~ is checked against the rule. Where would it have to go?
              - |
                Tap a ~tray~, and ask its owner for one more, twice. Or:

                ```run
                kubectl scale deployment shop --replicas=5
                ```
            solution: |
              kubectl scale deployment shop --replicas=4
              kubectl scale deployment shop --replicas=5
            wrong:
              - script: kubectl delete pod @shop
              - script: kubectl delete node north-1
              - script: kubectl label nodes south-1 topology.kubernetes.io/zone=north --overwrite
        then: New pods go to the emptier zone, so growing heals a gap. Check the counts after an outage, a rollout or a scale-down. The rule will not do it for you.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: "With `matchLabelKeys: [pod-template-hash]`, one rollout can even out a lopsided shop."
              because: The new version starts its count from 0 in every ~hall~, wherever the old ~trays~ are.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: |
                kubectl patch deployment shop --type=json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/matchLabelKeys","value":["pod-template-hash"]}]'
              when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [2, 2]}}
            - claim: When the skew is already above maxSkew, no new ~tray~ can land.
              because: The sum is done for the ~hall~ that the ~tray~ would join. The emptiest ~hall~ always passes.
              scene: lopsided
              halls: topology.kubernetes.io/zone
              script: kubectl scale deployment shop --replicas=5
              when: {pods: {app: shop, state: unschedulable}}
              shows: {pods: {app: shop, on: south-1, state: running, exactly: 1}}
            - claim: DoNotSchedule stops a scale-down that would break maxSkew.
              because: It guards placing only. Deleting is never checked against it.
              scene: six
              halls: topology.kubernetes.io/zone
              script: kubectl scale deployment shop --replicas=3
              when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, skewAtMost: 1}}
              shows: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [3, 0]}}

drill:
  - claim: Under a DoNotSchedule zone rule, scaling up shrinks a gap between the zones.
    because: The rule refuses the north until the south has caught up.
    scene: lopsided
    halls: topology.kubernetes.io/zone
    script: kubectl scale deployment shop --replicas=8
    when: {spread: {of: {app: shop}, by: topology.kubernetes.io/zone, counts: [4, 4]}}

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
