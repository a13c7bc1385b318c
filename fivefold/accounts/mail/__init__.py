"""Every mail that the site sends, and its delivery."""
