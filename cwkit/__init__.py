"""cwkit: lay out, fill, convert and print crosswords.

`__init__.pyi` lists the public names, and docs/programmers/api.md explains them. Each is imported
on first use, so that a command pays only for what it needs.
"""

import lazy_loader

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
