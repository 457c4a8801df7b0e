//! Reads what people paste: manifests, dumps, `describe`, tables and events, mixed and with text around them.

mod event;
mod origin;
mod paste;
mod private;
mod source;

pub use event::{Cause, Part, SchedulingEvent};
pub use origin::{Origin, Spot};
pub use paste::{At, Form, Found, Known, Paste, PodRow, Skipped, Slip, Unknown};
pub use source::Source;

use crate::{api::Kind, manifest::Manifest};

/// One command that prints all that a diagnosis and an audit use.
pub const COLLECT: &str = "kubectl get nodes,pods,deploy,rs,sts,ds,jobs,pdb,pvc -A -o json";

pub fn read(sources: Vec<Source>) -> Paste {
    let mut reader = Reader::new(sources);
    while reader.step() {}
    reader.finish()
}

/// Reading in slices, so that a page can draw between them or give up.
pub struct Reader {
    paste: Paste,
    next: usize,
}

impl Reader {
    pub fn new(sources: Vec<Source>) -> Reader {
        Reader { paste: Paste { sources, ..Paste::default() }, next: 0 }
    }

    /// Does a little of the work. False once there is none left.
    pub fn step(&mut self) -> bool {
        let Some(source) = self.paste.sources.get(self.next) else { return false };
        let manifest = Manifest::read(&source.text);
        for document in &manifest.documents {
            let Some(kind) = Kind::of(&document.tree) else { continue };
            let mut tree = document.tree.clone();
            let at = At { source: self.next, line: 1 };
            self.paste.events.extend(event::parse(tree["message"].str(), at, None));
            let Some(()) = (!matches!(kind.name(), "Secret" | "ConfigMap" | "Event")).then_some(()) else { continue };
            private::scrub(&mut tree, paste::pod_spec_path(&kind, &document.tree));
            let form = if tree.at("metadata.resourceVersion").is_null() { Form::Manifest } else { Form::Stored };
            let origin = Origin { at, last_line: source.line_count() };
            self.paste.objects.push(Found { kind, tree, form, known: Known::ALL, origin, unmended: None });
        }
        self.next += 1;
        true
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.next as f64 / self.paste.sources.len().max(1) as f64
    }

    pub fn finish(self) -> Paste {
        self.paste
    }
}

impl Paste {
    /// What is missing for a full answer, each with the command that supplies it.
    pub fn unknowns(&self) -> Vec<Unknown> {
        let nodes = Unknown { what: "the nodes".into(), command: "kubectl get nodes -o yaml".into() };
        self.nodes().next().is_none().then_some(nodes).into_iter().collect()
    }
}
