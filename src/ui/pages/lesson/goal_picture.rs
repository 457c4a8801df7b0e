//! Draws a goal's picture. Its caption says the same, so screen readers skip it.
//!
//! Each drawing knows its width in `em`, so that the style sheet can scale a whole picture to the room that it has.

use leptos::prelude::*;

use crate::{
    api::{Effect, Taint},
    board::{Badges, Tolerates},
    course::format::markup::is_unspaced,
    text::{Message, msg},
    ui::widgets::{
        art::{art, dish, key, padlock},
        icons::{Icon, icon},
        text::{text, worded},
    },
    view::goal::{Amount, Detail, Item, Panel, Picture, Place, Stacks, Thing},
    wording::duration,
};

/// More things than this are drawn as one, with a number.
const MAX_COPIES: usize = 4;
const MAX_PLATES: usize = 8;
const MAX_TEXT_WIDTH: f32 = 7.8;
const GAP: f32 = 0.3;

pub struct Drawing {
    pub view: AnyView,
    pub width: f32,
}

impl Drawing {
    fn boxed(class: &'static str, width: f32, content: AnyView) -> Drawing {
        let view = view! {
            <span class=class style:width=em(width)>
                {content}
            </span>
        };
        Drawing { view: view.into_any(), width }
    }

    fn words(class: &'static str, words: Message) -> Drawing {
        Drawing::boxed(class, text_width(&words), text(words).into_any())
    }

    fn row(parts: Vec<Drawing>) -> Drawing {
        let width = parts.iter().map(|part| part.width + GAP).sum::<f32>() - GAP;
        Drawing { width, view: parts.into_iter().map(|part| part.view).collect_view().into_any() }
    }
}

pub fn tenths(width: f32) -> i32 {
    (width * 10.0).round() as i32
}

fn em(width: f32) -> String {
    format!("calc({}em / 10)", tenths(width))
}

/// A reactive caller runs again when the language or the Words switch changes.
fn text_width(words: &Message) -> f32 {
    let character_width = |character| if is_unspaced(character) { 1.0 } else { 0.62 };
    (worded(words).chars().map(character_width).sum::<f32>() + 0.8).min(MAX_TEXT_WIDTH)
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub badges: &'a Badges,
    /// Several pods are drawn as one, with a number.
    pub is_compact: bool,
}

impl Style<'_> {
    pub fn draw(self, picture: &Picture) -> Drawing {
        let mut parts = Vec::new();
        let mut is_in_trial = false;
        for panel in &picture.panels {
            if picture.is_choice && !parts.is_empty() {
                parts.push(Drawing::words("goal-word", msg!("goal-or")));
            }
            if panel.is_trial && (picture.is_choice || !is_in_trial) {
                parts.push(Drawing::boxed("goal-word", 1.5, icon(Icon::Skip)));
            }
            is_in_trial = panel.is_trial;
            parts.push(self.panel(panel));
            parts.extend(panel.amount.filter(|amount| !amount.is_forbidden()).map(number));
        }
        parts.extend(picture.has_more.then(|| Drawing::words("goal-word", Message::verbatim("…"))));
        Drawing::row(parts)
    }

    fn panel(self, panel: &Panel) -> Drawing {
        let several = |name| ("on-node grey several".to_string(), name);
        let (class, name) = match &panel.place {
            Place::Anywhere(name) | Place::Domains(name) => ("".into(), Message::verbatim(name)),
            Place::Node { name, hue: Some(hue) } => (format!("on-node hue-{hue}"), Message::verbatim(name)),
            Place::Node { name, hue: None } => ("on-node grey".into(), Message::verbatim(name)),
            Place::SomeNodes(pool) if panel.amount.is_some() => ("on-node grey".into(), Message::verbatim(pool)),
            Place::SomeNodes(selector) if selector.is_empty() => several(msg!("goal-any-node")),
            Place::SomeNodes(selector) => several(Message::verbatim(selector)),
            Place::EveryNode => several(msg!("goal-every-node")),
            Place::NotOn(node) => several(msg!("goal-not-on", node)),
            Place::OtherNodes => several(msg!("goal-other-nodes")),
            Place::Pending => ("on-shelf".into(), msg!("board-pod-pending")),
            Place::Manifest(name) => ("on-paper".into(), Message::verbatim(name)),
        };
        let mut items: Vec<Drawing> = panel.items.iter().map(|item| self.item(item)).collect();
        if items.is_empty() {
            items.push(Drawing::boxed("goal-thing", 2.0, art("art-cook")));
        }
        let items = Drawing::row(items);
        let width = (items.width + 0.8).max(text_width(&name)).max(4.0);
        let is_forbidden = panel.amount.is_some_and(Amount::is_forbidden);
        let view = view! {
            <span class=format!("goal-panel {class}") class:banned=is_forbidden style:width=em(width)>
                <span class="goal-things">{items.view}</span>
                <span class="goal-name">{text(name)}</span>
            </span>
        };
        Drawing { view: view.into_any(), width }
    }

    fn item(self, item: &Item) -> Drawing {
        let Item { thing, amount, is_narrower } = item;
        let max_copies = match thing {
            Thing::Ready => MAX_COPIES,
            Thing::Pod(..) if !self.is_compact => MAX_COPIES,
            _ => 1,
        };
        let is_countable = (1..=max_copies).contains(&amount.min);
        let copies = if is_countable { amount.min } else { 1 };
        let copy = |index: usize| {
            let is_there = if is_countable { index < amount.present } else { amount.present >= amount.min };
            let class = match (amount.is_forbidden(), is_there) {
                (true, _) => "goal-thing banned",
                (_, true) => "goal-thing",
                (_, false) => "goal-thing missing",
            };
            let (width, view) = self.thing(thing);
            // The drawings overlap in a narrower box.
            Drawing::boxed(class, if copies > 2 { width * 0.66 } else { width }, view)
        };
        let mut parts: Vec<Drawing> = (0..copies).map(copy).collect();
        let has_too_many = amount.max.is_some_and(|max| amount.present > max);
        if !amount.is_forbidden() && (has_too_many || !is_countable) {
            parts.push(number(*amount));
        }
        parts.extend(is_narrower.then(|| Drawing::boxed("goal-word narrower", 0.3, "*".into_any())));
        Drawing::row(parts)
    }

    fn key(self, taint: &Taint) -> AnyView {
        key(self.badges.once_added(taint).map_or(Tolerates::None, Tolerates::One))
    }

    fn thing(self, thing: &Thing) -> (f32, AnyView) {
        let sign = |shape| (1.9, icon(shape));
        let tag =
            |words: Message| (text_width(&words), view! { <span class="goal-tag">{text(words)}</span> }.into_any());
        match thing {
            Thing::Pod(title, detail) => {
                let detail = detail.as_ref().map(|detail| match detail {
                    Detail::Tolerates(taint) => self.key(taint),
                    Detail::New => icon(Icon::Plus),
                    Detail::CountingDown => icon(Icon::Clock),
                    Detail::Leaving => icon(Icon::Exit),
                });
                (2.4, (dish(title), detail).into_any())
            }
            Thing::Ready => (1.6, art("diner-fed")),
            Thing::Taint(None) => (1.7, padlock(None)),
            Thing::Taint(Some(taint)) => {
                let lock = padlock(self.badges.once_added(taint));
                match taint.effect {
                    Effect::NoSchedule => (1.7, lock),
                    Effect::PreferNoSchedule => (3.0, art("art-rope")),
                    Effect::NoExecute => (2.2, (lock, art("art-bell")).into_any()),
                }
            }
            Thing::Toleration(taint) => (2.9, self.key(taint)),
            Thing::Label(label) => tag(Message::verbatim(label)),
            Thing::Cordon => sign(Icon::Barrier),
            Thing::Countdown => sign(Icon::Clock),
            Thing::Power => sign(Icon::Power),
            Thing::Eviction => (2.0, art("art-bell")),
            Thing::Deletion => sign(Icon::Bin),
            Thing::Departure => sign(Icon::Exit),
            Thing::Edit => sign(Icon::Pencil),
            Thing::Volume => (2.2, art("art-pantry")),
            Thing::Budget => sign(Icon::Shield),
            Thing::Clock(seconds) => {
                let (width, time) = tag(duration(*seconds));
                (width + 1.9, (icon(Icon::Clock), time).into_any())
            }
            Thing::Terminal => (3.2, view! { <span class="goal-terminal">">_"</span> }.into_any()),
            Thing::Stacks(counts) => (counts.counts.len() as f32 * 1.6, stacks(counts)),
            Thing::Unknown => (2.4, (dish(""), view! { <b>"?"</b> }).into_any()),
        }
    }
}

fn number(Amount { present, min, max }: Amount) -> Drawing {
    let words = match max {
        _ if present < min => format!("{present}/{min}"),
        Some(max) if present > max => format!("{present}→{max}"),
        Some(max) if max == min => format!("×{max}"),
        Some(max) if min == 0 => format!("≤{max}"),
        Some(max) => format!("{min}–{max}"),
        None => format!("{min}+"),
    };
    Drawing::words("goal-number", Message::verbatim(words))
}

fn stacks(Stacks { counts, limit }: &Stacks) -> AnyView {
    let tallest = counts.iter().map(|(present, wanted)| *present.max(wanted)).chain(*limit).max().unwrap_or(0);
    // A plate stands for several pods if the stacks would be too high.
    let per_plate = tallest.div_ceil(MAX_PLATES).max(1);
    let rows = tallest.div_ceil(per_plate).max(3);
    let has_target = counts.iter().any(|(_, wanted)| *wanted > 0);
    let stack = |&(present, wanted): &(usize, usize)| {
        let allowed = if has_target { wanted } else { limit.unwrap_or(present) };
        let plate = |below: usize| view! { <i class:missing={below >= present} class:extra={below >= allowed}></i> };
        view! { <span>{(0..present.max(wanted)).step_by(per_plate).map(plate).collect_view()}</span> }
    };
    let line = limit.map(|limit| view! { <b style:--row=limit.div_ceil(per_plate).to_string()></b> });
    view! {
        <span class="goal-stacks" style:--rows=rows.to_string()>
            {counts.iter().map(stack).collect_view()}
            {line}
        </span>
    }
    .into_any()
}
