"""From a student's files to a Program for each exercise. The code is parsed here, and never run."""
