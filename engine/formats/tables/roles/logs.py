"""A log of pulls has a row for each, and so lacks what every other arm would have paid. It cannot be played."""

from engine.core.errors import InputError
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.names import words_in
from engine.text.words import quoted

_CHOICES = {"arm", "action", "item", "ad", "article", "variant", "choice", "option", "machine", "bandit", "expert"}
_REWARDS = {
    *("reward", "payoff", "payout", "loss", "outcome", "result"),
    *("click", "clicked", "conversion", "converted", "success", "rating"),
}
_FILLERS = {"id", "index", "no", "name", "chosen", "selected", "pulled", "played", "shown", "displayed", "is", "user"}


def looks_like_log(table: Table) -> bool:
    return _choice_and_reward(table) is not None


def refuse_log(table: Table) -> None:
    if found := _choice_and_reward(table):
        choice, reward = (quoted(column.name) for column in found)
        raise InputError(
            f"This is a log of pulls: {choice} is what was pulled, and {reward} what came of it. "
            "A run needs what every arm or expert would have got: a column for each of them, and a row for each round."
        )


def may_name_players(column: Column) -> bool:
    """Then the table has a row for each expert or arm, and not a column."""
    return _is_called(column, {"expert", "arm"}) and not column.has_values


def _choice_and_reward(table: Table) -> tuple[Column, Column] | None:
    rewards = [column for column in table.columns if _is_called(column, _REWARDS)]
    choices = [column for column in table.columns if _is_called(column, _CHOICES)]
    if len(choices) > 1 and not rewards:
        return None
    others = [column for column in table.columns if column not in rewards + choices]
    if choices and not rewards and len(others) == 1 and words_in(choices[0].name)[:1] == ["arm"]:
        rewards = others
    if rewards and not choices and len(others) == 1:
        choices = [column for column in others if _repeats_names(column)]
    if choices and rewards:
        return choices[0], rewards[0]
    return None


def _is_called(column: Column, names: set[str]) -> bool:
    """“chosen_arm” and “Arm ID” are called arm, but “arm 1” is not."""
    words = [word.removesuffix("s") for word in words_in(column.name) if word not in _FILLERS]
    return len(words) == 1 and words[0] in {name.removesuffix("s") for name in names}


def _repeats_names(column: Column) -> bool:
    """Words, or whole numbers that cannot be rewards."""
    is_named = not column.has_values or (all(map(str.isdigit, column.present)) and not column.is_binary)
    return is_named and len(column.distinct) < len(column.cells)
