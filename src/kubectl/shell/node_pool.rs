//! `node-pool`, which plays the cloud's console: it declares, changes, deletes and lists pools.

use std::collections::BTreeMap;

use lexopt::{Arg, ValueExt};

use super::{autoscaling, builtins::apply_action};
use crate::{
    api::{Effect, Quantity, Taint, Text, validate},
    cluster::{Action, Cluster, NodeGroup, Pool, PoolSpec},
    kubectl::{
        call::Io,
        failure::Fail,
        hints, parse_taint,
        print::{align, or_none},
    },
    text::{Message, msg},
};

pub const FLAGS: [&str; 15] = [
    "min",
    "max",
    "nodes",
    "cpu",
    "memory",
    "max-pods",
    "resource",
    "label",
    "untagged-label",
    "taint",
    "untagged-taint",
    "member-label",
    "boot-seconds",
    "restore-taints",
    "delete",
];
const SWITCHES: [&str; 2] = ["restore-taints", "delete"];
const REQUIRED: [&str; 4] = ["min", "max", "cpu", "memory"];

type Flags = Vec<(&'static str, String)>;

pub fn run(io: &mut Io, words: &[String]) -> Result<(), Fail> {
    if words.is_empty() {
        list(io);
        return Ok(());
    }
    let (names, flags) = parse(io, words)?;
    let [name] = &names[..] else { return Err(Fail::plain(msg!("pool-one-name"))) };
    let old = io.shell.cluster.node_group(name).cloned();
    if flags.iter().any(|(flag, value)| *flag == "delete" && value == "true") {
        return apply_action(io, Action::DeleteNodeGroup(name.as_str().into()));
    }
    let missing: Vec<_> = REQUIRED.into_iter().filter(|wanted| flags.iter().all(|(flag, _)| flag != wanted)).collect();
    if old.is_none() && !missing.is_empty() {
        let flags = Message::all_of(missing.iter().map(|flag| format!("--{flag}")));
        return Err(Fail::plain(msg!("pool-needs-flags", pool = name, flags)));
    }
    if old.is_none()
        && let Some(why) = validate::dns_label(name).first()
    {
        return Err(Fail::plain(msg!("pool-bad-name", pool = name, why)));
    }
    let mut group = old.as_deref().cloned().unwrap_or_else(|| NodeGroup::new(name, 0, 0));
    let mut size = None;
    for (flag, value) in &flags {
        set(&mut group, &mut size, flag, value)
            .map_err(|wanted| Fail::plain(msg!("flag-bad-value", flag = *flag, value, wanted)))?;
    }
    let changes_nodes = old.is_some_and(|old| old.new_node("any").tree != group.new_node("any").tree);
    let restores_taints = group.restores_taints;
    apply_action(io, Action::SetNodeGroup(Box::new(group), size))?;
    if changes_nodes {
        io.out.hint(if restores_taints { msg!("pool-changed-with-taints") } else { msg!("pool-changed") });
    }
    if io.shell.cluster.autoscaler().is_none() {
        io.out.hint(msg!("pool-needs-autoscaler"));
    }
    Ok(())
}

fn parse(io: &mut Io, words: &[String]) -> Result<(Vec<String>, Flags), Fail> {
    let mut parser = lexopt::Parser::from_args(words);
    let mut names = Vec::new();
    let mut flags = Vec::new();
    while let Some(arg) = parser.next().map_err(Fail::plain)? {
        match arg {
            Arg::Value(name) => names.push(name.string().map_err(Fail::plain)?),
            Arg::Long(given) => {
                let Some(flag) = FLAGS.into_iter().find(|flag| *flag == given) else {
                    let close = hints::closest(given, FLAGS.into_iter());
                    io.out.add_hints(close.map(|close| msg!("hint-did-you-mean", close = format!("--{close}"))));
                    return Err(Fail::plain(msg!("autoscaler-unknown-flag", flag = given)));
                };
                let value = if SWITCHES.contains(&flag) {
                    parser.optional_value().unwrap_or_else(|| "true".into())
                } else {
                    parser.value().map_err(Fail::plain)?
                };
                flags.push((flag, value.string().map_err(Fail::plain)?));
            }
            Arg::Short(_) => return Err(Fail::plain(arg.unexpected())),
        }
    }
    Ok((names, flags))
}

/// The error says what kind of value the flag takes.
fn set(group: &mut NodeGroup, size: &mut Option<usize>, flag: &str, value: &str) -> Result<(), Message> {
    let count = || autoscaling::parse_count(value);
    let quantity = |text: &str| match Quantity::parse(text) {
        Ok(amount) if amount.millis() >= 0 => Ok(Text::from(amount.to_string())),
        _ => Err(msg!("flag-wants-quantity")),
    };
    let pair = || value.split_once('=').ok_or_else(|| msg!("flag-wants-pair"));
    let dropped = value.strip_suffix('-');
    match (flag, dropped) {
        ("min", _) => group.min = count()?,
        ("max", _) => group.max = count()?,
        ("nodes", _) => *size = Some(count()?),
        ("boot-seconds", _) => group.boot_seconds = Some(count()? as i64),
        ("restore-taints", _) => group.restores_taints = value.parse().map_err(|_| msg!("flag-wants-switch"))?,
        ("delete", _) if value != "false" => return Err(msg!("flag-wants-switch")),
        ("cpu" | "memory", _) => _ = group.allocatable.insert(flag.into(), quantity(value)?),
        ("max-pods", _) => _ = group.allocatable.insert("pods".into(), count()?.to_string().into()),
        ("resource", Some(name)) => _ = group.allocatable.remove(name).ok_or_else(|| msg!("flag-wants-own"))?,
        ("resource", None) => _ = group.allocatable.insert(pair()?.0.into(), quantity(pair()?.1)?),
        ("member-label", _) => group.member_label = (pair()?.0.into(), pair()?.1.into()),
        ("label" | "untagged-label", Some(key)) => {
            group.labels.remove(key).or(group.untagged_labels.remove(key)).ok_or_else(|| msg!("flag-wants-own"))?;
        }
        ("label" | "untagged-label", None) => {
            let (key, value) = pair()?;
            group.labels.remove(key);
            group.untagged_labels.remove(key);
            let labels = if flag == "label" { &mut group.labels } else { &mut group.untagged_labels };
            labels.insert(key.into(), value.into());
        }
        ("taint" | "untagged-taint", Some(written)) => {
            // As in `kubectl taint`, the value plays no part in a removal, and the effect may be left out.
            let (pair, effect) = written.split_once(':').map_or((written, None), |(pair, effect)| (pair, Some(effect)));
            let key = pair.split('=').next().unwrap_or_default();
            let is_meant =
                |it: &Taint| &*it.key == key && effect.is_none_or(|name| Effect::named(name) == Some(it.effect));
            if !drop_taints(group, &is_meant) {
                return Err(msg!("flag-wants-own"));
            }
        }
        ("taint" | "untagged-taint", None) => {
            let taint = parse_taint(value).map_err(|_| msg!("flag-wants-taint"))?;
            drop_taints(group, &|own| own.clashes_with(&taint));
            if flag == "taint" { &mut group.taints } else { &mut group.untagged_taints }.push(taint);
        }
        _ => {}
    }
    Ok(())
}

/// Returns whether there were any.
fn drop_taints(group: &mut NodeGroup, is_meant: &dyn Fn(&Taint) -> bool) -> bool {
    let has_any = group.all_taints().iter().any(is_meant);
    group.taints.retain(|taint| !is_meant(taint));
    group.untagged_taints.retain(|taint| !is_meant(taint));
    has_any
}

fn list(io: &mut Io) {
    let cluster = &io.shell.cluster;
    let pools = cluster.pools();
    if pools.is_empty() {
        return io.out.say(msg!("pool-none"));
    }
    let mut table = msg!("pool-columns").to_string().replace(' ', "\t");
    for pool in &pools {
        table += "\n";
        table += &row(cluster, pool).map(or_none).join("\t");
    }
    io.out.stdout += &align(&table, 3, 0);
}

fn row(cluster: &Cluster, pool: &Pool) -> [String; 10] {
    let pairs = |map: BTreeMap<Text, Text>| Vec::from_iter(map.iter().map(|(key, value)| format!("{key}={value}")));
    let taints = |taints: &[Taint]| Vec::from_iter(taints.iter().map(Taint::to_string));
    let (scaler, bounds, size, untagged) = match &pool.spec {
        PoolSpec::Group(group) => (
            "cluster-autoscaler",
            vec![format!("{}..{}", group.min, group.max)],
            pairs(group.allocatable.clone()),
            [pairs(group.untagged_labels.clone()), taints(&group.untagged_taints)].concat(),
        ),
        PoolSpec::Karpenter(own) => {
            let limits = own.limits.iter().map(|(resource, limit)| format!("{resource}<={limit}"));
            ("karpenter", limits.collect(), Vec::new(), Vec::new())
        }
    };
    let coming = pool.coming.iter().map(|coming| coming.due - cluster.now()).min();
    [
        pool.name.to_string(),
        if pool.is_scaled { scaler.into() } else { String::new() },
        bounds.join(","),
        pool.nodes.len().to_string(),
        coming.map_or("0".into(), |seconds| format!("{} ({seconds}s)", pool.coming.len())),
        pool.leaving.len().to_string(),
        size.join(","),
        pairs(pool.spec.labels()).join(","),
        taints(&pool.spec.taints()).join(","),
        untagged.join(","),
    ]
}
