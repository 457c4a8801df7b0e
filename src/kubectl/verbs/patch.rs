//! `patch`.

use super::prelude::*;
use crate::{
    api::{
        patch,
        schema::{self, Type},
    },
    kubectl::field_hints,
    manifest,
};

pub const PATCH: Verb = Verb {
    name: "patch",
    takes: Takes::Objects,
    example: r#"deployment shop -p '{"spec":{"replicas":2}}'"#,
    flags: "patch patch-file type filename subresource dry-run output",
    run: Run::Quick(run),
};

fn invalid_patch(shown: &str, why: &str) -> Fail {
    let cause = format!("patch: Invalid value: {shown:?}: {why}");
    // The server leaves the kind and the name empty.
    Fail::InvalidRequest { message: format!(" \"\" is invalid: {cause}"), cause }
}

/// A strategic patch goes through a converter of its own, which words a wrong type differently from the JSON decoder.
pub fn undecodable(patch: &Json, why: &str) -> Fail {
    let types =
        why.strip_prefix("json: cannot unmarshal ").and_then(|rest| rest.split_once(' ').zip(rest.rsplit_once(' ')));
    let reworded = types.map(|((found, _), (_, wanted))| {
        let found = [("array", "slice"), ("object", "map"), ("number", "int64")]
            .into_iter()
            .find_map(|(json, go)| (json == found).then_some(go))
            .unwrap_or(found);
        let is_text = wanted == "string" || schema::is_named_string(wanted);
        match wanted {
            _ if wanted.starts_with("[]") => format!("cannot restore slice from {found}"),
            _ if wanted.starts_with("map[") || wanted == "v1.ResourceList" => {
                format!("cannot restore map from {found}")
            }
            _ if is_text && found == "int64" => "cannot convert int64 to string".into(),
            _ if is_text => "unrecognized type: string".into(),
            _ if wanted.starts_with("v1.") => format!("cannot restore struct from: {found}"),
            _ => format!("unrecognized type: {wanted}"),
        }
    });
    invalid_patch(&patch::go_syntax(&without_ordered_lists(patch)), reworded.as_deref().unwrap_or(why))
}

/// The patch as the server's error shows it: without `$` directives, and without lists that have a `$setElementOrder`.
fn without_ordered_lists(patch: &Json) -> Json {
    let Json::Map(entries) = patch else { return patch.clone() };
    let is_taken = |key: &str| key.starts_with('$') || patch.get(&format!("$setElementOrder/{key}")).is_some();
    let left = entries.iter().filter(|(key, _)| !is_taken(key));
    Json::map(left.map(|(key, value)| (key.clone(), without_ordered_lists(value))).collect())
}

fn bad_request(why: &str) -> Fail {
    Fail::Raw(format!("Error from server (BadRequest): {why}"))
}

fn read(call: &mut Call) -> Result<Json, Fail> {
    let text = match (call.args.value("patch"), call.args.value("patch-file").map(String::from)) {
        (Some(text), None) => text.into(),
        (None, Some(name)) => call.io.read_file("kubectl", &name)?,
        (None, None) => {
            return Err(Fail::plain("must specify --patch or --patch-file containing the contents of the patch"));
        }
        _ => return Err(Fail::plain("cannot specify --patch and --patch-file together")),
    };
    if !text.trim_start().starts_with('{') {
        return manifest::read_value(&text)
            .map_err(|error| Fail::Plain(format!("unable to parse {text:?}: yaml: {error}")));
    }
    // kubectl sends what starts like JSON as it is.
    serde_json::from_str(&text).map_err(|error| {
        call.out().hint(msg!("hint-patch-not-json", error = error.to_string()));
        bad_request(if error.is_eof() { "unexpected end of JSON input" } else { "invalid JSON in the patch" })
    })
}

fn run(call: &mut Call) -> Result<(), Fail> {
    let patch = read(call)?;
    let style = call.args.value("type").unwrap_or("strategic").to_lowercase();
    if !["json", "merge", "strategic"].contains(&&*style) {
        return Err(Fail::Plain(format!("--type must be one of [json merge strategic], not {style:?}")));
    }
    let targets = call.targets(&call.args.positional.clone())?;
    call.visit(targets, |call, kind, live| patch_object(call, kind, &live, &patch, &style))
}

fn patch_object(call: &mut Call, kind: Kind, live: &Json, patch: &Json, style: &str) -> Result<(), Fail> {
    let patched = patched(call, &kind, live, patch, style)?;
    let schema::Decoded { tree, unknown, gated } = match call.cluster().decode(&kind, &patched) {
        Ok(decoded) => decoded,
        Err(error) => {
            call.out().add_hints(field_hints::for_object(&error, &patched, |path| msg!("hint-at-path", path)));
            let why = error.decoding_text().unwrap_or_default();
            return Err(if style == "strategic" {
                undecodable(patch, &why)
            } else {
                invalid_patch(&patched.to_string(), &why)
            });
        }
    };
    let kubernetes = call.kubernetes();
    call.out().add_hints(gated.iter().map(|path| kubernetes.gated_field_notice(path)));
    for path in &unknown {
        call.out().warn(&format!("unknown field {path:?}"));
    }
    let dropped = ApiError::UnknownFields(kind.clone(), unknown);
    call.out().add_hints(field_hints::for_object(&dropped, &patched, |path| msg!("hint-dropped-path", path)));
    let (old, new) = (NamespacedName::of(live), NamespacedName::of(&tree));
    if new.namespace != old.namespace {
        return Err(bad_request(
            "the namespace of the provided object does not match the namespace sent on the request",
        ));
    }
    if new.name != old.name {
        return Err(bad_request(&format!(
            "the name of the object ({}) does not match the name on the URL ({})",
            new.name, old.name
        )));
    }
    let stored = call.send(match (call.args.value("subresource"), &kind) {
        (None, _) => Action::Update(kind.clone(), tree),
        (Some("status"), Kind::Node) => Action::UpdateNodeStatus(tree),
        _ => return Err(Fail::plain(msg!("kubectl-not-simulated-subresource"))),
    })?;
    call.print_result(&kind, &stored, if stored == *live { "patched (no change)" } else { "patched" })
}

fn patched(call: &mut Call, kind: &Kind, live: &Json, patch: &Json, style: &str) -> Result<Json, Fail> {
    match (style, patch) {
        ("json", Json::List(operations)) => patch::operations(live, operations).map_err(|why| {
            call.out().hint(why.then(msg!("hint-patch-parent-missing")));
            let cause = "the server rejected our request due to an error in our request";
            Fail::InvalidRequest { cause: cause.into(), message: cause.into() }
        }),
        ("json", _) => {
            call.out().hint(msg!("hint-patch-needs-list"));
            Err(bad_request(
                "error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp",
            ))
        }
        (_, Json::Map(_)) => {
            let of = if style == "merge" { Type::ANY } else { Type::of(kind) };
            let mut live = live.clone();
            if style == "strategic" && *kind == Kind::PodDisruptionBudget && !patch.at("spec.selector").is_null() {
                // A budget's selector is replaced whole.
                live.set("spec.selector", Json::Null);
            }
            patch::merge(&live, patch, of).map_err(|why| Fail::Raw(format!("Error from server: {why}")))
        }
        (_, other) => {
            let found = if let Json::List(_) = other { "array" } else { "string" };
            call.out().hint(msg!("hint-patch-needs-map"));
            Err(bad_request(&format!("json: cannot unmarshal {found} into Go value of type map[string]interface {{}}")))
        }
    }
}
