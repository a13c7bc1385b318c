"""Classes: their members, calendar, rules and items, and the work that they receive."""
