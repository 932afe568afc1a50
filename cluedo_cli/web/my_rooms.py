"""The rooms as the pad offers them on my turn: in order of merit, each with its best suggestion."""

from typing import Any

from cluedo_cli.advice.rooms import Way
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.actions import Show, Suggest
from cluedo_cli.game.deck import ROOM
from cluedo_cli.wording.rooms import room_note


def my_rooms(found: Recommendation) -> list[dict[str, Any]] | None:
    """Every room, since I may be in any. It is None if no suggestion is advised."""
    action = found.advice.action
    advised = action.trio if isinstance(action, Suggest) else None
    if isinstance(action, Show) or not (found.rooms.plans or advised):
        return None
    if advised and not found.rooms.plans:  # it is solved, and any room will do for a test
        rooms = sorted(found.game.table.deck.categories[ROOM], key=lambda r: r != advised[ROOM])
        return [
            {"room": room, "cards": [*advised[:ROOM], room], "isBest": room == advised[ROOM]}
            for room in rooms
        ]
    in_reach = [plan for plan in found.rooms.open_plans if plan.by != Way.STAY]
    if advised and not found.leads_with_rooms:
        best = [advised[ROOM]]
    elif shortcut := found.rooms.shortcut:
        best = [shortcut.to]
    else:
        best = [plan.room for plan in in_reach if plan.group == in_reach[0].group]
    plans = sorted(found.rooms.plans, key=lambda plan: (plan.room not in best, not plan.by))
    return [
        {
            "room": plan.room,
            "cards": advised if advised and plan.room == advised[ROOM] else plan.trio,
            "isBest": plan.room in best,
            "note": room_note(found.rooms, plan) if found.game.has_unnoted_moves else "",
        }
        for plan in plans
    ]
