//! Draws curves as a program does: it grows a list of directions, walks it, and marks the points.

use super::grid::ModelGrid;
use super::rules::Rules;
use super::settings::{
    Carried, Growth, KeptDirections, OutOfRange, RangeTest, Reading, StrayMark, Walk,
};
use crate::diagnosis::Halt;
use crate::dragon::{Curve, Direction, MAX_GENERATION, Point};

/// Most probes have curves of no more segments than this, which then need no reallocation.
const USUAL_SEGMENTS: usize = 32;

/// A list that is never cleared doubles without end. Past this, nothing is predicted.
const MAX_DIRECTIONS: usize = 8 << MAX_GENERATION;

/// A point this far out has no way back to the grid, and those after it would overflow.
const MAX_DISTANCE: i64 = 1 << 16;

/// What a program holds while it draws, some of which a mistake may keep from curve to curve.
pub struct Tracer<'a> {
    rules: &'a Rules,
    directions: Vec<u8>,
    /// The lists that earlier curves have left, by their first direction.
    lists_by_direction: [Vec<u8>; 4],
    /// The points that the latest curve went through.
    pub path: Vec<Point>,
}

impl<'a> Tracer<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            directions: Vec::with_capacity(USUAL_SEGMENTS),
            lists_by_direction: Default::default(),
            path: Vec::with_capacity(USUAL_SEGMENTS + 1),
        }
    }

    /// Works out the path of a curve, and marks it on the grid.
    pub fn draw(&mut self, curve: Curve, grid: &mut ModelGrid) -> Result<(), Halt> {
        let rules = self.rules;
        let carried_start =
            self.path.last().copied().filter(|_| rules.carried == Some(Carried::Position));
        self.path.clear();
        let [x, y, d, g] = curve.numbers();
        let [x, y, direction, generation] = match rules.reading {
            Reading::Shifted(by) => [x + by, y + by, d, g],
            Reading::DirectionAsText => [x, y, d, g],
            Reading::StartSwapped => [y, x, d, g],
            Reading::DirectionIgnored => [x, y, 0, g],
            Reading::DirectionAndGenerationSwapped => [x, y, g, d],
        };
        let first = self.begin(direction as u8);
        self.path.push(carried_start.unwrap_or(Point::new(x, y)));
        let traced = self.trace((generation + rules.extra_generations).max(0), first, grid);
        grid.work += self.directions.len() + 2 * self.path.len();
        traced?;
        if generation == 0 && rules.generation_0_points < 2 {
            self.path.truncate(rules.generation_0_points);
        }
        self.mark(grid)
    }

    /// How the program goes on with the last curve's directions, if it keeps them.
    fn kept_directions(&self) -> Option<KeptDirections> {
        if let Some(Carried::Directions(kept)) = self.rules.carried { Some(kept) } else { None }
    }

    /// Readies the list of directions for a curve, and returns the index of the first to walk.
    fn begin(&mut self, direction: u8) -> usize {
        match self.kept_directions() {
            None => self.directions.clear(),
            Some(KeptDirections { is_by_direction: true, .. }) => {
                if let Some(&previous_start) = self.directions.first() {
                    self.lists_by_direction[usize::from(previous_start % 4)] =
                        std::mem::take(&mut self.directions);
                }
                self.directions =
                    std::mem::take(&mut self.lists_by_direction[usize::from(direction % 4)]);
                if self.directions.is_empty() {
                    self.directions.push(direction);
                }
                return 0;
            }
            Some(_) => (),
        }
        self.directions.push(direction);
        if self.kept_directions().is_some_and(|kept| !kept.is_walked) {
            self.directions.len() - 1
        } else {
            0
        }
    }

    /// Grows the curve by some generations, and extends the path along it.
    fn trace(&mut self, generations: i64, first: usize, grid: &mut ModelGrid) -> Result<(), Halt> {
        if let Growth::PointsForward { .. } | Growth::PointsAboutAMovingEnd = self.rules.growth {
            self.walk(0, grid)?;
            (0..generations).for_each(|_| self.grow_by_rotating());
            return Ok(());
        }
        if let Walk::AgainEachGeneration { from_zero } = self.rules.walk {
            if from_zero || generations == 0 {
                self.walk(0, grid)?;
            }
            return (0..generations).try_for_each(|done| self.grow(done).and(self.walk(0, grid)));
        }
        let segments =
            self.rules.segments.and_then(|table| table.get(generations as usize).copied());
        let needed = segments.map_or(generations, |count| count.next_power_of_two().ilog2().into());
        (0..needed).try_for_each(|done| self.grow(done))?;
        if let Some(count) = segments {
            self.directions.truncate(first + usize::from(count));
        }
        if self.rules.walk == Walk::OnToAZero {
            self.directions.push(0);
        }
        self.walk(first + usize::from(self.rules.walk == Walk::WithoutTheFirstStep), grid)
    }

    /// Adds one generation to the list of directions.
    fn grow(&mut self, generation: i64) -> Result<(), Halt> {
        let counts_by_generation =
            self.kept_directions().is_some_and(|kept| kept.counts_by_generation);
        let rules = self.rules;
        let growth = self.rules.growth;
        let list = &mut self.directions;
        let old = if counts_by_generation { list.len().min(1 << generation) } else { list.len() };
        let count = match growth {
            _ if old > MAX_DIRECTIONS => return Err(Halt::Unknown),
            Growth::FromPastTheLast => return Err(Halt::Crash),
            Growth::Nothing => 0,
            Growth::OnlyTheLast | Growth::OnlyTheFirst => 1,
            Growth::OnPastTheFirst => old + 1,
            _ => old,
        };
        list.reserve(count);
        for step in 0..count {
            let source = match growth {
                Growth::Forward | Growth::OnlyTheFirst => step,
                Growth::FromAMovingEnd => old - 1,
                Growth::AlwaysTheNewest => list.len() - 1,
                Growth::FromIndexZero => (old - step) % old,
                _ => (old - 1).checked_sub(step).unwrap_or(list.len() - 1),
            };
            // As text, "1" + 1 is "11": the direction times 10, which is then turned.
            let is_text = source == 0 && rules.reading == Reading::DirectionAsText;
            let direction = if is_text { 10 * list[0] % 4 } else { list[source] };
            list.push(rules.turns.get(usize::from(direction)).copied().unwrap_or(direction));
        }
        match growth {
            Growth::ReversedInPlace => list[..old].reverse(),
            Growth::Prepended => list.rotate_left(old),
            Growth::Replaced => _ = list.drain(..old),
            _ => (),
        }
        Ok(())
    }

    /// Adds one generation to the path, for a program that turns points and keeps no directions.
    fn grow_by_rotating(&mut self) {
        let (last, path) = (self.path.len() - 1, &mut self.path);
        let about =
            |pivot: Point, point: Point| point.minus(pivot).facing(Direction::Down).plus(pivot);
        if let Growth::PointsForward { with_the_pivot } = self.rules.growth {
            for index in 0..last + usize::from(with_the_pivot) {
                path.push(about(path[last], path[index]));
            }
            return;
        }
        for index in (0..last).rev() {
            let pivot = path[path.len() - 1];
            if pivot.x.abs().max(pivot.y.abs()) < MAX_DISTANCE {
                path.push(about(pivot, path[index]));
            }
        }
    }

    /// What the walk does at a point, if that fails the program's test.
    fn failed_range_test(&self, Point { x, y }: Point) -> Option<OutOfRange> {
        let RangeTest { first, last, out_of_range } = self.rules.range_test?;
        (x.min(y) < first || x.max(y) > last).then_some(out_of_range)
    }

    /// Extends the path by a step for each direction, from the index `first` on.
    fn walk(&mut self, first: usize, grid: &mut ModelGrid) -> Result<(), Halt> {
        let rules = self.rules;
        let mut at = self.path[self.path.len() - 1];
        self.path.reserve(self.directions.len());
        for &direction in self.directions.iter().skip(first) {
            let step =
                rules.steps.get(usize::from(direction)).or(rules.step_past_the_table.as_ref());
            let &[x, y] = step.ok_or(Halt::Crash)?;
            let next = at.plus(Point::new(x.into(), y.into()));
            match self.failed_range_test(next) {
                Some(OutOfRange::Ends) => break,
                Some(OutOfRange::Stays) => continue,
                None if grid.refuses(next) => continue,
                _ => self.path.push(next),
            }
            at = if rules.walk == Walk::Unmoving { at } else { next };
        }
        Ok(())
    }

    /// Marks the points of the path, but for those that the program leaves out.
    fn mark(&self, grid: &mut ModelGrid) -> Result<(), Halt> {
        let (rules, last) = (self.rules, self.path.len().saturating_sub(1));
        for (index, &point) in self.path.iter().enumerate() {
            let is_left_out = match index {
                0 => rules.unmarked.first,
                _ if self.failed_range_test(point).is_some() => true,
                1 if rules.unmarked.second => true,
                _ if index == last => rules.unmarked.last,
                _ => rules.walk == Walk::MarkingOnlyTheEnds,
            };
            if index == 0 && rules.stray_mark == Some(StrayMark::StartTransposed) {
                grid.mark(Point::new(point.y, point.x))?;
            } else if !is_left_out {
                grid.mark(point)?;
            }
        }
        grid.note_sides(&self.path);
        if rules.stray_mark == Some(StrayMark::Origin) { grid.mark(Point::ORIGIN) } else { Ok(()) }
    }
}
