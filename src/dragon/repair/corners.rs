//! Edits for points that should be the four corners of a square, of which one is missing or wrong.

use crate::problem::EditKind;
use crate::repair::{Analysis, Drafts, Patch, apply};
use crate::syntax::tree::{Kind, Node, distinct};

/// Three corners of a square are hardly ever meant, so these edits are close to obvious.
mod cost {
    pub const ADD_CORNER: f32 = 2.5;
    pub const CORRECT_CORNER: f32 = 1.5;
    pub const CHANGED_INDEX_EXTRA: f32 = 0.5;
    /// Of two equal corners, the later is more likely to be a copy that was left unchanged.
    pub const LATER_CORNER_EXTRA: f32 = -0.1;
}

/// How many nodes of a body or a condition are searched for points, which is about 25 lines.
const NODES_SEARCHED: usize = 400;

#[derive(Clone, Copy)]
struct Point<'t> {
    row: Node<'t>,
    column: Node<'t>,
}

impl<'t> Point<'t> {
    /// The indices of a cell, or a pair in a list or a call.
    fn of(node: Node<'t>) -> Option<Self> {
        let is_pair =
            matches!(node.kind(), Kind::List | Kind::Arguments) && node.parts().count() == 2;
        let (row, column) =
            node.cell().or_else(|| node.sides().filter(|_| is_pair && node.field() != "left"))?;
        Some(Self { row, column })
    }

    /// The patches that make it read like another point.
    fn move_to(self, other: Self) -> Vec<Patch> {
        let pairs = [(self.row, other.row), (self.column, other.column)].into_iter();
        pairs
            .filter(|(old, new)| !old.has_same_code(*new))
            .map(|(old, new)| Patch::new(old.range(), new.text()))
            .collect()
    }
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis
        .nodes()
        .filter(|node| node.is_body() || node.is_yielded() || node.operands().len() > 2)
    {
        let points: Vec<_> =
            node.descendants().take(NODES_SEARCHED).filter_map(Point::of).collect();
        match points[..] {
            [_, _, last] => _ = add_corner(node, &points, last, drafts),
            [_, _, _, _] => correct_corner(&points, drafts),
            _ => {}
        }
    }
}

/// Repeats the last clause of a condition for the fourth corner.
fn add_corner<'t>(
    condition: Node<'t>,
    points: &[Point<'t>],
    last: Point<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let last_clause = *condition.operands().last().filter(|clause| clause.contains(last.row))?;
    let clause =
        apply(condition.tree.text, last_clause.range(), &last.move_to(missing_corner(points)?))?;
    let patch = Patch::insert(condition.end(), format!(" {} {clause}", condition.operator()));
    drafts
        .add(EditKind::AddCheck, condition, cost::ADD_CORNER, [patch])
        .because("reason-four-corners");
    Some(())
}

/// Moves to the missing corner each point that the other three do not need.
fn correct_corner<'t>(points: &[Point<'t>], drafts: &mut Drafts<'t>) {
    let Some(corner) = missing_corner(points) else { return };
    for (index, point) in points.iter().enumerate() {
        if missing_corner(&[&points[..index], &points[index + 1..]].concat()).is_some() {
            let patches = point.move_to(corner);
            let cost = cost::CORRECT_CORNER
                + cost::CHANGED_INDEX_EXTRA * patches.len() as f32
                + cost::LATER_CORNER_EXTRA * index as f32;
            drafts.add(EditKind::Replace, point.row, cost, patches).because("reason-four-corners");
        }
    }
}

/// The one corner of a square that some points lack, if they have the other three.
fn missing_corner<'t>(points: &[Point<'t>]) -> Option<Point<'t>> {
    let is_present = |corner: &Point| {
        points.iter().any(|point| {
            point.row.has_same_code(corner.row) && point.column.has_same_code(corner.column)
        })
    };
    let column_pairs = distinct_pairs(points.iter().map(|point| point.column));
    for rows in distinct_pairs(points.iter().map(|point| point.row)) {
        for columns in &column_pairs {
            let corners = rows.iter().flat_map(|&row| columns.map(|column| Point { row, column }));
            if let [corner] = corners.filter(|corner| !is_present(corner)).collect::<Vec<_>>()[..]
                && !corner.row.is(Kind::Number)
            {
                return Some(corner);
            }
        }
    }
    None
}

/// Lists every pair of indices that differ in their code.
fn distinct_pairs<'t>(indices: impl Iterator<Item = Node<'t>>) -> Vec<[Node<'t>; 2]> {
    let indices: Vec<_> = distinct(indices).collect();
    let with_earlier =
        |(index, &later)| indices[..index].iter().map(move |&earlier| [earlier, later]);
    indices.iter().enumerate().flat_map(with_earlier).collect()
}
