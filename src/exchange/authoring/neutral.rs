//! Replaces a cluster's own names by neutral ones.
//!
//! Nodes are numbered. Every other name is replaced word by word, and a word gets the same replacement everywhere. So
//! selectors still select, a pod's name still starts with its owner's, and `gpu_pool` still nearly matches `gpu-pool`.
//! A word stays only if it is known to be Kubernetes' own.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BoardSetup,
    scene::{Scene, objects, pools},
};
use crate::{
    api::{Json, Kind, Quantity, Taint, Text, timestamp},
    board::Rack,
    cluster::{NodeGroup, POOL_LABEL},
    course::BOARD_SEED,
    kubectl::{Files, Shell},
    manifest::Manifest,
    text::{Message, msg},
};

/// Every word in these is public: the names of fields, verbs and flags, and the other words that have a meaning.
const VOCABULARIES: [&str; 3] =
    [include_str!("../../api/fields.txt"), include_str!("../../kubectl/flags.txt"), include_str!("public_words.txt")];
/// A label or a taint under one of these domains keeps its key.
const PUBLIC_DOMAINS: &str = "kubernetes.io k8s.io karpenter.sh karpenter.k8s.aws eks.amazonaws.com cloud.google.com \
    gke.io kubernetes.azure.com nvidia.com amd.com openshift.io lunch-rush";
const REPLACEMENTS: &str = "apple basil cedar dune elm fern grape hazel iris juniper kiwi lemon maple nutmeg olive pear \
    quince rose sage thyme umber violet walnut yarrow";

/// These tell where a real cluster runs, and the scene works without them.
const DROPPED: [&str; 6] =
    ["status.addresses", "status.images", "status.hostIP", "status.podIP", "status.loadBalancer", "status.message"];
/// The keys of these maps are names too.
const NAMED_MAPS: [&str; 10] = [
    "labels",
    "annotations",
    "matchLabels",
    "nodeSelector",
    "selector",
    "capacity",
    "allocatable",
    "requests",
    "limits",
    "hard",
];
/// These hold no name.
const FIXED_FIELDS: [&str; 5] = ["apiVersion", "kind", "uid", "kubeletVersion", "fieldPath"];
/// These hold sentences or code, in which only the names that occur elsewhere are replaced.
const PROSE_FIELDS: [&str; 3] = ["message", "expression", "messageExpression"];
/// A run of digits that is this long may be an account's number.
const MAX_PUBLIC_DIGITS: usize = 8;

/// Renames all three alike. An error is a sentence.
pub fn rename(start: &mut Shell, moves: &mut String, board: &mut BoardSetup) -> Result<(), Message> {
    if pools::are_resizing(&start.cluster) {
        return Err(msg!("exercise-neutral-with-pools"));
    }
    let mut renamer = Renamer::new(start);
    let mut objects: Vec<Json> = objects::all(&start.cluster).into_iter().map(without_whereabouts).collect();
    // The first pass only learns, so that a sentence may name what a later object is called.
    for tree in &objects {
        renamer.tree(tree, "");
    }
    for (_, text) in start.files.own() {
        for document in Manifest::read(text).documents {
            renamer.tree(&document.tree, "");
        }
    }
    for tree in &mut objects {
        *tree = renamer.tree(tree, "");
    }
    board.rack = Rack::of(&renamer.tree(&board.rack.tree(), ""));
    for name in [&mut board.group_by, &mut board.watched].into_iter().flatten() {
        *name = renamer.text(name, Unknown::Replace).into();
    }
    let for_pools = pools::commands(&start.cluster, &mut |group| renamer.node_group(group));
    *moves = renamer.text(moves, Unknown::Keep);
    let mut rename_file = |(name, text): (&str, &Text)| -> (String, Text) {
        (renamer.text(name, Unknown::Keep), renamer.text(text, Unknown::Keep).into())
    };
    start.files = Files::holding(start.files.own().map(&mut rename_file).collect::<Vec<_>>().into_iter());
    let script = renamer.text(&objects::script(&start.cluster), Unknown::Keep)
        + &for_pools
        + &renamer.text(&pools::autoscaler_command(&start.cluster), Unknown::Keep);
    start.cluster = Scene::with_objects(start, &objects, &script)?.shell(BOARD_SEED)?.cluster;
    Ok(())
}

fn without_whereabouts(mut tree: Json) -> Json {
    for path in DROPPED {
        tree.remove_at(path);
    }
    if let Some(version) = tree.at("status.nodeInfo.kubeletVersion").some_text() {
        tree.remove_at("status.nodeInfo");
        tree.set("status.nodeInfo.kubeletVersion", version);
    }
    // The scheduler's message names only taints and claims. Any other may name a host, a disk or an account.
    tree.each_at("status.conditions", |condition| {
        if condition["type"].str() != "PodScheduled" {
            condition.remove("message");
        }
    });
    tree
}

/// What to do with a word that is not public, and has not been met in a name.
#[derive(Clone, Copy, PartialEq)]
enum Unknown {
    Replace,
    Keep,
}

struct Renamer {
    public: BTreeSet<String>,
    /// Each node's and each image's name with its replacement, the longest first.
    whole_names: Vec<(Text, String)>,
    words: BTreeMap<String, String>,
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric()
}

/// The text in runs of characters that pass the test, and runs of those that do not.
fn runs(mut text: &str, is_inside: fn(char) -> bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = is_inside(text.chars().next()?);
        let (run, rest) = text.split_at(text.find(|next| is_inside(next) != first).unwrap_or(text.len()));
        text = rest;
        Some(run)
    })
}

impl Renamer {
    fn new(shell: &Shell) -> Renamer {
        let words = VOCABULARIES.iter().flat_map(|text| text.split(|c| !is_word_character(c)));
        let mut public: BTreeSet<String> = words.map(String::from).collect();
        for kind in Kind::built_in() {
            public.extend([kind.name().into(), kind.name().to_lowercase(), kind.plural(), kind.short_name().into()]);
        }

        let cluster = &shell.cluster;
        let nodes = cluster.nodes().map(|node| node.name().clone()).filter(|name| !public.contains(&**name));
        let mut whole_names: Vec<(Text, String)> =
            nodes.zip(1..).map(|(name, n)| (name, format!("node-{n}"))).collect();
        // A registry's address and a digest are not worth a word each.
        let containers = cluster.pods().flat_map(|pod| pod.tree.at("spec.containers").items());
        let images: BTreeSet<Text> =
            containers.map(|one| one["image"].text()).filter(|image| image.contains('/')).collect();
        whole_names.extend(images.into_iter().zip(1..).map(|(image, n)| (image, format!("example.com/image-{n}"))));
        whole_names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        Renamer { public, whole_names, words: BTreeMap::new() }
    }

    /// `field` is the name under which the tree stands.
    fn tree(&mut self, tree: &Json, field: &str) -> Json {
        match tree {
            Json::List(items) => items.iter().map(|item| self.tree(item, field)).collect::<Vec<_>>().into(),
            Json::Map(entries) => {
                let mut entry = |(key, value): &(Text, Json)| match value {
                    Json::Str(text) if NAMED_MAPS.contains(&field) => {
                        let (key, value) = self.label(key, text);
                        (key, value.into())
                    }
                    _ => (key.clone(), self.tree(value, key)),
                };
                Json::map(entries.iter().map(&mut entry).collect())
            }
            Json::Str(text) if PROSE_FIELDS.contains(&field) => self.text(text, Unknown::Keep).into(),
            Json::Str(text) if !FIXED_FIELDS.contains(&field) && !is_constant(text, field) => self.name(text).into(),
            other => other.clone(),
        }
    }

    fn label(&mut self, key: &Text, value: &Text) -> (Text, Text) {
        let is_fixed = (key.starts_with("lunch-rush/") && &**key != POOL_LABEL) || key.ends_with("uid");
        (self.name(key), if is_fixed { value.clone() } else { self.name(value) })
    }

    fn labels(&mut self, labels: &BTreeMap<Text, Text>) -> BTreeMap<Text, Text> {
        let mut renamed = BTreeMap::new();
        renamed.extend(labels.iter().map(|(key, value)| self.label(key, value)));
        renamed
    }

    fn taints(&mut self, taints: &[Taint]) -> Vec<Taint> {
        taints
            .iter()
            .map(|taint| Taint { key: self.name(&taint.key), value: self.name(&taint.value), effect: taint.effect })
            .collect()
    }

    fn node_group(&mut self, group: &NodeGroup) -> NodeGroup {
        NodeGroup {
            name: self.name(&group.name),
            member_label: self.label(&group.member_label.0, &group.member_label.1),
            allocatable: self.labels(&group.allocatable),
            labels: self.labels(&group.labels),
            untagged_labels: self.labels(&group.untagged_labels),
            taints: self.taints(&group.taints),
            untagged_taints: self.taints(&group.untagged_taints),
            ..*group
        }
    }

    fn name(&mut self, text: &Text) -> Text {
        let is_short_number = Quantity::parse(text).is_ok() && !is_long_number(text);
        if is_short_number || timestamp::read(&text.into()).is_some() {
            return text.clone();
        }
        self.text(text, Unknown::Replace).into()
    }

    fn text(&mut self, text: &str, unknown: Unknown) -> String {
        let stands_alone = |name: &str, at: usize| {
            !text[..at].ends_with(is_word_character) && !text[at + name.len()..].starts_with(is_word_character)
        };
        let found =
            self.whole_names.iter().find(|(name, _)| text.match_indices(&**name).any(|(at, _)| stands_alone(name, at)));
        let Some((name, replacement)) = found.cloned() else {
            let is_in_key = |c: char| is_word_character(c) || "./-_".contains(c);
            return runs(text, is_in_key).map(|token| self.token(token, unknown)).collect();
        };
        let mut renamed = String::new();
        let mut done = 0;
        for (at, _) in text.match_indices(&*name).filter(|(at, _)| stands_alone(&name, *at)) {
            renamed += &self.text(&text[done..at], unknown);
            renamed += &replacement;
            done = at + name.len();
        }
        renamed + &self.text(&text[done..], unknown)
    }

    fn token(&mut self, token: &str, unknown: Unknown) -> String {
        let domain = token.split_once('/').map_or("", |(domain, _)| domain);
        let is_under =
            |public: &str| domain.strip_suffix(public).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        if PUBLIC_DOMAINS.split_whitespace().any(is_under) {
            return token.into();
        }
        runs(token, is_word_character).map(|word| self.word(word, unknown)).collect()
    }

    fn word(&mut self, word: &str, unknown: Unknown) -> String {
        if let Some(replacement) = self.words.get(word) {
            return replacement.clone();
        }
        if unknown == Unknown::Keep
            || !word.starts_with(is_word_character)
            || self.public.contains(word)
            || is_anonymous(word)
        {
            return word.into();
        }
        let all: Vec<&str> = REPLACEMENTS.split_whitespace().collect();
        let (round, index) = (self.words.len() / all.len(), self.words.len() % all.len());
        let replacement = if round == 0 { all[index].into() } else { format!("{}{}", all[index], round + 1) };
        self.words.insert(word.into(), replacement.clone());
        replacement
    }
}

/// Whether the value is one of an enumeration, such as `IfNotPresent`, or an amount.
fn is_constant(text: &str, field: &str) -> bool {
    let may_be_name = ["key", "value", "values", "name", "mountPath"].contains(&field) || field.ends_with("Name");
    !may_be_name && (text.starts_with(|first: char| first.is_ascii_uppercase()) || Quantity::parse(text).is_ok())
}

fn is_long_number(word: &str) -> bool {
    word.len() > MAX_PUBLIC_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the word tells nothing: it is very short, a small number, a placeholder, or a suffix that Kubernetes generated.
fn is_anonymous(word: &str) -> bool {
    // It may have a unit, as in `30s`.
    let is_number = word.trim_start_matches(|digit: char| digit.is_ascii_digit()).len() <= 1;
    let is_generated = word.len() >= 5 && word.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte));
    !is_long_number(word) && (word.len() <= 2 || is_number || is_generated || word.starts_with("hidden0"))
}
