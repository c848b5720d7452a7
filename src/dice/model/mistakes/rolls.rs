//! Mistakes in the rolls and the initial faces. Most are inferred as tables, and get their names
//! here.

use std::sync::Arc;

use super::Catalogue;
use super::remedies::*;
use crate::diagnosis::direction_tables::{NO_BREAKS, reorderings};
use crate::diagnosis::{Effect, Mistake, Patch, RARE, Rarity, UNUSUAL, USUAL};
use crate::dice::model::rules::Rules;
use crate::dice::model::tables::{
    INITIAL_FACES, NO_ROLL, OVERWRITE_MASKS, ROLL_COUNT, TOP_OVERWRITTEN, Table, Tables,
    overwriting_roll,
};
use crate::dice::model::value::NOT_A_NUMBER;
use crate::dice::{Direction, Face};
use crate::problem::Remedy;
use crate::translation::{Phrase, paragraph, phrase};

/// Adds the mistakes that spoil several rolls at once, which would be too many to infer.
pub fn in_choosing_a_roll(catalogue: &mut Catalogue) {
    let [e, w, n, s] = Direction::ALL.map(Some);
    // Every other order is right, or one of these, on a mirrored or turned die.
    for order in reorderings(Direction::ALL) {
        if order[0] == Direction::East && order[1] == Direction::North {
            catalogue.add(RARE, "rolls-mixed-up", CORRECT_A_ROLL, move |rules| {
                rules.rolls = order.map(Some)
            });
        }
    }
    for rolls in [[None, e, w, n], [w, n, s, None], [w, n, s, s]] {
        catalogue
            .add(RARE, "rolls-off-by-one", RENUMBER_THE_ROLLS, move |rules| rules.rolls = rolls);
    }
    catalogue.add(UNUSUAL, "every-roll-alike", ROLL_FROM_A_COPY, move |rules| rules.rolls = [s; 4]);
    catalogue.add(UNUSUAL, "every-roll-loses-two-faces", ROLL_FROM_A_COPY, |rules| {
        rules.keeps_unmoved_faces = false
    });
    catalogue.add(UNUSUAL, "rolls-fall-through", CORRECT_A_ROLL, |rules| {
        rules.fall_throughs = NO_BREAKS
    });
}

/// What is said of an inferred mistake.
struct Description {
    rarity: Rarity,
    name: String,
    explanation: Phrase,
}

impl Description {
    fn unusual(name: impl Into<String>, explanation: Phrase) -> Self {
        Self { rarity: UNUSUAL, name: name.into(), explanation }
    }

    /// Makes the mistake that sets some tables, from the one at index `first` on. Its id is that
    /// index, and then their entries in hexadecimal.
    fn into_mistake(
        self,
        first: usize,
        tables: &[Table],
        remedy: Remedy,
        patch: impl Patch<Rules>,
    ) -> Mistake<Rules> {
        let entries: String =
            tables.as_flattened().iter().map(|entry| format!("{entry:x}")).collect();
        Mistake {
            id: format!("{first}={entries}"),
            name: self.name,
            area: if first == INITIAL_FACES { "faces" } else { "rolls" },
            effect: Effect::Values,
            rarity: self.rarity,
            explanation: self.explanation,
            remedy,
            patch: Arc::new(patch),
            is_symptom: false,
        }
    }
}

/// Rebuilds an inferred mistake from its id, unless that is not one.
pub fn from_table_id(id: &str) -> Option<Mistake<Rules>> {
    let (first, digits) = id.split_once('=')?;
    let first = first.parse().ok().filter(|&first| first <= INITIAL_FACES)?;
    let max_entry = if first == INITIAL_FACES { NOT_A_NUMBER } else { Face::Bottom as u8 };
    let parse = |digit: char| Some(digit.to_digit(16)? as u8).filter(|&entry| entry <= max_entry);
    let entries: Vec<u8> = digits.chars().map(parse).collect::<Option<_>>()?;
    match (first, entries.as_chunks::<6>()) {
        (_, (&[table], [])) if table != Tables::RIGHT.0[first] => Some(wrong_table(first, table)),
        (0, (&[east, west, north, south], [])) => {
            Some(every_roll_overwrites(Tables([east, west, north, south, [0; 6]])))
        }
        _ => None,
    }
}

/// Makes the one mistake that gives a program all four rolls of these tables.
pub fn every_roll_overwrites(tables: Tables) -> Mistake<Rules> {
    let explanation = phrase!("mistake-every-roll-overwrites-a-face");
    let patch = move |rules: &mut Rules| {
        rules.tables.0[..ROLL_COUNT].copy_from_slice(&tables.0[..ROLL_COUNT])
    };
    let description = Description::unusual("every-roll-overwrites-a-face", explanation);
    description.into_mistake(0, &tables.0[..ROLL_COUNT], ROLL_FROM_A_COPY, patch)
}

/// Makes the mistake of having this table, which is not the right one, at an index.
pub fn wrong_table(index: usize, table: Table) -> Mistake<Rules> {
    let patch = move |rules: &mut Rules| rules.tables.0[index] = table;
    if index == INITIAL_FACES {
        describe_initial_faces(table).into_mistake(index, &[table], START_AT_ZERO, patch)
    } else {
        describe_roll(index, table).into_mistake(index, &[table], CORRECT_A_ROLL, patch)
    }
}

fn describe_initial_faces(mut faces: Table) -> Description {
    let [top, .., bottom] = faces;
    faces.sort_unstable();
    let explanation = match faces {
        [1, 2, 3, 4, 5, 6] => {
            let explanation = phrase!("mistake-faces-start-numbered");
            return Description::unusual("faces-start-numbered", explanation);
        }
        [.., NOT_A_NUMBER] => phrase!("mistake-faces-start-unset"),
        [.., 0, number] => {
            let face = match (top, bottom) {
                (0, 0) => "side",
                (0, _) => "bottom",
                _ => "top",
            };
            phrase!("mistake-face-starts-wrong", face = face, number = number)
        }
        _ => {
            let numbers = faces.map(|number| number.to_string()).join(", ");
            phrase!("mistake-faces-start-wrong", numbers = numbers)
        }
    };
    Description::unusual("faces-start-wrong", explanation)
}

/// Describes a wrong roll as a whole where it can, and otherwise entry by entry.
fn describe_roll(command: usize, table: Table) -> Description {
    let (direction, way) = (Direction::ALL[command], Direction::KEYS[command]);
    let (right, right_table) = (Tables::RIGHT, Tables::RIGHT.0[command]);
    let as_a_whole = |fault: &str| {
        let explanation = phrase!(format!("mistake-roll-{fault}"), way = way);
        Description::unusual(format!("{way}-roll-{fault}"), explanation)
    };
    if table == *right.roll(direction.opposite()) {
        let pair = ["east-and-west", "north-and-south"][command / 2];
        let explanation = phrase!("mistake-roll-alike", pair = pair);
        return Description::unusual(format!("{pair}-roll-alike"), explanation);
    }
    if table == NO_ROLL {
        return as_a_whole("missing");
    }
    let followed_by = |other| right.roll(other).map(|face| right_table[usize::from(face)]);
    if Direction::ALL.into_iter().any(|other| table == followed_by(other)) {
        return as_a_whole("followed-by-another");
    }
    if right.0[..ROLL_COUNT].contains(&table) {
        return as_a_whole("about-the-wrong-axis");
    }

    let name_of = |face: u8| phrase!("face", name = Face::ALL[usize::from(face)].name());
    let mut sentences = Vec::new();
    for (face, (got, due)) in (0..).zip(table.into_iter().zip(right_table)) {
        if got != due {
            let [face, got, due] = [face, got, due].map(name_of);
            sentences.push(phrase!(
                "mistake-roll-entry",
                way = way,
                face = face,
                got = got,
                due = due
            ));
        }
    }
    // Each wrong entry makes the mistake one step rarer.
    let rarity = USUAL + sentences.len();

    // A program that assigns faces one by one mostly begins with the top. So if one other face
    // alone is lost, a typo is the likelier cause.
    let gives_this_table = |&overwritten: &u8| table == overwriting_roll(direction, overwritten);
    let fault = match OVERWRITE_MASKS.into_iter().find(gives_this_table) {
        Some(overwritten) if overwritten == TOP_OVERWRITTEN || overwritten.count_ones() > 1 => {
            sentences.push(phrase!("mistake-roll-overwrites"));
            "overwrites-a-face"
        }
        Some(_) => {
            sentences.push(phrase!("mistake-roll-may-overwrite"));
            "wrong-face"
        }
        None => "wrong-face",
    };
    Description { rarity, name: format!("{way}-roll-{fault}"), explanation: paragraph(sentences) }
}
