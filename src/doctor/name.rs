//! An object as messages call it: `Deployment ml/inference`.

use std::fmt;

use crate::{
    api::{NamespacedName, Text},
    paste::{Found, UNNAMED_PREFIX},
    text::Argument,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub kind: Text,
    pub key: NamespacedName,
}

impl Name {
    pub fn new(kind: &str, key: &NamespacedName) -> Name {
        Name { kind: kind.into(), key: key.clone() }
    }

    pub fn of(found: &Found) -> Name {
        Name::new(found.kind.name(), &found.key())
    }

    /// For an object that was pasted without a name: its number, from 1, among those of its kind.
    pub fn unnamed_number(&self) -> Option<usize> {
        match self.key.name.strip_prefix(UNNAMED_PREFIX)?.strip_prefix(&self.kind.to_lowercase())? {
            "" => Some(1),
            rest => rest.strip_prefix('-')?.parse().ok(),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.unnamed_number(), &*self.key.namespace) {
            (Some(1), _) => f.write_str(&self.kind),
            (Some(number), _) => write!(f, "{} #{number}", self.kind),
            (None, "" | "default") => write!(f, "{} {}", self.kind, self.key.name),
            (None, _) => write!(f, "{} {}", self.kind, self.key),
        }
    }
}

impl From<Name> for Argument {
    fn from(name: Name) -> Argument {
        name.to_string().into()
    }
}
