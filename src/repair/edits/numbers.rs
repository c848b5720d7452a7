//! What a number may have been meant to be.

use super::words::Choice;
use crate::repair::deed::Deed;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort};

pub fn choices(study: &Study, node: Node) -> Vec<Choice> {
    let Some(value) = node.number() else { return Vec::new() };
    let is = |roles| study.plays(node, roles);
    let is_limit = is(Roles::LOOP | Roles::GUARD | Roles::SIZE) && !is(Roles::TABLE);
    let step = match value {
        10.. => 3.0,
        _ if is_limit => 4.5,
        _ => 5.2,
    };
    let up = if is(Roles::SIZE) && !is(Roles::TABLE) { Deed::Grow } else { Deed::Nudge };
    let mut choices = vec![(value + 1, up, step), (value + 2, up, step + 2.5)];
    let may_be_negative =
        is(Roles::TABLE | Roles::LOOP | Roles::STEP) && !node.parent().is(Kind::Index);
    let is_array_size = is(Roles::SIZE)
        && !is(Roles::TABLE)
        && !node.parent().is(Kind::Declarator)
        && !node.parent().is(Kind::Assignment);
    let is_start = value == 0 && is(Roles::LOOP) && !node.parent().is(Kind::Arguments);
    let is_odd = is_array_size || is_start || value <= 0 && !may_be_negative;
    choices.push((value - 1, Deed::Nudge, if is_odd { step + 3.0 } else { step }));
    choices.push((0, Deed::Replace, if value < 10 { step + 0.5 } else { 9.0 }));
    if value.abs() == 1 {
        choices.push((-value, Deed::Flip, if may_be_negative { 5.0 } else { 8.0 }));
    }
    if (0..=6).contains(&value) {
        choices.extend(
            (1..=6).map(|other| (other, Deed::Replace, if other <= 4 { 7.0 } else { 7.3 })),
        );
    }
    if value >= 10 {
        choices.push((value - 2, Deed::Nudge, 6.0));
    }
    if value > 1 && (up == Deed::Grow || value >= 100) {
        let power = (value as u64 + 1).next_power_of_two() as i64;
        let larger = [
            (power, 5.0),
            (power + 1, 5.5),
            (2 * value, 5.7),
            (2 * value + 1, 6.5),
            (10 * value, 5.2),
            (10 * value + 1, 6.0),
            (1001, 7.0),
            (1025, 7.0),
        ];
        let larger = larger.into_iter().filter(|it| (value..100_000).contains(&it.0));
        choices.extend(
            larger.map(|(size, cost)| (size, up, if up == Deed::Grow { cost } else { cost + 4.0 })),
        );
    }
    // Nobody adds 0 or multiplies by 1. That term or statement is taken out instead.
    let idle = match node.parent().operator() {
        "+" | "-" | "+=" | "-=" => Some(0),
        "*" => Some(1),
        _ => None,
    };
    choices.retain(|it| Some(it.0) != idle);
    let mut choices: Vec<_> =
        choices.into_iter().map(|(value, deed, cost)| (value.to_string(), deed, cost)).collect();
    if is(Roles::LOOP | Roles::GUARD) && value > 1 {
        let inputs =
            study.names.usable(node, Sort::Scalar).filter(|name| study.is_from_input(name));
        choices.extend(inputs.map(|name| (name.into(), Deed::Replace, 8.0)));
    }
    choices
}
