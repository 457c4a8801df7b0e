format: 2
id: key-is-not-a-sign
world: locks
title: A ~key~ is not a ~sign~
summary: The costly GPU ~stall~ is ~locked~, its ~trays~ have the ~key~, and half of them go elsewhere. Build a pool that works.
minutes: 8
checkedWith: v1.34.3

files:
  voice.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: voice
    spec:
      tolerations:
        - key: chip
          value: gpu
          effect: NoSchedule
      nodeSelector:
        chip: gpu
      containers:
        - {name: dish, image: nginx}

scenes:
  locked:
    stalls:
      - {name: grill}
      - {name: gpu-1, locks: ["chip=gpu:NoSchedule"]}
  key-only:
    from: locked
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: vision}
      spec:
        replicas: 4
        selector: {matchLabels: {app: vision}}
        template:
          metadata: {labels: {app: vision}}
          spec:
            tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
  no-label:
    from: locked
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: vision}
      spec:
        replicas: 2
        selector: {matchLabels: {app: vision}}
        template:
          metadata: {labels: {app: vision}}
          spec:
            tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
            nodeSelector: {chip: gpu}
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
  no-lock:
    stalls:
      - {name: grill}
      - {name: gpu-1, labels: {chip: gpu}}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 2
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            terminationGracePeriodSeconds: 5
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: "2"}}}]
      EOF
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: vision}
      spec:
        tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
        nodeSelector: {chip: gpu}
        containers: [{name: dish, image: nginx, resources: {requests: {cpu: "3"}}}]
      EOF
  delivery:
    stalls:
      - {name: gpu-1, labels: {chip: gpu}, locks: ["chip=gpu:NoSchedule"]}
      - {name: npu-1}
      - {name: grill}
  counted:
    stalls:
      - {name: grill}
      - {name: gpu-1, locks: ["chip=gpu:NoSchedule"], capacity: {cpu: "4", memory: 8Gi, nvidia.com/gpu: "2"}}
  new-gpu:
    stalls:
      - {name: grill}
      - {name: gpu-1}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: vision}
      spec:
        replicas: 0
        selector: {matchLabels: {app: vision}}
        template:
          metadata: {labels: {app: vision}}
          spec:
            tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
            containers: [{name: dish, image: nginx, resources: {requests: {cpu: 500m}}}]
      EOF
    happenings:
      - when: {lock: {on: gpu-1, taint: "chip=gpu:NoSchedule"}}
        script: kubectl scale deployment vision --replicas=4
        say: Each vision ~tray~ has the ~key~.

steps:
  - id: key
    title: ~Locked~, and ~keys~ handed out
    parts:
      - id: share
        scene: new-gpu
        locks: ["chip=npu:NoSchedule", "chip=gpu:NoSchedule"]
        say: |
          Four **vision** [[trays]] are coming, and they need a GPU. Their [[key]] says `chip=gpu`. Reserve **gpu-1** for them
          with a [[lock]].
        do:
          task:
            goals:
              - {text: gpu-1 has vision's ~lock~, when: {lock: {on: gpu-1, taint: "chip=gpu:NoSchedule"}}}
              - {text: Four vision ~trays~ have a ~stall~, when: {pods: {app: vision, state: placed, atLeast: 4}}}
            keep:
              - {text: grill stays open to all, when: {nodes: {name: grill, taint: chip, exactly: 0}}}
            traps:
              - when: {lock: {on: gpu-1, taint: "chip=npu:NoSchedule"}}
                say: That ~lock~ says `npu`, so vision's ~key~ would not fit.
            hints:
              - The ~lock~ must say the same as the ~key~.
              - Drag `chip=gpu:NoSchedule` onto gpu-1.
            solution: kubectl taint nodes gpu-1 chip=gpu:NoSchedule
            wrong:
              - script: kubectl taint nodes gpu-1 chip=npu:NoSchedule
              - script: kubectl taint nodes gpu-1 grill chip=gpu:NoSchedule
        then: Two landed on grill, with no GPU! A toleration says "I may go there", never "take me there". So both [[stalls]] were equally good.

  - id: sign
    title: Add a ~sign~
    parts:
      - id: guess
        scene: no-label
        say: |
          So you add a [[sign]], with the same words as the ~lock~:

          ```yaml
          nodeSelector:
            chip: gpu
          ```
        do:
          choose:
            question: These two ~trays~ have ~key~ and ~sign~. Where do they go?
            reveal: placing scheduler
            options:
              - text: Both to gpu-1
                when: {pods: {app: vision, on: gpu-1, exactly: 2}}
                because: A ~sign~ reads [[labels]], never ~locks~. gpu-1 has no label `chip=gpu`, so both ~trays~ wait.
              - text: One to each ~stall~
                when: {pods: {app: vision, on: grill, exactly: 1}}
                because: A ~sign~ is a demand, and neither ~stall~ has the [[label]] that it asks for. Both ~trays~ wait.
              - text: Nowhere
                when: {pods: {app: vision, state: unschedulable, exactly: 2}}
                because: A ~sign~ reads [[labels]], and a ~lock~ is not a label. No ~stall~ has `chip=gpu`.
      - id: label
        title: The missing piece
        palette: true
        say: |
          Get both ~trays~ onto **gpu-1**, and keep it reserved. Each ~stall~ has a menu (⋯).
        do:
          task:
            goals:
              - {text: gpu-1 runs both vision ~trays~, when: {pods: {app: vision, on: gpu-1, state: running, atLeast: 2}}}
              - {text: New ones can go nowhere else, when: {newPod: {of: deployment/vision, fitsOnly: [gpu-1]}}}
            keep:
              - text: gpu-1 keeps its ~lock~
                when: {lock: {on: gpu-1, taint: "chip=gpu:NoSchedule"}}
                because: The ~lock~ was not in the way, since the ~trays~ have its ~key~. It is the ~sign~ that finds nothing.
            hints:
              - The ~key~ already fits. What is the ~sign~ looking for?
              - |
                Give gpu-1 the label `chip=gpu`, in its menu or with this command:

                ```run
                kubectl label nodes gpu-1 chip=gpu
                ```
            solution: kubectl label nodes gpu-1 chip=gpu
            wrong:
              - script: kubectl taint nodes gpu-1 chip-
              - script: kubectl label nodes grill chip=gpu
        then: |
          A `nodeSelector` reads labels, never taints. Label and ~sign~ bring the right ~trays~ in. So is the ~lock~ still needed?

  - id: lock
    title: A day without the ~lock~
    parts:
      - id: guess
        scene: no-lock
        locks: ["chip=gpu:NoSchedule", "chip=gpu:NoExecute"]
        palette: true
        speed: 10
        say: |
          Today gpu-1 has no ~lock~, and the shop took its room. **vision** has the NoSchedule ~key~. Get it in, and keep the shop out.
        do:
          task:
            goals:
              - {text: vision runs on gpu-1, when: {pods: {name: vision, on: gpu-1, state: running}}}
              - {text: Both shop ~trays~ run on grill, when: {pods: {app: shop, on: grill, state: running, atLeast: 2}}}
              - {text: The shop cannot come back, when: {newPod: {of: deployment/shop, notOn: gpu-1}}}
            traps:
              - when: {all: [{lock: {on: gpu-1, taint: "chip=gpu:NoExecute"}}, {not: {pods: {name: vision, tolerates: "chip=gpu:NoExecute"}}}]}
                say: That throws the shop out. But vision's ~key~ is only for NoSchedule, so this ~lock~ cannot stay.
            hints:
              - NoSchedule keeps new shop ~trays~ out. The one inside needs a push.
              - Put `chip=gpu:NoSchedule` on gpu-1. Then tap the shop ~tray~ there, and delete it.
            solution: |
              kubectl taint nodes gpu-1 chip=gpu:NoSchedule
              kubectl delete pods -l app=shop --field-selector spec.nodeName=gpu-1
            wrong:
              - script: kubectl taint nodes gpu-1 chip=gpu:NoSchedule
              - script: kubectl taint nodes gpu-1 chip=gpu:NoExecute
              - script: kubectl delete deployment shop; kubectl taint nodes gpu-1 chip=gpu:NoSchedule
        then: |
          A ~sign~ gives no right of way, so a pool needs all four pieces. Taint and toleration keep others out.
          Label and selector keep yours in.

  - id: npu
    title: Build a pool yourself
    parts:
      - id: stall
        scene: delivery
        palette: true
        locks: ["chip=gpu:NoSchedule", "chip=npu:NoSchedule"]
        say: |
          **npu-1** has another kind of AI chip. Make it a pool of its own, called `chip=npu`. A ~stall~ needs two of the four pieces.
        do:
          task:
            goals:
              - text: npu-1 needs a `chip=npu` ~key~
                when:
                  all:
                    - lock: {on: npu-1, taint: "chip=npu:NoSchedule"}
                    - not: {lock: {on: npu-1, taint: "chip=gpu:NoSchedule"}}
              - {text: A `chip=npu` ~sign~ finds npu-1, when: {nodes: {name: npu-1, labels: chip=npu}}}
            keep:
              - {text: The GPU pool keeps its ~lock~, when: {lock: {on: gpu-1, taint: "chip=gpu:NoSchedule"}}}
            traps:
              - when: {lock: {on: npu-1, taint: "chip=gpu:NoSchedule"}}
                say: Every vision ~tray~ has a ~key~ for that ~lock~. The new pool needs one of its own.
            hints:
              - The ~stall~'s half is a ~lock~ and a label. Labels are in the ~stall~'s menu.
              - |
                Drag `chip=npu:NoSchedule` onto npu-1, and give it the label:

                ```run
                kubectl label nodes npu-1 chip=npu
                ```
            solution: |
              kubectl taint nodes npu-1 chip=npu:NoSchedule
              kubectl label nodes npu-1 chip=npu
            wrong:
              - script: |
                  kubectl taint nodes npu-1 chip=npu:NoSchedule
                  kubectl annotate nodes npu-1 chip=npu
        then: |
          A taint and a label: that is the ~stall~'s half. Now for the ~tray~.
      - id: tray
        title: The ~tray~'s half
        speed: 10
        say: |
          **voice** takes spoken orders, and needs the NPU. Its file is a copy of vision's. Adapt it, then apply it.
        do:
          task:
            edit:
              file: voice.yaml
              apply: kubectl replace --force -f voice.yaml
              fix:
                - {from: "value: gpu", to: "value: npu"}
                - {from: "chip: gpu", to: "chip: npu"}
            goals:
              - {text: voice runs on npu-1, when: {pods: {name: voice, on: npu-1, state: running}}}
              - {text: voice could go nowhere else, when: {newPod: {of: pod/voice, fitsOnly: [npu-1]}}}
            keep:
              - {text: npu-1 stays ~locked~, when: {nodes: {name: npu-1, taint: chip}}}
            traps:
              - when: {pods: {name: voice, state: unschedulable}}
                say: ~Key~ and ~sign~ must point to the same ~stall~. Have you changed both?
              - when: {pods: {name: voice, on: gpu-1, state: running}}
                say: With vision's ~key~ and ~sign~, it goes where vision goes.
            hints:
              - The word `gpu` is in the file twice, once in the ~key~ and once in the ~sign~.
              - "Write `value: npu` and `chip: npu`."
            wrong:
              - fix: [{from: "value: gpu", to: "value: npu"}]
              - fix: [{from: "chip: gpu", to: "chip: npu"}]
              - fix: [{from: "value: gpu", to: "value: npu"}, {from: "  nodeSelector:\n    chip: gpu\n", to: ""}]
        then: ~Lock~, label, ~key~, ~sign~. The same four pieces make a pool for any special hardware.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: A ~key~ pulls its ~tray~ towards the ~stall~ with the matching ~lock~.
              myth: true
              because: It only lifts the ban. These four ~trays~ have the ~key~, and two land on grill.
              scene: key-only
              script: placing scheduler
              when: {pods: {app: vision, on: gpu-1, atLeast: 3}}
              shows: {pods: {app: vision, on: grill, exactly: 2}}
            - claim: A pool's ~lock~ and label may use quite different words.
              because: They have nothing to do with each other. Using the same words is only a habit.
              scene: locked
              script: |
                kubectl label nodes gpu-1 shelf=top
                kubectl run vision --image=nginx --overrides='{"spec":{"tolerations":[{"key":"chip","value":"gpu"}],"nodeSelector":{"shelf":"top"}}}'
              when: {pods: {name: vision, on: gpu-1, state: running}}
            - claim: A ~sign~ can find a ~stall~ by the words on its ~lock~.
              myth: true
              because: A ~sign~ reads labels only. The ~stall~ needs both a ~lock~ and a label.
              scene: no-label
              script: placing scheduler
              when: {pods: {app: vision, on: gpu-1}}
              shows: {pods: {app: vision, state: unschedulable, exactly: 2}}

drill:
  - claim: The scheduler checks a ~tray~'s ~sign~ first, and the ~stall~'s ~locks~ after that.
    myth: true
    because: |
      ~Locks~ come before ~signs~, and only a [[cordon]] comes earlier. A ~stall~ reports its first failure only:
      gpu-1 fails on both here, and the message blames its ~lock~.
    scene: locked
    script: |
      kubectl run voice --image=nginx --overrides='{"spec":{"nodeSelector":{"chip":"npu"}}}'
      kubectl describe pod voice | tail -1
    when: {pods: {name: voice, message: "2 node(s) didn't match Pod's node affinity"}}
    shows: {pods: {name: voice, message: "1 node(s) had untolerated taint"}}
  - claim: A ~tray~ that requests a GPU as a resource can only land where one is free.
    because: A [[request]] for `nvidia.com/gpu` must fit, as CPU must. The ~tray~ still needs its ~key~ for `chip=gpu`.
    scene: counted
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: vision}
      spec:
        replicas: 3
        selector: {matchLabels: {app: vision}}
        template:
          metadata: {labels: {app: vision}}
          spec:
            tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
            containers: [{name: dish, image: nginx, resources: {requests: {nvidia.com/gpu: "1"}, limits: {nvidia.com/gpu: "1"}}}]
      EOF
    when: {all: [{pods: {app: vision, on: gpu-1, exactly: 2}}, {pods: {app: vision, state: unschedulable, exactly: 1}}]}
  - claim: A ~sign~ can find a ~stall~ by an annotation.
    because: An annotation is only a note. A ~sign~ reads [[labels]], so these ~trays~ wait.
    scene: no-label
    script: |
      kubectl annotate nodes gpu-1 chip=gpu
      placing scheduler
    when: {pods: {app: vision, on: gpu-1}}
    shows: {pods: {app: vision, state: unschedulable, exactly: 2}}

ending:
  can:
    - "set up a GPU or NPU pool: taint and label on the node, toleration and selector on the pod"
    - say what goes wrong when one of the four is missing
  deeper: |
    On a real GPU node, a device plugin offers a resource such as `nvidia.com/gpu`, and a pod has to request it to be
    given a GPU. That request rules out nodes without one. The selector then picks among kinds of GPU, and the taint keeps
    ordinary pods from using up the node's CPU and memory.

    If the taint is named after the resource, as in `nvidia.com/gpu:NoSchedule`, then EKS, GKE and AKS add the toleration
    to each pod that requests one. For any other taint, such as `chip=gpu`, you write it yourself.

    Read on in [taints for special hardware](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#example-use-cases)
    and [scheduling GPUs](https://kubernetes.io/docs/tasks/manage-gpus/scheduling-gpus/).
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

    You need no GPU for this. Taint one worker, and start four pods that only tolerate it. They land on both workers.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 chip=gpu:NoSchedule
    kubectl --context kind-lunch-rush apply -f - <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: vision}
    spec:
      replicas: 4
      selector: {matchLabels: {app: vision}}
      template:
        metadata: {labels: {app: vision}}
        spec:
          tolerations: [{key: chip, value: gpu, effect: NoSchedule}]
          containers: [{name: dish, image: nginx}]
    EOF
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Add the label and the selector. All four new pods land on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 chip=gpu
    kubectl --context kind-lunch-rush patch deployment vision -p '{"spec":{"template":{"spec":{"nodeSelector":{"chip":"gpu"}}}}}'
    kubectl --context kind-lunch-rush rollout status deployment vision
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
