//! Puts one scene after another before the real scheduler.
//!
//! The scheduler learns about each kind of object through a stream of its own, so a new pod can overtake the
//! nodes that were made before it. Nothing here sleeps and hopes:
//!
//! - Fixtures exist before the scheduler starts, and never change.
//! - After a scene's nodes and placed pods comes one meaningless change on each of those two streams. A stream is
//!   handled in order, so when the log shows both changes, the cache holds this scene and nothing of the last.
//! - Preemption goes on in the background and deletes its victims by name, so that scheduler is replaced.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::Result;
use crate::api::{self, Api, collection_path, object_path};
use crate::case::{Answer, WAITING};
use crate::control_plane::ControlPlane;
use crate::fixtures;
use crate::generate::Scene;
use crate::scheduler::SchedulerLog;
use crate::storage;

const MARKER: &str = "marker";

pub struct Oracle {
    plane: ControlPlane,
    log: SchedulerLog,
    scenes_seen: u64,
}

impl Oracle {
    pub fn start(programs: &Path) -> Result<Self> {
        let mut plane = ControlPlane::start(programs)?;
        let marker_namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": MARKER}});
        for object in fixtures::all().into_iter().chain(storage::all()).chain([marker_namespace, marker_pod()]) {
            create_as_given(&plane.api, &object)?;
            // Version 0 reads from the API server's cache, as a starting scheduler does.
            let cached = format!("{}?resourceVersion=0", object_path(&object));
            plane.wait_until("a fixture is served", |api| api.get(&cached).is_ok())?;
        }
        let log = plane.start_scheduler()?;
        Ok(Self { plane, log, scenes_seen: 0 })
    }

    /// Such as `1.31.4`.
    pub fn version(&self) -> Result<String> {
        let answer = self.plane.api.get("/version")?;
        let tag = answer["gitVersion"].as_str().ok_or("the API server gives no version")?;
        Ok(tag.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default().into())
    }

    /// The outcome of the scheduler's first attempt at the scene's waiting pod.
    pub fn ask(&mut self, scene: &Scene) -> Result<Answer> {
        scene.nodes.iter().try_for_each(|node| self.plane.api.create(node))?;
        scene.placed.iter().try_for_each(|pod| create_as_given(&self.plane.api, pod))?;
        self.catch_up(scene.nodes.first().ok_or("a scene needs a node")?)?;
        self.plane.api.create(&scene.waiting)?;
        let answer = self.log.attempt()?;

        match &answer.message {
            None => self.clear(scene)?,
            // The message speaks of preemption only when that did not help.
            Some(message) if message.contains("preemption: ") || message.ends_with(". not found") => {
                self.withdraw(&scene.waiting)?;
                self.clear(scene)?;
            }
            Some(_) => {
                self.plane.stop_scheduler();
                self.clear(scene)?;
                self.log = self.plane.start_scheduler()?;
            }
        }
        Ok(answer)
    }

    fn catch_up(&mut self, node: &Value) -> Result<()> {
        self.scenes_seen += 1;
        let change = json!({"metadata": {"annotations": {"scene": self.scenes_seen.to_string()}}});
        self.plane.api.patch(&object_path(node), &change)?;
        self.plane.api.patch(&object_path(&marker_pod()), &change)?;
        self.log.wait_for(&[
            ("Update event for node", api::name(node)),
            ("Update event for scheduled pod", &format!("{MARKER}/{MARKER}")),
        ])
    }

    /// Takes the waiting pod out of the scheduler's queue, before clearing the scene can wake it.
    fn withdraw(&mut self, pod: &Value) -> Result<()> {
        let path = object_path(pod);
        // The condition is the last thing that an attempt writes.
        self.plane.wait_until("the attempt is over", |api| {
            api.get(&path).is_ok_and(|pod| pod["status"].get("conditions").is_some())
        })?;
        self.plane.api.delete(&path, 0)?;
        let namespace = api::namespace(pod).unwrap_or_default();
        self.log.wait_for(&[("Delete event for unscheduled pod", &format!("{namespace}/{WAITING}"))])
    }

    fn clear(&self, scene: &Scene) -> Result<()> {
        let objects = scene.placed.iter().chain([&scene.waiting]).chain(&scene.nodes);
        let collections: BTreeSet<String> = objects.map(collection_path).collect();
        collections.iter().try_for_each(|path| self.plane.api.delete(path, 0))
    }
}

/// The API server ignores a new object's status and deletionTimestamp, so each takes a further call.
fn create_as_given(api: &Api, object: &Value) -> Result<()> {
    api.create(object)?;
    if let Some(status) = object.get("status") {
        api.patch(&format!("{}/status", object_path(object)), &json!({"status": status}))?;
    }
    if object["metadata"].get("deletionTimestamp").is_some() {
        api.delete(&object_path(object), 3600)?;
    }
    Ok(())
}

/// Bound to a node that never exists, so that no plugin sees it.
fn marker_pod() -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": MARKER, "namespace": MARKER},
        "spec": {"nodeName": "nowhere", "containers": [{"name": "idle", "image": "idle"}]},
    })
}
