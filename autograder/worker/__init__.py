"""The side that runs a student's code. Nothing here is trusted once that code has been loaded."""
