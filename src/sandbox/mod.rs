//! Starting a process, watching it, and on Linux confining it. `docs/security.md` has the model.
//!
//! A [`Sandbox`] runs one [`Command`] again and again, each time from a clean folder. How it starts
//! a run depends on the command's [`Role`]: as a child process, as a fork of a fork server, or as a
//! request to a host. Whichever it is, `watch` holds the run to its [`Limits`] from outside, and the
//! caller gets an [`Outcome`]. The package's `running/sandboxes/` is that caller.

mod folder;
mod host;
mod process;
mod server;
mod watch;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
mod unconfined;
#[cfg(not(target_os = "linux"))]
use unconfined as system;

pub use folder::Printed;
pub use process::stack_bytes;
pub use system::{Confinement, FORK_SERVER_FILES};
pub use watch::{Ending, Usage};

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Poll, Result};
use folder::Folder;
use host::HostedRun;
use process::ChildProcess;
use server::Server;
use watch::watch;

/// The seconds that a host may take to start. A JVM that has to compile itself first takes two.
const HOST_STARTUP_SECONDS: f64 = 20.0;
/// Where tools look for the temporary folder, on Unix and on Windows.
const TEMPORARY_FOLDER_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A trusted tool, such as a compiler, that reads an untrusted file and may start other tools.
    Tool,
    /// Untrusted code. If it is confined, the command must be a fork server that starts it.
    Program,
    /// A runtime that stays up, and runs untrusted code within itself when asked.
    Host,
}

/// What a sandbox runs.
pub struct Command {
    pub arguments: Vec<OsString>,
    pub role: Role,
    /// All of its environment, but for what the sandbox sets itself.
    pub environment: Vec<(OsString, OsString)>,
    pub limits: Limits,
    /// The signal on which it prints where it is. A run that is over its time gets that first.
    pub traceback_signal: Option<i32>,
}

/// What a process may use. Time is not among them, since it differs from run to run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub megabytes: f64,
    /// What it may print to stdout.
    pub output_bytes: u64,
    /// What it may set aside beyond `megabytes`, and never touch.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub reserved_megabytes: f64,
}

pub struct Outcome {
    pub usage: Usage,
    pub printed: Printed,
}

/// A place to run one command, again and again, each time from a clean start.
pub struct Sandbox {
    /// The fork server or the host, once a run has needed it.
    server: Option<Server>,
    folder: Folder,
    command: Command,
    confinement: Option<Arc<Confinement>>,
}

impl Sandbox {
    /// `root` is a folder to make, which the caller removes after dropping the sandbox.
    pub fn new(
        root: PathBuf,
        command: Command,
        confinement: Option<Arc<Confinement>>,
    ) -> Result<Self> {
        let folder = Folder::new(root, confinement.as_deref().and_then(Confinement::user))?;
        Ok(Self { server: None, folder, command, confinement })
    }

    /// Where the command runs. What it leaves there stays until the next run.
    pub fn working_directory(&self) -> &Path {
        &self.folder.working_directory
    }

    /// All that the command may write in. The working directory lies within it.
    pub fn scratch_folder(&self) -> &Path {
        &self.folder.scratch
    }

    /// Starts the fork server, if the command has one, and does not wait for it to be ready. The
    /// first run then has less to wait for.
    pub fn start_fork_server(&mut self) -> Result<()> {
        if let (Role::Program, Some(confinement), None) =
            (self.command.role, &self.confinement, &self.server)
        {
            let command = self.prepare()?;
            self.server = Some(system::start_fork_server(command, confinement, &self.folder)?);
        }
        Ok(())
    }

    /// Runs on `stdin`, with `files` in the working directory, for at most `seconds`. A host is
    /// told what to run by `request`.
    pub fn run(
        &mut self,
        request: &str,
        stdin: &[u8],
        files: &[(PathBuf, &[u8])],
        seconds: f64,
        poll: Poll,
    ) -> Result<Outcome> {
        let streams = self.folder.reset(stdin, files)?;
        let running = self.server.take().filter(|server| server.process.is_running());
        let (folder, command) = (&self.folder, &self.command);
        let usage = match (command.role, &self.confinement) {
            (Role::Host, _) => {
                let host = self.server.insert(running.map_or_else(|| self.start_host(poll), Ok)?);
                let mut run = HostedRun::start(host, request, command.limits.megabytes)?;
                watch(&mut run, folder, command, seconds, poll)
            }
            (Role::Program, Some(confinement)) => {
                let start = || system::start_fork_server(self.prepare()?, confinement, folder);
                let server = self.server.insert(running.map_or_else(start, Ok)?);
                watch(&mut system::fork(server)?, folder, command, seconds, poll)
            }
            _ => {
                let mut child = ChildProcess::with_streams(self.prepare()?, &streams)?;
                watch(&mut child, folder, command, seconds, poll)
            }
        }?;
        let printed = streams.read(command.limits.output_bytes, usage.printed_before_signal)?;
        Ok(Outcome { usage, printed })
    }

    /// Starts a host, and waits for it to answer its first line, which has the paths of the streams.
    fn start_host(&self, poll: Poll) -> Result<Server> {
        let mut server = Server::start(self.prepare()?, &self.folder)?;
        let paths = self.folder.stream_paths.each_ref().map(|path| path.to_string_lossy());
        let megabytes = self.command.limits.megabytes;
        let mut startup = HostedRun::start(&mut server, &paths.join("\t"), megabytes)?;
        match watch(&mut startup, &self.folder, &self.command, HOST_STARTUP_SECONDS, poll)?.ending {
            Ending::Exited(0) => Ok(server),
            _ => Err(server.stop_with_error().into()),
        }
    }

    /// The command as the system is to start it: in its folder, on its own, and confined.
    fn prepare(&self) -> io::Result<std::process::Command> {
        let mut arguments = self.command.arguments.iter().cloned();
        let mut prepared = std::process::Command::new(arguments.next().unwrap_or_default());
        prepared.args(arguments).current_dir(&self.folder.working_directory);
        prepared.env_clear().envs(self.command.environment.iter().cloned());
        prepared.envs(TEMPORARY_FOLDER_VARIABLES.map(|name| (name, &self.folder.scratch)));
        process::isolate(&mut prepared);
        if let Some(confinement) = &self.confinement {
            confinement.apply(&mut prepared, &self.folder, &self.command)?;
        }
        Ok(prepared)
    }
}
