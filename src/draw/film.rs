//! A picture that changes frame by frame.
//!
//! A film is a backdrop and some slots, and each frame puts ready-made SVG into a few of the slots.
//! Stills and the player both just replay that, so neither knows a rule of either problem.

use html_escape::{encode_safe, encode_text};
use rustc_hash::FxHashMap;

use super::svg::{self, FAINT, INK, PAPER, Xy};

/// The width that a caption needs.
pub const NARROWEST: f64 = 640.0;

#[derive(Clone, Copy)]
pub struct Slot(usize);

pub struct Frame {
    /// Pairs of a slot and the piece that it holds from now on.
    pub changes: Vec<[usize; 2]>,
    /// Where the roaming slots are.
    pub spot: Xy,
    pub title: String,
    pub caption: String,
    pub printed: Option<u8>,
}

#[derive(Default)]
pub struct Film {
    pub(super) size: Xy,
    backdrop: String,
    /// Each slot's origin, unless it roams.
    places: Vec<Option<Xy>>,
    /// Where the roaming slots are in the next frame.
    pub(super) spot: Xy,
    /// Each distinct piece of SVG, with its number. Piece 0 is the empty one.
    pieces: FxHashMap<String, usize>,
    showing: Vec<usize>,
    pending: Vec<[usize; 2]>,
    pub(super) frames: Vec<Frame>,
    /// The frame that a still shows, if not the last.
    pub(super) still: Option<usize>,
    /// The frame that the player opens at, if not the still's.
    pub(super) opening: Option<usize>,
    /// What was printed before the first frame, in a film that prints.
    pub(super) output: Option<String>,
    /// What the picture leaves out.
    pub(super) note: String,
    /// Titled texts that go with the picture.
    pub(super) panels: Vec<(&'static str, String)>,
}

impl Film {
    pub fn new(size: Xy, backdrop: String) -> Self {
        let pieces = [(String::new(), 0)].into_iter().collect();
        Self { size: (size.0.ceil(), size.1.ceil()), backdrop, pieces, ..Self::default() }
    }

    /// A place for pieces, drawn over all earlier ones. With no origin, it roams with the spot.
    pub fn slot(&mut self, origin: impl Into<Option<Xy>>) -> Slot {
        self.places.push(origin.into());
        self.showing.push(0);
        Slot(self.places.len() - 1)
    }

    pub fn put(&mut self, Slot(slot): Slot, piece: String) {
        let next = self.pieces.len();
        let piece = *self.pieces.entry(piece).or_insert(next);
        if std::mem::replace(&mut self.showing[slot], piece) != piece {
            self.pending.push([slot, piece]);
        }
    }

    /// Makes a frame of what has been put so far.
    pub fn shoot(&mut self, title: String, caption: String, printed: Option<u8>) {
        let changes = std::mem::take(&mut self.pending);
        self.frames.push(Frame { changes, spot: self.spot, title, caption, printed });
        if !self.frames[0].caption.is_empty() {
            self.size.0 = self.size.0.max(NARROWEST);
        }
    }

    pub(super) fn still_frame(&self) -> usize {
        self.still.unwrap_or(self.frames.len() - 1)
    }

    pub(super) fn pieces(&self) -> Vec<&str> {
        let mut pieces = vec![""; self.pieces.len()];
        self.pieces.iter().for_each(|(piece, &number)| pieces[number] = piece);
        pieces
    }

    /// What the still shows, in a line.
    pub(super) fn summary(&self) -> String {
        let Frame { title, caption, .. } = &self.frames[self.still_frame()];
        if caption.is_empty() { title.clone() } else { format!("{title}. {caption}") }
    }

    /// The still, with the panels written under it.
    pub fn svg(&self) -> String {
        self.still_svg(&self.panels)
    }

    pub(super) fn still_svg(&self, panels: &[(&str, String)]) -> String {
        let mut showing = vec![0; self.places.len()];
        for &[slot, piece] in
            self.frames[..=self.still_frame()].iter().flat_map(|frame| &frame.changes)
        {
            showing[slot] = piece;
        }
        let (pieces, spot) = (self.pieces(), self.frames[self.still_frame()].spot);
        let at = |place: Option<Xy>| {
            place.map_or(svg::translation(spot) + " data-roams=''", svg::translation)
        };
        let slots: String = (self.places.iter().zip(showing))
            .map(|(&place, piece)| svg::group(at(place), pieces[piece]))
            .collect();
        let (footer, height) = self.footer(panels);
        let (width, backdrop, label) = (self.size.0, &self.backdrop, self.summary());
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' aria-label='{}' text-anchor='middle' \
             font-family='Helvetica,Arial,sans-serif' stroke-linecap='round' stroke-linejoin='round'>\
             <rect width='{width}' height='{height}' rx='6' fill='{PAPER}'/>{backdrop}\
             <g data-slots=''>{slots}</g><g data-footer='' text-anchor='start'>{footer}</g></svg>",
            encode_safe(&label)
        )
    }

    /// The words under the picture, and the height of the whole.
    fn footer(&self, panels: &[(&str, String)]) -> (String, f64) {
        let (mut footer, mut y) = (String::new(), self.size.1);
        let mut write = |paragraph: &str, size: f64, colour| {
            for line in wrap(paragraph, ((self.size.0 - 32.0) / (0.5 * size)) as usize) {
                footer += &svg::text((16.0, y + 8.0), size, colour, encode_text(line));
                y += 1.45 * size;
            }
        };
        let Frame { title, caption, .. } = &self.frames[self.still_frame()];
        if !caption.is_empty() {
            write(title, 13.0, FAINT);
            write(caption, 14.0, INK);
        }
        if let Some(before) = &self.output {
            let printed =
                self.frames[..=self.still_frame()].iter().filter_map(|frame| frame.printed);
            let printed: String = printed.map(|top| format!(" {top}")).collect();
            write(&format!("Output so far:{before}{printed}"), 13.0, INK);
        }
        write(&self.note, 13.0, FAINT);
        for (title, text) in panels {
            write(title, 13.0, FAINT);
            text.lines().for_each(|line| write(line, 13.0, INK));
        }
        (footer, (y + 8.0).ceil())
    }
}

/// Breaks ASCII text at spaces into lines of at most `width` characters.
fn wrap(mut text: &str, width: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = text
            .get(..=width)
            .and_then(|head| head.rfind(' '))
            .map_or((text, ""), |at| text.split_at(at));
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}
