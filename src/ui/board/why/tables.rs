//! The tables and bars of an answer.

use leptos::prelude::*;

use super::heading;
use crate::{
    api::Text,
    ui::{
        board::{chips, play::Play},
        platform::dom,
        widgets::{
            icons::{Icon, icon},
            prose::inline,
            vocabulary::t,
        },
    },
    view::why::{Departure, FilterTable, MarkedText, Scores, SpreadTable, TolerationMatch},
};

fn tick(good: bool) -> AnyView {
    view! { <td class="tick" class:bad=!good>{icon(Icon::verdict(good))} <span class="unseen">{if good { "passes" } else { "fails" }}</span></td> }.into_any()
}

fn column(title: AnyView) -> AnyView {
    view! { <th scope="col">{title}</th> }.into_any()
}

fn row(title: AnyView, cells: Vec<AnyView>) -> AnyView {
    view! { <tr><th scope="row">{title}</th> {cells}</tr> }.into_any()
}

fn table(class: &'static str, head: Vec<AnyView>, rows: Vec<AnyView>) -> AnyView {
    view! { <table class=class><thead><tr>{head}</tr></thead> <tbody>{rows}</tbody></table> }.into_any()
}

fn screen_reader_text(text: &'static str) -> AnyView {
    view! { <span class="unseen">{t(text)}</span> }.into_any()
}

fn note(text: AnyView) -> AnyView {
    view! { <p class="small-print">{text}</p> }.into_any()
}

pub fn toleration_match(toleration_match: &TolerationMatch) -> AnyView {
    let cell = |runs: &MarkedText| {
        let run = |(text, differs): &(String, bool)| match differs {
            true => view! { <mark>{text.clone()}</mark> }.into_any(),
            false => text.clone().into_any(),
        };
        view! { <td><code>{runs.iter().map(run).collect_view()}</code></td> }.into_any()
    };
    let rows = toleration_match.rows.iter().map(|(field, taint, toleration, agrees)| {
        row(view! { <code>{*field}</code> }.into_any(), vec![cell(taint), cell(toleration), tick(*agrees)])
    });
    let body = match toleration_match.rows.is_empty() {
        true => view! {
            <div class="chips"><span class=chips::lock_class(&toleration_match.taint)>{chips::lock_face(&toleration_match.taint)}</span> {note(t("No key fits it.").into_any())}</div>
        }
        .into_any(),
        false => {
            let head = [screen_reader_text("Field"), t("Lock").into_any(), t("Key").into_any(), screen_reader_text("Match")];
            table("figures fitting", head.map(column).into(), rows.collect())
        }
    };
    (heading(&toleration_match.caption), body).into_any()
}

pub fn filter_table(filter_table: &FilterTable, is_past: bool) -> AnyView {
    let filters =
        filter_table.filters.iter().map(|(name, plugin)| view! { <span title=*plugin>{t(*name)}</span> }.into_any());
    let width = filter_table.filters.len() + 1;
    let rows = filter_table.rows.iter().map(|one| {
        let reasons = (!one.reasons.is_empty())
            .then(|| view! { <tr class="reasons"><td colspan=width>{t(&one.reasons)}</td></tr> });
        (row(one.nodes.clone().into_any(), one.passes.iter().copied().map(tick).collect()), reasons).into_any()
    });
    let head = [t("Stall").into_any()].into_iter().chain(filters).map(column).collect();
    let title = if is_past { "Every stall, as it was then" } else { "Every stall, every reason" };
    (!filter_table.rows.is_empty()).then(|| (heading(title), table("figures filters", head, rows.collect()))).into_any()
}

pub fn scores(scores: &Scores, time: &str) -> AnyView {
    let total = |points: &[i64]| points.iter().sum::<i64>();
    let bar = |(node, points): &(Text, Vec<i64>)| {
        let piece = |(part, points): (usize, &i64)| {
            view! { <span class=format!("hue-{}", part % 6) style:width=format!("{}%", *points as f64 * 100.0 / scores.highest.max(1) as f64)></span> }
        };
        let is_tied = scores.is_best && !scores.tied.is_empty() && total(points) == scores.highest;
        view! {
            <span>{node.to_string()}</span>
            <span class="stack" aria-hidden="true">{points.iter().enumerate().map(piece).collect_view()}</span>
            <strong>{total(points)} {is_tied.then_some(" tie")}</strong>
        }
        .into_any()
    };
    let part = |(part, (name, plugin)): (usize, &(&'static str, &'static str))| {
        let points: Vec<String> =
            scores.bars.iter().filter_map(|(_, points)| Some(points.get(part)?.to_string())).collect();
        view! {
            <li class=format!("hue-{}", part % 6)><span>{t(*name)} <code>{*plugin}</code></span> <span>{points.join(" · ")}</span></li>
        }
        .into_any()
    };
    view! {
        {heading(&format!("Scores at {time}"))}
        <div class="scores">{scores.bars.iter().map(bar).collect_view()}</div>
        {(scores.unshown > 0).then(|| note(t(format!("{} more stalls passed, and {} tied with this one.", scores.unshown, scores.tied.len())).into_any()))}
        <ul class="score-parts" aria-label="Points by plugin, in the order of the bars">{scores.parts.iter().enumerate().map(part).collect_view()}</ul>
    }
    .into_any()
}

pub fn spread_table(sum: &SpreadTable) -> AnyView {
    let rows = sum.rows.iter().map(|(domain, nodes, text, is_within)| {
        let title = view! { {domain.clone()} <small>{nodes.clone()}</small> }.into_any();
        row(title, vec![view! { <td><code>{text.clone()}</code></td> }.into_any(), tick(*is_within)])
    });
    let head = [t("Hall").into_any(), "count + self − min ≤ maxSkew".into_any(), screen_reader_text("Within")];
    let figures = (!sum.rows.is_empty()).then(|| table("figures sums", head.map(column).into(), rows.collect()));
    (heading(&sum.caption), figures, sum.notes.iter().map(|text| note(inline(text))).collect_view()).into_any()
}

pub fn departure(play: Play, departure: &Departure) -> AnyView {
    let fact = |(name, text): &(&'static str, String)| view! { <dt>{t(*name)}</dt> <dd>{inline(text)}</dd> };
    let follow = departure.replacement.clone().map(|next| {
        let follow = move |_| {
            play.inspect(&next);
            dom::focus_soon(&["dialog[open] .close", ".side h2"]);
        };
        view! { <div class="buttons"><button type="button" class="button" on:click=follow>"Follow the replacement"</button></div> }
    });
    view! { <dl class="facts">{departure.facts.iter().map(fact).collect_view()}</dl> {follow} }.into_any()
}

pub fn absences(title: &str, all: &[(Text, String)]) -> AnyView {
    let one = |(name, why): &(Text, String)| view! { <li class="bad">{icon(Icon::Cross)} <span><strong>{name.to_string()}</strong> " " {t(why)}</span></li> };
    (!all.is_empty())
        .then(|| view! { {heading(title)} <ul class="verdicts">{all.iter().map(one).collect_view()}</ul> })
        .into_any()
}
