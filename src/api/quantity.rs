//! Resource quantities, such as `250m` and `1.5Gi`.

use std::{
    cmp::Ordering,
    fmt,
    ops::{Add, Sub},
};

use super::Json;

const BAD_FORMAT: &str = "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
const BAD_SUFFIX: &str = "unable to parse quantity's suffix";
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const MAX_MILLIS: i128 = i64::MAX as i128 * 1000;
/// As many as an `i128` is sure to hold. A value is rounded to thousandths and capped at 2^63, which takes 22.
const MAX_DIGITS: usize = 37;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// Rounded up to thousandths, as the API server stores resources.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    millis: i128,
    notation: Notation,
}

impl Quantity {
    pub fn of(tree: &Json) -> Quantity {
        match tree {
            Json::Null => Quantity::default(),
            Json::Str(text) => Quantity::parse(text).unwrap_or_default(),
            other => Quantity::parse(&other.to_string()).unwrap_or_default(),
        }
    }

    pub fn parse(text: &str) -> Result<Quantity, &'static str> {
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (whole, rest) = split_digits(unsigned);
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let after_letters = suffix.trim_start_matches(|c| "eEinumkKMGTP".contains(c));
        let exponent = after_letters.strip_prefix(['+', '-']).unwrap_or(after_letters);
        if text.is_empty() || !split_digits(exponent).1.is_empty() {
            return Err(BAD_FORMAT);
        }
        let (notation, factor, power) = read_suffix(suffix).ok_or(BAD_SUFFIX)?;

        // The value in thousandths is mantissa * factor * 10^power. Digits that do not fit round the mantissa up.
        let digits = [whole, fraction].concat();
        let digits = digits.trim_start_matches('0');
        let (kept, dropped) = digits.split_at(digits.len().min(MAX_DIGITS - factor.ilog10() as usize));
        let mantissa = kept.parse::<i128>().unwrap_or(0) + i128::from(dropped.bytes().any(|digit| digit != b'0'));
        let power = power + 3 + dropped.len() as i64 - fraction.len() as i64;
        let scale = 10_i128.saturating_pow(power.unsigned_abs().min(64) as u32);
        let size = mantissa * factor;
        let millis = if power >= 0 { size.saturating_mul(scale) } else { divide_up(size, scale) }.min(MAX_MILLIS);
        Ok(Quantity { millis: if text.starts_with('-') { -millis } else { millis }, notation })
    }

    pub fn whole(units: i64) -> Quantity {
        Quantity { millis: i128::from(units) * 1000, notation: Notation::Decimal }
    }

    /// Rounded up to whole units, if the notation is another.
    pub fn in_notation_of(self, other: Quantity) -> Quantity {
        if self.notation == other.notation {
            return self;
        }
        Quantity { notation: other.notation, ..Quantity::whole(self.units()) }
    }

    pub fn approximate(self) -> f64 {
        self.millis as f64 / 1000.0
    }

    pub fn compare(self, other: Quantity) -> Ordering {
        self.millis.cmp(&other.millis)
    }

    pub fn at_least_zero(self) -> Quantity {
        Quantity { millis: self.millis.max(0), ..self }
    }

    pub fn millis(self) -> i64 {
        self.millis.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// Whole units, rounded up.
    pub fn units(self) -> i64 {
        divide_up(self.millis, 1000).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    pub fn is_whole(self) -> bool {
        self.millis % 1000 == 0
    }

    pub fn exceeds(self, other: Quantity) -> bool {
        self.millis > other.millis
    }
}

impl Add for Quantity {
    type Output = Quantity;

    fn add(self, other: Quantity) -> Quantity {
        let notation = if self.millis == 0 { other.notation } else { self.notation };
        Quantity { millis: self.millis.saturating_add(other.millis).clamp(-MAX_MILLIS, MAX_MILLIS), notation }
    }
}

impl Sub for Quantity {
    type Output = Quantity;

    fn sub(self, other: Quantity) -> Quantity {
        self.add(Quantity { millis: -other.millis, ..other })
    }
}

/// The canonical form: a whole number with the largest suffix that keeps it exact.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Divides by `base` while that is exact. Returns the quotient and the number of divisions.
        let reduce = |mut number: i128, base: i128, max_steps: usize| {
            let mut steps = 0;
            while number % base == 0 && steps < max_steps {
                number /= base;
                steps += 1;
            }
            (number, steps)
        };
        if self.millis == 0 {
            return f.write_str("0");
        }
        if self.notation == Notation::Binary && self.is_whole() && self.millis.abs() >= 1024 * 1000 {
            let (number, steps) = reduce(self.millis / 1000, 1024, 6);
            return write!(f, "{number}{}", BINARY_SUFFIXES[steps]);
        }
        match (reduce(self.millis, 1000, 7), self.notation) {
            ((number, steps), Notation::Exponent) if steps != 1 => write!(f, "{number}e{}", steps as i32 * 3 - 3),
            ((number, steps), _) => write!(f, "{number}{}", DECIMAL_SUFFIXES[steps + 2]),
        }
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The notation, a factor and a power of ten.
fn read_suffix(suffix: &str) -> Option<(Notation, i128, i64)> {
    if let Some(steps) = DECIMAL_SUFFIXES.iter().position(|known| *known == suffix) {
        return Some((Notation::Decimal, 1, steps as i64 * 3 - 9));
    }
    if let Some(steps) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
        return Some((Notation::Binary, 1 << (10 * steps), 0));
    }
    Some((Notation::Exponent, 1, suffix.strip_prefix(['e', 'E'])?.parse::<i32>().ok()?.into()))
}

fn divide_up(number: i128, divisor: i128) -> i128 {
    number / divisor + i128::from(number % divisor > 0)
}
