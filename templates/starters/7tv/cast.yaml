# Check it: cardwright validate cast.yaml
# Print it: cardwright roster cast.yaml
game: 7tv
include: [homebrew.yaml]
# allow: [over-limit]  # House rules: `cardwright explain` lists the codes.

roster:
  name: My Cast
  limit: 25
  genre: Action  # Optional. It decides which attacks Anachronism bars.
  members:  # `cardwright list 7tv profiles` shows the rulebook's.
    - {profile: Agent Zero, name: Jo Sterling}
    - {profile: Loyal Sidekick, choose: [Handgun]}  # `choose` picks among "or" attacks.
    - {profile: Night Porter, count: 3}
