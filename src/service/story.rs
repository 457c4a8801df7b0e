//! Played hours as text, for an author who tunes a level.

use std::sync::Arc;

use super::{
    Frame, Hour, Level,
    check::doing_nothing,
    postmortem,
    rules::{self, TICKS, TICKS_PER_MINUTE},
    script::{self, Replay},
    time_of_day,
};
use crate::{
    task,
    text::{Message, msg},
};

const MINUTES_PER_LINE: u32 = 5;

fn play(level: &Arc<Level>, seed: u32, script: &str) -> Result<Replay, Message> {
    let mut replay = Replay::new(level.clone(), seed, &script::read(script)?)?;
    task::block_on(replay.play_until(TICKS));
    Ok(replay)
}

/// Every attempt that the level holds, with its score under each seed.
pub fn scores(level: &Arc<Level>, seeds: &[u32]) -> Result<Message, Message> {
    let mut lines = Vec::new();
    for attempt in [&doing_nothing()].into_iter().chain(&level.solutions).chain(&level.wrong) {
        lines.push(Message::verbatim(&attempt.name));
        for seed in seeds {
            let replay = play(level, *seed, &attempt.script)?;
            lines.push(Message::verbatim(format!("  {seed}: {}", replay.hour.score().summary())));
            lines.extend(replay.failures);
        }
    }
    Ok(Message::lines(lines))
}

/// The news, the state every few minutes, the score and the postmortem.
pub fn story(level: &Arc<Level>, seed: u32, script: &str) -> Result<Message, Message> {
    let Replay { hour, failures: mut lines, .. } = play(level, seed, script)?;
    let mut news = hour.news().iter().peekable();
    for frame in hour.frames().iter().step_by((MINUTES_PER_LINE * TICKS_PER_MINUTE) as usize) {
        while let Some(item) = news.next_if(|item| item.at < frame.cluster.now()) {
            lines.push(Message::verbatim(format!("{}  ! {}", time_of_day(item.at), item.text)));
        }
        lines.push(state(&hour, frame));
    }
    lines.push(hour.score().summary());
    if let Some(found) = postmortem(&hour) {
        let time = time_of_day(hour.frames()[found.tick as usize].cluster.now());
        lines.push(Message::verbatim(format!("{time}  {}", found.cost.then(found.cause))));
    }
    Ok(Message::lines(lines))
}

fn state(hour: &Hour, frame: &Frame) -> Message {
    let cluster = &frame.cluster;
    let apps = |node: Option<&str>| {
        let here = cluster.pods().filter(|pod| pod.is_active() && pod.node.as_deref() == node);
        here.map(|pod| pod.meta.labels.get("app").unwrap_or(pod.name())).collect::<Vec<_>>().join(" ")
    };
    let mut places: Vec<String> =
        cluster.nodes().map(|node| format!("{}[{}]", node.name(), apps(Some(node.name())))).collect();
    places.push(format!("Pending[{}]", apps(None)));
    let menus = hour.level.menus.iter().zip(&frame.queues).map(|(menu, queue)| {
        let services = rules::services(cluster, menu);
        let serving = services.iter().filter(|service| service.is_serving()).count();
        msg!(
            "level-menu-state",
            menu = &menu.name,
            serving,
            all = services.len(),
            waiting = queue.waiting(),
            left = queue.left
        )
    });
    let menus = Message::separated(menus, Message::verbatim("; "));
    Message::verbatim(format!("{}  {menus}  {}", time_of_day(cluster.now()), places.join(" ")))
}
