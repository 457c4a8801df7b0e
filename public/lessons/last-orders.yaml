format: 2
id: last-orders
world: closing
title: Last orders
summary: The ~stall~ is closing with a roast still in the oven. Buy a ~tray~ some time, and stop one that keeps coming back.
minutes: 9
checkedWith: v1.34.3

files:
  roast.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: roast
    spec:
      tolerations:
        - key: closing
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 10
      containers:
        - name: dish
          image: nginx

scenes:
  grill:
    stalls:
      - {name: grill}
  soup:
    from: grill
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: soup}
      spec:
        tolerations: [{key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
        containers: [{name: dish, image: nginx}]
      EOF
  evening:
    from: soup
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: Pod
      metadata: {name: tea}
      spec: {containers: [{name: dish, image: nginx}]}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: cleaner}
      spec:
        tolerations: [{key: closing, operator: Exists, effect: NoExecute}]
        containers: [{name: dish, image: nginx}]
      EOF
  counting:
    from: soup
    rest: false
    script: |
      kubectl taint nodes grill closing:NoExecute
      sleep 20
  regular:
    stalls:
      - {name: grill, labels: {view: park}}
      - {name: wok}
    script: |
      kubectl apply -f - <<EOF
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: coffee}
      spec:
        replicas: 1
        selector: {matchLabels: {app: coffee}}
        template:
          metadata: {labels: {app: coffee}}
          spec:
            terminationGracePeriodSeconds: 5
            tolerations: [{key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
            affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: view, operator: Exists}]}}]}}
            containers: [{name: dish, image: nginx}]
      EOF

steps:
  - id: seconds
    title: A ~key~ with a timer
    parts:
      - id: who
        scene: evening
        speed: 10
        say: |
          It is closing time, and a [[NoExecute]] [[lock]] would throw **soup** out half cooked. So its [[key]] has a timer:

          ```yaml
          - key: closing
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 60
          ```

          **cleaner** has the same ~key~ without the last line. **tea** has no ~key~.
        do:
          evictions:
            question: grill gets `closing:NoExecute`. When is each ~tray~ evicted?
            reveal: kubectl taint nodes grill closing:NoExecute
            pods: [tea, soup, cleaner]
            decoys: [30, 300]
        then: No ~key~ means now. A ~key~ with [[tolerationSeconds]] means later. A ~key~ without it means never.
      - id: grace
        title: Two clocks
        scene: soup
        rest: false
        speed: 10
        say: |
          Every deleted [[tray]] also gets a [[grace period]] to pack up. soup has the usual 30 seconds, and its ~key~ says 60.
        do:
          choose:
            question: What is soup doing 75 seconds after the ~lock~ goes on?
            reveal: |
              kubectl taint nodes grill closing:NoExecute
              sleep 75
            options:
              - text: Still cooking
                when: {pods: {name: soup, state: running}}
                because: Its 60 seconds are up. At that moment it was deleted, and now it is packing up.
              - text: Packing up
                when: {pods: {name: soup, state: terminating}}
                because: The clocks run one after the other. It works until 60, and is [[Terminating]] until 90 at the latest.
              - text: It is gone
                when: {pods: {name: soup, exactly: 0}}
                because: The grace period starts only when the ~key~'s time is up. soup has until 90 to pack up.

  - id: roast
    title: Time for the roast
    parts:
      - id: tune
        scene: grill
        say: |
          After closing, **roast** needs ten more minutes. It must be gone within fifteen. Mend its ~key~, and apply the file.
        do:
          task:
            edit:
              file: roast.yaml
              fix: [{from: "tolerationSeconds: 10", to: "tolerationSeconds: 600"}]
            goals:
              - text: roast would cook for ten minutes after closing
                when:
                  after:
                    script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 599
                    rest: false
                    when: {pods: {name: roast, state: running}}
              - text: roast would be gone after fifteen minutes
                when:
                  all:
                    - pods: {name: roast, state: placed}
                    - after:
                        script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 900
                        rest: false
                        when: {pods: {name: roast, exactly: 0}}
            traps:
              - when:
                  all:
                    - pods: {name: roast}
                    - after:
                        script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 599
                        rest: false
                        when: {pods: {name: roast, state: running, exactly: 0}}
                say: With that ~key~, roast would be evicted before its ten minutes are up.
              - when:
                  after:
                    script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 900
                    rest: false
                    when: {pods: {name: roast}}
                say: With that ~key~, roast would still be there after fifteen minutes. Packing up takes time too.
            hints:
              - The timer counts seconds. Leave 30 of them for packing up.
              - Any number from 600 to 870 works.
            wrong:
              - script: kubectl apply -f roast.yaml
              - fix: [{from: "tolerationSeconds: 10", to: "tolerationSeconds: 900"}]
              - fix: [{from: "tolerationSeconds: 10", to: ""}]
      - id: close
        title: Close the ~stall~
        speed: 60
        say: Now put it to the test. The clock runs at a minute a second.
        do:
          watch:
            button: Close grill
            script: kubectl taint nodes grill closing:NoExecute --overwrite
            shows: {ended: {name: roast, cause: taint, notBefore: 600}}
        then: The roast had its time, and then it went. The ~lock~ is still there, because the timer belonged to the ~tray~.

  - id: reprieve
    title: Stop the countdown
    parts:
      - id: which
        scene: counting
        speed: 10
        say: |
          soup has 40 seconds left when the chef shouts that it needs an hour.
        do:
          choose:
            question: What gives soup the time?
            when: {all: [{pods: {name: soup, state: running}}, {ended: {name: soup, exactly: 0}}]}
            options:
              - text: Raise its `tolerationSeconds` to 3600
                script: |
                  kubectl patch pod soup --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":3600}]'
                  sleep 45
                because: Kubernetes accepts the change, but a countdown that has started never moves.
              - text: Add a second ~key~, with no timer
                script: |
                  kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"closing","operator":"Exists","effect":"NoExecute"}}]'
                  sleep 45
                because: Only the first ~key~ that fits is used, and the new one comes last in the list.
              - text: Take the ~lock~ off for now
                script: |
                  kubectl taint nodes grill closing:NoExecute-
                  sleep 45
                because: With no NoExecute ~lock~ left, the countdown is called off. A new ~lock~ would start a fresh one.
        then: A new number of seconds does nothing to a running countdown. Taking the ~lock~ away calls it off.

  - id: loop
    title: The guest who keeps coming back
    parts:
      - id: guess
        scene: regular
        rest: false
        speed: 60
        say: |
          **coffee** has a 60-second ~key~, a [[Deployment]] to replace it, and a preferred [[sign]] for grill's view of the park.
        do:
          choose:
            question: grill gets the closing ~lock~. Where is coffee 200 seconds later?
            reveal: |
              kubectl taint nodes grill closing:NoExecute
              sleep 200
            options:
              - text: On wok, after one eviction
                when: {pods: {app: coffee, on: wok}}
                because: The [[scheduler]] ignores the timer. It sees a ~key~ that fits, and sends each new ~tray~ straight back.
              - text: Waiting for grill to open
                when: {pods: {app: coffee, state: waiting}}
                because: It has no need to wait. Its ~key~ fits, so each new ~tray~ gets in for another 60 seconds.
              - text: On grill, after three evictions
                when: {all: [{pods: {app: coffee, on: grill, state: running}}, {ended: {app: coffee, exactly: 3}}]}
                because: The [[scheduler]] ignores the timer. Each new ~tray~ has a ~key~ that fits, lands on grill, and gets 60 seconds.
      - id: break
        title: Break the loop
        speed: 10
        rest: false
        locks: ["closing:PreferNoSchedule", "closing:NoSchedule"]
        say: This is an eviction loop, and it never ends by itself. Stop it, and keep grill closed.
        do:
          task:
            goals:
              - text: coffee runs on wok, and grill is empty
                when: {all: [{pods: {app: coffee, on: wok, state: running}}, {pods: {on: grill, exactly: 0}}]}
              - text: No coffee would go back, even with wok closed
                when:
                  after:
                    script: kubectl cordon wok; kubectl delete pods -l app=coffee; sleep 5
                    rest: false
                    when: {all: [{pods: {app: coffee, state: unschedulable}}, {pods: {on: grill, exactly: 0}}]}
            keep:
              - {text: grill keeps its NoExecute ~lock~, when: {lock: {on: grill, taint: "closing:NoExecute"}}}
            traps:
              - when: {all: [{lock: {on: grill, taint: "closing:PreferNoSchedule"}}, {not: {lock: {on: grill, taint: "closing:NoSchedule"}}}]}
                say: A soft ~lock~ gives way when wok is full, and then the loop is back.
            hints:
              - coffee's ~key~ fits one effect only. What would stop the next ~tray~ at the door?
              - Put `closing:NoSchedule` on grill as well, and let the last countdown run out.
            solution: |
              kubectl taint nodes grill closing:NoSchedule
              sleep 60
            wrong:
              - script: kubectl taint nodes grill closing:NoExecute-
              - script: kubectl taint nodes grill closing:PreferNoSchedule; sleep 120
        then: NoSchedule shuts the door, and NoExecute sees the guests out. With timed ~keys~, use the two together.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
            - claim: Only a NoExecute ~key~ can have `tolerationSeconds`.
              because: With any other effect, or with none, Kubernetes refuses the ~tray~.
              scene: grill
              script: |
                ! kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"closing","operator":"Exists","effect":"NoSchedule","tolerationSeconds":60}]}}'
              when: {pods: {name: soup, exactly: 0}}
            - claim: "`tolerationSeconds` counts from the moment when the ~lock~ was put on."
              myth: true
              because: It counts from when ~tray~ and ~lock~ meet. This ~tray~ arrives 50 seconds late, and still gets its full 60.
              scene: grill
              script: |
                kubectl taint nodes grill closing:NoExecute
                sleep 50
                kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"closing","operator":"Exists","effect":"NoExecute","tolerationSeconds":60}]}}'
              when: {ended: {name: soup, at: 60}}
              shows: {ended: {name: soup, at: 110}}
            - claim: If two ~keys~ fit a ~lock~, the shorter timer wins.
              myth: true
              because: The first one in the list wins. This ~tray~ lists 120 seconds and then 10, and stays for 120.
              scene: grill
              script: |
                kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"closing","operator":"Exists","effect":"NoExecute","tolerationSeconds":120},{"operator":"Exists","effect":"NoExecute","tolerationSeconds":10}]}}'
                kubectl taint nodes grill closing:NoExecute
              when: {ended: {name: soup, at: 10}}
              shows: {ended: {name: soup, at: 120}}
            - claim: A ~tray~'s replacement is made while the old ~tray~ is still packing up.
              because: The [[owner]] acts as soon as the deletion starts. It does not wait for the grace period.
              scene: grill
              rest: false
              script: |
                kubectl create deployment shop --image=nginx
                kubectl apply -f - <<EOF
                apiVersion: v1
                kind: Node
                metadata: {name: wok}
                EOF
                sleep 5
                kubectl taint nodes grill closing:NoExecute
                sleep 10
              when: {all: [{pods: {app: shop, state: terminating}}, {pods: {app: shop, on: wok, state: running}}]}
            - claim: A ~lock~ expires when the `tolerationSeconds` are over.
              myth: true
              because: It is the ~tray~'s stay that expires. The ~lock~ remains until someone takes it off.
              scene: soup
              script: kubectl taint nodes grill closing:NoExecute
              when: {not: {lock: {on: grill, taint: "closing:NoExecute"}}}
              shows: {all: [{lock: {on: grill, taint: "closing:NoExecute"}}, {ended: {name: soup, at: 60}}]}

ending:
  can:
    - work out when a pod is evicted, and when it is gone
    - set `tolerationSeconds`, and call off a countdown
    - recognise an eviction loop, and end it
  deeper: |
    The grace period is `terminationGracePeriodSeconds`. It is an upper limit: a real container that stops sooner is
    gone sooner, while here every pod uses all of it. Countdowns are kept only in the controller's memory, so they start
    again if it restarts.

    Read on in [taint-based evictions](https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/#taint-based-evictions)
    and [the end of a pod](https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination).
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

    Start a Deployment that is tied to one worker and tolerates the taint for 20 seconds.

    ```sh
    kubectl --context kind-lunch-rush apply -f - <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: coffee}
    spec:
      replicas: 1
      selector: {matchLabels: {app: coffee}}
      template:
        metadata: {labels: {app: coffee}}
        spec:
          nodeSelector: {kubernetes.io/hostname: lunch-rush-worker}
          tolerations: [{key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 20}]
          containers: [{name: dish, image: nginx}]
    EOF
    kubectl --context kind-lunch-rush rollout status deployment coffee
    ```

    Taint the worker and wait. The events show three evictions, each of a pod with a new name.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker closing:NoExecute
    sleep 70
    kubectl --context kind-lunch-rush get events --field-selector reason=TaintManagerEviction
    ```

    Shut the door too. The next pod stays Pending, and the loop is over.

    ```sh
    kubectl --context kind-lunch-rush taint nodes lunch-rush-worker closing:NoSchedule
    sleep 25
    kubectl --context kind-lunch-rush get pods
    ```

    Clean up:

    ```sh
    kind delete cluster --name lunch-rush
    ```
