//! The picture of a trace, with a frame for each step.
//!
//! Steps are numbered from 1 here, as a reader sees them, and step 0 is the start.

use std::ops::RangeInclusive;

use super::board::BoardPanes;
use super::die;
use super::state::{BoardState, Cell, NO_MARKS};
use super::window::Window;
use crate::dice::{Face, MAX_COMMANDS, MAX_SIDE, Position, Shape, Step, Trace};
use crate::draw::figure::{Printed, TextPanel};
use crate::draw::{Draw, Figure, terminal};
use crate::translation::{Phrase, phrase};

/// A large map, or one with large numbers, takes more bytes a frame, so it gets fewer frames.
const MAX_STEPS_OF_LARGE_BOARD: usize = 200;
/// If a map for every step would take more lines of text, only the first and the last get one.
const MAX_LINES_OF_MAPS: usize = 400;
/// The lines that the die's net takes beside a map.
const NET_LINES: i32 = 4;

/// Some steps of a trace, or as many of them as fit.
pub struct TracePicture<'a> {
    pub trace: &'a Trace,
    /// The steps that are asked for. One in every `stride` of them gets a frame.
    pub steps: RangeInclusive<usize>,
    pub stride: usize,
    /// How many steps fit, on a map that the judge would take.
    pub max_steps: usize,
    /// How many commands the input has, of which the trace may hold only the first.
    pub total_steps: usize,
    /// The step to open at, if not at the start.
    pub opening_step: Option<usize>,
}

/// The state after one step.
struct Moment<'a> {
    step_number: usize,
    /// `None` at the start.
    step: Option<&'a Step>,
    board: BoardState<'a>,
    lines_printed: usize,
}

impl Moment<'_> {
    fn caption(&self) -> Phrase {
        step_caption(&self.board, self.step, self.lines_printed)
    }
}

impl<'a> TracePicture<'a> {
    /// The picture of a whole trace.
    pub fn of(trace: &'a Trace) -> Self {
        let total_steps = trace.steps().len();
        Self {
            trace,
            steps: 0..=total_steps,
            stride: 1,
            max_steps: MAX_COMMANDS,
            total_steps,
            opening_step: None,
        }
    }

    /// The steps that fit: the first ones, or those around the opening step.
    fn shown_steps(&self) -> RangeInclusive<usize> {
        let start = self.trace.start();
        let is_small = start.shape().rows.max(start.shape().columns) <= MAX_SIDE
            && start.cells().iter().chain(&start.die().0).all(|&number| number < 10);
        let room =
            if is_small { self.max_steps } else { self.max_steps.min(MAX_STEPS_OF_LARGE_BOARD) };
        let (first, last) = self.steps.clone().into_inner();
        let last = last.min((first + room).max(self.opening_step.unwrap_or(0) + room / 2));
        last.saturating_sub(room).max(first)..=last - (last - first) % self.stride
    }

    /// The note that the picture needs if it leaves steps out.
    fn note(&self) -> Option<Phrase> {
        let shown = self.shown_steps();
        let is_cut = shown != self.steps || self.trace.steps().len() < self.total_steps;
        let (first, last) = shown.into_inner();
        is_cut.then(|| {
            phrase!("trace-part", first = first.max(1), last = last, total = self.total_steps)
        })
    }

    /// Visits the state after each step that gets a frame.
    fn for_each_moment(&self, mut visit: impl FnMut(&Moment)) {
        let start = self.trace.start();
        let steps = self.trace.steps();
        let step_numbered = |number: usize| number.checked_sub(1).map(|index| &steps[index]);
        let (first, last) = self.shown_steps().into_inner();

        let centre = step_numbered(first).map_or(start.position(), |step| step.position);
        let mut visited = VisitedCells::near(centre, last - first, start.shape());
        visited.set(start.position(), start[start.position()]);
        for step in &steps[..first] {
            visited.set(step.position, step.cell);
        }
        let mut lines_printed = self.trace.count_printed_lines(0..first.saturating_sub(1));
        for step_number in first..=last {
            let step = step_numbered(step_number);
            if let Some(step) = step {
                visited.set(step.position, step.cell);
                lines_printed += usize::from(step.moved);
            }
            if !(step_number - first).is_multiple_of(self.stride) {
                continue;
            }
            let board = BoardState {
                shape: start.shape(),
                position: step.map_or(start.position(), |step| step.position),
                die: step.map_or(start.die(), |step| step.die),
                cell: &|position| visited.get(position).unwrap_or(Cell::unvisited(start[position])),
                marks: NO_MARKS,
            };
            visit(&Moment { step_number, step, board, lines_printed });
        }
    }
}

/// The numbers now in the cells that the die has been on, so that a large map need not be copied.
struct VisitedCells {
    /// The only cells that the frames can show.
    window: Window,
    numbers: Vec<Option<u8>>,
}

impl VisitedCells {
    /// Keeps the cells that can come into view within some steps from a position.
    fn near(centre: Position, steps: usize, map: Shape) -> Self {
        let side = 2 * (steps as i32 + MAX_SIDE) + 1;
        let window = Window::at_most(Shape { rows: side, columns: side }, centre, map);
        Self { window, numbers: vec![None; window.shape.area()] }
    }

    fn set(&mut self, position: Position, number: u8) {
        if let Some(index) = self.window.index(position) {
            self.numbers[index] = Some(number);
        }
    }

    fn get(&self, position: Position) -> Option<Cell> {
        let number = self.numbers[self.window.index(position)?]?;
        Some(Cell { number, is_visited: true })
    }
}

/// Says what a step did. `line` is the line of the output that it prints, if it prints.
pub fn step_caption(board: &BoardState, step: Option<&Step>, line: usize) -> Phrase {
    let Some(step) = step else { return board.caption() };
    let key = match step {
        Step { moved: false, .. } => "step-ignored",
        Step { took: true, .. } => "step-takes",
        Step { .. } => "step-copies",
    };
    phrase!(
        key,
        way = phrase!("compass", name = step.direction.name()),
        row = step.position.row,
        column = step.position.column,
        top = step.die[Face::Top],
        bottom = step.die[Face::Bottom],
        line = line,
    )
}

/// The title of the frame of a step, or of the start if `number` is 0.
pub fn step_title(number: usize, total: usize) -> Phrase {
    match number {
        0 => phrase!("step-start"),
        _ => phrase!("step-title", number = number, total = total),
    }
}

/// What some steps print, or what the last thousand of them do.
fn output_panel(steps: &[Step]) -> TextPanel {
    let (older, recent) = steps.split_at(steps.len().saturating_sub(MAX_COMMANDS));
    let mut words = if older.is_empty() { Vec::new() } else { vec!["...".to_owned()] };
    words.extend(recent.iter().filter_map(Step::output).map(|top| top.to_string()));
    let text =
        if words.is_empty() { phrase!("panel-nothing").to_string() } else { words.join(" ") };
    TextPanel { title: phrase!("panel-output").to_string(), text }
}

impl Draw for TracePicture<'_> {
    fn figure(&self) -> Figure {
        let start = self.trace.start();
        let mut figure = Figure::new(phrase!("heading-board"));
        let mut panes = BoardPanes::for_correct_run(&mut figure, start.shape());
        BoardPanes::add_legend_for_steps(&mut figure);
        self.for_each_moment(|moment| {
            if self.opening_step == Some(moment.step_number) {
                figure.open_at(figure.count_frames());
            }
            panes.show(&mut figure, &moment.board, moment.step);
            let title = step_title(moment.step_number, self.total_steps);
            let frame = figure.add_frame(moment.step_number, title, moment.caption());
            let output = moment.step.and_then(Step::output);
            frame.printed = output.map(|number| Printed { line: moment.lines_printed, number });
        });
        let step_in_image = self.opening_step.unwrap_or(*self.shown_steps().end());
        figure.output = Some(output_panel(&self.trace.steps()[..step_in_image]));
        figure.notes.extend(Window::around(start.position(), start.shape()).note(start.shape()));
        figure.notes.extend(self.note());
        figure
    }

    fn to_text(&self) -> String {
        if let Some(step) = self.opening_step {
            return TracePicture { steps: step..=step, opening_step: None, ..*self }.to_text();
        }
        let (first, last) = self.shown_steps().into_inner();
        let lines_per_map = self.trace.start().shape().rows.clamp(NET_LINES, MAX_SIDE) as usize;
        let all_maps_fit = (last - first) / self.stride * lines_per_map <= MAX_LINES_OF_MAPS;
        let mut text = String::new();
        self.for_each_moment(|moment| {
            let title = step_title(moment.step_number, self.total_steps);
            text += &terminal::wrap(phrase!("titled", title = title, caption = moment.caption()));
            if all_maps_fit || moment.step_number == first || moment.step_number == last {
                text += &format!("\n{}\n\n", moment.board.to_text());
            } else {
                text += &format!("\n    {}\n", die::describe_faces(moment.board.die));
            }
        });
        terminal::with_notes(text.trim_end().into(), self.note())
    }
}
