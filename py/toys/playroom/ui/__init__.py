"""The playroom's screens, and the bedroom where its monsters sleep."""
