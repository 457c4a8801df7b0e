//! Derives what the board draws from the session.

use leptos::prelude::*;

use super::Play;
use crate::{
    board::{Domain, Fit, Held},
    ui::{
        board::{BoardProps, MarkProps},
        platform::presenter_mode,
    },
    view::domains,
    wording,
};

impl Play {
    pub fn board_props(self) -> BoardProps {
        let held_pod = Memo::new(move |_| match self.hand.held.get()? {
            Held::Pod(key) => self.board.with(|board| board.pod(&key).cloned()),
            _ => None,
        });
        let selected = Memo::new(move |_| {
            // Only the playground has a Why panel that stays beside the board.
            let pod = if self.is_sandbox { self.chosen.get()? } else { return None };
            Some((pod.meta.uid.clone(), pod.node.clone()))
        });
        let answers = Memo::new(move |_| {
            let judged = self.marks.judged.get().into_iter();
            judged.map(|one| Fit { node: one.subject, fits: one.allowed, why: one.why }).collect()
        });
        BoardProps {
            badges: self.badges.into(),
            board: self.board.into(),
            domains: Memo::new(move |_| self.grouped_nodes()).into(),
            domain_label: self.layout.domain_label.into(),
            filter: self.layout.filter.into(),
            now: self.clock.now.into(),
            rack: self.rack.into(),
            held: self.hand.held.into(),
            held_pod: held_pod.into(),
            fit: Memo::new(move |_| self.hovered_fit().or(self.hand.refusal.get())).into(),
            preview: self.hand.preview.into(),
            selected: selected.into(),
            marks: MarkProps {
                marked: self.marks.marked.into(),
                only_one: self.marks.only_one.into(),
                answers: answers.into(),
            },
            is_read_only: self.is_read_only.into(),
            can_edit: self.can_edit.into(),
            on_event: Callback::new(move |event| self.handle(event)),
        }
    }

    fn grouped_nodes(self) -> Vec<Domain> {
        let Some(label) = self.layout.domain_label.get() else { return Vec::new() };
        let workload = self.counted_workload();
        self.cluster(|cluster| domains::domains(cluster, &label, workload.as_deref()))
    }

    /// Whether the Pending pod that is held would fit on the node that it is over.
    pub fn hovered_fit(self) -> Option<Fit> {
        let Held::Pod(key) = self.hand.held.get()? else { return None };
        let node = self.hand.hovered_node.get()?;
        if presenter_mode::hides_previews() {
            return None;
        }
        self.peek(|session| {
            let cluster = session.cluster();
            let pod = cluster.pod(&key).filter(|pod| pod.is_waiting())?;
            let (fits, why) = wording::fit(cluster, &cluster.verdict(pod), pod, &node);
            Some(Fit { node, fits, why })
        })
    }
}
