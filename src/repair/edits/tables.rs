//! Edits for a small table, such as one of steps by direction, that is wrong throughout.

use super::Drafts;
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::tables as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node};

/// A table of steps has an entry for each direction, or up to twice as many with the diagonals.
const DIRECTIONS: usize = 4;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let is_table = |node: &Node| {
        node.is_table() || node.is(Kind::Arguments) && analysis.has_role(*node, Roles::TABLE)
    };
    for table in analysis.nodes().filter(is_table) {
        let entries = table.entries();
        if (DIRECTIONS..=DIRECTIONS + 1).contains(&entries.len()) {
            reorder(table, &entries[entries.len() - DIRECTIONS..], drafts);
            toggle_filler(table, &entries, drafts);
        }
        if (DIRECTIONS..=2 * DIRECTIONS).contains(&entries.len()) {
            zero_or_negate(table, drafts);
        }
    }
}

/// Writes new texts for some entries, and leaves those alone that stay the same.
fn refill(entries: &[Node], texts: impl Iterator<Item = String>) -> Vec<Patch> {
    let changed = entries.iter().zip(texts).filter(|(entry, text)| entry.text() != text);
    changed.map(|(entry, text)| Patch::new(entry.range(), text)).collect()
}

/// Puts four entries in every other order.
fn reorder<'t>(table: Node<'t>, entries: &[Node<'t>], drafts: &mut Drafts<'t>) {
    // Each byte is read as four digits in base 4, and those that are permutations are kept.
    let choices =
        (0..=u8::MAX).map(|code| [0, 2, 4, 6].map(|shift| usize::from(code >> shift & 3)));
    for order in choices.filter(|order| (0..DIRECTIONS).all(|index| order.contains(&index))) {
        let patches = refill(entries, order.iter().map(|&index| entries[index].text().into()));
        drafts
            .add(EditKind::Reorder, table, cost::REORDER, patches)
            .group(format!("order {order:?}"));
    }
}

/// Adds or removes the unused first entry of a table whose codes start at 1.
fn toggle_filler<'t>(table: Node<'t>, entries: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let (first, second) = (entries[0], entries[1]);
    let patch = if entries.len() == DIRECTIONS {
        let filler = if first.is(Kind::List) {
            first.text().replace("-1", "0").replace('1', "0")
        } else {
            "0".into()
        };
        Patch::insert(first.start(), filler + &table.tree.text[first.end()..second.start()])
    } else {
        Patch::new(first.start()..second.start(), "")
    };
    drafts.add(EditKind::ShiftOrigin, table, cost::ADD_OR_REMOVE_FILLER, [patch]).group("filler");
}

/// Makes all of a table's values 0, or negates them if they are steps.
fn zero_or_negate<'t>(table: Node<'t>, drafts: &mut Drafts<'t>) {
    let numbers: Vec<_> =
        table.find_all(Kind::Number).filter(|node| node.number().is_some()).collect();
    let values: Vec<_> = numbers.iter().filter_map(|node| node.number()).collect();
    if values.iter().any(|&value| value > 1) {
        let counts_up = values.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let cost = if counts_up { cost::ZERO_COUNTING } else { cost::ZERO_OTHER };
        drafts.add(
            EditKind::Zero,
            table,
            cost,
            refill(&numbers, values.iter().map(|_| "0".into())),
        );
    } else {
        let negated = values.iter().map(|value| (-value).to_string());
        drafts.add(EditKind::FlipSign, table, cost::NEGATE, refill(&numbers, negated));
    }
}
