"""The same picture in two languages: coins and heads, or hypotheses and mistakes."""

from typing import NamedTuple

from engine.bounds.settings import Coins
from engine.text.words import counted


class CoinWords(NamedTuple):
    coin: str
    head: str
    flip: str
    share: str
    bias: str
    luckiest: str
    faces: tuple[str, str]  # of a tail and a head

    def coins(self, count: int) -> str:
        return counted(count, self.coin)

    def score(self, heads: int, flips: int) -> str:
        return f"{counted(heads, self.head)} in {counted(flips, self.flip)}"


OF_COINS = CoinWords("coin", "head", "flip", "share of heads", "chance of heads", "luckiest", ("T", "H"))
OF_HYPOTHESES = CoinWords(
    "hypothesis", "mistake", "example", "training error", "true error", "best-looking", ("✓", "✗")
)


def words_for(settings: Coins) -> CoinWords:
    return OF_HYPOTHESES if settings.as_hypotheses else OF_COINS
