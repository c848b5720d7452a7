//! Mistakes in what happens once the die is on a cell: copying numbers, and printing.

use super::Catalogue;
use super::remedies::*;
use crate::diagnosis::{RARE, UNUSUAL, USUAL};
use crate::dice::Face;
use crate::dice::model::rules::Rules;
use crate::dice::model::settings::{NewNumbers, Place, PrintTime, Printed, Source, ZeroTest};
use crate::translation::phrase;

/// A die may be mirrored or turned, so no output says which of these a program means.
const SIDES: [Face; 4] = [Face::North, Face::East, Face::West, Face::South];

pub fn in_ignoring(catalogue: &mut Catalogue) {
    catalogue.add(USUAL, "ignored-command-rolls", ACT_ONLY_AFTER_A_MOVE, |rules| {
        rules.ignored.rolls = true
    });
    catalogue.add(UNUSUAL, "ignored-command-exchanges", ACT_ONLY_AFTER_A_MOVE, |rules| {
        rules.ignored.exchanges = true
    });
}

/// A set of an exchange's accesses to the map has a bit for each index of `Exchange::places`.
const EVERY_ACCESS: u8 = 0b1111;

/// Makes a patch that sends a set of accesses to another cell.
fn redirect(accesses: u8, place: Place) -> impl Fn(&mut Rules) {
    move |rules| {
        let wrong = (0..4).filter(|access| accesses >> access & 1 == 1);
        wrong.for_each(|access| rules.exchange.places[access] = place)
    }
}

pub fn in_indexing(catalogue: &mut Catalogue) {
    catalogue.add(
        UNUSUAL,
        "map-indexed-by-column-first",
        INDEX_BY_ROW_FIRST,
        redirect(EVERY_ACCESS, Place::Transposed),
    );
    for access in 0..4 {
        catalogue.add(
            RARE,
            "map-indexed-by-column-first",
            INDEX_BY_ROW_FIRST,
            redirect(1 << access, Place::Transposed),
        );
    }
}

pub fn in_copying(catalogue: &mut Catalogue) {
    const ZERO: Source = Source::Number(0);
    const SWAP: NewNumbers = NewNumbers { face: Source::Cell, cell: Source::Face };
    catalogue.add(USUAL, "always-swaps", TELL_ZERO_APART, |rules| {
        (rules.exchange.on_zero, rules.exchange.on_number) = (SWAP, SWAP)
    });
    catalogue
        .add(USUAL, "always-takes", TELL_ZERO_APART, |rules| rules.exchange.test = ZeroTest::Never);
    catalogue.add(USUAL, "never-copies-back", COPY_TO_THE_CELL, |rules| {
        rules.exchange.on_zero.cell = ZERO
    });
    catalogue.add(USUAL, "clears-the-bottom", KEEP_THE_BOTTOM, |rules| {
        rules.exchange.on_zero.face = ZERO
    });
    catalogue.add(USUAL, "cell-not-cleared", CLEAR_THE_CELL, |rules| {
        rules.exchange.on_number.cell = Source::Cell
    });
    catalogue.add(UNUSUAL, "cell-gets-the-old-bottom", USE_THE_NEW_CELL, |rules| {
        rules.exchange.on_number.cell = Source::Face
    });
    catalogue.add(RARE, "cell-cleared-to-1", CORRECT_THE_COPY, |rules| {
        rules.exchange.on_number.cell = Source::Number(1)
    });
    catalogue.add(RARE, "one-taken-for-zero", CORRECT_THE_COPY, |rules| {
        rules.exchange.test = ZeroTest::CellIsAtMostOne
    });
    for test in [ZeroTest::FaceIsZero, ZeroTest::FaceIsNotZero] {
        catalogue
            .add(RARE, "tests-the-face", CORRECT_THE_COPY, move |rules| rules.exchange.test = test);
    }

    catalogue.add(UNUSUAL, "exchange-before-the-roll", ROLL_FIRST, |rules| {
        rules.exchange.is_before_the_roll = true
    });
    for accesses in (1..=EVERY_ACCESS).rev() {
        let rarity = if accesses == EVERY_ACCESS { UNUSUAL } else { RARE };
        catalogue.add(
            rarity,
            "exchange-with-the-old-cell",
            USE_THE_NEW_CELL,
            redirect(accesses, Place::Old),
        );
    }
    for face in SIDES {
        catalogue.add(UNUSUAL, "exchange-with-a-side-face", CORRECT_THE_COPY, move |rules| {
            rules.exchange.faces = [face; 2]
        });
    }
    for face in [Face::Top].into_iter().chain(SIDES) {
        let kind = if face == Face::Top { "top" } else { "side" };
        for (case, name) in ["copies-the-wrong-face", "wrong-face-takes"].into_iter().enumerate() {
            let explanation = phrase!(format!("mistake-{name}"), face = kind);
            catalogue.add_explained(RARE, name, CORRECT_THE_COPY, explanation, move |rules| {
                rules.exchange.faces[case] = face
            });
        }
    }
}

pub fn in_when_to_print(catalogue: &mut Catalogue) {
    catalogue.add(UNUSUAL, "printed-only-on-zero", MOVE_THE_PRINT, |rules| {
        rules.print_time = PrintTime::OnlyOnZero
    });
    catalogue.add(UNUSUAL, "printed-only-on-a-number", MOVE_THE_PRINT, |rules| {
        rules.print_time = PrintTime::OnlyOnANumber
    });
    catalogue.add(UNUSUAL, "printed-only-at-the-end", MOVE_THE_PRINT, |rules| {
        rules.print_time = PrintTime::OnlyAtTheEnd
    });
}

pub fn in_what_to_print(catalogue: &mut Catalogue) {
    catalogue.add_symptom(USUAL, "bottom-printed", PRINT_THE_TOP, |rules| {
        rules.printed = Printed::Face(Face::Bottom)
    });
    for face in SIDES {
        catalogue.add(UNUSUAL, "side-face-printed", PRINT_THE_TOP, move |rules| {
            rules.printed = Printed::Face(face)
        });
    }
    catalogue.add(UNUSUAL, "printed-before-the-roll", MOVE_THE_PRINT, |rules| {
        rules.printed = Printed::TopBeforeTheRoll
    });
    catalogue.add(RARE, "cell-printed", PRINT_THE_TOP, |rules| rules.printed = Printed::Cell);
    // Many mistakes lose every number, and no output can tell them apart.
    catalogue.add_symptom(USUAL, "only-zeros-printed", KEEP_THE_NUMBERS, |rules| {
        rules.printed = Printed::Zero
    });
}
