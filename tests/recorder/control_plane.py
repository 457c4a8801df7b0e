"""Starts the real Kubernetes programs of $KUBE_BIN on loopback, and stops them."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from api import CONNECTION_ERRORS, NAMESPACES, Api, Json, is_failure
from kubelets import Kubelets
from provisioner import Provisioner

START_TIMEOUT_SECONDS = 180


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
    return port


def exit_on_signals() -> None:
    """Python's own answer to SIGTERM and SIGHUP skips the clean-up, which would leave the programs running."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))


class ControlPlane:
    """Starts nothing until asked to. On leaving its `with` block it stops all that it started."""

    def __init__(self) -> None:
        self.programs = Path(os.environ["KUBE_BIN"]).resolve()
        self.folder = Path(tempfile.mkdtemp(prefix="control-plane-"))
        self.kubeconfig = self.folder / "kubeconfig"
        self.api = Api(free_port(), secrets.token_hex(16))
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.stopping = threading.Event()

    def __enter__(self) -> "ControlPlane":
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        for process in reversed(self.processes.values()):
            process.kill()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def log(self, program: str) -> Path:
        return self.folder / f"{program}.log"

    def spawn(self, program: str, *flags: str) -> None:
        with self.log(program).open("wb") as log:
            self.processes[program] = subprocess.Popen([self.programs / program, *flags], stdout=log, stderr=log)

    def check_running(self) -> None:
        for program, process in self.processes.items():
            if process.poll() is not None:
                raise RuntimeError(f"{program} has stopped:\n{self.log(program).read_text()[-2000:]}")

    def start_etcd(self) -> str:
        client_url = f"http://127.0.0.1:{free_port()}"
        peer_url = f"http://127.0.0.1:{free_port()}"
        self.spawn(
            "etcd",
            f"--data-dir={self.folder}/etcd",
            f"--listen-client-urls={client_url}",
            f"--advertise-client-urls={client_url}",
            f"--listen-peer-urls={peer_url}",
            f"--initial-advertise-peer-urls={peer_url}",
            f"--initial-cluster=default={peer_url}",
        )
        return client_url

    def start_api_server(self, *disabled_admission: str, enabled_admission: str = "") -> None:
        etcd_url = self.start_etcd()
        key = self.folder / "accounts.key"
        subprocess.run(["openssl", "genrsa", "-out", key, "2048"], check=True, capture_output=True)
        tokens = self.folder / "tokens.csv"
        tokens.write_text(f"{self.api.token},admin,admin,system:masters\n")
        disabled = ",".join(["ServiceAccount", *disabled_admission])
        self.spawn(
            "kube-apiserver",
            f"--etcd-servers={etcd_url}",
            f"--cert-dir={self.folder}/certs",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={self.api.port}",
            "--endpoint-reconciler-type=none",
            f"--token-auth-file={tokens}",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            "--service-account-issuer=https://localhost",
            "--service-cluster-ip-range=10.96.0.0/24",
            f"--disable-admission-plugins={disabled}",
            f"--enable-admission-plugins={enabled_admission}",
            "--enable-priority-and-fairness=false",
        )
        self.write_kubeconfig()
        self.wait_for(f"{NAMESPACES}/default")

    def write_kubeconfig(self) -> None:
        cluster = {"server": f"https://127.0.0.1:{self.api.port}", "insecure-skip-tls-verify": True}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "recorder",
            "clusters": [{"name": "recorder", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": self.api.token}}],
            "contexts": [{"name": "recorder", "context": {"cluster": "recorder", "user": "admin"}}],
        }
        self.kubeconfig.write_text(json.dumps(config))

    def start_scheduler(self, *flags: str, requests_per_second: int, settings: Json) -> None:
        """It has the default profile. The settings are fields of KubeSchedulerConfiguration."""
        connection = {"kubeconfig": str(self.kubeconfig), "qps": requests_per_second, "burst": requests_per_second}
        config = {
            "apiVersion": "kubescheduler.config.k8s.io/v1",
            "kind": "KubeSchedulerConfiguration",
            "clientConnection": connection,
            "leaderElection": {"leaderElect": False},
            **settings,
        }
        path = self.folder / "scheduler.json"
        path.write_text(json.dumps(config))
        self.spawn("kube-scheduler", f"--config={path}", *flags)

    def start_controller_manager(self) -> None:
        self.spawn(
            "kube-controller-manager",
            f"--kubeconfig={self.kubeconfig}",
            "--secure-port=0",
            "--leader-elect=false",
            "--kube-api-qps=500",
            "--kube-api-burst=500",
        )
        self.wait_for(f"{NAMESPACES}/default/serviceaccounts/default")

    def start_stand_in(self, sync: Callable[[], None], period_seconds: float) -> None:
        def repeat() -> None:
            while not self.stopping.wait(period_seconds):
                with suppress(*CONNECTION_ERRORS):
                    sync()

        threading.Thread(target=repeat, daemon=True).start()

    def wait_for(self, path: str) -> None:
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            self.check_running()
            # A server that is starting may refuse the connection, or answer with plain text.
            with suppress(*CONNECTION_ERRORS, ValueError):
                if not is_failure(self.api.call("GET", path)):
                    return
            time.sleep(0.3)
        raise TimeoutError(f"{path} never appeared:\n{self.log('kube-apiserver').read_text()[-2000:]}")


@contextmanager
def whole_cluster(admission: str = "") -> Iterator[ControlPlane]:
    """All the programs, with stand-ins for the kubelets and the CSI provisioners."""
    with ControlPlane() as plane:
        plane.start_api_server(enabled_admission=admission)
        # A short back-off lets the cluster settle fast. At this verbosity the log holds every plugin's score.
        backoff = {"podInitialBackoffSeconds": 1, "podMaxBackoffSeconds": 1}
        plane.start_scheduler(
            "--secure-port=0", "--v=2", "--vmodule=schedule_one=10", requests_per_second=5000, settings=backoff
        )
        plane.start_controller_manager()
        plane.start_stand_in(Kubelets(plane.api).sync, period_seconds=0.2)
        plane.start_stand_in(Provisioner(plane.api).sync, period_seconds=0.3)
        yield plane
