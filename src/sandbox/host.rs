//! One run within a host: a JVM, Node or Python that stays up between runs.
//!
//! For each line that it is sent, a host opens the three streams, does what the line asks, and
//! answers with the exit status and with 1 if it can go on, or 0. Untrusted code may forge that
//! answer, which gains it nothing: its output and what it used are seen from outside. A line's
//! words have tabs between them, and an empty one asks for nothing.

use std::io;
use std::time::Duration;

use super::server::Server;
use super::watch::{Ending, Exit, Process, Sample, TICK};

pub struct Hosted<'a> {
    server: &'a mut Server,
    /// What the host had used a tick into this run, most of it in earlier ones.
    before: Option<Sample>,
}

impl<'a> Hosted<'a> {
    pub fn new(server: &'a mut Server, request: &str) -> io::Result<Self> {
        server.send(request)?;
        Ok(Self { server, before: None })
    }
}

impl Process for Hosted<'_> {
    fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>> {
        let [status, goes_on] = match self.server.receive(patience) {
            Ok(None) => return Ok(None),
            Ok(Some(reply)) => reply,
            Err(_) => [-1.0, 0.0],
        };
        if goes_on == 0.0 {
            self.kill();
        }
        Ok(Some(Exit { ending: Ending::Exited(status as i32), used: None }))
    }

    fn sample(&mut self) -> Option<Sample> {
        let now = self.server.process.sample()?;
        let before = self.before.get_or_insert(now);
        Some(Sample {
            processor_seconds: now.processor_seconds - before.processor_seconds
                + TICK.as_secs_f64(),
            written: now.written.saturating_sub(before.written),
            ..now
        })
    }

    fn signal(&mut self, signal: i32) {
        self.server.process.signal(signal);
    }

    fn kill(&mut self) {
        self.server.process.kill();
    }
}
