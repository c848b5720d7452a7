//! Mistakes in where a command takes the die.

use super::remedies::*;
use super::{Catalogue, EAST, FAR, NORTH, SOUTH, WEST};
use crate::diagnosis::direction_tables::{
    NO_BREAKS, Steps, falling_through, reorderings, with_a_wrong_step, with_steps_reordered,
};
use crate::diagnosis::{RARE, UNUSUAL, USUAL};
use crate::dice::Direction;
use crate::dice::model::rules::Rules;
use crate::dice::model::settings::{COLUMN, Place, ROW};
use crate::translation::{Phrase, paragraph, phrase};

/// Writes a sentence for each step that is wrong.
fn explain_steps(steps: Steps) -> Phrase {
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

pub fn in_the_steps(catalogue: &mut Catalogue) {
    let right @ [east, west, north, south] = Rules::default().steps;
    catalogue.add(USUAL, "north-south-swapped", REORDER_THE_STEPS, |rules| {
        rules.steps.swap(NORTH, SOUTH)
    });
    catalogue
        .add(USUAL, "east-west-swapped", REORDER_THE_STEPS, |rules| rules.steps.swap(EAST, WEST));
    let transposed = [south, north, west, east];
    catalogue.add(USUAL, "row-and-column-steps-swapped", REORDER_THE_STEPS, move |rules| {
        rules.steps = transposed
    });
    for (command, steps) in with_a_wrong_step(right) {
        let name = format!("{}-step-wrong", Direction::KEYS[command]);
        let step = steps[command];
        catalogue.add_explained(
            UNUSUAL,
            &name,
            CORRECT_ONE_STEP,
            explain_steps(steps),
            move |rules| rules.steps[command] = step,
        );
    }
    for steps in with_steps_reordered(right) {
        catalogue.add_explained(
            RARE,
            "steps-mixed-up",
            REORDER_THE_STEPS,
            explain_steps(steps),
            move |rules| rules.steps = steps,
        );
    }
    // Where opposites stay opposite, the die is only mirrored, and the steps alone are wrong.
    for order in
        reorderings(Direction::ALL).into_iter().filter(|order| order[0].opposite() != order[1])
    {
        let steps = order.map(|direction| right[direction.index()]);
        catalogue.add_explained(
            RARE,
            "commands-mixed-up",
            REORDER_THE_STEPS,
            explain_steps(steps),
            move |rules| (rules.steps, rules.rolls) = (steps, order.map(Some)),
        );
    }

    // A table counted from 0 is indexed from 1, or the other way round. The rolls may follow it.
    let [e, w, n, s] = Direction::ALL.map(Some);
    let one_too_high = [west, north, south, [FAR; 2]];
    let one_too_low = [[0; 2], east, west, north];
    // Each form has the steps, whether index 4 crashes, and the rolls that are shifted alike.
    let forms = [
        (one_too_high, true, [w, n, s, None]),
        (one_too_high, false, [w, n, s, None]),
        ([west, north, south, [0; 2]], false, [w, n, s, None]),
        (one_too_low, false, [None, e, w, n]),
        (one_too_low, false, [s, e, w, n]),
    ];
    for (steps, south_overruns_the_table, rolls) in forms {
        let shift = move |rules: &mut Rules| {
            (rules.steps, rules.south_overruns_the_table) = (steps, south_overruns_the_table)
        };
        catalogue.add(UNUSUAL, "commands-off-by-one", RENUMBER_THE_STEPS, shift);
        catalogue.add(UNUSUAL, "commands-off-by-one", RENUMBER_THE_STEPS, move |rules| {
            shift(rules);
            rules.rolls = rolls;
        });
    }

    for (axis, name) in
        ["column-steps-from-the-row", "row-steps-from-the-column"].into_iter().enumerate()
    {
        catalogue.add(RARE, name, REORDER_THE_STEPS, move |rules| rules.step_origins = [axis; 2]);
    }
    catalogue
        .add(USUAL, "position-never-updated", STORE_THE_POSITION, |rules| rules.stored = [None; 2]);
    for (axis, name) in ["row-never-updated", "column-never-updated"].into_iter().enumerate() {
        catalogue.add(UNUSUAL, name, STORE_THE_POSITION, move |rules| rules.stored[axis] = None);
        catalogue.add(UNUSUAL, name, STORE_THE_POSITION, move |rules| {
            (rules.stored[axis], rules.exchange.places) = (None, [Place::Stored; 4])
        });
    }
    for axes in [[COLUMN, ROW], [ROW, ROW], [COLUMN, COLUMN]] {
        let (name, stored) = ("position-stored-crosswise", axes.map(Some));
        catalogue.add(RARE, name, REORDER_THE_STEPS, move |rules| rules.stored = stored);
        catalogue.add(RARE, name, REORDER_THE_STEPS, move |rules| {
            (rules.stored, rules.exchange.places) = (stored, [Place::Stored; 4])
        });
    }
}

/// Adds the mistakes of a `switch` with no `break` after one case, or after any.
pub fn in_a_switch(catalogue: &mut Catalogue) {
    let Rules { steps: right, rolls, .. } = Rules::default();
    for adds in [true, false] {
        let steps = falling_through(right, NO_BREAKS, adds);
        for fall_throughs in [[0; 4], NO_BREAKS] {
            catalogue.add(RARE, "commands-fall-through", REORDER_THE_STEPS, move |rules| {
                (rules.steps, rules.fall_throughs) = (steps, fall_throughs)
            });
        }
    }
    // If only its step or only its roll runs on, that has a name of its own.
    for command in [EAST, WEST, NORTH] {
        let fall_throughs = std::array::from_fn(|case| usize::from(case == command));
        let name = format!("{}-falls-through", Direction::KEYS[command]);
        let explanation = phrase!(
            "mistake-falls-through",
            way = Direction::KEYS[command],
            command = command + 1,
            next = command + 2
        );
        let mut steps =
            [true, false].map(|adds| falling_through(right, fall_throughs, adds)[command]).to_vec();
        steps.dedup();
        for step in steps {
            catalogue.add_explained(
                RARE,
                &name,
                REORDER_THE_STEPS,
                explanation.clone(),
                move |rules| (rules.steps[command], rules.fall_throughs[command]) = (step, 1),
            );
            // A case may only choose its roll, and then the next case's choice stands.
            catalogue.add_explained(
                RARE,
                &name,
                REORDER_THE_STEPS,
                explanation.clone(),
                move |rules| {
                    (rules.steps[command], rules.rolls[command]) = (step, rolls[command + 1])
                },
            );
        }
    }
}
