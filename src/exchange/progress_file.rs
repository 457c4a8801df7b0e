//! The file that takes a learner's progress to another device. It is the stored progress with one more field, which
//! a version that does not know it ignores.

use super::progress::Progress;
use crate::{api::Json, manifest::Unusable, service};

const SERVICE: &str = "service";
/// Far more than any progress, and little enough for the browser's storage.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct ProgressFile {
    pub lessons: Progress,
    pub levels: service::Record,
}

impl ProgressFile {
    pub fn read(text: &str) -> Result<ProgressFile, Unusable> {
        if text.len() > MAX_BYTES {
            return Err(Unusable::Damaged);
        }
        let lessons = Progress::read(text)?;
        let tree: Json = serde_json::from_str(text).map_err(|_| Unusable::Damaged)?;
        let levels = tree.get(SERVICE).map(service::Record::of).transpose()?;
        Ok(ProgressFile { lessons, levels: levels.unwrap_or_default() })
    }

    pub fn write(&self) -> String {
        let mut tree: Json = serde_json::from_str(&self.lessons.write()).unwrap_or_default();
        if self.levels != service::Record::default() {
            tree.set(SERVICE, self.levels.tree());
        }
        tree.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::Best;

    const WITHOUT_STARS: &str = include_str!("../../tests/fixtures/progress-1.json");
    const WITH_STARS: &str = include_str!("../../tests/fixtures/progress-1-service.json");

    #[test]
    fn a_file_opens_with_or_without_stars_and_is_written_back_whole() {
        for (text, stars) in [(WITHOUT_STARS, None), (WITH_STARS, Some(2))] {
            let file = ProgressFile::read(text).unwrap();
            assert!(file.lessons.is_done("lunch-rush", "lock/guess"));
            assert_eq!(file.levels.best("pizza-oven").map(|best| best.stars), stars);
            assert_eq!(ProgressFile::read(&file.write()), Ok(file));
        }
    }

    #[test]
    fn merging_keeps_the_most_stars_the_best_score_and_the_later_day() {
        let own = r#"{"format":1,"levels":{"pizza-oven":{"stars":1,"score":20000}},
            "daily":{"day":20819,"stars":1,"score":5}}"#;
        let mut own = service::Record::read(own).unwrap();
        let incoming = ProgressFile::read(WITH_STARS).unwrap().levels;
        assert_eq!(own.merge(&incoming), 1);
        assert_eq!(own.best("pizza-oven"), Some(Best { stars: 2, score: 20_000 }));
        assert_eq!(own.best_of_day(20_819), Some(Best { stars: 1, score: 5 }));
        assert_eq!(own.merge(&incoming), 0);
    }

    #[test]
    fn stars_that_cannot_be_read_refuse_the_whole_file() {
        let with = |record: &str| ProgressFile::read(&format!(r#"{{"format":1,"lessons":{{}},"service":{record}}}"#));
        assert_eq!(with(r#"{"format":2}"#), Err(Unusable::Newer));
        assert_eq!(with(r#"{"format":1,"levels":{"a":{"stars":4,"score":0}}}"#), Err(Unusable::Damaged));
    }
}
