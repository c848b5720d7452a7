//! A command started in the ordinary way, on any system.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::folder::Streams;
use super::watch::{Ending, Exit, Process};

pub struct Spawned(Child);

impl Spawned {
    pub fn new(
        mut command: Command,
        Streams([input, output, errors]): &Streams,
    ) -> io::Result<Self> {
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        command.spawn().map(Self).map_err(|error| could_not_start(&command, error))
    }
}

pub fn could_not_start(command: &Command, cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("could not start {}: {cause}", command.get_program().display()))
}

impl Process for Spawned {
    fn id(&self) -> u32 {
        self.0.id()
    }

    fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>> {
        let began = Instant::now();
        while began.elapsed() < patience {
            if let Some(status) = self.0.try_wait()? {
                self.kill(); // Whatever it started.
                return Ok(Some(Exit { ending: status.into(), used: None }));
            }
            std::thread::sleep(patience / 20);
        }
        Ok(None)
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        // SAFETY: a system call that takes no pointer, aimed at the group that we made.
        unsafe {
            libc::killpg(self.0.id() as i32, libc::SIGKILL);
        }
        self.0.kill().ok();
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
