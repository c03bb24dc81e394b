format: 1
kind: replay
title: Zombi
of:
  id: standard
  pack: zombi
  hash: 42a3570c320bbc90
seating: {}
rules: 1
generator: xoshiro128**
seed: frozen
rounds:
  - round: 0
    answers: []
    hash: 0caffaba7c19bb25
    log:
      - Human 1 is dealt Brandt, Customs Officer.
      - Human 2 is dealt Dario, Stunt Rider.
      - Human 3 is dealt Sister Agata, Night Nurse.
      - Human 1 is dealt Service Revolver.
      - Human 1 is dealt Pistol Rounds.
      - Human 2 is dealt Tyre Iron.
      - Human 2 is dealt Hip Flask.
      - Human 3 is dealt Cleaver.
      - Human 3 is dealt Field Dressing.
      - Service Revolver is loaded with Pistol Rounds.
      - "Round 1: the human turn begins."
      - Human 1 draws a human Action card.
      - Human 2 draws a human Action card.
      - Human 3 draws a human Action card.
      - Human 3 plays Broken Glass.
      - Sister Agata, Night Nurse takes 1 damage.
      - Human 1 draws a Search card.
      - Human 1 plays Barricade of Pews.
      - Human 2 draws a Search card.
      - Human 3 draws a Search card.
  - round: 1
    answers:
      - { kind: play, card: bottle-bomb, "on": stunt-rider }
      - { kind: play, card: billhook, "on": night-nurse }
      - { kind: pass }
      - { kind: pass }
      - { kind: use, card: night-nurse }
      - { kind: play, card: bloater }
      - { kind: play, card: shambler }
      - { kind: play, card: crawler }
      - { kind: play, card: through-the-shutters }
      - { kind: choose, target: customs-officer }
      - { kind: attack, by: shambler, target: customs-officer }
      - { kind: play, card: shove }
      - { kind: attack, by: bloater, target: customs-officer }
      - { kind: attack, by: crawler, target: customs-officer }
    hash: 8898b4e93bf962a3
    log:
      - Human 2 plays Bottle Bomb on Dario, Stunt Rider.
      - Human 3 plays Billhook on Sister Agata, Night Nurse.
      - Human 3 uses Sister Agata, Night Nurse.
      - Sister Agata, Night Nurse heals 1 damage.
      - "Round 1: the zombie turn begins."
      - The Zombie player draws a zombie Action card.
      - The Zombie player draws a zombie Action card.
      - The Zombie player draws a Resource card.
      - The Zombie player draws a Resource card.
      - The Zombie player draws a Resource card.
      - The Zombie player plays Bloater.
      - The Zombie player plays Shambler.
      - The Zombie player plays Crawler.
      - The Zombie player plays Through the Shutters.
      - Brandt, Customs Officer takes 1 damage.
      - Shambler attacks Brandt, Customs Officer.
      - Human 1 plays Shove.
      - Shove weakens the attack by 1.
      - Shambler takes 1 damage.
      - Brandt, Customs Officer takes no damage.
      - Bloater attacks Brandt, Customs Officer.
      - Brandt, Customs Officer takes 1 damage.
      - Crawler attacks Brandt, Customs Officer.
      - Brandt, Customs Officer takes 1 damage.
      - The Zombie player discards They Get Up Again.
      - "Round 2: the human turn begins."
      - Human 1 draws a human Action card.
      - Human 2 draws a human Action card.
      - Human 3 draws a human Action card.
      - Human 1 draws a Search card.
      - Human 2 draws a Search card.
      - Human 3 draws a Search card.
  - round: 2
    answers:
      - { kind: play, card: serum, "on": customs-officer }
      - { kind: pass }
      - { kind: play, card: billhook, "on": night-nurse }
      - { kind: drop, card: cleaver }
      - { kind: attack, by: customs-officer, target: shambler }
      - { kind: pass }
      - { kind: play, card: apocalyptic-economy }
      - { kind: discard, card: gasoline }
      - { kind: use, card: bottle-bomb }
      - { kind: use, card: field-dressing }
      - { kind: play, card: second-wind }
    hash: b20a8898315e8d6a
    log:
      - Human 1 plays The Doctor's Serum on Brandt, Customs Officer.
      - "Human 3 plays Billhook #2 on Sister Agata, Night Nurse."
      - Cleaver is discarded.
      - Brandt, Customs Officer attacks Shambler.
      - Shambler takes 1 damage.
      - Shambler is killed.
      - Human 2 plays Apocalyptic Economy.
      - Human 2 discards Gasoline.
      - Human 2 draws a Search card.
      - Human 2 draws a Search card.
      - Human 2 uses Bottle Bomb.
      - Bloater takes 2 damage.
      - Crawler takes 2 damage.
      - Crawler is killed.
      - Bottle Bomb is discarded.
      - Human 3 uses Field Dressing.
      - Brandt, Customs Officer heals 2 damage.
      - Field Dressing is discarded.
      - Human 3 plays Second Wind.
      - Human 3 gains 2 actions.
