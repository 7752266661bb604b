"""The playroom, where what a child has won in both games comes together."""
