# HOMEBREW. Ten maguffins. By the book, the side that claims the maguffin draws one at random, uses it once and
# discards it. Holding the maguffin at the end is worth 1D3 victory points.
game: 7tv
cards:
  # A new deck needs no declaration: name it on a card, and `--deck maguffins` prints it.
  # For several copies of a card, add `count: 3`. For a picture, add `image: reel.png`.
  - name: The Missing Reel
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your script phase, before turning a card.*

      Look at the top two script cards. If they are of the same act, put them back in either order.

      Then discard this card.

  - name: The Producer's Chequebook
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Gain 1D3+1 ✪.

      Then discard this card.

  - name: The Weather Dial
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Until you are next on screen, every shoot attack has half range.

      Then discard this card.

  - name: The Understudy's Mask
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Swap the places of two allies within 12" of each other. Neither may be Captured, a vehicle or in one. There are no free strikes.

      Then discard this card.

  - name: The Thirteenth Chime
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      One ally that has finished its activation takes one more move or special action.

      Then discard this card.

  - name: The Glass Heart
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play when an ally would fall to 0 Health.*

      It stays in play with 1 Health, and is knocked down.

      Then discard this card.

  - name: The Lodestone Crown
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Put the Blast 5" template within 8" of an ally. Each enemy it touches takes a Body test; those that fail are Immobilised.

      Then discard this card.

  - name: The Ambassador's Diary
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Look at your opponent's props, and take one of them for your own store.

      Then discard this card.

  - name: The Bottled Sunrise
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Choose an ally. It and each ally within 3" may shed one status other than Captured or Infected.

      Then discard this card.

  - name: The Test Signal
    deck: maguffins
    subtitle: Homebrew maguffin
    back: Maguffin
    icons: [maguffin]
    text: |-
      *Play in your action phase.*

      Choose an ally. Each enemy within 4" of it takes a Mind test; those that fail are Distracted.

      Then discard this card.
