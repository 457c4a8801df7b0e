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
    from: grill
    script: |
      kubectl run tea --image=nginx
      kubectl run soup --image=nginx
      kubectl run cleaner --image=nginx --overrides='{"spec":{"tolerations":[{"key":"closing","operator":"Exists","effect":"NoExecute"}]}}'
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
        locks: ["closing:NoExecute"]
        keys:
          - {key: closing, operator: Exists, effect: NoExecute}
          - {key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
        say: Closing time! But **soup** needs one more minute. Give it the right [[key]], and then put the [[lock]] on grill.
        do:
          task:
            goals:
              - text: soup leaves after its minute
                when: {ended: {name: soup, cause: taint, notBefore: 60}}
              - text: Only the cleaner is left
                when: {all: [{pods: {on: grill, exactly: 1}}, {pods: {name: cleaner, state: running}}]}
            traps:
              - when: {ended: {name: soup, notAfter: 59}}
                say: soup went out half cooked. Undo, and give it a ~key~ first.
              - when: {all: [{lock: {on: grill, taint: "closing:NoExecute"}}, {pods: {name: soup, state: running}}, {pods: {name: soup, state: countingDown, exactly: 0}}]}
                say: With that ~key~, soup stays all night. Reset, and try the other one.
            hints:
              - One ~key~ has a number of seconds on it.
              - Give soup the ~key~ with 60 seconds. Then put the ~lock~ on grill.
            solution: |
              kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"closing","operator":"Exists","effect":"NoExecute","tolerationSeconds":60}}]'
              kubectl taint nodes grill closing:NoExecute
            wrong:
              - script: kubectl taint nodes grill closing:NoExecute
              - script: |
                  kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"closing","operator":"Exists","effect":"NoExecute"}}]'
                  kubectl taint nodes grill closing:NoExecute
        then: No toleration means out now. One with [[tolerationSeconds]] means out later. One without a timer means never.
      - id: grace
        title: Two clocks
        scene: soup
        rest: false
        speed: 10
        say: soup's ~key~ says 60 seconds. Like every deleted [[tray]], it also gets time to pack up, here 30 seconds.
        do:
          choose:
            question: What is soup doing 75 seconds after the ~lock~ goes on?
            reveal: |
              kubectl taint nodes grill closing:NoExecute
              sleep 75
            options:
              - text: Still cooking
                when: {pods: {name: soup, state: running}}
                because: Its 60 seconds are up. It was deleted then, and now it is packing up.
              - text: Packing up
                when: {pods: {name: soup, state: terminating}}
                because: It cooks until 60, and is [[Terminating]] until 90 at the latest.
              - text: It is gone
                when: {pods: {name: soup, exactly: 0}}
                because: Not yet. It cooks until 60, and has until 90 to pack up.
        then: The time to pack up is the [[grace period]]. It starts only when the toleration's time is over.

  - id: roast
    title: Time for the roast
    parts:
      - id: tune
        scene: grill
        say: After closing, **roast** needs ten more minutes. It must be gone within fifteen. Mend its ~key~, and apply the file.
        do:
          task:
            edit:
              file: roast.yaml
              fix: [{from: "tolerationSeconds: 10", to: "tolerationSeconds: 600"}]
            goals:
              - text: roast would cook for ten minutes
                when:
                  all:
                    - pods: {name: roast, on: grill}
                    - after:
                        script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 599
                        rest: false
                        when: {pods: {name: roast, state: running}}
              - text: roast would be gone after fifteen
                when:
                  all:
                    - after:
                        script: kubectl taint nodes grill closing:NoExecute --overwrite; sleep 900
                        rest: false
                        when: {pods: {name: roast, exactly: 0}}
                    - pods: {name: roast, state: placed}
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
        then: No clock runs yet. The countdown starts only when the pod meets a NoExecute taint.
      - id: close
        title: Close the ~stall~
        speed: 60
        locks: ["cleaning:NoExecute", "closing:NoSchedule", "closing:NoExecute"]
        say: Now test it. Which ~lock~ starts roast's countdown? The clock runs at a minute a second.
        do:
          task:
            goals:
              - text: roast leaves after its ten minutes
                when: {ended: {name: roast, cause: taint, notBefore: 600}}
            traps:
              - when: {ended: {name: roast, notAfter: 599}}
                say: roast is out, and raw. Its timer helps only against a ~lock~ that the ~key~ fits. Undo.
              - when: {all: [{lock: {on: grill, taint: "closing:NoSchedule"}}, {not: {lock: {on: grill, taint: "closing:NoExecute"}}}]}
                say: NoSchedule evicts nobody, so no countdown starts.
            hints:
              - The ~lock~ must evict, and roast's ~key~ must fit it.
              - Put `closing:NoExecute` on grill.
            solution: kubectl taint nodes grill closing:NoExecute
            wrong:
              - script: kubectl taint nodes grill cleaning:NoExecute
              - script: kubectl taint nodes grill closing:NoSchedule; sleep 900
              - script: sleep 600; kubectl delete pod roast
        then: The roast had its time, and then it went. The taint is still there, because the timer belongs to the pod.

  - id: reprieve
    title: Stop the countdown
    parts:
      - id: which
        scene: counting
        speed: 1
        locks: ["closing:NoExecute"]
        keys:
          - {key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 3600}
          - {key: closing, operator: Exists, effect: NoExecute}
        say: soup has 40 seconds left, and the chef shouts that it needs an hour. Stop the countdown!
        do:
          task:
            goals:
              - text: soup cooks on, with no countdown
                when: {all: [{pods: {name: soup, state: running}}, {pods: {name: soup, state: countingDown, exactly: 0}}]}
            keep:
              - text: soup is not thrown out
                when: {unchanged: {pods: {name: soup}}}
                because: A running countdown takes no notice of a second ~key~, or of a new number.
            traps:
              - when: {all: [{ran: patch pod}, {pods: {name: soup, state: countingDown}}]}
                say: It still counts down! A second ~key~ or a new number does not stop it. What started it?
            hints:
              - A countdown needs a ~key~ and a ~lock~. Which of them can you take away?
              - Press the cross on grill's ~lock~.
            solution: kubectl taint nodes grill closing:NoExecute-
            wrong:
              - script: |
                  kubectl patch pod soup --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":3600}]'
              - script: |
                  kubectl patch pod soup --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"closing","operator":"Exists","effect":"NoExecute"}}]'
        then: Taking the taint away calls the countdown off. A second toleration does not, because only the first that fits is used.

  - id: loop
    title: The guest who keeps coming back
    parts:
      - id: guess
        scene: regular
        watch: coffee
        rest: false
        speed: 60
        say: "**coffee** has a 60-second ~key~ and a [[Deployment]]. Its [[sign]] prefers grill, for the view."
        do:
          choose:
            question: grill gets the closing ~lock~. Where is coffee 200 seconds later?
            reveal: |
              kubectl taint nodes grill closing:NoExecute
              sleep 200
            options:
              - text: On wok, after one eviction
                when: {pods: {app: coffee, on: wok}}
                because: Its ~key~ fits, so each new ~tray~ goes straight back to grill.
              - text: Waiting for grill to open
                when: {pods: {app: coffee, state: waiting}}
                because: It has no need to wait. Its ~key~ fits, so each new ~tray~ gets in.
              - text: On grill, after three evictions
                when: {all: [{pods: {app: coffee, on: grill, state: running}}, {ended: {app: coffee, exactly: 3}}]}
                because: Each new ~tray~ has a ~key~ that fits, lands on grill, and gets 60 seconds.
        then: The [[scheduler]] ignores the timer. This is an eviction loop, and it never ends by itself.
      - id: break
        title: Break the loop
        watch: coffee
        speed: 10
        rest: false
        locks: ["closing:PreferNoSchedule", "closing:NoSchedule"]
        say: The diner loses its coffee every minute. Break the loop for good, and keep grill closed.
        do:
          task:
            goals:
              - text: coffee runs on wok
                when: {all: [{pods: {app: coffee, on: wok, state: running}}, {pods: {on: grill, exactly: 0}}]}
              - text: No new coffee can enter grill
                when: {newPod: {of: deployment/coffee, notOn: grill}}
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
              - script: kubectl delete deployment coffee
        then: NoSchedule shuts the door, and NoExecute sees the guests out. With timed tolerations, use the two taints together.

  - id: check
    title: True or false?
    parts:
      - id: cards
        say: Sort each card into its box.
        do:
          cards:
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
            - claim: A ~lock~ expires when a ~tray~'s `tolerationSeconds` are over.
              myth: true
              because: It is the ~tray~'s stay that expires. The ~lock~ remains until someone takes it off.
              scene: soup
              script: kubectl taint nodes grill closing:NoExecute
              when: {not: {lock: {on: grill, taint: "closing:NoExecute"}}}
              shows: {all: [{lock: {on: grill, taint: "closing:NoExecute"}}, {ended: {name: soup, at: 60}}]}

drill:
  - claim: Only a NoExecute ~key~ can have `tolerationSeconds`.
    because: With any other effect, or with none, Kubernetes refuses the ~tray~.
    scene: grill
    script: |
      ! kubectl run soup --image=nginx --overrides='{"spec":{"tolerations":[{"key":"closing","operator":"Exists","effect":"NoSchedule","tolerationSeconds":60}]}}'
    when: {pods: {name: soup, exactly: 0}}
  - claim: A Deployment replaces an evicted ~tray~ while the old one is still Terminating.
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
  - claim: Raising `tolerationSeconds` gives more time to a ~tray~ that is already counting down.
    because: Kubernetes accepts the change, but a countdown that has started never moves.
    scene: counting
    script: |
      kubectl patch pod soup --type=json -p '[{"op":"replace","path":"/spec/tolerations/0/tolerationSeconds","value":3600}]'
    when: {ended: {name: soup, notBefore: 60}}
    shows: {ended: {name: soup, at: 40}}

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
