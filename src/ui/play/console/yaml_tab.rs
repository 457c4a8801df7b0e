//! The console's YAML tab: the draft, the shell's files and `kubectl edit`, one at a time.

use gloo::timers::callback::Timeout;
use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    kubectl::{Mark, Opening, Subject},
    session::drafts::{Buffer, MAX_CHECKED_BYTES, is_manifest},
    text::{Message, msg},
    ui::{
        platform::dom,
        play::Play,
        widgets::{
            editor::{caret, yaml_field},
            text::{t, with_views, worded},
        },
    },
};

const STARTER: &str = include_str!("starter.yaml");
/// The pause in typing after which the text is checked.
const CHECK_DELAY_MS: u32 = 300;
const EDITOR: &str = ".console .editor textarea";

/// What the YAML tab reports to the console.
#[derive(Clone, Copy)]
pub enum YamlTabEvent {
    Applied,
    /// A file or an edit was saved or discarded, which on a real terminal brings the prompt back.
    Closed,
}

/// The line under the editor, such as how the last apply went.
#[derive(Default)]
struct Status {
    text: Message,
    is_error: bool,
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
    status: RwSignal<Status>,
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
        let status = RwSignal::default();
        let yaml_tab = YamlTab { play, wanted, shown, text, problems, status, done };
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
            self.status.set(Status { text: msg!("console-old-draft"), is_error: false });
        }
    }

    pub fn focus(self) {
        request_animation_frame(|| {
            if let Some(input) = dom::find(EDITOR).map(wasm_bindgen::JsCast::unchecked_into) {
                caret::go_to_line(&input, 1);
            }
        });
    }

    fn show(self, subject: Option<Subject>) {
        self.wanted.set(subject);
        self.problems.set(Vec::new());
        self.status.set(Status::default());
    }

    fn store(self, text: String) {
        self.play.drafts.update(|drafts| drafts.set_text(self.shown.get_untracked().as_ref(), text));
        self.status.set(Status::default());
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
        if play.is_read_only.get_untracked() {
            return self.status.set(Status { text: msg!("console-answer-first"), is_error: true });
        }
        let command =
            play.drafts.with_untracked(|drafts| play.peek(|it| drafts.command(subject.as_ref(), it.shell(), applies)));
        play.leave_demo_for(&command);
        play.run_then(&command, move || self.report_save(subject.is_some()));
    }

    fn report_save(self, closes: bool) {
        let play = self.play;
        if self.status.is_disposed() {
            return;
        }
        let Some(outcome) = play.peek(|session| session.transcript().last().map(|entry| entry.outcome.clone())) else {
            return;
        };
        let lines: Vec<&str> = outcome.stdout.lines().collect();
        let applied = match lines[..] {
            [] => None,
            [only] => Some(Message::verbatim(only)),
            [first, ..] => Some(msg!("console-applied-more", first, count = lines.len() - 1)),
        };
        if outcome.exit != 0 {
            self.check();
            let mut text = match applied {
                Some(applied) => msg!("console-partly-refused", applied),
                None => msg!("console-refused"),
            };
            // Problems that are marked in the editor say why already.
            if self.problems.with_untracked(Vec::is_empty) {
                text = text.then(Message::verbatim(outcome.stderr.lines().last().unwrap_or_default()));
            }
            self.status.set(Status { text, is_error: true });
        } else if closes {
            self.close();
        } else {
            self.status.set(Status { text: applied.unwrap_or_default(), is_error: false });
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
                view! {
                    <option value=index prop:selected=move || shown.with(|it| it.as_ref() == Some(&subject))>
                        {name}
                    </option>
                }
            };
            subjects.get().into_iter().enumerate().map(option).collect_view()
        };
        let pick = move |event| {
            let index = event_target_value(&event).parse::<usize>().ok();
            self.choose(index.and_then(|index| subjects.with_untracked(|all| all.get(index).cloned())))
        };
        let button = move |label: Signal<String>, is_main: bool, act: fn(YamlTab)| {
            view! {
                <button type="button" class=if is_main { "send" } else { "quiet" } on:click=move |_| act(self)>
                    {label}
                </button>
            }
            .into_any()
        };
        let buttons = move || match self.shown.get() {
            None => vec![button(t!("console-apply"), true, |yaml_tab| yaml_tab.save(true))],
            Some(subject) => {
                let mut all = vec![
                    button(t!("console-discard"), false, YamlTab::close),
                    button(t!("console-save"), true, |yaml_tab| yaml_tab.save(false)),
                ];
                if matches!(subject, Subject::File(name) if is_manifest(&name)) {
                    all.push(button(t!("console-save-and-apply"), false, |yaml_tab| yaml_tab.save(true)));
                }
                all
            }
        };
        view! {
            <select aria-label=t!("console-choose-text") hidden=move || subjects.with(Vec::is_empty) on:change=pick>
                <option value="" prop:selected=move || self.shown.with(Option::is_none)>
                    {t!("console-draft")}
                </option>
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
        let example = ViewFn::from(move || {
            view! {
                <button type="button" class="link" on:click=start>
                    {t!("console-editor-example")}
                </button>
            }
        });
        view! {
            <div class="desk" on:keydown=on_key>
                {yaml_field(msg!("console-editor"), self.text, self.problems.into())}
                <p class="desk-empty" hidden=move || self.text.with(|text| !text.is_empty())>
                    {with_views(msg!("console-editor-empty"), vec![("example", example)])}
                </p>
                <p
                    class="desk-result"
                    class:error=move || self.status.with(|status| status.is_error)
                    aria-live="polite"
                >
                    {move || self.status.with(|status| worded(&status.text))}
                </p>
            </div>
        }
        .into_any()
    }
}
