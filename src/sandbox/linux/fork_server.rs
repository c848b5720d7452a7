//! The client of a fork server: a small, confined process that starts each run by forking. The
//! server itself is `running/sandboxes/fork_server.c` in the package.
//!
//! That is several times quicker than starting an interpreter. And a process that is forked from a
//! large one, such as a notebook's kernel, would be charged with its memory.
//!
//! The server is first sent a line of five words in hexadecimal: the paths of the three streams, a
//! seccomp filter, and the bytes in it to replace with a process id. For each empty line after that
//! it forks, and answers with a line `<process id>` and later `<wait status> <seconds> <kilobytes>`.

use rustix::process::{Pid, Signal, kill_process};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::{Confinement, sample, seccomp};
use crate::sandbox::folder::Folder;
use crate::sandbox::server::Server;
use crate::sandbox::watch::{Exit, Process, Resources, Sample};

/// The server as an executable and as a library, by their names. `build.rs` compiles them.
pub const FORK_SERVER_FILES: &[(&str, &[u8])] = &[
    ("fork_server", include_bytes!(concat!(env!("OUT_DIR"), "/fork_server"))),
    ("fork_server.so", include_bytes!(concat!(env!("OUT_DIR"), "/fork_server.so"))),
];

pub fn start_fork_server(
    command: Command,
    confinement: &Confinement,
    folder: &Folder,
) -> io::Result<Server> {
    let mut server = Server::start(command, folder)?;
    let filter = seccomp::deny_list(confinement.may_write())?;
    let filter: Vec<u8> = (filter.iter())
        .flat_map(|step| {
            [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat()
        })
        .collect();
    let paths = folder.stream_paths.iter().map(|path| hex(path.as_os_str().as_encoded_bytes()));
    let words: Vec<_> = paths.chain([hex(&filter), hex(&seccomp::OWN_ID.to_ne_bytes())]).collect();
    server.send(&words.join(" "))?;
    Ok(server)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn fork(server: &mut Server) -> io::Result<impl Process> {
    server.send("")?;
    let id = server.receive(Duration::MAX)?.and_then(|[id]| Pid::from_raw(id as i32));
    let id = id.ok_or_else(|| server.stop_with_error())?;
    Ok(Fork { server, id })
}

struct Fork<'a> {
    server: &'a mut Server,
    id: Pid,
}

impl Process for Fork<'_> {
    fn wait(&mut self, timeout: Duration) -> io::Result<Option<Exit>> {
        Ok(self.server.receive(timeout)?.map(|[status, seconds, kilobytes]| Exit {
            ending: ExitStatus::from_raw(status as i32).into(),
            resources: Some(Resources {
                processor_seconds: seconds,
                megabytes: kilobytes / 1024.0,
            }),
        }))
    }

    fn sample(&mut self) -> Option<Sample> {
        sample(self.id.as_raw_pid() as u32)
    }

    fn signal(&mut self, signal: i32) {
        Signal::from_named_raw(signal).map(|signal| kill_process(self.id, signal));
    }

    fn kill(&mut self) {
        self.signal(Signal::KILL.as_raw());
    }
}
