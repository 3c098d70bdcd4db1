"""Projects, their people and documents, and who does what."""
