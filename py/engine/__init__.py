"""What games share: chance, matches, computer seats and saves. None of it needs a browser."""
