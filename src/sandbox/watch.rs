//! Holding a running process to its limits.

use std::io;
use std::time::{Duration, Instant};

use super::Plan;
use super::folder::Folder;
use crate::error::{Poll, Result};

pub const TICK: Duration = Duration::from_millis(10);
const THREADS: u64 = 256;
const FILES: u64 = 1000;
/// How many times the output limit may be written in all, deleted files included.
const WRITES: u64 = 8;
/// For how many ticks a process that has been warned may compute before it is killed.
const LAST_WORDS: u32 = 30;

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
    /// `None` if it is still running after `patience`.
    fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>>;

    fn sample(&mut self) -> Option<Sample>;

    fn signal(&mut self, signal: i32);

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

pub struct Usage {
    pub ending: Ending,
    pub seconds: f64,
    pub megabytes: Option<f64>,
    /// The lengths of stdout and stderr when it was warned, if it was.
    pub warned_at: Option<[u64; 2]>,
}

/// Waits for the process to end, or ends it. Either way it is gone when this returns.
pub fn watch(
    process: &mut impl Process,
    folder: &Folder,
    plan: &Plan,
    seconds: f64,
    poll: Poll,
) -> Result<Usage> {
    let mut meter = Meter::new(plan, seconds);
    let broken = loop {
        if let Some(exit) = process.wait(TICK).inspect_err(|_| process.kill())? {
            meter.account(exit.used);
            return Ok(meter.usage(meter.broken(folder).unwrap_or(exit.ending), None));
        }
        meter.record(process.sample());
        if let Some(broken) = poll().map(|()| meter.broken(folder)).transpose() {
            break broken;
        }
    };
    let warning = plan.warning.filter(|_| cfg!(unix) && matches!(broken, Ok(Ending::OverTime)));
    let warned_at = warning.map(|_| folder.printed());
    if !warning.map_or(Ok(false), |signal| heeds(process, signal, folder, plan))? {
        process.kill();
        while process.wait(TICK)?.is_none() {}
    }
    Ok(meter.usage(broken?, warned_at))
}

/// Sends the signal, and waits for the process to say its last words. Gives whether it has ended.
fn heeds(
    process: &mut impl Process,
    signal: i32,
    folder: &Folder,
    plan: &Plan,
) -> io::Result<bool> {
    let mut meter = Meter::new(plan, (LAST_WORDS * TICK).as_secs_f64());
    meter.allowed += process.sample().map_or(0.0, |sample| sample.processor_seconds);
    process.signal(signal);
    while meter.broken(folder).is_none() {
        if process.wait(TICK)?.is_some() {
            return Ok(true);
        }
        meter.record(process.sample());
    }
    Ok(false)
}

/// What a process has used so far.
struct Meter<'a> {
    plan: &'a Plan,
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

impl<'a> Meter<'a> {
    fn new(plan: &'a Plan, allowed: f64) -> Self {
        let now = Instant::now();
        Self {
            plan,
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
        let watched = self.looked - self.began + self.looked.elapsed().min(TICK);
        self.computed.map_or(watched.as_secs_f64(), |computed| computed + self.slept)
    }

    fn usage(&self, ending: Ending, warned_at: Option<[u64; 2]>) -> Usage {
        Usage { ending, seconds: self.seconds(), megabytes: self.peak, warned_at }
    }

    fn broken(&self, folder: &Folder) -> Option<Ending> {
        let (&Plan { megabytes, output, .. }, (files, stored)) = (self.plan, folder.stored());
        let is_stuck = self.began.elapsed().as_secs_f64() > 60.0 + 50.0 * self.allowed;
        let tests = [
            (folder.printed().iter().any(|&length| length >= output), Ending::OverOutput),
            (files > FILES || stored.max(self.written) > WRITES * output, Ending::OverDisk),
            (self.peak.is_some_and(|peak| peak > megabytes), Ending::OverMemory),
            (self.threads > THREADS, Ending::OverThreads),
            (self.seconds() > self.allowed || is_stuck, Ending::OverTime),
        ];
        tests.into_iter().find_map(|(is_broken, ending)| is_broken.then_some(ending))
    }
}
