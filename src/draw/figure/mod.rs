//! A picture that changes frame by frame.
//!
//! A figure has panes, a pane has a backdrop and some slots, and each frame puts ready-made SVG into
//! a few of the slots. Stills and the player both just replay that, so neither knows a rule of
//! either problem.

mod html;
mod image;

pub use html::page;

use rustc_hash::FxHashMap;
use std::fmt::Display;

use crate::draw::svg::Xy;
use crate::translation::Phrase;

#[derive(Clone, Copy)]
pub struct Slot(usize);

/// Panes that belong together, under a heading if the figure compares several sides.
#[derive(Default)]
pub struct Side {
    pub heading: String,
    pub panes: Vec<Pane>,
}

/// One drawing. It is laid out for a phone, and enlarged `zoom` times where there is room.
pub struct Pane {
    pub size: Xy,
    pub zoom: f64,
    pub backdrop: String,
    /// Each slot's number, and its origin unless it roams.
    pub slots: Vec<(usize, Option<Xy>)>,
    /// Which of a frame's spots is this pane's.
    pub number: usize,
}

pub struct Frame {
    /// Pairs of a slot and the piece that it holds from now on.
    pub changes: Vec<[usize; 2]>,
    /// Where each pane's roaming slots are.
    pub spots: Vec<Xy>,
    /// Which step, generation or curve it shows.
    pub number: Option<usize>,
    pub title: String,
    pub caption: String,
    /// A line of the output, from 1, and the number on it.
    pub printed: Option<Printed>,
}

pub struct Printed {
    pub line: usize,
    pub number: u8,
}

/// A titled text that goes with the picture.
pub struct Panel {
    pub title: String,
    pub text: String,
}

/// Where the commands or curves are among the words of an input.
#[derive(Clone, Copy)]
pub struct Items {
    pub after: usize,
    pub words_each: usize,
}

#[derive(Default)]
pub struct Figure {
    pub(super) heading: String,
    pub(super) sides: Vec<Side>,
    /// Each distinct piece of SVG, with its number. Piece 0 is the empty one.
    pieces: FxHashMap<String, usize>,
    /// For each slot, its pane and its piece.
    showing: Vec<(usize, usize)>,
    pending: Vec<[usize; 2]>,
    spots: Vec<Xy>,
    pub(super) frames: Vec<Frame>,
    /// The frame that matters, which a still shows and a player opens at.
    pub(super) moment: Option<usize>,
    /// With no such frame, whether a notebook's player opens at the last one, as a still does.
    pub(super) opens_finished: bool,
    /// What the frames' numbers count, if not steps.
    pub(super) counter: Option<Phrase>,
    /// Swatches, and what they stand for.
    pub(super) legend: Vec<(String, String)>,
    /// What the picture leaves out.
    pub(super) notes: Vec<Phrase>,
    pub(super) input: Option<(Panel, Items)>,
    pub(super) output: Option<Panel>,
}

impl Figure {
    pub fn new(heading: Phrase) -> Self {
        let pieces = [(String::new(), 0)].into_iter().collect();
        Self { heading: heading.to_string(), pieces, ..Self::default() }
    }

    /// Puts the panes that follow under a heading, beside the earlier ones.
    pub fn add_group(&mut self, heading: impl Display) {
        self.sides.push(Side { heading: heading.to_string(), panes: Vec::new() });
    }

    /// Starts a pane, to which the slots that follow belong.
    pub fn add_pane(&mut self, (width, height): Xy, zoom: f64, backdrop: String) {
        if self.sides.is_empty() {
            self.add_group("");
        }
        let (size, number) = ((width.ceil(), height.ceil()), self.spots.len());
        self.spots.push((0.0, 0.0));
        let side = self.sides.last_mut().expect("there is a side");
        side.panes.push(Pane { size, zoom, backdrop, slots: Vec::new(), number });
    }

    /// A place for pieces, drawn over all earlier ones. With no origin, it roams.
    pub fn slot(&mut self, origin: impl Into<Option<Xy>>) -> Slot {
        let pane = self.sides.last_mut().and_then(|side| side.panes.last_mut());
        let (pane, slot) = (pane.expect("a slot needs a pane"), self.showing.len());
        pane.slots.push((slot, origin.into()));
        self.showing.push((pane.number, 0));
        Slot(slot)
    }

    pub fn put(&mut self, Slot(slot): Slot, piece: String) {
        let next = self.pieces.len();
        let piece = *self.pieces.entry(piece).or_insert(next);
        if std::mem::replace(&mut self.showing[slot].1, piece) != piece {
            self.pending.push([slot, piece]);
        }
    }

    /// Moves a roaming slot, and the others of its pane with it.
    pub fn roam(&mut self, Slot(slot): Slot, spot: Xy) {
        self.spots[self.showing[slot].0] = spot;
    }

    /// Makes a frame of what has been put so far.
    pub fn add_frame(
        &mut self,
        number: impl Into<Option<usize>>,
        title: impl Display,
        caption: impl Display,
    ) -> &mut Frame {
        self.frames.push(Frame {
            changes: std::mem::take(&mut self.pending),
            spots: self.spots.clone(),
            number: number.into(),
            title: title.to_string(),
            caption: caption.to_string(),
            printed: None,
        });
        self.frames.last_mut().expect("a frame was just made")
    }

    pub fn open_at(&mut self, frame: usize) {
        self.moment = Some(frame);
    }

    /// Adds a swatch from `legend.rs` to the legend, unless it is there.
    pub fn add_legend(&mut self, swatch: String, meaning: Phrase) {
        if self.legend.iter().all(|(known, _)| *known != swatch) {
            self.legend.push((swatch, meaning.to_string()));
        }
    }

    pub(super) fn still_frame(&self) -> usize {
        self.moment.unwrap_or(self.frames.len() - 1)
    }

    pub(super) fn pieces(&self) -> Vec<&str> {
        let mut pieces = vec![""; self.pieces.len()];
        self.pieces.iter().for_each(|(piece, &number)| pieces[number] = piece);
        pieces
    }

    /// What each slot holds in the still.
    pub(super) fn still_pieces(&self) -> Vec<&str> {
        let (pieces, mut held) = (self.pieces(), vec![""; self.showing.len()]);
        for frame in &self.frames[..=self.still_frame()] {
            frame.changes.iter().for_each(|&[slot, piece]| held[slot] = pieces[piece]);
        }
        held
    }
}
