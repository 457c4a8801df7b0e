//! What the player can do to a scene, and what is said about it.

use super::scene::{Pod, Scene};
use crate::{
    api::{Effect, NamespacedName, Taint, Text, Toleration},
    board::{Fit, LeavingPod, PodState, Preview, Rack, toleration_name},
    text::{Message, msg},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(NamespacedName, Text),
    AddToleration(NamespacedName, Toleration),
    AddTaint(Text, Taint),
    RemoveTaint(Text, Taint),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The move was made, with this news.
    Made(Message),
    /// The node does not take the pod.
    Refused(Fit),
    /// The move changes nothing, for this reason.
    Idle(Message),
}

impl Scene {
    pub fn play(&mut self, chosen: &Move) -> Outcome {
        match chosen {
            Move::Place(pod, node) => self.place(pod, node),
            Move::AddToleration(pod, toleration) => self.add_toleration(pod, toleration),
            Move::AddTaint(node, taint) => self.add_taint(node, taint),
            Move::RemoveTaint(node, taint) => {
                self.edit_taints(node, &|taints| taints.retain(|own| own != taint));
                Outcome::Made(msg!("news-untainted", taint, nodes = node).then(self.schedule()))
            }
        }
    }

    /// `None` unless the pod is Pending.
    pub fn fit(&self, pod: &NamespacedName, node: &str) -> Option<Fit> {
        let pod = self.pod(pod).filter(|pod| pod.state == PodState::Pending)?;
        let node = self.node(node)?;
        let refusals = self.refusals(pod, node);
        let fits = refusals.is_empty();
        let why = match pod.spec.max_skew {
            _ if !fits => refusals,
            _ if !node.taints.is_empty() => msg!("fit").then(msg!("fit-tolerated")),
            Some(_) => msg!("fit").then(msg!("fit-within-skew")),
            None => msg!("fit").then(msg!("fit-no-taint")),
        };
        Some(Fit { node: node.name.clone(), fits, why })
    }

    /// Why a pod that is not Pending cannot be moved.
    pub fn why_it_stays(&self, pod: &NamespacedName) -> Message {
        match self.pod(pod) {
            Some(pod) if pod.state.is_placed() => {
                msg!("opening-never-moves", pod = pod.name(), node = pod.node.as_deref().unwrap_or_default())
            }
            Some(pod) => msg!("gesture-pod-terminating", pod = pod.name()),
            None => msg!("gesture-pod-gone"),
        }
    }

    fn place(&mut self, key: &NamespacedName, node: &Text) -> Outcome {
        let Some((fit, index)) = self.fit(key, node).zip(self.pods.iter().position(|pod| pod.key == *key)) else {
            return Outcome::Idle(self.why_it_stays(key));
        };
        if !fit.fits {
            return Outcome::Refused(fit);
        }
        self.bind(index, node.clone());
        Outcome::Made(msg!("news-landed", count = 1, pod = self.pods[index].name(), node))
    }

    fn add_toleration(&mut self, key: &NamespacedName, toleration: &Toleration) -> Outcome {
        let Some(pod) = self.pods.iter_mut().find(|pod| pod.key == *key) else {
            return Outcome::Idle(msg!("gesture-pod-gone"));
        };
        if pod.spec.tolerations.contains(toleration) {
            return Outcome::Idle(msg!("edit-has-toleration", pod = pod.name()));
        }
        pod.spec.tolerations.push(toleration.clone());
        Outcome::Made(msg!("news-toleration-added", pod = pod.name(), toleration = toleration_name(toleration, true)))
    }

    fn edit_taints(&mut self, node: &Text, edit: &dyn Fn(&mut Vec<Taint>)) {
        if let Some(node) = self.nodes.iter_mut().find(|own| own.name == *node) {
            edit(&mut node.taints);
        }
    }

    fn evicted_by(&self, node: &str, taint: &Taint) -> Vec<usize> {
        let must_go = |pod: &Pod| {
            taint.effect == Effect::NoExecute && pod.is_on(node) && !taint.is_tolerated_by(&pod.spec.tolerations)
        };
        (0..self.pods.len()).filter(|index| must_go(&self.pods[*index])).collect()
    }

    fn add_taint(&mut self, node: &Text, taint: &Taint) -> Outcome {
        if self.node(node).is_some_and(|node| node.taints.contains(taint)) {
            return Outcome::Idle(msg!("gesture-has-taint", node));
        }
        self.edit_taints(node, &|taints| taints.push(taint.clone()));
        let mut news = vec![msg!("news-tainted", nodes = node, count = 1, taint)];
        let evicted = self.evicted_by(node, taint);
        if let Some(first) = evicted.first() {
            let count = evicted.len();
            news.push(msg!("news-ended", count, pod = self.pods[*first].name(), reason = msg!("cause-taint", taint)));
            news.push(msg!("replacement-by-owner", count));
            for index in evicted {
                self.evict(index);
            }
            news.push(self.schedule());
        }
        Outcome::Made(Message::sentences(news))
    }

    /// Places the Pending pods, if that is not the player's job, and says what came of it. They are all alike.
    fn schedule(&mut self) -> Message {
        let waiting: Vec<usize> = (0..self.pods.len()).filter(|index| self.pods[*index].node.is_none()).collect();
        let Some(first) = waiting.first().filter(|_| self.has_scheduler).map(|index| &self.pods[*index]) else {
            return Message::default();
        };
        let (count, pod) = (waiting.len(), first.name());
        let Some(node) = self.first_feasible(first).map(|node| node.name.clone()) else {
            return msg!("news-pending", count, pod);
        };
        for index in waiting {
            self.bind(index, node.clone());
        }
        msg!("news-landed", count, pod, node)
    }

    /// What the taint would do to the node, found by adding it to a copy.
    pub fn preview(&self, node: &Text, taint: &Taint) -> Option<Preview> {
        let mut after = self.clone();
        let Outcome::Made(_) = after.add_taint(node, taint) else { return None };
        let when = msg!("preview-at-once");
        let leaving = |pod: &Pod| LeavingPod {
            uid: pod.key.name.clone(),
            name: pod.name(),
            node: pod.node.clone(),
            after: 0,
            when: when.clone(),
            is_lost: !pod.spec.has_owner,
            has_unknown_owner: false,
        };
        let leaving_pods: Vec<_> = self.evicted_by(node, taint).iter().map(|at| leaving(&self.pods[*at])).collect();
        let Some(new_pod) = after.pods.get(self.pods.len()) else {
            return Some(Preview { text: msg!("preview-nobody-leaves"), ..Preview::default() });
        };
        let count = leaving_pods.len();
        let pods = Message::list(leaving_pods.iter().map(|pod| &pod.name));
        let text = msg!("preview-leaving", groups = msg!("preview-group", pods, when)).then(match &new_pod.node {
            Some(node) => msg!("preview-arrivals", places = msg!("count-on-node", count, node)),
            None => msg!("preview-waiting", count),
        });
        let arrivals = new_pod.node.iter().map(|node| (node.clone(), count)).collect();
        Some(Preview { leaving_pods, arrivals, text })
    }

    /// The move that the pointing hand shows. A pod that no node takes is first sent to a tainted node, so that the
    /// player sees it refused.
    pub fn suggested_move(&self, rack: &Rack, has_seen_refusal: bool) -> Option<Move> {
        let Some(pod) = self.pods.iter().find(|pod| pod.state == PodState::Pending) else {
            let taint = rack.taints.iter().find(|taint| self.nodes.iter().all(|node| !node.taints.contains(taint)))?;
            return Some(Move::AddTaint(self.nodes.first()?.name.clone(), taint.clone()));
        };
        let node = match self.first_feasible(pod) {
            Some(node) => node,
            None if has_seen_refusal => {
                return Some(Move::AddToleration(pod.key.clone(), rack.tolerations.first()?.clone()));
            }
            None => self.nodes.iter().find(|node| !node.taints.is_empty())?,
        };
        Some(Move::Place(pod.key.clone(), node.name.clone()))
    }
}
