//! Which nodes a board shows, and how it groups them.

use leptos::prelude::*;

use super::Play;
use crate::{api::Text, board::Rack, course::Part, session::Session, view::domains};

#[derive(Clone, Copy)]
pub struct Layout {
    pub filter: RwSignal<String>,
    /// The label by which nodes are grouped into domains.
    pub domain_label: RwSignal<Option<Text>>,
    /// The workload whose pods the domains count: its name, or `NAMESPACE/NAME`.
    pub watched: RwSignal<Option<Text>>,
    /// The workloads that can be chosen as `watched`.
    pub workloads: Memo<Vec<Text>>,
}

impl Layout {
    pub(super) fn new(session: RwSignal<Session>) -> Layout {
        Layout {
            filter: RwSignal::default(),
            domain_label: RwSignal::default(),
            watched: RwSignal::default(),
            workloads: Memo::new(move |_| session.with(|session| domains::workloads(session.cluster()))),
        }
    }
}

impl Play {
    /// Gives the board the rack and the grouping that a lesson's part asks for.
    pub fn set_up_for(self, part: &Part) {
        let (tolerations, taints) = part.rack().unwrap_or_default();
        self.stock_rack(Rack { tolerations, taints, rules: Vec::new() });
        self.layout.domain_label.set(part.domains.as_deref().map(Text::from));
        self.layout.watched.set(part.watch.as_deref().map(Text::from));
    }

    /// The workload whose pods are counted. The playground takes the first one until the user chooses.
    pub fn counted_workload(self) -> Option<Text> {
        let chosen = self.layout.watched.get();
        if !self.is_sandbox {
            return chosen;
        }
        let all = self.layout.workloads.get();
        let listed = |name: Text| all.iter().find(|own| ***own == *name.trim_start_matches("default/"));
        chosen.and_then(listed).or(all.first()).cloned()
    }
}
