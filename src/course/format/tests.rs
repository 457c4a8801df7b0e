//! The lesson schema that editors use is made from the format's types, with their doc comments as descriptions.

use std::{env, fs};

use schemars::{Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::json;

use crate::course::Lesson;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/custom/lesson.schema.json");

/// The reader takes `1.30` and `no` as text where text is due, but an editor's YAML parser does not.
fn allow_unquoted_text(schema: &mut Schema) {
    if schema.get("enum").is_some() || schema.get("const").is_some() {
        return;
    }
    if let Some(types) = schema.get_mut("type")
        && (*types == json!("string") || *types == json!(["string", "null"]))
    {
        *types = json!(["string", "number", "boolean", "null"]);
    }
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(allow_unquoted_text));
    let schema = settings.into_generator().into_root_schema_for::<Lesson>();
    let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(PATH, &text).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == text, "run UPDATE_SCHEMA=1 cargo test --lib schema");
}
