"""Reading a download: the folder or zip that holds a class's work.

`download.open_download` lists its files as `Entry` values, with help from `archives`.
`layout.read_roster` then asks the `platforms` whose each file is, and groups the entries into a
`Submission` for each attempt of each `Student`. The grader calls both, and hands each submission's
files to the search for a solution. Nothing is extracted to disk, and no link is followed.
"""
