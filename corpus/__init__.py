"""What an annotated corpus is: documents, edits, reasoning, comparison and formats. No Django and no ML."""
