"""Check, publish, import and try out content. These run in a worker's sandbox."""
