"""The notes of what each child has practised."""
