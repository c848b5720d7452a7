//! The first cost of each general edit. A group has the name of the file that drafts its edits.

/// An edit that is cheaper than this ends an oddity that is nearly always a bug, such as `==` for
/// `=`. It is just above 2.0, the cost of the dearest such slip. It applies after the ranking's
/// discounts, so an ordinary edit can become obvious.
pub const OBVIOUS: f32 = 2.15;

/// A statement that its block already has is seldom missing from it.
pub const DUPLICATE_EXTRA: f32 = 2.5;

/// What goes wrong in the shape of an `if` is mostly in the one that tests a cell or the bounds.
pub mod branches {
    pub const STRAY_SEMICOLON: f32 = 1.0;
    pub const TEST_FIRST: f32 = 6.0;
    pub const REMOVE_IF_OR_ELSE: f32 = 7.0;
    pub const NEEDLESS_LAST_TEST: f32 = 5.0;
    pub const COPY_BACK_TO_CELL: f32 = 4.5;
    pub const COPY_BACK_ELSEWHERE: f32 = 8.0;
    pub const COPY_BACK_AND_CLEAR_EXTRA: f32 = 0.5;
    pub const ELSE_IF_ON_CELL: f32 = 3.0;
    pub const ELSE_ELSEWHERE: f32 = 5.5;
}

/// A test of one axis with none for the other is plainly incomplete, and one that comes after the
/// element that it guards is plainly too late.
pub mod clauses {
    pub const BOUNDS_FIRST: f32 = 2.0;
    pub const MISSING_AXIS: f32 = 3.0;
    pub const OTHER_CONNECTIVE: f32 = 4.2;
}

/// Outside Python, `a < b < c` is always a bug. An author who overlooks equal values tends to do so
/// in every comparison.
pub mod comparisons {
    pub const CHAINED: f32 = 2.0;
    pub const EVERY_EQUAL_CASE: f32 = 4.0;
    /// For a program in which no test considers equal values. It is just cheaper than to change two
    /// of its comparisons.
    pub const NO_EQUAL_CASE: f32 = 2.2;
}

/// What is left out is mostly the marking of a point, in the first or last round of a loop or after a
/// step. Other statements are seldom wanted twice.
pub mod copies {
    pub const LONE_STEP_FOR_OTHER_AXIS: f32 = 3.5;
    pub const OTHER_FOR_OTHER_AXIS: f32 = 8.0;
    pub const MARK_BESIDE_ITS_LOOP: f32 = 4.0;
    pub const MARK_AFTER_STEP: f32 = 5.0;
    pub const MARK_ELSEWHERE: f32 = 7.0;
    pub const OTHER_BESIDE_ITS_LOOP: f32 = 7.0;
    pub const PRINT_OR_STEP_IN_OTHER_BRANCH: f32 = 6.0;
    pub const OTHER_IN_OTHER_BRANCH: f32 = 8.0;
    pub const SAME_AXES_EXTRA: f32 = 0.3;
    pub const OTHER_AXES_EXTRA: f32 = 2.0;
    pub const INDEX_LEFT_AS_COPIED: f32 = 3.5;
}

/// A statement that does nothing is nearly always a bug.
pub mod discarded {
    pub const NOT_CALLED: f32 = 1.5;
    pub const RESULT_NOT_KEPT: f32 = 1.5;
}

/// A fraction that is copied from paper loses its brackets. A missing term is a long shot, since
/// there are many to choose from.
pub mod formulas {
    pub const BRACKETS: f32 = 4.5;
    pub const TERM_OF_LIMIT: f32 = 8.0;
    pub const TERM_OF_INDEX: f32 = 8.5;
}

/// What is done for both axes is usually wrong for both, so a close pair costs less than either
/// half. The less alike and the further apart the places are, the less likely they are one slip.
pub mod joint {
    pub const ALIKE_AND_CLOSE_EXTRA: f32 = -0.7;
    pub const RENAMING_EXTRA: f32 = 0.3;
    pub const ALIKE_EXTRA: f32 = 0.8;
    pub const CLOSE_EXTRA: f32 = 1.5;
    pub const SCATTERED_EXTRA: f32 = 2.5;
    /// For an edit of only some of a condition's similar clauses. Usually all are wrong, or just one.
    pub const SOME_CLAUSES_EXTRA: f32 = 1.5;
    /// The entries of a table have nothing in common but their values.
    pub const TABLE_ENTRIES_EXTRA: f32 = 3.0;
    pub const TABLE_ROWS_EXTRA: f32 = 2.0;
    /// Each place after the second adds this, for up to `CHARGED_SITES` of them.
    pub const SITE_EXTRA: f32 = 0.3;
    pub const CHARGED_SITES: usize = 4;
    /// An obvious slip is wrong wherever it stands, so each place after the first adds this instead.
    pub const OBVIOUS_SITE_EXTRA: f32 = -0.3;
}

/// A case's `break` is forgotten far more often than any other jump.
pub mod jumps {
    pub const MISSING_BREAK: f32 = 1.5;
    pub const UNUSED_RECURSIVE_RESULT: f32 = 2.0;
    /// A test of bounds is there to skip what follows it.
    pub const AFTER_GUARD: f32 = 4.5;
    pub const OTHERWISE_AFTER_GUARD: f32 = 4.0;
    /// A branch that has printed or settled the answer often has nothing left to do.
    pub const AFTER_RESULT: f32 = 6.0;
    pub const RETURN_FOR_BREAK: f32 = 5.0;
    pub const ELSEWHERE: f32 = 7.5;
}

/// Each of these has a shape that no judge's solution has, so where it is found it is nearly certain.
pub mod leftovers {
    pub const STRAY_LINE: f32 = 1.0;
    /// For an import that only prints use. It costs more, since one of them may print the answer.
    pub const IMPORT_FOR_PRINTS: f32 = 2.0;
    pub const TEST_LOOP: f32 = 0.0;
    pub const SAMPLE: f32 = 0.0;
}

/// What grows or is counted within a round of the outermost loop is what people forget to reset.
pub mod loops {
    pub const RESET_GROWN_LIST: f32 = 3.5;
    pub const RESET_OTHER: f32 = 5.2;
    pub const RESET_BEFORE_LOOP: f32 = 5.5;
    pub const INNER_LOOP_EXTRA: f32 = 2.0;
    /// For a counter that the loop tests, which probably belongs to one round.
    pub const TALLY_EXTRA: f32 = -0.5;
    pub const REVERSE_AFTER_LOOP_EXTRA: f32 = 0.5;
    pub const CLEAR_AFTER_LOOP_EXTRA: f32 = 2.5;
    pub const KEEP_INPUT: f32 = 3.0;
    pub const MEASURE_ONCE: f32 = 4.5;
    /// The runs of a loop that never ends are so costly that this edit must be in the first batch.
    pub const MEASURE_ONCE_TO_END_LOOP: f32 = 1.0;
    /// For making a set of a searched list. A program that is too slow can afford only one batch, so
    /// this edit must be in the first.
    pub const SEARCH_A_SET: f32 = 0.0;
}

/// A position that is worked out and then not kept, tested or restored is a common omission, unless
/// the program already does that somewhere.
pub mod grid_steps {
    pub const KEEP_AFTER_TEST: f32 = 3.0;
    pub const KEEP_ELSEWHERE: f32 = 4.0;
    pub const ALREADY_KEPT_EXTRA: f32 = 5.0;
    pub const FIRST_TEST: f32 = 3.5;
    pub const SECOND_TEST: f32 = 8.0;
    pub const UNDO_STEP: f32 = 3.5;
    pub const SAVE_AND_RESTORE: f32 = 4.6;
    pub const STEP_ONLY_IF_ALLOWED: f32 = 4.0;
    pub const NEW_ELSE_EXTRA: f32 = 0.5;
    pub const IN_ALLOWING_BRANCH_EXTRA: f32 = 2.0;
    pub const SKIP_PRINT_OF_REFUSAL: f32 = 3.5;
    pub const INPUT_PLUS_ONE: f32 = 5.5;
    pub const INPUT_MINUS_ONE: f32 = 5.3;
}

/// The cases that get overlooked are the smallest inputs and the ends of a list. There are many
/// clauses to choose from, so any one of them is a long shot.
pub mod missing_cases {
    pub const RETURN_BELOW_TWO: f32 = 5.0;
    pub const RAISE_TO_TWO: f32 = 6.5;
    pub const BOUND_OF_INDEX: f32 = 6.5;
    pub const DIFFERENT_INDICES: f32 = 7.0;
    /// The values that may need a clause of their own, each with its cost.
    pub const SMALL_VALUES: [(i64, f32); 3] = [(0, 7.5), (1, 7.5), (2, 8.5)];
    /// For an input that the condition does not mention.
    pub const UNTESTED_VARIABLE_EXTRA: f32 = 1.0;
    pub const OTHER_COMPARISON: f32 = 8.0;
}

/// The more two names have to do with each other, the sooner one is written for the other.
pub mod names {
    /// A loop that steps another variable than the one it tests never ends.
    pub const OWN_LOOP_VARIABLE: f32 = 1.5;
    pub const OUTER_LOOP_VARIABLE_AS_LIMIT: f32 = 5.5;
    pub const OTHER_INPUT: f32 = 6.5;
    /// A value that is worked out and never used was meant for somewhere.
    pub const UNUSED_RESULT: f32 = 6.0;
    pub const QUOTED_NAME: f32 = 2.0;
    pub const STALE_LOOP_VARIABLE: f32 = 3.0;
    pub const OPPOSITE_PRINTED: f32 = 4.0;
    pub const OTHER_AXIS_MEMBER: f32 = 4.5;
    pub const OTHER_AXIS: f32 = 4.8;
    pub const SAME_AXIS: f32 = 5.5;
    pub const OTHER_LOOP_VARIABLE: f32 = 6.0;
    pub const OTHER_LIST_OR_FUNCTION: f32 = 6.5;
    pub const OTHER_PRINTED: f32 = 7.0;
    pub const UNRELATED: f32 = 8.5;
    pub const PROBLEM_SIZE: f32 = 6.0;
    pub const ZERO_FOR_LOOP_VARIABLE: f32 = 5.0;
    pub const ZERO_FOR_OTHER: f32 = 8.0;
}

/// Limits are off by one far more often than other numbers are, and large limits most of all.
pub mod numbers {
    /// A number from this up is a limit or a size, wherever it stands.
    pub const LARGE: i64 = 10;
    pub const LARGE_BY_ONE: f32 = 3.0;
    pub const LIMIT_BY_ONE: f32 = 4.5;
    pub const OTHER_BY_ONE: f32 = 5.2;
    /// For a digit in quotes, in a program that keeps other digits as text.
    pub const DIGIT_AS_TEXT: f32 = 4.5;
    pub const TWO_MORE_EXTRA: f32 = 2.5;
    /// For one less where that makes no sense, as for a size or an index of 0.
    pub const ODD_DECREASE_EXTRA: f32 = 3.0;
    pub const SMALL_TO_ZERO_EXTRA: f32 = 0.5;
    pub const LARGE_TO_ZERO: f32 = 9.0;
    pub const LARGE_TWO_LESS: f32 = 6.0;
    pub const SIGN_OF_STEP: f32 = 5.0;
    pub const SIGN_OF_OTHER: f32 = 8.0;
    /// For a small number that may be a code or an index: the others that it may stand for.
    pub const SMALL_CODES: [(i64, f32); 6] =
        [(1, 7.0), (2, 7.0), (3, 7.0), (4, 7.0), (5, 7.3), (6, 7.3)];
    pub const NEXT_POWER_OF_TWO: f32 = 5.0;
    pub const PAST_NEXT_POWER_OF_TWO: f32 = 5.1;
    pub const DOUBLE: f32 = 5.7;
    pub const PAST_DOUBLE: f32 = 6.5;
    pub const TENFOLD: f32 = 5.2;
    pub const PAST_TENFOLD: f32 = 6.0;
    pub const PROBLEM_SIZE: f32 = 7.0;
    /// For a much larger number where the old one is not known to be a size.
    pub const NOT_A_SIZE_EXTRA: f32 = 4.0;
    pub const INPUT_FOR_CONSTANT: f32 = 8.0;
    /// An input that is read and then hardly used has probably been replaced by the sample's value.
    pub const UNUSED_INPUT_FOR_CONSTANT: f32 = 5.5;
    /// For one more or less than the variable that a constant stands for.
    pub const ONE_AWAY_EXTRA: f32 = 1.0;
    /// An inner loop may have to start or end at the variable of the loop around it.
    pub const OUTER_LOOP_VARIABLE: f32 = 6.0;
    pub const EXTREME_FIRST_VALUE: f32 = 4.5;
}

/// Branches that work on a cell are usually chosen by that cell, and write to it.
pub mod places {
    pub const CELL_FOR_ITS_COPY: f32 = 2.0;
    pub const TEST_THE_CELL: f32 = 4.5;
    pub const OTHER_PLACE: f32 = 6.5;
    pub const AND_NEGATED_EXTRA: f32 = 0.2;
}

/// Debug prints are nearly always what they seem, and the plainest print is the answer.
pub mod prints {
    pub const KEEP_PLAINEST: f32 = 2.0;
    pub const KEEP_ANOTHER: f32 = 3.5;
    pub const REMOVE_ONE: f32 = 4.0;
    /// These are only for a program that prints nothing at all.
    pub const PRINT_LAST_VALUE: f32 = 1.0;
    pub const PRINT_VARIABLE: f32 = 3.0;
}

/// To use a variable that has not been read, or to hand `scanf` what it cannot use, is always a bug.
pub mod reading {
    pub const MISSING_ADDRESS: f32 = 1.0;
    pub const UNUSABLE_FORMAT: f32 = 1.5;
    pub const READ_BEFORE_USE: f32 = 1.5;
    /// For a variable that is used and never set. It may instead lack a first value.
    pub const NEVER_READ: f32 = 2.5;
    /// For commas and other signs in a format. The input may really have them.
    pub const SIGNS_IN_FORMAT: f32 = 2.5;
    pub const MOVE_ARGUMENT: f32 = 5.5;
}

/// A right program reads each part of the input once, and uses what it has read.
pub mod rereading {
    pub const SECOND_READ: f32 = 1.5;
    pub const SAME_READING_AGAIN: f32 = 0.0;
    /// For a script that prints and then reads in another way. That print may be only for debugging.
    pub const OTHER_READING_AGAIN: f32 = 3.0;
    /// For a first reading whose values are never used. A right program may skip a count in that way.
    pub const ABANDONED_START: f32 = 2.5;
    pub const UNUSED_READING: f32 = 2.0;
    /// For a row that is unpacked and put together again, which is right if its length never changes.
    pub const WHOLE_ROW: f32 = 3.0;
}

/// What the surroundings add to the cost in a rewrite's row.
pub mod rewrites {
    /// The expression already makes the call that would be added.
    pub const ALREADY_DONE_EXTRA: f32 = 3.5;
    /// A constant index is better replaced by another constant than put into a formula.
    pub const CONSTANT_INDEX_EXTRA: f32 = 4.0;
    /// A second name for a list is nearly always meant to be a copy.
    pub const SECOND_NAME_EXTRA: f32 = -2.5;
    /// The program converts other items of this list, as in `int(a[0])`, but not this one.
    pub const ITEM_LEFT_UNCONVERTED_EXTRA: f32 = -2.0;
    /// The conversion that would be added is one that the program uses elsewhere.
    pub const AUTHORS_OWN_CONVERSION_EXTRA: f32 = -1.0;
    /// The list's items are converted where they are used, so the list itself need not be.
    pub const CONVERTED_LATER_EXTRA: f32 = 2.5;
    /// A function that returns nothing has no other way to keep what it sets.
    pub const IN_VOID_FUNCTION_EXTRA: f32 = -1.5;
    /// What is read is seldom wrong itself, and to change it makes up for a slip elsewhere.
    pub const WHILE_READING_EXTRA: f32 = 1.5;
    /// Four comparisons are all that a test of bounds needs.
    pub const COMPLETE_GUARD_EXTRA: f32 = 3.0;
    /// A number that is no place in a list has no bounds to be tested.
    pub const NOT_A_POSITION_EXTRA: f32 = 5.0;
    /// `a - 1 < b` is better written as `a <= b`, which is tried too.
    pub const SAME_AS_OTHER_SIGN_EXTRA: f32 = 3.0;
    /// A first value that is overwritten before anything uses it changes nothing.
    pub const SET_BEFORE_USE_EXTRA: f32 = 6.0;
    /// Order and copying matter where a list is built or shifted, and seldom elsewhere.
    pub const ON_A_SEQUENCE_EXTRA: f32 = -0.5;
    pub const OFF_A_SEQUENCE_EXTRA: f32 = 1.8;
    /// For a `$?` that is filled by a variable which is not from the input.
    pub const NOT_FROM_INPUT_EXTRA: f32 = 1.5;
    pub const INDEX_FROM_END_OF_SEQUENCE: f32 = 4.0;
    pub const INDEX_FROM_END_ELSEWHERE: f32 = 6.5;
}

/// A swap that ignores the value that it has saved is always a bug.
pub mod saved_values {
    pub const SAVED_VALUE: f32 = 1.5;
}

/// A name that hides another is nearly always a bug in a short program.
pub mod scopes {
    pub const SHARED_LOOP_VARIABLE: f32 = 1.5;
    pub const HIDING_DECLARATION: f32 = 2.0;
    pub const HIDING_WITHOUT_VALUE: f32 = 3.0;
    pub const MISSING_GLOBAL: f32 = 3.5;
}

/// Values are printed with nothing between them more often than with too much.
pub mod separators {
    /// For `/n` in the place of `\n`.
    pub const WRONG_SLASH: f32 = 1.0;
    pub const SEPARATE_VALUES: f32 = 3.5;
    pub const JOIN_VALUES: f32 = 6.0;
    pub const END_ROW: f32 = 5.0;
    /// For a loop that prints rows and never ends a line.
    pub const END_ROW_WHERE_NONE_ENDS: f32 = 2.0;
    pub const FILL_WITH_SPACE: f32 = 4.5;
}

/// A stray line most often resets something or leaves early. A misplaced one is most often just
/// inside or outside the block beside it, and costs more for each line and level that it is away.
pub mod statements {
    pub const DELETE_CLEAR_OF_ARRAY: f32 = 2.5;
    pub const DELETE_INPUT_SHIFT: f32 = 4.0;
    pub const DELETE_RESET_OR_JUMP: f32 = 4.4;
    pub const DELETE_OTHER: f32 = 5.5;
    pub const DELETE_LOOP_READ_OR_INIT: f32 = 7.5;
    /// For a statement that is laid out as if it were in a body that has no braces.
    pub const MISSING_BRACES: f32 = 1.5;
    pub const REINDENT: f32 = 3.2;
    pub const REINDENT_LEVEL_EXTRA: f32 = 0.6;
    pub const MOVE: f32 = 4.2;
    /// This is added each time that the number of lines passed doubles.
    pub const MOVE_DISTANCE_EXTRA: f32 = 0.6;
    pub const MOVE_LEVEL_EXTRA: f32 = 1.1;
    pub const RETURN_OR_TABLE_EXTRA: f32 = 3.0;
    pub const WHOLE_LOOP_EXTRA: f32 = 2.5;
    /// For statements that belong together: one for each axis, or the end of a block.
    pub const NATURAL_RUN_EXTRA: f32 = 0.4;
    pub const OTHER_RUN_EXTRA: f32 = 1.0;
    pub const RUN_STATEMENT_EXTRA: f32 = 0.5;
    /// A line is more often left outside a branch than outside a loop, unless it starts something
    /// afresh for each round.
    pub const INTO_LOOP_EXTRA: f32 = 1.0;
    pub const INIT_TO_START_OF_LOOP: f32 = 4.2;
    pub const INIT_DEEPER_INTO_LOOP_EXTRA: f32 = 2.5;
    pub const INTO_FUNCTION: f32 = 4.5;
}

/// Axes get swapped where they get their meaning: where they are read, or handed to a function.
pub mod swaps {
    pub const AXES_WHERE_READ: f32 = 3.4;
    pub const AXES_WHERE_PASSED: f32 = 3.6;
    pub const INDICES_OF_CELL: f32 = 4.5;
    /// A function is right by its own names, and it is the call that gets them wrong.
    pub const AXES_AS_PARAMETERS: f32 = 4.8;
    pub const AXES_ELSEWHERE: f32 = 5.0;
    pub const PASTED_FROM_OTHER_AXIS: f32 = 5.5;
    /// Of two equal pieces of code, the later is the one that was pasted.
    pub const REPEAT_EXTRA: f32 = -0.5;
    /// `y` before `x` is the suspect order.
    pub const UNUSUAL_ORDER_EXTRA: f32 = -1.2;
    pub const SIDES_OF_ASSIGNMENT: f32 = 5.5;
    pub const OPERANDS: f32 = 7.0;
    pub const TABLE_ENTRIES: f32 = 4.8;
    pub const OTHER_ITEMS: f32 = 6.0;
    pub const LIBRARY_ARGUMENTS: f32 = 7.5;
    pub const NOT_ADJACENT_EXTRA: f32 = 0.4;
    pub const MINUS_TO_OTHER_AXIS: f32 = 4.0;
}

/// A whole table is wrong less often than two of its entries are.
pub mod tables {
    pub const REORDER: f32 = 6.0;
    pub const ADD_OR_REMOVE_FILLER: f32 = 5.0;
    pub const NEGATE: f32 = 5.0;
    /// A list that counts up is often a set of labels where values were meant.
    pub const ZERO_COUNTING: f32 = 3.0;
    pub const ZERO_OTHER: f32 = 6.5;
}

/// A format that does not fit its variable is always a bug. Types are widened by their rows' costs.
pub mod types {
    pub const WRONG_FORMAT: f32 = 1.5;
    /// For a whole number where the answers have decimals, or a format is for a real number.
    pub const WHOLE_FOR_REAL: f32 = 3.0;
    pub const EVERY_DECLARATION_EXTRA: f32 = 0.5;
}

/// To use a name that has no value is always a bug. Its spelling, or a variable that nothing reads,
/// often shows what it should be.
pub mod undefined {
    pub const MISSPELT: f32 = 1.0;
    pub const RENAME_TO_UNUSED: f32 = 1.5;
    pub const RENAME_TO_ANY: f32 = 3.0;
    pub const BOTH_COORDINATES_EXTRA: f32 = -1.5;
    pub const FIRST_VALUE: f32 = 1.5;
}

/// A text that is nearly an expected one, and is in no answer as it stands, is surely misspelt.
pub mod wording {
    pub const REWORD: f32 = 1.0;
    /// This weighs the share of the letters in which the two texts differ.
    pub const DIFFERENCE_WEIGHT: f32 = 2.5;
    /// For a print that asks for the input.
    pub const PROMPT: f32 = 1.5;
    /// For a format that must also print more or fewer values.
    pub const OTHER_VALUES: f32 = 1.5;
    pub const OTHER_VALUES_OF_WHOLE_LINE: f32 = 5.0;
    /// For a format with words, where the answers have none. It may be a debug print instead.
    pub const ONLY_VALUES: f32 = 3.0;
    /// For a text that is right for some cases, and becomes one that the program has elsewhere.
    pub const OTHER_MESSAGE: f32 = 4.5;
    pub const ELSE_WITH_MESSAGE: f32 = 4.5;
    /// A message that the program never prints must be missing somewhere.
    pub const UNUSED_MESSAGE: f32 = 2.5;
    pub const ELSE_WITH_UNUSED_MESSAGE: f32 = 3.0;
    pub const EQUAL_CASE: f32 = 3.5;
    pub const QUOTED_VARIABLE: f32 = 3.0;
    pub const INPUT_FOR_TEXT: f32 = 6.0;
}

/// What the direction and the surroundings do to the cost in a confusion's row.
pub mod words {
    /// For a comparison whose result is thrown away, or an assignment that is tested.
    pub const COMPARISON_OR_ASSIGNMENT: f32 = 1.0;
    /// The two keys are neighbours, and nobody puts a space after the dot of a member.
    pub const DOT_FOR_COMMA: f32 = 1.0;
    /// For a loop that counts away from its limit.
    pub const STEP_TOWARDS_LIMIT: f32 = 1.5;
    /// For a word that is used in the same way elsewhere, such as another index of one list.
    pub const PEER: f32 = 5.3;
    /// Most assignments are meant to be plain.
    pub const FROM_PLAIN_ASSIGNMENT_EXTRA: f32 = 2.5;
    /// One connective of several is less likely to be wrong than all of them.
    pub const ONE_OF_SEVERAL_EXTRA: f32 = 2.5;
    /// Ranges are mostly half open, so a limit more often goes one too far than stops short.
    pub const TO_HALF_OPEN_EXTRA: f32 = -0.5;
    /// Away from lists, ranges include their ends, and it is the equal case that gets overlooked.
    pub const TO_INCLUSIVE_EXTRA: f32 = -0.5;
    /// For `<=` in the place of `<`, and for any other jump in the place of `continue`.
    pub const FROM_USUAL_FORM_EXTRA: f32 = 0.7;
    /// In JavaScript, `for ... in` is written for `for ... of`, but almost never the reverse.
    pub const FROM_OF_EXTRA: f32 = 6.0;
}
