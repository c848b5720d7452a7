//! On Windows, a command and all that it starts are a job object, which keeps their account too.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr;
use std::time::Duration;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::CTRL_BREAK_EVENT;
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleA, GetProcAddress};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CreateRemoteThread, LPTHREAD_START_ROUTINE, OpenProcess,
    PROCESS_ALL_ACCESS, WaitForSingleObject,
};
use windows_sys::s;

use crate::sandbox::watch::{Resources, Sample};

/// How long a process's handlers of Ctrl-Break are waited for, which take a moment. One that came
/// late would stop a host's next run.
const HANDLER_MILLISECONDS: u32 = 1000;

/// A job, whose processes are killed when this is dropped or when we die. There is none if the
/// child could not be put in one, as when it had ended already.
pub struct Group(Option<Job>);

/// The stack that a thread has on Windows, unless its executable asks for more.
pub fn stack_bytes() -> u64 {
    1 << 20
}

/// Keeps the console's Ctrl-C from the command, and the system's crash report from holding it up.
///
/// That report can only be turned off in the parent, from which the setting is inherited.
pub fn isolate(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    // SAFETY: these system calls take and give a plain number.
    unsafe { SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX) };
}

/// Waits for the child to end, and says whether it has.
pub fn ends_within(child: &Child, timeout: Duration) -> io::Result<bool> {
    // SAFETY: the handle stays open for as long as the child is borrowed.
    match unsafe { WaitForSingleObject(child.as_raw_handle(), timeout.as_millis() as u32) } {
        WAIT_OBJECT_0 => Ok(true),
        WAIT_TIMEOUT => Ok(false),
        _ => Err(io::Error::last_os_error()),
    }
}

impl Group {
    pub fn of(child: &Child) -> Self {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        Self(job.ok().filter(|job| job.assign_process(child.as_raw_handle() as isize).is_ok()))
    }

    /// The processor time of the whole job, and the memory of its largest process. This can still be
    /// read once the child has ended.
    pub fn account(&self, child: &Child) -> Option<Resources> {
        let account = self.0.as_ref()?.query_basic_and_io_accounting_info().ok()?;
        let running = self.processes().map(peak_resident_bytes);
        let bytes = running.fold(peak_resident_bytes(child), usize::max);
        Some(Resources {
            processor_seconds: (account.total_user_time + account.total_kernel_time).as_secs_f64(),
            megabytes: bytes as f64 / f64::from(1 << 20),
        })
    }

    /// Threads and writes are not counted, since their limits guard a machine that grades.
    pub fn sample(&self, child: &Child) -> Option<Sample> {
        let resources = self.account(child)?;
        Some(Sample { resources, threads: 0, bytes_written: 0, is_asleep: None })
    }

    /// Sends Ctrl-Break, which stands for every signal.
    pub fn signal(&self, _: i32) {
        self.processes().for_each(send_ctrl_break);
    }

    /// All that are running, since the child may be only a version manager's shim.
    fn processes(&self) -> impl Iterator<Item = OwnedHandle> {
        self.0.iter().flat_map(Job::query_process_id_list).flatten().filter_map(|id| {
            // SAFETY: the call takes plain numbers, and gives a new handle or null.
            unsafe { HandleOrNull::from_raw_handle(OpenProcess(PROCESS_ALL_ACCESS, 0, id as u32)) }
                .try_into()
                .ok()
        })
    }
}

/// Returns 0 if the system does not tell.
fn peak_resident_bytes(process: impl AsHandle) -> usize {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open, and the call writes at most `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_handle().as_raw_handle(), &mut memory, size) };
    memory.PeakWorkingSetSize
}

/// Does what a console does on Ctrl-Break: it starts a thread in the process at `CtrlRoutine`, which
/// calls the process's handlers.
///
/// `GenerateConsoleCtrlEvent` would need us to have a console, which an editor's Python may lack.
fn send_ctrl_break(process: OwnedHandle) {
    // SAFETY: kernel32 lies at one address in every process of our architecture, and the routine
    // has the type of a thread's start. A process of another architecture refuses the thread or
    // crashes, and it is about to be killed anyway. The thread's handle is new, or null.
    unsafe {
        let Some(routine) = GetProcAddress(GetModuleHandleA(s!("kernel32")), s!("CtrlRoutine"))
        else {
            return;
        };
        let start: LPTHREAD_START_ROUTINE = std::mem::transmute(routine);
        let (process, event) = (process.as_raw_handle(), CTRL_BREAK_EVENT as usize as _);
        let thread = CreateRemoteThread(process, ptr::null(), 0, start, event, 0, ptr::null_mut());
        if let Ok(thread) = OwnedHandle::try_from(HandleOrNull::from_raw_handle(thread)) {
            WaitForSingleObject(thread.as_raw_handle(), HANDLER_MILLISECONDS);
        }
    }
}
