//! Slips in what happens once the die is on a cell.

use super::List;
use crate::dice::Face;
use crate::dice::variation::{Map, Place, Printed, Prints, Rules, Source, Test};
use crate::problem::{RARE, UNUSUAL, USUAL};
use crate::translation::phrase;

/// A die may be mirrored or turned, so no output says which of these a program means.
const SIDES: [Face; 4] = [Face::North, Face::East, Face::West, Face::South];

pub fn storing(list: &mut List) {
    list.add(UNUSUAL, "rows-shared", |rules| rules.map = Map::SharedRows);
    let forms = [(USUAL, false, false), (RARE, true, false), (RARE, true, true)];
    for (rarity, knows_text, clears_to_text) in forms {
        let map = Map::Text { knows_text, clears_to_text };
        list.add(rarity, "zeros-not-recognised", move |rules| rules.map = map);
    }
}

pub fn ignoring(list: &mut List) {
    list.add(USUAL, "ignored-command-rolls", |rules| rules.ignored.rolls = true);
    list.add(UNUSUAL, "ignored-command-exchanges", |rules| rules.ignored.exchanges = true);
}

/// Uses another cell for the accesses whose bits are set.
fn elsewhere(accesses: u8, place: Place) -> impl Fn(&mut Rules) {
    move |rules| {
        let wrong = (0..4).filter(|access| accesses >> access & 1 == 1);
        wrong.for_each(|access| rules.exchange.places[access] = place)
    }
}

pub fn indexing(list: &mut List) {
    list.add(UNUSUAL, "map-indexed-by-column-first", elsewhere(0b1111, Place::Transposed));
    for access in 0..4 {
        list.add(RARE, "map-indexed-by-column-first", elsewhere(1 << access, Place::Transposed));
    }
}

pub fn exchanging(list: &mut List) {
    const ZERO: Source = Source::Number(0);
    const SWAP: [Source; 2] = [Source::Cell, Source::Face];
    list.add(USUAL, "always-swaps", |it| {
        (it.exchange.on_zero, it.exchange.on_number) = (SWAP, SWAP)
    });
    list.add(USUAL, "always-takes", |rules| rules.exchange.test = Test::Never);
    list.add(USUAL, "never-copies-back", |rules| rules.exchange.on_zero[1] = ZERO);
    list.add(USUAL, "clears-the-bottom", |rules| rules.exchange.on_zero[0] = ZERO);
    list.add(USUAL, "cell-not-cleared", |rules| rules.exchange.on_number[1] = Source::Cell);
    list.add(UNUSUAL, "cell-gets-the-old-bottom", |it| it.exchange.on_number[1] = Source::Face);
    list.add(RARE, "cell-cleared-to-1", |rules| rules.exchange.on_number[1] = Source::Number(1));
    list.add(RARE, "one-taken-for-zero", |rules| rules.exchange.test = Test::CellIsAtMostOne);
    for test in [Test::FaceIsZero, Test::FaceIsNotZero] {
        list.add(RARE, "tests-the-face", move |rules| rules.exchange.test = test);
    }

    list.add(UNUSUAL, "exchange-before-the-roll", |it| it.exchange.is_before_the_roll = true);
    for accesses in (1..16).rev() {
        let rarity = if accesses == 0b1111 { UNUSUAL } else { RARE };
        list.add(rarity, "exchange-with-the-old-cell", elsewhere(accesses, Place::Old));
    }
    for face in SIDES {
        list.add(UNUSUAL, "exchange-with-a-side-face", move |it| it.exchange.faces = [face; 2]);
    }
    for face in [Face::Top].into_iter().chain(SIDES) {
        let kind = if face == Face::Top { "top" } else { "side" };
        for (case, name) in ["copies-the-wrong-face", "wrong-face-takes"].into_iter().enumerate() {
            let why = phrase!(format!("mistake-{name}"), face = kind);
            list.explained(RARE, name, why, move |rules| rules.exchange.faces[case] = face);
        }
    }
}

pub fn timing(list: &mut List) {
    list.add(UNUSUAL, "printed-only-on-zero", |rules| rules.prints = Prints::OnlyOnZero);
    list.add(UNUSUAL, "printed-only-on-a-number", |rules| rules.prints = Prints::OnlyOnANumber);
    list.add(UNUSUAL, "printed-only-at-the-end", |rules| rules.prints = Prints::OnlyAtTheEnd);
}

pub fn printing(list: &mut List) {
    list.add(USUAL, "bottom-printed", |rules| rules.printed = Printed::Face(Face::Bottom));
    for face in SIDES {
        list.add(UNUSUAL, "side-face-printed", move |rules| rules.printed = Printed::Face(face));
    }
    list.add(UNUSUAL, "printed-before-the-roll", |it| it.printed = Printed::TopBeforeTheRoll);
    list.add(RARE, "cell-printed", |rules| rules.printed = Printed::Cell);
    // Many slips lose every number, and no output can tell them apart.
    list.add(USUAL, "only-zeros-printed", |rules| rules.printed = Printed::Zero);
}
