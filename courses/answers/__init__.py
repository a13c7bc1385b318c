"""Read what students type or upload, and show scores. No Django."""
