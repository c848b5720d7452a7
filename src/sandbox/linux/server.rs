//! The client of a fork server: a small, confined process that starts each run by forking.
//!
//! That is several times quicker than starting an interpreter. And a process that is forked from a
//! large one, such as a notebook's kernel, would be charged with its memory.
//!
//! The server is first sent a line of five words in hexadecimal: the paths of the three streams, a
//! seccomp filter, and the bytes in it to replace with a process id. For each empty line after that
//! it forks, and answers with a line `<process id>` and later `<wait status> <seconds> <kilobytes>`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{Confinement, calls};
use crate::sandbox::folder::Folder;
use crate::sandbox::process::could_not_start;
use crate::sandbox::watch::{Exit, Process};

pub struct Server {
    child: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// The server dies with the thread that started it, so that thread waits until this is dropped.
    _keeper: mpsc::Sender<()>,
}

impl Server {
    pub fn start(
        mut command: Command,
        confinement: &Confinement,
        folder: &Folder,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ((started, start), (keeper, kept)) = (mpsc::channel(), mpsc::channel());
        std::thread::Builder::new().spawn(move || {
            started.send(command.spawn().map_err(|error| could_not_start(&command, error))).ok();
            kept.recv().ok();
        })?;
        let mut child = start.recv().map_err(io::Error::other)??;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, replies) = pipes.expect("both were asked for");
        let mut server =
            Self { child, requests, replies: BufReader::new(replies), _keeper: keeper };

        let filter = calls::denied(confinement.may_write())?;
        let bytes = filter.iter().flat_map(|it| {
            [&it.code.to_ne_bytes()[..], &[it.jt, it.jf], &it.k.to_ne_bytes()].concat()
        });
        let mut setup = folder
            .streams
            .iter()
            .map(|path| hex(path.as_os_str().as_encoded_bytes().iter().copied()))
            .collect::<Vec<_>>();
        setup.extend([hex(bytes), hex(calls::OWN_ID.to_ne_bytes())]);
        server.send(&setup.join(" "))?;
        Ok(server)
    }

    pub fn fork(&mut self) -> io::Result<Forked<'_>> {
        self.send("")?;
        let [id] = self.receive()?;
        Ok(Forked { server: self, id: id as u32 })
    }

    fn send(&mut self, line: &str) -> io::Result<()> {
        self.requests.write_all(format!("{line}\n").as_bytes()).map_err(|_| self.obituary())
    }

    fn receive<const N: usize>(&mut self) -> io::Result<[f64; N]> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        let numbers: Vec<f64> =
            line.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        numbers.try_into().map_err(|_| self.obituary())
    }

    fn obituary(&mut self) -> io::Error {
        let mut words = String::new();
        self.child.kill().ok();
        self.child.stderr.take().map(|mut errors| errors.read_to_string(&mut words));
        let last = words.lines().last().unwrap_or("it gave no reason");
        io::Error::other(format!("the process that starts confined programs has stopped: {last}"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| format!("{byte:02x}")).collect()
}

pub struct Forked<'a> {
    server: &'a mut Server,
    id: u32,
}

impl Process for Forked<'_> {
    fn id(&self) -> u32 {
        self.id
    }

    fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>> {
        let replies = &self.server.replies;
        let mut pipe =
            libc::pollfd { fd: replies.get_ref().as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to one live pollfd.
        let mut is_ready = || unsafe { libc::poll(&mut pipe, 1, patience.as_millis() as i32) } > 0;
        if replies.buffer().is_empty() && !is_ready() {
            return Ok(None);
        }
        let [status, seconds, kilobytes] = self.server.receive()?;
        Ok(Some(Exit {
            ending: ExitStatus::from_raw(status as i32).into(),
            used: Some((seconds, kilobytes / 1024.0)),
        }))
    }

    fn kill(&mut self) {
        // SAFETY: a system call that takes no pointer, aimed at the process that we asked for.
        unsafe { libc::kill(self.id as i32, libc::SIGKILL) };
    }
}
