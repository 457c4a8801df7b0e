//! The shell's own files. Nothing is ever written to a real disk.

use std::{collections::BTreeMap, io, sync::Arc};

use crate::{
    manifest::MAX_BYTES,
    task::budget,
    text::{Message, msg},
};

type Reader = Arc<dyn Fn(&str) -> io::Result<String> + Send + Sync>;

#[derive(Clone, Default)]
pub struct Files {
    own: BTreeMap<String, Arc<str>>,
    /// Where to look for a name that the shell does not have.
    fallback: Option<Reader>,
}

pub enum Unreadable {
    Missing,
    Because(String),
}

fn normalise_name(name: &str) -> &str {
    name.trim_start_matches("./")
}

impl Files {
    pub fn backed_by(reader: impl Fn(&str) -> io::Result<String> + Send + Sync + 'static) -> Files {
        Files { own: BTreeMap::new(), fallback: Some(Arc::new(reader)) }
    }

    pub fn holding(files: impl Iterator<Item = (String, Arc<str>)>) -> Files {
        Files { own: files.collect(), fallback: None }
    }

    pub fn own(&self) -> impl Iterator<Item = (&str, &Arc<str>)> {
        self.own.iter().map(|(name, text)| (name.as_str(), text))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.own.keys().map(String::as_str)
    }

    pub fn read(&self, name: &str) -> Result<Arc<str>, Unreadable> {
        if let Some(text) = self.own.get(normalise_name(name)) {
            budget::spend(text.len() / 4);
            return Ok(text.clone());
        }
        match self.fallback.as_ref().ok_or(Unreadable::Missing)?(name) {
            Ok(text) => Ok(text.into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Unreadable::Missing),
            Err(error) => Err(Unreadable::Because(error.to_string())),
        }
    }

    pub fn write(&mut self, name: &str, text: &str, append: bool) -> Result<(), Message> {
        if name == "/dev/null" {
            return Ok(());
        }
        if self.own.values().map(|file| file.len()).sum::<usize>() + text.len() > MAX_BYTES {
            return Err(msg!("shell-over-files", name, max = MAX_BYTES >> 20));
        }
        let before = if append { self.read(name).unwrap_or_default() } else { Arc::default() };
        self.own.insert(normalise_name(name).to_string(), format!("{before}{text}").into());
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> bool {
        self.own.remove(normalise_name(name)).is_some()
    }

    pub fn same_as(&self, other: &Files) -> bool {
        self.own == other.own
    }
}
