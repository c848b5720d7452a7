//! Draws one frame of a figure as an SVG image.

use html_escape::{encode_single_quoted_attribute, encode_text};

use super::{Figure, Group, Pane, Placement, Slot};
use crate::draw::legend::SWATCH_SIDE;
use crate::draw::svg::{self, BACKGROUND, GREY, INK, PHONE_WIDTH, Xy};
use crate::translation::{self, phrase};

/// The pixels on either side of text, and between the parts of an image.
const MARGIN: f64 = 16.0;
const GAP: f64 = 8.0;

struct Font {
    size: f64,
    colour: &'static str,
}

const HEADING: Font = Font { size: 16.0, colour: INK };
const CAPTION: Font = Font { size: 14.0, colour: INK };
const BODY: Font = Font { size: 13.0, colour: INK };
const SMALL_PRINT: Font = Font { size: 13.0, colour: GREY };

/// A whole SVG file, `zoom` times the size that it was drawn at. It follows a dark theme by itself,
/// with a rule that matches nothing once the player has made it part of a page.
pub fn document((width, height): Xy, zoom: f64, attributes: &str, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' \
         viewBox='0 0 {width} {height}' {attributes} text-anchor='middle' \
         font-family='Helvetica,Arial,sans-serif' stroke-linecap='round' stroke-linejoin='round'>\
         <style>@media(prefers-color-scheme:dark){{svg:root{{filter:{}}}}}</style>\
         <rect width='{width}' height='{height}' rx='4' fill='{BACKGROUND}'/>{content}</svg>",
        (width * zoom).round(),
        (height * zoom).round(),
        svg::DARK_FILTER,
    )
}

impl Figure {
    /// The image: a row of panes for each group, and the words under them.
    pub fn to_svg(&self) -> String {
        let frame = &self.frames[self.image_frame()];
        let contents = self.contents_at(self.image_frame());
        let mut layout = Layout { content: String::new(), width: PHONE_WIDTH, bottom: GAP };
        for group in &self.groups {
            layout.add_group(group, |pane| self.draw_pane(pane, &contents));
        }
        if !frame.caption.is_empty() {
            layout.add_text(&frame.title, 0.0, SMALL_PRINT);
            layout.add_text(&frame.caption, 0.0, CAPTION);
            layout.bottom += GAP;
        }
        for entry in &self.legend {
            let place = svg::translation((MARGIN, layout.bottom - 1.0));
            layout.content += &svg::group(place, &entry.swatch);
            layout.add_text(&entry.meaning, SWATCH_SIDE + 6.0, SMALL_PRINT);
        }
        for note in &self.notes {
            layout.add_text(&note.to_string(), 0.0, SMALL_PRINT);
        }
        for panel in self.input.iter().map(|input| &input.panel).chain(&self.output) {
            layout.bottom += GAP;
            layout.add_text(&panel.title, 0.0, SMALL_PRINT);
            layout.add_text(&panel.text, 0.0, BODY);
        }
        let label = encode_single_quoted_attribute(&self.alt_text()).into_owned();
        let size = (layout.width, (layout.bottom + GAP).ceil());
        document(size, 1.0, &format!("role='img' aria-label='{label}'"), &layout.content)
    }

    /// What the image shows, in a line, for those who cannot see it.
    pub(super) fn alt_text(&self) -> String {
        let frame = &self.frames[self.image_frame()];
        match frame.caption.as_str() {
            "" => frame.title.clone(),
            caption => phrase!("titled", title = &*frame.title, caption = caption).to_string(),
        }
    }

    /// Draws a pane, given what each slot holds. The player finds the slots by their attributes.
    pub(super) fn draw_pane(&self, pane: &Pane, contents: &[&str]) -> String {
        let moving_origin = self.frames[self.image_frame()].moving_origins[pane.number];
        let slots = pane.slots.iter().map(|&(Slot(slot), placement)| {
            let attributes = match placement {
                Placement::Fixed(origin) => svg::translation(origin),
                Placement::Moving => {
                    format!("{} data-moves='{}'", svg::translation(moving_origin), pane.number)
                }
            };
            svg::group(attributes, contents[slot])
        });
        format!("{}<g data-slots=''>{}</g>", pane.background, slots.collect::<String>())
    }
}

/// An image that is filled from the top down.
struct Layout {
    content: String,
    width: f64,
    /// Where the next part goes.
    bottom: f64,
}

impl Layout {
    fn add_group(&mut self, group: &Group, draw: impl Fn(&Pane) -> String) {
        self.add_text(&group.heading, 0.0, HEADING);
        let mut right = GAP;
        let mut tallest = 0.0_f64;
        for pane in &group.panes {
            let Pane { size: (width, height), zoom, .. } = *pane;
            let place = format!("transform='translate({right} {})scale({zoom})'", self.bottom);
            self.content += &svg::group(place, draw(pane));
            right += (width * zoom).ceil() + GAP;
            tallest = tallest.max((height * zoom).ceil());
        }
        self.width = self.width.max(right);
        self.bottom += tallest + GAP;
    }

    fn add_text(&mut self, text: &str, indent: f64, Font { size, colour }: Font) {
        // A column is about half an em, in Latin letters and in Hangul alike.
        let columns = (self.width - 2.0 * MARGIN - indent) / (0.5 * size);
        let lines = translation::wrap(text, columns as usize);
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let start = (MARGIN + indent, self.bottom + GAP);
            let line = svg::text(start, size, colour, encode_text(line));
            self.content += &svg::group("text-anchor='start'", line);
            self.bottom += (1.5 * size).round();
        }
    }
}
