//! The workshop plans that a clicker can follow. `docs/workshop.md` describes them.

use crate::text::{Message, msg};

pub struct Plan {
    pub id: &'static str,
    pub title: fn() -> Message,
    pub items: &'static [Item],
}

pub struct Item {
    /// When it begins.
    pub minute: u32,
    pub who: Who,
    pub topic: Topic,
    /// What the group should be able to answer afterwards.
    pub question: fn() -> Message,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    /// The trainer presents it. For the others, the group gets a link.
    Together,
    Pairs,
    Alone,
    Break,
}

pub enum Topic {
    Lesson(&'static str),
    Preset(&'static str),
    /// This many questions of a mixed round.
    Questions(u32),
    Rush,
    Doctor,
}

const fn item(minute: u32, who: Who, topic: Topic, question: fn() -> Message) -> Item {
    Item { minute, who, topic, question }
}

pub static PLANS: [Plan; 2] = {
    use Topic::*;
    use Who::*;
    [
        Plan {
            id: "45-minutes",
            title: || msg!("workshop-short"),
            items: &[
                item(0, Together, Lesson("lunch-rush"), || msg!("workshop-ask-reserve")),
                item(13, Together, Lesson("everybody-out"), || msg!("workshop-ask-owner")),
                item(21, Together, Lesson("skew-by-hand"), || msg!("workshop-ask-skew")),
                item(31, Together, Lesson("pending-despite-a-key"), || msg!("workshop-ask-pending")),
                item(41, Together, Questions(3), || msg!("workshop-ask-drill")),
            ],
        },
        Plan {
            id: "two-hours",
            title: || msg!("workshop-long"),
            items: &[
                item(0, Together, Lesson("lunch-rush"), || msg!("workshop-ask-reserve")),
                item(15, Pairs, Lesson("key-fit"), || msg!("workshop-ask-empty-field")),
                item(24, Pairs, Lesson("key-is-not-a-sign"), || msg!("workshop-ask-pull")),
                item(33, Together, Lesson("everybody-out"), || msg!("workshop-ask-owner")),
                item(41, Pairs, Lesson("closing-gently"), || msg!("workshop-ask-drain")),
                item(52, Break, Rush, || msg!("workshop-ask-score")),
                item(62, Together, Lesson("skew-by-hand"), || msg!("workshop-ask-skew")),
                item(72, Pairs, Lesson("locked-stall-counts"), || msg!("workshop-ask-counts")),
                item(82, Together, Preset("three-zones"), || msg!("workshop-ask-room")),
                item(88, Pairs, Lesson("pending-despite-a-key"), || msg!("workshop-ask-pending")),
                item(99, Pairs, Lesson("bad-stall"), || msg!("workshop-ask-downtime")),
                item(110, Alone, Doctor, || msg!("workshop-ask-tomorrow")),
                item(116, Together, Questions(4), || msg!("workshop-ask-drill")),
            ],
        },
    ]
};

/// A slide of a plan: 0 is the agenda, then comes one for each item, and then the last.
#[derive(Clone, Copy)]
pub struct Slide {
    pub plan: &'static Plan,
    pub number: usize,
}

impl Slide {
    /// Reads `ID` or `ID/NUMBER`.
    pub fn read(path: &str) -> Option<Slide> {
        let (id, number) = path.split_once('/').unwrap_or((path, "0"));
        let plan = PLANS.iter().find(|plan| plan.id == id)?;
        Slide { plan, number: 0 }.at(number.parse().ok()?)
    }

    pub fn at(self, number: usize) -> Option<Slide> {
        (number <= self.plan.items.len() + 1).then_some(Slide { number, ..self })
    }

    pub fn next(self) -> Option<Slide> {
        self.at(self.number + 1)
    }

    pub fn previous(self) -> Option<Slide> {
        self.at(self.number.checked_sub(1)?)
    }

    pub fn item(self) -> Option<&'static Item> {
        self.plan.items.get(self.number.checked_sub(1)?)
    }

    pub fn path(self) -> String {
        format!("{}/{}", self.plan.id, self.number)
    }

    pub fn address(self) -> String {
        format!("#/workshop/{}", self.path())
    }
}
