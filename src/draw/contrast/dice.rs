//! Draws two dice, each on its own map, and says command by command how they differ.

use super::{Contrast, Contrastable, side_by_side, two_sided_figure};
use crate::diagnosis::{BoundsStyle, JUNK, TEXT, Word};
use crate::dice::model::{Rules, State};
use crate::dice::{Die, Face, Input, Position, Shape, Trace};
use crate::draw::dice::board::BoardPanes;
use crate::draw::dice::state::{BoardState, Cell, Marks};
use crate::draw::dice::trace::{step_caption, step_title};
use crate::draw::figure::Printed;
use crate::error::NEVER_INTERRUPT;
use crate::translation::{Phrase, paragraph, phrase};

/// How many faces and cells a caption tells of. The picture marks the rest.
const MAX_DESCRIBED: usize = 2;

fn positions(Shape { rows, columns }: Shape) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Position { row, column }))
}

/// Whether every face and cell holds a number that can be drawn. One that was never set does not.
fn can_be_drawn(state: &State) -> bool {
    state.die.iter().chain(&state.cells).all(|&word| u8::try_from(word).is_ok())
}

/// The number to draw for a value of a state that [can be drawn](can_be_drawn).
fn digit(word: Word) -> u8 {
    word.try_into().unwrap_or(0)
}

fn with_board_state<T>(state: &State, marks: &Marks, draw: impl FnOnce(&BoardState) -> T) -> T {
    let State { shape, position, .. } = *state;
    let cell = &|at| Cell::unvisited(digit(state.cells[shape.index(at)]));
    draw(&BoardState { shape, position, die: Die(state.die.map(digit)), cell, marks })
}

/// Whether two states would be drawn the same. What is printed is in no picture.
fn look_alike(one: &State, other: &State) -> bool {
    (one.shape, one.position, one.die) == (other.shape, other.position, other.die)
        && one.cells == other.cells
}

/// Finds the faces and the cells that differ.
fn differences(right: &State, yours: &State) -> Marks {
    let cell =
        |state: &State, at| state.shape.contains(at).then(|| state.cells[state.shape.index(at)]);
    let faces =
        Face::ALL.into_iter().filter(|&face| right.die[face as usize] != yours.die[face as usize]);
    let cells = positions(right.shape)
        .filter(|&at| right.shape == yours.shape && cell(right, at) != cell(yours, at));
    Marks { cells: cells.collect(), faces: faces.collect() }
}

/// Says in sentences how the wrong state differs.
fn describe_differences(right: &State, yours: &State, marks: &Marks) -> Vec<Phrase> {
    let (Shape { rows, columns }, Position { row, column }) = (yours.shape, yours.position);
    let place = if yours.shape.contains(yours.position) { "on" } else { "off" };
    let printed = match yours.printed {
        None => phrase!("contrast-prints-nothing"),
        Some(JUNK | TEXT) => phrase!("contrast-prints-something"),
        Some(number) => phrase!("contrast-prints", number = number),
    };
    let all = [
        (yours.shape != right.shape, phrase!("contrast-map", rows = rows, columns = columns)),
        (
            yours.position != right.position,
            phrase!("contrast-position", row = row, column = column, place = place),
        ),
        (yours.has_crashed, phrase!("contrast-crashed")),
        (yours.printed != right.printed && !yours.has_crashed, printed),
    ];
    let faces = marks.faces.iter().map(|&face| {
        let (got, due) = (digit(yours.die[face as usize]), right.die[face as usize]);
        phrase!("contrast-face", face = phrase!("face", name = face.name()), got = got, due = due)
    });
    let cells = marks.cells.iter().map(|&at @ Position { row, column }| {
        let [got, due] = [yours, right].map(|state| digit(state.cells[state.shape.index(at)]));
        phrase!("contrast-cell", row = row, column = column, got = got, due = due)
    });
    let others = all.into_iter().filter_map(|(holds, remark)| holds.then_some(remark));
    faces.chain(cells).take(MAX_DESCRIBED).chain(others).collect()
}

impl Contrastable for Input {
    fn contrast(&self, rules: &Rules, bounds_style: BoundsStyle) -> Option<Contrast> {
        let (right, yours) =
            (Rules::default().states(BoundsStyle::ANY, self), rules.states(bounds_style, self));
        if !yours.iter().all(can_be_drawn) {
            return None;
        }
        let first = right.iter().zip(&yours).position(|(due, own)| !look_alike(due, own))?;
        let trace =
            Trace::new(self.board.try_clone().ok()?, &self.commands, NEVER_INTERRUPT).ok()?;
        let shapes = [right[0].shape, yours[0].shape];
        let (mut figure, mut views) =
            two_sided_figure(|figure, side| BoardPanes::new(figure, shapes[side]));
        let (mut text, mut line) = (String::new(), 0);
        for (count, (due, own)) in right.iter().zip(&yours).enumerate() {
            let step = count.checked_sub(1).map(|index| &trace.steps()[index]);
            let (marks, states) = (differences(due, own), [due, own]);
            for ((view, state), step) in views.iter_mut().zip(states).zip([step, None]) {
                with_board_state(state, &marks, |board| view.show(&mut figure, board, step));
            }
            line += usize::from(due.printed.is_some());
            let caption = with_board_state(due, &marks, |board| step_caption(board, step, line));
            let mut sentences = [
                vec![phrase!("contrast-due", caption = caption)],
                describe_differences(due, own, &marks),
            ]
            .concat();
            let frame = figure.add_frame(
                count,
                step_title(count, self.commands.len()),
                paragraph(sentences.clone()),
            );
            frame.printed = due.printed.map(|top| Printed { line, number: digit(top) });
            if count == first {
                let is_marked = !(marks.cells.is_empty() && marks.faces.is_empty());
                sentences.extend(is_marked.then(|| phrase!("contrast-stars")));
                text = side_by_side(
                    states.map(|state| with_board_state(state, &marks, |board| board.to_text())),
                    sentences,
                );
            }
        }
        figure.open_at(first);
        Some(Contrast { title: phrase!("contrast-step", step = first), text, figure })
    }
}
