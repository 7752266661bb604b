"""The monsters that games and toys share: their parts, feelings, paint and album."""
