//! `set image`.

use super::prelude::*;

pub const SET_IMAGE: Verb = Verb {
    name: "set image",
    example: "deployment/shop nginx=nginx:1.29",
    flags: "filename selector all dry-run output",
    run,
};

fn run(call: &mut Call) -> Result<(), Fail> {
    let (pairs, resources): (Vec<String>, Vec<String>) =
        call.args.positional.iter().cloned().partition(|word| word.contains('='));
    if pairs.is_empty() {
        return Err(Fail::plain("at least one image update is required"));
    }
    for (kind, old) in call.targets(&resources)? {
        let path = kind.pod_spec_path().ok_or_else(|| {
            Fail::Plain(format!("the object is not a pod or does not have a pod template: *v1.{}", kind.name()))
        })?;
        let mut tree = old.clone();
        for (name, image) in pairs.iter().filter_map(|pair| pair.split_once('=')) {
            let mut names = Vec::new();
            for list in ["containers", "initContainers"] {
                tree.slot_at(path).each_at(list, |container| {
                    names.push(container["name"].plain());
                    if name == "*" || container["name"].str() == name {
                        container.set("image", image);
                    }
                });
            }
            if name != "*" && !names.iter().any(|own| own == name) {
                call.out().hint(format!("Its containers are: {}", names.join(", ")));
                call.io.failures.push(Fail::Plain(format!("unable to find container named {name:?}")));
            }
        }
        if tree != old {
            call.save(&kind, tree, "image updated")?;
        }
    }
    Ok(())
}
