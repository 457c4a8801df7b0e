# en: cb4d456a
about-badge = Comprobado con Kubernetes { $version }
# en: 8d2eae55
home-remove-lesson = Quitar { $title }
# en: 267a7182
home-remove = Quitar
# en: c2f41095
home-edit-lesson = Editar { $title }
# en: ca4c01c6
home-edit = Editar
# en: 582de95d
home-removed = Se quitó «{ $title }».
# en: f0073242
home-undo = Deshacer
# en: 83329981
home-custom-lessons = Lecciones propias
# en: 04c5fe06
home-custom-about = De un enlace, de un archivo o de quien aloja este sitio. No forman parte del curso.
# en: 0fdfcac5
home-your-list = Tu lista: { $link }
# en: 1eb51aa0
home-workshop = Para una clase
# en: aedc0999
home-teaching = ¿Tienes un enlace, o una lección o una actividad en un archivo? Ábrelo aquí. Una lista de lecciones es como una actividad sin nada que entregar.
# en: a25270f8
home-share-list = Compartir una lista de lecciones
# en: 1b422bad
home-open-lesson = Abrir una lección o un enlace
# en: 58bb9f76
home-list-length = { $lessons }, aprox. { $minutes }
# en: 7139ea7d
home-list-lessons = { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
# en: 1d3a1bcd
home-list-minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
# en: 56a5ee30
home-custom = Propia
# en: bdda4c97
home-list-title = Título
# en: 37bd25b9
home-list-placeholder = Lecciones elegidas
# en: 03e64267
home-list-how = Marca las lecciones en el orden en que deben jugarse.
# en: f0e0e69a
home-list-make = Crear el enlace
# en: b2ed0c7c
home-continue = Continuar
# en: ea1b223b
home-list-start = Empezar
# en: 781461f4
home-list-missing = Esta copia de Lunch Rush no tiene: { $lessons }.
# en: cc1e2231
home-list-finished = terminadas: { $finished }
# en: 5867f150
home-list-chosen = Una lista elegida para ti
# en: a74a2e4c
home-playground = Taller
# en: b58ffb7c
home-playground-about = Tu propio clúster. Prueba lo que quieras, a mano o con kubectl, y deshazlo.
# en: 3d2e973a
home-drills = Práctica
# en: 9b9aa4f1
home-drills-about = Preguntas sin fin, simulacro de examen y Rush, el juego.
# en: 46cdb3f4
home-doctor = Doctor
# en: e9d54da3
home-doctor-about = Pega tu YAML o tus eventos y descubre por qué un Pod está Pending.
# en: 5dee578c
home-title = ¿A quién le toca cada { -node }?
# en: 5113e4fd
home-about = Dirige un patio de comidas y aprende dónde coloca Kubernetes los Pods y cuándo los echa. Las reglas son las del planificador real.
# en: 7d5d1dd5
home-world-map = Mapa de mundos
# en: 338b763a
home-beyond = Más allá de las lecciones
# en: 0b31d96f
home-private = Todo se ejecuta en esta página. No se envía nada a ningún sitio.
# en: b1bd4e9d
home-start = Empezar la lección
# en: 57450ee8
home-next-lesson = { $title } · { $progress }
# en: 0149c82f
home-to-drills = A practicar
# en: ee50b8cd
home-all-done = Has servido todas las lecciones.
# en: 604f17a5
home-lessons-finished = { $finished } de { $count } lecciones terminadas
# en: e00a659a
home-lessons-count = { $count } lecciones cortas, en el orden que quieras
# en: 44c9f223
home-progress = Tu progreso
# en: 5787150c
home-progress-about = Tu progreso y tus estrellas se guardan en este navegador. Un archivo los lleva a otro y los suma a lo que haya allí.
# en: ecf19ab5
home-progress-at-risk = Este navegador puede borrarlos tras unos días sin entrar; un archivo los pone a salvo.
# en: 0523d7dc
home-progress-save = Guardar el progreso en un archivo
# en: a425b762
home-progress-load = Cargar un archivo de progreso
# en: 297b4a2d
home-progress-newer = { $name } es de un Lunch Rush más reciente. No se cambió nada.
# en: f9ae1c97
home-progress-damaged = { $name } no es un archivo de progreso de Lunch Rush, o está dañado. No se cambió nada.
# en: 2bc3965c
home-progress-added = { $added ->
        [0] Todas las partes terminadas en { $name } ya lo estaban aquí.
        [one] Se añadió { $added } parte terminada de { $name }.
       *[other] Se añadieron { $added } partes terminadas de { $name }.
    }
# en: 8855b92e
home-progress-stars =
    { $stars ->
        [one] Se añadió { $stars } estrella del Servicio de comidas.
       *[other] Se añadieron { $stars } estrellas del Servicio de comidas.
    }
# en: 82d48d78
home-world = Mundo { $number } · { $finished } de { $count } terminadas
# en: 76452a77
home-up-next = Siguiente
# en: 69c6ce7b
home-lesson-minutes = { $minutes }{"\u00A0"}min
# en: 24ea11f1
home-lesson-finished = Terminada
# en: 627d6284
home-lesson-steps-done = { $done } de { $count } pasos hechos
