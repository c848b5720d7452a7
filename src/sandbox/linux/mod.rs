//! Confinement on Linux: Landlock or another user for files, and seccomp for all else.
//!
//! [`Confinement`] picks the best that the kernel offers, and builds the rules for a command.
//! `lockdown` applies them in the child. A program gets a second filter from its `fork_server`.

mod fork_server;
mod landlock_rules;
mod lockdown;
mod seccomp;
mod usage;
mod user;

pub use fork_server::{FORK_SERVER_FILES, fork, start_fork_server};
pub use usage::{peak_megabytes, sample};

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Role;
use super::folder::Folder;
use crate::translation::phrase;
use lockdown::Lockdown;

/// How a program is kept from the files that it may not use.
enum FileAccess {
    /// It may read only these.
    Landlock(Vec<landlock_rules::Grant>),
    /// It runs as this user, reads what any user can, and writes no file.
    User(u32),
    /// It reads what we can, and writes no file.
    None,
}

pub struct Confinement {
    file_access: FileAccess,
    exposed_path: Option<PathBuf>,
}

impl Confinement {
    /// The best confinement that this system offers, if anything. Programs need the `readable`
    /// paths. They must be kept from the `secret` ones, and are kept from the `unneeded` ones too
    /// where that can be done, even if either lies within the readable.
    pub fn new(readable: &[PathBuf], secret: &[PathBuf], unneeded: &[PathBuf]) -> Option<Self> {
        if !seccomp::is_available() {
            return None;
        }
        let real = |paths: &[PathBuf]| {
            paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<Vec<_>>()
        };
        let mut secret = real(secret).into_iter();
        Some(if landlock_rules::has_landlock() {
            let hidden: Vec<_> = secret.chain(real(unneeded)).collect();
            Self {
                file_access: FileAccess::Landlock(landlock_rules::grants(real(readable), &hidden)),
                exposed_path: None,
            }
        } else if let Some(user) = user::unused_id() {
            Self {
                file_access: FileAccess::User(user),
                exposed_path: secret.find(|path| user::can_reach(user, path)),
            }
        } else {
            Self { file_access: FileAccess::None, exposed_path: secret.next() }
        })
    }

    /// What is in force, in words.
    pub fn guarantees(&self) -> Vec<String> {
        let files: &[_] = match self.file_access {
            FileAccess::Landlock(_) => &["reads-no-files", "writes-own-folder"],
            FileAccess::User(_) => &["reads-public-files", "writes-no-files"],
            FileAccess::None => &["writes-no-files"],
        };
        let solver = self.exposed_path.is_none().then_some("no-solver");
        let rest = ["no-environment", "no-network", "no-processes", "bounded"];
        let names = files.iter().copied().chain(solver).chain(rest);
        names.map(|name| phrase!(format!("guarantee-{name}")).to_string()).collect()
    }

    /// A path that should be hidden and is not.
    pub fn exposed_path(&self) -> Option<&Path> {
        self.exposed_path.as_deref()
    }

    /// Whether the user that programs run as may read a file, or enter a folder.
    pub fn can_reach(&self, path: &Path) -> bool {
        self.user().is_none_or(|user| user::can_reach(user, path))
    }

    /// The user that programs run as, if not ours.
    pub fn user(&self) -> Option<u32> {
        if let FileAccess::User(user) = self.file_access { Some(user) } else { None }
    }

    /// Whether a program may open files for writing, as a host must.
    pub fn may_write(&self) -> bool {
        matches!(self.file_access, FileAccess::Landlock(_))
    }

    /// Makes the command confine itself just before it starts.
    pub(super) fn apply(
        &self,
        command: &mut Command,
        folder: &Folder,
        to_run: &super::Command,
    ) -> io::Result<()> {
        let tools =
            Path::new(command.get_program()).parent().unwrap_or(Path::new("/bin")).to_owned();
        let path = std::env::join_paths([&tools, Path::new("/usr/bin"), Path::new("/bin")])
            .map_err(io::Error::other)?;
        command.env("PATH", path).env("LANG", "C.UTF-8").env("HOME", &folder.scratch);
        if let Some(user) = self.user() {
            command.uid(user).gid(user);
        }
        let ruleset = match &self.file_access {
            FileAccess::Landlock(grants) => Some(landlock_rules::ruleset(grants, folder)?),
            _ => None,
        };
        let mut filters = vec![seccomp::allow_list()?];
        if to_run.role == Role::Host {
            filters.push(seccomp::deny_list(self.may_write())?);
        }
        let mut lockdown = Lockdown::new(to_run.limits, ruleset, filters);
        // SAFETY: between fork and exec, `apply` only makes system calls, and allocates nothing.
        unsafe { command.pre_exec(move || lockdown.apply()) };
        Ok(())
    }
}
