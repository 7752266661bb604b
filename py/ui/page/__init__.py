"""The page itself: elements, screens, motion and the controls that screens share."""
