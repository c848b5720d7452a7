//! Drawing curves under rules that may be wrong.

use super::canvas::Canvas;
use super::variation::{Carried, Growth, Kept, Otherwise, Reading, Rules, StrayMark, Walk};
use super::{Curve, Direction, MAX_GENERATION, Point};
use crate::problem::Halt;

/// A list that is never cleared doubles without end. Past this, nothing is predicted.
const LONGEST: usize = 8 << MAX_GENERATION;

/// A point this far out has no way back to the grid, and those after it would overflow.
const LOST: i64 = 1 << 16;

pub struct Pen<'a> {
    rules: &'a Rules,
    directions: Vec<u8>,
    /// The lists that earlier curves have left, by their first direction.
    kept: [Vec<u8>; 4],
    /// The points that the latest curve went through.
    pub path: Vec<Point>,
}

impl<'a> Pen<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            directions: Vec::with_capacity(32),
            kept: Default::default(),
            path: Vec::with_capacity(33),
        }
    }

    /// `None` is a curve that the program skips.
    pub fn draw(&mut self, curve: Option<Curve>, canvas: &mut Canvas) -> Result<(), Halt> {
        let rules = self.rules;
        let end = self.path.last().copied().filter(|_| rules.carried == Some(Carried::Position));
        self.path.clear();
        let Some(curve) = curve else { return Ok(()) };
        let [x, y, d, g] = curve.numbers();
        let [x, y, direction, generation] = match rules.reading {
            Reading::Shifted(by) => [x + by, y + by, d, g],
            Reading::DirectionAsText => [x, y, d, g],
            Reading::StartSwapped => [y, x, d, g],
            Reading::DirectionIgnored => [x, y, 0, g],
            Reading::DirectionAndGenerationSwapped => [x, y, g, d],
        };
        let first = self.begin(direction as u8);
        self.path.push(end.unwrap_or(Point::new(x, y)));
        let traced = self.trace((generation + rules.extra_generations).max(0), first, canvas);
        canvas.work += self.directions.len() + 2 * self.path.len();
        traced?;
        if generation == 0 && rules.youngest < 2 {
            self.path.truncate(rules.youngest);
        }
        self.mark(canvas)
    }

    fn kept(&self) -> Option<Kept> {
        if let Some(Carried::Directions(kept)) = self.rules.carried { Some(kept) } else { None }
    }

    /// Readies the list of directions for a curve, and gives the place of the first to walk.
    fn begin(&mut self, direction: u8) -> usize {
        match self.kept() {
            None => self.directions.clear(),
            Some(Kept { is_by_direction: true, .. }) => {
                if let Some(&last) = self.directions.first() {
                    self.kept[usize::from(last % 4)] = std::mem::take(&mut self.directions);
                }
                self.directions = std::mem::take(&mut self.kept[usize::from(direction % 4)]);
                self.directions.extend(self.directions.is_empty().then_some(direction));
                return 0;
            }
            Some(_) => (),
        }
        self.directions.push(direction);
        if self.kept().is_some_and(|kept| !kept.is_walked) { self.directions.len() - 1 } else { 0 }
    }

    fn trace(&mut self, generations: i64, first: usize, canvas: &mut Canvas) -> Result<(), Halt> {
        if let Growth::PointsForward { .. } | Growth::PointsAboutAMovingEnd = self.rules.growth {
            self.walk(0, canvas)?;
            (0..generations).for_each(|_| self.rotate());
            return Ok(());
        }
        if let Walk::AgainEachGeneration { from_zero } = self.rules.walk {
            if from_zero || generations == 0 {
                self.walk(0, canvas)?;
            }
            return (0..generations).try_for_each(|done| self.grow(done).and(self.walk(0, canvas)));
        }
        let segments =
            self.rules.segments.and_then(|table| table.get(generations as usize).copied());
        let needed = segments.map_or(generations, |count| count.next_power_of_two().ilog2().into());
        (0..needed).try_for_each(|done| self.grow(done))?;
        if let Some(count) = segments {
            self.directions.truncate(first + usize::from(count));
        }
        self.directions.extend((self.rules.walk == Walk::OnToAZero).then_some(0));
        self.walk(first + usize::from(self.rules.walk == Walk::WithoutTheFirstStep), canvas)
    }

    fn grow(&mut self, generation: i64) -> Result<(), Halt> {
        let is_fixed = self.kept().is_some_and(|kept| kept.counts_by_generation);
        let (rules, growth, list) = (self.rules, self.rules.growth, &mut self.directions);
        let old = if is_fixed { list.len().min(1 << generation) } else { list.len() };
        let count = match growth {
            _ if old > LONGEST => return Err(Halt::Unknown),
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

    fn rotate(&mut self) {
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
            if pivot.x.abs().max(pivot.y.abs()) < LOST {
                path.push(about(pivot, path[index]));
            }
        }
    }

    /// What the walk does at a point, if that fails the program's test.
    fn barred(&self, Point { x, y }: Point) -> Option<Otherwise> {
        let guard =
            self.rules.guard.filter(|guard| x.min(y) < guard.first || x.max(y) > guard.last);
        Some(guard?.otherwise)
    }

    /// Takes the steps from the `first` on.
    fn walk(&mut self, first: usize, canvas: &mut Canvas) -> Result<(), Halt> {
        let (rules, mut at) = (self.rules, self.path[self.path.len() - 1]);
        self.path.reserve(self.directions.len());
        for &direction in self.directions.iter().skip(first) {
            let step = rules.steps.get(usize::from(direction)).or(rules.overflow.as_ref());
            let &[x, y] = step.ok_or(Halt::Crash)?;
            let next = at.plus(Point::new(x.into(), y.into()));
            match self.barred(next) {
                Some(Otherwise::Ends) => break,
                Some(Otherwise::Stays) => continue,
                None if canvas.refuses(next) => continue,
                _ => self.path.push(next),
            }
            at = if rules.walk == Walk::Unmoving { at } else { next };
        }
        Ok(())
    }

    fn mark(&self, canvas: &mut Canvas) -> Result<(), Halt> {
        let (rules, last) = (self.rules, self.path.len().saturating_sub(1));
        let [first_lost, second_lost, last_lost] = rules.unmarked;
        for (index, &point) in self.path.iter().enumerate() {
            let is_lost = match index {
                0 => first_lost,
                _ if self.barred(point).is_some() => true,
                1 if second_lost => true,
                _ if index == last => last_lost,
                _ => rules.walk == Walk::MarkingOnlyTheEnds,
            };
            if index == 0 && rules.stray_mark == Some(StrayMark::StartTransposed) {
                canvas.mark(Point::new(point.y, point.x))?;
            } else if !is_lost {
                canvas.mark(point)?;
            }
        }
        canvas.note_sides(&self.path);
        if rules.stray_mark == Some(StrayMark::Origin) {
            canvas.mark(Point::ORIGIN)
        } else {
            Ok(())
        }
    }
}
