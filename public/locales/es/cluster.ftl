# en: f38ced57
cluster-limit-nodes = eso supera el límite de { $max } nodos del simulador
# en: a10a8c7b
cluster-not-downloaded = esta parte del simulador todavía no se ha descargado; vuelve a intentarlo en un momento
# en: 8a4523bf
cluster-limit-pods = eso supera el límite de { $max } Pods del simulador
# en: 6cb40c1d
cluster-limit-clock = eso llevaría el reloj más allá del año 9999, que es su límite
# en: cc726bf2
cluster-limit-controller-loop = los controladores dan vueltas en círculo y nunca dejan avanzar el reloj
# en: f0f14366
cluster-limit-lesson-work = esto supera el límite de trabajo de una lección; usa menos Pods, comandos o comprobaciones
# en: 796ef6db
cluster-limit-command-work = { $seconds ->
        [one] el clúster está demasiado ocupado para simular tanto tiempo de una vez: el límite de trabajo de un comando llegó tras { $seconds } segundo simulado. No se cambió nada
       *[other] el clúster está demasiado ocupado para simular tanto tiempo de una vez: el límite de trabajo de un comando llegó tras { $seconds } segundos simulados. No se cambió nada
    }
# en: 23825640
cluster-events-not-simulated = crear eventos a mano no se simula
# en: 3c2b8587
cluster-loop-stopped = Los Pods de { $owner } terminan en cuanto se crean, una y otra vez. Un clúster real seguiría así para siempre; aquí el bucle se detiene hasta que cambies algo.
# en: 93de9cde
cluster-by-hand-placed = el Pod "{ $pod }" ya está en { $node }, y un Pod nunca se mueve
# en: be152f20
cluster-by-hand-gated = el Pod "{ $pod }" tiene bloqueos de planificación, así que ningún planificador puede mirarlo aún
# en: 7a2ed910
cluster-by-hand-other-scheduler = el Pod "{ $pod }" espera a otro planificador
# en: db1b942b
cluster-by-hand-no-fit = el Pod "{ $pod }" no cabe en { $node }: { $reasons }
# en: 03d632ed
cluster-by-hand-fits = el Pod "{ $pod }" cabe en { $node }, así que no se quedaría Pending
# en: d01c8bd3
cluster-import-unknown-volumes = { $count ->
        [one] Al texto le falta una reclamación, un volumen o una clase de almacenamiento que necesita. Su sustituto no ata ningún Pod a un nodo, aunque el real quizá sí.
       *[other] Al texto le faltan { $count } reclamaciones, volúmenes o clases de almacenamiento que necesita. Sus sustitutos no atan ningún Pod a un nodo, aunque los reales quizá sí.
    } Añade la salida de: { $command }
# en: 95370f1c
cluster-import-unexplained-pending = El Pod { $pod } está Pending por una causa que no está en el texto o que no se simula. Aquí cabría, y se reintenta en el próximo cambio.
# en: 932498b6
cluster-import-stand-ins = Los Pods nombran propietarios o clases que no están en el texto, como { $kind } { $name }. Se dedujeron sustitutos a partir de los Pods, { $count } en total, cada uno con la anotación { $annotation }.
# en: 1777a332
cluster-import-not-started = No se iniciaron los controladores: { $limit }.
# en: 9db7583c
cluster-import-pods-made = Se crearon los Pods que pide una carga de trabajo y que faltan en el texto, { $count } en total. En el clúster real tienen otros nombres y pueden estar en otros nodos.
# en: 5a768ba5
cluster-save-no-clock = no tiene reloj
# en: c7e37e9f
cluster-save-bad-seed = su campo random no es un número
# en: 85800a92
cluster-save-not-a-list = su campo { $field } no es una lista
# en: e4f2e482
cluster-save-no-list = no tiene lista de { $list }
# en: 5897617b
cluster-save-too-many = supera el límite de { $max } { $list }
# en: c55e9d9e
cluster-save-too-many-values = al expandir sus { $list } se supera el límite de { $max } valores
# en: 7b38ace0
cluster-save-duplicate = contiene { $name } dos veces
# en: e7354c72
cluster-save-unknown-node-state = el estado de un nodo es desconocido
# en: ca5720b4
cluster-save-unknown-kind = el tipo de un objeto es desconocido
# en: bf0b4ee4
cluster-save-unknown-event-kind = el tipo de un evento es desconocido
# en: ff14cc8b
cluster-save-unknown-cause = la causa del final de un Pod es desconocida
# en: 3c546d1b
cluster-save-unknown-timer = hay un temporizador desconocido
# en: 1878b6ff
cluster-save-no-name = un { $kind } no tiene nombre
# en: 32603d6c
cluster-save-undecodable = { $name }: { $error }
# en: cee5d567
cluster-save-no-uid = { $kind } { $name } no tiene uid
# en: 8ee36678
cluster-save-bad-replicas = { $kind } { $name } no pide entre 0 y { $max } Pods
# en: 295da701
cluster-save-bad-selector = { $kind } { $name } no selecciona sus propios Pods
# en: c510650a
cluster-volumes-ignored = Esta escena se creó antes de que se simularan los volúmenes, así que las reclamaciones no tienen efecto en ella. En una escena nueva, sí.
