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
  mixed:
    stalls:
      - {name: grill}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        replicas: 1
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: soup}
      spec:
        tolerations: [{key: gas, operator: Exists, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: fitter}
      spec:
        tolerations: [{key: gas, operator: Exists, effect: NoExecute}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Node
      metadata: {name: wok}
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
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: fitter}
      spec:
        nodeName: grill
        containers: [{name: dish, image: nginx}]
      EOF
  emptied:
    from: lunch
    script: kubectl taint nodes grill gas:NoExecute

steps:
  - id: effects
    title: A smell of gas
    parts:
      - id: no-schedule
        scene: lunch
        speed: 60
        notes: |
          This repeats the first lesson on purpose. Expect most of the room to be right now, and tell them so.
        say: |
          There is a gas leak at **grill**, and three [[trays]] are inside. Someone grabs the nearest [[lock]]:

          ```
          kubectl taint nodes grill gas:NoSchedule
          ```
        do:
          choose:
            question: Ten minutes later, how many ~trays~ are on grill?
            reveal: |
              kubectl taint nodes grill gas:NoSchedule
              sleep 600
            options:
              - text: None
                when: {pods: {on: grill, exactly: 0}}
                because: "[[NoSchedule]] only guards the door. However long you wait, nobody inside is asked to leave."
              - text: One
                when: {pods: {on: grill, exactly: 1}}
                because: "[[NoSchedule]] treats all three alike. It only guards the door."
              - text: All three
                when: {pods: {on: grill, exactly: 3}}
                because: "[[NoSchedule]] only guards the door. To empty a [[stall]], you need [[NoExecute]]."
      - id: no-execute
        title: The strict ~lock~
        scene: mixed
        speed: 10
        notes: |
          Vote on one ~tray~ at a time. soup is the catch: it has a ~key~, but for the other effect. Effects are not
          ranks, and a ~key~ for one does not cover another.
        say: |
          `gas:NoExecute` will [[evict]], or throw out, every ~tray~ that has no [[key]] for it.

          **shop** has no ~key~. **soup** has one for `gas:NoSchedule`, and **fitter** one for `gas:NoExecute`.
        do:
          evictions:
            question: The ~lock~ goes on. When is each ~tray~ evicted?
            reveal: kubectl taint nodes grill gas:NoExecute
            pods: [shop, soup, fitter]
            decoys: [30, 300]
        then: There is no warning. The ~trays~ turn [[Terminating]] at once, and then have 30 seconds to pack up.

  - id: bare
    title: Who comes back?
    parts:
      - id: guess
        scene: lunch
        speed: 10
        notes: |
          Ask who has ever started a pod with kubectl run and left it there. Then vote. While the scene plays, have
          the room watch special.
        say: |
          The two **shop** ~trays~ have an [[owner]], a [[Deployment]]. **special** was made by hand with `kubectl run`,
          so it is a [[bare tray]].
        do:
          choose:
            question: grill gets the NoExecute ~lock~. What ends up on wok?
            reveal: kubectl taint nodes grill gas:NoExecute
            options:
              - text: The same three ~trays~
                when: {all: [{pods: {on: wok, exactly: 3}}, {ended: {exactly: 0}}]}
                because: No ~tray~ ever moves. All three were deleted, and only the shop has an owner to make new ones.
              - text: Two new shop ~trays~
                when: {all: [{pods: {app: shop, on: wok, exactly: 2}}, {pods: {app: special, exactly: 0}}]}
                because: To evict is to delete. The Deployment made two ~trays~ with new names, and nobody remembers special.
              - text: Three new ~trays~
                when: {all: [{pods: {on: wok, exactly: 3}}, {ended: {exactly: 3}}]}
                because: Only an owner makes new ~trays~, and special has none. It is gone for good.
      - id: reopen
        title: The leak is mended
        speed: 60
        notes: |
          Ask what would have to happen for a ~tray~ to come back: somebody must delete it. Kubernetes never evens
          things out by itself.
        say: |
          A minus at the end takes the ~lock~ off again:

          ```
          kubectl taint nodes grill gas:NoExecute-
          ```
        do:
          choose:
            question: Who returns to grill?
            reveal: |
              kubectl taint nodes grill gas:NoExecute-
              sleep 600
            options:
              - text: Nobody
                when: {pods: {on: grill, exactly: 0}}
                because: Running ~trays~ stay where they are. grill fills up again only as new ~trays~ are made.
              - text: Everyone who was there
                when: {pods: {on: grill, exactly: 3}}
                because: Nobody does. Those ~trays~ no longer exist, and the new ones have never seen grill.
              - text: One shop ~tray~, to even things out
                when: {pods: {app: shop, on: grill, exactly: 1}}
                because: Kubernetes does not rebalance. A running ~tray~ stays where it is.

  - id: drill
    title: Do it properly
    parts:
      - id: evacuate
        scene: drill
        speed: 10
        locks: ["gas:NoSchedule", "gas:NoExecute"]
        keys: ["gas:NoSchedule", "gas:NoExecute"]
        notes: |
          Have the room put three moves in order before you play it: the ~key~ for the fitter, an owner for the special,
          and the ~lock~. Only the ~lock~ cannot be taken back, so it goes last.
        say: |
          Another leak. Use a ~lock~ to clear grill, but the **fitter** must stay to mend it.

          And the special must stay on the menu. This makes a new one, with an owner:

          ```run
          kubectl create deployment special --image=nginx
          ```
        do:
          task:
            goals:
              - text: grill is ~locked~, with only fitter inside
                when: {all: [{nodes: {name: grill, taint: gas}}, {pods: {on: grill, exactly: 1}}]}
              - text: The shop and the special run on wok
                when: {all: [{pods: {app: shop, on: wok, state: running, atLeast: 2}}, {pods: {app: special, on: wok, state: running}}]}
            keep:
              - text: fitter never leaves grill
                when: {pods: {name: fitter, on: grill, state: running}}
                because: NoExecute acts at once. fitter needs the NoExecute ~key~ before the ~lock~ goes on.
            traps:
              - when: {all: [{lock: {on: grill, taint: "gas:NoSchedule"}}, {not: {lock: {on: grill, taint: "gas:NoExecute"}}}]}
                say: That stops newcomers, but everyone inside stays.
              - when: {pods: {app: special, exactly: 0}}
                say: The bare special is gone, and nothing will bring it back. Run the command.
            hints:
              - Order matters. Who needs a ~key~ before the ~lock~ goes on?
              - Drag the `gas:NoExecute` ~key~ onto fitter. Then put the `gas:NoExecute` ~lock~ on grill, and run the command.
            solution: |
              kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
              kubectl create deployment special --image=nginx
              kubectl taint nodes grill gas:NoExecute
            wrong:
              - script: |
                  kubectl create deployment special --image=nginx
                  kubectl taint nodes grill gas:NoExecute
              - script: |
                  kubectl patch pod fitter --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gas","operator":"Exists","effect":"NoExecute"}}]'
                  kubectl taint nodes grill gas:NoExecute
        then: Before any NoExecute ~lock~, ask two things. Who must stay, and who has no owner?

  - id: check
    title: True or false?
    parts:
      - id: cards
        notes: |
          Four of these six are claims from tutorials. If time is short, do the first three, and then press Next.
        say: Sort each card into its box.
        do:
          cards:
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
            - claim: Once a ~tray~ is Terminating, taking the ~lock~ off cannot save it.
              because: A deletion cannot be called off. Here the ~lock~ is on for only five seconds.
              scene: lunch
              script: |
                kubectl taint nodes grill gas:NoExecute
                sleep 5
                kubectl taint nodes grill gas:NoExecute-
              when: {pods: {name: special, exactly: 0}}
            - claim: ~Trays~ go back to their old ~stall~ when its ~lock~ is taken off.
              myth: true
              because: Only [[Pending]] ~trays~ are tried again. Running ones stay where they are.
              scene: emptied
              script: kubectl taint nodes grill gas:NoExecute-
              when: {pods: {on: grill}}
              shows: {pods: {app: shop, on: wok, exactly: 2}}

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
