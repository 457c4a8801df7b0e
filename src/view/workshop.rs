//! What an item of a workshop plan is called, and where it begins and ends.

use crate::{
    api::object,
    course::{BOARD_SEED, catalogue, presets, workshop::Topic},
    drills::{Link, Mode, Seed},
    exchange::{link, save::Save},
    task::block_on,
    text::{Message, msg},
};

/// The seed of the plans' drills.
const SEED: &str = "lunch";

pub struct Addresses {
    pub start: String,
    /// Where a step back from the next item leads.
    pub end: String,
}

pub fn title(topic: &Topic) -> Message {
    match topic {
        Topic::Lesson(id) => catalogue::heading(id).map(|heading| heading.title()).unwrap_or_default(),
        Topic::Preset(id) => presets::find(id).map(presets::Preset::title).unwrap_or_default(),
        Topic::Questions(count) => msg!("workshop-questions", count = *count),
        Topic::Rush => Mode::Rush.title(),
        Topic::Doctor => msg!("app-doctor"),
    }
}

pub fn addresses(topic: &Topic) -> Option<Addresses> {
    let single = |address: String| Addresses { start: address.clone(), end: address };
    let drill = |mode, number| Some(Link::Shared(mode, Seed::read(SEED).ok()?, number).to_string());
    Some(match topic {
        Topic::Lesson(id) => {
            let lesson = catalogue::open(id)?;
            let at = |index| format!("#/learn/{id}/{}", lesson.place_of(index));
            Addresses { start: at(0), end: at(lesson.parts().count() - 1) }
        }
        // As a shared scene, so that the trainer's own playground stays as it is.
        Topic::Preset(id) => {
            let preset = presets::find(id)?;
            let view = object! { "preset" => preset.id, "groupBy" => preset.domains, "watched" => preset.watched().to_string() };
            single(block_on(link::scene_link(&Save { shell: preset.shell(BOARD_SEED), view }.write())))
        }
        Topic::Questions(count) => {
            Addresses { start: drill(Mode::Questions(None), 1)?, end: drill(Mode::Questions(None), *count)? }
        }
        Topic::Rush => single(drill(Mode::Rush, 1)?),
        Topic::Doctor => single("#/doctor".into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::workshop::PLANS;

    #[test]
    fn every_item_of_a_plan_has_a_title_and_an_address() {
        for plan in &PLANS {
            assert!(plan.items.is_sorted_by_key(|item| item.minute));
            for item in plan.items {
                assert!(!title(&item.topic).is_empty() && addresses(&item.topic).is_some(), "minute {}", item.minute);
            }
        }
    }
}
