# en: da22fee1
playground-title = Taller
# en: 384ef989
playground-welcome = Suelta el { -taint } cleaning en dev-worker y mira quién se va.
# en: dc21daad
playground-demo = Una demo. Tócala para quedártela. Un cambio escrito empieza de cero.
# en: b463911c
playground-demo-kept = La demo ya es tuya.
# en: 97ab8453
playground-start-empty = Empezar vacío
# en: 9f012679
playground-left-demo = Se cambió la demo por un kind-dev vacío
# en: fb9dea6c
playground-opened = Se abrió { $title }
# en: 8f1d0eb7
playground-add-pods = { -Pods }
# en: 4e1706c3
playground-add-pods-label = Añadir { -pods }
# en: 1ee8581f
playground-add-nodes = { -Nodes }
# en: d8025737
playground-add-nodes-label = Añadir { -nodes }
# en: ca3c52a8
playground-undo = Deshacer
# en: 3671b130
playground-redo = Rehacer
# en: 3982e2c0
playground-tab-events = Eventos
# en: f95ba970
playground-tab-audit = Auditoría
# en: 276138e5
playground-no-events = No hay eventos en la última hora.
# en: 773c62cf
playground-ask-why = ¿Por qué?
# en: dab493d1
playground-side = Ayuda y explicaciones
# en: 40c3f202
playground-close = Cerrar
# en: f9170a7c
playground-try = Cosas que probar
# en: babcbcb1
playground-things-to-try =
    - Toca cualquier [[{ -pod }|tray]] para preguntar por qué está donde está.
    - Sostén un [[{ -taint }|lock]] sobre un [[{ -node }|stall]] para ver qué haría.
    - Arrastra el { -taint } de un { -node } hasta un { -pod } para hacerle una [[{ -toleration }|key]].
    - Abre el menú de un { -node } para drenarlo o desconectarlo.
    - Arrastra por la línea de tiempo para volver atrás.
# en: 5d5affc0
playground-see-glossary = ¿No conoces las palabras? Mira el { $glossary }.
# en: 45e932d8
playground-glossary = glosario
# en: 16a3d386
playground-options = Opciones
# en: a307a2ec
playground-stop-clock = Parar el reloj
# en: 5026f59c
playground-start-clock = Arrancar el reloj
# en: 1edddf4a
playground-group-by = { -Domains } por
# en: a54ee846
playground-group-by-nothing = nada
# en: ffea19a2
playground-count = Contar
# en: 94a7bb3c
playground-filter = Filtrar { -nodes }
# en: 958be536
playground-filter-placeholder = Filtro: nombre, etiqueta, { -taint }, { -pod }
# en: 2b569537
playground-show-all = Ver todos
# en: 5c6cce9e
playground-placing = Colocación
# en: 053bbbb8
playground-placing-label = Quién coloca los { -pods } nuevos
# en: cbecb257
playground-placing-scheduler = Planificador
# en: 9ffacce0
playground-placing-by-hand = A mano
# en: 8ff58dae
playground-scene = Escena
# en: 1c5ea3d2
playground-saves = Partidas
# en: 59027000
playground-saves-meaning = Guarda este momento con un nombre o en un archivo, o vuelve a otro.
# en: 70b3d1b2
playground-share = Compartir
# en: ca28dd16
playground-share-meaning = Este momento como enlace, código QR o para insertar.
# en: 00cf0a67
playground-exercise = Convertir en ejercicio
# en: 5914c248
playground-exercise-meaning = Otros empiezan donde tú, y deben llegar adonde llegaste.
# en: 901433a2
playground-import = Importar
# en: 37bd3588
playground-import-meaning = Tus manifiestos, o un volcado de tu clúster.
# en: 7abddecc
playground-export = Exportar
# en: 4f5c4349
playground-export-meaning = Un archivo de partida, manifiestos y un script para un clúster kind real.
# en: 62da0302
playground-reset = Reiniciar
# en: e6bdc2de
playground-reset-meaning = Volver al inicio de { $preset }.
# en: 29d42a6e
playground-presets = Escenarios
# en: fc399111
embed-document-title = { $title } · Lunch Rush
# en: 8c1e1deb
embed-scene-title = Escena
# en: 4bf59edd
embed-heading = Una escena de Lunch Rush
# en: ca706084
embed-reset = Reiniciar
# en: c363dd61
embed-open = Abrir en Lunch Rush
# en: 166fd72d
embed-impossible = Esto no se puede insertar
# en: 364dcad5
embed-impossible-detail = Se puede insertar una escena, una lección o uno de sus pasos. Los botones Compartir dan el código.
