# Check it: cardwright validate cast.yaml
# Print it: cardwright roster cast.yaml
game: 7tv-2e
include: [profiles.yaml]

roster:
  name: My Cast
  limit: 20
  members:
    - {profile: Station Chief, name: Jo Sterling}
    - {profile: Night Porter, count: 3}
