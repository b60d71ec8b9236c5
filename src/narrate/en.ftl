## Words

yes = yes
no = no
someone = someone
reminder = reminder
round = Round { $round }
pass = Pass { $pass }
clock-day = Day { $day }, { $time }
unit-day = d
unit-hour = h
unit-minute = m
unit-second = s
span-week = { $count } { $count ->
    [one] week
   *[other] weeks
}
span-day = { $count } { $count ->
    [one] day
   *[other] days
}
span-hour = { $count } { $count ->
    [one] hour
   *[other] hours
}
span-minute = { $count } { $count ->
    [one] minute
   *[other] minutes
}
span-second = { $count } { $count ->
    [one] second
   *[other] seconds
}
letter-die = d
letter-fudge = F
track-short-physical = P
track-short-stun = S
percent-tiny = <1%
percent-huge = >99%
status-unhurt = unhurt
status-scratched = scratched
status-wounded = wounded
status-severe = severe
status-incapacitated = incapacitated
status-unconscious = unconscious
status-dying = dying
status-dead = dead
is-unhurt = unhurt
is-scratched = scratched
is-wounded = wounded
is-severe = severely wounded
is-incapacitated = INCAPACITATED
is-unconscious = UNCONSCIOUS
is-dying = DYING
is-dead = DEAD
scope-attack = on attack
scope-defence = on defence
effect-until-round = until round { $round }
effect-left = for { $span } more

## Rolls

part-untrained = untrained { $skill }
part-wounds = wounds
part-passes = passes
dice-called = called { $dice }
pool-dice = { $count } { $count ->
    [one] die
   *[other] dice
}
pool-limit = { $pool }, limit { $limit }
pool-hits = { $count } { $count ->
    [one] hit
   *[other] hits
}
pool-threshold = { $roll }, threshold { $threshold }
pool-sum = { $roll } (sum { $sum })
pool-omen-against = against a { $omen }
against = vs { $what }
try-roll = Roll
try-opposed = { $test } vs { $whom }
try-attack = { $who } attacks { $whom } with { $weapon }
try-mishap = The glitch costs { $who } { $dice }
attack-success = { $who } hits { $whom } with { $weapon }
attack-tie = { $who } just misses { $whom } (a tie)
attack-failure = { $who } misses { $whom }
verdict-success = { $by ->
    [0] success
    *[other] success by { $by }
    }
verdict-tie = tie
verdict-failure = failure by { $by }
outcome-success = success
outcome-tie = tie
outcome-failure = failure
damage-sum = { $sum } = { $total } damage
damage-turned = { $sum } (armour { $armour } turns it to Stun)
seen-hit = { $who } hits { $whom }
seen-miss = { $who } misses { $whom }
seen-treat = { $who } treats { $whom }: { $outcome }
seen-cast = { $who } casts a spell: { $outcome }

## The log

log-arrives = { $names } { $count ->
    [one] enters
   *[other] enter
}
log-renamed = { $from } is now { $to }
log-secret = (secret)
log-fight = Fight! Round 1
log-fight-ended = The fight ends in round { $rounds }
log-reminder = Reminder set: { $text }
log-reminded = Now due: { $text }
log-template = Template ready: { $name }
log-rewritten = { $who } has a new sheet, and keeps any wounds
log-pc = { $who } is a player character
log-npc = { $who } is the GM's
log-hidden = { $who } is hidden from the players
log-shown = { $who } is shown to the players
log-armed = { $who } has { $weapon }
log-removed = { $who } is out of the game
log-left = { $who } leaves the fight
log-delayed = { $who } waits
log-effect-ended = { $who }: { $label } ends
log-waited = Time passes: { $span }
log-rule = House rule: { $rule }
log-score = { $who }, initiative { $how }
log-unharmed = { $who } is unharmed
job-progress = { $hits } of { $threshold }
change-is = { $who } is { $state }
change-dies = { $who } DIES
change-fades = { $who } is worse, and { $state }
change-worsens = { $who } worsens, and is { $state }
change-mends = { $who } is better, and { $state }
change-stable = { $who } is stable
change-again = { $who } is hurt again, and is { $state }
change-still = { $who } is still { $state }

## Warnings

warn-fallen = { $who } has fallen, and acts all the same.
warn-acts-again = { $who } has already acted.
warn-not-hurt = { $who } is not hurt.
warn-spare-dice = { $count } { $count ->
    [one] throw was
   *[other] throws were
} given and not needed.
warn-no-template = No template is called { $name }, so the sheet is blank.

## The timeline

becomes-unhurt = whole in { $span }
becomes-scratched = scratched in { $span }
becomes-wounded = wounded in { $span }
becomes-severe = severe in { $span }
becomes-incapacitated = down in { $span }
becomes-unconscious = unconscious in { $span }
becomes-dying = dying in { $span }
becomes-dead = dead in { $span }
becomes-better = better in { $span }
whole-likely = likely whole in { $range }
under-treatment = treated
job-likely = likely in { $range }
job-chance = { $chance } on today's pool
ends-in = ends in { $span }
due-in = in { $span }
fit-in = party fit in { $span }
fit-likely = party likely fit in { $range }
fit-never = party will not mend unaided
coming-death = { $who } dies in { $span }
coming-worse = { $who }: worse in { $span }
coming-better = { $who }: better in { $span }
coming-recovery = { $who }: recovery roll in { $span }
coming-work = { $who }: roll for { $label } in { $span }
coming-effect = { $who }: { $label } ends in { $span }
coming-reminder = { $text } in { $span }

## Odds

odds-hit = hits { $chance }
odds-drop = drops { $chance }
odds-success = success { $chance }
odds-tie = tie { $chance }
odds-glitch = glitch { $chance }
odds-mean = average { $mean }
chart-damage = Damage
chart-sum = Sum
chart-intervals = Done after so many rolls
chart-margin = Margin

## Recaps

chapter-evening = Evening { $number }, { $date }
chapter-fight = Fight { $number }
chapter-day = Time passes
recap-standing = Where things stand: { $clock }
recap-last-time = Last time
recap-mid-fight = The fight goes on, in round { $round }
recap-all-well = No wounds to watch, and no clocks running
recap-fight = A fight, { $clock }
recap-sides = { $party } against { $foes }
recap-fight-ended = The fight is over after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}.
recap-fallen = { $ending } Fallen: { $names }.

## Refusals

did-you-mean = { $text } Did you mean { $nearest }?
no-dice = This needs dice that were not given.
no-dice-count = That roll is { $needed } { $needed ->
    [one] die
   *[other] dice
}, and you gave { $given }. Different rolls go with / between.
no-dice-fudge = Those are not { $count } FUDGE dice. Give their sum (-{ $count } to +{ $count }), faces such as +0-+, or a ladder word.
no-dice-pool = A pool of { $count } cannot show that. Give 0 to { $count } hits (add g for a glitch), or faces from 1 to 6 with commas.
no-dice-sum = Those dice cannot show that. Give a sum from { $count } to { $most }, or faces from 1 to { $high }.
no-range = That { $key } is out of range: it goes from { $low } to { $high }.
no-gone = That character is no longer in the game.
no-other-system = That belongs to the other game system.
no-name-taken = The name { $who } is taken. Choose another; "add" numbers namesakes if you give it x1.
no-empty-name = A name needs at least one letter.
no-dead = { $who } is dead. Undo, heal, or set status=alive to bring them back.
no-themselves = { $who } cannot be their own target.
no-fight = There is no fight. Start one with "fight".
no-in-fight = A fight is on. Finish it with "end" first.
no-nobody-to-fight = Nobody is on their feet. Add someone with "add".
no-nobody-fallen = None of the GM's characters has fallen.
no-nobodys-turn = It is nobody's turn. Go on with "next".
no-not-fighting = { $who } is not in the fight. Bring them in with "join".
no-already-fighting = { $who } is in the fight already. Change the score with "init".
no-nothing-due = Nothing is coming on the timeline. Give a span, such as 1d.
no-bad-rule = The rule { $rule } cannot be set to that. See "help rule".
no-such = There is no { $name } here.
no-character = That needs a character. Put a name first.
no-odds = Odds are for a roll, an attack, a treatment, a spell or an extended test.
no-undo = There is nothing to undo.
no-redo = There is nothing to redo.
no-amend = No dice have been thrown lately.
no-unsound = That could not be saved in a form that reads back, so nothing has changed. It is a fault in Roundkeeper: please report it.
limit-name = A name is limited to { $limit } characters.
limit-cast = A game is limited to { $limit } characters.
limit-pool = A throw is limited to { $limit } dice.
limit-odds-pool = Odds are limited to { $limit } dice.
limit-odds-sum = Odds of a sum are limited to { $limit } faces in all.
limit-odds-threshold = Odds of an extended test are limited to a threshold of { $limit }.
limit-number = Numbers are limited to { $limit } either side of zero.
limit-clock = The clock is limited to { $limit } years.
limit-events = One command is limited to { $limit } events. Take it in smaller steps.
limit-dice = One command is limited to { $limit } dice. Take it in smaller steps.
limit-herbs = A game is limited to { $limit } kinds of herb.
limit-jobs = No more than { $limit } jobs can run at once.
limit-line = One entry is limited to { $limit } MB. Take it in smaller steps.

## Files

file-missing = { $file }: no such file or folder.
file-folder = { $file } is a folder, not a file.
file-denied = { $file }: permission denied, or the file is read-only. Nothing has changed.
file-full = { $file }: no space left on the disk. Nothing has changed; free some and try again.
file-exists = { $file } exists already. Choose another name.
file-not-a-session = { $file } is not a Roundkeeper session.
file-newer = { $file } is in format { $format }, which is newer than this Roundkeeper. Update it.
file-damaged = { $file } is damaged at line { $line }, and has been left as it is. "roundkeeper repair" saves what it can to a new file.
file-held = { $file } is open in another Roundkeeper. Close that one, or look on with "roundkeeper replay".
file-held-by = { $file } is open in process { $pid } on { $host }, since { $since }. Open the file on screen to take over or look on.
file-read-only = { $file } is read-only. Nothing has changed; make it writable and try again.
file-changed = { $file } was changed by another program. Nothing was written; try again.
file-renamed = The file was renamed. This game is now kept in { $copy }
file-deleted = { $file } is gone. Nothing is lost: the game goes on in { $copy }
file-overwritten = Another program changed { $file }. Nothing is lost: the game goes on in { $copy }
file-not-rescued = { $file } is gone or changed, and no rescue copy could be written ({ $cause }). Do not quit: free some space, and press any key.
file-rescue-beside = { $copy } is a rescue copy of this game, and is newer.
file-edited = { $count ->
    [one] Line { $lines } of the file has
   *[other] Lines { $lines } of the file have
} been changed outside Roundkeeper. If that was you, "roundkeeper repair" accepts it.
file-unknown-rule = { $file } has a house rule, "{ $rule }", that this Roundkeeper cannot play by. Update it; or if that is a slip, "roundkeeper repair" saves the rest.

## Mistakes in a command

limit-command = A command is limited to { $limit } characters.
with-usage = { $text } Usage: { $usage }
with-choices = { $text } Choose from: { $names }.
bad-word = "{ $text }" is not { $what }.
bad-end = Next comes { $what }.
bad-stray = "{ $text }" does not belong here.
bad-ambiguous = "{ $text }" could be { $names }. Type more of it.
bad-system = "{ $text }" is not a { $system } command. See "help".
bad-quote = This quote is never closed.
bad-no-call = Give the dice that were thrown, or ? to have them rolled.
bad-call = "{ $text }" is not a throw. Give a sum or hits (+2, 4, 4g), faces (+0-+ or 6,5,1) or a ladder word, with / between rolls.
bad-value = For { $key }, "{ $text }" is not { $what }.
bad-field = "{ $text }" needs a value, as in { $text }=2. A name of two words needs quotes.
bad-missing-key = It needs a value for { $key }, as in { $key }=…
bad-past = That is not in the future: it is { $clock } now.
bad-date = This game counts days, and has no dates. Try "advance to day 5".
warn-new-trait = { $key } is a new trait.
unknown-command = There is no command "{ $text }"; "help" lists them.
unknown-character = Nobody is called "{ $text }".
unknown-weapon = There is no weapon "{ $text }".
unknown-effect = They have no effect "{ $text }".
unknown-rule = There is no house rule "{ $text }" in this system.
unknown-key = There is no key "{ $text }" here.
want-command = a command
want-character = a character
want-name = a name
want-weapon = a weapon
want-trait = a trait
want-effect = an effect
want-rule = a house rule
want-setting = its new value
want-field = TRAIT=VALUE
want-label = a label
want-text = the text
want-file = a file
want-number = a whole number
want-count = a number, 0 or more
want-positive = a number, 1 or more
want-span = a span such as 10m, 3h or 2 weeks
want-time = a time such as 08:00, a date, or "day 5"
want-flag = yes or no
want-status = dead or alive
want-table = five rising numbers, such as 1,3,5,7,9
want-healing = an amount or "all"

## Commands

command-add = Brings characters in, from a template if one has the name. In a fight they join it.
    .usage = add NAME [xN] [like OTHER] [pc] [hidden] [TRAIT=VALUE…]
    .example = add Guard x3 armour=2
command-set = Changes traits and counters. Also name=, pc=, hidden= and status=dead|alive.
    .usage = set NAME TRAIT=VALUE…
    .example = set Ann agility=4 ammo-=3
command-remove = Takes characters out of the game; "fallen" is all the GM's who have fallen.
    .usage = remove NAME… | remove fallen
    .example = remove Bob
command-load = Takes in a roster or a Chummer save. Those already here get the new sheet and keep their wounds.
    .usage = load FILE
    .example = load party.toml
command-save = Writes the cast as a roster. The session itself is always saved.
    .usage = save FILE [overwrite]
    .example = save cast.toml
command-fight = Starts a fight for everyone on their feet or, given a bare name, only for those named.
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
command-effect = Lays an effect, with a modifier to rolls and an end if you like.
    .usage = effect NAME LABEL [±N] [on attack|defence] [for SPAN]
    .example = effect Bob dazzled -1 on attack for 2r
command-clear = Ends an effect.
    .usage = clear NAME LABEL
    .example = clear Bob prone
command-advance = Moves the clock, and runs everything that falls due.
    .usage = advance SPAN | advance next | advance to TIME
    .example = advance to 08:00
command-remind = Puts a deadline of your own on the timeline. Players never see it.
    .usage = remind SPAN TEXT
    .example = remind 3d the caravan leaves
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
command-help = Lists the commands, or explains one.
    .usage = help [COMMAND]
    .example = help attack

## Prepared files

limit-file = The file is past the limit of { $limit } MB.
limit-sheet = A sheet is limited to { $limit } traits, and as many weapons.
file-encoding = This line is not text in the encoding of the rest. Save the file as UTF-8.
toml-curly-quotes = These quotes are curly. Use straight ones: "like this".
toml-bare-key = A key with spaces or Cyrillic letters needs quotes: write "{ $key }".
toml-bare-value = A value is a number, true, false, or text in quotes: write "{ $text }".
toml-duplicate = This key is given twice, perhaps in another case or language. Keep one.
toml-syntax = This is not TOML ({ $complaint }). Lines look like: key = "value".
toml-want-value = { $key } takes one value, not a list or a table.
toml-want-table = { $key } is a section: put its name in square brackets, with its keys below.
roster-empty = There is no character, herb or rule in it. A roster starts with [[character]].
roster-twice = { $name } is listed twice. Rename or remove one.
roster-misspelt = "{ $key }" looks like a slip for "{ $meant }". Mend it, or if it is a trait of its own, put it under [character.traits].
roster-wrong-system = This roster is for { $theirs }, and the game is { $ours }. If it is not, write system = "{ $id }" at the top.
chummer-wrong-system = A Chummer save is for Shadowrun, and this game is FUDGE.
saved = Saved { $count } { $count ->
    [one] character
   *[other] characters
} to { $file }.
save-exists = { $file } exists. Add "overwrite" to replace it.
save-would-not-load = { $file } was not written, since it could not be loaded again. { $cause }
save-over-session = { $file } is a session, and will not be overwritten. Choose another name.
undid = Undone: { $text }
redid = Redone: { $text }
turn-of = Turn: { $who }
turn-nobody = Nobody can act
odds-versus = { $own } vs { $other }

## Keys

place-live = In play
place-replay = In a replay
place-everywhere = Looking around
key-next = Next turn
key-attack = Attack, as the active character
key-damage = Damage; a bare amount goes to the selected character
key-roll = Roll, as the active character
key-treat = Treat the selected character, or whoever needs it most
key-effect = Lay an effect on the selected character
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
key-open = Open the selected sheet or entry
key-closer = Zoom the timeline in
key-farther = Zoom the timeline out
key-search = Search the log; Enter alone repeats
key-help = Help
key-quit = Quit at once: all is saved

## Pages

page-help = Help
page-commands = Commands
page-dice = Dice from the table
page-house-rules = House rules
page-example = Example: { $example }
page-previously = Previously, on { $date }
sheet-penalty = { $penalty } to rolls
sheet-pc = player character
sheet-traits = Traits
sheet-derived = Worked out
sheet-weapons = Weapons
sheet-effects = Effects

## The prompt

unit-week = w
preview-empty = Tab lists the commands; Up brings back earlier ones.
preview-choices = Tab: { $choices }
preview-dice = Ready. Enter rolls the dice.
preview-path = Tab completes the path.
ask-test = { $who } rolls { $dice }:
ask-attack = { $who } attacks, { $dice }:
ask-defence = { $who } defends, { $dice }:
ask-soak = { $who } soaks, { $dice }:
ask-drain = { $who } resists drain, { $dice }:
ask-treatment = { $who } treats, { $dice }:
ask-initiative = { $who } rolls initiative, { $dice }:
ask-score = { $who }, initiative score ({ $dice } and all):
ask-reroll = { $who } rerolls the misses, { $dice }:
ask-rethrow = { $who } throws the sixes again, { $dice }:
ask-new-score = { $who }, initiative:
ask-how-fudge = Their sum (+2), the faces (+0-+) or the final result (Great).
ask-how-pool = Hits (4), hits with a glitch (4g) or the faces (6,5,1).
ask-how-score = The finished score, as they call it.
ask-how-keep = Enter alone keeps { $score }.
ask-peril = This would leave a player character dying or dead. If nobody acts:
ask-overwrite = { $file } exists already.
ask-how-defence = Hits (4, 4g) or faces (6,5,1). Or first: full, dodge, block, parry.
answer-overwrite = Overwrite it
answer-dying = Stop when { $who } starts dying, in { $span }
answer-minute = Stop a minute before { $who } dies
answer-go-on = Go all the way
notice-torn = The last line was cut off in mid-write, and was never shown. It is kept in { $file } from the next entry on.
notice-waiting = Waiting for the GM.
notice-unsynced = The disk did not confirm a write, so a power cut could lose entries. { $cause }
notice-not-found = "{ $text }" is not in the log.
notice-searching = Searching; any key stops it. { $percent }
notice-found = Found. / and Enter finds the one before; Esc goes back to the present.
notice-no-players = No player character is on their feet in a fight.
notice-kept-in = This game is kept in { $file }

## The start screen

menu-welcome = Initiative, rolls, wounds and healing for FUDGE and Shadowrun.
menu-new = New { $system } game
menu-demo = { $system } demo
menu-demo-remark = in mid-fight; nothing is saved
menu-title = Title:
menu-missing = { $file } does not exist yet. Create it?
menu-held = { $file } is open in process { $pid } on { $host }, since { $since }. That is usually your own login, left behind when the link dropped. Everything it showed is saved, so taking over loses nothing.
menu-take-over = Take over, and close the other one
menu-look = Look on, read-only
menu-open-rescue = Open its rescue copy, { $copy }
menu-quit = Quit

## Panes

header-pass = Round { $round }, pass { $pass }
pane-initiative = Initiative
pane-initiative-pass = Initiative · pass { $pass }
pane-cast = Characters
pane-log = Rolls
pane-log-back = Esc: to the present
pane-timeline = Timeline
pane-chapters = Chapters
pane-log-more = open it for all the dice
timeline-now = now
legend-likely = likely range
empty-timeline = No wounds to watch, and nothing due.
tag-incapacitated = down
tag-unconscious = out
tag-dying = DYING
tag-dead = dead
tag-hidden = hidden
tag-known-as = as { $name }
tag-foes = 1v{ $count }
replay-playing = Playing x{ $speed }
replay-paused = Paused x{ $speed }
hint-next = next
hint-attack = attack
hint-damage = damage
hint-treat = treat
hint-roll = roll
hint-undo = undo
hint-fight = fight on/off
hint-add = add
hint-initiative = initiative
hint-help = help
hint-hour = hour
hint-day = day
hint-week = week
hint-due = next due
hint-pane = pane
hint-zoom = zoom
hint-closer = closer
hint-farther = farther
hint-search = search
hint-replay = replay
hint-play = play
hint-chapters = chapters
hint-quit = quit
hint-run = do it
hint-complete = complete
hint-history = history
hint-cancel = cancel
hint-accept = accept
hint-roll-for = alone rolls for them
hint-close = close
hint-down = down
hint-up = up
hint-prompt = command
hint-open = open
hint-step-on = step
hint-round-on = round
hint-faster = faster
hint-page-down = page
hint-answer = answer by number
theme-word = "{ $word }" does not belong in this style. Write, for example, "bold yellow on blue". A colour is a number up to 255, #rrggbb, or one of { $names }, with or without "bright".
theme-unknown = No such theme or file. The built-in themes are { $names }.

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
flag-rules = House rules: table or book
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
