format: 2
id: everybody-out
world: closing
title: Everybody out
summary: There is a gas leak at the grill. Find out which ~lock~ empties a ~stall~, and which ~tray~ never comes back.
minutes: 7
checkedWith: v1.34.3

scenes:
  grill:
    stalls:
      - {name: grill}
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
            containers: [{name: dish, image: nginx}]
      EOF
  lunch:
    from: grill
    script: |
      kubectl run special --image=nginx --labels=app=special
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Node
      metadata: {name: wok}
      EOF
  drill:
    from: lunch
    script: |
      kubectl run fitter --image=nginx --overrides='{"spec":{"nodeName":"grill"}}'
      kubectl taint nodes wok gas:NoSchedule
  emptied:
    from: lunch
    script: kubectl taint nodes grill gas:NoExecute
  leak:
    from: grill
    stalls:
      - {name: wok}
  mending:
    from: leak
    script: |
      kubectl run fitter --image=nginx --overrides='{"spec":{"nodeName":"grill","tolerations":[{"key":"gas","operator":"Exists","effect":"NoSchedule"}]}}'

steps:
  - id: effects
    title: A smell of gas
    parts:
      - id: no-schedule
        scene: leak
        watch: shop
        speed: 10
        locks: ["gas:PreferNoSchedule", "gas:NoSchedule", "gas:NoExecute"]
        notes: |
          Let the room choose the ~lock~. If they all say NoExecute, try NoSchedule first anyway, and ask why nobody leaves.
        say: Gas leak at **grill**! One of these [[locks]] gets everybody out. Find it.
        do:
          task:
            goals:
              - text: A ~lock~ empties grill
                when: {all: [{pods: {on: grill, exactly: 0}}, {ended: {cause: taint}}]}
              - text: The shop runs on wok
                when: {pods: {app: shop, on: wok, state: running, atLeast: 2}}
            traps:
              - when: {all: [{pods: {on: grill, exactly: 0}}, {ended: {cause: taint, exactly: 0}}]}
                say: You emptied it by hand. Reset, and let one ~lock~ do the work.
              - when: {all: [{nodes: {name: grill, taint: gas}}, {not: {lock: {on: grill, taint: "gas:NoExecute"}}}]}
                say: That ~lock~ only guards the door. Everybody inside stays. Try another.
            hints:
              - Two of the ~locks~ only guard the door. One has a bell.
              - Put `gas:NoExecute` on grill.
            solution: kubectl taint nodes grill gas:NoExecute
            wrong:
              - script: kubectl taint nodes grill gas:NoSchedule; sleep 600
              - script: kubectl taint nodes grill gas:NoSchedule; kubectl delete pods -l app=shop
              - script: kubectl delete deployment shop
        then: A [[NoExecute]] taint [[evicts]] pods, with no warning. They turn [[Terminating]] at once, and have 30 seconds to pack up.
      - id: no-execute
        title: One must stay
        scene: mending
        watch: shop
        speed: 10
        locks: ["gas:NoExecute"]
        keys: ["gas:PreferNoSchedule", "gas:NoExecute"]
        notes: |
          Ask whether fitter is safe, since it has a gas ~key~. That one is for the other effect. Effects are not ranks,
          and a ~key~ for one does not cover another.
        say: Clear grill again, but **fitter** must stay to mend the pipe. It has a gas [[key]] already. Is that enough?
        do:
          task:
            goals:
              - text: Only fitter is left, behind the ~lock~
                when: {all: [{pods: {on: grill, exactly: 1}}, {lock: {on: grill, taint: "gas:NoExecute"}}]}
              - text: The shop runs on wok
                when: {pods: {app: shop, on: wok, state: running, atLeast: 2}}
            keep:
              - text: fitter stays on grill
                when: {pods: {name: fitter, on: grill, state: running}}
                because: It needs a NoExecute ~key~ before the ~lock~ goes on.
            hints:
              - Tap fitter, and read its ~key~. Which effect is it for?
              - Give fitter the `gas:NoExecute` ~key~. Then put the ~lock~ on grill.
            solution: |
              kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
              kubectl taint nodes grill gas:NoExecute
            wrong:
              - script: kubectl taint nodes grill gas:NoExecute
              - script: kubectl delete pods -l app=shop
        then: A toleration for NoSchedule does nothing against NoExecute. And the ~key~ must come first, because nobody can call off an eviction.

  - id: bare
    title: Who comes back?
    parts:
      - id: guess
        scene: lunch
        watch: shop
        speed: 10
        notes: |
          Ask who has ever started a pod with kubectl run and left it there. Then vote. While the scene plays, have
          the room watch special.
        say: A [[Deployment]] made the two **shop** [[trays]]. **special** was made by hand.
        do:
          choose:
            question: grill gets the NoExecute ~lock~. What ends up on wok?
            reveal: kubectl taint nodes grill gas:NoExecute
            options:
              - text: The same three ~trays~
                when: {all: [{pods: {on: wok, exactly: 3}}, {ended: {exactly: 0}}]}
                because: No ~tray~ ever moves. All three were deleted, and only the shop got new ones.
              - text: Two new shop ~trays~
                when: {all: [{pods: {app: shop, on: wok, exactly: 2}}, {pods: {app: special, exactly: 0}}]}
                because: The Deployment made two ~trays~ with new names. Nobody remembers special.
              - text: Three new ~trays~
                when: {all: [{pods: {on: wok, exactly: 3}}, {ended: {exactly: 3}}]}
                because: Nobody makes a new special. It is gone for good.
        then: To evict is to delete. Only an [[owner]], such as a Deployment, makes a new pod. A [[bare tray]] has none.
      - id: reopen
        title: The leak is mended
        watch: shop
        speed: 10
        locks: ["gas:NoExecute"]
        notes: |
          Take the ~lock~ off, and wait. Ask what would have to happen for a ~tray~ to come back: somebody must delete it.
        say: The pipe is mended. Open grill, and get one shop ~tray~ cooking there again.
        do:
          task:
            goals:
              - text: grill has no ~lock~
                when: {not: {nodes: {name: grill, taint: gas}}}
              - text: A shop ~tray~ runs on grill
                when: {pods: {app: shop, on: grill, state: running}}
            keep:
              - text: Somebody is always served
                when: {pods: {app: shop, state: running}}
                because: Both ~trays~ were gone at once. One is enough.
            traps:
              - when: {all: [{not: {nodes: {name: grill, taint: gas}}}, {pods: {on: grill, exactly: 0}}]}
                say: grill is open, and nobody comes back. Only a new ~tray~ can land there.
            hints:
              - The cross on a ~lock~ takes it off. What makes the owner send a new ~tray~?
              - Take the ~lock~ off. Then move a shop ~tray~ to grill, and agree to delete it.
            solution: |
              kubectl taint nodes grill gas:NoExecute-
              kubectl delete pod @shop
            wrong:
              - script: kubectl taint nodes grill gas:NoExecute-; sleep 600
              - script: kubectl taint nodes grill gas:NoExecute-; kubectl delete pods -l app=shop
        then: Kubernetes does not even things out when a taint goes. You deleted a pod, and the [[scheduler]] chose grill for the new one.

  - id: drill
    title: Do it properly
    parts:
      - id: evacuate
        scene: drill
        watch: shop
        speed: 10
        locks: ["gas:NoSchedule", "gas:NoExecute"]
        keys: ["gas:NoExecute"]
        notes: |
          Have the room find four moves before you play any: a ~key~ for fitter, an owner for the special, wok's old
          ~lock~ off, and the new ~lock~ on. Only the last cannot be taken back.
        say: |
          One more leak. Clear grill, keep **fitter** inside, and lose no dish. This makes a special that has an owner:

          ```run
          kubectl create deployment special --image=nginx
          ```
        do:
          task:
            goals:
              - text: Only fitter is left, behind a ~lock~
                when: {all: [{pods: {on: grill, exactly: 1}}, {nodes: {name: grill, taint: gas}}]}
              - text: The shop runs on wok
                when: {pods: {app: shop, on: wok, state: running, atLeast: 2}}
              - text: A special runs on wok
                when: {pods: {app: special, on: wok, state: running}}
            keep:
              - text: fitter stays on grill
                when: {pods: {name: fitter, on: grill, state: running}}
                because: NoExecute acts at once. fitter needs its ~key~ before the ~lock~ goes on.
            traps:
              - when: {all: [{pods: {state: unschedulable}}, {lock: {on: wok, taint: "gas:NoSchedule"}}]}
                say: The new ~trays~ have nowhere to go. Somebody left an old ~lock~ on wok.
              - when: {all: [{lock: {on: grill, taint: "gas:NoSchedule"}}, {not: {lock: {on: grill, taint: "gas:NoExecute"}}}]}
                say: That stops newcomers, but everybody inside stays.
              - when: {pods: {app: special, exactly: 0}}
                say: The bare special is gone, and nothing will bring it back. Run the command.
            hints:
              - Who must stay? Who has no owner? And where can the new ~trays~ go?
              - Take the old ~lock~ off wok, give fitter the ~key~, and run the command. Last, put `gas:NoExecute` on grill.
            solution: |
              kubectl taint nodes wok gas:NoSchedule-
              kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
              kubectl create deployment special --image=nginx
              kubectl taint nodes grill gas:NoExecute
            wrong:
              - script: |
                  kubectl taint nodes wok gas:NoSchedule-
                  kubectl create deployment special --image=nginx
                  kubectl taint nodes grill gas:NoExecute
              - script: |
                  kubectl taint nodes wok gas:NoSchedule-
                  kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
                  kubectl taint nodes grill gas:NoExecute
              - script: |
                  kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
                  kubectl create deployment special --image=nginx
                  kubectl taint nodes grill gas:NoExecute
        then: "Before any NoExecute taint, ask: who must stay, who has no owner, and where will the new pods go?"

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          All three are claims from tutorials. For each, ask which screen showed the truth.
        say: Sort each card into its box.
        do:
          cards:
            - claim: NoExecute waits a few minutes before it evicts a ~tray~ that has no ~key~.
              myth: true
              because: The deletion starts at once. Only a ~key~ with `tolerationSeconds` buys time.
              scene: lunch
              script: kubectl taint nodes grill gas:NoExecute
              when: {ended: {notBefore: 60}}
              shows: {ended: {at: 0, exactly: 3}}
            - claim: An evicted ~tray~ moves to another ~stall~.
              myth: true
              because: It is deleted. An owner makes a new one, with a new name. A bare ~tray~ is simply gone.
              scene: lunch
              script: kubectl taint nodes grill gas:NoExecute
              when: {pods: {name: special, on: wok}}
              shows: {all: [{pods: {name: special, exactly: 0}}, {pods: {app: shop, on: wok, exactly: 2}}]}
            - claim: ~Trays~ go back to their old ~stall~ when its ~lock~ is taken off.
              myth: true
              because: Only [[Pending]] ~trays~ are tried again. Running ones stay where they are.
              scene: emptied
              script: kubectl taint nodes grill gas:NoExecute-
              when: {pods: {on: grill}}
              shows: {pods: {app: shop, on: wok, exactly: 2}}

drill:
  - claim: A NoExecute ~lock~ also keeps new ~trays~ out.
    because: It does all that NoSchedule does, and evicts as well.
    scene: emptied
    script: kubectl scale deployment shop --replicas=4
    when: {pods: {app: shop, on: wok, exactly: 4}}
  - claim: To empty a ~stall~, put a NoSchedule ~lock~ on it.
    myth: true
    because: Running ~trays~ stay. NoSchedule only stops new ones.
    scene: lunch
    script: kubectl taint nodes grill gas:NoSchedule
    when: {pods: {on: grill, exactly: 0}}
    shows: {pods: {on: grill, state: running, exactly: 3}}
  - claim: Once a ~tray~ is Terminating, taking the ~lock~ off cannot save it.
    because: A deletion cannot be called off. Here the ~lock~ is on for only five seconds.
    scene: lunch
    script: |
      kubectl taint nodes grill gas:NoExecute
      sleep 5
      kubectl taint nodes grill gas:NoExecute-
    when: {pods: {name: special, exactly: 0}}

ending:
  can:
    - choose between `NoSchedule` and `NoExecute`
    - predict which pods a taint evicts, and which are replaced
    - keep one pod on a node while the rest are evicted
  deeper: |
    The scheduler plays no part in evicting. A separate controller watches for `NoExecute` taints and deletes pods.
    It leaves an event with the reason `TaintManagerEviction`, which is often the only trace of a bare pod.

    Read on in [taint-based evictions](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions).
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

    Start a Deployment and a bare pod. `NoSchedule` changes nothing for them.

    ```sh
    kubectl --context kind-lunch-rush create deployment shop --image=nginx --replicas=4
    kubectl --context kind-lunch-rush run special --image=nginx --overrides='{"spec":{"nodeName":"lunch-rush-worker"}}'
    kubectl --context kind-lunch-rush wait --for=condition=Ready pods --all --timeout=120s
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker gas:NoSchedule
    kubectl --context kind-lunch-rush get pods -o wide
    ```

    `NoExecute` evicts them. Four shop pods end up on lunch-rush-worker2, special is gone, and the events say why.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker gas:NoExecute
    sleep 35
    kubectl --context kind-lunch-rush get pods -o wide
    kubectl --context kind-lunch-rush get events --field-selector reason=TaintManagerEviction
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
