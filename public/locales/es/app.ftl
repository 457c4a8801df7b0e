# en: 012ce242
app-pages = Páginas
# en: c717fcb6
app-learn = Aprender
# en: 92e90198
app-play = Jugar
# en: 8709cf20
app-drills = Práctica
# en: e92daef2
app-playground = Taller
# en: 10af5f02
app-doctor = Doctor
# en: f68c4e0e
app-menu = Menú
# en: 808bcece
app-brief = Qué hacer
# en: b4566962
app-sound = Sonido
# en: 5f7aaa60
app-language = Idioma
# en: c759a010
app-language-unreviewed = Las traducciones las hizo un modelo de lenguaje y aún no las han revisado hablantes nativos. Lo que falta aparece en inglés. Para corregir un texto, edítalo en `public/locales/`, en el código fuente de Lunch Rush; `docs/maintainers/translating.md` explica cómo.
# en: b52bae3d
app-words-caption = Palabras:
# en: 4999aafa
app-words-kitchen = cocina
# en: a4fc3db4
app-words-kubernetes = Kubernetes
# en: b23fc24a
app-title = { $page } · Lunch Rush
# en: c9c97d86
app-title-home = Aprende la planificación de Kubernetes
# en: f38aed93
app-title-glossary = Glosario
# en: 6ec9088c
app-title-about = ¿Hasta qué punto es fiel?
# en: 9bdd0034
app-unknown-address = Esta versión de Lunch Rush no tiene ninguna página en esa dirección.
# en: 5271eb84
app-part-loading = Cargando…
# en: a5a5b031
app-part-failed = No se pudo descargar una parte de Lunch Rush. Comprueba tu conexión.
# en: 2f53e083
app-part-retry = Reintentar
# en: d05fd7a2
app-present = Presentar
# en: 84abc071
app-stop-presenting = Dejar de presentar
# en: dcc53797
app-speaker-notes = Notas del orador
# en: 56532a09
app-tool-terminal = Terminal
# en: 5993fdca
app-tool-notes-here = Notas aquí
# en: da615266
app-tool-notes-window = Ventana de notas
# en: 27b6debc
app-tool-full-screen = Pantalla completa
# en: 6a147202
app-close = Cerrar
# en: b7e96c3c
app-work-progress = Progreso
# en: 93073995
app-work-percent = { $percent } %
# en: 677865ea
app-work-steps = { $steps ->
        [one] { $steps } paso hasta ahora
       *[other] { $steps } pasos hasta ahora
    }
# en: 01609d62
app-work-cancel = Cancelar
# en: 63290d17
app-row-up = Subir: { $name }
# en: f16f8043
app-row-down = Bajar: { $name }
# en: 649d07a0
app-row-remove = Quitar: { $name }
# en: eecd7568
app-editor-placeholder = Pega aquí
# en: 63152aea
app-editor-too-long = { $lines ->
        [one] { $megabytes } MB, { $lines } línea. Se usa todo, pero solo se muestra el principio.
       *[other] { $megabytes } MB, { $lines } líneas. Se usa todo, pero solo se muestra el principio.
    }
# en: 106e98a0
app-editor-edit-anyway = Editar de todos modos
# en: bc01dda8
app-editor-clear = Borrar
# en: 3104bfb4
app-editor-line = Línea { $line }:
# en: b42ffc8b
app-progress-not-saved = Este navegador no deja guardar a Lunch Rush, así que tu progreso solo dura hasta que salgas de la página.
# en: fceb9912
app-progress-newer = Tu progreso guardado es de un Lunch Rush más reciente. Se conserva tal cual, y aquí no se guarda nada.
# en: 3aeb3e0c
app-progress-damaged = No se puede leer tu progreso guardado. Se conserva tal cual; borra los datos de este sitio para volver a guardar.
# en: 5c4f51fd
app-storage-full = El almacenamiento del navegador está lleno, así que tu trabajo solo dura hasta que salgas de esta página.
# en: c1d28110
app-file-refused = { $name }: { $reason }.
# en: 67dd2e40
app-file-unreadable = el navegador no pudo leerlo. Si es una carpeta, elige los archivos que contiene
# en: ae9289a7
app-file-outside-site = no está en la carpeta del sitio
# en: f982f9aa
app-file-host-refused = el servidor respondió { $status }
# en: 69c41424
app-file-host-silent = el servidor no respondió
# en: a495fa91
app-offline = Uso sin conexión
# en: 5ba32648
app-offline-is-one-file = Este archivo es Lunch Rush entero. Cópialo a cualquier equipo; no necesita red.
# en: 65bc61ef
app-offline-ready = Listo para jugar sin conexión en este navegador.
# en: 088ad170
app-offline-soon = Preparando el juego sin conexión…
# en: 555a2602
app-offline-one-file = Lunch Rush también viene en un solo archivo que no necesita red.
# en: f40bc92c
app-offline-install = Instalar como app
# en: b7fd8c88
app-offline-download = Descargar en un archivo
# en: 550fb979
app-offline-downloading = Descargando el archivo…
# en: d73cebf6
app-offline-downloaded = El archivo lunch-rush.html está en tus descargas. Ábrelo en cualquier navegador.
# en: aeb76c68
app-offline-download-failed = No se pudo descargar el archivo. Reinténtalo cuando tengas conexión con este sitio.
