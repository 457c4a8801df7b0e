# en: dcdbac33
console-label = Consola
# en: a0052e08
console-tab-terminal = Terminal
# en: 08ff8662
console-tab-yaml = YAML
# en: efc0949a
console-terminal-panel = Línea de comandos
# en: d83de494
console-yaml-panel = Manifiestos
# en: d856abd8
console-open = Abrir la consola
# en: 871dcb2e
console-close = Cerrar la consola
# en: bf0a976c
console-enlarge = Ampliar la consola
# en: b4e32539
console-enlarge-title = Ampliar o reducir
# en: 73ed32f2
console-transcript = Salida de los comandos
# en: 60ad6c70
console-transcript-empty = Lo que hagas en el tablero aparece aquí, en kubectl.
# en: 51a4486c
console-unfold = … (ver el manifiesto)
# en: 278c094a
console-simulator-only = solo en este simulador
# en: fe5daadc
console-prompt = Terminal
# en: df512f44
console-prompt-placeholder = Un comando de kubectl, o help
# en: 4fdd8f04
console-prompt-closed = Primero responde la pregunta
# en: 583c29b8
console-completions = Sugerencias
# en: 404f8654
console-more-completions = y { $count } más
# en: 092eccd1
console-earlier-command = Comando anterior
# en: d59a709c
console-run = Ejecutar
# en: 2acc0f68
console-printout = Salida
# en: 52cc381c
console-answer-first = Primero responde la pregunta.
# en: a0672dc4
console-read-only = Hasta que respondas, solo puedes mirar: prueba get o describe.
# en: 57d73503
console-editor = Editor de YAML
# en: 7f3d2239
console-choose-text = Texto que editar
# en: 6fb7ff08
console-draft = Borrador
# en: c7f521a8
console-editor-empty = Escribe o pega un manifiesto, o { $example }
# en: 0ecbd7b5
console-editor-example = parte de un ejemplo
# en: 4f12f570
console-apply = Aplicar
# en: d5f40d18
console-discard = Descartar
# en: a48467f0
console-save = Guardar
# en: 409b9dd6
console-save-and-apply = Guardar y aplicar
# en: 4eb5b11d
console-old-draft = Este es tu borrador anterior, que no se guardó. Para una copia nueva, descártalo y ábrelo otra vez.
# en: de26bb8e
console-applied-more = { $first } y { $count } más
# en: fdf9f4b2
console-refused = Rechazado. Tu texto se conserva.
# en: 7b060208
console-partly-refused = { $applied }. El resto se rechazó.
