//! What the shell and the page's editor ask of each other.

use super::{
    Shell,
    call::{Io, Output},
    failure::Fail,
    shell::files::Unreadable,
    verbs,
};
use crate::{
    task,
    text::{Message, msg},
};

/// A problem with its line, counted from 1; 0 if it has none.
pub type Mark = (usize, Message);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    File(String),
    /// The arguments of the `kubectl edit` that names them.
    Objects(String),
}

/// A command's request to open the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub subject: Subject,
    pub text: String,
}

/// One word of a command, quoted if necessary.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./=:,@".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// What follows a command to give it `text` as its input: the redirection, and the lines after the command's own.
pub fn here_document(text: &str) -> (String, String) {
    let taken: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| line.starts_with("EOF")).collect();
    let longest = taken.iter().map(|line| line.len()).max().unwrap_or(0);
    let end = if taken.is_empty() { "EOF".into() } else { format!("EOF{}", "_".repeat(longest)) };
    (format!("<<'{end}'"), format!("\n{}\n{end}", text.strip_suffix('\n').unwrap_or(text)))
}

impl Io<'_> {
    /// The command line has no editor. There the command fails with `refusal`, and `instead` is the hint.
    pub fn open_editor(&mut self, opening: Opening, refusal: Message, instead: Message) -> Result<(), Fail> {
        self.out.opens = Some(opening);
        if cfg!(target_family = "wasm") {
            return Ok(());
        }
        self.out.hint(instead);
        Err(Fail::plain(refusal))
    }
}

/// `vi`, `vim` and `nano`.
pub fn open_file(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let [name] = words else { return Err(Fail::plain(msg!("editor-needs-file"))) };
    if name.is_empty() || name.starts_with('-') {
        return Err(Fail::plain(msg!("editor-takes-no-flag")));
    }
    let text = match io.shell.files.read(name) {
        Ok(text) => text.to_string(),
        Err(Unreadable::Missing) => String::new(),
        Err(Unreadable::Because(why)) => return Err(Fail::Plain(format!("{name}: {why}"))),
    };
    let subject = Subject::File(name.trim_start_matches("./").into());
    io.open_editor(Opening { subject, text }, msg!("editor-missing-for-file"), msg!("editor-instead-of-file"))
}

/// What `kubectl apply` would refuse, from a dry run on a copy.
pub fn check(shell: &Shell, manifest: &str) -> Vec<Mark> {
    let mut shell = shell.clone();
    shell.cluster.begin_command();
    let mut io = Io { shell: &mut shell, stdin: manifest.into(), out: Output::default(), failures: Vec::new() };
    let result = task::block_on(verbs::run(&mut io, &["apply", "--dry-run=server", "-f", "-"].map(String::from)));
    if let Err(Fail::Limit(limit)) = result {
        io.out.mark(None, limit);
    }
    io.out.marks.sort_by_key(|(line, _)| *line);
    io.out.marks
}
