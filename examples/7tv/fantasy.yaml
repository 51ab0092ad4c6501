# The Core Rulebook's fantasy example cast. The book says 35; its cards add up to 36, and Fellowship makes it 34.
game: 7tv
roster:
  name: The Long Road
  limit: 35
  genre: Fantasy
  members:
    - Innocent Soul
    - {profile: Wise Mentor, spells: [Breath of Life]}
    - Mythic Champion
    - {profile: Warrior, count: 4}
    - Shapeshifter
