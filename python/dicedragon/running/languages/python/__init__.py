"""Python: this interpreter with only its standard library, started by `guests/launcher.py`."""
