"""Takes a mail or a mailbox apart, within the limits."""

import re
from email import message_from_bytes
from email.message import Message
from itertools import count

from cwkit import limits
from cwkit.source.source import Source

_MAIL = re.compile(
    rb"(?:From .*\n)?(?:[!-9;-~]++:.*\n(?:[ \t].*\n)*+)*?content-(?:type|transfer-encoding):",
    re.IGNORECASE,
)
_NEXT_MAIL = re.compile(rb"^From \S++ .*\n(?=[!-9;-~]++:)", re.MULTILINE)
_SNIFFED = 1 << 18
_LONGEST_HEADER = 1000
"""Its parameters take quadratic time to split. A boundary has at most 70 characters."""


def is_mail(data: bytes) -> bool:
    """Whether a file starts with the headers of a mail that may have encoded parts."""
    return bool(_MAIL.match(data, 0, _SNIFFED))


def parts_of(source: Source) -> list[bytes]:
    """Return the decoded texts and attachments."""
    limits.MAIL_LINES.check(max(map(source.data.count, (b"\n", b"\r"))), source.name)
    numbers = count(1)

    class Part(Message):
        """The parser has no limits of its own, but it makes and nests its parts through these."""

        depth = 0

        def __init__(self) -> None:
            super().__init__()
            limits.RESULTS.check(next(numbers), source.name)

        def attach(self, payload: Message | str) -> None:
            assert isinstance(payload, Part)
            payload.depth = self.depth + 1
            limits.NESTING.check(payload.depth, source.name)
            super().attach(payload)

        def set_raw(self, name: str, value: str) -> None:
            if name.lower() in ("content-type", "content-transfer-encoding") and name not in self:
                super().set_raw(name, value[:_LONGEST_HEADER])

    try:
        mails = (message_from_bytes(x, Part) for x in _NEXT_MAIL.split(source.data))
        parts = [part.get_payload(decode=True) for mail in mails for part in mail.walk()]
    except (ValueError, TypeError, LookupError):  # from parameters that make no sense
        raise source.error(None, "the mail is damaged", "save its text or its attachment") from None
    return [part for part in parts if isinstance(part, bytes)]
