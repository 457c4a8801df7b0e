"""Runs scripts against a real control plane, and writes NAME.json beside each NAME.sh.

Each run starts from an empty cluster. A script whose runs differ depends on a tie or a race: the difference is
printed, nothing is written for it, and the exit status is 1.

A script that opens with a comment such as `# kubernetes: 1.31` is recorded on that version, and any other on 1.34.
One call runs one version. An opening comment such as `# admission: PodNodeSelector` turns that plugin on, and all
scripts of one call must name the same.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from api import CLAIMS, NODES, PODS, VOLUMES, Api, Json
from control_plane import ControlPlane, exit_on_signals, whole_cluster
from kubelets import STATE_ANNOTATION
from reset import reset
from transcript import POD_LIST, commands, reduce, waiting_message

NODE_STATE = f'node-state() {{ kubectl annotate --overwrite node "$1" {STATE_ANNOTATION}="$2" >/dev/null; }}'
# Longer than the five minutes for which a pod tolerates a lost node, which a script may sleep through.
COMMAND_TIMEOUT_SECONDS = 420
SETTLE_TIMEOUT_SECONDS = 30
MAX_SERVE_SECONDS = 3600
DEFAULT_VERSION = "1.34"
NAMED_VERSION = re.compile(r"(?:#.*\n)*?# kubernetes: (\S+)")
NAMED_PLUGIN = re.compile(r"(?:#.*\n)*?# admission: (\S+)")


def settle(api: Api) -> None:
    """Waits until pods, claims, volumes and the nodes' taints and labels have stopped changing."""
    # The scheduler looks at a claim's binding only once a second.
    quiet_seconds = 3 if api.items(CLAIMS) else 1.5
    deadline = time.monotonic() + SETTLE_TIMEOUT_SECONDS
    changed_at = time.monotonic()
    seen = None
    while time.monotonic() < min(changed_at + quiet_seconds, deadline):
        versions = [item["metadata"]["resourceVersion"] for path in (PODS, CLAIMS, VOLUMES) for item in api.items(path)]
        # A node's version changes with each heartbeat.
        nodes = [(node["spec"], node["metadata"].get("labels")) for node in api.items(NODES)]
        if (versions, nodes) != seen:
            seen = (versions, nodes)
            changed_at = time.monotonic()
        time.sleep(0.25)


def shell_setup(plane: ControlPlane) -> str:
    """The lines that point a shell's kubectl at this control plane."""
    kubeconfig, cache, programs = (
        shlex.quote(str(p)) for p in (plane.kubeconfig, plane.folder / "cache", plane.programs)
    )
    return f'export KUBECONFIG={kubeconfig} KUBECACHEDIR={cache} PATH={programs}:"$PATH"\n{NODE_STATE}'


def play(plane: ControlPlane, script: str) -> list[Json]:
    reset(plane.api)
    steps = []
    older_pods: set[str] = set()
    for command in commands(script):
        only_reads = command.startswith(("kubectl get", "kubectl describe"))
        if not only_reads:
            older_pods = {pod["metadata"]["uid"] for pod in plane.api.items(PODS)}
        done = subprocess.run(
            ["bash", "-c", f"{shell_setup(plane)}\n{command}"],
            cwd=plane.folder,
            text=True,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            timeout=COMMAND_TIMEOUT_SECONDS,
        )
        step = {"command": command.split("\n", 1)[0], **reduce(command, done.stdout, done.stderr, done.returncode)}
        if POD_LIST.match(command):
            # A waiting pod keeps the message of its last attempt, so only a new pod's is surely current.
            new_pods = [pod for pod in json.loads(done.stdout)["items"] if pod["metadata"]["uid"] not in older_pods]
            step["messages"] = sorted({message for pod in new_pods if (message := waiting_message(pod))})
        if not only_reads and (done.returncode == 0 or done.stdout):
            settle(plane.api)
        steps.append(step)
    # Without its scheduler or its controllers a cluster gives stable answers too, but wrong ones.
    plane.check_running()
    return steps


def check_version(plane: ControlPlane, wanted: str, asker: str) -> None:
    running = plane.api.call("GET", "/version")["gitVersion"]
    if running.removeprefix("v").split(".")[:2] != wanted.removeprefix("v").split(".")[:2]:
        sys.exit(f"{asker} needs Kubernetes {wanted}, but {running} is running.")


def version_of(path: Path) -> str:
    named = NAMED_VERSION.match(path.read_text(encoding="utf-8"))
    return named[1] if named else DEFAULT_VERSION


def plugin_of(path: Path) -> str:
    named = NAMED_PLUGIN.match(path.read_text(encoding="utf-8"))
    return named[1] if named else ""


def record(plane: ControlPlane, path: Path, runs: int) -> bool:
    script = path.read_text(encoding="utf-8")
    first = play(plane, script)
    for _ in range(runs - 1):
        for expected, found in zip(first, play(plane, script), strict=True):
            if expected != found:
                print(f"unstable {path}\n  {expected}\n  {found}", flush=True)
                return False
    path.with_suffix(".json").write_text(json.dumps(first, indent=1) + "\n")
    print(f"recorded {path}", flush=True)
    return True


def serve(plane: ControlPlane) -> None:
    print(f"# Paste these two lines into another shell:\n{shell_setup(plane)}")
    print(f"# Every plugin's score is in {plane.log('kube-scheduler')}")
    print(f"# It stops in an hour, on Ctrl-C, or with: kill {os.getpid()}", flush=True)
    time.sleep(MAX_SERVE_SECONDS)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/record", description=__doc__)
    parser.add_argument("scripts", nargs="*", type=Path, metavar="SCRIPT")
    parser.add_argument("--runs", type=int, default=2, metavar="N", help="how often to run each script (default 2)")
    parser.add_argument("--serve", action="store_true", help="only start a control plane, and print how to reach it")
    parser.add_argument("--kubernetes", metavar="VERSION", help="1.30 to 1.34 (default: the scripts' own, or 1.34)")
    arguments = parser.parse_args()
    if arguments.serve == bool(arguments.scripts):
        parser.error("give either scripts or --serve")
    if arguments.runs < 1:
        parser.error("--runs must be 1 or more")
    for path in arguments.scripts:
        if path.suffix != ".sh" or not path.is_file():
            parser.error(f"{path} is not a .sh file")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    exit_on_signals()
    plugins = {plugin_of(path) for path in arguments.scripts}
    if len(plugins) > 1:
        sys.exit("These scripts name different admission plugins. Record each group in a call of its own.")
    with whole_cluster(*plugins) as plane:
        if arguments.kubernetes:
            check_version(plane, arguments.kubernetes, "--kubernetes")
        for path in arguments.scripts:
            check_version(plane, version_of(path), f"{path}, by its `# kubernetes:` comment or for lack of one,")
        if arguments.serve:
            serve(plane)
        stable = [record(plane, path, arguments.runs) for path in arguments.scripts]
    return 0 if all(stable) else 1


if __name__ == "__main__":
    sys.exit(main())
