format: 2
id: pending-despite-a-key
world: on-call
title: Pending despite a ~key~
summary: Four teams, four calls, and each one swears that its ~trays~ have the ~key~.
minutes: 10
checkedWith: v1.34.3

files:
  pizza.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pizza}
    spec:
      replicas: 2
      selector: {matchLabels: {app: pizza}}
      template:
        metadata: {labels: {app: pizza}}
        spec:
          nodeSelector: {dish: pizza}
          tolerations:
          - key: oven
            operator: Equal
            value: wood-fried
            effect: NoSchedule
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  steak.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: steak}
    spec:
      replicas: 2
      selector: {matchLabels: {app: steak}}
      template:
        metadata: {labels: {app: steak}}
        spec:
          nodeSelector: {dish: steak}
          tolerations:
          - key: grill
            operator: Equal
            value: hot
            effect: NoSchedule
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  chips.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: chips}
    spec:
      replicas: 1
      selector: {matchLabels: {app: chips}}
      template:
        metadata: {labels: {app: chips}}
        spec:
          nodeSelector: {dish: chips}
          tolerations:
          - key: fryer
            effect: NoSchedule
          containers:
          - name: dish
            image: nginx
          terminationGracePeriodSeconds: 5
  ice-old.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ice}
    spec:
      replicas: 2
      selector: {matchLabels: {app: ice}}
      template:
        metadata: {labels: {app: ice}}
        spec:
          nodeSelector: {dish: ice}
          tolerations:
          - key: example.com/cold
            operator: Exists
            effect: NoSchedule
          containers:
          - name: dish
            image: nginx:1.28
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5
  ice.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ice}
    spec:
      replicas: 2
      selector: {matchLabels: {app: ice}}
      template:
        metadata: {labels: {app: ice}}
        spec:
          nodeSelector: {dish: ice}
          tolerations:
          - key: cold
            operator: Exists
            effect: NoSchedule
          containers:
          - name: dish
            image: nginx:1.29
            resources:
              requests: {cpu: "500"}
          terminationGracePeriodSeconds: 5

scenes:
  plain:
    stalls: [{name: stall-a}]
  pizza:
    from: plain
    stalls: [{name: oven, labels: {dish: pizza}, locks: ["oven=wood-fired:NoSchedule"]}]
    script: kubectl apply -f pizza.yaml
  grill:
    from: plain
    stalls: [{name: grill, labels: {dish: steak}, locks: ["grill=hot:NoSchedule"]}]
    script: kubectl apply -f steak.yaml
  steak:
    from: grill
    script: kubectl taint nodes grill grill=hot:NoExecute grill:NoSchedule-
  chips:
    from: plain
    stalls: [{name: fryer, labels: {dish: chips}, locks: ["fryer=deep:NoSchedule"]}]
    script: kubectl apply -f chips.yaml
  freezer:
    from: plain
    stalls: [{name: freezer, labels: {dish: ice}, locks: ["example.com/cold=true:NoSchedule"]}]
    script: kubectl apply -f ice-old.yaml
  ice:
    from: freezer
    script: kubectl apply -f ice.yaml

steps:
  - id: pizza
    title: "Call 1: no pizza"
    parts:
      - id: message
        scene: pizza
        inspect: true
        notes: |
          The first click prints the event. Let the room read it in silence, and ask what it does not say: the name of
          the ~lock~. Older guides show a name that Kubernetes no longer prints.
        say: |
          You are on call. The pizza team rings: "Our [[trays]] are [[Pending]], and yes, they have the [[key]]."

          Always start with the ~tray~. Its [[FailedScheduling]] event is the last line of `describe`.

          ```run
          kubectl describe pod @pizza | tail -n 1
          ```
        do:
          choose:
            question: What does the event tell you?
            options:
              - text: The name of the ~lock~ that is in the way
                when: {pods: {app: pizza, message: wood-fired}}
                because: It only counts ~stalls~, as in `1 node(s) had untolerated taint(s)`. You must look the ~lock~ up yourself.
              - text: That one ~stall~ has a ~lock~ for which the ~tray~ has no ~key~
                when: {pods: {app: pizza, message: 1 node(s) had untolerated taint}}
                because: The other ~stall~ fails the ~tray~'s [[sign]], as it should.
              - text: That no ~stall~ has room
                when: {pods: {app: pizza, message: Insufficient}}
                because: That would read `Insufficient cpu` or `Insufficient memory`. The words about preemption can wait for a later lesson.
        then: So the [[stall]] with the right label has a [[lock]] that the ~key~ does not fit.
      - id: fix
        speed: 10
        notes: |
          Have one half of the room read the ~lock~ aloud, and the other half the ~key~. The routine is always the same:
          the ~tray~'s event, the ~stall~'s ~lock~, the template's ~key~.
        say: |
          Next, ask the ~stall~. Then hold its ~lock~ beside the ~key~ in the file, letter by letter.

          ```run
          kubectl describe node oven | grep Taints
          ```
        do:
          task:
            edit:
              file: pizza.yaml
              fix: [{from: wood-fried, to: wood-fired}]
            goals:
              - text: The Deployment's ~key~ fits the oven
                when: {template: {of: deployment/pizza, tolerates: "oven=wood-fired:NoSchedule"}}
              - text: Both pizzas run on the oven
                when: {pods: {app: pizza, on: oven, state: running, atLeast: 2}}
            keep:
              - text: The oven keeps its ~lock~
                when: {lock: {on: oven, taint: "oven=wood-fired:NoSchedule"}}
                because: Other teams rely on that ~lock~ as it is. Mend the ~key~.
              - text: No ~tray~ gets a ~key~ for everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: That ~key~ would also open broken and cordoned ~stalls~.
            hints:
              - Three things must match, the `key`, the `value` and the `effect`.
              - Read the value aloud.
              - Change `wood-fried` to `wood-fired`.
            wrong:
              - script: kubectl taint nodes oven oven-
              - script: |
                  kubectl patch deployment pizza -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
        then: A ~key~ that fits nothing is still valid YAML, so nobody warns you.

  - id: steak
    title: "Call 2: the steaks are gone"
    parts:
      - id: why
        scene: steak
        inspect: true
        notes: |
          "We changed nothing" is true of the team, and not of the cluster. Ask where one can look once a ~tray~ is
          gone, and then click to print the events.
        say: |
          "Our ~trays~ ran all morning. We changed nothing, and now they are Pending!"

          These are new ~trays~, so the old ones were deleted. Events outlive a ~tray~, by about an hour.

          ```run
          kubectl get events | grep -E 'Evict|Preempt|Delete'
          ```
        do:
          choose:
            question: Who deleted the old ~trays~?
            options:
              - text: Kubernetes, because of a ~lock~
                when: {command: {run: kubectl get events, prints: TaintManagerEviction}}
                because: The event says `TaintManagerEviction`.
              - text: Their Deployment, in a rollout
                when: {command: {run: kubectl get events, prints: Scaled down}}
                because: That would leave an event that says `Scaled down`. Look for `TaintManagerEviction`.
              - text: The scheduler, to make room
                when: {command: {run: kubectl get events, prints: Preempted}}
                because: That would leave an event called `Preempted`. Look for `TaintManagerEviction`.
        then: "`TaintManagerEviction` always means a [[NoExecute]] ~lock~, and a ~tray~ with no ~key~ for it or no time left."
      - id: fix
        speed: 10
        notes: |
          Ask which of the ~lock~'s three parts differs from the ~key~. Somebody will offer a ~key~ that fits everything:
          ask what it does when a ~stall~ dies.
        say: Somebody changed the grill's ~lock~, and meant to. Get the steaks back.
        do:
          task:
            edit:
              file: steak.yaml
              fix: [{from: "effect: NoSchedule", to: "effect: NoExecute"}]
            goals:
              - text: Both steaks run on the grill, and can stay
                when:
                  all:
                    - pods: {app: steak, on: grill, state: running, tolerates: "grill=hot:NoExecute", atLeast: 2}
                    - pods: {app: steak, state: countingDown, exactly: 0}
                    - template: {of: deployment/steak, tolerates: "grill=hot:NoExecute"}
            keep:
              - text: The grill keeps its ~lock~
                when: {lock: {on: grill, taint: "grill=hot:NoExecute"}}
                because: The stricter ~lock~ is there on purpose. Mend the ~key~.
              - text: No ~tray~ gets a ~key~ for everything
                when: {pods: {tolerates: "stranger:NoExecute", exactly: 0}}
                because: With that ~key~ a ~tray~ would never leave a dead ~stall~.
            hints:
              - The `key` and the `value` match. What is left?
              - Change the ~key~'s `effect` to `NoExecute`, or delete that line to match every effect.
            wrong:
              - script: kubectl taint nodes grill grill=hot:NoSchedule grill:NoExecute-
        then: Effects are not ranks. A ~key~ for one [[effect]] fits no other, whether that is stricter or milder.

  - id: chips
    title: "Call 3: no chips"
    parts:
      - id: which
        scene: chips
        speed: 10
        notes: |
          The callers' reasoning sounds right, and it works for the effect. The value is the one field where empty
          does not mean any.
        say: |
          "We left the value out, so that our ~key~ fits any fryer." The ~lock~ is `fryer=deep:NoSchedule`, and this is their ~key~:

          ```yaml
          - key: fryer
            effect: NoSchedule
          ```
        do:
          choose:
            question: Which added line does what they meant?
            when: {pods: {app: chips, on: fryer, state: running}}
            options:
              - text: "`operator: Equal`"
                script: |
                  kubectl patch deployment chips -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"fryer","operator":"Equal","effect":"NoSchedule"}]}}}}'
                because: That is already the default. With no value, it fits only a ~lock~ that has no value either.
              - text: "`value: any`"
                script: |
                  kubectl patch deployment chips -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"fryer","value":"any","effect":"NoSchedule"}]}}}}'
                because: A value is plain text, with no wildcards. This fits only `fryer=any`.
              - text: "`operator: Exists`"
                script: |
                  kubectl patch deployment chips -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"fryer","operator":"Exists","effect":"NoSchedule"}]}}}}'
                because: "`Exists` fits any value."
        then: "Only `operator: Exists` means any value. The default is `Equal`, and there a missing value means an empty one."

  - id: ice
    title: "Call 4: on your own"
    parts:
      - id: fix
        scene: ice
        watch: ice
        speed: 10
        notes: |
          Let pairs work on this for two minutes. Tell them that there may be more than one fault, since an event
          names only a ~stall~'s first failure.
        say: |
          "The new ice cream, version 1.29, will not roll out. It is the same as the old one, we only tidied the file. Each ~tray~ needs half a CPU."

          ```run
          kubectl describe pod @ice | tail -n 1
          kubectl describe node freezer | grep Taints
          ```
        do:
          task:
            edit:
              file: ice.yaml
              fix:
                - {from: "key: cold", to: "key: example.com/cold"}
                - {from: '"500"', to: 500m}
            goals:
              - text: Two ~trays~ of the new version run on the freezer
                when:
                  all:
                    - pods: {app: ice, on: freezer, state: running, cpuAtLeast: 500m, tolerates: "example.com/cold=true:NoSchedule", atLeast: 2}
                    - command: {run: "kubectl get deployment ice -o jsonpath='{.spec.template.spec.containers[0].image}'", is: "nginx:1.29"}
                    - command: {run: kubectl rollout status deployment/ice --timeout=1s}
            keep:
              - text: Two ice ~trays~ are ready
                when: {pods: {app: ice, state: running, atLeast: 2}}
                because: The old ~trays~ were serving customers. A rollout leaves them alone until the new ones run.
              - text: The freezer keeps its ~lock~
                when: {lock: {on: freezer, taint: "example.com/cold=true:NoSchedule"}}
                because: Without it, any ~tray~ could take the freezer's room.
              - text: No ~tray~ gets a ~key~ for everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: That ~key~ would also open broken and cordoned ~stalls~.
            traps:
              - when: {pods: {app: ice, message: Insufficient cpu}}
                say: Still Pending, but that is progress. Read the event again, because it has changed.
            hints:
              - Compare the ~lock~'s `key` field with the one in the file, from its first letter.
              - The part before the slash belongs to the name. Mend that, apply, and read the new event.
              - "Write `key: example.com/cold` and `cpu: 500m`. Without the `m`, it asks for 500 whole CPUs."
            wrong:
              - fix: [{from: "key: cold", to: "key: example.com/cold"}]
              - script: kubectl rollout undo deployment/ice
              - script: kubectl taint nodes freezer example.com/cold-
            debrief: |
              There were two faults: a dropped prefix, and 500 CPUs for `500m`. A ~stall~ reports only the first check
              that fails, so the ~lock~ hid the second.

              The routine is always the same. Read the ~tray~'s event, look at the ~stall~, mend one thing, and read the event again.

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          Use these as the closing quiz. Then point the room to the Doctor, which does this comparison on their own
          manifests.
        say: Sort each card into its box.
        do:
          cards:
            - claim: The FailedScheduling event tells you which ~lock~ is in the way.
              myth: true
              because: Since Kubernetes 1.34.2 it says only `had untolerated taint(s)`. Older guides show the name. Use `kubectl describe node`.
              scene: pizza
              script: kubectl get events --field-selector reason=FailedScheduling
              when: {pods: {app: pizza, message: oven}}
              shows: {pods: {app: pizza, message: had untolerated taint(s)}}
            - claim: Deleting a Pending ~tray~ gives it a fresh chance to get past the ~lock~.
              because: Its [[owner]] makes the next one from the same template, with the same faulty ~key~.
              scene: chips
              script: kubectl delete pods -l app=chips
              when: {pods: {app: chips, state: placed}}
              shows: {pods: {app: chips, state: unschedulable}}
            - claim: A ~stall~ that is both ~locked~ and too small reports only its ~lock~.
              because: The checks run in order, and each ~stall~ stops at its first failure. This ~tray~ asks for 500 CPUs, and the event does not mention it.
              scene: ice
              script: kubectl get events --field-selector reason=FailedScheduling
              when: {all: [{pods: {app: ice, message: untolerated taint}}, {not: {pods: {message: Insufficient}}}]}
            - claim: A ~key~ that you add to one Pending ~tray~ gets it in, but its replacement is stuck again.
              because: The ~tray~ got the ~key~, and the template did not. Mend the owner.
              scene: chips
              script: |
                kubectl patch pod @chips --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"fryer","operator":"Exists"}}]'
                sleep 10
                kubectl delete pods -l app=chips
              when: {all: [{ended: {app: chips, on: fryer}}, {pods: {app: chips, state: unschedulable}}]}

ending:
  can:
    - go from a Pending pod's event to the taint that blocks it
    - find a wrong value, a wrong effect, a missing `Exists` and a dropped prefix
    - tell from the events that a taint evicted a pod
  deeper: |
    This lists the `key` of every taint on every node of the kind cluster below. For another cluster, change the
    name after `--context`.

    ```sh
    kubectl --context kind-lunch-rush get nodes -o 'custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key'
    ```

    Read on in the Kubernetes docs: [how a toleration matches](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#concepts)
    and [debugging a Pending pod](https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending).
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

    Save this as `pizza.yaml`, with its slip:

    ```file
    pizza.yaml
    ```

    Make the oven, and apply the file. Both pods stay Pending, and the event does not name the taint.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 dish=pizza
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 oven=wood-fired:NoSchedule
    kubectl --context kind-lunch-rush apply -f pizza.yaml
    kubectl --context kind-lunch-rush get events --field-selector reason=FailedScheduling
    ```

    Mend the value. Both pods run on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush patch deployment pizza --type=json -p '[{"op":"replace","path":"/spec/template/spec/tolerations/0/value","value":"wood-fired"}]'
    kubectl --context kind-lunch-rush rollout status deployment/pizza
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
