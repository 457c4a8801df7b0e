//! `explain`: the real fields and kubectl's layout, with descriptions of our own for the fields that affect placement.

use super::{
    field_docs::{allowed_values, description, is_required},
    prelude::*,
};
use crate::{
    api::{KubernetesVersion, schema::Type},
    kubectl::hints,
};

pub const EXPLAIN: Verb = Verb {
    name: "explain",
    takes: Takes::FieldPath,
    example: "pod.spec.tolerations",
    flags: "recursive",
    run: Run::Quick(run),
};

const WIDTH: usize = 76;
const MAX_LISTED_VALUES: usize = 4;
const NO_DESCRIPTION: &str = "<no description>";
const NO_TYPE: &str = "You must specify the type of resource to explain. Use \"kubectl api-resources\" for a complete list of supported resources.";

/// The element type of a list or map, or else the type itself.
pub fn element_or_self(of: Type) -> Type {
    of.element().unwrap_or(of)
}

/// The name under which `field_docs` knows the field.
fn full_name(parent: Type, field: &str) -> String {
    format!("{}.{field}", element_or_self(parent).name())
}

fn type_name(of: Type) -> String {
    match (of.name(), of.element()) {
        (list, Some(item)) if list.starts_with('[') => format!("[]{}", type_name(item)),
        (_, Some(value)) => format!("map[string]{}", type_name(value)),
        ("int32" | "int64", _) => "integer".into(),
        ("bool", _) => "boolean".into(),
        ("Time", _) => "string".into(),
        ("any", _) => "Object".into(),
        (name, _) => name.into(),
    }
}

/// The description of a type or a field, wrapped and indented.
fn paragraph(name: &str) -> String {
    let text = description(name).map_or(NO_DESCRIPTION.into(), |text| text.to_string());
    let mut lines = String::new();
    let mut line = String::new();
    for word in text.split(' ') {
        if line.len() + word.len() > WIDTH {
            lines += &format!("   {}\n", std::mem::take(&mut line));
        }
        line += &format!(" {word}");
    }
    format!("{lines}   {line}\n")
}

fn list_fields(text: &mut String, kubernetes: KubernetesVersion, of: Type, depth: usize, recursive: bool) {
    let indent = "  ".repeat(depth);
    for (name, field) in
        element_or_self(of).field_names_in(kubernetes).filter_map(|name| Some((name, element_or_self(of).field(name)?)))
    {
        let full_name = full_name(of, name);
        let values = allowed_values(&full_name);
        *text += &format!(
            "{indent}{name}\t<{}>{}\n",
            type_name(field),
            if is_required(&full_name) { " -required-" } else { "" }
        );
        if !values.is_empty() {
            let mut shown: Vec<&str> = values.iter().take(MAX_LISTED_VALUES).copied().collect();
            if values.len() > MAX_LISTED_VALUES {
                shown.push("....");
            }
            *text += &format!("{indent}enum: {}\n", shown.join(", "));
        }
        if recursive {
            list_fields(text, kubernetes, field, depth + 1, true);
        } else {
            *text += &(paragraph(&full_name) + "\n");
        }
    }
}

fn run(call: &mut Call) -> Result<(), Fail> {
    let path = match &call.args.positional[..] {
        [] => return Err(Fail::plain(NO_TYPE)),
        [path] => path.clone(),
        _ => return Err(Fail::plain("We accept only this format: explain RESOURCE")),
    };
    let mut steps = path.trim_end_matches('.').split('.');
    let kind = call.kind(steps.next().unwrap_or_default()).map_err(|failure| Fail::Raw(failure.text(false)))?;
    let mut of = Type::of(&kind);
    if of == Type::ANY {
        return Err(Fail::not_simulated(&format!("kubectl explain {}", kind.plural())));
    }
    if !kind.group().is_empty() {
        call.out().line(format!("GROUP:      {}", kind.group()));
    }
    call.out().line(format!("KIND:       {}\nVERSION:    v1\n", kind.name()));
    let mut subject = kind.name().to_string();
    let mut text = String::new();
    let kubernetes = call.kubernetes();
    for step in steps {
        let exists = element_or_self(of).field_names_in(kubernetes).any(|name| name == step);
        let Some(field) = element_or_self(of).field(step).filter(|_| exists) else {
            if of == Type::ANY {
                return Err(Fail::plain(msg!("kubectl-not-simulated-status")));
            }
            if let Some(close) = hints::closest(step, element_or_self(of).field_names_in(kubernetes)) {
                call.out().hint(msg!("hint-did-you-mean", close));
            }
            let last = path.rsplit('.').next().unwrap_or(step);
            return Err(Fail::Plain(format!("field {last:?} does not exist")));
        };
        subject = full_name(of, step);
        of = field;
        let values: String = allowed_values(&subject).iter().map(|value| format!("\n    {value}")).collect();
        let heading = if values.is_empty() { "" } else { "ENUM:" };
        text = format!("FIELD: {step} <{}>\n{heading}{values}\n\n", type_name(of));
    }
    text += &format!("DESCRIPTION:\n{}    \n", paragraph(&subject));
    let recursive = call.args.is_on("recursive");
    if element_or_self(of).field_names().next().is_some() {
        text += "FIELDS:\n";
        list_fields(&mut text, kubernetes, of, 1, recursive);
    }
    if text.contains(NO_DESCRIPTION) {
        call.out().hint(msg!("hint-few-descriptions"));
    }
    call.out().line(text);
    Ok(())
}
