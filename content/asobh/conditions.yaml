# `healing` is what an adjacent Healer spends. A key is absent where the rulebook is silent.
game: asobh
conditions:
  - name: Blind
    icon: blind
    text: Moves only in random directions, Short at most for each action, and on rough or slippery ground falls Prone unless it passes a Quality roll. A foe that it walks into gets a Lethal Free Hack. Melee attacks on it get +2, and a double is a Gruesome Kill. It can do nothing that needs line of sight and gets no Leader bonus, but may join a group while touching a friend who can see.
    translations:
      ru:
        name: Ослеп
        text: >-
          Движется только в случайных направлениях, не дальше Короткой за действие, а на трудной или скользкой земле
          падает, если не пройдёт бросок на Качество. Враг, на которого он наткнулся, получает смертельный свободный
          удар. В ближнем бою по нему +2, а победа вдвое убивает жестоко. Не делает ничего, что требует видимости, и
          не получает бонус командира, но может быть в группе, касаясь зрячего союзника.

  - name: Deaf
    aliases: [Deafened]
    icon: deaf
    text: Joins no group move, and neither gets nor gives a Leader bonus. -1 to Quality rolls to spot hidden foes.
    healing: 1 action.
    recovery: When the game ends.
    translations:
      ru:
        name: Оглох
        text: >-
          Не участвует в групповом движении, не получает и не даёт бонус командира. -1 к броскам на Качество при
          поиске скрытых врагов.
        healing: 1 действие.
        recovery: По окончании игры.

  - name: Entangled
    icon: entangled
    text: Cannot move and does not help to outnumber. It still fights, but melee attacks on it get +2 and are Lethal.
    healing: None.
    recovery: A Task of 2 actions (4 if Animal or Dim-Witted, 1 if Huge), to which each adjacent model may give 1 action; or when the game ends.
    translations:
      ru:
        name: Опутан
        text: >-
          Не движется и не даёт численного перевеса. Бьётся, но атаки по нему в ближнем бою получают +2 и смертельны.
        healing: Нет.
        recovery: >-
          Задача на 2 действия (4 для Animal или Dim-Witted, 1 для Huge); каждая соседняя модель может вложить 1
          действие. Или по окончании игры.

  - name: Fatigued
    icon: hourglass
    text: Makes no Power Blows, and has -1 to bash doors or break things. Its third move in a turn uses the next shorter stick.
    healing: 1 action.
    translations:
      ru:
        name: Устал
        text: >-
          Не наносит мощных ударов; -1, когда выбивает двери или что-то ломает. Третье движение за ход на мерку
          короче.
        healing: 1 действие.

  - name: Gruesomely Killed
    aliases: [Gruesome Kill]
    icon: gruesomely-killed
    text: Tripled in combat, or doubled while Blind, Entangled, Prone, Sleeping or Transfixed. Friends within Long who can see it test Morale; then remove it. It is dead for good, with no survival roll.
    healing: None.
    translations:
      ru:
        name: Жестоко убит
        text: >-
          Побеждён втрое или вдвое, если ослеп, опутан, лежит, спит или скован. Видящие его союзники в пределах
          Длинной проверяют Мораль; затем уберите его. Он мёртв окончательно, без броска на выживание.
        healing: Нет.

  - name: Mute
    icon: mute
    text: Cannot cast spells, read scrolls or speak an item's password. A Mute leader gives no orders and no bonus.
    healing: 1 action.
    recovery: When the game ends.
    translations:
      ru:
        name: Онемел
        text: >-
          Не колдует, не читает свитки и не произносит пароли предметов. Онемевший командир не даёт ни приказов, ни
          бонуса.
        healing: 1 действие.
        recovery: По окончании игры.

  - name: Out-of-Action
    icon: out-of-action
    text: Doubled in combat, or beaten while Prone, Sleeping or Transfixed. Lay it face down. After the game, if its side has not lost and the scenario allows, it rolls on the Survival table; otherwise it dies.
    healing: 1 action or a Potion of Healing, by the next turn at latest. It comes back Prone.
    recovery: None.
    translations:
      ru:
        name: Вне боя
        text: >-
          Побеждён вдвое или с любым перевесом, если лежит, спит или скован. Положите его лицом вниз. После игры, если
          его сторона не проиграла и сценарий позволяет, он бросает по таблице выживания; иначе погибает.
        healing: 1 действие или Potion of Healing, не позже следующего хода. Возвращается лежащим.
        recovery: Нет.

  - name: Poisoned
    icon: poisoned
    text: Its Quality is 1 worse for each dose, so 3+ becomes 4+. At Quality 7 it dies.
    healing: 1 action for each point.
    recovery: By magic or an antidote, or when the game ends.
    translations:
      ru:
        name: Отравлен
        text: 'Каждая доза ухудшает Качество на 1: 3+ становится 4+. При Качестве 7 модель умирает.'
        healing: 1 действие за единицу.
        recovery: Магией, противоядием или по окончании игры.

  - name: Prone
    icon: prone
    text: "Every attack on it is Lethal: any loss puts it Out-of-Action, and a double is a Gruesome Kill. Melee attacks on it also get +2. It still fights back."
    healing: 1 action, and it stands at once.
    recovery: 1 action to stand.
    translations:
      ru:
        name: Лежит
        text: >-
          Любая атака по нему смертельна: всякое поражение выводит из боя, а поражение вдвое убивает жестоко. В
          ближнем бою по нему ещё и +2. Он по-прежнему отбивается.
        healing: 1 действие, и он сразу встаёт.
        recovery: Встать стоит 1 действие.

  - name: Sleeping
    aliases: [Asleep]
    icon: sleeping
    text: Its Combat is 0, and every attack on it is a Lethal Free Hack with +2. It wakes if it survives one.
    healing: Any adjacent friend wakes it with 1 action, or 2 if the sleep is magical.
    recovery: When the game ends.
    translations:
      ru:
        name: Спит
        text: Его Бой равен 0, а любая атака по нему — смертельный свободный удар с +2. Пережив её, он просыпается.
        healing: Любой соседний союзник будит его за 1 действие, а от волшебного сна — за 2.
        recovery: По окончании игры.

  - name: Staggering
    icon: staggering
    text: Joins no group activation, and goes Out-of-Action on rolling any 1 to activate or react. It then survives the game unless an adjacent foe spends 1 action to finish it. If Venomous Strike was the cause, it dies unless healed within a turn of collapsing.
    healing: 2 actions.
    translations:
      ru:
        name: Шатается
        text: >-
          Не активируется в группе и выбывает из боя при любой 1 на активацию или реакцию. Тогда он переживёт игру,
          если соседний враг не добьёт его за 1 действие. Если причина — Venomous Strike, он умирает, не получив
          лечения в течение хода после падения.
        healing: 2 действия.

  - name: Transfixed
    icon: transfixed
    text: Can do nothing but break free, gives no Leader bonus, and falls if climbing or balancing. Every attack on it is a Lethal Free Hack with +2. It counts as living for Morale, but goes Out-of-Action if it fails a test.
    healing: 2 actions.
    recovery: 2 actions of its own, or when the game ends.
    translations:
      ru:
        name: Скован
        text: >-
          Может лишь освободиться, не даёт бонус командира и падает, если лез или балансировал. Любая атака по нему —
          смертельный свободный удар с +2. Для Морали считается живым, но, провалив проверку, выбывает из боя.
        healing: 2 действия.
        recovery: 2 его собственных действия или по окончании игры.

  - name: Turned to Stone
    icon: turned-to-stone
    text: "Takes no actions, and gives cover like a statue. A larger model can drag it with Short moves. A foe with a crushing weapon may roll a die to smash it: 1 breaks the weapon, and 5+ kills the model."
    healing: 3 actions, or a fitting spell or item.
    recovery: When the game ends.
    translations:
      ru:
        name: Окаменел
        text: >-
          Не действует и даёт укрытие, как статуя. Более крупная модель может тащить его движениями на Короткую. Враг
          с дробящим оружием может бросить кубик, чтобы разбить его: 1 ломает оружие, 5+ убивает модель.
        healing: 3 действия либо подходящее заклинание или предмет.
        recovery: По окончании игры.
