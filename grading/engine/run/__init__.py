"""Run a solution, or an instructor's checks, in the sandbox."""
