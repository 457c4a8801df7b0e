### The version of Kubernetes that the simulator follows.

## Errors. $oldest and $newest are the ends of the range.

# $given has its quotes.
version-unreadable = { $given } is not a Kubernetes version; write one from { $oldest } to { $newest }, such as 1.31 or v1.31.4
version-out-of-range = Kubernetes { $given } is not simulated; choose one from { $oldest } to { $newest }
version-of-scene = The scene's version cannot be used: { $why }.

## Which one an answer follows. $oldest and $newest are what the nodes report.

version-given = This follows Kubernetes { $version }, as you chose.
version-given-against-nodes = This follows Kubernetes { $version }, as you chose. The nodes report { $newest }.
version-default = This follows Kubernetes { $version }, the default: no node reports a version.
version-of-nodes = This follows Kubernetes { $version }, which the nodes report.
version-newest-node = This follows Kubernetes { $version }, the newest that a node reports. The oldest is { $oldest }.
version-nearest = This follows Kubernetes { $version }, the nearest that is simulated. The nodes report { $newest }, so your cluster may differ.
version-not-run = Kubernetes { $version } was not run: its rules come from its source code and release notes.

## The terminal

version-help = change the cluster's version
version-arguments = give one version, such as 1.31
version-changed = The control plane, every { -node } and kubectl now follow Kubernetes { $version }. Running { -pods } stay where they are.

## Fields. $path is the path of the field.

version-gated-field = Kubernetes { $version } drops { $path } without a warning, because its feature gate is off.
version-gated-field-of = { $object }: { $notice }

## The screens

version-choice = Kubernetes version
version-choice-automatic = Automatic
version-choice-not-run = { $version } (not run)
version-badge-not-run = Kubernetes { $version }, not run

## Export

version-export-image = The nodes use the image `{ $image }`. If kind has none of that release, take the nearest from kind's release notes.
