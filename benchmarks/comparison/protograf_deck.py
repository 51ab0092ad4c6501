"""The 7TV profile cards as a protograf script. Reads deck.csv in the working folder, and writes protograf.pdf.

It uses the cheapest tool that does each job: the built-in Helvetica, plain text for the fixed fields, and one HTML
box a side for the text that has to wrap, mix weights and shrink to fit.
"""

from protograf import Card, CardBack, Create, Data, Deck, Save, T, group, rectangle, text

BROWN, CREAM, MUSTARD = "#3b2418", "#fbf0d9", "#f4b223"


def band(y, height, colour):
    return rectangle(x=0, y=y, width=6.3, height=height, fill=colour, stroke=None)


def line(column, x, y, size, colour=BROWN, align="left"):
    return text(text=T("{{ " + column + " }}"), x=x, y=y, font_size=size, stroke=colour, align=align)


def box(column, y, height):
    words = T("{{ " + column + " }}")
    return text(text=words, x=0.4, y=y, width=5.5, height=height, html=True, font_size=8, align="left")


Create(filename="protograf.pdf", paper="A4", margin=0.8)
Data(filename="deck.csv")
Deck(width=6.3, height=8.8, grid_marks=True)
Card(
    "*",
    group(band(0, 1.7, BROWN), band(1.7, 0.2, MUSTARD), band(7.7, 1.1, CREAM)),
    line("NAME", 0.4, 0.8, 10, CREAM),
    line("KIND", 0.4, 1.3, 7, MUSTARD),
    line("RATINGS", 5.9, 1.3, 8, CREAM, "right"),
    line("LABELS", 3.15, 2.3, 7, align="centre"),
    line("STATS", 3.15, 2.9, 14, align="centre"),
    box("FRONT", 3.2, 4.4),
    line("HEALTH", 0.4, 8.1, 7),
    line("GENRES", 0.4, 8.45, 6),
)
CardBack(
    "*",
    group(band(0, 1, BROWN), band(1, 0.2, MUSTARD)),
    line("NAME", 0.4, 0.7, 10, CREAM),
    box("BACK", 1.35, 7.1),
)
Save()
