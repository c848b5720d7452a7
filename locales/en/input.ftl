## Bad input

error-at = line { $line }, column { $column }: { $error }
error-among = { $error } ({ $thing } { $index } of { $count })
error-out-of-range = { $field } is { $found }, but must be in { $min }..{ $max }
error-not-a-number = found { $found }, but expected { $field }, a whole number in { $min }..{ $max }
error-not-an-integer = { $field } is { $found }, but must be an integer in { $min }..{ $max }
error-not-a-direction = { $field } is { $found }, but must be one of the letters E, W, N, S or a
    number in { $min }..{ $max }
error-missing = the input ends here, but expected { $field }, in { $min }..{ $max }
error-extra = found { $found }, but expected the input to end after { $after }
error-after-commands = the commands (K is { $count })
error-after-curves = the curves (N is { $count })
error-start-cell = the start cell (row { $row }, column { $column }) is { $found }, but must be 0
error-empty-map = the map is { $rows } x { $columns }, but needs at least one cell
error-leaves-grid = the curve "{ $curve }" leaves the grid at { $point }; every point must lie in
    0..100
error-too-many = { $count } { $things } are too many; the limit is 2^{ $power } = { $most }
error-input-too-long = the input is over 1 MB, far past the judge's limits; see --no-limits
error-no-such-line = there is no line { $line }: the answer has { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
error-out-of-memory = there is not enough memory for this
error-interrupted = interrupted

# Any other name is a parameter's, and is the same in every language.
field = { $name ->
        [dice-n] N (the number of rows)
        [dice-m] M (the number of columns)
        [dice-x] x (the start's row)
        [dice-y] y (the start's column)
        [dice-k] K (the number of commands)
        [start-row] the start's row
        [start-column] the start's column
        [area] the number of cells
        [cell] a cell
        [command] a command (1 east, 2 west, 3 north, 4 south)
        [dragon-n] N (the number of curves)
        [dragon-x] x (the start's column)
        [dragon-y] y (the start's row)
        [dragon-d] the direction (0 right, 1 up, 2 left, 3 down)
        [dragon-g] the generation
       *[other] { $name }
    }
thing = { $name ->
        [cell] cell
        [command] command
       *[curve] curve
    }
things = { $name ->
        [cells] cells
        [commands] commands
        [steps] steps in a trace
        [segments] segments in a grid
        [rows] rows of a table
        [points] points in an array
       *[items] items in a list
    }

## Bad arguments

either = { $first } or { $second }
error-problem = the problem is { $found }, but must be { $known }
error-language = the language is { $found }, but must be one of { $known }
error-layout = the layout is { $found }, but must be one of { $known }
error-not-positive = { $name } is { $found }, but must be a positive number
error-no-file = { $file }: No such file or directory
error-ending = the output is { $path }, but must end in { $endings }
error-claimed = { $path } belongs to a gradebook or an export; write it elsewhere
