//! Confinement on Linux: Landlock or another user for files, and seccomp for all else.

mod calls;
mod files;
mod server;
mod usage;
mod user;

pub use server::Server;
pub use usage::sample;

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::folder::Folder;
use super::{Limits, Role};

/// How a program is kept from files.
enum Fence {
    /// It reads only these.
    Landlock(Vec<files::Grant>),
    /// It runs as this user, reads what any user can, and writes no file.
    User(u32),
    None,
}

pub struct Confinement {
    fence: Fence,
    exposed: Option<PathBuf>,
}

impl Confinement {
    /// The best that this system offers, if anything. Programs need the `readable` paths. They must
    /// be kept from the `secret` ones, and are kept from the `needless` ones too where that can be
    /// done, even if either lies within the readable.
    pub fn new(readable: &[PathBuf], secret: &[PathBuf], needless: &[PathBuf]) -> Option<Self> {
        if !calls::are_filterable() {
            return None;
        }
        let real = |paths: &[PathBuf]| {
            paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<Vec<_>>()
        };
        let mut secret = real(secret).into_iter();
        Some(if files::has_landlock() {
            let hidden: Vec<_> = secret.chain(real(needless)).collect();
            Self { fence: Fence::Landlock(files::grants(real(readable), &hidden)), exposed: None }
        } else if let Some(user) = user::spare() {
            Self {
                fence: Fence::User(user),
                exposed: secret.find(|path| user::can_reach(user, path)),
            }
        } else {
            Self { fence: Fence::None, exposed: secret.next() }
        })
    }

    /// What is in force, in words.
    pub fn guarantees(&self) -> Vec<&'static str> {
        let files: &[_] = match self.fence {
            Fence::Landlock(_) => &["reads none of your files", "writes only in its own folder"],
            Fence::User(_) => &["reads only files that any user can", "writes no files"],
            Fence::None => &["writes no files"],
        };
        let solver = self.exposed.is_none().then_some("cannot reach the solver");
        let rest =
            ["no environment", "no network", "no other processes", "bounded memory and disk"];
        files.iter().copied().chain(solver).chain(rest).collect()
    }

    /// A path that should be hidden and is not.
    pub fn exposed(&self) -> Option<&Path> {
        self.exposed.as_deref()
    }

    pub fn can_start(&self, tool: &Path) -> bool {
        self.user().is_none_or(|user| user::can_reach(user, tool))
    }

    pub(super) fn user(&self) -> Option<u32> {
        if let Fence::User(user) = self.fence { Some(user) } else { None }
    }

    fn may_write(&self) -> bool {
        matches!(self.fence, Fence::Landlock(_))
    }

    /// Makes the command confine itself just before it starts.
    pub(super) fn apply(
        &self,
        command: &mut Command,
        folder: &Folder,
        role: Role,
        limits: Limits,
    ) -> io::Result<()> {
        let tools =
            Path::new(command.get_program()).parent().unwrap_or(Path::new("/bin")).to_owned();
        let path = std::env::join_paths([&tools, Path::new("/usr/bin"), Path::new("/bin")])
            .map_err(io::Error::other)?;
        command.env_clear().env("PATH", path).env("LANG", "C.UTF-8");
        command.env("HOME", &folder.scratch).env("TMPDIR", &folder.scratch);
        if let Some(user) = self.user() {
            command.uid(user).gid(user);
        }
        let ruleset = match &self.fence {
            Fence::Landlock(grants) => Some(files::ruleset(grants, folder)?),
            _ => None,
        };
        let (filter, caps) = (calls::allowed()?, resource_caps(role, limits));
        // SAFETY: between fork and exec, `enter` only makes system calls, and allocates nothing.
        unsafe { command.pre_exec(move || enter(&caps, ruleset.as_ref(), &filter)) };
        Ok(())
    }
}

type Caps = [(i32, u64); 5];

fn resource_caps(role: Role, limits: Limits) -> Caps {
    const MB: u64 = 1 << 20;
    // A program's memory is watched, and this is only a backstop: Java reserves gigabytes of stack
    // that it never touches. A compiler's helpers are not watched, so there it is the limit.
    let reserve = if role == Role::Program { 8192 } else { 0 };
    [
        (
            libc::RLIMIT_DATA as i32,
            (limits.megabytes as u64).saturating_add(reserve).saturating_mul(MB),
        ),
        (libc::RLIMIT_STACK as i32, 128 * MB),
        (libc::RLIMIT_FSIZE as i32, limits.output),
        (libc::RLIMIT_NOFILE as i32, 128),
        (libc::RLIMIT_CORE as i32, 0),
    ]
}

fn enter(
    caps: &Caps,
    ruleset: Option<&OwnedFd>,
    filter: &[seccompiler::sock_filter],
) -> io::Result<()> {
    let checked =
        |status: libc::c_long| if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
    // SAFETY: system calls on this process alone, whose pointers are to live locals.
    unsafe {
        for &(resource, most) in caps {
            let mut limit = libc::rlimit64 { rlim_cur: 0, rlim_max: 0 };
            checked(libc::getrlimit64(resource as _, &mut limit).into())?;
            limit.rlim_cur = limit.rlim_max.min(most);
            // Contestants raise their own stack limit, and a stack counts as memory anyway.
            if resource != libc::RLIMIT_STACK as i32 {
                limit.rlim_max = limit.rlim_cur;
            }
            checked(libc::setrlimit64(resource as _, &limit).into())?;
        }
        // An open file that the caller left inheritable would get past any rule on paths.
        if libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) < 0 {
            (3..4096).for_each(|fd| _ = libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC));
        }
        libc::umask(0o077);
        checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL).into())?;
        checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
        // Root gives up every capability: version 3 of the call, this process, and empty sets.
        checked(libc::syscall(libc::SYS_capset, &[0x2008_0522_u32, 0], &[0_u32; 6]))?;
        if let Some(ruleset) = ruleset {
            checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
        }
    }
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}
