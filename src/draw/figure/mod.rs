//! A picture that may change from frame to frame, in a form that knows neither problem.
//!
//! A [`Figure`] has [`Pane`]s, each of which is one drawing. A pane has a fixed background and some
//! [`Slot`]s, which are layers that each hold one fragment of SVG. A [`Frame`] records which slots
//! got another fragment since the frame before. The code of a problem builds a figure by setting
//! slots and adding a frame, over and over.
//!
//! `image` then draws one frame as SVG. `html` draws that frame too, and hands all the frames to
//! `templates/player.js`, which only replays them.

mod html;
mod image;

use rustc_hash::FxHashMap;
use std::fmt::Display;

use super::svg::{ORIGIN, Xy};
use crate::translation::Phrase;

/// A layer of a pane, by its number within the whole figure.
#[derive(Clone, Copy)]
pub struct Slot(usize);

/// Panes that belong together. They have a heading if the figure compares several groups.
struct Group {
    heading: String,
    panes: Vec<Pane>,
}

/// One drawing. It is laid out for a phone, and enlarged `zoom` times where there is room.
struct Pane {
    /// Its number within the whole figure.
    number: usize,
    size: Xy,
    zoom: f64,
    background: String,
    /// From the bottom layer to the top one.
    slots: Vec<(Slot, Placement)>,
}

/// Where the origin of a slot's fragment lies in its pane.
#[derive(Clone, Copy)]
enum Placement {
    Fixed(Xy),
    /// Each frame says where. A die that rolls on thus needs no new fragment for each cell.
    Moving,
}

/// What a slot holds while the figure is being built.
struct SlotState {
    pane: usize,
    fragment: usize,
}

/// A slot holds another fragment from this frame on.
struct Change {
    slot: usize,
    fragment: usize,
}

/// One moment of a figure.
pub struct Frame {
    changes: Vec<Change>,
    /// For each pane, where its moving slots are.
    moving_origins: Vec<Xy>,
    /// Which step, generation or curve it shows, if any.
    number: Option<usize>,
    title: String,
    caption: String,
    pub printed: Option<Printed>,
}

/// What a correct program prints at a frame.
pub struct Printed {
    /// The line of the output, from 1.
    pub line: usize,
    pub number: u8,
}

/// A text with a title, which is shown under the panes.
pub struct TextPanel {
    pub title: String,
    pub text: String,
}

pub struct InputPanel {
    pub panel: TextPanel,
    pub layout: InputLayout,
}

/// Where an input's items, which are its commands or curves, lie among its words.
#[derive(Clone, Copy)]
pub struct InputLayout {
    pub words_before_items: usize,
    pub words_per_item: usize,
}

struct LegendEntry {
    swatch: String,
    meaning: String,
}

/// A picture with all its frames, and the words that go with it.
#[derive(Default)]
pub struct Figure {
    heading: String,
    groups: Vec<Group>,
    frames: Vec<Frame>,
    legend: Vec<LegendEntry>,
    /// The number of each distinct fragment of SVG. Number 0 is the empty one.
    fragment_numbers: FxHashMap<String, usize>,
    /// The frame that matters most, if one does. An image shows it, and a player opens at it.
    key_frame: Option<usize>,

    // These three describe the frame that is being built.
    slots: Vec<SlotState>,
    changes: Vec<Change>,
    moving_origins: Vec<Xy>,

    /// Whether a notebook's player opens at the last frame, when there is no key frame.
    pub(super) opens_at_end: bool,
    /// What the frames' numbers count, if not steps.
    pub(super) counter: Option<Phrase>,
    /// What the picture leaves out.
    pub(super) notes: Vec<Phrase>,
    pub(super) input: Option<InputPanel>,
    pub(super) output: Option<TextPanel>,
}

impl Figure {
    pub fn new(heading: Phrase) -> Self {
        let fragment_numbers = [(String::new(), 0)].into_iter().collect();
        Self { heading: heading.to_string(), fragment_numbers, ..Self::default() }
    }

    /// Puts the panes that follow under a heading, beside the earlier ones.
    pub fn add_group(&mut self, heading: impl Display) {
        self.groups.push(Group { heading: heading.to_string(), panes: Vec::new() });
    }

    /// Starts a pane, to which the slots that follow belong.
    pub fn add_pane(&mut self, (width, height): Xy, zoom: f64, background: String) {
        if self.groups.is_empty() {
            self.add_group("");
        }
        let number = self.moving_origins.len();
        self.moving_origins.push(ORIGIN);
        let size = (width.ceil(), height.ceil());
        let group = self.groups.last_mut().expect("there is a group");
        group.panes.push(Pane { number, size, zoom, background, slots: Vec::new() });
    }

    /// Adds an empty layer over the earlier ones of the latest pane.
    pub fn add_slot(&mut self, origin: Xy) -> Slot {
        self.place_slot(Placement::Fixed(origin))
    }

    /// Adds a layer whose origin [`Figure::move_slots`] sets.
    pub fn add_moving_slot(&mut self) -> Slot {
        self.place_slot(Placement::Moving)
    }

    fn place_slot(&mut self, placement: Placement) -> Slot {
        let pane = self.groups.last_mut().and_then(|group| group.panes.last_mut());
        let pane = pane.expect("a slot needs a pane");
        let slot = Slot(self.slots.len());
        pane.slots.push((slot, placement));
        self.slots.push(SlotState { pane: pane.number, fragment: 0 });
        slot
    }

    /// Makes a slot hold some SVG from the next frame on.
    pub fn set(&mut self, Slot(slot): Slot, markup: String) {
        let next_number = self.fragment_numbers.len();
        let fragment = *self.fragment_numbers.entry(markup).or_insert(next_number);
        if self.slots[slot].fragment != fragment {
            self.slots[slot].fragment = fragment;
            self.changes.push(Change { slot, fragment });
        }
    }

    /// Moves a moving slot, and with it the other moving slots of its pane.
    pub fn move_slots(&mut self, Slot(slot): Slot, origin: Xy) {
        self.moving_origins[self.slots[slot].pane] = origin;
    }

    /// Makes a frame of what the slots hold now.
    pub fn add_frame(
        &mut self,
        number: impl Into<Option<usize>>,
        title: impl Display,
        caption: impl Display,
    ) -> &mut Frame {
        self.frames.push(Frame {
            changes: std::mem::take(&mut self.changes),
            moving_origins: self.moving_origins.clone(),
            number: number.into(),
            title: title.to_string(),
            caption: caption.to_string(),
            printed: None,
        });
        self.frames.last_mut().expect("a frame was just added")
    }

    pub fn count_frames(&self) -> usize {
        self.frames.len()
    }

    /// Makes a frame, counted from 0, the one that an image shows and a player opens at.
    pub fn open_at(&mut self, frame: usize) {
        self.key_frame = Some(frame);
    }

    /// Explains a swatch, which is drawn as those of `legend` are, unless it is explained already.
    pub fn add_legend(&mut self, swatch: String, meaning: Phrase) {
        if self.legend.iter().all(|entry| entry.swatch != swatch) {
            self.legend.push(LegendEntry { swatch, meaning: meaning.to_string() });
        }
    }

    /// The index of the frame that a static image shows.
    fn image_frame(&self) -> usize {
        self.key_frame.unwrap_or(self.frames.len() - 1)
    }

    /// The fragments of SVG, in the order of their numbers.
    fn fragments(&self) -> Vec<&str> {
        let mut fragments = vec![""; self.fragment_numbers.len()];
        for (markup, &number) in &self.fragment_numbers {
            fragments[number] = markup;
        }
        fragments
    }

    /// What each slot holds at a frame.
    fn contents_at(&self, frame: usize) -> Vec<&str> {
        let fragments = self.fragments();
        let mut contents = vec![""; self.slots.len()];
        for change in self.frames[..=frame].iter().flat_map(|frame| &frame.changes) {
            contents[change.slot] = fragments[change.fragment];
        }
        contents
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::translation::phrase;

    #[test]
    fn frames_store_only_changes_and_each_fragment_once() {
        let mut figure = Figure::new(phrase!("heading-die"));
        figure.add_pane((10.0, 10.0), 1.0, String::new());
        let slots = [figure.add_slot(ORIGIN), figure.add_slot(ORIGIN)];
        let shown = [["a", "b"], ["a", "a"], ["", "a"]];
        for contents in shown {
            figure.set(slots[0], contents[0].into());
            figure.set(slots[1], contents[1].into());
            figure.add_frame(None, "", "");
        }
        assert_eq!(figure.fragments(), ["", "a", "b"]);
        let changes: Vec<_> = figure.frames.iter().map(|frame| frame.changes.len()).collect();
        assert_eq!(changes, [2, 1, 1]);
        for (frame, contents) in shown.iter().enumerate() {
            assert_eq!(figure.contents_at(frame), contents);
        }
    }
}
