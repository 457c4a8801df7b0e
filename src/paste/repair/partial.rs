//! Manifests that lack what the API server asks for: one that was trimmed for a question, or a kustomize patch.

use crate::{
    api::{Json, Kind, patch, schema::Type},
    paste::{
        Found, InputError, InputFormat, Paste,
        formats::fragment::{self, SCHEDULING_FIELDS},
    },
    text::{Message, msg},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RequiredPart {
    Selector,
    TemplateLabels,
    Containers,
    Image,
}

impl RequiredPart {
    fn name(self) -> Message {
        match self {
            RequiredPart::Selector => msg!("paste-part-selector"),
            RequiredPart::TemplateLabels => msg!("paste-part-template-labels"),
            RequiredPart::Containers => msg!("paste-part-containers"),
            RequiredPart::Image => msg!("paste-part-image"),
        }
    }
}

pub fn missing_parts(found: &Found) -> Vec<RequiredPart> {
    // The required fields of a custom resource are not known.
    if found.kind.group().contains('.') {
        return Vec::new();
    }
    let Some(path) = found.pod_spec_path() else { return Vec::new() };
    let containers = found.tree.at(path)["containers"].items();
    let needs_selector = found.kind.is_workload() && found.kind != Kind::Job;
    let parts = [
        (needs_selector && found.tree.at("spec.selector").is_null(), RequiredPart::Selector),
        (needs_selector && found.tree.at("spec.template.metadata.labels").is_null(), RequiredPart::TemplateLabels),
        (containers.is_empty(), RequiredPart::Containers),
        (containers.iter().any(|container| container["image"].is_null()), RequiredPart::Image),
    ];
    parts.into_iter().filter(|(lacks, _)| *lacks).map(|(_, part)| part).collect()
}

/// A patch stays incomplete until the whole paste is read, since the object that it changes may come later.
pub fn is_patch(found: &Found) -> bool {
    found.form == InputFormat::Fragment && !missing_parts(found).is_empty()
}

/// Applies the patch to `base`. True if the patch affects where the pods go. `base` then points to the patch's text,
/// because the patch would override a fix that is made in the text of `base`.
pub fn apply_patch(base: &mut Found, patch: Found) -> bool {
    let spec = patch.tree.at(patch.pod_spec_path().unwrap_or("spec"));
    let affects_scheduling = SCHEDULING_FIELDS.iter().any(|field| !spec[field].is_null())
        || spec["containers"].items().iter().any(|container| !container["resources"].is_null());
    base.known.tolerations |= !spec["tolerations"].is_null();
    let of = Type::named(base.kind.name()).unwrap_or(Type::ANY);
    if let Ok(merged) = patch::merge(&base.tree, &patch.tree, of) {
        base.tree = merged;
    }
    if base.form != InputFormat::Fragment {
        base.form = InputFormat::Manifest;
    }
    if affects_scheduling {
        base.origin = patch.origin;
        base.unrepaired = None;
    }
    affects_scheduling
}

/// Completes with placeholders each patch whose base object is not in the paste, and reports the patch.
pub fn complete_all(paste: &mut Paste) {
    for (index, found) in paste.objects.iter_mut().enumerate().filter(|(_, found)| is_patch(found)) {
        let parts = missing_parts(found);
        // With its labels and images written out, it was meant to be applied as it is.
        let refused = parts == [RequiredPart::Selector];
        let message = msg!(
            "paste-partial-manifest",
            kind = found.kind.name(),
            name = found.key().name,
            parts = Message::any_of(parts.into_iter().map(RequiredPart::name))
        );
        let input_error = InputError::new("partial-manifest", found.origin.at, message);
        paste.input_errors.push(InputError { refused, object: Some(index), ..input_error });
        let is_named = found.known.name;
        found.known = fragment::known(found, false);
        found.known.name = is_named;
        let unrepaired = found.unrepaired.take().map(|tree| completed(found, tree));
        fragment::complete(found);
        found.unrepaired = unrepaired;
    }
}

fn completed(found: &Found, tree: Json) -> Json {
    let mut other = Found { tree, ..found.clone() };
    fragment::complete(&mut other);
    other.tree
}
