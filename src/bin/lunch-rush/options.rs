//! The program's arguments.

use std::{error::Error, path::Path};

use lexopt::{Arg, Parser, ValueExt};
use lunch_rush::DoctorOptions;

use crate::{live::LiveOptions, render::HelmOptions};

/// The name under which kubectl looks for the program of `kubectl lunch-rush`.
const PLUGIN: &str = "kubectl-lunch_rush";
const COMMANDS: [&str; 6] = ["doctor", "explain", "help", "lesson", "level", "run"];

#[derive(Default)]
pub struct Options {
    pub words: Vec<String>,
    pub wants_help: bool,
    pub wants_version: bool,
    pub pod: Option<String>,
    pub seed: u64,
    pub overlays: Vec<String>,
    pub fix: bool,
    pub is_live: bool,
    pub doctor: DoctorOptions,
    pub live: LiveOptions,
    pub helm: HelmOptions,
    /// A flag that was given and that only the doctor takes.
    pub doctor_flag: Option<String>,
}

impl Options {
    pub fn from_env() -> Result<Options, Box<dyn Error>> {
        let mut parser = Parser::from_env();
        let is_plugin =
            parser.bin_name().and_then(|name| Path::new(name).file_stem()).is_some_and(|name| name == PLUGIN);
        let mut options = Options::default();
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Short('h') | Arg::Long("help") => {
                    options.words.extend(text(&mut parser));
                    options.wants_help = true;
                    break;
                }
                Arg::Short('V') | Arg::Long("version") => {
                    options.wants_version = true;
                    break;
                }
                Arg::Long("pod") => options.pod = Some(text(&mut parser)?),
                Arg::Long("kubernetes") => options.doctor.kubernetes = Some(text(&mut parser)?.parse()?),
                Arg::Long("admission") => options.doctor.admission.extend(list(&mut parser)?),
                Arg::Long("overlay") => options.overlays.push(text(&mut parser)?),
                Arg::Long("seed") => options.seed = parser.value()?.parse()?,
                Arg::Short('o') | Arg::Long("output") => options.doctor.output = Some(text(&mut parser)?),
                Arg::Value(word) => options.words.push(word.string()?),
                Arg::Short(letter) => options.read_doctor_flag(format!("-{letter}"), &mut parser)?,
                Arg::Long(name) => options.read_doctor_flag(format!("--{name}"), &mut parser)?,
            }
        }
        if is_plugin && options.words.first().is_none_or(|word| !COMMANDS.contains(&&**word)) {
            options.words.insert(0, "doctor".into());
            options.is_live = options.doctor.export_policy.is_none();
        }
        Ok(options)
    }

    fn read_doctor_flag(&mut self, flag: String, parser: &mut Parser) -> Result<(), Box<dyn Error>> {
        let doctor = &mut self.doctor;
        match &*flag {
            "--fix" => self.fix = true,
            "--fail-on" => doctor.fail_on = Some(text(parser)?),
            "--ignore" => doctor.ignore.extend(list(parser)?),
            "--what-if" => *doctor.what_if.get_or_insert_default() += &(text(parser)? + "\n"),
            "--policy" if doctor.policy.is_some() => return Err(msg!("program-one-policy").into()),
            "--policy" => doctor.policy = Some(text(parser)?),
            "--draft-policy" => doctor.draft_policy = true,
            "--export-policy" => doctor.export_policy = Some(text(parser)?),
            "-n" | "--namespace" => doctor.namespace = Some(name(&flag, parser)?),
            "-A" | "--all-namespaces" => doctor.namespace = None,
            "--live" => self.is_live = true,
            "--context" | "--kubeconfig" => self.live.kubectl_flags.push(format!("{flag}={}", value(&flag, parser)?)),
            "--request-timeout" => self.live.timeout = Some(parser.value()?.parse_with(humantime::parse_duration)?),
            "--release" => self.helm.release = Some(name(&flag, parser)?),
            "--values" => self.helm.values.push(text(parser)?),
            "--set" => self.helm.settings.push(text(parser)?),
            _ => return Err(msg!("program-bad-argument", error = lexopt::Error::UnexpectedOption(flag)).into()),
        }
        self.doctor_flag = Some(flag);
        Ok(())
    }
}

fn text(parser: &mut Parser) -> Result<String, lexopt::Error> {
    parser.value()?.string()
}

fn list(parser: &mut Parser) -> Result<Vec<String>, lexopt::Error> {
    Ok(text(parser)?.split(',').map(String::from).collect())
}

/// A value for another program, which must not look like a flag to it. An empty one would choose that program's default.
fn value(flag: &str, parser: &mut Parser) -> Result<String, Box<dyn Error>> {
    let value = text(parser)?;
    if value.is_empty() || value.starts_with('-') || value.contains(char::is_control) {
        return Err(bad_value(flag, &value));
    }
    Ok(value)
}

fn name(flag: &str, parser: &mut Parser) -> Result<String, Box<dyn Error>> {
    let value = text(parser)?;
    if is_name(&value) { Ok(value) } else { Err(bad_value(flag, &value)) }
}

fn bad_value(flag: &str, value: &str) -> Box<dyn Error> {
    msg!("program-bad-value", flag = flag, value = format!("{value:?}")).into()
}

/// Whether Kubernetes could take it for the name of an object.
pub fn is_name(word: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    word.starts_with(is_plain)
        && word.ends_with(is_plain)
        && word.chars().all(|c| is_plain(c) || matches!(c, '-' | '.'))
}
