//! The pane that shows a map with the die on it.

use super::state::{BoardState, Cell};
use super::symbols::{self, VISITED};
use super::window::Window;
use crate::dice::{Die, Face, MAX_SIDE, Position, Shape, Step};
use crate::draw::figure::{Figure, Slot};
use crate::draw::legend;
use crate::draw::svg::{
    self, AXIS_DIGIT_WIDTH, AXIS_FONT_SIZE, BACKGROUND, BLUE, GREY, GRID_LINE, INK, ORIGIN,
    PHONE_WIDTH, Xy,
};
use crate::translation::phrase;

/// The most pixels that a wide screen gives to a cell, and to the longer side of the map.
const MAX_CELL_SIDE: i32 = 56;
const MAX_MAP_SIDE: i32 = 520;
/// From this side on, a cell has room to show the number that the die hides.
const LARGE_CELL_SIDE: f64 = 26.0;
/// The room for an axis's name and its numbers. The rows' digits add to the left margin.
const LEFT_MARGIN: f64 = 22.0;
const TOP_MARGIN: f64 = 34.0;
/// The side of a die that is drawn beside the map. It fits the margins that hold the axes.
const OFF_MAP_DIE_SIDE: f64 = 22.0;
/// However small the map is, the pane must hold the names of the axes.
const MIN_MAP_SIZE: Xy = (72.0, 56.0);
/// How far the numbers along an axis are from the map: the rows' ends, and the columns' centres.
const ROW_NUMBER_GAP: f64 = 5.0;
const COLUMN_NUMBER_GAP: f64 = 10.0;

/// Where the die may be in the states that a pane will show.
#[derive(Clone, Copy)]
pub enum DieRange {
    OnMap,
    /// A wrong program's die may roll off the map, so the pane needs room all round.
    Anywhere,
}

struct CellSlot {
    slot: Slot,
    /// What it shows now. Most cells stay as they are, and are then not drawn again.
    shown: Option<Cell>,
}

/// A pane that shows a map, or the window of it that holds the die.
pub struct MapPane {
    /// Where the map's top left corner is in the pane.
    corner: Xy,
    cell_side: f64,
    /// The part of the map that the last frame showed.
    window: Option<Window>,
    cells: Vec<CellSlot>,
    axis_numbers: Slot,
    // These three move with the die. They are apart so that frames can share their fragments.
    die: Slot,
    hidden_cell: Slot,
    last_move: Slot,
    marks: Slot,
}

impl MapPane {
    pub fn new(figure: &mut Figure, map: Shape, range: DieRange) -> Self {
        // This is the margin to the right of the map and under it.
        let far_margin = match range {
            DieRange::OnMap => 6.0,
            DieRange::Anywhere => OFF_MAP_DIE_SIDE + 4.0,
        };
        let Shape { rows, columns } = map;
        let shown = Shape { rows: rows.min(MAX_SIDE), columns: columns.min(MAX_SIDE) };
        let row_digits = (rows - 1).to_string().len() as f64;
        let corner = (LEFT_MARGIN + AXIS_DIGIT_WIDTH * row_digits, TOP_MARGIN);
        let side_when_wide = MAX_MAP_SIDE / shown.rows.max(shown.columns);
        let side_when_wide = f64::from(side_when_wide.min(MAX_CELL_SIDE));
        let side_on_phone = (PHONE_WIDTH - corner.0 - far_margin) / f64::from(shown.columns);
        // On a phone the pane is no taller than it is wide, so that the die's pane shows under it.
        let tallest_on_phone = (PHONE_WIDTH - corner.1 - far_margin) / f64::from(shown.rows);
        let cell_side = side_when_wide.min(side_on_phone.min(tallest_on_phone).floor());

        let width = (cell_side * f64::from(shown.columns)).max(MIN_MAP_SIZE.0);
        let height = (cell_side * f64::from(shown.rows)).max(MIN_MAP_SIZE.1);
        let size = (corner.0 + width + far_margin, corner.1 + height + far_margin);
        figure.add_pane(size, svg::px(side_when_wide / cell_side), symbols::axis_names(corner));

        let mut cells = Vec::new();
        for row in 0..shown.rows {
            for column in 0..shown.columns {
                let (x, y) = cell_centre(cell_side, Position { row, column });
                let slot = figure.add_slot((corner.0 + x, corner.1 + y));
                cells.push(CellSlot { slot, shown: None });
            }
        }
        let lines = figure.add_slot(corner);
        figure.set(lines, grid_lines(shown, cell_side));

        figure.add_legend(symbols::die_from_above(legend::CENTRE, 14.0), phrase!("legend-die"));
        if cell_side >= LARGE_CELL_SIDE {
            let badge = symbols::hidden_cell_badge(legend::CENTRE, 6.0);
            figure.add_legend(badge, phrase!("legend-under"));
        }
        Self {
            corner,
            cell_side,
            window: None,
            cells,
            axis_numbers: figure.add_slot(corner),
            die: figure.add_moving_slot(),
            hidden_cell: figure.add_moving_slot(),
            last_move: figure.add_moving_slot(),
            marks: figure.add_slot(corner),
        }
    }

    /// Shows a state, and the step that led to it.
    pub fn show(&mut self, figure: &mut Figure, board: &BoardState, step: Option<&Step>) {
        let window = self.follow_die(figure, board);
        for (index, cell) in window.positions().map(board.cell).enumerate() {
            if self.cells[index].shown.replace(cell) != Some(cell) {
                figure.set(self.cells[index].slot, self.draw_cell(cell));
            }
        }
        let centre_of = |position| cell_centre(self.cell_side, window.relative(position));
        let marked = board.marks.cells.iter().filter(|&&position| window.contains(position));
        let markers = marked.map(|&position| svg::marker(centre_of(position), self.cell_side));
        figure.set(self.marks, markers.collect());

        if window.contains(board.position) {
            let (x, y) = centre_of(board.position);
            figure.move_slots(self.die, (self.corner.0 + x, self.corner.1 + y));
            figure.set(self.die, self.draw_die(board.die));
            figure.set(self.hidden_cell, self.draw_hidden_cell(board.number_at(board.position)));
            figure.set(self.last_move, step.map(|step| self.draw_move(step)).unwrap_or_default());
        } else {
            figure.move_slots(self.die, self.place_beside_map(window, board.position));
            figure.set(self.die, draw_off_map_die(board.die));
            figure.set(self.hidden_cell, String::new());
            figure.set(self.last_move, String::new());
        }
    }

    /// Where to draw a die that is off the map: just past the edge that it crossed.
    fn place_beside_map(&self, window: Window, position: Position) -> Xy {
        let (x, y) = cell_centre(self.cell_side, window.relative(position));
        let within_margin = |pixels: f64, cells: i32| {
            let beyond = OFF_MAP_DIE_SIDE / 2.0 + 2.0;
            let length = self.cell_side * f64::from(cells);
            match pixels {
                ..0.0 => -beyond,
                _ if pixels > length => length + beyond,
                _ => pixels,
            }
        };
        let Shape { rows, columns } = window.shape;
        (self.corner.0 + within_margin(x, columns), self.corner.1 + within_margin(y, rows))
    }

    /// The window to show. It stays where it is for as long as the die is in it.
    fn follow_die(&mut self, figure: &mut Figure, board: &BoardState) -> Window {
        if let Some(window) = self.window.filter(|window| window.contains(board.position)) {
            return window;
        }
        let window = Window::around(board.position, board.shape);
        figure.set(self.axis_numbers, self.draw_axis_numbers(window));
        *self.window.insert(window)
    }

    fn draw_axis_numbers(&self, window: Window) -> String {
        let along = |index: i32| self.cell_side * (f64::from(index) + 0.5);
        let label = |place, number: i32| svg::text(place, AXIS_FONT_SIZE, GREY, number);
        let rows = (0..)
            .zip(window.rows())
            .map(|(index, row)| label((-ROW_NUMBER_GAP, along(index)), row));
        // Numbers of three digits would run into each other, so only some are written.
        let interval = if window.columns().end <= 100 { 1 } else { 5 };
        let columns = (0..).zip(window.columns()).filter(|(_, column)| column % interval == 0);
        let columns =
            columns.map(|(index, column)| label((along(index), -COLUMN_NUMBER_GAP), column));
        svg::group("text-anchor='end'", rows.collect::<String>()) + &columns.collect::<String>()
    }

    fn draw_cell(&self, cell: Cell) -> String {
        let colour = if cell.number == 0 { GREY } else { INK };
        let number = svg::numeral(ORIGIN, self.cell_side, colour, cell.number);
        if !cell.is_visited {
            return number;
        }
        svg::square(ORIGIN, self.cell_side, &format!("fill='{VISITED}'")) + &number
    }

    fn has_large_cells(&self) -> bool {
        self.cell_side >= LARGE_CELL_SIDE
    }

    fn draw_die(&self, die: Die) -> String {
        // In a large cell the die leaves room for an arrow and for the hidden cell's number.
        let share_of_cell = if self.has_large_cells() { 0.82 } else { 1.0 };
        symbols::die_from_above(ORIGIN, share_of_cell * self.cell_side)
            + &svg::numeral(ORIGIN, self.cell_side, INK, die[Face::Top])
    }

    /// The number of the cell that the die hides, in a disc at the die's lower right corner.
    fn draw_hidden_cell(&self, number: u8) -> String {
        if !self.has_large_cells() {
            return String::new();
        }
        let centre = (self.cell_side * 0.38, self.cell_side * 0.38);
        let radius = 5.0 + self.cell_side / 11.0;
        symbols::hidden_cell_badge(centre, radius)
            + &svg::numeral(centre, 1.9 * radius, INK, number)
    }

    /// An arrow onto the die's cell, or a cross on the edge that stopped the die.
    fn draw_move(&self, step: &Step) -> String {
        let cells_ahead = |cells| symbols::toward(step.direction, self.cell_side * cells);
        let width = 0.6 + self.cell_side / 28.0;
        if !step.moved {
            return symbols::cross(cells_ahead(0.5), 2.3 * width);
        }
        // The arrow's ends are in cells from the die's centre. It stops at the edge of the die.
        let (tail, tip) = if self.has_large_cells() { (-0.72, -0.34) } else { (-0.9, -0.5) };
        let (tail, tip) = (cells_ahead(tail), cells_ahead(tip));
        svg::arrow(tail, tip, BACKGROUND, 2.0 * width) + &svg::arrow(tail, tip, BLUE, width)
    }
}

fn draw_off_map_die(die: Die) -> String {
    symbols::die_from_above(ORIGIN, OFF_MAP_DIE_SIDE - 2.0)
        + &svg::numeral(ORIGIN, OFF_MAP_DIE_SIDE, INK, die[Face::Top])
        + &svg::marker(ORIGIN, OFF_MAP_DIE_SIDE + 2.0)
}

/// The centre of a cell, from the map's top left corner.
fn cell_centre(cell_side: f64, Position { row, column }: Position) -> Xy {
    (cell_side * (f64::from(column) + 0.5), cell_side * (f64::from(row) + 0.5))
}

fn grid_lines(Shape { rows, columns }: Shape, cell_side: f64) -> String {
    let length = |cells: i32| cell_side * f64::from(cells);
    let across = (0..=rows).map(|row| format!("M0 {}h{}", length(row), length(columns)));
    let down = (0..=columns).map(|column| format!("M{} 0v{}", length(column), length(rows)));
    svg::stroke(across.chain(down).collect::<String>(), GRID_LINE, 1.0)
}
