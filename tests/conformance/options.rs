//! The command line.

use std::path::PathBuf;

use lexopt::prelude::*;

use crate::Result;

pub const USAGE: &str = "\
Compares `lunch-rush explain` with the real kube-scheduler on random clusters.

Usage: scripts/conformance [OPTIONS]

  --cases N          how many clusters to try (default 200)
  --seed S           the first case's seed (default random); `--seed S --cases 1` repeats the case fresh-S
  --kubernetes V     the version to start and to follow: 1.30 to 1.34 (default 1.34)
  --kube-bin DIR     the folder with etcd, kube-apiserver, kube-scheduler and kubectl (default $KUBE_BIN)
  --save FILE        write the cases and the real answers, one JSON object a line
  --record-only      with --save: do not run lunch-rush
  --replay FILE      compare saved cases, without starting Kubernetes
  --product FILE     the program to test (default target/release/lunch-rush)
  --differences DIR  where the objects of a failed case go (default target/conformance)

Exit status: 0 if every case agrees, 1 if not, 2 if the comparison could not be made.
";

pub struct Options {
    pub cases: u64,
    pub seed: u64,
    pub kubernetes: Option<String>,
    pub kube_bin: Option<PathBuf>,
    pub save: Option<PathBuf>,
    pub record_only: bool,
    pub replay: Option<PathBuf>,
    pub product: PathBuf,
    pub differences: PathBuf,
}

impl Options {
    /// `None` if the user asked for help.
    pub fn from_command_line() -> Result<Option<Self>> {
        let mut options = Self {
            cases: 200,
            seed: fastrand::u64(..1_000_000_000),
            kubernetes: None,
            kube_bin: std::env::var_os("KUBE_BIN").map(PathBuf::from),
            save: None,
            record_only: false,
            replay: None,
            product: "target/release/lunch-rush".into(),
            differences: "target/conformance".into(),
        };
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("cases") => options.cases = parser.value()?.parse()?,
                Long("seed") => options.seed = parser.value()?.parse()?,
                Long("kubernetes") => options.kubernetes = Some(parser.value()?.string()?),
                Long("kube-bin") => options.kube_bin = Some(parser.value()?.into()),
                Long("save") => options.save = Some(parser.value()?.into()),
                Long("record-only") => options.record_only = true,
                Long("replay") => options.replay = Some(parser.value()?.into()),
                Long("product") => options.product = parser.value()?.into(),
                Long("differences") => options.differences = parser.value()?.into(),
                Short('h') | Long("help") => return Ok(None),
                _ => return Err(format!("{}; try --help", argument.unexpected()).into()),
            }
        }
        if options.cases == 0 {
            return Err("--cases must be at least 1".into());
        }
        if options.record_only && options.save.is_none() {
            return Err("--record-only needs --save FILE".into());
        }
        if options.replay.is_some() && options.save.is_some() {
            return Err("--replay records nothing, so it cannot go with --save".into());
        }
        if options.replay.is_some() && options.kubernetes.is_some() {
            return Err("a saved case names its own version, so --replay cannot go with --kubernetes".into());
        }
        Ok(Some(options))
    }
}
