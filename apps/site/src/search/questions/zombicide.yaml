# What players ask of each rule, by its id. Model-written.
# Brackets hold words of the sentence that answers the questions before them; | parts two editions'.
actions: >-
  Can I do the same action twice? Can I attack more than once? Can I shoot three times in a turn?
  Does the order of actions matter? Can I move, attack and then move again? [any order] What can I
  do on my turn? What are the possible actions? What costs an action?
free-actions: >-
  Does a free move count against my three actions? [on top of] Can I use a free action for something
  else? What does +1 free combat action mean? How do free actions work? [good only for]
move: >-
  How much does it cost to leave a zone with zombies? Can I run away from zombies? How many extra
  actions to get out of a zone with walkers? Is there a penalty to disengage, retreat or flee? I am
  surrounded, can I escape the zone? Do I pay for each zombie when I step away? [one extra Action]
  Can I walk past or through zombies? Do I have to stop when I enter a zone with zombies? Can I
  sneak or sprint by them? [ends the Move] Can I walk through walls? [Walls and closed] How far can
  I move? How many zones per move action? How does movement work? What does one step cost? [adjacent
  Zone]
search: >-
  How many times can I search per turn? Can I search twice? Can I search again if I found junk? Does
  a free search let me search two times? Is there a limit on searching? [only once per turn] Can I
  search in the street or outside? Can I search on the road? [Streets cannot|building Zone with no]
  How do I find weapons? Can I search with zombies in the room? Can I search if a walker is in my
  zone? Can I search the same room again? Can two survivors search the same room? How do I get more
  equipment? Where can I search? How many cards do I draw when searching? [building Zone with no] Do
  two flashlights stack? [second Flashlight]
aaahh: >-
  I drew a zombie while searching? What does the aaahh card do? Aaah, ahh, ahhh, argh, the scream
  card? A walker came out of the equipment deck? Do I keep searching after a surprise zombie? I
  found a zombie instead of an item? [a Walker appears]
open-door: >-
  Do I roll to open a door? Can I fail to open a door? Is opening a door automatic? [no roll] Does
  opening a door make noise? Is the crowbar silent on doors? Is the axe loud on a door? [noisily]
  Can I close a door again? Can I shut the door behind me? Can we lock ourselves in? [stays
  open|never closes] How do I open a door? What do I need to break down a door? Can I kick, bash,
  smash or shoot a door open? Can I open a door without an axe or crowbar? Which weapons open doors?
  Must the axe be in my hand to open a door? How do we get into a building? [door-opening Equipment]
colored-doors: >-
  Do I still need an axe once I have the key? [does not open it|then open it] How do I open the blue
  door? How do I unlock the green door? Do I need a key for a locked door? Can I force a coloured
  door? [is locked until]
building-spawn: >-
  Do they spawn again when a second door is opened? [only once|first opened] Does the starting
  building spawn? Does an already open building spawn? [open at setup] What if I draw an extra
  activation for a room? [takes effect at once|Resolve a Rush] What happens when we open a building?
  Do zombies spawn inside when I open the door? How many zombie cards do I draw for the rooms? Does
  every room get zombies? How many zombies are in the house when we break in? Do I spawn the whole
  building or only the first room? [draw one Zombie card]
reorganize: >-
  Does it cost an action to switch weapons? How do I equip a weapon from my backpack? Can I
  rearrange my inventory for free? How do I change what is in my hands? Can I swap a gun into my
  hand? Is moving cards around my dashboard free? [between hands]
trade: >-
  Does trading cost both players an action? Does the other player pay to receive a card? [partner
  rearranges] How do I give a card to another player? Can I hand my gun to a teammate? How many
  cards can we trade? Can I pass, lend or share items? Must we be in the same zone to trade? Can I
  throw or toss a weapon to a friend in the next zone? Can I trade with two people at once? Can I
  take a card from another survivor? Can we trade with zombies in the zone? [give and take]
take-objective: >-
  How much XP is an objective worth? Do objectives give experience? Who gets the points for the
  objective? [give 5|gives 5] How do I pick up an objective? Does grabbing the red X token cost an
  action? Can I take an objective with zombies in the zone? How do I collect the token?
epic-crates: >-
  Does a crate count as a search? [not a Search] What is in the pimp crates or chests? How do I get
  an epic weapon? [random card] How do I open a crate?
make-noise: >-
  Can I make noise on purpose? Can I shout or yell to attract zombies? How do I lure, bait or
  distract the zombies?
do-nothing: >-
  Can I skip my turn? Do I have to use all my actions? Can I pass or end my turn early? Can I just
  stay put, wait or stand still?
zones: >-
  What is adjacent? Are diagonals adjacent? Can I move diagonally? Can I cut a corner? [diagonally]
  How many figures fit in one zone? Is there a limit of zombies in a zone? What is an actor? Can
  survivors share a zone? [any number fit] Where does a street zone end? Do crosswalks divide the
  street? How big is a street zone? [Outdoors] What counts as a zone? Is each room its own zone?
line-of-sight: >-
  Can I see into a building? Can I shoot into a room from the street? Can zombies see me inside? How
  many rooms deep can I see? Can I shoot through two rooms? Can I shoot through an open door or
  doorway? [one room deep] Can I shoot out of a building? Can I see from inside down the street?
  [From a room] Do zombies or survivors block sight? Do cars or figures block my view? [never block]
  How does line of sight work? Line of site? How far can I see? Can I shoot diagonally or around a
  corner? Can I see through a closed door, window or wall? [In the street]
range: >-
  What does range 0-1 mean? Is my own zone range zero? What is range 0? [own Zone is range 0] How do
  I count range? How far can my gun shoot? How do I measure distance? How many zones away can I hit?
  [Count Zones]
dark-zones: >-
  Can I shoot into a dark room? Do I need a flashlight in dark rooms? What do I need to hit in a
  dark zone? [only on a 6] What is a dark zone? What are the unlit rooms for?
noise: >-
  Do survivors count as noise? Do we make noise just standing there? How do I count which zone is
  loudest? [plus one for each] How many noise tokens does a gun make? One token per shot or per die?
  Do dual weapons make two noise? [one token per Action] Which weapons are loud, quiet or silent?
  Does melee make sound? Is my weapon noisy? When do I place a noise token? Do I make noise if I
  miss? [noisy weapon] Do noise tokens follow me when I move? How long does noise last? [stay where
  they fell] How does noise work? Can zombies hear us through walls? Does noise have a range? [Noise
  draws]
equipment-cards: >-
  The equipment deck is empty, what now? Do we reshuffle when the search deck runs out? No more
  cards to search? [runs out] Card text or rulebook, which wins? [overrides]
cars: >-
  Are we safe inside a car? Can zombies attack or bite me in a car? Can I shoot from a car? Does the
  car protect me? [no protection|attack those inside] How many people fit in a car? How do cars
  work? How many seats and passengers? [seats a driver] Can we always drive the cars? [only if the
  mission]
enter-car: >-
  Does it cost an action to get out of the car? Can I jump out or exit the car? [Getting out] How do
  I change seats or become the driver? [Changing|changing seat] How do I get in a car? Can I hop in
  or enter the car with zombies there? [Getting in]
drive: >-
  Does driving make noise? Do zombies stop or slow the car? Do move skills work when driving? [is
  silent] Can a car go into a building? [never enters|stay on the streets] How far does a car move?
  How do I drive? Can the car turn around or reverse? Slow or fast driving? How many zones per drive
  action? [For one Action]
run-over: >-
  Do I hit my friends when I drive through? Can I run over a teammate? [on foot] Who gets the XP for
  roadkill? [driver earns] Can a car kill a fatty or an abomination? [cannot be killed|Damage 2] Can
  I run zombies over with the car? How many dice for ramming or hitting zombies with a car? Can I
  mow down, plough through or squash zombies? How much damage does a car do? [Roll one die|three
  dice]
search-car: >-
  What is in the police car? How many times can I search the cop car? [police car|Police Car] What
  do I get from the pimpmobile? [pimpmobile|Muscle Car] Can I search a car? What is in the trunk?
combat: >-
  What do the numbers and symbols on a weapon card mean? How do I read a weapon? [weapon card gives]
  How do I attack? How does combat work? How do I kill a zombie? How many dice do I roll? Can I
  fight with no weapon, punch with bare hands? [Spend an Action]
accuracy: >-
  Does a 1 always miss? Can bonuses make me hit automatically? I rolled a one with a +1 bonus? Is a
  natural 1 a fail? [always misses] What do I need to roll to hit? What does 4+ mean? What counts as
  a hit or a success? [equals or beats]
damage: >-
  Does damage stack or add up? Can two damage 1 hits kill a fatty? Can a pistol kill a fatty? Do
  zombies keep their wounds? Can we combine hits to bring down a big one? Does extra damage carry
  over? [does not add up] Does damage 2 kill two walkers? Can one hit kill two zombies? Is a fatty
  immune to small guns? [kills only one] How many hits does it take to kill a zombie? What does the
  damage number mean? [Each hit strikes]
melee: >-
  Can I choose my target in melee? Can I hit a teammate with melee? Is there friendly fire with an
  axe, katana or chainsaw? Does targeting priority apply in close combat? Can I split my hits? Can
  my sword hurt a friend? [share the hits] Can I melee into the next zone? [your own Zone]
ranged: >-
  Can I shoot at zombies in my own zone? Can I fire point blank? Can I use a gun in close combat?
  [range 0] Can I shoot through or past a zone with zombies? Can I shoot over a teammate in between?
  Can I shoot out while zombies are on me? Do zombies in the way block my shot? [Zones between] Can
  I shoot at an empty zone? [just for the noise] What is minimum range? How does shooting work? Can
  a rifle shoot at range 0? [minimum and maximum]
targeting-priority: >-
  Does a fatty block, absorb or shield shots? Can I shoot the walkers behind a brute? [soaks up] Who
  gets hit first when I shoot? Which zombie dies first? Can I choose which zombie to shoot? Can I
  aim at the runner first? Can I shoot the runner and skip the walkers? What order are hits
  assigned? What is the target order? Can I pick my target with a gun? [do not choose]
friendly-fire: >-
  Can I hit my own teammate? What happens if I shoot into a zone with a friend? Do misses hit
  survivors? How much damage do I do to my buddy? Is it safe to fire where another survivor is
  standing? I accidentally shot my partner? Do my missed shots hurt other players? Can I kill a
  teammate? [holds a teammate] Can I shoot myself? [never hit yourself]
dual-weapons: >-
  Can the two guns aim at different zones? [single Zone] How does dual wielding work? Can I use two
  weapons at once? Can I fire two pistols with one action? Can I dual wield different weapons? Can I
  attack with both hands, one gun in each? Can I use both of my machetes or submachine guns
  together? Do the weapons have to match? [dual symbol]
reload: >-
  Does it reload by itself at the end of the round? [for free] Does reloading cost an action? How do
  I reload? [One Action reloads] Do I have to reload the sawed off shotgun? Do guns run out of ammo
  or bullets? Can I fire twice without reloading? [empty after]
re-rolls: >-
  Can I reroll twice? Do rerolls stack? [one after another|on top] Can I reroll only the misses? Do
  I have to reroll all the dice? Can I keep the better roll? [new result stands] How does plenty of
  ammo work? What do plenty of bullets and plenty of shells do?
extra-dice: >-
  Do sixes explode? Do I get another die when I roll a 6? Do the extra dice chain?
molotov: >-
  Does a molotov kill everything? Does a molotov kill survivors too? Do I roll for a molotov
  cocktail? Does a molotov kill the abomination? Can a molotov miss? Will I burn my friends? [every
  Actor] Who gets the XP from a molotov? [thrower earns] How does the molotov work? How far can I
  throw the fire bomb? Can I reuse a molotov? [Throw it]
setup: >-
  How many survivors does each player get? How many characters with two players? Can I play solo?
  [Share out|Share six] What weapons do we start with? Who gets the pistol or the pan at the start?
  [Deal the starting] Who goes first? Who starts? Who is the first player? [first player] Which
  cards come out of the deck at the start? [Take out|Shuffle each] How do we set up the game?
round: >-
  What is the order of a round? What are the phases? What is the turn sequence? When do the zombies
  go? Do zombies go after every player or after all of us? [three phases]
players-phase: >-
  Do I play all my survivors in a row? Which of my characters goes first? [order you like] In what
  order do players take turns? Whose turn is next? Does play go clockwise? [clockwise]
turn: >-
  Can I save actions for later? Do unused actions carry over? [Unspent] Can I alternate or split
  actions between my survivors? [Finish one] How many actions do I get? How many actions per turn?
  How many moves do I have? How many things can I do? When do I get a fourth action? [three Actions]
end-phase: >-
  When do we remove noise tokens? What happens at the end of the round? When does the first player
  token pass? When does noise go away or come off? Who gets the first player marker next? What do we
  clean up?
winning: >-
  Do the goals have to be done in order? [given order] How do we win? When does the game end? How do
  we beat the mission? [wins together]
losing: >-
  Is it game over if one survivor dies? Do we all lose when someone is dead? [One death|any Survivor
  is eliminated] When do we lose? How do we fail the mission? We cannot win any more, is it over?
  The one who carried the objective died?
escape: >-
  How do we escape? How does the exit work? Can I leave with zombies in the exit zone? Does exiting
  the board cost an action? Does everyone have to get out at the same time? Must the exit be clear?
  [leave the board]
special-rules: >-
  Do mission rules override the rulebook?
companions: >-
  What if the companion dies? Can a companion be shot or bitten? [One Wound kills|they attack one]
  Does a follower make noise? [one Noise] How do I recruit or pick up a companion? [rallies] How do
  companions work? How do I escort or rescue an NPC? Can a companion attack or carry things?
skills: >-
  How do skills work? Can I use a new skill right away? Do I keep my old skills?
inventory: >-
  Can I use a weapon from my backpack? Can I shoot a gun that is not in my hand? [work only in
  hand|does nothing unless] Does the flashlight work from the backpack? [any slot|does nothing
  unless] How many cards can I carry? How many items can I hold? What is the inventory limit? My
  inventory is full? How many weapons can I have equipped? How many slots are on my dashboard? What
  is the maximum equipment? [five cards]
discard: >-
  Can someone pick up what I dropped? Can I leave a weapon on the floor? [discard pile] Can I drop
  an item? Does it cost an action to throw away a card? How do I get rid of junk or make room? [at
  any time]
combining: >-
  How do I make a molotov? What do I do with gasoline and glass bottles? [Gasoline] How do I put the
  scope on the rifle? [Scope] What are the nails for? [Nails] How do I craft or combine items? Does
  combining cost an action? [is free]
wounds: >-
  Can I get rid of a wound card? Does a wound take up a slot? Can I heal or get health back? [fills
  a slot|fill no slots|cannot drop] Do I lose or drop a card when I am hurt? [discard one
  Equipment|cost no cards] What happens when I get bitten? How many wounds can I take? How much
  health do I have? How many hits before I die? How many lives? I took damage, now what? [For each
  Wound|3 Health]
death: >-
  What happens to my stuff when I die? Can I loot a dead teammate? [discard their cards] What
  happens when a survivor dies? I died, now what? Am I out of the game if I am killed? Do I turn
  into a zombie? How many wounds kill me?
kids: >-
  How much health do kids have? What is special about children? Can a kid slip away from zombies?
  How many wounds kill a kid?
experience: >-
  How do I get XP? How many points is a kill worth? How much XP for a walker, runner, fatty or
  abomination? Who gets the experience? [for each Zombie]
danger-levels: >-
  How much XP to reach yellow? What do I get at yellow? I hit 7 XP? [Yellow] How much XP for orange?
  What do I get at 19? [Orange] How much XP for red? What do I get at 43? [Red ·] When do I level
  up? Do I get the extra action immediately? Can I level up in the middle of my turn? When do I get
  a new skill? Can I use the new skill straight away? [as soon as] What is the danger level? How do
  I pick a skill? What happens when I rank up?
zombie-types: >-
  What kinds of zombies are there? What is the difference between the zombies? What are the zombie
  stats? What does a walker do?
runners: >-
  Do runners move twice? Can a runner move and attack? Do runners bite twice? Can a runner move in
  and bite the same turn? [move twice] How do runners work? How many actions does a runner get? How
  fast are the fast zombies? [two Actions]
escorts: >-
  Do fatties come with walkers? Does a fatty bring two walkers? Does a fatty spawn alone? [escort of
  two]
brutes: >-
  Do brutes come with walkers? [no escort] How do I kill a brute? What damage do I need for the big
  fat zombie? How much damage to kill a fatty? [needs Damage 2]
abominations: >-
  What if a second abomination spawns? Can there be two abominations? There is already one on the
  board? I drew another abomination card? [already] How do I kill the abomination? What can hurt the
  abomination? How do we beat the big boss monster? How much damage for the abomination? We have no
  damage 3 weapon? [Only Damage 3] Which abomination do we use? [Abomination deck]
zombies-phase: >-
  Can zombies move and attack in the same turn? Does a zombie bite as soon as it walks into my zone?
  [never both] Do zombies attack or move first? [Resolve all] What do zombies do on their turn? Do
  zombies move or spawn first? Do new zombies act right after spawning? Do freshly spawned zombies
  move? [then new ones]
zombie-attack: >-
  Do zombies roll dice to hit? Can I defend, block or dodge a bite? How much damage does a zombie
  do? Does a bite always hit or land? Can zombies miss? Is there a saving throw? How many wounds
  does an abomination or a fatty deal? [no roll] Who takes the wounds? Who gets bitten or hurt when
  two survivors are in the same zone? Can we split the damage? Can I take the hit for a teammate?
  Who do zombies attack first? [share the Wounds] Do all the zombies attack? Do leftover zombies
  move on after a kill? [joins in] How do zombies attack?
zombie-move: >-
  Can zombies open doors? Can zombies break down a door? Can the abomination smash through a closed
  door? Do doors stop zombies? [cannot open doors] Do they go for the closest or the loudest? Do
  zombies go to the nearest survivor? [Distance plays] Do zombies follow noise or sight? Who do the
  zombies chase? They can see two groups, which one? [it can see] Where do zombies go if they see
  nobody? Do they move when we are hidden? [sees nobody] Where do zombies go? Which way do the
  zombies move? How far do walkers move? Do zombies follow us into buildings? Do zombies come out of
  buildings? [moves one Zone] Do zombies walk into rooms? Do zombies need to see us to come?
no-path: >-
  What do zombies do if they cannot reach us? Zombies are stuck behind a closed door? Do trapped
  zombies move? There is no route to the survivors? Are we safe locked in a building?
splitting: >-
  What about an odd number of zombies? Do we add zombies when a group divides? [Add figures|odd one]
  Does the abomination split? [never splits] Two routes are the same length, which way do they go?
  What if the noise is tied? How do zombies split up? Two equal paths at the same distance? [equally
  short]
spawn: >-
  Which colour line of the zombie card do I read? Whose level counts for spawning? How many zombies
  appear? Do we use the highest danger level? One of us is orange and the rest are blue, what
  spawns? Does a dead survivor's level count? [highest Danger Level] What if the zombie deck runs
  out? [runs out] How do zombies spawn? What order do we spawn in? Where do new zombies come from?
  Can we block or destroy a spawn point? Do zombies spawn if I stand on the spawn zone? How many
  cards per spawn point? [Draw one Zombie card]
colored-spawns: >-
  When does the blue spawn activate? When does the green spawn zone start? Is the coloured spawn
  token active?
rush: >-
  What does a rush card do? Do rush zombies move right away? What is zombie rush?
extra-activation: >-
  Does extra activation happen at blue? [Blue Danger] What does the extra activation card do? The
  card says all walkers get an extra turn? All runners get another go or move again? Do zombies that
  just spawned activate too? Do runners get two actions on an extra activation? [activates at once]
manholes: >-
  What does the manhole card do? Do zombies come out of the sewers? Which manholes spawn? [climb
  out]
out-of-figures: >-
  We ran out of walkers, what now? What if there are not enough minis? No more zombie figures left
  in the box? Out of models to place? All the runners are already on the board? [not enough]
editions: >-
  What is the difference between first and second edition? What changed in 2nd edition? What is new
  compared to the old game?
edition-names: >-
  Is a brute the same as a fatty? Is adrenaline the same as XP?
ultrared: >-
  What happens after red? What is ultrared mode? Can I keep gaining XP past 43? Is there a maximum
  level? Does my XP reset at red? Do I get more skills on the next lap?
ultrared-weapons: >-
  Can I discard an ultrared weapon for XP? [for 5 XP] Who can use an ultrared weapon? Can I use a
  red weapon before red level? [Only a Survivor]
abomination-fest: >-
  Can we play with several abominations at once? What is abomination fest?
switches: >-
  How do switches work? How do I flip a switch, lever or button? Does a switch cost an action? Can I
  flip a switch back? Do switches make noise?
prison-doors: >-
  How do I open a cell door? Can I force a prison door with an axe? Can I search the jail corridors?
berserkers: >-
  How do I kill a berserker? Can I shoot berserkers? Which zombies are immune to bullets? What are
  the brown armoured zombies? Does a molotov kill berserkers? Do guns work on berserkers? [cannot
  hurt]
berserker-abomination: >-
  How far does the berserker abomination move?
barricades: >-
  Can I shoot over a barricade? Do barricades block line of sight? Can zombies see through a
  barricade? [does not block] Can I climb over or cross a barricade? How do barricades work? [stops
  Survivors] How many tokens to block a street? [full street]
build-barricade: >-
  Do I get XP for a barricade? [earns 5] How many actions to put up a barricade? How long does it
  take to build? [lay the token] Can two survivors build it together? [Two Survivors] How do I build
  a barricade? Where can we build? [only where]
break-barricade: >-
  Can zombies break a barricade? When do zombies smash through or tear it down? [only on an extra]
  How do I destroy or remove a barricade? [removes a barricade] Can we rebuild it? [rebuilt]
barricade-path: >-
  Do zombies go around a barricade? Do zombies pile up at a barricade?
mall-alleys: >-
  Can cars drive in the mall? [Cars can] Can I search the mall hallways? [cannot be searched] Do
  zombies spawn in the alleys? [Nothing spawns] How far can I see inside the mall? [Sight runs] Are
  the mall corridors streets?
mall-shops: >-
  When do shops spawn zombies? Can I search a store? What happens when we open the mall's doors?
parking: >-
  How many zones is the parking lot or car park?
rubble: >-
  Can I walk over rubble? Does rubble block line of sight? What does debris do? Do zombies spawn in
  rubble? Can a car cross rubble?
stashing: >-
  Can I leave items in the car? How do I store stuff in the trunk? Can I put weapons in the car for
  later? How do I get them back?
large-teams: >-
  Can we play with more than six survivors? How do we play with 7, 8, 9, 10 or 12 players? Do we add
  spawns for a big group? What starting weapons for extra survivors?
toxic-zombies: >-
  Does a toxic fatty bring toxic walkers? [two Toxic Walkers] What are the green zombies? How are
  toxic zombies different? Do toxics move on a normal extra activation?
toxic-blood-spray: >-
  Does the acid splash hit everyone? Does the spray hurt my teammates? [Only the killer] How do I
  kill green zombies safely? Do I get sprayed from range? [no spray] What happens when I kill a
  toxic zombie? Do I get hurt killing a toxic in melee? Do toxics explode? Do I take a wound
  shooting a toxic in my own zone? [take one Wound]
toxic-targeting: >-
  Are toxic zombies hit before normal ones? Which dies first, toxic or regular?
no-holding-back: >-
  Can I choose not to kill the toxic? Do I have to use all my hits? Can I waste or ignore a hit?
toxic-abomination: >-
  What does the toxic abomination do? Does it turn other zombies toxic? When are zombies converted
  or infected?
zombivors: >-
  How many wounds can a zombivor take? How many hits kill a zombivor? [five Wounds] Do zombivors get
  a fourth action? [fourth Action] Can I start as a zombivor? [begin a game] What is a zombivor?
  Zombie survivor, undead hero?
resurrection: >-
  Do I keep my gear and XP when I come back? [keep their Equipment] When do I get back up? [start of
  any later] Can a zombivor come back again? [stays dead] Can I come back to life after I die? How
  do I become a zombivor? Can I respawn? [comes back as]
campaign: >-
  How does the campaign work? What order do we play the missions in? What is an interlude?
campaign-sheet: >-
  What do we write on the campaign sheet?
cxp: >-
  How do I earn CXP? What is campaign experience for? Does XP carry over between missions? When do I
  get campaign XP? Do I get CXP at orange and red?
bonus-actions: >-
  How do bonus actions work? Do bonus actions come back? How often can I use a bonus action?
campaign-skills: >-
  How do I get a permanent skill? Do campaign skills last?
achievements: >-
  What are achievements for? Do achievements belong to the whole team?
ko: >-
  How do I save, revive or pick up a downed teammate? How long do we have to rescue them? [teammate
  can take] What if my character dies in the campaign? Is death permanent? [dead for the rest] Do I
  lose my gear when I am KO? [discard all] What happens when I am knocked out?
objective-cards: >-
  How do objective cards work? When do we read the story cards? Do objective cards give AP? What are
  the notes? Do I read an objective card aloud? What about a card on a door?
lorant: >-
  Who is Lorànt? What if Lorànt dies? Who leads Lorànt?
catacombs: >-
  How do the catacombs work? How do we set up the underground tiles? Can I search in the catacombs?
explore: >-
  How do I explore? How do we add a new catacomb tile? Why can I not explore? What is the
  exploration token for? How do we reveal the next tunnel tile? Does exploring cost an action?
catacomb-shift: >-
  What if I am on the tile that gets removed? Do I take a wound when the tile collapses or moves?
  [Everyone on it] We ran out of catacomb tiles?
catacomb-deck: >-
  What does lights off mean? Is it dark in the catacombs? How do I read a catacomb card?
all-out: >-
  Can I reroll all-out dice? [never be re-rolled] Can I add only some of the all-out dice? [all of
  them or none] How do all-out dice work? What are the special red dice? Do I have to go all out?
  [you may go]
breaks: >-
  Do the hits still count if it breaks? [hits first] Do both dual weapons break? [dual pair] When
  does my weapon break? I rolled the break symbol? Is a broken weapon lost? [shows a Break]
keep: >-
  How does the keep roll work? What is the keep number? [roll as many] Can I keep my weapons for the
  next mission? How many cards carry over between missions? Do we lose our gear after a mission?
  [keep one card]
unique-weapons: >-
  Do we keep unique weapons? How do I get a unique weapon?
polearms: >-
  Can the halberd or a spear hit the next zone? Is a polearm melee or ranged? Melee with reach?
advanced-decks: >-
  Which decks do we use with PariZ?
clock: >-
  When does night start? What time is it day again? When does it get dark? [7 pm] How does the clock
  work? When does time advance? [one hour]
night: >-
  How far can I see at night? [see to range] What do I need to hit in the dark? Is there a penalty
  for shooting at night? [Accuracy 6] Can zombies see us at night? [own Zone] What changes at night?
light-sources: >-
  Does turning the flashlight on or off cost an action? [Spend an Action] How do I turn on my
  flashlight? Does switching the light off cost an action? What is a light source? Does shooting
  turn on my torch?
light-beams: >-
  Does light attract or draw zombies? Do zombies get an extra activation from the light? Can zombies
  see my flashlight? [extra activation] Where do I put the light beam? Which zones does my
  flashlight light up? [Lay a Light]
trees: >-
  Can I search a tree zone? [can Search] Do trees block line of sight? [interrupts] What do tree
  tokens do? When do I flip a tree? Do zombies hide in the bushes? [first time]
guillotine: >-
  How do I destroy the guillotine? What kills the guillotine? [Only a Molotov] How does the
  guillotine work? Does the guillotine spawn zombies? [is a Spawn token]
marie-antoinette: >-
  How do I kill Marie Antoinette? Does the queen come back? Does Marie respawn? [she returns] Does
  she hurt us when she enters our zone? [enters a Zone]
trapdoors: >-
  How do trapdoors work? Can zombies use the trapdoor or tunnel? Can I shoot through a trapdoor or
  hatch? Can I move from one trapdoor to the other? Can I see through it?
public-grounds: >-
  Do parks and gardens count as streets?
eiffel-tower: >-
  How do I climb the Eiffel Tower? Can I shoot from the top of the tower?
skill-slippery: >-
  Which skill lets me leave a zone with zombies for free?
skill-sniper: >-
  Which skill lets me choose my targets? Does a sniper avoid friendly fire?
skill-born-leader: >-
  Can I give an action to another player? When do they use the extra action that I gave?
skill-medic: >-
  How do I heal a teammate or myself? How do we remove or cure wounds?
skill-tough: >-
  Can I ignore the first bite? How often does tough work?
skill-lucky: >-
  How often can I reroll with lucky?
skill-hoard: >-
  Can I carry an extra card?
skill-destiny: >-
  Can I redraw a bad search card?
skill-ninja: >-
  Can I make no noise at all?
skill-lock-it-down: >-
  Which skill closes a door?
skill-break-in: >-
  Can I open doors without a tool?
skill-ambidextrous: >-
  Can I dual wield weapons that lack the symbol?
skill-matching-set: >-
  Do I get the second weapon of a pair when I search?
skill-low-profile: >-
  Which skill protects me from friendly fire?
skill-toxic-immunity: >-
  Am I immune to the toxic spray?
skill-zombie-link: >-
  Do I get a turn on an extra activation card?
skill-night-vision: >-
  Can I see in the dark?
skill-two-zones-per-move: >-
  Can I move two zones with one action?
