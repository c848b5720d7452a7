//! Talking to a process that stays up, takes a line at a time, and answers with lines of numbers.
//! Fork servers and hosts are both such processes.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::folder::Folder;
use super::process::ChildProcess;
use super::watch::Process;
use crate::translation::phrase;

/// A host shares its pipe with untrusted code, so a reply is cut at this many bytes.
const MAX_REPLY_BYTES: u64 = 256;

pub struct Server {
    pub process: ChildProcess,
    requests: ChildStdin,
    replies: Receiver<String>,
    log: PathBuf,
}

impl Server {
    pub fn start(mut command: Command, folder: &Folder) -> io::Result<Self> {
        let log = folder.server_log.clone();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(File::create(&log)?);
        let (start_sender, start) = mpsc::channel();
        // A run has two replies at most, so a process that sends more is made to wait.
        let (reply_sender, replies) = mpsc::sync_channel(2);
        // A confined process dies with the thread that started it, so this one starts it and reads
        // its replies for as long as it lives.
        std::thread::Builder::new().spawn(move || {
            let (process, requests, pipe) = match ChildProcess::with_pipes(command) {
                Ok(parts) => parts,
                Err(error) => return drop(start_sender.send(Err(error))),
            };
            start_sender.send(Ok((process, requests))).ok();
            let mut pipe = BufReader::new(pipe);
            loop {
                let mut line = String::new();
                let length = pipe.by_ref().take(MAX_REPLY_BYTES).read_line(&mut line);
                if length.unwrap_or(0) == 0 || reply_sender.send(line).is_err() {
                    break;
                }
            }
        })?;
        let (process, requests) = start.recv().map_err(io::Error::other)??;
        Ok(Self { process, requests, replies, log })
    }

    pub fn send(&mut self, line: &str) -> io::Result<()> {
        self.requests.write_all(format!("{line}\n").as_bytes()).map_err(|_| self.stop_with_error())
    }

    /// Returns `None` if there is no reply within `timeout`. Anything but N numbers ends the server.
    pub fn receive<const N: usize>(&mut self, timeout: Duration) -> io::Result<Option<[f64; N]>> {
        let line = match self.replies.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            reply => reply.unwrap_or_default(),
        };
        let numbers: Vec<f64> =
            line.split_whitespace().map_while(|word| word.parse().ok()).collect();
        numbers.try_into().map(Some).map_err(|_| self.stop_with_error())
    }

    /// Ends the server, and makes an error of what it last complained of.
    pub fn stop_with_error(&mut self) -> io::Error {
        self.process.kill();
        let log = fs::read(&self.log).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let reason =
            log.lines().last().map_or_else(|| phrase!("fault-no-reason").to_string(), Into::into);
        io::Error::other(phrase!("fault-server-stopped", reason = reason).to_string())
    }
}
