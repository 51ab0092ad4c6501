# Check it: cardwright validate squad.yaml
# Print it: cardwright roster squad.yaml
game: hardwired28
include: [homebrew.yaml]
# allow: [over-limit]  # House rules: `cardwright explain` lists the codes.

roster:
  name: My Squad
  # One Boss and four Resources, with 60 subs. Attributes are 2d4, 2d6 and 2d8 in any order, or 2d6 throughout;
  # the Boss raises one by a tier. `cardwright list hardwired28 equipment` shows what there is to buy.
  members:
    - {profile: Boss, name: Kade, combat: 2d10, defense: 2d6, wits: 2d4, equipment: [Rivet Gun, Knife, Flak Wrap]}
    - {profile: Brute, combat: 2d8, defense: 2d6, wits: 2d4, equipment: [Mace, Mesh Wrap]}
    - {profile: Scout, combat: 2d6, defense: 2d6, wits: 2d6, equipment: [Arc Pistol]}
    - {profile: Gunner, combat: 2d8, defense: 2d4, wits: 2d6, equipment: [Needle Gun]}
    - {profile: Broadcaster, combat: 2d4, defense: 2d6, wits: 2d8, power: Ping, equipment: [Prod]}
