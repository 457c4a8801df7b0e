//! A small client for the API server, reached in plain HTTP through `kubectl proxy`.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Request;

use crate::Result;

pub struct Api {
    agent: Agent,
    port: u16,
}

impl Api {
    pub fn new(port: u16) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(60)))
            .build();
        Self { agent: config.into(), port }
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.call("GET", path, None)?)?)
    }

    pub fn is_ready(&self) -> bool {
        self.call("GET", "/readyz", None).is_ok()
    }

    /// Strict validation keeps a misspelt field in the generator from being dropped in silence.
    pub fn create(&self, object: &Value) -> Result<()> {
        self.call("POST", &format!("{}?fieldValidation=Strict", collection_path(object)), Some(object)).map(drop)
    }

    pub fn patch(&self, path: &str, changes: &Value) -> Result<()> {
        self.call("PATCH", path, Some(changes)).map(drop)
    }

    /// Deletes one object or a whole collection.
    pub fn delete(&self, path: &str, grace_seconds: u32) -> Result<()> {
        self.call("DELETE", path, Some(&json!({"gracePeriodSeconds": grace_seconds}))).map(drop)
    }

    fn call(&self, method: &str, path: &str, body: Option<&Value>) -> Result<String> {
        let request = Request::builder().method(method).uri(format!("http://127.0.0.1:{}{path}", self.port)).header(
            "Content-Type",
            if method == "PATCH" { "application/merge-patch+json" } else { "application/json" },
        );
        let mut response = match body {
            Some(body) => self.agent.run(request.body(body.to_string())?),
            None => self.agent.run(request.body(())?),
        }
        .map_err(|error| format!("{method} {path}: {error}"))?;
        let text = response.body_mut().read_to_string()?;
        if response.status().is_success() {
            Ok(text)
        } else {
            Err(format!("{method} {path}: {}: {}", response.status(), text.trim()).into())
        }
    }
}

pub fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

pub fn namespace(object: &Value) -> Option<&str> {
    object["metadata"]["namespace"].as_str()
}

pub fn object_path(object: &Value) -> String {
    format!("{}/{}", collection_path(object), name(object))
}

pub fn collection_path(object: &Value) -> String {
    let version = object["apiVersion"].as_str().unwrap_or_default();
    let root = if version == "v1" { "api" } else { "apis" };
    let scope = namespace(object).map(|namespace| format!("/namespaces/{namespace}")).unwrap_or_default();
    let kind = object["kind"].as_str().unwrap_or_default().to_lowercase();
    let plural = match kind.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if kind.ends_with('s') => kind + "es",
        None => kind + "s",
    };
    format!("/{root}/{version}{scope}/{plural}")
}
