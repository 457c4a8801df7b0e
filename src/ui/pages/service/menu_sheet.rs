//! The sheet of one menu: its rules, and its priority, disruption budget and spare pods. Each control is a command.

use leptos::prelude::*;

use super::game::Game;
use crate::{
    api::{Json, Kind, NamespacedName, Object},
    board::Rule,
    kubectl::quoted,
    service::{
        level::Control,
        rules::{self, OWN_NAMESPACE},
    },
    text::{Message, msg},
    ui::{
        board::chips,
        widgets::{
            dialog,
            icons::{Icon, icon},
            stepper::stepper,
            text::{t, text, worded},
        },
    },
    wording,
};

/// The menu's workload, as it is now.
#[derive(Clone, Copy)]
struct Workload {
    game: Game,
    index: usize,
}

impl Workload {
    fn name(self) -> String {
        self.game.level().menus[self.index].name.clone()
    }

    fn read<T: Default>(self, read: impl FnOnce(&Object) -> T) -> T {
        let found = self.game.play.cluster(|cluster| rules::workload(cluster, OWN_NAMESPACE, &self.name()).cloned());
        found.map(|owner| read(&owner)).unwrap_or_default()
    }

    /// Such as `deployment soup`.
    fn target(self) -> String {
        self.read(|owner| format!("{} {}", owner.kind.name().to_lowercase(), owner.meta.key.name))
    }
}

pub fn sheet(game: Game, index: usize) -> AnyView {
    let level = game.level();
    let menu = &level.menus[index];
    let workload = Workload { game, index };
    let needs = menu.needs.as_ref().map(|needs| msg!("service-menu-needs", label = needs.0.to_string()));
    let facts = msg!("service-menu-facts", peak = menu.peak_replicas(), warmup = wording::duration(menu.warmup.into()));
    let restart = move |_| {
        game.sheet.set(None);
        game.play.run(&format!("kubectl rollout restart {}", workload.target()));
    };
    let refusal = move || game.play.status.with(|status| status.bad.then(|| worded(&status.text)));
    let body = view! {
        <div class="details menu-sheet">
            <p class="small-print">{text(facts.then(needs.unwrap_or_default()))}</p>
            {level.controls.contains(&Control::Priority).then(|| priority(workload))}
            {level.controls.contains(&Control::Budget).then(|| budget(workload))}
            {(menu.spare > 0).then(|| spares(workload, menu.spare))}
            {own_rules(workload)}
            <p class="problem" role="status">
                {refusal}
            </p>
            <button type="button" class="button" on:click=restart>
                {t!("service-menu-restart")}
            </button>
        </div>
    };
    game.play.put_back();
    game.play.say(Message::default(), false);
    dialog::sheet(Message::verbatim(&menu.name), move || game.sheet.set(None), body.into_any())
}

fn own_rules(workload: Workload) -> AnyView {
    let all = Memo::new(move |_| workload.read(|owner| Rule::all_of(owner.tree.at("spec.template.spec"))));
    let chip = move |rule: Rule| {
        let label = t!("why-remove-rule", kind = rule.kind.noun(), rule = rule.text());
        let face = chips::rule_face(&rule);
        let class = chips::rule_class(&rule);
        let remove = move |_| workload.read(|owner| workload.game.play.edit_workload(owner, Some(&rule), None));
        view! {
            <span class=class>
                {face} <button type="button" class="remove" aria-label=label on:click=remove>
                    {icon(Icon::Cross)}
                </button>
            </span>
        }
    };
    view! {
        <div class="chips">
            {move || all.with(Vec::is_empty).then(|| t!("service-menu-no-rules"))}
            {move || all.get().into_iter().map(chip).collect_view()}
        </div>
    }
    .into_any()
}

/// A row of choices, each with a value and a label. `choose` runs for one that is not the present one.
fn segments(
    title: Message,
    present: Memo<String>,
    choices: Vec<(&'static str, Message)>,
    choose: impl Fn(&'static str) + Copy + Send + Sync + 'static,
) -> AnyView {
    let title = text(title);
    let button = move |(value, label): (&'static str, Message)| {
        let is_present = move || present.get() == value;
        let press = move |_| {
            if !is_present() {
                choose(value)
            }
        };
        view! {
            <button type="button" aria-pressed=move || is_present().to_string() on:click=press>
                {text(label)}
            </button>
        }
    };
    view! {
        <div class="setting" role="group" aria-label=title>
            <span>{title}</span>
            <span class="segments">{choices.into_iter().map(button).collect_view()}</span>
        </div>
    }
    .into_any()
}

fn priority(workload: Workload) -> AnyView {
    let present =
        Memo::new(move |_| workload.read(|owner| owner.tree.at("spec.template.spec.priorityClassName").str().into()));
    let choose = move |class: &'static str| {
        let value = if class.is_empty() { "null".into() } else { Json::from(class).to_string() };
        let patch = format!(r#"{{"spec":{{"template":{{"spec":{{"priorityClassName":{value}}}}}}}}}"#);
        let note = msg!("service-priority-set", menu = workload.name());
        workload.game.play.run_and_say(&format!("kubectl patch {} -p {}", workload.target(), quoted(&patch)), note);
    };
    let choices = vec![
        ("low", msg!("service-priority-low")),
        ("", msg!("service-priority-normal")),
        ("high", msg!("service-priority-high")),
    ];
    segments(msg!("service-priority"), present, choices, choose)
}

/// The control's own budget has the menu's name.
fn budget(workload: Workload) -> AnyView {
    let present = Memo::new(move |_| {
        let key = NamespacedName::new(OWN_NAMESPACE, &workload.name());
        let budget = workload.game.play.cluster(|cluster| cluster.get(&Kind::PodDisruptionBudget, &key));
        budget.map_or("none".into(), |budget| budget.at("spec.maxUnavailable").plain())
    });
    let choose = move |count: &'static str| {
        let name = workload.name();
        let selector = workload.read(|owner| owner.selector.clone()).unwrap_or_default().to_string();
        let delete = (present.get_untracked() != "none").then(|| format!("kubectl delete pdb {name}"));
        let create = (count != "none")
            .then(|| format!("kubectl create pdb {name} --selector={} --max-unavailable={count}", quoted(&selector)));
        let script = Vec::from_iter(delete.into_iter().chain(create)).join("; ");
        workload.game.play.run_and_say(&script, msg!("service-budget-set", menu = name, count));
    };
    let mut choices = vec![("none", msg!("service-budget-none"))];
    choices.extend(["2", "1", "0"].map(|count| (count, Message::verbatim(count))));
    segments(msg!("service-budget"), present, choices, choose)
}

fn spares(workload: Workload, max: u32) -> AnyView {
    let Workload { game, index } = workload;
    let needed = move || game.level().menus[index].replicas_at(game.shown_tick.get()) as usize;
    let count = Memo::new(move |_| (workload.read(Object::replicas) as usize).saturating_sub(needed()));
    let set = Callback::new(move |spare: usize| {
        game.play.run(&format!("kubectl scale {} --replicas={}", workload.target(), needed() + spare))
    });
    stepper(msg!("service-spares"), Message::default(), count.into(), 0..=max as usize, Some(set))
}
