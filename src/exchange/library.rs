//! The two lists of custom lessons: the visitor's in storage, and the host's beside the site. `docs/formats.md`
//! describes both.

use crate::{
    api::{Json, Text, object},
    manifest::{Unusable, read_versioned},
};

const FORMAT: i64 = 1;
pub const MAX_LESSONS: usize = 100;

/// The visitor's list holds each lesson's text, and the host's the name of each file.
pub fn read(text: &str) -> Result<Vec<Text>, Unusable> {
    match &read_versioned(text, FORMAT)?["lessons"] {
        Json::List(entries) if entries.len() <= MAX_LESSONS => {
            entries.iter().map(|entry| entry.some_text().ok_or(Unusable::Damaged)).collect()
        }
        _ => Err(Unusable::Damaged),
    }
}

pub fn write(texts: &[Text]) -> String {
    object! { "format" => FORMAT, "lessons" => texts.iter().map(Json::from).collect::<Vec<_>>() }.to_string()
}

/// Whether a name in the host's list stays inside its folder.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain = |part: &str| part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    name.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && is_plain(part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::Custom;

    #[test]
    fn version_1_opens_under_the_id_that_its_progress_has() {
        let pinned = include_str!("../../tests/fixtures/custom-lessons-1.json");
        let texts = read(pinned).unwrap();
        assert_eq!(Custom::read(&texts[0]).unwrap().lesson.id, "hello~7102f9d1");
        assert_eq!(write(&texts), pinned.trim());
        assert_eq!(read(include_str!("../../public/custom/lessons.json")), Ok(Vec::new()));
    }

    #[test]
    fn newer_and_damaged_lists_are_told_apart() {
        assert_eq!(read(r#"{"format":2}"#), Err(Unusable::Newer));
        for damaged in [r#"{"format":1}"#, r#"{"format":1,"lessons":[3]}"#, "<!doctype html>"] {
            assert_eq!(read(damaged), Err(Unusable::Damaged));
        }
    }

    #[test]
    fn a_hosts_list_names_only_files_in_its_folder() {
        assert!(is_plain_name("day-1/first_lock.yaml"));
        for name in ["../index.html", "/a.yaml", "//example.org/a", "https://example.org/a", "a\\b", "%2e%2e/a", "a?b"]
        {
            assert!(!is_plain_name(name), "{name}");
        }
    }
}
