//! The place in a lesson that a link names: `STEP` or `STEP/PART`. Each is an id, or else a number from 1.

use super::{Lesson, released, slug};

fn position<'a>(ids: impl Iterator<Item = &'a str>, name: &str) -> Option<usize> {
    let ids: Vec<&str> = ids.collect();
    let numbered = name.parse::<usize>().ok().filter(|number| (1..=ids.len()).contains(number));
    ids.iter().position(|id| *id == name && !id.is_empty()).or(numbered.map(|number| number - 1))
}

impl Lesson {
    /// The index of the part that the place names.
    pub fn part_at(&self, place: &str) -> Option<usize> {
        let (step, part) = place.split_once('/').map_or((place, None), |(step, part)| (step, Some(part)));
        let is_numbered = |name: &str| name.parse::<usize>().is_ok();
        let released = || self.released_part_at(step, part);
        let present = || self.present_part_at(step, part);
        // A number counts as it did when the course was released, or an old link would lead to another part.
        if is_numbered(step) || part.is_some_and(is_numbered) {
            released().or_else(present)
        } else {
            present().or_else(released)
        }
    }

    fn present_part_at(&self, step: &str, part: Option<&str>) -> Option<usize> {
        let step = position(self.steps.iter().map(|step| &*step.id), step)?;
        let within = match part {
            Some(name) => position(self.steps[step].parts.iter().map(|part| &*part.id), name)?,
            None => 0,
        };
        Some(self.parts().position(|(own, _)| own == step)? + within)
    }

    fn released_part_at(&self, step: &str, part: Option<&str>) -> Option<usize> {
        let parts = released::LESSONS.get(&self.id)?;
        let steps: Vec<_> = released::steps(parts).collect();
        let (step, parts) = steps[position(steps.iter().map(|(id, _)| *id), step)?];
        let row = match part {
            Some(name) => &parts[position(parts.iter().map(|row| &row.part[step.len() + 1..]), name)?],
            None => match self.present_part_at(step, None) {
                Some(first) => return Some(first),
                None => &parts[0],
            },
        };
        self.part_ids().iter().position(|id| id == row.now())
    }

    /// The reverse of `part_at`. An id that is not safe in a URL is written as its number.
    pub fn place_of(&self, index: usize) -> String {
        let Some((step, part)) = self.parts().nth(index) else { return String::new() };
        let within = index - self.parts().position(|(own, _)| own == step).unwrap_or(index);
        let name = |id: &str, index: usize| if slug(id) == id { id.into() } else { (index + 1).to_string() };
        let step = name(&self.steps[step].id, step);
        if within == 0 { step } else { format!("{step}/{}", name(&part.id, within)) }
    }
}

#[cfg(test)]
mod tests {
    use crate::course::{Activity, catalogue, released};

    #[test]
    fn every_released_link_leads_to_the_part_that_has_taken_its_place() {
        for (id, parts) in released::LESSONS.iter() {
            let lesson = catalogue::open(id).unwrap();
            let ids = lesson.part_ids();
            // The first and the last row, by number, and every row by its id.
            let (step_count, last_step) = released::steps(parts).enumerate().last().unwrap();
            let last = format!("{}/{}", step_count + 1, last_step.1.len());
            let numbered = [("1/1", &parts[0]), (&*last, &parts[parts.len() - 1])];
            for (place, row) in parts.iter().map(|row| (&*row.part, row)).chain(numbered) {
                assert_eq!(lesson.part_at(place).map(|index| &*ids[index]), Some(row.now()), "{id}: {place}");
            }
            for row in parts.iter().filter(|row| !row.cards.is_empty()) {
                let (_, deck) = lesson.parts().nth(lesson.part_at(row.now()).unwrap()).unwrap();
                let is_same_size =
                    matches!(&deck.activity, Some(Activity::Cards(cards)) if cards.len() == row.cards.len());
                assert!(is_same_size && row.cards.is_sorted(), "{id}: {}", row.part);
            }
        }
    }

    #[test]
    fn a_step_of_the_course_keeps_its_released_number_and_id() {
        let lesson = catalogue::open("lunch-rush").unwrap();
        let named = ["opening", "2", "5", "done", "10"].map(|place| Some(lesson.place_of(lesson.part_at(place)?)));
        let expected = [Some("problem"), Some("problem"), Some("predict"), Some("ending"), None];
        assert_eq!(named.each_ref().map(Option::as_deref), expected);
    }
}
