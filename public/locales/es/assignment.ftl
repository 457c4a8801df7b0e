# en: 55149d3e
assign-title = Crear una actividad
# en: 6ad01d5e
assign-introduction = Elige qué debe hacer tu clase. Recibes un solo enlace. Cada estudiante ve una lista y entrega un código corto.
# en: 3c5bf4b1
assign-name = Título
# en: 62cbcfed
assign-levels = Niveles del juego Servicio de comidas
# en: 69e323ec
assign-drills = Práctica, examen y Rush
# en: f1a561fe
assign-questions = Preguntas
# en: 2109fd57
assign-add-drill = Añadir
# en: 8a3e3b3f
assign-chosen = En la actividad
# en: 70695077
assign-nothing-chosen = Aún no hay nada. Marca una lección o añade una práctica.
# en: 32e6265b
assign-with-count =
    { $questions ->
        [one] { $title }: { $questions } pregunta
       *[other] { $title }: { $questions } preguntas
    }
# en: c770b2c0
assign-language = Idioma
# en: 7ce554e3
assign-language-own = El de cada estudiante
# en: ed4ddd71
assign-make = Crear el enlace
# en: 7bc22ace
assign-new = Empezar otra actividad
# en: 7a5e01d9
assign-new-with-it = Empezar otra actividad solo con esta lección
# en: 4d7ef949
assign-begun = Esta es una actividad nueva. Ponle un título arriba.
# en: 75142392
assign-added = «{ $title }» ya está en «{ $assignment }».
# en: 3b34c22d
assign-updated = Se actualizó «{ $title }» en «{ $assignment }». Crea otra vez el enlace para enviarla.
# en: 3de393c4
assign-outdated = «{ $title }» cambió en el editor. La actividad aún tiene el texto anterior.
# en: 0d11414c
assign-update = Comprobarla y actualizarla
# en: 2c63ff50
assign-earlier-copy = { $title } (copia anterior)
# en: ac501ffb
assign-other-version = Ya creaste un enlace con este título y otro contenido. Esta es la versión { $number }, y la página de la clase muestra sus entregas aparte. Para tenerlas en una sola lista, pide que todos entreguen desde este enlace.
# en: 83e4d2ea
assign-next = Envía el enlace o el archivo a tu clase. Cuando recibas los códigos, pégalos en la página de la clase.
# en: 71ac1be6
assign-to-class = Abrir la página de la clase
# en: 14fbbbfd
assign-try = Verla como estudiante
# en: bd2b83ec
assignment-length = Una actividad tiene de 1 a { $max } elementos.
# en: c43a9706
assignment-size = Las lecciones propias de una actividad pueden sumar { $max } MiB como máximo.
# en: cfedea2e
assignment-version = No se puede usar su versión de Kubernetes: { $why }.
# en: 4d593b6e
assignment-untitled = Actividad de Lunch Rush
# en: 0b61466a
assignment-eyebrow = Actividad
# en: ca7a3706
assignment-yours = Tu actividad: { $title }
# en: 9ed3bd8d
assignment-drill = { $drill } (semilla { $seed })
# en: 8925fc61
assignment-level = { $level } (nivel del juego)
# en: 6a66eff8
assignment-finished = Terminados: { $finished } de { $count }
# en: a1f4fdde
assignment-checklist = Lista
# en: a435a3a3
assignment-to-checklist = Volver a la lista
# en: 7142ac22
assignment-unknown = Este navegador no tiene esa actividad. Abre el enlace o el archivo que te envió tu docente.
# en: 010b6c17
assignment-kept = Tu trabajo se queda en este navegador. No se envía nada a ningún sitio, tampoco al entregar. Lo que ya habías hecho aquí cuenta.
# en: ac5cb833
assignment-leave = Salir de esta actividad
# en: 94a264e9
assignment-follows =
    { $has_exceptions ->
        [true] Sus clústeres siguen Kubernetes { $version }. Los juegos y «¿Verdadero o falso?» son iguales en todas las versiones.
       *[false] Sus clústeres siguen Kubernetes { $version }.
    }
# en: 5bebf336
assignment-playground = Abrir un taller con { $version }
# en: d9b8f024
assignment-on-version = Kubernetes { $version }
# en: e98f4188
assignment-stays-on = Esto se queda en Kubernetes { $version }, porque con la versión de tu actividad saldría de otra forma.
# en: 16f210c1
assignment-no-language = La actividad pide el idioma { $language }, que esta copia de Lunch Rush no tiene.
# en: 310b3e1b
hand-in = Entregar
# en: ad6dcf24
hand-in-introduction = Recibes un código para dárselo a tu docente. Contiene tu nombre, la hora y esto:
# en: e44d2835
hand-in-name = Tu nombre
# en: 3f1a2944
hand-in-needs-name = Escribe tu nombre, para que tu docente sepa de quién es el código.
# en: d005851e
hand-in-small-print = No se envía nada a ningún sitio. Cualquiera que tenga el código puede leerlo. El resultado lo declaras tú: nada demuestra quién hizo el trabajo.
# en: 755cdff2
hand-in-get-code = Obtener el código
# en: cd4c82bd
hand-in-code = Tu código
# en: d0c0f3f6
hand-in-copy = Copiar el código
# en: cb4847c7
hand-in-download = Descargar en un archivo
# en: d4ccb0e4
hand-in-copied = Copiado. Pégalo en el chat de tu clase, o envíaselo a tu docente.
# en: 54653eee
hand-in-not-copied = El navegador no dejó copiarlo. Toca el código para seleccionarlo y cópialo tú.
# en: b148717e
hand-in-downloaded = Descargado. Envía el archivo a tu docente.
# en: dc7706e7
hand-in-again = Puedes seguir trabajando y entregar otra vez. Un código nuevo con el mismo nombre reemplaza a este. Si alguien se llama como tú, tu marca es #{ $tag }.
# en: d21d8904
result-finished = Terminado
# en: ba63351e
result-started = Empezado
# en: 5fe5a577
result-not-started = Sin empezar
# en: 0901366a
result-missing = No está en esta copia del sitio
# en: 402206c9
result-steps = { $done } de { $total } pasos
# en: 831a7cbb
result-questions = { $done } de { $total } respondidas
# en: 833edd9b
result-right = { $right } de { $answered } bien a la primera
# en: 7772b782
result-passed = { $right } de { $answered } aprobadas
# en: 3395467a
result-hints =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
# en: 02dc7562
result-solutions =
    { $solutions ->
        [one] { $solutions } solución vista
       *[other] { $solutions } soluciones vistas
    }
# en: 81ad2035
result-stars = { $stars } de 3 estrellas
# en: 6f7b9f4e
result-score = récord { $score }
# en: 4050af0b
result-unrecorded = { $count } de antes, sin detalles
# en: 855a8738
result-each = Cada respuesta
# en: 3c364eaf
result-question = **{ $title }** · { $question }
# en: 99475c86
result-unknown-question = Pregunta o tarea { $number }
# en: 0efa4144
result-was-right = Correcto.
# en: f5dfc698
result-was-wrong = Incorrecto:
# en: 5df778e8
result-solved-alone = Resuelta sin ayuda.
# en: a5efe002
result-solved-with =
    { $is_done ->
        [true] Resuelta con { $help }.
       *[false] Aún sin resolver, tras { $help }.
    }
# en: e329b829
result-the-solution = la solución
# en: 28936f13
result-pod-guess = { $pod }: { $guess }
# en: 95dc7775
result-goals-unmet = objetivos no cumplidos: { $goals }
