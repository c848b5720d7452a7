//! Edits to the faces: their first values, their order in a text, and which one is moved or printed.

use super::FACES;
use crate::problem::{EditKind, Roles};
use crate::repair::{Analysis, Drafts, Patch, Slot, names_mean_the_same};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct};

/// The statement's picture numbers the faces, so they are often started at 1 to 6, or their
/// numbers printed. Swapped letters and a wrong face are as likely as any slip in a table or a copy.
mod cost {
    pub const START_AT_ZERO: f32 = 4.0;
    pub const SWAP_LETTERS: f32 = 5.0;
    pub const OTHER_FORM: f32 = 6.0;
    pub const PRINT_VALUE: f32 = 4.0;
}

/// How many variables are offered in the place of an element, or elements in that of a variable, and
/// among how many nodes of the function they are sought.
const MAX_OTHERS: usize = 8;
const NODES_SEARCHED: usize = 3000;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    start_at_zero(analysis, drafts);
    for node in analysis.nodes() {
        if is_spelled_order(node) {
            swap_letters(node, drafts);
        } else if node.parent().is(Kind::Arguments) && analysis.has_role(node, Roles::PRINT) {
            print_value(analysis, node, drafts);
        } else if is_moved_face(analysis, node) && !analysis.names.is_declaration(node) {
            use_other_form(analysis, node, drafts);
        }
    }
}

/// Makes zeros of six values in a row that are 1 to 6 in some order, as on a real die.
fn start_at_zero<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let is_value = |number: &Node| {
        number.number() > Some(0)
            && number.field() != "key"
            && !matches!(
                number.parent().kind(),
                Kind::Index | Kind::NameWrapper | Kind::Case | Kind::Binary
            )
    };
    let values: Vec<_> = analysis.find_all(Kind::Number).filter(is_value).collect();
    for six in values.windows(FACES) {
        if (1..=FACES as i64).all(|face| six.iter().any(|value| value.number() == Some(face))) {
            let patches = six.iter().map(|value| Patch::new(value.range(), "0"));
            drafts.add(EditKind::Zero, six[0], cost::START_AT_ZERO, patches);
        }
    }
}

/// Whether it is a text such as `"310542"` or `"UEDW"`, with a different character for each face.
pub fn is_spelled_order(node: Node) -> bool {
    let letters = node.text().trim_matches(['"', '\'']);
    let is_new = |(at, c): (usize, char)| {
        (c.is_ascii_digit() || c.is_ascii_uppercase()) && !letters[..at].contains(c)
    };
    // It has the four faces that a roll moves, or all six, perhaps after a filler.
    node.is(Kind::StringLiteral)
        && (4..=FACES + 1).contains(&letters.len())
        && letters.char_indices().all(is_new)
}

/// Swaps any two characters of a text that gives the order of the faces.
fn swap_letters<'t>(order: Node<'t>, drafts: &mut Drafts<'t>) {
    let copy = |to: usize, from: usize| Patch::new(to..to + 1, &order.tree.text[from..=from]);
    for later in order.start() + 1..order.end() - 1 {
        for earlier in order.start() + 1..later {
            drafts.add(
                EditKind::Reorder,
                order,
                cost::SWAP_LETTERS,
                [copy(earlier, later), copy(later, earlier)],
            );
        }
    }
}

/// Prints what is written on a face, where the program prints the number that it knows the face by.
fn print_value<'t>(analysis: &Analysis<'t>, printed: Node<'t>, drafts: &mut Drafts<'t>) {
    if !matches!(printed.kind(), Kind::Name | Kind::Binary) {
        return;
    }
    let is_printed =
        |index: Node| printed.find_all(Kind::Name).any(|name| name.text() == index.text());
    let elements =
        analysis.find_all(Kind::Index).filter(|&element| analysis.has_role(element, Roles::CELL));
    let printed_faces = elements
        .filter_map(Node::sides)
        .filter(|&(die, index)| die.is(Kind::Name) && is_printed(index));
    for die in distinct(printed_faces.map(|(die, _)| die)) {
        drafts
            .replace(
                EditKind::Replace,
                printed,
                cost::PRINT_VALUE,
                &format!("{}[{}]", die.text(), printed.text()),
            )
            .because("reason-prints-face-number");
    }
}

/// Whether it is a variable or an element that a roll copies from or to.
fn is_moved_face(analysis: &Analysis, node: Node) -> bool {
    node.is_whole_place()
        && analysis.has_role(node, Roles::COPY)
        && !analysis.has_role(node, Roles::STEP | Roles::LOOP | Roles::CELL)
        && (!node.is(Kind::Name) || analysis.holds(node.text(), ValueKind::Scalar))
}

/// Writes a variable such as `temp` for an element such as `die[1]`, or the other way round. Two
/// variables or two elements differ by one word, which the general edits change.
fn use_other_form<'t>(analysis: &Analysis<'t>, face: Node<'t>, drafts: &mut Drafts<'t>) {
    let scope = face.function().unwrap_or(analysis.tree.root());
    let slot = Slot::before(face.statement().unwrap_or(face));
    let others = scope.descendants().take(NODES_SEARCHED).filter(|&other| {
        other.kind() != face.kind()
            && is_moved_face(analysis, other)
            && names_mean_the_same(analysis, &[other], slot)
    });
    for other in distinct(others).take(MAX_OTHERS) {
        drafts.replace(EditKind::Replace, face, cost::OTHER_FORM, other.text());
    }
}
