"""What earlier games make clear about a player, in words."""

from collections.abc import Mapping

from cluedo_cli.rivals.tells import Rate, Tell

_DEEDS = {
    Tell.BLUFFS: "names a card from their own hand",
    Tell.REPEATS: "names the same suspect or weapon twice running",
    Tell.COPIES: "copies a suspect or weapon from the player before",
    Tell.STAYS: "names the same room as last time",
}


def habit_texts(name: str, rates: Mapping[Tell, Rate]) -> tuple[str, ...]:
    """A sentence, without its full stop, for each of a player's tells."""
    return tuple(_habit_text(name, _DEEDS[tell], rate) for tell, rate in rates.items())


def _habit_text(name: str, deed: str, rate: Rate) -> str:
    tenths, games = round(10 * rate.share), f"({rate.games} games)"
    if tenths == 0:
        return f"{name} hardly ever {deed} {games}"
    if tenths == 10:
        return f"{name} nearly always {deed} {games}"
    return f"{name} {deed} in {tenths} of 10 suggestions {games}"
