//! The public way to play scripts.

use std::io;

use crate::{
    Error,
    api::KubernetesVersion,
    cluster::{Action, AdmissionPlugins, Cluster, Kubelet},
    kubectl::{Files, Outcome, Shell},
    manifest,
    text::Message,
};

/// Turns a file's bytes into text with Unix line ends. It follows a byte-order mark and replaces bad bytes.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let text = manifest::decode(&bytes).map_err(|error| Error(error.message()))?;
    Ok(manifest::normalise(&text).into_owned())
}

/// A shell with kubectl, on a cluster that starts empty. A clone is cheap and goes its own way.
#[derive(Clone)]
pub struct Terminal(pub(crate) Shell);

impl Terminal {
    pub fn new() -> Terminal {
        Terminal::with_seed(0)
    }

    /// The seed breaks ties and makes names. The same seed and script give the same run.
    pub fn with_seed(seed: u64) -> Terminal {
        Terminal(Shell::new(Cluster::new(Kubelet::Instant, seed)))
    }

    /// Makes kubelets check each pod and take three seconds to start it, as they do on the board.
    #[must_use]
    pub fn with_lifelike_kubelets(mut self) -> Terminal {
        self.0.cluster.set_kubelet(Kubelet::Lifelike);
        self
    }

    /// Makes the cluster and kubectl follow this version. If it was not run, the next command's hints say so.
    #[must_use]
    pub fn with_kubernetes(mut self, kubernetes: KubernetesVersion) -> Terminal {
        self.0.cluster.apply(Action::SetKubernetes(kubernetes)).ok();
        self
    }

    /// Turns on these admission plugins, such as `ExtendedResourceToleration`, beside the default ones.
    pub fn with_admission(mut self, plugins: &[String]) -> Result<Terminal, Error> {
        self.0.cluster = self.0.cluster.with_admission(AdmissionPlugins::enabling(plugins).map_err(Error)?);
        Ok(self)
    }

    /// Lets `-f NAME` and `cat NAME` read files that the shell does not have. Nothing is ever written back.
    #[must_use]
    pub fn with_files(mut self, read: impl Fn(&str) -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Terminal {
        self.0.files = Files::backed_by(move |name| decode(read(name)?).map_err(io::Error::other));
        self
    }

    /// Runs each command of the script, going on after one that fails.
    pub fn run(&mut self, script: &str) -> Vec<Outcome> {
        self.0.run(script)
    }
}

impl Default for Terminal {
    fn default() -> Terminal {
        Terminal::new()
    }
}

/// Words a message for the `lunch-rush` program, which is a crate of its own. It is no part of the public API.
pub fn program_text(id: &'static str, arguments: &[(&'static str, &str)]) -> String {
    arguments.iter().fold(Message::new(id), |message, &(name, value)| message.with(name, value.into())).to_string()
}
