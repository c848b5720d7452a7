//! Holding a running process to its limits, by sampling it from outside every few milliseconds.

use std::io;
use std::time::{Duration, Instant};

use super::folder::{Folder, StreamLengths};
use super::{Command, Limits};
use crate::error::{Poll, Result};
use crate::translation::phrase;

/// The usual time between two samples, in which a program overshoots its memory limit by a few
/// megabytes. No more than this is charged to a run for the time since its last sample.
pub const TICK: Duration = Duration::from_millis(10);
/// On Windows a sample takes many slow system calls, and what it reads changes only every 16 ms.
const SAMPLE_INTERVAL: Duration = if cfg!(windows) { Duration::from_millis(32) } else { TICK };
/// A longer gap between two samples means that the checker was held up, and says nothing of the run.
const MAX_GAP: Duration = Duration::from_millis(50);
/// A JVM has a few dozen threads, and no solution needs more.
const MAX_THREADS: u64 = 256;
/// No solution needs more files, and each sample counts them all.
const MAX_FILES: u64 = 1000;
/// A run may write this many times its output limit, about 64 MB, deleted files included.
const DISK_LIMIT_FACTOR: u64 = 8;
/// A judge ignores stderr, so only a flood of it counts, which would otherwise fill the disk.
pub const MAX_STDERR_BYTES: u64 = 256 << 20;
/// The seconds that a process gets to print its traceback. A JVM needs the most, a tenth of one.
const TRACEBACK_SECONDS: f64 = 0.3;
/// A run that has been watched for this many times its limit, and this many seconds more, without
/// using up that limit, is not being served by the machine. It is given up, with no verdict.
const STALL_FACTOR: f64 = 50.0;
const STALL_SECONDS: f64 = 60.0;
/// Where the system does not tell whether a process sleeps, it has slept through a stretch of this
/// length in which it got less than this share of a processor. A process that is awake gets more
/// even on a very busy machine, and a wait for the disk or a virus scanner is seldom so long.
const STRETCH: Duration = Duration::from_secs(2);
const MIN_SHARE_IF_AWAKE: f64 = 0.005;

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

/// One run, whether it is a child, a fork, or a request to a host.
pub trait Process {
    /// Returns `None` if it is still running after `timeout`.
    fn wait(&mut self, timeout: Duration) -> io::Result<Option<Exit>>;

    /// Returns `None` where the system does not tell.
    fn sample(&mut self) -> Option<Sample>;

    fn signal(&mut self, signal: i32);

    fn kill(&mut self);
}

pub struct Exit {
    pub ending: Ending,
    /// What it used in all, if the system has kept an account.
    pub resources: Option<Resources>,
}

#[derive(Clone, Copy)]
pub struct Resources {
    pub processor_seconds: f64,
    pub megabytes: f64,
}

/// One sample of a running process.
#[derive(Clone, Copy)]
pub struct Sample {
    pub resources: Resources,
    pub threads: u64,
    pub bytes_written: u64,
    /// Whether no thread is running, or even waiting for a processor. Windows does not tell.
    pub is_asleep: Option<bool>,
}

pub struct Usage {
    pub ending: Ending,
    pub seconds: f64,
    pub peak_megabytes: Option<f64>,
    /// How much it had printed when it was asked for a traceback, if it was.
    pub printed_before_signal: Option<StreamLengths>,
}

/// Waits for the process to end, or ends it. Either way it is gone when this returns.
pub fn watch(
    process: &mut impl Process,
    folder: &Folder,
    command: &Command,
    seconds: f64,
    poll: Poll,
) -> Result<Usage> {
    let mut meter = Meter::new(command.limits, seconds);
    let reason_to_stop = loop {
        if let Some(exit) = process.wait(SAMPLE_INTERVAL).inspect_err(|_| process.kill())? {
            meter.account(exit.resources);
            return Ok(meter.usage(meter.broken_limit(folder).unwrap_or(exit.ending), None));
        }
        meter.record(process.sample());
        if let Err(interruption) = poll() {
            break Err(interruption);
        }
        if let Some(ending) = meter.broken_limit(folder) {
            break Ok(ending);
        }
        if meter.is_stalled() {
            break Err(io::Error::other(phrase!("fault-stalled").to_string()).into());
        }
    };

    let mut printed_before_signal = None;
    let mut has_ended = false;
    if let (Some(signal), Ok(Ending::OverTime)) = (command.traceback_signal, &reason_to_stop) {
        printed_before_signal = Some(folder.stream_lengths());
        has_ended = ask_for_traceback(process, signal, folder, command.limits)?;
    }
    if !has_ended {
        process.kill();
        while process.wait(TICK)?.is_none() {}
    }
    Ok(meter.usage(reason_to_stop?, printed_before_signal))
}

/// Sends the signal, and gives the process a moment to answer. Returns whether it has ended.
fn ask_for_traceback(
    process: &mut impl Process,
    signal: i32,
    folder: &Folder,
    limits: Limits,
) -> io::Result<bool> {
    let used = process.sample().map_or(0.0, |sample| sample.resources.processor_seconds);
    let mut meter = Meter::new(limits, used + TRACEBACK_SECONDS);
    process.signal(signal);
    while meter.broken_limit(folder).is_none() && !meter.is_stalled() {
        if process.wait(SAMPLE_INTERVAL)?.is_some() {
            return Ok(true);
        }
        meter.record(process.sample());
    }
    Ok(false)
}

/// What a process has used so far.
struct Meter {
    limits: Limits,
    allowed_seconds: f64,
    /// The time by the clock, without the gaps in which the checker was paused or held up.
    watched: Duration,
    last_sampled: Instant,
    /// This is `None` where the system does not tell, and only the clock can.
    processor_seconds: Option<f64>,
    seconds_asleep: f64,
    stretch_start: Option<StretchStart>,
    peak_megabytes: Option<f64>,
    threads: u64,
    bytes_written: u64,
}

/// What a meter read when the present [`STRETCH`] began.
#[derive(Clone, Copy)]
struct StretchStart {
    watched: Duration,
    processor_seconds: f64,
}

impl Meter {
    fn new(limits: Limits, allowed_seconds: f64) -> Self {
        Self {
            limits,
            allowed_seconds,
            watched: Duration::ZERO,
            last_sampled: Instant::now(),
            processor_seconds: None,
            seconds_asleep: 0.0,
            stretch_start: None,
            peak_megabytes: None,
            threads: 0,
            bytes_written: 0,
        }
    }

    fn record(&mut self, sample: Option<Sample>) {
        let gap = std::mem::replace(&mut self.last_sampled, Instant::now()).elapsed().min(MAX_GAP);
        self.watched += gap;
        if let Some(sample) = sample {
            self.seconds_asleep += match sample.is_asleep {
                Some(true) => gap.as_secs_f64(),
                Some(false) => 0.0,
                None => self.infer_sleep(sample.resources.processor_seconds),
            };
            (self.threads, self.bytes_written) = (sample.threads, sample.bytes_written);
            self.account(Some(sample.resources));
        }
    }

    /// The seconds slept in the stretch that has just ended, if one has.
    fn infer_sleep(&mut self, processor_seconds: f64) -> f64 {
        let now = StretchStart { watched: self.watched, processor_seconds };
        let start = *self.stretch_start.get_or_insert(now);
        if now.watched < start.watched + STRETCH {
            return 0.0;
        }
        self.stretch_start = Some(now);
        let length = (now.watched - start.watched).as_secs_f64();
        let computed = processor_seconds - start.processor_seconds;
        if computed < MIN_SHARE_IF_AWAKE * length { length } else { 0.0 }
    }

    fn account(&mut self, resources: Option<Resources>) {
        if let Some(Resources { processor_seconds, megabytes }) = resources {
            self.processor_seconds =
                Some(self.processor_seconds.unwrap_or(0.0).max(processor_seconds));
            self.peak_megabytes = Some(self.peak_megabytes.unwrap_or(0.0).max(megabytes));
        }
    }

    /// What it computed plus what it slept. Waiting for a processor does not count, so that a busy
    /// machine does not make a program slow.
    fn seconds(&self) -> f64 {
        let watched = self.watched + self.last_sampled.elapsed().min(TICK);
        self.processor_seconds.map_or(watched.as_secs_f64(), |used| used + self.seconds_asleep)
    }

    fn is_stalled(&self) -> bool {
        self.watched.as_secs_f64() > STALL_FACTOR * self.allowed_seconds + STALL_SECONDS
    }

    fn usage(&self, ending: Ending, printed_before_signal: Option<StreamLengths>) -> Usage {
        let peak_megabytes = self.peak_megabytes;
        Usage { ending, seconds: self.seconds(), peak_megabytes, printed_before_signal }
    }

    fn broken_limit(&self, folder: &Folder) -> Option<Ending> {
        let (printed, stored) = (folder.stream_lengths(), folder.stored());
        let Limits { megabytes, output_bytes, .. } = self.limits;
        let bytes_written = stored.bytes.max(self.bytes_written.saturating_sub(printed.stderr));
        if printed.stdout >= output_bytes || printed.stderr >= MAX_STDERR_BYTES {
            Some(Ending::OverOutput)
        } else if stored.files > MAX_FILES || bytes_written > DISK_LIMIT_FACTOR * output_bytes {
            Some(Ending::OverDisk)
        } else if self.peak_megabytes.is_some_and(|peak| peak > megabytes) {
            Some(Ending::OverMemory)
        } else if self.threads > MAX_THREADS {
            Some(Ending::OverThreads)
        } else if self.seconds() > self.allowed_seconds {
            Some(Ending::OverTime)
        } else {
            None
        }
    }
}
