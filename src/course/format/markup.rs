//! The small subset of Markdown in which lessons are written. It has no HTML, and only https links.

use crate::text::Authored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(Vec<Span>),
    Paragraph(Vec<Span>),
    List(Vec<Vec<Span>>),
    /// The first row is the header.
    Table(Vec<Vec<Vec<Span>>>),
    /// A command that a tap runs: each line of a fence marked `run`.
    Run(String),
    /// One of the lesson's files: the name in a fence marked `file`.
    File(String),
    /// Any other fence, with its mark.
    Code(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Text(String),
    Strong(String),
    Code(String),
    /// `[[lock]]`: a word with a glossary tip. `[[candado|lock]]` names the entry after the word.
    Term(String),
    Link {
        text: String,
        address: String,
    },
}

pub fn parse(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some(mark) = line.strip_prefix("```") {
            let body: Vec<&str> = lines.by_ref().take_while(|line| !line.starts_with("```")).collect();
            match mark.trim() {
                "run" => blocks.extend(body.iter().map(|command| Block::Run(command.trim().into()))),
                "file" => blocks.extend(body.iter().map(|name| Block::File(name.trim().into()))),
                mark => blocks.push(Block::Code(mark.into(), body.join("\n"))),
            }
        } else if line.starts_with('#') {
            blocks.push(Block::Heading(spans(line.trim_start_matches('#').trim())));
        } else if !line.trim().is_empty() {
            let mut block_lines = vec![line];
            while let Some(next) = lines.next_if(|next| continues(line, next)) {
                block_lines.push(next);
            }
            blocks.push(text_block(&block_lines));
        }
    }
    blocks
}

/// The rest of a line that starts an item of a list.
fn after_bullet(line: &str) -> Option<&str> {
    line.strip_prefix("- ").or_else(|| line.strip_prefix("* "))
}

fn is_numbered(line: &str) -> bool {
    line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok())
}

/// Whether `next` belongs to the block that began with the line `first`. A list needs no blank line before it, and each
/// numbered item is a paragraph. A sentence may end in a number, so only `1.` starts such items, as in CommonMark.
fn continues(first: &str, next: &str) -> bool {
    let starts_list = after_bullet(next).is_some() && after_bullet(first).is_none();
    let starts_item = next.starts_with("1. ") || (is_numbered(first) && is_numbered(next));
    !(next.trim().is_empty() || next.starts_with("```") || starts_list || starts_item)
}

fn text_block(lines: &[&str]) -> Block {
    let inline_spans = |text: &str| spans(&join_lines(text));
    let text = lines.join("\n");
    if let Some(items) = after_bullet(&text) {
        Block::List(items.replace("\n* ", "\n- ").split("\n- ").map(inline_spans).collect())
    } else if text.starts_with('|') {
        let rows = lines.iter().filter(|row| !row.starts_with("| ---"));
        Block::Table(rows.map(|row| cells(row).map(inline_spans).collect()).collect())
    } else {
        Block::Paragraph(inline_spans(&text))
    }
}

/// A bar inside a tip does not end a cell.
fn cells(row: &str) -> impl Iterator<Item = &str> {
    let (mut previous, mut is_in_tip) = (' ', false);
    row.trim().trim_matches('|').split(move |character: char| {
        if character == previous && matches!(character, '[' | ']') {
            is_in_tip = character == '[';
        }
        previous = character;
        character == '|' && !is_in_tip
    })
}

/// The characters and the punctuation of Chinese and Japanese, which put no spaces between words.
pub fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// One line with single spaces. A line break becomes a space only where the script has spaces.
fn join_lines(text: &str) -> String {
    const MARKUP: [char; 4] = ['*', '~', '[', ']'];
    let mut joined = String::new();
    for line in text.lines().map(str::trim_ascii).filter(|line| !line.is_empty()) {
        let is_tight = joined.trim_end_matches(MARKUP).ends_with(is_unspaced)
            || line.trim_start_matches(MARKUP).starts_with(is_unspaced);
        if !joined.is_empty() && !is_tight {
            joined.push(' ');
        }
        joined += &line.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    }
    joined
}

pub fn spans(mut text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut plain = String::new();
    while let Some(first) = text.chars().next() {
        let Some((span, rest)) = leading_span(text) else {
            plain.push(first);
            text = &text[first.len_utf8()..];
            continue;
        };
        spans.push(Span::Text(std::mem::take(&mut plain)));
        match span {
            Span::Strong(inner) => spans.extend(in_bold(&inner)),
            span => spans.push(span),
        }
        text = rest;
    }
    spans.push(Span::Text(plain));
    spans
}

/// Spans do not nest, so code, a term or a link interrupts a bold text.
fn in_bold(text: &str) -> impl Iterator<Item = Span> {
    spans(text).into_iter().filter_map(|span| match span {
        Span::Text(text) => (!text.is_empty()).then_some(Span::Strong(text)),
        span => Some(span),
    })
}

/// The marked span with which the text starts, and the rest.
fn leading_span(text: &str) -> Option<(Span, &str)> {
    let between = |open: &str, close: &str| text.strip_prefix(open)?.split_once(close);
    if let Some((code, rest)) = between("`", "`") {
        return Some((Span::Code(code.into()), rest));
    }
    if let Some((strong, rest)) = between("**", "**") {
        return Some((Span::Strong(strong.into()), rest));
    }
    if let Some((term, rest)) = between("[[", "]]") {
        return Some((Span::Term(term.into()), rest));
    }
    let (label, rest) = between("[", "]")?;
    let (address, rest) = rest.strip_prefix('(')?.split_once(')')?;
    address.starts_with("https://").then(|| (Span::Link { text: words(label), address: address.into() }, rest))
}

/// The glossary entry of each tip.
pub fn terms(text: &str) -> impl Iterator<Item = String> {
    let entry = |span| if let Span::Term(term) = span { Some(split_term(&term).1.to_string()) } else { None };
    spans(text).into_iter().filter_map(entry)
}

/// The words that a tip shows, and the name of its glossary entry.
pub fn split_term(term: &str) -> (&str, &str) {
    term.rsplit_once('|').filter(|(_, entry)| !entry.contains('~')).unwrap_or((term, term))
}

/// The text without markup, for a title, an accessible name or a notice. Its terms still switch.
pub fn plain(text: &Authored) -> Authored {
    text.edited(words)
}

fn words(text: &str) -> String {
    let words = |span| match span {
        Span::Text(text) | Span::Strong(text) | Span::Code(text) | Span::Link { text, .. } => text,
        Span::Term(term) => marked_term(&term).into(),
    };
    spans(text).into_iter().map(words).collect()
}

/// The words that a tip shows, with a mark on each kitchen word: `bare ~tray~`.
pub fn marked_term(term: &str) -> Authored {
    let (shown, _) = split_term(term);
    if shown.contains('~') {
        return shown.into();
    }
    let words: Vec<String> = shown.split(' ').map(|word| Authored::term(word).into()).collect();
    words.join(" ").into()
}

/// The text with each `[[term]]` as plain words that still switch. A button cannot hold a tip.
pub fn without_tips(text: &Authored) -> Authored {
    text.edited(remove_tips)
}

fn remove_tips(mut rest: &str) -> String {
    let mut result = String::new();
    while let Some((before, after)) = rest.split_once("[[")
        && let Some((term, after)) = after.split_once("]]")
    {
        result.extend([before, marked_term(term).source()]);
        rest = after;
    }
    result + rest
}

/// The text as one line, to be a sentence among others or an item of a list.
pub fn one_line(text: &Authored) -> Authored {
    text.edited(join_lines)
}

/// The commands that a text offers to run, in order.
pub fn commands(text: &str) -> Vec<String> {
    parse(text)
        .into_iter()
        .filter_map(|block| if let Block::Run(command) = block { Some(command) } else { None })
        .collect()
}
