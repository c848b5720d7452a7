//! `DragonGrid`, and the reading of its curves.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList, PyTuple};
use std::hash::{Hash, Hasher};

use super::curve::{PyCurve, as_point};
use super::picture::picture_methods;
use crate::dragon::{Bounds, Curve, Grid, Input, Point, SEGMENTS};
use crate::draw::GridPicture;
use crate::error::{Error, Limit};
use crate::python::Reduced;
use crate::python::convert::arguments::{iterate, unpack};
use crate::python::convert::array::{Array, unwrap_table};
use crate::python::convert::results::{IntTuple, LIST_ITEMS, collect_list, list_repr};
use crate::python::interrupts;

/// The most points that `__array__` covers. Each takes a byte.
const ARRAY_POINTS: Limit = Limit { things: "points", power: 28 };
/// The `repr` of a grid with more curves is abridged.
const MAX_CURVES_IN_REPR: usize = 200;

/// Dragon curves drawn on one unbounded grid. Immutable.
///
/// Each of `curves` is a `DragonCurve` or `(x, y, direction, generation)`; together they may have
/// 2**32 segments. `(x, y) in grid` tells whether any curve visits a point.
#[pyclass(name = "DragonGrid", module = "dicedragon", frozen, eq, hash)]
pub struct PyGrid(pub Grid);

impl PyGrid {
    pub fn build(py: Python, curves: Vec<Curve>) -> PyResult<Self> {
        interrupts::run(py, Grid::is_heavy(&curves), |poll| Grid::new(curves, poll)).map(Self)
    }

    /// The problem's input that draws these curves.
    pub fn to_input(&self) -> Input {
        Input { curves: self.0.curves().to_vec() }
    }
}

impl PartialEq for PyGrid {
    fn eq(&self, other: &Self) -> bool {
        self.0.curves() == other.0.curves()
    }
}

impl Hash for PyGrid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.curves().hash(state);
    }
}

#[pymethods]
impl PyGrid {
    #[new]
    fn new(curves: &Bound<PyAny>) -> PyResult<Self> {
        Self::build(curves.py(), read_curves(curves)?)
    }

    /// The curves, in the order given.
    #[getter]
    fn curves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let curves = self.0.curves().iter().copied().map(PyCurve);
        collect_list(py, curves.len() as u64, curves)?.as_sequence().to_tuple()
    }

    /// How many unit squares have all four corners on some curve: the judge's answer.
    fn count_squares(&self) -> u64 {
        self.0.count_squares()
    }

    /// How many different points the curves visit.
    fn count_points(&self) -> u64 {
        self.0.count_points()
    }

    /// The top-left corner `(x, y)` of each counted square, sorted. 2**26 of them at most.
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        list_points(py, self.0.count_squares(), |keep| self.0.for_each_square(keep))
    }

    /// Each point `(x, y)` that some curve visits, sorted. 2**26 of them at most.
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        list_points(py, self.0.count_points(), |keep| self.0.for_each_point(keep))
    }

    /// The smallest box that holds every point, edges included; None if there is no curve.
    #[getter]
    fn bounds(&self) -> Option<Bounds> {
        (!self.0.curves().is_empty()).then(|| Bounds::around(self.0.curves()))
    }

    /// For `numpy.asarray`: whether each point within `bounds` is visited, with a row for each y.
    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("a grid's array is always made afresh"));
        }
        let (corner, size) = match self.bounds() {
            Some(Bounds { min, max }) => (min, max.minus(min).plus(Point::new(1, 1))),
            None => (Point::ORIGIN, Point::new(0, 0)),
        };
        ARRAY_POINTS.check(size.x as u128 * size.y as u128)?;
        let bits = PyByteArray::new_with(py, (size.x * size.y) as usize, |bits| {
            let mut iteration = 0;
            self.0.for_each_point(|point| {
                let Point { x, y } = point.minus(corner);
                bits[(y * size.x + x) as usize] = 1;
                iteration += 1;
                interrupts::yield_periodically(py, iteration)
            })
        })?;
        let numpy = py.import("numpy")?;
        let array = numpy.call_method1("ndarray", ((size.y, size.x), "bool", bits))?;
        numpy.call_method1("asarray", (array, dtype))
    }

    fn __contains__(&self, value: &Bound<PyAny>) -> bool {
        as_point(value).is_some_and(|point| self.0.contains(point))
    }

    fn __repr__(&self) -> String {
        let curves = self.0.curves().iter().map(|curve| {
            let [x, y, direction, generation] = curve.numbers();
            format!("({x}, {y}, {direction}, {generation})")
        });
        format!("DragonGrid({})", list_repr(curves, MAX_CURVES_IN_REPR))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (Bound<'py, PyList>,)> {
        Ok((py.get_type::<Self>().into_any(), (list_of_curves(py, self.0.curves())?,)))
    }
}

/// A list of the `count` points that `for_each` visits.
fn list_points<'py>(
    py: Python<'py>,
    count: u64,
    for_each: impl FnOnce(&mut dyn FnMut(Point) -> PyResult<()>) -> PyResult<()>,
) -> PyResult<Bound<'py, PyList>> {
    LIST_ITEMS.check(count.into())?;
    let points = PyList::empty(py);
    let mut iteration = 0;
    for_each(&mut |point| {
        iteration += 1;
        interrupts::yield_periodically(py, iteration)?;
        points.append(point)
    })?;
    Ok(points)
}

/// The curves as a list of `(x, y, d, g)`.
pub fn list_of_curves<'py>(py: Python<'py>, curves: &[Curve]) -> PyResult<Bound<'py, PyList>> {
    collect_list(py, curves.len() as u64, curves.iter().map(|curve| IntTuple(curve.numbers())))
}

/// Reads an N x 4 array or table, or any iterable of curves and tuples.
fn read_curves(value: &Bound<PyAny>) -> PyResult<Vec<Curve>> {
    let value = &unwrap_table(value)?;
    if let Some(array) = Array::of(value, 2)?.filter(|array| array.shape[1] == 4) {
        SEGMENTS.check(array.shape[0] as u128)?;
        let numbers = array.integers()?;
        let (rows, _) = numbers.as_chunks();
        return Ok(rows.iter().map(|&row| Curve::new(row)).collect::<Result<_, _>>()?);
    }
    let (mut curves, mut segments) = (Vec::new(), 0);
    for item in iterate(value, "curves", "an iterable of curves")? {
        interrupts::yield_periodically(value.py(), curves.len())?;
        let item = item?;
        let curve = match item.cast::<PyCurve>() {
            Ok(curve) => curve.get().0,
            Err(_) => {
                let allowed = "a DragonCurve or (x, y, direction, generation)";
                let [x, y, direction, generation] = unpack(&item, "a curve", allowed)?;
                PyCurve::new(&x, &y, &direction, &generation)?.0
            }
        };
        segments += u128::from(curve.segments());
        SEGMENTS.check(segments)?;
        curves.try_reserve(1).map_err(Box::<Error>::from)?;
        curves.push(curve);
    }
    Ok(curves)
}

picture_methods!(PyGrid, |this, _, show| Ok(show(&GridPicture {
    curves: this.0.curves(),
    squares: this.0.count_squares()
})));
