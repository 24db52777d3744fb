"""The course author's tools: derive the stubs and recordings, and prove the graders."""
