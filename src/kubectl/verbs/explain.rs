//! `explain`: the real fields and kubectl's layout, with descriptions of our own for the fields that affect placement.

use super::prelude::*;
use crate::{api::schema::Type, kubectl::hints};

pub const EXPLAIN: Verb = Verb {
    name: "explain",
    takes: Takes::FieldPath,
    example: "pod.spec.tolerations",
    flags: "recursive",
    run: Run::Quick(run),
};

const WIDTH: usize = 76;
const MAX_LISTED_VALUES: usize = 4;
const NO_TYPE: &str = "You must specify the type of resource to explain. Use \"kubectl api-resources\" for a complete list of supported resources.";

/// One line of `explain.txt`.
#[derive(Default)]
struct FieldDoc {
    required: bool,
    values: Vec<&'static str>,
    text: &'static str,
}

fn doc(name: &str) -> FieldDoc {
    let found = include_str!("explain.txt").lines().find_map(|line| {
        let (head, text) = line.split_once(": ")?;
        let mut words = head.split(' ');
        let first = words.next().filter(|first| first.trim_end_matches('!') == name)?;
        Some(FieldDoc { required: first.ends_with('!'), values: words.collect(), text })
    });
    found.unwrap_or_default()
}

/// The element type of a list or map, or else the type itself.
pub fn element_or_self(of: Type) -> Type {
    of.element().unwrap_or(of)
}

fn field_doc(parent: Type, field: &str) -> FieldDoc {
    doc(&format!("{}.{field}", element_or_self(parent).name()))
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

fn paragraph(text: &str) -> String {
    let mut lines = String::new();
    let mut line = String::new();
    for word in if text.is_empty() { "<no description>" } else { text }.split(' ') {
        if line.len() + word.len() > WIDTH {
            lines += &format!("   {}\n", std::mem::take(&mut line));
        }
        line += &format!(" {word}");
    }
    format!("{lines}   {line}\n")
}

fn list_fields(text: &mut String, of: Type, depth: usize, recursive: bool) {
    let indent = "  ".repeat(depth);
    for (name, field) in
        element_or_self(of).field_names().filter_map(|name| Some((name, element_or_self(of).field(name)?)))
    {
        let doc = field_doc(of, name);
        *text += &format!("{indent}{name}\t<{}>{}\n", type_name(field), if doc.required { " -required-" } else { "" });
        if !doc.values.is_empty() {
            let mut shown: Vec<&str> = doc.values.iter().take(MAX_LISTED_VALUES).copied().collect();
            if doc.values.len() > MAX_LISTED_VALUES {
                shown.push("....");
            }
            *text += &format!("{indent}enum: {}\n", shown.join(", "));
        }
        if recursive {
            list_fields(text, field, depth + 1, true);
        } else {
            *text += &(paragraph(doc.text) + "\n");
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
        return Err(Fail::not_simulated(format!("kubectl explain {}", kind.plural())));
    }
    if !kind.group().is_empty() {
        call.out().line(format!("GROUP:      {}", kind.group()));
    }
    call.out().line(format!("KIND:       {}\nVERSION:    v1\n", kind.name()));
    let mut about = doc(kind.name());
    let mut text = String::new();
    for step in steps {
        let Some(field) = element_or_self(of).field(step) else {
            if of == Type::ANY {
                return Err(Fail::not_simulated("explaining the fields of a status"));
            }
            if let Some(close) = hints::closest(step, element_or_self(of).field_names()) {
                call.out().hint(format!("Did you mean {close}?"));
            }
            let last = path.rsplit('.').next().unwrap_or(step);
            return Err(Fail::Plain(format!("field {last:?} does not exist")));
        };
        about = field_doc(of, step);
        of = field;
        let values: String = about.values.iter().map(|value| format!("\n    {value}")).collect();
        let heading = if values.is_empty() { "" } else { "ENUM:" };
        text = format!("FIELD: {step} <{}>\n{heading}{values}\n\n", type_name(of));
    }
    text += &format!("DESCRIPTION:\n{}    \n", paragraph(about.text));
    let recursive = call.args.is_on("recursive");
    if element_or_self(of).field_names().next().is_some() {
        text += "FIELDS:\n";
        list_fields(&mut text, of, 1, recursive);
    }
    if text.contains("<no description>") {
        call.out().hint("Only the fields that affect placement are described here. A real cluster describes them all.");
    }
    call.out().line(text);
    Ok(())
}
