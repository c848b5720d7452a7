//! One run within a host: a JVM, Node or Python that stays up between runs.
//!
//! A host's first line has the paths of the three streams. For each later line it opens them, does
//! what the line asks, and answers with the exit status and with 1 if it can go on, or 0. A line's
//! fields have tabs between them, and an empty one asks for nothing. Untrusted code may forge the
//! answer, which gains it nothing: its output and what it used are seen from outside.

use std::io;
use std::time::Duration;

use super::server::Server;
use super::system;
use super::watch::{Ending, Exit, Process, Sample, TICK};

/// The exit status of a run whose host died without an answer. No program can exit with it.
const HOST_DIED: i32 = -1;

pub struct HostedRun<'a> {
    host: &'a mut Server,
    max_megabytes: f64,
    /// The host's totals at this run's first sample. They are subtracted from later ones, and one
    /// tick is added back for the time before that sample.
    first_sample: Option<Sample>,
}

impl<'a> HostedRun<'a> {
    pub fn start(host: &'a mut Server, request: &str, max_megabytes: f64) -> io::Result<Self> {
        host.send(request)?;
        Ok(Self { host, max_megabytes, first_sample: None })
    }
}

impl Process for HostedRun<'_> {
    fn wait(&mut self, timeout: Duration) -> io::Result<Option<Exit>> {
        let (status, can_go_on) = match self.host.receive(timeout) {
            Ok(None) => return Ok(None),
            Ok(Some([status, can_go_on])) => (status as i32, can_go_on != 0.0),
            Err(_) => (HOST_DIED, false),
        };
        // A peak may come and go between two samples. The system keeps the highest one for as long
        // as the host lives, so a host that has broken the limit cannot serve another run.
        let peak = self.host.process.id().and_then(system::peak_megabytes);
        let is_over_memory = peak.is_some_and(|peak| peak > self.max_megabytes);
        if is_over_memory || !can_go_on {
            self.kill();
        }
        let ending = if is_over_memory { Ending::OverMemory } else { Ending::Exited(status) };
        Ok(Some(Exit { ending, resources: None }))
    }

    fn sample(&mut self) -> Option<Sample> {
        let mut sample = self.host.process.sample()?;
        let first = *self.first_sample.get_or_insert(sample);
        sample.resources.processor_seconds +=
            TICK.as_secs_f64() - first.resources.processor_seconds;
        sample.bytes_written = sample.bytes_written.saturating_sub(first.bytes_written);
        Some(sample)
    }

    fn signal(&mut self, signal: i32) {
        self.host.process.signal(signal);
    }

    fn kill(&mut self) {
        self.host.process.kill();
    }
}
