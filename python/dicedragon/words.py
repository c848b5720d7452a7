"""The module in which stored pickles look for `Phrase`."""

from .translation import Phrase as Phrase
