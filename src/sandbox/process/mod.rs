//! A command that is started in the ordinary way, on any system. It runs in a group of its own, so
//! that nothing which it starts outlives it. What a group is depends on the system.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::Duration;

use super::folder::Streams;
use super::watch::{Ending, Exit, Process, Sample};
use crate::translation::phrase;
pub use group::{isolate, stack_bytes};

pub struct ChildProcess {
    child: Child,
    /// It and all that it has started, until they are ended.
    group: Option<group::Group>,
}

impl ChildProcess {
    pub fn with_streams(mut command: Command, streams: &Streams) -> io::Result<Self> {
        command.stdin(streams.stdin.try_clone()?);
        command.stdout(streams.stdout.try_clone()?);
        command.stderr(streams.stderr.try_clone()?);
        Self::start(command)
    }

    /// Starts a command whose stdin and stdout are set to be pipes, and returns those too.
    pub fn with_pipes(command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut spawned = Self::start(command)?;
        let pipes = spawned.child.stdin.take().zip(spawned.child.stdout.take());
        let (input, output) = pipes.expect("both were asked for");
        Ok((spawned, input, output))
    }

    fn start(mut command: Command) -> io::Result<Self> {
        let child = command.spawn().map_err(|cause| {
            let (tool, reason) = (command.get_program().display().to_string(), cause.to_string());
            io::Error::other(phrase!("fault-not-started", tool = tool, reason = reason).to_string())
        })?;
        Ok(Self { group: Some(group::Group::of(&child)), child })
    }

    pub fn is_running(&self) -> bool {
        self.group.is_some()
    }

    /// Returns `None` once it has been ended, since its id may then pass to another process.
    pub fn id(&self) -> Option<u32> {
        self.is_running().then(|| self.child.id())
    }
}

impl Process for ChildProcess {
    fn wait(&mut self, timeout: Duration) -> io::Result<Option<Exit>> {
        if self.is_running() && !group::ends_within(&self.child, timeout)? {
            return Ok(None);
        }
        let resources = self.group.as_ref().and_then(|group| group.account(&self.child));
        self.kill();
        Ok(Some(Exit { ending: self.child.wait()?.into(), resources }))
    }

    fn sample(&mut self) -> Option<Sample> {
        self.group.as_ref()?.sample(&self.child)
    }

    fn signal(&mut self, signal: i32) {
        self.group.iter().for_each(|group| group.signal(signal));
    }

    fn kill(&mut self) {
        self.group = None;
        self.child.kill().ok();
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        self.kill();
        self.child.wait().ok();
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signalled(signal);
        }
        Self::Exited(status.code().unwrap_or(-1))
    }
}
