//! The objects behind `-f`, each able to say where it stands in its file.

use std::rc::Rc;

use super::{call::Call, failure::Fail, hints, selectors};
use crate::{
    api::{ApiError, Json, Key, Kind, Labels, object, schema},
    manifest::{Manifest, check_size},
};

pub struct Source {
    /// A file's name, or `STDIN`.
    pub name: String,
    manifest: Manifest,
}

pub struct Item {
    pub kind: Kind,
    /// With its namespace filled in.
    pub tree: Json,
    pub source: Rc<Source>,
    index: usize,
}

impl Item {
    pub fn line(&self, path: &str) -> Option<usize> {
        self.source.line(self.index, path)
    }

    pub fn place(&self, path: &str) -> String {
        self.source.place(self.index, path)
    }
}

impl Source {
    fn line(&self, index: usize, path: &str) -> Option<usize> {
        self.manifest.line_of(self.manifest.documents.get(index)?, path)
    }

    fn place(&self, index: usize, path: &str) -> String {
        match (self.line(index, path), &*self.name) {
            (Some(line), "STDIN") => format!("Line {line} of the manifest"),
            (Some(line), name) => format!("{name}, line {line}"),
            (None, name) => name.to_string(),
        }
    }
}

impl Call<'_, '_> {
    /// Every object of every `-f` that kubectl itself can make sense of; the others are noted as failures.
    pub fn manifest_objects(&mut self) -> Result<Vec<Item>, Fail> {
        let (mut items, mut bytes) = (Vec::new(), 0);
        for name in self.args.list("filename") {
            let text = match &*name {
                "-" => std::mem::take(&mut self.io.stdin).into(),
                _ if name.contains("://") => return Err(Fail::not_simulated("reading a manifest from a URL")),
                _ => self.io.read_file("kubectl", &name)?,
            };
            bytes += text.len();
            check_size(bytes).map_err(|limit| Fail::Limit(limit.problem))?;
            let source = Rc::new(Source {
                name: if name == "-" { "STDIN".into() } else { name },
                manifest: Manifest::read(&text),
            });
            for index in 0..source.manifest.documents.len() {
                let item = self.identify(&source, index);
                items.extend(self.attempt(item));
            }
            if let Some(error) = &source.manifest.error {
                self.out().mark_unreadable(error);
                error.hint.iter().for_each(|hint| self.out().hint(hint));
                self.io.failures.push(Fail::Plain(format!(
                    "error parsing {}: {}",
                    source.name,
                    error.as_kubectl_says(&text)
                )));
            }
        }
        let selector = selectors::labels(self.args.value("selector").unwrap_or("")).map_err(Fail::Plain)?;
        items.retain(|item: &Item| selector.matches(&Labels::of(item.tree.at("metadata.labels"))));
        Ok(items)
    }

    fn advise(&mut self, source: &Source, index: usize, path: &str, advice: &str) {
        self.out().hint(format!("{}: {advice}", source.place(index, path)));
        self.out().mark(source.line(index, path), advice);
    }

    fn locate(&mut self, source: &Source, index: usize, tree: &Json, error: &ApiError) {
        hints::for_object(error, tree, |path| source.place(index, path))
            .into_iter()
            .for_each(|hint| self.out().hint(hint));
        if !matches!(error, ApiError::Simulator(_)) {
            hints::marks(error, tree)
                .into_iter()
                .for_each(|(path, text)| self.out().mark(source.line(index, &path), text));
        }
    }

    fn identify(&mut self, source: &Rc<Source>, index: usize) -> Result<Item, Fail> {
        let (mut tree, name) = (source.manifest.documents[index].tree.clone(), &source.name);
        let missing: Vec<String> = ["apiVersion", "kind"]
            .iter()
            .filter(|f| tree[f].str().is_empty())
            .map(|f| format!("{f} not set"))
            .collect();
        if !missing.is_empty() {
            let what = match &missing[..] {
                _ if !tree.is_map() => "invalid object to validate".into(),
                [one] => one.clone(),
                several => format!("[{}]", several.join(", ")),
            };
            self.advise(source, index, "", "every object starts with apiVersion, kind and metadata.");
            return Err(Fail::Plain(format!(
                "error validating {name:?}: error validating data: {what}; if you choose to ignore these errors, turn validation off with --validate=false"
            )));
        }
        let Some(kind) = Kind::of(&tree) else {
            let (key, written, version) = (Key::of(&tree), &tree["kind"], &tree["apiVersion"]);
            let known: Vec<Kind> = Kind::built_in().collect();
            let close = hints::closest(written.str(), known.iter().map(Kind::name));
            let advice = known
                .iter()
                .find(|kind| Some(kind.name()) == close)
                .map_or("no such kind is built in.".into(), |kind| {
                    format!("write apiVersion: {} and kind: {}", kind.api_version(), kind.name())
                });
            self.advise(source, index, "kind", &advice);
            // kubectl lets a kind in small letters through, and the server then refuses it.
            let in_small_letters =
                |kind: &&Kind| kind.name().to_lowercase() == written.str() && kind.api_version() == version.str();
            if let Some(meant) = known.iter().find(in_small_letters) {
                return Err(Fail::Raw(format!(
                    "Error from server (BadRequest): error when creating {name:?}: {} in version \"v1\" cannot be handled as a {}: \
                     no kind {written} is registered for version {version} in scheme \"pkg/api/legacyscheme/scheme.go:30\"",
                    written.str(),
                    meant.name()
                )));
            }
            return Err(Fail::Plain(format!(
                "resource mapping not found for name: {:?} namespace: {:?} from {name:?}: no matches for kind {written} in version {version}\nensure CRDs are installed first",
                key.name, key.namespace
            )));
        };
        if let Err(error) = schema::decode(&kind, &object! { "metadata" => &tree["metadata"] }) {
            self.locate(source, index, &tree, &error);
            return Err(Fail::Plain(format!(
                "unable to decode {name:?}: {}",
                error.decoding_text().unwrap_or_default()
            )));
        }
        let own = tree.at("metadata.namespace").some_text().filter(|_| kind.is_namespaced());
        if let Some(own) = own.as_deref().filter(|own| self.args.value("namespace").is_some_and(|asked| asked != *own))
        {
            return Err(Fail::Plain(format!(
                "the namespace from the provided object {own:?} does not match the namespace {:?}. You must pass '--namespace={own}' to perform this operation.",
                self.namespace()
            )));
        }
        tree.set("metadata.namespace", own.or(kind.is_namespaced().then(|| self.namespace().into())));
        Ok(Item { kind, tree, source: source.clone(), index })
    }

    /// The API server's refusal of a manifest's object, with hints that name the lines.
    pub fn refusal(&mut self, item: &Item, doing: &str, error: ApiError) -> Fail {
        self.locate(&item.source, item.index, &item.tree, &error);
        match error.into() {
            Fail::Api(_, error) if !doing.is_empty() => {
                Fail::Api(format!("error when {doing} {:?}: ", item.source.name), error)
            }
            other => other,
        }
    }

    /// With `--validate=false` or `warn` the server drops unknown fields instead of refusing them.
    pub fn apply_validation_level(&mut self, kind: &Kind, tree: &Json) -> Json {
        let level = self.args.value("validate").unwrap_or("strict").to_string();
        match (!matches!(&*level, "strict" | "true")).then(|| schema::decode(kind, tree)) {
            Some(Ok((clean, unknown))) if !unknown.is_empty() => {
                unknown
                    .iter()
                    .filter(|_| level == "warn")
                    .for_each(|path| self.out().warn(&format!("unknown field {path:?}")));
                clean
            }
            _ => tree.clone(),
        }
    }
}
