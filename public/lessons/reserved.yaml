format: 2
id: reserved
world: locks
title: Reserved
summary: The manager's office, a ~stall~ for each tenant, and one ~stall~ with so many ~locks~ that nobody gets in.
minutes: 8
checkedWith: v1.34.3

files:
  nachos.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: nachos}
    spec:
      tolerations:
        - key: team
          operator: Exists
          effect: NoSchedule
      containers:
        - {name: dish, image: nginx}

scenes:
  office:
    from: kind-dev
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: backup}
      spec:
        nodeSelector: {node-role.kubernetes.io/control-plane: ""}
        containers: [{name: dish, image: nginx}]
      EOF
  tenants:
    stalls:
      - {name: north, labels: {team: taco}}
      - {name: south, labels: {team: pho}}
      - {name: middle}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: taco}
      spec:
        tolerations: [{key: team, value: taco, effect: NoSchedule}]
        nodeSelector: {team: taco}
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: pho}
      spec:
        tolerations: [{key: team, value: pho, effect: NoSchedule}]
        nodeSelector: {team: pho}
        containers: [{name: dish, image: nginx}]
      EOF
  loose:
    from: tenants
    script: |
      kubectl taint nodes north team=taco:NoSchedule
      kubectl taint nodes south team=pho:NoSchedule
      placing by-hand
      kubectl apply -f nachos.yaml
      place nachos south
      placing scheduler
  terrace:
    stalls:
      - {name: terrace, locks: ["team=taco:NoSchedule"]}
  overlocked:
    stalls:
      - {name: terrace, locks: ["taco:NoSchedule", "pho:NoSchedule"]}
    script: |
      placing by-hand
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: taco}
      spec:
        tolerations: [{key: taco, operator: Exists, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: pho}
      spec:
        tolerations: [{key: pho, operator: Exists, effect: NoSchedule}]
        containers: [{name: dish, image: nginx}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: stranger}
      spec: {containers: [{name: dish, image: nginx}]}
      EOF
  guests:
    from: terrace
    script: |
      kubectl run taco --image=nginx --overrides='{"spec":{"tolerations":[{"key":"team","value":"taco","effect":"NoSchedule"}]}}'
      kubectl run pho --image=nginx --overrides='{"spec":{"tolerations":[{"key":"team","value":"pho","effect":"NoSchedule"}]}}'

steps:
  - id: control-plane
    title: The manager's office
    parts:
      - id: backup
        scene: office
        keys:
          - "control-plane:NoSchedule"
          - "node-role.kubernetes.io/control-plane:NoSchedule"
          - "node-role.kubernetes.io/master:NoSchedule"
        say: |
          The [[control plane]] has a [[lock]], so that busy [[trays]] stay out. Tonight **backup** must run there. Give it the right [[key]].
        do:
          task:
            goals:
              - {text: backup runs on dev-control-plane, when: {pods: {name: backup, on: dev-control-plane, state: running}}}
            keep:
              - text: The control plane keeps its ~lock~
                when: {lock: {on: dev-control-plane, taint: "node-role.kubernetes.io/control-plane:NoSchedule"}}
                because: Without it every ~tray~ could get in, not just backup.
            traps:
              - when: {pods: {name: backup, state: waiting, tolerates: "control-plane:NoSchedule"}}
                say: The part before the `/` belongs to the ~lock~'s `key`. It has to match too.
              - when: {pods: {name: backup, state: waiting, tolerates: "node-role.kubernetes.io/master:NoSchedule"}}
                say: "`master` is the old name, which you still see in tutorials. This ~lock~ says `control-plane`."
            hints:
              - The board shortens `node-role.kubernetes.io/` to `…/`. That part must match too.
              - Drag the `…/control-plane` ~key~ onto backup.
            solution: |
              kubectl patch pod backup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}}]'
            wrong:
              - script: |
                  kubectl patch pod backup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"control-plane","operator":"Exists","effect":"NoSchedule"}}]'
              - script: kubectl taint nodes dev-control-plane node-role.kubernetes.io/control-plane-
        then: |
          There is no magic about the control plane. It is an ordinary node with an ordinary taint:
          `node-role.kubernetes.io/control-plane:NoSchedule`.

  - id: tenants
    title: A ~stall~ for each tenant
    parts:
      - id: lock
        scene: tenants
        locks: ["team=pho:NoSchedule", "team=taco:NoSchedule", "team=taco:PreferNoSchedule"]
        say: |
          Team taco rents **north**, and team pho rents **south**. Keep strangers out of both [[stalls]]. **middle** is for everyone.
        do:
          task:
            goals:
              - {text: north takes only team taco, when: {lock: {on: north, taint: "team=taco:NoSchedule"}}}
              - {text: south takes only team pho, when: {lock: {on: south, taint: "team=pho:NoSchedule"}}}
            keep:
              - {text: middle stays open to all, when: {nodes: {name: middle, taint: team, exactly: 0}}}
            traps:
              - when: {any: [{lock: {on: north, taint: "team=pho:NoSchedule"}}, {lock: {on: south, taint: "team=taco:NoSchedule"}}]}
                say: That shuts the tenant out of its own ~stall~. Drop the other ~lock~ on it instead.
              - when: {all: [{lock: {on: north, taint: "team=taco:PreferNoSchedule"}}, {not: {lock: {on: north, taint: "team=taco:NoSchedule"}}}]}
                say: A soft ~lock~ lets strangers in when the other ~stalls~ are full.
            hints:
              - Match each ~lock~ to the ~stall~'s label, and take the effect that really refuses.
              - "`team=taco:NoSchedule` goes on north, and `team=pho:NoSchedule` on south."
            solution: |
              kubectl taint nodes north team=taco:NoSchedule
              kubectl taint nodes south team=pho:NoSchedule
            wrong:
              - script: |
                  kubectl taint nodes north team=taco:PreferNoSchedule
                  kubectl taint nodes south team=pho:NoSchedule
        then: |
          One taint `key`, `team`, with a value for each tenant. That works for any number of tenants.
      - id: loose
        title: A careless ~key~
        scene: loose
        speed: 10
        say: |
          Team taco's **nachos** landed on team pho's ~stall~! Mend its ~key~, so that it opens **north**, but not south.
        do:
          task:
            edit:
              file: nachos.yaml
              apply: kubectl replace --force -f nachos.yaml
              fix: [{from: "operator: Exists", to: "value: taco"}]
            goals:
              - text: nachos has no ~key~ for south
                when:
                  all:
                    - newPod: {of: pod/nachos, notOn: south}
                    - pods: {name: nachos, tolerates: "team=pho:NoSchedule", exactly: 0}
              - text: It runs, with the ~key~ for north
                when: {pods: {name: nachos, state: running, notOn: south, tolerates: "team=taco:NoSchedule"}}
            keep:
              - text: Both ~locks~ stay on
                when: {all: [{lock: {on: north, taint: "team=taco:NoSchedule"}}, {lock: {on: south, taint: "team=pho:NoSchedule"}}]}
            traps:
              - when: {all: [{pods: {name: nachos}}, {not: {pods: {name: nachos, tolerates: "team=taco:NoSchedule"}}}]}
                say: Now the ~key~ does not open north either. It needs north's value.
            hints:
              - The two ~locks~ differ only in their value, and this ~key~ never looks at it.
              - "Replace `operator: Exists` with `value: taco`. The operator is then `Equal`."
            wrong:
              - fix: [{from: Exists, to: Equal}]
              - fix: [{from: "operator: Exists", to: "value: pho"}]
              - fix: [{from: "spec:", to: "spec:\n  nodeSelector: {team: taco}"}]
        then: "`Exists` ignores the value, and the value is all that tells tenants apart. A tenant's toleration needs `Equal`."

  - id: share
    title: One ~stall~, two tenants
    parts:
      - id: second
        scene: guests
        locks: ["team=pho:NoSchedule", "team=pho:NoExecute"]
        say: |
          Both teams want to share **terrace**. Add a ~lock~ for team pho, and watch what happens to team taco's.
        do:
          task:
            goals:
              - {text: terrace has team pho's ~lock~, when: {lock: {on: terrace, taint: "team=pho:NoSchedule"}}}
              - {text: pho runs on terrace, when: {pods: {name: pho, on: terrace, state: running}}}
            keep:
              - text: taco stays
                when: {pods: {name: taco, on: terrace, state: running}}
                because: NoExecute throws out every ~tray~ that has no ~key~ for it.
            hints:
              - pho's ~key~ is for NoSchedule.
              - Drag `team=pho:NoSchedule` onto terrace.
            solution: kubectl taint nodes terrace team=pho:NoSchedule --overwrite
            wrong:
              - script: kubectl taint nodes terrace team=pho:NoExecute
              - script: kubectl taint nodes terrace team-
        then: |
          Team taco's ~lock~ is gone, so its next ~tray~ will bounce. A node holds one taint for each `key` and effect.
          The board replaced it with `--overwrite`. Without that flag, kubectl refuses.
      - id: both
        title: Two ~locks~, then
        scene: overlocked
        say: |
          So each team gets a ~lock~ with its own name. **taco** has the ~key~ for one, and **pho** for the other.
        do:
          choose:
            question: Who gets onto terrace?
            reveal: placing scheduler
            options:
              - text: Nobody
                when: {pods: {state: unschedulable, exactly: 3}}
                because: Each ~tray~ is stopped by the other team's ~lock~. Every ~lock~ that you add shuts more ~trays~ out.
              - text: taco and pho
                when: {pods: {on: terrace, exactly: 2}}
                because: ~Locks~ are not a guest list. A ~tray~ needs a ~key~ for every one of them, so nobody gets in.
              - text: Whichever comes first
                when: {pods: {on: terrace, exactly: 1}}
                because: Order plays no part. Each of them is stopped by the other team's ~lock~.
      - id: mend
        title: Share it properly
        locks: ["shared:NoSchedule"]
        keys: ["shared:NoSchedule"]
        palette: true
        say: |
          Let both teams in with one shared ~lock~. The cross on a ~lock~ takes it off. Careful: **stranger** is waiting for a chance.
        do:
          task:
            goals:
              - {text: taco runs on terrace, when: {pods: {name: taco, on: terrace, state: running}}}
              - {text: pho runs on terrace, when: {pods: {name: pho, on: terrace, state: running}}}
              - text: terrace has only the shared ~lock~
                when:
                  all:
                    - lock: {on: terrace, taint: "shared:NoSchedule"}
                    - nodes: {taint: taco, exactly: 0}
                    - nodes: {taint: pho, exactly: 0}
            keep:
              - text: stranger keeps waiting
                when: {pods: {name: stranger, state: waiting}}
                because: A waiting ~tray~ takes its chance at once. Put the new ~lock~ on before the last old one comes off, and give stranger no ~key~.
            hints:
              - One ~lock~ is enough, if both teams have its ~key~.
              - Put `shared` on terrace, give its ~key~ to taco and to pho, then take off the two old ~locks~.
            solution: |
              kubectl taint nodes terrace shared:NoSchedule
              kubectl patch pod taco --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"shared","operator":"Exists","effect":"NoSchedule"}}]'
              kubectl patch pod pho --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"shared","operator":"Exists","effect":"NoSchedule"}}]'
              kubectl taint nodes terrace taco-
              kubectl taint nodes terrace pho-
            wrong:
              - script: kubectl taint nodes terrace taco- pho-
              - script: kubectl delete pod stranger; kubectl taint nodes terrace taco- pho-
        then: |
          Name a taint after the pool, not after each guest. Then hand its ~key~ to everyone who belongs there.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: One ~stall~ can have `dedicated=a`, `dedicated=b` and `dedicated=c`, each with NoSchedule.
              myth: true
              because: ~Locks~ are unique by `key` and effect. The second command already fails.
              scene: terrace
              script: |
                kubectl taint nodes terrace team- dedicated=a:NoSchedule
                ! kubectl taint nodes terrace dedicated=b:NoSchedule
              when: {lock: {on: terrace, taint: "dedicated=b:NoSchedule"}}
              shows: {lock: {on: terrace, taint: "dedicated=a:NoSchedule"}}
            - claim: One ~stall~ can have both `team=taco:NoSchedule` and `team=taco:NoExecute`.
              because: The effects differ, so they are two ~locks~.
              scene: terrace
              script: kubectl taint nodes terrace team=taco:NoExecute
              when: {all: [{lock: {on: terrace, taint: "team=taco:NoSchedule"}}, {lock: {on: terrace, taint: "team=taco:NoExecute"}}]}
            - claim: Without its ~lock~, the control plane's ~stall~ takes ordinary ~trays~ like any other.
              because: Only the ~lock~ kept them out. Clusters with a single ~stall~ run this way.
              scene: kind-dev
              script: |
                kubectl taint nodes dev-control-plane node-role.kubernetes.io/control-plane:NoSchedule-
                kubectl create deployment shop --image=nginx --replicas=3
              when: {pods: {app: shop, on: dev-control-plane, state: running}}

drill:
  - claim: Changing a NoSchedule ~lock~ to a new tenant's value removes the old tenant's ~trays~.
    because: "[[NoSchedule]] never removes a ~tray~. The old tenant stays until its ~trays~ are deleted."
    scene: terrace
    script: |
      kubectl run taco --image=nginx --overrides='{"spec":{"tolerations":[{"key":"team","value":"taco"}]}}'
      sleep 5
      kubectl taint nodes terrace team=pho:NoSchedule --overwrite
    when: {ended: {name: taco}}
    shows: {pods: {name: taco, on: terrace, state: running}}

ending:
  can:
    - run a chosen pod on the control plane without opening it to all
    - give each tenant its own nodes
    - share a node between tenants without shutting everyone out
  deeper: |
    kubeadm, which kind uses, puts the taint on the control plane. Managed clusters usually hide those nodes altogether.
    For tenant pools, set the taint in the pool's own settings, so that each new node has it from its first second.

    Read on in [dedicated nodes](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#example-use-cases)
    and [multi-tenancy](https://kubernetes.io/docs/concepts/security/multi-tenancy/#node-isolation).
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

    Look at the control plane's taint, then run a pod there.

    ```sh
    kubectl --context kind-lunch-rush describe node lunch-rush-control-plane | grep Taints
    kubectl --context kind-lunch-rush run backup --image=nginx --overrides='{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""},"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}}'
    kubectl --context kind-lunch-rush get pod backup -o wide
    ```

    Try two tenants on one node. The second command fails with `already has team taint(s) with same effect(s)`.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker team=taco:NoSchedule
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker team=pho:NoSchedule
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
