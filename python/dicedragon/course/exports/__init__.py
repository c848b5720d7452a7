"""What a course hands to others, so that they or their tools can do the grading.

`statement` words the problem for students, and `built_in` has what is particular to dice and
dragon. `plain`, `kattis` and `gradescope` each turn an `Assignment` into one format of `dicedragon
export`, and write it through `output`. `autograder` is the program that the Gradescope export runs.
"""
