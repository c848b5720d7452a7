//! What a process does to itself between fork and exec, in order to be confined.

use landlock::{RulesetCreated, RulesetStatus};
use libc::c_long;
use rustix::fs::Mode;
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use seccompiler::BpfProgram;
use std::io;

use super::seccomp::OWN_ID;
use crate::sandbox::Limits;
use crate::sandbox::watch::MAX_STDERR_BYTES;

/// More open files than a compiler or a JVM needs.
const MAX_OPEN_FILES: u64 = 128;

/// The rules for one process, all made beforehand, since nothing may be allocated after the fork.
pub struct Lockdown {
    resource_limits: [(Resource, u64); 4],
    ruleset: Option<RulesetCreated>,
    filters: Vec<BpfProgram>,
}

impl Lockdown {
    pub fn new(limits: Limits, ruleset: Option<RulesetCreated>, filters: Vec<BpfProgram>) -> Self {
        // `watch` enforces a program's limits, so for it these are only a backstop. For a compiler's
        // subprocesses, which are not watched, they are the only limits.
        let data = ((limits.megabytes + limits.reserved_megabytes) * f64::from(1 << 20)) as u64;
        let resource_limits = [
            (Resource::Data, data),
            (Resource::Fsize, limits.output_bytes.max(MAX_STDERR_BYTES)),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Core, 0),
        ];
        Self { resource_limits, ruleset, filters }
    }

    pub fn apply(&mut self) -> io::Result<()> {
        for (resource, most) in self.resource_limits {
            let most =
                Some(process::getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
            process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        close_inherited_files_on_exec();
        process::umask(Mode::RWXG | Mode::RWXO);
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        thread::set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        thread::set_capabilities(None, sets)?;
        if let Some(ruleset) = self.ruleset.take()
            && !ruleset
                .restrict_self()
                .is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced)
        {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let id = process::getpid().as_raw_pid() as u32;
        for filter in &mut self.filters {
            filter.iter_mut().filter(|step| step.k == OWN_ID).for_each(|step| step.k = id);
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// Keeps the caller's open files from the program, since they would get past any rule on paths.
fn close_inherited_files_on_exec() {
    let [first, last, flags] = [3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC].map(|it| it as c_long);
    // SAFETY: system calls that take no pointer, and that rustix lacks for files it does not own.
    unsafe {
        if libc::syscall(libc::SYS_close_range, first, last, flags) < 0 {
            // A kernel before 5.11 lacks that call. Few processes have a file open past these.
            (3..4096).for_each(|file| _ = libc::fcntl(file, libc::F_SETFD, libc::FD_CLOEXEC));
        }
    }
}
