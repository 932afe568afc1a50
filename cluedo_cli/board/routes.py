"""Distances and legal paths on the board, and the chances of the dice."""

from collections import Counter, deque
from collections.abc import Iterator, Set
from functools import cache, lru_cache
from itertools import product

from cluedo_cli.game.board import Board, Place, is_room
from cluedo_cli.game.deck import Card
from cluedo_cli.game.movement import DIE_FACES, largest_roll

FAR = 10_000  # the distance to a place that can't be reached


@cache
def roll_chances(dice: int) -> dict[int, float]:
    """The chance of each total that so many dice can roll."""
    totals = Counter(sum(faces) for faces in product(range(1, DIE_FACES + 1), repeat=dice))
    return {total: count / DIE_FACES**dice for total, count in totals.items()}


def distances(
    board: Board, start: Place, occupied: Set[Place], within: int = FAR
) -> dict[Place, int]:
    """The fewest steps from `start` to each place, by breadth-first search.

    A walk ends in a room and never crosses one. Places beyond `within` steps are left out.
    """
    steps = {start: 0}
    queue = deque([start])
    while queue and steps[queue[0]] < within:
        here = queue.popleft()
        for there in board.neighbours[here]:
            if there not in steps and there not in occupied:
                steps[there] = steps[here] + 1
                if not is_room(there):
                    queue.append(there)
    return steps


@lru_cache(maxsize=1024)
def steps_from(board: Board, place: Place) -> dict[Place, int]:
    """The fewest steps between this place and each other one, on an empty board."""
    return distances(board, place, frozenset())


def find_path(
    board: Board, start: Place, end: Place, roll: int, occupied: Set[Place]
) -> list[Place] | None:
    """Find a legal path for a roll by depth-first search, or give None if there is none.

    The path leaves out its start. It reaches a room in at most `roll` steps, and a square in
    exactly that many. No square is visited twice, and no move ends in the room that it left.
    """
    if end == start or end in occupied or end not in board.neighbours:
        return None
    if is_room(end):
        to_go = distances(board, end, occupied, within=roll)
        roll = min(roll, to_go.get(start, FAR))
    else:
        to_go = steps_from(board, end)

    def walks(path: list[Place], left: int) -> Iterator[list[Place]]:
        for there in board.neighbours[path[-1]]:
            if there == end:
                if left == 1:
                    yield [*path[1:], end]
            elif to_go.get(there, FAR) < left and not (
                is_room(there) or there in occupied or there in path
            ):
                yield from walks([*path, there], left - 1)

    # Squares alternate like a chessboard's, so half of them are out for any roll.
    if not is_room(start) and not is_room(end) and (roll - to_go.get(start, FAR)) % 2:
        return None
    return next(walks([start], roll), None)


def reachable(
    board: Board, start: Place, roll: int, occupied: Set[Place]
) -> dict[Place, list[Place]]:
    """Every place where this roll can end, with a path to it."""
    near = distances(board, start, occupied, within=roll)
    paths = {place: find_path(board, start, place, roll, occupied) for place in near}
    return {place: path for place, path in paths.items() if path}


def room_chances(board: Board, start: Place, dice: int, occupied: Set[Place]) -> dict[Card, float]:
    """Each room's chance of being in reach of the next roll."""
    steps = distances(board, start, occupied, within=largest_roll(dice)) | {start: FAR}
    rolls = roll_chances(dice).items()
    return {
        room: round(sum(p for total, p in rolls if total >= steps.get(room, FAR)), 12)
        for room in board.letters
    }
