//! Child processes and their scratch folder, none of which outlives this program.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::Result;

/// No destructor runs on Ctrl-C or `kill`, but our end of a pipe always closes. This script reads lists of live
/// process ids from such a pipe, and cleans up when it does.
const JANITOR: &str = r#"
while read -r line; do pids=$line; done
[ -z "$pids" ] || { kill -KILL $pids; sleep 0.2; }
rm -rf "$1"
"#;

pub struct Processes {
    children: Vec<(&'static str, Child)>,
    janitor: Child,
    folder: TempDir,
}

impl Processes {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("lunch-rush-conformance-").tempdir()?;
        // In a process group of its own, Ctrl-C does not reach it.
        let janitor = Command::new("sh")
            .args(["-c", JANITOR, "janitor"])
            .arg(folder.path())
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Self { children: Vec::new(), janitor, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn start(&mut self, name: &'static str, command: &mut Command) -> Result<()> {
        let child = command
            .stdin(Stdio::null())
            .spawn()
            .map_err(|error| format!("cannot start {}: {error}", command.get_program().display()))?;
        self.children.push((name, child));
        self.inform_janitor();
        Ok(())
    }

    pub fn stop(&mut self, name: &str) {
        for (_, mut child) in self.children.extract_if(.., |(other, _)| *other == name) {
            // Either call fails only if the process is gone already.
            let _ = child.kill();
            let _ = child.wait();
        }
        self.inform_janitor();
    }

    /// The name of a process that has ended by itself.
    pub fn ended(&mut self) -> Option<&'static str> {
        self.children.iter_mut().find_map(|(name, child)| matches!(child.try_wait(), Ok(Some(_))).then_some(*name))
    }

    fn inform_janitor(&mut self) {
        let ids: Vec<String> = self.children.iter().map(|(_, child)| child.id().to_string()).collect();
        if let Some(pipe) = &mut self.janitor.stdin {
            // Without a janitor, `drop` still cleans up after an ordinary end.
            let _ = pipe.write_all(format!("{}\n", ids.join(" ")).as_bytes());
        }
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        while let Some(&(name, _)) = self.children.last() {
            self.stop(name);
        }
        // Waiting closes the pipe first.
        let _ = self.janitor.wait();
    }
}
