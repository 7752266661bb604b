"""The page behind the gate, with a file for each of its sections."""
