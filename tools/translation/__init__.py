"""Keeps the catalogues in step with the code. It is not in the wheel."""
