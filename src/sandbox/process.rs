//! A command that is started in the ordinary way, on any system. It runs in a group of its own, so
//! that nothing which it starts outlives it.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::folder::Streams;
use super::system;
use super::watch::{Ending, Exit, Process, Sample};
use crate::translation::phrase;
pub use group::{isolate, stack_bytes};

/// How often a child is asked whether it has ended. The standard library has no timed wait.
const WAIT_STEP: Duration = Duration::from_micros(500);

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
}

impl Process for ChildProcess {
    fn wait(&mut self, timeout: Duration) -> io::Result<Option<Exit>> {
        let began = Instant::now();
        while self.is_running() && !group::has_ended(&mut self.child)? {
            if began.elapsed() > timeout {
                return Ok(None);
            }
            std::thread::sleep(WAIT_STEP);
        }
        self.kill();
        Ok(Some(Exit { ending: self.child.wait()?.into(), resources: None }))
    }

    fn sample(&mut self) -> Option<Sample> {
        system::sample(self.child.id())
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

#[cfg(unix)]
mod group {
    use rustix::process::{
        Pid, Resource, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit,
        waitid,
    };
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    /// Deep recursion is common in contests. A program may raise this soft limit, since its stack
    /// counts against the memory limit.
    const STACK_BYTES: u64 = 128 << 20;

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

    /// Whether the child has ended. It is left unreaped, so that the id of its group cannot pass
    /// to another meanwhile.
    pub fn has_ended(child: &mut Child) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(child)), options)?.is_some())
    }

    impl Group {
        pub fn of(child: &Child) -> Self {
            Self(Pid::from_child(child))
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
}

#[cfg(windows)]
mod group {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};
    use win32job::{ExtendedLimitInfo, Job};
    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, GenerateConsoleCtrlEvent};
    use windows_sys::Win32::System::Diagnostics::Debug::{
        GetErrorMode, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };

    pub struct Group {
        id: u32,
        /// Its processes are killed when this is dropped, or when we die.
        _job: Option<Job>,
    }

    /// The stack that a thread has on Windows, unless its executable asks for more.
    pub fn stack_bytes() -> u64 {
        1 << 20
    }

    /// Gives the command a group of its own, which does not hear the console's Ctrl-C.
    ///
    /// Windows holds a crashed program while it reports the crash, which would count as its time.
    /// That can only be turned off in the parent, from which it is inherited.
    pub fn isolate(command: &mut Command) {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
        // SAFETY: these system calls take and give a plain number.
        unsafe { SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX) };
    }

    pub fn has_ended(child: &mut Child) -> io::Result<bool> {
        Ok(child.try_wait()?.is_some())
    }

    impl Group {
        pub fn of(child: &Child) -> Self {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
            let handle = child.as_raw_handle() as isize;
            Self { id: child.id(), _job: job.ok().filter(|job| job.assign_process(handle).is_ok()) }
        }

        /// Sends Ctrl-Break, the one signal that Windows has for a group. It arrives only if we
        /// share a console.
        pub fn signal(&self, _: i32) {
            // SAFETY: this system call takes two plain numbers.
            unsafe { GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, self.id) };
        }
    }
}
