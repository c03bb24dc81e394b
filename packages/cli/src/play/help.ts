export const HELP = `Type the number of a choice, or:
  WORDS             an answer as replays spell it, such as "move B2"; if it is refused, you learn why
  list [WORDS]      all the choices, or those that hold the words
  look, map         how the game stands; the map alone
  rules             the mission's special rules, and links to the game's
  log [N|all]       the last few moves, with a link to the rule behind each event
  bot [round|all]   let the bot answer once, for the rest of the round, or to the end
  undo              take back your last answer; the same answer brings the same dice
  secret PLAYER     show one player what only they may know, then clear the screen
  save [--force] [FILE]
                    the game saves itself; FILE gets a copy of it as it stands
  quit              save and leave, as Ctrl-C and Ctrl-D do`;
