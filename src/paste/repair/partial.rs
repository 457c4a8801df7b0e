//! Manifests that lack what the API server asks for: one that was trimmed for a question, or a kustomize patch.

use crate::{
    api::{Json, Kind, patch, schema::Type},
    paste::{
        Found, InputFormat, Paste, Slip,
        formats::fragment::{self, SCHEDULING_FIELDS},
    },
    wording::listed,
};

/// The names of the parts that it lacks. Empty if it is whole.
pub fn lacking(found: &Found) -> Vec<&'static str> {
    // Nobody knows what another project's kind asks for.
    let path = found.pod_spec_path().filter(|_| !found.kind.group().contains('.'));
    let Some(containers) = path.map(|path| found.tree.at(path)["containers"].items()) else {
        return Vec::new();
    };
    let selects = found.kind.is_workload() && found.kind != Kind::Job;
    let parts = [
        (selects && found.tree.at("spec.selector").is_null(), "selector"),
        (selects && found.tree.at("spec.template.metadata.labels").is_null(), "template labels"),
        (containers.is_empty(), "containers"),
        (containers.iter().any(|container| container["image"].is_null()), "image"),
    ];
    parts.into_iter().filter(|(lacks, _)| *lacks).map(|(_, part)| part).collect()
}

/// It stays so until the paste is read, since the object that it changes may still come.
pub fn is_patch(found: &Found) -> bool {
    found.form == InputFormat::Fragment && !lacking(found).is_empty()
}

/// The object as the patch leaves it. True if its text is now the patch's, which is so if that has a say in
/// where the pods go: a correction of the base would then be overridden.
pub fn lay_over(base: &mut Found, patch: Found) -> bool {
    let spec = patch.tree.at(patch.pod_spec_path().unwrap_or("spec"));
    let decides = SCHEDULING_FIELDS.iter().any(|field| !spec[field].is_null())
        || spec["containers"].items().iter().any(|container| !container["resources"].is_null());
    base.known.tolerations |= !spec["tolerations"].is_null();
    let of = Type::named(base.kind.name()).unwrap_or(Type::ANY);
    base.tree = patch::merge(&base.tree, &patch.tree, of).unwrap_or_else(|_| std::mem::take(&mut base.tree));
    if base.form != InputFormat::Fragment {
        base.form = InputFormat::Manifest;
    }
    if decides {
        (base.origin, base.unmended) = (patch.origin, None);
    }
    decides
}

/// Gives stand-ins to the patches that met no whole object, and says so.
pub fn complete_all(paste: &mut Paste) {
    for (index, found) in paste.objects.iter_mut().enumerate().filter(|(_, found)| is_patch(found)) {
        let parts = lacking(found);
        // With its labels and images written out, it was meant to be applied as it is.
        let refused = parts == ["selector"];
        let message = format!(
            "{} {} has no {}, so the API server would refuse it by itself. It is read as a part of a manifest, such as \
             a kustomize patch.",
            found.kind.name(),
            found.key().name,
            listed(&parts).replace(" and ", " or ")
        );
        let slip = Slip::new("partial-manifest", found.origin.at, message);
        paste.slips.push(Slip { refused, object: Some(index), ..slip });
        let is_named = found.known.name;
        found.known = fragment::known(found, false);
        found.known.name = is_named;
        let unmended = found.unmended.take().map(|tree| completed(found, tree));
        fragment::complete(found);
        found.unmended = unmended;
    }
}

fn completed(found: &Found, tree: Json) -> Json {
    let mut other = Found { tree, ..found.clone() };
    fragment::complete(&mut other);
    other.tree
}
