# en: a322d36b
doctor-caution-node-too = También cambia el { -node }.
# en: 32ccb1da
doctor-caution-one-pod = Eso solo ayuda a este { -pod }: la plantilla de su propietario necesita el mismo cambio.
# en: 135feff0
doctor-caution-job = La plantilla de un Job no se puede cambiar, así que el Job empieza de nuevo.
# en: 35b02a07
doctor-caution-cron-job = Los Jobs ya iniciados conservan la plantilla anterior.
# en: 7ada69c5
doctor-caution-other-controller = Eso vale para los { -pods } nuevos: su controlador, que no se simula, puede conservar los antiguos.
# en: eab4a456
doctor-caution-helm = Cambia el archivo de values y ejecuta helm upgrade, que desharía el comando. Para probar antes el comando, pon la carga de trabajo del chart en lugar de { $name }.
# en: 6854defb
doctor-caution-no-name = Lo pegado no nombra ninguna carga de trabajo: pon la tuya en lugar de { $name }.
# en: 7c350136
doctor-step-correct-node-name = Corrige nodeName a { $node }
# en: 79bcb602
doctor-step-remove-node-name = Quita nodeName, para que elija el planificador
# en: ef854b03
doctor-step-untaint = { $is_first ->
        [true] Quita el { -taint } { $taint } de { $nodes }
       *[false] quita el { -taint } { $taint } de { $nodes }
    }
# en: 2c6651c5
doctor-caution-untaint = Eso abre el { -node } a todos los { -pods }.
# en: fa947dcc
doctor-step-uncordon = { $is_first ->
        [true] Reabre { $nodes }
       *[false] reabre { $nodes }
    }
# en: 556f4d2b
doctor-caution-uncordon = Averigua antes por qué se acordonó.
# en: d32e2f56
doctor-step-heal = { $is_first ->
        [true] Repara { $node }
       *[false] repara { $node }
    }
# en: 6e6e6dc2
doctor-step-label = { $is_first ->
        [true] Pon la etiqueta { $label } en { $nodes }
       *[false] pon la etiqueta { $label } en { $nodes }
    }
# en: 9bfc2e36
doctor-caution-label = Hazlo solo si el { -node } es lo que dice la etiqueta.
# en: 7fa98b15
doctor-step-selector-key = { $is_first ->
        [true] Corrige la clave del { -selector } a { $real }
       *[false] corrige la clave del { -selector } a { $real }
    }
# en: 08fd4f57
doctor-step-selector-value = { $is_first ->
        [true] Corrige el valor del { -selector } a { $real }
       *[false] corrige el valor del { -selector } a { $real }
    }
# en: 79f98767
doctor-caution-soft-spread = El reparto pasa a ser solo una preferencia.
# en: 526f9ae9
doctor-step-set-field = { $is_first ->
        [true] Pon { $field } en { $value }
       *[false] pon { $field } en { $value }
    }
# en: 3dd8c8f0
doctor-step-lower-requests = { $is_first ->
        [true] Baja la solicitud de { $resource } a { $amount } en total
       *[false] baja la solicitud de { $resource } a { $amount } en total
    }
# en: 5ffd5fd1
doctor-step-lower-request = { $is_first ->
        [true] Baja la solicitud de { $resource } a { $amount }
       *[false] baja la solicitud de { $resource } a { $amount }
    }
# en: 07c7d2dd
doctor-caution-lower-request = Hazlo solo si el { -pod } puede funcionar con menos; si no, necesita más { -nodes }, o más grandes.
# en: 656478db
doctor-caution-no-selector = Una { -toleration } solo deja entrar a un { -pod }: sin un { -node-selector } también puede ir a otros { -nodes }.
# en: 5225cf05
doctor-step-select-label = { $is_first ->
        [true] Selecciona { $key }={ $value }
       *[false] selecciona { $key }={ $value }
    }
# en: ff5eb7f7
doctor-step-select-names = { $is_first ->
        [true] Selecciona { $nodes } por nombre
       *[false] selecciona { $nodes } por nombre
    }
# en: 9ed5e22b
doctor-caution-no-label = Ninguna etiqueta marca esos { -nodes }; una propia duraría más que sus nombres.
# en: 33b03dcb
doctor-caution-selector = Una { -toleration } solo deja entrar a un { -pod }; seleccionar los { -nodes } impide que vaya a otro sitio.
# en: edd5a938
doctor-caution-existing-selector = Si ya tiene un { -node-selector }, añádelo ahí.
# en: 17d8dbea
doctor-step-tolerate = { $is_first ->
        [true] Tolera { $taint }
       *[false] tolera { $taint }
    }
# en: d20f4196
doctor-caution-tolerate = Asegúrate de que esos { -nodes } son para él.
# en: f30b55e6
doctor-step-correct-toleration = { $is_first ->
        [true] Corrige la { -toleration } para que coincida con { $taint }
       *[false] corrige la { -toleration } para que coincida con { $taint }
    }
# en: 5d0765ec
doctor-step-remove-value = { $is_first ->
        [true] Quita el valor de la { -toleration }
       *[false] quita el valor de la { -toleration }
    }
# en: 54331261
doctor-step-correct-field = { $is_first ->
        [true] Corrige el campo { $field } de la { -toleration } a { $real }
       *[false] corrige el campo { $field } de la { -toleration } a { $real }
    }
# en: 2668a7c4
doctor-caution-max-unavailable = { $count ->
        [one] Sus { -pods } antiguos estorbarían a los nuevos, así que el segundo comando permite que { $count } { -pod } no esté disponible durante un despliegue. El planificador puede tardar cinco minutos en reintentar los { -pods } nuevos.
       *[other] Sus { -pods } antiguos estorbarían a los nuevos, así que el segundo comando permite que { $count } { -pods } no estén disponibles durante un despliegue. El planificador puede tardar cinco minutos en reintentar los { -pods } nuevos.
    }
# en: 1cf2083e
doctor-result-passes-taints = { $progress ->
        [stuck] Supera los { -taints } de { $nodes }, pero el despliegue no se completa.
        [partial] Supera los { -taints } de { $nodes }, para { $placed } de { $total } { -pods }.
       *[done] Supera los { -taints } de { $nodes }.
    }
# en: 3b9e2bfe
doctor-result-passes-checks = { $progress ->
        [stuck] Pasa todas las comprobaciones posibles en { $nodes }, pero el despliegue no se completa.
        [partial] Pasa todas las comprobaciones posibles en { $nodes }, para { $placed } de { $total } { -pods }.
       *[done] Pasa todas las comprobaciones posibles en { $nodes }.
    }
# en: 518ab276
doctor-result-may-go = Entonces también puede ir a { $nodes }, aunque nada lo retiene allí.
# en: 026f67e4
doctor-result-all-land = { $total ->
        [1] El { -pod } se coloca en { $nodes }.
        [2] Los dos { -pods } se colocan, en { $nodes }.
       *[other] Los { $total } { -pods } se colocan, en { $nodes }.
    }
# en: 114459d5
doctor-result-rollout-stuck = { $total ->
        [one] { $total } { -pod } funciona, en { $nodes }, pero el despliegue no se completa.
       *[other] { $total } { -pods } funcionan, en { $nodes }, pero el despliegue no se completa.
    }
# en: 365c7530
doctor-result-some-land = Se logra colocar { $placed } de { $total } { -pods }, en { $nodes }.
# en: ff420799
doctor-step-max-unavailable = Pon maxUnavailable en 1, para que un { -pod } antiguo deje sitio
# en: f42f1dc8
doctor-caution-one-less = { $replicas ->
        [1] Su único { -pod } estará caído un momento en cada despliegue.
       *[other] En cada despliegue habrá un { -pod } menos durante un rato.
    }
# en: 0924df74
doctor-step-prefer-anti-affinity = Haz la antiafinidad preferida en vez de obligatoria
# en: 7cf9e7ed
doctor-caution-prefer-anti-affinity = Algunas réplicas compartirán sitio. Si no deben, añade { -nodes }.
# en: 6a851530
doctor-step-scale = { $replicas ->
        [one] Escálalo a { $replicas } réplica
       *[other] Escálalo a { $replicas } réplicas
    }
# en: 74340615
doctor-caution-scale-down = Para más réplicas necesita más { -nodes }.
# en: 26214308
doctor-step-priority = Dale la clase de prioridad { $class }
# en: 27a95c5a
doctor-caution-priority = El planificador desalojará otros { -pods } para hacer sitio, y estos necesitan otro lugar. Una PriorityClass alta tuya hace lo mismo.
# en: 28f777f6
doctor-step-move-pod = Saca el { -pod } { $pod } de { $node }
# en: 0f90837c
doctor-caution-move-pod = Ese { -pod } se reinicia en otro { -node }. El cordón impide que vuelva.
# en: b9792a08
doctor-step-drop-host-port = { $is_first ->
        [true] Quita hostPort
       *[false] quita hostPort
    }
# en: c4fbe9e0
doctor-caution-drop-host-port = Habrá que acceder a él mediante un Service. Si necesita el puerto del propio { -node }, elige uno libre o mueve a quien lo ocupa.
# en: f30510ea
doctor-caution-open-control-plane = Eso sirve para un clúster sin otro { -node }, como uno de pruebas. En producción, añade un worker.
# en: 4791480b
doctor-caution-subchart = Las { -tolerations } del nivel superior de un chart no llegan a un subchart ni a un componente, así que ponlas en el bloque { $block }.
# en: 1f500c39
doctor-caution-event-taints = Si esos { -nodes } tienen el { -taint } { $keys }, que nombra el evento, también debe tolerarlo.
# en: e6e9132d
doctor-caution-one-more-replica = Hazlo solo si puede funcionar con una réplica más.
# en: b5e415a9
doctor-step-loosen-budget = Dale al presupuesto maxUnavailable: 1
# en: 11feff7a
doctor-caution-loosen-budget = { $count ->
        [1] Su único { -pod } estará caído mientras se traslada.
       *[other] Habrá un { -pod } caído cada vez mientras se traslada.
    }
# en: 60b2b4ad
doctor-result-drains = Entonces un drenaje de { $node } desaloja sus { -pods }.
