//! Reads what people paste: manifests, dumps, `describe`, tables and events, mixed and with text around them.
//!
//! At each line the readers in `formats` are tried in turn. The first that knows the format takes as many lines as
//! belong to it.

mod autoscaler;
mod collector;
mod default_namespace;
pub mod formats;
mod found;
mod line;
mod merge;
mod missing_facts;
mod node_group;
mod not_simulated;
mod origin;
pub mod repair;
mod source;
pub mod split;

pub use autoscaler::Autoscaler;
pub use collector::UNNAMED_PREFIX;
pub use formats::event::{Cause, Part, Reporter, SchedulingEvent};
pub use formats::symptom::Symptom;
pub use formats::taint_policy::{Namespaces, RegisteredTaint, TaintPolicy};
pub use found::{At, FailedCreate, Found, InputError, InputFormat, Known, Paste, PodRow, Skipped, Unknown};
pub use node_group::{GroupFormat, NodeTraits, PastedGroup};
pub use not_simulated::{NotSimulated, Scope};
pub use origin::{Origin, Spot};
pub use source::Source;

use crate::{manifest::check_size, task};
use collector::Collector;
use formats::{describe, event, headerless_rows, row, table, usage, value};
use split::{command::Command, flow, margins::MarginRemover, piece::Piece, yaml};

/// One command that prints all that a diagnosis and an audit use.
pub const COLLECT: &str = "kubectl get nodes,pods,deploy,rs,sts,ds,jobs,pdb,pvc,pv,sc,csinodes,events,ns,quota,limits,runtimeclass,validatingadmissionpolicy,validatingadmissionpolicybinding -A -o json";

/// How much text one step reads.
const STEP_BYTES: usize = 64 << 10;

pub fn read(sources: Vec<Source>) -> Paste {
    task::block_on(reading(sources))
}

/// Like `read`, but yields between steps and reports its progress.
pub async fn reading(sources: Vec<Source>) -> Paste {
    let mut reader = Reader::new(sources);
    while reader.step() {
        task::yield_with_progress(reader.progress()).await;
    }
    reader.out.finish()
}

struct Reader {
    out: Collector,
    margin_remover: MarginRemover,
    /// The current source without its margins. `None` until `margin_remover` has finished that source.
    text: Option<Source>,
    /// The next line of `text` to read.
    line: usize,
    /// A stack of the pieces that have been cut out but not yet parsed.
    pieces: Vec<Piece>,
}

impl Reader {
    fn new(sources: Vec<Source>) -> Reader {
        let mut out = Collector::default();
        if let Err(error) = check_size(sources.iter().map(|source| source.text.len()).max().unwrap_or(0)) {
            out.stop(error.problem.clone());
        }
        out.paste.sources = sources;
        Reader { out, margin_remover: MarginRemover::default(), text: None, line: 1, pieces: Vec::new() }
    }

    /// Does a little of the work. False once there is none left.
    fn step(&mut self) -> bool {
        let mut bytes = 0;
        while bytes < STEP_BYTES {
            if self.out.paste.limit.is_some() || self.out.source >= self.out.paste.sources.len() {
                return false;
            }
            bytes += self.advance();
        }
        true
    }

    /// Parses one piece, tidies some lines or reads one section. Returns the number of bytes that it processed.
    fn advance(&mut self) -> usize {
        if let Some(piece) = self.pieces.pop() {
            let bytes = piece.text().len();
            value::read(piece, &mut self.out);
            return bytes;
        }
        let Some(text) = &self.text else {
            self.text = self.margin_remover.step(self.out.source(), STEP_BYTES);
            return self.out.source().text.len().min(STEP_BYTES);
        };
        let first = self.line;
        if first > text.line_count() {
            self.text = None;
            self.line = 1;
            self.out.command = Command::default();
            self.out.source += 1;
            return 0;
        }
        let (mut pieces, last) = read_section(text, first, &mut self.out);
        pieces.reverse();
        self.pieces = pieces;
        self.line = last.max(first) + 1;
        text.start(self.line) - text.start(first)
    }

    /// From 0 to 1.
    fn progress(&self) -> f64 {
        let sources = &self.out.paste.sources;
        let bytes = |sources: &[Source]| sources.iter().map(|source| source.text.len()).sum::<usize>();
        let at_line = self.text.as_ref().map_or(0, |text| text.start(self.line));
        let done = bytes(&sources[..self.out.source]) + self.pieces.last().map_or(at_line, Piece::offset);
        (done as f64 / bytes(sources).max(1) as f64).min(1.0)
    }
}

/// Reads the section that starts at line `first`. Returns its YAML and JSON pieces, still unparsed, and its last line.
fn read_section(text: &Source, first: usize, out: &mut Collector) -> (Vec<Piece>, usize) {
    let first_line = text.line(first).trim();
    let at = out.at(first);
    if let Some(command) = Command::of(first_line) {
        out.command = command;
        row::read_taint_command(first, out);
        return (Vec::new(), first);
    }
    if line::is_divider(first_line) || first_line.starts_with('#') {
        return (Vec::new(), first);
    }
    if let Some(found) = flow::read(text, at) {
        return found;
    }
    let last = formats::group_tags::read_line(text, first, out)
        .or_else(|| describe::read(text, first, out))
        .or_else(|| event::read(text, first, None, out))
        .or_else(|| usage::read(text, first, out))
        .or_else(|| table::read(text, first, out))
        .or_else(|| headerless_rows::read(text, first, out));
    if let Some(last) = last {
        return (Vec::new(), last);
    }
    if let Some(found) = yaml::read(text, at) {
        return found;
    }
    out.skip_lines(first, first);
    (Vec::new(), first)
}

#[cfg(test)]
mod tests;
