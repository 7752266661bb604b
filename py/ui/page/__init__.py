"""The page itself: elements, handlers, the stage and the controls that screens share."""
