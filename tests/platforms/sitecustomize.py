"""For Python under Wine: makes its clock tick as that of Windows does, 64 times a second.

Dask waits until several readings of the clock are equal, which Wine's finer ones never are.
"""

import time

_fine = time.time
time.time = lambda: _fine() * 64 // 1 / 64
