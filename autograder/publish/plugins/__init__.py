"""What judge_config.py plugs into nbgrader. Assignments that are not ours pass through as before."""
