"""What all pages share: middleware, the handling of forms and errors, and charts."""
