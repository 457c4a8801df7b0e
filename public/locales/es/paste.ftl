# en: fee869f9
paste-count-objects = { $count ->
        [one] { $count } { $kind }
       *[other] { $kind ->
        [PriorityClass] { $count } PriorityClasses
        [RuntimeClass] { $count } RuntimeClasses
        [ValidatingAdmissionPolicy] { $count } ValidatingAdmissionPolicies
        [StorageClass] { $count } StorageClasses
        [CSIStorageCapacity] { $count } CSIStorageCapacities
       *[other] { $count } { $kind }s
    }
    }
# en: 56f91aa2
paste-count-node-groups = { $count ->
        [one] { $count } grupo de nodos
       *[other] { $count } grupos de nodos
    }
# en: 4e52a8fa
paste-count-events = { $count ->
        [one] { $count } evento de planificación
       *[other] { $count } eventos de planificación
    }
# en: 071048ad
paste-count-messages = { $count ->
        [one] { $count } mensaje de error
       *[other] { $count } mensajes de error
    }
# en: ca5fcc56
paste-count-rows = { $count ->
        [one] { $count } fila de una tabla de Pods
       *[other] { $count } filas de una tabla de Pods
    }
# en: 28d3ba38
paste-format-resident = listado en su nodo
# en: 0f3fa736
paste-format-row = fila de tabla
# en: a3afe535
paste-format-excerpt = extracto de describe
# en: f84a8970
paste-format-values = values de Helm
# en: 4358c0f0
paste-format-fragment = fragmento
# en: 2563023e
paste-format-describe = describe
# en: 3d910773
paste-format-stored = volcado
# en: 27eec0ce
paste-format-manifest = manifiesto
# en: d2e6f490
paste-line = línea { $line }
# en: b7bb10f8
paste-line-range = líneas { $first } a { $last }
# en: 106d5bc9
paste-lines = líneas { $lines }
# en: 9d84be23
paste-over-nodes = la entrada supera el límite de { $max } nodos
# en: 9f309b05
paste-over-pods = la entrada supera el límite de { $max } Pods
# en: c9176064
paste-limit-at = { $file }, línea { $line }: { $limit }
# en: cc8393e1
paste-skipped-secret = sus datos nunca se leen
# en: 356ac05c
paste-skipped-unrelated = no influye en adónde van los Pods
# en: ef4202c3
paste-skipped-autoscaler = solo se usan sus límites del número de réplicas
# en: 7a41c832
paste-skipped-test-hook = es una prueba del chart, que solo ejecuta helm test
# en: 0b94d97d
paste-skipped-not-simulated = no se simula
# en: 69c476ef
paste-skipped-lines = ahí no hay nada sobre Pods o nodos en un formato que el doctor conozca
# en: 64501685
paste-not-simulated-kustomize = { $object } no está procesado, y sus parches pueden cambiar adónde van los { -pods }. Dale al doctor la salida de: kubectl kustomize DIR
# en: 52b482ba
paste-not-simulated-unrendered = { $object } nombra manifiestos que no están en la entrada. Dale al doctor el resultado de procesarlos.
# en: 54404fda
paste-half-of-policy = { $kind ->
        [ValidatingAdmissionPolicy] La política { $name } puede rechazar { -pods }, pero en la entrada no hay ningún binding suyo.
       *[other] El binding { $name } puede rechazar { -pods }, pero su política no está en la entrada.
    } Añade la salida de: { $command }
# en: edd2c38b
paste-not-simulated-policy = { $object } puede cambiar o rechazar { -pods } nuevos, y no se simula. Pruébalos con: kubectl apply --dry-run=server
# en: e5a561da
paste-not-simulated-controller = { $object } crea { -pods } con un controlador que no se simula, así que no se comprobó adónde van. Dale al doctor uno de sus { -pods }.
# en: a631872b
paste-fact-names = los nombres
# en: 32c0750e
paste-fact-taints = los { -taints }
# en: d7d841ed
paste-fact-further-taints = los demás { -taints }
# en: 691c777b
paste-fact-labels = las etiquetas
# en: 63777ea1
paste-fact-capacity = la capacidad
# en: 0a233938
paste-fact-tolerations = las { -tolerations }
# en: 6153d37c
paste-fact-node-selector = el selector de nodo
# en: 37cca3a9
paste-fact-affinity = la afinidad
# en: 99018bad
paste-fact-requests = las solicitudes
# en: d7fdcf94
paste-lacks-any-pod = el { -pod }
# en: d526acd8
paste-lacks-pod = el { -pod } { $name }
# en: e28669c6
paste-lacks-pods = { $count } { -pods } Pending
# en: afec96b4
paste-lacks-workload-facts = { $facts } de { $kind } { $name }
# en: ef6c5203
paste-lacks-unnamed-facts = { $facts } de { $kind }
# en: 0a34291c
paste-lacks-claims = las reclamaciones de volumen
# en: a4920f64
paste-lacks-runtime-class = la RuntimeClass, que puede añadir un selector y { -tolerations }
# en: d058a421
paste-lacks-priority-classes = la PriorityClass { $names }
# en: 5da4c0a6
paste-lacks-volumes = los volúmenes
# en: b8f7b4c5
paste-lacks-nodes = los { -nodes }
# en: a645672a
paste-lacks-node-facts = { $count ->
        [one] { $facts } de { $count } { -node }
       *[other] { $facts } de { $count } { -nodes }
    }
# en: 5c2678a0
paste-lacks-other-namespaces = los { -pods } que haya fuera del namespace { $namespace }, que también ocupan sitio en los { -nodes }
# en: 06220f09
paste-lacks-placed-pods = los { -pods } que ya ocupan sitio en los { -nodes }
# en: e171b163
paste-duplicate-field = { $field } aparece en la línea { $first } y otra vez en la línea { $line }. Solo cuenta el último.
# en: 50838af4
paste-duplicate-key = Si aquí empieza otro elemento, necesita un guion.
# en: 90e0fa7f
paste-field-misplaced = { $field }, en la línea { $line }, va en { $correct_path }. Donde está, kubectl lo rechaza, y con la validación desactivada el campo se descarta.
# en: 4fc83996
paste-field-misspelt = { $field }, en la línea { $line }, no es un campo: debería ser { $meant }. kubectl lo rechaza, y con la validación desactivada el campo se descarta.
# en: 87c026fc
paste-field-unknown = { $field }, en la línea { $line }, no es un campo que Kubernetes tenga ahí, así que kubectl lo rechaza.
# en: cfa5b409
paste-field-misspelt-value = { $field }, en la línea { $line }, debe ser { $meant }, escrito justo así y con esas mayúsculas. El servidor de API lo rechaza.
# en: ac1782cb
paste-field-empty-item = { $field }, en la línea { $line }, está vacío, y el servidor de API rechaza un elemento vacío.
# en: 362cc0ef
paste-field-exists-with-value = { $field }, en la línea { $line }, es Exists, que exige un valor vacío, así que el servidor de API lo rechaza. Escribe Equal para tolerar solo ese valor, u omite el valor para tolerar cualquiera.
# en: 69220b7b
paste-field-value-with-exists = { $field }, en la línea { $line }, debe estar vacío si el operador es Exists. El servidor de API lo rechaza.
# en: ab0ed3c1
paste-field-key-and-value = { $field }, en la línea { $line }, contiene una clave y un valor, así que el servidor de API lo rechaza. Cada uno tiene su propio campo.
# en: 55271396
paste-field-placeholder = { $field }, en la línea { $line }, es un marcador que nunca se sustituyó. Pega el resultado de procesarlo, por ejemplo con helm template o envsubst.
# en: 0697bde8
paste-field-seconds = { $field }, en la línea { $line }, solo va con el efecto NoExecute, así que el servidor de API lo rechaza. Omítelo, salvo que el { -taint } sea NoExecute.
# en: 996f16cf
paste-field-list-for-map = { $field } es un mapa y no una lista, así que sobra el guion de la línea { $line }. El servidor de API lo rechaza.
# en: d69e8d21
paste-field-split-item = El guion de la línea { $line } empieza otro elemento, y parte en dos el anterior. Solo la primera línea de un elemento lleva guion.
# en: ab07f486
paste-field-unquoted = { $is_boolean ->
        [true] { $field }, en la línea { $line }, se lee como booleano, y el servidor de API quiere texto. Ponlo entre comillas.
       *[false] { $field }, en la línea { $line }, se lee como número, y el servidor de API quiere texto. Ponlo entre comillas.
    }
# en: ff78bc22
paste-field-needs-text = { $field }, en la línea { $line }, debe ser texto. El servidor de API lo rechaza.
# en: 0ba987f9
paste-field-needs-bool = { $field }, en la línea { $line }, debe ser true o false, sin comillas. El servidor de API lo rechaza.
# en: 3b1e5b00
paste-field-needs-integer = { $field }, en la línea { $line }, debe ser un número entero, sin comillas ni unidad. El servidor de API lo rechaza.
# en: 4f4e31eb
paste-field-needs-quantity = { $field }, en la línea { $line }, debe ser una cantidad, como 250m, 2 o 512Mi. El servidor de API lo rechaza.
# en: 76bc696f
paste-field-needs-empty-map = { $field }, en la línea { $line }, debe ser un mapa, es decir, {"{}"} y no []. El servidor de API lo rechaza.
# en: 8bbf03a6
paste-field-needs-map = { $field }, en la línea { $line }, debe ser un mapa de líneas `name: value`, con un espacio tras los dos puntos. El servidor de API lo rechaza.
# en: e0acaf2d
paste-field-needs-list = { $field }, en la línea { $line }, debe ser una lista, con `- ` delante de cada elemento. El servidor de API lo rechaza.
# en: 70ce2328
paste-part-selector = selector
# en: 775708bf
paste-part-template-labels = etiquetas de plantilla
# en: 618afc12
paste-part-containers = contenedores
# en: 10c019f8
paste-part-image = imagen
# en: bcaec78a
paste-partial-manifest = { $kind } { $name } carece de { $parts }, así que el servidor de API lo rechazaría por sí solo. Se lee como parte de un manifiesto, como un parche de kustomize.
# en: 163c4a7e
paste-template = Esto es una plantilla: tiene { "{{ }}" }, por primera vez en la línea { $line }. Pega el resultado de procesarla, que es la salida de: helm template RELEASE CHART -f values.yaml
# en: 2128d25d
paste-syntax = No se puede analizar la línea { $line }: { $problem }.
# en: 068ae50a
paste-syntax-check-flow = Revisa los corchetes, las comas y las comillas, y que el final no esté cortado.
# en: d294724c
paste-syntax-check-block = Revisa la sangría, los guiones, los dos puntos y las comillas ahí y en la línea anterior.
# en: ebbab25a
paste-bad-tabs = Hay tabuladores en la sangría ({ $lines }). YAML solo admite espacios ahí, así que kubectl no puede analizarlo.
# en: 55d14915
paste-bad-spaces = Hay espacios invisibles o de no separación ({ $lines }), habituales en el texto de una página web. YAML no los toma por espacios: escribe espacios normales.
# en: b994c0fb
paste-bad-quotes = Hay comillas tipográficas ({ $lines }). YAML las toma como parte del valor, y el servidor de API lo rechaza: escribe comillas rectas.
# en: 93678929
paste-bad-dashes = Hay una raya o una viñeta ({ $lines }) donde una lista necesita un guion normal.
# en: f1dcdef5
paste-bad-stray-dash = Un guion ({ $lines }) empieza un elemento de lista donde no hay lista, así que kubectl no puede analizarlo.
# en: 7b9eada1
paste-bad-placeholders = Un marcador %{"{"}…{"}"}% ({ $lines }) nunca se sustituyó, así que kubectl no puede analizarlo.
