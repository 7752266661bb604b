"""The trail: a row of games that leads a child from three pictures to the printed rules."""
