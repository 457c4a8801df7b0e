//! The playground: the kind-dev cluster, with everything allowed.

use leptos::prelude::*;

use super::{
    board::{Board, rack},
    console::Console,
    details,
    forms::{self, Form},
    icons::{Icon, icon},
    play::{Play, Rack},
    prose::prose,
};
use crate::{
    api::{Effect, Taint, Toleration},
    cluster::Placing,
    course::{BOARD_SEED, kind_dev},
    workspace::gesture::key_for,
};

const FIRST_STEPS: &str = "\
**1.** Open a shop with four [[trays]].

```run
kubectl create deployment shop --image=nginx --replicas=4
```

**2.** Drag the `cleaning` [[key]] from the rack onto one tray.

**3.** Drop the `cleaning` [[lock]] on that tray's [[stall]], and watch who leaves, and when.

**4.** Tap any tray to ask why it is where it is.
";

thread_local! {
    static SANDBOX: std::cell::Cell<Option<Play>> = const { std::cell::Cell::new(None) };
}

/// Shows this scene in the playground. Undo brings back what was there.
pub fn open_with(shell: crate::kubectl::Shell, title: &str) -> Option<Play> {
    let play = SANDBOX.get()?;
    play.replace(shell, &format!("Opened {title}"));
    window().location().set_hash("/playground").ok();
    Some(play)
}

pub fn open() -> Play {
    let play = Play::new(kind_dev(BOARD_SEED), true);
    SANDBOX.set(Some(play));
    let locks = vec![
        Taint::new("oven", "big", Effect::NoSchedule),
        Taint::new("spot", "", Effect::PreferNoSchedule),
        Taint::new("cleaning", "", Effect::NoExecute),
    ];
    let for_a_while =
        |lock: &Taint| Toleration { seconds: (lock.effect == Effect::NoExecute).then_some(20), ..key_for(lock) };
    play.rack.set(Rack { keys: locks.iter().map(for_a_while).collect(), locks });
    play.say("Add some trays, then drop a lock on a stall.", false);
    play
}

#[component]
pub fn Playground(play: Play) -> impl IntoView {
    provide_context(play);
    let form = RwSignal::new(None);
    let add = move |label: &'static str, what: Form| {
        view! {
            <button type="button" class="button" class:primary=what == Form::Trays aria-label=format!("Add {}", label.to_lowercase()) on:click=move |_| form.set(Some(what))>
                {icon(Icon::Plus)} {label}
            </button>
        }
    };
    let placing = Memo::new(move |_| play.cluster(|cluster| cluster.placing()));
    let placer = move |label: &'static str, who: Placing, script: &'static str| {
        let choose = move |_| {
            if placing.get() != who {
                play.run(script);
            }
        };
        view! { <button type="button" aria-pressed=move || (placing.get() == who).to_string() on:click=choose>{label}</button> }
    };
    let has_chosen = Memo::new(move |_| play.chosen.with(Option::is_some));
    let side = move || {
        match has_chosen.get() {
        true => view! {
            <h2 tabindex="-1">{move || details::question(play)}</h2>
            {details::answer(play, || ())}
            <button type="button" class="button square close" aria-label="Close" on:click=move |_| { play.put_back(); play.chosen.set(None) }>{icon(Icon::Cross)}</button>
        }
        .into_any(),
        false => view! { <h2>"Try this first"</h2> {prose(FIRST_STEPS)} }.into_any(),
    }
    };
    view! {
        <main class="playground">
            <h1 class="unseen" tabindex="-1">"Playground"</h1>
            <div class="stage">
                <div class="toolbar">
                    {add("Trays", Form::Trays)} {add("Stall", Form::Stall)} {add("Lock", Form::Lock)} {add("Key", Form::Key)}
                    <div class="segments push" role="group" aria-label="Who places new trays">
                        <span>"Placing"</span>
                        {placer("Scheduler", Placing::Scheduler, "placing scheduler")}
                        {placer("By hand", Placing::ByHand, "placing by-hand")}
                    </div>
                    {undo_button(play)}
                    <button type="button" class="button" on:click=move |_| play.reset(kind_dev(BOARD_SEED))>"Reset"</button>
                </div>
                <Board play />
                <Console play />
            </div>
            <div class="column">
                {rack(play)}
                <aside class="card side" class:answering=has_chosen aria-label="Help and explanations">{side}</aside>
            </div>
            {move || form.get().map(|which| untrack(|| forms::show(play, which, move || form.set(None))))}
        </main>
    }
}

pub fn undo_button(play: Play) -> AnyView {
    let is_off = move || (!play.session(|session| session.can_undo())).to_string();
    view! { <button type="button" class="button" aria-label="Undo" aria-disabled=is_off on:click=move |_| play.undo()>{icon(Icon::Undo)} <span class="wide-only">"Undo"</span></button> }.into_any()
}
