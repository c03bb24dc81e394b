# What players ask of each rule, by its id. Model-written.
setting-up: >-
  How do we set up horde Magic?
life: >-
  How much life do we start with? Do we share a life total? Does the horde have life? What is our
  starting life?
setup-turns: >-
  How many turns do we get before the horde starts? How many free turns to prepare? When does the
  horde wake up?
turn-order: >-
  Does the horde go after every player? When does the horde take its turn?
horde-turn: >-
  What does the horde do on its turn?
reveal: >-
  How many cards does the horde flip or draw? When do the waves get bigger? How many cards does the
  horde play each turn? When does the horde start to cast creatures? How many cards in round 8 or
  12?
tokens: >-
  Do tokens count as cards in the horde deck? Can tokens be milled?
responding: >-
  Can I counter the horde's spells? Do counterspells work? Can I respond with an instant?
attack: >-
  Who does the horde attack? Does the horde go for the lowest life? Who does the horde swing at or
  target?
ties: >-
  Two players are tied on life, who gets attacked?
blocking: >-
  Does the horde block? Can I block for another player? Can the horde chump or defend?
hand: >-
  What if I bounce a creature to the horde's hand? Does the horde recast cards?
infinite-mana: >-
  Does the horde need mana or lands? Does Ghostly Prison or Propaganda work? Can the horde pay
  taxes?
random-picks: >-
  Who chooses for the horde? How does it pick a card from its graveyard?
milling: >-
  How do we damage the horde? What happens when I attack the horde? Does damage mill its deck? How
  do I hurt the horde? Does it lose life?
winning: >-
  How do we beat the horde? Do we win when its library is empty? How do we kill the horde?
death: >-
  What happens when a player dies against the horde? Does a dead player become a 6/6 zombie?
losing: >-
  When does the horde win?
infighting: >-
  Can I attack other players in horde?
gear: >-
  What gear do we start with in horde?
bandage: >-
  How often can I use bandage? How do I gain life or heal another player?
targeted-explosives: >-
  When can I use the explosives or bomb? Can explosives destroy a land?
defensive-blast: >-
  How many times can I use defensive blast?
brothers-til-death: >-
  Is there a fully co-op mode?
secret-lich: >-
  Is there a traitor? How does the lich win? Is there always a lich? Hidden roles?
ill-prepared: >-
  Can we play without starting gear? Is there a hard mode for horde?
