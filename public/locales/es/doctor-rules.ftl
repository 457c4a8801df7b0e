# en: 5bc6e636
doctor-all-nodes-tainted = Todos los { -nodes } tienen { -taint } ({ $taints }), así que un { -pod } sin { -tolerations } no tiene adónde ir.
# en: d7ac44f4
doctor-broad-system = La { -toleration } { $toleration } de { $name } lo deja entrar en { -nodes } reservados a los componentes del propio clúster.
# en: 47f5c2de
doctor-broad-for-ever = La { -toleration } { $toleration } de { $name } no tiene tolerationSeconds, así que sus { -pods } se quedan en un { -node } caído y nunca se reemplazan.
# en: ce7b773d
doctor-broad-unhealthy = La { -toleration } { $toleration } de { $name } deja entrar { -pods } nuevos en { -nodes } acordonados o con problemas.
# en: 35f7c75c
doctor-broad-any-value = La { -toleration } { $toleration } de { $name } acepta cualquier valor, y por eso abre varios grupos: { $taints }.
# en: 107ac711
doctor-budgets-overlap = { $name } cubre los mismos { -pods } que { $other }, y un { -pod } con dos presupuestos no se puede desalojar, así que bloquearía un drenaje de { $nodes }.
# en: c4aa7037
doctor-budget-tight = { $count ->
        [one] { $name } no permite ninguna interrupción ({ $field }: { $value }, con { $count } { -pod } listo), así que bloquearía un drenaje de { $nodes }.
       *[other] { $name } no permite ninguna interrupción ({ $field }: { $value }, con { $count } { -pods } listos), así que bloquearía un drenaje de { $nodes }.
    }
# en: 72356a48
doctor-budget-unready = { $count ->
        [one] { $count } { -pod } de { $name } no está listo, y por eso agota el presupuesto.
       *[other] { $count } { -pods } de { $name } no están listos, y por eso agotan el presupuesto.
    }
# en: 366ce32a
doctor-drain-stops = El drenaje no se completa.
# en: dd4767b3
doctor-does-not-start = Un { -pod } tiene su { -node }, pero no se inicia.
# en: 948ba02a
doctor-claim-waits = Un PersistentVolumeClaim está Pending.
# en: 374442c1
doctor-node-unwell = Un { -node } tiene problemas.
# en: d5fb3f21
doctor-waits-for-node = Un { -pod } espera un { -node } nuevo.
# en: 138849b0
doctor-daemon-wants-none = Un DaemonSet no consigue ningún { -pod }.
# en: 6c165740
doctor-rows-uneven = Los { -pods } de { $owner } están mal repartidos: { $counts }.
# en: 8bac9847
doctor-critical-pending = { $name } es crítico ({ $class }) y está Pending por { $taints }. Ninguna prioridad hace que un { -pod } pase un { -taint }.
# en: 840d7425
doctor-daemon-selects-nothing = { $name } no selecciona ningún { -node }. En { $nodes }: { $cause }
# en: 7f5e980b
doctor-daemon-missing = { $name } no tiene { -pod } en { $nodes }, porque no tolera { $taints }.
# en: 442591b8
doctor-dropped-field = Con la validación desactivada, el campo mal colocado o mal escrito se descarta, y entonces: { $headline }
# en: 47a87dce
doctor-evicted-later = { $name } solo tolera { $taint } durante { $seconds } s, y luego es desalojado de { $node }.
# en: 5b15348e
doctor-evicted-at-once = { $name } no tolera { $taint }, y es desalojado de { $node } al instante.
# en: 0a0bc8d3
doctor-failed-create = { $owner } no puede crear sus { -pods }, así que ningún planificador los ve.
# en: fe8e762d
doctor-pods-would-be-refused = { $made ->
        [none] { $name } no consigue ningún { -pod }: el servidor de API los rechaza.
       *[some] { $name } no consigue todos sus { -pods }: el servidor de API rechaza los nuevos.
    }
# en: c519550f
doctor-policy-warns = La política de admisión { $policy } advierte sobre { $name }: { $warning }
# en: 0c61a684
doctor-unnamed-workload = Una carga de trabajo
# en: b1857c8d
doctor-failed-scheduling = { $others ->
        [0] { $name } está Pending.
       *[other] { $name } y { $others } más están Pending.
    }
# en: d8e74ce9
doctor-failed-scheduling-unnamed = Un { -pod } está Pending.
# en: 4b162170
doctor-row-has-node = { $name } está Pending. Ya tiene un { -node }, { $node }, así que los { -taints } no son la causa.
# en: c6db5df8
doctor-row-pending = Una lista de { -pods } no dice por qué.
# en: 25a61067
doctor-class-absent = El clúster no tiene la { $kind } { $class }, así que el servidor de API rechazaría los { -pods } de { $name }.
# en: dad74865
doctor-storage-class-unlisted = La reclamación { $claim } de { $name } pide la clase de almacenamiento { $class }, pero la entrada solo tiene { $classes }. Puede que el nombre esté mal escrito.
# en: 3568cae5
doctor-storage-class-no-default = La reclamación { $claim } de { $name } no nombra una clase de almacenamiento, y la entrada no tiene ninguna por defecto, solo { $classes }. Define storageClassName, o marca una clase como predeterminada.
# en: 41ca2659
doctor-storage-class-absent = No se crea ningún volumen para la reclamación, así que su { -pod } se queda Pending salvo que le sirva un volumen libre.
# en: 696ba28f
doctor-storage-class-unknown = Si el clúster tampoco tiene esa clase, no se crea ningún volumen para la reclamación. Añade la salida de: { $command }
# en: 9362c079
doctor-class-unknown = La { $kind } { $class } de { $name } no está en la entrada. Si el clúster tampoco la tiene, el servidor de API rechaza los { -pods }. Añade la salida de: { $command }
# en: 391628a6
doctor-missing-input = Falta en lo pegado: { $what }. Añade la salida de: { $command }
# en: 33c9af31
doctor-rollouts-cut-short = Los despliegues que inician los manifiestos no se simularon hasta el final: { $limit }.
# en: a36ab79d
doctor-affinity-pod-unknown = La afinidad de { -pods } de { $name } necesita un { -pod } que no está en la entrada. Sin él se queda Pending. Añade la salida de: { $command }
# en: 9af74b44
doctor-volume-unknown = El volumen de la reclamación { $claim } de { $name } no está en la entrada, y puede atarlo a ciertos { -nodes }. Añade la salida de: { $command }
# en: fc9b91b7
doctor-scheduler-not-simulated = { $name } pide el planificador { $scheduler }, que no se simula.
# en: 0bd6854b
doctor-device-claims = { $name } tiene reclamaciones de dispositivos, que lo atan a ciertos { -nodes } y no se simulan.
# en: cf968a9e
doctor-namespace-annotation = El namespace { $namespace } tiene la anotación { $annotation }, que cambia los { -pods } de { $name }. Eso no se simula.
# en: 093395f2
doctor-try-dry-run = Prueba sus { -pods } con: { $command }
# en: 68f937b1
doctor-drift-lacks = { $name } no tiene { $lacking }, a diferencia de otros de los { $count } { -nodes } del grupo { $label }={ $pool }.
# en: 09effe24
doctor-drift-has = { $name } tiene { $extra }, a diferencia de otros de los { $count } { -nodes } del grupo { $label }={ $pool }.
# en: e3bf7b69
doctor-drift-lacks-and-has = { $name } no tiene { $lacking } y sí tiene { $extra }, a diferencia de otros de los { $count } { -nodes } del grupo { $label }={ $pool }.
# en: 61a54119
doctor-pool-share = el { $percent } % de { $resource }
# en: 03bc1934
doctor-pool-usage = { $has_all ->
        [true] El grupo reservado por { $taints } tiene { $nodes } y { $pods }, y se solicita { $shares }.
       *[false] El grupo reservado por { $taints } tiene { $nodes } y { $pods }, y se solicita { $shares }, contando solo los { -pods } de lo pegado.
    }
# en: de327b1a
doctor-at-field = En { $path }
# en: a85580ff
doctor-simulator-refuses = El simulador rechaza { $name }: { $error }.
# en: 09b5fa99
doctor-server-refuses = El servidor de API rechaza { $name }: { $error }.
# en: d744312e
doctor-multi-attach = Los { -pods } de { $name } comparten la reclamación ReadWriteOnce { $claim }, y pueden acabar en { -nodes } distintos. Un disco solo se conecta a uno, así que los { -pods } de los demás se atascan con un error Multi-Attach. Usa un volumen ReadWriteMany, una reclamación por { -pod }, o una sola réplica.
# en: 13b0ff32
doctor-spread-no-selector = La restricción de propagación de topología de { $name } por { $key } no selecciona ningún { -pod }: no tiene labelSelector.
# en: 07bf9887
doctor-spread-empty-selector = La restricción de propagación de topología de { $name } por { $key } no selecciona ningún { -pod }: su labelSelector está vacío.
# en: 8e9cfac3
doctor-spread-wrong-selector = La restricción de propagación de topología de { $name } por { $key } no selecciona ningún { -pod }: su labelSelector { $selector } no coincide con sus propios { -pods } ni con ningún otro.
# en: 21ccb661
doctor-spread-skewed = Los { -pods } de { $name } tienen un desequilibrio de { $skew } por { $key } ({ $counts }), por encima de maxSkew { $max_skew }.
# en: 4e98c8fa
doctor-stranger-by-wildcard = Solo entra gracias a una { -toleration } comodín.
# en: ae8b286a
doctor-stranger-untolerated = No tolera el { -taint }: estaba antes o nombró su { -node }, y NoSchedule no desaloja nada.
# en: 722b438f
doctor-stranger = { $count ->
        [one] { $name } tiene { $count } { -pod } en { $nodes }, con reserva por { $taint }.
       *[other] { $name } tiene { $count } { -pods } en { $nodes }, con reserva por { $taint }.
    }
# en: 6fd9c070
doctor-has-strayed = { $count ->
        [one] { $name } tolera { $taint }, pero nada lo ata a esos { -nodes }: también puede ir a { $count } { -node } más, y ahora tiene { $pods } allí.
       *[other] { $name } tolera { $taint }, pero nada lo ata a esos { -nodes }: también puede ir a otros { $count } { -nodes }, y ahora tiene { $pods } allí.
    }
# en: 5dd0bc34
doctor-may-stray = { $count ->
        [one] { $name } tolera { $taint }, pero nada lo ata a esos { -nodes }: también puede ir a { $count } { -node } más.
       *[other] { $name } tolera { $taint }, pero nada lo ata a esos { -nodes }: también puede ir a otros { $count } { -nodes }.
    }
# en: 252ab58d
doctor-add-selector-for = Si su sitio son esos, añade un { -node-selector } para { $key }={ $value }.
# en: 2b48fb9b
doctor-add-selector = Si su sitio son esos, añade un { -node-selector }.
# en: 6371c217
doctor-unused-toleration = La { -toleration } { $toleration } de { $name } no coincide con ningún { -taint } de ningún { -node }. Sobra, está mal escrita o es para un grupo que ahora está vacío.
# en: b39896f1
doctor-wildcard-no-schedule = { $name } tiene una { -toleration } comodín (Exists sin clave), para todo { -taint } NoSchedule. Puede acabar en { -nodes } reservados, acordonados y del plano de control.
# en: 8e0f4827
doctor-wildcard-no-execute = { $name } tiene una { -toleration } comodín (Exists sin clave), para todo { -taint } NoExecute. Se queda en los { -nodes } que se están vaciando, y en los caídos.
# en: adbf2f5c
doctor-wildcard-all = { $name } tiene una { -toleration } comodín (Exists sin clave), para todo { -taint }. Puede acabar en { -nodes } reservados, acordonados y del plano de control, y se queda en los caídos.
# en: 1cc2070a
doctor-wildcard-advice = Nombra los { -taints } que necesita.
# en: e103e563
doctor-edit-refused = El servidor de API rechaza un cambio en un { -pod }.
# en: 543d47e5
doctor-advice-forbidden = Desde cualquier otro namespace, no lo toleres: dale al { -pod } otros { -nodes }, o pide al responsable del { -taint } que cambie la política.
# en: 36a66caf
doctor-pods-use = Sus { -pods } en marcha usan como mucho { $used } de { $resource } cada uno, y solicita { $requested }.
# en: 7cb4ba5c
doctor-missing-unit =
    { $bytes ->
        [one] { $name } tiene { $path }: { $amount }, que cuenta como { $bytes } byte. Escribe Mi o Gi tras el número; una m minúscula significa milésimas de byte.
       *[other] { $name } tiene { $path }: { $amount }, que cuenta como { $bytes } bytes. Escribe Mi o Gi tras el número; una m minúscula significa milésimas de byte.
    }
