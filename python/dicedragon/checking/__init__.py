"""Checking one solution."""

from .api import check
from .report import Report

__all__ = ["Report", "check"]
