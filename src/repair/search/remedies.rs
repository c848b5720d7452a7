//! What usually mends each mistake that the diagnosis can name, and in which code.

use super::Mistake;
use crate::repair::deed::Deed::{self, *};
use crate::repair::deed::Deeds;
use crate::repair::roles::{Roles, Roles as R};

/// The area, the pieces of names that it is for (all, if none), what is done, and where.
/// The likelier come first.
pub struct Remedy(&'static str, &'static [&'static str], &'static [Deed], &'static [Roles]);

/// The first that applies is the one.
#[rustfmt::skip]
const REMEDIES: &[Remedy] = &[
    Remedy("reading", &["swapped"], &[Mirror, Reorder], &[R::READ, R::PASS]),
    Remedy("reading", &["sideways"], &[Mirror, Reorder], &[R::SIZE, R::LOOP, R::CELL]),
    Remedy("reading", &["text", "recognised"], &[Convert], &[R::READ, R::FIRST]),
    Remedy("reading", &["too-small"], &[Grow], &[R::SIZE]),
    Remedy("reading", &["shared"], &[Alias], &[R::SIZE, R::FIRST]),
    Remedy("reading", &["skipped"], &[Nudge], &[R::LOOP, R::GUARD, R::READ]),
    Remedy("reading", &["off-by-one"], &[Delete, Offset, Nudge], &[R::READ, R::STEP]),
    Remedy("reading", &[], &[Replace, Add, Alias], &[R::READ, R::PASS]),

    Remedy("steps", &["never-updated"], &[Add, Alias, Replace], &[R::STEP, R::PASS]),
    Remedy("steps", &["off-by-one"], &[Offset, Nudge], &[R::TABLE, R::STEP, R::READ, R::WAY]),
    Remedy("steps", &["step-"], &[Flip, Jump, Nudge, Mirror, Replace], &[R::TABLE, R::STEP, R::WAY]),
    Remedy("steps", &[], &[Reorder, Flip, Mirror], &[R::TABLE, R::WAY, R::STEP]),

    Remedy("bounds", &["negative", "north", "west"], &[Check], &[R::GUARD, R::STEP]),
    Remedy("bounds", &["steps-off", "avoids", "from-1"], &[Nudge, Offset, Check], &[R::GUARD]),
    Remedy("bounds", &["swapped", "tested"], &[Mirror, Replace], &[R::GUARD]),
    Remedy("bounds", &[], &[Logic, Check, Replace, Jump], &[R::GUARD]),

    Remedy("ignoring", &["ends-the-run"], &[Jump], &[R::GUARD]),
    Remedy("ignoring", &["moves"], &[Retreat, Move, Alias, Replace, Flip], &[R::GUARD, R::STEP, R::PASS]),
    Remedy("ignoring", &["prints"], &[Move, Check, Jump], &[R::PRINT, R::GUARD, R::CALL]),
    Remedy("ignoring", &["clamped"], &[Nudge], &[R::GUARD, R::STEP]),
    Remedy("ignoring", &[], &[Move, Check, Jump], &[R::COPY, R::CALL, R::WAY, R::CELL]),

    Remedy("faces", &[], &[Zero], &[R::FIRST, R::TABLE, R::SIZE]),

    Remedy("rolls", &["every"], &[Alias, Reverse, Move], &[R::COPY]),
    Remedy("rolls", &["off-by-one"], &[Offset, Nudge], &[R::COPY, R::TABLE, R::PASS, R::WAY]),
    Remedy("rolls", &[], &[Replace, Reorder, Jump, Move, Reverse, Alias, Add, Flip], &[R::COPY, R::TABLE, R::WAY]),

    Remedy("exchange", &["not-cleared"], &[Reset, Branch, Alias, Reorder], &[R::CELL]),
    Remedy("exchange", &["never-copies"], &[Branch, Move, Add, Alias, Reorder], &[R::CELL]),
    Remedy("exchange", &["clears"], &[Delete, Move], &[R::CELL]),
    Remedy("exchange", &["always"], &[Branch, Reorder, Replace], &[R::CELL]),
    Remedy("exchange", &["before-the-roll"], &[Move], &[R::CELL, R::COPY, R::CALL]),
    Remedy("exchange", &["old-"], &[Replace, Move], &[R::CELL, R::STEP]),
    Remedy("exchange", &["column-first"], &[Mirror], &[R::CELL]),
    Remedy("exchange", &[], &[Replace, Logic, Nudge], &[R::CELL]),

    Remedy("printing", &["only-zeros"], &[Alias, Convert, Move, Logic], &[R::COPY, R::CELL, R::READ, R::PASS]),
    Remedy("printing", &["printed-"], &[Move], &[R::PRINT]),
    Remedy("printing", &[], &[Replace], &[R::PRINT]),
    Remedy("noise", &[], &[Format], &[R::PRINT]),

    Remedy("turning", &["not-reversed", "pivot", "put-first"], &[Reverse, Move], &[R::SERIES, R::LOOP, R::FIRST]),
    Remedy("turning", &["other-way"], &[Flip], &[R::SERIES, R::STEP, R::TABLE, R::WAY]),
    Remedy("turning", &["in-place", "lost"], &[Alias], &[R::SERIES, R::COPY]),
    Remedy("turning", &["wrap"], &[Wrap], &[R::SERIES]),
    Remedy("turning", &["walk", "never-grow", "one-segment"], &[Nudge, Offset, Move, Alias], &[R::SERIES, R::LOOP]),
    Remedy("turning", &[], &[Replace, Flip, Wrap, Jump, Mirror, Nudge], &[R::SERIES, R::TABLE, R::STEP, R::WAY]),

    Remedy("generations", &["not-drawn"], &[Add, Delete, Move], &[R::CELL, R::GUARD, R::FIRST]),
    Remedy("generations", &["not-fit"], &[Grow, Nudge], &[R::SIZE, R::LOOP]),
    Remedy("generations", &[], &[Nudge], &[R::LOOP, R::GUARD]),

    Remedy("marking", &["end-not-marked"], &[Add, Nudge, Move], &[R::CELL, R::LOOP]),
    Remedy("marking", &["not-marked"], &[Add], &[R::CELL, R::SERIES]),
    Remedy("marking", &["transposed"], &[Mirror], &[R::CELL, R::PASS]),
    Remedy("marking", &["origin", "skipped"], &[Nudge], &[R::LOOP]),
    Remedy("marking", &[], &[Move, Add, Replace, Reset], &[R::CELL, R::STEP]),

    Remedy("carrying", &[], &[Reset, Alias, Move], &[R::FIRST, R::SERIES]),

    Remedy("grid", &["shared"], &[Alias], &[R::SIZE]),
    Remedy("grid", &["second-visit"], &[Replace, Nudge], &[R::CELL]),
    Remedy("grid", &[], &[Grow, Nudge], &[R::SIZE, R::GUARD, R::LOOP]),

    Remedy("scan", &["98"], &[Nudge, Grow], &[R::LOOP, R::GUARD, R::SIZE]),
    Remedy("scan", &[], &[Nudge], &[R::LOOP, R::GUARD]),
    Remedy("corners", &[], &[Replace, Check, Logic, Nudge, Offset], &[R::CELL, R::TABLE]),

    Remedy("counting", &["never-set"], &[Zero], &[R::FIRST]),
    Remedy("counting", &[], &[Move, Reset, Delete, Jump, Replace], &[R::PRINT, R::FIRST, R::CELL]),
];

impl Remedy {
    pub fn of(mistake: &Mistake) -> Option<&'static Self> {
        REMEDIES.iter().find(|Self(area, pieces, ..)| {
            *area == mistake.area
                && (pieces.is_empty() || pieces.iter().any(|it| mistake.name.contains(it)))
        })
    }

    /// How much likelier it makes an edit. Roles go by syntax and are often missed, so either half counts.
    pub fn fit(&self, deeds: Deeds, roles: Roles) -> f32 {
        let Self(_, _, cures, places) = self;
        let cure = cures.iter().position(|&it| deeds.has(it)).map(|rank| 2.5 - 0.25 * rank as f32);
        let place =
            places.iter().position(|&it| roles.meets(it)).map(|rank| 2.5 - 0.25 * rank as f32);
        match (cure, place) {
            (None, Some(place)) => place - 1.0,
            _ => cure.unwrap_or(0.0) + place.unwrap_or(0.0),
        }
    }
}
