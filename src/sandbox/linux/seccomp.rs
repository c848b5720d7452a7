//! seccomp: which system calls may be made.
//!
//! The allow list has what compilers and runtimes need, and any other call fails as if the
//! kernel lacked it. The deny list is added for a program's own code, and takes more away.

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::io;
use std::sync::LazyLock;

/// Stands in the deny list for the program's own process id. No real one is this large.
pub const OWN_ID: u32 = 0x7ead_beef;

/// The bits of a socket's type that are not flags.
const SOCKET_TYPE_BITS: u64 = 0xf;

/// What every confined process may call. The deny list takes some of it from untrusted code.
#[rustfmt::skip]
const ALLOWED_WITH_ANY_ARGUMENTS: &[c_long] = &[
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_membarrier,
    // Open files.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync, SYS_getdents64, SYS_pipe2,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // A pair of sockets, which Python's asyncio and Java use as a pipe. No other can be made.
    SYS_getsockname, SYS_sendto, SYS_recvfrom,
    // Paths, which Landlock or the user's rights decide on.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_umask, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_execve,
    // Threads and signals. The deny list narrows the sending of signals.
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_kill, SYS_tgkill,
    SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group, SYS_prctl, SYS_seccomp,
    // Time, and facts about itself.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
    SYS_getitimer, SYS_setitimer, SYS_getrandom, SYS_getrusage, SYS_getpid, SYS_getppid, SYS_gettid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_getpgid,
];

/// Older forms of the calls in the other lists, which architectures newer than x86-64 never had.
#[cfg(target_arch = "x86_64")]
mod legacy {
    use libc::*;

    #[rustfmt::skip]
    pub const ALLOWED_WITH_ANY_ARGUMENTS: &[c_long] = &[
        SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll,
        SYS_select, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_getrlimit, SYS_setrlimit,
        SYS_unlink, SYS_fork, SYS_vfork, SYS_mkdir, SYS_rename, SYS_renameat,
    ];
    pub const FOR_COMPILERS: &[c_long] =
        &[SYS_fork, SYS_vfork, SYS_mkdir, SYS_rename, SYS_renameat];
    pub const REMOVING: &[c_long] = &[SYS_unlink];
    pub const OPENING: &[(c_long, u8)] = &[(SYS_open, 1)];
}

#[cfg(not(target_arch = "x86_64"))]
mod legacy {
    pub const ALLOWED_WITH_ANY_ARGUMENTS: &[libc::c_long] = &[];
    pub const FOR_COMPILERS: &[libc::c_long] = &[];
    pub const REMOVING: &[libc::c_long] = &[];
    pub const OPENING: &[(libc::c_long, u8)] = &[];
}

/// An argument's index, and how its lower 32 bits compare with a value.
type Test = (u8, SeccompCmpOp, c_int);
/// A call, and lists of tests. It matches if all the tests of any list hold, or there is no list.
type Rule = (c_long, Vec<Vec<Test>>);

fn has_bits(argument: u8, bits: c_int) -> Test {
    (argument, MaskedEq(bits as u32 as u64), bits)
}

fn lacks_bits(argument: u8, bits: c_int) -> Test {
    (argument, MaskedEq(bits as u32 as u64), 0)
}

fn one_of(argument: u8, values: &[c_int]) -> Vec<Vec<Test>> {
    values.iter().map(|&value| vec![(argument, Eq, value)]).collect()
}

fn always(lists: &[&[c_long]]) -> Vec<Rule> {
    lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

/// The calls that open a file, each with the index of its flags.
fn opening() -> impl Iterator<Item = (c_long, u8)> {
    legacy::OPENING.iter().copied().chain([(SYS_openat, 2)])
}

/// The filter of every confined process.
pub fn allow_list() -> io::Result<BpfProgram> {
    const NAMESPACES: c_int = CLONE_NEWNS
        | CLONE_NEWCGROUP
        | CLONE_NEWUTS
        | CLONE_NEWIPC
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET;
    let queries =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    let mut rules = always(&[ALLOWED_WITH_ANY_ARGUMENTS, legacy::ALLOWED_WITH_ANY_ARGUMENTS]);
    rules.extend([
        (SYS_clone, vec![vec![lacks_bits(0, NAMESPACES)]]),
        (SYS_prlimit64, one_of(0, &[0])),
        (SYS_ioctl, one_of(1, &queries)),
        // Not F_SETOWN, which aims signals at another process.
        (SYS_fcntl, vec![vec![(1, Le, F_SETFL)], vec![(1, Eq, F_DUPFD_CLOEXEC)]]),
        // With no call to connect or bind, a pair of sockets is only a pipe.
        (
            SYS_socketpair,
            vec![vec![(0, Eq, AF_UNIX), (1, MaskedEq(SOCKET_TYPE_BITS), SOCK_STREAM)]],
        ),
    ]);
    // Early Landlock lets a file that is opened for reading be truncated.
    let without_truncating_a_read = |flags| {
        vec![vec![lacks_bits(flags, O_TRUNC)], has_mode(flags, O_WRONLY), has_mode(flags, O_RDWR)]
    };
    rules.extend(opening().map(|(call, flags)| (call, without_truncating_a_read(flags))));
    compile(rules, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

fn has_mode(flags: u8, mode: c_int) -> Vec<Test> {
    vec![(flags, MaskedEq(O_ACCMODE as u64), mode)]
}

/// The further filter of untrusted code. Unless it `may_write`, because Landlock holds it to its
/// scratch folder, it is refused all writing to files.
pub fn deny_list(may_write: bool) -> io::Result<BpfProgram> {
    // A program cannot send itself SIGKILL either, so a death by it is always the machine's fault.
    let to_others_or_kill =
        |signal| vec![vec![(0, Ne, OWN_ID as c_int)], vec![(signal, Eq, SIGKILL)]];
    let mut rules = always(&[&[SYS_mkdirat, SYS_renameat2, SYS_seccomp], legacy::FOR_COMPILERS]);
    rules.extend([
        // With threads and no processes, one id accounts for all, and nothing outlives it.
        (SYS_clone, vec![vec![lacks_bits(0, CLONE_THREAD)]]),
        (SYS_kill, to_others_or_kill(1)),
        (SYS_tgkill, to_others_or_kill(2)),
        // It must die with its server, and stay open to being watched.
        (SYS_prctl, one_of(0, &[PR_SET_PDEATHSIG, PR_SET_DUMPABLE])),
        // Shared pages can be held without counting as the process's memory.
        (
            SYS_mmap,
            vec![
                vec![has_bits(3, MAP_SHARED | MAP_ANONYMOUS)],
                vec![has_bits(3, MAP_SHARED), has_bits(2, PROT_WRITE)],
            ],
        ),
    ]);
    if !may_write {
        rules.extend(always(&[&[SYS_unlinkat], legacy::REMOVING]));
        let writing =
            |flags| [O_WRONLY, O_RDWR, O_CREAT].map(|bit| vec![has_bits(flags, bit)]).into();
        rules.extend(opening().map(|(call, flags)| (call, writing(flags))));
    }
    compile(rules, SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)
}

fn compile(
    rules: Vec<Rule>,
    matched: SeccompAction,
    otherwise: SeccompAction,
) -> io::Result<BpfProgram> {
    let test = |(argument, comparison, value): Test| {
        SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            comparison,
            u64::from(value as u32),
        )
    };
    let list =
        |tests: Vec<Test>| SeccompRule::new(tests.into_iter().map(test).collect::<Result<_, _>>()?);
    let build = || {
        let rules = rules.into_iter().map(|(call, lists)| {
            Ok((call, lists.into_iter().map(list).collect::<Result<_, _>>()?))
        });
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules.collect::<Result<_, _>>()?, otherwise, matched, processor)?
            .try_into()
    };
    build().map_err(|error: seccompiler::BackendError| io::Error::other(error))
}

/// Whether filters work here. A filter cannot be removed, so it is tried on a throwaway thread.
pub fn is_available() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let attempt =
            || deny_list(true).is_ok_and(|filter| seccompiler::apply_filter(&filter).is_ok());
        std::thread::spawn(attempt).join().unwrap_or(false)
    });
    *WORKS
}
