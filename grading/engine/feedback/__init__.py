"""Tell a student what is wrong with their answer."""
