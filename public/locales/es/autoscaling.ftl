# en: 8394be22
pool-help = lista los grupos de nodos, o declara, cambia o elimina uno
# en: bb3e9861
autoscaler-help = inicia, reinicia o detiene el autoescalador, con las opciones del programa real
# en: 8c50fb48
karpenter-help = deja actuar a los NodePools, o solo los guarda
# en: 3d1538d6
reclaim-help = hace que la nube se lleve un nodo spot
# en: ce878960
why-scale-help = dice por qué no se añade un nodo para un Pod, o por qué se queda un nodo
# en: b6797fdc
pool-columns = NOMBRE ESCALADOR LÍMITES NODOS LLEGAN SALEN TAMAÑO ETIQUETAS TAINTS SIN-TAG
# en: d8be8cbd
pool-none = No hay grupos. Declara uno: node-pool NAME --min 0 --max 5 --cpu 4 --memory 8Gi
# en: f3a46d71
pool-one-name = indica el nombre de un solo grupo
# en: 3383ccc2
pool-needs-flags = no hay ningún grupo llamado { $pool }, y uno nuevo necesita { $flags }
# en: bbb6363c
pool-bad-name = { $pool } no puede ser el nombre de un grupo: { $why }
# en: d4849f21
pool-not-found = no se declaró con node-pool ningún grupo llamado { $pool }
# en: c691b0eb
pool-min-above-max = el mínimo, { $min }, supera el máximo, { $max }
# en: b3016860
pool-same-members = esa etiqueta ya marca los nodos del grupo { $pool }
# en: b1bcb3a6
pool-limit = el simulador admite { $max } grupos como máximo
# en: 3ec45cae
pool-changed = Solo los nodos nuevos reciben el cambio. El autoescalador sigue juzgando el grupo por un nodo que haya visto, si lo hay.
# en: 339649d6
pool-changed-with-taints = Los nodos del grupo ya tienen sus taints. Cualquier otro cambio solo llega a los nodos nuevos.
# en: 427b6be9
pool-needs-autoscaler = El grupo mantiene su tamaño hasta que inicies cluster-autoscaler.
# en: d985dd9e
autoscaler-started = El autoescalador revisa el clúster cada { $seconds } s.
# en: 6196a21f
autoscaler-restarted = El autoescalador se reinició y no recuerda nada. Revisa el clúster cada { $seconds } s.
# en: 9a675acf
autoscaler-stopped = El autoescalador no está en marcha. Los taints que puso se quedan donde están.
# en: d6933236
autoscaler-ignored-flags = Se acepta, sin efecto en el simulador: { $flags }.
# en: 283e4131
autoscaler-unknown-flag = opción desconocida: --{ $flag }
# en: 1516a015
autoscaler-not-a-flag = { $word } no es una opción. Una opción booleana lleva su valor tras =, como en --scale-down-enabled=false
# en: 78902393
autoscaler-flag-needs-value = la opción necesita un argumento: --{ $flag }
# en: 521a0371
karpenter-arguments = indica on u off
# en: cc8b067f
karpenter-is-off = Karpenter está apagado en este clúster, así que el NodePool solo se guarda. El comando karpenter on lo inicia.
# en: 811e4f85
karpenter-only-empty = Aquí Karpenter sigue su código fuente, y solo quita nodos vacíos. La consolidación por precio no se simula.
# en: 249848c5
reclaim-arguments = indica un solo nodo
# en: fdfd53c8
reclaim-started = El nodo se acordona y se drena, como haría un gestor de terminación. Desaparece en { $seconds } s.
# en: 5dec7e5b
why-scale-arguments = indica pod/NAME o node/NAME
# en: a7a78e18
flag-bad-value = argumento "{ $value }" no válido para --{ $flag }: indica { $wanted }
# en: 678a3930
flag-wants-duration = una duración con su unidad, como 30s o 10m
# en: ccc20621
flag-wants-number = un número entero, como 3
# en: e56516c0
flag-wants-ratio = un número, como 0.5
# en: ef556785
flag-wants-switch = true o false
# en: c01c2ac2
flag-wants-range = el mínimo y el máximo, como 0:64
# en: 42f426a2
flag-wants-expander = least-waste, most-pods, least-nodes, priority o random, o varios separados por comas
# en: da3a5143
flag-wants-quantity = una cantidad, como 4, 500m u 8Gi
# en: 9a9c1bdc
flag-wants-pair = KEY=VALUE
# en: 59ac60cb
flag-wants-taint = KEY=VALUE:EFFECT, donde el efecto es NoSchedule, PreferNoSchedule o NoExecute
# en: 6a9a2d87
flag-wants-own = algo que el grupo tenga
# en: a283b761
scale-up-of-pool = { $pool }: { $answer }
# en: 65b91aa7
scale-up-no-pools = El clúster no tiene ningún grupo que pueda crecer.
# en: cd1af368
scale-up-placed = Ya está en { $node }, así que no se añade ningún { -node } para él.
# en: 6d40d2dd
scale-up-not-waiting = El planificador no intenta colocarlo, así que no se añade ningún { -node } para él.
# en: 45e24ed5
scale-up-coming = { $node } tendrá sitio para él, y llega en { $time }.
# en: ff30a282
scale-up-starting = { $node } cuenta como aún iniciándose y tendría sitio para él, así que no se añade otro { -node }.
# en: 31f01f77
scale-up-would = { $pods ->
        [1] Añadiría un { -node }.
       *[other] { $count ->
        [1] Añadiría un { -node }, con sitio para { $pods } { -pods }.
       *[other] Añadiría { $count } { -nodes }, con sitio para { $pods } { -pods }.
    }
    }
# en: fd9564fd
scale-up-useless = No serviría: en realidad sus { -nodes } traen { $taints }, y el autoescalador no lo sabe.
# en: 5c65614f
scale-up-no-autoscaler = No hay autoescalador en marcha.
# en: 6e2aa581
scale-up-no-karpenter = Karpenter no está en marcha.
# en: d636246b
scale-up-daemon-pod = El { -pod } de un DaemonSet pertenece a un solo { -node }, así que no se añade otro para él.
# en: 25a9731a
scale-up-nominated = Se le está haciendo sitio en { $node }, así que no se añade ningún { -node }.
# en: 9cf93c0c
scale-up-low-priority = Su prioridad, { $priority }, es menor que { $cutoff }, así que no se añade ningún { -node } para él.
# en: e4994fdb
scale-up-refused = Un { -node } nuevo lo rechazaría.
# en: eef78eee
scale-up-at-maximum = El grupo está en su máximo de { $max }.
# en: d6f17071
scale-up-backed-off = Los últimos { -nodes } del grupo no se iniciaron a tiempo. Se reintenta en { $time }.
# en: 6ffc6bc1
scale-up-max-nodes-total = El clúster está en su máximo de { $max } { -nodes }.
# en: ed952996
scale-up-cluster-limits = Con otro { -node }, el clúster superaría su límite de { $resources }.
# en: 7cbf6417
scale-up-requirements = Pide { $wanted }, y el grupo solo permite { $offered }.
# en: 9274470a
scale-up-contradiction = Ningún { -node } puede cumplir { $wanted }.
# en: 009d4cb1
scale-up-undefined-label = Pide la etiqueta { $key }, que el grupo no nombra.
# en: e4b7c1a0
scale-up-limits = Con cualquier { -node } donde quepa, el grupo superaría sus límites.
# en: 2c4f5c7f
scale-up-static = El grupo tiene un número fijo de { -nodes }, y no crece por los { -pods }.
# en: 2297d6b9
scale-up-no-instance-type = Ningún tipo de instancia permitido tiene las etiquetas pedidas.
# en: d79b1716
scale-up-instance-types-too-small = Ningún tipo de instancia permitido tiene sitio para él.
# en: baac6a71
scale-up-unknown-instance-type = No se sabe si el grupo crecería: no sirve ninguno de los pocos tipos de instancia que conoce el simulador, y la nube tiene muchos más.
# en: 0fe3b516
scale-unhealthy = Hay demasiados { -nodes } no listos, así que el autoescalador no actúa.
# en: cdcf0311
template-from-node = El autoescalador espera una copia de { $node }.
# en: ea2d388e
template-remembered = El autoescalador espera una copia de { $node }, tal como vio ese { -node } la última vez.
# en: c8668e06
template-from-tags = El autoescalador se guía por los tags del grupo, menos 0,1 CPU para un kube-proxy.
# en: a386c5ba
template-instance-type = El tipo de instancia sería { $name }.
# en: fbc4525c
scale-down-not-in-pool = No está en ningún grupo, así que nada lo quita.
# en: b4b0f979
scale-down-not-scaled = No hay nada en marcha que reduzca su grupo.
# en: be2766d0
scale-down-disabled = En su grupo está desactivado quitar { -nodes }.
# en: 430b4175
scale-down-starting = Cuenta como aún iniciándose.
# en: 31600e52
scale-down-unready = No está listo, y está desactivado quitar { -nodes } así.
# en: 4190d099
scale-down-at-minimum = Sin él, su grupo bajaría de su mínimo de { $min }.
# en: 426f2d9d
scale-down-cluster-minimum = Sin él, el clúster bajaría de su mínimo de núcleos o de memoria.
# en: bddea71b
scale-down-annotated = Lo retiene su anotación { $key }.
# en: 20883756
scale-down-utilized = Sus { -pods } piden el { $share } % de su { $resource }. Solo se puede quitar un { -node } por debajo del { $threshold } %.
# en: 2a33aada
scale-down-no-room = { $pod } no cabría en ningún otro { -node }.
# en: 71546317
scale-down-recheck = Ya podría quitarse. El autoescalador vuelve a mirarlo en { $time }.
# en: b4184328
scale-down-cooling-down = Su grupo acaba de cambiar de tamaño, y no se toca durante { $time } más.
# en: 9c25453e
scale-down-unneeded = Lleva { $unneeded } sin hacer falta. Si nada cambia, empezará a quitarse en { $time }.
# en: aaa7e7dd
scale-down-after-resize = Tras cambiar el tamaño de un grupo, ningún { -node } se quita antes.
# en: 323d6616
scale-down-not-empty = { $count ->
        [1] Tiene un { -pod }.
       *[other] Tiene { $count } { -pods }.
    } Un Karpenter real también puede mover { -pods } para ahorrar, pero eso no se simula.
# en: 03c55191
scale-down-node-budget = Está vacío, pero el presupuesto de interrupción de su grupo no deja quitar otro { -node } ahora.
# en: 4491cfc8
scale-down-reclaimed = La nube se lo lleva en { $time }.
# en: 301e63f9
scale-down-leaving = Se está quitando, y desaparecerá cuando salgan sus { -pods }.
# en: 02322dc1
blocker-not-replicated = { $pod } no tiene un propietario en el que el autoescalador confíe para crear otro.
# en: d3f0eb7a
blocker-unknown-owner = Quizá lo retenga { $pod }: la importación no menciona un propietario que fuera a crear otro.
# en: 55c16c9b
blocker-owner-missing = Falta el propietario de { $pod }.
# en: bb1a734b
blocker-too-few-replicas = El propietario de { $pod } tiene menos de { $min } réplicas.
# en: 017315a9
blocker-system-pod = { $pod } está en kube-system y no tiene presupuesto de interrupción. Eso retiene el { -node } durante { $time } más.
# en: 00e0c25a
blocker-annotation = { $pod } tiene la anotación { $annotation }.
# en: 7b76a7d4
blocker-local-storage = { $pod } guarda datos en este { -node }, en su volumen { $volume }.
# en: 60a24b58
blocker-budget = El presupuesto de interrupción { $budget } no deja salir a { $pod }.
# en: b26fa41b
cause-node-scaled-down = el autoescalador está quitando el { -node }
# en: 03cb6b0a
cause-node-reclaimed = la nube se está llevando el { -node }
# en: 0f02f365
news-nodes-ordered = { $count ->
        [1] El grupo { $pool } encargó un { -node }. Llega en { $time }.
       *[other] El grupo { $pool } encargó { $count } { -nodes }. Llegan en { $time }.
    }
# en: 619abb54
news-node-arrived = Ya tenemos { $nodes }.
# en: ebb44e86
news-node-unneeded = { $count ->
        [1] { $nodes } no hace falta, y quizá se desmonte pronto.
       *[other] { $nodes } no hacen falta, y quizá se desmonten pronto.
    }
# en: 8c6dc880
news-node-needed = Al final, el autoescalador conserva { $nodes }.
# en: 7003bd68
news-node-leaving = { $count ->
        [1] Se está desmontando { $nodes }.
       *[other] Se están desmontando { $nodes }.
    }
# en: 04a6e3a6
news-node-notice = La nube avisó que se lleva { $nodes }.
# en: 78587699
news-node-pulled-down = { $count ->
        [1] Se desmontó { $nodes }.
       *[other] Se desmontaron { $nodes }.
    }
# en: ae068e7c
news-node-reclaimed = La nube se llevó { $nodes }.
