//! A RuntimeClass adds a selector, tolerations and overhead to the pods that name it. The engine does not do that, so
//! they are written into each manifest whose class is in the paste.

use crate::{
    api::{Json, Kind},
    doctor::read::{Form, Found, Paste},
};

/// The class that the object names, unless an API server may have added it already.
pub fn of<'a>(paste: &'a Paste, found: &Found) -> Option<&'a Json> {
    let name = found.tree.at(found.pod_spec_path()?)["runtimeClassName"].some_text()?;
    let is_written = found.form != Form::Stored && found.tree.at("status.phase").is_null();
    let mut classes = paste.objects.iter().filter(|_| is_written).filter(|it| it.kind.name() == "RuntimeClass");
    classes.find(|class| class.key().name == name).map(|class| &class.tree)
}

/// `trees` are the paste's objects, in its order.
pub fn add_to_all(paste: &Paste, trees: &mut [(Kind, Json)]) {
    for (found, (_, tree)) in paste.objects.iter().zip(trees) {
        let (Some(class), Some(path)) = (of(paste, found), found.pod_spec_path()) else { continue };
        let spec = tree.slot_at(path);
        for (key, value) in class.at("scheduling.nodeSelector").entries() {
            *spec.slot("nodeSelector").slot(key) = value.clone();
        }
        let tolerations = [spec["tolerations"].items(), class.at("scheduling.tolerations").items()].concat();
        spec.set_unless_empty("tolerations", tolerations);
        spec.set_default("overhead", class.at("overhead.podFixed"));
    }
}
