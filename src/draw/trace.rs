//! A trace, step by step.

use std::ops::RangeInclusive;

use super::board::BoardView;
use super::scene::{Scene, Window};
use super::{Draw, Film, die};
use crate::dice::{Face, MAX_COMMANDS, MAX_SIDE, Position, Step, Trace};

/// The steps of a trace, or as many as fit.
pub struct Replay<'a> {
    pub trace: &'a Trace,
    /// How many commands there are, of which the trace may hold only the first.
    pub total: usize,
    /// The number of steps to open at, if not at the start.
    pub opening: Option<usize>,
}

/// The state after a number of steps, with the last of them.
#[derive(Clone, Copy)]
pub struct Moment<'a>(pub &'a Trace, pub usize);

impl Replay<'_> {
    /// The numbers of steps that get a frame.
    fn shown(&self) -> RangeInclusive<usize> {
        let start = self.trace.start();
        let is_small = start.shape().rows.max(start.shape().columns) <= MAX_SIDE
            && start.cells().iter().chain(&start.die().0).all(|&number| number < 10);
        let most = if is_small { MAX_COMMANDS } else { 200 };
        let last = self.trace.steps().len().min(most.max(self.opening.unwrap_or(0) + most / 2));
        last.saturating_sub(most)..=last
    }

    fn note(&self) -> String {
        let (first, last) = self.shown().into_inner();
        let note = Window::note(self.trace.start().shape());
        match last - first < self.total {
            true => format!("{note}Showing steps {} to {last} of {}.", first + 1, self.total),
            false => note,
        }
    }
}

/// Visits the state after each of some numbers of steps, with the last step taken. The map is never
/// copied: cells that the die has been on are looked up first.
fn each_scene(
    trace: &Trace,
    counts: RangeInclusive<usize>,
    mut visit: impl FnMut(usize, &Scene, Option<&Step>),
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
                .map_or((start[at], false), |number| (number, true))
        };
        visit(count, &Scene { shape: start.shape(), position, die, cell }, step);
    }
}

fn caption(scene: &Scene, step: Option<&Step>) -> String {
    let Some(step) = step else { return scene.caption() };
    let (Position { row, column }, way) = (step.position, step.direction.name());
    let (top, bottom) = (step.die[Face::Top], step.die[Face::Bottom]);
    if !step.moved {
        return format!(
            "{way} from ({row}, {column}) would leave the map, so it is ignored. Prints nothing."
        );
    }
    let exchange = match step.took {
        true => format!("the bottom face takes {bottom} and the cell becomes 0"),
        false => format!("the cell is 0, so it gets a copy of the bottom face, {bottom}"),
    };
    format!("{way} to ({row}, {column}): {exchange}. Prints {top}.")
}

fn title(count: usize, total: usize) -> String {
    if count == 0 { "Start".into() } else { format!("Step {count} of {total}") }
}

fn film(trace: &Trace, counts: RangeInclusive<usize>, total: usize) -> Film {
    let (mut film, mut view) = BoardView::new(trace.start().shape());
    let before = &trace.steps()[..counts.start().saturating_sub(1)];
    let (older, recent) = before.split_at(before.len().saturating_sub(MAX_COMMANDS));
    let printed: String =
        recent.iter().filter_map(Step::output).map(|top| format!(" {top}")).collect();
    film.output = Some(if older.is_empty() { printed } else { format!(" ...{printed}") });
    each_scene(trace, counts, |count, scene, step| {
        view.show(&mut film, scene, step);
        film.shoot(title(count, total), caption(scene, step), step.and_then(Step::output));
    });
    film
}

impl Draw for Replay<'_> {
    fn film(&self) -> Film {
        let mut film = film(self.trace, self.shown(), self.total);
        film.still = self.opening.map(|count| count - self.shown().start());
        film.opening = film.still.or(Some(0));
        film.note = self.note();
        film
    }

    fn plain(&self) -> String {
        if let Some(count) = self.opening {
            return Moment(self.trace, count).plain();
        }
        let (shown, mut text) = (self.shown(), String::new());
        let rows = self.trace.start().shape().rows.clamp(4, MAX_SIDE) as usize;
        let every_map = shown.end() * rows <= 400;
        each_scene(self.trace, shown.clone(), |count, scene, step| {
            text += &format!("{}. {}", title(count, self.total), caption(scene, step));
            text += &match every_map || count == 0 || count == *shown.end() {
                true => format!("\n{}\n\n", scene.plain()),
                false => format!(" ({})\n", die::in_words(scene.die)),
            };
        });
        (text + &self.note()).trim_end().into()
    }
}

impl Draw for Moment<'_> {
    fn film(&self) -> Film {
        let Self(trace, count) = *self;
        let mut film = film(trace, count..=count, trace.steps().len());
        film.note = Window::note(trace.start().shape());
        film
    }

    fn plain(&self) -> String {
        let (Self(trace, count), mut text) = (*self, String::new());
        each_scene(trace, count..=count, |_, scene, step| {
            let caption = caption(scene, step);
            text = format!("{}. {caption}\n{}\n", title(count, trace.steps().len()), scene.plain());
        });
        (text + &Window::note(trace.start().shape())).trim_end().into()
    }
}
