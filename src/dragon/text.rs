//! Reads and writes the statement's input and output formats.

use super::{
    Curve, DIRECTION, GENERATION, GRID, Input, MAX_CURVES, MAX_GENERATION, SEGMENTS, X, Y,
};
use crate::error::{Error, Field, Poll, Result};
use crate::memory::try_with_capacity;
use crate::problem::Limits;
use crate::reader::{Reader, add_item_number};
use crate::translation::phrase;

/// How many curves are read between two polls, which is about a millisecond's worth.
const POLL_INTERVAL: usize = 1 << 16;
/// Enough bytes for any line of the input or of the answer.
const MAX_LINE: usize = 32;

/// Reads an input, or says where it first breaks the limits.
pub fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Input> {
    let mut reader = Reader::new(text);
    let (fewest, most) = limits.pick((1, MAX_CURVES as i64), (0, SEGMENTS.max()));
    let count = reader.number(Field::new("dragon-n", fewest, most))? as usize;
    let mut curves = try_with_capacity(count.min(reader.max_numbers_left() / 4))?;
    let mut segments = 0;
    for index in 0..count {
        // The first poll is not at 0, so that a small input makes none.
        if index % POLL_INTERVAL == POLL_INTERVAL / 2 {
            poll()?;
        }
        let curve = read_curve(&mut reader, limits)
            .map_err(|error| add_item_number(error, "curve", index, count))?;
        segments += u128::from(curve.segments());
        SEGMENTS.check(segments).map_err(|error| reader.locate(reader.last_offset(), error))?;
        curves.push(curve);
    }
    reader.finish(|| phrase!("error-after-curves", count = count))?;
    Ok(Input { curves })
}

/// Reads one line. Within the judge's limits, a curve that leaves the grid is refused.
#[inline(always)]
fn read_curve(reader: &mut Reader, limits: Limits) -> Result<Curve> {
    let on_grid = |field| limits.pick(Field { min: GRID.min.x, max: GRID.max.x, ..field }, field);
    let generation = limits.pick(Field { max: MAX_GENERATION.into(), ..GENERATION }, GENERATION);
    let (numbers, offset) = reader.numbers([on_grid(X), on_grid(Y), DIRECTION, generation])?;
    let curve = Curve::new(numbers)?;
    if limits == Limits::Judge
        && !GRID.covers(curve.bounds())
        && let Some(outside) = curve.points_from(0).find(|&point| !GRID.contains(point))
    {
        let (curve, point) = (curve.to_string(), outside.to_string());
        let rule = phrase!("error-leaves-grid", curve = curve, point = point);
        return Err(reader.locate(offset, Error::Rule(rule)));
    }
    Ok(curve)
}

/// Writes an input in the statement's layout, with at most `max_curves` of its curves.
pub fn write_input(Input { curves }: &Input, max_curves: usize) -> Result<String> {
    let mut text = format!("{}\n", curves.len());
    for curve in curves.iter().take(max_curves) {
        text.try_reserve(MAX_LINE)?;
        for (number, after) in curve.numbers().into_iter().zip([' ', ' ', ' ', '\n']) {
            text.push_str(itoa::Buffer::new().format(number));
            text.push(after);
        }
    }
    Ok(text)
}

/// Writes the answer: the count on a line.
pub fn write_output(squares: u64) -> String {
    let mut text = String::with_capacity(MAX_LINE);
    text.push_str(itoa::Buffer::new().format(squares));
    text + "\n"
}
