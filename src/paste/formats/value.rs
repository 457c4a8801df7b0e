//! Reads a parsed YAML or JSON value as an object, a List, a fragment or Helm values.

use std::sync::Arc;

use super::{fragment, helm_values};
use crate::{
    api::{Json, Kind, LAST_APPLIED, NamespacedName, object},
    paste::{
        Found, InputFormat, Known, Origin,
        collector::{Collector, why_unused},
        found::pod_spec_path,
        line, not_simulated,
        origin::join,
        repair::{
            character_repairs, field_errors,
            fields::{self, Fault},
            partial,
        },
        split::piece::Piece,
    },
    redact,
    text::msg,
};

pub fn read(piece: Piece, out: &mut Collector) {
    let earlier_errors = out.paste.input_errors.len();
    let Some((piece, tree)) = character_repairs::parse(piece, out) else { return };
    if let Err(limit) = out.alias_budget.count_piece(piece.text()) {
        return out.stop(limit);
    }
    let piece = Arc::new(piece);
    let mut tree = if piece.root().is_empty() { tree } else { tree.items().first().cloned().unwrap_or_default() };
    if let Some(kind) = piece.list.as_ref().filter(|kind| !kind.is_empty() && tree.is_map()) {
        tree.set_default("kind", kind);
    }
    if let Some(namespace) = &out.source().default_namespace {
        crate::paste::default_namespace::apply(&mut tree, namespace);
    }
    out.last_object = None;
    let value = Value { piece: &piece, path: piece.root().into(), tree: &tree };
    if !value.read(out) {
        out.paste.input_errors.truncate(earlier_errors);
        out.skip_lines(piece.at.line, piece.last_line);
    }
    for input_error in out.paste.input_errors.iter_mut().skip(earlier_errors) {
        input_error.object = input_error.object.or(out.last_object);
    }
}

/// A value, and where it stands in its piece.
pub struct Value<'a> {
    pub piece: &'a Arc<Piece>,
    pub path: String,
    pub tree: &'a Json,
}

impl<'a> Value<'a> {
    pub fn child(&self, step: &str, tree: &'a Json) -> Value<'a> {
        Value { piece: self.piece, path: join(&self.path, &format!("[{step}]")), tree }
    }

    /// The origin of an object in which this value is at `in_tree`.
    pub fn origin(&self, in_tree: &'static str) -> Origin {
        Origin::in_piece(self.piece, in_tree, &self.path)
    }

    /// The field of this name in any letter case.
    pub fn field(&self, name: &str) -> &'a Json {
        let mut entries = self.tree.entries().iter();
        entries.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or(&Json::Null, |(_, value)| value)
    }

    /// False if it holds nothing that the doctor knows.
    pub fn read(&self, out: &mut Collector) -> bool {
        if out.paste.limit.is_some() {
            return true;
        }
        if let Json::List(_) = self.tree["items"] {
            // A cluster may have none of what was asked for. Its List has metadata, unlike that of an empty render.
            if self.tree.get("metadata").is_some() {
                out.saw_content();
            }
            return self.child("items", &self.tree["items"]).read_each(out) || self.tree["items"].items().is_empty();
        }
        if super::node_groups::read(self, out) {
            return true;
        }
        if self.is_object() {
            self.read_object(out);
            return true;
        }
        let overrides_values = self.path.is_empty() && out.values.are_overridden_by(self.tree, out.source);
        (overrides_values && helm_values::read(self, out))
            || fragment::read(self, out)
            || self.read_each(out)
            || helm_values::read(self, out)
    }

    pub fn is_object(&self) -> bool {
        let has_body = ["metadata", "spec"].iter().any(|name| self.field(name).is_map());
        let is_typed_document =
            self.path.is_empty() && !self.field("apiVersion").is_null() && self.tree.get("tolerations").is_none();
        !self.field("kind").str().is_empty() && (has_body || is_typed_document)
    }

    fn read_each(&self, out: &mut Collector) -> bool {
        let mut any_read = false;
        for (index, item) in self.tree.items().iter().enumerate() {
            any_read |= self.child(&index.to_string(), item).read(out);
        }
        any_read
    }

    fn read_object(&self, out: &mut Collector) {
        let name = self.field("kind").str().trim();
        let version = self.field("apiVersion").str().trim();
        if super::taint_policy::is_named(name, version) {
            return super::taint_policy::read(self, out);
        }
        if (name, version) == ("NodePool", "karpenter.sh/v1beta1") {
            let tree = super::karpenter::node_pool_as_v1(self.tree);
            return Value { piece: self.piece, path: self.path.clone(), tree: &tree }.read_object(out);
        }
        let as_given = Kind::of(&object! { "apiVersion" => version, "kind" => name });
        let built_in = || {
            let all: Vec<Kind> = Kind::built_in().collect();
            let meant = line::closest_word(name, all.iter().map(Kind::name))?;
            all.iter().find(|kind| kind.name() == meant).cloned()
        };
        let origin = self.origin("");
        let tree = self.tree;
        if name == "HelmRelease" {
            let values = self.child("spec", &tree["spec"]).child("values", tree.at("spec.values"));
            // Each release has values of its own.
            let earlier = std::mem::take(&mut out.values);
            let is_read = helm_values::read(&values, out);
            out.values = earlier;
            if is_read {
                return;
            }
        }
        if name == "Event" {
            out.add_event_object(tree, origin.at);
            return;
        }
        let is_stored = ["resourceVersion", "uid"].iter().any(|field| tree["metadata"].get(field).is_some());
        let mut hooks = tree.at("metadata.annotations")["helm.sh/hook"].str().split(',');
        if !is_stored && hooks.all(|hook| hook.trim().starts_with("test")) {
            return out.skip_object(origin.at, name, tree.at("metadata.name").str(), msg!("paste-skipped-test-hook"));
        }
        let kind = match as_given.clone().or_else(built_in) {
            Some(kind) if !matches!(kind, Kind::Unsimulated(_)) || kind.name() == "CronJob" => kind,
            Some(kind) if crate::cluster::is_openshift_scheduler(&kind) => kind,
            Some(kind) if pod_spec_path(&kind, tree).is_some() => kind,
            _ => return self.skip(name, version, out),
        };
        let known = Known { pods: false, capacity: !tree.at("status.allocatable").is_null(), ..Known::ALL };
        let form = if is_stored { InputFormat::Stored } else { InputFormat::Manifest };
        let mut found = Found { kind, tree: tree.clone(), form, known, origin, unrepaired: None, running: None };
        let mut faults = Vec::new();
        if as_given.is_none() && !version.is_empty() {
            let (field, meant) = if name == found.kind.name() {
                ("apiVersion", found.kind.api_version())
            } else {
                ("kind", found.kind.name())
            };
            faults.push((field.to_string(), Fault::MisspeltValue(meant.into())));
        }
        if self.was_shortened(out) {
            fragment::complete(&mut found);
        }
        if is_stored && found.kind == Kind::Pod && self.piece.list.is_some() {
            out.saw_listed_pod(&NamespacedName::of(tree).namespace);
        }
        check_and_add(found, faults, out);
    }

    fn skip(&self, kind: &str, api_version: &str, out: &mut Collector) {
        let at = self.origin("").at;
        let name = self.field("metadata")["name"].str();
        let autoscaler = crate::paste::Autoscaler::of(kind, self.tree);
        // What a cluster has stored has made its pods already, and a dump shows those.
        let is_stored = self.tree["metadata"].get("uid").is_some();
        let not_simulated = not_simulated::of(kind, api_version, self.tree, at, name)
            .filter(|object| !is_stored || matches!(object.scope, not_simulated::Scope::NewPods(_)));
        let why = if not_simulated.is_some() {
            msg!("paste-skipped-not-simulated")
        } else if autoscaler.is_some() {
            msg!("paste-skipped-autoscaler")
        } else {
            why_unused(kind)
        };
        if kind != "Secret"
            && out.has_policy_params()
            && let Some(kind) = Kind::of(self.tree)
        {
            out.paste.unredacted.insert((kind, NamespacedName::of(self.tree)), self.tree.clone());
        }
        out.skip_object(at, kind, name, why);
        out.paste.autoscalers.extend(autoscaler);
        out.paste.not_simulated.extend(not_simulated);
    }

    fn was_shortened(&self, out: &Collector) -> bool {
        let is_elision =
            |number| crate::paste::split::margins::is_elision(out.source().line(number).trim_start_matches('>').trim());
        self.piece.list.is_none()
            && self.path.is_empty()
            && (self.piece.at.line..=self.piece.last_line + 1).any(is_elision)
    }
}

/// Checks and repairs an object's fields, redacts it, and adds it to the paste with its errors.
pub fn check_and_add(mut found: Found, mut faults: Vec<(String, Fault)>, out: &mut Collector) {
    let source = out.source().clone();
    let reports_errors = out.has_room_for_errors();
    let as_written = |path: &str| {
        if reports_errors { field_errors::scalar_as_written(&source, found.origin.locate(path)) } else { None }
    };
    let checked = fields::check(&found.kind, &found.tree, true, &as_written);
    faults.extend(checked.faults);
    let has = |test: fn(&Fault) -> bool| faults.iter().any(|(_, fault)| test(fault));
    if has(|fault| matches!(fault, Fault::Misplaced(_) | Fault::Misspelt(_))) {
        found.unrepaired = Some(fields::check(&found.kind, &found.tree, false, &as_written).tree);
    }
    found.tree = checked.tree;
    if found.form == InputFormat::Manifest {
        out.paste.unredacted.insert((found.kind.clone(), found.key()), found.tree.clone());
    }
    for tree in std::iter::once(&mut found.tree).chain(&mut found.unrepaired) {
        tree.set("apiVersion", found.kind.api_version());
        tree.set("kind", found.kind.name());
        if tree.at("metadata.annotations").get(LAST_APPLIED).is_some() {
            tree.slot_at("metadata.annotations").remove(LAST_APPLIED);
        }
        let redacted = redact::object(&found.kind, tree);
        out.paste.has_hidden_values |= redacted.hidden > 0;
        *tree = redacted.tree;
    }
    if found.form >= InputFormat::Stored && !partial::missing_parts(&found).is_empty() {
        // An object that a server has stored was complete, so the user has trimmed it. A manifest may be a patch.
        if found.form == InputFormat::Stored {
            fragment::complete(&mut found)
        } else {
            found.form = InputFormat::Fragment
        }
    }
    let input_errors = if reports_errors { field_errors::of(&found, &faults, &source) } else { Vec::new() };
    let object = if has(|fault| *fault == Fault::Template) { None } else { out.add(found) };
    for input_error in input_errors {
        out.add_error(crate::paste::InputError { object, ..input_error });
    }
}
