"""A PNG file for each face."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...core.names import slug
from ..faces.types import FaceSize, PrintedCard, PrintedFace, Progress
from .raster import pixels, png_bytes, rasterise


def face_images(
    cards: Sequence[PrintedCard], size: FaceSize, with_bleed: bool, progress: Progress | None = None
) -> Iterator[tuple[str, bytes]]:
    """File names, such as `007-omen-x3-front.png`, with their contents. The number keeps names apart and in order."""
    rim_mm = 2 * size.bleed_mm if with_bleed else 0
    image_px = pixels(size.width_mm + rim_mm), pixels(size.height_mm + rim_mm)

    @lru_cache(maxsize=8)  # A deck's cards often share a back.
    def png(face: PrintedFace) -> bytes:
        return png_bytes(rasterise(face, size, image_px, with_bleed))

    digits = max(3, len(str(len(cards))))
    for number, card in enumerate(cards, 1):
        stem = f"{number:0{digits}}-{slug(card.name)[:40]}"
        if card.parts > 1:
            stem += f"-{card.part}of{card.parts}"
        if card.count > 1:
            stem += f"-x{card.count}"
        yield f"{stem}-front.png", png(card.front)
        if card.back:
            yield f"{stem}-back.png", png(card.back)
        if progress:
            progress(number, len(cards))
