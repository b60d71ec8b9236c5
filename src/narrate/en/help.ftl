## Commands

command-add = Brings characters in, from a template if one has the name. In a fight they join it. With "template", it makes one.
    .usage = add NAME [xN] [like OTHER] [template] [pc] [hidden] [side=SIDE] [TRAIT=VALUE…]
    .example = add Guard x3 armour=2
command-set = Changes traits and counters. Also name=, pc=, side=, hidden=yes|no|until-acts and status=dead|alive.
    .usage = set NAME… TRAIT=VALUE…
    .example = set Ann agility=4 ammo-=3
command-remove = Takes characters out of the game; "fallen" is all the GM's who have fallen.
    .usage = remove NAME… | remove fallen
    .example = remove Bob
command-load = Takes in a roster, a stat block, a FUDGE sheet, a spreadsheet or a Chummer save. Those already here get the new sheet and keep their wounds.
    .usage = load FILE
    .example = load party.toml
command-save = Writes the cast as a roster. The session itself is always saved.
    .usage = save FILE [overwrite]
    .example = save cast.toml
command-fight = Starts a fight for everyone on their feet and on a side or, given a bare name, only for those named.
    .usage = fight [NAME[=SCORE]…]
    .example = fight Ann=3
command-init = Sets or adjusts initiative.
    .usage = init NAME=SCORE… | init NAME ±N
    .example = init Ann -5
command-join = Brings someone into the fight.
    .usage = join NAME[=SCORE]…
    .example = join Cat=2
command-leave = Takes someone out of the fight, but not the game.
    .usage = leave NAME…
    .example = leave Bob
command-surprise = Catches some in the fight by surprise. In Shadowrun, each tests against it.
    .usage = surprise NAME… [±N]
    .example = surprise Bob
command-next = Passes the turn. Each round moves the clock 3 seconds.
    .usage = next
    .example = next
command-delay = The active character waits, and comes up after the others.
    .usage = delay
    .example = delay
command-turn = Gives the turn to anyone. Whoever had it comes up again.
    .usage = turn NAME
    .example = turn Bob
command-end = Ends the fight.
    .usage = end
    .example = end
command-field = Lays out a field of hexes, or resizes it. A hex is 2m unless you say otherwise.
    .usage = field COLUMNSxROWS [scale LENGTH] | field off
    .example = field 12x8 scale 2m
command-wall = Makes hexes impassable. Two corners with a dash between them give a block.
    .usage = wall HEX…
    .example = wall 5,1-5,3 6.3
command-rough = Makes hexes cost twice as much to enter.
    .usage = rough HEX…
    .example = rough 2,2 3,2
command-open = Clears hexes of walls and rough ground.
    .usage = open HEX…
    .example = open 2,2
command-place = Puts characters on the field at no cost, or takes them off. A group is spread round the hex.
    .usage = place NAME… HEX|off
    .example = place Ann Bob 2,3
command-move = Moves by the cheapest way, to a hex or into reach of someone.
    .usage = move NAME HEX | move NAME to OTHER
    .example = move Ann to Bob
command-effect = Lays an effect, with a modifier to rolls and an end if you like.
    .usage = effect NAME… LABEL [±N] [on attack|defence] [for SPAN]
    .example = effect Bob dazzled -1 on attack for 2r
command-clear = Ends an effect.
    .usage = clear NAME… LABEL
    .example = clear Bob prone
command-triage = Who should treat whom, with what, and the exact chance. Nothing is logged.
    .usage = triage
    .example = triage
command-advance = Moves the clock, and runs everything that falls due.
    .usage = advance SPAN | advance next | advance to TIME
    .example = advance to 08:00
command-remind = Puts a deadline of your own on the timeline. Players never see it.
    .usage = remind SPAN TEXT | remind every SPAN TEXT | remind on DATE TEXT
    .example = remind 3d the caravan leaves
command-forget = Takes a reminder off the timeline. The start of its text is enough.
    .usage = forget TEXT
    .example = forget the ferry
command-date = Names today. Neither the clock nor the hour moves.
    .usage = date DATE
    .example = date 14 March 2075
command-note = A line in the log and in the recap.
    .usage = note TEXT
    .example = note They swear to meet at the mill
command-odds = Exact odds, as a chart. The word "roll" may be left out. Nothing is logged.
    .usage = odds COMMAND
    .example = odds attack Ann Bob
command-secret = Keeps a command from the players' screen and their recap.
    .usage = secret COMMAND
    .example = secret note Bob is the traitor
command-undo = Takes back the last command. There is no limit, even after a restart.
    .usage = undo
    .example = undo
command-redo = Brings back what was undone, with the same dice.
    .usage = redo
    .example = redo
command-correct = Puts another command in the place of an entry, and decides the later ones again. Dice that you do not give stay as they fell.
    .usage = correct N COMMAND
    .example = correct 1 add Anna pc
command-strike = Takes an entry out of the past, and decides the later ones again.
    .usage = strike N
    .example = strike 2
command-insert = Adds a command to the past, after an entry or at a moment of game time.
    .usage = insert after N|at TIME|SPAN ago COMMAND
    .example = insert after 2 damage Bob 1
command-help = Lists the commands, or explains one.
    .usage = help [COMMAND]
    .example = help attack

## Keys

place-live = In play
place-replay = In a replay
place-correcting = Correcting, in play or in its replay
place-everywhere = Looking around
key-next = Next turn
key-attack = Attack, as the active character
key-damage = Damage; a bare amount goes to the selected character
key-roll = Roll, as the active character
key-treat = Offer the best treatment for the selected character, or for whoever needs it most
key-effect = Lay an effect on the selected character
key-mark = Mark a character, so that damage, roll, effect and the prompt start with all who are marked
key-move = Move the selected character on the field; Tab goes for the nearest foe
key-place = Place the selected character, or all who are marked
key-terrain = Draw walls and rough ground
key-add = Add characters
key-fight = Start or end the fight
key-initiative = Take the players' initiative
key-hour = Advance an hour
key-day = Advance a day
key-week = Advance a week
key-due = Advance to the next thing due
key-undo = Undo
key-redo = Redo
key-prompt = Type a command
key-correct = Correct the log's selected entry, or the latest
key-strike = Strike it
key-insert = Insert a command after it
key-replay = Enter or leave the replay
key-play = Play or pause
key-step-back = One entry back
key-step-on = One entry on
key-round-back = A round back
key-round-on = A round on
key-chapter-back = A fight or a day back
key-chapter-on = A fight or a day on
key-evening-back = An evening back
key-evening-on = An evening on
key-beginning = To the beginning
key-ending = To the end
key-faster = Play faster
key-slower = Play slower
key-chapters = Pick a chapter
key-down = Down
key-up = Up
key-page-down = A page down
key-page-up = A page up
key-top = To the top
key-bottom = To the bottom
key-pane = Next pane
key-zoom = Fill the screen with this pane, or stop
key-field = Swap the field in or out
key-open = Open the selected sheet or entry
key-closer = Zoom the timeline in
key-farther = Zoom the timeline out
key-search = Search the log; Enter alone repeats
key-help = Help
key-quit = Quit at once: all is saved

## The command line

verb-roundkeeper = A game master's companion for FUDGE and Shadowrun: initiative, rolls, wounds, healing and replay
verb-demo = Open a scratch copy of a built-in game, in mid-fight
verb-new = Create a session file
verb-run = Carry out a command, or one per line of standard input
verb-show = Print the state of a game
verb-replay = Step through a game, read-only
verb-watch = Show the players' screen, following the game live
verb-export = Print a recap for a wiki or a forum
verb-roll = Make one roll, with no session
verb-odds = Work out the odds of one roll, with no session
verb-repair = Save what can be saved of a damaged session to a new file
verb-config = Print the default configuration, as a commented file
verb-completions = Print shell completions
verb-man = Print the manual page
flag-file = The session file
flag-lang = Language: en or ru
flag-theme = default, light, contrast, parchment, neon, or a theme file
flag-ascii = Draw with ASCII only
flag-help = Print help
flag-version = Print the version
flag-system = fudge or shadowrun
flag-title = The game's title
flag-start = The game's first moment, such as "2075-03-14 21:00"
flag-rules = House rules: table; book for Shadowrun; full for FUDGE
flag-seed = The same seed and commands give the same dice
flag-json = Print JSON
flag-keep-going = Go on after a refusal
flag-command = The command; "help" lists them
flag-at = As it stood after this many entries
flag-evening = One evening: its number, or last
flag-players = Only what the players may see
flag-format = markdown or bbcode
flag-test = Such as "Good vs Fair", "12 limit 5 vs 3" or 2d6+3
flag-output = The new file; by default NAME.repaired.jsonl
flag-shell = bash, zsh, fish, elvish or powershell
cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-missing = Something is missing: { $what }.
cli-unknown = "{ $what }" is not an argument here.
cli-invalid = "{ $value }" will not do for { $what }.
cli-see-help = { $text } See --help.
cli-file-first = The file goes after the command, as in "roundkeeper show FILE".
cli-no-terminal = The screen needs a terminal. Over SSH use "ssh -t"; in a script use "run" and "show".
cli-dumb-terminal = TERM is "dumb", and the screen needs a terminal that can move its cursor. Set TERM to what yours is, or use "run" and "show".
cli-bad-start = "{ $text }" is not a date. Write it as "2075-03-14 21:00".
cli-created = Created { $file }.
cli-no-entry = There is no entry { $at }: the log has { $count }.
cli-no-evening = There is no evening "{ $text }": the log has { $count }. Give a number, or last.
cli-repaired = Saved { $count } { $count ->
    [one] entry
   *[other] entries
} to { $file }. The original is unchanged.
cli-header-rebuilt = The first line was damaged, and has been rebuilt.
cli-guessed-title = The title was lost, and is now the file's name.
cli-guessed-start = The starting date was lost, and is now the usual one.
cli-guessed-seed = The seed was lost. Past dice stay as they fell.
cli-guessed-rule = A house rule was lost, and is now: { $rule }.
cli-accepted = Accepted the changes made outside Roundkeeper, in: { $lines }.
cli-lost = Left out { $count } { $count ->
    [one] line
   *[other] lines
}: { $lines }. If one was an undo or hid someone, its secret is now out: replay the new file before the players see it.
script-line = Line { $line }: { $text }
config-intro = Roundkeeper reads { $file }. Remove the # before a setting to change it.
config-language = en or ru. Without it, the locale decides.
config-theme = One of { $themes }, or a theme file, found from this folder.
config-ascii = Draw with ASCII only. Without it, ASCII is used where the locale is not UTF-8.
config-ask-dice = Whether the screen asks players for the dice they threw.
config-rules = House rules for new games.
config-keys = Keys: one character, F1 to F12, or Space, Enter, Tab, Up, Down, Left, Right, PgUp, PgDn, Home, End, Backspace, Delete.
config-act = No action is called "{ $text }"; "roundkeeper config" lists them.
config-key = "{ $name }" is not a key. Give one character, F1 to F12, or a name such as Space or PgUp.
config-unbound = This leaves "{ $act }" with no key. Give it another, or [] for none.
