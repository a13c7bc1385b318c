"""Build labs and grade code, without Django.

building    draws cases and measures the reference and the known mistakes on them: a Plan
vetting     finds the faults of a built lab that keep it from being published
judging     runs a student's code on their cases of a Plan and compares, outside the sandbox
"""
