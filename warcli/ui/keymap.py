"""A screen's keys as one table, which feeds its dispatch, its legend and its help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Binding(Generic[T]):
    keys: tuple[str, ...]  # as `Key.name` gives them
    label: str  # for the legend, or "" to leave it out
    action: Callable[[], T]
    help: str = ""  # if it needs more words than the label
    shown_as: str = ""  # if not as the first key

    @property
    def title(self) -> str:
        first = self.keys[0]
        return self.shown_as or (first.capitalize() if len(first) > 1 else first)


def action_for(bindings: Iterable[Binding[T]], key: str) -> Callable[[], T] | None:
    return next((binding.action for binding in bindings if key in binding.keys), None)


def legend(bindings: Iterable[Binding[T]]) -> dict[str, str]:
    return {binding.title: binding.label for binding in bindings if binding.label}


def explained(bindings: Iterable[Binding[T]]) -> dict[str, str]:
    return {binding.title: text for binding in bindings if (text := binding.help or binding.label)}
