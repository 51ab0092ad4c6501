# A cast whose homebrew is kept in a spreadsheet. The spreadsheet takes its game from this file.
game: 7tv
include: [extras.csv]
roster:
  name: Grand Hotel
  limit: 25
  members:
    - {profile: Kingpin}
    - {profile: Night Porter, count: 2}
    - {profile: Bellhop, count: 3}
