"""How many cores this process may use."""

import math
import os
from pathlib import Path

_CONTAINER_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """Count the cores, heeding the affinity mask and a container's CPU quota."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    try:
        quota, period = map(int, _CONTAINER_QUOTA.read_text("ascii").split())
    except (OSError, ValueError):  # no container, or a quota of "max"
        return cores
    return max(1, min(cores, math.ceil(quota / period)))
