# HOMEBREW. Seven props: with the book's three they make a deck of ten.
game: 7tv
cards:
  # Only `name` and `text` are needed. The rest is optional.
  - name: Stunt Double
    # Cards with the same `deck` print together.
    deck: props
    # A line under the name. Saying "Homebrew" keeps the card from being taken for the book's.
    subtitle: Homebrew prop
    # The same back as the book's props, so that the two shuffle together.
    back: Prop
    # A few characters for the corner: here, the playing card that can stand in.
    corner: 8♥
    # Icons go by name.
    icons: [prop]
    # `|-` keeps the lines below as they are. Use **bold**, *italic*, and a blank line between paragraphs.
    text: |-
      *Play when this model is hit.*

      🅕 **Free action.** Costs ✪✪.

      One ally Extra within 3" suffers the strike in place of this model.

  - name: Prompt Card
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 7♥
    icons: [prop]
    text: |-
      *Play after this model fails a statistic test.*

      🅕 **Free action.** No cost.

      Reroll one die of that test.

  - name: Sugar-Glass Bottle
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 6♥
    icons: [prop]
    text: |-
      *Play in the model's activation.*

      🅕 **Free action.** Costs ✪.

      Make one fight attack: range 0", strike +8, 0 Health, Stunned.

  - name: Dry Ice Bucket
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 5♥
    icons: [prop]
    text: |-
      *Play in the model's activation.*

      🅢 **Special action.** No cost.

      Centre the Blast 3" template on this model. Models it touches have soft cover until you are next on screen.

  - name: Camera Dolly
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 4♥
    icons: [prop]
    text: |-
      *Play in the model's activation.*

      🅕 **Free action.** Costs ✪.

      Move this model up to 4" in a straight line over clear ground. It cannot charge with this move.

  - name: Flask of Tea
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 3♥
    icons: [prop]
    text: |-
      *Play in the model's activation.*

      🅢 **Special action.** No cost.

      This model, or an ally in base contact, sheds one of Distracted, Scared and Weakened.

  - name: Loudhailer
    deck: props
    subtitle: Homebrew prop
    back: Prop
    corner: 2♥
    icons: [prop]
    text: |-
      *Play in the model's activation.*

      🅢 **Special action.** No cost.

      Up to two ally Extras within 8" may activate this turn without paying ✪, if they have not yet activated.
