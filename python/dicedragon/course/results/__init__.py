"""A class's results for one problem, and the folder that keeps them.

`ClassResults` holds a `StudentRecord` of every attempt for each student, and works out each one's
`Standing`: the attempt that counts. `folder` reads and writes a results folder, in which `storage`
keeps the results whole, `corrections` reads the instructor's changes, and `pages` and `feedback`
show them. Nothing here runs a program.
"""
