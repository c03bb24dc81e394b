# What players ask of each rule, by its id. Model-written.
setup: >-
  How do we set up the card game? How many players can play Zombi? How many cards do we start with
  in hand? Who plays the zombies?
starting-gear: >-
  What starting cards do humans get? Does my starting gun come loaded?
hands: >-
  Can I show my hand to the other humans? Are our cards secret? Can humans share or see cards?
turn-order: >-
  Who goes first, the humans or the zombie player? What are the phases in Zombi?
instants: >-
  When do I play an instant? Can I hold or save an instant? Do I draw another card after an instant?
  Does an instant cost an action?
shared-cards: >-
  Who owns a vehicle or a shared item? What do I do when I draw an objective card?
empty-pile: >-
  What if a draw pile runs out?
human-draw: >-
  How many cards do humans draw each turn?
search-phase: >-
  How many search cards can I play? When can I equip weapons and items?
equipment-limits: >-
  How many weapons can a human hold? Can I use a two-handed weapon and another? How much can an ally
  carry? Can I wear two armours?
allies: >-
  How do allies work? How many allies can I have? Can allies be attacked? Does an ally fight for me?
human-phase: >-
  How many actions does a human get? What can a human do in their segment?
action-cards: >-
  Does playing an action card use my action?
powers: >-
  How do I use my character's power?
trade: >-
  How do humans trade? Can I trade an ally? Is a trade one for one? Does a two-handed weapon count
  as two cards in a trade?
objectives: >-
  How do we complete an objective card? How do we fix the truck? How do we put counters on an
  objective?
zombie-draw: >-
  How many cards does the zombie player draw? How many resources does the zombie player draw?
zombie-action: >-
  How many action cards can the zombie player play?
resource-phase: >-
  How many zombies or resources can the zombie player put down?
enhancements: >-
  Can a zombie have two enhancements? Can I stack upgrades or buffs on a zombie?
attack-phase: >-
  Can a zombie attack the turn it is played? Who can the zombie player attack? Can an ally block for
  me? How often does each zombie card attack? Is there summoning sickness?
zombie-objectives: >-
  How does the zombie player complete an objective?
hand-limit: >-
  What is the hand limit? How many cards can I keep in my hand? What is the maximum hand size? Does
  the zombie player keep action cards?
attack: >-
  Are there dice in the card game? How does a human attack?
melee: >-
  Do I add my character's damage to a melee weapon? Can a human attack unarmed?
guns: >-
  Do I add my own damage rating to a gun?
ammunition: >-
  Do guns need ammo cards? How do I load a gun? How many shots does an ammo card have? My gun is out
  of bullets? When do I reload?
chainsaw: >-
  Does the chainsaw need gasoline? How long does the gas or fuel last?
ally-attack: >-
  Can my ally attack too? Do all my allies attack?
attack-humans: >-
  Can I attack another human? Can I betray or kill a bitten player?
combat-actions: >-
  When can I play a combat action card? Can I play cards on the zombie player's turn?
armor: >-
  How does armour work? Does armour reduce damage to zero?
damage: >-
  Do damage counters stay between turns? How does healing work?
death: >-
  What happens when a human or an ally dies? Is a dead human out? What happens to their cards?
human-victory: >-
  How do the humans win? Do all the humans win together? How do we escape?
zombie-victory: >-
  How does the zombie player win?
stun: >-
  What does stunned mean?
lasting-actions: >-
  What does the Bitten card do?
costs: >-
  What if I cannot pay a card's discard cost?
