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

pub fn substitutes<'t>(analysis: &Analysis<'t>, node: Node<'t>) -> Vec<Substitute> {
    let Some(value) = node.number() else { return Vec::new() };
    let (parent, has_role) = (node.parent(), |roles| analysis.has_role(node, roles));
    let is_exit_code =
        parent.is(Kind::Return) && node.function().and_then(Node::function_name) == Some("main");
    if is_exit_code && value == 0 {
        return Vec::new();
    }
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
    substitutes.extend(variables_for(analysis, node, value));
    substitutes.extend(extremes_for(analysis, node));
    substitutes.extend(quoted(analysis, node));
    substitutes
}

/// Offers a number in quotes, in a program that has a quoted digit elsewhere.
///
/// The number is compared with an element, stored in one, or an item of a list that is assigned.
fn quoted(analysis: &Analysis, number: Node) -> Option<Substitute> {
    let parent = number.parent();
    let is_compared_or_stored = ["==", "!=", "===", "!==", "="].contains(&parent.operator());
    let is_in_assigned_list = parent.is(Kind::List) && parent.field() == "right";
    let may_be_text =
        is_compared_or_stored && analysis.has_role(number, Roles::CELL) || is_in_assigned_list;
    let is_quoted_digit =
        |text: &Node| matches!(text.text().as_bytes(), [_, digit, _] if digit.is_ascii_digit());
    let example =
        may_be_text.then(|| analysis.find_all(Kind::StringLiteral))?.find(is_quoted_digit)?;
    let quote = &example.text()[..1];
    Some(Substitute::new(
        format!("{quote}{}{quote}", number.text()),
        EditKind::Replace,
        cost::DIGIT_AS_TEXT,
    ))
}

/// The characters next to one that ends a range, as `'0'` for the `'1'` of `c >= '1'`.
pub fn next_characters(literal: Node) -> Vec<Substitute> {
    let &[b'\'', character, b'\''] = literal.text().as_bytes() else { return Vec::new() };
    let neighbours = [character.wrapping_sub(1), character.wrapping_add(1)].into_iter();
    neighbours
        .filter(|new| new.is_ascii_alphanumeric() && literal.parent().is_ordering())
        .map(|new| {
            Substitute::new(
                format!("'{}'", char::from(new)),
                EditKind::OffByOne,
                cost::OTHER_BY_ONE,
            )
        })
        .collect()
}

/// The variables that a constant may stand for: an input, or the variable of an outer loop.
fn variables_for<'t>(analysis: &Analysis<'t>, node: Node<'t>, value: i64) -> Vec<Substitute> {
    let mut substitutes = Vec::new();
    let mut offer =
        |text: &str, cost| substitutes.push(Substitute::new(text, EditKind::Replace, cost));
    let is_limit = value > 1 && analysis.has_role(node, Roles::LOOP | Roles::GUARD);
    let is_plain = matches!(
        node.parent().kind(),
        Kind::Binary | Kind::Assignment | Kind::Declarator | Kind::Arguments
    ) && !analysis.has_role(node, Roles::TABLE | Roles::CASE | Roles::CELL);
    let may_be_sample = is_plain && (value > 1 || value == 1 && node.header_loop().is_some());
    let inputs = || {
        analysis.names.usable(node, ValueKind::Scalar).filter(|name| analysis.is_from_input(name))
    };
    for name in inputs() {
        if may_be_sample && (inputs().count() == 1 || analysis.names.use_count(name) == 0) {
            offer(name, cost::UNUSED_INPUT_FOR_CONSTANT);
            offer(&format!("{name} + 1"), cost::UNUSED_INPUT_FOR_CONSTANT + cost::ONE_AWAY_EXTRA);
        } else if is_limit {
            offer(name, cost::INPUT_FOR_CONSTANT);
        }
    }
    let outer_loops = node
        .header_loop()
        .filter(|_| value <= 1)
        .into_iter()
        .flat_map(|it| it.parent().ancestors());
    if let Some(variable) = outer_loops.filter_map(Node::loop_variable).next() {
        offer(variable.text(), cost::OUTER_LOOP_VARIABLE);
        for sign in ["+", "-"] {
            let beside = format!("{} {sign} 1", variable.text());
            offer(&beside, cost::OUTER_LOOP_VARIABLE + cost::ONE_AWAY_EXTRA);
        }
    }
    substitutes
}

/// Offers the lowest and the highest number as the first value of a running maximum or minimum.
fn extremes_for(analysis: &Analysis, node: Node) -> Vec<Substitute> {
    let Some((target, _)) = node.parent().assignment().filter(|_| node.header_loop().is_none())
    else {
        return Vec::new();
    };
    let keeps_best_so_far = |update: Node| {
        let Some((updated, value)) = update.assignment() else { return false };
        let condition = update.enclosing(Kind::If).and_then(Node::condition);
        let compares_the_two = |node: Node| {
            let has_side = |side: Node| node.parts().any(|part| part.has_same_code(side));
            node.is_ordering() && has_side(target) && has_side(value)
        };
        updated.has_same_code(target)
            && (value.mentions(&["min", "max"])
                || condition.is_some_and(|condition| condition.descendants().any(compares_the_two)))
    };
    if !target.is(Kind::Name) || !analysis.find_all(Kind::Assignment).any(keeps_best_so_far) {
        return Vec::new();
    }
    let extremes = analysis.dialect.extremes.iter();
    extremes
        .map(|extreme| Substitute::new(extreme, EditKind::Replace, cost::EXTREME_FIRST_VALUE))
        .collect()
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
