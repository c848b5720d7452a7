//! The map with the die on it, a compass, and the die's net beside it.

use super::Draw;
use super::die::{DieView, FACE};
use super::film::{Film, Slot};
use super::scene::{Scene, Window};
use super::svg::{self, BLUE, FAINT, INK, ORANGE, PAPER, RULE, Xy, YELLOW};
use crate::dice::{Board, Die, Direction, Face, MAX_SIDE, Shape, Step};

const VISITED: &str = "#e0eaff";
const CORNER: Xy = (60.0, 38.0);

/// The slots that show a board.
pub struct BoardView {
    side: f64,
    window: Option<Window>,
    cells: Vec<Slot>,
    numbering: Slot,
    /// The die on the map, in layers that are each one piece for many frames.
    token: [Slot; 3],
    die: DieView,
    needle: Slot,
    under: Slot,
    exchange: Slot,
}

impl BoardView {
    pub fn new(map: Shape) -> (Film, Self) {
        let (rows, columns) = (map.rows.min(MAX_SIDE), map.columns.min(MAX_SIDE));
        let side = f64::from((560 / rows.max(columns)).min(56));
        let (width, height) = (side * f64::from(columns), side * f64::from(rows));
        let panel = (CORNER.0 + width + 40.0, CORNER.1);
        let size =
            (panel.0 + DieView::SIZE.0 + 24.0, CORNER.1 + height.max(DieView::SIZE.1) + 20.0);
        let bottom = DieView::centre(panel, Face::Bottom);
        let (under, compass) =
            ((bottom.0 + 2.0 * FACE, bottom.1), (panel.0 + 276.0, panel.1 + 168.0));

        let backdrop = DieView::labelled_box(under, VISITED, "cell")
            + &svg::group(svg::translation(compass), rose());
        let mut film = Film::new(size, backdrop);
        let centre = |row, column| {
            (CORNER.0 + side * (f64::from(column) + 0.5), CORNER.1 + side * (f64::from(row) + 0.5))
        };
        let cells =
            (0..rows * columns).map(|i| film.slot(centre(i / columns, i % columns))).collect();
        let lines: String = (0..=rows)
            .map(|row| format!("M0 {}h{width}", side * f64::from(row)))
            .chain((0..=columns).map(|column| format!("M{} 0v{height}", side * f64::from(column))))
            .collect();
        let grid = film.slot(CORNER);
        film.put(grid, svg::stroke(lines, RULE, 1.0));
        let view = Self {
            side,
            window: None,
            cells,
            numbering: film.slot(CORNER),
            token: [(); 3].map(|()| film.slot(None)),
            die: DieView::new(&mut film, panel),
            needle: film.slot(compass),
            under: film.slot((under.0, under.1 + 6.0)),
            exchange: film.slot((bottom.0 + FACE, bottom.1)),
        };
        (film, view)
    }

    /// Shows a scene, and the step that led to it. Only the die's cell may differ from the last.
    pub fn show(&mut self, film: &mut Film, scene: &Scene, step: Option<&Step>) {
        let kept = self.window.filter(|window| window.index(scene.position).is_some());
        let window = kept.unwrap_or_else(|| Window::around(scene.position, scene.shape));
        self.window = Some(window);
        if kept.is_none() {
            film.put(self.numbering, self.numbers_of(window));
            for (position, &slot) in window.positions().zip(&self.cells) {
                film.put(slot, self.cell((scene.cell)(position)));
            }
        }
        let (index, (under, _)) =
            (window.index(scene.position).unwrap_or(0), (scene.cell)(scene.position));
        film.put(self.cells[index], self.cell((under, true)));

        let (row, column) =
            (index / window.shape.columns as usize, index % window.shape.columns as usize);
        film.spot = (
            CORNER.0 + self.side * (column as f64 + 0.5),
            CORNER.1 + self.side * (row as f64 + 0.5),
        );
        let layers = [
            self.token(scene.die),
            self.tag(under),
            step.map(|step| self.motion(step)).unwrap_or_default(),
        ];
        for (slot, layer) in self.token.into_iter().zip(layers) {
            film.put(slot, layer);
        }
        self.die.show(film, scene.die);
        film.put(self.under, svg::numeral((0.0, 0.0), 46.0, INK, under));
        film.put(
            self.needle,
            step.map(|step| {
                svg::arrow((0.0, 0.0), toward(step.direction, 20.0), colour(step), 3.0)
            })
            .unwrap_or_default(),
        );
        film.put(self.exchange, step.filter(|step| step.moved).map(exchange).unwrap_or_default());
    }

    fn numbers_of(&self, window: Window) -> String {
        let along = |i: i32| self.side * (f64::from(i) + 0.5);
        let rows = (0..).zip(window.rows()).map(|(i, row)| {
            let size = if row < 100_000 { 12.0 } else { 8.0 };
            svg::text((-11.0, along(i)), size, FAINT, row)
        });
        // Long numbers would run into each other, so only some are written.
        let every = if window.columns().end <= 1000 { 1 } else { 5 };
        let columns = (0..).zip(window.columns()).filter(|(_, column)| column % every == 0);
        let columns: String =
            columns.map(|(i, column)| svg::text((along(i), -16.0), 12.0, FAINT, column)).collect();
        svg::group("text-anchor='end'", rows.collect::<String>()) + &columns
    }

    fn cell(&self, (number, visited): (u8, bool)) -> String {
        let tint = if visited {
            svg::square((0.0, 0.0), self.side, &format!("fill='{VISITED}'"))
        } else {
            String::new()
        };
        tint + &svg::numeral(
            (0.0, 0.0),
            self.side * 0.9,
            if number == 0 { FAINT } else { INK },
            number,
        )
    }

    /// The die from above.
    fn token(&self, die: Die) -> String {
        let look = format!("rx='5' fill='{YELLOW}' stroke='{INK}' stroke-width='2.5'");
        svg::square((0.0, 0.0), self.side * 0.82, &look)
            + &svg::numeral((0.0, 0.0), self.side * 0.9, INK, die[Face::Top])
    }

    /// The number of the cell that the die hides.
    fn tag(&self, under: u8) -> String {
        let (at, radius) = ((self.side * 0.38, self.side * 0.38), 5.0 + self.side / 11.0);
        svg::circle(at, radius, &format!("fill='{VISITED}' stroke='{INK}'"))
            + &svg::numeral(at, radius * 2.5, INK, under)
    }

    /// An arrow onto the die's cell, or a cross on the wall that stopped it.
    fn motion(&self, step: &Step) -> String {
        let at = |sides| toward(step.direction, self.side * sides);
        if step.moved {
            return svg::arrow(at(-0.72), at(-0.34), PAPER, 5.0)
                + &svg::arrow(at(-0.72), at(-0.34), BLUE, 2.5);
        }
        let (x, y) = at(0.5);
        let cross = format!("M{} {}l12 12m0-12l-12 12", svg::px(x - 6.0), svg::px(y - 6.0));
        svg::stroke(&cross, PAPER, 7.0) + &svg::stroke(&cross, ORANGE, 3.5)
    }
}

fn toward(direction: Direction, length: f64) -> Xy {
    let (down, across) = direction.offset();
    (f64::from(across) * length, f64::from(down) * length)
}

fn colour(step: &Step) -> &'static str {
    if step.moved { BLUE } else { ORANGE }
}

fn rose() -> String {
    let letters = Direction::ALL.into_iter().zip(Direction::LETTERS);
    let letters: String = letters
        .map(|(d, &letter)| svg::text(toward(d, 31.0), 12.0, INK, char::from(letter)))
        .collect();
    svg::stroke("M-20 0h40M0-20v40", RULE, 2.0) + &letters
}

/// The number that crossed between the bottom face, on the left, and the cell.
fn exchange(step: &Step) -> String {
    let reach = if step.took { -19.0 } else { 19.0 };
    svg::arrow((-reach, 10.0), (reach, 10.0), BLUE, 2.5)
        + &svg::text((0.0, -8.0), 17.0, BLUE, step.die[Face::Bottom])
}

fn with_scene<T>(board: &Board, draw: impl FnOnce(&Scene) -> T) -> T {
    let cell = &|position| (board[position], false);
    draw(&Scene { shape: board.shape(), position: board.position(), die: board.die(), cell })
}

impl Draw for Board {
    fn film(&self) -> Film {
        let Shape { rows, columns } = self.shape();
        let (mut film, mut view) = BoardView::new(self.shape());
        film.note = Window::note(self.shape());
        with_scene(self, |scene| {
            view.show(&mut film, scene, None);
            film.shoot(format!("A {rows} x {columns} map"), scene.caption(), None);
        });
        film
    }

    fn plain(&self) -> String {
        let picture = with_scene(self, |scene| format!("{}\n{}", scene.plain(), scene.caption()));
        format!("{picture} {}", Window::note(self.shape())).trim_end().into()
    }
}
