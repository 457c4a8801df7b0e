//! `wait`, which moves the clock until objects are in some state.

use super::prelude::*;
use crate::{
    api::Seconds,
    cluster::{Cluster, Waited},
    kubectl::print::Template,
};

pub const WAIT: Verb = Verb {
    name: "wait",
    takes: Takes::Objects,
    example: "--for=condition=Ready pod/tray --timeout=60s",
    flags: "for timeout filename selector field-selector all all-namespaces output",
    run: Run::Slow(|call| Box::pin(run(call))),
};

const DEFAULT_TIMEOUT: Seconds = 30;

enum WaitFor {
    Created,
    Deleted,
    /// A condition's type and status, compared without regard to case.
    Condition(String, String),
    /// A path, and the value that it must have. With `None`, any value will do.
    Field(Template, Option<String>),
}

impl WaitFor {
    fn parse(text: &str, knows_create: bool) -> Result<WaitFor, Fail> {
        match text.split_once('=') {
            None if text.eq_ignore_ascii_case("delete") => Ok(WaitFor::Deleted),
            None if text.eq_ignore_ascii_case("create") && knows_create => Ok(WaitFor::Created),
            Some(("condition", rest)) => {
                let (kind, status) = rest.split_once('=').unwrap_or((rest, "true"));
                Ok(WaitFor::Condition(kind.into(), status.into()))
            }
            Some(("jsonpath", rest)) => {
                let (path, value) = rest.rsplit_once("}=").map_or((rest, None), |(path, value)| (path, Some(value)));
                Ok(WaitFor::Field(Template::relaxed(path).map_err(Fail::Plain)?, value.map(String::from)))
            }
            _ => Err(Fail::Plain(format!("unrecognized condition: {text:?}"))),
        }
    }

    fn is_met(&self, now: Option<Json>, asked: &Json) -> bool {
        match (self, now) {
            (WaitFor::Deleted, now) => now.is_none_or(|now| now.at("metadata.uid") != asked.at("metadata.uid")),
            (_, None) => false,
            (WaitFor::Created, Some(_)) => true,
            (WaitFor::Condition(kind, status), Some(now)) => now.at("status.conditions").items().iter().any(|entry| {
                entry["type"].str().eq_ignore_ascii_case(kind) && entry["status"].str().eq_ignore_ascii_case(status)
            }),
            (WaitFor::Field(path, wanted), Some(now)) => {
                let found = path.values(&now).unwrap_or_default();
                found.first().is_some_and(|value| wanted.as_ref().is_none_or(|wanted| value.plain() == *wanted))
            }
        }
    }
}

/// Looks again after each change, until every object that was asked for exists.
async fn await_creation(call: &mut Call<'_, '_>, timeout: Option<Seconds>) -> Result<(), Fail> {
    let deadline = call.cluster().now().saturating_add(timeout.unwrap_or(0));
    loop {
        let (found, missing) = call.targets(&call.args.positional.clone())?.gather();
        if !found.is_empty() && missing.is_none() {
            return Ok(());
        }
        let (left, writes) = (deadline - call.cluster().now(), call.cluster().version());
        if call.wait(Some(left), &mut |cluster| cluster.version() != writes).await? != Waited::Done {
            return Err(Fail::plain("timed out waiting for the condition"));
        }
    }
}

async fn run(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let goal = WaitFor::parse(call.args.value("for").unwrap_or(""), call.kubernetes().has(Feature::WAIT_FOR_CREATE))?;
    let timeout = if call.args.value("timeout").is_some() { call.args.timeout()? } else { Some(DEFAULT_TIMEOUT) };
    if call.args.positional.is_empty() && call.args.value("filename").is_none() {
        return Err(Fail::plain(NO_RESOURCES_GIVEN));
    }
    if let WaitFor::Created = goal {
        await_creation(call, timeout).await?;
    }
    let mut targets = call.targets(&call.args.positional.clone())?;
    if let WaitFor::Deleted = goal {
        targets.ignore_not_found();
    } else if targets.is_empty() {
        return Err(Fail::plain("no matching resources found"));
    }
    // The objects share one deadline, so those after one that ran out of time fail too.
    let deadline = call.cluster().now().saturating_add(timeout.unwrap_or(0));
    let mut timed_out = false;
    for entry in targets.in_order() {
        let (kind, tree) = match entry {
            Ok(object) => object,
            Err(missing) => {
                call.io.failures.push(missing);
                continue;
            }
        };
        let key = NamespacedName::of(&tree);
        let mut is_met = |cluster: &Cluster| goal.is_met(cluster.get(&kind, &key), &tree);
        if !timed_out && call.wait(Some(deadline - call.cluster().now()), &mut is_met).await? == Waited::Done {
            call.print_result(&kind, &tree, "condition met")?;
            continue;
        }
        timed_out = timeout.is_some();
        let what = if timed_out { "timed out waiting for the condition on" } else { "condition not met for" };
        call.io.failures.push(Fail::Plain(format!("{what} {}/{}", kind.plural(), key.name)));
    }
    Ok(())
}
