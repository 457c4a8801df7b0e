# en: a59b9b0b
status-holding-pod = Llevas { $pod }. Elige un { -node }.
# en: 8caba945
status-holding-toleration = Llevas la { -toleration } { $toleration }. Elige un { -pod }.
# en: 59e4ce59
status-holding-rule = Llevas: { $kind } { $rule }. Elige un { -pod }.
# en: 0a056911
status-holding-taint = Llevas el { -taint } { $taint }. Elige un { -node }.
# en: 644d52d2
status-over-node = { $node }: { $why }
# en: fe786c12
status-taint-preview = Con este { -taint } en { $node }: { $preview }
# en: a4bd14a7
status-change = Cambiar
# en: b02ce4a1
status-discard = Descartar
# en: f5731648
status-discarded = Descartado. Deshacer lo recupera.
# en: 36f93326
status-put-back = Devolver
# en: e5e40586
status-leave-it = Dejarlo
# en: 0d31fcea
status-watch = Ver qué pasa
# en: 7e9ebcdd
status-preview = Vista previa
# en: 6c67cf31
status-undo-last-move = Deshacer mi última jugada
# en: 7069fd29
step-reset = Reiniciar
# en: fd20a682
step-rack = un cambio en el estante
# en: 2de696e4
step-travel = un salto en la línea de tiempo
# en: 06ffe830
step-earlier-moves = todas tus jugadas anteriores aquí
# en: 46c1d379
step-note = { $step }.
# en: 43ff49f5
step-undone = Deshecho: { $step }
# en: 5c955542
step-redone = Rehecho: { $step }
# en: 4338cf85
step-can-be-undone = { $step }. Deshacer lo revierte.
# en: f43fc971
play-reset = De vuelta al inicio. Deshacer lo revierte.
# en: e82a67d7
play-travelled = { $moment }. El juego sigue desde aquí.
# en: b826cf9e
play-replaying = Repitiéndolo paso a paso.
# en: 4fe47938
play-clock-stopped = El reloj se detuvo: { $limit }.
# en: 624cf984
play-output-cut = Solo se muestran los primeros { $kilobytes } kB. Filtra con -l o grep.
# en: 600636ad
play-working = Trabajando
# en: c3e676f9
play-working-text = Es mucho trabajo para un solo comando. Si cancelas, el clúster queda como estaba.
# en: b44f3656
play-cancelled = Cancelado. El clúster está como estaba.
# en: e7460d85
play-ended-long-ago = Ese { -pod } terminó hace demasiado para preguntar por él.
# en: 701daef9
gesture-rule-on-node = Eso va en un { -pod }. En los { -nodes } van los { -taints }.
# en: 160ac3ab
gesture-pod-gone = Ese { -pod } ya no está.
# en: 478e0bee
gesture-pod-terminating = { $pod } ya se está yendo, y nada puede impedirlo.
# en: db33efb2
gesture-no-owner = Ese { -pod } no tiene propietario.
# en: 61776bf3
gesture-has-taint = { $node } ya tiene ese { -taint }.
# en: 3d9c71f2
gesture-stays = { $pod } se queda en { $node }.
# en: 2f2b4381
gesture-never-moves = Un { -pod } ya colocado nunca se mueve
# en: cd042c1d
gesture-bound = { $pod } está ligado a { $node } de por vida. Solo puedes eliminarlo.
# en: 5f518989
gesture-owner-replaces = Su propietario creará entonces un { -pod } nuevo, que empieza Pending y puede ir a cualquier sitio donde quepa.
# en: 9e7596e3
gesture-delete-and-replace = Eliminarlo y recibir otro
# en: 193a6091
gesture-delete-for-good = Eliminarlo para siempre
# en: e430ef78
gesture-gated = { $pod } tiene un bloqueo de planificación, así que nadie puede colocarlo aún.
# en: 4e11f5e3
gesture-does-fit = { $pod } sí cabe: { $node } lo aceptaría. Solo se queda Pending un { -pod } que no cabe en ningún sitio.
# en: 791d30ce
edit-has-toleration = { $pod } ya lleva esa { -toleration }.
# en: 05e0458e
edit-only-this-pod = { $pod } tiene la { -toleration }, pero su reemplazo no la tendría.
# en: b3e49dd0
edit-give-to-all = Dársela a todo { $owner }
# en: 4168a721
edit-cannot-remove = Un Pod no puede devolver su { $kind }
# en: 2398993b
edit-cannot-change = Un Pod no puede cambiar su { $kind }
# en: f41384c1
edit-cannot-add = Un Pod ya creado no puede recibir tal { $kind }
# en: 04530a9c
edit-job = { $fact }, y la plantilla de un Job tampoco. Crea un Job nuevo.
# en: d61fc050
edit-owner-missing = { $fact }, y su propietario, { $owner }, no está en este clúster.
# en: e7151a61
edit-went-to-template = { $fact }, así que el cambio fue a la plantilla de { $owner }.
# en: 81f8d5c3
edit-goes-to-template = El cambio va a la plantilla de { $owner }.
# en: ccbe54ff
edit-starts-rollout = Eso inicia un despliegue, que reemplaza sus { -pods }.
# en: a2645a87
edit-only-new-pods = Solo lo tendrán los { -pods } nuevos.
# en: a77f15c3
edit-template-lacks = La plantilla de { $owner } ya no tiene tal { $kind }. Elimina el { -pod } y su propietario creará otro sin eso.
# en: 2eb31c0d
edit-template-changed = { $has_it ->
        [true] Desde ahora, cada { -pod } de { $owner } recibe su { $kind }.
       *[false] Desde ahora, los { -pods } de { $owner } no reciben tal { $kind }.
    }
# en: 974571fa
edit-template-has = La plantilla de { $owner } ya tiene eso.
# en: 12dfbed5
edit-change-template = Cambiar la plantilla
# en: e79656ad
edit-pod-has = { $pod } ya tiene eso.
# en: 0cb9825e
edit-recreate = Hay que eliminar { $pod } y crearlo otra vez. Será un Pod nuevo, que empieza Pending.
# en: eb76b2cc
edit-replace-pod = Reemplazar el { -pod }
