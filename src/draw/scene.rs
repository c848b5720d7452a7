//! A board at one moment, and the part of it that fits in a picture.

use super::die;
use crate::dice::{Die, Face, MAX_SIDE, Position, Shape};

/// The part of a map that is shown: all of it if the judge would take it.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    corner: Position,
    pub shape: Shape,
}

impl Window {
    pub fn around(position: Position, map: Shape) -> Self {
        Self::of_side(MAX_SIDE, position, map)
    }

    pub fn of_side(side: i32, Position { row, column }: Position, map: Shape) -> Self {
        let shape = Shape { rows: map.rows.min(side), columns: map.columns.min(side) };
        let row = (row - side / 2).clamp(0, map.rows - shape.rows);
        let column = (column - side / 2).clamp(0, map.columns - shape.columns);
        Self { corner: Position { row, column }, shape }
    }

    pub fn area(self) -> usize {
        self.shape.area()
    }

    /// What to say of a map that does not fit.
    pub fn note(Shape { rows, columns }: Shape) -> String {
        match rows.max(columns) > MAX_SIDE {
            true => format!("Showing the part of the {rows} x {columns} map around the die. "),
            false => String::new(),
        }
    }

    pub fn rows(self) -> std::ops::Range<i32> {
        self.corner.row..self.corner.row + self.shape.rows
    }

    pub fn columns(self) -> std::ops::Range<i32> {
        self.corner.column..self.corner.column + self.shape.columns
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Position { row, column }))
    }

    /// Where a position is among [`Window::positions`].
    #[inline]
    pub fn index(self, Position { row, column }: Position) -> Option<usize> {
        let within = Position { row: row - self.corner.row, column: column - self.corner.column };
        (self.rows().contains(&row) && self.columns().contains(&column))
            .then(|| self.shape.index(within))
    }
}

/// A board at one moment. `cell` gives a cell's number, and whether the die has been on it.
pub struct Scene<'a> {
    pub shape: Shape,
    pub position: Position,
    pub die: Die,
    pub cell: &'a dyn Fn(Position) -> (u8, bool),
}

impl Scene<'_> {
    /// The map with the die's cell in brackets, and the net beside it.
    pub fn plain(&self) -> String {
        let window = Window::around(self.position, self.shape);
        let digits = |number: i32| number.to_string().len();
        let most = window.positions().map(|position| (self.cell)(position).0).max().unwrap_or(0);
        let (margin, width) =
            (digits(window.rows().end - 1), digits((window.columns().end - 1).max(most.into())));
        let heads: String = window.columns().map(|column| format!(" {column:>width$} ")).collect();
        let mut lines = vec![format!("{:margin$}  {heads}", "")];
        for row in window.rows() {
            let cells = window.columns().map(|column| Position { row, column }).map(|position| {
                let (open, close) = if position == self.position { ('[', ']') } else { (' ', ' ') };
                format!("{open}{:>width$}{close}", (self.cell)(position).0)
            });
            lines.push(format!("{row:>margin$} |{}", cells.collect::<String>()));
        }
        let length = lines[0].len();
        lines.resize(lines.len().max(5), String::new());
        for (line, net) in lines[1..].iter_mut().zip(die::net_lines(self.die)) {
            *line = format!("{line:length$}     {net}");
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    pub fn caption(&self) -> String {
        let (Position { row, column }, top) = (self.position, self.die[Face::Top]);
        let under = (self.cell)(self.position).0;
        format!("The die is at ({row}, {column}) with {top} on top. The cell under it is {under}.")
    }
}
