### Admission plugins: which are on, what they could not check, and what to do about a refusal.

## The shell's command and the command line's flag

admission-help = turn one of the API server's admission plugins on or off, or list them
admission-arguments = admission-plugin takes a plugin's name, and then on or off
admission-unknown-plugin = no admission plugin { $name } is simulated. There are { $known }
admission-plugin-is-off = The admission plugin { $plugin } is off in this cluster, so this has no effect on { -pods }. To turn it on: { $command }

## Plugins that a dump shows to be on

# $service is EKS, GKE or AKS.
admission-taken-for-managed = The { -nodes } are of { $service }, so ExtendedResourceToleration is on: a { -pod } that asks for a device such as a GPU is given the { -toleration } of the same name.
admission-taken-for-annotation = A namespace has the annotation { $annotation }, so PodNodeSelector is taken to be on.
admission-taken-for-openshift = OpenShift's { -node-selector } of a project, or its default one, is added to new { -pods }.

## A policy that was not evaluated in full. Either of the first two is followed by one of the reasons.

admission-policy-not-checked = The admission policy { $policy } was not fully checked for { $name }, and a real cluster may decide otherwise.
admission-policy-undecided = the simulator cannot tell whether the admission policy { $policy } allows this, so it does not let it through.
admission-doubt-field = It reads { $field }, which was left out of the input or removed as private.
admission-doubt-function =
    { $name ->
        [RE2] It uses a regular expression that is too large, or has a syntax that is not simulated.
       *[other] It uses { $name }, which is not simulated.
    }
admission-doubt-size = One of its expressions is too long or too deeply nested to evaluate here.
admission-doubt-cost = One of its expressions took too much work and was stopped.
admission-doubt-params = Its parameters are in a { $kind }, which is not read from a dump or a link.
admission-doubt-namespace-labels = It depends on the labels of the namespace { $namespace }, which is not in the input.
admission-doubt-user = It depends on who sends the request, and { $user } was assumed.
admission-limit-policy-work = the admission policies need more work than one command may take
admission-would-refuse = The API server would refuse this pod, so no scheduler would see it: { $error }
admission-runtime-class-missing = spec.runtimeClassName names a RuntimeClass that is not in the input. It can add overhead, a selector and tolerations.

## What to do about a refusal

admission-advice-policy = An admission policy forbids it. Read the rule with: { $command }
admission-advice-undecided = A real cluster may allow it. To go on without any policy: { $command }
admission-advice-quota-unset = The quota counts these amounts, so each container must set them, or a LimitRange must give it defaults. See: { $command }
admission-advice-quota = The namespace has used up its quota. Ask for less, remove something or raise the quota. See: { $command }
admission-advice-limit-range = Keep its requests and limits within the namespace's LimitRange. See: { $command }
admission-advice-runtime-class = Its RuntimeClass must exist, and must not contradict its own overhead or { -node-selector }. See: { $command }
admission-advice-namespace = The namespace's annotation gives each { -pod } a { -node-selector }, which its own must not contradict. See: { $command }
