game: hardwired28
tables:
  - name: Hostile Behaviour
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: Coworkers have two grids of their own.
    translations:
      ru:
        name: Поведение противников
        note: У коллег две свои таблицы.
        columns: [Не видит, Видит, В схватке]
    rows:
      - {roll: 1-4, cells: [Patrol, Attack, Attack], translations: {ru: {cells: [Патруль, Атака, Атака]}}}
      - {roll: 5, when: Scrapers, cells: [Patrol, Cover, Attack],
         translations: {ru: {when: Старьёвщики, cells: [Патруль, Укрытие, Атака]}}}
      - {roll: 5, when: Feral Crews, cells: [Patrol, Mob Up, Mob Up],
         translations: {ru: {when: Дикие бригады, cells: [Патруль, Навал, Навал]}}}
      - {roll: 5, when: Wave Callers, cells: [Summon, Summon, Attack],
         translations: {ru: {when: Заклинатели волн, cells: [Призыв, Призыв, Атака]}}}
      - {roll: 5, when: Static Wraiths, cells: [Phase, Phase, Attack],
         translations: {ru: {when: Духи помех, cells: [Сдвиг, Сдвиг, Атака]}}}
      - {roll: 5, when: Feral Automata, cells: [Wait, Wait, Attack],
         translations: {ru: {when: Дикие автоматы, cells: [Ждать, Ждать, Атака]}}}
      - {roll: 5, when: Cable Feeders, cells: [Patrol, Regroup, Attack],
         translations: {ru: {when: Кабелееды, cells: [Патруль, Сбор, Атака]}}}
      - {roll: 6, cells: [Regroup, Attack, Frenzy], translations: {ru: {cells: [Сбор, Атака, Ярость]}}}
  - name: Normal Coworkers
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: For Coworkers that nobody has attacked.
    translations:
      ru:
        name: Спокойные коллеги
        note: Для коллег, которых никто не атаковал.
        columns: [Не видит, Видит, В схватке]
    rows:
      - {roll: 1-4, cells: [Wait, Wait, Wait], translations: {ru: {cells: [Ждать, Ждать, Ждать]}}}
      - {roll: 5, cells: [Cooperate, Cooperate, Cooperate],
         translations: {ru: {cells: [Содействие, Содействие, Содействие]}}}
      - {roll: 6, cells: [Patrol, Patrol, Flee], translations: {ru: {cells: [Патруль, Патруль, Бегство]}}}
  - name: Attacked Coworkers
    deck: hostiles
    dice: 1d6
    columns: [No LoS, Has LoS, Engaged]
    note: For Coworkers marked as Hostile.
    translations:
      ru:
        name: Атакованные коллеги
        note: Для коллег, отмеченных как враждебные.
        columns: [Не видит, Видит, В схватке]
    rows:
      - {roll: 1-4, cells: [Patrol, Attack, Attack], translations: {ru: {cells: [Патруль, Атака, Атака]}}}
      - {roll: 5, cells: [Patrol, Cover, Attack], translations: {ru: {cells: [Патруль, Укрытие, Атака]}}}
      - {roll: 6, cells: [Flee, Flee, Flee], translations: {ru: {cells: [Бегство, Бегство, Бегство]}}}
  - name: Hostile Actions
    deck: hostiles
    label: Action
    note: Any other result is a rule of the faction.
    translations: {ru: {name: Действия противников, label: Действие, note: Любой другой результат — правило фракции.}}
    rows:
      - {roll: Attack, result: Strike the enemy that is easiest to hit. A melee model out of reach charges., outcome: {attacks: 1},
         translations: {ru: {roll: Атака, result: 'Бьёт врага, в которого проще попасть. Боец ближнего боя, если не достаёт, бросается на него.'}}}
      - {roll: Frenzy, result: Attack the easiest enemy twice., outcome: {attacks: 2},
         translations: {ru: {roll: Ярость, result: Дважды атакует самую лёгкую цель.}}}
      - {roll: Cover, result: 'Get into Cover from the closest enemy, or else back away.', outcome: {retreats: true},
         translations: {ru: {roll: Укрытие, result: 'Укрывается от ближайшего врага, а если негде, отходит.'}}}
      - {roll: Regroup, result: Head for the closest friend., outcome: {},
         translations: {ru: {roll: Сбор, result: Идёт к ближайшему союзнику.}}}
      - {roll: Patrol, result: 'Head for the closest Loot Marker; with none in sight, move at random.', outcome: {wanders: true},
         translations: {ru: {roll: Патруль, result: 'Идёт к ближайшей добыче; если её не видно, в случайную сторону.'}}}
      - {roll: Flee, result: Head for the closest board edge and stop there., outcome: {retreats: true},
         translations: {ru: {roll: Бегство, result: Идёт к ближайшему краю стола и там останавливается.}}}
      - {roll: Wait, result: Do nothing., outcome: {}, translations: {ru: {roll: Ждать, result: Ничего не делает.}}}
