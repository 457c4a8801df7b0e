//! What Karpenter says of a pod for which it makes no node: one clause for each of its node pools.

use super::notation;
use crate::{
    api::Taint,
    paste::{Cause, Part},
};

pub fn parts(clauses: &str) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for part in clauses.replace("\\\"", "\"").split("; ").map(part) {
        if !parts.contains(&part) && parts.len() < 50 {
            parts.push(part);
        }
    }
    parts
}

fn part(clause: &str) -> Part {
    let pool = clause.strip_prefix("incompatible with ").and_then(|rest| rest.split('"').nth(1));
    // The DaemonSets' overhead stands between the pool and the cause.
    let text = match pool.and(clause.split_once("\", ")) {
        Some((_, rest)) if rest.starts_with("daemonset overhead") => rest.split_once("}, ").map_or(rest, |it| it.1),
        Some((_, rest)) => rest,
        None => clause,
    };
    let taint = text.split_once("did not tolerate ").and_then(|(_, rest)| {
        let word = rest.trim_start_matches("taint (taint=").split([' ', ')', '"']).next()?;
        Taint::of(&notation::taint(word)?)
    });
    let cause = match &taint {
        Some(taint) => Cause::Taint(Some((taint.key.clone(), taint.value.clone()))),
        None if text.contains("no instance type") => Cause::NoInstanceType,
        None => Cause::Other,
    };
    let effect = taint.map(|taint| taint.effect);
    let pool = pool.map(Into::into);
    Part { count: None, cause, text: text.trim_end_matches('.').chars().take(160).collect(), effect, pool }
}
