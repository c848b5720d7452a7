"""A twist on dice: a number wears down by 1 as the die picks it up."""

import dicedragon as dd


def solve(text):
    cells, (row, column), commands = dd.Case("dice", text).args
    die, output = dd.Dice(), ""
    for command in commands:
        down, right = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
        if 0 <= row + down < len(cells) and 0 <= column + right < len(cells[0]):
            row, column, die = row + down, column + right, die.rolled(command)
            if number := cells[row][column]:
                die, cells[row][column] = die.replace(bottom=number - 1), 0
            else:
                cells[row][column] = die.bottom
            output += f"{die.top}\n"
    return output


problem = dd.Problem("wear", like="dice", solve=solve)
