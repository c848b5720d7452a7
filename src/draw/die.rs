//! A die as its net and as a cube.

use super::Draw;
use super::film::{Film, Slot};
use super::svg::{self, FAINT, INK, PAPER, Xy, YELLOW};
use crate::dice::{Die, Face};

/// The side of a face in the net.
pub const FACE: f64 = 52.0;
/// The column and row of each face in the statement's net.
const NET: [(usize, usize); 6] = [(1, 1), (1, 0), (2, 1), (0, 1), (1, 2), (1, 3)];

/// The faces of a cube seen from the south-east: outline, fill, and where the number goes.
const CUBE: [(Face, &str, &str, Xy); 3] = [
    (Face::Top, "M0 30h60l34-30h-60z", YELLOW, (47.0, 15.0)),
    (Face::South, "M0 30h60v60h-60z", PAPER, (30.0, 60.0)),
    (Face::East, "M60 30l34-30v60l-34 30z", "#e5e7eb", (77.0, 45.0)),
];

/// The slots that show a die's numbers.
pub struct DieView(Vec<(Face, Slot)>);

impl DieView {
    pub const SIZE: Xy = (310.0, 4.0 * FACE);

    /// The centre of a face of the net, in a view whose top-left corner is `origin`.
    pub fn centre(origin: Xy, face: Face) -> Xy {
        let (column, row) = NET[face as usize];
        (origin.0 + (column as f64 + 0.5) * FACE, origin.1 + (row as f64 + 0.5) * FACE)
    }

    /// A box like a face of the net, with its name in small print.
    pub fn labelled_box(centre: Xy, fill: &str, name: &str) -> String {
        svg::square(centre, FACE, &format!("fill='{fill}' stroke='{INK}' stroke-width='1.5'"))
            + &svg::text((centre.0, centre.1 - 16.0), 11.0, FAINT, name)
    }

    pub fn new(film: &mut Film, origin: Xy) -> Self {
        let cube = (origin.0 + 190.0, origin.1 + 16.0);
        let (outlines, mut drawn, mut slots) = (film.slot((0.0, 0.0)), String::new(), Vec::new());
        for face in Face::ALL {
            let (x, y) = Self::centre(origin, face);
            drawn += &Self::labelled_box(
                (x, y),
                if face == Face::Top { YELLOW } else { PAPER },
                face.name(),
            );
            slots.push((face, film.slot((x, y + 6.0))));
        }
        let mut solid = String::new();
        for (face, outline, fill, (x, y)) in CUBE {
            solid +=
                &format!("<path d='{outline}' fill='{fill}' stroke='{INK}' stroke-width='1.5'/>");
            slots.push((face, film.slot((cube.0 + x, cube.1 + y))));
        }
        for (at, name) in [((64.0, -9.0), "top"), ((30.0, 100.0), "south"), ((110.0, 32.0), "east")]
        {
            solid += &svg::text(at, 11.0, FAINT, name);
        }
        film.put(outlines, drawn + &svg::group(svg::translation(cube), solid));
        Self(slots)
    }

    pub fn show(&self, film: &mut Film, die: Die) {
        for &(face, slot) in &self.0 {
            film.put(slot, svg::numeral((0.0, 0.0), 46.0, INK, die[face]));
        }
    }
}

/// The net as lines of text, each with the names of its faces.
pub fn net_lines(die: Die) -> [String; 4] {
    let mut rows = [[None; 3]; 4];
    for (face, (column, row)) in Face::ALL.into_iter().zip(NET) {
        rows[row][column] = Some(face);
    }
    let width = die.0.iter().max().map_or(1, |most| most.to_string().len());
    rows.map(|row| {
        let numbers =
            row.map(|face| face.map_or(" ".repeat(width), |face| format!("{:>width$}", die[face])));
        let names: Vec<_> = row.into_iter().flatten().map(Face::name).collect();
        format!("{}   {}", numbers.join(" "), names.join(", "))
    })
}

/// "top 1, north 2, ...".
pub fn in_words(die: Die) -> String {
    Face::ALL.map(|face| format!("{} {}", face.name(), die[face])).join(", ")
}

impl Draw for Die {
    fn film(&self) -> Film {
        let mut film = Film::new((DieView::SIZE.0 + 40.0, DieView::SIZE.1 + 24.0), String::new());
        DieView::new(&mut film, (16.0, 16.0)).show(&mut film, *self);
        film.shoot(format!("A die: {}", in_words(*self)), String::new(), None);
        film
    }

    fn plain(&self) -> String {
        net_lines(*self).join("\n")
    }
}
