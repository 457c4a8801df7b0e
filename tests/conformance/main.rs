//! Holds `lunch-rush explain` against the real kube-scheduler on random clusters. Run it with `scripts/conformance`.

mod api;
mod case;
mod containers;
mod control_plane;
mod dice;
mod fixtures;
mod generate;
mod nodes;
mod options;
mod oracle;
mod placement_rules;
mod processes;
mod product;
mod scheduler;
mod storage;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use case::Case;
use options::Options;
use oracle::Oracle;
use product::Product;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("conformance: {error}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether every case agreed.
fn run() -> Result<bool> {
    let Some(options) = Options::from_command_line()? else {
        print!("{}", options::USAGE);
        return Ok(true);
    };
    let product = if options.record_only { None } else { Some(Product::new(&options.product, &options.differences)?) };
    let mut saved = options.save.as_deref().map(create_file).transpose()?;
    let (mut passed, mut failed) = (0, 0);
    let mut take = |case: Case| -> Result<()> {
        if let Some(file) = &mut saved {
            // Flushed case by case, so that an interrupted run leaves whole lines.
            writeln!(file, "{}", case.to_line())?;
            file.flush()?;
        }
        match product.as_ref().map(|product| product.difference(&case)).transpose()?.flatten() {
            Some(difference) => {
                println!("{}: {difference}", case.id);
                failed += 1;
            }
            None => passed += 1,
        }
        Ok(())
    };
    match &options.replay {
        Some(path) => replay(path, &mut take)?,
        None => record(&options, &mut take)?,
    }
    if options.record_only {
        println!("{passed} recorded");
    } else {
        println!("{passed} passed, {failed} failed");
    }
    Ok(failed == 0 && passed > 0)
}

fn record(options: &Options, take: &mut impl FnMut(Case) -> Result<()>) -> Result<()> {
    let kube_bin = options.kube_bin.as_deref().ok_or("give --kube-bin DIR or --replay FILE")?;
    eprintln!("asking the real scheduler: --cases {} --seed {}", options.cases, options.seed);
    let mut oracle = Oracle::start(kube_bin)?;
    let version = oracle.version()?;
    if let Some(wanted) = &options.kubernetes
        && !format!("{version}.").starts_with(&format!("{}.", wanted.trim_start_matches('v')))
    {
        return Err(format!("{} holds Kubernetes {version}, not {wanted}", kube_bin.display()).into());
    }
    for seed in (0..options.cases).map(|index| options.seed.wrapping_add(index)) {
        let id = format!("fresh-{seed}");
        let mut scene = generate::scene(seed);
        if ["1.30.", "1.31."].iter().any(|old| version.starts_with(old)) {
            scene.drop_pod_level_resources();
        }
        let expected = oracle.ask(&scene).map_err(|error| format!("{id}: {error}"))?;
        take(Case { id, version: Some(version.clone()), expected, objects: scene.into_objects() })?;
    }
    Ok(())
}

fn replay(path: &Path, take: &mut impl FnMut(Case) -> Result<()>) -> Result<()> {
    let text = fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        take(Case::from_line(line).map_err(|error| format!("{}:{}: {error}", path.display(), index + 1))?)?;
    }
    Ok(())
}

fn create_file(path: &Path) -> Result<BufWriter<File>> {
    let file = File::create(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(BufWriter::new(file))
}
