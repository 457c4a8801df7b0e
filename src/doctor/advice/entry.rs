//! Reads `entries.yaml`, and words an entry for a signal that it matches.

use std::sync::{LazyLock, OnceLock};

use regex_lite::{Captures, Regex, RegexBuilder};

use super::{AUTOSCALERS, Signal};
use crate::{
    api::{Json, Toleration},
    doctor::{Advice, rules::pending::UNTOLERATED_TAINT},
    manifest::read_value,
    text::{Argument, Message},
};

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let all = read_value(include_str!("entries.yaml")).unwrap_or_default();
    all.items().iter().map(Entry::of).collect()
});

static PLACEHOLDER: LazyLock<Pattern> = LazyLock::new(|| Pattern::new(r"\$(\w+)"));

/// A text that is quoted in a message is cut to this.
const MAX_ARGUMENT_CHARS: usize = 253;

/// It is compiled on first use, since a case needs few of them.
struct Pattern {
    source: String,
    regex: OnceLock<Option<Regex>>,
}

impl Pattern {
    fn new(source: &str) -> Pattern {
        Pattern { source: source.into(), regex: OnceLock::new() }
    }

    fn regex(&self) -> Option<&Regex> {
        let compile = || RegexBuilder::new(&self.source).case_insensitive(true).multi_line(true).build().ok();
        self.regex.get_or_init(compile).as_ref()
    }

    /// The text of each named group, if the pattern matches.
    fn groups(&self, text: &str) -> Option<Vec<(&str, String)>> {
        let regex = self.regex()?;
        let found = regex.captures(text)?;
        let group = |name| found.name(name).map_or("", |it| it.as_str()).chars().take(MAX_ARGUMENT_CHARS).collect();
        Some(regex.capture_names().flatten().map(|name| (name, group(name))).collect())
    }
}

pub struct Entry {
    fields: Json,
    cause_id: String,
    action_id: String,
    pattern: Pattern,
    with: Vec<Pattern>,
    unless: Option<Pattern>,
}

impl Entry {
    fn of(fields: &Json) -> Entry {
        let id = fields["id"].str();
        Entry {
            fields: fields.clone(),
            cause_id: format!("advice-{id}"),
            action_id: format!("advice-{id}-do"),
            pattern: Pattern::new(fields["match"].str()),
            with: fields["with"].items().iter().map(|pattern| Pattern::new(pattern.str())).collect(),
            unless: fields.get("unless").map(|pattern| Pattern::new(pattern.str())),
        }
    }

    /// `context` has a line for each signal of the question, and `names` are the names that its commands may use.
    pub(super) fn apply(&'static self, signal: &Signal, context: &str, names: &[(&str, String)]) -> Option<Advice> {
        if !self.fields["topic"].str().split(' ').any(|topic| topic == signal.topic) {
            return None;
        }
        let mut groups = self.pattern.groups(&signal.text)?;
        for pattern in &self.with {
            groups.extend(pattern.groups(context)?);
        }
        if self.unless.as_ref().is_some_and(|pattern| pattern.groups(context).is_some()) {
            return None;
        }
        let word = |id: &'static str| {
            groups.iter().fold(Message::new(id), |message, (name, text)| message.with(name, argument(name, text)))
        };
        let value = |name: &str| {
            // Only a taint's or a label's value can be empty.
            let mut known = groups.iter().chain(names).filter(|(own, text)| *own == "value" || !text.is_empty());
            known.find(|(own, _)| *own == name).map(|(_, text)| text.as_str())
        };
        let fill = |field: &str| {
            let replace = |found: &Captures| match value(&found[1]) {
                Some(text) if is_safe(text) => text.to_string(),
                Some(list) if &found[1] == "nodes" && list.split(' ').all(is_safe) => list.to_string(),
                _ if &found[1] == "workload" => "deployment/NAME".into(),
                _ => found[1].to_uppercase(),
            };
            Some(PLACEHOLDER.regex()?.replace_all(self.fields.get(field)?.str().trim_end(), replace).into_owned())
        };
        let rule = self.fields.get("rule").map(Json::str);
        let tolerated = value("taint").and(value("key")).filter(|_| rule == Some(UNTOLERATED_TAINT.name));
        Some(Advice {
            toleration: tolerated.map(|key| Toleration {
                key: key.into(),
                value: Some(value("value").unwrap_or_default().into()),
                effect: None,
                seconds: None,
            }),
            id: self.fields["id"].str(),
            cause: word(&self.cause_id),
            action: word(&self.action_id),
            code: fill("code"),
            check: fill("check"),
            source: self.fields["source"].str(),
            rule,
            explains: self.fields["explains"].is_true(),
            outranks_fixes: self.fields["outranksFixes"].is_true(),
            is_for_autoscaler: AUTOSCALERS.contains(&signal.topic),
        })
    }
}

/// A count is passed as a number, so that it can choose a plural form.
fn argument(name: &str, text: &str) -> Argument {
    match text.parse::<u64>() {
        Ok(count) if name == "count" => count.into(),
        _ => text.into(),
    }
}

/// Whether pasted text can stand in a command as it is.
fn is_safe(text: &str) -> bool {
    !text.starts_with('-') && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c))
}
