# A new squad: a Boss, four Resources and 60 subs of equipment.
game: hardwired28
roster:
  name: Night Audit
  members:
    - {profile: Boss, name: Kade, combat: 2d10, defense: 2d6, wits: 2d4, equipment: [Laser, Knife, Flak Wrap]}
    - {profile: Brute, name: Overdraft, combat: 2d8, defense: 2d6, wits: 2d4, equipment: [Mace, Mesh Wrap]}
    - {profile: Scout, name: Packet, combat: 2d6, defense: 2d6, wits: 2d6, equipment: [Arc Pistol, Light Vest]}
    - {profile: Gunner, name: Ledger, combat: 2d8, defense: 2d4, wits: 2d6, equipment: [Needle Gun, Smoke]}
    - {profile: Broadcaster, name: Hum, combat: 2d4, defense: 2d6, wits: 2d8, power: Neural Trap, equipment: [Prod, Adrenaline]}
