//! Reports YAML or JSON that cannot be parsed. The messages never quote the text.

use crate::{
    manifest::ReadError,
    paste::{
        At, Slip,
        collector::Collector,
        line,
        split::{
            piece::{Piece, Style},
            yaml,
        },
    },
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
    if error.problem.contains("limit") {
        let line = at(piece.at.line + error.line.unwrap_or(1).saturating_sub(1)).line;
        out.stop(format!("{}, line {line}: {}", out.source().name, error.problem));
    } else if !looks_like_kubernetes(piece) {
        out.skip_lines(piece.at.line, piece.last_line);
    } else if piece.text().lines().any(has_template_value) {
        let has_braces = |line: &str| line.contains("{{") || line.contains("{%");
        let at = at(piece.at.line + piece.text().lines().position(has_braces).unwrap_or(0));
        let message = format!(
            "This is a template: it has {{{{ }}}}, first on line {}. Paste what it renders to, which is the output of: helm template RELEASE CHART -f values.yaml",
            at.line
        );
        out.add_error(Slip::new("unrendered-template", at, message));
    } else {
        let at = at(piece.at.line + error.line.unwrap_or(1).saturating_sub(1));
        let advice = match piece.style {
            Style::Flow => "Check the brackets, commas and quotes, and that the end was not cut off",
            _ => "Check the indentation, dashes, colons and quotes there and on the line before",
        };
        out.add_error(Slip::new(
            "syntax",
            at,
            format!("Line {} cannot be parsed: {}. {advice}.", at.line, error.problem),
        ));
    }
}
