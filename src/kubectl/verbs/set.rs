//! `set image`, `set resources` and `set env`: edits to the containers of a pod or template.

use super::prelude::*;
use crate::api::Quantity;

pub const IMAGE: Verb = Verb {
    name: "set image",
    takes: Takes::Objects,
    example: "deployment/shop nginx=nginx:1.29",
    flags: "filename selector all dry-run output",
    run: Run::Quick(image),
};
pub const RESOURCES: Verb = Verb {
    name: "set resources",
    takes: Takes::Objects,
    example: "deployment/shop --requests=cpu=500m,memory=256Mi",
    flags: "requests limits containers filename selector all dry-run output",
    run: Run::Quick(resources),
};
pub const ENV: Verb = Verb {
    name: "set env",
    takes: Takes::Objects,
    example: "deployment/shop MENU=lunch",
    flags: "containers filename selector all dry-run output",
    run: Run::Quick(env),
};

/// One object whose containers are being edited.
struct ObjectEdit {
    kind: Kind,
    old: Json,
    tree: Json,
}

impl ObjectEdit {
    /// kubectl edits every object before it saves any, and edits none if one is missing.
    fn all(call: &mut Call, words: &[String]) -> Result<Vec<ObjectEdit>, Fail> {
        let objects = call.targets(words)?.require_all()?;
        Ok(objects.into_iter().map(|(kind, old)| ObjectEdit { kind, tree: old.clone(), old }).collect())
    }

    /// Edits the container with this name, or all for `*`. False if the pod spec has none.
    fn containers(&mut self, call: &mut Call, name: &str, mut edit: impl FnMut(&mut Json)) -> bool {
        // `save` reports an object that has no pod spec.
        let Some(pod_spec) = self.kind.pod_spec_path() else { return true };
        let mut names = Vec::new();
        for list in ["containers", "initContainers"] {
            self.tree.slot_at(pod_spec).each_at(list, |container| {
                names.push(container["name"].plain());
                if name == "*" || container["name"].str() == name {
                    edit(container);
                }
            });
        }
        let found = name == "*" || names.iter().any(|own| own == name);
        if !found {
            call.out().hint(msg!("hint-containers", names = Message::commas(&names)));
        }
        found
    }

    /// kubectl says nothing if nothing has changed.
    fn save(self, call: &mut Call, done: &str, failed: &str) -> Result<(), Fail> {
        if self.kind.pod_spec_path().is_none() {
            return Err(Fail::Raw(format!(
                "error: {}/{} the object is not a pod or does not have a pod template: *v1.{}\n",
                self.kind.plural(),
                NamespacedName::of(&self.tree).name,
                self.kind.name()
            )));
        }
        if self.tree == self.old {
            return Ok(());
        }
        let stored = call.send(Action::Update(self.kind.clone(), self.tree));
        let stored = stored.map_err(|error| Fail::Plain(format!("failed to patch {failed} {error}")));
        call.print_result(&self.kind, &stored?, done)
    }
}

fn save_all(call: &mut Call, edited: Vec<ObjectEdit>, done: &str, failed: &str) -> Result<(), Fail> {
    for editing in edited {
        let saved = editing.save(call, done, failed);
        call.continue_on_error(saved)?;
    }
    Ok(())
}

fn image(call: &mut Call) -> Result<(), Fail> {
    let (pairs, words): (Vec<String>, Vec<String>) =
        call.args.positional.iter().cloned().partition(|word| word.contains('='));
    if pairs.is_empty() {
        return Err(Fail::plain("at least one image update is required"));
    }
    let mut edited = ObjectEdit::all(call, &words)?;
    for editing in &mut edited {
        for (name, image) in pairs.iter().filter_map(|pair| pair.split_once('=')) {
            if !editing.containers(call, name, |container| container.set("image", image)) {
                call.io.failures.push(Fail::Raw(format!("error: unable to find container named {name:?}")));
            }
        }
    }
    save_all(call, edited, "image updated", "image update to pod template:")
}

fn resources(call: &mut Call) -> Result<(), Fail> {
    let mut amounts = Vec::new();
    for side in ["limits", "requests"] {
        for pair in call.args.list(side) {
            let (resource, amount) = pair
                .split_once('=')
                .ok_or_else(|| Fail::Plain(format!("Invalid argument syntax {pair}, expected <resource>=<value>")))?;
            amounts.push((side, resource.to_string(), Quantity::parse(amount).map_err(Fail::plain)?.to_string()));
        }
    }
    if amounts.is_empty() {
        return Err(Fail::plain(
            "you must specify an update to requests or limits (in the form of --requests/--limits)",
        ));
    }
    let name = call.args.value("containers").unwrap_or("*").to_string();
    let edit = |container: &mut Json| {
        for (side, resource, amount) in &amounts {
            *container.slot("resources").slot(side).slot(resource) = amount.as_str().into();
        }
    };
    let mut edited = ObjectEdit::all(call, &call.args.positional.clone())?;
    for editing in &mut edited {
        if !editing.containers(call, &name, edit) {
            call.io.failures.push(Fail::Raw(format!("error: unable to find container named {name}")));
        }
    }
    save_all(call, edited, "resource requirements updated", "resources update to pod template")
}

fn env(call: &mut Call) -> Result<(), Fail> {
    let (changes, words): (Vec<String>, Vec<String>) =
        call.args.positional.iter().cloned().partition(|word| word.contains('=') || word.ends_with('-'));
    let name = call.args.value("containers").unwrap_or("*").to_string();
    let edit = |container: &mut Json| {
        let mut variables = container["env"].items().to_vec();
        for change in &changes {
            let Some((name, value)) = change.split_once('=') else {
                variables.retain(|variable| Some(variable["name"].str()) != change.strip_suffix('-'));
                continue;
            };
            let variable = object! { "name" => name, "value" => value };
            match variables.iter_mut().find(|old| old["name"].str() == name) {
                Some(old) => *old = variable,
                None => variables.push(variable),
            }
        }
        container.set_unless_empty("env", variables);
    };
    let mut edited = ObjectEdit::all(call, &words)?;
    for editing in &mut edited {
        if !editing.containers(call, &name, edit) {
            let subject = format!("{}/{}", editing.kind.name(), NamespacedName::of(&editing.tree).name);
            call.out().warn(&format!("{subject} does not have any containers matching {name:?}"));
        }
    }
    save_all(call, edited, "env updated", "env update to pod template:")
}
