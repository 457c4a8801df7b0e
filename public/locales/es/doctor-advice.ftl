# en: 0b90d2fd
advice-karpenter-node-class = Karpenter se salta el NodePool, porque su NodeClass falta o no está lista.
# en: fcefde61
advice-karpenter-node-class-do = Crea la NodeClass que nombra el nodeClassRef del grupo, o corrige lo que indiquen las condiciones de su status: casi siempre las subredes, los grupos de seguridad o el rol.
# en: 2415fa5c
advice-karpenter-no-pools = Karpenter no tiene ningún NodePool listo.
# en: 62840f2f
advice-karpenter-no-pools-do = Crea un NodePool y su NodeClass, y comprueba que ambos llegan a Ready.
# en: 29c26066
advice-karpenter-capacity = A la nube no le quedan máquinas de los tipos y zonas que pidió Karpenter.
# en: 0cb7e4f7
advice-karpenter-capacity-do = Permite más tipos de instancia, más zonas o capacidad bajo demanda en el NodePool, y en el { -selector } del propio { -pod }.
# en: 2fd38d1b
advice-karpenter-cloud-quota = La cuota de la cuenta de nube impide a Karpenter lanzar la máquina.
# en: 5901b921
advice-karpenter-cloud-quota-do = Pide al proveedor que suba la cuota de esa familia de instancias en esta región.
# en: 183d1155
advice-karpenter-limits = Con un { -node } nuevo para él, el NodePool superaría sus límites.
# en: 165bd2e9
advice-karpenter-limits-do = Sube spec.limits del NodePool, o libera parte de lo que usan sus { -nodes }. status.resources muestra cuánto es.
# en: 17ca0bc8
advice-karpenter-unknown-label = El { -pod } selecciona la etiqueta { $label }, que ningún NodePool da a sus { -nodes }.
# en: f12951c3
advice-karpenter-unknown-label-do = Pon la etiqueta en spec.template.metadata.labels del NodePool (no en spec.template.spec), o entre sus requirements. Revisa también cómo está escrita en el { -pod }.
# en: c64cc9de
advice-karpenter-too-large = Ningún tipo de instancia que permite el NodePool es lo bastante grande para el { -pod } al contar la sobrecarga: los DaemonSets, la reserva del kubelet y, por defecto, el 7,5 % de la memoria.
# en: 925bc75f
advice-karpenter-too-large-do = Permite un tipo de instancia mayor en los requirements del NodePool, o baja las solicitudes del { -pod }.
# en: 20d8f98d
advice-karpenter-offering = Ningún tipo de instancia cumple a la vez los requisitos del NodePool y los del { -pod }, en una zona y un tipo de capacidad disponibles.
# en: f6e408ab
advice-karpenter-offering-do = Relaja los requisitos: permite más familias de instancias, más zonas o capacidad bajo demanda. Un volumen ata el { -pod } a su zona.
# en: bdd4ed75
advice-karpenter-requirements = El { -pod } y el NodePool no coinciden en { $label }: { $clash }.
# en: e296b8e6
advice-karpenter-requirements-do = Cambia el { -selector } del { -pod } a un valor que el grupo permita, o añade el valor a los requirements del grupo. La zona de un volumen cuenta como la del { -pod }.
# en: f475f954
advice-karpenter-topology = Karpenter no puede añadir un { -node } en un { -domain } que permitan el reparto o la afinidad del { -pod }.
# en: 85f5b317
advice-karpenter-topology-do = Deja que el NodePool use todas las zonas que cuenta la restricción, o limita el { -pod } a las zonas del grupo con afinidad de { -node }.
# en: 4be861e2
advice-karpenter-taint = Karpenter no añade ningún { -node }, porque el { -pod } no tolera el { -taint } { $taint } de su NodePool.
# en: 5e3828e3
advice-karpenter-taint-do = Si ese grupo es para el { -pod }, añade una { -toleration } por cada { -taint } del grupo. Si no, añade un NodePool sin { -taints }.
# en: ea9050fb
advice-karpenter-nominated = Karpenter está iniciando un { -node } para él.
# en: bdae5235
advice-karpenter-nominated-do = Espera unos minutos. Si el { -node } no llega a Ready, su NodeClaim dice por qué: casi siempre no puede unirse, o le queda un { -taint } de arranque.
# en: 897e972d
advice-scale-up-quota = El autoescalador pidió un { -node }, y la nube lo rechazó por una cuota.
# en: a85c36a3
advice-scale-up-quota-do = Pide al proveedor que suba la cuota del proyecto para ese tipo de máquina en esta región. Es la cuota de la nube, no una ResourceQuota.
# en: c734eb94
advice-scale-up-stockout = El autoescalador pidió un { -node }, y a la nube no le quedan máquinas así en esa zona.
# en: 92a0e042
advice-scale-up-stockout-do = Añade un grupo de { -nodes } con otro tipo de máquina o en otra zona, o espera: el autoescalador lo reintenta.
# en: d1c0d7f8
advice-scale-up-addresses = El autoescalador pidió un { -node }, y a la subred no le quedan direcciones para él.
# en: aa4d77b6
advice-scale-up-addresses-do = Añade un rango de direcciones o una subred, o baja el número de { -pods } por { -node }.
# en: 0f1267a8
advice-scale-up-unregistered = Las máquinas nuevas arrancan, pero no se unen al clúster.
# en: 0abd95ef
advice-scale-up-unregistered-do = Lee el registro del kubelet en una de ellas. Casi siempre no llega al servidor de API, o su rol no tiene permiso para unirse.
# en: 98327550
advice-scale-up-failed = El último intento del autoescalador de añadir un { -node } falló, y espera hasta 30 minutos antes del siguiente.
# en: 235a8ff0
advice-scale-up-failed-do = Busca el error de la nube en la actividad del grupo de { -nodes } o en el estado del autoescalador. Casi siempre es una cuota o falta de máquinas.
# en: 456d57ff
advice-scaling-up = El autoescalador del clúster está añadiendo un { -node } para él.
# en: 98edb8fd
advice-scaling-up-do = Espera unos minutos a que se una el { -node }. Si siguen llegando { -nodes } y el { -pod } aún espera, tienen un { -taint } o les falta una etiqueta, y la plantilla del grupo no lo refleja.
# en: af06b376
advice-scale-from-zero-resource = En la plantilla del autoescalador para un grupo de { -nodes } falta { $resource }, como pasa con un grupo vacío en el que no se declaró.
# en: d5f177d0
advice-scale-from-zero-resource-do = Si los { -nodes } del grupo sí lo tienen, decláralo en el grupo. En AWS es este tag:
# en: 7dcc602c
advice-pinned-first-consumer = Su nodeName se salta el planificador, pero la reclamación { $claim } solo recibe un volumen cuando el planificador ha elegido un { -node } (WaitForFirstConsumer).
# en: fd5dcfc2
advice-pinned-first-consumer-do = Quita nodeName, y selecciona el { -node } por su etiqueta:
# en: 05086c37
advice-class-missing-among = La reclamación pide la clase de almacenamiento { $class }, pero el clúster solo tiene { $classes }.
# en: 71ad8af3
advice-class-missing-among-do = Pon en storageClassName una clase que exista, o crea esa clase de almacenamiento. La clase de una reclamación no se puede cambiar, así que elimina la reclamación Pending y créala de nuevo.
# en: cffb7566
advice-class-missing = La reclamación pide la clase de almacenamiento { $class }, que no existe.
# en: 2ad467be
advice-class-missing-do = Pon en storageClassName una clase que exista, o crea esa clase de almacenamiento. La clase de una reclamación no se puede cambiar, así que elimina la reclamación Pending y créala de nuevo.
# en: 87e3665b
advice-volume-rights = El controlador CSI no puede crear volúmenes: la nube rechaza sus credenciales.
# en: 35e25502
advice-volume-rights-do = Da al controlador CSI permisos para crear volúmenes. En EKS, su cuenta de servicio necesita un rol de IAM con la política AmazonEBSCSIDriverPolicy.
# en: 28423470
advice-volume-mode = El controlador de la clase de almacenamiento no admite el modo de acceso de la reclamación. El almacenamiento en bloque no puede ser ReadWriteMany.
# en: 61f9004c
advice-volume-mode-do = Pide ReadWriteOnce, o usa una clase de almacenamiento de archivos, como NFS. Elimina la reclamación y créala de nuevo.
# en: 76307bb4
advice-volume-quota = El almacenamiento tras la clase está lleno, o se agotó la cuota de discos de la nube.
# en: 9094f33b
advice-volume-quota-do = Elimina volúmenes que nadie use, pide uno más pequeño, o solicita más cuota.
# en: 63163294
advice-volume-topology = El controlador CSI no conoce la zona del { -node }, o no puede crear un volumen allí.
# en: 89ee997b
advice-volume-topology-do = Comprueba que el { -pod } del propio controlador se ejecuta en ese { -node }, lo que exige { -tolerations } para sus { -taints }, y que las allowedTopologies de la clase incluyen la zona.
# en: 8f071e14
advice-class-binds-early = La clase de almacenamiento { $class } vincula al instante (Immediate), antes de que el { -pod } tenga el { -node } que su aprovisionador necesita conocer.
# en: 4e8646cb
advice-class-binds-early-do = Vuelve a crear la clase con este modo de vinculación, que no se puede editar, y luego la reclamación:
# en: f9ec6603
advice-volume-needs-node = El aprovisionador crea los volúmenes en un { -node } concreto, y se le pidió uno antes de que el { -pod } tuviera { -node }.
# en: 35be6c28
advice-volume-needs-node-do = Pon volumeBindingMode: WaitForFirstConsumer en la clase de almacenamiento, y vuelve a crear la reclamación. El { -pod } no debe definir nodeName.
# en: a92dde9b
advice-volume-failed = El controlador CSI intentó crear el volumen de la reclamación, y falló.
# en: a338e6ad
advice-volume-failed-do = Corrige lo que indique su error. Los detalles están en el registro del controlador.
# en: a38a4963
advice-volume-mismatch = La reclamación nombra un volumen que falta, está ocupado o no le sirve.
# en: d5687835
advice-volume-mismatch-do = Da a ambos los mismos storageClassName, modos de acceso y volumeMode, y al volumen, capacidad suficiente. Un volumen Released solo vuelve a estar libre al quitar su claimRef.
# en: 690e5eab
advice-ebs-driver = La reclamación espera al controlador CSI de EBS, que no está instalado o no está en marcha.
# en: 0c4de6c5
advice-ebs-driver-do = Instala el complemento aws-ebs-csi-driver, con un rol de IAM. Desde EKS 1.23, la clase gp2 también lo necesita.
# en: 67b1b059
advice-no-provisioner = La clase de la reclamación { $claim } no crea volúmenes, y ningún PersistentVolume libre le sirve.
# en: 6f055bfd
advice-no-provisioner-do = Crea a mano un PersistentVolume por reclamación, con el mismo storageClassName, capacidad suficiente y una nodeAffinity para su { -node }. O instala un aprovisionador.
# en: 8e2488c7
advice-provisioner-silent = La reclamación espera al aprovisionador { $driver }, que no ha respondido.
# en: 74bbd05e
advice-provisioner-silent-do = Instala ese controlador CSI, o averigua por qué no está en marcha.
# en: 8c46d153
advice-no-default-class = La reclamación no nombra una clase de almacenamiento y el clúster no tiene ninguna por defecto, así que nada le crea un volumen.
# en: 2882b08e
advice-no-default-class-do = Marca una StorageClass como predeterminada, o nombra una en la reclamación. Un clúster de kubeadm no trae ninguna: instala antes un aprovisionador, o crea un PersistentVolume a mano.
# en: be9467cb
advice-volumes-apart = Sus volúmenes están en zonas o { -nodes } distintos ({ $first } en { $here }, { $second } en { $there }), así que ningún { -node } alcanza los dos.
# en: c5d3f2f8
advice-volumes-apart-do = Un volumen no puede moverse: copia uno a un volumen nuevo junto al otro, desde una instantánea o una copia de seguridad. Una clase con volumeBindingMode: WaitForFirstConsumer lo evita.
# en: 330f563e
advice-volume-no-node = El volumen { $volume } necesita un { -node } con { $label }, y ningún { -node } tiene esa etiqueta.
# en: 42e4fd31
advice-volume-no-node-do = Recupera o añade un { -node } allí, o corrige la etiqueta del { -node }. Si los datos pueden perderse, elimina la reclamación y el { -pod }, y se creará un volumen nuevo.
# en: 5a92ee67
advice-volume-host-cordoned = Su volumen { $volume } está atado al { -node } { $node }, que está acordonado.
# en: a71e5f02
advice-volume-host-cordoned-do = Un volumen local no puede moverse. Para arrancar en otro sitio sin sus datos, elimina la reclamación y luego el { -pod }. Para conservar los datos, reabre el { -node }:
# en: cb440322
advice-volume-zone-cordoned = Su volumen lo ata a una zona o un { -node }, y los { -nodes } de allí están acordonados o tienen problemas.
# en: 0080ead3
advice-volume-zone-cordoned-do = Reabre o repara el { -node } de allí, o añade uno en la misma zona. El volumen no puede moverse.
# en: c6d9f02b
advice-volume-zone-full = Su volumen lo ata a una zona o un { -node }, y los { -nodes } de allí no tienen sitio para él.
# en: 8323632d
advice-volume-zone-full-do = Libera sitio allí, o añade un { -node } en la zona del volumen. Con un autoescalador, mantén un grupo de { -nodes } en cada zona.
# en: 51f6071d
advice-volume-zone-known = El volumen { $volume } está en { $place }, donde ningún { -node } acepta el { -pod }.
# en: 9fe1853c
advice-volume-zone-known-do = Añade un { -node } allí, o haz que el { -selector } y las { -tolerations } del { -pod } permitan uno. El volumen no puede moverse, salvo como copia de una instantánea.
# en: 74676a53
advice-volume-zone = Su volumen está atado a una zona o un { -node } donde ningún { -node } acepta el { -pod }.
# en: 7ee151cc
advice-volume-zone-do = Añade un { -node } en la zona del volumen, o elimina la reclamación si sus datos pueden perderse. Una clase con volumeBindingMode: WaitForFirstConsumer crea los volúmenes nuevos donde cabe el { -pod }.
# en: 5781373b
advice-claim-missing = Su reclamación { $claim } no existe en su namespace.
# en: ebefd843
advice-claim-missing-do = Crea allí la reclamación, o corrige claimName.
# en: 36992e4d
advice-claim-deleting = Su reclamación { $claim } se está eliminando, y solo se conserva mientras algún { -pod } la use.
# en: fa6ac07c
advice-claim-deleting-do = Elimina los { -pods } que usan la reclamación, también este. Luego créala de nuevo; un StatefulSet lo hace solo.
# en: f92533a8
advice-volume-gone = Su reclamación está vinculada a un volumen que ya no existe.
# en: a8f40c43
advice-volume-gone-do = Restaura el PersistentVolume, o elimina la reclamación y el { -pod } para empezar con uno vacío.
# en: 731715e8
advice-claim-ephemeral = Aún no se ha creado la reclamación de su volumen efímero.
# en: f196b41f
advice-claim-ephemeral-do = Tarda un momento. Si se alarga, una cuota rechaza la reclamación u otra tiene su nombre; los eventos del { -pod } dicen cuál es el caso.
# en: 5e8d2a74
advice-claim-in-use = Otro { -pod } usa su volumen, que solo admite un { -pod } a la vez.
# en: 72a07bbb
advice-claim-in-use-do = Detén antes el otro { -pod }, o da a cada { -pod } su propia reclamación. Un Deployment con un volumen así necesita la estrategia Recreate.
# en: 3f9b3949
advice-volume-count = Los { -nodes } ya tienen conectados todos los volúmenes que admiten.
# en: 63fc8ea8
advice-volume-count-do = Añade { -nodes }, o usa un tipo de máquina que admita más volúmenes.
# en: d55ce455
advice-storage-full = Según el controlador CSI, ningún { -node } tiene almacenamiento libre suficiente para su reclamación.
# en: 6d28e13c
advice-storage-full-do = Pide un volumen más pequeño, o añade almacenamiento a los { -nodes }.
# en: ad3dcceb
advice-no-volume-to-bind = Ningún PersistentVolume libre sirve para su reclamación en estos { -nodes }, y su clase no crea ninguno allí.
# en: fcfe7200
advice-no-volume-to-bind-do = Crea un PersistentVolume con la clase, el tamaño y los modos de acceso de la reclamación, en un { -node } que el { -pod } pueda usar. Si la clase tiene aprovisionador, revisa sus allowedTopologies.
# en: 4a580af9
advice-volume-timeout = Se encontró un { -node }, pero el volumen de la reclamación no se creó a tiempo.
# en: e418eb77
advice-volume-timeout-do = Comprueba que el controlador CSI está instalado y en marcha. Su error está en los eventos de la reclamación.
# en: a94a5da4
advice-claim-unbound = Su PersistentVolumeClaim está sin vincular: no se le ha creado ni encontrado un volumen.
# en: b6208d78
advice-claim-unbound-do = Lee los eventos de la reclamación. Casi siempre el clúster no tiene clase de almacenamiento por defecto, o no está instalado el controlador CSI de la clase.
# en: cf9588dc
advice-first-consumer = La reclamación solo espera a que se planifique un { -pod } que la use, como indica su clase.
# en: 4a6ef429
advice-first-consumer-do = Inicia un { -pod } así, o averigua por qué está Pending. No debe definir nodeName, que se salta el planificador.
# en: fd447741
advice-device-on-tainted-nodes = Los { -nodes } que pueden tener sus dispositivos llevan el { -taint } { $taint }, que no tolera.
# en: f1751f69
advice-device-on-tainted-nodes-do = Añade una { -toleration } para él. El DaemonSet del plugin de dispositivos necesita la misma.
# en: 60190e11
advice-windows-addresses = Ningún { -node } Windows anuncia una dirección IP libre; las reparte el controlador de recursos de VPC de EKS.
# en: dbf0d95d
advice-windows-addresses-do = Activa la compatibilidad con Windows: pon enable-windows-ipam en "true" en el ConfigMap amazon-vpc-cni, y da al rol del clúster la política AmazonEKSVPCResourceController. Si ya está activada, los { -nodes } están llenos.
# en: 9b67fabf
advice-pod-eni-taken = Cada { -pod } con un grupo de seguridad ocupa una interfaz de rama (branch), y el { -node } no tiene ninguna libre de un total de { $count }.
# en: 1cb346bd
advice-pod-eni-taken-do = Añade un { -node }, usa un tipo de instancia mayor, o da un grupo de seguridad a menos { -pods }. La delegación de prefijos y maxPods no añaden interfaces de rama.
# en: d3f0b612
advice-pod-eni = Ningún { -node } anuncia una interfaz de rama (branch) libre, y un { -pod } con grupo de seguridad la necesita.
# en: 68df898c
advice-pod-eni-do = Define ENABLE_POD_ENI=true en el DaemonSet aws-node, y usa un tipo de instancia que admita trunking. La familia t no lo admite.
# en: 322d2697
advice-kvm = Ningún { -node } anuncia el dispositivo de KubeVirt, casi siempre porque los { -nodes } no tienen virtualización por hardware.
# en: aaf8b8e2
advice-kvm-do = Activa la virtualización anidada para que exista /dev/kvm, o define useEmulation en la configuración de KubeVirt. Comprueba que virt-handler se ejecuta en los { -nodes }.
# en: 718392b8
advice-hugepages = Ningún { -node } anuncia suficientes { $resource } libres.
# en: 10c5c489
advice-hugepages-do = Reserva las páginas en el { -node }, y luego reinicia el kubelet, que solo las cuenta al arrancar.
# en: d39d0eef
advice-gpu-absent = Ningún { -node } anuncia { $resource }: hace falta un plugin de dispositivos que haya encontrado las GPU.
# en: 20a0a112
advice-gpu-absent-do = Instala el plugin de dispositivos del fabricante, y haz que tolere los { -taints } de los { -nodes } con GPU. Si ya se ejecuta, lee su registro: casi siempre falta el controlador, o el runtime de contenedores no está configurado para GPU.
# en: 64cecb5f
advice-device-absent = Ningún { -node } anuncia { $resource }, que debe declarar un plugin de dispositivos o un operador.
# en: 265f83f4
advice-device-absent-do = Revisa cómo está escrito el nombre. Luego comprueba que su plugin de dispositivos se ejecuta en los { -nodes } que tienen el dispositivo, y lee su registro.
# en: 4b3cd582
advice-device-taken = El { -node } anuncia { $count } de { $resource }, y otros { -pods } lo ocupan todo.
# en: 1681ed60
advice-device-taken-do = Espera a que termine uno de ellos, detén uno, o añade un { -node }. Un dispositivo no se comparte, así que un despliegue necesita uno libre o la estrategia Recreate.
# en: 1ef0cfa8
advice-device = Ningún { -node } tiene { $resource } libre: otros { -pods } los ocupan todos, o ningún plugin de dispositivos lo anuncia.
# en: 9b7ea84e
advice-device-do = Si falta en el Allocatable de los { -nodes }, instala o repara el plugin de dispositivos y su controlador. Si está, espera a que termine quien lo ocupa o añade un { -node }: un dispositivo no se comparte.
# en: 803cd515
advice-device-claims = Ningún { -node } puede darle los dispositivos que piden sus ResourceClaims.
# en: e9dabbdc
advice-device-claims-do = Comprueba que existen la reclamación y su DeviceClass, y que el controlador publica ResourceSlices con dispositivos libres.
# en: df36de5f
advice-k3s-port = K3s da a cada Service LoadBalancer un puerto de host en cada { -node }, y este lo tiene otro Service. Los puertos 80 y 443 son de Traefik por defecto.
# en: c52f14e1
advice-k3s-port-do = Da otro puerto al Service, o hazlo ClusterIP y accede a él con un Ingress. Para liberar el 80 y el 443, inicia K3s con --disable=traefik.
# en: 34fb8906
advice-daemon-surge-port = El maxSurge del DaemonSet inicia el { -pod } nuevo junto al viejo, que aún ocupa el puerto de host.
# en: 25ca2ca9
advice-daemon-surge-port-do = Deja que el { -pod } viejo se detenga primero:
# en: 96a5691f
advice-rollout-port = El despliegue está bloqueado: el { -pod } antiguo ocupa el puerto de host, y solo se detiene cuando el nuevo está listo.
# en: 3b4d5ba5
advice-rollout-port-do = Pon maxUnavailable en 1, o usa la estrategia Recreate.
# en: 0ef57dc8
advice-rollout-anti-affinity = El despliegue está bloqueado: la antiafinidad aleja al { -pod } nuevo de los antiguos, y maxUnavailable da 0, así que ninguno antiguo puede irse antes.
# en: 7212f962
advice-rollout-anti-affinity-do = Pon maxUnavailable en 1. O añade pod-template-hash a las matchLabelKeys del término, para que solo cuente los { -pods } de la misma revisión.
# en: 19673037
advice-apart-and-down = Necesita un { -node } para él solo, por su antiafinidad o su puerto de host, y los que quedan están acordonados o no están listos.
# en: f8a8f0ae
advice-apart-and-down-do = Reabre o repara uno de esos { -nodes }, o añade otro. Hasta entonces funciona con menos réplicas.
# en: d0187fb4
advice-port-of-sibling = Un { -node } solo puede dar un puerto de host a un { -pod }, y sus otras réplicas lo ocupan en todos los { -nodes } que puede usar.
# en: a59ad864
advice-port-of-sibling-do = No ejecutes más réplicas que { -nodes }, o quita hostPort y usa un Service.
# en: 1865e231
advice-port-holder = Su puerto de host está ocupado, probablemente por { $holder }.
# en: 68a1db6a
advice-port-holder-do = Quédate con uno de los dos, o da otro puerto a uno.
# en: 4f81b9aa
advice-host-port = Otro { -pod } ocupa su puerto de host en todos los { -nodes } que puede usar.
# en: 8fc36f70
advice-host-port-do = Elige otro puerto, añade un { -node }, o quita hostPort y usa un Service. Con hostNetwork, cada containerPort es un puerto de host.
# en: 66e4037c
advice-spread-label = A los { -nodes } les falta la etiqueta que su restricción de propagación de topología usa como topologyKey.
# en: da2694b8
advice-spread-label-do = Etiqueta los { -nodes }, usa una clave que tengan, como kubernetes.io/hostname, o define whenUnsatisfiable: ScheduleAnyway.
# en: acf2810e
advice-spread-full = Su restricción de propagación de topología solo permite el { -domain } más vacío, y los { -nodes } de allí no tienen sitio.
# en: ed8d03bb
advice-spread-full-do = Añade un { -node } en ese { -domain }, sube maxSkew, o define whenUnsatisfiable: ScheduleAnyway.
# en: aaa6eb7f
advice-spread-tainted = Probablemente su restricción de propagación de topología cuenta un { -node } con { -taint } o acordonado como un { -domain } vacío, que nunca podrá llenar.
# en: a173debb
advice-spread-tainted-do = Define nodeTaintsPolicy: Honor en la restricción, para que solo cuenten los { -nodes } que tolera.
# en: e7238046
advice-spread = Un { -pod } más superaría el maxSkew de su restricción de propagación de topología en todos los { -nodes } que puede usar.
# en: 9cb5851d
advice-spread-do = Añade un { -node } en el { -domain } más vacío, baja minDomains, o define whenUnsatisfiable: ScheduleAnyway. En un despliegue, matchLabelKeys: [pod-template-hash] deja los { -pods } antiguos fuera del recuento.
# en: f61fd0de
advice-karpenter-replicas = Cada réplica de Karpenter necesita un { -node } propio que Karpenter no gestione, y no hay suficientes.
# en: 7c9af8a7
advice-karpenter-replicas-do = Añade un { -node } al grupo en el que se ejecuta, o pon replicas en 1 en su chart.
# en: 5463e259
advice-anti-affinity-count =
    { $count ->
        [one] Su antiafinidad obligatoria separa sus { -pods }, y tiene { $replicas } réplicas para { $count } { -node } utilizable.
       *[other] Su antiafinidad obligatoria separa sus { -pods }, y tiene { $replicas } réplicas para { $count } { -nodes } utilizables.
    }
# en: 112c10bb
advice-anti-affinity-count-do = Añade { -nodes }, ejecuta menos réplicas, o cambia la regla a preferredDuringSchedulingIgnoredDuringExecution.
# en: 29a636ef
advice-anti-affinity = Una antiafinidad obligatoria lo aleja de un { -pod } en cada { -node } que podría aceptarlo, casi siempre de sus propias réplicas.
# en: 1a6bb1ab
advice-anti-affinity-do = Añade { -nodes }, ejecuta menos réplicas, o cambia la regla a preferredDuringSchedulingIgnoredDuringExecution. Si solo pasa en un despliegue, pon maxUnavailable en 1.
# en: 1e66f64d
advice-pod-affinity = Su afinidad de { -pods } obligatoria necesita cerca un { -pod } que coincida, y no lo hay en ningún { -node } que pudiera aceptarlo.
# en: 42a06612
advice-pod-affinity-do = Inicia antes ese { -pod }, y revisa el labelSelector y la topologyKey del término. Un término solo busca en el namespace del propio { -pod }, salvo que nombre otros.
# en: be8b4f9a
advice-cpu-unit = Solicita { $cores } CPU enteras; lo más probable es que se quisiera escribir { $cores }m.
# en: 84442f61
advice-cpu-unit-do = Escribe la solicitud con una m, que indica milésimas de CPU.
# en: e6d55f8b
advice-request-above-size = Solicita { $requested } de { $resource }, y el { -node } más grande del texto pegado solo puede asignar { $size }.
# en: 126b35de
advice-request-above-size-do = Baja la solicitud, o añade un { -node } más grande. Lo asignable (allocatable) es menos que el tamaño de la máquina, y los DaemonSets ocupan una parte.
# en: ad798f60
advice-daemon-full = El { -pod } de un DaemonSet solo puede ir a su propio { -node }, y a este no le queda { $resource } para él.
# en: 4f42825d
advice-daemon-full-do = Da al DaemonSet una clase de prioridad alta, para que otros { -pods } le dejen sitio, o saca un { -pod } de ese { -node }. Un autoescalador no añade ningún { -node } para él.
# en: b2a0c6ea
advice-full-and-unwell = Algunos { -nodes } no están listos, y a los demás no les queda sitio para él.
# en: 38b4bf02
advice-full-and-unwell-do = Arregla lo que indiquen las condiciones de esos { -nodes }, o espera si acaban de arrancar. No toleres su { -taint }. Si no van a volver, añade un { -node }.
# en: 8cf5ddeb
advice-full-and-pressure = A algunos { -nodes } les falta disco, memoria o ID de proceso ({ $key }), y a los demás no les queda sitio para él.
# en: b53d9949
advice-full-and-pressure-do = Libera parte de ese recurso en esos { -nodes }, y el { -taint } se irá solo. No lo toleres. Si no, añade un { -node }.
# en: 05ef6ace
advice-full-and-starting = Algunos { -nodes } aún tienen el { -taint } de arranque { $key }, y a los demás no les queda sitio para él.
# en: 07bfcd8a
advice-full-and-starting-do = Un agente del { -node }, como un controlador CSI o el plugin de red, quita el { -taint } cuando está listo. Si el { -taint } sigue ahí varios minutos, lee el registro del { -pod } de ese agente allí, y reinícialo. No toleres el { -taint }.
# en: 9a98fe72
advice-full-and-cordoned = Algunos { -nodes } están acordonados, como tras un drenaje o una actualización, y a los demás no les queda sitio para él.
# en: aaf5cf02
advice-full-and-cordoned-do = Si deben seguir así, añade un { -node } o baja las solicitudes. Si no, reábrelos:
# en: 65f204ad
advice-too-many-pods = Los { -nodes } que puede usar ya tienen todos los { -pods } que se les permiten.
# en: 434308cb
advice-too-many-pods-do = Añade un { -node }, o sube el maxPods del kubelet. En EKS el límite depende de las direcciones del tipo de instancia: usa un tipo mayor, o la delegación de prefijos.
# en: f1828afe
advice-too-small = Solicita más { $resource } de lo que puede asignar cualquier { -node }.
# en: 0e1896d7
advice-too-small-do = Baja la solicitud, o añade un { -node } más grande. El Allocatable de un { -node } es menor que su tamaño, porque una parte se reserva para el sistema.
# en: 13bf8644
advice-requests-not-use = El planificador cuenta las solicitudes, no el uso: top muestra como máximo un { $used } de la CPU en uso, pero las solicitudes de otros { -pods } no dejan bastante para este.
# en: 0acf7b0d
advice-requests-not-use-do = Baja las solicitudes que superen con mucho el uso real, o añade un { -node }.
# en: 9a86da6b
advice-memory-requests-not-use = El planificador cuenta las solicitudes, no el uso: top muestra como máximo un { $used } de la memoria en uso, pero las solicitudes de otros { -pods } no dejan bastante para este.
# en: e135a857
advice-memory-requests-not-use-do = Baja las solicitudes que superen con mucho el uso real, o añade un { -node }.
# en: dc7c968f
advice-request-above-free = Solicita { $requested } de { $resource }, y al { -node } más vacío del texto pegado le queda { $free } de { $size }: el resto ya lo solicitan otros { -pods }.
# en: 21cb063f
advice-request-above-free-do = Baja la solicitud a lo que queda, libera sitio, o añade un { -node } más grande. Los DaemonSets ocupan una parte de cada { -node }, así que ningún { -pod } recibe uno entero.
# en: 7a688a4b
advice-no-room = A ninguno de los { -nodes } que puede usar le queda suficiente { $resource } para su solicitud.
# en: 168e50c8
advice-no-room-do = Añade un { -node }, o uno más grande, o baja las solicitudes que superen con mucho el uso real. El planificador cuenta lo que los { -pods } solicitan, no lo que usan.
# en: 24f19a1a
advice-cni = El { -node } está NotReady porque no tiene un plugin de red (CNI) que funcione.
# en: cf30a72f
advice-cni-do = Instala un plugin de red, como Calico, Cilium o Flannel, o averigua por qué su { -pod } no se ejecuta en ese { -node }. Entonces el { -taint } se quita solo.
# en: 1a5e76ed
advice-runtime-down = El { -node } está NotReady porque su runtime de contenedores no responde.
# en: e6470b47
advice-runtime-down-do = Reinicia containerd y el kubelet en ese { -node }, y lee sus registros.
# en: 33114dda
advice-unreachable = El kubelet del { -node } dejó de informar, así que Kubernetes mantiene en el { -node } el { -taint } de inalcanzable.
# en: 27a67162
advice-unreachable-do = Comprueba que la máquina está encendida y llega al servidor de API, y lee allí journalctl -u kubelet. Quitar el { -taint } no sirve: se repone hasta que el kubelet informe.
# en: adde1e55
advice-cloud-uninitialized = El kubelet usa un proveedor de nube externo, y ningún cloud controller manager ha inicializado aún el { -node }.
# en: 7da9d497
advice-cloud-uninitialized-do = Instala el cloud controller manager del proveedor, o lee su registro: es quien quita el { -taint }. Si no hay nube, quita --cloud-provider=external y vuelve a unir el { -node }.
# en: 6ffe63b5
advice-cilium = El { -taint } node.cilium.io/agent-not-ready sigue hasta que el agente de Cilium esté listo en el { -node }, y no lo está.
# en: d3d0022b
advice-cilium-do = Repara el agente y el operador de Cilium, que son quienes lo quitan. Si Cilium se desinstaló, quita tú el { -taint }:
# en: 908004d9
advice-not-ready = Los { -nodes } que podría usar están NotReady.
# en: 9826baf7
advice-not-ready-do = Corrige lo que indique la condición Ready del { -node }. En un clúster nuevo casi siempre falta el plugin de red (CNI); si no, suele ser el kubelet. No toleres el { -taint }.
# en: 23c93c7c
advice-disk-pressure = Al { -node } le falta espacio en disco, así que su kubelet le puso el { -taint } disk-pressure.
# en: 7f45c3b2
advice-disk-pressure-do = Libera espacio en su disco (imágenes sin usar, registros, datos de emptyDir) o amplíalo. El { -taint } se quita solo unos cinco minutos después.
# en: f7f9f978
advice-memory-pressure = Al { -node } le falta memoria, así que su kubelet le puso el { -taint } memory-pressure.
# en: b7cfcd63
advice-memory-pressure-do = Busca los { -pods } que usan mucha más memoria de la que solicitan, y dales solicitudes y límites realistas. El { -taint } se quita solo.
# en: 6475ad58
advice-pid-pressure = Al { -node } le faltan ID de proceso.
# en: e0c036f1
advice-pid-pressure-do = Busca el { -pod } que acumula procesos, y define podPidsLimit en el kubelet. El { -taint } se quita solo.
# en: 0e4dd58f
advice-no-network = Las rutas de red del { -node } no están configuradas.
# en: 522146e9
advice-no-network-do = Lee el registro del plugin de red en ese { -node }, o el del cloud controller manager si es quien crea las rutas.
# en: 540e7433
advice-shut-down = El { -node } está marcado como apagado o fuera de servicio.
# en: bb32f1dc
advice-shut-down-do = Enciende la máquina o reemplázala. Un { -taint } out-of-service se puso a mano, y hay que quitarlo a mano.
# en: a87cd699
advice-start-up-taint = Los { -nodes } aún tienen el { -taint } de arranque { $key }, que un agente quita cuando está listo allí.
# en: 870a9a25
advice-start-up-taint-do = Averigua por qué el { -pod } de ese agente no está listo en el { -node }. Debe tolerar todos los { -taints } del { -node }; tus propios { -pods } no deberían tolerar este.
# en: 29b7e903
advice-leaving = Los { -nodes } que podría usar se están retirando ({ -taint } { $key }).
# en: ef48e979
advice-leaving-do = Espera a sus reemplazos, o añade un { -node }. Si un { -node } se queda así, puede que un presupuesto de interrupción bloquee su drenaje.
# en: ca83c7c0
advice-fargate = Un { -node } de Fargate solo acepta el { -pod } para el que se creó, y este { -pod } no se envió a Fargate: ningún perfil de Fargate coincidía con él cuando se creó.
# en: c222d0cb
advice-fargate-do = Haz que un perfil de Fargate coincida con su namespace y sus etiquetas, y luego vuelve a crear los { -pods }. Una { -toleration } no sirve. A un CoreDNS antiguo también hay que quitarle la anotación compute-type.
# en: c0f063ec
advice-helm-hook = Es el { -pod } de un Job de hook de un chart, que tiene su propia clave para las { -tolerations }, así que nada tolera { $taint }.
# en: d2b5d88b
advice-helm-hook-do = Pon la { -toleration } también en el bloque del hook en los values. En ingress-nginx y kube-prometheus-stack es admissionWebhooks.patch.tolerations.
# en: 4a36744d
advice-spot = Los { -nodes } spot tienen el { -taint } { $taint }, para que solo vayan allí los { -pods } que soportan un desalojo.
# en: 148dc405
advice-spot-do = Si lo soporta, añade una { -toleration }. Si no, añade un grupo de { -nodes } normales.
# en: 4d489197
advice-arm = GKE pone el { -taint } { $taint } a sus { -nodes } Arm, para que solo vayan allí los { -pods } con una imagen para Arm.
# en: f4a902e7
advice-arm-do = Si sus imágenes son multiarquitectura, añade una { -toleration }. Si no, añade un grupo de { -nodes } x86.
# en: 1931333b
advice-virtual-node = Los únicos { -nodes } que quedan son virtuales o aislados (sandbox), con el { -taint } { $taint }.
# en: a8735297
advice-virtual-node-do = Añade un { -node } normal. Tolera el { -taint } solo si el { -pod } está hecho para esos { -nodes }.
# en: 0baaaf23
advice-system-node-only = El único { -node } del clúster está reservado para sus complementos críticos, con el { -taint } CriticalAddonsOnly.
# en: 84ee9a08
advice-system-node-only-do = Añade un worker sin ese { -taint }: un grupo de { -nodes } de usuario en AKS, o un agente en k3s y RKE2. Si solo quieres una máquina, quita el { -taint } de su configuración y del { -node }.
# en: de8b36e3
advice-system-pool = Los únicos { -nodes } que podría usar están reservados a los complementos del clúster, con el { -taint } CriticalAddonsOnly.
# en: 5927278e
advice-system-pool-do = Añade un grupo de { -nodes } de usuario para tus cargas de trabajo, o escala el que tienes. No toleres este { -taint }.
# en: 5448b8a6
advice-taint-and-selector = Su { -selector } o su afinidad descarta unos { -nodes }, y no tolera el { -taint } { $taint } de los demás.
# en: 1771261a
advice-taint-and-selector-do = Si debe ir a esos { -nodes }, añade una { -toleration }: un { -selector } por sí solo no lo deja entrar. Si no, corrige el { -selector }.
# en: 28a0b09d
advice-taint = No tolera el { -taint } { $taint }, y ningún { -node } sin { -taint } puede aceptarlo.
# en: 58644609
advice-taint-do = Si esos { -nodes } son para él, añade una { -toleration } a la plantilla del { -pod }. Si no, añade { -nodes } sin el { -taint }.
# en: 780a09d2
advice-some-taint = Los { -nodes } tienen { -taints } que no tolera, y el mensaje no dice cuáles.
# en: 90ace975
advice-some-taint-do = Mira los { -taints }. Tolera el que reserve { -nodes } para esta carga de trabajo, pero repara el { -node } cuyo { -taint } empiece por node.kubernetes.io.
# en: fd381ffc
advice-cordoned = Los { -nodes } que podría usar están acordonados, como tras un drenaje o durante una actualización.
# en: 0a5e6ccf
advice-cordoned-do = Reábrelos con uncordon cuando termine el trabajo en ellos.
# en: 85643cc6
advice-master-label = Selecciona la etiqueta node-role.kubernetes.io/master, que los { -nodes } ya no reciben.
# en: 8715a165
advice-master-label-do = Desde Kubernetes 1.24, esa etiqueta es node-role.kubernetes.io/control-plane. Selecciónala, y tolera el { -taint } del mismo nombre.
# en: 0bac2ea4
advice-conflicting-terms = Los términos de su afinidad de { -node } nombran { -nodes } que se excluyen entre sí.
# en: 8d43d0fa
advice-conflicting-terms-do = Las expresiones de un término deben cumplirse todas. Pon las alternativas en nodeSelectorTerms separados.
# en: e1642062
advice-selector-known = Ningún { -node } que pudiera aceptarlo tiene la etiqueta { $label }, que selecciona.
# en: 1d1442f3
advice-selector-known-do = Corrige el { -selector }, o pon la etiqueta en los { -nodes } previstos. Si su grupo está escalado a cero, hay que declarar la etiqueta al autoescalador.
# en: 18d315d0
advice-selector = Ningún { -node } que pudiera aceptarlo cumple su { -node-selector } o su afinidad de { -node }.
# en: f6fa6680
advice-selector-do = Compáralos con las etiquetas de los { -nodes }, letra por letra. Corrige el { -pod }, o etiqueta o añade los { -nodes } previstos.
# en: f64d0c2a
advice-single-node = El único { -node } del clúster es su plano de control, que un { -taint } mantiene libre de { -pods } normales.
# en: 730b850a
advice-single-node-do = En un clúster de una sola máquina, quita el { -taint }. En producción, añade un worker.
# en: 164d6804
advice-no-worker = Los únicos { -nodes } que podría usar son del plano de control, que un { -taint } mantiene libre de { -pods } normales.
# en: d1b40b1d
advice-no-worker-do = Añade un worker, o averigua por qué no se han unido los workers. En un clúster pequeño de pruebas puedes quitar el { -taint }:
# en: ec89c6a0
advice-one-taint = Un { -node } tiene un { -taint } que no tolera.
# en: 92ac1800
advice-one-taint-do = Mira el { -taint }. Si es el del plano de control, el { -pod } necesita otro { -node }.
# en: 539429a2
advice-no-nodes = El clúster no tiene { -nodes }: ninguno se ha registrado.
# en: 15248d3b
advice-no-nodes-do = Añade un grupo de { -nodes }. Si hay máquinas, lee el registro del kubelet en una para ver por qué no puede unirse: casi siempre es su rol o su ruta al servidor de API.
# en: 734d1a88
advice-gang = Pertenece a un grupo de { -pods } que se colocan todos juntos o ninguno, y no todos caben o existen.
# en: e0193ada
advice-gang-do = Haz sitio para todo el grupo, o baja su tamaño mínimo.
# en: 16f06e63
advice-node-features = Ningún { -node } tiene en su kubelet una función que el { -pod } necesita.
# en: 25997639
advice-node-features-do = Actualiza los { -nodes }, o activa el feature gate en sus kubelets.
# en: 15e3f74f
advice-kueue-gate = Kueue lo retiene hasta que su cola tenga cuota para él.
# en: 65c9b334
advice-kueue-gate-do = Lee las condiciones de su Workload. Kueue quita el bloqueo cuando lo admite.
# en: 43d46ce5
advice-gate = Tiene bloqueos de planificación (scheduling gates).
# en: 167a013d
advice-gate-do = Quien añadió un bloqueo debe quitarlo, así que comprueba que ese controlador está en marcha. Para quitarlos todos a mano:
# en: 93729155
advice-other-scheduler = Pide el planificador { $scheduler }, y ninguno con ese nombre ha intentado colocarlo.
# en: e94364f9
advice-other-scheduler-do = Comprueba que ese planificador está instalado y en marcha, o quita schedulerName para usar el predeterminado.
# en: a8431a40
advice-untried = Ningún planificador ha intentado colocarlo: no tiene eventos ni condición PodScheduled.
# en: 2739fb4a
advice-untried-do = Salvo que tenga solo unos segundos, comprueba que kube-scheduler está en marcha y llega al servidor de API, y que el schedulerName del { -pod } es el de un planificador en marcha.
# en: dcc026b7
advice-group-at-max = El autoescalador no añade ningún { -node }, porque un grupo que podría aceptar el { -pod } está en su tamaño máximo.
# en: d63b7b96
advice-group-at-max-do = Sube el máximo de ese grupo de { -nodes }.
# en: 4d42d8f5
advice-cluster-at-max = El autoescalador no añade ningún { -node }, porque el clúster alcanzó su límite de { -nodes }, CPU o memoria.
# en: ce8cdc87
advice-cluster-at-max-do = Sube --max-nodes-total, --cores-total o --memory-total. En GKE son los límites del aprovisionamiento automático.
# en: 6edbb0ae
advice-group-too-small = El autoescalador no añade ningún { -node }, porque el { -pod } no cabría ni en uno nuevo, junto a sus DaemonSets.
# en: f8952e9b
advice-group-too-small-do = Añade un grupo de { -nodes } con máquinas más grandes, o baja la solicitud.
# en: 5c67cef1
advice-group-volume = El autoescalador no añade ningún { -node }, porque ningún grupo lo pondría donde está el volumen del { -pod }.
# en: 111897cc
advice-group-volume-do = Mantén un grupo de { -nodes } en cada zona. Un grupo vacío debe declarar su etiqueta de zona en su plantilla.
# en: 51f301d7
advice-group-selector = El autoescalador no añade ningún { -node }, porque la plantilla de ningún grupo tiene las etiquetas que selecciona el { -pod }.
# en: a28fd991
advice-group-selector-do = Si los { -nodes } de un grupo sí reciben la etiqueta, declárala en el grupo, como necesita uno vacío. En AWS es este tag:
# en: 909defa8
advice-group-taint = El autoescalador no añade ningún { -node }, porque el { -pod } no tolera los { -taints } de sus grupos.
# en: 66a511d4
advice-group-taint-do = Tolera el { -taint } del grupo previsto. Si el grupo está vacío, comprueba que su plantilla declara los mismos { -taints } que reciben sus { -nodes }.
# en: 4e24c41d
advice-group-unknown = El autoescalador no conoce ningún grupo de { -nodes } que pueda ampliar para el { -pod }.
# en: da9b8267
advice-group-unknown-do = Comprueba que el grupo tiene activado el autoescalado, y que lleva los tags con los que lo encuentra el autoescalador.
# en: 89167d3f
advice-group-rules = El autoescalador no añade ningún { -node }, porque la afinidad, el reparto o el puerto de host del { -pod } también lo dejarían fuera de uno nuevo.
# en: d29c8770
advice-group-rules-do = Añade un grupo de { -nodes } en el { -domain } que necesita la regla, o relaja la regla.
# en: 9f561a67
advice-quota-unset = La cuota { $quota } cuenta { $fields }, así que cada contenedor debe definirlo.
# en: 7c3af7fa
advice-quota-unset-do = Defínelo en cada contenedor, también en los de inicio y los sidecars, o añade al namespace un LimitRange con valores por defecto.
# en: 7259b10a
advice-quota-exceeded = Con uno más, el namespace superaría su cuota { $quota }.
# en: 7f90c636
advice-quota-exceeded-do = Sube la cuota, baja las solicitudes o los límites, o quita algo. Un despliegue también necesita sitio para sus { -pods } extra, salvo que maxSurge sea 0.
# en: 127e0f00
advice-quota-scope = El clúster solo permite esta clase de prioridad en un namespace con una ResourceQuota para ella, como hace GKE.
# en: 5234f0cc
advice-quota-scope-do = Crea allí una ResourceQuota con un scopeSelector para la clase, o usa una PriorityClass propia.
# en: b166e702
advice-limit-range = Sus solicitudes o límites quedan fuera de lo que permite el LimitRange del namespace.
# en: b36aefbb
advice-limit-range-do = Ajústalos al rango, o cambia el LimitRange.
# en: b03b9547
advice-request-above-limit = Una solicitud supera su límite, que quizá le dio un LimitRange por defecto.
# en: e54c6bb5
advice-request-above-limit-do = Define tú el límite, al menos tan alto como la solicitud.
# en: 9be4c206
advice-pod-security = El namespace impone el nivel { $level } de Pod Security, y el { -pod } lo incumple.
# en: d830feb1
advice-pod-security-do = Cambia los campos que lista el mensaje. Si el { -pod } necesita esos permisos, como puede pasar con un agente de { -node }, etiqueta su namespace:
# en: ed6dafee
advice-service-account = Su cuenta de servicio { $account } no existe en su namespace.
# en: 8b3f19dd
advice-service-account-do = Créala, o corrige serviceAccountName.
# en: 69a1408b
advice-priority-class = Su PriorityClass { $class } no existe.
# en: 97898f3f
advice-priority-class-do = Créala, o corrige priorityClassName.
# en: c96d743e
advice-runtime-class = Su RuntimeClass falta, o contradice la sobrecarga o el { -node-selector } del propio { -pod }.
# en: 95e5d921
advice-runtime-class-do = Crea la clase, o deja que ella fije esos campos.
# en: 1e69baf2
advice-namespace-terminating = Su namespace se está eliminando, y no admite objetos nuevos.
# en: 4502fa80
advice-namespace-terminating-do = Espera a que desaparezca, y vuelve a crearlo. Si no desaparece, sus condiciones nombran los objetos o finalizers que lo retienen.
# en: d0228c0e
advice-pod-immutable = Casi todo el spec de un { -pod } es fijo una vez creado. Se le pueden añadir { -tolerations }, pero no cambiarlas ni quitarlas.
# en: 61076224
advice-pod-immutable-do = Cambia la plantilla de su Deployment u otro propietario. Si el { -pod } no tiene propietario, elimínalo y vuelve a crearlo.
# en: 61e50e56
advice-webhook-down = El servidor de API no llega al webhook de admisión { $webhook }, y por eso rechaza todos los { -pods } que este cubre.
# en: 02c7933a
advice-webhook-down-do = Repara los { -pods } y el Service del propio webhook. Si su software se desinstaló, elimina la configuración que quedó.
# en: a5e35c6f
advice-webhook-denies = El webhook de admisión { $webhook } prohíbe el { -pod }.
# en: 19c86ed1
advice-webhook-denies-do = Cambia lo que indique su mensaje, o pide una excepción al responsable de la política.
# en: afec5b3a
advice-policy-denies = La política de admisión { $policy } lo prohíbe.
# en: 70f57814
advice-policy-denies-do = Cambia lo que indique su mensaje, o pide una excepción al responsable de la política.
# en: 0b2e8f69
advice-namespace-selector = Su { -node-selector } contradice el que su namespace da a cada { -pod }.
# en: 5368cf5f
advice-namespace-selector-do = Quita el del propio { -pod }, o cambia la anotación del namespace.
# en: 89f9e7f8
advice-security-context-constraint = Ninguna restricción de contexto de seguridad de OpenShift permite el { -pod }.
# en: f4bcf104
advice-security-context-constraint-do = Quita los ID de usuario fijos y los permisos que lista el mensaje, o concede a su cuenta de servicio una restricción que los permita.
# en: 0eca9b93
advice-budgets-overlap = Dos presupuestos de interrupción seleccionan el mismo { -pod }, y un { -pod } así no se puede desalojar, permitan lo que permitan.
# en: 8f63431e
advice-budgets-overlap-do = Elimina un presupuesto, o ajusta su selector para que no se solapen.
# en: 37cdc468
advice-budget-unready = Los { -pods } que no están listos agotan el presupuesto de interrupción.
# en: b3cb4287
advice-budget-unready-do = Haz primero que esos { -pods } estén listos. Para que un drenaje desaloje los que no lo están, define unhealthyPodEvictionPolicy: AlwaysAllow en el presupuesto.
# en: 1dc3b5a0
advice-budget-listed = El PodDisruptionBudget { $budget } no permite ninguna interrupción, así que el { -pod } no se puede desalojar.
# en: 092239af
advice-budget-listed-do = Añade una réplica o pon en marcha las que no están listas, para que sobre una. O dale al presupuesto maxUnavailable: 1. Con una sola réplica, minAvailable: 1 bloquea todo drenaje.
# en: 9787a6b1
advice-budget = Un PodDisruptionBudget no permite ninguna interrupción, así que el { -pod } no se puede desalojar.
# en: 87c36b53
advice-budget-do = Añade una réplica o pon en marcha las que no están listas, para que sobre una. O dale al presupuesto maxUnavailable: 1. Con una sola réplica, minAvailable: 1 bloquea todo drenaje.
# en: 464f5a28
advice-do-not-disrupt = Un { -pod } de allí tiene una anotación que prohíbe al autoescalador desalojarlo.
# en: fdd55973
advice-do-not-disrupt-do = Espera a que ese { -pod } termine, o quítale karpenter.sh/do-not-disrupt o cluster-autoscaler.kubernetes.io/safe-to-evict.
# en: 06e3c0e1
advice-scale-down-system-pod = El autoescalador del clúster conserva un { -node } que ejecuta un { -pod } de kube-system sin presupuesto de interrupción.
# en: cac10add
advice-scale-down-system-pod-do = Dale a ese { -pod } un PodDisruptionBudget, o ejecuta el autoescalador con --skip-nodes-with-system-pods=false.
# en: 9c62ead7
advice-scale-down-local-data = El autoescalador del clúster conserva un { -node } en el que un { -pod } tiene un volumen emptyDir o hostPath.
# en: b13075c8
advice-scale-down-local-data-do = Si esos datos se pueden perder, pon al { -pod } la anotación cluster-autoscaler.kubernetes.io/safe-to-evict: "true".
# en: 172bcf86
advice-drain-local-data = Un { -pod } tiene un volumen emptyDir, cuyos archivos se pierden al desalojarlo, así que drain pregunta antes.
# en: e8046c14
advice-drain-local-data-do = Si solo son archivos temporales, añade --delete-emptydir-data (antes --delete-local-data). Las reclamaciones no se tocan.
# en: a9056ac4
advice-drain-bare-pod = Un { -pod } no tiene controlador, así que nada volvería a crearlo, y drain pregunta antes.
# en: c1756b2e
advice-drain-bare-pod-do = Guarda su manifiesto si lo necesitas, y añade --force.
# en: c8b3e49f
advice-drain-daemons = El { -node } tiene { -pods } de DaemonSets, que drain no puede mover.
# en: 4cff24e9
advice-drain-daemons-do = Añade --ignore-daemonsets. Se quedan hasta que el { -node } desaparece.
# en: 36e3ee08
advice-drain-timeout = Un { -pod } no terminó antes de agotarse el tiempo del drenaje.
# en: 634fb9e3
advice-drain-timeout-do = Busca un periodo de gracia largo, un finalizer o un kubelet caído.
# en: e5463626
advice-multi-attach = Su volumen sigue conectado a otro { -node }, y solo puede conectarse a uno.
# en: e3f026e9
advice-multi-attach-do = Detén el { -pod } que lo tiene allí. Un Deployment con un volumen así necesita una sola réplica y la estrategia Recreate. Tras la caída de un { -node }, tarda unos seis minutos.
# en: 469b3e6b
advice-no-address = Al plugin de red no le queda ninguna dirección IP para él en ese { -node }.
# en: edcd7469
advice-no-address-do = Libera o añade direcciones en la subred o en el rango del { -node }, o baja maxPods a lo que el { -node } puede direccionar.
# en: 2c173930
advice-kubelet-rejects = El kubelet lo rechazó por falta de sitio, como pasa cuando nodeName se salta el planificador.
# en: fbef3354
advice-kubelet-rejects-do = Usa un { -node-selector } en lugar de nodeName, y elimina los { -pods } fallidos.
# en: fad6d4cd
advice-sandbox = El { -node } no puede preparar la red o el sandbox del { -pod }.
# en: 936a5a09
advice-sandbox-do = Lee el registro del { -pod } del plugin de red en ese { -node }.
# en: 3b8436a7
advice-mount = Uno de sus volúmenes no se puede conectar o montar.
# en: b8b2b9ed
advice-mount-do = Comprueba que existe el Secret, ConfigMap o disco que nombra el mensaje, y que el controlador CSI se ejecuta en ese { -node }.
# en: 3569bfad
advice-image = No se puede descargar su imagen.
# en: 9c94b675
advice-image-do = Revisa el nombre y el tag de la imagen, las credenciales del registro en imagePullSecrets, y que exista para la arquitectura del { -node }.
# en: 561ff087
advice-daemon-selector = Ninguno de los { -nodes } que tolera tiene la etiqueta { $label }, que selecciona el DaemonSet { $name }.
# en: 2bddc031
advice-daemon-selector-do = Etiqueta los { -nodes } previstos, o corrige el { -selector }. kubeadm no da etiqueta de rol a los workers.
# en: c4bc0535
advice-daemon-taints = Los { -taints } o su afinidad de { -node } dejan al DaemonSet { $name } fuera de todos los { -nodes }.
# en: 65ef1a9f
advice-daemon-taints-do = Añade { -tolerations } para los { -taints } de los { -nodes }. Un DaemonSet no crea un { -pod } para un { -node } que lo rechazaría, así que no hay nada Pending.
# en: 63ceae02
advice-uneven = Por defecto, el planificador solo prefiere repartir las réplicas, y nunca mueve un { -pod } en marcha.
# en: 9245b338
advice-uneven-do = Añade una restricción de propagación de topología con whenUnsatisfiable: DoNotSchedule, y reinicia el despliegue.
# en: 29d668c1
advice-skewed = Una restricción de propagación solo se comprueba al colocar un { -pod }, y nada devuelve a su sitio los { -pods } en marcha.
# en: c3aa8399
advice-skewed-do = Reinicia el despliegue, o ejecuta el descheduler. Con matchLabelKeys: [pod-template-hash], un despliegue no cuenta sus { -pods } antiguos.
