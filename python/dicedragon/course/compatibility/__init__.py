"""Opening what earlier releases stored, so that no other file need know how they did it.

`format1` converts the results folders and gradebooks of 0.1.0. `pickles` keeps the names under
which pickles look for this package's classes and their fields.
"""
