"""A figure in the window or on paper is drawn in the colours of its look."""

import pytest
from PySide6.QtGui import QFont, QImage, QPainter

from tutor_app.render.colours import DARK, LIGHT
from tutor_app.render.document import Look, RichDocument
from tutor_app.render.markdown import to_markup


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_it_is_drawn_within_a_narrow_column(qapp, colours):
    document = RichDocument()
    figure = "```number-line 0..4\nsegment 1 to 4\n```"
    document.set_markup(to_markup(figure), QFont(), Look(colours))
    image = QImage(400, int(document.height_at(240)), QImage.Format.Format_RGB32)
    image.fill("red")
    with QPainter(image) as painter:
        document.draw(painter)

    def used(columns):
        return {image.pixelColor(x, y).name() for x in columns for y in range(image.height())}

    assert {colours.accent, colours.card} <= used(range(240))
    assert used(range(241, 400)) == {"#ff0000"}
