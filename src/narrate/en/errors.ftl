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
no-then = At that point: { $text }
no-in-entry = Entry { $entry }: { $text }
no-entry = There is no entry { $entry }: the last is { $count }.
no-entry-taken-back = Entry { $entry } was undone or struck, and is no part of the story.
no-entry-undo = Entry { $entry } is an undo or a redo, and has no place in the story.
no-entry-correction = Entry { $entry } only changed entry { $other }. Use that number.
no-before-the-start = That is before the game began.
no-in-the-future = That moment has not come yet.
no-split-skip = Other entries were inserted into the skip of entry { $entry }. It must stay an "advance" that reaches them, or strike them first.
no-two-sides = A simulation needs two sides with someone on their feet. Add foes, or name those who are to join.
no-so-many-fighters = A simulation takes at most { $most } fighters.
no-so-many-fights = A simulation plays from 1 to { $most } fights.
want-tactic = a tactic
unknown-tactic = There is no tactic "{ $text }".
bad-past-command = Only a command that changes the game can go into the past: no undo, odds or correction. For Edge, use "insert after".
correct-what = Entry { $entry } is: { $text }. Tab copies it.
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
file-missing-rescued = { $file } is gone, but its game is in the rescue copy { $copy }
file-folder = { $file } is a folder, not a file.
file-denied = { $file }: permission denied, or the file is read-only. Nothing has changed.
file-full = { $file }: no space left on the disk. Nothing has changed; free some and try again.
file-error = { $file }: { $cause }
file-exists = { $file } exists already. Choose another name.
file-not-a-session = { $file } is not a Roundkeeper session.
file-newer = { $file } is in format { $format }, which is newer than this Roundkeeper. Update it.
file-damaged = { $file } is damaged at line { $line }, and has been left as it is. "roundkeeper repair" saves what it can to a new file.
file-damaged-recap = Read this recap before you share it: it may tell what was later undone or corrected.
file-held = { $file } is open in another Roundkeeper. Close that one, or look on with "roundkeeper replay".
file-held-by = { $file } is open in process { $pid } on { $host }, since { $since }. Open the file on screen to take over or look on.
file-read-only = { $file } is read-only. Nothing has changed; make it writable and try again.
file-changed = { $file } was changed by another program. Nothing was written; try again.
file-renamed = The file was renamed. This game is now kept in { $copy }
file-deleted = { $file } is gone. Nothing is lost: the game goes on in { $copy }
file-written-again = { $copy } was deleted. Nothing is lost: it has been written again.
file-overwritten = Another program changed { $file }. Nothing is lost: the game goes on in { $copy }
file-not-rescued = { $file } is gone or changed, and no rescue copy could be written ({ $cause }). Do not quit: free some space, and press any key.
file-rescue-beside = The rescue copy { $copy } has entries that this file lacks. Open it, or delete it to end this warning.
file-edited = { $count ->
    [one] Line { $lines } of the file has
   *[other] Lines { $lines } of the file have
} been changed outside Roundkeeper. If that was you, "roundkeeper repair" accepts it.
file-unlocked = This file system has no locks, so nothing stops a second Roundkeeper from writing this game. Open it in one place only.
file-unknown-rule = { $file } has a house rule, "{ $rule }", that this Roundkeeper cannot play by. Update it; or if that is a slip, "roundkeeper repair" saves the rest.

## Mistakes in a command

limit-command = A command is limited to { $limit } characters.
with-usage = { $text } Usage: { $usage }
with-choices = { $text } Choose from: { $names }.
bad-word = "{ $text }" is not { $what }.
bad-end = Next comes { $what }.
bad-stray = "{ $text }" does not belong here.
bad-one-needed = One character is needed here. Choose from { $names }.
doubt-signed-bracket = In brackets, { $by } may be for the dice or for the limit.
bad-ambiguous = "{ $text }" could be { $names }. Type more of it.
bad-system = "{ $text }" is not a { $system } command. See "help".
bad-quote = This quote is never closed.
bad-no-call = Give the dice that were thrown, or ? to have them rolled.
doubt-spare-dice = { $count ->
    [one] One value is
   *[other] { $count } values are
} left over after "rolled", so it is not clear whose dice are whose.
bad-no-dice-wanted = This command throws no dice.
bad-value = For { $key }, "{ $text }" is not { $what }.
bad-field = "{ $text }" needs a value, as in { $text }=2. A name of two words needs quotes.
bad-missing-key = It needs a value for { $key }, as in { $key }=…
bad-past = { $when } is not ahead: it is now { $clock }.
bad-date = This game counts days, and has no dates. Try "day 5", or name today with "date".
bad-months = Months differ in length. Give days or weeks, or a date after "to".
doubt-year = { $text } may be the year, or the start of the text.
no-such-date = The calendar has no such day.
no-past = That moment has gone by.
no-field = There is no field. Make one, as in "field 12x8".
no-such-hex = { $hex } is off the field, which is { $size }.
no-wall = { $hex } is a wall.
no-occupied = { $who } is at { $hex }.
no-not-placed = { $who } is not on the field. Use "place" first.
no-there-already = { $who } is there already.
no-way = { $who } has no way to { $hex }: walls or people block it.
no-room = There is no room for them all round { $hex }.
limit-field = A field has 1 to { $limit } columns and rows, and a hex 1 cm to 10 km.
want-hex = a hex such as 4,7
want-size = a size such as 12x8, or "off"
want-length = a length such as 2m
field-letter = "{ $letter }" is no ground. Use . for open, ~ for rough and # for a wall.
field-ragged = This row has { $count } hexes, and the first has { $first }.
bad-day-of-month = { $month } has no day { $day } in the year { $year }.
want-date = a date such as "{ $example }"
want-reminder = a reminder
unknown-reminder = No reminder begins "{ $text }".
doubt-key = "{ $key }" looks like a slip for "{ $meant }". If it is a trait of its own, put it in quotes.
doubt-plus = { $text } may add to the number or set it.
doubt-one-or-all = "{ $text }" may be one of them or all of them.
doubt-who-acts = "{ $text }" is in the case of someone who is acted on. Who acts?
doubt-skill = Nobody has a trait "{ $text }". To roll it as a new skill, put it in quotes.
doubt-number-or-amount = The number may end a name, or be the amount for the whole squad. For one of them, add the amount.
doubt-modifier-name = "{ $name }" would only name the { $by }, and add nothing itself. If that is meant, put it in quotes.
doubt-name-in-label = "{ $name }" may be someone who gets the effect too, or a part of its label.
doubt-only-a-counter = "{ $key }" would be only a note on the sheet. Wounds and scores are changed by "damage", "heal" and "init".
doubt-given-twice = Only one of "{ $first }" and "{ $second }" can count.
doubt-which-model = Those called { $name } have different sheets. Say whom the newcomers are like.
doubt-second-weapon = "{ $name }" may be { $other }, or a second weapon. For a second one, put it in quotes.
bad-surprise-is-not-rolled = Surprise is not rolled in FUDGE, so it takes no modifier.
doubt-pool-or-sum = These dice may be a pool or a sum.
doubt-skill-group = "{ $text }" is a group of skills. Roll one of them.
bad-empty-group = Nobody in "{ $text }" can take part in this.
bad-template = A template has traits, a side and "hidden", but no count, "pc", status or second name.
doubt-template = "{ $name }" is nearly the template { $meant }. For a blank sheet, put the name in quotes.
doubt-end-what = "end" ends the whole fight. "next" passes the turn.
doubt-count = Write a count as x{ $count }, and a name with a number in quotes.
doubt-verb-and-weapon = "{ $verb }" does not go with what is in hand: { $weapon }. Name the weapon.
unknown-command = There is no command "{ $text }"; "help" lists them.
unknown-character = Nobody is called "{ $text }".
unknown-weapon = There is no weapon "{ $text }".
unknown-effect = They have no effect "{ $text }".
unknown-rule = There is no house rule "{ $text }" in this system.
unknown-key = There is no key "{ $text }" here.
want-command = a command
want-character = a character
ask-attacker = Who attacks?
ask-target = Whom does { $who } attack?
ask-patient = Who is the patient?
ask-healer = Who treats them?
want-verb = what they do, such as { $verbs }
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
want-modes = modes such as SA/BF/FA
want-entry = an entry's number
want-point = "after N", "at TIME" or "SPAN ago"
want-flag = yes or no
want-status = dead or alive
want-table = five rising numbers, such as 1,3,5,7,9
want-healing = an amount or "all"

## Prepared files

limit-file = The file is past the limit of { $limit } MB.
limit-sheet = A sheet is limited to { $limit } traits, and as many weapons.
file-encoding = This line is not text in the encoding of the rest, or is UTF-16 with no mark. Save the file as UTF-8, or load it with "encoding NAME".
file-garbled = It does not say its encoding, and the best guess, { $encoding }, gives the name "{ $name }". Add "encoding NAME", or save it as UTF-8.
file-encoding-guessed = The file's encoding was guessed to be { $encoding }. If it reads wrongly, load it with "encoding NAME" instead.
unknown-encoding = There is no encoding "{ $text }". Try windows-1251, koi8-r, windows-1252 or utf-16le.
script-encoding-guessed = The script's encoding was guessed to be { $encoding }. Save it as UTF-8 to be sure.
toml-curly-quotes = These quotes are curly. Use straight ones: "like this".
toml-bare-key = A key with spaces or Cyrillic letters needs quotes: write "{ $key }".
toml-bare-value = A value is a number, true, false, or text in quotes: write "{ $text }".
toml-duplicate = This key is given twice, perhaps in another case or language. Keep one.
toml-syntax = This is not TOML ({ $complaint }). Lines look like: key = "value".
toml-want-value = { $key } takes one value, not a list or a table.
toml-want-table = { $key } is a section: put its name in square brackets, with its keys below.
roster-empty = There is no character, herb or rule in it. A roster starts with [[character]].
import-unknown = This is no roster, stat block or FUDGE sheet, and no spreadsheet with a "name" column.
import-wrong-system = This is written for { $theirs }, and the game is { $ours }.
import-no-name = No name stands above these traits. Put one on the first line.
import-no-skill = any skill for { $name }, since its kind is not given
import-left-out = { $name }, not used: { $text }
import-not-matched = { $name }, printed but not matched: { $text }
import-here = { $printed } (here { $ours })
import-as-printed = as printed
import-figures = initiative { $initiative }, armour { $armour }, boxes { $tracks }, limits { $limits }
calendar-no-days = A calendar needs months, and its year at least one day.
calendar-too-large = A calendar holds at most { $limit } months, weekdays and moons, and a moon takes at most 1,000 years.
calendar-empty-month = The month { $name } has no days in any year.
calendar-month-twice = Two months are called { $name }, so a date could mean either.
calendar-no-leap-years = Leap years cannot come every 0 years.
calendar-short-cycle = The moon { $name } needs a cycle of at least 2 days.
calendar-leap-unsaid = { $name } has leap-days, but no leap-every says which years are leap years.
calendar-leap-from-alone = leap-from needs a number of years in leap-every.
calendar-no-weekday = { $text } is outside the week, so its weekday cannot set the week. Choose another day as today.
calendar-json = This is no Simple Calendar export: { $cause }.
calendar-json-none = it has no "calendar" or "calendars"
json-broken = This JSON is broken: { $cause }.
json-simple-calendar-1 = This is an export of Simple Calendar's version 1. Import it into version 2, and export it again.
json-other-calendar = This is a calendar of another program. Only Simple Calendar's export, or a roster's [calendar], is read.
json-chummer = This looks like Chummer's JSON export, which is not read. Load the character's .chum5 save.
json-foundry = This looks like an actor from Foundry, which is not read. Paste its stat block instead.
json-session = This is a session, and no roster. Open it, and "save" writes its sheets as one.
json-unknown = This is JSON, of which only a Simple Calendar export is read.
calendar-json-no-such-date = currentDate: { $text }
calendar-odd-day = Its day is not 24 hours long, and is played as 24.
calendar-leap-zero = Its leap years come every 0 years, so it has none.
calendar-several = It holds { $count } calendars, and only the first is used.
block-mismatch = The header names { $names } attributes, but { $values } values follow it.
block-no-force = The attributes of { $name } go by Force, which is not given. Write it after the name: { $name } (Force 4).
table-too-many-cells = This row has more cells than there are headings. A name or a decimal with a comma needs quotes.
table-empty = No row under the headings has a name.
table-misspelt = The heading "{ $key }" looks like a slip for "{ $meant }". Mend it, or give the column another name.
table-row-left-out = Line { $line } is no character, and is not used: { $text }
roster-twice = { $name } is listed twice. Rename or remove one.
roster-misspelt = "{ $key }" looks like a slip for "{ $meant }". Mend it, or if it is a trait of its own, put it under [character.traits].
roster-wrong-system = This roster is for { $theirs }, and the game is { $ours }. If it is not, write system = "{ $id }" at the top.
chummer-wrong-system = A Chummer save is for Shadowrun, and this game is FUDGE.
saved = Saved the sheets of { $count } { $count ->
    [one] character
   *[other] characters
} to { $file }. Wounds stay in the session.
save-exists = { $file } exists. Add "overwrite" to replace it.
paste-no-characters = The paste holds no characters.
request-not-allowed = That cannot be done from here, or has been answered already.
save-would-not-load = { $file } was not written, since it could not be loaded again. { $cause }
save-over-session = { $file } is a session, and will not be overwritten. Choose another name.
undid = Undone: { $text }
redid = Redone: { $text }
corrected = Entry { $entry } is corrected.
inserted = Inserted as entry { $entry }.
struck = Entry { $entry } is struck: { $text }
changed-heading = What differs
fate-lives = { $who } lives: { $now }.
fate-dies = { $who } DIES.
fate-changes = { $who }: { $now }, not { $was }.
fate-arrives = { $who } is in the game.
fate-gone = { $who } is no longer in the game.
fate-name = { $who } is now called { $name }.
fate-shown = The players now see { $who }.
fate-hidden = The players no longer see { $who }.
fate-clock = It is now { $clock }.
fate-round = It is now round { $round }.
fate-pass = It is now pass { $pass }.
fate-order = The order is now: { $order }.
fate-fight = A fight is on.
fate-no-fight = No fight is on.
changed-void = Entry { $entry } can no longer be done: { $command }
changed-back = Entry { $entry } is back: { $now }
changed-now = Entry { $entry } now: { $now }
changed-was = was: { $was }
changed-also = Entry { $entry } now also: { $now }
changed-no-longer = Entry { $entry } no longer: { $was }
changed-more = …and more entries after these.
turn-of = Turn: { $who }
turn-nobody = Nobody can act
odds-versus = { $own } vs { $other }
