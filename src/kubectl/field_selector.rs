//! `--field-selector`.

use crate::api::{Json, Kind};

/// Each field with a value, and whether it must equal that value or differ from it.
pub struct FieldSelector(Vec<(String, String, bool)>);

impl FieldSelector {
    pub fn parse(kind: &Kind, text: &str) -> Result<FieldSelector, String> {
        let own = match kind {
            Kind::Pod => {
                "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork status.phase status.podIP status.nominatedNodeName"
            }
            Kind::Event => {
                "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid involvedObject.apiVersion reason reportingComponent source type"
            }
            Kind::Node => "spec.unschedulable",
            Kind::Namespace => "status.phase",
            Kind::Service => "spec.clusterIP spec.type",
            Kind::ReplicaSet => "status.replicas",
            _ => "",
        };
        let term = |term: &str| {
            let operators = [("!=", false), ("==", true), ("=", true)];
            let found = operators.into_iter().find_map(|(token, equal)| Some((term.split_once(token)?, equal)));
            let ((field, value), equal) =
                found.ok_or_else(|| format!("invalid selector: '{text}'; can't understand '{term}'"))?;
            let mut supported = own.split_whitespace().chain(["metadata.name", "metadata.namespace"]);
            if supported.any(|known| known == field) {
                Ok((field.replace("source", "source.component"), value.to_string(), equal))
            } else if own.is_empty() {
                Err(format!(r#"{field:?} is not a known field selector: only "metadata.name", "metadata.namespace""#))
            } else {
                Err(format!("field label not supported: {field}"))
            }
        };
        text.split(',').filter(|term| !term.is_empty()).map(term).collect::<Result<_, _>>().map(FieldSelector)
    }

    pub fn matches(&self, tree: &Json) -> bool {
        self.0.iter().all(|(field, value, equal)| {
            let found = match tree.at(field) {
                Json::Null if matches!(&**field, "spec.unschedulable" | "spec.hostNetwork") => "false".into(),
                Json::Null => String::new(),
                found => found.plain(),
            };
            (found == *value) == *equal
        })
    }
}
