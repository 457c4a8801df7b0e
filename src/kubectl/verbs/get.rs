//! `get` and `describe`.

use super::prelude::*;
use crate::{
    api::{Labels, Quantity, patch::go_syntax},
    kubectl::{
        describe::describe as page,
        failure::check_output,
        print::{Format, Template, align, columns_of, or_none, storage::name_suffix, with_null_timestamps},
        targets::Query,
    },
};

pub const GET: Verb = Verb {
    name: "get",
    takes: Takes::Objects,
    example: "pods -o wide",
    flags: "output selector field-selector all-namespaces show-labels label-columns sort-by no-headers show-kind ignore-not-found filename",
    run: Run::Quick(get),
};

pub const DESCRIBE: Verb = Verb {
    name: "describe",
    takes: Takes::Objects,
    example: "node NAME",
    flags: "selector all-namespaces filename show-events",
    run: Run::Quick(describe),
};

const SEE_API_RESOURCES: &str = "Use \"kubectl api-resources\" for a complete list of supported resources.";

fn get(call: &mut Call) -> Result<(), Fail> {
    let wanted = call.wanted(&call.args.positional.clone())?;
    if wanted.is_empty() {
        call.out().error_line(format!("You must specify the type of resource to get. {SEE_API_RESOURCES}\n"));
        let explain = "Use \"kubectl explain <resource>\" for a detailed description of that resource (e.g. kubectl explain pods).";
        return Err(call.usage(format!("Required resource not specified.\n{explain}")));
    }
    let (mut found, missing) = call.fetch(&wanted)?.gather();
    let is_table = matches!(call.format, Format::Table | Format::Wide);
    // One name or one file is expected to give one object, rather than a List.
    let expects_one =
        matches!(wanted[..], [Query::Named(..)]) || matches!(call.args.values("filename"), [name] if name != "-");
    if let Some(missing) = missing {
        if expects_one && !is_table {
            return Err(missing);
        }
        call.io.failures.push(Fail::Aggregate(vec![missing]));
    }
    if let Some(path) = call.args.value("sort-by") {
        let had_any = !found.is_empty();
        sort(&mut found, &Template::relaxed(path).map_err(Fail::Plain)?);
        if had_any && found.is_empty() && !is_table {
            let path = path.trim_start_matches(['{', '.']).trim_end_matches('}');
            return Err(Fail::Plain(format!(
                "couldn't find any field with path \"{{.{path}}}\" in the list of objects"
            )));
        }
    }
    let text = match (&call.format, &found[..]) {
        (Format::Table | Format::Wide, []) => {
            if call.io.failures.is_empty() && !call.args.is_on("ignore-not-found") {
                let message = call.none_found(&wanted);
                call.out().error_line(message);
            }
            None
        }
        (_, []) if call.args.is_on("ignore-not-found") => None,
        (Format::Table | Format::Wide, ..) => {
            let with_kind = call.args.is_on("show-kind") || has_several_kinds(&wanted, &found);
            let tables = found.chunk_by(|a, b| a.0 == b.0).map(|group| table(call, group, with_kind));
            Some(tables.collect::<Result<Vec<_>, _>>()?.join("\n"))
        }
        (Format::Columns(columns), ..) => Some(custom_table(columns, &found, call.args.is_on("no-headers"))?),
        (Format::Name, ..) => {
            Some(found.iter().filter_map(|(kind, tree)| Format::Name.object(kind, tree).ok()?).collect())
        }
        (format, [(kind, tree)]) if expects_one => {
            format.object(kind, &with_null_timestamps(call.kubernetes(), kind, tree.clone()))?
        }
        (format, ..) => {
            let items: Vec<Json> =
                found.into_iter().map(|(kind, tree)| with_null_timestamps(call.kubernetes(), &kind, tree)).collect();
            let list = object! { "apiVersion" => "v1", "kind" => "List", "items" => items, "metadata" => object! { "resourceVersion" => "" } };
            format.object(&Kind::Pod, &list)?
        }
    };
    call.out().stdout.extend(text);
    Ok(())
}

/// A kind with no matching objects counts, but the kind of a missing named object does not.
fn has_several_kinds(wanted: &[Query], found: &[(Kind, Json)]) -> bool {
    let listed = wanted.iter().filter_map(|one| if let Query::Matching(kind) = one { Some(kind) } else { None });
    let mut kinds = listed.chain(found.iter().map(|(kind, _)| kind));
    kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
}

/// A sort key in which runs of digits are padded with zeros, so that `pod-2` comes before `pod-10`.
fn natural_sort_key(text: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(format!("{:0>20}", String::from_utf8_lossy(run)).bytes());
        } else {
            key.extend(run);
        }
    }
    key
}

/// Sorts numbers and quantities by size, and text in natural order. Objects without the field come first.
fn sort(found: &mut Vec<(Kind, Json)>, by: &Template) {
    let value = |tree: &Json| Some(by.values(tree).ok()?.first()?.plain());
    // kubectl prints nothing if no object has the field.
    if found.iter().all(|(_, tree)| value(tree).is_none()) {
        found.clear();
    }
    found.sort_by_cached_key(|(_, tree)| {
        value(tree).map(|text| (Quantity::parse(&text).ok().map(Quantity::millis), natural_sort_key(&text)))
    });
}

type Row = Result<Vec<String>, Fail>;

fn lay_out(headers: Vec<String>, rows: &mut dyn Iterator<Item = Row>, no_headers: bool) -> Result<String, Fail> {
    let mut text = String::new();
    let mut widths = vec![0; headers.len()];
    let header_row = if no_headers { None } else { Some(Ok(headers)) };
    for (count, row) in (1_usize..).zip(header_row.into_iter().chain(rows)) {
        let cells: Vec<String> = row?.iter().map(|cell| cell.replace(['\t', '\n'], " ")).collect();
        for (width, cell) in widths.iter_mut().zip(&cells) {
            *width = cell.len().max(*width);
        }
        text.extend([&cells.join("\t"), "\n"]);
        check_output(text.len().max(count.saturating_mul(widths.iter().rev().skip(1).sum())))?;
    }
    Ok(align(&text, 3, 6))
}

fn table(call: &Call, group: &[(Kind, Json)], with_kind: bool) -> Result<String, Fail> {
    let label_columns = call.args.list("label-columns");
    let row = |(kind, tree): &(Kind, Json)| {
        let key = NamespacedName::of(tree);
        let labels = Labels::of(tree.at("metadata.labels"));
        let mut cells: Vec<(String, String)> = Vec::new();
        if call.args.is_on("all-namespaces") && kind.is_namespaced() {
            cells.push(("NAMESPACE".into(), key.namespace.to_string()));
        }
        if *kind != Kind::Event {
            let name = format!("{}{}", key.name, name_suffix(kind, tree));
            cells.push(("NAME".into(), if with_kind { format!("{}/{name}", kind.qualified()) } else { name }));
        }
        let shown = columns_of(kind, tree, call.cluster().now())
            .into_iter()
            .filter(|(header, ..)| {
                *header != "PREEMPTIONPOLICY" || call.kubernetes().has(Feature::PREEMPTION_POLICY_COLUMN)
            })
            .filter(|(_, wide, _)| !wide || call.format == Format::Wide);
        cells.extend(shown.map(|(header, _, cell)| (header.to_string(), cell)));
        for label in &label_columns {
            cells.push((
                label.rsplit('/').next().unwrap_or(label).to_uppercase(),
                labels.get(label).unwrap_or("").into(),
            ));
        }
        if call.args.is_on("show-labels") {
            cells.push(("LABELS".into(), or_none(labels.pairs().join(","))));
        }
        cells.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let headers = group.first().map(|first| row(first).0).unwrap_or_default();
    lay_out(headers, &mut group.iter().map(|object| Ok(row(object).1)), call.args.is_on("no-headers"))
}

fn custom_table(columns: &[(String, Template)], found: &[(Kind, Json)], no_headers: bool) -> Result<String, Fail> {
    let cell = |template: &Template, tree: &Json| {
        let values = template.values(tree).map_err(Fail::Plain)?;
        Ok(if values.is_empty() {
            "<none>".into()
        } else {
            values.into_iter().map(go_syntax).collect::<Vec<_>>().join(",")
        })
    };
    let mut rows = found.iter().map(|(_, tree)| columns.iter().map(|(_, template)| cell(template, tree)).collect());
    lay_out(columns.iter().map(|(header, _)| header.clone()).collect(), &mut rows, no_headers)
}

fn describe(call: &mut Call) -> Result<(), Fail> {
    let mut wanted = call.wanted(&call.args.positional.clone())?;
    if wanted.is_empty() {
        return Err(Fail::Plain(format!("You must specify the type of resource to describe. {SEE_API_RESOURCES}")));
    }
    // If no object has the name, it is treated as a prefix.
    if let [Query::Named(kind, key)] = &wanted[..]
        && call.cluster().get(kind, key).is_none()
    {
        let keys = call.cluster().list(kind).iter().map(NamespacedName::of).collect::<Vec<_>>().into_iter();
        let longer: Vec<_> =
            keys.filter(|other| other.namespace == key.namespace && other.name.starts_with(&*key.name)).collect();
        if !longer.is_empty() {
            wanted = longer.into_iter().map(|key| Query::Named(kind.clone(), key)).collect();
        }
    }
    let targets = call.fetch(&wanted)?;
    if targets.is_empty() {
        let message = format!("No resources found in {} namespace.", call.namespace());
        call.out().error_line(message);
    }
    call.gather_and_visit(targets, |call, kind, tree| {
        let page = page(call.cluster(), &kind, &tree, call.args.bool_value("show-events") != Some(false));
        let gap = if call.out().stdout.is_empty() { "" } else { "\n\n" };
        call.out().stdout.extend([gap, &page]);
        check_output(call.out().stdout.len())
    })
}
