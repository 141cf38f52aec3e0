"""Chooses the generator for a job, and reports its wrong results."""

from collections.abc import Iterator
from contextlib import contextmanager

from cwkit.errors import InputError
from cwkit.extension.options import configured
from cwkit.extension.records import Generator
from cwkit.extension.registry import blame, fault_of, installed
from cwkit.model.quiz import Style


class WrongLayout(Exception):
    """A generator's result breaks a rule."""


def choose_generator(name: str | None, style: Style, *, pinned: bool) -> Generator:
    """Return the generator of that name, or the best for the style, with its options."""

    def suits(generator: Generator) -> bool:
        return style in generator.styles and (generator.takes_pins or not pinned)

    chosen = installed().get(Generator, name, suits)
    if not suits(chosen):
        lack = "keep words in place" if style in chosen.styles else f"make the style {style}"
        able = " or ".join(x.name for x in installed().available(Generator) if suits(x))
        hint = f"choose {able}, or leave out --generator" if able else "install one that can"
        raise InputError(f'the generator "{chosen.name}" cannot {lack}', hint=hint)
    return configured(chosen)


@contextmanager
def verifying(generator: Generator, path: str | None) -> Iterator[None]:
    """Report a `WrongLayout`, or any unexpected exception, as the generator's fault."""
    with blame(generator, path):
        try:
            yield
        except WrongLayout as fault:
            raise fault_of(generator, f"gave a wrong layout: {fault}", path) from None
