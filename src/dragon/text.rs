//! The statement's input and output formats.

use super::{
    Curve, DIRECTION, GENERATION, GRID, Input, MAX_CURVES, MAX_GENERATION, SEGMENTS, X, Y,
};
use crate::error::{Error, Field, Poll, Result};
use crate::memory::room_for;
use crate::problem::Limits;
use crate::reader::{Reader, among};
use crate::translation::phrase;

pub fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Input> {
    let mut reader = Reader::new(text);
    let (fewest, most) = limits.pick((1, MAX_CURVES as i64), (0, SEGMENTS.most()));
    let count = reader.number(Field::new("dragon-n", fewest, most))? as usize;
    let mut curves = room_for(count.min(reader.most_left() / 4))?;
    let mut segments = 0;
    for index in 0..count {
        if index % (1 << 16) == 1 << 15 {
            poll()?;
        }
        let curve = curve(&mut reader, limits).map_err(|e| among(e, "curve", index, count))?;
        segments += u128::from(curve.segments());
        SEGMENTS.check(segments).map_err(|error| reader.locate(reader.mark(), error))?;
        curves.push(curve);
    }
    reader.finish(|| phrase!("error-after-curves", count = count))?;
    Ok(Input { curves })
}

#[inline(always)]
fn curve(reader: &mut Reader, limits: Limits) -> Result<Curve> {
    let on_grid = |field| limits.pick(Field { min: GRID.min.x, max: GRID.max.x, ..field }, field);
    let generation = limits.pick(Field { max: MAX_GENERATION.into(), ..GENERATION }, GENERATION);
    let (numbers, mark) = reader.numbers([on_grid(X), on_grid(Y), DIRECTION, generation])?;
    let curve = Curve::new(numbers)?;
    if limits == Limits::Judge
        && !GRID.covers(curve.bounds())
        && let Some(outside) = curve.points_from(0).find(|&point| !GRID.contains(point))
    {
        let (curve, point) = (curve.to_string(), outside.to_string());
        let rule = phrase!("error-leaves-grid", curve = curve, point = point);
        return Err(reader.locate(mark, Error::Broken(rule)));
    }
    Ok(curve)
}

pub fn input(Input { curves }: &Input, enough: usize) -> Result<String> {
    let mut text = format!("{}\n", curves.len());
    for curve in curves.iter().take(enough) {
        text.try_reserve(32)?;
        for (number, after) in curve.numbers().into_iter().zip([' ', ' ', ' ', '\n']) {
            text.push_str(itoa::Buffer::new().format(number));
            text.push(after);
        }
    }
    Ok(text)
}

pub fn output(squares: u64) -> String {
    let mut text = String::with_capacity(24);
    text.push_str(itoa::Buffer::new().format(squares));
    text + "\n"
}
