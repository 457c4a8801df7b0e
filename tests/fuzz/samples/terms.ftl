-kitchen-pod = { $count ->
    [one] plato
   *[other] platos
  }
    .gender = masculine
-kubernetes-pod = Pod
# A comment
duration-seconds = { $seconds } { -pod(count: "one") }
