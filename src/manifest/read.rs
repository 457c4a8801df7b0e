//! A manifest's documents: YAML or JSON, several in one text, with each List replaced by its items.

use std::cell::OnceCell;

use super::{
    ReadError, check_size, normalise,
    places::Places,
    yaml::{self, Detail},
};
use crate::{
    api::{Json, limits::MAX_NESTING},
    text::{Message, msg},
};

pub struct Document {
    pub tree: Json,
    /// Which document of the text holds it, and at what path if it is an item of a List.
    origin: (usize, String),
}

pub struct Manifest {
    /// What could be read. As in kubectl, the documents before a syntax error still count.
    pub documents: Vec<Document>,
    pub error: Option<ReadError>,
    text: String,
    /// Computed when the first line number is needed, so that valid input never pays for it.
    places: OnceCell<Vec<Places>>,
}

impl Manifest {
    pub fn read(text: &str) -> Manifest {
        let text = normalise(text).into_owned();
        let (trees, error) = parse_trees(&text);
        let mut documents = Vec::new();
        for (index, tree) in trees.into_iter().enumerate() {
            flatten_lists(tree, (index, String::new()), &mut documents);
        }
        Manifest { documents, error, text, places: OnceCell::new() }
    }

    /// The line of a field of one of this manifest's documents.
    pub fn line_of(&self, document: &Document, path: &str) -> Option<usize> {
        let all = self
            .places
            .get_or_init(|| yaml::parse(&self.text, Detail::Places).0.into_iter().map(|doc| doc.1).collect());
        let (index, prefix) = &document.origin;
        Some(all.get(*index)?.line_of(&format!("{prefix}{path}")))
    }
}

/// The first value of a YAML or JSON text, such as a patch.
pub fn read_value(text: &str) -> Result<Json, ReadError> {
    let (trees, error) = parse_trees(&normalise(text));
    match error {
        Some(error) => Err(error),
        None => Ok(trees.into_iter().next().unwrap_or_default()),
    }
}

/// For our own formats, which are JSON and nothing else. The error is a clause, to be put into a sentence.
pub fn read_json(text: &str) -> Result<Json, Message> {
    serde_json::from_str(text).map_err(|error| match error.to_string() {
        deep if deep.starts_with("recursion limit") => {
            msg!("read-json-over-nesting", max = MAX_NESTING)
        }
        error => msg!("read-json-broken", error),
    })
}

/// Where the fields of a text's first document stand. Its line ends must be Unix ones.
pub fn read_places(text: &str) -> Places {
    yaml::parse(text, Detail::Places).0.into_iter().next().unwrap_or_default().1
}

fn parse_trees(text: &str) -> (Vec<Json>, Option<ReadError>) {
    if let Err(error) = check_size(text.len()) {
        return (Vec::new(), Some(error));
    }
    // JSON has a much faster reader. Text that only starts like JSON may still be YAML in flow style.
    if text.trim_start().starts_with('{')
        && let Ok(trees) = serde_json::Deserializer::from_str(text).into_iter().collect()
    {
        return (trees, None);
    }
    let (documents, error) = yaml::parse(text, Detail::Trees);
    let error = error.map(|error| with_advice(error, text));
    (documents.into_iter().map(|(tree, _)| tree).collect(), error)
}

fn flatten_lists(tree: Json, origin: (usize, String), documents: &mut Vec<Document>) {
    let is_list = tree["kind"].str().ends_with("List") && (tree.get("items").is_some() || tree["kind"].str() == "List");
    if is_list {
        let item_kind = tree["kind"].str().trim_end_matches("List");
        for (i, mut item) in tree["items"].items().iter().cloned().enumerate() {
            // The items of a PodList, as the API serves it, do not repeat their kind.
            if !item_kind.is_empty() && item.is_map() {
                item.set_default("kind", item_kind);
                item.set_default("apiVersion", &tree["apiVersion"]);
            }
            flatten_lists(item, (origin.0, format!("{}items[{i}].", origin.1)), documents);
        }
    } else if !tree.is_null() {
        documents.push(Document { tree, origin });
    }
}

pub(super) fn with_advice(error: ReadError, text: &str) -> ReadError {
    let hint = advice(text, error.line.unwrap_or(1));
    error.with_hint(hint)
}

/// Names a common mistake at or just before the line where the parser gave up.
fn advice(text: &str, line: usize) -> Option<Message> {
    let nearby: Vec<(usize, &str)> = (1..).zip(text.lines()).skip(line.saturating_sub(3)).take(4).collect();
    let common_mistake = |(number, text): &(usize, &str)| {
        let indent = &text[..text.len() - text.trim_start().len()];
        if indent.contains('\t') {
            Some(msg!("read-hint-tab", line = number))
        } else if text.contains('\u{a0}') {
            Some(msg!("read-hint-odd-space", line = number))
        } else if text.trim_start().starts_with("```") {
            Some(msg!("read-hint-fence", line = number))
        } else if text.contains("{{") {
            Some(msg!("read-hint-template", line = number))
        } else {
            None
        }
    };
    if let Some(hint) = nearby.iter().find_map(common_mistake) {
        return Some(hint);
    }
    let (number, text) = nearby.iter().rfind(|(number, text)| *number <= line && !text.trim().is_empty())?;
    let excerpt: String = text.trim().chars().take(80).collect();
    Some(msg!("read-hint-check", line = number, excerpt))
}
