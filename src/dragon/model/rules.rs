//! The rules of the problem with every part open to change. `settings` has what each can be set to.

use super::settings::*;
use crate::diagnosis::direction_tables::Steps;
use crate::dragon::{Direction, MAX_COORDINATE, MAX_GENERATION, Point};

/// What a program does at each step. An array of two is for x and y, and an array of four is for the
/// directions, unless it is for the corners of a square.
#[derive(Clone, PartialEq)]
pub struct Rules {
    pub reading: Reading,
    /// How many curves are left out.
    pub skipped_at_start: usize,
    pub skipped_at_end: usize,
    /// The most curves, and the last generation, that there is room for.
    pub curve_capacity: usize,
    pub generation_capacity: u8,
    pub steps: Steps,
    /// What each direction turns into.
    pub turns: [u8; 4],
    /// The step that is found for the direction 4, if looking for it does not crash.
    pub step_past_the_table: Option<[i32; 2]>,
    pub growth: Growth,
    /// What is added to each curve's generation.
    pub extra_generations: i64,
    /// How many segments a curve of each generation gets, if they are not what it grows to.
    pub segments: Option<[u16; MAX_GENERATION as usize + 1]>,
    /// How many of its two points a curve of generation 0 gets.
    pub generation_0_points: usize,
    pub walk: Walk,
    pub range_test: Option<RangeTest>,
    pub unmarked: Unmarked,
    pub stray_mark: Option<StrayMark>,
    pub carried: Option<Carried>,
    pub array: Array,
    /// How many points the array holds along each axis.
    pub array_lengths: [i64; 2],
    /// The first and last top-left corners that the count tries.
    pub scan_first: [i64; 2],
    pub scan_last: [i64; 2],
    /// Where the top-left, top-right, bottom-left and bottom-right corners are looked for, if at
    /// all.
    pub corners: [Option<Point>; 4],
    /// The order in which those corners are tested.
    pub corner_order: [usize; 4],
    pub square_test: SquareTest,
    pub counted: Counted,
    pub tally: Tally,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            reading: Reading::Shifted(0),
            skipped_at_start: 0,
            skipped_at_end: 0,
            curve_capacity: usize::MAX,
            generation_capacity: u8::MAX,
            steps: Direction::ALL
                .map(|direction| [direction.unit().x as i32, direction.unit().y as i32]),
            turns: Direction::ALL.map(|direction| direction.turned(1) as u8),
            step_past_the_table: None,
            growth: Growth::Reversed,
            extra_generations: 0,
            segments: None,
            generation_0_points: 2,
            walk: Walk::Once,
            range_test: None,
            unmarked: Unmarked::default(),
            stray_mark: None,
            carried: None,
            array: Array::Marks,
            array_lengths: [MAX_COORDINATE + 1; 2],
            scan_first: [0; 2],
            scan_last: [MAX_COORDINATE - 1; 2],
            corners: [0, 1, 2, 3].map(|corner| Some(Point::new(corner % 2, corner / 2))),
            corner_order: [0, 1, 2, 3],
            square_test: SquareTest::AllCorners,
            counted: Counted::AtTheEnd,
            tally: Tally::Plus(0),
        }
    }
}
