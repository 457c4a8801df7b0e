"""Splits a case's script into commands, and reduces a command's output to what must agree."""

import json
import re

from api import Json

GENERATED = re.compile(r"(-[bcdfghjklmnpqrstvwxz2456789]{5,10})+\b")
AGE = re.compile(r"(?<= )\d+[smhd](\d+[smh])?(?= |$)", re.MULTILINE)
ADDRESS = re.compile(r"\b\d+\.\d+\.\d+\.\d+\b")
PROVISIONED = re.compile(r"\bpvc-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b")
POD_LIST = re.compile(r"kubectl get pods( -A)? -o json$")
NODE_LIST = "kubectl get nodes -o json"


def commands(script: str) -> list[str]:
    """One command a line; a here-document or a trailing backslash continues it."""
    found = []
    lines = iter(script.splitlines())
    for line in lines:
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        while line.endswith("\\"):
            line += "\n" + next(lines, "")
        if opener := re.search(r"<<-?\s*['\"]?(\w+)", line):
            for body in lines:
                line += "\n" + body
                if body.strip() == opener[1]:
                    break
        found.append(line)
    return found


def pod_name(pod: Json) -> str:
    meta = pod["metadata"]
    return f"{meta.get('namespace', 'default')}/{GENERATED.sub('-*', meta['name'])}"


def pod_row(pod: Json) -> str:
    state = "Terminating" if pod["metadata"].get("deletionTimestamp") else pod["status"]["phase"]
    return f"{pod_name(pod)} {state} on {pod['spec'].get('nodeName') or '<none>'}"


def waiting_message(pod: Json) -> str | None:
    for condition in pod["status"].get("conditions", []):
        if condition["type"] == "PodScheduled" and condition["status"] == "False":
            return f"{pod_name(pod)}: {condition.get('message', '')}"
    return None


def node_row(node: Json) -> str:
    taints = sorted(f"{t['key']}={t.get('value', '')}:{t['effect']}" for t in node.get("spec", {}).get("taints") or [])
    ready = next(c["status"] for c in node["status"]["conditions"] if c["type"] == "Ready")
    return " ".join([node["metadata"]["name"], f"Ready={ready}", *taints])


def text_lines(command: str, text: str) -> list[str]:
    """Lines without what varies from run to run: generated names, ages, addresses, padding."""
    text = GENERATED.sub("-*", PROVISIONED.sub("pvc-*", text))
    table = " AGE" in text.split("\n", 1)[0]
    if table:
        text = ADDRESS.sub("<none>", AGE.sub("AGE", text))
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if " drain " in command:
        # Drain works on its pods at the same time, and repeats itself while it retries.
        return sorted(set(lines))
    return lines[:1] + sorted(lines[1:]) if table else lines


def reduce(command: str, stdout: str, stderr: str, status: int) -> Json:
    """What the engine and the real cluster must have in common for one command."""
    first_line = command.split("\n", 1)[0].strip()
    if first_line.endswith("# exit-only"):
        return {"exit": status}
    if status == 0 and POD_LIST.match(first_line):
        return {"exit": 0, "pods": sorted(pod_row(p) for p in json.loads(stdout)["items"])}
    if status == 0 and first_line == NODE_LIST:
        return {"exit": 0, "nodes": sorted(node_row(n) for n in json.loads(stdout)["items"])}
    return {"exit": status, "stdout": text_lines(first_line, stdout), "stderr": text_lines(first_line, stderr)}
