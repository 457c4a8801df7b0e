how-true-is-it/heading @acb6680e: |
  # ¿Hasta qué punto es fiel?
how-true-is-it/1 @1344e691: |
  Lunch Rush sigue a Kubernetes 1.34.3, u otra versión que elijas de la 1.30 a la 1.37, con sus opciones, feature gates y perfil de planificador por defecto. Cuando dos nodos comparten la mejor puntuación, un planificador real elige uno al azar. Aquí la elección se puede repetir, y la pantalla dice que fue un empate.
how-it-was-checked/heading @16f5e1e2: |
  ## Cómo se comprobó
how-it-was-checked/1 @7e390b9b: |
  | Frente al plano de control real | Casos | Coinciden |
  | --- | --- | --- |
  | Colocaciones grabadas: nodos viables, puntuación de cada plugin o texto exacto de FailedScheduling | 820 | todos |
  | Colocaciones grabadas en 1.30, 1.31, 1.32 y 1.33 | 100 en cada una | todos |
  | Scripts de kubectl grabados: salida, errores, código de salida y dónde se colocan los Pods | 235 | todos |
  | Scripts de kubectl grabados de 1.30 a 1.33 | 25 | todos |
  | Nuevas colocaciones aleatorias con volúmenes, con `scripts/conformance --kubernetes 1.30 --seed 430000 --cases 500`, y así hasta 1.34 y 434000 | 500 en cada una | todos, tras un arreglo en 1.34 |
how-it-was-checked/2 @04ac7e9f: |
  `cargo test` repite los casos grabados. Proceden del servidor de API, el planificador y el gestor de controladores reales, con kubelets simulados. Tres cosas siguen el código fuente de Kubernetes, pero no se compararon con un clúster en marcha: las comprobaciones propias del kubelet, las zonas de más de 50 nodos y el reintento de los Pods en espera a los cinco minutos.
what-is-simulated/heading @5539a047: |
  ## Qué se simula
what-is-simulated/1 @dffedea5: |
  | Parte | Qué hace aquí |
  | --- | --- |
  | Planificador | Cordones, taints, selectores y afinidad de nodo, puertos de host, solicitudes (también de contenedores de inicialización, sidecars y a nivel de Pod), propagación de topología, afinidad de Pods, localidad de imágenes, bloqueos de planificación, prioridad, apropiación y nominación. Un Pod en espera solo se reintenta cuando cambia algo relevante. Por eso su mensaje puede estar desactualizado, como en un clúster real. |
  | Desalojo | NoExecute, `tolerationSeconds` y periodos de gracia. Se registra por qué terminó cada Pod. |
  | Nodos | No listo, inaccesible tras 50 s sin contacto (40 s antes de 1.32), las tres presiones y el cordón, con los taints propios del controlador; los límites de ritmo por zona; fuera de servicio; nodos que entran y salen. |
  | Cargas de trabajo | ReplicaSets, Deployments, StatefulSets, DaemonSets y Jobs, con sus despliegues y su orden de reducción; namespaces; Services, pero solo para el reparto por defecto. |
  | Volúmenes | Reclamaciones, volúmenes y clases con su vinculador, un aprovisionador sustituto, los cuatro plugins de volúmenes, y las reclamaciones de StatefulSets y volúmenes efímeros. |
  | Interrupción | PodDisruptionBudgets, la API de desalojo y el drenaje. |
  | Autoescaladores | Grupos de nodos con cluster-autoscaler 1.34, grabado en parte. Los NodePools de Karpenter solo siguen su código fuente, sin consolidación por precio. [Grupos de nodos y autoescaladores](autoscaling.md) da los detalles y las diferencias. |
  | Descheduler | Un ciclo de la versión 0.34, con DefaultEvictor y los plugins de taints, afinidad de nodo y reparto. [El descheduler](descheduler.md) da los detalles y las diferencias. |
  | Servidor de API | Valores por defecto, admisión y validación de lo que afecta a la colocación, con los mensajes reales; campos desconocidos y tipos erróneos en cada tipo de objeto simulado. |
  | Admisión | RuntimeClasses, LimitRanges, cuotas, políticas de admisión, el selector de nodo de un namespace y tolerancias para dispositivos. [Admisión](admission.md) da los detalles y las diferencias. |
  | Kubelet | En el tablero comprueba cada Pod y tarda 3 s en iniciarlo. En `lunch-rush run` admite todos los Pods y los inicia al instante. Los Pods siempre agotan su periodo de gracia. |
what-is-not-simulated/heading @d4e32516: |
  ## Qué no se simula
what-is-not-simulated/1 @fcfb0241: |
  - **Conectar y montar volúmenes.** Así que no hay error Multi-Attach, y un volumen está listo en cuanto se vincula.
  - **Contenedores.** Nada se ejecuta, falla ni usa memoria. Así que las sondas nunca fallan, y un nodo bajo presión no desaloja ningún Pod en marcha. Un Pod termina, y su Job se completa, solo si tiene la anotación `lunch-rush/run-seconds` y su `restartPolicy` no es `Always`. En un tablero tarda 3 s en estar Ready, o lo que diga `lunch-rush/start-seconds`.
  - **Reclamaciones de dispositivos.** Un Pod que usa una recibe un aviso y se coloca sin ella.
  - **Otros tipos de objeto**, como los CronJobs y casi todos los recursos personalizados, se guardan y se muestran sin cambios. No hacen nada.
  - **Finalizadores y plazos.** Reciben un aviso. No retrasan ni terminan nada, salvo los finalizadores de reclamaciones y volúmenes.
  - **Control de acceso, cuentas de servicio y webhooks.** Tampoco hay Pods de sistema, y un tipo personalizado no necesita CRD.
  - **Que el kubelet haga sitio a un Pod crítico** asignado a un nodo lleno.
  - **Otros verbos y opciones de kubectl**, como `logs`, `exec` y `--watch`. Lo dicen, y no hacen nada.
known-differences/heading @4440fa48: |
  ## Diferencias conocidas
known-differences/1 @f89675f6: |
  - **Se puntúan todos los nodos.** Con más de 100 nodos, un planificador real deja de filtrar cuando ha encontrado suficientes nodos viables. Suficientes son la mitad, hasta bajar al 5 % en los clústeres más grandes, y nunca menos de 100. Así que puede pasar por alto el mejor nodo.
  - **`explain` busca víctimas en todos los nodos.** Un planificador real empieza en un nodo al azar. Se detiene con 100 candidatos, o con la décima parte de los nodos si es más, en cuanto uno de ellos no incumple ningún presupuesto. El planificador simulado hace lo mismo, así que en un clúster grande puede apropiarse de un nodo distinto del que indica `explain`.
  - **Lo que ocurre a la vez tiene un orden fijo.** Los controladores reaccionan antes que el planificador, y este antes que el kubelet.
  - **Las comprobaciones periódicas tardan un tiempo fijo.** Un nodo desconectado se detecta a los 50 s exactos, o a los 40 s. Los Pods de un nodo eliminado se quitan a los 50 s, y los Pods Terminating de un nodo fuera de servicio, a los 10 s. Los tiempos reales difieren de estos en unos 5 a 10 s.
  - **Una reducción quita el más joven de dos Pods iguales.** Un controlador real elige al azar si las edades son parecidas, así que este es uno de sus resultados posibles.
  - **Un bucle que nunca deja avanzar el reloj se detiene** con un aviso. Un clúster real lo repite sin fin, o espera más entre intentos.
  - **Un puerto de host está en uso mientras lo tenga algún Pod del nodo.** Con `nodeName`, dos Pods de un nodo pueden tener el mismo puerto. Un planificador real lo da por libre cuando termina cualquiera de los dos.
  - **Algunos textos difieren:** los hashes de plantilla, el diff tras una actualización prohibida de un Pod, y unos pocos errores raros de YAML. `describe` es más corto para Services, sondas y campos que requieren una máquina real. `explain` tiene los campos y el formato reales. Sus descripciones son nuestras, y solo cubren los campos que afectan a la colocación.
  - **`kubectl edit` no bloquea la terminal.** Una edición rechazada sigue abierta, y se enumeran los motivos. El kubectl real reabre el archivo, con los motivos como comentarios. Si una lista cambia mientras la editas, la tuya la sustituye.
  - **El YAML es algo más estricto.** Aquí se rechaza un `#` sin espacio delante, o una sangría insuficiente dentro de una cadena entre comillas. El kubectl real lo acepta.
  - **La validación es parcial** en los campos que no afectan a la colocación, como las sondas y casi todos los orígenes de volumen.
versions/heading @dbcdbf70: |
  ## Versiones
versions/1 @7bcbbbd3: |
  Se grabaron de la 1.30 a la 1.34. **De la 1.35 a la 1.37 no se ejecutaron.** La 1.35 y la 1.36 siguen su código fuente, y la 1.37, sobre todo sus notas de versión. El orden de los filtros y los pesos son iguales en todas.
versions/2 @ee12519e: |
  | Desde | Cambio |
  | --- | --- |
  | 1.31 | La afinidad de Pods admite `matchLabelKeys`. Un Pod rechazado por el reparto se reintenta cuando se coloca otro Pod. |
  | 1.32 | Un nodo que no responde se detecta a los 50 s, y no a los 40 s. |
  | 1.32 | Cada plugin dice qué cambios merecen un reintento. Antes, un cambio en un nodo solo despertaba a los Pods que ahora cabrían en él. |
  | 1.32 | FailedScheduling cuenta los nodos que el Pod de un DaemonSet no nombra. Los sidecars de un Pod colocado se suman a sus solicitudes en la puntuación. |
  | 1.32 | Un VolumeAttachment cuenta para el límite de conexiones de un nodo. La afinidad de un volumen a un hostname ya no descarta los otros nodos por nombre. |
  | 1.33 | Un Pod sin solicitudes no recibe puntuación de asignación equilibrada. `had volume node affinity conflict` pasa a ser `didn't match PersistentVolume's node affinity`. |
  | 1.34 | Cambia el texto del motivo para una reclamación ReadWriteOncePod en uso. |
  | 1.34 | Cuentan las solicitudes a nivel de Pod y el puerto de host de un sidecar. Las `matchLabelKeys` del reparto se escriben en el selector. |
  | 1.34 | Un `NotIn` en el `namespaceSelector` del Pod en espera ya no excluye ningún namespace. |
  | 1.34 | La apropiación es "not helpful" en un nodo menor que la solicitud. FailedScheduling añade "no new claims to deallocate". |
  | 1.34.2 | FailedScheduling dice `untolerated taint(s)`. Antes nombraba el primer taint no tolerado de cada nodo, como muestran casi todos los tutoriales. |
  | 1.35 | La asignación a un nodo borra `nominatedNodeName`, y da al Pod las etiquetas de zona y región de su nodo. |
  | 1.35 | Las tolerancias ganan `Gt` y `Lt` tras un feature gate que sigue desactivado hasta la 1.37 incluida, así que se rechazan. |
  | 1.36 | La puntuación de asignación equilibrada valora cómo cambia el Pod el equilibrio de un nodo. Esto cambia colocaciones. |
  | 1.37 | FailedScheduling pierde "no new claims to deallocate", y nombra el nodo cuando la apropiación tiene éxito. |
  | 1.37 | La actualización progresiva de un StatefulSet admite `maxUnavailable`. |
versions/3 @c8eb07a4: |
  Estos cambios no se siguen:
versions/4 @364f8a47: |
  | Desde | Cambio |
  | --- | --- |
  | 1.33 | Un Pod en marcha puede cambiar de tamaño, y un planificador ocioso acorta la espera entre reintentos (backoff) de un Pod. Aquí no hay backoff. |
  | 1.35 | Un empate lo gana el primero de los mejores nodos cuyos filtros terminan, y no uno al azar. Aún puede variar entre ejecuciones, así que aquí se sigue mostrando como empate. |
  | 1.35 | `maxUnavailable` para StatefulSets estuvo activo de la 1.35.0 a la 1.35.3. Los Deployments cuentan `terminatingReplicas`. Las reclamaciones de dispositivos ganan una puntuación. |
  | 1.35 | Se añade la planificación en grupo (gang scheduling). Viene desactivada hasta la 1.37 incluida, igual que la estrategia Recreate para StatefulSets de la 1.37. |
  | 1.36 | Un último filtro comprueba las funciones que declara un nodo. La localidad de imágenes cuenta los volúmenes de imagen. Los dispositivos pueden tener taints. |
  | 1.37 | Los nodos se puntúan por su almacenamiento libre. Un desalojo rechazado puede dar más causas. |
