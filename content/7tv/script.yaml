# Five cards an act: the whole deck for a table of 2 to 3 feet. The source text gives no genres for the tens.
game: 7tv
cards:
  - name: Behind the Sofa
    deck: script
    subtitle: Act One
    back: Act One
    corner: A♣
    icons: [act-one, horror, sci-fi]
    text: Move one enemy until its base touches the scenery nearest to it.
  - name: Blooper Reel
    deck: script
    subtitle: Act One
    back: Act One
    corner: K♣
    icons: [act-one, fantasy, historical]
    text: Knock down one enemy Extra of your choice.
  - name: Hit Your Mark
    deck: script
    subtitle: Act One
    back: Act One
    corner: Q♣
    icons: [act-one, action, adventure]
    text: Push any one Extra in play up to 6", and knock it down.
  - name: Chase Sequence
    deck: script
    subtitle: Act One
    back: Act One
    corner: J♣
    icons: [act-one, action, historical]
    text: Up to three of your Extras move now, up to 3" each, towards any enemy Star or Co-Star.
  - name: Cutting Room Floor
    deck: script
    subtitle: Act One
    back: Act One
    corner: 10♣
    icons: [act-one]
    text: Put the Blast 3" template wherever you like. No model that it touches may activate next turn.

  - name: Action Sequence
    deck: script
    subtitle: Act Two
    back: Act Two
    corner: A♠
    icons: [act-two, action, adventure]
    text: Pick 1D3 allies that have no enemy in base contact. Each may make one shoot attack now.
  - name: After the Watershed
    deck: script
    subtitle: Act Two
    back: Act Two
    corner: K♠
    icons: [act-two, horror, sci-fi]
    text: This turn, every enemy defends against presence attacks as disadvantaged.
  - name: Big Break
    deck: script
    subtitle: Act Two
    back: Act Two
    corner: Q♠
    icons: [act-two, fantasy, historical]
    text: One of your Extras may make one free strike now. If it fails, you lose 1D3 ✪.
  - name: Call Back
    deck: script
    subtitle: Act Two
    back: Act Two
    corner: J♠
    icons: [act-two, action, historical]
    text: Pick an enemy Extra that was removed from play. Return it within 2" of another enemy.
  - name: Continuity Error
    deck: script
    subtitle: Act Two
    back: Act Two
    corner: 10♠
    icons: [act-two]
    text: One ally may shed one status other than Captured. Give that status to one enemy.

  - name: 18 Certificate
    deck: script
    subtitle: Finale
    back: Finale
    corner: A♦
    icons: [finale, horror, sci-fi]
    text: This turn, every 0 Health attack deals -1 Health.
  - name: Action-Packed
    deck: script
    subtitle: Finale
    back: Finale
    corner: K♦
    icons: [finale, action, adventure]
    text: Up to three allies may each make one free fight or shoot attack. Their targets are disadvantaged.
  - name: Blow the Budget
    deck: script
    subtitle: Finale
    back: Finale
    corner: Q♦
    icons: [finale, fantasy, historical]
    text: Every Star or Co-Star that activates this turn has to use its star quality.
  - name: Cut!
    deck: script
    subtitle: Finale
    back: Finale
    corner: J♦
    icons: [finale, action, historical]
    text: Take from 0 to 4 ✪, as you choose. Your opponent takes as many.
  - name: Final Reel
    deck: script
    subtitle: Finale
    back: Finale
    corner: 10♦
    icons: [finale]
    text: All your models may move now, up to 2" each.
