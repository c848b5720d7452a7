//! Landlock: which files a program may read and write.

use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
};
use landlock::{RulesetCreatedAttr, RulesetError, Scope};
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use crate::sandbox::folder::Folder;

/// Rights that an older kernel lacks are left out, and seccomp stands in for them.
const RIGHTS: ABI = ABI::V6;

/// A path, and what may be done to all that lies under it.
pub struct Grant(PathBuf, BitFlags<AccessFs>);

fn empty_ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()
}

/// Whether the kernel has Landlock. Without it the crate makes a ruleset that has no descriptor.
pub fn has_landlock() -> bool {
    empty_ruleset().is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

/// The right to read all that is under `roots` but not under `hidden`. The paths must be
/// canonical.
pub fn grants(mut roots: Vec<PathBuf>, hidden: &[PathBuf]) -> Vec<Grant> {
    roots.sort();
    roots.dedup();
    let mut grants = Vec::new();
    roots.into_iter().for_each(|root| grant_around(root, hidden, &mut grants));
    grants
}

/// Landlock cannot make an exception, so the siblings of what is hidden are granted one by one.
fn grant_around(path: PathBuf, hidden: &[PathBuf], grants: &mut Vec<Grant>) {
    if hidden.contains(&path) {
        return;
    }
    if !hidden.iter().any(|secret| secret.starts_with(&path)) {
        return grants.push(Grant(path, AccessFs::from_read(RIGHTS)));
    }
    for entry in path.read_dir().into_iter().flatten().flatten() {
        // A rule on a link would open up whatever it points to.
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            grant_around(entry.path(), hidden, grants);
        }
    }
    // Python lists its library's folder to find modules.
    grants.push(Grant(path, AccessFs::ReadDir.into()));
}

/// The rules for one sandbox: the grants, and the use of its own streams and scratch folder.
pub fn ruleset(grants: &[Grant], folder: &Folder) -> io::Result<RulesetCreated> {
    use AccessFs::{MakeDir, MakeReg, ReadFile, RemoveFile, Truncate, WriteFile};
    let (read, write) = (AccessFs::from_read(RIGHTS), ReadFile | WriteFile | Truncate);
    let own = [
        (folder.scratch.as_path(), read | write | MakeReg | MakeDir | RemoveFile),
        (folder.stream_paths[0].parent().unwrap_or(&folder.scratch), write),
        (Path::new("/dev/null"), write),
    ];
    let all = grants.iter().map(|Grant(path, rights)| (path.as_path(), *rights)).chain(own);
    let rules = all
        .filter_map(|(path, rights)| Some(Ok(PathBeneath::new(PathFd::new(path).ok()?, rights))));
    empty_ruleset().and_then(|ruleset| ruleset.add_rules(rules)).map_err(io::Error::other)
}
