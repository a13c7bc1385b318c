"""A day's questions: marking them, students' attempts, and regrades after a corrected key."""
