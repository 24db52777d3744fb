"""The trusted side: runs checks against a worker, and turns what it sees into marks and feedback."""
