"""Build labs and grade code, without Django.

`build` makes a `plan`. `judging` runs a student's code on its cases, compares the answers outside
the sandbox, and writes the feedback.
"""
