//! A sandbox's files: its three standard streams, and a scratch folder to work in.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

/// The working directory is this deep in the scratch folder, so that `../../input.txt` can exist.
const WORKING_DEPTH: usize = 2;
/// This many bytes are read from each end of stderr, which is room for any traceback.
const STDERR_END_BYTES: u64 = 1 << 16;

pub struct Folder {
    /// Stdin, stdout and stderr. They are files and not pipes, since fast input routines ask for
    /// their size.
    pub stream_paths: [PathBuf; 3],
    pub scratch: PathBuf,
    pub working_directory: PathBuf,
    /// Where a server's own stderr goes.
    pub server_log: PathBuf,
    /// The user that the program runs as, if not ours.
    owner: Option<u32>,
}

/// Our own handles on the streams, which stay good whatever a program does to their names.
pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

#[derive(Clone, Copy)]
pub struct StreamLengths {
    pub stdout: u64,
    pub stderr: u64,
}

/// What the scratch folder holds.
#[derive(Default)]
pub struct Stored {
    pub files: u64,
    pub bytes: u64,
}

pub struct Printed {
    pub stdout: Vec<u8>,
    /// Only its start and its end, if it is long.
    pub stderr: Vec<u8>,
    /// What it printed to either stream after it was asked where it is.
    pub traceback: Vec<u8>,
}

impl Folder {
    pub fn new(root: PathBuf, owner: Option<u32>) -> io::Result<Self> {
        let (scratch, streams) = (root.join("scratch"), root.join("streams"));
        let folder = Self {
            stream_paths: ["stdin", "stdout", "stderr"].map(|name| streams.join(name)),
            working_directory: (0..WORKING_DEPTH)
                .fold(scratch.clone(), |path, _| path.join("work")),
            scratch,
            server_log: root.join("log"),
            owner,
        };
        fs::create_dir_all(&streams)?;
        fs::create_dir_all(&folder.working_directory)?;
        folder.set_owner(&streams)?;
        for path in folder.working_directory.ancestors().take_while(|path| path.starts_with(&root))
        {
            folder.set_owner(path)?;
        }
        Ok(folder)
    }

    /// Removes all that the last run left, and writes the files and the input of the next.
    pub fn reset(&self, stdin: &[u8], files: &[(PathBuf, &[u8])]) -> io::Result<Streams> {
        for_each_file(&self.scratch, &mut |path, _| fs::remove_file(path))?;
        for (name, content) in files {
            self.write(name, content)?;
        }
        let [input, output, errors] =
            self.stream_paths.each_ref().map(|path| self.open_empty(path));
        let mut streams = Streams { stdin: input?, stdout: output?, stderr: errors? };
        streams.stdin.write_all(stdin)?;
        streams.stdin.rewind()?;
        Ok(streams)
    }

    pub fn stream_lengths(&self) -> StreamLengths {
        let [_, stdout, stderr] = &self.stream_paths;
        let length = |path| fs::metadata(path).map_or(0, |metadata| metadata.len());
        StreamLengths { stdout: length(stdout), stderr: length(stderr) }
    }

    pub fn stored(&self) -> Stored {
        let mut stored = Stored::default();
        let mut add = |_: &Path, metadata: Option<Metadata>| {
            stored.files += 1;
            stored.bytes += metadata.map_or(0, |metadata| metadata.len());
            Ok(())
        };
        for_each_file(&self.scratch, &mut add).ok();
        stored
    }

    /// Empties a stream's file, which is quicker than making a new one. A confined program cannot
    /// have put a link in its place.
    fn open_empty(&self, path: &Path) -> io::Result<File> {
        // Some file systems flush a truncated file to the disk when it is next closed, so it is
        // closed once while it is still empty.
        drop(File::create(path)?);
        self.set_owner(path)?;
        File::options().read(true).append(true).open(path)
    }

    /// Writes a file into the working directory. The name comes from a student's source, so one that
    /// leads out of the scratch folder, or to a folder, is passed over.
    fn write(&self, name: &Path, content: &[u8]) -> io::Result<()> {
        let path = self.working_directory.join(name);
        if !stays_inside(name) || path.is_dir() {
            return Ok(());
        }
        if let Some(parent) = path.parent().filter(|&parent| parent != self.working_directory) {
            fs::create_dir_all(parent)?;
            for folder in parent.ancestors().take_while(|&folder| folder != self.scratch) {
                self.set_owner(folder)?;
            }
        }
        fs::write(&path, content)?;
        self.set_owner(&path)
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn set_owner(&self, path: &Path) -> io::Result<()> {
        match self.owner {
            #[cfg(unix)]
            Some(user) => std::os::unix::fs::lchown(path, Some(user), Some(user)),
            _ => Ok(()),
        }
    }
}

impl Streams {
    /// Reads what a run printed. What follows the lengths in `before_signal` is its traceback.
    pub fn read(
        self,
        max_stdout: u64,
        before_signal: Option<StreamLengths>,
    ) -> io::Result<Printed> {
        let (stdout, stderr) = (&self.stdout, &self.stderr);
        let whole =
            StreamLengths { stdout: stdout.metadata()?.len(), stderr: stderr.metadata()?.len() };
        let own = before_signal.unwrap_or(whole);
        let mut traceback = read_ends(stdout, own.stdout..whole.stdout)?;
        traceback.extend(read_ends(stderr, own.stderr..whole.stderr)?);
        Ok(Printed {
            stdout: read_range(stdout, 0..own.stdout.min(max_stdout))?,
            stderr: read_ends(stderr, 0..own.stderr)?,
            traceback,
        })
    }
}

fn read_range(mut file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if !range.is_empty() {
        file.seek(SeekFrom::Start(range.start))?;
        file.take(range.end - range.start).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Reads the start and the end of a range, which are all of it unless it is long.
fn read_ends(file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let head_end = range.end.min(range.start + STDERR_END_BYTES);
    let tail_start = head_end.max(range.end.saturating_sub(STDERR_END_BYTES));
    Ok([read_range(file, range.start..head_end)?, read_range(file, tail_start..range.end)?]
        .concat())
}

/// Whether a relative path names a file that is within the scratch folder.
fn stays_inside(name: &Path) -> bool {
    let depth = name.components().try_fold(WORKING_DEPTH, |depth, part| match part {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::Prefix(_) | Component::RootDir => None,
    });
    depth.is_some() && name.file_name().is_some()
}

/// Visits everything but folders, without following links.
fn for_each_file(
    folder: &Path,
    visit: &mut dyn FnMut(&Path, Option<Metadata>) -> io::Result<()>,
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            for_each_file(&entry.path(), visit)?;
        } else {
            visit(&entry.path(), entry.metadata().ok())?;
        }
    }
    Ok(())
}
