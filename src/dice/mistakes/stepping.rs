//! Slips in where a command takes the die.

use super::{EAST, FAR, List, NORTH, SOUTH, WEST};
use crate::dice::Direction;
use crate::dice::variation::{Place, Rules};
use crate::problem::{
    NO_BREAKS, RARE, Steps, UNUSUAL, USUAL, falling_through, reorderings, with_a_wrong_step,
    with_steps_reordered,
};
use crate::translation::{Phrase, paragraph, phrase};

/// A sentence for each step that is wrong.
fn wrong_steps(steps: Steps) -> Phrase {
    let right = Rules::default().steps;
    paragraph((0..4).filter(|&command| steps[command] != right[command]).map(|command| {
        phrase!(
            "mistake-command-step",
            command = command + 1,
            way = Direction::KEYS[command],
            rows = steps[command][0],
            columns = steps[command][1],
            right_rows = right[command][0],
            right_columns = right[command][1],
        )
    }))
}

pub fn steps(list: &mut List) {
    let right @ [east, west, north, south] = Rules::default().steps;
    list.add(USUAL, "north-south-swapped", |rules| rules.steps.swap(NORTH, SOUTH));
    list.add(USUAL, "east-west-swapped", |rules| rules.steps.swap(EAST, WEST));
    let across = [south, north, west, east];
    list.add(USUAL, "row-and-column-steps-swapped", move |rules| rules.steps = across);
    for (command, steps) in with_a_wrong_step(right) {
        let (name, step) = (format!("{}-step-wrong", Direction::KEYS[command]), steps[command]);
        list.explained(UNUSUAL, &name, wrong_steps(steps), move |it| it.steps[command] = step);
    }
    for steps in with_steps_reordered(right) {
        list.explained(RARE, "steps-mixed-up", wrong_steps(steps), move |it| it.steps = steps);
    }
    // Where opposites stay opposite, the die is only mirrored, and the steps alone are wrong.
    for ways in reorderings(Direction::ALL).into_iter().filter(|it| it[0].opposite() != it[1]) {
        let steps = ways.map(|way| right[usize::from(way.number()) - 1]);
        list.explained(RARE, "commands-mixed-up", wrong_steps(steps), move |rules| {
            (rules.steps, rules.rolls) = (steps, ways.map(Some))
        });
    }

    // A table counted from 0 is indexed from 1, or the other way round. The rolls may follow it.
    let [e, w, n, s] = Direction::ALL.map(Some);
    let (late, early) = ([west, north, south, [FAR; 2]], [[0; 2], east, west, north]);
    let forms = [
        (late, true, [w, n, s, None]),
        (late, false, [w, n, s, None]),
        ([west, north, south, [0; 2]], false, [w, n, s, None]),
        (early, false, [None, e, w, n]),
        (early, false, [s, e, w, n]),
    ];
    for (steps, lacks_a_step, rolls) in forms {
        let shift = move |it: &mut Rules| (it.steps, it.lacks_a_step) = (steps, lacks_a_step);
        list.add(UNUSUAL, "commands-off-by-one", shift);
        list.add(UNUSUAL, "commands-off-by-one", move |rules| {
            shift(rules);
            rules.rolls = rolls;
        });
    }

    for (axis, name) in
        ["column-steps-from-the-row", "row-steps-from-the-column"].into_iter().enumerate()
    {
        list.add(RARE, name, move |rules| rules.bases = [axis; 2]);
    }
    list.add(USUAL, "position-never-updated", |rules| rules.stored = [None; 2]);
    for (axis, name) in ["row-never-updated", "column-never-updated"].into_iter().enumerate() {
        list.add(UNUSUAL, name, move |rules| rules.stored[axis] = None);
        list.add(UNUSUAL, name, move |rules| {
            (rules.stored[axis], rules.exchange.places) = (None, [Place::Stored; 4])
        });
    }
    for axes in [[1, 0], [0, 0], [1, 1]] {
        let (name, stored) = ("position-stored-crosswise", axes.map(Some));
        list.add(RARE, name, move |rules| rules.stored = stored);
        list.add(RARE, name, move |rules| {
            (rules.stored, rules.exchange.places) = (stored, [Place::Stored; 4])
        });
    }
}

/// A `switch` with no `break` after one case, or after any.
pub fn cases(list: &mut List) {
    let Rules { steps: right, rolls, .. } = Rules::default();
    for adds in [true, false] {
        let steps = falling_through(right, NO_BREAKS, adds);
        for falls in [[0; 4], NO_BREAKS] {
            list.add(RARE, "commands-fall-through", move |it| {
                (it.steps, it.falls) = (steps, falls)
            });
        }
    }
    // If only its step or only its roll runs on, that has a name of its own.
    for command in [EAST, WEST, NORTH] {
        let falls = std::array::from_fn(|case| usize::from(case == command));
        let name = format!("{}-falls-through", Direction::KEYS[command]);
        let why = phrase!(
            "mistake-falls-through",
            way = Direction::KEYS[command],
            command = command + 1,
            next = command + 2
        );
        let mut steps =
            [true, false].map(|adds| falling_through(right, falls, adds)[command]).to_vec();
        steps.dedup();
        for step in steps {
            list.explained(RARE, &name, why.clone(), move |rules| {
                (rules.steps[command], rules.falls[command]) = (step, 1)
            });
            // A case may only choose its roll, and then the next case's choice stands.
            list.explained(RARE, &name, why.clone(), move |rules| {
                (rules.steps[command], rules.rolls[command]) = (step, rolls[command + 1])
            });
        }
    }
}
