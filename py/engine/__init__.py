"""The engine: matches, chance, options, seats, saves, links and spoken lines.

It needs no browser.
"""
