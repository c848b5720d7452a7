//! Running as another user, which root can do where there is no Landlock.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

/// The ids that systemd leaves to short-lived services.
const DYNAMIC_USER_IDS: std::ops::Range<u32> = 61184..65520;
/// Puts the ids of checkers with neighbouring process ids far apart, so that they rarely share one.
const SPREAD: u32 = 997;

/// An id that no other program of this process has at the moment, if we can switch to one.
pub fn unused_id() -> Option<u32> {
    static ISSUED: AtomicU32 = AtomicU32::new(0);
    let serial = ISSUED
        .fetch_add(1, Ordering::Relaxed)
        .wrapping_add(std::process::id().wrapping_mul(SPREAD));
    let user = DYNAMIC_USER_IDS.start + serial % DYNAMIC_USER_IDS.len() as u32;
    test_as(user, "true", Path::new("")).and(Some(user))
}

/// Whether the user can read a file, or enter a folder. When in doubt, yes.
pub fn can_reach(user: u32, path: &Path) -> bool {
    test_as(user, r#"test -r "$0" || test -d "$0" -a -x "$0""#, path).unwrap_or(true)
}

fn test_as(user: u32, script: &str, path: &Path) -> Option<bool> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).arg(path).env_clear().current_dir("/").uid(user).gid(user);
    shell.status().ok().map(|status| status.success())
}
