//! What the search needs of whatever runs programs for it.

/// What a run printed, or `None` if it crashed or broke a limit.
pub type Output = Option<String>;

/// A case's answer, and a program's output on it.
pub type Run = (String, Output);

/// Runs programs on cases that it knows by number. Each call is told how many seconds are left,
/// and `None` from any ends the search.
pub trait Bench {
    /// Each text's outputs, until `patience` were wrong. There are none if it does not compile.
    /// The list ends with the first text that gets every case right.
    fn trials(
        &mut self,
        texts: &[String],
        cases: &[usize],
        patience: usize,
        seconds: f64,
    ) -> Option<Vec<Vec<Output>>>;

    fn prove(&mut self, text: &str, seconds: f64) -> Option<Proof>;

    /// Those of the diagnosed mistakes that explain these outputs, if any do.
    fn mistakes(&mut self, cases: &[usize], outputs: &[Output]) -> Option<Vec<Mistake>>;
}

/// A single mistake, as the diagnosis names it.
pub struct Mistake {
    pub area: String,
    pub name: String,
}

pub enum Proof {
    Holds,
    /// On the case that now has this number.
    Fails(usize, Run),
}

/// How the program fails as it is.
pub struct Failure {
    /// Its run on each case, from the smallest up.
    pub runs: Vec<Run>,
    pub crash_line: Option<usize>,
    pub mistakes: Option<Vec<Mistake>>,
}
