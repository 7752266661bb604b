"""The page: screens, input, motion, sound and storage. Nothing here knows a particular game."""
