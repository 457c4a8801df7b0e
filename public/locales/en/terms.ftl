### The words that the Words switch changes. Each has a kitchen form and a Kubernetes form.
###
### A message writes { -pod } and gets "tray" or "pod". A lesson writes ~tray~. The ids are the Kubernetes words.
### Both forms of an English term start with a consonant, so "a" is right before either.

-kitchen-pod = tray
-kitchen-pods = trays
-kitchen-Pod = Tray
-kitchen-Pods = Trays
-kitchen-node = stall
-kitchen-nodes = stalls
-kitchen-Node = Stall
-kitchen-Nodes = Stalls
-kitchen-taint = lock
-kitchen-taints = locks
-kitchen-Taint = Lock
-kitchen-Taints = Locks
-kitchen-toleration = key
-kitchen-tolerations = keys
-kitchen-Toleration = Key
-kitchen-Tolerations = Keys
-kitchen-selector = sign
-kitchen-selectors = signs
-kitchen-Selector = Sign
-kitchen-Selectors = Signs
# After -kitchen-selector, because a lesson's ~sign~ is the first term with that word.
-kitchen-node-selector = sign
-kitchen-domain = hall
-kitchen-domains = halls
-kitchen-Domain = Hall
-kitchen-Domains = Halls
-kitchen-volume = pantry
-kitchen-volumes = pantries
-kitchen-Volume = Pantry

-kubernetes-pod = pod
-kubernetes-pods = pods
-kubernetes-Pod = Pod
-kubernetes-Pods = Pods
-kubernetes-node = node
-kubernetes-nodes = nodes
-kubernetes-Node = Node
-kubernetes-Nodes = Nodes
-kubernetes-taint = taint
-kubernetes-taints = taints
-kubernetes-Taint = Taint
-kubernetes-Taints = Taints
-kubernetes-toleration = toleration
-kubernetes-tolerations = tolerations
-kubernetes-Toleration = Toleration
-kubernetes-Tolerations = Tolerations
-kubernetes-selector = selector
-kubernetes-selectors = selectors
-kubernetes-Selector = Selector
-kubernetes-Selectors = Selectors
-kubernetes-node-selector = node selector
-kubernetes-domain = domain
-kubernetes-domains = domains
-kubernetes-Domain = Domain
-kubernetes-Domains = Domains
-kubernetes-volume = volume
-kubernetes-volumes = volumes
-kubernetes-Volume = Volume

## Verbs. English uses { -taint } and { -taints } as verbs too.

-kitchen-tainted = locked
-kitchen-Tainted = Locked
-kitchen-tainting = locking
-kitchen-Tainting = Locking
-kitchen-untaint = unlock
-kitchen-Untaint = Unlock
-kitchen-untaints = unlocks
-kitchen-untainted = unlocked
-kitchen-Untainted = Unlocked

-kubernetes-tainted = tainted
-kubernetes-Tainted = Tainted
-kubernetes-tainting = tainting
-kubernetes-Tainting = Tainting
-kubernetes-untaint = untaint
-kubernetes-Untaint = Untaint
-kubernetes-untaints = untaints
-kubernetes-untainted = untainted
-kubernetes-Untainted = Untainted
