"""What a plugin needs besides the model: the hooks' records, and helpers for each role.

`plugin.pyi` lists the names, and docs/programmers/plugins.md shows them at work.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub("cwkit", __file__)
