# en: 798487fc
exercise-goal-node-gone = El { -node } `{ $node }` ya no está
# en: 8cb8884c
exercise-goal-none-left = No queda ningún { -pod } `{ $name }`
# en: 451abc0f
exercise-goal-running = { $count ->
        [1] { $pods } está en marcha
       *[other] { $pods } están en marcha
    }
# en: 3edaf881
exercise-goal-left = { $count ->
        [1] { $pods } queda, y ninguno más
       *[other] { $pods } quedan, y ninguno más
    }
# en: 0d8d9977
exercise-goal-waiting = { $count ->
        [1] { $pods } queda en espera
       *[other] { $pods } quedan en espera
    }
# en: 3c4371b7
exercise-goal-on-labelled = { $count ->
        [1] { $pods } está en marcha en { -nodes } con `{ $label }`
       *[other] { $pods } están en marcha en { -nodes } con `{ $label }`
    }
# en: 32ac9b05
exercise-goal-spread-nodes = { $pods } están repartidos por igual entre los { -nodes }
# en: 7031d34c
exercise-goal-spread-domains = { $pods } están repartidos por igual entre los { -domains } de `{ $label }`
# en: 075e1117
exercise-goal-tolerates = `{ $name }` tiene una { -toleration } para `{ $taint }`
# en: 6428153d
exercise-goal-not-on = { $count ->
        [1] { $pods } está en marcha, y no en `{ $node }`
       *[other] { $pods } están en marcha, y no en `{ $node }`
    }
# en: fcf0d20e
exercise-goal-on = { $pods } está en marcha en `{ $node }`
# en: d657a057
exercise-goal-node-exists = Hay un { -node } `{ $name }`
# en: babf5acd
exercise-goal-node-empty = `{ $name }` está vacío
# en: e35ef4d9
exercise-goal-tainted = `{ $name }` tiene el { -taint } `{ $taint }`
# en: e2e3d1b7
exercise-goal-untainted = El { -taint } `{ $taint }` ya no está en `{ $name }`
# en: 2c525d44
exercise-goal-labelled = `{ $name }` tiene la etiqueta `{ $label }`
# en: b170e51e
exercise-goal-cordoned = { $cordoned ->
        [true] `{ $name }` está acordonado
       *[false] `{ $name }` no está acordonado
    }
# en: 0a5e8be8
exercise-goal-ready = { $ready ->
        [true] `{ $name }` está listo
       *[false] `{ $name }` no está listo
    }
# en: 322a2ff5
exercise-keep-taint = `{ $name }` conserva su { -taint } `{ $taint }`
# en: 9665b2bd
exercise-keep-running = { $count ->
        [1] { $pods } está en marcha en todo momento
       *[other] { $pods } están en marcha en todo momento
    }
# en: b2968c7f
exercise-private-in-commands = valores de tus comandos que el simulador no lee
# en: ef3137b8
exercise-scene-failed = Este clúster no se puede poner en una lección: { $problem }
# en: c9875f82
exercise-neutral-with-pools = Los nombres no se pueden reemplazar mientras un grupo añade o quita un { -node }. Haz que el estudiante empiece en un momento más tranquilo.
# en: 21196ba9
exercise-no-prediction = Estas jugadas no dejan nada que predecir salgan como salgan los empates del planificador. Una pregunta necesita un { -pod } que espere, llegue o se vaya, o un { -node } con { -pods } que sufra un cambio.
# en: b2a1c77d
exercise-replay-failed = Estas jugadas no se pueden repetir desde ese inicio: { $problem }
# en: 49b5cf95
exercise-no-goal = Estas jugadas no dejan nada que un objetivo pueda pedir salgan como salgan los empates del planificador. Haz que el ejercicio empiece antes, o haz otra jugada.
# en: 5c4e341f
exercise-hint-verb = Una forma empieza con `kubectl { $verb }`.
# en: faed28c8
exercise-hint-why = Toca un { -pod } para preguntar por qué está donde está.
# en: f8e25c47
exercise-pods = { $count ->
        [1] Un { -pod } `{ $name }`
       *[other] { $count } { -pods } `{ $name }`
    }
# en: 2977a2e7
exercise-default-title = Mi ejercicio
# en: 397a6437
exercise-default-task = Cambia el clúster hasta cumplir todos los objetivos. Usa el tablero o la terminal.
# en: c0c90a6c
exercise-default-conclusion = Se cumplen todos los objetivos.
# en: 3fbda8f3
exercise-summary = Objetivo: { $goal }.
# en: 4260ffdf
exercise-ending-can = resolver «{ $title }»
# en: ce3c3004
exercise-ending-deeper = Lee cómo Kubernetes [coloca y desaloja Pods]({ $address }).
# en: 7312c048
exercise-say-will-run = Alguien está a punto de ejecutar esto:
# en: d02e10d9
exercise-say-has-run = Alguien ha ejecutado esto, y el planificador aún no ha actuado:
# en: ee1d38a2
exercise-say-waiting = El planificador está a punto de mirar los { -pods } en espera.
# en: 6e12ffe6
exercise-ask-mark = Marca todos los { -nodes } donde puede entrar `{ $pod }`.
# en: 857ef236
exercise-ask-lands = ¿Qué { -node } elige el planificador para `{ $pod }`?
# en: ffe052c5
exercise-ask-share = ¿Cómo reparte el planificador los { $count } { -pods } en espera?
# en: d2c5fdda
exercise-ask-evictions = ¿Qué { -pods } tienen que irse, y cuándo?
# en: 08630d52
exercise-ask-count = ¿Cuántos { -pods } de `{ $name }` están en marcha al final?
# en: 8bcc41c3
exercise-because = Mira el tablero, y toca un { -pod } para preguntar por qué está donde está.
# en: 1b8fa940
exercise-none-ticked = Marca al menos un objetivo.
# en: 925bcad6
exercise-title = Convertir en ejercicio
# en: 570d0c6f
exercise-introduction = Un ejercicio se crea con lo que haces aquí, y aún no has hecho ninguna jugada en esta escena.
# en: c3ef0ef2
exercise-introduction-set-up = Plantea un problema: añade { -pods }, pon un { -taint } a un { -node }, desconecta otro.
# en: a7cfe452
exercise-introduction-solve = Resuélvelo, en el tablero o en la terminal.
# en: 9809b813
exercise-introduction-return = Vuelve aquí. Eliges los objetivos o una pregunta a partir de lo que pasó, y recibes un enlace y un archivo.
# en: 0fd39f33
exercise-cancelled = Cancelado. Elige otra primera jugada, o vuelve a abrir este diálogo.
# en: 853a537a
exercise-legend-start = 1. ¿Dónde empieza el estudiante?
# en: 6b7d787c
exercise-start-advice = Elige su primera jugada. Lo anterior se le da preparado; el resto es tu solución.
# en: 82b621fa
exercise-legend-goals = 2. ¿Qué debe lograr?
# en: 9b569c7e
exercise-legend-texts = 3. ¿Qué se le dice?
# en: 667b929c
exercise-field-title = Título
# en: 9b1a8991
exercise-field-task = La tarea
# en: 3a76b5b1
exercise-field-hint = Una pista
# en: f48955e2
exercise-field-conclusion = Una vez resuelto
# en: 27bbcfe0
exercise-check = Comprobar y compartir
# en: 51fd2781
exercise-move-solution = solución
# en: 6ae8a6a3
exercise-move-set-up = preparación
# en: fa2e89e6
exercise-invariants = Para evitar atajos, ¿qué debe mantenerse por el camino?
# en: c954a520
exercise-goals-advice = Vale cualquier camino a los objetivos marcados. No se ofrece lo que solo fue suerte en un empate.
# en: 182a3329
exercise-not-ready = Aún no está listo.
# en: d7bddc67
exercise-holds = Funciona: con cuatro formas de decidir los empates, tus soluciones cumplen sus objetivos y cada pregunta tiene una sola respuesta.
# en: 0417cca8
exercise-try = Probarlo como estudiante
# en: 04620a6e
exercise-store-and-try = Guardarlo en este navegador y probarlo
# en: 237004ea
exercise-kind = Tipo de paso
# en: e1f097b0
exercise-to-builder = Abrir el editor de lecciones
# en: b0222e22
exercise-legend-asked = 1. ¿De qué comandos trata?
# en: 39d6c373
exercise-asked-advice = Elige el primero. Lo anterior se da preparado; el estudiante lee el resto y predice qué pasará.
# en: 1abac58c
exercise-move-asked = en la pregunta
# en: ae625919
exercise-move-none = Ninguno: preguntar por el clúster tal como está
# en: bed713a6
exercise-legend-question = 2. ¿Qué se le pregunta?
# en: b0141758
exercise-questions-advice = El simulador califica la respuesta. No se ofrecen preguntas cuya respuesta solo dependa de la suerte en un empate.
# en: f70f616d
exercise-field-before = Antes de la pregunta
# en: 2c78e9ad
exercise-neutral-names = Cambiar los nombres reales por otros neutros: de { -nodes }, cargas de trabajo, namespaces, etiquetas, { -taints } e imágenes
# en: 84eea2d1
exercise-begin-lesson = Empezar con él una lección más larga
# en: d9081d7c
exercise-add-to = Añadirlo a «{ $title }»
# en: 467a8b85
exercise-replace-step = Reemplazar el paso { $number }
