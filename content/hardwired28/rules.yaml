game: hardwired28
cards:
  - name: Dice Tiers
    deck: rules
    icons: [dice]
    text: |-
      **2d4, 2d6, 2d8, 2d10, 2d12.** A roll is the sum of your tier's two dice.

      **+1 DT** steps up one die size, and **-1 DT** steps down one.

      **Overflow.** 2d4 and 2d12 are the ends. A step beyond them goes to the opponent instead, reversed, once.

      **Opposed rolls.** Roll together; the higher sum wins. The lower tier takes a tie, and equal tiers roll again.
    translations:
      ru:
        name: Ступени кубиков
        text: |-
          **2d4, 2d6, 2d8, 2d10, 2d12.** Бросок — сумма двух кубиков вашей ступени.

          **+1 ст.** (DT) — кубики на размер больше, **-1 ст.** — на размер меньше.

          **Перенос.** 2d4 и 2d12 — края. Шаг за край достаётся оппоненту с обратным знаком, один раз.

          **Встречные броски.** Бросайте вместе; побеждает большая сумма. Ничья — за младшей ступенью; при равных перебросьте.
  - name: Attributes
    deck: rules
    icons: [chip]
    text: |-
      **Combat** attacks.

      **Defense** resists attacks.

      **Wits** is for Search, Interrogate and technical rolls.

      **Health** is the damage that a model can take before it is Out of Action. A model that has lost any is wounded.

      **Move** is the inches that it covers in an activation.

      **Armour** comes off the damage of each hit.
    translations:
      ru:
        name: Показатели
        text: |-
          **Бой** — для атак.

          **Защита** — против атак.

          **Ум** — для обыска, допроса и технических бросков.

          **Здоровье** — сколько урона выводит модель из боя. Потерявшая хоть сколько-то ранена.

          **Движение** — сколько дюймов она проходит за активацию.

          **Броня** вычитается из урона каждого попадания.
  - name: The Round
    deck: rules
    icons: [activation]
    text: |-
      **1.** Each player rolls three Corporate Blessings on a d8.

      **2.** Fill the bag: a token for each squad model, and one for each hostile or Coworker group.

      **3.** Draw a token. Its side activates one model, for a move and an action in either order. Each model activates once.

      **4.** Keep drawing until the bag is empty.

      A squad model that goes Out of Action loses its token at once. A group keeps its token until its last model has gone.
    translations:
      ru:
        name: Раунд
        text: |-
          **1.** Каждый игрок бросает три милости корпорации на d8.

          **2.** Наполните мешок: по фишке за модель отряда и за группу противников или коллег.

          **3.** Вытяните фишку. Её сторона активирует одну модель: движение и действие в любом порядке. Каждая модель активируется один раз.

          **4.** Тяните, пока мешок не опустеет.

          Выбывшая из боя модель отряда сразу теряет фишку. Группа хранит свою до последней модели.
  - name: Engagement
    deck: rules
    icons: [engaged]
    text: |-
      A model up to 1" from an enemy, base to base, is **Engaged**, and cannot shoot.

      If it leaves without the Disengage action, every enemy that it leaves attacks it for free at -1 DT.

      **Improvised Combat.** With no melee weapon it fights at -2 DT Combat and cannot Riposte. It deals 1 Blunt damage unarmed, or d4 with a ranged weapon as a club.
    translations:
      ru:
        name: Схватка
        text: |-
          Модель не дальше 1" от врага (между подставками) находится **в схватке** и не стреляет.

          Если она уходит без действия «Отход», каждый оставленный враг бесплатно атакует её с -1 ст.

          **Подручные средства.** Без оружия ближнего боя у неё Бой -2 ст. и нет контратаки. Дробящий урон: 1 голыми руками или d4 стрелковым оружием как дубиной.
  - name: Attacks
    deck: rules
    icons: [fight]
    text: |-
      **1.** The attacker names a target and a weapon.

      **2.** In melee the target picks Defense or Riposte. Against a shot it has only Defense.

      **3.** Both roll: Combat against Defense, or against Combat at -1 DT for a Riposte.

      **4.** The attacker hits by winning. A winning Riposte deals the defender's weapon damage to the attacker.

      **Double** the target's total: maximum damage. **Triple:** that and a Critical. **Tripled** by the target: a Fumble. A quadruple is +1 on either table, a quintuple +2, and so on.
    translations:
      ru:
        name: Атаки
        text: |-
          **1.** Атакующий называет цель и оружие.

          **2.** В ближнем бою цель выбирает Защиту или контратаку. От выстрела — только Защита.

          **3.** Бросают оба: Бой против Защиты, а при контратаке — против Боя с -1 ст.

          **4.** Победив, атакующий попадает. Удачная контратака наносит ему урон оружия цели.

          Победа **вдвое**: наибольший урон. **Втрое:** ещё и крит. **Поражение втрое:** провал. Вчетверо даёт +1 по любой из этих таблиц, впятеро +2 и так далее.
  - name: Damage
    deck: rules
    icons: [wound]
    text: |-
      Roll the weapon's damage and add any from a Critical. Take off armour: **Light 1, Medium 2, Heavy 3**. The rest comes off Health.

      At 0 Health or less the model is **Out of Action**.

      **AP N** cancels N points of armour.

      **Knockback** belongs only to weapons that list it. It pushes the target straight back until an obstacle stops it. A model pushed over a drop takes falling damage.
    translations:
      ru:
        name: Урон
        text: |-
          Бросьте урон оружия и прибавьте урон от крита. Вычтите броню: **лёгкая 1, средняя 2, тяжёлая 3**. Остаток снимается со Здоровья.

          При Здоровье 0 и ниже модель **вне боя**.

          **AP N** отменяет N единиц брони.

          **Knockback** есть лишь у оружия, где он указан. Он отбрасывает цель прямо назад до препятствия. Сброшенная с высоты модель получает урон от падения.
  - name: Grenades
    deck: rules
    icons: [on-fire]
    text: |-
      One use, as an action. Pick a point up to 6" away and roll Combat against 2d6.

      **Failure:** it scatters d6", whatever the terrain.

      **Fumble:** it drops by the thrower.

      The **3" blast** hits every model under it, on any side. Roll damage for each. A grenade never scores a Critical.
    translations:
      ru:
        name: Гранаты
        text: |-
          Один раз, за действие. Выберите точку не дальше 6" и бросьте Бой против 2d6.

          **Неудача:** отклонение на d6", невзирая на ландшафт.

          **Провал:** граната падает у метателя.

          **Взрыв 3"** задевает все модели под ним, чьи бы они ни были. Бросьте урон для каждой. Критов у гранат нет.
  - name: Casting
    deck: rules
    icons: [bolt]
    text: |-
      A Broadcaster may Cast once an activation, as its action, at any range with LoS.

      **Offensive:** Wits against the target's Wits.

      **Support:** Wits against 2d6, on a friend.

      **Triple or better:** the power spreads to all valid targets up to 3" from the first. Focus and Swap never spread.

      **Tripled by the defence:** roll a Broadcast Fumble.
    translations:
      ru:
        name: Применение сил
        text: |-
          Вещатель (Broadcaster) применяет силу раз за активацию, за действие, по видимой цели на любой дальности.

          **Атакующая:** Ум против Ума цели.

          **Поддержка:** Ум против 2d6, на союзника.

          **Победа втрое и выше:** сила действует на все допустимые цели в 3" от первой, кроме «Фокуса» и «Обмена».

          **Поражение втрое:** бросьте провал вещания.
  - name: Morale
    deck: rules
    icons: [flee]
    text: |-
      As soon as a Boss is Out of Action, each model of its squad rolls Wits against 2d6, with +1 DT if it has a friend within 3".

      **Failure:** it Flees. It makes a full move for the closest edge, takes no action, and leaves on reaching it.

      A Fleeing model rolls again as each of its activations starts, until it passes.

      **Leaving the board,** except for a mission's goal: drop carried items at the edge, earn no Merits, and take d6 damage after the post-game healing.
    translations:
      ru:
        name: Мораль
        text: |-
          Как только Босс выбывает из боя, каждая модель его отряда бросает Ум против 2d6, с +1 ст., если в 3" есть союзник.

          **Неудача:** бегство. Полное движение к ближайшему краю, без действия; дойдя до него, модель уходит.

          Бегущий повторяет бросок в начале каждой активации, пока не преуспеет.

          **Уход со стола,** кроме как по цели миссии: оставьте несомые предметы у края, заслуг нет, а после лечения в конце игры получите d6 урона.
  - name: Hostile Activation
    deck: hostiles
    icons: [skull]
    text: |-
      When a group's token comes out, make one behaviour roll for the whole group. All its models do that, starting with the one closest to a squad model.

      **No LoS:** it sees no enemy. **Has LoS:** it sees one, over 1" away. **Engaged:** one is within 1".

      Hostiles pay no heed to models that are Out of Action. Remove a hostile that goes Out of Action, and the group's token with its last model.
    translations:
      ru:
        name: Активация противников
        text: |-
          Вытянув фишку группы, сделайте один бросок поведения на всю группу. Так действуют все её модели, начиная с ближайшей к модели отряда.

          **Не видит:** врагов не видно. **Видит:** враг виден и дальше 1". **В схватке:** враг не дальше 1".

          Выбывших из боя противники не замечают. Выбывшего противника уберите, а с последним — и фишку группы.
  - name: Spawning
    deck: hostiles
    icons: [warning]
    text: |-
      Roll a d6 for the faction, and a d2 between the two profiles of the tier: **Swarm** 1-2, **Normal** 3-4, **Elite** 5-6.

      A spawn of 3 is one group with one token; 4+4 is two groups with a token each. Models spawned by another faction use their own faction's grid.

      Unless the mission differs, they come as the round starts, on a random edge where nobody deployed. Set them 1" or more apart, as near the centre as they can be.

      **Random direction:** a d8 as a compass, a d12 as a clock, a d10's point, or a scatter die.
    translations:
      ru:
        name: Появление
        text: |-
          Бросьте d6 на фракцию и d2 на один из двух профилей ступени: **рой** 1-2, **обычные** 3-4, **элита** 5-6.

          Появление 3 — одна группа с одной фишкой; 4+4 — две группы, у каждой своя. Вызванные чужой фракцией действуют по таблице своей.

          Если миссия не говорит иного, они приходят в начале раунда со случайного края, где никто не выставлялся. Ставьте их не ближе 1" друг к другу, как можно ближе к центру.

          **Случайное направление:** d8 как компас, d12 как часы, остриё d10 или кубик разлёта.
  - name: Setting Up
    deck: missions
    icons: [dice]
    text: |-
      Use a 2 foot square of dense terrain, with no open lane over 12", no LoS right across, and Cover in half the firing lanes or more. Find the Evidence Gap, then roll each mission table.

      **1.** The Bosses roll Wits. The winner is First Player.

      **2.** Place Loot Markers in turn, Second Player first.

      **3.** Place Coworkers in turn, First Player first.

      **4.** First Player chooses an edge, unless an Advantage differs.

      **5.** Deploy models in turn, Second Player first.

      **6.** First Player draws the first token.
    translations:
      ru:
        name: Подготовка
        text: |-
          Нужен квадрат в 2 фута с плотным ландшафтом: без открытых полос длиннее 12", без видимости насквозь, с укрытиями хотя бы на половине линий огня. Найдите разрыв в уликах и бросьте по каждой таблице миссии.

          **1.** Боссы бросают Ум. Победитель — первый игрок.

          **2.** По очереди ставьте добычу, начиная со второго игрока.

          **3.** По очереди ставьте коллег, начиная с первого.

          **4.** Первый выбирает край, если преимущество не говорит иного.

          **5.** По очереди ставьте модели, начиная со второго.

          **6.** Первый тянет первую фишку.
  - name: Every Mission
    deck: missions
    icons: [objective]
    text: |-
      **Length.** The game ends after round 5 on a d6 roll of 3+, after round 6 on 2+, and always after round 7.

      **A tied game** goes to the side with more survivors, then to the Defender.

      **Markers.** The Defender places them before all else, 3" or more from edges. Loot, Coworkers and hostiles within 1" of one shift to the closest clear spot.

      **Exits** for a mission's goal are not Fleeing. A side deployed centrally uses the closest edge as its own.
    translations:
      ru:
        name: В каждой миссии
        text: |-
          **Длина.** Игра кончается после раунда 5 при 3+ на d6, после раунда 6 при 2+ и всегда после раунда 7.

          **При ничьей** побеждает тот, у кого больше выживших, затем защитник.

          **Маркеры.** Защитник ставит их прежде всего, не ближе 3" к краям. Добычу, коллег и противников в 1" от маркера сдвиньте на ближайшее свободное место.

          **Уход** по цели миссии — не бегство. Для стороны, выставленной в центре, свой край — ближайший.
  - name: After the Game
    deck: campaign
    icons: [coin]
    text: |-
      **1.** Note Merits: 1 for putting a rival squad's model Out of Action, 2 for its Boss, none for hostiles.

      **2.** Roll Exploration.

      **3.** Roll Injuries for models Out of Action.

      **4.** Roll any Promotions earned.

      **5.** Buy at full price; sell at half.

      **6.** Dismiss any models you wish.

      **7.** Replace the dead, free.

      **8.** Move items between models and the Lockers, which have no limit.

      **9.** Everyone heals fully.

      **10.** Models that fled take d6 damage.
    translations:
      ru:
        name: После игры
        text: |-
          **1.** Запишите заслуги: 1 за выведенную из боя модель чужого отряда, 2 за его Босса, 0 за противников.

          **2.** Бросьте на разведку.

          **3.** Бросьте травмы выбывшим.

          **4.** Бросьте заслуженные повышения.

          **5.** Покупайте за полную цену, продавайте за половину.

          **6.** Увольте кого хотите.

          **7.** Бесплатно замените погибших.

          **8.** Переложите предметы между моделями и шкафчиками; те вмещают сколько угодно.

          **9.** Все полностью лечатся.

          **10.** Бежавшие получают d6 урона.
  - name: The Campaign
    deck: campaign
    icons: [evidence]
    text: |-
      Squads begin with no Evidence or Leads, and keep both between games. A mission's winner rolls for Evidence Discovery unless the mission differs. **Ten different pieces of Evidence win.**

      **Recruits** have base attributes and no equipment. A model that misses a game is not replaced. A dismissed model's kit goes to the Lockers. Share out the kit afresh before each game.

      **If the Boss dies,** a Resource takes over for Morale and keeps its contract. It gains either both weapon classes or one tier of maximum armour.
    translations:
      ru:
        name: Кампания
        text: |-
          Отряды начинают без улик и зацепок и хранят их между играми. Победитель миссии бросает на находку улик, если в ней не сказано иное. **Десять разных улик — победа.**

          У **новобранцев** базовые показатели и нет снаряжения. Пропускающую игру модель не заменяют. Вещи уволенного идут в шкафчики. Перед каждой игрой делите снаряжение заново.

          **Если Босс погиб,** для Морали его заменяет Ресурс, сохраняя свой контракт. Он получает либо оба класса оружия, либо ступень к пределу брони.
