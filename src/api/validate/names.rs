//! The syntax of names, label keys and label values. Each rule returns what is wrong, in Kubernetes' words.

const NAME: &str = "must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')";
const VALUE: &str = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";
const SUBDOMAIN: &str = r"a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')";
const LABEL: &str = "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";

fn shaped(text: &str, edge: fn(char) -> bool, inner: &str) -> bool {
    text.starts_with(edge) && text.ends_with(edge) && text.chars().all(|c| edge(c) || inner.contains(c))
}

fn is_name(text: &str) -> bool {
    shaped(text, |c| c.is_ascii_alphanumeric(), "-_.")
}

fn is_dns_label(text: &str) -> bool {
    shaped(text, |c| c.is_ascii_lowercase() || c.is_ascii_digit(), "-")
}

fn faults(text: &str, longest: usize, well_formed: bool, form: &str) -> Vec<String> {
    let too_long = (text.len() > longest).then(|| format!("must be no more than {longest} characters"));
    too_long.into_iter().chain((!well_formed).then(|| form.to_string())).collect()
}

pub fn dns_subdomain(text: &str) -> Vec<String> {
    faults(text, 253, text.split('.').all(is_dns_label), SUBDOMAIN)
}

pub fn dns_label(text: &str) -> Vec<String> {
    let form = if text.split('.').all(is_dns_label) { "must not contain dots" } else { LABEL };
    faults(text, 63, is_dns_label(text), form)
}

pub fn label_value(text: &str) -> Vec<String> {
    faults(text, 63, text.is_empty() || is_name(text), VALUE)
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
    found.extend(faults(name, 63, is_name(name), NAME).iter().map(|why| format!("name part {why}")));
    found
}
