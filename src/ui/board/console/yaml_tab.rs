//! The console's YAML tab: the draft, the shell's files and `kubectl edit`, one at a time.

use gloo::timers::callback::Timeout;
use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    kubectl::{Mark, Opening, Subject},
    session::drafts::{Buffer, MAX_CHECKED_BYTES, is_manifest},
    ui::{board::play::Play, platform::dom, widgets::editor::yaml_field},
};

const STARTER: &str = include_str!("starter.yaml");
/// The pause in typing after which the text is checked.
const CHECK_DELAY_MS: u32 = 300;
const OLD_DRAFT: &str =
    "This is your earlier draft, which was not saved. For a fresh copy, discard it and open it again.";
const EDITOR: &str = ".console .editor textarea";

/// What the YAML tab reports to the console.
#[derive(Clone, Copy)]
pub enum YamlTabEvent {
    Applied,
    /// A file or an edit was saved or discarded, which on a real terminal brings the prompt back.
    Closed,
}

#[derive(Clone, Copy)]
pub struct YamlTab {
    play: Play,
    /// `None` is the draft that belongs to no file.
    wanted: RwSignal<Option<Subject>>,
    /// `wanted`, if its buffer is still open.
    shown: Memo<Option<Subject>>,
    text: RwSignal<String>,
    problems: RwSignal<Vec<Mark>>,
    /// How the last apply went, and whether it failed.
    result: RwSignal<(String, bool)>,
    done: Callback<YamlTabEvent>,
}

fn title(subject: &Subject) -> String {
    match subject {
        Subject::File(name) => name.clone(),
        Subject::Objects(names) => format!("edit {names}"),
    }
}

impl YamlTab {
    pub fn new(play: Play, is_shown: Signal<bool>, done: Callback<YamlTabEvent>) -> YamlTab {
        let changed = |buffer: &&Buffer| buffer.is_changed();
        let left_open =
            play.drafts.with_untracked(|drafts| drafts.open.iter().rfind(changed).map(|it| it.subject.clone()));
        let wanted = RwSignal::new(left_open);
        let shown =
            Memo::new(move |_| wanted.get().filter(|it| play.drafts.with(|drafts| drafts.buffer(it).is_some())));
        let text = RwSignal::default();
        let problems = RwSignal::default();
        let result = RwSignal::default();
        let yaml_tab = YamlTab { play, wanted, shown, text, problems, result, done };
        // The drafts hold the text; the field needs a signal of its own. Typing flows back in `view`.
        Effect::new(move || {
            let subject = shown.get();
            play.drafts.with(|drafts| {
                let stored = drafts.text(subject.as_ref());
                if text.with_untracked(|text| text != stored) {
                    text.set(stored.into());
                }
            });
        });
        let version = Memo::new(move |_| is_shown.get().then(|| play.cluster(|cluster| cluster.version())));
        let timer = StoredValue::new_local(None);
        Effect::new(move || {
            shown.track();
            let is_due = text.with(|text| text.len() <= MAX_CHECKED_BYTES) && version.get().is_some();
            if !is_due {
                problems.set(Vec::new());
            }
            timer.set_value(is_due.then(|| Timeout::new(CHECK_DELAY_MS, move || yaml_tab.check())));
        });
        yaml_tab
    }

    pub fn open(self, opening: Opening) {
        let subject = opening.subject.clone();
        let has_draft = self.play.drafts.try_update(|drafts| drafts.open(opening)) == Some(true);
        self.show(Some(subject));
        if has_draft {
            self.result.set((OLD_DRAFT.into(), false));
        }
    }

    pub fn focus(self) {
        request_animation_frame(|| {
            if let Some(input) = dom::find(EDITOR).map(wasm_bindgen::JsCast::unchecked_into) {
                crate::ui::widgets::editor::caret::go_to_line(&input, 1);
            }
        });
    }

    fn show(self, subject: Option<Subject>) {
        self.wanted.set(subject);
        self.problems.set(Vec::new());
        self.result.set(Default::default());
    }

    fn store(self, text: String) {
        self.play.drafts.update(|drafts| drafts.set_text(self.shown.get_untracked().as_ref(), text));
        self.result.set(Default::default());
    }

    fn check(self) {
        let Some(subject) = self.shown.try_get_untracked() else { return };
        let play = self.play;
        let found = play.drafts.with_untracked(|drafts| play.peek(|it| drafts.problems(subject.as_ref(), it.shell())));
        self.problems.set(found);
    }

    fn save(self, applies: bool) {
        let play = self.play;
        let subject = self.shown.get_untracked();
        if play.frozen.get_untracked() {
            return self.result.set(("Answer the question first.".into(), true));
        }
        let command =
            play.drafts.with_untracked(|drafts| play.peek(|it| drafts.command(subject.as_ref(), it.shell(), applies)));
        play.run_then(&command, move || self.report_save(subject.is_some()));
    }

    fn report_save(self, closes: bool) {
        let play = self.play;
        if self.result.is_disposed() {
            return;
        }
        let Some(outcome) = play.peek(|session| session.transcript().last().map(|entry| entry.outcome.clone())) else {
            return;
        };
        let lines: Vec<&str> = outcome.stdout.lines().collect();
        let more = if lines.len() > 1 { format!(" and {} more", lines.len() - 1) } else { String::new() };
        let applied = lines.first().map(|first| format!("{first}{more}"));
        if outcome.exit != 0 {
            self.check();
            let is_marked = self.problems.with_untracked(|problems| !problems.is_empty());
            let why = if is_marked { "" } else { outcome.stderr.lines().last().unwrap_or_default() };
            let start =
                applied.map_or("Refused. Your text is kept.".into(), |it| format!("{it}. The rest was refused."));
            self.result.set((format!("{start} {why}"), true));
        } else if closes {
            self.close();
        } else {
            self.result.set((applied.unwrap_or_default(), false));
            self.done.run(YamlTabEvent::Applied);
        }
    }

    fn close(self) {
        if let Some(subject) = self.shown.get_untracked() {
            self.play.drafts.update(|drafts| drafts.close(&subject));
        }
        self.show(None);
        self.done.run(YamlTabEvent::Closed);
    }

    /// The open buffers, and the shell's other files.
    fn subjects(self) -> Vec<Subject> {
        let mut all: Vec<Subject> =
            self.play.session(|it| it.shell().files.names().map(|name| Subject::File(name.into())).collect());
        let open = self.play.drafts.with(|drafts| drafts.open.iter().map(|it| it.subject.clone()).collect::<Vec<_>>());
        let missing: Vec<Subject> = open.into_iter().filter(|subject| !all.contains(subject)).collect();
        all.extend(missing);
        all
    }

    fn choose(self, subject: Option<Subject>) {
        let Some(Subject::File(name)) = &subject else { return self.show(subject) };
        let text = self.play.peek(|session| session.shell().files.read(name).unwrap_or_default().to_string());
        self.open(Opening { subject: Subject::File(name.clone()), text });
    }

    /// The choice of text and its buttons, for the console's bar.
    pub fn tools(self) -> AnyView {
        let subjects = Memo::new(move |_| self.subjects());
        let picker = move || {
            let shown = self.shown;
            let option = move |(index, subject): (usize, Subject)| {
                let name = title(&subject);
                view! { <option value=index prop:selected=move || shown.with(|it| it.as_ref() == Some(&subject))>{name}</option> }
            };
            subjects.get().into_iter().enumerate().map(option).collect_view()
        };
        let pick = move |event| {
            let index = event_target_value(&event).parse::<usize>().ok();
            self.choose(index.and_then(|index| subjects.with_untracked(|all| all.get(index).cloned())))
        };
        let button = move |label: &'static str, is_main: bool, act: fn(YamlTab)| {
            view! { <button type="button" class=if is_main { "send" } else { "quiet" } on:click=move |_| act(self)>{label}</button> }.into_any()
        };
        let buttons = move || match self.shown.get() {
            None => vec![button("Apply", true, |yaml_tab| yaml_tab.save(true))],
            Some(subject) => {
                let mut all = vec![
                    button("Discard", false, YamlTab::close),
                    button("Save", true, |yaml_tab| yaml_tab.save(false)),
                ];
                if matches!(subject, Subject::File(name) if is_manifest(&name)) {
                    all.push(button("Save and apply", false, |yaml_tab| yaml_tab.save(true)));
                }
                all
            }
        };
        view! {
            <select aria-label="Text to edit" hidden=move || subjects.with(Vec::is_empty) on:change=pick>
                <option value="" prop:selected=move || self.shown.with(Option::is_none)>"Draft"</option>
                {picker}
            </select>
            {buttons}
        }
        .into_any()
    }

    pub fn view(self) -> AnyView {
        Effect::watch(
            move || self.text.get(),
            move |text, _, _| {
                let subject = self.shown.get_untracked();
                if self.play.drafts.with_untracked(|drafts| drafts.text(subject.as_ref()) != text) {
                    self.store(text.clone());
                }
            },
            false,
        );
        let on_key = move |event: KeyboardEvent| {
            if (event.ctrl_key() || event.meta_key()) && matches!(&*event.key(), "Enter" | "s") {
                event.prevent_default();
                self.save(false);
            }
        };
        let start = move |_| {
            self.text.set(STARTER.into());
            self.focus();
        };
        view! {
            <div class="desk" on:keydown=on_key>
                {yaml_field("YAML editor", self.text, self.problems.into())}
                <p class="desk-empty" hidden=move || self.text.with(|text| !text.is_empty())>
                    "Type or paste a manifest, or " <button type="button" class="link" on:click=start>"start from an example"</button>
                </p>
                <p class="desk-result" class:error=move || self.result.with(|result| result.1) aria-live="polite">{move || self.result.get().0}</p>
            </div>
        }
        .into_any()
    }
}
