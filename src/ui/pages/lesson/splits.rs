//! Questions about how the waiting pods are shared among nodes or topology domains.

use leptos::prelude::*;

use super::{
    logging::positions,
    player::Player,
    questions::{Asked, Feedback, check_button, frame, reveal_button},
};
use crate::{
    api::{Json, Text},
    course::{
        Splits,
        grade::{
            answers::compare,
            distributions::{self, Split},
        },
    },
    text::{Message, msg},
    ui::{
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            stepper::step_button,
            text::{t, text, worded},
        },
    },
};

fn pile(count: usize) -> AnyView {
    view! { <span class="pile">{(0..count).map(|_| view! { <span></span> }).collect_view()}</span> }.into_any()
}

fn domain_names(player: Player, question: &Splits) -> Vec<Text> {
    let domains = player.play.peek(|session| distributions::domains(session.cluster(), question.by.as_deref()));
    domains.into_iter().map(|domain| domain.name).collect()
}

pub fn splits(player: Player, question: Splits) -> Asked {
    let judged = player
        .play
        .peek(|session| distributions::splits(session.cluster(), question.by.as_deref()))
        .unwrap_or_default();
    let domains = domain_names(player, &question);
    let feedback = Feedback::default();
    let ticked = RwSignal::new(vec![false; judged.len()]);
    let option = |(index, split): (usize, &Split)| {
        let counts = split.subject.iter().zip(&domains);
        let spoken = Message::commas(counts.map(|(count, domain)| msg!("player-count-on", count, domain)));
        let allowed = split.allowed;
        let is_ticked = move || ticked.with(|ticked| ticked[index]);
        view! {
            <button
                type="button"
                class="option split"
                class:right=move || player.solved.get() && allowed
                class:wrong=move || player.solved.get() && !allowed && is_ticked()
                aria-description=text(spoken)
                aria-pressed=move || is_ticked().to_string()
                aria-disabled=move || player.solved.get().to_string()
                on:click=move |_| ticked.update(|ticked| ticked[index] ^= !player.solved.get_untracked())
            >
                <span class="piles">{split.subject.iter().copied().map(pile).collect_view()}</span>
                {distributions::written(&split.subject)}
                {move || {
                    if player.solved.get() {
                        icon(Icon::verdict(allowed))
                    } else {
                        view! { <span class="box">{icon(Icon::Tick)}</span> }.into_any()
                    }
                }}
            </button>
        }
    };
    let options = judged.iter().enumerate().map(option).collect_view();
    // If nothing is allowed, nothing has to be ticked.
    let is_hopeless = judged.iter().all(|split| !split.allowed);
    let truths: Vec<bool> = judged.iter().map(|split| split.allowed).collect();
    let fill = Callback::new(move |()| ticked.set(truths.clone()));
    let check = Callback::new(move |()| {
        let (is_right, mut message) = compare(&judged, &ticked.get(), |counts| Message::list(counts));
        // On a phone the options make way for the board, so the right ones have to be named.
        if !is_right && dom::is_narrow() {
            let allowed = judged.iter().filter(|split| split.allowed);
            let allowed = Message::commas(allowed.map(|split| distributions::written(&split.subject)));
            message = message.then(msg!("player-splits-allowed", is_none = allowed.is_empty(), allowed));
        }
        player.log_answer(is_right, &positions(ticked.get()));
        feedback.set(Some((is_right, message)));
        player.reveal(&question.reveal);
    });
    let enter = |stored: &Json| {
        for (is_ticked, stored) in ticked.write().iter_mut().zip(stored.items()) {
            *is_ticked = stored.is_true();
        }
    };
    let guess = Signal::derive(move || ticked.get().into_iter().map(Json::from).collect::<Vec<_>>().into());
    player.keep_guess(guess, enter, check);
    let is_ready = Signal::derive(move || is_hopeless || ticked.with(|ticked| ticked.contains(&true)));
    let body = view! {
        <p class="small-print caption">{domains.join(" · ")}</p>
        <div class="options splits" class:wide={domains.len() > 2}>
            {options}
        </div>
        {reveal_button(player, is_ready, fill, check)}
    };
    let question = frame(player, &question.question, body.into_any(), feedback.into());
    Asked { question, check: check_button(player, is_ready, check) }
}

pub fn share(player: Player, question: Splits) -> Asked {
    let domains = domain_names(player, &question);
    let total = player.play.peek(|session| distributions::waiting(session.cluster()).len());
    let feedback = Feedback::default();
    let guess = RwSignal::new(vec![0_usize; domains.len()]);
    let left = move || total.saturating_sub(guess.with(|guess| guess.iter().sum()));
    let column = |(index, domain): (usize, &Text)| {
        let count = move || guess.with(|guess| guess[index]);
        let set = Callback::new(move |count: usize| guess.update(|guess| guess[index] = count));
        let fewer = Signal::derive(move || if player.solved.get() { None } else { count().checked_sub(1) });
        let more = Signal::derive(move || (!player.solved.get() && left() > 0).then(|| count() + 1));
        view! {
            <div class="heap">
                <strong>{domain.to_string()}</strong>
                {move || pile(count())}
                {step_button(false, msg!("player-one-fewer", domain), fewer, set)}
                <output aria-label=t!("player-on-domain", domain)>{count}</output>
                {step_button(true, msg!("player-one-more", domain), more, set)}
            </div>
        }
    };
    let by = question.by.clone();
    let fill = Callback::new(move |()| {
        let outcomes = player.play.peek(|session| distributions::outcomes(session.cluster(), by.as_deref()));
        if let Some(first) = outcomes.into_iter().flatten().next() {
            guess.set(first);
        }
    });
    let is_ready = Signal::derive(move || left() < total);
    let check = Callback::new(move |()| {
        let judged = player
            .play
            .peek(|session| distributions::judge_share(session.cluster(), question.by.as_deref(), &guess.get()));
        if let Ok((is_right, _)) = &judged {
            player.log_answer(*is_right, &guess.get());
        }
        feedback.set(judged.ok());
        player.reveal(&question.reveal);
    });
    let enter = |stored: &Json| {
        for (count, stored) in guess.write().iter_mut().zip(stored.items()) {
            *count = (stored.count() as usize).min(total);
        }
    };
    let counts = Signal::derive(move || guess.get().into_iter().map(Json::from).collect::<Vec<_>>().into());
    player.keep_guess(counts, enter, check);
    let body = view! {
        <div class="options heaps">{domains.iter().enumerate().map(column).collect_view()}</div>
        <p class="small-print caption">{move || worded(&msg!("player-left-pending", left = left(), total))}</p>
        {reveal_button(player, is_ready, fill, check)}
    };
    let question = frame(player, &question.question, body.into_any(), feedback.into());
    Asked { question, check: check_button(player, is_ready, check) }
}
