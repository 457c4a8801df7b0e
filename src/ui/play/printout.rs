//! A command's output beside the text that asked for it. On a phone the terminal is a long way down.

use leptos::prelude::*;

use crate::ui::{
    play::{Play, console::terminal},
    widgets::text::t,
};

#[derive(Clone)]
pub struct Printout(String);

impl Printout {
    /// What the latest command printed, if it failed or left the cluster at this version.
    pub fn since(play: Play, version: u64) -> Option<Printout> {
        play.peek(|session| {
            let outcome = &session.transcript().last()?.outcome;
            let text = format!("{}{}", outcome.stdout, outcome.stderr).trim_end().to_string();
            let is_worth_showing = outcome.exit != 0 || session.cluster().version() == version;
            (is_worth_showing && !text.is_empty()).then_some(Printout(text))
        })
    }

    pub fn view(self) -> AnyView {
        let is_table = terminal::is_table(&self.0);
        view! {
            <div class="printout" class:flowing=!is_table role="group" aria-label=t!("console-printout") tabindex="0">
                <pre>{self.0}</pre>
            </div>
        }
        .into_any()
    }
}
