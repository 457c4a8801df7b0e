//! The colour and mark that tie a toleration to the taint that it tolerates.

use crate::api::{Taint, Toleration, fingerprint};

/// There are this many colours, and as many marks.
const KINDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub colour: usize,
    pub mark: usize,
}

/// Which of a board's taints a toleration tolerates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tolerates {
    None,
    One(Badge),
    Several,
}

/// A badge for each taint of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Badges(Vec<(Taint, Badge)>);

impl Badges {
    /// A taint's text picks its badge, so it mostly looks the same on every board. The first six differ in both
    /// colour and mark, and the first 36 in one of them. Any further taint has none.
    pub fn of<'a>(taints: impl IntoIterator<Item = &'a Taint>) -> Badges {
        Badges::default().changed_to(taints)
    }

    /// The badges of these taints, of which each that has one already keeps it.
    pub fn changed_to<'a>(&self, taints: impl IntoIterator<Item = &'a Taint>) -> Badges {
        let taints: Vec<&Taint> = taints.into_iter().collect();
        let mut badges = self.clone();
        badges.0.retain(|(taint, _)| taints.contains(&taint));
        for taint in taints {
            if badges.0.len() == KINDS * KINDS {
                break;
            }
            if badges.of_taint(taint).is_some() {
                continue;
            }
            // The lowest round that has a free badge.
            let round_of = |badge: &Badge| (badge.mark + KINDS - badge.colour) % KINDS;
            let taken_in = |round: usize| badges.0.iter().filter(|(_, badge)| round_of(badge) == round).count();
            let round = (0..KINDS).find(|round| taken_in(*round) < KINDS).unwrap_or_default();
            let first = fingerprint(taint.to_string().as_bytes()) as usize % KINDS;
            let candidates =
                (first..first + KINDS).map(|index| Badge { colour: index % KINDS, mark: (index + round) % KINDS });
            let free = candidates.into_iter().find(|badge| badges.0.iter().all(|(_, taken)| taken != badge));
            badges.0.extend(free.map(|badge| (taint.clone(), badge)));
        }
        badges
    }

    pub fn of_taint(&self, taint: &Taint) -> Option<Badge> {
        self.0.iter().find(|(own, _)| own == taint).map(|(_, badge)| *badge)
    }

    /// The taint's badge, or the one that it would get on this board.
    pub fn once_added(&self, taint: &Taint) -> Option<Badge> {
        self.changed_to(self.0.iter().map(|(own, _)| own).chain([taint])).of_taint(taint)
    }

    pub fn of_toleration(&self, toleration: &Toleration) -> Tolerates {
        let mut tolerated = self.0.iter().filter(|(taint, _)| toleration.tolerates(taint));
        match (tolerated.next(), tolerated.next()) {
            (None, _) => Tolerates::None,
            (Some((_, badge)), None) => Tolerates::One(*badge),
            _ => Tolerates::Several,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::Effect;

    #[test]
    fn no_two_taints_share_a_badge() {
        let taints: Vec<Taint> =
            (0..40).map(|index| Taint::new("team", &index.to_string(), Effect::NoSchedule)).collect();
        let badges = Badges::of(taints.iter().chain(&taints));
        let mut given: Vec<_> =
            taints.iter().filter_map(|taint| badges.of_taint(taint)).map(|it| (it.colour, it.mark)).collect();
        given.sort();
        given.dedup();
        assert_eq!(given.len(), 36);
    }

    #[test]
    fn a_taint_keeps_its_badge_while_others_come_and_go() {
        let taints: Vec<Taint> =
            (0..12).map(|index| Taint::new("team", &index.to_string(), Effect::NoSchedule)).collect();
        let before = Badges::of(&taints[..8]);
        let after = before.changed_to(taints[4..].iter().rev());
        for taint in &taints[4..8] {
            assert_eq!(after.of_taint(taint), before.of_taint(taint));
        }
        assert!(after.of_taint(&taints[0]).is_none() && after.of_taint(&taints[11]).is_some());
    }

    #[test]
    fn a_toleration_has_a_taints_badge_only_if_it_tolerates_it() {
        let big = Taint::new("oven", "big", Effect::NoSchedule);
        let small = Taint::new("oven", "small", Effect::NoSchedule);
        let badges = Badges::of([&big, &small]);
        let fitting = Toleration::fitting(&big);
        assert_eq!(badges.of_toleration(&fitting), Tolerates::One(badges.of_taint(&big).unwrap()));
        let wrong_effect = Toleration { effect: Some(Effect::NoExecute), ..fitting.clone() };
        assert_eq!(badges.of_toleration(&wrong_effect), Tolerates::None);
        assert_eq!(badges.of_toleration(&Toleration { value: None, ..fitting }), Tolerates::Several);
    }
}
