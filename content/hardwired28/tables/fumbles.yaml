game: hardwired28
tables:
  - name: Melee Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    translations: {ru: {name: Провал в ближнем бою, note: '+1 при разнице вчетверо, +2 впятеро и так далее.'}}
    rows:
      - {roll: 1, result: Stumbled, effect: Misses its next activation., outcome: {loses_activation: true},
         translations: {ru: {result: Споткнулся, effect: Пропускает следующую активацию.}}}
      - {roll: 2, result: Off Balance, effect: -1 DT on its next Defense roll., outcome: {next_defense: -1},
         translations: {ru: {result: Потерял равновесие, effect: -1 ст. к следующему броску Защиты.}}}
      - {roll: 3, result: Self-Wound, effect: Takes its own weapon's damage., outcome: {own_damage: rolled},
         translations: {ru: {result: Ранил себя, effect: Получает урон своего оружия.}}}
      - roll: 4
        result: Wild Swing
        effect: 'Hits an ally within 1"; with none, takes the damage itself.'
        outcome: {own_damage: rolled}
        translations: {ru: {result: Дикий замах, effect: 'Бьёт союзника в 1"; если его нет, себя.'}}
      - roll: 5
        result: Dropped
        effect: Drops the weapon and takes its damage.
        outcome: {own_damage: rolled, weapon: dropped}
        translations: {ru: {result: Выронил, effect: Роняет оружие и получает его урон.}}
      - roll: 6+
        result: Shattered
        effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'
        outcome: {own_damage: maximum, weapon: destroyed}
        translations: {ru: {result: Вдребезги, effect: Получает наибольший урон оружия; оно уничтожено.}}
  - name: Ranged Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    translations: {ru: {name: Провал в дальнем бою, note: '+1 при разнице вчетверо, +2 впятеро и так далее.'}}
    rows:
      - {roll: 1, result: Jammed, effect: Misses its next activation., outcome: {loses_activation: true},
         translations: {ru: {result: Заклинило, effect: Пропускает следующую активацию.}}}
      - {roll: 2, result: Misaligned, effect: -1 DT on its next attack., outcome: {next_attack: -1},
         translations: {ru: {result: Сбит прицел, effect: -1 ст. к следующей атаке.}}}
      - {roll: 3, result: Backfire, effect: Takes its own weapon's damage., outcome: {own_damage: rolled},
         translations: {ru: {result: Самострел, effect: Получает урон своего оружия.}}}
      - roll: 4
        result: Friendly Fire
        effect: 'Hits an ally within 6"; with none, takes the damage itself.'
        outcome: {own_damage: rolled}
        translations: {ru: {result: По своим, effect: 'Попадает в союзника в 6"; если его нет, в себя.'}}
      - roll: 5
        result: Dropped
        effect: Drops the weapon and takes its damage.
        outcome: {own_damage: rolled, weapon: dropped}
        translations: {ru: {result: Выронил, effect: Роняет оружие и получает его урон.}}
      - roll: 6+
        result: Exploded
        effect: 'Takes the weapon''s maximum damage, and the weapon is destroyed.'
        outcome: {own_damage: maximum, weapon: destroyed}
        translations: {ru: {result: Разорвало, effect: Получает наибольший урон оружия; оно уничтожено.}}
  - name: Broadcast Fumble
    dice: 1d6
    modified: true
    note: +1 for a quadruple, +2 for a quintuple, and so on.
    translations: {ru: {name: Провал вещания, note: '+1 при разнице вчетверо, +2 впятеро и так далее.'}}
    rows:
      - {roll: 1, result: Static Overload, effect: Misses its next activation., outcome: {loses_activation: true},
         translations: {ru: {result: Перегрузка, effect: Пропускает следующую активацию.}}}
      - {roll: 2, result: Interference, effect: -1 DT on its next Cast., outcome: {next_cast: -1},
         translations: {ru: {result: Наводка, effect: -1 ст. к следующей силе.}}}
      - {roll: 3, result: Feedback, effect: Takes d4 damage., outcome: {damage: d4},
         translations: {ru: {result: Отдача, effect: Получает d4 урона.}}}
      - roll: 4
        result: Wave Bounce
        effect: 'd4 damage to an ally within 6"; with none, to the caster.'
        outcome: {damage: d4}
        translations: {ru: {result: Отражение, effect: 'd4 урона союзнику в 6"; если его нет, себе.'}}
      - roll: 5
        result: Frequency Lock
        effect: Takes d4 damage and loses the power for this game.
        outcome: {damage: d4, weapon: destroyed}
        translations: {ru: {result: Срыв частоты, effect: Получает d4 урона и теряет силу на эту игру.}}
      - {roll: 6+, result: Broadcast Storm, effect: Loses the power for good., outcome: {weapon: destroyed},
         translations: {ru: {result: Буря в эфире, effect: Теряет силу навсегда.}}}
