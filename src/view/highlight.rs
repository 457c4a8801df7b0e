//! What the editor knows of YAML: how to colour a line and how far to indent the next. It does not validate.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Field,
    Quoted,
    /// A number, a boolean or null. Its own colour shows where quotes were forgotten.
    Literal,
    Comment,
}

/// The whole line, in coloured pieces.
pub fn tokens(line: &str) -> Vec<(Token, &str)> {
    let mut pieces = Vec::new();
    let mut rest = line;
    let mut depth = 0_usize;
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            '#' => (Token::Comment, rest.len()),
            '"' | '\'' => (Token::Quoted, quoted_length(rest, first)),
            '{' | '[' => {
                depth += 1;
                (Token::Plain, 1)
            }
            '}' | ']' | ',' | ':' => {
                depth = depth.saturating_sub(usize::from(matches!(first, '}' | ']')));
                (Token::Plain, 1)
            }
            ' ' | '\t' => (Token::Plain, rest.len() - rest.trim_start_matches([' ', '\t']).len()),
            '-' if rest.starts_with("- ") => (Token::Plain, 1),
            _ => {
                let word = word(rest, depth > 0);
                (if crate::manifest::is_text(word) { Token::Plain } else { Token::Literal }, word.len())
            }
        };
        let (piece, after) = rest.split_at(length);
        let names_a_field = token == Token::Quoted || !piece.starts_with([' ', '\t', '}', ']', ',', ':', '{', '[']);
        pieces.push((if names_a_field && after.starts_with(':') { Token::Field } else { token }, piece));
        rest = after;
    }
    pieces
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((index, c)) = chars.next() {
        if c == quote {
            return index + 1;
        } else if c == '\\' && quote == '"' {
            chars.next();
        }
    }
    text.len()
}

/// An unquoted scalar, which is never empty.
fn word(text: &str, in_brackets: bool) -> &str {
    let ends_at = |(index, c): &(usize, char)| {
        let rest = &text[*index..];
        rest == ":" || rest.starts_with(": ") || rest.starts_with(" #") || (in_brackets && ",]}".contains(*c))
    };
    let end = text.char_indices().skip(1).find(ends_at).map_or(text.len(), |(index, _)| index);
    text[..end].trim_end_matches([' ', '\t'])
}

/// How many spaces start a new line after `line`. The new line goes under a list item's first field, or one level
/// deeper if `line` opens a block.
pub fn indent_after(line: &str) -> usize {
    let code: String = tokens(line).iter().filter(|(token, _)| *token != Token::Comment).map(|piece| piece.1).collect();
    let spaces = code.len() - code.trim_start_matches(' ').len();
    let item = code.trim_start_matches(' ').trim_start_matches("- ");
    let opens = [":", ": |", ": |-", ": >", ": >-", "{", "["].iter().any(|end| item.trim_end().ends_with(end));
    match (opens, item.contains(": ") && !item.starts_with(['{', '['])) {
        (true, _) => code.len() - item.len() + 2,
        (false, true) => code.len() - item.len(),
        (false, false) => spaces,
    }
}

/// The lines moved one level to the right or left.
pub fn shift_indent(lines: &str, right: bool) -> String {
    let shift = |line: &str| match right {
        true => format!("  {line}"),
        false => line.strip_prefix("  ").or(line.strip_prefix(' ')).unwrap_or(line).to_string(),
    };
    lines.split('\n').map(shift).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_fields_and_what_is_not_text() {
        let coloured: Vec<_> = tokens(r#"- {key: a:b, value: yes, "x": "no"} # why"#)
            .into_iter()
            .filter(|(token, _)| *token != Token::Plain)
            .collect();
        let expected = [
            (Token::Field, "key"),
            (Token::Field, "value"),
            (Token::Literal, "yes"),
            (Token::Field, "\"x\""),
            (Token::Quoted, "\"no\""),
            (Token::Comment, "# why"),
        ];
        assert_eq!(coloured, expected);
    }

    #[test]
    fn pieces_always_add_up_to_the_line() {
        let mut random = fastrand::Rng::with_seed(1);
        let alphabet = Vec::from_iter("a1é🍜 \t\u{a0}:-#\"'\\{}[],".chars());
        for _ in 0..2000 {
            let line: String = (0..random.usize(..12)).filter_map(|_| random.choice(&alphabet)).collect();
            assert_eq!(tokens(&line).iter().map(|piece| piece.1).collect::<String>(), line);
        }
    }

    #[test]
    fn enter_keeps_to_the_structure() {
        let cases =
            [("spec:", 2), ("  a: b", 2), ("  - key: a", 4), ("  - a", 2), ("- terms: # x", 4), ("- {a: b}", 0)];
        for (line, indent) in cases {
            assert_eq!(indent_after(line), indent, "{line}");
        }
    }
}
