# The open play episodes, for an area of up to 3 by 3 feet. The corner is the roll on the Episode table.
# "Standard" set-up and victory points are the tables Set-Up and Victory Points.
game: 7tv
cards:
  - name: The Battle
    deck: episodes
    back: Episode
    corner: "1"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard.

      **Special rules:** every turn, each model within 6" of an objective token may reroll one die.

      **Victory points:** standard.

      **Director's Cut** (you may add one)

      *Blackout:* shoot and presence attacks have half range.

      *No Mercy:* +1 VP if every enemy Extra is removed from play.

      *Street Brawl:* no shoot attacks. An area of 2 by 2 feet is suggested.

  - name: The Escape
    deck: episodes
    back: Episode
    corner: "2"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard.

      **Special rules:** defenders escape by moving off the attackers' starting edge. For being axed, escaped models are not removed from play. Vehicles cannot leave.

      **Victory points:** standard, and +2 VP to the defenders if at least half their models escape; if not, +2 VP to the attackers. Defenders score nothing for removing Stars or Co-Stars, but +1 VP for each Star or Co-Star of theirs that escapes.

      **Director's Cut** (you may add one)

      *Assassination Attempt:* nobody escapes until an attacking Star or Co-Star has been given a status.

      *Escape Route:* the only exit is a door midway along the attackers' edge.

      *Escort Mission:* the defenders get a free VIP, worth +1 VP if it escapes.

  - name: The Race
    deck: episodes
    back: Episode
    corner: "3"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard.

      **Special rules:** turning two script cards gives each side ✪✪✪✪, in place of ✪✪.

      **Victory points:** standard.

      **Director's Cut** (you may add one)

      *Difficult Path:* a second move action needs a Body test; failure halves that move.

      *Dangerous Curves:* roll 1D6 before play. The first player to inflict that many statuses on enemies scores +2 VP.

      *The Chase:* space six small terrain pieces evenly around the board. Each player takes six objective tokens, and may leave one on a piece whenever their model is in base contact with it. The first to mark all six scores +2 VP.

  - name: The Raid
    deck: episodes
    back: Episode
    corner: "4"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard.

      **Special rules:** defenders with no VIP Extra get one free. The VIP is the attackers' target.

      **Victory points:** standard, and +2 VP to the defenders if the VIP survives, or +2 VP to the attackers if they remove it from play.

      **Director's Cut** (you may add one)

      *Booby Traps:* after collecting an objective token, an attacker takes a Mind test; if it fails, it is Stunned.

      *Home Alone:* in act two, an Extra with no other model within 8" activates free.

      *Stakeout:* the attackers lose 1 VP if any of their models ends the game in their starting half.

  - name: The Rescue
    deck: episodes
    back: Episode
    corner: "5"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard. Defenders with no VIP Extra get one free. It starts Captured by their Star, in base contact. The attackers must take it off any edge in their start location.

      **Special rules:** once that Star is removed from play, the VIP's only action is a 1" move towards the nearest rescuer in each script phase. On base contact it follows that model as a captive would; if that model is removed, the 1" moves resume.

      A rescuer at the edge with the VIP may escape as a special action. Both leave, but are not removed from play for being axed.

      While the freed VIP touches no rescuer, a defender in base contact may recapture it with a successful strike. Strikes cost it no Health and give it no status but Captured. It generates its usual ✪ for the cast holding it.

      **Victory points:** standard. At the end, +2 VP to the defenders if the VIP is their captive; +2 VP to the attackers if it is with a rescuer, or +3 VP instead if it escaped.

      **Director's Cut** (you may add one)

      *Counting the Cost:* as each act's first card is drawn, the side with more Extras in play gains ✪.

      *Outbreak:* roll 1D6 for each objective token claimed. On 4+, the claimer's opponent may put one Zombie within 6" of the token, under the cameo rules (Core Rulebook, page 146).

      *Prison Break:* pick the escape edge at random, only once the VIP is freed.

  - name: The Steal
    aliases: [The Theft]
    deck: episodes
    subtitle: Also called The Theft
    back: Episode
    corner: "6"
    icons: [episode]
    text: |-
      **Set-up and initiative:** standard.

      **Special rules:** before play, the initiative winner openly gives a random maguffin to one ally. Only its bearer may use it. An ally in base contact may take it as a special action, unless it has changed hands this turn. A bearer at 0 Health leaves the maguffin token where it stood.

      **Victory points:** standard.

      **Director's Cut** (optional)

      *Fortune and Glory, Kid:* the maguffin starts at the centre of the area, with no bearer.

      *It's a Fake!* The defender names two allies as bearers and secretly notes the true one. Attackers who take one are told which it is.

      *Lookout:* the model on the highest terrain at the end scores 1 VP. An opposed Body test breaks a tie.
