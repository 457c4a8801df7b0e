//! Splits a kubectl command line into flags and positional arguments, by the table of real flags.

use std::collections::BTreeMap;

use super::failure::Fail;
use crate::api::Seconds;

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    pub short: Option<char>,
    pub needs_value: bool,
}

const REAL_FLAGS: &str = include_str!("flags.txt");

/// Every verb of the real kubectl, simulated or not.
pub fn real_verbs() -> impl Iterator<Item = &'static str> {
    REAL_FLAGS.lines().filter(|line| !line.starts_with(['#', '*'])).filter_map(|line| line.split(':').next())
}

/// The verb's own flags, then those of every verb.
pub fn real_flags(verb: &str) -> impl Iterator<Item = Flag> {
    let of = |verb: &str| REAL_FLAGS.lines().find_map(|line| line.strip_prefix(verb)?.strip_prefix(':'));
    [of(verb), of("*")].into_iter().flatten().flat_map(str::split_whitespace).map(|word| {
        let names = word.trim_end_matches('=');
        let (name, short) = names.split_once('/').unwrap_or((names, ""));
        Flag { name, short: short.chars().next(), needs_value: word.ends_with('=') }
    })
}

#[derive(Default)]
pub struct Args {
    verb: &'static str,
    pub positional: Vec<String>,
    /// What follows `--`.
    pub trailing: Vec<String>,
    flags: BTreeMap<&'static str, Vec<String>>,
}

impl Args {
    pub fn parse(verb: &'static str, words: &[String]) -> Result<Args, Fail> {
        let mut args = Args { verb, ..Args::default() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if word == "--" {
                args.trailing = words.by_ref().cloned().collect();
            } else if let Some(long) = word.strip_prefix("--") {
                let (name, value) = long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
                let flag = real_flags(verb).find(|flag| flag.name == name);
                let flag = flag.ok_or_else(|| args.usage_error(format!("unknown flag: --{name}")))?;
                let value = match value {
                    Some(value) => Some(value),
                    None if flag.needs_value => words.next().map(String::as_str),
                    None => Some("true"),
                };
                let value = value.ok_or_else(|| args.usage_error(format!("flag needs an argument: --{name}")))?;
                args.flags.entry(flag.name).or_default().push(value.into());
            } else if let Some(letters) = word.strip_prefix('-').filter(|letters| !letters.is_empty()) {
                args.short_flags(letters, &mut words)?;
            } else {
                args.positional.push(word.clone());
            }
        }
        Ok(args)
    }

    /// Such as `-A`, `-owide`, `-o=wide` or `-Ao wide`.
    fn short_flags<'a>(
        &mut self,
        mut letters: &'a str,
        words: &mut impl Iterator<Item = &'a String>,
    ) -> Result<(), Fail> {
        while let Some(letter) = letters.chars().next() {
            let flag = real_flags(self.verb).find(|flag| flag.short == Some(letter));
            let flag =
                flag.ok_or_else(|| self.usage_error(format!("unknown shorthand flag: '{letter}' in -{letters}")))?;
            let rest = &letters[letter.len_utf8()..];
            let (value, remaining) = match (rest.strip_prefix('='), flag.needs_value) {
                (Some(value), _) => (Some(value), ""),
                (None, false) => (Some("true"), rest),
                (None, true) if rest.is_empty() => (words.next().map(String::as_str), ""),
                (None, true) => (Some(rest), ""),
            };
            let value =
                value.ok_or_else(|| self.usage_error(format!("flag needs an argument: '{letter}' in -{letters}")))?;
            self.flags.entry(flag.name).or_default().push(value.into());
            letters = remaining;
        }
        Ok(())
    }

    fn usage_error(&self, message: String) -> Fail {
        Fail::Plain(format!("{message}\nSee 'kubectl {} --help' for usage.", self.verb))
    }

    fn bad_value(&self, name: &str, value: &str, why: String) -> Fail {
        self.usage_error(format!("invalid argument {value:?} for \"--{name}\" flag: {why}"))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.flags.keys().copied()
    }

    pub fn values(&self, name: &str) -> &[String] {
        self.flags.get(name).map_or(&[], Vec::as_slice)
    }

    /// Every value of a flag that may be repeated or hold commas.
    pub fn list(&self, name: &str) -> Vec<String> {
        self.values(name).iter().flat_map(|value| value.split(',')).map(String::from).collect()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).last().map(String::as_str)
    }

    pub fn required(&self, name: &str) -> Result<&str, Fail> {
        self.value(name).ok_or_else(|| Fail::Plain(format!("required flag(s) {name:?} not set")))
    }

    /// A boolean flag, if it was given.
    pub fn bool_value(&self, name: &str) -> Option<bool> {
        self.value(name).and_then(parse_bool)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.bool_value(name) == Some(true)
    }

    /// Refuses a boolean flag whose value is not a boolean.
    pub fn check_bool_flags(&self) -> Result<(), Fail> {
        let bool_flags = real_flags(self.verb)
            .filter(|flag| !flag.needs_value && !["dry-run", "cascade", "validate"].contains(&flag.name));
        for (name, value) in bool_flags.filter_map(|flag| Some((flag.name, self.value(flag.name)?))) {
            if parse_bool(value).is_none() {
                return Err(self.bad_value(
                    name,
                    value,
                    format!("strconv.ParseBool: parsing {value:?}: invalid syntax"),
                ));
            }
        }
        Ok(())
    }

    pub fn number(&self, name: &str) -> Result<Option<i64>, Fail> {
        let parse = |value: &str| {
            value.parse().map_err(|error: std::num::ParseIntError| {
                let overflows =
                    matches!(error.kind(), std::num::IntErrorKind::PosOverflow | std::num::IntErrorKind::NegOverflow);
                let why = if overflows { "value out of range" } else { "invalid syntax" };
                self.bad_value(name, value, format!("strconv.ParseInt: parsing {value:?}: {why}"))
            })
        };
        self.value(name).map(parse).transpose()
    }

    /// A negative `--grace-period` means the pod's own grace period.
    pub fn grace_period(&self) -> Result<Option<Seconds>, Fail> {
        Ok(self.number("grace-period")?.filter(|grace| *grace >= 0))
    }

    /// `--timeout` in whole seconds, rounded up. Zero means none.
    pub fn timeout(&self) -> Result<Option<Seconds>, Fail> {
        let Some(value) = self.value("timeout").filter(|value| *value != "0") else { return Ok(None) };
        let span = humantime::parse_duration(value).map_err(|_| {
            let what = if value.parse::<f64>().is_ok() { "missing unit in" } else { "invalid" };
            self.bad_value("timeout", value, format!("time: {what} duration {value:?}"))
        })?;
        Ok(Some(span.as_secs_f64().ceil() as Seconds).filter(|seconds| *seconds > 0))
    }
}

fn parse_bool(value: &str) -> Option<bool> {
    match value {
        "true" | "True" | "TRUE" | "t" | "T" | "1" => Some(true),
        "false" | "False" | "FALSE" | "f" | "F" | "0" => Some(false),
        _ => None,
    }
}
