//! The menu of things that can be made for the rack. Each choice opens a form with an example filled in.

use leptos::prelude::*;

use super::{
    Play,
    forms::{Editing, Place},
};
use crate::{
    api::{Effect, Taint, Toleration, ZONE},
    board::Rule,
    text::{Message, msg},
    ui::widgets::{
        dialog::dialog,
        menu::{choice, choices},
    },
};

pub fn rack_menu(play: Play) -> AnyView {
    let close = move || play.dialogs.is_rack_menu_open.set(false);
    let opens = |name: Message, meaning: Message, editing: Editing| {
        choice(name, meaning, move || {
            close();
            play.edit(editing.clone());
        })
    };
    let rule = |rule: Rule| Editing::Rule(rule, Place::New);
    let taint = Taint::new("gpu", "", Effect::NoSchedule);
    let toleration = Toleration { key: "gpu".into(), value: None, effect: None, seconds: None };
    let all = vec![
        opens(msg!("rack-new-taint"), msg!("rack-new-taint-meaning"), Editing::Taint(taint, Place::New)),
        opens(
            msg!("rack-new-toleration"),
            msg!("rack-new-toleration-meaning"),
            rule(Rule::from_toleration(&toleration)),
        ),
        opens(msg!("rack-new-selector"), msg!("rack-new-selector-meaning"), rule(Rule::selector("oven", "big"))),
        opens(msg!("rack-new-spread"), msg!("rack-new-spread-meaning"), rule(Rule::spread(ZONE))),
        opens(msg!("rack-new-apart"), msg!("rack-new-apart-meaning"), rule(Rule::apart())),
    ];
    dialog(msg!("rack-make-title"), close, choices(all))
}
