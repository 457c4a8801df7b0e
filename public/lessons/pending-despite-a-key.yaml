format: 2
id: pending-despite-a-key
world: on-call
title: Pending despite a toleration
summary: Four pages in one night, and each team swears that its pods tolerate the taint.
minutes: 9
checkedWith: v1.34.3

files:
  infer.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: infer}
    spec:
      replicas: 2
      selector: {matchLabels: {app: infer}}
      template:
        metadata: {labels: {app: infer}}
        spec:
          nodeSelector: {pool: gpu}
          tolerations:
          - key: gpu
            operator: Equal
            value: nvidai
            effect: NoSchedule
          containers:
          - name: app
            image: nginx
          terminationGracePeriodSeconds: 5
  redis.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: redis}
    spec:
      replicas: 1
      selector: {matchLabels: {app: redis}}
      template:
        metadata: {labels: {app: redis}}
        spec:
          nodeSelector: {pool: cache}
          tolerations:
          - key: team
            operator: Equal
            value: cache
            effect: NoSchedule
          containers:
          - name: app
            image: nginx
          terminationGracePeriodSeconds: 5
  runner.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: runner}
    spec:
      replicas: 1
      selector: {matchLabels: {app: runner}}
      template:
        metadata: {labels: {app: runner}}
        spec:
          nodeSelector: {pool: ci}
          tolerations:
          - key: ci
            effect: NoSchedule
          containers:
          - name: app
            image: nginx
          terminationGracePeriodSeconds: 5
  search-old.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: search}
    spec:
      replicas: 2
      selector: {matchLabels: {app: search}}
      template:
        metadata: {labels: {app: search}}
        spec:
          nodeSelector: {pool: ssd}
          tolerations:
          - key: example.com/ssd
            operator: Exists
            effect: NoSchedule
          containers:
          - name: app
            image: nginx:1.28
            resources:
              requests: {cpu: 500m}
          terminationGracePeriodSeconds: 5
  search.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: search}
    spec:
      replicas: 2
      selector: {matchLabels: {app: search}}
      template:
        metadata: {labels: {app: search}}
        spec:
          nodeSelector: {pool: ssd}
          tolerations:
          - key: ssd
            operator: Exists
            effect: NoSchedule
          containers:
          - name: app
            image: nginx:1.29
            resources:
              requests: {cpu: "500"}
          terminationGracePeriodSeconds: 5

scenes:
  plain:
    stalls: [{name: node-a}]
  infer:
    from: plain
    stalls: [{name: gpu-1, labels: {pool: gpu}, locks: ["gpu=nvidia:NoSchedule"]}]
    script: kubectl apply -f infer.yaml
  evening:
    from: plain
    stalls: [{name: gpu-1, labels: {pool: gpu}}]
    script: |
      kubectl apply -f infer.yaml
      kubectl scale deployment infer --replicas=1
      sleep 10
      kubectl taint nodes gpu-1 gpu=nvidia:NoSchedule
  cache:
    from: plain
    stalls: [{name: mem-1, labels: {pool: cache}, locks: ["team=cache:NoSchedule"]}]
    script: kubectl apply -f redis.yaml
  redis:
    from: cache
    script: kubectl taint nodes mem-1 team=cache:NoExecute team:NoSchedule-
  runner:
    from: plain
    stalls: [{name: ci-1, labels: {pool: ci}, locks: ["ci=large:NoSchedule"]}]
    script: kubectl apply -f runner.yaml
  ssd:
    from: plain
    stalls: [{name: ssd-1, labels: {pool: ssd}, locks: ["example.com/ssd=true:NoSchedule"]}]
    script: kubectl apply -f search-old.yaml
  search:
    from: ssd
    script: kubectl apply -f search.yaml

steps:
  - id: pizza
    title: "01:10 infer is slow"
    parts:
      - id: message
        scene: evening
        palette: true
        watch: infer
        speed: 10
        notes: |
          Add the pod, and then print its event. Let the room read it in silence, and ask what it does not say: the name
          of the taint. Older guides show a name that Kubernetes no longer prints.
        say: Your pager wakes you. **infer** has one pod, and too many requests. Give it a second pod.
        do:
          task:
            goals:
              - text: infer has two pods
                when: {pods: {owner: deployment/infer, atLeast: 2}}
            keep:
              - text: gpu-1 keeps its taint
                when: {lock: {on: gpu-1, taint: "gpu=nvidia:NoSchedule"}}
                because: That taint keeps other teams off the GPUs. Only add a pod.
            hints:
              - |
                Tap the pod, and choose **One pod more**. Or:

                ```run
                kubectl scale deployment infer --replicas=2
                ```
            solution: kubectl scale deployment infer --replicas=2
            wrong:
              - script: kubectl run infer-2 --image=nginx
        then: |
          The new pod is [[Pending]], although it has a toleration. Always start with its [[FailedScheduling]] event. It blames a taint, but does not say which.

          ```run
          kubectl describe pod @infer | tail -n 1
          ```
      - id: fix
        scene: evening
        setup: kubectl scale deployment infer --replicas=2
        watch: infer
        speed: 10
        notes: |
          Have one half of the room read the taint aloud, and the other half the toleration. The routine is always the
          same: the pod's event, the node's taint, the template's toleration.
        say: '"But we tolerate that taint!" says the team. Look at the node, find their mistake, and mend it.'
        do:
          task:
            edit:
              file: infer.yaml
              fix: [{from: nvidai, to: nvidia}]
            goals:
              - text: Two infer pods run on gpu-1
                when:
                  all:
                    - pods: {app: infer, on: gpu-1, state: running, atLeast: 2}
                    - template: {of: deployment/infer, tolerates: "gpu=nvidia:NoSchedule"}
            keep:
              - text: gpu-1 keeps its taint
                when: {lock: {on: gpu-1, taint: "gpu=nvidia:NoSchedule"}}
                because: Other teams rely on that taint as it is. Mend the toleration.
              - text: No pod tolerates everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: That pod could also land on broken and cordoned nodes.
            hints:
              - |
                The `key`, the `value` and the `effect` must all match. Compare them letter by letter.

                ```run
                kubectl describe node gpu-1 | grep Taints
                ```
              - Change `nvidai` to `nvidia`.
            wrong:
              - script: kubectl taint nodes gpu-1 gpu-
              - script: |
                  kubectl patch deployment infer -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
        then: A toleration that matches nothing is still valid, so nobody warns you. The first pod ran only because it was there before the taint.

  - id: steak
    title: "02:25 redis is down"
    parts:
      - id: why
        scene: redis
        inspect: true
        notes: |
          "We changed nothing" is true of the team, and not of the cluster. Ask where one can look once a pod is
          gone, and then click to print the events.
        say: |
          "We changed nothing!" The old **redis** pod is gone, and the new one is Pending. Events outlive a pod.

          ```run
          kubectl get events | grep -E 'Evict|Preempt|Delete'
          ```
        do:
          choose:
            question: Who deleted it?
            options:
              - text: Kubernetes, because of a taint
                when: {command: {run: kubectl get events, prints: TaintManagerEviction}}
                because: The event says `TaintManagerEviction`.
              - text: Its Deployment, in a rollout
                when: {command: {run: kubectl get events, prints: Scaled down}}
                because: That would leave an event that says `Scaled down`. Look for `TaintManagerEviction`.
              - text: The scheduler, to make room
                when: {command: {run: kubectl get events, prints: Preempted}}
                because: That would leave an event called `Preempted`. Look for `TaintManagerEviction`.
        then: "`TaintManagerEviction` always means a [[NoExecute]] taint, and a pod with no toleration for it or no time left. Look soon: events last about an hour."
      - id: fix
        keys: ["team=redis:NoExecute", "team=cache:NoExecute", {operator: Exists}]
        watch: redis
        speed: 10
        notes: |
          Ask which of the taint's three parts differs from the pod's toleration. Somebody will offer the toleration for
          everything: ask what it does when a node dies.
        say: Somebody changed the taint of **mem-1**, and meant to. Tap the Pending pod to see why it waits. Get redis back, for good.
        do:
          task:
            goals:
              - text: redis runs on mem-1
                when:
                  all:
                    - pods: {app: redis, on: mem-1, state: running, tolerates: "team=cache:NoExecute"}
                    - pods: {app: redis, state: countingDown, exactly: 0}
              - text: Its next pod can run there too
                when: {template: {of: deployment/redis, tolerates: "team=cache:NoExecute"}}
            keep:
              - text: mem-1 keeps its taint
                when: {lock: {on: mem-1, taint: "team=cache:NoExecute"}}
                because: The stricter taint is there on purpose. Mend the toleration.
              - text: No pod tolerates everything
                when: {pods: {tolerates: "stranger:NoExecute", exactly: 0}}
                because: That pod would never leave a dead node.
            traps:
              - when: {all: [{pods: {app: redis, tolerates: "team=cache:NoExecute"}}, {not: {template: {of: deployment/redis, tolerates: "team=cache:NoExecute"}}}]}
                say: Only this pod has the toleration. Take the offer to give it to the whole Deployment. If the offer is gone, Undo and drop it again.
            hints:
              - The pod's toleration has the right `key` and `value`. What is left?
              - |
                Drop `team=cache:NoExecute` on the pod, and give it to all of redis. Or:

                ```run
                kubectl patch deployment redis -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"team","value":"cache","effect":"NoExecute"}]}}}}'
                ```
            solution: |
              kubectl patch pod @redis --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","value":"cache","effect":"NoExecute"}}]'
              kubectl patch deployment redis --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"team","value":"cache","effect":"NoExecute"}}]'
            wrong:
              - script: kubectl taint nodes mem-1 team=cache:NoSchedule team:NoExecute-
              - script: |
                  kubectl patch pod @redis --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","value":"cache","effect":"NoExecute"}}]'
              - script: |
                  kubectl patch deployment redis -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
        then: Effects are not ranks. A toleration for one [[effect]] matches no other, whether that is stricter or milder.

  - id: chips
    title: "03:40 builds are stuck"
    parts:
      - id: which
        scene: runner
        watch: runner
        speed: 10
        notes: |
          The team's reasoning sounds right, and it works for the effect. The value is the one field where empty
          does not mean any.
        say: '"We left the value out, so that **runner** tolerates any `ci` taint." Yet it is Pending. Make the file say what they meant.'
        do:
          task:
            edit:
              file: runner.yaml
              fix: [{from: "- key: ci\n", to: "- key: ci\n        operator: Exists\n"}]
            goals:
              - text: runner runs on ci-1
                when: {pods: {app: runner, on: ci-1, state: running}}
              - text: It tolerates ci with any value
                when: {all: [{template: {of: deployment/runner, tolerates: "ci=small:NoSchedule"}}, {template: {of: deployment/runner, tolerates: "ci=other:NoSchedule"}}]}
            keep:
              - text: No pod tolerates everything
                when: {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}
                because: Any value is enough. Keep the `key`.
            traps:
              - when: {all: [{template: {of: deployment/runner, tolerates: "ci=large:NoSchedule"}}, {not: {template: {of: deployment/runner, tolerates: "ci=other:NoSchedule"}}}]}
                say: That works tonight. But the next node may have another value.
            hints:
              - The file names no `operator`, so it gets `Equal`. What is the other operator?
              - "Add the line `operator: Exists` under `key: ci`, in line with `effect`."
            wrong:
              - fix: [{from: "- key: ci\n", to: "- key: ci\n        value: large\n"}]
              - fix: [{from: "- key: ci\n", to: "- key: ci\n        value: any\n"}]
              - fix: [{from: "- key: ci\n", to: "- operator: Exists\n"}]
              - script: kubectl taint nodes ci-1 ci-
        then: "Only `operator: Exists` means any value. The default is `Equal`, and there a missing value means an empty one."

  - id: ice
    title: "05:55 a rollout hangs"
    parts:
      - id: fix
        scene: search
        watch: search
        speed: 10
        notes: |
          Let pairs work on this for two minutes. Tell them that there may be more than one fault, since an event
          names only a node's first failure.
        say: '"Version 1.29 of **search** will not roll out. We only tidied the file! Each pod needs half a CPU." You are on your own.'
        do:
          task:
            edit:
              file: search.yaml
              fix:
                - {from: "key: ssd", to: "key: example.com/ssd"}
                - {from: '"500"', to: 500m}
            goals:
              - text: Two pods of 1.29 run on ssd-1
                when:
                  all:
                    - replicas: {of: deployment/search, ready: 2}
                    - template: {of: deployment/search, tolerates: "example.com/ssd=true:NoSchedule", image: "nginx:1.29"}
                    - pods: {app: search, on: ssd-1, state: running, cpuAtLeast: 500m, atLeast: 2}
            keep:
              - text: Two search pods stay ready
                when: {pods: {app: search, state: running, atLeast: 2}}
                because: The old pods were serving users. A rollout leaves them alone until the new ones run.
              - text: The taint still keeps others out
                when: {all: [{lock: {on: ssd-1, taint: "example.com/ssd=true:NoSchedule"}}, {pods: {tolerates: "stranger:NoSchedule", exactly: 0}}]}
                because: Leave the taint on ssd-1, and tolerate only that one. A toleration for everything also opens broken nodes.
            traps:
              - when: {pods: {app: search, message: Insufficient cpu}}
                say: Still Pending, but that is progress. Read the event again, because it has changed.
            hints:
              - |
                Read the pod's event, and then the node's taint, from its first letter.

                ```run
                kubectl describe pod @search | tail -n 1
                kubectl describe node ssd-1 | grep Taints
                ```
              - The part before the slash belongs to the key. Mend that, apply, and read the new event.
              - "Write `key: example.com/ssd` and `cpu: 500m`. Without the `m`, it asks for 500 whole CPUs."
            wrong:
              - fix: [{from: "key: ssd", to: "key: example.com/ssd"}]
              - script: kubectl rollout undo deployment/search
              - script: kubectl taint nodes ssd-1 example.com/ssd-
            debrief: "Two faults: a dropped prefix, and 500 CPUs for `500m`. A node reports only its first failure, so the taint hid the second. Read the event, mend one thing, and read it again."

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
            - claim: On Kubernetes 1.34.3, the FailedScheduling event tells you which taint is in the way.
              myth: true
              because: Up to 1.34.1 it did name the first one, and many clusters still do. Since 1.34.2 it says only `had untolerated taint(s)`. Use `kubectl describe node`.
              scene: infer
              script: kubectl get events --field-selector reason=FailedScheduling
              when: {pods: {app: infer, message: nvidia}}
              shows: {pods: {app: infer, message: had untolerated taint(s)}}
            - claim: A node that is both tainted and too small reports only its taint.
              because: The checks run in order, and each node stops at its first failure. This pod asks for 500 CPUs, and the event does not mention it.
              scene: search
              script: kubectl get events --field-selector reason=FailedScheduling
              when: {all: [{pods: {app: search, message: untolerated taint}}, {not: {pods: {message: Insufficient}}}]}
            - claim: A toleration that you add to one Pending pod gets it in, but the Deployment's next pod is stuck again.
              because: The pod got the toleration, and the template did not. Mend the owner.
              scene: runner
              script: |
                kubectl patch pod @runner --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"ci","operator":"Exists"}}]'
                sleep 10
                kubectl delete pods -l app=runner
              when: {all: [{ended: {app: runner, on: ci-1}}, {pods: {app: runner, state: unschedulable}}]}

drill:
  - claim: A Deployment's pod is Pending because of a taint. Deleting the pod gives it a fresh chance.
    because: Its [[owner]] makes the next one from the same template, with the same faulty toleration.
    scene: runner
    script: kubectl delete pods -l app=runner
    when: {pods: {app: runner, state: placed}}
    shows: {pods: {app: runner, state: unschedulable}}
  - claim: A toleration with a `key`, no `value` and no `operator` matches any value of that key.
    because: The default operator is `Equal`, and there a missing value means an empty one. Only `Exists` means any value.
    scene: runner
    script: kubectl get pods
    when: {pods: {app: runner, state: placed}}
    shows: {pods: {app: runner, state: unschedulable}}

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

    Save this as `infer.yaml`, with its slip:

    ```file
    infer.yaml
    ```

    Make the GPU node, and apply the file. Both pods stay Pending, and from Kubernetes 1.34.2 the event does not name the taint.

    ```sh
    kubectl --context kind-lunch-rush label nodes lunch-rush-worker2 pool=gpu
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker2 gpu=nvidia:NoSchedule
    kubectl --context kind-lunch-rush apply -f infer.yaml
    kubectl --context kind-lunch-rush get events --field-selector reason=FailedScheduling
    ```

    Mend the value. Both pods run on lunch-rush-worker2.

    ```sh
    kubectl --context kind-lunch-rush patch deployment infer --type=json -p '[{"op":"replace","path":"/spec/template/spec/tolerations/0/value","value":"nvidia"}]'
    kubectl --context kind-lunch-rush rollout status deployment/infer
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
