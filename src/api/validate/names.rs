//! The syntax of names, label keys and label values. Each rule returns what is wrong, in Kubernetes' words.

use crate::api::{Feature, KubernetesVersion};

const NAME: &str = "must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')";
const VALUE: &str = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";
const SUBDOMAIN: &str = r"a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')";
const LABEL: &str = "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";

/// Whether the text starts and ends with an `edge` character, and has only those and the ones in `inner`.
fn has_shape(text: &str, edge: fn(char) -> bool, inner: &str) -> bool {
    text.starts_with(edge) && text.ends_with(edge) && text.chars().all(|c| edge(c) || inner.contains(c))
}

fn is_name(text: &str) -> bool {
    has_shape(text, |c| c.is_ascii_alphanumeric(), "-_.")
}

fn is_dns_label(text: &str) -> bool {
    has_shape(text, |c| c.is_ascii_lowercase() || c.is_ascii_digit(), "-")
}

fn length_and_format_errors(text: &str, max_length: usize, well_formed: bool, format_error: &str) -> Vec<String> {
    let mut errors = Vec::new();
    if text.len() > max_length {
        errors.push(format!("must be no more than {max_length} characters"));
    }
    if !well_formed {
        errors.push(format_error.to_string());
    }
    errors
}

/// An error of the rules below, as this version words it.
pub fn in_words_of(kubernetes: KubernetesVersion, error: String) -> String {
    if !kubernetes.has(Feature::NEWER_LABEL_ERRORS) {
        return error;
    }
    error.replace("63 characters", "63 bytes").replace("a qualified name must", "a valid label key must")
}

pub fn dns_subdomain(text: &str) -> Vec<String> {
    length_and_format_errors(text, 253, text.split('.').all(is_dns_label), SUBDOMAIN)
}

pub fn dns_label(text: &str) -> Vec<String> {
    let format_error = if text.split('.').all(is_dns_label) { "must not contain dots" } else { LABEL };
    length_and_format_errors(text, 63, is_dns_label(text), format_error)
}

pub fn label_value(text: &str) -> Vec<String> {
    length_and_format_errors(text, 63, text.is_empty() || is_name(text), VALUE)
}

/// The key of a label, taint or toleration: `[prefix/]name`.
pub fn qualified_name(text: &str) -> Vec<String> {
    let (mut found, name) = match text.split_once('/') {
        None => (Vec::new(), text),
        Some((_, name)) if name.contains('/') => {
            let prefix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
            return vec![format!("a qualified name {NAME} {prefix}")];
        }
        Some(("", name)) => (vec!["prefix part must be non-empty".to_string()], name),
        Some((prefix, name)) => (dns_subdomain(prefix).iter().map(|why| format!("prefix part {why}")).collect(), name),
    };
    if name.is_empty() {
        found.push("name part must be non-empty".into());
    }
    found.extend(length_and_format_errors(name, 63, is_name(name), NAME).iter().map(|why| format!("name part {why}")));
    found
}
