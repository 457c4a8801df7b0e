//! Where the readers hand in what they find.

use std::collections::BTreeMap;

use super::{
    At, FailedCreate, Found, InputFormat, Paste, SchedulingEvent, Skipped, Slip, Source, formats::event, line, merge,
    repair::partial, split::command::Command,
};
use crate::{
    api::{Json, Kind, NamespacedName, Text, condition},
    cluster::{MAX_NODES, MAX_PODS},
    manifest::AliasBudget,
};

/// More would bury the first ones.
const MAX_SLIPS: usize = 200;

#[derive(Default)]
pub struct Collector {
    pub paste: Paste,
    /// The index of the source that is being read.
    pub source: usize,
    /// The last command line before the text that is being read.
    pub command: Command,
    pub last_object: Option<usize>,
    named: BTreeMap<(Kind, NamespacedName), usize>,
    /// How often each made-up name has been given.
    made_up: BTreeMap<Text, usize>,
    events: BTreeMap<NamespacedName, usize>,
    pub aliased: AliasBudget,
    nodes: usize,
    pods: usize,
    /// The last line that was skipped.
    skipped_to: usize,
    /// Whether a List had the pods of several namespaces, and so most likely all there are.
    has_all_pods: bool,
}

impl Collector {
    pub fn source(&self) -> &Source {
        &self.paste.sources[self.source]
    }

    pub fn at(&self, line: usize) -> At {
        At { source: self.source, line }
    }

    pub fn saw_content(&mut self) {
        self.paste.sources_with_content.insert(self.source);
    }

    /// Takes the message of a FailedCreate event, or a line that holds one. False for any other text.
    pub fn failed_create(&mut self, at: At, owner: String, text: &str) -> bool {
        let start = ["Error creating: ", "create Pod "].iter().find_map(|head| text.find(head));
        let Some(message) =
            start.map(|start| &text[start..]).filter(|it| it.contains(" is forbidden") || it.contains("denied"))
        else {
            return false;
        };
        self.saw_content();
        let all = &mut self.paste.failed_creates;
        all.retain(|earlier| earlier.owner != owner);
        if all.len() < MAX_SLIPS {
            all.push(FailedCreate {
                at,
                owner,
                message: message.trim_end_matches(['"', '\'', ',']).chars().take(400).collect(),
            });
        }
        true
    }

    pub fn stop(&mut self, limit: String) {
        self.paste.limit.get_or_insert(limit);
    }

    /// Gives the object's index, unless a fuller account of it is there already.
    pub fn add(&mut self, mut found: Found) -> Option<usize> {
        self.saw_content();
        self.name(&mut found);
        if found.kind == Kind::Pod && found.tree.at("spec.nodeName").is_null() {
            let message = condition(&found.tree, "PodScheduled")["message"].str();
            self.event(event::parse(message, found.origin.at, Some(found.key())));
        }
        let next = self.paste.objects.len();
        let index =
            if found.known.name { *self.named.entry((found.kind.clone(), found.key())).or_insert(next) } else { next };
        if let Some(earlier) = self.paste.objects.get_mut(index) {
            if !merge::into(earlier, found) {
                return None;
            }
            self.paste.slips.iter_mut().for_each(|slip| slip.object = slip.object.filter(|object| *object != index));
        } else {
            self.count(&found.kind);
            if let Some(last) = self.paste.objects.last() {
                found.tree.share_with(&last.tree);
            }
            self.paste.objects.push(found);
        }
        self.last_object = Some(index);
        self.last_object
    }

    fn name(&mut self, found: &mut Found) {
        let meta = &found.tree["metadata"];
        let can_borrow = matches!(found.kind, Kind::Node | Kind::Pod) && found.form < InputFormat::Stored;
        let mut name = meta["name"].some_text();
        if name.is_none() && can_borrow {
            name = self.command.take_name(found.kind == Kind::Node).map(Text::from);
        }
        found.known.name = name.is_some();
        let stem = match meta["generateName"].str().trim_end_matches('-') {
            "" => format!("unnamed-{}", found.kind.name().to_lowercase()),
            stem => stem.into(),
        };
        let name = name.unwrap_or_else(|| {
            let count = self.made_up.entry(stem.as_str().into()).or_default();
            *count += 1;
            if *count == 1 { stem.into() } else { format!("{stem}-{count}").into() }
        });
        let namespace = self.command.namespace().filter(|_| can_borrow && found.kind == Kind::Pod);
        for tree in std::iter::once(&mut found.tree).chain(&mut found.unmended) {
            tree.set("metadata.name", &name);
            tree.set_default("metadata.namespace", namespace);
        }
    }

    fn count(&mut self, kind: &Kind) {
        self.nodes += usize::from(*kind == Kind::Node);
        self.pods += usize::from(*kind == Kind::Pod);
        for (count, most, what) in [(self.nodes, MAX_NODES, "nodes"), (self.pods, MAX_PODS, "pods")] {
            if count > most {
                self.stop(format!("the input is over the limit of {most} {what}"));
            }
        }
    }

    /// jq prints the items of a list one by one. True if this one was added to the list before it.
    pub fn extend_last(&mut self, found: &Found, list: &str) -> bool {
        let follows = |last: &&mut Found| {
            let is_next = last.origin.at.source == self.source && last.origin.last_line + 1 == found.origin.at.line;
            is_next && last.kind == found.kind && last.form == InputFormat::Fragment && !last.known.every_taint
        };
        let Some(last) = self.paste.objects.last_mut().filter(follows).filter(|_| !self.command.mentions(".items"))
        else {
            return false;
        };
        let checked = super::repair::fields::check(&found.kind, &found.tree, true, &|_| None).tree;
        last.tree.slot_at(list).items_mut().extend(checked.at(list).items().iter().cloned());
        last.origin.last_line = found.origin.last_line;
        true
    }

    pub fn saw_listed_pod(&mut self, namespace: &Text) {
        self.has_all_pods |= self.paste.listed_namespace.get_or_insert_with(|| namespace.clone()) != namespace;
    }

    pub fn event(&mut self, event: Option<SchedulingEvent>) {
        let Some(event) = event else { return };
        self.saw_content();
        let key = event.pod.clone().unwrap_or_else(|| NamespacedName::global(&event.message));
        let key = NamespacedName::new(&format!("{}/{}", event.by as u8, key.namespace), &key.name);
        let index = *self.events.entry(key).or_insert(self.paste.events.len());
        match self.paste.events.get_mut(index) {
            Some(earlier) => *earlier = event,
            None => self.paste.events.push(event),
        }
    }

    pub fn event_object(&mut self, tree: &Json, at: At) {
        let either = |old: &str, new: &str| tree.get(old).unwrap_or(&tree[new]).clone();
        let pod = either("involvedObject", "regarding");
        self.saw_content();
        let owner = format!("{}/{}", pod["kind"].str().to_lowercase(), pod["name"].str());
        self.failed_create(at, owner, either("message", "note").str());
        if event::REASONS.contains(&tree["reason"].str()) {
            let key = pod.get("name").map(|name| NamespacedName::new(pod["namespace"].str(), name.str()));
            self.event(event::parse(either("message", "note").str(), at, key));
        }
    }

    pub fn takes_slips(&self) -> bool {
        self.paste.slips.len() < MAX_SLIPS
    }

    pub fn slip(&mut self, slip: Slip) {
        if self.takes_slips() {
            self.paste.slips.push(slip);
        }
    }

    pub fn skip_object(&mut self, at: At, kind: &str, name: &str) {
        self.saw_content();
        let why = if kind == "Secret" { "its data is never read" } else { "it has no say in where pods go" };
        let [kind, name]: [Text; 2] = [kind, name].map(|text| text.chars().take(253).collect::<String>().into());
        let what = format!("{kind} {name}").trim_end().into();
        self.paste.skipped.push(Skipped { at, object: Some((kind, name)), what, why });
    }

    /// Joins the lines skipped before, if only blank lines and dividers are between.
    pub fn skip_lines(&mut self, mut first: usize, last: usize) {
        if let Some((from, to)) = self.last_skipped()
            && (to + 1..first).all(|number| line::is_divider(self.source().line(number).trim()))
        {
            first = from;
            self.paste.skipped.pop();
        }
        let what = if first == last { format!("line {first}") } else { format!("lines {first} to {last}") };
        let why = "nothing there is about pods or nodes in a form that the doctor knows";
        self.paste.skipped.push(Skipped { at: self.at(first), object: None, what, why });
        self.skipped_to = last;
    }

    fn last_skipped(&self) -> Option<(usize, usize)> {
        let last = self.paste.skipped.last().filter(|last| last.object.is_none() && last.at.source == self.source)?;
        Some((last.at.line, self.skipped_to))
    }

    pub fn finish(self) -> Paste {
        let mut paste = self.paste;
        if paste.limit.is_some() {
            return Paste { sources: paste.sources, limit: paste.limit, ..Paste::default() };
        }
        paste.objects.iter_mut().for_each(|found| found.known.pods |= self.has_all_pods);
        paste.sources_with_content.extend(paste.rows.iter().map(|row| row.at.source));
        partial::complete_all(&mut paste);
        merge::drop_unnamed_twins(&mut paste);
        paste
    }
}
