//! The four puzzles: a pod, a taint and its toleration, an eviction, and a spread.

use super::scene::{Node, PodSpec, Scene};
use crate::{
    api::{Effect, Requirement, Taint, Toleration, ZONE},
    board::{PodState, Rack},
    text::{Message, msg},
};

/// `public/load.js` knows how many there are.
pub const PUZZLES: [fn() -> Puzzle; 4] = [placement, toleration, eviction, spread];
/// The id of the lesson that follows them.
pub const FIRST_LESSON: &str = "lunch-rush";

pub struct Puzzle {
    /// The only line before a move.
    pub task: Message,
    /// What a screen reader gets in place of the pointing hand.
    pub hint: Message,
    /// Names what the player has just seen.
    pub conclusion: Message,
    pub scene: Scene,
    pub rack: Rack,
    pub is_won: fn(&Scene) -> bool,
}

fn node(name: &str, hue: usize) -> Node {
    Node { name: name.into(), hue, label: None, taints: Vec::new() }
}

fn bare_pod(app: &'static str) -> PodSpec {
    PodSpec { app, ..PodSpec::default() }
}

fn are_all_placed(scene: &Scene) -> bool {
    scene.pods.iter().all(|pod| pod.state.is_placed())
}

fn placement() -> Puzzle {
    let mut scene = Scene::of(vec![node("soup-stall", 0)]);
    scene.add_pod(&bare_pod("soup"), None);
    Puzzle {
        task: msg!("opening-pod-task"),
        hint: msg!("opening-pod-hint"),
        conclusion: msg!("opening-pod-conclusion"),
        scene,
        rack: Rack::default(),
        is_won: are_all_placed,
    }
}

fn toleration() -> Puzzle {
    let taint = Taint::new("oven", "big", Effect::NoSchedule);
    let oven = Node { label: Some(("oven", "big")), taints: vec![taint.clone()], ..node("oven-stall", 1) };
    let mut scene = Scene::of(vec![node("soup-stall", 0), oven]);
    scene.add_pod(&bare_pod("soup"), Some("soup-stall"));
    scene.add_pod(&PodSpec { node_selector: Some(Requirement::equals("oven", "big")), ..bare_pod("pizza") }, None);
    Puzzle {
        task: msg!("opening-toleration-task"),
        hint: msg!("opening-toleration-hint"),
        conclusion: msg!("opening-toleration-conclusion"),
        scene,
        rack: Rack { tolerations: vec![Toleration::fitting(&taint)], ..Rack::default() },
        is_won: are_all_placed,
    }
}

fn eviction() -> Puzzle {
    let mut scene = Scene::of(vec![node("stall-a", 0), node("stall-b", 2)]);
    scene.has_scheduler = true;
    let toleration = Toleration { key: "cleaning".into(), value: None, effect: None, seconds: None };
    scene.add_pod(&PodSpec { tolerations: vec![toleration], ..bare_pod("cleaner") }, Some("stall-a"));
    for _ in 0..2 {
        scene.add_pod(&PodSpec { has_owner: true, ..bare_pod("taco") }, Some("stall-a"));
    }
    Puzzle {
        task: msg!("opening-eviction-task"),
        hint: msg!("opening-eviction-hint"),
        conclusion: msg!("opening-eviction-conclusion"),
        scene,
        rack: Rack { taints: vec![Taint::new("cleaning", "", Effect::NoExecute)], ..Rack::default() },
        is_won: |scene| {
            !scene.nodes[0].taints.is_empty()
                && scene.pods_of("taco").all(|pod| pod.is_on("stall-b") && pod.state == PodState::Running)
        },
    }
}

fn spread() -> Puzzle {
    let in_zone = |zone, node| Node { label: Some((ZONE, zone)), ..node };
    let mut scene = Scene::of(vec![in_zone("zone-a", node("stall-a", 0)), in_zone("zone-b", node("stall-b", 2))]);
    for node in [Some("stall-a"), None, None, None] {
        scene.add_pod(&PodSpec { has_owner: true, max_skew: Some(1), ..bare_pod("burger") }, node);
    }
    Puzzle {
        task: msg!("opening-spread-task"),
        hint: msg!("opening-spread-hint"),
        conclusion: msg!("opening-spread-conclusion"),
        scene,
        rack: Rack::default(),
        is_won: are_all_placed,
    }
}
