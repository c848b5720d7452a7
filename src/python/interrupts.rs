//! Keeps long work responsive: other Python threads go on, and Ctrl-C stops it.
//!
//! Work that needs no Python objects goes through [`run`]. A loop that does need them calls
//! [`yield_periodically`], or [`check_periodically`] if it must keep the GIL.

use pyo3::prelude::*;
use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::error::{Error, NEVER_INTERRUPT, Poll, Result};

/// Taking the GIL back can cost a whole switch interval, so signals are checked only this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(25);
/// The iterations of a simple loop that take a few milliseconds.
const ITERATIONS_PER_YIELD: usize = 1 << 18;
/// Checking for signals with the GIL held is cheap, so it is done more often.
const ITERATIONS_PER_CHECK: usize = 1 << 12;

/// Does some work. If it is heavy, it runs without the GIL, and a signal stops it when it polls.
#[inline]
pub fn run<T: Send>(
    py: Python,
    is_heavy: bool,
    work: impl FnOnce(Poll) -> Result<T> + Send,
) -> PyResult<T> {
    if !is_heavy {
        return Ok(work(NEVER_INTERRUPT)?);
    }
    py.detach(|| {
        let last_check = Cell::new(Instant::now());
        let raised_by_handler = Cell::new(None);
        let poll = || {
            if last_check.get().elapsed() < SIGNAL_INTERVAL {
                return Ok(());
            }
            let signals = Python::attach(|py| py.check_signals());
            last_check.set(Instant::now());
            signals.map_err(|error| {
                raised_by_handler.set(Some(error));
                Error::Interrupted.into()
            })
        };
        work(&poll).map_err(|error| raised_by_handler.take().unwrap_or_else(|| error.into()))
    })
}

/// Lets other threads and signal handlers run now and then. Call it on each iteration of a loop.
#[inline]
pub fn yield_periodically(py: Python, iteration: usize) -> PyResult<()> {
    let is_due = iteration % ITERATIONS_PER_YIELD == ITERATIONS_PER_YIELD - 1;
    if is_due { yield_now(py) } else { Ok(()) }
}

/// Lets signal handlers run now and then, but keeps the GIL. An iterator needs this: its consumer
/// may be a loop in C that never checks for signals, and its `__next__` holds a borrow that another
/// thread would trip over.
#[inline]
pub fn check_periodically(py: Python, iteration: usize) -> PyResult<()> {
    if iteration.is_multiple_of(ITERATIONS_PER_CHECK) { py.check_signals() } else { Ok(()) }
}

/// Lets other threads and signal handlers run.
pub fn yield_now(py: Python) -> PyResult<()> {
    py.detach(|| ());
    py.check_signals()
}
