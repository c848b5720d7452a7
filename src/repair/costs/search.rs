//! How the search spends its work, and what the runs of a program do to the costs of its edits.

/// How much to try in a language, given what a candidate costs there. Work is counted in runs of a
/// small case, so that a search goes equally far on any machine.
pub struct Effort {
    /// The work that a whole search may take.
    pub total_work: usize,
    /// The work of starting a batch, and of compiling one more candidate in it.
    pub batch_work: usize,
    pub candidate_work: usize,
    /// How many candidates the first batch has. It is small, since it often has the fix.
    pub first_batch: usize,
    /// On how many cases a candidate is tried before it is verified.
    pub screening_cases: usize,
}

/// Nothing is compiled, so the work is nearly all in running cases. A search that finds nothing
/// takes about 5 s of processor time.
pub const INTERPRETED: Effort = Effort {
    total_work: 6000,
    batch_work: 0,
    candidate_work: 1,
    first_batch: 12,
    screening_cases: 18,
};

/// A batch and a verification each cost a run of the compiler, so there are fewer batches, and more
/// cases in each. A search that finds nothing takes 10 to 30 s of processor time.
pub const COMPILED: Effort = Effort {
    total_work: 12_000,
    batch_work: 400,
    candidate_work: 6,
    first_batch: 20,
    screening_cases: 48,
};

/// The work of a run that is stopped at its time limit, and of verifying a fix on about 100 cases.
pub const STOPPED_RUN_WORK: usize = 60;
pub const VERIFICATION_WORK: usize = 200;
/// A run that crashes where the program did not has often filled its stack or its memory first.
pub const NEW_CRASH_WORK: usize = 12;
/// A run counts once more for each this many bytes that it prints, as debug prints in a loop do.
pub const OUTPUT_BYTES_PER_WORK: usize = 4000;
/// The candidates of a program that is too slow run for the whole time limit before they are stopped.
pub const FULL_LIMIT_RUN_WORK: usize = 1000;

/// How many plainer edits are tried in the place of each edit of a fix.
pub const PLAINER_EDITS: usize = 16;

/// A candidate is dropped after this many wrong cases. Allowing two lets a partial fix show
/// progress on the second.
pub const MAX_SCREENING_FAILURES: usize = 2;
/// Progress is measured on this many of the smallest cases, for this many candidates of a batch.
pub const MEASURED_CASES: usize = 48;
pub const MEASURED_CANDIDATES: usize = 4;
/// Larger cases are measured too until this many fail, for a fault that only they show.
pub const MIN_FAILING_CASES: usize = 6;

/// Later batches are between these multiples of the first, since each costs a start.
pub const SMALLEST_LATER_BATCH: usize = 3;
pub const LARGEST_LATER_BATCH: usize = 7;

/// How many of the likeliest edits for each mistake are combined with those for the other mistakes.
pub const EDITS_COMBINED_PER_MISTAKE: usize = 4;

/// The nth cheapest edit of one kind to one statement costs this times log2(n) more, so that one
/// statement cannot fill a batch.
pub const RIVALS_EXTRA: f32 = 0.6;

/// The discounts for fitting a diagnosed mistake's remedy. Roles go by syntax and are often missed,
/// so either the kind or the role counts alone.
pub mod remedy {
    /// For the first kind, and again for the first role. Each later one gets `LATER` less.
    pub const FIRST: f32 = 2.5;
    pub const LATER: f32 = 0.25;
    /// The right place with the wrong kind of edit gets this much less.
    pub const ROLE_ALONE: f32 = 1.0;
    /// An obvious edit is worth trying whatever the diagnosis says.
    pub const OBVIOUS: f32 = 3.5;
}

/// A crash points at sizes and limits, and an output of the wrong length at tests and prints.
pub mod symptoms {
    pub const LIMIT_WHEN_CRASHING_EXTRA: f32 = -0.7;
    pub const NEAR_CRASH_EXTRA: f32 = -1.0;
    pub const SIZE_WITHOUT_CRASH_EXTRA: f32 = 1.5;
    pub const GUARD_OR_PRINT_WHEN_LENGTH_IS_WRONG_EXTRA: f32 = -0.7;
    pub const GUARD_WHEN_LENGTH_IS_RIGHT_EXTRA: f32 = 1.0;
    /// For a branch that no failing run enters. Others get a share, by Ochiai's coefficient.
    pub const UNREACHED_BRANCH_EXTRA: f32 = 3.0;
}

/// A run's score is 0 for a crash and 1 for the answer. The parts of a wrong one's add up to well
/// under 1, so that a case put right counts for more than any that is only less wrong.
pub mod score {
    pub const FINISHED: f32 = 0.15;
    pub const RIGHT_LENGTH: f32 = 0.15;
    pub const RIGHT_START: f32 = 0.3;
    /// Mending one of several faults breaks little, so a loss counts double.
    pub const LOSS_WEIGHT: f32 = 2.0;
}

/// What an edit's own runs add to its cost when it is next considered, after some other edit.
pub mod feedback {
    pub const DID_NOT_COMPILE_EXTRA: f32 = 6.0;
    pub const DID_HARM_EXTRA: f32 = 2.0;
    pub const NO_NET_GAIN_EXTRA: f32 = 1.0;
    pub const MADE_PROGRESS_EXTRA: f32 = -3.0;
}

/// Which failed candidates of a batch are run on all the measured cases: those that gained on their
/// few runs or lasted long, and among them the cheaper.
pub mod promise {
    pub const MAX_GAIN: f32 = 2.0;
    pub const LOSS_WEIGHT: f32 = 1.5;
    /// This weighs the logarithm of how many cases a candidate ran before it was dropped.
    pub const CASES_SURVIVED_WEIGHT: f32 = 0.3;
    pub const COST_WEIGHT: f32 = 0.3;
    /// The promise that a candidate must exceed. It is just under the gain from turning one crash
    /// into a wrong answer.
    pub const THRESHOLD: f32 = 0.12;
}

/// The cost of a chain of edits says how unlikely it is to be on the way to the fix. Each edit adds
/// to it, and progress takes from it, above all the loss of a diagnosed mistake.
pub mod chains {
    /// Any chain may have this many edits, and one whose edits made clear progress up to `MAX_EDITS`.
    pub const MAX_GUESSED_EDITS: usize = 3;
    pub const MAX_EDITS: usize = 7;
    /// An edit makes clear progress if it does no harm, and goes this share of the way.
    pub const CLEAR_PROGRESS: f32 = 0.1;
    pub const EDIT_EXTRA: f32 = 1.8;
    pub const EDIT_COST_WEIGHT: f32 = 0.45;
    /// This weighs the square root of the share of the way that an edit went.
    pub const PROGRESS_WEIGHT: f32 = 3.5;
    pub const MISTAKE_GONE_EXTRA: f32 = -4.0;
    /// A mistake that only a guess says is gone counts for less, since a guess may fit by chance.
    pub const MISTAKE_SEEMS_GONE_EXTRA: f32 = -2.5;
    /// An edit after which the diagnosis explains nothing has probably made a new mistake.
    pub const SOLE_DIAGNOSIS_LOST_EXTRA: f32 = 3.0;
    pub const JOINT_DIAGNOSIS_LOST_EXTRA: f32 = 2.0;
    /// An edit is harmless if it loses less than this score, and this share of what it gains.
    pub const HARMLESS_LOSS: f32 = 0.1;
    pub const HARMLESS_LOSS_SHARE: f32 = 0.03;
    pub const HARMLESS_EXTRA: f32 = -1.5;
    pub const HARM_WEIGHT: f32 = 6.0;
    pub const MAX_HARM_EXTRA: f32 = 3.0;
    /// Another way to the same behaviour is seldom the better one.
    pub const SAME_BEHAVIOUR_EXTRA: f32 = 4.0;
    /// A chain falls behind by this each time that the edits tried after it double.
    pub const TRIED_EXTRA: f32 = 1.5;
    /// This is added to every unsure chain each time that the edits tried after all unsure chains
    /// double, so that lucky edits cannot use up the search.
    pub const GUESSED_EXTRA: f32 = 1.2;
    /// For `GUESSED_EXTRA`, this many edits tried after unsure chains count as one.
    pub const GUESSES_PER_TRY: usize = 3;
}
