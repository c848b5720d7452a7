//! Mistakes in which points are marked.

use super::Catalogue;
use super::remedies::*;
use crate::diagnosis::direction_tables::{
    NO_BREAKS, Steps, falling_through, reorderings, with_a_wrong_step, with_steps_reordered,
};
use crate::diagnosis::{RARE, UNUSUAL, USUAL};
use crate::dragon::model::rules::Rules;
use crate::dragon::model::settings::{
    Carried, Growth, KeptDirections, OutOfRange, RangeTest, Reading, StrayMark, Walk,
};
use crate::dragon::{Direction, MAX_COORDINATE, MAX_CURVES, MAX_GENERATION};
use crate::translation::{Phrase, paragraph, phrase};

pub fn in_reading(catalogue: &mut Catalogue) {
    catalogue
        .add(USUAL, "x-y-swapped", SWAP_WHERE_READ, |rules| rules.reading = Reading::StartSwapped);
    for by in [-1, 1] {
        catalogue.add(RARE, "curves-start-off-by-one", READ_WITHOUT_OFFSET, move |rules| {
            rules.reading = Reading::Shifted(by)
        });
    }
    catalogue.add(UNUSUAL, "direction-ignored", USE_WHAT_WAS_READ, |rules| {
        rules.reading = Reading::DirectionIgnored
    });
    catalogue.add(RARE, "direction-and-generation-swapped", SWAP_WHERE_READ, |rules| {
        rules.reading = Reading::DirectionAndGenerationSwapped
    });
    catalogue.add(UNUSUAL, "direction-kept-as-text", CONVERT_TO_NUMBERS, |rules| {
        rules.reading = Reading::DirectionAsText
    });
    catalogue.add_symptom(RARE, "curve-array-too-small", ENLARGE_THE_ARRAY, |rules| {
        rules.curve_capacity = MAX_CURVES - 1
    });
    catalogue
        .add(UNUSUAL, "first-curve-skipped", FOLLOW_EVERY_ITEM, |rules| rules.skipped_at_start = 1);
    catalogue
        .add(UNUSUAL, "last-curve-skipped", FOLLOW_EVERY_ITEM, |rules| rules.skipped_at_end = 1);
}

/// Writes a sentence for each step that is wrong.
fn explain_steps(steps: Steps) -> Phrase {
    let right = Rules::default().steps;
    paragraph((0..4).filter(|&direction| steps[direction] != right[direction]).map(|direction| {
        phrase!(
            "mistake-direction-step",
            direction = direction,
            way = Direction::KEYS[direction],
            x = steps[direction][0],
            y = steps[direction][1],
            right_x = right[direction][0],
            right_y = right[direction][1],
        )
    }))
}

pub fn in_the_steps(catalogue: &mut Catalogue) {
    let right = Rules::default().steps;
    catalogue.add(USUAL, "y-grows-upwards", REORDER_THE_STEPS, |rules| {
        rules.steps.swap(Direction::Up as usize, Direction::Down as usize)
    });
    catalogue.add(UNUSUAL, "left-right-swapped", REORDER_THE_STEPS, |rules| {
        rules.steps.swap(Direction::Left as usize, Direction::Right as usize)
    });
    for (direction, steps) in with_a_wrong_step(right) {
        let name = format!("step-{}-wrong", Direction::KEYS[direction]);
        let step = steps[direction];
        catalogue.add_explained(
            UNUSUAL,
            &name,
            CORRECT_ONE_STEP,
            explain_steps(steps),
            move |rules| rules.steps[direction] = step,
        );
    }
    for steps in with_steps_reordered(right) {
        catalogue.add_explained(
            RARE,
            "directions-mixed-up",
            REORDER_THE_STEPS,
            explain_steps(steps),
            move |rules| rules.steps = steps,
        );
    }
    for adds in [true, false] {
        let steps = falling_through(right, NO_BREAKS, adds);
        catalogue.add(RARE, "directions-fall-through", REORDER_THE_STEPS, move |rules| {
            rules.steps = steps
        });
    }
}

pub fn in_turning(catalogue: &mut Catalogue) {
    const OTHER_WAY: [u8; 4] = [3, 0, 1, 2];
    let right = Rules::default().turns;
    catalogue
        .add(USUAL, "turns-the-other-way", TURN_THE_OTHER_WAY, |rules| rules.turns = OTHER_WAY);
    catalogue.add(USUAL, "not-reversed", REVERSE_THE_LIST, |rules| rules.growth = Growth::Forward);
    catalogue.add(UNUSUAL, "not-reversed-and-other-way", REVERSE_THE_LIST, |rules| {
        (rules.growth, rules.turns) = (Growth::Forward, OTHER_WAY)
    });
    for (rarity, step_past_the_table) in
        [(UNUSUAL, None), (RARE, Some([0, 0])), (RARE, Some([0, 1]))]
    {
        catalogue.add(rarity, "turn-not-wrapped", TAKE_MODULO_4, move |rules| {
            (rules.turns[3], rules.step_past_the_table) = (4, step_past_the_table)
        });
    }
    catalogue.add(UNUSUAL, "turn-wraps-at-3", TAKE_MODULO_4, |rules| rules.turns = [1, 2, 0, 1]);

    let with_entry = move |direction: usize, turned: u8| {
        let mut turns = right;
        turns[direction] = turned;
        turns
    };
    let one_wrong = (0..4).flat_map(|d| (0..4).map(move |turned| with_entry(d, turned)));
    for turns in reorderings(right).into_iter().chain(one_wrong).filter(|&turns| turns != right) {
        let wrong = (0..4).filter(|&d| turns[d] != right[d]);
        let sentence =
            |d: usize| phrase!("mistake-turn", direction = d, got = turns[d], due = right[d]);
        let explanation = paragraph(wrong.map(sentence));
        catalogue.add_explained(RARE, "turns-wrong", CORRECT_THE_TURN, explanation, move |rules| {
            rules.turns = turns
        });
    }

    let growths = [
        (USUAL, "reversed-in-place", GROW_FROM_A_COPY, Growth::ReversedInPlace),
        (UNUSUAL, "reversed-walk-from-a-moving-end", CORRECT_THE_REVERSAL, Growth::FromAMovingEnd),
        (RARE, "reversed-walk-from-a-moving-end", CORRECT_THE_REVERSAL, Growth::AlwaysTheNewest),
        (RARE, "reversed-walk-starts-at-0", CORRECT_THE_REVERSAL, Growth::FromIndexZero),
        (
            UNUSUAL,
            "reversed-walk-starts-past-the-end",
            CORRECT_THE_REVERSAL,
            Growth::FromPastTheLast,
        ),
        (RARE, "reversed-walk-goes-too-far", CORRECT_THE_REVERSAL, Growth::OnPastTheFirst),
        (USUAL, "curves-never-grow", CORRECT_THE_REVERSAL, Growth::Nothing),
        (RARE, "one-segment-per-generation", CORRECT_THE_REVERSAL, Growth::OnlyTheLast),
        (RARE, "one-segment-per-generation", CORRECT_THE_REVERSAL, Growth::OnlyTheFirst),
        (RARE, "new-half-put-first", REVERSE_THE_LIST, Growth::Prepended),
        (RARE, "old-half-lost", GROW_FROM_A_COPY, Growth::Replaced),
        (
            UNUSUAL,
            "pivot-not-the-end",
            REVERSE_THE_LIST,
            Growth::PointsForward { with_the_pivot: false },
        ),
        (
            UNUSUAL,
            "pivot-not-the-end",
            REVERSE_THE_LIST,
            Growth::PointsForward { with_the_pivot: true },
        ),
        (UNUSUAL, "pivot-moves", REVERSE_THE_LIST, Growth::PointsAboutAMovingEnd),
    ];
    for (rarity, name, remedy, growth) in growths {
        catalogue.add(rarity, name, remedy, move |rules| rules.growth = growth);
    }
}

pub fn in_the_generations(catalogue: &mut Catalogue) {
    catalogue.add(USUAL, "one-generation-too-few", CORRECT_THE_LOOP_COUNT, |rules| {
        rules.extra_generations = -1
    });
    for generation_0_points in [1, 0] {
        catalogue.add(UNUSUAL, "one-generation-too-few", CORRECT_THE_LOOP_COUNT, move |rules| {
            (rules.extra_generations, rules.generation_0_points) = (-1, generation_0_points)
        });
        catalogue.add(UNUSUAL, "generation-0-not-drawn", DRAW_GENERATION_0, move |rules| {
            rules.generation_0_points = generation_0_points
        });
    }
    catalogue.add(USUAL, "one-generation-too-many", CORRECT_THE_LOOP_COUNT, |rules| {
        rules.extra_generations = 1
    });
    for last in (3..MAX_GENERATION).rev() {
        let rarity = if last + 1 == MAX_GENERATION { UNUSUAL } else { RARE };
        let explanation = phrase!("mistake-generation-does-not-fit", generation = last + 1);
        catalogue.add_explained(
            rarity,
            "generation-does-not-fit",
            MAKE_ROOM_FOR_A_CURVE,
            explanation,
            move |rules| rules.generation_capacity = last,
        );
    }
    let counts: [fn(u16) -> u16; 4] = [|g| 2 * g, |g| 2 ^ g, |g| g * g, |g| g + 1];
    for (count, formula) in counts.into_iter().zip(["2 * g", "2 XOR g", "g * g", "g + 1"]) {
        let segments = Some(std::array::from_fn(|generation| count(generation as u16)));
        let explanation = phrase!("mistake-segments-miscounted", formula = formula);
        catalogue.add_explained(
            RARE,
            "segments-miscounted",
            CORRECT_THE_LOOP_COUNT,
            explanation,
            move |rules| rules.segments = segments,
        );
    }
    // The extra step is the next generation's first, or else the 0 in an array's unused element.
    let longer = Some(std::array::from_fn(|generation| (1 << generation) + 1));
    catalogue.add(UNUSUAL, "one-step-too-many", CORRECT_THE_LOOP_COUNT, move |rules| {
        rules.segments = longer
    });
    catalogue.add(UNUSUAL, "one-step-too-many", CORRECT_THE_LOOP_COUNT, |rules| {
        rules.walk = Walk::OnToAZero
    });
}

pub fn in_marking(catalogue: &mut Catalogue) {
    catalogue.add(USUAL, "start-not-marked", MARK_THE_POINT, |rules| rules.unmarked.first = true);
    catalogue.add(UNUSUAL, "second-point-not-marked", MARK_THE_POINT, |rules| {
        rules.unmarked.second = true
    });
    catalogue.add(USUAL, "end-not-marked", MARK_THE_END, |rules| rules.unmarked.last = true);
    catalogue.add(UNUSUAL, "origin-always-marked", WALK_THE_RIGHT_STEPS, |rules| {
        rules.stray_mark = Some(StrayMark::Origin)
    });
    catalogue.add(UNUSUAL, "start-marked-transposed", SWAP_THE_INDICES, |rules| {
        rules.stray_mark = Some(StrayMark::StartTransposed)
    });
    let set_walk = |walk| move |rules: &mut Rules| rules.walk = walk;
    catalogue.add(UNUSUAL, "every-step-from-the-start", MARK_EACH_STEP, set_walk(Walk::Unmoving));
    catalogue.add(
        UNUSUAL,
        "first-step-skipped",
        WALK_THE_RIGHT_STEPS,
        set_walk(Walk::WithoutTheFirstStep),
    );
    catalogue.add(
        UNUSUAL,
        "old-steps-walked-again",
        MARK_EACH_STEP,
        set_walk(Walk::AgainEachGeneration { from_zero: true }),
    );
    catalogue.add(
        RARE,
        "old-steps-walked-again",
        MARK_EACH_STEP,
        set_walk(Walk::AgainEachGeneration { from_zero: false }),
    );
    catalogue.add(RARE, "only-the-ends-marked", MARK_EACH_STEP, set_walk(Walk::MarkingOnlyTheEnds));
    for (first, last) in [(0, MAX_COORDINATE - 1), (1, MAX_COORDINATE), (1, MAX_COORDINATE - 1)] {
        for out_of_range in [OutOfRange::GoesOn, OutOfRange::Stays, OutOfRange::Ends] {
            let rarity =
                if first == 0 && out_of_range == OutOfRange::GoesOn { UNUSUAL } else { RARE };
            let range_test = Some(RangeTest { first, last, out_of_range });
            let explanation = phrase!("mistake-range-test-too-narrow", first = first, last = last);
            catalogue.add_explained(
                rarity,
                "range-test-too-narrow",
                MARK_EACH_STEP,
                explanation,
                move |rules| rules.range_test = range_test,
            );
        }
    }
}

pub fn between_curves(catalogue: &mut Catalogue) {
    let one_list =
        KeptDirections { is_by_direction: false, counts_by_generation: false, is_walked: true };
    let by_generation = KeptDirections { counts_by_generation: true, ..one_list };
    for (rarity, kept) in [
        (USUAL, one_list),
        (UNUSUAL, KeptDirections { is_walked: false, ..one_list }),
        (UNUSUAL, by_generation),
        (RARE, KeptDirections { is_walked: false, ..by_generation }),
        (UNUSUAL, KeptDirections { is_by_direction: true, ..one_list }),
        (UNUSUAL, KeptDirections { is_by_direction: true, ..by_generation }),
    ] {
        catalogue.add(rarity, "directions-carried-over", START_EACH_CURVE_AFRESH, move |rules| {
            rules.carried = Some(Carried::Directions(kept))
        });
    }
    catalogue.add(RARE, "position-carried-over", START_EACH_CURVE_AFRESH, |rules| {
        rules.carried = Some(Carried::Position)
    });
}
