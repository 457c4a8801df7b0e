//! The playground's four forms: a stall, trays, a lock and a key.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{
    dialog::dialog,
    dom::as_typed,
    play::{Held, Play},
};
use crate::{api::Effect, workspace::forms};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Stall,
    Trays,
    Lock,
    Key,
}

type Field = RwSignal<String>;

fn fields<const N: usize>(defaults: [&str; N]) -> [Field; N] {
    defaults.map(|text| RwSignal::new(text.to_string()))
}

fn read<const N: usize, T>(fields: [Field; N], parse: impl FnOnce([&str; N]) -> T) -> T {
    parse(fields.map(|field| field.get_untracked()).each_ref().map(String::as_str))
}

fn input(label: &'static str, example: &'static str, field: Field) -> AnyView {
    view! {
        <label>
            <span>{label}</span>
            <input
                type="text"
                placeholder=example
                prop:value=field
                on:input=move |event| field.set(event_target_value(&event))
                use:as_typed
            />
        </label>
    }
    .into_any()
}

fn select(label: &'static str, options: &[&'static str], field: Field) -> AnyView {
    let option = |name: &&'static str| view! { <option selected=field.get_untracked() == *name>{*name}</option> };
    view! {
        <label>
            <span>{label}</span>
            <select on:change=move |event| field.set(event_target_value(&event))>{options.iter().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

type Submit = Box<dyn Fn() -> Result<(), String>>;

/// A refused form stays open with all that was typed.
pub fn show(play: Play, form: Form, close: impl Fn() + Copy + 'static) -> AnyView {
    let (title, button, inputs, submit) = match form {
        Form::Stall => stall(play),
        Form::Trays => trays(play),
        Form::Lock => lock(play),
        Form::Key => key(play),
    };
    let problem = RwSignal::new(None);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit().map_or_else(|why| problem.set(Some(why)), |()| close());
    };
    let body = view! {
        <form on:submit=on_submit>
            <div class="fields">{inputs}</div>
            {move || problem.get().map(|why| view! { <p class="problem" role="alert">{why}</p> })}
            <div class="buttons"><button type="submit" class="button primary">{button}</button></div>
        </form>
    };
    dialog(title.into(), close, body.into_any())
}

type Parts = (&'static str, &'static str, Vec<AnyView>, Submit);

fn stall(play: Play) -> Parts {
    let free =
        play.peek(|session| forms::free_name(session.cluster(), (3..).map(|number| format!("dev-worker{number}"))));
    let all @ [name, cpu, memory, labels] = fields([&free, "4", "8Gi", ""]);
    let inputs = vec![
        input("Name", "", name),
        input("Labels", "oven=big", labels),
        input("CPUs", "4", cpu),
        input("Memory", "8Gi", memory),
    ];
    let submit = move || {
        read(all, |texts| play.peek(|session| forms::stall(session.shell(), texts))).map(|script| play.run(&script))
    };
    ("Add a stall (a node)", "Add the stall", inputs, Box::new(submit))
}

fn trays(play: Play) -> Parts {
    const OWNERS: [&str; 2] = ["A Deployment", "None: one bare pod"];
    let names =
        ["shop", "pizza", "tea"].map(String::from).into_iter().chain((2..).map(|number| format!("shop{number}")));
    let free = play.peek(|session| forms::free_name(session.cluster(), names));
    let (all @ [name, count, cpu, memory, sign], [owner]) =
        (fields([&free, "3", "500m", "512Mi", ""]), fields([OWNERS[0]]));
    let is_owned = move || owner.get() == OWNERS[0];
    let inputs = vec![
        input("Name", "", name),
        select("Owner", &OWNERS, owner),
        input("CPU each", "none", cpu),
        input("Memory each", "none", memory),
        input("Sign (nodeSelector)", "oven=big", sign),
        (move || is_owned().then(|| input("How many", "", count))).into_any(),
    ];
    let submit = move || {
        read(all, |texts| play.peek(|session| forms::trays(session.shell(), is_owned(), texts)))
            .map(|script| play.run(&script))
    };
    ("Add trays (pods)", "Add the trays", inputs, Box::new(submit))
}

fn lock(play: Play) -> Parts {
    let all @ [key, value, effect] = fields(["gpu", "", "NoSchedule"]);
    let inputs = vec![
        input("key", "", key),
        input("value", "none", value),
        select("effect", &Effect::ALL.map(Effect::name), effect),
    ];
    let submit = move || {
        let lock = read(all, forms::lock)?;
        play.rack.update(|rack| rack.locks.extend((!rack.locks.contains(&lock)).then(|| lock.clone())));
        play.pick(Held::Lock(lock));
        Ok(())
    };
    ("Make a lock (a taint)", "Make the lock", inputs, Box::new(submit))
}

fn key(play: Play) -> Parts {
    let all @ [key, operator, value, effect, seconds] = fields(["gpu", "Exists", "", "any", ""]);
    let inputs = vec![
        input("key", "any", key),
        select("operator", &["Equal", "Exists"], operator),
        input("value", "none", value),
        select("effect", &["any", "NoSchedule", "PreferNoSchedule", "NoExecute"], effect),
        input("tolerationSeconds", "for ever", seconds),
    ];
    let submit = move || {
        let key = read(all, forms::key)?;
        play.rack.update(|rack| rack.keys.extend((!rack.keys.contains(&key)).then(|| key.clone())));
        play.pick(Held::Key(key));
        Ok(())
    };
    ("Cut a key (a toleration)", "Cut the key", inputs, Box::new(submit))
}
