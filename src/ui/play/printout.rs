//! A command's output beside the text that asked for it. The terminal is folded away then.

use leptos::prelude::*;

use crate::ui::{
    play::{Play, console::terminal},
    widgets::text::t,
};

#[derive(Clone)]
pub struct Printout(String);

impl Printout {
    /// What the latest command printed.
    pub fn latest(play: Play) -> Option<Printout> {
        let outcome = play.peek(|session| Some(session.transcript().last()?.outcome.clone()))?;
        let text = format!("{}{}", outcome.stdout, outcome.stderr).trim_end().to_string();
        (!text.is_empty()).then_some(Printout(text))
    }

    /// Like `latest`, but only if the command failed or left the cluster at this version.
    pub fn since(play: Play, version: u64) -> Option<Printout> {
        let is_all_it_did = play.peek(|session| {
            session.cluster().version() == version
                || session.transcript().last().is_some_and(|last| last.outcome.exit != 0)
        });
        Printout::latest(play).filter(|_| is_all_it_did)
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
