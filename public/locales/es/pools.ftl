# en: 278936cb
plots = Grupos
# en: 0e3455f8
plot-title = Grupo { $pool }
# en: 88bec8e7
plot-size = { $count } de { $max }
# en: 85f4e594
plot-size-open = { $count } de Karpenter
# en: 80bd0d1c
plot-coming-node = { $node }, en construcción
# en: c09c10f5
plot-coming-in = Abre en { $seconds } s
# en: 33647aab
plot-group = { $is_scaled ->
        [true] El autoescalador construye y quita sus { -nodes }. Cada uno tiene { $room }.
       *[false] No hay autoescalador en marcha, así que mantiene su tamaño. Cada { -node } tiene { $room }.
    }
# en: cfc05e98
plot-karpenter = { $is_scaled ->
        [true] Karpenter construye el { -node } más barato donde quepan los { -pods } en espera.
       *[false] Karpenter está apagado, así que este grupo no construye nada.
    }
# en: f455474e
plot-limits = Sus límites son { $limits }.
# en: 2b481ecf
plot-counts = { $coming ->
        [0] Ahora tiene { $count }.
       *[other] Ahora tiene { $count }, y { $coming } en camino.
    }
# en: 1468744c
plot-min = Mínimo
# en: 5b74dd78
plot-max = Máximo
# en: 3e8d686d
plot-born-with = Un { -node } nuevo trae
# en: 86d267f6
plot-untagged = Los tags del grupo no lo mencionan.
# en: 6a0525e8
plot-tag = Añadir a los tags
# en: 37ac6c2c
plot-start = { $is_group ->
        [true] Iniciar el autoescalador
       *[false] Iniciar Karpenter
    }
# en: 10a45861
plot-change = Cambiar el grupo
# en: a928f6b9
plot-delete = Eliminarlo, con sus { -nodes }
# en: 4bbc6a53
why-no-new-node = ¿Por qué no hay un { -node } nuevo?
# en: b18e2d99
why-nodes-stay = ¿Por qué se queda cada { -node }?
# en: 15ba43ae
why-node-stays = ¿Por qué se queda este { -node }?
# en: 0155c529
preview-pool-size = { $grows ->
        [true] El grupo { $pool } crece de { $had } a { $count }.
       *[false] El grupo { $pool } se reduce de { $had } a { $count }.
    }
# en: ca2c31da
form-pool-title = Añadir un grupo
# en: 845d97ba
form-pool-submit = Añadir el grupo
# en: 27c95296
form-pool-instead = O añade un grupo que crezca solo
# en: cc641dd0
form-pool-change-title = Cambiar el grupo { $pool }
# en: f19e11e5
form-pool-taints = { -Taints }
# en: 8282f961
form-pool-untagged = { -Taints } que faltan en los tags del grupo
# en: d3933894
form-pool-restores = Un { -taint } quitado a mano
# en: 2474b227
form-pool-stays-off = No vuelve
# en: 2db47973
form-pool-put-back = El grupo lo repone
# en: 719d7c24
form-pool-needs-amount = Escribe cuánto tiene cada { -node }.
# en: a42bb09b
form-pool-bad-taint = Escribe un { -taint } como key=value:Effect, por ejemplo oven=big:NoSchedule, no "{ $text }".
