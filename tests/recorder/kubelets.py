"""A stand-in for every node's kubelet: heartbeats, and pods that start at once and use their whole grace period."""

import re
import time
from datetime import UTC, datetime

from api import NAMESPACES, NODES, PODS, Api, Json, is_failure

STATE_ANNOTATION = "stand-in/state"
DEFAULT_CAPACITY = {"cpu": "4", "memory": "8Gi", "pods": "110"}
PRESSURES = {"memory-pressure": "MemoryPressure", "disk-pressure": "DiskPressure", "pid-pressure": "PIDPressure"}
HEARTBEAT_SECONDS = 5


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def node_state(node: Json) -> str:
    annotations: dict[str, str] = node["metadata"].get("annotations", {})
    return annotations.get(STATE_ANNOTATION, "healthy")


def node_conditions(node: Json) -> list[Json]:
    state = node_state(node)
    holds = {condition: state == name for name, condition in PRESSURES.items()} | {"Ready": state != "not-ready"}
    since = {(c["type"], c["status"]): c.get("lastTransitionTime") for c in node["status"].get("conditions", [])}
    return [
        {
            "type": condition,
            "status": str(status),
            "lastHeartbeatTime": now(),
            "lastTransitionTime": since.get((condition, str(status))) or now(),
        }
        for condition, status in holds.items()
    ]


def running_status(pod: Json) -> Json:
    conditions = {c["type"]: c for c in pod["status"].get("conditions", [])}
    for name in ("PodScheduled", "Initialized", "ContainersReady", "Ready"):
        conditions[name] = {"type": name, "status": "True", "lastTransitionTime": now()}
    containers = [
        {
            "name": c["name"],
            "image": c["image"],
            "imageID": "",
            "ready": True,
            "restartCount": 0,
            "state": {"running": {"startedAt": now()}},
        }
        for c in pod["spec"]["containers"]
    ]
    return {
        "phase": "Running",
        "startTime": pod["status"].get("startTime", now()),
        "conditions": list(conditions.values()),
        "containerStatuses": containers,
    }


def is_ready(pod: Json) -> bool:
    return any(c["type"] == "Ready" and c["status"] == "True" for c in pod["status"].get("conditions", []))


class Kubelets:
    def __init__(self, api: Api) -> None:
        self.api = api
        # A packager may add a suffix to the release's number.
        self.version = re.split("[-+]", api.call("GET", "/version")["gitVersion"])[0]
        # By node UID: the state last reported, and when.
        self.reported: dict[str, tuple[str, float]] = {}

    def sync(self) -> None:
        online = set()
        for node in self.api.items(NODES):
            if node_state(node) == "offline":
                self.reported.pop(node["metadata"]["uid"], None)
            else:
                online.add(node["metadata"]["name"])
                self.sync_node(node)
        for pod in self.api.items(PODS):
            if pod["spec"].get("nodeName") in online:
                self.sync_pod(pod)

    def sync_node(self, node: Json) -> None:
        meta = node["metadata"]
        state = node_state(node)
        last_state, last_time = self.reported.get(meta["uid"], ("", 0.0))
        if state == last_state and time.monotonic() - last_time < HEARTBEAT_SECONDS:
            return
        self.reported[meta["uid"]] = (state, time.monotonic())

        path = f"{NODES}/{meta['name']}"
        usual = {"kubernetes.io/hostname": meta["name"], "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}
        if missing := {key: value for key, value in usual.items() if key not in meta.get("labels", {})}:
            self.api.call("PATCH", path, {"metadata": {"labels": missing}})
        capacity = DEFAULT_CAPACITY | (node["status"].get("allocatable") or {})
        status = {
            "conditions": node_conditions(node),
            "allocatable": capacity,
            "capacity": capacity,
            "nodeInfo": {"kubeletVersion": self.version},
        }
        self.api.call("PATCH", f"{path}/status", {"status": status})

    def sync_pod(self, pod: Json) -> None:
        meta = pod["metadata"]
        path = f"{NAMESPACES}/{meta['namespace']}/pods/{meta['name']}"
        if "deletionTimestamp" in meta:
            if meta["deletionTimestamp"] <= now():
                self.api.call("DELETE", path, {"gracePeriodSeconds": 0, "preconditions": {"uid": meta["uid"]}})
            return
        phase = pod["status"]["phase"]
        can_run = phase == "Running" or (phase == "Pending" and self.claims_bound(pod))
        if can_run and not is_ready(pod):
            unchanged = {"resourceVersion": meta["resourceVersion"]}
            self.api.call("PATCH", f"{path}/status", {"metadata": unchanged, "status": running_status(pod)})

    def claims_bound(self, pod: Json) -> bool:
        """A kubelet cannot mount an unbound claim, which only a pod that skipped the scheduler can have."""
        path = f"{NAMESPACES}/{pod['metadata']['namespace']}/persistentvolumeclaims"
        for volume in pod["spec"].get("volumes", []):
            if source := volume.get("persistentVolumeClaim"):
                claim = self.api.call("GET", f"{path}/{source['claimName']}")
                if is_failure(claim) or claim["status"]["phase"] != "Bound":
                    return False
        return True
