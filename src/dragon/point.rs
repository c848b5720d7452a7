//! The geometry of the grid: a [`Direction`], a [`Point`], and [`Bounds`] around points.
//!
//! `x` grows to the right and `y` grows downwards.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Right,
    Up,
    Left,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];
    /// The first letters of the compass points, in the order of the directions' numbers.
    pub const LETTERS: &[u8; 4] = b"ENWS";
    /// The words that stand for them in the names of mistakes and in `locales/`, in that order.
    pub const KEYS: [&str; 4] = ["right", "up", "left", "down"];

    /// Returns the direction after some quarter turns, anticlockwise on the page.
    #[inline]
    pub const fn turned(self, turns: u32) -> Self {
        match (self as u32).wrapping_add(turns) % 4 {
            0 => Self::Right,
            1 => Self::Up,
            2 => Self::Left,
            _ => Self::Down,
        }
    }

    /// One step in this direction. It is arithmetic, since a `match` would become a branch.
    #[inline]
    pub const fn unit(self) -> Point {
        let (is_upright, is_backward) = (self as i64 & 1, self as i64 >> 1);
        let sign = 1 - 2 * is_backward;
        Point::new(sign * (1 - is_upright), -sign * is_upright)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub const fn plus(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }

    pub const fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }

    /// Turns the point about the origin, so that what pointed right points in `direction`.
    #[inline]
    pub const fn facing(self, direction: Direction) -> Self {
        let unit = direction.unit();
        Self::new(self.x * unit.x - self.y * unit.y, self.x * unit.y + self.y * unit.x)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A box that includes both of its corners.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub const fn at(point: Point) -> Self {
        Self { min: point, max: point }
    }

    /// Widens the box to take in a point.
    pub const fn with(self, point: Point) -> Self {
        const fn widen(min: i64, max: i64, to: i64) -> (i64, i64) {
            (if to < min { to } else { min }, if to > max { to } else { max })
        }
        let (min_x, max_x) = widen(self.min.x, self.max.x, point.x);
        let (min_y, max_y) = widen(self.min.y, self.max.y, point.y);
        Self { min: Point::new(min_x, min_y), max: Point::new(max_x, max_y) }
    }

    pub const fn union(self, other: Self) -> Self {
        self.with(other.min).with(other.max)
    }

    pub const fn moved(self, by: Point) -> Self {
        Self { min: self.min.plus(by), max: self.max.plus(by) }
    }

    pub fn contains(self, point: Point) -> bool {
        self.covers(Self::at(point))
    }

    /// Whether another box lies wholly within this one.
    #[inline]
    pub fn covers(self, Self { min, max }: Self) -> bool {
        self.min.x <= min.x && max.x <= self.max.x && self.min.y <= min.y && max.y <= self.max.y
    }
}
