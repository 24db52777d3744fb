"""From a download to each student's work. docs/formats.md states the rules.

archives lists folders and zips, layouts says whose each entry is, files reads one student's entries,
and hand_in picks what to mark. roster matches them to the class list, which sheets reads.
"""
