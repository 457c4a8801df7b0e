//! What a field may hold. Each check follows the API server's validation, and says in a plain sentence what to write.

use std::ops::RangeInclusive;

use super::Input;
use crate::{
    api::{Quantity, validate},
    text::{Message, msg},
};

pub type Checked = Result<(), Message>;

/// The API has 32 bits for most numbers.
pub const MAX_NUMBER: i64 = i32::MAX as i64;

pub fn require(holds: bool, otherwise: Message) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// An empty field passes.
pub fn optional(input: &Input, check: fn(&Input) -> Checked) -> Checked {
    if input.text.is_empty() { Ok(()) } else { check(input) }
}

pub fn number_in(text: &str, range: RangeInclusive<i64>) -> Checked {
    let (min, max) = (*range.start(), *range.end());
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(()),
        Ok(number) if number > max => Err(msg!("form-number-range", min, max)),
        _ if max == MAX_NUMBER => Err(msg!("form-number-from", min)),
        _ => Err(msg!("form-number-range", min, max)),
    }
}

pub fn name(text: &str, takes_dots: bool) -> Checked {
    // A name is also the value of a label: `app` for a workload, and the hostname for a node.
    const MAX_LENGTH: usize = 63;
    let errors = if takes_dots { validate::dns_subdomain(text) } else { validate::dns_label(text) };
    require(!text.is_empty(), msg!("form-name-empty"))?;
    require(text.len() <= MAX_LENGTH, msg!("form-too-long", max = MAX_LENGTH))?;
    require(errors.is_empty(), msg!("form-bad-name", takes_dots))
}

/// The key of a label, a taint or a toleration.
pub fn key(text: &str) -> Checked {
    require(!text.is_empty(), msg!("form-key-empty"))?;
    if validate::qualified_name(text).is_empty() {
        return Ok(());
    }
    match text.rsplit_once('/') {
        Some((_, name)) if name.is_empty() || value(name).is_ok() => Err(msg!("form-bad-prefix")),
        Some((_, name)) => value(name),
        None => value(text),
    }
}

/// The value of a label, a taint or a toleration.
pub fn value(text: &str) -> Checked {
    const MAX_LENGTH: usize = 63;
    require(text.len() <= MAX_LENGTH || !text.is_ascii(), msg!("form-too-long", max = MAX_LENGTH))?;
    require(validate::label_value(text).is_empty(), msg!("form-bad-word", text))
}

pub fn values(input: &Input) -> Checked {
    input.words().try_for_each(value)
}

/// `oven=big, zone=a`.
pub fn labels(input: &Input) -> Checked {
    input.words().try_for_each(|text| match text.split_once('=') {
        Some((name, label_value)) if !name.trim().is_empty() => key(name.trim()).and(value(label_value.trim())),
        _ => Err(msg!("form-not-a-label", text)),
    })
}

fn is_amount(text: &str) -> bool {
    text.is_empty() || Quantity::parse(text).is_ok_and(|amount| amount.millis() >= 0)
}

pub fn cpu(input: &Input) -> Checked {
    require(is_amount(input.text), msg!("form-bad-cpu"))
}

pub fn memory(input: &Input) -> Checked {
    require(is_amount(input.text), msg!("form-bad-memory"))
}

pub fn gpus(input: &Input) -> Checked {
    optional(input, |input| number_in(input.text, 0..=MAX_NUMBER))
}
