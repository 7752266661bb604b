"""What every game shares: chance, matches, computer seats and saves. Nothing here needs a browser."""
