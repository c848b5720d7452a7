//! Running long work so that other threads go on and Ctrl-C is heard.

use pyo3::prelude::*;
use pyo3::types::PyList;
use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::error::{Error, Limit, NEVER_INTERRUPT, Poll, Result};

pub const LIST: Limit = Limit { things: "items", power: 26 };

/// Taking the GIL back can cost a whole switch interval, so signals are looked at this seldom.
const PATIENCE: Duration = Duration::from_millis(25);

/// Does the work; if it is `heavy`, without the GIL and open to signals.
#[inline]
pub fn run<T: Send>(
    py: Python,
    heavy: bool,
    work: impl FnOnce(Poll) -> Result<T> + Send,
) -> PyResult<T> {
    if !heavy {
        return Ok(work(NEVER_INTERRUPT)?);
    }
    py.detach(|| {
        let (asked, raised) = (Cell::new(Instant::now()), Cell::new(None));
        let poll = || {
            if asked.get().elapsed() < PATIENCE {
                return Ok(());
            }
            let signals = Python::attach(|py| py.check_signals());
            asked.set(Instant::now());
            signals.map_err(|error| {
                raised.set(Some(error));
                Error::Interrupted.into()
            })
        };
        work(&poll).map_err(|error| raised.take().unwrap_or_else(|| error.into()))
    })
}

/// To call on each turn of a long loop that needs the GIL.
#[inline]
pub fn yield_periodically(py: Python, turn: usize) -> PyResult<()> {
    const TURNS: usize = 1 << 18;
    if turn % TURNS == TURNS - 1 { yield_now(py) } else { Ok(()) }
}

/// The same for an iterator, whose consumer may be a loop in C that never looks at signals. It
/// keeps the GIL, since its `__next__` holds a borrow that another thread would trip over.
#[inline]
pub fn check_periodically(py: Python, turn: usize) -> PyResult<()> {
    if turn.is_multiple_of(1 << 12) { py.check_signals() } else { Ok(()) }
}

/// Lets other threads and signal handlers have their turn.
pub fn yield_now(py: Python) -> PyResult<()> {
    py.detach(|| ());
    py.check_signals()
}

/// A list of `count` items, refused beforehand if that is past the limit.
pub fn list<'py>(
    py: Python<'py>,
    count: u64,
    items: impl Iterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    LIST.check(count.into())?;
    let list = PyList::empty(py);
    for (turn, item) in items.take(count as usize).enumerate() {
        yield_periodically(py, turn)?;
        list.append(item)?;
    }
    Ok(list)
}
