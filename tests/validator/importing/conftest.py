import textwrap

import pytest
import yaml

from cardwright.core.errors import ContentError
from cardwright.games.registry import require_game
from cardwright.validator.importing.importing import import_text


@pytest.fixture
def imports(tmp_path):
    """Import dedented text, and return the result."""

    def imports(text, game="7tv", file="list.txt", **options):
        text = textwrap.dedent(text).lstrip("\n")
        return import_text(text, file, require_game(game), tmp_path / "new.yaml", **options)

    return imports


@pytest.fixture
def read(imports):
    """The imported file's keys, as a standard parser reads them."""
    return lambda *words, **options: yaml.safe_load(imports(*words, **options).yaml)


@pytest.fixture
def refused(imports):
    """The errors of an import that must fail."""

    def refused(*words, **options):
        with pytest.raises(ContentError) as caught:
            imports(*words, **options)
        return [found for found in caught.value.diagnostics if found.severity == "error"]

    return refused
