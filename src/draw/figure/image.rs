//! One frame of a figure as SVG.

use html_escape::{encode_single_quoted_attribute, encode_text};

use crate::draw::figure::{Figure, Pane};
use crate::draw::legend::SWATCH;
use crate::draw::svg::{self, FAINT, INK, PAPER, PHONE, Xy};
use crate::translation::{self, phrase};

const MARGIN: f64 = 16.0;

/// A file of its own, `zoom` times the size that it was drawn at. It follows a dark theme by
/// itself, with a rule that matches nothing once it is part of a page.
pub fn document((width, height): Xy, zoom: f64, attributes: &str, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' \
         viewBox='0 0 {width} {height}' {attributes} text-anchor='middle' \
         font-family='Helvetica,Arial,sans-serif' stroke-linecap='round' stroke-linejoin='round'>\
         <style>@media(prefers-color-scheme:dark){{svg:root{{filter:{}}}}}</style>\
         <rect width='{width}' height='{height}' rx='4' fill='{PAPER}'/>{content}</svg>",
        (width * zoom).round(),
        (height * zoom).round(),
        svg::DARKEN,
    )
}

impl Figure {
    /// What the still shows, in a line.
    pub(super) fn summary(&self) -> String {
        let frame = &self.frames[self.still_frame()];
        match frame.caption.as_str() {
            "" => frame.title.clone(),
            caption => phrase!("titled", title = &*frame.title, caption = caption).to_string(),
        }
    }

    /// A pane's content, given [`Figure::still_pieces`].
    pub(super) fn still_pane(&self, pane: &Pane, held: &[&str]) -> String {
        let spot = self.frames[self.still_frame()].spots[pane.number];
        let slots = pane.slots.iter().map(|&(slot, origin)| {
            let roaming = || format!("{} data-roams='{}'", svg::translation(spot), pane.number);
            svg::group(origin.map_or_else(roaming, svg::translation), held[slot])
        });
        format!("{}<g data-slots=''>{}</g>", pane.backdrop, slots.collect::<String>())
    }

    /// The still: a row of panes for each side, and the words under them.
    pub fn to_svg(&self) -> String {
        let (frame, held) = (&self.frames[self.still_frame()], self.still_pieces());
        let mut sheet = Sheet { content: String::new(), width: PHONE, y: MARGIN / 2.0 };
        for side in &self.sides {
            sheet.write(&side.heading, 0.0, 16.0, INK);
            let (mut x, mut height) = (MARGIN / 2.0, 0.0_f64);
            for pane in &side.panes {
                let place = format!("transform='translate({x} {})scale({})'", sheet.y, pane.zoom);
                sheet.content += &svg::group(place, self.still_pane(pane, &held));
                x += (pane.size.0 * pane.zoom).ceil() + MARGIN / 2.0;
                height = height.max((pane.size.1 * pane.zoom).ceil());
            }
            (sheet.width, sheet.y) = (sheet.width.max(x), sheet.y + height + MARGIN / 2.0);
        }
        if !frame.caption.is_empty() {
            sheet.write(&frame.title, 0.0, 13.0, FAINT);
            sheet.write(&frame.caption, 0.0, 14.0, INK);
            sheet.y += MARGIN / 2.0;
        }
        for (swatch, meaning) in &self.legend {
            sheet.content += &svg::group(svg::translation((MARGIN, sheet.y - 1.0)), swatch);
            sheet.write(meaning, SWATCH + 6.0, 13.0, FAINT);
        }
        self.notes.iter().for_each(|note| sheet.write(&note.to_string(), 0.0, 13.0, FAINT));
        for panel in self.input.iter().map(|(panel, _)| panel).chain(&self.output) {
            sheet.y += MARGIN / 2.0;
            sheet.write(&panel.title, 0.0, 13.0, FAINT);
            sheet.write(&panel.text, 0.0, 13.0, INK);
        }
        let label = encode_single_quoted_attribute(&self.summary()).into_owned();
        let size = (sheet.width, (sheet.y + MARGIN / 2.0).ceil());
        document(size, 1.0, &format!("role='img' aria-label='{label}'"), &sheet.content)
    }
}

/// A still that is filled from the top down.
struct Sheet {
    content: String,
    width: f64,
    y: f64,
}

impl Sheet {
    fn write(&mut self, text: &str, indent: f64, size: f64, colour: &str) {
        // A column is about half an em, in Latin letters and in Hangul alike.
        let columns = (self.width - 2.0 * MARGIN - indent) / (0.5 * size);
        for line in translation::wrap(text, columns as usize).iter().filter(|line| !line.is_empty())
        {
            let line = svg::text((MARGIN + indent, self.y + 8.0), size, colour, encode_text(line));
            self.content += &svg::group("text-anchor='start'", line);
            self.y += (1.5 * size).round();
        }
    }
}
