//! Lists the ways in which a table of four directions goes wrong, for any problem that has one.

/// Lists every other order of four entries, each once.
pub fn reorderings<T: Copy + PartialEq>(table: [T; 4]) -> Vec<[T; 4]> {
    let mut orders = vec![table];
    // Each of the 24 ranks is a different sequence of swaps, read as a factorial number.
    for mut rank in 0..24 {
        let mut order = table;
        for place in 0..4 {
            order.swap(place, place + rank % (4 - place));
            rank /= 4 - place;
        }
        if !orders.contains(&order) {
            orders.push(order);
        }
    }
    orders.split_off(1)
}

/// A table of four steps, each a change in two coordinates.
pub type Steps = [[i32; 2]; 4];

/// Lists the tables in which one step is wrong, each with the index of that step. The wrong step
/// changes each coordinate by -1, 0 or 1.
pub fn with_a_wrong_step(right: Steps) -> impl Iterator<Item = (usize, Steps)> {
    (0..4).flat_map(move |index| {
        let short_steps = (-1..=1).flat_map(|first| (-1..=1).map(move |second| [first, second]));
        short_steps.filter(move |&step| step != right[index]).map(move |step| {
            let mut steps = right;
            steps[index] = step;
            (index, steps)
        })
    })
}

/// Lists the tables in which the steps, or those of one coordinate, are in another order, and then
/// those in which both coordinates take the steps of one.
pub fn with_steps_reordered(right: Steps) -> Vec<Steps> {
    let on_one_axis = (0..2).flat_map(move |axis| {
        reorderings(right.map(|step| step[axis])).into_iter().map(move |order| {
            let mut steps = right;
            steps.iter_mut().zip(order).for_each(|(step, change)| step[axis] = change);
            steps
        })
    });
    let mut tables = reorderings(right);
    let only_on_one_axis: Vec<_> = on_one_axis.filter(|steps| !tables.contains(steps)).collect();
    tables.extend(only_on_one_axis);
    tables.extend([0, 1].map(|axis| right.map(|step| [step[axis]; 2])));
    tables
}

/// Works out the steps of a `switch` that lacks some `break`s. Each case runs on into as many later
/// cases as `fall_throughs` says. A case either `adds` to a coordinate or sets it.
pub fn falling_through(right: Steps, fall_throughs: [usize; 4], adds: bool) -> Steps {
    let combine =
        |earlier: i32, later: i32| if adds || later == 0 { earlier + later } else { later };
    std::array::from_fn(|case| {
        [0, 1].map(|axis| {
            right[case..=case + fall_throughs[case]].iter().map(|step| step[axis]).fold(0, combine)
        })
    })
}

/// How many more cases each runs on into, if none ends in `break`.
pub const NO_BREAKS: [usize; 4] = [3, 2, 1, 0];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reorderings_leave_out_the_table_itself_and_repeats() {
        assert_eq!(reorderings([1, 2, 3, 4]).len(), 23);
        assert_eq!(reorderings([0, 0, -1, 1]).len(), 11);
    }

    #[test]
    fn a_case_that_falls_through_adds_or_overwrites() {
        let right = [[0, 1], [0, -1], [-1, 0], [1, 0]];
        assert_eq!(falling_through(right, [1, 0, 0, 0], true)[0], [0, 0]);
        assert_eq!(falling_through(right, [1, 0, 0, 0], false)[0], [0, -1]);
    }
}
