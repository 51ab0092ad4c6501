# The Core Rulebook's sci-fi example cast: 23 ratings.
game: 7tv
roster:
  name: Legion of the Black Sun
  limit: 25
  genre: Sci-Fi
  members:
    - {profile: Evil Overlord, name: Lord Vex, spells: [Spark of Courage]}
    - {profile: Commander, choose: [Blaster]}
    - {profile: Imperial Trooper, count: 3}
    - {profile: Security Guard, count: 3}
