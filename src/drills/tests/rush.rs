use crate::{
    api::Text,
    drills::{
        rng::Rng,
        rush::{LIVES, MAX_QUEUE_LENGTH, Rush},
        scene::NODES,
    },
};

/// The nodes that take the first pod of the queue.
pub fn open_nodes(rush: &Rush) -> Vec<Text> {
    rush.cluster.verdict(rush.cluster.pod(&rush.queue[0]).unwrap()).feasible().cloned().collect()
}

pub fn place(rush: &mut Rush, node: Option<&Text>) {
    rush.place(node).unwrap();
}

fn place_well(rush: &mut Rush) {
    let open = open_nodes(rush);
    place(rush, open.first());
}

#[test]
fn a_careful_player_never_loses_and_the_choice_always_matters() {
    let mut nowhere = 0;
    let mut anywhere = 0;
    let mut turns = 0;
    for seed in 0..6 {
        let mut rush = Rush::new(seed, false).unwrap();
        for _ in 0..64 {
            let open = open_nodes(&rush).len();
            nowhere += usize::from(open == 0);
            anywhere += usize::from(open == 4);
            turns += 1;
            place_well(&mut rush);
            assert!(rush.cluster.pods().count() <= 8 && rush.cluster.pods().all(|pod| pod.is_active()));
        }
        assert_eq!((rush.lives, rush.streak, rush.wave(), rush.factor(), rush.pace()), (LIVES, 64, 9, 5, None));
    }

    assert!((turns / 25..turns / 4).contains(&nowhere) && anywhere < turns / 8, "{nowhere} and {anywhere} of {turns}");
}

#[test]
fn guessing_soon_ends_the_game() {
    for seed in 0..8 {
        let mut rush = Rush::new(seed, false).unwrap();
        let mut rng = Rng::new(seed, 1);
        (0..30).for_each(|_| place(&mut rush, Some(&rng.pick(&NODES).into())));
        assert_eq!((rush.is_over(), rush.mistakes.len(), rush.streak), (true, 3, 0));
    }
}

#[test]
fn a_mistake_costs_one_life_and_the_streak_even_on_a_double_tap() {
    let mut rush = Rush::new(3, true).unwrap();
    place_well(&mut rush);
    let score = rush.score;
    let queue = rush.queue.clone();
    place(&mut rush, None);
    place(&mut rush, None);
    assert!(rush.report.text.to_string().contains("does fit") && rush.report.bad);
    assert_eq!((rush.lives, rush.streak, rush.longest_streak, rush.score, &rush.queue), (2, 0, 1, score, &queue));
    assert_eq!(rush.pace(), None, "the timer waits while the reason is read");
}

#[test]
fn the_timer_quickens_and_an_overflowing_queue_costs_a_life() {
    let mut rush = Rush::new(3, true).unwrap();
    place_well(&mut rush);
    let first_pace = rush.pace().unwrap();
    (0..8).for_each(|_| place_well(&mut rush));
    assert!(rush.pace().unwrap() < first_pace);
    (0..10).for_each(|_| rush.timer_fired().unwrap());
    assert_eq!((rush.lives, rush.queue.len()), (2, MAX_QUEUE_LENGTH - 1));
    assert!(rush.report.text.to_string().contains("overflowed"));
}
