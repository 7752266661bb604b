"""The benchmarks of `python3 run.py bench`. Each module has a `run()` that prints."""
