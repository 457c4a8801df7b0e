# en: f86d1b59
import-usual-size = Los nodos cuyo tamaño no da el texto tienen aquí 4 CPU y 8Gi.
# en: 0d4b6bc9
import-pods-not-shown = { $count ->
        [one] El tablero no puede mostrar { $count } Pod cuyo nodo no está en el texto.
       *[other] El tablero no puede mostrar { $count } Pods cuyo nodo no está en el texto.
    }
# en: c25d158c
import-pods-rescheduled = { $count ->
        [one] El texto no tiene nodos, así que { $count } Pod pasó aquí por el planificador. Para verlo donde se ejecuta, importa también los nodos.
       *[other] El texto no tiene nodos, así que { $count } Pods pasaron aquí por el planificador. Para verlos donde se ejecutan, importa también los nodos.
    }
# en: 2d6cda5f
import-owned-by-deployment = su Deployment crea el suyo
# en: 3142b9c6
import-namespace-made = Se creó el namespace { $name }.
# en: eb1731d9
import-is-save = `{ $name }` es una partida, que sustituye a todo el clúster. Impórtala sola.
# en: 8e0a97a4
import-is-script = `{ $name }` es un script de shell para un clúster real. Importa en su lugar la partida o el `scene.yaml` de Exportar.
# en: 34fa1d1a
import-past-limit = El clúster está como estaba, porque { $limit }.
# en: eb2f3cd1
import-placed-anew = Los manifiestos no dicen dónde estaban los Pods, así que se colocaron de nuevo.
# en: f1022aa1
import-pools-read = { $count ->
        [one] { $count } grupo de nodos: { $names }
       *[other] { $count } grupos de nodos: { $names }
    }
# en: c3efc4aa
import-pool-refused = Se omitió el grupo { $pool }: { $error }.
# en: d0cff2ca
import-pool-usual-size = No se conoce el tamaño de los { -nodes } del grupo { $pool }, así que reciben el habitual.
# en: 0c17170d
import-pools-guessed = Las etiquetas de los { -nodes } muestran estos grupos: { $names }. El texto no da sus límites, así que sube el máximo de un grupo para dejarlo crecer.
# en: 460406c6
import-pools-off = Ningún grupo crece ni se reduce hasta que lo elijas en el tablero e inicies su autoescalador.
# en: 8c9f77a2
import-no-object = El texto no contiene ningún objeto. Pega manifiestos, o lo que muestra `kubectl get -o yaml`.
# en: fd6caf48
import-reasons-below = Los motivos están abajo.
# en: d2ced661
import-not-simulated = este tipo no se simula
# en: df08bf77
import-size-waiting = { $size } ({ $count } en espera)
# en: 7a2f28ac
import-shows-cluster = El tablero muestra ahora ese clúster, con { $size }.
# en: e86a5278
import-shows-scene = El tablero muestra ahora esa escena, con { $size }.
# en: 87dfc4d0
import-added = Añadido al tablero, que ahora tiene { $size }.
# en: 90e6eadc
import-applied = Aplicado al tablero, que ahora tiene { $size }.
# en: ee2331a2
import-nothing-imported = No se importó nada.
# en: ea659c9f
import-mistake = { $place }: { $mistake }
# en: 7bed346a
import-unreadable-lines = { $place }: ahí no se pudo leer ningún objeto.
# en: 9b557b76
import-events-and-rows = Los eventos y las filas de kubectl get pods no bastan para crear un Pod. El doctor sí los lee.
# en: 92ba7ffd
import-values-left-out = Se omitió lo que el simulador no lee, como los valores de las variables de entorno.
# en: 3e9ac51f
import-api-refusal = el servidor de API lo rechaza. { $error }
# en: 50b4481b
import-skipped = { $object } ({ $place }): { $why }.
# en: 1f2fd764
import-line = línea { $line }
# en: f2691537
import-lines-in-file = { $file }, { $lines }
# en: 2c258943
import-kind-read = { $objects }: { $names }
# en: a648c2b6
import-drop-hint = Suelta para importar
# en: 751d326a
import-pasted-text = el texto pegado
# en: 9c257da2
import-reading = Leyendo…
# en: b201e250
import-introduction = Los manifiestos se aplican a este clúster. Un volcado de tu propio clúster lo sustituye:
# en: cb4db60f
import-field = Pega YAML, JSON o salida de kubectl, o suelta archivos aquí
# en: 3a8dafd0
import-privacy = Nada sale de este navegador. Se omiten los Secrets, los valores de las variables de entorno y todo lo que el simulador no lee.
# en: c2b4ab03
import-choose-files = Elegir archivos
# en: e5a4d8a1
import-submit = Importar
# en: 7d904b01
import-undo = Revertir
# en: fbb860a8
import-done = Listo
# en: 4bd53091
import-title = Importar
# en: 4b30c1d2
import-step-file = Se importó { $name }
# en: 9b68fc3c
import-step-files = Se importaron { $count } archivos
# en: ed620f3f
import-save-opened = Es una partida. El tablero la muestra ahora, con { $size }.
# en: d54e3ab5
import-save-refused = No se abrió nada.
# en: 2391ce93
import-heading-read = Leído
# en: 8c08b805
import-heading-skipped = Omitido
# en: c48456ac
import-heading-mended = Reparado al leer
# en: 04a7c3a5
import-heading-notes = Conviene saber
# en: f5c5f9d4
import-more-lines = Y { $count } más.
