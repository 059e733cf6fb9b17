"""Cuts the bundled Chinese, Korean and emoji fonts from their makers' files. See README.md.

python layouts/fonts/cut.py NotoSansCJK-Regular.ttc NotoSansCJK-Bold.ttc NotoColorEmoji.ttf
"""

import sys
from pathlib import Path

import uharfbuzz as hb

HERE = Path(__file__).parent
# For each region: its place in the collection, and the encodings whose ideographs the regular
# and the bold keep. Rare ideographs are left out of the bold, and thickened when they are needed.
REGIONS = {
    "kr": (1, ["cp949"], ["cp949"]),
    "sc": (2, ["gbk"], ["gb2312"]),
    "tc": (3, ["cp950", "big5hkscs"], ["cp950"]),
}
# Everything but ideographs and Hangul: Latin, punctuation, symbols, kana, bopomofo and so on.
COMMON = [*range(0x1100), *range(0x1200, 0x2E80), *range(0x3000, 0x3130), *range(0xFE10, 0xFFF0)]


def encodable(code: int, encodings: list[str]) -> bool:
    return any(chr(code).encode(encoding, "ignore") for encoding in encodings)


def cut(face: hb.Face, codes: set[int], name: str, drop: tuple[bytes, ...] = ()) -> None:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(hb.Set(codes))
    wanted.layout_feature_tag_set.clear()
    for feature in (b"ccmp", b"kern", b"liga", b"mark", b"vert"):
        wanted.layout_feature_tag_set.add(int.from_bytes(feature))
    for table in drop:
        wanted.drop_table_tag_set.add(int.from_bytes(table))
    wanted.name_id_set.update(hb.Set({13, 14, 16, 17}))  # the licence, and the family's names
    wanted.flags = hb.SubsetFlags.NO_HINTING
    (HERE / name).write_bytes(hb.subset(face, wanted).blob.data)


def main(regular: str, bold: str, emoji: str) -> None:
    for region, (index, *encodings) in REGIONS.items():
        for weight, path, own in zip(("Regular", "Bold"), (regular, bold), encodings, strict=True):
            face = hb.Face(hb.Blob.from_file_path(path), index)
            codes = {*COMMON, *(code for code in face.unicodes if encodable(code, own))}
            cut(face, codes, f"NotoSansCJK{region}-{weight}.otf")
    face = hb.Face(hb.Blob.from_file_path(emoji))
    cut(face, set(face.unicodes), "NotoColorEmoji.ttf", drop=(b"SVG ",))


if __name__ == "__main__":
    main(*sys.argv[1:])
