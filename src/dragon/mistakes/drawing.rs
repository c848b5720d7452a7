//! Slips in which points are marked.

use super::List;
use crate::dragon::variation::{
    Carried, Growth, Guard, Kept, Otherwise, Reading, Rules, StrayMark, Walk,
};
use crate::dragon::{Direction, MAX_COORDINATE, MAX_CURVES, MAX_GENERATION};
use crate::problem::{
    NO_BREAKS, RARE, Steps, UNUSUAL, USUAL, falling_through, reorderings, with_a_wrong_step,
    with_steps_reordered,
};
use crate::translation::{Phrase, paragraph, phrase};

pub fn reading(list: &mut List) {
    list.add(USUAL, "x-y-swapped", |rules| rules.reading = Reading::StartSwapped);
    for by in [-1, 1] {
        list.add(RARE, "curves-start-off-by-one", move |it| it.reading = Reading::Shifted(by));
    }
    list.add(UNUSUAL, "direction-ignored", |rules| rules.reading = Reading::DirectionIgnored);
    list.add(RARE, "direction-and-generation-swapped", |rules| {
        rules.reading = Reading::DirectionAndGenerationSwapped
    });
    list.add(UNUSUAL, "direction-kept-as-text", |rules| rules.reading = Reading::DirectionAsText);
    list.add(RARE, "curve-array-too-small", |rules| rules.room.0 = MAX_CURVES - 1);
    list.add(UNUSUAL, "first-curve-skipped", |rules| rules.skipped[0] = 1);
    list.add(UNUSUAL, "last-curve-skipped", |rules| rules.skipped[1] = 1);
}

/// A sentence for each step that is wrong.
fn wrong_steps(steps: Steps) -> Phrase {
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

pub fn stepping(list: &mut List) {
    let right = Rules::default().steps;
    list.add(USUAL, "y-grows-upwards", |rules| rules.steps.swap(1, 3));
    list.add(UNUSUAL, "left-right-swapped", |rules| rules.steps.swap(0, 2));
    for (direction, steps) in with_a_wrong_step(right) {
        let (name, step) = (format!("step-{}-wrong", Direction::KEYS[direction]), steps[direction]);
        list.explained(UNUSUAL, &name, wrong_steps(steps), move |it| it.steps[direction] = step);
    }
    for steps in with_steps_reordered(right) {
        list.explained(RARE, "directions-mixed-up", wrong_steps(steps), move |it| it.steps = steps);
    }
    for adds in [true, false] {
        let steps = falling_through(right, NO_BREAKS, adds);
        list.add(RARE, "directions-fall-through", move |rules| rules.steps = steps);
    }
}

pub fn turning(list: &mut List) {
    const OTHER_WAY: [u8; 4] = [3, 0, 1, 2];
    let right = Rules::default().turns;
    list.add(USUAL, "turns-the-other-way", |rules| rules.turns = OTHER_WAY);
    list.add(USUAL, "not-reversed", |rules| rules.growth = Growth::Forward);
    list.add(UNUSUAL, "not-reversed-and-other-way", |rules| {
        (rules.growth, rules.turns) = (Growth::Forward, OTHER_WAY)
    });
    for (rarity, overflow) in [(UNUSUAL, None), (RARE, Some([0, 0])), (RARE, Some([0, 1]))] {
        list.add(rarity, "turn-not-wrapped", move |it| (it.turns[3], it.overflow) = (4, overflow));
    }
    list.add(UNUSUAL, "turn-wraps-at-3", |rules| rules.turns = [1, 2, 0, 1]);

    let one_wrong =
        (0..16).map(|i| std::array::from_fn(|d| if d == i / 4 { i as u8 % 4 } else { right[d] }));
    for turns in reorderings(right).into_iter().chain(one_wrong).filter(|&turns| turns != right) {
        let wrong = (0..4).filter(|&d| turns[d] != right[d]);
        let sentence =
            |d: usize| phrase!("mistake-turn", direction = d, got = turns[d], due = right[d]);
        let why = paragraph(wrong.map(sentence));
        list.explained(RARE, "turns-wrong", why, move |rules| rules.turns = turns);
    }

    for (rarity, name, growth) in [
        (USUAL, "reversed-in-place", Growth::ReversedInPlace),
        (UNUSUAL, "reversed-walk-from-a-moving-end", Growth::FromAMovingEnd),
        (RARE, "reversed-walk-from-a-moving-end", Growth::AlwaysTheNewest),
        (RARE, "reversed-walk-starts-at-0", Growth::FromIndexZero),
        (UNUSUAL, "reversed-walk-starts-past-the-end", Growth::FromPastTheLast),
        (RARE, "reversed-walk-goes-too-far", Growth::OnPastTheFirst),
        (USUAL, "curves-never-grow", Growth::Nothing),
        (RARE, "one-segment-per-generation", Growth::OnlyTheLast),
        (RARE, "one-segment-per-generation", Growth::OnlyTheFirst),
        (RARE, "new-half-put-first", Growth::Prepended),
        (RARE, "old-half-lost", Growth::Replaced),
        (UNUSUAL, "pivot-not-the-end", Growth::PointsForward { with_the_pivot: false }),
        (UNUSUAL, "pivot-not-the-end", Growth::PointsForward { with_the_pivot: true }),
        (UNUSUAL, "pivot-moves", Growth::PointsAboutAMovingEnd),
    ] {
        list.add(rarity, name, move |rules| rules.growth = growth);
    }
}

pub fn growing(list: &mut List) {
    list.add(USUAL, "one-generation-too-few", |rules| rules.extra_generations = -1);
    for youngest in [1, 0] {
        list.add(UNUSUAL, "one-generation-too-few", move |rules| {
            (rules.extra_generations, rules.youngest) = (-1, youngest)
        });
        list.add(UNUSUAL, "generation-0-not-drawn", move |rules| rules.youngest = youngest);
    }
    list.add(USUAL, "one-generation-too-many", |rules| rules.extra_generations = 1);
    for last in (3..MAX_GENERATION).rev() {
        let rarity = if last + 1 == MAX_GENERATION { UNUSUAL } else { RARE };
        let why = phrase!("mistake-generation-does-not-fit", generation = last + 1);
        list.explained(rarity, "generation-does-not-fit", why, move |rules| rules.room.1 = last);
    }
    let counts: [fn(u16) -> u16; 4] = [|g| 2 * g, |g| 2 ^ g, |g| g * g, |g| g + 1];
    for (count, formula) in counts.into_iter().zip(["2 * g", "2 XOR g", "g * g", "g + 1"]) {
        let segments = Some(std::array::from_fn(|generation| count(generation as u16)));
        let why = phrase!("mistake-segments-miscounted", formula = formula);
        list.explained(RARE, "segments-miscounted", why, move |rules| rules.segments = segments);
    }
    // The step is the next generation's first, or else the 0 of an array's unused place.
    let longer = Some(std::array::from_fn(|generation| (1 << generation) + 1));
    list.add(UNUSUAL, "one-step-too-many", move |rules| rules.segments = longer);
    list.add(UNUSUAL, "one-step-too-many", |rules| rules.walk = Walk::OnToAZero);
}

pub fn marking(list: &mut List) {
    list.add(USUAL, "start-not-marked", |rules| rules.unmarked[0] = true);
    list.add(UNUSUAL, "second-point-not-marked", |rules| rules.unmarked[1] = true);
    list.add(USUAL, "end-not-marked", |rules| rules.unmarked[2] = true);
    list.add(UNUSUAL, "origin-always-marked", |it| it.stray_mark = Some(StrayMark::Origin));
    list.add(UNUSUAL, "start-marked-transposed", |rules| {
        rules.stray_mark = Some(StrayMark::StartTransposed)
    });
    for (rarity, name, walk) in [
        (UNUSUAL, "every-step-from-the-start", Walk::Unmoving),
        (UNUSUAL, "first-step-skipped", Walk::WithoutTheFirstStep),
        (UNUSUAL, "old-steps-walked-again", Walk::AgainEachGeneration { from_zero: true }),
        (RARE, "old-steps-walked-again", Walk::AgainEachGeneration { from_zero: false }),
        (RARE, "only-the-ends-marked", Walk::MarkingOnlyTheEnds),
    ] {
        list.add(rarity, name, move |rules| rules.walk = walk);
    }
    for (first, last) in [(0, MAX_COORDINATE - 1), (1, MAX_COORDINATE), (1, MAX_COORDINATE - 1)] {
        for otherwise in [Otherwise::GoesOn, Otherwise::Stays, Otherwise::Ends] {
            let rarity = if first == 0 && otherwise == Otherwise::GoesOn { UNUSUAL } else { RARE };
            let guard = Some(Guard { first, last, otherwise });
            let why = phrase!("mistake-range-test-too-narrow", first = first, last = last);
            list.explained(rarity, "range-test-too-narrow", why, move |rules| rules.guard = guard);
        }
    }
}

pub fn carrying(list: &mut List) {
    for (rarity, is_by_direction, counts_by_generation, is_walked) in [
        (USUAL, false, false, true),
        (UNUSUAL, false, false, false),
        (UNUSUAL, false, true, true),
        (RARE, false, true, false),
        (UNUSUAL, true, false, true),
        (UNUSUAL, true, true, true),
    ] {
        let kept = Carried::Directions(Kept { is_by_direction, counts_by_generation, is_walked });
        list.add(rarity, "directions-carried-over", move |rules| rules.carried = Some(kept));
    }
    list.add(RARE, "position-carried-over", |rules| rules.carried = Some(Carried::Position));
}
