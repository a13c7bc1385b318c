"""Today, the course map, Progress and Grades."""
