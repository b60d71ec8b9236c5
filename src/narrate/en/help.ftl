## Commands

command-add = Brings characters in, blank or "like" a foe of the stock or your library. In a fight they join it. With "template", it makes a template.
    .brief = Bring in characters, or ready-made foes
    .words = new create character npc monster enemy spawn bestiary
    .usage = add NAME [xN] [like OTHER] [template] [pc] [hidden] [side=SIDE] [TRAIT=VALUE…]
    .example = add Guard x3 armour=2
command-set = Changes traits and counters. Also name=, pc=, side=, hidden=yes|no|until-acts and status=dead|alive.
    .brief = Change a trait or a counter on a sheet
    .words = edit modify stat attribute skill side fix
    .usage = set NAME… TRAIT=VALUE…
    .example = set Ann agility=4 ammo-=3
command-hide = Takes someone off the players' screen.
    .brief = Hide someone from the players
    .words = conceal invisible unseen
    .usage = hide NAME…
    .example = hide Bob
command-reveal = Puts someone who was hidden on the players' screen.
    .brief = Show the players someone hidden
    .words = unhide appear
    .usage = reveal NAME…
    .example = reveal Bob
command-unset = Takes traits, weapons, spells or notes off a sheet.
    .brief = Take a trait, weapon or note off a sheet
    .words = delete erase remove drop disarm typo fix
    .usage = unset NAME… THING…
    .example = unset Ann agility
command-about = Writes a note on a sheet: a gift, a power, a motive. Players see those of their own characters.
    .brief = Write a note on a sheet
    .words = describe gift power motive gear item
    .usage = about NAME LABEL TEXT
    .example = about Ann Gift She sees in the dark
command-rename = Gives a new name to a character, to a squad, or to a trait, weapon or note on a sheet.
    .brief = Rename a character, or something on a sheet
    .words = name typo fix
    .usage = rename NAME NEW | rename NAME THING to NEW
    .example = rename Ann Anna
command-remove = Takes characters out of the game; "fallen" is all the GM's who have fallen.
    .brief = Take characters out of the game
    .words = delete kill dismiss clean
    .usage = remove NAME… | remove fallen
    .example = remove Bob
command-load = Takes in a roster, a stat block, a FUDGE sheet, a spreadsheet or a Chummer save. Those already here get the new sheet and keep their wounds.
    .brief = Read characters from a file
    .words = import open chummer roster statblock
    .usage = load FILE [encoding NAME]
    .example = load party.toml
command-save = Writes the cast as a roster. The session itself is always saved.
    .brief = Write the characters to a file
    .words = export roster
    .usage = save FILE [overwrite]
    .example = save cast.toml
command-fight = Starts a fight for everyone on their feet and on a side or, given a bare name, only for those named.
    .brief = Start a fight
    .words = begin combat battle encounter initiative
    .usage = fight [NAME[=SCORE]…]
    .example = fight Ann=3
command-init = Sets or adjusts initiative.
    .brief = Set someone's initiative
    .words = order score
    .usage = init NAME=SCORE… | init NAME ±N
    .example = init Ann -5
command-join = Brings someone into the fight.
    .brief = Bring someone into the fight
    .words = enter reinforcement
    .usage = join NAME[=SCORE]…
    .example = join Cat=2
command-leave = Takes someone out of the fight, but not the game.
    .brief = Take someone out of the fight
    .words = flee escape retreat
    .usage = leave NAME…
    .example = leave Bob
command-surprise = Catches some in the fight by surprise. In Shadowrun, each tests against it.
    .brief = Catch someone by surprise
    .words = ambush
    .usage = surprise NAME… [±N]
    .example = surprise Bob
command-next = Passes the turn. Each round moves the clock 3 seconds.
    .brief = Pass the turn
    .words = skip done
    .usage = next
    .example = next
command-delay = The active character waits, and comes up after the others.
    .brief = Wait, and act after the others
    .words = hold ready
    .usage = delay
    .example = delay
command-turn = Gives the turn to anyone. Whoever had it comes up again.
    .brief = Give someone the turn
    .words = act
    .usage = turn NAME
    .example = turn Bob
command-end = Ends the fight.
    .brief = End the fight
    .words = stop finish
    .usage = end
    .example = end
command-field = Lays out a field of hexes, or resizes it. A hex is 2m unless you say otherwise.
    .brief = Lay out a field of hexes
    .words = map grid battlemap
    .usage = field COLUMNSxROWS [scale LENGTH] | field off
    .example = field 12x8 scale 2m
command-wall = Makes hexes impassable. Two corners with a dash between them give a block.
    .brief = Draw walls on the field
    .words = terrain obstacle
    .usage = wall HEX…
    .example = wall 5,1-5,3 6.3
command-rough = Makes hexes cost twice as much to enter.
    .brief = Draw rough ground on the field
    .words = terrain difficult
    .usage = rough HEX…
    .example = rough 2,2 3,2
command-open = Clears hexes of walls and rough ground.
    .brief = Clear ground on the field
    .words = terrain erase
    .usage = open HEX…
    .example = open 2,2
command-place = Puts characters on the field at no cost, or takes them off. A group is spread round the hex.
    .brief = Put characters on the field
    .words = token position teleport
    .usage = place NAME… HEX|off
    .example = place Ann Bob 2,3
command-move = Moves by the cheapest way, to a hex or into reach of someone.
    .brief = Move on the field
    .words = walk go step
    .usage = move NAME HEX | move NAME to OTHER
    .example = move Ann to Bob
command-effect = Lays an effect, with a modifier to rolls and an end if you like.
    .brief = Lay a bonus, a penalty or a state
    .words = condition status buff debuff prone
    .usage = effect NAME… LABEL [±N] [on attack|defence] [for SPAN]
    .example = effect Bob dazzled -1 on attack for 2r
command-clear = Ends an effect.
    .brief = End an effect
    .words = remove delete condition
    .usage = clear NAME… LABEL
    .example = clear Bob prone
command-triage = Who should treat whom, with what, and the exact chance: in the party and on no side, or among those named. Nothing is logged.
    .brief = Who should treat whom, and the chance
    .words = wounds hurt healer medic treats heals
    .usage = triage [NAME…]
    .example = triage
command-simulate = Plays the fight many times over, and shows who wins and at what cost. Nothing is logged.
    .brief = Try the fight many times, and see who wins
    .words = balance difficulty test
    .usage = simulate [FIGHTS] [random|focus|spread] [NAME…] [surprise NAME…]
    .example = simulate 200 focus
command-advance = Moves the clock, and runs everything that falls due.
    .brief = Let time pass
    .words = rest sleep wait skip travel camp hours days night morning week
    .usage = advance SPAN | advance next | advance to TIME
    .example = advance to 08:00
command-remind = Puts a deadline of your own on the timeline. Players never see it.
    .brief = Put a deadline on the timeline
    .words = timer alarm
    .usage = remind SPAN TEXT | remind every SPAN TEXT | remind on DATE TEXT
    .example = remind 3d the caravan leaves
command-forget = Takes a reminder off the timeline. The start of its text is enough.
    .brief = Take a deadline off the timeline
    .words = delete reminder
    .usage = forget TEXT
    .example = forget the ferry
command-date = Names today. Neither the clock nor the hour moves.
    .brief = Say what day it is
    .words = calendar today
    .usage = date DATE
    .example = date 14 March 2075
command-note = A line in the log and in the recap.
    .brief = Write a line in the log
    .words = story comment journal
    .usage = note TEXT
    .example = note They swear to meet at the mill
command-title = Gives the game a new title.
    .brief = Give the game a new title
    .words = rename name campaign
    .usage = title TEXT
    .example = title The Salt Road
command-odds = Exact odds, as a chart. The word "roll" may be left out. Nothing is logged.
    .brief = The exact chances of a roll
    .words = probability
    .usage = odds COMMAND
    .example = odds attack Ann Bob
command-secret = Keeps a command from the players' screen and their recap.
    .brief = Keep a command from the players
    .words = private
    .usage = secret COMMAND
    .example = secret note Bob is the traitor
command-watch = Says how to give the players a screen of their own.
    .brief = Show the players their screen
    .words = second monitor television view
    .usage = watch
    .example = watch
command-undo = Takes back the last command. There is no limit, even after a restart.
    .brief = Take back the last command
    .words = fix mistake oops cancel
    .usage = undo
    .example = undo
command-redo = Brings back what was undone, with the same dice.
    .brief = Bring back what was undone
    .words = again
    .usage = redo
    .example = redo
command-correct = Puts another command in the place of an entry, and decides the later ones again. Dice that you do not give stay as they fell.
    .brief = Change an earlier entry
    .words = fix edit mistake amend retcon
    .usage = correct N COMMAND
    .example = correct 1 add Anna pc
command-strike = Takes an entry out of the past, and decides the later ones again.
    .brief = Take out an earlier entry
    .words = delete erase fix
    .usage = strike N
    .example = strike 2
command-insert = Adds a command to the past, after an entry or at a moment of game time.
    .brief = Add what was forgotten to the past
    .words = fix earlier
    .usage = insert after N|at TIME|SPAN ago COMMAND
    .example = insert after 2 damage Bob 1
command-help = Lists the commands, or explains one.
    .brief = Search the help
    .words = manual keys how
    .usage = help [COMMAND]
    .example = help attack

## Keywords, by their names in the code

keyword-meanings = { "" }
    .Accuracy = the most hits that count
    .After = after the entry with this number
    .Ago = that long before now
    .Alive = back among the living
    .All = all of it
    .And = and someone else
    .Ap = armour penetration, such as -2
    .Area = it strikes all in an area
    .Arm = aimed at an arm
    .As = what to call it
    .Astral = the Astral limit
    .At = a distance or a place
    .Attack = on attacks
    .Attribute = the attribute that it is rolled with
    .Auto = ten rounds: -9 to the defence
    .Blade = it cuts, and can sever
    .Blitz = five dice of initiative
    .Block = add Unarmed Combat, for 5 initiative
    .Body = aimed at the body
    .Burn = lose a point for good
    .Burst = three rounds: -2 to the defence
    .Buy = a hit for every 4 dice, with no roll
    .By = Strength or Agility: what adds to its power
    .Category = combat, health, illusion and so on
    .Clip = the rounds that it holds
    .CloseCall = make a glitch less bad
    .Cost = action points for an attack
    .Cover = the target has some cover: +2 to the defence
    .Day = the number of a day
    .Dead = dead, by your word
    .Defence = on defence
    .Dice = dice more or fewer
    .Dirt = drop prone, for 5 initiative
    .Dodge = add Gymnastics, for 5 initiative
    .Doses = how many there are
    .Drain = the drain, against the Force
    .Dv = damage, such as 8P or STR+2P
    .Edge = spend Edge: more dice, sixes explode, no limit
    .Encoding = such as windows-1251
    .Every = again at each such interval
    .Everyone = everyone
    .Except = but for someone
    .Fallen = all of yours who have fallen
    .Falloff = damage lost for each metre
    .FlechetteAp = its AP in a flechette gun
    .FlechetteDv = its damage in a flechette gun
    .For = how long it lasts, such as 2r or 1h
    .Force = how strong it is
    .Full = add Willpower all round, for 10 initiative
    .Good = good cover
    .GoodCover = the target has good cover: +4 to the defence
    .Hard = the untrained are Nonexistent at it
    .Head = aimed at the head
    .Healer = who gives the treatment
    .Hidden = kept off the players' screen
    .Intercept = attack a passer-by, for 5 initiative
    .Into = the new name
    .Left = the left one
    .Leg = aimed at a leg
    .Level = how good it is
    .Light = 0, -1, -3 or -6
    .Like = copy a sheet, or take a ready-made foe
    .Limit = the most hits that count
    .Long = it reaches two hexes
    .LongBurst = six rounds: -5 to the defence
    .Magical = it ignores a spirit's immunity
    .Medkit = the rating of a medkit
    .Mental = the Mental limit
    .Modes = such as SA/BF/FA
    .Name = a new name
    .Next = to the next thing that falls due
    .No = no
    .Off = off the field
    .On = only on attacks, or only on defence
    .Onto = whom it is aimed at
    .Or = another trait, if it is better
    .OutOf = which weapon
    .Overwrite = replace the file that is there
    .Parry = add the weapon's skill, for 5 initiative
    .Pc = a player plays them
    .Physical = the Physical limit
    .Power = what it adds to the damage
    .Push = add Edge dice to a roll that is made
    .Radius = how far it reaches, in metres
    .Range = a class such as SMG, or four distances
    .Ranged = it shoots or is thrown
    .Reach = dice of advantage in melee
    .RecoilCompensation = recoil compensation
    .Refresh = get spent points back
    .Reroll = roll the misses again
    .Right = the right one
    .Rolled = the dice that fell at the table
    .Scale = the length of a hex
    .Seize = go first this round
    .Side = party, foes, none, or one of your own
    .Single = one round
    .Situational = it counts only when you add it
    .Skill = the skill that it is rolled with
    .Soak = dice more or fewer to soak
    .Social = the Social limit
    .Speed = how long it takes to work
    .Status = dead or alive
    .Surprise = those who are caught by surprise
    .Sustained = it lasts while it is kept up
    .Template = a sheet to copy, and not a character
    .Themselves = they treat themselves
    .To = until a time or a date
    .Tomorrow = the next day
    .Touch = it works by touch
    .Towards = up to someone
    .Type = mana, physical or indirect
    .Unaware = the target does not defend
    .UntilActs = hidden until they attack
    .Visibility = 0, -1, -3 or -6
    .Vs = against a difficulty or an opponent
    .Wind = 0, -1, -3 or -6
    .With = which weapon, herb or helper
    .Within = after this long
    .Yes = yes
meaning-template = a template of this game
meaning-hexes = { $hexes } { $hexes ->
    [one] hex
    *[other] hexes
    } away
meaning-on-the-sheet = { $value } on the sheet
meaning-doses = { $doses } left
meaning-squad = the whole squad
meaning-side = a whole side
meaning-trait = a trait that the rules know
meaning-effect = an effect that the rules know
meaning-skill = a skill, rolled with { $attribute }
meaning-attribute = an attribute
meaning-body-type = a kind of body, with one track of boxes
meaning-ammunition = a kind of ammunition
meaning-drug = a drug
meaning-spirit = a kind of spirit
meaning-mode = where their mind is, which sets their initiative
meaning-as-it-stands = the entry as it stands, to be changed
meaning-modifier = a modifier that may apply
meaning-setting = a setting of this rule
meaning-month = a month
meaning-unarmed = no weapon
meaning-random = each attacks any foe
meaning-focus = each attacks the most hurt
meaning-spread = each attacks the least engaged

## Keys

place-live = Keys in play
place-replay = Keys in a replay
place-correcting = Keys for the past
place-everywhere = Keys for panes
place-sheet = Keys on a sheet
key-next = Next turn
key-attack = Attack, as the active character
key-damage = Damage; a bare amount goes to the selected character
key-roll = Roll, as the active character
key-treat = Offer the best treatment for the selected character, or for whoever needs it most
key-reload = Shadowrun: reload
key-cast = Shadowrun: cast a spell
key-effect = Lay an effect on the selected character
key-mark = Mark a character, so that damage, roll, effect and the prompt start with all who are marked
key-move = Move the selected character on the field; Tab goes for the nearest foe
key-place = Place the selected character, or all who are marked
key-terrain = Draw walls and rough ground
key-add = Add characters; with nothing typed, Enter opens a form
key-fight = Start or end the fight
key-initiative = Take the players' initiative
key-hour = Advance an hour
key-day = Advance a day
key-week = Advance a week
key-due = Advance to the next thing due
key-undo = Undo
key-redo = Redo
key-prompt = Type a command, or find one
key-actions = List what can be done with the selected character
key-sheet-left = To the left
key-sheet-right = To the right
key-sheet-more = Raise the trait by one
key-sheet-less = Lower the trait by one
key-sheet-remove = Take it off the sheet
key-sheet-rename = Give it a new name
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
key-open = Open the selected sheet or entry; on a sheet, change or add
key-closer = Zoom the timeline in
key-farther = Zoom the timeline out
key-search = Search the log or the help; Enter alone repeats
key-help = Help
key-quit = Quit at once, since all is saved; or leave a replay
help-found = Found in the help
help-type = Type a word, such as wound, undo or hidden.
help-nothing = Nothing has that. Try another word.
help-tables = Tables
help-file = FILE
help-first-steps = # Characters
    "A" and then Enter adds one: a player's, your own, or a ready-made foe. Enter on a name opens the sheet, where you set traits and give weapons.
    # A fight
    "f" starts it, and Space passes the turn. "a", a target and Enter attacks. When a player must roll, type what they threw, or press Enter to roll for them. "f" ends it.
    # Wounds
    "t" offers the best treatment, and ":triage" lists who should treat whom. "D" lets a day pass.
    # Anything else
    "o" lists what can be done with the selected character. ":" finds any command by a word. "u" undoes. Everything is saved as you go.
    .title = First steps
help-marks = # In the order
    ▶ has the turn.  ✓ has acted.  … is waiting.
    › is selected.  + is marked.  ! changed in this step of a replay.
    ▎ is of the party.  • is a turn left in this round.
    ▂▄▆█ is how full a track of boxes is, and the figure before it the boxes.
    ■·· is how grave the worst wound is.
    x is a filled box, · an empty one, and ! one of overflow.
    → is whom they are going for.  … at the end means more on the sheet.
    # In the log
    3* has been corrected.  3! is void since a correction.
    # On the timeline
    · wounded  ─ severe  ═ down  ■ dying  X dead  ✓ whole
    + under treatment  ◆ needs another roll  ~ likely range
    ┄ an effect lasts  │ it ends  ! a reminder  › a job
    # On the field
    AN is one of the party, and b2 is Bandit 2. The bar after it is their wounds, and ? means hidden.
    ~~~ is rough ground, and ███ a wall. A figure is what a move there costs, and • the way.
    .title = Marks
help-players = The players can follow the game on a screen of their own. It shows the order, their own wounds and the open rolls, and nothing that is hidden or secret.
    # In another terminal, or a pane of tmux
    roundkeeper watch { $file }
    # Keeping things from them
    "hide Orc" takes someone off their screen, and "secret" before any command keeps it from them.
    .title = Players' screen
help-foes = "add Thug x3 like NAME" copies a foe from the list below. It has the built-in stock, and your library: any rosters, stat blocks or sheets that you keep in { $folder }
    .title = Ready-made foes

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
verb-simulate = Play the fight many times over, and show who wins and at what cost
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
flag-rules = House rules. FUDGE: table (wounds only) or full (with fatigue and action points). Shadowrun: table (stricter) or book
flag-seed = The same seed and commands give the same dice
flag-fights = How many fights to play: 10000 unless given, and at most 1000000
flag-tactic = Whom each attacks: random, focus (the most hurt) or spread (the least engaged)
flag-threads = How many threads to use, from 1 to 64. The answer is the same
flag-tune = Also play it with one or two foes more and fewer
flag-json = Print JSON
flag-keep-going = Go on after a refusal
flag-command = The command; "help" lists them
flag-at = As it stood after this many entries
flag-evening = One evening: its number, or last
flag-players = Only what the players may see
flag-format = markdown (the default), bbcode for a forum, or cast: a replay recorded for asciinema
flag-since = Only the entries after number N, every roll of them: a post in a game played by post
flag-dice = Every roll, with its dice in a spoiler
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
script-suggestion = This would work: { $line }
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
