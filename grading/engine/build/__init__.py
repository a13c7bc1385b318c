"""Draw a lab's cases and measure its solutions on them, which gives a Plan."""
