//! The colours and the few shapes that all pictures are made of. Each function returns markup.
//!
//! Shapes use no ids and no classes, which would leak from one picture of a notebook to the next.

use std::fmt::Display;

/// Text and outlines.
pub const INK: &str = "#1f2937";
/// Labels, and whatever else should not draw the eye.
pub const GREY: &str = "#5b6472";
/// The lines between cells. A lighter grey would all but vanish in the dark theme.
pub const GRID_LINE: &str = "#94a3b8";
pub const LIGHT_GREY: &str = "#e5e7eb";
pub const BLUE: &str = "#1d4ed8";
pub const ORANGE: &str = "#c2410c";
pub const YELLOW: &str = "#fcce46";
pub const RED: &str = "#dc2626";
pub const BACKGROUND: &str = "#fff";
/// The filter that gives a picture a dark theme: light and dark change places, and hues stay.
pub const DARK_FILTER: &str = "invert(.93) hue-rotate(180deg)";

/// The pixels that a phone has for a pane, within the margins of a page.
pub const PHONE_WIDTH: f64 = 340.0;
/// The font size of the numbers along an axis, which is the smallest that is legible on a phone.
pub const AXIS_FONT_SIZE: f64 = 10.0;
/// The width of one such digit.
pub const AXIS_DIGIT_WIDTH: f64 = 6.0;
/// The font size of a word that names a part of a picture.
pub const LABEL_FONT_SIZE: f64 = 11.0;

/// A position or a size in pixels, with y growing downwards.
pub type Xy = (f64, f64);
pub const ORIGIN: Xy = (0.0, 0.0);

/// Rounds a length to a tenth of a pixel, since more digits cannot be seen.
pub fn px(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Text centred on a point. It must need no escaping.
pub fn text((x, y): Xy, size: f64, colour: &str, content: impl Display) -> String {
    /// A digit is about 0.7 of the font's size tall, so its baseline is half that below its centre.
    const BASELINE_DROP: f64 = 0.35;
    let baseline = y + BASELINE_DROP * size;
    let (x, y, size) = (px(x), px(baseline), px(size));
    format!("<text x='{x}' y='{y}' font-size='{size}' fill='{colour}'>{content}</text>")
}

/// A number to fill a box of this side. In a small box it takes more of it, to stay legible.
pub fn numeral(centre: Xy, side: f64, colour: &str, number: u8) -> String {
    const USUAL_SHARE: f64 = 0.45;
    const MIN_LEGIBLE_SIZE: f64 = 12.0;
    let share_that_fits = match number {
        0..10 => 0.8,
        10..100 => 0.7,
        _ => 0.5,
    };
    let size = (USUAL_SHARE * side).max(MIN_LEGIBLE_SIZE).min(side * share_that_fits);
    text(centre, size, colour, number)
}

/// A square around a centre.
pub fn square((x, y): Xy, side: f64, attributes: &str) -> String {
    let (x, y, side) = (px(x - side / 2.0), px(y - side / 2.0), px(side));
    format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' {attributes}/>")
}

pub fn circle((x, y): Xy, radius: f64, attributes: &str) -> String {
    format!("<circle cx='{}' cy='{}' r='{}' {attributes}/>", px(x), px(y), px(radius))
}

/// A line along a path, which is in SVG's own notation.
pub fn stroke(path: impl Display, colour: &str, width: f64) -> String {
    format!("<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:.3}'/>")
}

pub fn line(from: Xy, to: Xy, colour: &str, width: f64) -> String {
    stroke(format!("M{}L{}", coordinates(from), coordinates(to)), colour, width)
}

/// A red frame just within a box, to point the box out.
pub fn marker(centre: Xy, side: f64) -> String {
    let width = px((side / 13.0).max(2.0));
    square(centre, side - width, &format!("fill='none' stroke='{RED}' stroke-width='{width}'"))
}

pub fn arrow(from: Xy, to: Xy, colour: &str, width: f64) -> String {
    let head_share = (3.0 + width) / (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) * head_share, (to.1 - from.1) * head_share);
    let (tail, tip) = (coordinates(from), coordinates(to));
    let one_side = coordinates((to.0 - dx - dy, to.1 - dy + dx));
    let other_side = coordinates((to.0 - dx + dy, to.1 - dy - dx));
    stroke(format!("M{tail}L{tip}M{one_side}L{tip}L{other_side}"), colour, width)
}

pub fn group(attributes: impl Display, content: impl Display) -> String {
    format!("<g {attributes}>{content}</g>")
}

/// The attribute that moves a group's origin to a point.
pub fn translation(to: Xy) -> String {
    format!("transform='translate({})'", coordinates(to))
}

/// A point as a path or a transform takes it.
pub fn coordinates((x, y): Xy) -> String {
    format!("{} {}", px(x), px(y))
}
