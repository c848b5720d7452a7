//! Systems other than Linux offer no confinement, so none of these values can exist there.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::folder::Folder;
use super::process::Spawned;
use super::watch::Sample;
use super::{Limits, Role};

pub enum Confinement {}

impl Confinement {
    pub fn new(_: &[PathBuf], _: &[PathBuf], _: &[PathBuf]) -> Option<Self> {
        None
    }

    pub fn guarantees(&self) -> Vec<&'static str> {
        match *self {}
    }

    pub fn exposed(&self) -> Option<&Path> {
        match *self {}
    }

    pub fn can_start(&self, _: &Path) -> bool {
        match *self {}
    }

    pub(super) fn user(&self) -> Option<u32> {
        match *self {}
    }

    pub(super) fn apply(&self, _: &mut Command, _: &Folder, _: Role, _: Limits) -> io::Result<()> {
        match *self {}
    }
}

pub enum Server {}

impl Server {
    pub fn start(_: Command, confinement: &Confinement, _: &Folder) -> io::Result<Self> {
        match *confinement {}
    }

    pub fn fork(&mut self) -> io::Result<Spawned> {
        match *self {}
    }
}

pub fn sample(_: u32) -> Option<Sample> {
    None
}
