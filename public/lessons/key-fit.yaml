format: 2
id: key-fit
world: locks
title: Does the ~key~ fit?
summary: A ~tray~ carries a ~key~ and still cannot get in. Learn to see at a glance which ~keys~ fit which ~locks~.
minutes: 8
checkedWith: v1.34.3

files:
  steak.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: steak
    spec:
      tolerations:
        - key: heat
          operator: Equal
          effect: NoSchedule
      containers:
        - name: dish
          image: nginx

scenes:
  three:
    stalls:
      - {name: grill, locks: ["heat=high:NoSchedule"]}
      - {name: wok, locks: ["heat=low:NoSchedule"]}
      - {name: bar, locks: ["noise=high:NoSchedule"]}
    script: |
      placing by-hand
  orders:
    from: three
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: beer}
      spec:
        tolerations: [{key: noise, operator: Equal, value: high, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: rice}
      spec:
        tolerations: [{key: heat, operator: Equal, value: low, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: steak}
      spec:
        tolerations: [{key: heat, operator: Equal, value: high, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      EOF
  exists:
    from: three
    script: |
      placing scheduler
      kubectl run soup --image=nginx
  no-effect:
    stalls:
      - {name: grill, locks: ["heat=high:NoSchedule"]}
      - {name: wok, locks: ["heat=low:NoSchedule"]}
      - {name: fryer, locks: ["heat=high:NoExecute"]}
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: chips}
      spec:
        replicas: 2
        selector: {matchLabels: {app: chips}}
        template:
          metadata: {labels: {app: chips}}
          spec:
            tolerations: [{key: heat, operator: Equal, value: high}]
            containers: [{name: dish, image: nginx}]
      EOF
  no-key:
    from: three
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: tea}
      spec:
        tolerations: [{operator: Exists}]
        containers: [{name: dish, image: nginx}]
      EOF
  open-grill:
    stalls:
      - {name: grill}
  grill:
    from: open-grill
    script: kubectl taint nodes grill heat=high:NoSchedule
  no-value:
    from: grill
    script: kubectl apply -f steak.yaml
  smoky:
    stalls:
      - {name: grill, locks: ["heat=high:NoSchedule", "smoke:NoSchedule"]}
      - {name: freezer, locks: ["cold:NoSchedule"]}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: ribs}
      spec: {containers: [{name: dish, image: nginx}]}
      EOF
  door:
    from: open-grill
    script: |
      placing by-hand
      kubectl run steak --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","value":"high"}]}}'
      kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Exists","effect":"NoExecute"}]}}'
      kubectl run tea --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","value":"High","effect":"NoSchedule"}]}}'

steps:
  - id: equal
    title: Three orders, three ~locks~
    parts:
      - id: match
        scene: orders
        say: |
          Three orders are going cold. Drag each [[tray]] to the [[stall]] that its [[key]] opens.
        do:
          task:
            goals:
              - {text: steak has a ~stall~, when: {pods: {name: steak, state: placed}}}
              - {text: rice has a ~stall~, when: {pods: {name: rice, state: placed}}}
              - {text: beer has a ~stall~, when: {pods: {name: beer, state: placed}}}
            keep:
              - text: The ~locks~ stay on
                when:
                  all:
                    - lock: {on: grill, taint: "heat=high:NoSchedule"}
                    - lock: {on: wok, taint: "heat=low:NoSchedule"}
                    - lock: {on: bar, taint: "noise=high:NoSchedule"}
            hints:
              - Read the ~key~ on each ~tray~. Both sides of the `=` must be the same as on the ~lock~.
              - steak carries `heat=high`, and so does grill.
            solution: |
              place steak grill
              place rice wok
              place beer bar
            wrong:
              - script: |
                  kubectl taint nodes grill heat-
                  placing scheduler
        then: |
          A lock, or **taint**, has three parts. In `heat=high:NoSchedule`, the `key` is `heat`, the `value` is `high` and the
          [[effect]] is `NoSchedule`. Each **toleration** here had to match all three.

  - id: exists
    title: One ~key~, two ~locks~
    parts:
      - id: mark
        scene: exists
        keys:
          - "heat=high:NoSchedule"
          - {key: high, operator: Exists, effect: NoSchedule}
          - {key: heat, operator: Exists, effect: NoSchedule}
        say: |
          **soup** can cook at any heat. Give it one ~key~ that opens both **grill** and **wok**.
        do:
          task:
            goals:
              - {text: soup can use grill and wok only, when: {newPod: {of: pod/soup, fitsOnly: [grill, wok]}}}
            keep:
              - {text: The ~locks~ stay on, when: {nodes: {taint: heat, exactly: 2}}}
            traps:
              - when: {all: [{pods: {name: soup, tolerates: "heat=high:NoSchedule"}}, {not: {pods: {name: soup, tolerates: "heat=low:NoSchedule"}}}]}
                say: That opens grill. But wok says `low`, and this ~key~ says `high`.
            hints:
              - The two ~locks~ differ only in their value. What do they share?
              - Drag the `heat` ~key~ that names no value onto soup.
            solution: |
              kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"heat","operator":"Exists","effect":"NoSchedule"}}]'
            wrong:
              - script: |
                  kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"heat","value":"high","effect":"NoSchedule"}}]'
              - script: |
                  kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
              - script: kubectl taint nodes grill wok heat-
        then: |
          That toleration has `operator: Exists`, which never looks at the value. The usual operator, `Equal`, compares it.

  - id: blanks
    title: Leave something out
    parts:
      - id: effect
        title: No effect
        scene: no-effect
        say: |
          The ~key~ on these **chips** names no [[effect]]. Find two different ~stalls~ that take them.
        do:
          task:
            goals:
              - text: Two ~stalls~ have chips
                when:
                  all:
                    - pods: {app: chips, state: placed, atLeast: 2}
                    - nodes: {pods: {app: chips}, atLeast: 2}
            keep:
              - {text: The ~locks~ stay on, when: {nodes: {taint: heat, exactly: 3}}}
            traps:
              - when: {nodes: {pods: {app: chips, atLeast: 2}}}
                say: Both are on one ~stall~. Undo, and try the other ~stalls~.
            hints:
              - The ~key~ says `heat=high`. Which ~locks~ say that too?
              - Put one ~tray~ on grill, and one on fryer.
            solution: |
              place @chips grill
              place @chips fryer
            wrong:
              - script: |
                  place @chips grill
                  place @chips grill
              - script: |
                  kubectl taint nodes wok heat-
                  place @chips wok
                  place @chips grill
        then: An empty `effect` means every effect. The value still has to match, so wok stays shut.
      - id: key
        title: Almost nothing
        scene: no-key
        say: |
          **tea** leaves out the `key` field too. This is all there is:

          ```yaml
          tolerations:
            - operator: Exists
          ```
        do:
          mark:
            question: Mark every ~stall~ where tea can land.
            pod: tea
            reveal: placing scheduler
        then: An empty `key` means every `key`. So these two words fit every ~lock~ there is, which is rarely what you want.
      - id: value
        title: No value
        scene: no-value
        say: |
          **steak** leaves out the `value`, and it is stuck [[Pending]]. Mend its ~key~ in the file.
        do:
          task:
            edit:
              file: steak.yaml
              apply: kubectl replace --force -f steak.yaml
              fix: [{from: "operator: Equal", to: "operator: Exists"}]
            goals:
              - {text: steak runs on grill, when: {pods: {name: steak, on: grill, state: running}}}
            keep:
              - {text: grill keeps its ~lock~, when: {lock: {on: grill, taint: "heat=high:NoSchedule"}}}
              - text: steak gets no ~key~ for other ~locks~
                when: {pods: {name: steak, tolerates: "cold:NoSchedule", exactly: 0}}
                because: An empty `key` field fits every ~lock~. Keep the word `heat`.
            hints:
              - "`Equal` with no value asks for an empty value. The ~lock~'s value is `high`."
              - "Change `Equal` to `Exists`. Or keep it, and add the line `value: high` below it."
            wrong:
              - fix: [{from: "effect: NoSchedule", to: "effect: NoExecute"}]
              - fix: [{from: "key: heat\n      operator: Equal", to: "operator: Exists"}]
              - script: kubectl taint nodes grill heat-
        then: An empty `value` is the odd one out. With `Equal` it does not mean "any". It fits only a ~lock~ that has no value.

  - id: several
    title: Two ~locks~ on one ~stall~
    parts:
      - id: ribs
        scene: smoky
        keys:
          - {key: heat, operator: Exists}
          - "smoke:NoSchedule"
          - {operator: Exists}
        say: |
          **grill** now has two ~locks~. Give **ribs** the ~keys~ that get it in, but keep it out of the freezer.
        do:
          task:
            goals:
              - {text: ribs runs on grill, when: {pods: {name: ribs, on: grill, state: running}}}
            keep:
              - text: grill keeps both ~locks~
                when: {all: [{lock: {on: grill, taint: "heat=high:NoSchedule"}}, {lock: {on: grill, taint: "smoke:NoSchedule"}}]}
              - text: ribs gets no ~key~ for the freezer
                when: {pods: {name: ribs, tolerates: "cold:NoSchedule", exactly: 0}}
                because: A ~key~ with an empty `key` field fits every ~lock~, the freezer's too.
            traps:
              - when:
                  all:
                    - pods: {name: ribs, tolerates: "heat=high:NoSchedule"}
                    - not: {pods: {name: ribs, tolerates: "smoke:NoSchedule"}}
                say: That takes care of `heat`. The `smoke` ~lock~ still says no.
            hints:
              - Each ~lock~ needs a ~key~ that fits it. Check the `key`, the value and the effect.
              - Drag the `heat` ~key~ and the `smoke` ~key~ onto ribs.
            solution: |
              kubectl patch pod ribs --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"heat","operator":"Exists"}}]'
              kubectl patch pod ribs --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"smoke","operator":"Exists","effect":"NoSchedule"}}]'
            wrong:
              - script: |
                  kubectl patch pod ribs --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"heat","operator":"Exists"}}]'
                  kubectl patch pod ribs --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"smoke","operator":"Exists","effect":"NoExecute"}}]'
              - script: |
                  kubectl patch pod ribs --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"operator":"Exists"}}]'
        then: |
          A ~tray~ needs a ~key~ for every ~lock~ on the ~stall~. One taint that it does not tolerate keeps it out.

  - id: quick
    title: Fits or bounces?
    parts:
      - id: door
        scene: door
        locks: ["heat=high:NoExecute", "heat=High:NoSchedule", "heat=high:NoSchedule"]
        say: |
          Choose a ~lock~ for grill that lets in only **steak**, then serve it. Careful: soup's ~key~ is for NoExecute.
        do:
          task:
            goals:
              - text: steak gets into grill
                when: {all: [{pods: {name: steak, on: grill}}, {newPod: {of: pod/steak, fitsOnly: [grill]}}]}
              - {text: soup would bounce, when: {newPod: {of: pod/soup, notOn: grill}}}
              - {text: tea would bounce, when: {newPod: {of: pod/tea, notOn: grill}}}
            keep:
              - {text: soup and tea stay outside, when: {all: [{pods: {name: soup, state: waiting}}, {pods: {name: tea, state: waiting}}]}}
            traps:
              - when: {lock: {on: grill, taint: "heat=High:NoSchedule"}}
                say: That one fits tea, and not steak. `High` is not `high`.
              - when: {all: [{lock: {on: grill, taint: "heat=high:NoExecute"}}, {not: {lock: {on: grill, taint: "heat=high:NoSchedule"}}}]}
                say: soup's ~key~ fits every `heat` ~lock~ that has the effect NoExecute.
            hints:
              - Capitals count, and so does the effect.
              - Put `heat=high:NoSchedule` on grill. Then drag steak there.
            solution: |
              kubectl taint nodes grill heat=high:NoSchedule
              place steak grill
            wrong:
              - script: kubectl taint nodes grill heat=high:NoExecute; place steak grill
              - script: place steak grill; kubectl taint nodes grill heat=High:NoSchedule
              - script: place steak grill; kubectl cordon grill
        then: tea bounces because capitals count. soup bounces because a toleration for NoExecute does not cover NoSchedule.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: You will meet some of these in tutorials. Which are true?
        do:
          cards:
            - claim: A ~key~ that names no effect fits no ~lock~ at all.
              myth: true
              because: An empty `effect` fits all three effects.
              scene: grill
              script: |
                kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Equal","value":"high"}]}}'
              when: {pods: {name: soup, state: unschedulable}}
              shows: {pods: {name: soup, on: grill, state: running}}
            - claim: "A ~key~ with `Exists` only fits a ~lock~ that has no value."
              myth: true
              because: "`Exists` fits any value. It is `Equal` without a value that misses."
              scene: grill
              script: |
                kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Exists","effect":"NoSchedule"}]}}'
              when: {pods: {name: soup, state: unschedulable}}
              shows: {pods: {name: soup, on: grill, state: running}}
            - claim: Every ~lock~ must have a value.
              myth: true
              because: "`smoke:NoSchedule` is a whole ~lock~. Only the `key` and the effect are required."
              scene: open-grill
              script: kubectl taint nodes grill smoke:NoSchedule
              when: {not: {lock: {on: grill, taint: "smoke:NoSchedule"}}}
              shows: {lock: {on: grill, taint: "smoke:NoSchedule"}}

drill:
  - claim: "A ~key~ with `key: heat`, `value: High` and `effect: NoSchedule` fits the ~lock~ `heat=high:NoSchedule`."
    because: Capitals count. `High` is not `high`.
    scene: grill
    script: |
      kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","value":"High","effect":"NoSchedule"}]}}'
    when: {pods: {name: soup, state: running}}
    shows: {pods: {name: soup, state: unschedulable}}
  - claim: "A ~key~ with only `key: heat` and `value: high` fits the ~lock~ `heat=high:NoSchedule`."
    because: The `operator` is `Equal` unless you say otherwise, and an empty effect means every effect.
    scene: grill
    script: |
      kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","value":"high"}]}}'
    when: {pods: {name: soup, state: running}}
  - claim: "A ~key~ with `key: heat`, `operator: Exists` and `effect: NoExecute` fits the ~lock~ `heat=high:NoSchedule`."
    because: The effects must be the same. A ~key~ for the stricter one does not cover the milder one.
    scene: grill
    script: |
      kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Exists","effect":"NoExecute"}]}}'
    when: {pods: {name: soup, state: running}}
    shows: {pods: {name: soup, state: unschedulable}}
  - claim: One ~key~ can fit two ~locks~ on the same ~stall~.
    because: An `Exists` ~key~ with no effect fits every ~lock~ with that `key`.
    scene: grill
    script: |
      kubectl taint nodes grill heat=low:NoExecute
      kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Exists"}]}}'
    when: {pods: {name: soup, on: grill, state: running}}
  - claim: A ~lock~'s `key` can be any text, such as `very hot!`.
    myth: true
    because: It is spelt like a [[label]], with letters, digits, `-`, `_` and `.`, and perhaps a prefix such as `example.com/`.
    scene: open-grill
    script: "! kubectl taint nodes grill 'very hot!:NoSchedule'"
    when: {command: {run: "kubectl taint nodes grill 'very hot!:NoSchedule'"}}
    shows: {command: {run: "kubectl taint nodes grill 'very hot!:NoSchedule'", exit: 1, prints: invalid taint spec}}
  - claim: Kubernetes refuses a ~key~ that has both `Exists` and a value.
    because: "`Exists` takes no value, so the ~tray~ is never made."
    scene: grill
    script: |
      ! kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Exists","value":"high"}]}}'
    when: {pods: {name: soup, exactly: 0}}

ending:
  can:
    - tell whether a toleration matches a taint
    - choose between `Equal` and `Exists`
    - say what an empty `key`, `value` or `effect` means
    - get a pod onto a node that has several taints
  deeper: |
    | Left out | It then matches |
    | --- | --- |
    | `effect` | every effect |
    | `key` | every `key`, and needs `Exists` |
    | `value`, with `Equal` | only an empty value |
    | `operator` | as `Equal` does |

    The Kubernetes docs have the matching rules under [taints and tolerations](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#concepts).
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

    Taint both workers, and start a pod whose toleration has no value. It stays Pending.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker lunch-rush-worker2 heat=high:NoSchedule
    kubectl --context kind-lunch-rush run steak --image=nginx --overrides='{"spec":{"tolerations":[{"key":"heat","operator":"Equal"}]}}'
    kubectl --context kind-lunch-rush get pod steak -o wide
    ```

    Add a toleration with `Exists`. The pod lands on one of the workers.

    ```sh
    kubectl --context kind-lunch-rush patch pod steak --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"heat","operator":"Exists"}}]'
    kubectl --context kind-lunch-rush get pod steak -o wide
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
