"""Draws the icons in this folder, and the window's. It needs Pillow: python packaging/icons/draw.py"""

import shutil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parents[1] / "resources"
FONT = RESOURCES / "fonts" / "Inter-Bold.otf"
PINK, SHADE, INK, BACKGROUND = "#ff6eb4", "#96416a", "#1a1a2e", "#15162b"
LARGEST = 1024
SIZES = (16, 24, 32, 48, 64, 128, 256)
SETUP_SIDE = (164, 314)


def tile(margin: int) -> Image.Image:
    picture = Image.new("RGBA", (LARGEST, LARGEST))
    pen, size, far = ImageDraw.Draw(picture), LARGEST - 2 * margin, LARGEST - margin
    depth = size * 0.06
    pen.rounded_rectangle((margin, margin, far, far), size * 0.22, SHADE)
    pen.rounded_rectangle((margin, margin, far, far - depth), size * 0.22, PINK)
    pen.text((LARGEST / 2, (LARGEST - depth) / 2), "W", INK, ImageFont.truetype(FONT, size * 0.68), "mm")
    return picture


def main() -> None:
    icon = tile(margin=40)
    for size in SIZES:
        icon.resize((size, size), Image.Resampling.LANCZOS).save(HERE / f"{size}.png", optimize=True)
    shutil.copy(HERE / "128.png", RESOURCES / "icon.png")
    icon.save(HERE / "lanwords.ico", sizes=[(size, size) for size in SIZES])
    tile(margin=100).save(HERE / "lanwords.icns")  # Mac icons keep further from the edge
    side, small = Image.new("RGB", SETUP_SIDE, BACKGROUND), icon.resize((104, 104), Image.Resampling.LANCZOS)
    side.paste(small, (30, 60), small)
    side.quantize().save(HERE / "setup.bmp")


if __name__ == "__main__":
    main()
