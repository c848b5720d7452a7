//! A trace, step by step.

use std::ops::RangeInclusive;

use super::board::BoardPanes;
use super::die;
use super::state::{BoardState, Cell, UNMARKED, Window};
use crate::dice::{Face, MAX_COMMANDS, MAX_SIDE, Position, Step, Trace};
use crate::draw::figure::{Panel, Printed};
use crate::draw::{Draw, Figure, terminal};
use crate::translation::{Phrase, phrase};

/// Some steps of a trace, or as many of them as fit.
pub struct TracePicture<'a> {
    pub trace: &'a Trace,
    /// The numbers of steps that may get a frame, and how far apart those are.
    pub counts: RangeInclusive<usize>,
    pub stride: usize,
    /// How many of them fit, on a map that the judge would take.
    pub most: usize,
    /// How many commands there are, of which the trace may hold only the first.
    pub total: usize,
    /// The number of steps to open at, if not at the start.
    pub opening: Option<usize>,
}

impl<'a> TracePicture<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        let total = trace.steps().len();
        Self { trace, counts: 0..=total, stride: 1, most: MAX_COMMANDS, total, opening: None }
    }

    /// The numbers of steps that fit.
    fn shown(&self) -> RangeInclusive<usize> {
        let (start, (first, last)) = (self.trace.start(), self.counts.clone().into_inner());
        let is_small = start.shape().rows.max(start.shape().columns) <= MAX_SIDE
            && start.cells().iter().chain(&start.die().0).all(|&number| number < 10);
        let most = if is_small { self.most } else { self.most.min(200) };
        let last = last.min((first + most).max(self.opening.unwrap_or(0) + most / 2));
        last.saturating_sub(most).max(first)..=last - (last - first) % self.stride
    }

    fn note(&self) -> Option<Phrase> {
        let (first, last) = self.shown().into_inner();
        let is_cut = self.shown() != self.counts || self.trace.steps().len() < self.total;
        is_cut.then(|| phrase!("trace-part", first = first.max(1), last = last, total = self.total))
    }

    /// Visits each frame's number of steps, state, last step, and number of lines printed so far.
    fn each_frame(&self, mut visit: impl FnMut(usize, &BoardState, Option<&Step>, usize)) {
        let shown = self.shown();
        let first = *shown.start();
        let mut lines = self.trace.lines(0..first.saturating_sub(1));
        each_scene(self.trace, shown, |count, scene, step| {
            lines += usize::from(step.is_some_and(|step| step.moved));
            if (count - first).is_multiple_of(self.stride) {
                visit(count, scene, step, lines);
            }
        });
    }

    fn told(&self, count: usize, caption: Phrase) -> String {
        terminal::wrap(phrase!("titled", title = step_title(count, self.total), caption = caption))
    }
}

/// Visits the state after each of some numbers of steps, with the last step taken. The map is never
/// copied: cells that the die has been on are looked up first.
pub fn each_scene(
    trace: &Trace,
    counts: RangeInclusive<usize>,
    mut visit: impl FnMut(usize, &BoardState, Option<&Step>),
) {
    let (start, steps) = (trace.start(), trace.steps());
    let step_to = |count: usize| count.checked_sub(1).map(|index| &steps[index]);
    let centre = step_to(*counts.start()).map_or(start.position(), |step| step.position);
    let reach = (counts.end() - counts.start()) as i32 + MAX_SIDE;
    let near = Window::of_side(2 * reach + 1, centre, start.shape());
    let mut changed = vec![None; near.area()];
    let land = |changed: &mut [Option<u8>], position, cell| {
        near.index(position).inspect(|&index| changed[index] = Some(cell));
    };
    land(&mut changed, start.position(), start[start.position()]);
    steps[..*counts.start()].iter().for_each(|step| land(&mut changed, step.position, step.cell));
    for count in counts {
        let step = step_to(count);
        step.inspect(|step| land(&mut changed, step.position, step.cell));
        let (position, die) =
            step.map_or((start.position(), start.die()), |step| (step.position, step.die));
        let cell = &|at| {
            near.index(at)
                .and_then(|index| changed[index])
                .map_or(Cell::unvisited(start[at]), |number| Cell { number, is_visited: true })
        };
        visit(
            count,
            &BoardState { shape: start.shape(), position, die, cell, marks: UNMARKED },
            step,
        );
    }
}

/// `line` is the line of the output that the step prints, if it prints.
pub fn step_caption(scene: &BoardState, step: Option<&Step>, line: usize) -> Phrase {
    let Some(step) = step else { return scene.caption() };
    let key = match step {
        Step { moved: false, .. } => "step-ignored",
        Step { took: true, .. } => "step-takes",
        Step { .. } => "step-copies",
    };
    let (Position { row, column }, way) =
        (step.position, phrase!("compass", name = step.direction.name()));
    let (top, bottom) = (step.die[Face::Top], step.die[Face::Bottom]);
    phrase!(key, way = way, row = row, column = column, top = top, bottom = bottom, line = line)
}

pub fn step_title(count: usize, total: usize) -> Phrase {
    match count {
        0 => phrase!("step-start"),
        _ => phrase!("step-title", number = count, total = total),
    }
}

/// What the steps print, or the last thousand of them.
fn output(steps: &[Step]) -> Panel {
    let (older, recent) = steps.split_at(steps.len().saturating_sub(MAX_COMMANDS));
    let tops = recent.iter().filter_map(Step::output).map(|top| top.to_string());
    let words: Vec<_> = older.first().map(|_| "...".into()).into_iter().chain(tops).collect();
    let nothing = || phrase!("panel-nothing").to_string();
    let text = if words.is_empty() { nothing() } else { words.join(" ") };
    Panel { title: phrase!("panel-output").to_string(), text }
}

impl Draw for TracePicture<'_> {
    fn figure(&self) -> Figure {
        let (start, mut figure) = (self.trace.start(), Figure::new(phrase!("heading-board")));
        let mut view = BoardPanes::new(&mut figure, start.shape());
        BoardPanes::explain_steps(&mut figure);
        self.each_frame(|count, scene, step, line| {
            if self.opening == Some(count) {
                figure.open_at(figure.frames.len());
            }
            view.show(&mut figure, scene, step);
            let frame = figure.add_frame(
                count,
                step_title(count, self.total),
                step_caption(scene, step, line),
            );
            frame.printed = step.and_then(Step::output).map(|top| Printed { line, number: top });
        });
        let still = self.opening.unwrap_or(*self.shown().end());
        figure.output = Some(output(&self.trace.steps()[..still]));
        figure.notes.extend(Window::around(start.position(), start.shape()).note(start.shape()));
        figure.notes.extend(self.note());
        figure
    }

    fn to_text(&self) -> String {
        if let Some(count) = self.opening {
            return TracePicture { counts: count..=count, opening: None, ..*self }.to_text();
        }
        let ((first, last), mut text) = (self.shown().into_inner(), String::new());
        let rows = self.trace.start().shape().rows.clamp(4, MAX_SIDE) as usize;
        let every_map = (last - first) / self.stride * rows <= 400;
        self.each_frame(|count, scene, step, line| {
            text += &self.told(count, step_caption(scene, step, line));
            text += &match every_map || count == first || count == last {
                true => format!("\n{}\n\n", scene.to_text()),
                false => format!("\n    {}\n", die::in_words(scene.die)),
            };
        });
        terminal::with_notes(text.trim_end().into(), self.note())
    }
}
