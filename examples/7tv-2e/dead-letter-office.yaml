# An original cast, not playtested, with every text in English and Russian.
# Print it with `cardwright roster dead-letter-office.yaml`, and add `--lang ru` for Russian.
game: 7tv-2e

roster:
  name: Dead Letter Office
  limit: 30
  members:
    - Postmistress General
    - Night Sorter
    - {profile: Telegram Runner, count: 4}
    - {profile: Parcel Porter, count: 2}
    - Mail Van
  gadgets: [Exploding Stamp, Second Post]

profiles:
  - name: Postmistress General
    type: star
    affiliation: heroic
    genres: [Civilian, Secret]
    ratings: 10
    stats: {fight: 4, shoot: 5, defence: 10, mind: 5, body: 3, spirit: 5, health: 3}
    attacks:
      - {name: Date Stamp, type: fight, range: 0, strike: 7, effects: [0 Health, Stunned], translations: {ru: {name: Штемпель}}}
      - {name: Service Revolver, type: shoot, range: 12, strike: 8, effects: [-1 Health], translations: {ru: {name: Наган}}}
    star_quality:
      name: Return to Sender
      plot_points: 2
      text: Remove one status from this model, and give it to an enemy within 6".
      translations:
        ru: {name: Вернуть отправителю, text: Снимите с этой модели одно состояние и передайте его врагу в пределах 6".}
    special_effects: [Knows Every Door]
    text: She has read everything that you never received.
    translations:
      ru: {name: Главная почтмейстерша, text: "Она прочла всё, что до вас не дошло."}

  - name: Night Sorter
    type: co-star
    affiliation: heroic
    genres: [Civilian, Science]
    ratings: 6
    stats: {fight: 3, shoot: 4, defence: 9, mind: 4, body: 3, spirit: 3, health: 2}
    attacks:
      - {name: Letter Knife, type: fight, range: 0, strike: 6, effects: [-1 Health], translations: {ru: {name: Нож для писем}}}
      - name: Hot Sealing Wax
        type: shoot
        range: 6
        strike: 7
        effects: [0 Health, On Fire]
        translations: {ru: {name: Горячий сургуч}}
    star_quality:
      name: Steamed Open
      plot_points: 1
      text: Look at the top card of the countdown deck.
      translations:
        ru: {name: Вскрыто над паром, text: Посмотрите верхнюю карту колоды обратного отсчёта.}
    translations: {ru: {name: Ночной сортировщик}}

  - name: Telegram Runner
    type: extra
    affiliation: neutral
    genres: [Civilian]
    ratings: 2
    group: {models: 3, ratings: 5}
    stats: {fight: 2, shoot: 2, defence: 7, mind: 3, body: 3, spirit: 3, health: 1}
    attacks:
      - {name: Satchel, type: fight, range: 0, strike: 5, effects: [0 Health, Weakened], translations: {ru: {name: Сумка}}}
    special_effects: [Move 8", Knows Every Door]
    translations: {ru: {name: Разносчик телеграмм}}

  - name: Parcel Porter
    type: extra
    affiliation: neutral
    genres: [Civilian]
    ratings: 2
    stats: {fight: 3, shoot: 2, defence: 8, mind: 2, body: 4, spirit: 3, health: 1}
    attacks:
      - name: Sack Barrow
        type: fight
        range: 1
        strike: 7
        effects: [-1 Health, Knocked down]
        translations: {ru: {name: Тележка}}
    translations: {ru: {name: Грузчик посылок}}

  - name: Mail Van
    type: vehicle
    affiliation: neutral
    genres: [Civilian]
    ratings: 3
    stats: {capacity: 4, defence: 8, armour: 3, health: 3}
    special_effects: [Move 10"]
    translations: {ru: {name: Почтовый фургон}}

abilities:
  - name: Knows Every Door
    text: This model may cross an obstacle in either move action.
    translations:
      ru: {name: Знает все двери, text: Модель может пересечь препятствие любым из двух действий движения.}

gadgets:
  - name: Exploding Stamp
    plot_points: 2
    when: In the model's activation
    range: 6
    strike: 7
    text: A model that is hit is On Fire.
    translations:
      ru: {name: Взрывная марка, when: В активацию модели, text: При попадании цель В огне.}
  - name: Second Post
    plot_points: 1
    when: In your end phase
    text: One of your Extras makes a move action.
    translations:
      ru: {name: Вечерняя почта, when: В вашей фазе окончания, text: Одна ваша модель Персонала совершает действие движения.}
