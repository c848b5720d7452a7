//! A die, drawn as the statement's net and as a cube.

use crate::dice::{Die, Face};
use crate::draw::Draw;
use crate::draw::figure::{Figure, Slot};
use crate::draw::svg::{
    self, BACKGROUND, GREY, INK, LABEL_FONT_SIZE, LIGHT_GREY, ORIGIN, Xy, YELLOW,
};
use crate::translation::{Phrase, phrase};

/// The side of a face in the net.
pub const FACE_SIDE: f64 = 52.0;
/// How far below the centre of a box its number is, to leave room for its label.
pub const NUMBER_DROP: f64 = 6.0;
/// How far above the centre of a box its label is.
const LABEL_RISE: f64 = 16.0;
const MARGIN: f64 = 8.0;
/// The pane fits a phone, and has the net on its left and the cube at its top right.
const PANE_SIZE: Xy = (336.0, 4.0 * FACE_SIDE + 2.0 * MARGIN);
const CUBE_ORIGIN: Xy = (MARGIN + 184.0, MARGIN + 16.0);

/// One of the three faces that show when the cube is seen from the south-east.
struct CubeFace {
    face: Face,
    outline: &'static str,
    fill: &'static str,
    number_at: Xy,
    label_at: Xy,
}

const CUBE: [CubeFace; 3] = [
    CubeFace {
        face: Face::Top,
        outline: "M0 30h60l34-30h-60z",
        fill: YELLOW,
        number_at: (47.0, 15.0),
        label_at: (64.0, -9.0),
    },
    CubeFace {
        face: Face::South,
        outline: "M0 30h60v60h-60z",
        fill: BACKGROUND,
        number_at: (30.0, 60.0),
        label_at: (30.0, 100.0),
    },
    CubeFace {
        face: Face::East,
        outline: "M60 30l34-30v60l-34 30z",
        fill: LIGHT_GREY,
        number_at: (77.0, 45.0),
        label_at: (111.0, 32.0),
    },
];

/// The row and the column of a face in the statement's net.
fn place_in_net(face: Face) -> (usize, usize) {
    match face {
        Face::North => (0, 1),
        Face::West => (1, 0),
        Face::Top => (1, 1),
        Face::East => (1, 2),
        Face::South => (2, 1),
        Face::Bottom => (3, 1),
    }
}

/// Where the centre of a face of the net is in the pane.
pub fn face_centre(face: Face) -> Xy {
    let (row, column) = place_in_net(face);
    (MARGIN + (column as f64 + 0.5) * FACE_SIDE, MARGIN + (row as f64 + 0.5) * FACE_SIDE)
}

/// A box like a face of the net, with its name in small print.
pub fn labelled_box(centre: Xy, fill: &str, name: Phrase) -> String {
    svg::square(centre, FACE_SIDE, &format!("fill='{fill}' stroke='{INK}' stroke-width='1.5'"))
        + &svg::text((centre.0, centre.1 - LABEL_RISE), LABEL_FONT_SIZE, INK, name)
}

/// A pane that shows a die.
pub struct DiePane {
    /// Each place that shows the number of a face, in the net or on the cube.
    numbers: Vec<(Face, Slot)>,
    marks: Slot,
}

impl DiePane {
    /// Starts the pane. It has room around the die, which `background` may use.
    pub fn new(figure: &mut Figure, background: String) -> Self {
        figure.add_pane(PANE_SIZE, 1.0, background);
        let outlines = figure.add_slot(ORIGIN);
        figure.set(outlines, blank_net() + &blank_cube());
        let in_net = Face::ALL.map(|face| {
            let (x, y) = face_centre(face);
            (face, (x, y + NUMBER_DROP))
        });
        let on_cube = CUBE.map(|CubeFace { face, number_at: (x, y), .. }| {
            (face, (CUBE_ORIGIN.0 + x, CUBE_ORIGIN.1 + y))
        });
        let places = in_net.into_iter().chain(on_cube);
        let numbers = places.map(|(face, place)| (face, figure.add_slot(place))).collect();
        Self { numbers, marks: figure.add_slot(ORIGIN) }
    }

    pub fn show(&self, figure: &mut Figure, die: Die, marked: &[Face]) {
        let markers = marked.iter().map(|&face| svg::marker(face_centre(face), FACE_SIDE));
        figure.set(self.marks, markers.collect());
        for &(face, slot) in &self.numbers {
            figure.set(slot, svg::numeral(ORIGIN, FACE_SIDE, INK, die[face]));
        }
    }
}

fn blank_net() -> String {
    let boxes = Face::ALL.map(|face| {
        let fill = if face == Face::Top { YELLOW } else { BACKGROUND };
        labelled_box(face_centre(face), fill, face_label(face))
    });
    boxes.concat()
}

fn blank_cube() -> String {
    let faces = CUBE.map(|CubeFace { outline, fill, .. }| {
        format!("<path d='{outline}' fill='{fill}' stroke='{INK}' stroke-width='1.5'/>")
    });
    let labels = CUBE.map(|CubeFace { face, label_at, .. }| {
        svg::text(label_at, LABEL_FONT_SIZE, GREY, face_label(face))
    });
    svg::group(svg::translation(CUBE_ORIGIN), faces.concat() + &labels.concat())
}

/// A face's name, in the short form that serves where the picture shows that it is a face.
fn face_label(face: Face) -> Phrase {
    phrase!("face-label", name = face.name())
}

/// The net as text. Each line ends in the names of its faces, and a marked face has a star.
pub fn net_as_text(die: Die, marked: &[Face]) -> String {
    let mut rows = [[None; 3]; 4];
    for face in Face::ALL {
        let (row, column) = place_in_net(face);
        rows[row][column] = Some(face);
    }
    let digits = die.0.iter().max().map_or(1, |largest| largest.to_string().len());
    // A star must not touch the next number.
    let width = if marked.is_empty() { digits } else { digits + 1 };
    let number = |face: Face| {
        let star = if marked.contains(&face) { '*' } else { ' ' };
        format!("{:>width$}{star}", die[face])
    };
    let lines = rows.map(|row| {
        let numbers = row.map(|face| face.map_or(" ".repeat(width + 1), number));
        let names = row.into_iter().flatten().map(|face| face_label(face).to_string());
        format!("{}  {}", numbers.concat(), names.collect::<Vec<_>>().join(", "))
    });
    lines.join("\n")
}

/// The faces in words, as in "top 1, north 2, ...".
pub fn describe_faces(die: Die) -> Phrase {
    let arguments = Face::ALL.map(|face| (face.name().into(), die[face].into()));
    Phrase { arguments: arguments.into(), ..phrase!("die-faces") }
}

impl Draw for Die {
    fn figure(&self) -> Figure {
        let mut figure = Figure::new(phrase!("heading-die"));
        DiePane::new(&mut figure, String::new()).show(&mut figure, *self, &[]);
        figure.add_frame(None, phrase!("die-title", faces = describe_faces(*self)), "");
        figure
    }

    fn to_text(&self) -> String {
        net_as_text(*self, &[])
    }
}
