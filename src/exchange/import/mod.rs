//! Pasted text or files as a new scene. `docs/saves.md` says which text does what.

mod dump;
mod manifests;
#[cfg(test)]
mod tests;

use super::{export::WHOLE_SCENE, save::Save};
use crate::{
    api::{ApiError, Kind, Text},
    cluster::{Cluster, Kubelet},
    course::BOARD_SEED,
    kubectl::Shell,
    old_wording::{self, listed},
    paste::{At, Found, InputFormat, Paste, Source, reading},
    redact::INCOMPLETE,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// In kitchen words. The rest quotes the user's names, and is in Kubernetes' words.
    pub headline: String,
    /// A line for each kind.
    pub read: Vec<String>,
    pub skipped: Vec<String>,
    /// Slips that were read as they were meant.
    pub mended: Vec<String>,
    pub notes: Vec<String>,
    /// Whether nothing is left of the cluster that was there.
    pub replaces: bool,
}

/// The shell after the import, unless nothing could be taken. `unread` tells of files that gave no text.
pub async fn import(sources: Vec<Source>, unread: Vec<String>, present: &Shell) -> (Option<Shell>, Summary) {
    if let Some(why) = sources.iter().find_map(why_not_manifests) {
        return (None, Summary { headline: format!("Nothing was imported. {why}"), ..Summary::default() });
    }
    let mut paste = reading(sources).await;
    paste.objects.iter_mut().for_each(mark_if_guessed);
    let mut import =
        Import { paste: &paste, taken: Vec::new(), summary: Summary { skipped: unread, ..Summary::default() } };
    import.tell_of_the_text();
    let made = match &paste.limit {
        Some(limit) => Err(past_limit(limit)),
        None => import.run(&present.cluster).await,
    };
    let cluster = match made {
        Ok(cluster) => cluster,
        Err(why) => {
            import.summary.headline = format!("Nothing was imported. {why}");
            return (None, Summary { notes: Vec::new(), mended: Vec::new(), ..import.summary });
        }
    };
    let mut shell = Shell { cluster, files: present.files.clone() };
    import.summary.notes.extend(shell.cluster.take_notices());
    import.summary.read = by_kind(&import.taken);
    (Some(shell), import.summary)
}

/// Such files hold YAML or JSON, but not a list of what to make.
fn why_not_manifests(source: &Source) -> Option<String> {
    let name = source.name.replace('`', "'");
    if Save::is_meant_by(&source.text) {
        Some(format!("`{name}` is a save, which takes the place of the whole cluster. Import it by itself."))
    } else if source.text.trim_start().starts_with("#!") {
        Some(format!(
            "`{name}` is a shell script for a real cluster. Import the save or `scene.yaml` from Export instead."
        ))
    } else {
        None
    }
}

/// An object that was put together from less than its manifest must never be offered for the cluster that has it.
fn mark_if_guessed(found: &mut Found) {
    if found.form < InputFormat::Stored && found.kind != Kind::Node {
        *found.tree.slot_at("metadata.annotations").slot(INCOMPLETE) = "guessed".into();
    }
}

/// Whether it tells of an object on a cluster, and not of one that is to be made.
fn is_live(found: &Found) -> bool {
    let is_written = matches!(found.form, InputFormat::Manifest | InputFormat::Fragment | InputFormat::Values);
    !is_written || ["metadata.uid", "status.phase"].iter().any(|path| !found.tree.at(path).is_null())
}

fn past_limit(limit: &str) -> String {
    format!("The cluster is as it was, since {}.", limit.trim_end_matches('.'))
}

struct Import<'a> {
    paste: &'a Paste,
    taken: Vec<&'a Found>,
    summary: Summary,
}

impl<'a> Import<'a> {
    async fn run(&mut self, present: &Cluster) -> Result<Cluster, String> {
        let all = |kind: Kind| self.paste.objects.iter().filter(move |found| found.kind == kind);
        let has_pods = all(Kind::Pod).any(is_live);
        let has_nodes = all(Kind::Node).any(|node| has_pods || is_live(node));
        let is_whole_scene = self.paste.sources.iter().any(|source| source.text.trim_start().starts_with(WHOLE_SCENE));
        self.summary.replaces = has_nodes || is_whole_scene;
        let objects = self.simulated(has_nodes || has_pods);
        let (cluster, headline) = match (has_nodes, has_pods) {
            (true, _) => (self.adopt(objects, None).await, "The board now shows that cluster, with"),
            _ if is_whole_scene => {
                let empty = Cluster::new(Kubelet::Lifelike, BOARD_SEED);
                self.summary.notes.push("Manifests do not say where pods stood, so they were placed anew.".into());
                (self.apply(objects, empty).await, "The board now shows that scene, with")
            }
            (_, true) => (self.adopt(objects, Some(present)).await, "Added to the board, which now has"),
            _ => (self.apply(objects, present.clone()).await, "Applied to the board, which now has"),
        };
        let cluster = cluster.map_err(|limit| past_limit(&limit.to_string()))?;
        if self.taken.is_empty() {
            return Err(match self.summary.skipped.is_empty() {
                true => "The text holds no object. Paste manifests, or what `kubectl get -o yaml` prints.".into(),
                false => "The reasons are below.".into(),
            });
        }
        let waiting = cluster.pods().filter(|pod| pod.is_waiting()).count();
        let waiting = if waiting > 0 { format!(" ({waiting} waiting)") } else { String::new() };
        self.summary.headline = format!("{headline} {}{waiting}.", old_wording::size(&cluster));
        Ok(cluster)
    }

    fn tell_of_the_text(&mut self) {
        for slip in &self.paste.slips {
            let line = format!("{}: {}", self.place(slip.at), slip.message);
            if slip.object.is_some() { &mut self.summary.mended } else { &mut self.summary.skipped }.push(line);
        }
        for skipped in &self.paste.skipped {
            match skipped.object {
                Some(_) => self.skip(skipped.at, &skipped.what, skipped.why),
                None => {
                    let (file, lines) = (self.file(skipped.at), &skipped.what);
                    self.summary.skipped.push(format!("{file}{lines}: no object could be read there."));
                }
            }
        }
        if !self.paste.events.is_empty() && self.paste.objects.is_empty() || !self.paste.rows.is_empty() {
            let why = "Events and rows of kubectl get pods do not say enough to make a pod. The doctor reads them.";
            self.summary.skipped.push(why.into());
        }
        if self.paste.has_hidden_values {
            let note = "What the simulator does not read, such as the values of environment variables, was left out.";
            self.summary.notes.push(note.into());
        }
    }

    /// A dump's revisions are of use to its owners; no other kind without behaviour is.
    fn simulated(&mut self, is_dump: bool) -> Vec<&'a Found> {
        let (used, unused): (Vec<_>, Vec<_>) = self.paste.objects.iter().partition(|found| {
            !matches!(found.kind, Kind::Kept(_) | Kind::Event) || (is_dump && found.kind.name() == "ControllerRevision")
        });
        unused.into_iter().for_each(|found| self.refuse(found, "this kind is not simulated"));
        used
    }

    fn refuse_for(&mut self, found: &Found, error: &ApiError) {
        self.refuse(found, &format!("the API server refuses it. {error}"));
    }

    fn refuse(&mut self, found: &Found, why: &str) {
        self.skip(found.origin.at, &format!("{} {}", found.kind.name(), found.key().name), why);
    }

    fn skip(&mut self, at: At, what: &str, why: &str) {
        self.summary.skipped.push(format!("{what} ({}): {}.", self.place(at), why.trim_end_matches('.')));
    }

    fn place(&self, at: At) -> String {
        format!("{}line {}", self.file(at), at.line)
    }

    /// Empty if there is only one.
    fn file(&self, at: At) -> String {
        let source = self.paste.sources.get(at.source).filter(|_| self.paste.sources.len() > 1);
        source.map(|source| format!("{}, ", source.name)).unwrap_or_default()
    }
}

fn by_kind(taken: &[&Found]) -> Vec<String> {
    let line = |kind: Kind| {
        let names: Vec<Text> = taken.iter().filter(|found| found.kind == kind).map(|found| found.key().name).collect();
        let ending = match names.len() {
            0 => return None,
            1 => "",
            _ if kind.name().ends_with('s') => "es",
            _ => "s",
        };
        Some(format!("{} {}{ending}: {}", names.len(), kind.name(), listed(&names)))
    };
    Kind::built_in().filter_map(line).collect()
}
