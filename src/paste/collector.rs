//! Collects what the readers find, and builds the `Paste`.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    At, FailedCreate, Found, InputError, InputFormat, Paste, SchedulingEvent, Skipped, Source, Symptom,
    formats::{event, helm_values::Layers, symptom},
    line, merge,
    repair::partial,
    split::command::Command,
};
use crate::{
    api::{Json, Kind, NamespacedName, Text, condition},
    cluster::{MAX_NODE_GROUPS, MAX_NODES, MAX_PODS},
    manifest::AliasBudget,
    text::{Message, msg},
};

/// An object without a name gets this and its kind for one: `unnamed-pod`, `unnamed-pod-2`.
pub const UNNAMED_PREFIX: &str = "unnamed-";
/// The most input errors, and the most FailedCreate events, that are kept. More would hide the first ones.
const MAX_ERRORS: usize = 200;
/// How the text of a refusal starts, in a controller's event or in kubectl's output.
const REFUSAL_HEADS: [&str; 5] =
    ["Error creating: ", "create Pod ", "Create Pod ", "create Claim ", "Error from server (Forbidden): "];

#[derive(Default)]
pub struct Collector {
    pub paste: Paste,
    /// The index of the source that is being read.
    pub source: usize,
    /// The last command line before the text that is being read.
    pub command: Command,
    /// The index in `paste.objects` of the object that was added last.
    pub last_object: Option<usize>,
    object_indices: BTreeMap<(Kind, NamespacedName), usize>,
    /// How often each generated name has been used.
    generated_names: BTreeMap<Text, usize>,
    event_indices: BTreeMap<NamespacedName, usize>,
    symptom_indices: BTreeMap<(String, Option<Text>), usize>,
    /// The Helm values that have been read so far.
    pub values: Layers,
    /// The indices of objects that later values have replaced or turned off.
    withdrawn: BTreeSet<usize>,
    has_policy_params: OnceCell<bool>,
    mentions_pending: OnceCell<bool>,
    mentions_reason: OnceCell<bool>,
    pub alias_budget: AliasBudget,
    node_count: usize,
    pod_count: usize,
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
    pub fn add_failed_create(&mut self, at: At, owner: String, text: &str) -> bool {
        let Some(start) = REFUSAL_HEADS.iter().find_map(|head| text.find(head)) else {
            return false;
        };
        let message = &text[start..];
        let is_refusal = [" is forbidden", "denied", " failed error: "].iter().any(|words| message.contains(words));
        if !is_refusal && !message.starts_with(REFUSAL_HEADS[0]) {
            return false;
        }
        self.add_refusal(at, owner, message);
        true
    }

    /// Takes the API server's refusal of a pod without a controller's words before it, as a condition or a log has it.
    pub fn add_bare_refusal(&mut self, at: At, text: &str) -> bool {
        let forbidden = text.find("pods \"").filter(|start| {
            let rest = &text[*start..];
            rest.contains("\" is forbidden: ") && !rest.contains(" is forbidden: User ")
        });
        let by_webhook = || {
            let start = text.find("failed calling webhook ").or_else(|| text.find("admission webhook \""))?;
            text.to_ascii_lowercase().contains("pod").then_some(start)
        };
        let Some(start) = forbidden.or_else(by_webhook) else { return false };
        self.add_refusal(at, String::new(), &text[start..]);
        true
    }

    pub fn add_refusal(&mut self, at: At, owner: String, message: &str) {
        self.saw_content();
        let all = &mut self.paste.failed_creates;
        all.retain(|earlier| earlier.owner != owner);
        if all.len() < MAX_ERRORS {
            all.push(FailedCreate {
                at,
                owner,
                message: message.trim_end_matches(['"', '\'', ',', '`']).chars().take(400).collect(),
            });
        }
    }

    /// A later symptom with the same `sort` and object takes the place of the earlier one.
    pub fn add_symptom(&mut self, sort: &str, symptom: Symptom) {
        self.saw_content();
        let next = self.paste.symptoms.len();
        let index = *self.symptom_indices.entry((sort.into(), symptom.about.clone())).or_insert(next);
        match self.paste.symptoms.get_mut(index) {
            Some(earlier) => *earlier = symptom,
            None => self.paste.symptoms.push(symptom),
        }
    }

    /// Two descriptions of one group are merged.
    pub fn add_node_group(&mut self, group: super::PastedGroup) {
        self.saw_content();
        let all = &mut self.paste.node_groups;
        match all.iter().position(|known| known.is_same_as(&group)) {
            Some(index) => all[index].merge(group),
            // One too many is kept, so that the cluster's refusal of it tells of the limit.
            None if all.len() <= MAX_NODE_GROUPS => all.push(group),
            None => {}
        }
    }

    /// Takes back an object with a generated name, so that the next one can have that name.
    pub fn withdraw(&mut self, index: usize) {
        if let Some(found) = self.paste.objects.get(index) {
            self.generated_names.remove(found.tree.at("metadata.generateName").str());
            self.withdrawn.insert(index);
        }
    }

    /// Whether some admission policy in the input may take its parameters from another object.
    pub fn has_policy_params(&self) -> bool {
        *self.has_policy_params.get_or_init(|| self.paste.sources.iter().any(|it| it.text.contains("paramKind")))
    }

    pub fn mentions_pending(&self) -> bool {
        let mentions = |source: &Source| source.text.contains("Pending") || source.text.contains("pending");
        *self.mentions_pending.get_or_init(|| self.paste.sources.iter().any(mentions))
    }

    /// Whether the input quotes the scheduler. Without that, a few loose figures or settings explain nothing.
    pub fn mentions_reason(&self) -> bool {
        let mentions = |source: &Source| source.text.contains("Insufficient ") || source.text.contains("node(s) ");
        *self.mentions_reason.get_or_init(|| self.paste.sources.iter().any(mentions))
    }

    pub fn stop(&mut self, limit: Message) {
        self.paste.limit.get_or_insert(limit);
    }

    /// Returns the object's index, or `None` if a more complete version of the object was added before.
    pub fn add(&mut self, mut found: Found) -> Option<usize> {
        self.saw_content();
        self.assign_name(&mut found);
        if found.kind == Kind::Pod && found.tree.at("spec.nodeName").is_null() {
            let message = condition(&found.tree, "PodScheduled")["message"].str();
            self.add_event(event::parse(message, found.origin.at, Some(found.key())));
        }
        let next = self.paste.objects.len();
        let index = if found.known.name {
            *self.object_indices.entry((found.kind.clone(), found.key())).or_insert(next)
        } else {
            next
        };
        if let Some(earlier) = self.paste.objects.get_mut(index) {
            if merge::combine(earlier, found) == merge::Version::Earlier {
                return None;
            }
            // The errors of the earlier version no longer describe this object.
            for input_error in &mut self.paste.input_errors {
                if input_error.object == Some(index) {
                    input_error.object = None;
                }
            }
        } else {
            self.count_against_limits(&found.kind);
            if let Some(last) = self.paste.objects.last() {
                found.tree.share_with(&last.tree);
            }
            self.paste.objects.push(found);
        }
        self.last_object = Some(index);
        self.last_object
    }

    /// An object without a name takes one from the command line above it, or else gets a generated one.
    fn assign_name(&mut self, found: &mut Found) {
        let meta = &found.tree["metadata"];
        let may_use_command = matches!(found.kind, Kind::Node | Kind::Pod) && found.form < InputFormat::Stored;
        let mut name = meta["name"].some_text();
        if name.is_none() && may_use_command {
            name = self.command.take_name(found.kind == Kind::Node).map(Text::from);
        }
        found.known.name = name.is_some();
        let stem = match meta["generateName"].str().trim_end_matches('-') {
            "" => format!("{UNNAMED_PREFIX}{}", found.kind.name().to_lowercase()),
            stem => stem.into(),
        };
        let name = name.unwrap_or_else(|| self.generate_name(stem));
        let namespace = if may_use_command && found.kind == Kind::Pod { self.command.namespace() } else { None };
        for tree in std::iter::once(&mut found.tree).chain(&mut found.unrepaired) {
            tree.set("metadata.name", &name);
            tree.set_default("metadata.namespace", namespace);
        }
    }

    fn generate_name(&mut self, stem: String) -> Text {
        let count = self.generated_names.entry(stem.as_str().into()).or_default();
        *count += 1;
        if *count == 1 { stem.into() } else { format!("{stem}-{count}").into() }
    }

    fn count_against_limits(&mut self, kind: &Kind) {
        self.node_count += usize::from(*kind == Kind::Node);
        self.pod_count += usize::from(*kind == Kind::Pod);
        if self.node_count > MAX_NODES {
            self.stop(msg!("paste-over-nodes", max = MAX_NODES));
        }
        if self.pod_count > MAX_PODS {
            self.stop(msg!("paste-over-pods", max = MAX_PODS));
        }
    }

    /// jq prints the items of a list one by one. True if `found` is such an item, and was appended to the list of
    /// the previous object.
    pub fn extend_last(&mut self, found: &Found, list: &str) -> bool {
        let follows = |last: &&mut Found| {
            let is_next = last.origin.at.source == self.source && last.origin.last_line + 1 == found.origin.at.line;
            is_next && last.kind == found.kind && last.form == InputFormat::Fragment && !last.known.every_taint
        };
        if self.command.mentions(".items") {
            return false;
        }
        let Some(last) = self.paste.objects.last_mut().filter(follows) else { return false };
        let checked = super::repair::fields::check(&found.kind, &found.tree, true, &|_| None).tree;
        last.tree.slot_at(list).items_mut().extend(checked.at(list).items().iter().cloned());
        last.origin.last_line = found.origin.last_line;
        true
    }

    pub fn saw_listed_pod(&mut self, namespace: &Text) {
        let first_namespace = self.paste.listed_namespace.get_or_insert_with(|| namespace.clone());
        self.has_all_pods |= first_namespace != namespace;
    }

    pub fn add_event(&mut self, event: Option<SchedulingEvent>) {
        let Some(event) = event else { return };
        self.saw_content();
        let key = event.pod.clone().unwrap_or_else(|| NamespacedName::global(&event.message));
        let key = NamespacedName::new(&format!("{}/{}", event.by as u8, key.namespace), &key.name);
        let index = *self.event_indices.entry(key).or_insert(self.paste.events.len());
        match self.paste.events.get_mut(index) {
            Some(earlier) => *earlier = event,
            None => self.paste.events.push(event),
        }
    }

    pub fn add_event_object(&mut self, tree: &Json, at: At) {
        // core/v1 and events.k8s.io/v1 have different names for these fields.
        let either = |old: &str, new: &str| tree.get(old).unwrap_or(&tree[new]).clone();
        let pod = either("involvedObject", "regarding");
        self.saw_content();
        let owner = format!("{}/{}", pod["kind"].str().to_lowercase(), pod["name"].str());
        if !self.add_failed_create(at, owner, either("message", "note").str()) {
            symptom::read(either("message", "note").str(), at, Some(pod["name"].text()), self);
        }
        if event::REASONS.contains(&tree["reason"].str()) {
            let key = pod.get("name").map(|name| NamespacedName::new(pod["namespace"].str(), name.str()));
            self.add_event(event::parse(either("message", "note").str(), at, key));
        }
    }

    pub fn has_room_for_errors(&self) -> bool {
        self.paste.input_errors.len() < MAX_ERRORS
    }

    pub fn add_error(&mut self, input_error: InputError) {
        if self.has_room_for_errors() {
            self.paste.input_errors.push(input_error);
        }
    }

    pub fn skip_object(&mut self, at: At, kind: &str, name: &str, why: Message) {
        self.saw_content();
        let [kind, name]: [Text; 2] =
            [kind, name].map(|text| text.chars().take(line::MAX_NAME_LENGTH).collect::<String>().into());
        let what = Message::verbatim(format!("{kind} {name}").trim_end());
        self.paste.skipped.push(Skipped { at, object: Some((kind, name)), what, why });
    }

    /// Extends the previous range of skipped lines, if only blank lines and dividers are between the two.
    pub fn skip_lines(&mut self, first: usize, last: usize) {
        let continues = self
            .last_skipped()
            .is_some_and(|to| (to + 1..first).all(|number| line::is_divider(self.source().line(number).trim())));
        self.skipped_to = last;
        if continues && let Some(previous) = self.paste.skipped.last_mut() {
            previous.what = line_range(previous.at.line, last);
            return;
        }
        let what = line_range(first, last);
        let why = msg!("paste-skipped-lines");
        self.paste.skipped.push(Skipped { at: self.at(first), object: None, what, why });
    }

    /// Where the last skipped part ends, if it is a range of lines in this source.
    fn last_skipped(&self) -> Option<usize> {
        let last = self.paste.skipped.last()?;
        (last.object.is_none() && last.at.source == self.source).then_some(self.skipped_to)
    }

    pub fn finish(self) -> Paste {
        let mut paste = self.paste;
        if paste.limit.is_some() {
            return Paste { sources: paste.sources, limit: paste.limit, ..Paste::default() };
        }
        for found in &mut paste.objects {
            found.known.pods |= self.has_all_pods;
        }
        paste.sources_with_content.extend(paste.rows.iter().map(|row| row.at.source));
        paste.not_simulated.extend(super::not_simulated::halves_of_policies(&paste.objects));
        merge::retain_objects(&mut paste, |index, _| !self.withdrawn.contains(&index));
        partial::complete_all(&mut paste);
        merge::drop_unnamed_duplicate_nodes(&mut paste);
        paste
    }
}

/// Why an object of a kind that the simulator has no use for is skipped.
pub fn why_unused(kind: &str) -> Message {
    if kind == "Secret" { msg!("paste-skipped-secret") } else { msg!("paste-skipped-unrelated") }
}

fn line_range(first: usize, last: usize) -> Message {
    if first == last { msg!("paste-line", line = first) } else { msg!("paste-line-range", first, last) }
}
