"""Places the same pods with the real kube-scheduler and with `lunch-rush run`, one after the other.

The real side counts only the scheduler's own time to filter and score every node (its metric
scheduling_algorithm_duration_seconds), not the API server's. Lunch Rush counts its whole process, reading the file
included.
"""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from api import CONNECTION_ERRORS, NAMESPACES, NODES, Json, connect, is_failure
from control_plane import ControlPlane, exit_on_signals, free_port

HOST = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
METRIC = re.compile(r"^scheduler_scheduling_algorithm_duration_seconds_(sum|count) (\S+)", re.MULTILINE)
TIMEOUT_SECONDS = 500


def node(number: int) -> Json:
    """Three zones. A tenth of the nodes have a hard taint, and a tenth a soft one."""
    capacity = {"cpu": "16", "memory": "64Gi", "pods": "110"}
    taints = {
        0: [{"key": "oven", "value": "big", "effect": "NoSchedule"}],
        1: [{"key": "spot", "effect": "PreferNoSchedule"}],
    }
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": f"n{number}", "labels": {HOST: f"n{number}", ZONE: f"z{number % 3}"}},
        "spec": {"taints": taints.get(number % 10, [])},
        "status": {"allocatable": capacity, "capacity": capacity},
    }


def pod(number: int) -> Json:
    """Fifty apps, which must spread over zones and prefer to over hosts. A fifth tolerate the hard taint."""
    labels = {"app": f"app{number % 50}"}
    spread = [
        {"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": when, "labelSelector": {"matchLabels": labels}}
        for key, when in ((ZONE, "DoNotSchedule"), (HOST, "ScheduleAnyway"))
    ]
    container = {"name": "c", "image": "app", "resources": {"requests": {"cpu": "250m", "memory": "512Mi"}}}
    tolerations = [{"key": "oven", "operator": "Exists"}] if number % 5 == 0 else []
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": f"p{number}", "labels": labels},
        "spec": {"containers": [container], "tolerations": tolerations, "topologySpreadConstraints": spread},
    }


def read_metric(port: int) -> dict[str, float]:
    """Empty until the scheduler listens."""
    try:
        with closing(connect(port)) as connection:
            connection.request("GET", "/metrics")
            text = connection.getresponse().read().decode()
    except CONNECTION_ERRORS:
        return {}
    return {name: float(value) for name, value in METRIC.findall(text)}


def scheduler_seconds(nodes: list[Json], pods: list[Json]) -> float:
    with ControlPlane() as plane:
        # No controller runs to take the not-ready taint off a new node.
        plane.start_api_server("TaintNodesByCondition")
        for path, objects in ((NODES, nodes), (f"{NAMESPACES}/default/pods", pods)):
            for item in objects:
                if is_failure(answer := plane.api.call("POST", path, item)):
                    raise RuntimeError(answer["message"])

        # It starts once every pod waits. The low request rate keeps binding traffic off the cores while it decides.
        port = free_port()
        plane.start_scheduler(
            "--bind-address=127.0.0.1",
            f"--secure-port={port}",
            "--authorization-always-allow-paths=/metrics",
            requests_per_second=20,
            settings={"percentageOfNodesToScore": 100},
        )
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            time.sleep(1)
            plane.check_running()
            metric = read_metric(port)
            if metric.get("count", 0) >= len(pods):
                return metric["sum"]
    raise TimeoutError("the scheduler did not finish")


def lunch_rush_seconds(binary: Path, nodes: list[Json], pods: list[Json]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "all.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": nodes + pods}))
        Path(folder, "race.sh").write_text("kubectl apply -f all.json\nkubectl get pods\n")
        start = time.perf_counter()
        done = subprocess.run([binary, "run", "race.sh", "-o", "json"], cwd=folder, stdout=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - start
    running = json.loads(done.stdout)[1]["stdout"].count(" Running ")
    if running != len(pods):
        raise SystemExit(f"only {running} of {len(pods)} pods run")
    return seconds


def program(name: str) -> Path:
    if found := shutil.which(name):
        return Path(found).resolve()
    raise argparse.ArgumentTypeError(f"{name} is not a program")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/race", description=__doc__)
    parser.add_argument(
        "binary",
        nargs="?",
        type=program,
        metavar="BINARY",
        help="a release build, such as target/release/lunch-rush; without it only the real scheduler is timed",
    )
    parser.add_argument("--nodes", type=int, default=500, metavar="N", help="default 500")
    parser.add_argument("--pods", type=int, default=5000, metavar="N", help="default 5000")
    arguments = parser.parse_args()
    if arguments.nodes < 1 or arguments.pods < 1:
        parser.error("--nodes and --pods must be 1 or more")
    exit_on_signals()

    nodes = [node(number) for number in range(arguments.nodes)]
    pods = [pod(number) for number in range(arguments.pods)]
    real = scheduler_seconds(nodes, pods)
    print(f"kube-scheduler: {real:.2f} s, {len(pods) / real:.0f} pods/s", flush=True)
    if arguments.binary:
        ours = lunch_rush_seconds(arguments.binary, nodes, pods)
        print(f"lunch-rush: {ours:.2f} s, {len(pods) / ours:.0f} pods/s\nratio {real / ours:.1f}")


if __name__ == "__main__":
    main()
