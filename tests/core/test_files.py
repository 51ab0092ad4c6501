import pytest

from cardwright.core.errors import UsageError
from cardwright.core.files import replacing, write_atomically


def test_a_failed_write_leaves_the_earlier_file_and_no_litter(tmp_path):
    path = tmp_path / "out.pdf"
    path.write_text("earlier")
    with pytest.raises(UsageError, match="No space left"), replacing(path) as temporary:
        temporary.write_text("half")
        raise OSError(28, "No space left on device")
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "real").write_text("earlier")
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"later")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "later"


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(UsageError, match="folder"):
        write_atomically(tmp_path, b"")
