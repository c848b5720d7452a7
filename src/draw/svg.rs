//! The few shapes that all pictures are made of.
//!
//! They use no ids and no style sheets, which would leak from one picture of a notebook to the next.

use std::fmt::Display;

pub const INK: &str = "#1f2937";
pub const FAINT: &str = "#6b7280";
pub const RULE: &str = "#cbd5e1";
pub const BLUE: &str = "#1d4ed8";
pub const ORANGE: &str = "#c2410c";
pub const YELLOW: &str = "#fde68a";
pub const PAPER: &str = "#fff";

pub type Xy = (f64, f64);

/// A length with no more digits than can be seen.
pub fn px(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Text centred on a point. It must need no escaping.
pub fn text((x, y): Xy, size: f64, colour: &str, content: impl Display) -> String {
    let (x, y, size) = (px(x), px(y + 0.35 * size), px(size));
    format!("<text x='{x}' y='{y}' font-size='{size}' fill='{colour}'>{content}</text>")
}

/// A number to fill a box of this side.
pub fn numeral(centre: Xy, side: f64, colour: &str, number: u8) -> String {
    text(centre, side * if number < 100 { 0.5 } else { 0.38 }, colour, number)
}

pub fn square((x, y): Xy, side: f64, attributes: &str) -> String {
    let (x, y, side) = (px(x - side / 2.0), px(y - side / 2.0), px(side));
    format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' {attributes}/>")
}

pub fn circle((x, y): Xy, radius: f64, attributes: &str) -> String {
    format!("<circle cx='{}' cy='{}' r='{}' {attributes}/>", px(x), px(y), px(radius))
}

pub fn stroke(path: impl Display, colour: &str, width: f64) -> String {
    format!("<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:.3}'/>")
}

pub fn arrow(from: Xy, to: Xy, colour: &str, width: f64) -> String {
    let head = (3.0 + width) / (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) * head, (to.1 - from.1) * head);
    let at = |(x, y): Xy| format!("{} {}", px(x), px(y));
    let barbs = [at((to.0 - dx - dy, to.1 - dy + dx)), at((to.0 - dx + dy, to.1 - dy - dx))];
    let path = format!("M{}L{tip}M{}L{tip}L{}", at(from), barbs[0], barbs[1], tip = at(to));
    stroke(path, colour, width)
}

pub fn group(attributes: impl Display, content: impl Display) -> String {
    format!("<g {attributes}>{content}</g>")
}

pub fn translation((x, y): Xy) -> String {
    format!("transform='translate({} {})'", px(x), px(y))
}
