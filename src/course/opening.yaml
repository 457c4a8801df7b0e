# The home page's puzzles, in the lessons' format. `say` is the only line before a move. A screen reader also
# gets the hint, in place of the pointing hand.
format: 2
id: opening
title: Lunch Rush
summary: Four small puzzles.
minutes: 1
checkedWith: v1.34.3

files:
  burgers.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: burger}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: burger}
      template:
        metadata:
          labels: {app: burger}
        spec:
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels: {app: burger}
          containers: [{name: dish, image: nginx}]

scenes:
  serve:
    stalls: [{name: soup-stall}]
    script: |
      placing by-hand
      kubectl run soup --image=nginx
  key:
    stalls:
      - {name: soup-stall}
      - {name: oven-stall, labels: {oven: big}, locks: ["oven=big:NoSchedule"]}
    script: |
      placing by-hand
      kubectl run soup --image=nginx
      place soup soup-stall
      kubectl run pizza --image=nginx --overrides='{"spec":{"nodeSelector":{"oven":"big"}}}'
  close:
    stalls: [{name: stall-a}, {name: stall-b}]
    script: |
      kubectl cordon stall-b
      kubectl run cleaner --image=nginx --overrides='{"spec":{"tolerations":[{"key":"cleaning","operator":"Exists"}]}}'
      kubectl create deployment taco --image=nginx --replicas=0
      kubectl patch deployment taco -p '{"spec":{"template":{"spec":{"terminationGracePeriodSeconds":2}}}}'
      kubectl scale deployment taco --replicas=2
      kubectl uncordon stall-b
  spread:
    stalls:
      - {name: stall-a, labels: {topology.kubernetes.io/zone: zone-a}}
      - {name: stall-b, labels: {topology.kubernetes.io/zone: zone-b}}
    script: |
      placing by-hand
      kubectl apply -f burgers.yaml
      place @burger stall-a

steps:
  - id: serve
    title: A ~tray~
    parts:
      - id: move
        scene: serve
        say: Serve the soup
        do:
          task:
            hint: Drag the ~tray~ onto the ~stall~, or tap one and then the other.
            goals:
              - {text: The soup is served, when: {pods: {name: soup, state: placed}}}
            solution: place soup soup-stall
        then: A tray is a **pod**. A stall is a **node**.

  - id: key
    title: A ~lock~ and its ~key~
    parts:
      - id: move
        scene: key
        keys: ["oven=big:NoSchedule"]
        say: Get the pizza to the oven
        do:
          task:
            hint: The pizza needs the ~key~ first.
            goals:
              - {text: The pizza is in the oven, when: {pods: {name: pizza, on: oven-stall}}}
            solution: |
              kubectl patch pod pizza --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"oven","value":"big","effect":"NoSchedule"}}]'
              place pizza oven-stall
        then: A lock is a **taint**. Its key is a **toleration**.

  - id: close
    title: An eviction
    parts:
      - id: move
        scene: close
        locks: ["cleaning:NoExecute"]
        watch: taco
        say: Close stall-a for cleaning
        do:
          task:
            hint: Put the ~lock~ on stall-a.
            goals:
              - text: The tacos are served at stall-b, and stall-a is closed
                when:
                  all:
                    - lock: {on: stall-a, taint: "cleaning:NoExecute"}
                    - pods: {app: taco, on: stall-b, state: running, exactly: 2}
            solution: kubectl taint nodes stall-a cleaning:NoExecute; sleep 5
        then: "**NoExecute** throws out whoever has no ~key~."

  - id: spread
    title: A spread
    parts:
      - id: move
        scene: spread
        halls: topology.kubernetes.io/zone
        watch: burger
        say: Stay under the line
        do:
          task:
            hint: Neither zone may get more than one burger ahead.
            goals:
              - {text: Four burgers are served, when: {pods: {app: burger, state: placed, exactly: 4}}}
            solution: |
              place @burger stall-b
              place @burger stall-b
              place @burger stall-a
        then: The line is **maxSkew** above the emptiest zone.
