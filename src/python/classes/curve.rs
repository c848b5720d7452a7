//! `DragonCurve`, its iterator, and the `Bounds` tuple.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyList, PySlice};

use super::picture::picture_methods;
use crate::dragon::{Bounds, Curve, DIRECTION, Direction, GENERATION, Point, SEGMENTS, X, Y};
use crate::error::HEAVY_WORK;
use crate::python::Reduced;
use crate::python::convert::arguments::{index, integer, search_range, unpack};
use crate::python::convert::results::{IntTuple, LIST_ITEMS, collect_list, list_of};
use crate::python::convert::small_numbers::SmallNumber;
use crate::python::errors::quote;
use crate::python::interrupts;

const DIRECTIONS: SmallNumber =
    SmallNumber { field: DIRECTION, letters: Direction::LETTERS, limit: SEGMENTS };

/// A dragon curve as a lazy, immutable sequence of `(x, y)` points, with y growing downwards.
///
/// `direction` is 0 right, 1 up, 2 left or 3 down (or a `Direction` or its letter), and
/// `generation` is 0..62. Indexing, `in`, `index` and `bounds` take time in proportion to the
/// generation at most.
#[pyclass(name = "DragonCurve", module = "dicedragon", frozen, sequence, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyCurve(pub Curve);

impl PyCurve {
    /// The indices at which the curve is at a point.
    fn visits(&self, value: &Bound<PyAny>) -> impl Iterator<Item = u64> {
        as_point(value).into_iter().flat_map(|point| self.0.visits(point))
    }
}

#[pymethods]
impl PyCurve {
    #[new]
    pub fn new(
        x: &Bound<PyAny>,
        y: &Bound<PyAny>,
        direction: &Bound<PyAny>,
        generation: &Bound<PyAny>,
    ) -> PyResult<Self> {
        let (x, y) = (integer(x, X)?, integer(y, Y)?);
        let direction = DIRECTIONS.read_one(direction)?.into();
        Ok(Self(Curve::new([x, y, direction, integer(generation, GENERATION)?])?))
    }

    /// The start's column.
    #[getter]
    fn x(&self) -> i64 {
        self.0.start().x
    }

    /// The start's row.
    #[getter]
    fn y(&self) -> i64 {
        self.0.start().y
    }

    /// The first segment's direction: 0 right, 1 up, 2 left, 3 down.
    #[getter]
    fn direction(&self) -> u8 {
        self.0.heading(0) as u8
    }

    /// The curve has `2 ** generation` segments.
    #[getter]
    fn generation(&self) -> u8 {
        self.0.generation()
    }

    /// The smallest box that holds every point, edges included.
    #[getter]
    fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    /// The direction of each segment, as a list of numbers. Up to generation 26.
    fn directions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let curve = self.0;
        LIST_ITEMS.check(curve.segments().into())?;
        let is_heavy = curve.segments() > HEAVY_WORK as u64;
        list_of(py, &interrupts::run(py, is_heavy, |_| curve.headings())?)
    }

    fn __len__(&self) -> usize {
        self.0.segments() as usize + 1
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, curve) = (key.py(), self.0);
        let Ok(slice) = key.cast::<PySlice>() else {
            return curve.point(index(key, curve.segments() + 1, "point")?).into_bound_py_any(py);
        };
        let slice = slice.indices(self.__len__() as isize)?;
        let count = slice.slicelength as u64;
        let points = if slice.step == 1 && count > 0 {
            collect_list(py, count, curve.points_from(slice.start as u64))
        } else {
            let indices = (0..).map(|i| (slice.start + i * slice.step) as u64);
            collect_list(py, count, indices.map(|index| curve.point(index)))
        };
        Ok(points?.into_any())
    }

    fn __iter__(&self) -> PointIterator {
        PointIterator { points: Box::new(self.0.points_from(0)), count: 0 }
    }

    fn __reversed__(&self) -> PointIterator {
        PointIterator { points: Box::new(self.0.points_backwards()), count: 0 }
    }

    fn __contains__(&self, value: &Bound<PyAny>) -> bool {
        self.visits(value).next().is_some()
    }

    /// The first index at which the curve is at a point.
    #[pyo3(signature = (value, start=None, stop=None))]
    fn index(
        &self,
        value: &Bound<PyAny>,
        start: Option<&Bound<PyAny>>,
        stop: Option<&Bound<PyAny>>,
    ) -> PyResult<u64> {
        let search_range = search_range(value.py(), start, stop, self.0.segments() + 1)?;
        let first = self.visits(value).filter(|index| search_range.contains(index)).min();
        first.ok_or_else(|| PyValueError::new_err(format!("{} is not on the curve", quote(value))))
    }

    /// How often the curve is at a point: 0, 1 or 2 times.
    fn count(&self, value: &Bound<PyAny>) -> usize {
        self.visits(value).count()
    }

    fn __repr__(&self) -> String {
        let [x, y, direction, generation] = self.0.numbers();
        format!("DragonCurve(x={x}, y={y}, direction={direction}, generation={generation})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, IntTuple<4>> {
        Ok((py.get_type::<Self>().into_any(), IntTuple(self.0.numbers())))
    }
}

#[pyclass(name = "curve_iterator", module = "dicedragon")]
struct PointIterator {
    points: Box<dyn Iterator<Item = Point> + Send + Sync>,
    /// How many points it has given, which says when to check for signals.
    count: usize,
}

#[pymethods]
impl PointIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Point>> {
        self.count = self.count.wrapping_add(1);
        interrupts::check_periodically(py, self.count)?;
        Ok(self.points.next())
    }
}

impl<'py> IntoPyObject<'py> for Point {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        IntTuple([self.x, self.y]).into_pyobject(py)
    }
}

impl<'py> IntoPyObject<'py> for Bounds {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        bounds_class(py)?.call1((self.min.x, self.min.y, self.max.x, self.max.y))
    }
}

/// The point that a value equals, if any: as with `range`, asking about anything else is no error.
pub fn as_point(value: &Bound<PyAny>) -> Option<Point> {
    let whole = |number: &Bound<PyAny>| {
        number.extract().ok().or_else(|| {
            let float: f64 = number.extract().ok()?;
            (float.fract() == 0.0).then_some(float as i64)
        })
    };
    let [x, y] = unpack(value, "", "").ok()?;
    Some(Point::new(whole(&x)?, whole(&y)?))
}

/// The class `Bounds`. It is made on first use, since importing `collections` takes longer than
/// importing this module.
#[pyfunction]
pub fn bounds_class(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static BOUNDS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let make = || {
        let options = [("module", "dicedragon")].into_py_dict(py)?;
        let names = ("Bounds", "min_x min_y max_x max_y");
        py.import("collections")?
            .call_method("namedtuple", names, Some(&options))
            .map(Bound::unbind)
    };
    Ok(BOUNDS.get_or_try_init(py, make)?.bind(py))
}

picture_methods!(PyCurve, |this, _, show| Ok(show(&this.0)));
