//! Reports YAML or JSON that cannot be parsed. The messages never quote the text.

use crate::{
    manifest::ReadError,
    paste::{
        At, InputError,
        collector::Collector,
        line,
        split::{
            piece::{Piece, Style},
            yaml,
        },
    },
    text::msg,
};

/// Whether it was meant for Kubernetes, and is not prose or a log that happens to have a colon.
pub fn looks_like_kubernetes(piece: &Piece) -> bool {
    let words =
        ["apiVersion", "kind:", "spec:", "\"spec\"", "olerations", "nodeSelector", "taints", "effect", "affinity"];
    piece.list.is_some() || words.iter().any(|word| piece.text().contains(word))
}

pub fn report_syntax_error(piece: &Piece, error: &ReadError, out: &mut Collector) {
    let has_template_value = |line: &str| {
        let text = line::item(line.trim()).unwrap_or(line.trim());
        yaml::is_template(line::field(text).map_or(text, |(_, value)| value))
    };
    let at = |line: usize| At { line: line.min(piece.last_line), ..piece.at };
    if error.is_over_limit() {
        let line = at(piece.at.line + error.line.unwrap_or(1).saturating_sub(1)).line;
        out.stop(msg!("paste-limit-at", file = &out.source().name, line, limit = error.problem.clone()));
    } else if !looks_like_kubernetes(piece) {
        out.skip_lines(piece.at.line, piece.last_line);
    } else if piece.text().lines().any(has_template_value) {
        let has_braces = |line: &str| line.contains("{{") || line.contains("{%");
        let at = at(piece.at.line + piece.text().lines().position(has_braces).unwrap_or(0));
        let message = msg!("paste-template", line = at.line);
        out.add_error(InputError::new("unrendered-template", at, message));
    } else {
        let at = at(piece.at.line + error.line.unwrap_or(1).saturating_sub(1));
        let advice = match piece.style {
            Style::Flow => msg!("paste-syntax-check-flow"),
            _ => msg!("paste-syntax-check-block"),
        };
        out.add_error(InputError::new(
            "syntax",
            at,
            msg!("paste-syntax", line = at.line, problem = error.problem.clone()).then(advice),
        ));
    }
}
