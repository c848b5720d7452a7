//! Starting a program, watching it, and on Linux confining it. `docs/security.md` has the model.

mod folder;
mod process;
mod watch;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(not(target_os = "linux"))]
use elsewhere as system;

pub use system::Confinement;
pub use watch::{Ending, Limits};

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use crate::error::{Poll, Result};
use folder::Folder;
use process::Spawned;
use system::Server;

/// What a sandbox runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A trusted tool that reads an untrusted file, and may start other tools.
    Compiler,
    /// Untrusted code. If it is confined, the command must be a fork server that starts it.
    Program,
}

pub struct Outcome {
    pub ending: Ending,
    pub seconds: f64,
    pub megabytes: Option<f64>,
    pub stdout: String,
    pub stderr: String,
}

/// A place to run one command, again and again, each time from a clean start.
pub struct Sandbox {
    folder: Folder,
    command: Vec<OsString>,
    role: Role,
    limits: Limits,
    confinement: Option<Arc<Confinement>>,
    server: Option<Server>,
}

impl Sandbox {
    /// `root` is a folder to make, which the caller removes after dropping the sandbox.
    pub fn new(
        root: PathBuf,
        command: Vec<OsString>,
        role: Role,
        limits: Limits,
        confinement: Option<Arc<Confinement>>,
    ) -> Result<Self> {
        let folder = Folder::new(root, confinement.as_ref().and_then(|it| it.user()))?;
        Ok(Self { folder, command, role, limits, confinement, server: None })
    }

    /// The command's working directory. What it leaves there stays until the next run.
    pub fn directory(&self) -> &Path {
        &self.folder.directory
    }

    /// Runs the command on `stdin`, with `files` in its working directory, for at most `seconds`.
    pub fn run(
        &mut self,
        stdin: &[u8],
        files: &[(PathBuf, &[u8])],
        seconds: f64,
        poll: Poll,
    ) -> Result<Outcome> {
        let streams = self.folder.reset(stdin, files)?;
        let limits = self.limits;
        let report = match &self.confinement {
            Some(confinement) if self.role == Role::Program => {
                let mut server = match self.server.take() {
                    Some(server) => server,
                    None => Server::start(self.command()?, confinement, &self.folder)?,
                };
                let report = watch::watch(&mut server.fork()?, &self.folder, limits, seconds, poll);
                self.server = Some(server);
                report
            }
            _ => watch::watch(
                &mut Spawned::new(self.command()?, &streams)?,
                &self.folder,
                limits,
                seconds,
                poll,
            ),
        }?;
        let (stdout, stderr) = streams.printed(limits.output)?;
        Ok(Outcome {
            ending: report.ending,
            seconds: report.seconds,
            megabytes: report.megabytes,
            stdout,
            stderr,
        })
    }

    fn command(&self) -> Result<Command> {
        let mut command =
            Command::new(self.command.first().map_or(Default::default(), OsString::as_os_str));
        command.args(self.command.iter().skip(1)).current_dir(&self.folder.directory);
        // A group of its own can be killed as one, and does not hear the terminal's Ctrl-C.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        if let Some(confinement) = &self.confinement {
            confinement.apply(&mut command, &self.folder, self.role, self.limits)?;
        }
        Ok(command)
    }
}
