"""`course release`: the student package, the notebooks and the nbgrader course."""
