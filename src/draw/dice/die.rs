//! A die as its net and as a cube.

use crate::dice::{Die, Face};
use crate::draw::Draw;
use crate::draw::figure::{Figure, Slot};
use crate::draw::svg::{self, FAINT, INK, PAPER, Xy, YELLOW};
use crate::translation::{Phrase, phrase};

/// The side of a face in the net.
pub const FACE: f64 = 52.0;
const EDGE: f64 = 8.0;
/// The column and row of each face in the statement's net.
const NET: [(usize, usize); 6] = [(1, 1), (1, 0), (2, 1), (0, 1), (1, 2), (1, 3)];

/// The faces of a cube seen from the south-east: outline, fill, and where the number goes.
const CUBE: [(Face, &str, &str, Xy); 3] = [
    (Face::Top, "M0 30h60l34-30h-60z", YELLOW, (47.0, 15.0)),
    (Face::South, "M0 30h60v60h-60z", PAPER, (30.0, 60.0)),
    (Face::East, "M60 30l34-30v60l-34 30z", "#e5e7eb", (77.0, 45.0)),
];

/// The slots that show a die's numbers.
pub struct DiePane {
    numbers: Vec<(Face, Slot)>,
    marks: Slot,
}

impl DiePane {
    pub const SIZE: Xy = (336.0, 4.0 * FACE + 2.0 * EDGE);

    /// The centre of a face of the net.
    pub fn centre(face: Face) -> Xy {
        let (column, row) = NET[face as usize];
        (EDGE + (column as f64 + 0.5) * FACE, EDGE + (row as f64 + 0.5) * FACE)
    }

    /// A box like a face of the net, with its name in small print.
    pub fn labelled_box(centre: Xy, fill: &str, name: Phrase) -> String {
        svg::square(centre, FACE, &format!("fill='{fill}' stroke='{INK}' stroke-width='1.5'"))
            + &svg::text((centre.0, centre.1 - 16.0), 11.0, FAINT, name)
    }

    /// Starts a pane with room around the die for more, which `backdrop` may take.
    pub fn new(figure: &mut Figure, backdrop: String) -> Self {
        figure.add_pane(Self::SIZE, 1.0, backdrop);
        let cube = (EDGE + 184.0, EDGE + 16.0);
        let (outlines, mut drawn, mut slots) = (figure.slot((0.0, 0.0)), String::new(), Vec::new());
        for face in Face::ALL {
            let (x, y) = Self::centre(face);
            drawn += &Self::labelled_box(
                (x, y),
                if face == Face::Top { YELLOW } else { PAPER },
                label(face),
            );
            slots.push((face, figure.slot((x, y + 6.0))));
        }
        let mut solid = String::new();
        for (face, outline, fill, (x, y)) in CUBE {
            solid +=
                &format!("<path d='{outline}' fill='{fill}' stroke='{INK}' stroke-width='1.5'/>");
            slots.push((face, figure.slot((cube.0 + x, cube.1 + y))));
        }
        for (at, face) in
            [((64.0, -9.0), Face::Top), ((30.0, 100.0), Face::South), ((111.0, 32.0), Face::East)]
        {
            solid += &svg::text(at, 11.0, FAINT, label(face));
        }
        figure.put(outlines, drawn + &svg::group(svg::translation(cube), solid));
        Self { numbers: slots, marks: figure.slot((0.0, 0.0)) }
    }

    pub fn show(&self, figure: &mut Figure, die: Die, marked: &[Face]) {
        figure.put(
            self.marks,
            marked.iter().map(|&face| svg::marker(Self::centre(face), FACE)).collect(),
        );
        for &(face, slot) in &self.numbers {
            figure.put(slot, svg::numeral((0.0, 0.0), FACE, INK, die[face]));
        }
    }
}

/// A face's name where the picture shows that it is a face.
fn label(face: Face) -> Phrase {
    phrase!("face-label", name = face.name())
}

/// The net as text, each line with the names of its faces, and a star after those marked.
pub fn net(die: Die, marked: &[Face]) -> String {
    let mut rows = [[None; 3]; 4];
    for (face, (column, row)) in Face::ALL.into_iter().zip(NET) {
        rows[row][column] = Some(face);
    }
    let width = die.0.iter().max().map_or(1, |most| most.to_string().len());
    // A star must not touch the next number.
    let width = width + usize::from(!marked.is_empty());
    let number = |face: Face| {
        format!("{:>width$}{}", die[face], if marked.contains(&face) { '*' } else { ' ' })
    };
    let lines = rows.map(|row| {
        let numbers = row.map(|face| face.map_or(" ".repeat(width + 1), number));
        let names: Vec<_> = row.into_iter().flatten().map(|face| label(face).to_string()).collect();
        format!("{}  {}", numbers.concat(), names.join(", "))
    });
    lines.join("\n")
}

/// "top 1, north 2, ...".
pub fn in_words(die: Die) -> Phrase {
    let arguments = Face::ALL.map(|face| (face.name().into(), die[face].into()));
    Phrase { arguments: arguments.into(), ..phrase!("die-faces") }
}

impl Draw for Die {
    fn figure(&self) -> Figure {
        let mut figure = Figure::new(phrase!("heading-die"));
        DiePane::new(&mut figure, String::new()).show(&mut figure, *self, &[]);
        figure.add_frame(None, phrase!("die-title", faces = in_words(*self)), "");
        figure
    }

    fn to_text(&self) -> String {
        net(*self, &[])
    }
}
