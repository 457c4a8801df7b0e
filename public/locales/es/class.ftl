# en: dad6b78b
class-title = Ver la clase
# en: 1a0eba51
class-self-reported = Los resultados los declara cada estudiante. Un código dice lo que anotó su navegador; nada demuestra quién hizo el trabajo, ni que el código no sea inventado.
# en: f148c97f
class-kept = La clase se guarda en este navegador, aparte de tu propio progreso.
# en: a0389e3b
class-not-saved = Este navegador no deja guardar a Lunch Rush, así que lo que hay en esta página solo dura hasta que salgas de ella.
# en: 3ad4961e
class-stored-newer = Lo guardado para esta página es de un Lunch Rush más reciente. Se conserva tal cual, y aquí no se guarda nada.
# en: 2fec4397
class-stored-damaged = No se puede leer lo guardado para esta página. Se conserva tal cual, y aquí no se guarda nada.
# en: 57fe6e7f
class-paste = Pega códigos o un chat entero, o suelta archivos aquí
# en: 018bddb5
class-add = Añadir a la clase
# en: 421b550f
class-pasted = El texto pegado
# en: f8edaa64
class-added =
    { $count ->
        [one] Se añadió { $count } entrega.
       *[other] Se añadieron { $count } entregas.
    }
# en: 810d412f
class-replaced =
    { $count ->
        [one] { $count } reemplazó a una anterior.
       *[other] { $count } reemplazaron a otras anteriores.
    }
# en: ea65fd46
class-known =
    { $count ->
        [one] { $count } ya estaba aquí, o es más antigua que la que hay.
       *[other] { $count } ya estaban aquí, o son más antiguas que las que hay.
    }
# en: 7d98d59d
class-assignments-read =
    { $count ->
        [one] Se leyó { $count } actividad.
       *[other] Se leyeron { $count } actividades.
    }
# en: c963160c
class-no-code = { $source } no tiene ningún código. Un código empieza por LUNCH1 y termina en RUSH.
# en: 56bd4a74
class-progress-file = { $source } es un archivo de progreso, que no tiene nombre ni respuestas. Pide al estudiante que abra la actividad y pulse «Entregar». Tu propio progreso no ha cambiado.
# en: 4c6f6e17
class-bad-assignment = { $source } tiene una actividad que no se puede abrir.
# en: 2c27120b
class-code-cut = { $source }, línea { $line }: este código está cortado.
# en: a19f1f19
class-code-damaged = { $source }, línea { $line }: este código está dañado.
# en: 6b233ac8
class-code-newer = { $source }, línea { $line }: este código es de un Lunch Rush más reciente. Recarga la página para actualizar.
# en: 3c2132ea
class-code-ask = Pídelo otra vez, o pide el archivo.
# en: 41743353
class-code-ask-name = Parece ser de { $name }. Pídelo otra vez, o pide el archivo.
# en: bb473041
class-full = En la página caben { $max } entregas, y las demás se omitieron. Borra antes una actividad antigua.
# en: 11d0c793
class-option =
    { $count ->
        [one] { $name } ({ $count } entrega)
       *[other] { $name } ({ $count } entregas)
    }
# en: 217651dc
class-version =
    { $count ->
        [one] { $name }, versión { $number } con { $count } elemento
       *[other] { $name }, versión { $number } con { $count } elementos
    }
# en: eba3e876
class-other-versions = Otra actividad tiene este título y otro contenido. Sus entregas se muestran aparte: elígela arriba.
# en: 711d6f76
class-summary =
    { $count ->
        [0] Aún no ha entregado nadie.
        [one] Ha entregado { $count } estudiante. Con todo terminado: { $finished }.
       *[other] Han entregado { $count } estudiantes. Con todo terminado: { $finished }.
    }
# en: 43ef9693
class-link-again = Ver el enlace de la actividad
# en: 94f7ba1f
class-export = Exportar CSV
# en: 89a18539
class-print = Imprimir
# en: 200638b2
class-most-missed = Lo más fallado
# en: 70a48f89
class-nothing-missed = Hasta ahora, nadie ha respondido mal ni ha pedido una pista.
# en: c2385db6
class-missed-by = Fallos: { $missed } de { $tried }
# en: a1c42cd1
class-helped = Con ayuda: { $missed } de { $tried }
# en: 5885f255
class-commonest =
    { $count ->
        [one] Error más común ({ $count } estudiante): { $answer }
       *[other] Error más común ({ $count } estudiantes): { $answer }
    }
# en: 7a670c40
class-saw-solution =
    { $count ->
        [0] Bastaron las pistas.
        [one] { $count } vio la solución.
       *[other] { $count } vieron la solución.
    }
# en: b75bff05
class-lesson-unknown = Este navegador no tiene la lección tal como la tenían los estudiantes. Pega arriba el enlace de la actividad para ver la pregunta.
# en: f9a6a886
class-present-label = Presentar: { $question }
# en: 8f42697e
class-more-missed = Ver más
# en: 615c7283
class-learners = Estudiantes
# en: 72f99a71
class-learner = Estudiante
# en: faf9d9e5
class-order = Orden de los estudiantes
# en: 45302d1a
class-by-name = Por nombre
# en: 7ce3d867
class-by-progress = Menor avance primero
# en: 50a67404
class-column-finished = Terminado: { $finished } de { $count }
# en: 953db6fe
class-namesake = { $name } #{ $tag }
# en: ac7d6d42
class-shared-browser = Comparte el navegador #{ $tag } y, por tanto, su trabajo
# en: 562acf7c
class-handed-in = Entrega: { $time }, según el reloj del estudiante. Marca #{ $tag }.
# en: 89e2cc3a
class-remove-learner = Quitar esta entrega
# en: cac3ef6e
class-clear = Borrar la clase
# en: 589b177c
class-clear-question = Esto elimina de este navegador las entregas y la lista de actividades. Tu propio progreso se conserva. Los mismos códigos se pueden volver a pegar.
# en: 699ce5ce
class-clear-cancel = Conservarlas
# en: 83221dac
class-clear-shown = Borrar solo esta actividad
# en: becf13f4
class-clear-all = Borrar todo
# en: 004cb3e8
csv-name = Nombre (declarado)
# en: 6437708d
csv-tag = Marca
# en: b231b90f
csv-handed-in = Entrega (UTC)
# en: 5f559e9e
csv-items-finished = Elementos terminados
# en: c5fd75fa
csv-finished = { $item }: terminado
# en: 2dc8a30d
csv-right = { $item }: bien a la primera
# en: 5b6f2afa
csv-answered = { $item }: respondidas
# en: 492333ea
csv-hints = { $item }: pistas
# en: 9ba51d95
csv-solutions = { $item }: soluciones vistas
# en: 252d7fe0
csv-unrecorded = { $item }: hecho sin detalles
# en: b9f58898
csv-seconds = { $item }: segundos
# en: e2e85ff8
csv-score = { $item }: récord
# en: 3f851440
csv-stars = { $item }: estrellas
