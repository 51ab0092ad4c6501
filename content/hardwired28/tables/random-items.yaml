game: hardwired28
tables:
  - name: Random Melee Weapon
    deck: equipment
    dice: 1d20
    rows:
      - {roll: 1, result: Knuckles}
      - {roll: 2, result: Knife}
      - {roll: 3, result: Shiv}
      - {roll: 4, result: Prod}
      - {roll: 5, result: Injector}
      - {roll: 6, result: Mace}
      - {roll: 7, result: Sword}
      - {roll: 8, result: Cable Whip}
      - {roll: 9, result: Machete}
      - {roll: 10, result: Stunner}
      - {roll: 11, result: Hammer}
      - {roll: 12, result: Static Blade}
      - {roll: 13, result: Corrosive Blade}
      - {roll: 14, result: Arc Claw}
      - {roll: 15, result: Saber}
      - {roll: 16, result: Gauntlet}
      - {roll: 17, result: Plague Fist}
      - {roll: 18, result: Shock Maul}
      - {roll: 19, result: Chain Blade}
      - {roll: 20, result: Power Fist}
  - name: Random Ranged Weapon
    deck: equipment
    dice: 1d20
    rows:
      - {roll: 1, result: Stapler}
      - {roll: 2, result: Pistol}
      - {roll: 3, result: Needle Gun}
      - {roll: 4, result: Arc Pistol}
      - {roll: 5, result: Dart Gun}
      - {roll: 6, result: Frag Pistol}
      - {roll: 7, result: Laser}
      - {roll: 8, result: Screamer}
      - {roll: 9, result: Carbine}
      - {roll: 10, result: Flamer}
      - {roll: 11, result: Sonic Gun}
      - {roll: 12, result: Tesla Gun}
      - {roll: 13, result: Cryo Gun}
      - {roll: 14, result: Launcher}
      - {roll: 15, result: Shotgun}
      - {roll: 16, result: Arc Cannon}
      - {roll: 17, result: Plasma Caster}
      - {roll: 18, result: Rifle}
      - {roll: 19, result: Wail Cannon}
      - {roll: 20, result: Missile Pod}
  - name: Random Grenade
    deck: equipment
    dice: 1d6
    rows:
      - {roll: 1, result: Smoke}
      - {roll: 2, result: Flash}
      - {roll: 3, result: Gas}
      - {roll: 4, result: EMP}
      - {roll: 5, result: Frag}
      - {roll: 6, result: Incendiary}
  - name: Random Light Armour
    deck: equipment
    dice: 1d8
    rows:
      - {roll: 1, result: Mesh Wrap}
      - {roll: 2, result: Flak Wrap}
      - {roll: 3, result: Protective Lining}
      - {roll: 4, result: Light Vest}
      - {roll: 5, result: Padded Vest}
      - {roll: 6, result: Defensive Mesh}
      - {roll: 7, result: Runner's Harness}
      - {roll: 8, result: Scout Suit}
  - name: Random Medium Armour
    deck: equipment
    dice: 1d6
    rows:
      - {roll: 1, result: Standard Cuirass}
      - {roll: 2, result: Tactical Breastplate}
      - {roll: 3, result: Patrol Harness}
      - {roll: 4, result: Assault Rig}
      - {roll: 5, result: Reinforced Plating}
      - {roll: 6, result: Operations Suit}
  - name: Random Heavy Armour
    deck: equipment
    dice: 1d6
    rows:
      - {roll: 1, result: Heavy Cuirass}
      - {roll: 2, result: Bunker Suit}
      - {roll: 3, result: Industrial Frame}
      - {roll: 4, result: Combat Plating}
      - {roll: 5, result: Assault Exoskeleton}
      - {roll: 6, result: Fortress Plating}
  - name: Random Consumable
    deck: equipment
    dice: 1d8
    rows:
      - {roll: 1, result: Adrenaline}
      - {roll: 2, result: Combat Stim}
      - {roll: 3, result: Reflex Stim}
      - {roll: 4, result: Coagulant}
      - {roll: 5, result: Antidote}
      - {roll: 6, result: Medkit}
      - {roll: 7, result: Overcharge}
      - {roll: 8, result: Trauma Kit}
  - name: Random Gear
    deck: equipment
    dice: 1d8
    rows:
      - {roll: 1, result: Mask}
      - {roll: 2, result: Scanner}
      - {roll: 3, result: Scope}
      - {roll: 4, result: Camo}
      - {roll: 5, result: Peripheral Sensors}
      - {roll: 6, result: Mag Boots}
      - {roll: 7, result: Grapple}
      - {roll: 8, result: Inhibitor}
  - name: Random Cybernetic
    deck: equipment
    dice: 1d6
    rows:
      - {roll: 1, result: Regenerator}
      - {roll: 2, result: Leg}
      - {roll: 3, result: Targeting}
      - {roll: 4, result: Reflexes}
      - {roll: 5, result: Processor}
      - {roll: 6, result: Organs}
  - name: Random Power
    deck: powers
    dice: 1d8
    rows:
      - {roll: 1, result: Signal Jam}
      - {roll: 2, result: Weapon Lock}
      - {roll: 3, result: Neural Trap}
      - {roll: 4, result: Resonance Push}
      - {roll: 5, result: Force Field}
      - {roll: 6, result: Focus}
      - {roll: 7, result: Swap}
      - {roll: 8, result: Ping}
