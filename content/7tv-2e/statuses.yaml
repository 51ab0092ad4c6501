# What holds for every status is on the rules card Statuses.
game: 7tv-2e
statuses:
  - name: Dominated
    combat: {changes_sides: true}
    aliases: [Управляемый, Управляемая, Управляемые]
    icon: dominated
    text: >-
      The model changes sides for all purposes. Its new player activates it with their own ✪; its owner cannot.
    removal: >-
      ✪ in the owner's action phase, if another of their models is in base contact. It may activate that turn.
    translations:
      ru:
        name: Управляемый
        text: Модель во всём считается моделью противника. Он активирует её за свои ✪; владелец — не может.
        removal: ✪ в фазе действия владельца, если другая его модель в базовом контакте. Активация в тот же ход разрешена.

  - name: On Fire
    combat: {burns: true, disadvantaged: true}
    aliases: [В огне]
    icon: on-fire
    text: >-
      Disadvantaged. In your end phase roll 2D6: if that reaches its Defence, -1 Health. If it survives, your
      opponent may move it up to 3" in any direction; it stops at a base or solid obstacle. Robots and vehicles
      are never moved.
    removal: ✪ in your action phase.
    translations:
      ru:
        name: В огне
        text: >-
          Модель неблагополучна. В своей фазе окончания бросьте 2D6: при сумме не ниже Защиты она теряет 1 Здоровье.
          Выжившую модель оппонент может сдвинуть до 3" в любую сторону, до первой подставки или твёрдого
          препятствия. Роботов и транспорт не сдвигают.
        removal: ✪ в своей фазе действия.

  - name: Stunned
    combat: {helpless: true, disadvantaged: true, no_defence_dice: true, knocks_down: true}
    aliases: [Оглушённый, Оглушённая, Оглушённые, Оглушенный]
    icon: stunned
    text: >-
      Knocked down at once, and disadvantaged. It cannot activate, be given ✪ in the action phase, or attack,
      even with a free attack. It defends with no dice: Defence and modifiers only.
    removal: ✪ in your action phase. It stays knocked down.
    translations:
      ru:
        name: Оглушённый
        text: >-
          Модель сразу сбита с ног и неблагополучна. Она не активируется, не получает ✪ в фазе действия и не
          атакует, даже свободной атакой. Защищается без кубиков: только Защита и модификаторы.
        removal: ✪ в своей фазе действия. Модель остаётся сбитой с ног.

  - name: Weakened
    combat: {one_action: true}
    aliases: [Ослабленный, Ослабленная, Ослабленные]
    icon: weakened
    text: Only one action in each activation.
    removal: ✪ in your action phase.
    translations:
      ru:
        name: Ослабленный
        text: Только одно действие за активацию.
        removal: ✪ в своей фазе действия.
