"""Writing what was fitted into the model's file, with each weight beside its feature's name."""

import json
import re

import numpy as np

from cluedo_cli.rivals.kinds import FEATURES_BY_HABIT, SPANS
from cluedo_cli.rivals.model import SHIPPED


def tables_of(kinds):
    """For each habit, a row for each feature with a column for each kind."""
    rows = np.round(kinds, 2).T + 0.0
    return {
        habit: dict(zip(features, rows[SPANS[habit]].tolist(), strict=True))
        for habit, features in FEATURES_BY_HABIT.items()
    }


def save(**sections):
    text = json.dumps(json.loads(SHIPPED.read_bytes()) | sections, indent=1)
    SHIPPED.write_text(
        re.sub(r"\[[^][]*\]", lambda row: json.dumps(json.loads(row[0])), text) + "\n"
    )
