//! `edit`. With no input it asks for the editor; what the editor saved comes back as its input.

use super::prelude::*;
use crate::{
    api::{patch, schema::Type},
    cluster::Cluster,
    kubectl::{
        call::Output,
        editing::{Mark, Opening, Subject, quoted},
        failure::check_output,
        field_hints, hints,
    },
    manifest::{self, Document, Manifest},
};

pub const EDIT: Verb =
    Verb { name: "edit", takes: Takes::Objects, example: "deployment shop", flags: "filename", run: Run::Quick(run) };

const HEADER: &str = "\
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
";
const RENAMED: &str = "At least one of apiVersion, kind and name was changed";

fn run(call: &mut Call) -> Result<(), Fail> {
    let wanted = call.wanted(&call.args.positional.clone())?;
    let objects = call.fetch(&wanted)?.require_all()?;
    match objects.first() {
        None if wanted.is_empty() => Err(Fail::plain(NO_RESOURCES_GIVEN)),
        None => Err(Fail::plain("edit cancelled, no objects found")),
        Some(_) if call.io.stdin.is_empty() => open(call, &objects),
        Some(_) => {
            let originals: Vec<Json> = objects.into_iter().map(|(_, tree)| tree).collect();
            let failures = save(&mut call.io.shell.cluster, &mut call.io.out, &originals, &call.io.stdin);
            call.io.failures.extend(failures);
            Ok(())
        }
    }
}

fn open(call: &mut Call, objects: &[(Kind, Json)]) -> Result<(), Fail> {
    let name = |(kind, tree): &(Kind, Json)| quoted(&format!("{}/{}", kind.qualified(), NamespacedName::of(tree).name));
    let mut words: Vec<String> = objects.iter().map(name).collect();
    let namespace = objects.iter().find_map(|(_, tree)| tree.at("metadata.namespace").some_text());
    if let Some(namespace) = namespace
        && &*namespace != "default"
    {
        words.push(format!("-n {}", quoted(&namespace)));
    }
    let trees: Vec<Json> = objects.iter().map(|(_, tree)| tree.clone()).collect();
    check_output(manifest::least_printed_size(&trees.clone().into(), manifest::MAX_BYTES))?;
    let text = HEADER.to_string() + &as_yaml(trees);
    let opening = Opening { subject: Subject::Objects(words.join(" ")), text };
    call.io.open_editor(opening, msg!("editor-missing-for-edit"), msg!("editor-instead-of-edit"))
}

fn as_yaml(trees: Vec<Json>) -> String {
    match &trees[..] {
        [only] => manifest::to_yaml(only),
        _ => manifest::to_yaml(
            &object! { "apiVersion" => "v1", "kind" => "List", "metadata" => object! {}, "items" => trees },
        ),
    }
}

fn original_of<'a>(originals: &'a [Json], edited: &Json) -> Option<(Kind, &'a Json)> {
    let same = |original: &&Json| {
        ["apiVersion", "kind", "metadata.name"].iter().all(|path| original.at(path) == edited.at(path))
    };
    Kind::of(edited).zip(originals.iter().find(same))
}

/// The edit, made to the object as it is now: kubectl sends only what was changed, so other changes stay.
fn rebased(original: &Json, edited: &Json, live: &Json) -> Json {
    if original == edited {
        return live.clone();
    }
    if original == live || !edited.is_map() || !live.is_map() {
        return edited.clone();
    }
    let keys = live.entries().iter().chain(edited.entries()).map(|(key, _)| key);
    let fields = keys.map(|key| (key.clone(), rebased(&original[key], &edited[key], &live[key])));
    Json::map(fields.filter(|(_, value)| !value.is_null()).collect())
}

/// Returns the failures; their causes become hints and marks, as kubectl writes them into the reopened file.
fn save(cluster: &mut Cluster, out: &mut Output, originals: &[Json], text: &str) -> Vec<Fail> {
    let manifest = Manifest::read(text);
    if manifest.error.is_some() || manifest.documents.iter().all(|document| !document.tree.is_map()) {
        let why = match &manifest.error {
            Some(error) => {
                out.mark_unreadable(error);
                format!("yaml: {error}")
            }
            None => {
                out.mark(None, msg!("editor-no-object"));
                "invalid object to validate".into()
            }
        };
        let cause = format!("<nil>: Invalid value: \"The edited file failed validation\": {why}");
        let first = originals.first().and_then(|tree| Some((Kind::of(tree)?, NamespacedName::of(tree))));
        let Some((kind, key)) = first else { return Vec::new() };
        return vec![report_invalid(out, &kind, &key, &[cause])];
    }
    if manifest.documents.iter().map(|document| &document.tree).eq(originals) {
        out.error_line("Edit cancelled, no changes made.");
        return Vec::new();
    }
    let mut failures = Vec::new();
    for document in &manifest.documents {
        if let Err(failure) = save_one(cluster, out, originals, &manifest, document) {
            failures.push(failure);
        }
    }
    failures
}

fn save_one(
    cluster: &mut Cluster,
    out: &mut Output,
    originals: &[Json],
    manifest: &Manifest,
    document: &Document,
) -> Result<(), Fail> {
    let edited = &document.tree;
    let line_of = |path: &str| manifest.line_of(document, path);
    let mut refuse = |path: &str, message: String| {
        out.mark(line_of(path), Message::verbatim(&message));
        Fail::Plain(message)
    };
    let (kind, original) = original_of(originals, edited).ok_or_else(|| refuse("metadata.name", RENAMED.into()))?;
    let key = NamespacedName::of(original);
    let moved_to = NamespacedName::of(edited).namespace;
    if !moved_to.is_empty() && moved_to != key.namespace {
        let message = format!(
            "the namespace from the provided object {moved_to:?} does not match the namespace {:?}. You must pass '--namespace={moved_to}' to perform this operation.",
            key.namespace
        );
        return Err(refuse("metadata.namespace", message));
    }
    let gone = || ApiError::NotFound(kind.clone(), key.name.clone()).to_string();
    let live = cluster.get(&kind, &key).ok_or_else(|| refuse("metadata.name", gone()))?;
    let name = format!("{}/{}", kind.qualified(), key.name);
    if edited == original {
        out.line(format!("{name} skipped"));
        return Ok(());
    }
    let mut wanted = rebased(original, edited, &live);
    wanted.set("metadata.namespace", live.at("metadata.namespace"));
    let error = match cluster.apply(Action::Update(kind.clone(), wanted.clone())) {
        Ok(applied) => {
            for warning in &applied.warnings {
                out.warn(warning);
            }
            out.line(format!("{name} edited"));
            return Ok(());
        }
        Err(limit @ ApiError::Simulator(_)) => {
            out.mark(None, limit.message());
            return Err(limit.into());
        }
        Err(error) => error,
    };
    // A pod's refusal names all of `spec`; the line to look at is the one that was changed.
    let changed = wanted["spec"].entries().iter().find(|(field, value)| live["spec"][field] != *value);
    let changed_path = changed.map_or("spec".into(), |(field, _)| format!("spec.{field}"));
    for (path, message) in field_hints::marks(&error, &wanted) {
        out.mark(line_of(if path == "spec" { &changed_path } else { &path }), message);
    }
    let failure = match (&error, error.decoding_text()) {
        (ApiError::Invalid(_, _, causes), _) => {
            report_invalid(out, &kind, &key, &causes.iter().map(ToString::to_string).collect::<Vec<_>>())
        }
        (_, Some(why)) => {
            let sent = patch::between(&live, &wanted, Type::of(&kind));
            let cause = super::patch::undecodable(&sent, &why).text(true);
            report_invalid(out, &kind, &key, &[cause.trim_start_matches("The request is invalid: ").into()])
        }
        _ => Fail::Raw(format!("error: {} {:?} could not be patched: {error}", kind.resource(), key.name)),
    };
    out.add_hints(hints::for_api_error(cluster, &error));
    Err(failure)
}

fn report_invalid(out: &mut Output, kind: &Kind, key: &NamespacedName, causes: &[String]) -> Fail {
    let subject = format!("{} {:?}", kind.resource(), key.name);
    // kubectl writes these lines into the file that it opens again.
    out.hint(Message::verbatim(format_args!("{subject} was not valid:")));
    out.add_hints(causes.iter().map(|cause| Message::verbatim(format_args!("* {cause}"))));
    Fail::Raw(format!("error: {subject} is invalid"))
}

fn trees(text: &str) -> Vec<Json> {
    Manifest::read(text).documents.into_iter().map(|document| document.tree).collect()
}

/// What saving `text`, which was opened as `original`, would be refused for.
pub fn check_edit(cluster: &Cluster, original: &str, text: &str) -> Vec<Mark> {
    let mut out = Output::default();
    save(&mut cluster.clone(), &mut out, &trees(original), text);
    out.marks
}

/// The text to save, with whatever has happened to its objects since they were opened.
pub fn up_to_date(cluster: &Cluster, original: &str, text: &str) -> String {
    let originals = trees(original);
    let manifest = Manifest::read(text);
    let update = |Document { tree, .. }: &Document| {
        let (kind, original) = original_of(&originals, tree)?;
        Some(rebased(original, tree, &cluster.get(&kind, &NamespacedName::of(original))?))
    };
    let updated: Option<Vec<Json>> = manifest.documents.iter().map(update).collect();
    let differs = |updated: &Vec<Json>| !manifest.documents.iter().map(|document| &document.tree).eq(updated);
    match updated {
        Some(updated) if manifest.error.is_none() && differs(&updated) => as_yaml(updated),
        _ => text.into(),
    }
}
