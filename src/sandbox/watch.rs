//! Holding a running process to its limits.

use std::io;
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::system;
use crate::error::{Poll, Result};

const TICK: Duration = Duration::from_millis(10);
const THREADS: u64 = 256;
const FILES: u64 = 1000;
/// How many times the output limit may be written in all, deleted files included.
const WRITES: u64 = 8;

#[derive(Clone, Copy)]
pub struct Limits {
    pub megabytes: f64,
    /// In bytes, for each stream and each file.
    pub output: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signalled(i32),
    OverTime,
    OverMemory,
    OverOutput,
    OverDisk,
    OverThreads,
}

pub trait Process {
    fn id(&self) -> u32;

    /// `None` if it is still running after `patience`.
    fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>>;

    fn kill(&mut self);
}

pub struct Exit {
    pub ending: Ending,
    /// Processor seconds and peak megabytes, if the system accounted for them.
    pub used: Option<(f64, f64)>,
}

/// A look at a running process.
#[derive(Clone, Copy)]
pub struct Sample {
    pub processor_seconds: f64,
    pub megabytes: f64,
    pub threads: u64,
    pub written: u64,
    /// No thread is running, or even waiting for a processor.
    pub is_asleep: bool,
}

pub struct Report {
    pub ending: Ending,
    pub seconds: f64,
    pub megabytes: Option<f64>,
}

/// Waits for the process to end, or ends it. Either way it is gone when this returns.
pub fn watch(
    process: &mut impl Process,
    folder: &Folder,
    limits: Limits,
    seconds: f64,
    poll: Poll,
) -> Result<Report> {
    let mut meter = Meter::new(limits, seconds);
    let mut broken = Ok(None);
    let exit = loop {
        if let Some(exit) = process.wait(TICK).inspect_err(|_| process.kill())? {
            break exit;
        }
        if matches!(broken, Ok(None)) {
            meter.record(system::sample(process.id()));
            broken = poll().map(|()| meter.broken(folder));
        }
        if !matches!(broken, Ok(None)) {
            process.kill();
        }
    };
    meter.account(exit.used);
    let ending = broken?.or_else(|| meter.broken(folder)).unwrap_or(exit.ending);
    Ok(Report { ending, seconds: meter.seconds(), megabytes: meter.peak })
}

/// What a process has used so far.
struct Meter {
    limits: Limits,
    allowed: f64,
    began: Instant,
    looked: Instant,
    /// `None` where the system does not tell, and only the clock on the wall can.
    computed: Option<f64>,
    slept: f64,
    peak: Option<f64>,
    threads: u64,
    written: u64,
}

impl Meter {
    fn new(limits: Limits, allowed: f64) -> Self {
        let now = Instant::now();
        Self {
            limits,
            allowed,
            began: now,
            looked: now,
            computed: None,
            slept: 0.0,
            peak: None,
            threads: 0,
            written: 0,
        }
    }

    fn record(&mut self, sample: Option<Sample>) {
        // A long gap means that this process was held up, and says nothing of that one.
        let gap = std::mem::replace(&mut self.looked, Instant::now()).elapsed().min(5 * TICK);
        if let Some(sample) = sample {
            self.slept += if sample.is_asleep { gap.as_secs_f64() } else { 0.0 };
            (self.threads, self.written) = (sample.threads, sample.written);
            self.account(Some((sample.processor_seconds, sample.megabytes)));
        }
    }

    fn account(&mut self, used: Option<(f64, f64)>) {
        if let Some((seconds, megabytes)) = used {
            self.computed = Some(seconds);
            self.peak = Some(self.peak.map_or(megabytes, |peak| peak.max(megabytes)));
        }
    }

    /// What it computed plus what it slept. Waiting for a processor does not count, so that a busy
    /// machine does not make a program slow.
    fn seconds(&self) -> f64 {
        self.computed.map_or(self.began.elapsed().as_secs_f64(), |computed| computed + self.slept)
    }

    fn broken(&self, folder: &Folder) -> Option<Ending> {
        let (Limits { megabytes, output }, (files, stored)) = (self.limits, folder.stored());
        let is_stuck = self.began.elapsed().as_secs_f64() > 60.0 + 50.0 * self.allowed;
        let tests = [
            (folder.printed() >= output, Ending::OverOutput),
            (files > FILES || stored.max(self.written) > WRITES * output, Ending::OverDisk),
            (self.peak.is_some_and(|peak| peak > megabytes), Ending::OverMemory),
            (self.threads > THREADS, Ending::OverThreads),
            (self.seconds() > self.allowed || is_stuck, Ending::OverTime),
        ];
        tests.into_iter().find_map(|(is_broken, ending)| is_broken.then_some(ending))
    }
}
