"""A lesson's page and API: reading, prompts, scripts and the assessment."""
