//! Draws the picture at the top of an answer, with the board's own art.

use leptos::prelude::*;

use crate::{
    api::{Effect, Seconds},
    board::{Badges, PodState, PodView, toleration_name},
    text::Message,
    ui::widgets::{
        art::{self, art},
        icons::{Icon, icon},
        text::{t, text},
    },
    view::why::{NodeGroup, Picture, Symbol, Tone},
};

const MAX_CHIPS: usize = 3;
/// The most plates that are drawn on either side of a spread rule's line.
const MAX_PLATES: i64 = 3;

pub fn picture(picture: &Picture, badges: &Badges, now: Memo<Seconds>) -> AnyView {
    let Picture { pod, groups } = picture;
    let groups = groups.iter().map(|one| group(one, pod, badges)).collect_view();
    view! {
        <figure class="why-picture">
            {subject(pod, badges, now)} <ul aria-label=t!("why-picture-label")>{groups}</ul>
        </figure>
    }
    .into_any()
}

/// The pod, with what it carries.
fn subject(pod: &PodView, badges: &Badges, now: Memo<Seconds>) -> AnyView {
    let chip = |class: &'static str, picture: AnyView, name: Message| {
        view! { <span class=class>{picture} <code>{text(name)}</code></span> }
    };
    let keys = pod
        .tolerations
        .iter()
        .map(|one| chip("chip key", art::key(badges.of_toleration(one)), toleration_name(one, false)));
    let signs = pod.selectors.iter().map(|selector| chip("chip sign", icon(Icon::Sign), selector.clone()));
    let unshown = (pod.tolerations.len() + pod.selectors.len()).saturating_sub(MAX_CHIPS);
    let ring = match pod.state {
        PodState::CountingDown { deadline, length } | PodState::Terminating { deadline, length } => {
            let left = move || (deadline - now.get()).max(0);
            let share = move || format!("{}%", left() as f64 * 100.0 / length.max(1) as f64);
            Some(view! { <span class="why-ring" aria-hidden="true" style=("--left", share)></span> })
        }
        _ => None,
    };
    view! {
        <div class="why-pod">
            <span class="why-dish">{ring} {art::dish(&pod.title)}</span>
            <div class="chips">
                {pod.tolerations.is_empty().then(|| view! { <span>{t!("why-picture-no-toleration")}</span> })}
                {keys.chain(signs).take(MAX_CHIPS).collect_view()}
                {(unshown > 0).then(|| view! { <span>{t!("why-picture-more", count = unshown)}</span> })}
                <span>{pod.size.clone()}</span>
            </div>
        </div>
    }
    .into_any()
}

fn group(group: &NodeGroup, pod: &PodView, badges: &Badges) -> AnyView {
    let (tone, mark) = match group.tone {
        Tone::Holds if group.count == 0 => ("fits", None),
        Tone::Holds => ("holds", Some(Icon::Tick)),
        Tone::Fits => ("fits", None),
        Tone::Refused => ("refused", Some(Icon::Cross)),
        Tone::Left => ("left", None),
    };
    let figure = match (group.tone, &group.symbol) {
        (Tone::Holds, _) => Some(art::dish(&pod.title)),
        (Tone::Fits, Symbol::None) => Some(art("art-cook")),
        (Tone::Left, Symbol::None) if group.count == 0 => Some(art::dish(&pod.title)),
        _ => None,
    };
    view! {
        <li data-tone=tone data-nodes=group.count.min(2)>
            <div class="why-node" aria-hidden="true">
                {figure}
                {symbol(&group.symbol, pod, badges)}
            </div>
            <span class="why-name" title=text(&group.title)>
                {text(&group.title)}
            </span>
            " "
            <strong>{mark.map(icon)} {text(&group.caption)}</strong>
            " "
            <small>{text(&group.detail)}</small>
        </li>
    }
    .into_any()
}

fn symbol(symbol: &Symbol, pod: &PodView, badges: &Badges) -> AnyView {
    match symbol {
        Symbol::None => ().into_any(),
        Symbol::Taint(taint) if taint.effect == Effect::PreferNoSchedule => art("art-rope"),
        Symbol::Taint(taint) => {
            let bell = (taint.effect == Effect::NoExecute).then(|| art("art-bell"));
            view! { <span class="why-gate">{art::padlock(badges.of_taint(taint))} {bell}</span> }.into_any()
        }
        Symbol::Cordon => view! { <span class="why-tape"></span> }.into_any(),
        Symbol::Selector => view! { <span class="why-missing">{icon(Icon::Sign)}</span> }.into_any(),
        Symbol::Full { used, allocatable } => {
            let bar = view! { <span class="why-room" style=("--used", format!("{used}%")) style=("--all", format!("{allocatable}%")) /> };
            ((*used > 0).then(|| art("dish-cloche")), art::dish(&pod.title), bar).into_any()
        }
        Symbol::Stack { count, limit } => {
            let plates = |count: i64| (0..count.min(MAX_PLATES)).map(|_| view! { <i></i> }).collect_view();
            view! { <span class="why-stack">{plates(count - limit)} <b></b> {plates(*limit)}</span> }.into_any()
        }
        Symbol::Apart => (art("art-cook-cross"), icon(Icon::Apart)).into_any(),
        Symbol::Volume => art("art-pantry"),
        Symbol::Refused => art("art-cook-cross"),
    }
}
