# The source text has none of the countdown events, so these cards are blank. They still time an episode.
# Seven an act are enough for the largest table.
game: 7tv-2e
cards:
  - name: Act One
    deck: countdown
    count: 7
    subtitle: Blank countdown card
    back: Act One
    icons: [act-one]
    text: No event is supplied. Write your own here, or use the card only to count turns.
    translations:
      ru:
        name: Первый акт
        subtitle: Пустая карта обратного отсчёта
        back: Первый акт
        text: Событие не задано. Впишите своё или просто отсчитывайте этой картой ходы.
  - name: Act Two
    deck: countdown
    count: 7
    subtitle: Blank countdown card
    back: Act Two
    icons: [act-two]
    text: No event is supplied. Write your own here, or use the card only to count turns.
    translations:
      ru:
        name: Второй акт
        subtitle: Пустая карта обратного отсчёта
        back: Второй акт
        text: Событие не задано. Впишите своё или просто отсчитывайте этой картой ходы.
  - name: Finale
    deck: countdown
    count: 7
    subtitle: Blank countdown card
    back: Finale
    icons: [finale]
    text: No event is supplied. Write your own here, or use the card only to count turns.
    translations:
      ru:
        name: Финал
        subtitle: Пустая карта обратного отсчёта
        back: Финал
        text: Событие не задано. Впишите своё или просто отсчитывайте этой картой ходы.
