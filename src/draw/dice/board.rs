//! The map with the die on it, a compass, and the die's net beside it.

use super::die::{DiePane, FACE};
use super::state::{BoardState, Cell, UNMARKED, Window};
use super::symbols::{VISITED, axes, cross, disc, exchange, needle, rose, tile, toward};
use crate::dice::{Board, Die, Face, MAX_SIDE, Position, Shape, Step};
use crate::draw::figure::{Figure, Slot};
use crate::draw::svg::{self, BLUE, FAINT, INK, PAPER, PHONE, RULE, Xy};
use crate::draw::{Draw, legend, terminal};
use crate::translation::phrase;

const LABEL: f64 = 10.0;
/// From this side on, a cell has room for the number that the die hides.
const ROOMY: f64 = 26.0;

/// Two panes that show a board: the map, and the die.
pub struct BoardPanes {
    corner: Xy,
    side: f64,
    window: Option<Window>,
    /// With what each shows.
    cells: Vec<(Slot, Option<Cell>)>,
    numbering: Slot,
    /// The die on the map, in layers that are each one piece for many frames.
    token: [Slot; 3],
    marks: Slot,
    die: DiePane,
    needle: Slot,
    under: Slot,
    exchange: Slot,
}

impl BoardPanes {
    pub fn new(figure: &mut Figure, map: Shape) -> Self {
        let (rows, columns) = (map.rows.min(MAX_SIDE), map.columns.min(MAX_SIDE));
        let corner = (22.0 + 6.0 * (map.rows - 1).to_string().len() as f64, 34.0);
        let wide = f64::from((520 / rows.max(columns)).min(56));
        let side = wide.min(((PHONE - corner.0 - 6.0) / f64::from(columns)).floor());
        let (width, height) = (side * f64::from(columns), side * f64::from(rows));
        let size = (corner.0 + width.max(72.0) + 6.0, corner.1 + height.max(56.0) + 6.0);
        figure.add_pane(size, svg::px(wide / side), axes(corner));
        let mut cell = |i| {
            let (x, y) = middle(side, i / columns, i % columns);
            (figure.slot((corner.0 + x, corner.1 + y)), None)
        };
        let cells = (0..rows * columns).map(&mut cell).collect();
        let lines: String = (0..=rows)
            .map(|row| format!("M0 {}h{width}", side * f64::from(row)))
            .chain((0..=columns).map(|column| format!("M{} 0v{height}", side * f64::from(column))))
            .collect();
        let [grid, numbering] = [(); 2].map(|()| figure.slot(corner));
        figure.put(grid, svg::stroke(lines, RULE, 1.0));
        let (token, marks) = ([(); 3].map(|()| figure.slot(None)), figure.slot(corner));

        let bottom = DiePane::centre(Face::Bottom);
        let (under, compass) = ((bottom.0 + 2.0 * FACE, bottom.1), (284.0, 176.0));
        let backdrop = DiePane::labelled_box(under, VISITED, phrase!("board-cell"))
            + &svg::group(svg::translation(compass), rose());
        figure.add_legend(tile(legend::MIDDLE, 14.0), phrase!("legend-die"));
        if side >= ROOMY {
            figure.add_legend(disc(legend::MIDDLE, 6.0), phrase!("legend-under"));
        }
        Self {
            corner,
            side,
            window: None,
            cells,
            numbering,
            token,
            marks,
            die: DiePane::new(figure, backdrop),
            needle: figure.slot(compass),
            under: figure.slot((under.0, under.1 + 6.0)),
            exchange: figure.slot((bottom.0 + FACE, bottom.1)),
        }
    }

    /// Shows a scene, and the step that led to it.
    pub fn show(&mut self, figure: &mut Figure, scene: &BoardState, step: Option<&Step>) {
        let kept = self.window.filter(|window| window.index(scene.position).is_some());
        let window = kept.unwrap_or_else(|| Window::around(scene.position, scene.shape));
        self.window = Some(window);
        if kept.is_none() {
            figure.put(self.numbering, self.numbers_of(window));
        }
        for (i, cell) in window.positions().map(scene.cell).enumerate() {
            if self.cells[i].1.replace(cell) != Some(cell) {
                figure.put(self.cells[i].0, self.cell(cell));
            }
        }
        let place = |position: Position| {
            let (index, columns) = (window.index(position)? as i32, window.shape.columns);
            Some(middle(self.side, index / columns, index % columns))
        };
        let marked = scene.marks.cells.iter().filter_map(|&position| place(position));
        figure.put(self.marks, marked.map(|at| svg::marker(at, self.side)).collect());

        let (mut layers, mut beneath) = <([String; 3], String)>::default();
        if let Some((x, y)) = place(scene.position) {
            let under = (scene.cell)(scene.position).number;
            figure.roam(self.token[0], (self.corner.0 + x, self.corner.1 + y));
            let motion = step.map(|step| self.motion(step)).unwrap_or_default();
            layers = [self.token(scene.die), self.tag(under), motion];
            beneath = svg::numeral((0.0, 0.0), FACE, INK, under);
        }
        self.token.into_iter().zip(layers).for_each(|(slot, layer)| figure.put(slot, layer));
        self.die.show(figure, scene.die, &scene.marks.faces);
        figure.put(self.under, beneath);
        figure.put(self.needle, step.map(needle).unwrap_or_default());
        figure.put(self.exchange, step.filter(|step| step.moved).map(exchange).unwrap_or_default());
    }

    /// Adds what only a die that moves leaves on the map.
    pub fn explain_steps(figure: &mut Figure) {
        figure.add_legend(legend::patch(VISITED), phrase!("legend-visited"));
        figure.add_legend(cross(legend::MIDDLE, 4.5), phrase!("legend-ignored"));
    }

    fn numbers_of(&self, window: Window) -> String {
        let along = |i: i32| self.side * (f64::from(i) + 0.5);
        let rows = (0..).zip(window.rows());
        let rows = rows.map(|(i, row)| svg::text((-5.0, along(i)), LABEL, FAINT, row));
        // Long numbers would run into each other, so only some are written.
        let every = if window.columns().end <= 100 { 1 } else { 5 };
        let columns = (0..).zip(window.columns()).filter(|(_, column)| column % every == 0);
        let columns: String =
            columns.map(|(i, column)| svg::text((along(i), -10.0), LABEL, FAINT, column)).collect();
        svg::group("text-anchor='end'", rows.collect::<String>()) + &columns
    }

    fn cell(&self, Cell { number, is_visited: visited }: Cell) -> String {
        let tint =
            visited.then(|| svg::square((0.0, 0.0), self.side, &format!("fill='{VISITED}'")));
        let colour = if number == 0 { FAINT } else { INK };
        tint.unwrap_or_default() + &svg::numeral((0.0, 0.0), self.side, colour, number)
    }

    /// The die from above.
    fn token(&self, die: Die) -> String {
        let side = if self.side < ROOMY { self.side } else { 0.82 * self.side };
        tile((0.0, 0.0), side) + &svg::numeral((0.0, 0.0), self.side, INK, die[Face::Top])
    }

    /// The number of the cell that the die hides.
    fn tag(&self, under: u8) -> String {
        if self.side < ROOMY {
            return String::new();
        }
        let (at, radius) = ((self.side * 0.38, self.side * 0.38), 5.0 + self.side / 11.0);
        disc(at, radius) + &svg::numeral(at, 1.9 * radius, INK, under)
    }

    /// An arrow onto the die's cell, or a cross on the wall that stopped it.
    fn motion(&self, step: &Step) -> String {
        let (at, width) =
            (|sides| toward(step.direction, self.side * sides), 0.6 + self.side / 28.0);
        if !step.moved {
            return cross(at(0.5), 2.3 * width);
        }
        let (from, to) = if self.side < ROOMY { (-0.9, -0.5) } else { (-0.72, -0.34) };
        svg::arrow(at(from), at(to), PAPER, 2.0 * width)
            + &svg::arrow(at(from), at(to), BLUE, width)
    }
}

fn middle(side: f64, row: i32, column: i32) -> Xy {
    (side * (f64::from(column) + 0.5), side * (f64::from(row) + 0.5))
}

fn with_scene<T>(board: &Board, draw: impl FnOnce(&BoardState) -> T) -> T {
    let (cell, marks) = (&|position| Cell::unvisited(board[position]), UNMARKED);
    draw(&BoardState {
        shape: board.shape(),
        position: board.position(),
        die: board.die(),
        cell,
        marks,
    })
}

impl Draw for Board {
    fn figure(&self) -> Figure {
        let (shape, mut figure) = (self.shape(), Figure::new(phrase!("heading-board")));
        let mut view = BoardPanes::new(&mut figure, shape);
        figure.notes.extend(Window::around(self.position(), shape).note(shape));
        with_scene(self, |scene| {
            view.show(&mut figure, scene, None);
            let title = phrase!("board-title", rows = shape.rows, columns = shape.columns);
            figure.add_frame(None, title, scene.caption());
        });
        figure
    }

    fn to_text(&self) -> String {
        with_scene(self, |scene| terminal::with_notes(scene.to_text(), [scene.caption()]))
    }
}
