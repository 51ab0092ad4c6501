import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright.generator.faces.markup import letters_in, markup, read, split, symbols


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("**a** *b* ***c***", "<b>a</b><i> b</i><b><i> c</i></b>"),
        ("**a *b* c**", "<b>a</b><b><i> b</i></b><b> c</b>"),
        ("**A**ttack", "<b>A</b>ttack"),
        ("2*3*4 and 2 * 3 * 4 and 2**3**4", "2*3*4 and 2 * 3 * 4 and 2**3**4"),
        ("7*7 **now**", "7*7<b> now</b>"),
        ("**open", "**open"),
        ("*a\n\nb*", '*a<span class="gap"></span>b*'),
        ("a \r\n b\n \n\nc\n", 'a<br>b<span class="gap"></span>c'),
        (r"\*a\* C:\maps", r"*a* C:\maps"),
        ("<i>{{ x }} &amp;", "&lt;i&gt;{{ x }} &amp;amp;"),
        (r":spade::club: \:spade: :nothing: 12:30:45", "♠♣ :spade: :nothing: 12:30:45"),
        ("a:b:spade:", "a:b♠"),
    ],
)
def test_markup(written, expected):
    assert markup(written) == expected


def test_names_take_symbols_but_no_emphasis():
    assert symbols("*A*:heart: x:y:club:") == "*A*♥ x:y♣"


TEXTS = st.lists(st.sampled_from(["*", "**", " ", "\n", "\n\n", "a", "Bc", "-1", "<", "&", "\\", ":spade:"])).map(
    "".join
)


@given(TEXTS)
def test_markup_loses_nothing_but_its_own_signs(text):
    def kept(written):
        return re.sub(r"[\s*\\\u2060]", "", written).replace(":spade:", "♠")

    assert kept(html.unescape(re.sub("<[^>]*>", "", str(markup(text))))) == kept(text)


@given(TEXTS, st.integers(1, 30))
def test_a_split_keeps_each_letter_and_its_emphasis(text, letters):
    def inked(styled):
        return [pair for pair in zip(styled, styled.styles, strict=True) if not pair[0].isspace()]

    head, tail = split(text, letters)
    assert inked(head) + inked(tail) == inked(read(text))
    assert letters_in(head) <= letters


def test_a_split_keeps_a_modifier_with_its_noun():
    assert split("It takes -1 Health now", 11) == ("It takes", "-1 Health now")
