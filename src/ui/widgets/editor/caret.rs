//! Edits at a textarea's caret. The browser counts UTF-16 units; only this file converts them to bytes.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::view::highlight;

fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn byte_offset(text: &str, wanted: u32) -> usize {
    let mut seen = 0;
    for (index, c) in text.char_indices() {
        seen += c.len_utf16() as u32;
        if seen > wanted {
            return index;
        }
    }
    text.len()
}

/// The text before the selection, in it and after it.
pub fn around(input: &HtmlTextAreaElement) -> [String; 3] {
    let text = input.value();
    let [start, end] =
        [input.selection_start(), input.selection_end()].map(|end| byte_offset(&text, end.ok().flatten().unwrap_or(0)));
    [&text[..start], &text[start..end.max(start)], &text[end.max(start)..]].map(String::from)
}

/// Types over the selection, so that the browser's own undo keeps working.
pub fn type_in(text: &str) -> bool {
    let page = document().unchecked_into::<HtmlDocument>();
    page.exec_command_with_show_ui_and_value("insertText", false, text).unwrap_or(false)
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

pub fn break_line(input: &HtmlTextAreaElement) -> bool {
    let [before, ..] = around(input);
    let indent = highlight::indent_after(last_line(&before));
    indent > 0 && type_in(&format!("\n{}", " ".repeat(indent)))
}

/// Moves the lines that the selection touches.
pub fn shift_lines(input: &HtmlTextAreaElement, right: bool) -> bool {
    let [before, selected, after] = around(input);
    let head = last_line(&before);
    let tail = after.split('\n').next().unwrap_or_default();
    let lines = selected.strip_suffix('\n').map_or(format!("{head}{selected}{tail}"), |whole| format!("{head}{whole}"));
    let start = utf16_length(&before) - utf16_length(head);
    let moved = highlight::shift_indent(&lines, right);
    input.set_selection_range(start, start + utf16_length(&lines)).ok();
    type_in(&moved);
    let end = start + utf16_length(&moved);
    let from = if selected.is_empty() { end.saturating_sub(utf16_length(tail)).max(start) } else { start };
    input.set_selection_range(from, if selected.is_empty() { from } else { end }).is_ok()
}

/// Puts the caret before the first word of a line, counted from 1.
pub fn go_to_line(input: &HtmlTextAreaElement, line: usize) {
    let text = input.value();
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let place = utf16_length(&text) - utf16_length(text[start..].trim_start_matches(' '));
    input.set_selection_range(place, place).ok();
    // Browsers scroll to the caret when the focus arrives.
    input.blur().and_then(|()| input.focus()).ok();
}
