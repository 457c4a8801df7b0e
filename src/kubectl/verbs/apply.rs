//! `apply`, `create` and `replace`: the verbs that take whole manifests.

use super::{delete, prelude::*};
use crate::{
    api::{LAST_APPLIED, patch, schema::Type},
    cluster::Deletion,
    kubectl::{Hint, sources::Item},
    manifest, task,
};

pub const APPLY: Verb = Verb {
    name: "apply",
    takes: Takes::Nothing,
    example: "-f FILE",
    flags: "filename selector force grace-period timeout dry-run output validate",
    run: Run::Slow(|call| Box::pin(apply(call))),
};
pub const CREATE: Verb = Verb {
    name: "create",
    takes: Takes::Nothing,
    example: "-f FILE",
    flags: "filename selector dry-run output validate save-config",
    run: Run::Slow(|call| Box::pin(create(call))),
};
pub const REPLACE: Verb = Verb {
    name: "replace",
    takes: Takes::Nothing,
    example: "--force -f FILE",
    flags: "filename force grace-period timeout dry-run output validate",
    run: Run::Slow(|call| Box::pin(replace(call))),
};

const OTHER_GENERATORS: &str = "clusterrole clusterrolebinding configmap cm cronjob cj ingress ing role rolebinding secret service svc serviceaccount sa token";

fn items(call: &mut Call) -> Result<Batch<Item>, Fail> {
    match (call.args.value("filename"), call.args.positional.first()) {
        (None, Some(kind)) if call.verb == "create" && OTHER_GENERATORS.split(' ').any(|real| real == kind) => {
            let refusal = Fail::not_simulated(&format!("kubectl create {kind}"));
            call.out().hint(msg!("hint-create-simulated"));
            return Err(refusal);
        }
        (_, Some(_)) => {
            call.out().hint(msg!("hint-create-other"));
            return Err(call.usage(format!("Unexpected args: [{}]", call.args.positional.join(" "))));
        }
        (None, _) => return Err(Fail::plain("must specify one of -f and -k")),
        _ => {}
    }
    let items = call.manifest_objects()?;
    if items.is_empty() {
        return Err(Fail::Plain(format!("no objects passed to {}", call.verb)));
    }
    Ok(items)
}

#[derive(Clone, Copy)]
enum SendMode {
    Apply,
    With(fn(&mut Call, &Item) -> Result<(), Fail>),
}

/// kubectl sends objects one by one, and a real scheduler reacts between them, so the cluster reacts after each.
/// But a new node takes longer to become ready, so after a new node the rest of the file is sent first.
async fn send_each(call: &mut Call<'_, '_>, items: Vec<Result<Item, Fail>>, mode: SendMode) -> Result<(), Fail> {
    let mut node_is_joining = false;
    for entry in items {
        let item = match entry {
            Ok(item) => item,
            Err(failure) => {
                call.io.failures.push(failure);
                continue;
            }
        };
        node_is_joining |=
            item.kind == Kind::Node && call.cluster().node(&NamespacedName::of(&item.tree).name).is_none();
        let sent = match mode {
            SendMode::Apply => apply_one(call, &item).await,
            SendMode::With(send) => send(call, &item),
        };
        task::yield_now().await;
        call.continue_on_error(sent)?;
        if !node_is_joining && call.dry_run == DryRun::No {
            call.io.shell.cluster.react().await?;
        }
    }
    Ok(())
}

/// What `apply` makes of a manifest: a new object, or the live one with the manifest's changes.
pub fn as_applied(kind: &Kind, live: Option<&Json>, manifest: &Json) -> Result<Json, String> {
    let wanted = with_last_applied(manifest);
    let Some(live) = live else { return Ok(without_nulls(&wanted)) };
    let mut merged = patch::three_way(live, &last_applied(live), &wanted, Type::of(kind))?;
    // A Deployment's strategy keeps only the keys that the manifest names, so that `type: Recreate` is enough.
    if wanted.at("spec.strategy.type").str() == "Recreate" {
        merged.set("spec.strategy.rollingUpdate", wanted.at("spec.strategy.rollingUpdate"));
    }
    Ok(merged)
}

/// The manifest from which the object was last applied, or null.
pub fn last_applied(live: &Json) -> Json {
    manifest::read_value(live.at("metadata.annotations")[LAST_APPLIED].str()).unwrap_or_default()
}

fn with_last_applied(tree: &Json) -> Json {
    let mut tree = tree.clone();
    tree.set_default("metadata.annotations", object! {});
    tree.slot_at("metadata.annotations").remove(LAST_APPLIED);
    *tree.slot_at("metadata.annotations").slot(LAST_APPLIED) = format!("{tree}\n").into();
    tree
}

/// In a patch a null takes a field away, and `apply` treats it alike when it creates.
fn without_nulls(tree: &Json) -> Json {
    match tree {
        _ if !has_null_field(tree) => tree.clone(),
        Json::List(items) => items.iter().map(without_nulls).collect::<Vec<_>>().into(),
        Json::Map(entries) => {
            let set = entries.iter().filter(|(_, value)| !value.is_null());
            Json::map(set.map(|(key, value)| (key.clone(), without_nulls(value))).collect())
        }
        scalar => scalar.clone(),
    }
}

fn has_null_field(tree: &Json) -> bool {
    tree.items().iter().any(has_null_field)
        || tree.entries().iter().any(|(_, value)| value.is_null() || has_null_field(value))
}

fn send_new(call: &mut Call, item: &Item, tree: &Json, done: &str) -> Result<(), Fail> {
    let tree = call.apply_validation_level(&item.kind, tree);
    let stored = call.send(Action::Create(item.kind.clone(), tree));
    let stored =
        stored.map_err(|error| call.refusal(item, if call.verb == "replace" { "" } else { "creating" }, error))?;
    call.print_result(&item.kind, &stored, done)
}

async fn apply(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let (items, read_errors) = items(call)?.gather();
    call.io.failures.extend(read_errors);
    send_each(call, items.into_iter().map(Ok).collect(), SendMode::Apply).await
}

async fn apply_one(call: &mut Call<'_, '_>, item: &Item) -> Result<(), Fail> {
    let kind = &item.kind;
    let key = NamespacedName::of(&item.tree);
    if key.name.is_empty() {
        let advice = msg!("hint-apply-needs-name");
        call.out().mark(item.line("metadata"), advice.clone());
        call.out().hint(Hint::Located { place: item.place("metadata"), advice });
        return Err(missing_name_error(item));
    }
    let live = call.cluster().get(kind, &key);
    if live.as_ref().is_some_and(|live| live.at("metadata.annotations").get(LAST_APPLIED).is_none()) {
        call.out().warn(&format!(
            "resource {}/{} is missing the {LAST_APPLIED} annotation which is required by kubectl apply. kubectl apply should only be \
             used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing \
             annotation will be patched automatically.",
            kind.plural(),
            key.name
        ));
    }
    let keeps_nulls = live.is_none() && !call.kubernetes().has(Feature::APPLY_DROPS_NULLS);
    let applied =
        if keeps_nulls { Ok(with_last_applied(&item.tree)) } else { as_applied(kind, live.as_ref(), &item.tree) };
    let merged = match applied {
        Ok(merged) => merged,
        Err(why) => {
            call.out().mark(item.line(""), Message::verbatim(&why));
            return Err(Fail::Plain(why));
        }
    };
    let Some(live) = live else { return send_new(call, item, &merged, "created") };
    if *kind == Kind::Node && merged["status"] != live["status"] {
        call.out().hint(msg!("hint-status-ignored"));
    }
    // A budget's selector is replaced whole, so kubectl sends it every time.
    let sends_selector = *kind == Kind::PodDisruptionBudget && !item.tree.at("spec.selector").is_null();
    if merged == live && !sends_selector {
        return call.print_result(kind, &live, "unchanged");
    }
    let merged = call.apply_validation_level(kind, &merged);
    match call.send(Action::Update(kind.clone(), merged.clone())) {
        Ok(stored) => call.print_result(kind, &stored, "configured"),
        Err(ApiError::Invalid(..)) if call.args.is_on("force") && call.dry_run == DryRun::No => {
            recreate(call, item, live).await
        }
        Err(error) => Err(refused_patch(call, item, &patch::between(&live, &merged, Type::of(kind)), error)),
    }
}

/// `apply --force` deletes what it cannot change, and puts the old object back if the new one is refused too.
async fn recreate(call: &mut Call<'_, '_>, item: &Item, mut live: Json) -> Result<(), Fail> {
    let deletion = Deletion { grace: call.args.grace_period()?, orphan: false };
    call.send(Action::Delete(item.kind.clone(), NamespacedName::of(&live), deletion))?;
    if !delete::await_removal(call, &[(item.kind.clone(), live.clone())], false).await? {
        return Ok(());
    }
    let created = send_new(call, item, &with_last_applied(&item.tree), "configured");
    if created.is_err() {
        live.set("metadata.resourceVersion", Json::Null);
        call.send(Action::Create(item.kind.clone(), live))?;
    }
    created
}

fn refused_patch(call: &mut Call, item: &Item, sent: &Json, error: ApiError) -> Fail {
    let subject = subject(item);
    let source = &item.source.name;
    let doing = format!(
        "error when applying patch:\n{sent}\nto:\n{subject}\nfor: {source:?}: error when patching {source:?}: "
    );
    let undecodable = error.decoding_text().map(|text| super::patch::undecodable(sent, &text));
    let refusal = call.refusal(item, "", error);
    match undecodable.unwrap_or(refusal) {
        Fail::InvalidRequest { cause, message } => Fail::InvalidRequest { cause, message: doing + &message },
        Fail::Api(_, error) => Fail::Api(doing, error),
        other => other,
    }
}

/// The two lines with which kubectl names an object in an error.
fn subject(Item { kind, tree, .. }: &Item) -> String {
    let key = NamespacedName::of(tree);
    let group = kind.group();
    format!(
        "Resource: \"{group}/v1, Resource={}\", GroupVersionKind: \"{group}/v1, Kind={}\"\nName: {:?}, Namespace: {:?}",
        kind.plural(),
        kind.name(),
        key.name,
        key.namespace
    )
}

fn missing_name_error(item: &Item) -> Fail {
    if let Some(prefix) = item.tree.at("metadata.generateName").some_text() {
        return Fail::Plain(format!("from {prefix}: cannot use generate name with apply"));
    }
    Fail::Plain(format!(
        "error when retrieving current configuration of:\n{}\nfrom server for: {:?}: resource name may not be empty",
        subject(item),
        item.source.name
    ))
}

async fn create(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let items = items(call)?;
    send_each(call, items.in_order(), SendMode::With(create_one)).await
}

fn create_one(call: &mut Call, item: &Item) -> Result<(), Fail> {
    let tree = if call.args.is_on("save-config") { with_last_applied(&item.tree) } else { item.tree.clone() };
    send_new(call, item, &tree, "created")
}

async fn replace(call: &mut Call<'_, '_>) -> Result<(), Fail> {
    let items = items(call)?;
    if call.args.is_on("force") {
        return force_replace(call, items).await;
    }
    if let Some(flag) = ["grace-period", "timeout"].into_iter().find(|flag| call.args.value(flag).is_some()) {
        return Err(Fail::Plain(format!("--{flag} must have --force specified")));
    }
    send_each(call, items.in_order(), SendMode::With(replace_one)).await
}

fn replace_one(call: &mut Call, item: &Item) -> Result<(), Fail> {
    let tree = call.apply_validation_level(&item.kind, &item.tree);
    let stored = call.send(Action::Update(item.kind.clone(), tree));
    let stored = stored.map_err(|error| call.refusal(item, "replacing", error))?;
    call.print_result(&item.kind, &stored, "replaced")
}

/// `replace --force` deletes every object, waits until they are gone, and creates them again.
async fn force_replace(call: &mut Call<'_, '_>, items: Batch<Item>) -> Result<(), Fail> {
    if call.dry_run != DryRun::No {
        return Err(Fail::plain("dry-run can not be used when --force is set"));
    }
    let (items, read_errors) = items.gather();
    let mut existing = Batch::new();
    for item in &items {
        let live = call.cluster().get(&item.kind, &NamespacedName::of(&item.tree));
        existing.entries.extend(live.map(|live| Ok((item.kind.clone(), live))));
    }
    let removed = delete::remove(call, existing, Deletion { grace: call.args.grace_period()?, orphan: false })?;
    // An object that the file holds twice is already gone the second time.
    call.io.failures.retain(|failure| !failure.is_not_found());
    call.io.failures.extend(read_errors);
    if !call.io.failures.is_empty() {
        if !removed.is_empty() {
            call.out().hint(msg!("hint-replace-nothing-made"));
        }
        return Ok(());
    }
    if delete::await_removal(call, &removed, false).await? {
        send_each(call, items.into_iter().map(Ok).collect(), SendMode::With(create_replacement)).await?;
    }
    Ok(())
}

fn create_replacement(call: &mut Call, item: &Item) -> Result<(), Fail> {
    let created = send_new(call, item, &item.tree, "replaced");
    if created.is_err() {
        call.out().hint(msg!("hint-replace-old-deleted"));
    }
    created
}
