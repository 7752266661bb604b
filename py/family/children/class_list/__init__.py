"""A pasted class list: its table, its headings, the names in it and a teacher's corrections."""
