//! On Unix, a command and all that it starts are a process group.

use rustix::process::{
    Pid, Resource, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit, waitid,
};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::sandbox::watch::{Resources, Sample};

/// Deep recursion is common in contests. A program may raise this soft limit, since its stack
/// counts against the memory limit.
const STACK_BYTES: u64 = 128 << 20;
/// How often a child is asked whether it has ended, since Unix has no timed wait.
const WAIT_STEP: Duration = Duration::from_micros(500);

/// A process group, which is killed when this is dropped.
pub struct Group(Pid);

/// The stack that the first thread of a started command has. A system may refuse to raise it,
/// as macOS does for Python's children, so a shell that is started in the same way is asked.
pub fn stack_bytes() -> u64 {
    let mut shell = Command::new("/bin/sh");
    isolate(shell.args(["-c", "ulimit -s"]));
    let answer = shell.output().map(|output| output.stdout).unwrap_or_default();
    match String::from_utf8_lossy(&answer).trim().parse::<u64>() {
        Ok(kilobytes) => kilobytes << 10,
        Err(_) => getrlimit(Resource::Stack).current.unwrap_or(STACK_BYTES),
    }
}

/// Gives the command a large stack if the system allows it, and a group of its own. A group can
/// be killed as one, and does not hear the terminal's Ctrl-C.
pub fn isolate(command: &mut Command) {
    let mut stack = getrlimit(Resource::Stack);
    stack.current = Some(stack.maximum.map_or(STACK_BYTES, |most| most.min(STACK_BYTES)));
    let raise_stack = move || {
        setrlimit(Resource::Stack, stack).ok();
        Ok(())
    };
    // SAFETY: between fork and exec this makes one system call, and allocates nothing.
    unsafe { command.pre_exec(raise_stack) };
    command.process_group(0);
}

/// Waits for the child to end, and says whether it has. It is left unreaped, so that the id of its
/// group cannot pass to another meanwhile.
pub fn ends_within(child: &Child, timeout: Duration) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let began = Instant::now();
    while waitid(WaitId::Pid(Pid::from_child(child)), options)?.is_none() {
        if began.elapsed() > timeout {
            return Ok(false);
        }
        std::thread::sleep(WAIT_STEP);
    }
    Ok(true)
}

impl Group {
    pub fn of(child: &Child) -> Self {
        Self(Pid::from_child(child))
    }

    #[cfg(target_os = "linux")]
    pub fn sample(&self, child: &Child) -> Option<Sample> {
        crate::sandbox::linux::sample(child.id())
    }

    /// Other systems are not asked what a process has used, so there it is timed by the clock.
    #[cfg(not(target_os = "linux"))]
    pub fn sample(&self, _: &Child) -> Option<Sample> {
        None
    }

    /// A group keeps no account of what it has used.
    pub fn account(&self, _: &Child) -> Option<Resources> {
        None
    }

    pub fn signal(&self, signal: i32) {
        Signal::from_named_raw(signal).map(|signal| kill_process_group(self.0, signal));
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_process_group(self.0, Signal::KILL).ok();
    }
}
