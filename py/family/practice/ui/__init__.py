"""The practice notes on the page: taking them, and showing them to a grown-up."""
