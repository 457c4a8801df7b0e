//! Which objects a command line means: `TYPE NAME...`, `TYPE/NAME...`, selectors, `--all`, `-A` or `-f`.

use super::{
    batch::Batch,
    call::Call,
    failure::Fail,
    field_selector::FieldSelector,
    hints,
    sources::{Document, Item},
};
use crate::{
    api::{ApiError, Json, Kind, Labels, NamespacedName, limits::MAX_PODS, parse_selector},
    text::msg,
};

const ALL: [Kind; 7] =
    [Kind::Pod, Kind::Service, Kind::DaemonSet, Kind::Deployment, Kind::ReplicaSet, Kind::StatefulSet, Kind::Job];
pub const NO_RESOURCES_GIVEN: &str = "You must provide one or more resources by argument or filename.\nExample resource specifications include:\n   '-f rsrc.yaml'\n   '--filename=rsrc.json'\n   '<resource> <name>'\n   '<resource>'";
const NEEDLESS_TYPE: &str = "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'";

/// Without a limit, one short line with many types and names, or with one type repeated, could fill the memory.
const MAX_TARGETS: usize = 10 * MAX_PODS;

fn check_count(count: usize) -> Result<(), Fail> {
    if count > MAX_TARGETS {
        return Err(Fail::Limit(msg!("kubectl-over-targets", max = MAX_TARGETS)));
    }
    Ok(())
}

pub enum Query {
    /// All of a kind that the selectors match.
    Matching(Kind),
    Named(Kind, NamespacedName),
    InFile(Document),
}

impl Call<'_, '_> {
    pub fn kind(&mut self, word: &str) -> Result<Kind, Fail> {
        let known: Vec<Kind> = Kind::built_in().chain(self.cluster().store().kinds().cloned()).collect();
        // Other programs have NodePools too, and so has an older Karpenter.
        let gives_way = |kind: &&Kind| **kind == Kind::NodePool && self.cluster().store().count(kind) == 0;
        if let Some(kind) = known.iter().filter(|kind| kind.answers_to(word)).min_by_key(gives_way) {
            return Ok(kind.clone());
        }
        let plurals: Vec<String> = known.iter().map(Kind::plural).collect();
        let kitchen = [("tray", "pods"), ("stall", "nodes")].into_iter().find(|(kitchen, _)| word.starts_with(kitchen));
        match kitchen.map(|(_, real)| real).or(hints::closest(word, plurals.iter().map(String::as_str))) {
            Some(close) => self.out().hint(msg!("hint-did-you-mean", close)),
            None if word.contains("taint") => self.out().hint(msg!("hint-taint-is-no-type")),
            None => self.out().hint(msg!("hint-type-first")),
        }
        let resource = word.split('.').next().unwrap_or(word);
        Err(Fail::Plain(format!("the server doesn't have a resource type {resource:?}")))
    }

    pub fn key(&self, kind: &Kind, name: &str) -> NamespacedName {
        NamespacedName::new(if kind.is_namespaced() { self.namespace() } else { "" }, name)
    }

    pub fn has_selector(&self) -> bool {
        ["selector", "field-selector"].iter().any(|flag| self.args.value(flag).is_some_and(|text| !text.is_empty()))
    }

    pub fn wanted(&mut self, words: &[String]) -> Result<Vec<Query>, Fail> {
        if self.args.value("filename").is_some() {
            if !words.is_empty() {
                return Err(Fail::plain(
                    "when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well",
                ));
            }
            return Ok(self.documents()?.into_iter().map(Query::InFile).collect());
        }
        let Some((types, names)) = words.split_first() else { return Ok(Vec::new()) };
        let mut wanted = Vec::new();
        if words.iter().any(|word| word.contains('/')) {
            for word in words {
                let (kind, name) = word.split_once('/').ok_or_else(|| Fail::plain(NEEDLESS_TYPE))?;
                if kind.is_empty() || name.is_empty() || name.contains('/') {
                    return Err(Fail::plain("arguments in resource/name form must have a single resource and name"));
                }
                let kind = self.kind(kind)?;
                wanted.push(Query::Named(kind.clone(), self.key(&kind, name)));
            }
        } else {
            for word in types.split(',').filter(|word| !word.is_empty()) {
                for kind in if word == "all" { ALL.to_vec() } else { vec![self.kind(word)?] } {
                    wanted.extend(names.iter().map(|name| Query::Named(kind.clone(), self.key(&kind, name))));
                    if names.is_empty() {
                        wanted.push(Query::Matching(kind));
                    }
                    check_count(wanted.len())?;
                }
            }
        }
        let has_names = wanted.iter().any(|one| matches!(one, Query::Named(..)));
        let has_namespaced_names =
            wanted.iter().any(|one| matches!(one, Query::Named(kind, _) if kind.is_namespaced()));
        if (self.has_selector() || self.args.is_on("all")) && has_names {
            return Err(Fail::plain("name cannot be provided when a selector is specified"));
        }
        if self.args.is_on("all-namespaces") && has_namespaced_names {
            return Err(Fail::plain("a resource cannot be retrieved by name across all namespaces"));
        }
        Ok(wanted)
    }

    /// Looks the objects up. A missing one is an error, unless `--ignore-not-found` is set.
    pub fn fetch(&self, wanted: &[Query]) -> Result<Batch, Fail> {
        let mut batch = Batch::new();
        for one in wanted {
            match one {
                Query::Matching(kind) => {
                    batch.entries.extend(self.matching(kind)?.into_iter().map(|tree| Ok((kind.clone(), tree))));
                }
                Query::Named(kind, key) => {
                    batch.entries.push(self.look_up(kind, key).map(|tree| (kind.clone(), tree)).map_err(Fail::from));
                }
                Query::InFile(Document::Object(item)) => self.fetch_item(item, &mut batch),
                Query::InFile(Document::Refused(failure)) => batch.entries.push(Err(failure.clone())),
                Query::InFile(Document::Unreadable(failure)) => batch.file_errors.push(failure.clone()),
            }
            check_count(batch.entries.len())?;
        }
        if self.args.is_on("ignore-not-found") {
            batch.ignore_not_found();
        }
        Ok(batch)
    }

    /// Most verbs look a file's objects up as they read it. The others notice a missing object only when they act.
    fn fetch_item(&self, Item { kind, tree, source, .. }: &Item, batch: &mut Batch) {
        match (self.look_up(kind, &NamespacedName::of(tree)), self.verb) {
            (Ok(live), _) => batch.entries.push(Ok((kind.clone(), live))),
            (Err(error), "delete") => {
                batch.entries.push(Err(Fail::Api(format!("error when deleting {:?}: ", source.name), error)));
            }
            (Err(_), "describe" | "expose" | "patch" | "scale") => batch.entries.push(Ok((kind.clone(), tree.clone()))),
            (Err(error), _) => batch.file_errors.push(error.into()),
        }
    }

    /// The object as it is now: one that is named twice has changed since it was fetched.
    pub fn reload(&self, kind: &Kind, tree: Json) -> Result<Json, Fail> {
        // Finding one event means listing them all.
        if *kind == Kind::Event && self.args.value("filename").is_none() {
            return Ok(tree);
        }
        Ok(self.look_up(kind, &NamespacedName::of(&tree))?)
    }

    fn look_up(&self, kind: &Kind, key: &NamespacedName) -> Result<Json, ApiError> {
        self.cluster().get(kind, key).ok_or_else(|| self.not_found(kind, key))
    }

    fn not_found(&self, kind: &Kind, key: &NamespacedName) -> ApiError {
        let no_namespace = kind.is_namespaced()
            && self.cluster().get(&Kind::Namespace, &NamespacedName::global(&key.namespace)).is_none();
        if no_namespace && matches!(self.verb, "get" | "describe") {
            return ApiError::NotFound(Kind::Namespace, key.namespace.clone());
        }
        ApiError::NotFound(kind.clone(), key.name.clone())
    }

    fn matching(&self, kind: &Kind) -> Result<Vec<Json>, Fail> {
        let [labels, fields] = ["selector", "field-selector"].map(|flag| self.args.value(flag).unwrap_or(""));
        let bad_request = |why: String| {
            let resource = format!("{}/v1, Resource={}", kind.group(), kind.plural());
            Fail::Raw(format!(
                "Error from server (BadRequest): Unable to find {resource:?} that match label selector {labels:?}, field selector {fields:?}: {why}"
            ))
        };
        let by_label = parse_selector(labels).map_err(bad_request)?;
        let by_field = FieldSelector::parse(kind, fields).map_err(bad_request)?;
        let everywhere = !kind.is_namespaced() || self.args.is_on("all-namespaces");
        let mut trees = self.cluster().list(kind);
        trees.retain(|tree| {
            (everywhere || tree.at("metadata.namespace").str() == self.namespace())
                && by_label.matches(&Labels::of(tree.at("metadata.labels")))
                && by_field.matches(tree)
        });
        Ok(trees)
    }

    /// For a verb that changes things: a bare type needs `--all` or a selector.
    pub fn targets(&mut self, words: &[String]) -> Result<Batch, Fail> {
        let wanted = self.wanted(words)?;
        if wanted.is_empty() {
            return Err(Fail::plain(
                "one or more resources must be specified as <resource> <name> or <resource>/<name>",
            ));
        }
        let takes_all = self.args.is_on("all") || self.has_selector() || self.verb.starts_with("rollout");
        if !takes_all && wanted.iter().any(|one| matches!(one, Query::Matching(_))) {
            return Err(Fail::plain("resource(s) were provided, but no name was specified"));
        }
        self.fetch(&wanted)
    }

    /// `No resources found`, with the namespace where one was searched.
    pub fn none_found(&self, wanted: &[Query]) -> String {
        let is_global = |one: &Query| matches!(one, Query::Matching(kind) if !kind.is_namespaced());
        if self.args.is_on("all-namespaces") || wanted.iter().any(is_global) {
            return "No resources found".into();
        }
        format!("No resources found in {} namespace.", self.namespace())
    }
}
