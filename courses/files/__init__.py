"""A course as plain files: folders, archives, import plans, notebooks and the bundled course."""
