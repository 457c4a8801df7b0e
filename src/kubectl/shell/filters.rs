//! `head`, `tail`, `wc -l` and `sort`, in the forms that people pipe kubectl into.

use crate::{
    kubectl::{call::Io, failure::Fail},
    text::msg,
};

/// Reads `-N`, `-n N` or `-nN`. The flag says that the number had a plus, as in `tail -n +2`.
fn line_count(program: &str, words: &[String]) -> Result<(usize, bool), Fail> {
    let joined = if words.is_empty() { "-10".into() } else { words.concat() };
    let number = joined.strip_prefix("-n").or(joined.strip_prefix('-'));
    let read = number.and_then(|number| Some((number.parse().ok()?, number.starts_with('+'))));
    read.ok_or_else(|| Fail::raw(msg!("shell-only-line-count", program)))
}

pub fn head(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let (count, _) = line_count("head", words)?;
    for line in io.stdin.lines().take(count) {
        io.out.line(line);
    }
    Ok(())
}

pub fn tail(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    let skipped = match line_count("tail", words)? {
        (first, true) => first.saturating_sub(1),
        (count, false) => io.stdin.lines().count().saturating_sub(count),
    };
    for line in io.stdin.lines().skip(skipped) {
        io.out.line(line);
    }
    Ok(())
}

pub fn count(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    if words != ["-l"] {
        return Err(Fail::raw(msg!("shell-wc-flags")));
    }
    io.out.line(io.stdin.matches('\n').count().to_string());
    Ok(())
}

pub fn sort(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    if !words.is_empty() && words != ["-u"] {
        return Err(Fail::raw(msg!("shell-sort-flags")));
    }
    let mut lines: Vec<&str> = io.stdin.lines().collect();
    lines.sort_unstable();
    if !words.is_empty() {
        lines.dedup();
    }
    for line in lines {
        io.out.line(line);
    }
    Ok(())
}
