//! The printers behind `-o`.

mod columns;
mod jsonpath;
mod layout;
pub mod storage;

pub use columns::{columns_of, node_roles, or_none, pod_status, selector_text};
pub use jsonpath::Template;
pub use layout::{age, align, go_duration};

use super::failure::{Fail, check_output};
use crate::{
    api::{Feature, Json, Kind, KubernetesVersion, NamespacedName},
    manifest,
    text::msg,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Table,
    Wide,
    Yaml,
    Json,
    Name,
    JsonPath(Template),
    /// Each header with its expression.
    Columns(Vec<(String, Template)>),
}

impl Format {
    /// Only `get` has tables.
    pub fn parse(text: &str, has_tables: bool) -> Result<Format, Fail> {
        let (name, spec) = text.split_once('=').unwrap_or((text, ""));
        Ok(match &*name.to_lowercase() {
            "" => Format::Table,
            "wide" if has_tables => Format::Wide,
            "yaml" => Format::Yaml,
            "json" => Format::Json,
            "name" => Format::Name,
            "jsonpath" if spec.is_empty() => {
                return Err(Fail::plain("template format specified but no template given"));
            }
            "jsonpath" => Format::JsonPath(
                Template::parse(spec).map_err(|why| Fail::Plain(format!("error parsing jsonpath {spec}, {why}")))?,
            ),
            "custom-columns" if has_tables && spec.is_empty() => {
                return Err(Fail::plain("custom-columns format specified but no custom columns given"));
            }
            "custom-columns" if has_tables => Format::Columns(spec.split(',').map(column).collect::<Result<_, _>>()?),
            "custom-columns-file"
            | "go-template"
            | "go-template-file"
            | "jsonpath-as-json"
            | "jsonpath-file"
            | "kyaml"
            | "template"
            | "templatefile" => {
                return Err(Fail::plain(msg!("kubectl-not-simulated-format", name)));
            }
            _ => {
                let plain = "go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile";
                let all =
                    if has_tables { format!("custom-columns,custom-columns-file,{plain},wide") } else { plain.into() };
                return Err(Fail::Plain(format!(
                    "unable to match a printer suitable for the output format {text:?}, allowed formats are: {all},yaml"
                )));
            }
        })
    }

    /// One object or List as text, unless this format is a table.
    pub fn object(&self, kind: &Kind, tree: &Json) -> Result<Option<String>, Fail> {
        if matches!(self, Format::Yaml | Format::Json) {
            check_output(manifest::least_printed_size(tree, manifest::MAX_BYTES))?;
        }
        Ok(Some(match self {
            Format::Yaml => manifest::to_yaml(tree),
            Format::Json => manifest::to_json(tree, ""),
            Format::Name => format!("{}/{}\n", kind.qualified(), NamespacedName::of(tree).name),
            Format::JsonPath(template) => template.render(tree).map_err(Fail::Plain)?,
            Format::Table | Format::Wide | Format::Columns(_) => return Ok(None),
        }))
    }
}

/// The object with `creationTimestamp: null` wherever an older Kubernetes prints one that is not set.
pub fn with_null_timestamps(kubernetes: KubernetesVersion, kind: &Kind, mut tree: Json) -> Json {
    if !kubernetes.has(Feature::NULL_TIMESTAMP_IS_OMITTED) {
        tree.slot("metadata").slot("creationTimestamp");
        if kind.is_workload() {
            tree.slot_at("spec.template.metadata").slot("creationTimestamp");
        }
    }
    tree
}

fn column(spec: &str) -> Result<(String, Template), Fail> {
    let unexpected =
        || Fail::Plain(format!("unexpected custom-columns spec: {spec}, expected <header>:<json-path-expr>"));
    let (header, path) = spec.split_once(':').ok_or_else(unexpected)?;
    Ok((header.to_string(), Template::relaxed(path).map_err(Fail::Plain)?))
}
