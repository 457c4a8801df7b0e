//! Taints, tolerations and the rule that matches them.

use std::fmt;

use super::{Json, Text, object};
use crate::text::Argument;

pub const NOT_READY: &str = "node.kubernetes.io/not-ready";
pub const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
pub const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Effect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

impl Effect {
    pub const ALL: [Effect; 3] = [Effect::NoSchedule, Effect::PreferNoSchedule, Effect::NoExecute];

    pub fn named(name: &str) -> Option<Effect> {
        Effect::ALL.into_iter().find(|effect| effect.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Effect::NoSchedule => "NoSchedule",
            Effect::PreferNoSchedule => "PreferNoSchedule",
            Effect::NoExecute => "NoExecute",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Taint {
    pub key: Text,
    pub value: Text,
    pub effect: Effect,
}

impl Taint {
    pub fn new(key: &str, value: &str, effect: Effect) -> Taint {
        Taint { key: key.into(), value: value.into(), effect }
    }

    pub fn of(tree: &Json) -> Option<Taint> {
        let effect = Effect::named(tree["effect"].str())?;
        Some(Taint { key: tree["key"].text(), value: tree["value"].text(), effect })
    }

    pub fn tree(&self) -> Json {
        object! { "key" => &self.key, "value" => non_empty(&self.value), "effect" => self.effect.name() }
    }

    /// A node holds at most one taint for each key and effect.
    pub fn clashes_with(&self, other: &Taint) -> bool {
        self.key == other.key && self.effect == other.effect
    }

    pub fn is_tolerated_by(&self, tolerations: &[Toleration]) -> bool {
        tolerations.iter().any(|toleration| toleration.tolerates(self))
    }

    /// `key=value`, or the key alone.
    pub fn pair(&self) -> String {
        pair(&self.key, &self.value)
    }
}

impl fmt::Display for Taint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.pair(), self.effect.name())
    }
}

impl From<Taint> for Argument {
    fn from(taint: Taint) -> Argument {
        taint.to_string().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toleration {
    /// Empty for any key.
    pub key: Text,
    /// `None` for the operator `Exists`, which takes any value.
    pub value: Option<Text>,
    /// `None` for any effect.
    pub effect: Option<Effect>,
    pub seconds: Option<i64>,
}

impl Toleration {
    pub fn exists(key: &str, effect: Effect, seconds: Option<i64>) -> Toleration {
        Toleration { key: key.into(), value: None, effect: Some(effect), seconds }
    }

    /// The toleration that tolerates this taint and no other.
    pub fn fitting(taint: &Taint) -> Toleration {
        let value = (!taint.value.is_empty()).then(|| taint.value.clone());
        Toleration { key: taint.key.clone(), value, effect: Some(taint.effect), seconds: None }
    }

    pub fn of(tree: &Json) -> Toleration {
        Toleration {
            key: tree["key"].text(),
            value: (tree["operator"].str() != "Exists").then(|| tree["value"].text()),
            effect: Effect::named(tree["effect"].str()),
            seconds: tree["tolerationSeconds"].int(),
        }
    }

    pub fn tree(&self) -> Json {
        object! {
            "key" => non_empty(&self.key),
            "operator" => if self.value.is_some() { "Equal" } else { "Exists" },
            "value" => self.value.as_ref().and_then(non_empty),
            "effect" => self.effect.map(Effect::name),
            "tolerationSeconds" => self.seconds,
        }
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.covers(&taint.key, taint.effect) && self.value.as_ref().is_none_or(|value| *value == taint.value)
    }

    /// Whether the key and the effect match. The value is not compared.
    pub fn covers(&self, key: &str, effect: Effect) -> bool {
        (self.key.is_empty() || &*self.key == key) && self.effect.is_none_or(|tolerated| tolerated == effect)
    }

    /// `key=value`, or the key alone.
    pub fn pair(&self) -> String {
        pair(&self.key, self.value.as_deref().unwrap_or(""))
    }
}

/// As `kubectl describe` writes it.
impl fmt::Display for Toleration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.pair();
        if let Some(effect) = self.effect {
            text = format!("{text}:{}", effect.name());
        }
        if self.value.is_none() {
            text += if text.is_empty() { "op=Exists" } else { " op=Exists" };
        }
        f.write_str(&text)?;
        if let Some(seconds) = self.seconds {
            write!(f, " for {seconds}s")?;
        }
        Ok(())
    }
}

/// The taints that keep a new pod off a node: NoSchedule and NoExecute ones that nothing tolerates.
pub fn untolerated<'a>(taints: &'a [Taint], tolerations: &'a [Toleration]) -> impl Iterator<Item = &'a Taint> {
    taints.iter().filter(|taint| taint.effect != Effect::PreferNoSchedule && !taint.is_tolerated_by(tolerations))
}

fn non_empty(text: &Text) -> Option<&Text> {
    (!text.is_empty()).then_some(text)
}

fn pair(key: &str, value: &str) -> String {
    if value.is_empty() { key.to_string() } else { format!("{key}={value}") }
}
