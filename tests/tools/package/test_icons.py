"""Qt's own readers accept the icon files."""

import pytest
from PySide6.QtGui import QImageReader

from tools.package import icons


@pytest.mark.parametrize(
    ("kind", "sizes"), [("ico", icons.SIZES), ("icns", icons.ICNS_SIZES.values())]
)
def test_an_icon_file_has_a_picture_of_each_size(qapp, tmp_path, kind, sizes):
    path = tmp_path / f"icon.{kind}"
    path.write_bytes(getattr(icons, kind)())
    reader, found = QImageReader(str(path)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        picture = reader.read()
        assert picture.pixelColor(picture.rect().center()).alpha() == 255
        found.append(picture.width())
    assert found == list(sizes)
