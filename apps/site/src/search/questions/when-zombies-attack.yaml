# What players ask of each rule, by its id. Model-written.
dealing: >-
  How many dice does each player start with? What is the Q-zone or quarantine zone? What do we do
  with leftover dice? How do we set up the dice game? What is my mob? Who goes first in the dice
  game?
turn: >-
  How many dice do I roll on my turn? Do I roll all my dice? Can I reroll in the dice game?
sorting: >-
  What do the dice faces mean? What does the gravestone or tombstone do? What does the biohazard
  symbol mean? What happens to hungry dice? Where do dead dice go? What is my graveyard? Do I keep
  the hungry dice? Do dead zombies come back?
passing: >-
  Who do I give wandering dice to? Can I split the wanderers between players? Can I put dice in the
  middle? Do I have to pass dice to my neighbour? Can I push or dump dice into the Q-zone? What do I
  do with a walking zombie die? Can I give all my dice to one player?
outbreak: >-
  I rolled all hungry, what happens? What is an outbreak? All my dice came up biohazard? What if the
  Q-zone is empty? Do I take all the dice in the middle?
winning: >-
  How do you win the dice game? I got rid of all my dice, did I win? Can people give me dice when I
  have none left? When exactly do I escape?
closing-rounds: >-
  What happens after someone wins or escapes? How many turns do the others get after the first
  player is out of dice?
zombie-meat: >-
  When do I get eaten? Can I be eliminated from the dice game? Outbreak with an empty graveyard?
rescue: >-
  Can I save another player from being eaten? Can I give a die from my graveyard? Can someone save
  me with a dead die? Must I help?
keeping-it-real: >-
  Do I roll only four dice at a time? I have more than four dice, how do I roll?
solitaire: >-
  Can I play the dice game alone?
