"""Work that WeasyPrint would repeat for every card, done once. None of it changes a byte of the PDF.

These reach into WeasyPrint, which is why its version is pinned. They are in force only while faces are laid out.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from .library import weasyprint

Result = TypeVar("Result")
_MOST_STYLES = 1500
_INLINE = (3, 4)  # The cascade's ranks for an author's declarations. Our style sheets are a user's.


def on_a_roomy_stack(function: Callable[[], Result]) -> Result:
    """CPython maps memory for frames 16 kB at a time and unmaps it at once, which deep recursion does ceaselessly.

    A call with a huge frame makes it map a block with room for all the calls within.
    """
    return function()


on_a_roomy_stack.__code__ = on_a_roomy_stack.__code__.replace(co_stacksize=2**16)


class Shortcuts:
    """Keeps computed styles from one layout to the next, for one font configuration."""

    def __init__(self) -> None:
        self._styles: dict[object, Any] = {}
        self._sheets: list[Any] = []

    @contextmanager
    def taken(self, sheets: list[Any]) -> Iterator[None]:
        if sheets != self._sheets or len(self._styles) > _MOST_STYLES:
            self._styles, self._sheets = {}, sheets
        css, layout, parser = weasyprint().css, weasyprint().layout, weasyprint().tinyhtml5.inputstream
        changes: list[tuple[Any, str, Any]] = [
            (parser, "characters_until_regex", _SCANNERS),
            (css.StyleFor, "set_computed_styles", self._reusing(css.StyleFor.set_computed_styles)),
            (layout, "make_margin_boxes", lambda *_: ()),  # A card has no margins, yet 16 boxes would be made for them.
            (layout.inline, "strut", _kept_on_style(layout.inline.strut)),
        ]
        before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
        try:
            for change in changes:
                setattr(*change)
            yield
        finally:
            for change in before:
                setattr(*change)

    def _reusing(self, compute: Callable[..., None]) -> Callable[..., None]:
        def set_computed_styles(styles: Any, element: Any, parent: Any, **rest: Any) -> None:
            where, computed = (element, rest.get("pseudo_type")), styles.get_computed_styles()
            if not hasattr(element, "attrib"):  # A page.
                return compute(styles, element, parent, **rest)
            # A style sheet's values live as long as it does. Those from attributes are new each time.
            cascaded = styles.get_cascaded_styles().get(where, {})
            values = tuple((name, id(value), at) for name, (value, at) in cascaded.items() if at[0] not in _INLINE)
            inline = len(values) < len(cascaded) and tuple(pair for pair in element.items() if pair[0] != "data-n")
            key = id(computed.get((parent, None))), where[1], values, inline
            if key not in self._styles:
                compute(styles, element, parent, **rest)
                self._styles[key] = computed[where]
            computed[where] = self._styles[key]
            return None

        return set_computed_styles


def _kept_on_style(strut: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def kept(style: Any) -> Any:
        try:
            return style.cardwright_strut
        except AttributeError:
            style.cardwright_strut = strut(style)
            return style.cardwright_strut

    return kept


class _Scanners(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 means to keep these patterns, but files them under the wrong key and so builds one for each tag."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, only_these = key
        self[key] = re.compile(f"[{'' if only_these else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


_SCANNERS = _Scanners()
