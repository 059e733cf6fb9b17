"""What the preview keeps from one save to the next."""

import io

from PIL import Image

from gunbai.cardset.table import ReadOptions
from gunbai.layout.deck import Look
from gunbai.press.separation import load_separation
from gunbai.preview.gallery import Gallery


def picture(color):
    Image.new("RGB", (600, 600), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_saving_the_list_picks_up_pictures_whose_folder_is_not_watched(write):
    write("art/units/orc.png", picture("black"))
    cards = write("cards.csv", "name,picture\nElf,art/units/elf.png\nOrc,art/units/orc.png\n")
    gallery = Gallery(cards, None, ReadOptions(), Look(), load_separation())

    def elf():
        gallery.refresh([cards.resolve()])
        return gallery.state("", 0)["decks"][0]["cards"][0]

    assert "there is no file" in elf()["faults"][0]["message"]
    write("art/units/elf.png", picture("red"))
    red = elf()
    assert red["faults"] == []
    assert elf()["front"] == red["front"]
    write("art/units/elf.png", picture("teal"))
    assert elf()["front"] != red["front"]
