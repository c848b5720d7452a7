//! Lists what a number may have been meant to be, for the family of `words`.

use super::words::Substitute;
use crate::problem::{EditKind, Roles};
use crate::repair::Analysis;
use crate::repair::costs::edits::numbers as cost;
use crate::syntax::tree::{Kind, Node, ValueKind};

/// A number from this up may be the size of an array, even where its role does not show it.
const LIKELY_SIZE: i64 = 100;

/// No size is offered from this up, since a square array of it would not fit in memory.
const TOO_LARGE: i64 = 100_000;

pub fn substitutes(analysis: &Analysis, node: Node) -> Vec<Substitute> {
    let Some(value) = node.number() else { return Vec::new() };
    let (parent, has_role) = (node.parent(), |roles| analysis.has_role(node, roles));
    // Nobody adds 0 or multiplies by 1. That term or statement is taken out instead.
    let identity = match parent.operator() {
        "+" | "-" | "+=" | "-=" => Some(0),
        "*" => Some(1),
        _ => None,
    };
    let mut substitutes = Vec::new();
    let mut offer = |new: i64, kind: EditKind, cost: f32| {
        if Some(new) != identity {
            substitutes.push(Substitute::new(new, kind, cost));
        }
    };

    let is_large = value >= cost::LARGE;
    let is_size = has_role(Roles::SIZE) && !has_role(Roles::TABLE);
    let is_limit = has_role(Roles::LOOP | Roles::GUARD | Roles::SIZE) && !has_role(Roles::TABLE);
    let by_one = match (is_large, is_limit) {
        (true, _) => cost::LARGE_BY_ONE,
        (false, true) => cost::LIMIT_BY_ONE,
        (false, false) => cost::OTHER_BY_ONE,
    };
    let increase = if is_size { EditKind::Enlarge } else { EditKind::OffByOne };
    offer(value + 1, increase, by_one);
    offer(value + 2, increase, by_one + cost::TWO_MORE_EXTRA);

    let may_be_negative =
        has_role(Roles::TABLE | Roles::LOOP | Roles::STEP) && !parent.is(Kind::Index);
    let sizes_an_array = is_size && !matches!(parent.kind(), Kind::Declarator | Kind::Assignment);
    let starts_a_loop = value == 0 && has_role(Roles::LOOP) && !parent.is(Kind::Arguments);
    let is_decrease_odd = sizes_an_array || starts_a_loop || value <= 0 && !may_be_negative;
    let decrease = if is_decrease_odd { by_one + cost::ODD_DECREASE_EXTRA } else { by_one };
    offer(value - 1, EditKind::OffByOne, decrease);
    if is_large {
        offer(0, EditKind::Replace, cost::LARGE_TO_ZERO);
        offer(value - 2, EditKind::OffByOne, cost::LARGE_TWO_LESS);
    } else {
        offer(0, EditKind::Replace, by_one + cost::SMALL_TO_ZERO_EXTRA);
    }
    if value.abs() == 1 {
        let cost = if may_be_negative { cost::SIGN_OF_STEP } else { cost::SIGN_OF_OTHER };
        offer(-value, EditKind::FlipSign, cost);
    }
    if value == 0 || cost::SMALL_CODES.iter().any(|&(code, _)| code == value) {
        for (code, cost) in cost::SMALL_CODES {
            offer(code, EditKind::Replace, cost);
        }
    }
    if value > 1 && (is_size || value >= LIKELY_SIZE) {
        for (size, cost) in larger_sizes(analysis, value) {
            offer(size, increase, if is_size { cost } else { cost + cost::NOT_A_SIZE_EXTRA });
        }
    }
    if value > 1 && has_role(Roles::LOOP | Roles::GUARD) {
        let inputs = analysis
            .names
            .usable(node, ValueKind::Scalar)
            .filter(|name| analysis.is_from_input(name));
        substitutes.extend(
            inputs.map(|name| Substitute::new(name, EditKind::Replace, cost::INPUT_FOR_CONSTANT)),
        );
    }
    substitutes
}

/// The round sizes above a size, and those that the problem calls for, with their costs.
fn larger_sizes(analysis: &Analysis, size: i64) -> impl Iterator<Item = (i64, f32)> {
    let power = (size as u64 + 1).next_power_of_two() as i64;
    let round = [
        (power, cost::NEXT_POWER_OF_TWO),
        (power + 1, cost::PAST_NEXT_POWER_OF_TWO),
        (2 * size, cost::DOUBLE),
        (2 * size + 1, cost::PAST_DOUBLE),
        (10 * size, cost::TENFOLD),
        (10 * size + 1, cost::PAST_TENFOLD),
    ];
    let called_for =
        analysis.additions.array_sizes().iter().map(|&size| (size, cost::PROBLEM_SIZE));
    round
        .into_iter()
        .chain(called_for)
        .filter(move |(larger, _)| (size..TOO_LARGE).contains(larger))
}
