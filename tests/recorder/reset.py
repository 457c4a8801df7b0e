"""Empties the cluster, which takes far less time than starting another."""

import time

from api import CLAIMS, NAMESPACES, NODES, PODS, VOLUMES, Api

BUILT_IN_NAMESPACES = {"default", "kube-system", "kube-public", "kube-node-lease"}
NAMESPACED = {
    "/apis/apps/v1": ["deployments", "replicasets", "daemonsets", "statefulsets", "controllerrevisions"],
    "/apis/batch/v1": ["cronjobs", "jobs"],
    "/apis/policy/v1": ["poddisruptionbudgets"],
    "/apis/storage.k8s.io/v1": ["csistoragecapacities"],
    "/api/v1": ["pods", "persistentvolumeclaims", "limitranges", "resourcequotas", "events"],
}
# Policies come first, since one may forbid the other deletions.
CLUSTER_WIDE = {
    "/apis/admissionregistration.k8s.io/v1": ["validatingadmissionpolicybindings", "validatingadmissionpolicies"],
    "/apis/storage.k8s.io/v1": ["storageclasses", "csinodes", "csidrivers", "volumeattachments"],
    "/apis/node.k8s.io/v1": ["runtimeclasses"],
    "/api/v1": ["persistentvolumes"],
}
SERVICES = f"{NAMESPACES}/default/services"
PRIORITY_CLASSES = "/apis/scheduling.k8s.io/v1/priorityclasses"
MAX_ROUNDS = 120


def reset(api: Api) -> None:
    """It goes in rounds, since a controller may replace what was just deleted."""
    for _ in range(MAX_ROUNDS):
        namespaces = names(api, NAMESPACES)
        delete_all(api, namespaces)
        drop_finalizers(api)
        unlabel_namespaces(api)
        time.sleep(1)
        if set(namespaces) <= BUILT_IN_NAMESPACES and not any(api.items(path) for path in (PODS, CLAIMS, VOLUMES)):
            return
    raise TimeoutError("the cluster would not empty")


def names(api: Api, path: str) -> list[str]:
    return [item["metadata"]["name"] for item in api.items(path)]


def delete_all(api: Api, namespaces: list[str]) -> None:
    for group, kinds in CLUSTER_WIDE.items():
        for kind in kinds:
            api.call("DELETE", f"{group}/{kind}")
    at_once = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}
    for namespace in namespaces:
        for group, kinds in NAMESPACED.items():
            for kind in kinds:
                api.call("DELETE", f"{group}/namespaces/{namespace}/{kind}", at_once)
        if namespace not in BUILT_IN_NAMESPACES:
            api.call("DELETE", f"{NAMESPACES}/{namespace}")
    for name in names(api, SERVICES):
        if name != "kubernetes":
            api.call("DELETE", f"{SERVICES}/{name}")
    api.call("DELETE", NODES)
    # One at a time, since the server refuses to delete the built-in classes.
    for name in names(api, PRIORITY_CLASSES):
        api.call("DELETE", f"{PRIORITY_CLASSES}/{name}")


def drop_finalizers(api: Api) -> None:
    patch = {"metadata": {"finalizers": None}}
    for claim in api.items(CLAIMS):
        meta = claim["metadata"]
        api.call("PATCH", f"{NAMESPACES}/{meta['namespace']}/persistentvolumeclaims/{meta['name']}", patch)
    for name in names(api, VOLUMES):
        api.call("PATCH", f"{VOLUMES}/{name}", patch)


def unlabel_namespaces(api: Api) -> None:
    for namespace in api.items(NAMESPACES):
        meta = namespace["metadata"]
        if added := meta["labels"].keys() - {"kubernetes.io/metadata.name"}:
            api.call("PATCH", f"{NAMESPACES}/{meta['name']}", {"metadata": {"labels": dict.fromkeys(added)}})
