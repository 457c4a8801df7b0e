//! The JSON Schema and the reader agree. The reader is asked, at every place that the schema describes, which fields
//! it knows, which it needs, and whether it takes a value of the schema's type.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

struct Walk {
    schema: Value,
    seen: BTreeSet<String>,
}

/// Puts a value at one place of an otherwise least lesson.
type Place<'a> = &'a dyn Fn(Value) -> Value;

/// What the reader refuses, as against what the checker finds in a lesson that was read.
fn refusal(lesson: &Value) -> Option<String> {
    let first = lunch_rush::check_lesson(&lesson.to_string()).first()?.to_string();
    let words = ["unknown field", "unknown word", "missing field", "expected ", "invalid ", "a lesson starts with"];
    let message = first.strip_prefix("line 1: ").unwrap_or(&first);
    words.iter().any(|word| message.starts_with(word)).then(|| message.into())
}

fn known(refusal: Option<String>) -> BTreeSet<String> {
    let refusal = refusal.unwrap();
    let (_, names) = refusal.split_once("expected one of ").unwrap();
    names.split('.').next().unwrap().split(", ").map(String::from).collect()
}

impl Walk {
    fn resolved(&self, node: &Value) -> Value {
        node["$ref"].as_str().map_or(node, |path| self.schema.pointer(&path[1..]).unwrap()).clone()
    }

    /// The least value that the schema allows.
    fn least(&self, node: &Value) -> Value {
        let node = self.resolved(node);
        match node["type"].as_str() {
            _ if node["enum"].is_array() => node["enum"][0].clone(),
            _ if node["properties"]["ran"].is_object() => json!({"ran": "a"}),
            _ if node["properties"]["cards"].is_object() => json!({"cards": []}),
            Some("object") => {
                let required = node["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
                required.map(|name| (name.into(), self.least(&node["properties"][name]))).collect::<Map<_, _>>().into()
            }
            Some("array") => vec![json!("a"); node["minItems"].as_u64().unwrap_or(0) as usize].into(),
            Some("integer") => json!(2),
            Some("boolean") => json!(true),
            _ if node["description"].as_str().is_some_and(|text| text.contains("A taint")) => json!("a:NoSchedule"),
            _ => json!("1"),
        }
    }

    fn visit(&mut self, node: &Value, place: Place) {
        let least = self.least(node);
        assert_eq!(refusal(&place(least.clone())), None, "{}", place(least.clone()));
        if node["$ref"].as_str().is_some_and(|path| !self.seen.insert(path.into())) {
            return;
        }
        let node = self.resolved(node);
        if let Some(words) = node["enum"].as_array() {
            assert_eq!(
                known(refusal(&place(json!("zzzzzz")))),
                words.iter().map(|word| word.as_str().unwrap().into()).collect()
            );
        } else if node["items"].is_object() && node["minItems"].is_null() {
            self.visit(&node["items"], &|item| place(json!([item])));
        } else if node["additionalProperties"].is_object() {
            self.visit(&node["additionalProperties"], &|value| place(json!({"a": value})));
        } else if let Some(fields) = node["properties"].as_object() {
            let others = if node["maxProperties"] == 1 { Map::new() } else { least.as_object().unwrap().clone() };
            let with = |name: &str, value| place(others.clone().into_iter().chain([(name.into(), value)]).collect());
            assert_eq!(known(refusal(&with("zzzzzz", json!(1)))), fields.keys().cloned().collect());
            for name in others.keys() {
                let without = place(others.clone().into_iter().filter(|(own, _)| own != name).collect());
                assert!(refusal(&without).is_some(), "{name} is not needed in {without}");
            }
            fields.iter().for_each(|(name, field)| self.visit(field, &|value| with(name, value)));
        }
    }
}

#[test]
fn the_schema_has_the_fields_of_the_format() {
    let schema: Value = serde_json::from_str(include_str!("../../public/custom/lesson.schema.json")).unwrap();
    let mut walk = Walk { schema: schema.clone(), seen: BTreeSet::new() };
    walk.visit(&schema, &|lesson| lesson);
    assert_eq!(walk.seen.len(), schema["definitions"].as_object().unwrap().len());
}
