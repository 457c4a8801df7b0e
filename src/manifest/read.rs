//! A manifest's documents: YAML or JSON, several in one text, with each List replaced by its items.

use std::cell::OnceCell;

use super::{
    ReadError, check_size, normalise,
    places::Places,
    yaml::{self, Detail},
};
use crate::api::{Json, limits::MAX_NESTING};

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
pub fn read_json(text: &str) -> Result<Json, String> {
    serde_json::from_str(text).map_err(|error| match error.to_string() {
        deep if deep.starts_with("recursion limit") => {
            format!("its nesting is over the limit of {MAX_NESTING} levels")
        }
        other => format!("its JSON is broken ({other})"),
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
    let error = error.map(|error| ReadError { hint: advice(text, error.line.unwrap_or(1)), ..error });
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

/// Names a common mistake at or just before the line where the parser gave up.
pub(super) fn advice(text: &str, line: usize) -> Option<String> {
    let nearby: Vec<(usize, &str)> = (1..).zip(text.lines()).skip(line.saturating_sub(3)).take(4).collect();
    let common_mistake = |(number, text): &(usize, &str)| {
        let indent = &text[..text.len() - text.trim_start().len()];
        let what = if indent.contains('\t') {
            "is indented with a tab. YAML needs spaces"
        } else if text.contains('\u{a0}') {
            "holds a non-breaking space, as text copied from a web page often does. Type a plain space"
        } else if text.trim_start().starts_with("```") {
            "is a Markdown fence, which is no part of the YAML. Take it out"
        } else if text.contains("{{") {
            "holds {{ }}, so this is a template. Render it first, with helm template for one"
        } else {
            return None;
        };
        Some(format!("Line {number} {what}."))
    };
    if let Some(hint) = nearby.iter().find_map(common_mistake) {
        return Some(hint);
    }
    let (number, text) = nearby.iter().rfind(|(number, text)| *number <= line && !text.trim().is_empty())?;
    let excerpt: String = text.trim().chars().take(80).collect();
    Some(format!("Check the indentation, colons and quotes around line {number}: {excerpt}"))
}
