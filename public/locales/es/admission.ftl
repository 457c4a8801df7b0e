# en: f11704be
admission-help = activa o desactiva un plugin de admisión del servidor de API, o los lista
# en: 30cdcfbb
admission-arguments = admission-plugin lleva el nombre de un plugin, y luego on u off
# en: 946d30af
admission-unknown-plugin = no se simula ningún plugin de admisión { $name }. Existen { $known }
# en: 6742aa65
admission-plugin-is-off = El plugin de admisión { $plugin } está desactivado en este clúster, así que esto no afecta a los { -pods }. Para activarlo: { $command }
# en: cd7e0d8c
admission-taken-for-managed = Los { -nodes } son de { $service }, así que ExtendedResourceToleration está activado: un { -pod } que pide un dispositivo, como una GPU, recibe la { -toleration } del mismo nombre.
# en: ae4c173e
admission-taken-for-annotation = Un namespace tiene la anotación { $annotation }, así que se supone que PodNodeSelector está activado.
# en: 895fc8f8
admission-taken-for-openshift = A los { -pods } nuevos se les añade el { -node-selector } del proyecto de OpenShift, o el predeterminado.
# en: b5ada192
admission-policy-not-checked = La política de admisión { $policy } no se comprobó del todo para { $name }, y un clúster real puede decidir otra cosa.
# en: 8aaec356
admission-policy-undecided = el simulador no puede saber si la política de admisión { $policy } permite esto, así que no lo deja pasar.
# en: 693251ee
admission-doubt-field = Lee { $field }, que falta en la entrada o se quitó por ser privado.
# en: 51e12a17
admission-doubt-function = { $name ->
        [RE2] Usa una expresión regular demasiado grande, o con una sintaxis que no se simula.
       *[other] Usa { $name }, que no se simula.
    }
# en: a894de91
admission-doubt-size = Una de sus expresiones es demasiado larga o está demasiado anidada para evaluarla aquí.
# en: 890e0c8e
admission-doubt-cost = Una de sus expresiones exigía demasiado trabajo y se detuvo.
# en: 0d53f192
admission-doubt-params = Sus parámetros están en un { $kind }, que no se lee de un volcado ni de un enlace.
# en: 3ffafc35
admission-doubt-namespace-labels = Depende de las etiquetas del namespace { $namespace }, que no está en la entrada.
# en: 3fbc42d1
admission-doubt-user = Depende de quién envía la petición, y se supuso que era { $user }.
# en: fb78e486
admission-limit-policy-work = las políticas de admisión necesitan más trabajo del que se permite a un comando
# en: 81fcc6d5
admission-would-refuse = El servidor de API rechazaría este Pod, así que ningún planificador lo vería: { $error }
# en: 6a3e0450
admission-runtime-class-missing = spec.runtimeClassName nombra una RuntimeClass que no está en la entrada. Puede añadir sobrecarga, un selector y tolerancias.
# en: afb57bdb
admission-advice-policy = Lo prohíbe una política de admisión. Lee la regla con: { $command }
# en: 668dc96d
admission-advice-undecided = Un clúster real quizá lo permita. Para seguir sin ninguna política: { $command }
# en: 68b547be
admission-advice-quota-unset = La cuota cuenta estas cantidades, así que cada contenedor debe fijarlas, o un LimitRange debe darle valores por defecto. Mira: { $command }
# en: 9272a4f2
admission-advice-quota = El namespace agotó su cuota. Pide menos, quita algo o sube la cuota. Mira: { $command }
# en: 3458b181
admission-advice-limit-range = Mantén sus solicitudes y límites dentro del LimitRange del namespace. Mira: { $command }
# en: 2b4b42fe
admission-advice-runtime-class = Su RuntimeClass debe existir, y no debe contradecir su propia sobrecarga ni su { -node-selector }. Mira: { $command }
# en: c1502dde
admission-advice-namespace = La anotación del namespace da a cada { -pod } un { -node-selector }, y el suyo no debe contradecirlo. Mira: { $command }
