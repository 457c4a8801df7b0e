//! The real etcd, kube-apiserver and kube-scheduler on loopback. No controller runs, so objects stay as written.

use std::fs::{self, File};
use std::io;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::Result;
use crate::api::Api;
use crate::processes::Processes;
use crate::scheduler::{self, SchedulerLog};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct ControlPlane {
    pub api: Api,
    programs: PathBuf,
    processes: Processes,
}

impl ControlPlane {
    /// Starts everything but the scheduler.
    pub fn start(programs: &Path) -> Result<Self> {
        let [etcd_port, peer_port, server_port, proxy_port] = free_ports()?;
        let mut plane =
            Self { api: Api::new(proxy_port), programs: programs.canonicalize()?, processes: Processes::new()? };
        plane.write_credentials(server_port)?;
        plane.start_etcd(etcd_port, peer_port)?;
        plane.start_api_server(server_port, etcd_port)?;
        plane.launch(
            "kubectl",
            &["proxy", "--kubeconfig=kubeconfig", "--address=127.0.0.1", &format!("--port={proxy_port}")],
        )?;
        plane.wait_until("the API server is ready", |api| {
            api.is_ready() && api.get("/api/v1/namespaces/default").is_ok()
        })?;
        Ok(plane)
    }

    /// Starts a scheduler with the default profile, and waits until it has read the cluster.
    pub fn start_scheduler(&mut self) -> Result<SchedulerLog> {
        // Claims are judged as usual, but not bound: that would change the fixtures, and wait for a controller.
        let without_binding = json!({"disabled": [{"name": "VolumeBinding"}]});
        let config = json!({
            "apiVersion": "kubescheduler.config.k8s.io/v1",
            "kind": "KubeSchedulerConfiguration",
            "clientConnection": {"kubeconfig": "kubeconfig", "qps": 1000, "burst": 1000},
            "leaderElection": {"leaderElect": false},
            "profiles": [{"plugins": {"reserve": without_binding, "preBind": without_binding}}],
        });
        fs::write(self.processes.folder().join("scheduler.json"), config.to_string())?;
        let (reader, writer) = io::pipe()?;
        let mut command = self.command("kube-scheduler");
        command.args(["--config=scheduler.json", "--secure-port=0", scheduler::VERBOSITY]);
        self.processes.start("kube-scheduler", command.stdout(Stdio::null()).stderr(writer))?;
        // The command holds a copy of the pipe, which would hide the scheduler's death.
        drop(command);
        SchedulerLog::follow(reader)
    }

    pub fn stop_scheduler(&mut self) {
        self.processes.stop("kube-scheduler");
    }

    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Api) -> bool) -> Result<()> {
        let started = Instant::now();
        while !holds(&self.api) {
            if let Some(program) = self.processes.ended() {
                return Err(format!("{program} stopped:\n{}", self.log_tail(program)).into());
            }
            if started.elapsed() > PATIENCE {
                return Err(format!("gave up waiting until {what}:\n{}", self.log_tail("kube-apiserver")).into());
            }
            sleep((started.elapsed() / 4).clamp(Duration::from_millis(1), Duration::from_millis(200)));
        }
        Ok(())
    }

    fn write_credentials(&self, server_port: u16) -> Result<()> {
        let token = format!("{:032x}", fastrand::u128(..));
        let server = format!("https://127.0.0.1:{server_port}");
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "local", "cluster": {"server": server, "insecure-skip-tls-verify": true}}],
            "users": [{"name": "tester", "user": {"token": token}}],
            "contexts": [{"name": "local", "context": {"cluster": "local", "user": "tester"}}],
            "current-context": "local",
        });
        fs::write(self.processes.folder().join("kubeconfig"), kubeconfig.to_string())?;
        fs::write(self.processes.folder().join("tokens.csv"), format!("{token},tester,tester,system:masters\n"))?;
        Ok(())
    }

    fn start_etcd(&mut self, port: u16, peer_port: u16) -> Result<()> {
        let flags = [
            "--data-dir=etcd",
            "--unsafe-no-fsync",
            &format!("--listen-client-urls=http://127.0.0.1:{port}"),
            &format!("--advertise-client-urls=http://127.0.0.1:{port}"),
            &format!("--listen-peer-urls=http://127.0.0.1:{peer_port}"),
        ];
        self.launch("etcd", &flags)
    }

    fn start_api_server(&mut self, port: u16, etcd_port: u16) -> Result<()> {
        let flags = [
            &format!("--etcd-servers=http://127.0.0.1:{etcd_port}"),
            &format!("--secure-port={port}"),
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--token-auth-file=tokens.csv",
            "--cert-dir=certs",
            // The server insists on a signing key. The one that it makes for its own certificate will do.
            "--service-account-key-file=certs/apiserver.key",
            "--service-account-signing-key-file=certs/apiserver.key",
            "--service-account-issuer=https://localhost",
            // Both rely on controllers: one to make the default account, one to lift a new node's not-ready taint.
            "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition",
            "--enable-priority-and-fairness=false",
        ];
        self.launch("kube-apiserver", &flags)
    }

    fn launch(&mut self, program: &'static str, flags: &[&str]) -> Result<()> {
        let log = File::create(self.log_path(program))?;
        let mut command = self.command(program);
        self.processes.start(program, command.args(flags).stdout(log.try_clone()?).stderr(log))
    }

    /// The environment is emptied so that no setting of the user's points a program at another cluster.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.processes.folder()).env_clear().env("HOME", self.processes.folder());
        command
    }

    fn log_path(&self, program: &str) -> PathBuf {
        self.processes.folder().join(format!("{program}.log"))
    }

    fn log_tail(&self, program: &str) -> String {
        let log = fs::read_to_string(self.log_path(program)).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        lines[lines.len().saturating_sub(10)..].join("\n")
    }
}

fn free_ports<const N: usize>() -> io::Result<[u16; N]> {
    let mut ports = [0; N];
    // Held until all are chosen, so that no port comes up twice.
    let mut listeners = Vec::new();
    for port in &mut ports {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        *port = listener.local_addr()?.port();
        listeners.push(listener);
    }
    Ok(ports)
}
