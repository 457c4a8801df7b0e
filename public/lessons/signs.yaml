format: 2
id: signs
world: locks
title: ~Signs~
summary: The sushi keeps landing where there is no fridge. Tell the scheduler what a ~tray~ needs, and what it would only like.
minutes: 9
checkedWith: v1.34.3

files:
  maki.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: maki}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: fridge
                operator: NotIn
                values: [broken]
      containers:
      - {name: dish, image: nginx}

scenes:
  plain:
    stalls:
      - {name: grill}
      - {name: deli}
  unlabelled:
    from: plain
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: sushi}
      spec:
        nodeSelector: {fridge: big}
        containers: [{name: dish, image: nginx}]
      EOF
  fridges:
    stalls:
      - {name: grill}
      - {name: deli, labels: {fridge: big}}
      - {name: bar, labels: {fridge: small}}
  four:
    from: fridges
    stalls:
      - {name: cart, labels: {fridge: broken}}
  not-in:
    from: four
    script: |
      placing by-hand
      kubectl apply -f maki.yaml
  warm:
    from: not-in
    script: |
      place maki grill
      placing scheduler
  deli:
    from: plain
    script: kubectl label nodes deli fridge=big
  crowded:
    from: deli
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: banquet}
      spec:
        nodeName: deli
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "4"}}}]
      EOF
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: sushi}
      spec:
        nodeSelector: {fridge: big}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: salad}
      spec:
        affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: fridge, operator: In, values: [big]}]}}]}}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
      EOF
  wish:
    from: deli
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: cheese}
      spec:
        nodeName: deli
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
      EOF
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: salad}
      spec:
        affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: fridge, operator: In, values: [big]}]}}]}}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "1"}}}]
      EOF
  chilled:
    stalls:
      - {name: deli, labels: {fridge: big}}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: sushi}
      spec:
        replicas: 2
        selector: {matchLabels: {app: sushi}}
        template:
          metadata: {labels: {app: sushi}}
          spec:
            affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: fridge, operator: In, values: [big, small]}]}]}}}
            containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: bar, labels: {fridge: small}}
      EOF
  two-orders:
    from: deli
    script: |
      placing by-hand
      kubectl run maki --image=nginx
      kubectl run sushi --image=nginx --overrides='{"spec":{"nodeSelector":{"fridge":"big"}}}'
  one-shelf:
    from: wish
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: sushi}
      spec:
        nodeSelector: {fridge: big}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
      EOF

steps:
  - id: selector
    title: Warm sushi
    parts:
      - id: anywhere
        scene: two-orders
        say: |
          Both [[trays]] need a fridge, and **grill** has none. Try to put each on grill anyway. What bounces goes to **deli**.
        do:
          task:
            goals:
              - {text: One ~tray~ gets warm on grill, when: {pods: {on: grill, state: placed}}}
              - {text: One ~tray~ stays cold on deli, when: {pods: {on: deli, state: placed}}}
            traps:
              - when: {pods: {name: maki, on: deli}}
                say: maki is safe, by luck. Undo, and see whether grill would take it.
            hints:
              - Only one of the ~trays~ says what it needs.
              - Drag maki to grill, and sushi to deli.
            solution: |
              place maki grill
              place sushi deli
            wrong:
              - script: place maki deli; place sushi deli
        then: |
          sushi carries a [[sign]]: `nodeSelector: {fridge: big}`. It goes only to a [[stall]] with that [[label]].
          Nobody wrote down what maki needs, so any node will do.
      - id: label
        title: Write it down
        scene: unlabelled
        palette: true
        say: |
          **deli** has a big fridge, but nobody has told Kubernetes. Open deli's menu (⋯), and give it what sushi's ~sign~ asks for.
        do:
          task:
            goals:
              - {text: sushi runs on deli, when: {pods: {name: sushi, on: deli, state: running}}}
            keep:
              - text: sushi keeps its ~sign~
                when: {unchanged: {pods: {name: sushi}}}
                because: The ~sign~ is right. It is the ~stall~ that lacks something.
            traps:
              - when: {pods: {name: sushi, on: grill}}
                say: grill has no fridge, but Kubernetes believes any label. Undo, and label deli.
              - when: {nodes: {labels: "fridge,fridge!=big"}}
                say: Labels are compared letter by letter. The ~sign~ asks for `fridge=big`.
              - when: {pods: {name: sushi, labels: fridge}}
                say: That labels the ~tray~. A ~sign~ looks at the labels of ~stalls~.
            hints:
              - A ~sign~ looks for a [[label]] on a ~stall~. The menu has a place for labels.
              - |
                Add the label `fridge=big` to deli. This does the same:

                ```run
                kubectl label nodes deli fridge=big
                ```
            solution: kubectl label nodes deli fridge=big
            wrong:
              - script: kubectl label pod sushi fridge=big
              - script: kubectl label nodes deli fridge=large
              - script: kubectl label nodes grill fridge=big
        then: The label says what the node has, and the `nodeSelector` says what the pod needs. When they match, the waiting ~tray~ lands by itself.

  - id: lists
    title: In and NotIn
    parts:
      - id: not-in
        scene: not-in
        say: |
          [[Node affinity]] is a ~sign~ with more choices. **maki** requires this:

          ```yaml
          - key: fridge
            operator: NotIn
            values: [broken]
          ```
        do:
          mark:
            question: Mark every ~stall~ where maki can land.
            pod: maki
            reveal: placing scheduler
        then: grill has no `fridge` label at all, so its fridge is "not broken". `NotIn` lets in every ~stall~ that lacks the label.
      - id: in
        title: Only working fridges
        scene: warm
        speed: 10
        say: |
          maki landed on grill. Mend its ~sign~, so that either working fridge will do, and nothing else. The opposite of `NotIn` is `In`.
        do:
          task:
            edit:
              file: maki.yaml
              apply: kubectl replace --force -f maki.yaml
              fix:
                - {from: "operator: NotIn", to: "operator: In"}
                - {from: "[broken]", to: "[big, small]"}
            goals:
              - text: maki runs beside a working fridge
                when: {pods: {name: maki, state: running, onNodes: "fridge in (big,small)"}}
              - {text: "Only deli or bar would do", when: {newPod: {of: pod/maki, fitsOnly: [deli, bar]}}}
            keep:
              - text: The labels tell the truth
                when: {nodes: {labels: "fridge in (big,small)", exactly: 2}}
                because: A label does not make a fridge. Change the ~sign~ instead.
            traps:
              - when: {pods: {name: maki, on: cart}}
                say: That is the broken fridge. With `In`, the list names the values that you want.
              - when: {pods: {name: maki, state: unschedulable}}
                say: No ~stall~ matches that ~sign~. Compare its values with the labels on the ~stalls~.
            hints:
              - List the fridges that you want, not the one that you fear.
              - "Write `operator: In` and `values: [big, small]`."
            wrong:
              - fix: [{from: "operator: NotIn", to: "operator: In"}]
              - fix: [{from: "operator: NotIn", to: "operator: In"}, {from: "[broken]", to: "[big]"}]
              - fix: [{from: "[broken]", to: "[broken, none]"}]
              - script: kubectl label nodes grill fridge=big
        then: "`In` needs the label to be there. So it stays safe when a new ~stall~ opens with no labels at all."

  - id: wish
    title: Need it, or just like it
    parts:
      - id: full
        scene: one-shelf
        say: |
          **sushi** requires the big fridge, and **salad** only prefers it. deli has room for one of them. Serve both.
        do:
          task:
            goals:
              - {text: sushi has a ~stall~, when: {pods: {name: sushi, state: placed}}}
              - {text: salad has a ~stall~, when: {pods: {name: salad, state: placed}}}
            keep:
              - {text: No ~tray~ is deleted, when: {ended: {exactly: 0}}}
              - {text: Only deli has a fridge, when: {nodes: {labels: fridge, exactly: 1}}}
            traps:
              - when: {all: [{pods: {name: salad, on: deli}}, {pods: {name: sushi, state: waiting}}]}
                say: Now sushi fits nowhere, because a required ~sign~ never gives way. Undo.
            hints:
              - One of the two ~signs~ can give way.
              - Drag sushi to deli, and salad to grill.
            solution: |
              place sushi deli
              place salad grill
            wrong:
              - script: place salad deli; place sushi --pending
              - script: kubectl delete pod cheese; placing scheduler
              - script: kubectl label nodes grill fridge=big; placing scheduler
        then: |
          A `required` ~sign~ rules ~stalls~ out. A `preferred` one only gives points. The [[scheduler]] takes the ~stall~
          with the most points, so a wish never keeps a pod waiting.

  - id: ignored
    title: The fridge breaks
    parts:
      - id: guess
        scene: chilled
        say: |
          These sushi ~trays~ require a working fridge. Then deli's breaks, and you change its label to `fridge=broken`.
        do:
          choose:
            question: What happens to the sushi on deli?
            reveal: kubectl label nodes deli fridge=broken --overwrite
            options:
              - text: It stays, and gets warm
                when: {pods: {app: sushi, on: deli, state: running, exactly: 2}}
                because: A ~sign~ is checked when the ~tray~ is placed. After that, nobody looks.
              - text: It is replaced on bar
                when: {pods: {app: sushi, on: bar}}
                because: Nothing replaces it. The ~sign~ was checked once, when the ~tray~ was placed.
              - text: It goes back to Pending
                when: {pods: {app: sushi, state: waiting}}
                because: A placed ~tray~ never goes back to waiting. Its ~sign~ is not checked again.
        then: "The field's long name says so: `required` `DuringScheduling` `IgnoredDuringExecution`."
      - id: rescue
        title: Rescue the sushi
        speed: 10
        watch: sushi
        palette: true
        say: |
          Get the sushi to the working fridge on **bar**, and always keep some on sale. Tap a ~tray~ to see what you can do.
        do:
          task:
            goals:
              - {text: Two sushi ~trays~ run on bar, when: {pods: {app: sushi, on: bar, state: running, atLeast: 2}}}
              - {text: None is left on deli, when: {pods: {app: sushi, on: deli, exactly: 0}}}
            keep:
              - text: Some sushi is always on sale
                when: {pods: {app: sushi, state: running}}
                because: Wait until the first new ~tray~ runs, before you delete the second.
            traps:
              - when: {all: [{pods: {app: sushi, on: bar, state: running, atLeast: 2}}, {pods: {app: sushi, on: deli, state: running, atLeast: 2}}]}
                say: More ~trays~ do not remove the old ones. Those must be replaced.
            hints:
              - The ~trays~ on deli must be deleted, and their [[owner]] must make new ones.
              - |
                Tap one ~tray~, and delete it. When the new one runs, do the other. Or replace them all safely:

                ```run
                kubectl rollout restart deployment sushi
                ```
            solution: |
              kubectl delete pod @sushi
              kubectl delete pod @sushi
            wrong:
              - script: kubectl scale deployment sushi --replicas=4
              - script: kubectl delete pods -l app=sushi
        then: |
          A pod never moves. Only a new one gets a new decision, with the new labels. `kubectl rollout restart` replaces all
          the ~trays~ of a [[Deployment]], a few at a time.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A ~tray~ moves to the ~stall~ that it prefers once there is room.
              because: A placed ~tray~ never moves. The preference is forgotten as soon as the ~tray~ lands.
              scene: crowded
              script: |
                placing scheduler
                sleep 5
                kubectl delete pod banquet
              when: {pods: {name: salad, on: deli}}
              shows: {all: [{pods: {name: salad, on: grill}}, {pods: {name: banquet, exactly: 0}}]}
            - claim: If a `nodeSelector` lists two labels, one ~stall~ must have both.
              because: Every line must match. Here deli has one label and grill the other, so the ~tray~ waits.
              scene: deli
              script: |
                kubectl label nodes grill sink=deep
                kubectl run fish --image=nginx --overrides='{"spec":{"nodeSelector":{"fridge":"big","sink":"deep"}}}'
              when: {pods: {name: fish, state: unschedulable}}
            - claim: You can add a ~sign~ to a ~tray~ that is already running.
              because: Kubernetes refuses. Change the [[Deployment]], or make the ~tray~ again.
              scene: deli
              script: |
                kubectl run fish --image=nginx
                ! kubectl patch pod fish -p '{"spec":{"nodeSelector":{"fridge":"big"}}}'
              when: {command: {run: "kubectl get pod fish -o jsonpath='{.spec.nodeSelector.fridge}'", is: big}}
              shows: {pods: {name: fish, state: running}}

drill:
  - claim: A label on a ~stall~ keeps out the ~trays~ that do not ask for it.
    because: A label only describes. It takes a [[lock]] to keep ~trays~ out.
    scene: deli
    script: kubectl create deployment shop --image=nginx --replicas=2
    when: {pods: {app: shop, on: deli, exactly: 0}}
    shows: {pods: {app: shop, on: deli}}
  - claim: A Pending ~tray~ lands by itself once a ~stall~ gets the label that it needs.
    because: The scheduler tries it again as soon as a ~stall~'s labels match.
    scene: unlabelled
    script: kubectl label nodes deli fridge=big
    when: {pods: {name: sushi, state: running}}
  - claim: A preferred ~sign~ can send a ~tray~ to a half-full ~stall~, although an empty one is free.
    because: The [[scheduler]] gives points to every ~stall~ that fits. Being empty earns some, and this preferred ~sign~ earns more.
    scene: wish
    script: placing scheduler
    when: {pods: {name: salad, on: deli}}

ending:
  can:
    - send a pod to chosen nodes with a label and a `nodeSelector`
    - write node affinity with `In` and `NotIn`
    - choose between required and preferred
    - say what `IgnoredDuringExecution` means for a running pod
  deeper: |
    Node affinity also has `Exists`, `DoesNotExist`, `Gt` and `Lt`. Inside one entry of `nodeSelectorTerms`, every
    expression must match. Among several entries, one is enough. A pod with both a `nodeSelector` and node affinity
    must satisfy both.

    Read on in [assigning pods to nodes](https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/#node-affinity).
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

    Start a pod that needs a fridge. It stays Pending.

    ```sh
    kubectl --context kind-lunch-rush run sushi --image=nginx --overrides='{"spec":{"nodeSelector":{"fridge":"big"}}}'
    kubectl --context kind-lunch-rush get pod sushi -o wide
    ```

    Label a worker. The pod lands on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 fridge=big
    kubectl --context kind-lunch-rush wait --for=condition=Ready pod/sushi --timeout=120s
    kubectl --context kind-lunch-rush get pod sushi -o wide
    ```

    Take the label away. The pod keeps running there.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 fridge-
    kubectl --context kind-lunch-rush get pod sushi -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
