"""Names a puzzle in a pupil's result."""

import json
from hashlib import sha256

from cwkit.model.puzzle import Puzzle


def fingerprint(puzzle: Puzzle) -> str:
    """Return a hash of the solved grid. Other clues, aids or titles do not change it.

    Results that pupils have saved hold it, so what is hashed must stay as it is.
    """
    return sha256(json.dumps(puzzle.rows).encode()).hexdigest()[:16]
