# en: 7f9253eb
service-title = Servicio de comidas
# en: 00b15de2
service-intro = Diriges el patio de comidas. Prepárate, abre las puertas y sobrevive a la hora de comer.
# en: d86d6c72
service-levels = Niveles
# en: 6866e63e
service-star-total = { $earned } de { $all }
# en: 708bf367
service-stars = { $count } de 3 estrellas
# en: ecfb3c2a
service-points = { $score } puntos
# en: 37aa4e8b
service-start-here = Juega este
# en: b1dfb71c
service-daily = El menú del día
# en: 8acb1555
service-daily-intro = El mismo nivel y los mismos líos para todos. Hoy toca «{ $level }».
# en: edddca77
service-daily-play = Jugar el de hoy
# en: 25088821
service-daily-title = Hoy: { $level }
# en: 641dee7a
service-practice = Práctica
# en: 24cdfff1
service-no-such-level = Esta versión de Lunch Rush no tiene ese nivel. Puede que el enlace esté cortado.
# en: 91fb3e7c
service-record-not-saved = Este navegador no deja a Lunch Rush guardar tus estrellas. Duran hasta que cierres la página.
# en: 238fd145
service-all-levels = Todos los niveles
# en: 074a5214
service-start-over = Borrar mi preparación
# en: 92cea720
service-closed = Cerrado
# en: 61d5d0c2
service-gauges = Las tres estrellas
# en: 533639e6
service-gauge-diners = Perdidos
# en: 96e72ce5
service-gauge-left = { $left } (máx. { $allowed })
# en: 4c487f93
service-gauge-money = Alquiler
# en: f4a97c54
service-gauge-spent = ${ $spent } de ${ $budget }
# en: 618e5eca
service-gauge-promises = Promesas
# en: 0ecca001
service-gauge-kept = { $broken ->
        [0] Ninguna rota
        [one] { $broken } rota
       *[other] { $broken } rotas
    }
# en: a842784d
service-promise = Promesa: { $promise }.
# en: cfbabfa4
service-to-beat = A superar: { $score } puntos
# en: a282a40f
service-news-open = { $watching ->
        [true] Esta es la hora de tu amigo.
       *[false] ¡Puertas abiertas! Aún puedes intervenir.
    }
# en: 97b8233e
service-only-watching = Estás viendo la hora de tu amigo, así que no puedes cambiarla.
# en: 71790daa
service-rules = Reglas
# en: 5db39fe5
service-rules-title = Estrellas y reglas
# en: d65bef38
service-goal-diners = Sirve al { $percent } % de los { $diners } comensales. Pueden irse con hambre { $allowed }: ese es tu presupuesto de errores.
# en: 6f103359
service-goal-money = Paga como máximo ${ $budget } de alquiler.
# en: 1f94e1c5
service-next-hint = Otra pista
# en: a8b50c6d
service-lesson = La lección sobre esta idea
# en: da445eec
service-first-move = Toca algo del estante, y luego dónde va. O abre las puertas y mira.
# en: c75721db
service-first-look = Toca un menú para ver qué puedes ajustar. O abre las puertas y mira.
# en: d10093e0
service-undo = Deshacer
# en: 078be766
service-open-doors = Abrir las puertas
# en: 9b37d041
service-go-on = Seguir
# en: 82504c3a
service-restart = Reiniciar
# en: d3ca7b88
service-fast = Rápido
# en: afde8772
service-skip = Ir al final
# en: 6440523a
service-menus = Menús
# en: 96ac9827
service-menu-serving = { $serving }/{ $pods }
# en: a45e55e4
service-menu-peak = { $peak ->
        [one] El pico pide { $peak } { -pod }
       *[other] El pico pide { $peak } { -pods }
    }
# en: 8aad727c
service-menu-slowed = { $count } a media marcha por ruido
# en: fba71ac7
service-menu-pending = { $count } sin sitio
# en: 3a2f9bc9
service-menu-unequipped = { $count } en el { -node } equivocado
# en: 8375ea87
service-menu-down = { $count } a oscuras
# en: 00c06e6b
service-menu-waiting = { $waiting } en la cola
# en: c2e3780c
service-menu-left = { $left } sin comer
# en: 4a207e56
service-menu-facts = { -Pods } en el pico: { $peak }. Uno nuevo tarda { $warmup } en estar listo.
# en: e671efe7
service-menu-needs = Solo sirve en un { -node } con { $label }.
# en: 2b606460
service-menu-no-rules = No tiene { -tolerations } ni reglas.
# en: bccba336
service-menu-restart = Reemplazar sus { -pods }
# en: a89b959c
service-priority = Prioridad
# en: 087f1aa1
service-priority-low = Baja
# en: 8db2bad5
service-priority-normal = Normal
# en: 8533549f
service-priority-high = Alta
# en: 3e90b175
service-priority-set = Todos los { -pods } de { $menu } reciben la nueva prioridad.
# en: 5a2990f6
service-budget = { -Pods } que un drenaje puede sacar a la vez
# en: 5167fc0b
service-budget-none = Todos
# en: 5ac6e2c0
service-budget-set = { $count ->
        [none] { $menu } no tiene presupuesto de interrupción.
       *[other] El presupuesto de interrupción de { $menu } deja que un drenaje saque { $count } a la vez.
    }
# en: fceb04f2
service-spares = { -Pods } de reserva
# en: ead1f889
service-pool = Alquilar: { $pool }
# en: f3e08600
service-pool-detail = { $cpu } CPU, ${ $rent } por minuto
# en: caea640b
service-verdict = { $stars ->
        [0] Demasiados se fueron con hambre
        [1] Se sirvió la comida
        [2] Una buena comida
       *[other] ¡Un servicio perfecto!
    }
# en: 18e095a5
service-outcome-diners = Se sirvió al { $percent } % de los comensales. El objetivo era el { $wanted } %.
# en: 1710092d
service-outcome-money = El alquiler fue de ${ $spent }, con un presupuesto de ${ $budget }.
# en: 0850a4d6
service-outcome-promises = Cumpliste todas las promesas.
# en: f2704f98
service-postmortem = { $is_perfect ->
        [true] El mayor apuro: { $time }
       *[false] Lo que más costó: { $time }
    }
# en: 655edc1b
service-show-moment = Muéstrame
# en: 9d943dfb
service-course = La hora. Elige un momento para verlo.
# en: ab0c97f3
service-stretch-served = { $time }: se sirvió a todos
# en: 1ac812f6
service-stretch-queued = { $time }: hubo que hacer cola
# en: 48cd5163
service-stretch-left = { $time }: hubo comensales que se fueron con hambre
# en: f7ac785a
service-result = Resultado
# en: 0e8c71b8
service-slider = Momento de la hora
# en: 9c029847
service-try-again = Reintentar
# en: 1dbe4945
service-next-level = Siguiente nivel
# en: 2a0be347
service-another-day = Probar esta preparación otro día
# en: ab67e6f8
service-another-day-note = Es otro día, así que los líos llegan de otra forma.
# en: 52e415db
service-standing-friends = Esa fue la hora de tu amigo.
# en: ed7ac9aa
service-standing-beaten = ¡Superaste los { $theirs } de tu amigo!
# en: bb3a2f4b
service-standing-tied = Empataste con tu amigo.
# en: cf976de3
service-standing-behind = Tu amigo tiene { $theirs }.
# en: df18f37e
service-chat-line =
    Servicio de comidas, «{ $level }»: { $stars } { $score } puntos
    { $squares }
    ¿Puedes superarlo?
# en: 05630ac4
service-challenge-title = El resultado de un amigo
# en: 64cebadd
service-challenge = Esa es la hora de tu amigo en «{ $level }». Tendrás la misma clientela y los mismos líos.
# en: 2b9ab494
service-watch = Ver su hora
# en: add4b1ea
service-their-moves = Su preparación y sus jugadas
# en: 4126dc83
service-borrow = Partir de su preparación
# en: 92e3702e
share-result = Compartir
# en: cdaa4358
share-result-title = Reta a un amigo
# en: 3b4fe036
share-result-copy = Copiar para un chat
# en: 405f2e4c
share-result-contents = El enlace contiene tu puntuación, la semilla y tus jugadas.
# en: adfdc58d
share-result-beat = Intenta superarlo
# en: 7de5fb18
share-result-differs = El enlace dice { $claimed } puntos, pero sus jugadas dan la puntuación de arriba.
# en: 08810de9
rush-chat-line = Lunch Rush: { $score } puntos en Rush, oleada { $wave }. ¿Puedes superarlo?
# en: 1f79dfba
rush-challenge = Un amigo logró { $score } en Rush
# en: dd2d3ef4
rush-challenge-details = { $timed ->
        [true] Jugó con cronómetro, llegó a la oleada { $wave } y tuvo una racha de { $streak }. Tendrás los mismos { -pods } y { -taints }.
       *[false] Jugó sin cronómetro, llegó a la oleada { $wave } y tuvo una racha de { $streak }. Tendrás los mismos { -pods } y { -taints }.
    }
