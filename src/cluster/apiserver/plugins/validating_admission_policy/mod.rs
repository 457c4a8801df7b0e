//! ValidatingAdmissionPolicy: holds each request to the CEL expressions of the policies that are bound to it.
//!
//! A request that a policy may deny, and that cannot be judged here, is refused in the simulator's own words. That holds
//! under `failurePolicy: Ignore` too, since a real API server would meet no error to ignore.

mod evaluation;
mod matching;
mod remarks;
mod variables;

use std::sync::Arc;

pub use remarks::{Remark, Remarks};

use super::{Plugin, Request, Warnings};
use crate::{
    api::{ApiError, Kind, NamespacedName, Object, Selector, cel::Activation},
    cluster::Cluster,
    redact,
    task::{budget, linked_later},
    text::{Message, msg},
};
use evaluation::{Failure, Verdict};

pub const PLUGIN: Plugin = Plugin {
    kinds: &[Kind::ValidatingAdmissionPolicy, Kind::ValidatingAdmissionPolicyBinding],
    validate: Some(validate),
    ..Plugin::named("ValidatingAdmissionPolicy")
};

/// Of one binding, for one request.
const BINDING_BUDGET: u64 = if cfg!(fuzzing) { 20_000 } else { 1_000_000 };
/// Of all bindings during one command, with some more for each pod of the cluster.
const COMMAND_BUDGET: u64 = 5 * BINDING_BUDGET;
const COMMAND_BUDGET_PER_POD: u64 = 20_000;

type Validate = fn(&mut Cluster, &Request) -> Result<Warnings, ApiError>;

linked_later! {
    static ENFORCE: Validate = enforce;
    pub fn link_enforcement;
}

fn validate(cluster: &mut Cluster, request: &Request) -> Result<Warnings, ApiError> {
    let is_policy = PLUGIN.kinds.contains(request.kind);
    match ENFORCE.get() {
        // No policy can keep itself from being mended.
        Some(_) if is_policy => Ok(Warnings::new()),
        Some(enforce) => enforce(cluster, request),
        None if !is_policy && bound_policies(cluster).is_empty() => Ok(Warnings::new()),
        None => Err(ApiError::Simulator(msg!("cluster-not-downloaded"))),
    }
}

fn enforce(cluster: &mut Cluster, request: &Request) -> Result<Warnings, ApiError> {
    let mut bound = bound_policies(cluster);
    bound.retain(|(policy, binding)| matching::may_match(cluster, policy, binding, request));
    if bound.is_empty() {
        return Ok(Warnings::new());
    }
    let activation = variables::activation(cluster, request);
    let mut warnings = Warnings::new();
    let mut undecided = None;
    for (policy, binding) in bound {
        if cluster.policy_work > COMMAND_BUDGET + COMMAND_BUDGET_PER_POD * cluster.pods.len() as u64 {
            return Err(ApiError::Simulator(msg!("admission-limit-policy-work")));
        }
        let (verdict, left) =
            budget::within(BINDING_BUDGET, || judge(cluster, &policy, &binding, request, &activation));
        cluster.policy_work += BINDING_BUDGET - left;
        let name = &policy.meta.key.name;
        let has_action =
            |action: &str| binding.tree.at("spec.validationActions").items().iter().any(|own| own.str() == action);
        if let Some(why) = verdict.assumption {
            remarks::record(cluster, request, name, Remark::NotChecked(why));
        }
        match verdict.doubt {
            Some(why) if has_action("Deny") && !cluster.admits_undecided => {
                undecided.get_or_insert(msg!("admission-policy-undecided", policy = name).then(why));
            }
            Some(why) => remarks::record(cluster, request, name, Remark::NotChecked(why)),
            None => {}
        }
        let subject = format!("ValidatingAdmissionPolicy '{name}' with binding '{}'", binding.meta.key.name);
        for failure in verdict.failures {
            let (subject, reason, message) = match failure {
                Failure::Validation { message, .. } if !has_action("Deny") => {
                    if has_action("Warn") {
                        warnings.push(format!("Validation failed for {subject}: {message}"));
                        remarks::record(cluster, request, name, Remark::Warned(message));
                    }
                    continue;
                }
                Failure::Validation { reason, message } => (subject, reason, message),
                Failure::Binding(why) => (subject, "Invalid", format!("failed to configure binding: {why}")),
                Failure::Policy(why) => (
                    format!("ValidatingAdmissionPolicy '{name}'"),
                    "Invalid",
                    format!("failed to configure policy: {why}"),
                ),
            };
            let why = format!("{subject} denied request: {message}");
            return Err(ApiError::Denied { kind: request.kind.clone(), name: request.key().name, reason, why });
        }
    }
    // A denial that is certain has come first.
    let Some(why) = undecided else { return Ok(warnings) };
    let advice = msg!("admission-advice-undecided", command = format!("admission-plugin {} off", PLUGIN.name));
    if !cluster.notices.contains(&advice) {
        cluster.notices.push(advice);
    }
    Err(ApiError::Undecided(why))
}

/// Each policy with each of its bindings, by their names.
fn bound_policies(cluster: &Cluster) -> Vec<(Arc<Object>, Arc<Object>)> {
    let with_policy = |binding: &Arc<Object>| {
        budget::spend(2);
        let key = NamespacedName::global(binding.tree.at("spec.policyName").str());
        Some((cluster.store.get(&Kind::ValidatingAdmissionPolicy, &key)?.clone(), binding.clone()))
    };
    let mut bound: Vec<_> =
        cluster.store.all(&Kind::ValidatingAdmissionPolicyBinding).filter_map(with_policy).collect();
    bound.sort_by(|a, b| a.0.meta.key.cmp(&b.0.meta.key));
    bound
}

fn judge(cluster: &Cluster, policy: &Object, binding: &Object, request: &Request, activation: &Activation) -> Verdict {
    let verdict = judge_as_matching(cluster, policy, binding, request, activation);
    if matching::needs_unknown_labels(cluster, policy, binding, request) {
        return verdict.if_it_applies(msg!("admission-doubt-namespace-labels", namespace = request.key().namespace));
    }
    verdict
}

fn judge_as_matching(
    cluster: &Cluster,
    policy: &Object,
    binding: &Object,
    request: &Request,
    activation: &Activation,
) -> Verdict {
    let all_params = match params(cluster, policy, binding, request) {
        Ok(all) => all,
        // A dump, a link and an import leave out the objects that hold parameters.
        Err(_) if redact::is_incomplete(&binding.tree) => return Verdict::doubted(params_unknown(policy)),
        Err(_) if evaluation::ignores_errors(policy) => return Verdict::default(),
        Err(failure) => return Verdict { failures: vec![failure], ..Verdict::default() },
    };
    if all_params.is_empty() && redact::is_incomplete(&binding.tree) {
        return Verdict::doubted(params_unknown(policy));
    }
    let mut all = Verdict::default();
    for params in all_params {
        let verdict = evaluation::evaluate(cluster, policy, params, request, activation);
        all.failures.extend(verdict.failures);
        all.doubt = all.doubt.or(verdict.doubt);
        all.assumption = all.assumption.or(verdict.assumption);
        if budget::is_spent() {
            all.doubt.get_or_insert(msg!("admission-doubt-cost"));
            break;
        }
    }
    all
}

fn params_unknown(policy: &Object) -> Message {
    msg!("admission-doubt-params", kind = policy.tree.at("spec.paramKind.kind").str())
}

/// The policy is evaluated once with each of these.
fn params<'a>(
    cluster: &'a Cluster,
    policy: &Object,
    binding: &Object,
    request: &Request,
) -> Result<Vec<Option<&'a Object>>, Failure> {
    let Some(wanted) = policy.tree["spec"].get("paramKind") else { return Ok(vec![None]) };
    // A custom kind needs no definition here, so it counts as defined once there is an object of it.
    let is_known =
        |kind: &Kind| Kind::built_in().any(|own| own == *kind) || cluster.store.kinds().any(|own| own == kind);
    let kind = Kind::of(wanted).filter(is_known).ok_or_else(|| {
        let version = wanted["apiVersion"].str();
        let group_version = if version.contains('/') { version.into() } else { format!("/{version}") };
        Failure::Policy(format!(
            "failed to find resource referenced by paramKind: '{group_version}, Kind={}'",
            wanted["kind"].str()
        ))
    })?;
    let Some(reference) = binding.tree["spec"].get("paramRef") else { return Ok(vec![None]) };
    let namespace = reference["namespace"].some_text().unwrap_or(request.key().namespace);
    let selector = Selector::of(&reference["selector"]);
    // Nothing tells whether a custom kind has a namespace, so one that is not asked for may be in the default one.
    let is_in_reach = |own: &str| {
        !kind.is_namespaced()
            || own == &*namespace
            || (own == "default" && reference["namespace"].is_null() && kind.group().contains('.'))
    };
    let is_meant = |object: &&Arc<Object>| {
        budget::spend(1);
        let is_selected = selector.as_ref().map(|selector| selector.matches(&object.meta.labels));
        is_in_reach(&object.meta.key.namespace)
            && is_selected.unwrap_or(&*object.meta.key.name == reference["name"].str())
    };
    let found: Vec<_> = cluster.store.all(&kind).filter(is_meant).map(|object| Some(&**object)).collect();
    if found.is_empty() && reference["parameterNotFoundAction"].str() == "Deny" {
        return Err(Failure::Binding("no params found for policy binding with `Deny` parameterNotFoundAction".into()));
    }
    Ok(found)
}
