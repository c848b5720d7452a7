"""Keeps `dicedragon.words.Phrase` importable, for the pickles of earlier releases."""

from .translation import Phrase as Phrase
