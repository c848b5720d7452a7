//! The picture of a board: the map, and beside it the die, a compass and the cell under the die.

use super::die::{self, DiePane, FACE_SIDE, NUMBER_DROP};
use super::map::{DieRange, MapPane};
use super::state::{BoardState, Cell, NO_MARKS};
use super::symbols::{self, VISITED};
use super::window::Window;
use crate::dice::{Board, Face, Shape, Step};
use crate::draw::figure::{Figure, Slot};
use crate::draw::svg::{self, INK, ORIGIN, Xy};
use crate::draw::{Draw, legend, terminal};
use crate::translation::phrase;

/// The compass stands in the corner of the die's pane that the net and the cube leave free.
const COMPASS_CENTRE: Xy = (284.0, 176.0);

/// The two panes that show a board.
pub struct BoardPanes {
    map: MapPane,
    die: DiePane,
    // These three are in the die's pane.
    compass_needle: Slot,
    cell_under_die: Slot,
    copy_arrow: Slot,
}

impl BoardPanes {
    /// Panes for any states, a wrong program's included.
    pub fn new(figure: &mut Figure, shape: Shape) -> Self {
        Self::with_range(figure, shape, DieRange::Anywhere)
    }

    /// Panes for the states of a correct run, which leave more room for the map.
    pub fn for_correct_run(figure: &mut Figure, shape: Shape) -> Self {
        Self::with_range(figure, shape, DieRange::OnMap)
    }

    fn with_range(figure: &mut Figure, shape: Shape, range: DieRange) -> Self {
        // The cell is drawn two faces to the right of the bottom face, with the arrow between them.
        let (x, y) = die::face_centre(Face::Bottom);
        let (arrow_x, cell_x) = (x + FACE_SIDE, x + 2.0 * FACE_SIDE);
        let background = die::labelled_box((cell_x, y), VISITED, phrase!("board-cell"))
            + &svg::group(svg::translation(COMPASS_CENTRE), symbols::compass());
        Self {
            map: MapPane::new(figure, shape, range),
            die: DiePane::new(figure, background),
            compass_needle: figure.add_slot(COMPASS_CENTRE),
            cell_under_die: figure.add_slot((cell_x, y + NUMBER_DROP)),
            copy_arrow: figure.add_slot((arrow_x, y)),
        }
    }

    /// Shows a state, and the step that led to it.
    pub fn show(&mut self, figure: &mut Figure, board: &BoardState, step: Option<&Step>) {
        self.map.show(figure, board, step);
        self.die.show(figure, board.die, &board.marks.faces);
        let under = board.shape.contains(board.position).then(|| board.number_at(board.position));
        let under = under.map(|number| svg::numeral(ORIGIN, FACE_SIDE, INK, number));
        figure.set(self.cell_under_die, under.unwrap_or_default());
        figure.set(self.compass_needle, step.map(symbols::compass_needle).unwrap_or_default());
        let copy = step.filter(|step| step.moved).map(symbols::copy_arrow);
        figure.set(self.copy_arrow, copy.unwrap_or_default());
    }

    /// Explains the signs that appear on the map only once the die moves.
    pub fn add_legend_for_steps(figure: &mut Figure) {
        figure.add_legend(legend::filled_square(VISITED), phrase!("legend-visited"));
        figure.add_legend(
            symbols::cross(legend::CENTRE, legend::SWATCH_SIDE / 4.0),
            phrase!("legend-ignored"),
        );
    }
}

/// Calls `draw` with what there is to see of a board.
fn with_state<T>(board: &Board, draw: impl FnOnce(&BoardState) -> T) -> T {
    draw(&BoardState {
        shape: board.shape(),
        position: board.position(),
        die: board.die(),
        cell: &|position| Cell::unvisited(board[position]),
        marks: NO_MARKS,
    })
}

impl Draw for Board {
    fn figure(&self) -> Figure {
        let shape = self.shape();
        let mut figure = Figure::new(phrase!("heading-board"));
        let mut panes = BoardPanes::for_correct_run(&mut figure, shape);
        figure.notes.extend(Window::around(self.position(), shape).note(shape));
        with_state(self, |state| {
            panes.show(&mut figure, state, None);
            let title = phrase!("board-title", rows = shape.rows, columns = shape.columns);
            figure.add_frame(None, title, state.caption());
        });
        figure
    }

    fn to_text(&self) -> String {
        with_state(self, |state| terminal::with_notes(state.to_text(), [state.caption()]))
    }
}
