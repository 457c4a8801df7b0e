//! Fix the YAML: one file of the shell in an editor, and the button that saves and applies it.

use leptos::prelude::*;

use super::player::Player;
use crate::{
    course::play::script::{self, Command},
    ui::{board::play::Play, platform::dom, widgets::editor::yaml_field},
};

fn run_in_turn(play: Play, mut commands: std::vec::IntoIter<Command>, failure: Option<String>) {
    match (commands.next(), failure) {
        (Some(command), failure) => play.run_then(&play.peek(|session| command.text(session.cluster())), move || {
            let last = play.peek(|session| session.transcript().last().map(|entry| entry.outcome.clone()));
            let refusal = last.filter(|last| last.exit != 0).map(|last| last.stderr.trim().chars().take(300).collect());
            run_in_turn(play, commands, failure.or(refusal));
        }),
        // Saving the file is a change, so the news would not tell of a refusal.
        (None, Some(failure)) => play.say(failure, true),
        (None, None) => dom::reveal_board_soon(),
    }
}

pub fn editor(player: Player) -> AnyView {
    let Some(edit) = player.part().task().and_then(|task| task.edit.clone()) else { return ().into_any() };
    let (play, name, command) = (player.play, edit.file.clone(), Command::of(&edit.apply()));
    let edit = StoredValue::new(edit);
    let stored = Memo::new(move |_| play.session(|session| edit.with_value(|edit| edit.text(session.shell()).ok())));
    let draft = RwSignal::new(player.work.edited.get().or(stored.get()).unwrap_or_default());
    // Undo, Reset and the solution all change the file, and the editor follows.
    let file = move || {
        player.start.track();
        stored.get()
    };
    Effect::watch(file, move |file, _, _| file.iter().for_each(|text| draft.set(text.clone())), false);
    Effect::new(move || {
        let edited = Some(draft.get()).filter(|text| stored.get().as_ref() != Some(text));
        if !player.is_outdated() {
            player.work.edited.set(edited);
        }
    });
    let problems =
        Memo::new(move |_| draft.with(|text| play.peek(|session| edit.read_value().problems(session.shell(), text))));
    let apply = move |_| {
        let saving = draft.with(|text| edit.with_value(|edit| edit.script(text)));
        run_in_turn(play, script::commands(&saving).into_iter(), None);
    };
    let shown = play.peek(|session| command.text(session.cluster()));
    view! {
        <section class="fix" aria-label="Fix the YAML">
            {yaml_field(&name, draft, problems.into())}
            <div class="fix-foot">
                <code>{shown.lines().next().unwrap_or_default().to_string()}</code>
                <button type="button" class="button primary" on:click=apply>"Save and apply"</button>
            </div>
        </section>
    }
    .into_any()
}
