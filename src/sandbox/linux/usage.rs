//! What /proc says of a running process.

use std::fs;
use std::path::Path;

use crate::sandbox::watch::{Resources, Sample};

/// The numbers of the fields that are read, as proc_pid_stat(5) counts them.
const STATE: usize = 3;
const USER_TICKS: usize = 14;
const SYSTEM_TICKS: usize = 15;
const RESIDENT_PAGES: usize = 24;

pub fn sample(id: u32) -> Option<Sample> {
    let folder = Path::new("/proc").join(id.to_string());
    let process = Stat::read(&folder)?;
    let tasks = fs::read_dir(folder.join("task")).ok()?.flatten();
    let threads: Vec<_> = tasks.filter_map(|task| Stat::read(&task.path())).collect();

    let ticks = process.number(USER_TICKS)? + process.number(SYSTEM_TICKS)?;
    // A thread's own entry still shows the memory when the first thread has ended.
    let pages =
        threads.iter().filter_map(|thread| thread.number(RESIDENT_PAGES)).fold(0.0, f64::max);
    let is_awake = |thread: &Stat| matches!(thread.field(STATE), Some("R" | "D"));
    Some(Sample {
        resources: Resources {
            processor_seconds: ticks / rustix::param::clock_ticks_per_second() as f64,
            megabytes: pages * rustix::param::page_size() as f64 / f64::from(1 << 20),
        },
        threads: threads.len() as u64,
        bytes_written: bytes_written(&folder),
        is_asleep: Some(!threads.iter().any(is_awake)),
    })
}

/// The largest resident size that a process has had so far.
pub fn peak_megabytes(id: u32) -> Option<f64> {
    // The file holds a name that the process chose, which need not be text.
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// The larger of what the process has passed to `write`, and what it has made the disk store.
fn bytes_written(folder: &Path) -> u64 {
    let io = fs::read_to_string(folder.join("io")).unwrap_or_default();
    let counts = io
        .lines()
        .filter_map(|line| line.strip_prefix("wchar: ").or(line.strip_prefix("write_bytes: ")));
    counts.filter_map(|count| count.parse().ok()).max().unwrap_or(0)
}

/// A `stat` file from its third field on. The second is a name that the process chose, and may
/// hold anything.
struct Stat(String);

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let line = fs::read(folder.join("stat")).ok()?;
        let after_name = line.rsplit(|&byte| byte == b')').next()?;
        String::from_utf8(after_name.into()).ok().map(Self)
    }

    fn field(&self, number: usize) -> Option<&str> {
        self.0.split_whitespace().nth(number - STATE)
    }

    fn number(&self, field: usize) -> Option<f64> {
        self.field(field)?.parse().ok()
    }
}
