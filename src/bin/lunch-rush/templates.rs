//! Finds the files from which a chart's or a kustomization's manifests were rendered.

use std::{
    collections::{BTreeSet, VecDeque},
    fs,
    path::{Path, PathBuf},
};

use lunch_rush::Template;
use serde_yaml::Value;

use crate::{files::read_file, render::kustomization_in};

/// The search for a chart gives up after this many folders.
const MAX_FOLDERS: usize = 5000;

/// Gives the path by which the output names a file.
pub type ShowPath<'a> = &'a dyn Fn(&Path) -> String;

fn text_of(file: &Path) -> Option<String> {
    lunch_rush::decode(read_file(file).ok()?).ok()
}

fn yaml_of(file: &Path) -> Value {
    text_of(file).and_then(|text| serde_yaml::from_str(&text).ok()).unwrap_or_default()
}

fn template(file: &Path, helm_source: Option<&str>, show: ShowPath) -> Template {
    let mut template = Template::default();
    template.path = show(file);
    template.text = text_of(file).unwrap_or_default();
    template.helm_source = helm_source.map(String::from);
    template
}

/// What Helm's comments name, such as `shop/templates/web.yaml`. The first part is the chart's name, and not its folder.
fn helm_sources(output: &[u8]) -> BTreeSet<&str> {
    let comments = output.split(|byte| *byte == b'\n').filter_map(|line| line.strip_prefix(b"# Source: "));
    comments.filter_map(|source| Some(str::from_utf8(source).ok()?.trim())).collect()
}

/// A packed chart has no file for a template. Its findings go to the values that configure it, or to the archive.
fn in_chart(chart: &Path, source: &str, show: ShowPath) -> Template {
    let inside =
        source.split_once('/').map(|(_, inside)| inside).filter(|it| !it.contains("..") && !it.starts_with('/'));
    let files = inside.into_iter().chain(["values.yaml", "Chart.yaml"]).map(|name| chart.join(name));
    template(&files.into_iter().find(|file| file.is_file()).unwrap_or(chart.into()), Some(source), show)
}

pub fn of_chart(chart: &Path, output: &[u8], show: ShowPath) -> Vec<Template> {
    helm_sources(output).into_iter().map(|source| in_chart(chart, source, show)).collect()
}

/// For the output of a `helm template` that the user ran: the templates of the charts below the folder.
pub fn of_helm_output(folder: &Path, output: &[u8], show: ShowPath) -> Vec<Template> {
    // PowerShell's `>` writes UTF-16.
    let output = lunch_rush::decode(output.to_vec()).unwrap_or_default();
    let sources = helm_sources(output.as_bytes());
    let charts = if sources.is_empty() { Vec::new() } else { charts_below(folder) };
    let template_for = |source: &str| {
        let (name, _) = source.split_once('/')?;
        let (_, chart) = charts.iter().find(|(own, _)| own == name)?;
        Some(in_chart(chart, source, show))
    };
    sources.into_iter().filter_map(template_for).collect()
}

/// Each chart's name and folder, the nearest first.
fn charts_below(folder: &Path) -> Vec<(String, PathBuf)> {
    let mut charts = Vec::new();
    let mut queue = VecDeque::from([folder.to_path_buf()]);
    for _ in 0..MAX_FOLDERS {
        let Some(folder) = queue.pop_front() else { break };
        if let Some(name) = yaml_of(&folder.join("Chart.yaml"))["name"].as_str() {
            charts.push((name.to_string(), folder.clone()));
        }
        let is_searched = |entry: &fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            entry.file_type().is_ok_and(|kind| kind.is_dir()) && !name.starts_with('.') && name != "node_modules"
        };
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten().filter(is_searched);
        queue.extend(entries.map(|entry| entry.path()).collect::<BTreeSet<_>>());
    }
    charts
}

/// The kustomization and the files that it names. An overlay's come before those of its bases.
pub fn of_kustomization(folder: &Path, show: ShowPath) -> Vec<Template> {
    let mut templates = Vec::new();
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([folder.to_path_buf()]);
    while let Some(path) = queue.pop_front() {
        if !path.canonicalize().is_ok_and(|real| seen.insert(real)) {
            continue;
        }
        if let Some(file) = kustomization_in(&path) {
            templates.push(template(&file, None, show));
            let kustomization = yaml_of(&file);
            for field in ["patches", "patchesStrategicMerge", "components", "resources", "bases"] {
                let items = kustomization[field].as_sequence().into_iter().flatten();
                queue.extend(
                    items.filter_map(|item| item.as_str().or(item["path"].as_str())).map(|name| path.join(name)),
                );
            }
        } else if path.is_file() {
            templates.push(template(&path, None, show));
        }
    }
    templates
}
