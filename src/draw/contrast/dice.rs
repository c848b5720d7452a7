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

/// How many differing faces and cells a caption describes. The picture marks the rest.
const MAX_DESCRIBED: usize = 2;

fn positions(Shape { rows, columns }: Shape) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Position { row, column }))
}

/// Whether every face and cell holds a number that can be drawn. One that was never set does not.
fn can_be_drawn(state: &State) -> bool {
    state.die.iter().chain(&state.cells).all(|&word| u8::try_from(word).is_ok())
}

/// The number to draw for a value of a state that [can be drawn](can_be_drawn).
fn drawn_number(word: Word) -> u8 {
    word.try_into().unwrap_or(0)
}

/// Calls `draw` with a model's state, in the form that the pictures of a board take.
fn with_board_state<T>(state: &State, marks: &Marks, draw: impl FnOnce(&BoardState) -> T) -> T {
    let State { shape, position, .. } = *state;
    let cell = &|at| Cell::unvisited(drawn_number(state.cells[shape.index(at)]));
    draw(&BoardState { shape, position, die: Die(state.die.map(drawn_number)), cell, marks })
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
    let Shape { rows, columns } = yours.shape;
    let Position { row, column } = yours.position;
    let place = if yours.shape.contains(yours.position) { "on" } else { "off" };
    let printed = match yours.printed {
        None => phrase!("contrast-prints-nothing"),
        Some(JUNK | TEXT) => phrase!("contrast-prints-something"),
        Some(number) => phrase!("contrast-prints", number = number),
    };
    let remarks = [
        (yours.shape != right.shape, phrase!("contrast-map", rows = rows, columns = columns)),
        (
            yours.position != right.position,
            phrase!("contrast-position", row = row, column = column, place = place),
        ),
        (yours.has_crashed, phrase!("contrast-crashed")),
        (yours.printed != right.printed && !yours.has_crashed, printed),
    ];
    let faces = marks.faces.iter().map(|&face| {
        let got = drawn_number(yours.die[face as usize]);
        let due = right.die[face as usize];
        phrase!("contrast-face", face = phrase!("face", name = face.name()), got = got, due = due)
    });
    let cells = marks.cells.iter().map(|&at @ Position { row, column }| {
        let [got, due] =
            [yours, right].map(|state| drawn_number(state.cells[state.shape.index(at)]));
        phrase!("contrast-cell", row = row, column = column, got = got, due = due)
    });
    let others = remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark));
    faces.chain(cells).take(MAX_DESCRIBED).chain(others).collect()
}

impl Contrastable for Input {
    fn contrast(&self, rules: &Rules, bounds_style: BoundsStyle) -> Option<Contrast> {
        let right_states = Rules::default().states(BoundsStyle::ANY, self);
        let your_states = rules.states(bounds_style, self);
        if !your_states.iter().all(can_be_drawn) {
            return None;
        }
        let pairs = || right_states.iter().zip(&your_states);
        let first_difference = pairs().position(|(right, yours)| !look_alike(right, yours))?;
        let trace =
            Trace::new(self.board.try_clone().ok()?, &self.commands, NEVER_INTERRUPT).ok()?;
        let shapes = [right_states[0].shape, your_states[0].shape];
        let (mut figure, mut views) =
            two_sided_figure(|figure, side| BoardPanes::new(figure, shapes[side]));
        let (mut text, mut line) = (String::new(), 0);
        for (step_number, (right, yours)) in pairs().enumerate() {
            let step = step_number.checked_sub(1).map(|index| &trace.steps()[index]);
            let marks = differences(right, yours);
            let states = [right, yours];
            for ((view, state), step) in views.iter_mut().zip(states).zip([step, None]) {
                with_board_state(state, &marks, |board| view.show(&mut figure, board, step));
            }
            line += usize::from(right.printed.is_some());
            let caption = with_board_state(right, &marks, |board| step_caption(board, step, line));
            let mut sentences = vec![phrase!("contrast-due", caption = caption)];
            sentences.extend(describe_differences(right, yours, &marks));
            let title = step_title(step_number, self.commands.len());
            let frame = figure.add_frame(step_number, title, paragraph(sentences.clone()));
            frame.printed = right.printed.map(|top| Printed { line, number: drawn_number(top) });
            if step_number == first_difference {
                let is_marked = !(marks.cells.is_empty() && marks.faces.is_empty());
                sentences.extend(is_marked.then(|| phrase!("contrast-stars")));
                let to_text = |state| with_board_state(state, &marks, |board| board.to_text());
                text = side_by_side(states.map(to_text), sentences);
            }
        }
        figure.open_at(first_difference);
        Some(Contrast { title: phrase!("contrast-step", step = first_difference), text, figure })
    }
}
