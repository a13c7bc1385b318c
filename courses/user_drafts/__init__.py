"""One store for all that users type: lab code, answers, scripts, cards and the admin's forms."""
