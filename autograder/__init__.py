"""The engine behind the `course` command. docs/architecture.md follows a submission through it."""
