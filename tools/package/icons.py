"""The game's icon in each system's format, drawn from the one SVG."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from app.toolkit.theme import THEMES
from tools.package.product import ROOT

SVG = ROOT / "resources" / "art" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512,
    b"ic10": 1024,
}  # fmt: skip


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    return _with_icon(image, QRectF(image.rect()), b"png")


def banner() -> bytes:
    """The side of the Windows installer's last page, at twice its size for sharp screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(THEMES["dark"].space)
    return _with_icon(image, QRectF(44, 150, 240, 240), b"bmp")


def _with_icon(image: QImage, place: QRectF, file_format: bytes) -> bytes:
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, place)
    buffer = QBuffer()
    QImageWriter(buffer, file_format).write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt writes only one size to a file, of this format and of ICNS."""
    pictures = [png(size) for size in SIZES]
    index = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(index) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(code, png(size)) for code, size in ICNS_SIZES.items()))


def _chunk(code: bytes, content: bytes) -> bytes:
    return code + struct.pack(">I", len(content) + 8) + content
