//! Which sound goes with a change of the cluster.

use crate::cluster::{Cause, Cluster};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Placed,
    Refused,
    /// A toleration or a taint was added.
    Key,
    /// A taint evicted a pod.
    Bell,
    Win,
}

impl Sound {
    /// The name in `public/sound.js`.
    pub fn name(self) -> &'static str {
        match self {
            Sound::Placed => "placed",
            Sound::Refused => "refused",
            Sound::Key => "key",
            Sound::Bell => "bell",
            Sound::Win => "win",
        }
    }

    /// One sound at most, for the weightiest thing that happened.
    pub fn of_change(before: &Cluster, after: &Cluster) -> Option<Sound> {
        let mut endings = after.endings().filter(|ending| ending.version >= before.version());
        let mut pods = after.pods().map(|pod| (before.same_pod(pod), pod));
        let gained_toleration = after
            .pods()
            .any(|new| before.same_pod(new).is_some_and(|old| old.spec.tolerations.len() < new.spec.tolerations.len()));
        let gained_taint =
            after.nodes().any(|new| before.node(new.name()).is_some_and(|old| old.taints.len() < new.taints.len()));
        if endings.any(|ending| matches!(ending.cause, Cause::Taint { .. })) {
            Some(Sound::Bell)
        } else if gained_toleration || gained_taint {
            Some(Sound::Key)
        } else {
            pods.any(|(old, new)| new.node.is_some() && old.is_none_or(|old| old.node.is_none()))
                .then_some(Sound::Placed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::{kind_dev, play::setup};

    #[test]
    fn each_change_has_its_sound() {
        let mut shell = kind_dev(1);
        for (script, expected) in [
            ("kubectl run tea --image=nginx", Some(Sound::Placed)),
            ("kubectl get pods", None),
            (
                r#"kubectl patch pod tea --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"a"}}]'"#,
                Some(Sound::Key),
            ),
            ("kubectl taint nodes --all b:NoExecute", Some(Sound::Bell)),
            ("sleep 60", None),
        ] {
            let before = shell.cluster.clone();
            setup::play(&mut shell, script, false).unwrap();
            assert_eq!(Sound::of_change(&before, &shell.cluster), expected, "{script}");
        }
    }
}
