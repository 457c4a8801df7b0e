"""A stand-in for every CSI driver's provisioner: it makes zonal volumes, and deletes released ones."""

from api import CLAIMS, NODES, VOLUMES, Api, Json, is_failure

ZONE = "topology.kubernetes.io/zone"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
# The volume controller sets this on a claim once no existing volume will do.
STORAGE_PROVISIONER = "volume.kubernetes.io/storage-provisioner"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
PROVISIONED_BY = "pv.kubernetes.io/provisioned-by"
CLASSES = "/apis/storage.k8s.io/v1/storageclasses"


def annotation(item: Json, key: str) -> str | None:
    annotations: dict[str, str] = item["metadata"].get("annotations", {})
    return annotations.get(key)


def choose_zone(claim: Json, storage_class: Json, nodes: list[Json]) -> str | None:
    """The selected node's zone; with no such node, the first allowed zone, or else the nodes' first by name."""
    zones: dict[str, str | None] = {n["metadata"]["name"]: n["metadata"].get("labels", {}).get(ZONE) for n in nodes}
    if selected := annotation(claim, SELECTED_NODE):
        return zones.get(selected)
    allowed = [
        zone
        for term in storage_class.get("allowedTopologies", [])
        for rule in term["matchLabelExpressions"]
        if rule["key"] == ZONE
        for zone in rule["values"]
    ]
    return allowed[0] if allowed else min(filter(None, zones.values()), default=None)


def volume_for(claim: Json, storage_class: Json, zone: str | None) -> Json:
    meta = claim["metadata"]
    asked = claim["spec"]
    driver = storage_class["provisioner"]
    name = f"pvc-{meta['uid']}"
    spec = {
        "capacity": {"storage": asked["resources"]["requests"]["storage"]},
        "accessModes": asked["accessModes"],
        "volumeMode": asked["volumeMode"],
        "storageClassName": asked["storageClassName"],
        "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
        "csi": {"driver": driver, "volumeHandle": name},
        "claimRef": {
            "apiVersion": "v1",
            "kind": "PersistentVolumeClaim",
            **{key: meta[key] for key in ("namespace", "name", "uid")},
        },
    }
    if zone:
        in_zone = {"key": ZONE, "operator": "In", "values": [zone]}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [in_zone]}]}}
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "spec": spec,
        "metadata": {"name": name, "annotations": {PROVISIONED_BY: driver}},
    }


class Provisioner:
    def __init__(self, api: Api) -> None:
        self.api = api

    def sync(self) -> None:
        for claim in self.api.items(CLAIMS):
            self.sync_claim(claim)
        for volume in self.api.items(VOLUMES):
            self.sync_volume(volume)

    def sync_claim(self, claim: Json) -> None:
        if claim["spec"].get("volumeName") or "deletionTimestamp" in claim["metadata"]:
            return
        if annotation(claim, STORAGE_PROVISIONER) in (None, NO_PROVISIONER):
            return
        storage_class = self.api.call("GET", f"{CLASSES}/{claim['spec']['storageClassName']}")
        if is_failure(storage_class):
            return
        if storage_class["volumeBindingMode"] == "Immediate" or annotation(claim, SELECTED_NODE):
            zone = choose_zone(claim, storage_class, self.api.items(NODES))
            self.api.call("POST", VOLUMES, volume_for(claim, storage_class, zone))

    def sync_volume(self, volume: Json) -> None:
        phase = volume["status"].get("phase")
        policy = volume["spec"]["persistentVolumeReclaimPolicy"]
        if phase == "Released" and policy == "Delete" and annotation(volume, PROVISIONED_BY):
            self.api.call("DELETE", f"{VOLUMES}/{volume['metadata']['name']}")
