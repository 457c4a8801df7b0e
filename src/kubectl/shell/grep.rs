//! `grep`, with the flags that people use after kubectl.

use lexopt::{Arg, ValueExt};
use regex_lite::RegexBuilder;

use crate::{
    kubectl::{call::Io, failure::Fail},
    text::msg,
};

#[derive(Default)]
struct Options {
    switches: String,
    before: usize,
    after: usize,
    patterns: Vec<String>,
    operands: Vec<String>,
}

fn parse_options(words: &[String]) -> Result<Options, lexopt::Error> {
    let mut parser = lexopt::Parser::from_args(words);
    let mut options = Options::default();
    while let Some(arg) = parser.next()? {
        match arg {
            Arg::Short(letter @ ('i' | 'v' | 'c' | 'E' | 'F' | 'w' | 'q' | 'o' | 'n')) => options.switches.push(letter),
            Arg::Long("ignore-case") => options.switches.push('i'),
            Arg::Long("invert-match") => options.switches.push('v'),
            Arg::Short('A') | Arg::Long("after-context") => options.after = parser.value()?.parse()?,
            Arg::Short('B') | Arg::Long("before-context") => options.before = parser.value()?.parse()?,
            Arg::Short('C') | Arg::Long("context") => {
                options.after = parser.value()?.parse()?;
                options.before = options.after;
            }
            Arg::Short('e') => options.patterns.push(parser.value()?.string()?),
            Arg::Value(word) => options.operands.push(word.string()?),
            _ => return Err(arg.unexpected()),
        }
    }
    if options.patterns.is_empty() && !options.operands.is_empty() {
        options.patterns.push(options.operands.remove(0));
    }
    Ok(options)
}

/// In a basic expression `\|` is the operator and `|` the character; in an extended one it is the other way round.
fn basic_to_extended(basic: &str) -> String {
    let mut pattern = String::new();
    let mut chars = basic.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => match chars.next() {
                Some(operator) if "|+?(){}".contains(operator) => pattern.push(operator),
                other => pattern.extend(['\\'].into_iter().chain(other)),
            },
            _ if "|+?(){}".contains(c) => pattern.extend(['\\', c]),
            _ => pattern.push(c),
        }
    }
    pattern
}

pub fn run(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    io.out.exit = 2;
    let options = parse_options(words).map_err(|error| Fail::Raw(format!("grep: {error}")))?;
    let has = |switch| options.switches.contains(switch);
    let translate = |pattern: &String| {
        if has('F') {
            regex_lite::escape(pattern)
        } else if has('E') {
            pattern.clone()
        } else {
            basic_to_extended(pattern)
        }
    };
    let pattern = options.patterns.iter().map(translate).reduce(|a, b| format!("{a}|{b}"));
    let pattern = pattern.ok_or_else(|| Fail::raw(msg!("shell-grep-no-pattern")))?;
    let pattern = if has('w') { format!(r"\b(?:{pattern})\b") } else { pattern };
    let regex = RegexBuilder::new(&pattern).case_insensitive(has('i')).size_limit(100_000).build();
    let regex = regex.map_err(|error| Fail::Raw(format!("grep: {error}")))?;
    let text = match &options.operands[..] {
        [] => std::mem::take(&mut io.stdin).into(),
        [name] => io.read_file("grep", name)?,
        _ => return Err(Fail::raw(msg!("shell-grep-many-files"))),
    };

    let lines: Vec<&str> = text.lines().collect();
    let is_hit: Vec<bool> = lines.iter().map(|line| regex.is_match(line) != has('v')).collect();
    let hits: Vec<usize> = (0..lines.len()).filter(|index| is_hit[*index]).collect();
    io.out.exit = hits.is_empty().into();
    if has('c') {
        io.out.line(hits.len().to_string());
    }
    if has('c') || has('q') {
        return Ok(());
    }
    let mut printed = 0;
    for hit in hits {
        let start = hit.saturating_sub(options.before).max(printed);
        if start > printed && printed > 0 && options.before.max(options.after) > 0 {
            io.out.line("--");
        }
        printed = hit.saturating_add(options.after).saturating_add(1).min(lines.len());
        for index in start..printed {
            let number = if has('n') {
                format!("{}{}", index + 1, if is_hit[index] { ':' } else { '-' })
            } else {
                String::new()
            };
            let parts = if has('o') {
                regex.find_iter(lines[index]).map(|part| part.as_str()).collect()
            } else {
                vec![lines[index]]
            };
            for part in parts {
                io.out.line(format!("{number}{part}"));
            }
        }
    }
    Ok(())
}
