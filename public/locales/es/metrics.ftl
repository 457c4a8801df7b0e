# en: e393ddf8
metrics = Métricas
# en: fbeb372b
metric-span = De { $from } a { $to }
# en: 54e7e358
metric-percent = { $number } %
# en: dafbf2c9
metric-none = Nada
# en: c96a30fc
metric-now-and-most = Ahora { $now }, máximo { $most }.
# en: 172d14f3
metric-in-all = { $count } en total
# en: faef021b
metric-real = En un clúster real
# en: 8bc43174
metric-availability = Réplicas listas
# en: 010b6c60
metric-diners = Comensales servidos
# en: f847d4c9
metric-against-objective = { $is_met ->
        [true] { $share }, que cumple el objetivo del { $objective }
       *[false] { $share }, que no llega al objetivo del { $objective }
    }
# en: 93bda806
metric-availability-good = Lo bueno: por encima de la línea discontinua, también cuando algo falla.
# en: be11e4f0
metric-availability-real = Es la proporción de réplicas deseadas que están disponibles. Si puedes, mide también las peticiones reales.
# en: f6d19bf3
metric-pending = { -Pods } en espera por { -taints }
# en: c2a28f61
metric-critical = { $critical ->
        [0] Ninguno es crítico.
       *[other] Críticos: hasta { $critical }.
    }
# en: 57339436
metric-pending-good = Lo bueno: volver a cero en minutos, y nunca uno crítico (línea discontinua).
# en: e01c0f7f
metric-pending-real = kube-state-metrics no da la causa. Estas consultas cuentan todos los { -pods } no planificables, y luego los críticos.
# en: a7093be5
metric-evictions = Desalojos por { -taint }
# en: 7b64d44d
metric-by-taint = { $count } por { $taint }
# en: 366e881a
metric-evictions-good = Lo bueno: solo donde tú querías, o donde falló un { -node }. Ignoran los presupuestos de interrupción.
# en: 472948fa
metric-evictions-real = Viene de kube-controller-manager, no de kube-state-metrics, y no nombra el { -taint }. Una nube gestionada puede ocultarlo.
# en: fb501386
metric-changes = Cambios de { -taints }
# en: bce933b9
metric-changes-good = Lo bueno: pocos, y cada uno con su responsable. Una subida constante indica que dos programas se pelean.
# en: 2f81af78
metric-changes-real = Cuenta las diferencias con hace cinco minutos, incluidos los { -nodes } nuevos y los quitados. El registro de auditoría del servidor de API dice quién hizo cada una.
# en: aeb6e207
metric-wildcards = { -Pods } que lo toleran todo
# en: 1d00e69f
metric-wildcards-good = Lo bueno: cero. Los DaemonSets no cuentan.
# en: c37270c8
metric-wildcards-real = `kube_pod_tolerations` es una métrica experimental.
# en: a5fb7c5a
metric-delay = De un { -taint } a su último desalojo
# en: 7176b891
metric-delay-good = Lo bueno: lo que elegiste con `tolerationSeconds`. Para un { -node } caído son 300 s por defecto.
# en: 8b153e7a
metric-delay-real = Ninguna métrica lo recoge. Compara el `timeAdded` del { -node } con los eventos `TaintManagerEviction`.
# en: 1f07cb10
metric-reserved = CPU en uso en { -nodes } reservados
# en: aadccb84
metric-no-reserved = No hay nada reservado
# en: aec72393
metric-reserved-good = Lo bueno: más de la mitad en el pico. Un { -taint } deja fuera a los demás, así que pagas lo que queda ocioso.
# en: 1f9ca7e2
metric-reserved-real = Pon el nombre de tu { -taint } en lugar de `dedicated`.
# en: 0356235e
metric-untagged = { -Nodes } que nacen con { -taints } que faltan en su plantilla
# en: 6379ba57
metric-untagged-good = Lo bueno: cero. Si no, el autoescalador añade { -nodes } que los { -pods } en espera no pueden usar.
# en: 49b1fa7c
metric-untagged-real = Ninguna métrica conoce los tags de un grupo. Esto lista lo que traen los { -nodes } nuevos, para compararlo con ellos.
# en: 1c82fbdf
taint-log = Quién cambió qué { -taint }
# en: c9a9b861
taint-log-empty = Aún no ha cambiado ningún { -taint }.
# en: 23266bc4
taint-log-user = Tú
# en: a4b094bd
taint-log-cloud = La nube
# en: 288be4ba
taint-log-scenario = El lío del día
# en: 99fc8224
taint-log-line = { $is_added ->
        [true] { $time } { $actor }: { $taint } puesto en { $node }.
       *[false] { $time } { $actor }: { $taint } quitado de { $node }.
    }
# en: a83e9be8
game-day-start = Lanzar un simulacro
# en: d592c372
game-day-seed = Semilla
# en: 1119b8cf
game-day-meaning = Una retirada spot, un intruso, una caída, un { -taint } terco y una actualización golpean esta escena. Deshacer la recupera.
# en: 0c866541
game-day-step = Simulacro { $seed }
# en: 2a90559d
game-day-over = El simulacro terminó. La pestaña Métricas muestra cómo fue.
