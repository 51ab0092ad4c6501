# The Core Rulebook's action example cast: 35 ratings.
game: 7tv
roster:
  name: Soldiers of Fortune
  limit: 35
  genre: Action
  members:
    - Grizzled Veteran
    - Loveable Scoundrel
    - Mercenary
    - Comic Relief
    - Reporter
    - Love Interest
    - {profile: Kid, count: 2}
    - Van
