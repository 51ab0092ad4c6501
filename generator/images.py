"""Pictures: found, checked, turned upright, cropped to their frame and scaled for print."""

import hashlib
import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

from ..core import limits
from ..core.codes import LIMIT_EXCEEDED, OUTSIDE_FOLDER
from ..core.diagnostics import Code, diagnose
from ..core.errors import ContentError
from ..core.paths import is_inside
from ..core.printables import Picture
from .faces.codes import BAD_IMAGE, MISSING_IMAGE

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
_FORMATS = ("JPEG", "PNG", "WEBP")
_RESAVE = "Save it again as JPEG, PNG, WebP or SVG."
# A face is above the middle of a portrait, and near the top of a tall picture of a whole figure.
_PORTRAIT_CENTRE, _FIGURE_CENTRE = (0.5, 0.35), (0.5, 0.1)
_FIGURE_RATIO = 1.3
_SVG_DEPTH = 4


class ImageError(Exception):
    """Its arguments are a code, the end of a sentence that begins with the image, and the way to mend it."""


@dataclass(frozen=True)
class CheckedPicture:
    picture: Picture
    owner: str
    path: Path
    digest: str  # Of the file and of all that it refers to.
    is_svg: bool
    references: tuple[Path, ...] = ()


def read_picture(picture: Picture, owner: str) -> CheckedPicture:
    """Check all that can be checked without decoding. `owner` is for messages: "the card 'Omen'"."""
    files: dict[Path, bytes] = {}
    try:
        path = _gather(picture.relative_to / picture.written.replace("\\", "/"), picture.confined_to, files, 0)
    except ImageError as fault:
        raise _refusal(picture, owner, *fault.args) from None
    digest = hashlib.sha256(b"".join(hashlib.sha256(data).digest() for data in files.values())).hexdigest()
    return CheckedPicture(picture, owner, path, digest, is_svg(files[path]), tuple(files)[1:])


def fitted_image(checked: CheckedPicture, width_mm: float, height_mm: float, crop: bool = True) -> bytes:
    """A JPEG or PNG of at most 300 dpi that fills the frame, or without `crop` the whole picture to lie within it."""
    from PIL import Image, ImageOps

    frame = max(1, round(width_mm / 25.4 * DPI)), max(1, round(height_mm / 25.4 * DPI))
    try:
        image = _decoded(checked, frame, crop)
    except ImageError as fault:
        raise _refusal(checked.picture, checked.owner, *fault.args) from None
    is_photo = image.format in ("JPEG", "MPO", "WEBP")
    image = _in_rgb(image)
    if crop:
        scale = min(1, image.width / frame[0], image.height / frame[1])  # A small picture gains nothing by growing.
        scale = max(scale, min(1, 200 / min(frame)))  # But a few pixels cannot hold the frame's proportions.
        size = max(1, round(frame[0] * scale)), max(1, round(frame[1] * scale))
        centre = _FIGURE_CENTRE if image.height > image.width * _FIGURE_RATIO else _PORTRAIT_CENTRE
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=centre)
    else:
        image.thumbnail(frame, Image.Resampling.LANCZOS)
    image.info.clear()  # No place, date or camera goes into a PDF that may be shared.
    saved = io.BytesIO()
    if is_photo and image.mode == "RGB":
        image.save(saved, "JPEG", quality=90)
    else:
        image.save(saved, "PNG")
    return saved.getvalue()


def is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def open_raster(data: bytes) -> "Image":
    """Read a picture's header. Raises ImageError if it is of another kind or too large."""
    from PIL import Image

    too_large = f"is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise ImageError(LIMIT_EXCEEDED, too_large, "Scale it down.") from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise ImageError(BAD_IMAGE, "is damaged, or is not a picture of a known kind", _RESAVE) from None
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise ImageError(LIMIT_EXCEEDED, f"has {image.width} x {image.height} pixels and {too_large}", "Scale it down.")
    return image


def _refusal(picture: Picture, owner: str, code: Code, problem: str, fix: str) -> ContentError:
    return ContentError([diagnose(code, picture.place, f"The image '{picture.written}' of {owner} {problem}.", fix)])


def _gather(path: Path, folder: Path, files: dict[Path, bytes], depth: int) -> Path:
    """Read an image, and those that it refers to, into `files`."""
    if not is_inside(path, folder):
        raise ImageError(OUTSIDE_FOLDER, "lies outside the source's folder", "Copy it into that folder.")
    path = path.resolve()
    if path in files:
        return path
    data = files[path] = _bytes_of(path)
    if not is_svg(data):
        open_raster(data)
        return path
    for reference in _references_in(data):
        try:
            if re.match(r"[a-zA-Z][\w+.-]*:|//", reference) or depth >= _SVG_DEPTH:
                raise ImageError(OUTSIDE_FOLDER, "is not a file beside it", "Embed it in the SVG.")
            _gather(path.parent / unquote(urlsplit(reference).path), folder, files, depth + 1)
        except ImageError as fault:
            code, problem, fix = fault.args
            raise ImageError(code, f"refers to '{reference}', which {problem}", fix) from None
    return path


def _bytes_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ImageError(MISSING_IMAGE, "is not there", "Give its path from the folder of the file that names it.")
        if path.stat().st_size > limits.FILE_BYTES:
            raise ImageError(LIMIT_EXCEEDED, f"is over the limit of {limits.FILE_BYTES // 2**20} MB", "Scale it down.")
        return path.read_bytes()
    except OSError as problem:
        raise ImageError(MISSING_IMAGE, f"cannot be read ({problem.strerror})", "Check its permissions.") from None


def _references_in(svg: bytes) -> list[str]:
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError) as problem:
        raise ImageError(BAD_IMAGE, f"is not a well-formed SVG file ({problem})", _RESAVE) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise ImageError(BAD_IMAGE, "is not a picture of a known kind", _RESAVE)
    found = []
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag != "a":  # A link is never followed, and is lost when the drawing becomes pixels.
            found += [value.strip() for key, value in element.items() if key.rpartition("}")[2] == "href"]
        for css in (*element.attrib.values(), element.text or "" if tag == "style" else ""):
            found += re.findall(r"(?:url\(\s*[\"']?|@import\s*[\"'])([^\"')]+)", css)
    return [reference for reference in found if reference and not reference.startswith(("#", "data:"))]


def _decoded(checked: CheckedPicture, frame: tuple[int, int], crop: bool) -> "Image":
    from PIL import ImageFile, ImageOps

    if checked.is_svg:
        from .faces.svg import rasterise

        return rasterise(checked.path, checked.references, frame, crop)
    image = open_raster(_bytes_of(checked.path))
    # Importing WeasyPrint turns this on, and half a picture would then be printed.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            image.draft(None, (max(frame), max(frame)))  # A JPEG decodes far faster at a fraction of its size.
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except Exception:
        raise ImageError(BAD_IMAGE, "is damaged or cut short", _RESAVE) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    return image


def _in_rgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
        image = image.point(lambda level: level / 256).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
