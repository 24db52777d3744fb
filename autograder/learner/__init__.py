"""What a student's own commands do, on their own machine."""
