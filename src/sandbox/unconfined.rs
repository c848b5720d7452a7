//! What stands in for `linux/` on other systems. They offer no confinement, so `Confinement` has no
//! value there, and its methods can never be called.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::folder::Folder;
use super::process::ChildProcess;
use super::server::Server;

pub const FORK_SERVER_FILES: &[(&str, &[u8])] = &[];

pub enum Confinement {}

impl Confinement {
    pub fn new(_: &[PathBuf], _: &[PathBuf], _: &[PathBuf]) -> Option<Self> {
        None
    }

    pub fn guarantees(&self) -> Vec<String> {
        match *self {}
    }

    pub fn exposed_path(&self) -> Option<&Path> {
        match *self {}
    }

    pub fn may_write(&self) -> bool {
        match *self {}
    }

    pub fn can_reach(&self, _: &Path) -> bool {
        match *self {}
    }

    pub fn user(&self) -> Option<u32> {
        match *self {}
    }

    pub(super) fn apply(&self, _: &mut Command, _: &Folder, _: &super::Command) -> io::Result<()> {
        match *self {}
    }
}

pub fn peak_megabytes(_: u32) -> Option<f64> {
    None
}

pub fn start_fork_server(_: Command, confinement: &Confinement, _: &Folder) -> io::Result<Server> {
    match *confinement {}
}

pub fn fork(_: &mut Server) -> io::Result<ChildProcess> {
    Err(io::ErrorKind::Unsupported.into())
}
