# Who benefits from Unit Leader. Several profiles in one entry are alternatives.
game: 7tv
units:
  - name: City Watch
    leader: Noble
    members:
      - {profiles: [Guard], max: 6}
      - {profiles: [Knight], max: 1}
      - {profiles: [Dog Handler], max: 1}
      - {profiles: [Dog], max: 3}
      - {profiles: [Steed], max: 1}

  - name: Criminal Gang
    leader: Enforcer
    members:
      - {profiles: [Thug], max: 6}
      - {profiles: [Henchman], max: 1}
      - {profiles: [Assassin], max: 1}
      - {profiles: [Getaway Car], max: 1}

  - name: Invasion Force
    leader: Commander
    members:
      - {profiles: [Alien Invader], max: 4}
      - {profiles: [Imperial Trooper], max: 4}
      - {profiles: [Monster of the Week], max: 1}
      - {profiles: [Shuttlecraft], max: 1}

  - name: Law Enforcement
    leader: Agent
    members:
      - {profiles: [Cop], max: 6}
      - {profiles: [Rookie], max: 1}
      - {profiles: [Sharpshooter], max: 1}
      - {profiles: [Squad Car], max: 1}

  - name: Military Outfit
    leader: Sarge
    members:
      - {profiles: [Soldier], max: 6}
      - {profiles: [Heavy Weapons Team], max: 1}
      - {profiles: [Physician], max: 1}
      - {profiles: [Jeep, Truck], max: 1}

  - name: Minion Squad
    leader: Sarge
    members:
      - {profiles: [Goon], max: 8}
      - {profiles: [Scientist], max: 1}
      - {profiles: [Killer Robot, Heavy Weapons Team], max: 1}
      - {profiles: [Chopper], max: 1}

  - name: Rebel Faction
    leader: Commander
    members:
      - {profiles: [Freedom Fighter], max: 6}
      - {profiles: [Space Commando], max: 3}
      - {profiles: [Daredevil], max: 1}
      - {profiles: [Jeep, Shuttlecraft], max: 1}

  - name: Security Detail
    leader: Agent
    members:
      - {profiles: [Security Guard], max: 6}
      - {profiles: [Dog Handler], max: 1}
      - {profiles: [Dog], max: 3}
      - {profiles: [VIP], max: 1}
      - {profiles: [Limo], max: 1}
    secondary_source: [members]
