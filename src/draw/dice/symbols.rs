//! The small shapes on and around a map.

use crate::dice::{Direction, Face, Step};
use crate::draw::svg::{
    self, BACKGROUND, BLUE, GRID_LINE, INK, LABEL_FONT_SIZE, ORANGE, ORIGIN, Xy, YELLOW,
};
use crate::translation::phrase;

/// The tint of a cell that the die has been on.
pub const VISITED: &str = "#dbe6ff";
/// The length of the compass's arms and of its needle, and how far out its letters are.
const COMPASS_RADIUS: f64 = 20.0;
const COMPASS_LETTER_RADIUS: f64 = 31.0;

/// The statement's names for the row and the column, for a map with this top left corner.
pub fn axis_names((left, top): Xy) -> String {
    let label = |key: &str| svg::text(ORIGIN, LABEL_FONT_SIZE, INK, phrase!(key));
    let across = svg::group(svg::translation((left, 9.0)), label("board-y"));
    let down = svg::group(format!("transform='translate(9 {top})rotate(90)'"), label("board-x"));
    svg::group("text-anchor='start'", across + &down)
}

/// The die as it is seen from above, without its number.
pub fn die_from_above(centre: Xy, side: f64) -> String {
    let radius = svg::px(side / 9.0);
    let outline = svg::px(1.4 + side / 40.0);
    let style = format!("rx='{radius}' fill='{YELLOW}' stroke='{INK}' stroke-width='{outline}'");
    svg::square(centre, side, &style)
}

/// The disc that holds the number of the cell under the die.
pub fn hidden_cell_badge(centre: Xy, radius: f64) -> String {
    svg::circle(centre, radius, &format!("fill='{VISITED}' stroke='{INK}'"))
}

/// The sign of an ignored command, with a pale edge that sets it off from the map's lines.
pub fn cross((x, y): Xy, radius: f64) -> String {
    let x = svg::px(x - radius);
    let y = svg::px(y - radius);
    let side = svg::px(2.0 * radius);
    let path = format!("M{x} {y}l{side} {side}m0-{side}l-{side} {side}");
    svg::stroke(&path, BACKGROUND, 1.2 * radius) + &svg::stroke(&path, ORANGE, 0.6 * radius)
}

/// The point at a distance from the origin in a direction.
pub fn toward(direction: Direction, distance: f64) -> Xy {
    let (down, across) = direction.offset();
    (f64::from(across) * distance, f64::from(down) * distance)
}

/// The four directions as a cross, with a letter at each end.
pub fn compass() -> String {
    let letters = Direction::ALL.map(|direction| {
        let letter = phrase!("compass-letter", name = direction.name());
        svg::text(toward(direction, COMPASS_LETTER_RADIUS), 12.0, INK, letter)
    });
    let (radius, diameter) = (COMPASS_RADIUS, 2.0 * COMPASS_RADIUS);
    let arms = format!("M-{radius} 0h{diameter}M0-{radius}v{diameter}");
    svg::stroke(arms, GRID_LINE, 2.0) + &letters.concat()
}

/// Points along the compass in the direction of a step's command.
pub fn compass_needle(step: &Step) -> String {
    let colour = if step.moved { BLUE } else { ORANGE };
    svg::arrow(ORIGIN, toward(step.direction, COMPASS_RADIUS), colour, 3.0)
}

/// Shows which number was copied, and which way, between the bottom face on the left and the cell.
pub fn copy_arrow(step: &Step) -> String {
    let tip = if step.took { -19.0 } else { 19.0 };
    svg::arrow((-tip, 10.0), (tip, 10.0), BLUE, 2.5)
        + &svg::text((0.0, -8.0), 17.0, BLUE, step.die[Face::Bottom])
}
