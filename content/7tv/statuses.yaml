# Each status also gives -1 to strike and defence rolls. A model given a status that it already has loses 1 Health instead.
game: 7tv
statuses:
  - name: Captured
    icon: captured
    text: "Moves into base contact with its captor and stays there. It activates only to escape, cannot be targeted, affected, knocked down or given another status, and counts as removed if still held when the episode ends. It generates no ✪: the captor gets them on activating (Star ✪✪, Co-Star or Extra ✪). A captor holds one captive, cannot be Captured, and cannot charge, fight or shoot, but may make presence attacks. Large and Massive models are immune."
    removal: "Activate it at the usual cost, then as a free action pay ✪ and win an opposed Spirit test with the captor, disadvantaged. Fail: no more actions. Win: two actions and a free change of facing; leaving base contact draws a free strike, but that captor cannot recapture it this turn. Also freed if the captor drops to 0 Health, is removed or gets a status."
    combat: {captures: true}
    translations:
      ru:
        name: Пленённый
        text: >-
          Модель встаёт в базовый контакт с захватчиком и остаётся там. Активируется только для побега; её нельзя
          выбрать целью, затронуть эффектом, сбить с ног или дать ей другое состояние. Если к концу эпизода она в
          плену, то считается удалённой. Её ✪ получает захватчик при своей активации (за Звезду ✪✪, за Со-Звезду или
          Персонал ✪). Захватчик держит одного пленника, сам не может быть Пленён, не нападает, не бьёт и не стреляет,
          но атакует присутствием. На Большие и Огромные модели не действует.
        removal: >-
          Активируйте модель как обычно, бесплатным действием заплатите ✪ и выиграйте у захватчика встречный тест на
          Дух как неблагополучный. Провал: действий больше нет. Успех: два действия и бесплатный разворот; выход из
          базового контакта даёт свободную атаку, но тот же захватчик в этот ход её не пленит. Она свободна и тогда,
          когда захватчик падает до 0 Здоровья, удалён или получил состояние.

  - name: Distracted
    icon: distracted
    text: Rerolls the highest die of each roll, keeping the new result. Needs to pass a Mind test to take a second move action in a turn.
    removal: Pay ✪ in your action phase.
    combat: {distracts: true}
    translations:
      ru:
        name: Отвлечённый
        text: >-
          В каждом броске перебрасывает старший кубик и оставляет новый результат. Для второго действия движения за
          ход нужен тест на Разум.
        removal: ✪ в своей фазе действия.

  - name: Dominated
    icon: dominated
    text: "Changes sides: it counts as in play for the cast that Dominated it, whose player activates it and spends ✪ on it."
    removal: Its original player pays ✪ in their action phase, with an ally in base contact with it. It may then take ✪ and activate that turn.
    combat: {changes_sides: true}
    translations:
      ru:
        name: Управляемый
        text: 'Меняет сторону: считается в игре за подчинивший её состав, чей игрок активирует её и тратит на неё ✪.'
        removal: >-
          ✪ в фазе действия владельца, если другая его модель в базовом контакте. В тот же ход ей можно дать ✪ и
          активировать её.

  - name: Immobilised
    icon: immobilised
    text: Cannot activate or act, is disadvantaged, and counts as removed when checking whether the cast is axed. A Captured model cannot be Immobilised.
    removal: Pay ✪ in your action phase, once its other statuses are gone. It may then activate that turn. Being Captured also ends it.
    combat: {helpless: true, disadvantaged: true, removed_last: true}
    translations:
      ru:
        name: Обездвиженный
        text: >-
          Не активируется и не действует, неблагополучна и считается удалённой при проверке на снятие с эфира.
          Пленённую модель обездвижить нельзя.
        removal: >-
          ✪ в своей фазе действия, когда других состояний не осталось. Активация в тот же ход разрешена. Плен тоже
          снимает это состояние.

  - name: Infected
    icon: infected
    text: "At 0 Health, lay it where it fell. The villainous player then rolls 1D6 every end phase: on a 1 it stands up in the opposing cast, as the profile named on the attacker's card."
    removal: ✪ cannot remove it. It ends when the model transforms.
    combat: {permanent: true}
    translations:
      ru:
        name: Заражённый
        text: >-
          При Здоровье 0 положите модель на месте. Игрок злодеев бросает 1D6 каждую фазу окончания: на 1 она встаёт в
          составе противника с профилем, указанным на карте атакующего.
        removal: За ✪ не снимается. Кончается, когда модель превратится.

  - name: On Fire
    icon: on-fire
    text: 'Disadvantaged. In its end phase its player rolls 2D6: it loses 1 Health if the roll equals or beats its Defence. If it has Health left, the opponent may move it up to 3" in any direction, stopping at a base or solid obstacle.'
    removal: Pay ✪ in your action phase.
    combat: {burns: true, disadvantaged: true}
    translations:
      ru:
        name: В огне
        text: >-
          Модель неблагополучна. В своей фазе окончания бросьте 2D6: при сумме не ниже Защиты она теряет 1 Здоровье.
          Выжившую модель оппонент может сдвинуть до 3" в любую сторону, до первой подставки или твёрдого препятствия.
        removal: ✪ в своей фазе действия.

  - name: Poisoned
    icon: poisoned
    text: Has only the penalty of every status (-1 to strike and defence rolls), but costs more to remove.
    removal: Pay ✪✪ in your action phase.
    combat: {removal_cost: 2}
    translations:
      ru:
        name: Отравленный
        text: Только общий штраф состояний (-1 к броскам на удар и защиту), но снять его дороже.
        removal: ✪✪ в своей фазе действия.

  - name: Scared
    icon: scared
    text: No presence attacks. To fight or shoot it takes a Spirit test, and on a failure halves its Strike (rounded up).
    removal: Pay ✪ in your action phase.
    combat: {scares: true}
    translations:
      ru:
        name: Испуганный
        text: >-
          Не атакует присутствием. Чтобы бить или стрелять, проходит тест на Дух; при провале Удар вдвое меньше
          (округляя вверх).
        removal: ✪ в своей фазе действия.

  - name: Stunned
    icon: stunned
    text: "Knocked down at once, and disadvantaged. It cannot activate, be given ✪ in the action phase, or attack, even for free. It rolls no dice to defend: use its Defence and modifiers alone."
    removal: Pay ✪ in your action phase. It stays knocked down.
    combat: {helpless: true, disadvantaged: true, no_defence_dice: true, knocks_down: true}
    translations:
      ru:
        name: Оглушённый
        text: >-
          Модель сразу сбита с ног и неблагополучна. Она не получает ✪ в фазе действия и не атакует, даже свободной
          атакой. Защищается без кубиков: только Защита и модификаторы.
        removal: ✪ в своей фазе действия. Модель остаётся сбитой с ног.

  - name: Weakened
    icon: weakened
    text: Has only one action when it activates.
    removal: Pay ✪ in your action phase.
    combat: {one_action: true}
    translations: {ru: {name: Ослабленный, text: Только одно действие за активацию., removal: ✪ в своей фазе действия.}}
