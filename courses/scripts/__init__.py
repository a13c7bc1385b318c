"""Build a lesson's outputs, figures and explorers."""
