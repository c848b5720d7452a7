//! Reads and writes the statement's input and output formats.

use fearless_simd::dispatch;

use super::{Board, CELL, CELLS, COMMANDS, Commands, Die, Input, Shape};
use super::{MAX_CELL, MAX_COMMANDS, MAX_SIDE};
use crate::error::{Error, Field, Poll, Result};
use crate::memory::{append, try_with_capacity};
use crate::problem::Limits;
use crate::reader::Reader;
use crate::simd::level;
use crate::translation::phrase;

/// Reads an input, or says where it first breaks the limits.
pub fn parse(text: &str, limits: Limits, poll: Poll) -> Result<Input> {
    let mut reader = Reader::new(text);
    let side = limits.pick(MAX_SIDE.into(), CELLS.max());
    let rows = reader.number(Field::new("dice-n", 1, side))?;
    let columns = reader.number(Field::new("dice-m", 1, side))?;
    let shape = Shape::new(rows as usize, columns as usize)
        .map_err(|error| reader.locate(reader.last_offset(), error))?;
    let row = reader.number(Field::new("dice-x", 0, rows - 1))?;
    let column = reader.number(Field::new("dice-y", 0, columns - 1))?;
    let (fewest, most) = limits.pick((1, MAX_COMMANDS as i64), (0, COMMANDS.max()));
    let count = reader.number(Field::new("dice-k", fewest, most))?;

    let cell = Field { max: limits.pick(MAX_CELL.into(), CELL.max), ..CELL };
    let mut map_reader = reader.clone();
    let cells = reader.bytes(shape.area(), cell, "cell", poll)?;
    let board = Board::new(shape, cells, [row, column], Die::default())?;
    let under_the_die = board[board.position];
    if limits == Limits::Judge && under_the_die != 0 {
        // The map is read again up to that cell, to find its place in the text.
        for _ in 0..=shape.index(board.position) {
            map_reader.number(cell)?;
        }
        let rule = phrase!("error-start-cell", row = row, column = column, found = under_the_die);
        return Err(reader.locate(map_reader.last_offset(), Error::Rule(rule)));
    }

    let commands = Commands::read(&mut reader, count as usize, poll)?;
    reader.finish(|| phrase!("error-after-commands", count = count))?;
    Ok(Input { board, commands })
}

/// Writes an input in the statement's layout. It may stop once it has over `enough_bytes`.
pub fn write_input(Input { board, commands }: &Input, enough_bytes: usize) -> Result<String> {
    let Board { shape, position, .. } = board;
    let (rows, columns, count) = (shape.rows, shape.columns, commands.len());
    let mut text: Vec<u8> =
        format!("{rows} {columns} {} {} {count}\n", position.row, position.column).into();
    for line in board.rows().chain([&commands[..]]) {
        if text.len() > enough_bytes {
            break;
        }
        write_numbers(&mut text, &line[..line.len().min(enough_bytes)], b' ')?;
        text.pop_if(|last| *last == b' ');
        text.push(b'\n');
    }
    Ok(into_string(text))
}

/// Writes the answer: each top on a line.
pub fn write_output(tops: &[u8]) -> Result<String> {
    let mut text = try_with_capacity(2 * tops.len())?;
    write_numbers(&mut text, tops, b'\n')?;
    Ok(into_string(text))
}

/// Writes each number, and `separator` after it.
fn write_numbers(text: &mut Vec<u8>, numbers: &[u8], separator: u8) -> Result<()> {
    // Nearly always every number is one digit. Assuming so, and checking afterwards, saves a pass.
    let before = text.len();
    text.try_reserve(2 * numbers.len())?;
    let largest = dispatch!(level(), _ => {
        let zero_and_separator = u16::from_le_bytes([b'0', separator]);
        let mut largest = 0;
        append(text, numbers.iter().map(|&number| {
            largest = number.max(largest);
            (zero_and_separator + u16::from(number)).to_le_bytes()
        }));
        largest
    });
    if largest > 9 {
        text.truncate(before);
        text.try_reserve(4 * numbers.len())?;
        for &number in numbers {
            text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            text.push(separator);
        }
    }
    Ok(())
}

fn into_string(text: Vec<u8>) -> String {
    debug_assert!(text.is_ascii());
    // SAFETY: this file writes only digits and whitespace. Checking that is 3% of a `solve`.
    unsafe { String::from_utf8_unchecked(text) }
}
