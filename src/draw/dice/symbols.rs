//! The small shapes on and around a map.

use crate::dice::{Direction, Face, Step};
use crate::draw::svg::{self, BLUE, INK, ORANGE, PAPER, RULE, Xy, YELLOW};
use crate::translation::phrase;

pub const VISITED: &str = "#dbe6ff";

/// The statement's names for the row and the column.
pub fn axes((left, top): Xy) -> String {
    let label = |key: &str| svg::text((0.0, 0.0), 11.0, INK, phrase!(key));
    let across = svg::group(svg::translation((left, 9.0)), label("board-y"));
    let down = svg::group(format!("transform='translate(9 {top})rotate(90)'"), label("board-x"));
    svg::group("text-anchor='start'", across + &down)
}

pub fn tile(at: Xy, side: f64) -> String {
    let (round, width) = (svg::px(side / 9.0), svg::px(1.4 + side / 40.0));
    svg::square(
        at,
        side,
        &format!("rx='{round}' fill='{YELLOW}' stroke='{INK}' stroke-width='{width}'"),
    )
}

pub fn disc(at: Xy, radius: f64) -> String {
    svg::circle(at, radius, &format!("fill='{VISITED}' stroke='{INK}'"))
}

pub fn cross((x, y): Xy, reach: f64) -> String {
    let (x, y, side) = (svg::px(x - reach), svg::px(y - reach), svg::px(2.0 * reach));
    let path = format!("M{x} {y}l{side} {side}m0-{side}l-{side} {side}");
    svg::stroke(&path, PAPER, 1.2 * reach) + &svg::stroke(&path, ORANGE, 0.6 * reach)
}

pub fn toward(direction: Direction, length: f64) -> Xy {
    let (down, across) = direction.offset();
    (f64::from(across) * length, f64::from(down) * length)
}

pub fn needle(step: &Step) -> String {
    let colour = if step.moved { BLUE } else { ORANGE };
    svg::arrow((0.0, 0.0), toward(step.direction, 20.0), colour, 3.0)
}

pub fn rose() -> String {
    let letters = Direction::ALL.map(|direction| {
        let letter = phrase!("compass-letter", name = direction.name());
        svg::text(toward(direction, 31.0), 12.0, INK, letter)
    });
    svg::stroke("M-20 0h40M0-20v40", RULE, 2.0) + &letters.concat()
}

/// The number that crossed between the bottom face, on the left, and the cell.
pub fn exchange(step: &Step) -> String {
    let reach = if step.took { -19.0 } else { 19.0 };
    svg::arrow((-reach, 10.0), (reach, 10.0), BLUE, 2.5)
        + &svg::text((0.0, -8.0), 17.0, BLUE, step.die[Face::Bottom])
}
