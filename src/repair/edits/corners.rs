//! Points that should be the four corners of a square, of which one is missing or out of place.

use super::Drafts;
use crate::repair::deed::Deed;
use crate::repair::patch::{Patch, applied};
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, distinct, squeezed};

/// A row and a column.
type Point<'t> = (Node<'t>, Node<'t>);

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for node in
        study.nodes().filter(|it| it.is_body() || it.is_yielded() || it.operands().len() > 2)
    {
        let points: Vec<_> = node.inside().take(400).filter_map(point).collect();
        if !(3..=4).contains(&points.len()) {
            continue;
        }
        let Some((row, column)) = missing(&points) else { continue };
        let moved = |point: Point| {
            [Patch::new(point.0.range(), row.text()), Patch::new(point.1.range(), column.text())]
        };
        if let &[.., last] = node.operands().as_slice()
            && points.len() == 3
            && last.contains(points[2].0)
        {
            let clause =
                applied(study.tree.text, last.range(), &moved(points[2])).unwrap_or_default();
            drafts.add(
                Deed::Check,
                node,
                2.5,
                [Patch::insert(node.end(), format!(" {} {clause}", node.operator()))],
            );
        }
        // Of two that are the same, the later is the likelier to be a copy that was not changed.
        for (i, &point) in points.iter().enumerate().filter(|_| points.len() == 4) {
            let mut others = points.clone();
            others.remove(i);
            if missing(&others).is_some() {
                let patches = moved(point).into_iter().filter(|it| {
                    squeezed(&it.text) != squeezed(&study.tree.text[it.range.clone()])
                });
                let patches: Vec<_> = patches.collect();
                drafts.add(
                    Deed::Replace,
                    point.0,
                    1.5 + 0.5 * patches.len() as f32 - 0.1 * i as f32,
                    patches,
                );
            }
        }
    }
}

fn point(node: Node<'_>) -> Option<Point<'_>> {
    let is_pair = matches!(node.kind(), Kind::List | Kind::Arguments) && node.parts().count() == 2;
    node.cell().or_else(|| node.sides().filter(|_| is_pair && node.label() != "left"))
}

/// The one corner of a square that they lack, if they have the other three.
fn missing<'t>(points: &[Point<'t>]) -> Option<Point<'t>> {
    let same = |one: Node, other: Node| squeezed(one.text()) == squeezed(other.text());
    let has = |corner: &Point| points.iter().any(|it| same(it.0, corner.0) && same(it.1, corner.1));
    let pairs = |lines: Vec<Node<'t>>| {
        (0..lines.len())
            .flat_map(|j| (0..j).map(move |i| (i, j)))
            .map(|(i, j)| [lines[i], lines[j]])
            .collect::<Vec<_>>()
    };
    let (rows, columns) = (
        pairs(distinct(points.iter().map(|it| it.0)).collect()),
        pairs(distinct(points.iter().map(|it| it.1)).collect()),
    );
    let squares = rows.iter().flat_map(|rows| columns.iter().map(move |columns| (rows, columns)));
    squares.into_iter().find_map(|(rows, columns)| {
        let corners = rows.iter().flat_map(|&row| columns.map(|column| (row, column)));
        match corners.filter(|it| !has(it)).collect::<Vec<_>>()[..] {
            [corner] if !corner.0.is(Kind::Number) => Some(corner),
            _ => None,
        }
    })
}
