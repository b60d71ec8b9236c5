## Words

yes = yes
no = no
someone = someone
someone-first = Someone
someone-declined = someone
reminder = reminder
round = Round { $round }
pass = Pass { $pass }
clock-day = Day { $day }, { $time }
day-counted = day { $day }
moon-new = { $moon } new
moon-waxing = { $moon } waxing
moon-full = { $moon } full
moon-waning = { $moon } waning
unit-day = d
unit-hour = h
unit-minute = m
unit-second = s
short-day = { $count }d
short-hour = { $count }h
short-minute = { $count }m
short-second = { $count }s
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
points-edge = Edge
points-action = AP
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
status-stable = stable
status-stunned = takes Stun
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
scope-actions = on actions
effect-until-round = until round { $round }
effect-through-round = until round { $round } ends
effect-left = for { $span } more

## Rolls

part-untrained = untrained { $skill }
part-wounds = wounds
part-passes = passes
dice-called = called { $dice }
dice-bought = bought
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
against-ladder = { $roll } vs { $level }
against-threshold = { $roll } vs { $hits }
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
seen-cast = { $who } casts a spell
seen-summon = { $who } summons a spirit
seen-cast-at = { $who } casts a spell at { $whom }
seen-suppress = { $who } lays down fire
seen-throw = { $who } throws a grenade: { $outcome }
digest-hit = { $who } hits { $whom }
digest-hit-open = { $who } hits { $whom }
digest-miss = { $who } misses { $whom }
digest-spell = { $who }: { $spell }
digest-spell-at = { $who } → { $whom }: { $spell }
digest-drain = drain { $boxes }
digest-dead = { $count } dead
digest-hurt = { $count } hurt
digest-down = { $count } down
digest-hits = { $hits }/{ $count } hit
digest-successes = { $successes }/{ $count } succeed
digest-heals-nothing = heals nothing

## The log

log-arrives = { $names } { $count ->
    [one] enters
   *[other] enter
}
log-prepared = { $names } { $count ->
    [one] waits
    *[other] wait
    } offstage
log-exits = { $names } { $count ->
    [one] leaves
    *[other] leave
    } the scene
log-renamed = { $from } is now { $to }
log-secret = (secret)
log-void = Void: { $command }
log-fight = Fight! Round 1
log-fight-ended = The fight ends in round { $rounds }
log-reminder = Reminder set: { $text }
log-due = due { $clock }
log-due-every = due { $clock }, and then every { $span }
log-forgotten = Reminder forgotten: { $text }
log-today = Today is { $date }
log-reminded = Now due: { $text }
log-template = Template ready: { $name }
log-rewritten = { $who } has a new sheet, and keeps any wounds
log-pc = { $who } is a player character
log-npc = { $who } is the GM's
log-hidden = { $who } is hidden from the players
log-shown = { $who } is shown to the players
log-lies-in-wait = { $who }: shows at the first attack
log-side = { $who }: side { $side }
log-armed = { $who } has { $weapon }: { $facts }
log-removed = { $who } is out of the game
log-erased = { $who }: { $item } is off the sheet
log-bonus = { $name } { $by } to { $to }
log-bonus-situational = { $name } { $by } to { $to }, when it applies
log-relabelled = { $who }: { $old } is now { $new }
log-titled = The game is now called "{ $title }"
log-left = { $who } leaves the fight
log-delayed = { $who } waits
log-effect-ended = { $who }: { $label } ends
log-waited = Time passes: { $span }
log-waited-one = Time passes: 1 { $unit }
log-rule = House rule: { $rule }
log-score = { $who }, initiative { $how }
log-unharmed = { $who } is unharmed
metres = { $length }m
hexes = { $count } { $count ->
    [one] hex
   *[other] hexes
}
ground-open = Open ground
ground-rough = Rough ground
ground-wall = Wall
log-field = The field is { $size }, at { $scale } a hex
log-field-off = The field is put away
log-drawn = { $ground }: { $hexes }
log-placed = { $who } is at { $hex }
log-unplaced = { $who } is off the field
log-moved = { $who } moves to { $hex }
log-moved-for = { $who } moves to { $hex } for { $cost }
log-spent = { $points } AP, { $left } left
job-progress = { $hits } of { $threshold }
change-is = { $who } is { $state }
change-dies = { $who } DIES
change-worsens = { $who } worsens, and is { $state }
change-mends-a-little = { $who } is better, but still { $state }
change-mends = { $who } is better, and { $state }
change-out-of-danger = { $who } is no longer dying, but cannot get up
change-stunned = { $who } takes Stun
change-stable = { $who } is stable
change-again = { $who } is hurt again
change-deepens = { $who } takes { $filled ->
    [1] a
   *[other] another
} { $wound } ({ $filled } of { $size })
change-scratched = { $who } is scratched
change-wounded = { $who } is wounded
change-severe = { $who } is severely wounded
change-incapacitated = { $who } is INCAPACITATED
change-unconscious = { $who } is UNCONSCIOUS
change-dying = { $who } is DYING
change-dead = { $who } is DEAD
change-still = { $who } is still { $state }

## Warnings

warn-fallen = { $who } has fallen, and acts all the same.
warn-acts-again = { $who } has already acted.
warn-not-hurt = { $who } is not hurt.
warn-left-out = { $who } is left out.
warn-offstage = { $who } is offstage.
warn-left-out-of-several = left out
warn-same-side = { $who } and { $whom } are on the same side
warn-weapon-has-no-skill = No skill is tied to this weapon: "weapon { $who } { $weapon } skill=…"
warn-overspent = { $who } is { $by } AP short.
warn-out-of-reach = { $who } strikes from { $hexes } hexes away, which is out of reach.
warn-spare-dice = { $count } { $count ->
    [one] throw was
   *[other] throws were
} given and not needed.
warn-call-cut = { $called } was called, which these dice cannot show. It counts as { $counted }.
warn-topped-up = More dice are now thrown than were called: the program rolled { $count }.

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
coming-death = { $who } { $count ->
    [1] dies
   *[other] die
} in { $span }
coming-worse = { $who }: worse in { $span }
coming-better = { $who }: better in { $span }
coming-light-wound = { $who }: a light wound closes in { $span }
limb-lasts = until you clear it
limb-lost = for good
when-counted = day { $day }
brief-dies = dies { $when }
brief-roll-again = roll again { $when }
brief-whole = whole { $when }
brief-ends = ends { $when }
brief-every = every { $span }
period-month = month
under-care = under care
care-healers = by { $names }
care-herbs = with { $herbs }
care-ended = no longer under care
care-admitted = goes to hospital
care-discharged = leaves hospital
page-prognosis = Prognosis, from { $plays } plays of the coming weeks
page-prognosis-running = Prognosis…
preview-prognosis = Plays the coming weeks { $plays } times for { $names }
prognosis-nobody = Nobody in the party's care is hurt.
prognosis-lives = lives { $chance }
prognosis-fit = fit { $when }
prognosis-never-fit = does not mend
prognosis-healers = Nursed by { $names }.
prognosis-doses = Doses used on average: { $doses }.
prognosis-doses-of = { $used } of { $stock }
prognosis-supposed = This supposes the party's care, which has not begun: "care" begins it.
what-if-no-care = no care
what-if-care-for-all = all under care
what-if-doses = +{ $count } { $herb }
what-if-rest = { $who } rests first
timeline-healers = nursed by { $names }
legend-fit = fit
legend-hurt = still hurt
legend-dead = dead
legend-height = The height is the chance.
legend-mending = ever likelier to be fit
ledger-so-much = { $amount } { $thing }
ledger-so-many-of = { $thing } ×{ $amount }
ledger-change = { $change } { $thing }
ledger-with-reason = { $text } for { $reason }
ledger-to = { $text } to { $whom }
ledger-from = { $text } from { $whom }
ledger-left = { $text }, now { $left }
ledger-upkeep = upkeep of { $charge }
ledger-upkeep-ended = no more upkeep of { $charge }
ledger-short = { $short } short
ledger-paid-the-last = pays their last { $paid }, and is { $lack }
ledger-instalments = upkeep ×{ $count }
ledger-heading = What came and went, and what was left
ledger-nothing = nothing
ledger-empty = Nothing has come or gone. Try "give party 100 gold split".
ledger-columns = { "" }
    .date = Date
    .who = Who
    .thing = Thing
    .change = Change
    .left = Left
    .other = To or from
    .reason = Reason
    .instalments = Instalments
    .short = Short
brief-runs-out = none left { $when }
runs-out-in = not enough in { $span } ({ $who })
schedule-now = Now: { $state }
schedule-roll-again = the treatment ends, and another is needed
schedule-advice = Best chance: { $advice }
schedule-if-nobody = If nobody acts
nothing-urgent = Nothing falls due within a day.
legend-roll = needs a roll
legend-down = down
coming-recovery = { $who }: recovery roll in { $span }
coming-work = { $who }: roll for { $label } in { $span }
coming-effect = { $who }: { $label } ends in { $span }
coming-reminder = { $text } in { $span }
triage-nobody = Nobody needs a roll.
triage-only-others = None of these needs a roll, but others do: "triage all" lists them.
triage-no-healer = nobody can try
triage-healer = best healer { $healer }
triage-chance = { $chance } to help

## Odds

odds-hit = hits { $chance }
odds-drop = drops { $chance }
simulation-headline = { $sides } · fights: { $fights } · targets: { $tactic } · error up to { $error }%
simulation-wins = wins
simulation-draw = A draw
simulation-rounds = It takes { $mean } rounds on average, and seldom over { $most }.
simulation-at-the-end = At the end
simulation-falls = fallen
simulation-dying = dying
simulation-dead = dead
simulation-as-it-is = As it is
simulation-any-falls = any falls
simulation-any-dying = any dying
simulation-fit = The party is fit again { $when }.
simulation-won-by = Won by { $side }
simulation-tuning = With other numbers
simulation-more = { $foe }: { $count } more
simulation-fewer = { $foe }: { $count } fewer
simulation-bar = bar: { $column }
simulation-never-fit = After every fight a survivor needs treatment.
simulation-at-once = at once
simulation-within = within { $span }
simulation-off-the-field = Not on the field, and so always in reach: { $names }.
page-simulation-running = How it may go · Esc stops it
simulation-needs-help = After { $chance } of fights a survivor needs treatment. Else they are fit { $when }.
simulation-left-out-fudge = Left out: Fudge points, morale, flight, aimed blows, treatment and lines of fire. A draw is { $rounds } rounds with no winner.
simulation-left-out-shadowrun = Left out: Edge, morale, cover, interrupts, grenades, area and support spells, and first aid. A draw is { $rounds } rounds with no winner.
preview-simulate = { $sides }. Fights: { $fights }. Nothing is logged.
page-simulation = How it may go
odds-drain = drain ~{ $mean }
odds-drain-physical = { $chance } Physical
odds-drain-drop = falls { $chance }
chart-drain = Drain
odds-success = success { $chance }
odds-heals = heals { $chance }
odds-of-each = Success: { $chances }
odds-tie = tie { $chance }
odds-glitch = glitch { $chance }
odds-mean = average { $mean }
odds-target = { $who } ~{ $mean }
odds-targets = Boxes, on average
odds-exposure = { $who }: hurt { $hurt }, falls { $falls }
odds-each-alone = Each attack by itself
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
recap-sides = { $party } against { $foes }.
recap-fight-ended = The fight lasted { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
recap-another-side = A side of their own: { $names }.
recap-onlookers = Also there: { $names }.
recap-no-sides = In it are { $names }.
recap-down = { $names } { $count ->
        [1] is
       *[other] are
    } out of action.
recap-dead = Killed: { $names }.
recap-destroyed = Destroyed: { $names }.
recap-left = { $names } left it.
recap-won = The party holds the field.
recap-lost = The party is beaten.
recap-turning-point = It turned in round { $round }: { $who } { $how ->
        [left] left
       *[fell] fell
    }, and from then on { $losers ->
        [party] the party was
       *[foes] the foes were
    } outnumbered.
recap-most-felled = { $who } brought down the most: { $count }.
recap-cost = The cost: { $hurt }.
recap-purses = Purses: { $purses }
recap-of-one = { $who }, { $facts }
recap-to-come = Still to act: { $names }
recap-points = { $points } AP
recap-map-scale = A hex is { $scale }, and is named column,row.
recap-dice = Dice
story-scratched = { $count ->
    [1] is scratched
   *[other] are scratched
}
story-wounded = { $count ->
    [1] is wounded
   *[other] are wounded
}
story-severe = { $count ->
    [1] is severely wounded
   *[other] are severely wounded
}
story-incapacitated = { $count ->
    [1] goes down
   *[other] go down
}
story-unconscious = { $count ->
    [1] passes out
   *[other] pass out
}
story-dying = { $count ->
    [1] lies dying
   *[other] lie dying
}
story-killed = { $count ->
    [1] is killed
   *[other] are killed
}
story-hurt-again = { $count ->
    [1] is hurt again
   *[other] are hurt again
}
story-drain = The drain tells, and { $who } { $fate }
story-toll = The { $label } takes its toll, and { $who } { $fate }
story-unknown-toll = Something takes its toll, and { $who } { $fate }
story-dies = { $who } { $count ->
    [1] dies
   *[other] die
} of wounds
story-neglected = As the wounds worsen, { $who } { $fate }
story-worsens = { $who } { $count ->
        [1] takes
       *[other] take
    } a turn for the worse
story-whole = { $who } { $count ->
    [1] is
   *[other] are
} well again
story-destroyed = { $who } { $count ->
    [1] is
   *[other] are
} destroyed
story-damaged = { $who } { $count ->
    [1] is
   *[other] are
} damaged
story-repaired = { $who } { $count ->
    [1] is
   *[other] are
} repaired
story-mends = { $who } { $count ->
        [1] is
       *[other] are
    } on the mend{ $left ->
        [light] , though not yet whole
       *[grave] , though still badly hurt
    }
story-stable = { $who } { $count ->
    [1] is
   *[other] are
} out of danger
story-effect = { $who } { $count ->
    [1] has
   *[other] have
} a new condition: { $label }
story-limb = { $who } is maimed: { $label }
story-surprised = { $who } { $count ->
    [1] is
   *[other] are
} caught by surprise
story-prone = { $who } { $count ->
    [1] hits
   *[other] hit
} the ground
story-locked = { $who } { $count ->
    [1] is
   *[other] are
} locked into the Matrix
story-dumped = { $who } { $count ->
    [1] is
   *[other] are
} thrown out of the Matrix
story-arrives = { $who } { $count ->
    [1] joins
   *[other] join
} the fight
story-bare-test = { $who } { $outcome ->
    [success] passes
    [tie] barely passes
   *[failure] fails
} a test
story-opposed = { $who } { $outcome ->
    [success] gets the better of
    [tie] is evenly matched with
   *[failure] loses out to
} { $whom }
story-stabilises = { $who } stops { $whom }'s bleeding
story-treats = { $who } treats { $whom }
story-treats-brilliantly = { $who } treats { $whom } brilliantly { $herb }
story-treats-in-vain = { $who } tries in vain to help { $whom }
story-treats-self-in-vain = { $who } tries in vain to treat their own wounds
story-brilliantly = attacks brilliantly and
story-unharmed = is unharmed
story-bare-handed = with bare hands
story-means = { $weapon ->
        [bite] with a bite
       *[other] with the { $weapon }
    }
story-common-weapons = axe bite bow claws club crossbow dagger fangs greatsword katana knife mace pistol rifle shortsword shotgun sling spear staff stick sword
story-blow = { $who } { $how } { $result ->
        [scratched] scratches { $whom } { $means }
        [wounded] wounds { $whom } { $means }
        [again] wounds { $whom } again { $means }
        [severe] wounds { $whom } badly { $means }
        [stunned] stuns { $whom } { $means }
        [felled] fells { $whom } { $means }
        [unconscious] knocks { $whom } out { $means }
        [dying] mortally wounds { $whom } { $means }
        [killed] kills { $whom } { $means }
        [damaged] damages { $whom } { $means }
        [destroyed] destroys { $whom } { $means }
       *[nothing] hits { $whom } { $means }, to no effect
    }
story-maiming = { $who } { $how } { $injury ->
        [severed] severs
        [broken] breaks
       *[leg] cripples
    } { $whom }'s { $side ->
        [left] left
        [right] right
       *[either] { "" }
    } { $injury ->
        [leg] leg
       *[other] arm
    } { $means }
story-and-falls = { $text }, and { $whom } { $fate }
story-and = { $first } and { $last }
story-misses = { $who } { $count ->
        [1] misses
       *[other] miss
    }.
story-quiet-rounds = { $count ->
        [1] Round { $first }
       *[other] Rounds { $first }–{ $last }
    }. Nobody lands more than a scratch.
story-stunned = { $count ->
        [1] is
       *[other] are
    } stunned
story-out-of-danger = { $who } { $count ->
        [1] is
       *[other] are
    } no longer dying, but cannot get up
story-leaves = { $who } { $count ->
        [1] leaves
       *[other] leave
    } the fight
story-fudge-point = { $who } spends a Fudge point
story-point-on-a-wound = A Fudge point makes { $who }'s wound lighter
story-the-party = The party
story-check = { $who } { $outcome ->
        [success] succeeds
       *[other] fails
    } at { $skill }
story-checks-all = Everyone { $outcome ->
        [success] succeeds
       *[other] fails
    } at { $skill }
story-checks-alike = { $names } { $outcome ->
        [success] succeed
       *[other] fail
    } at { $skill }
story-checks-only = Only { $names } { $count ->
        [1] succeeds
       *[other] succeed
    } at { $skill }
story-checks-mixed = { $passed } { $count ->
        [1] succeeds
       *[other] succeed
    } at { $skill }, and { $failed } { $failures ->
        [1] fails
       *[other] fail
    }
story-throws = { $who } throws a grenade
story-works = { $attempt }, and it works
story-in-vain = { $attempt }, in vain
story-at-last = { $sentence }, at try { $tries }
story-admitted = { $who } goes to hospital
story-gains = { $count ->
        [1] { $who } gets { $sum }
       *[other] { $who } get { $sum } in all
    }
story-pays = { $count ->
        [1] { $who } pays { $sum }
       *[other] { $who } pay { $sum } in all
    }
story-upkeep = Upkeep costs { $who } { $sum }
story-runs-out = { $who } { $count ->
        [1] runs
       *[other] run
    } out of { $thing }
story-due = The time has come: { $text }
story-correction = A correction: { $text }

## Pages

page-help = Help
page-commands = Commands
page-dice = Players' dice
page-several = Groups
page-several-text = Where a name goes, so does a group: guards, g*, g1-4, g1,g3, party, foes or all. A word after a modifier names it: +2 "high ground" -1 mud. A line may begin with a name: "Ann attacks Bob", "Ann treats Bob", "guards roll Will".
page-house-rules = House rules
page-example = Example: { $example }
page-first-typed = First typed as: { $text }
page-amended-by = Changed by entry { $entry }, which can be struck: { $text }
page-previously = Previously, on { $date }
sheet-penalty = { $penalty } to rolls
sheet-pc = player character
sheet-attributes = Attributes
sheet-name = Name
sheet-played-by = Played by
sheet-a-player = a player
sheet-the-gm = you
sheet-side = Side
sheet-gender = Gender
sheet-gender-assumed = not set
sheet-declension = Forms
sheet-declined = by the rule
sheet-pools = Dice to roll [and limit]
sheet-rolls = Levels to roll
sheet-skills = Skills
sheet-skills-and-pools = Skills (and dice to roll)
sheet-possessions = Possessions and counters
sheet-purse = Purse and pack
sheet-notes = Notes
sheet-new-weapon = + a weapon
sheet-new-trait = + a skill
sheet-new-note = + a note
sheet-not-here = That key does nothing here. Enter changes what is under the cursor.
actions-title = { $who }: what can be done
actions-sheet = sheet
actions-sheet-meaning = Look at their sheet, and change it
newcomer-title = Who comes in? Does a player play them?
newcomer-pc = A player's
newcomer-pc-meaning = A player plays them and throws their dice. You fill in the sheet.
newcomer-npc = Yours
newcomer-npc-meaning = You play them, from a blank sheet. Below are ready-made foes.
newcomer-name = Their name:
newcomer-count = { $name }, how many?
sheet-derived = Other figures
sheet-weapons = Weapons
item-trait = trait
item-weapon = weapon
item-note = note
item-extra = spell or bonus

## The prompt

unit-week = w
preview-empty = Type a command, or a word for what you want. Up brings back earlier lines.
preview-newcomer = Enter opens a form, with ready-made foes. Or type a name.
preview-choices = Tab: { $choices }
preview-dice = Ready. Enter rolls the dice.
preview-steer = Steer to a hex, or onto someone to close in.
preview-path = Tab completes the path.
preview-value = Type the value.
preview-strike = Strikes entry { $entry }: { $text }
preview-amend = Changes entry { $entry }: { $roll }
ask-test = { $who } rolls { $dice }:
ask-attack = { $who } attacks, { $dice }:
ask-defence = { $who } defends, { $dice }:
ask-soak = { $who } soaks, { $dice }:
ask-resistance = { $who } resists, { $dice }:
ask-drain = { $who } resists drain, { $dice }:
ask-treatment = { $who } treats, { $dice }:
ask-treatment-of = { $who } treats { $whom }, { $dice }:
ask-initiative = { $who } rolls initiative, { $dice }:
ask-score = { $who }, initiative score ({ $dice } and all):
ask-initiative-change = { $who }, the initiative dice that change, { $dice }:
ask-duration = { $who }, how long it lasts, { $dice }:
ask-reroll = { $who } rerolls, { $dice }:
ask-rethrow = { $who } throws the sixes again, { $dice }:
ask-push = { $who } throws Edge dice, { $dice }:
ask-work = { $who } works on, { $dice }:
ask-in-entry = Entry { $entry }. { $question }
ask-new-score = { $who }, initiative:
ask-how-fudge = Their sum (+2), the faces (+0-+) or the final result (Great).
ask-how-pool = Hits (4), hits with a glitch (4g) or the faces (6,5,1).
ask-how-score = The finished score, as they call it.
ask-how-sum = Their sum (7) or the faces (3,4).
ask-how-keep = Enter alone keeps { $score }.
ask-peril = This would leave a player character dying or dead. If nobody acts:
ask-despite-care = Even with the care that stands, this skip goes badly.
ask-worse-off = This would leave a player character worse off. If nobody acts:
ask-others-die = This would be the death of { $names }, the first in { $span }.
ask-overwrite = { $file } exists already.
ask-how-defence = Hits (4, 4g) or faces (6,5,1). Or first: { $interrupts }.
answer-overwrite = Overwrite it
answer-dying = Stop when { $who } starts dying, in { $span }
answer-minute = Stop a minute before { $who } dies
answer-before-worse = Stop a minute before { $who } gets worse
answer-go-on = Go all the way
answer-correct = Write it. Undo takes it back
answer-paste = Take them into the game
answer-offstage = Keep them offstage, unseen by the players
answer-on-stage = Bring them on now
pasted = pasted: { $names }
notice-torn = The last line was cut off in mid-write, and was never shown. It is kept in { $file } from the next entry on.
notice-waiting = Waiting for the GM.
notice-needs-a-roll = The clock stops here: { $who } needs another treatment.
notice-skip-cut = The clock stops after { $span }: Overwatch converges.
notice-skip-runs-out = The clock stops after { $span }: not enough { $thing }.
notice-unsynced = The disk did not confirm a write, so a power cut could lose entries. { $cause }
notice-not-found = "{ $text }" is not in the log.
notice-searching = Searching; any key stops it. { $percent }
notice-found = Found. / and Enter finds the one before; Esc goes back to the present.
notice-dice-kept = Nothing is written. Give the same command again, and the answers so far are filled in.
notice-nothing-to-correct = There is no entry here to correct.
notice-no-players = No player character is on their feet in a fight.
notice-not-your-turn = A turn is suggested only when one of your own characters has it.
notice-nothing-to-suggest = { $who } can reach nobody, or has nothing left to do it with. Space passes the turn.
notice-kept-in = This game is kept in { $file }

## The start screen

menu-welcome = Initiative, rolls, wounds and healing for FUDGE and Shadowrun.
menu-new = New { $system } game
menu-demo = { $system } demo
menu-demo-remark = in mid-fight; nothing is saved
form-title = Title
form-date = Date
form-party = Party
form-title-advice = Enter starts the game at any time. Everything here can be changed later.
form-date-advice = When the game begins: 2075-03-14 21:00, or a date in the calendar of the party's file. With none, days are counted.
form-party-advice = The players' characters: names with commas between, such as Ann, Bob. Or files: a roster, a spreadsheet, a Chummer save. Tab completes a path.
form-preset-advice = Space changes the whole set. Each rule below can be changed too.
preset-table = strict: more glitches, and always a limit
preset-book = as in the rulebook
preset-full = in full: fatigue, action points and limbs
preset-plain = plain: no fatigue or action points
menu-missing = { $file } does not exist yet. Create it?
menu-held = { $file } is open in process { $pid } on { $host }, since { $since }. That is usually your own login, left behind when the link dropped. Everything it showed is saved, so taking over loses nothing.
menu-take-over = Take over, and close the other one
menu-look = Look on, read-only
menu-open-rescue = Open its rescue copy, { $copy }
menu-quit = Quit
menu-last-played = played { $date }

## Panes

header-pass = Round { $round }, pass { $pass }
pane-initiative = Initiative
pane-cast = Characters
pane-log = Rolls
pane-log-back = Esc: to the present
pane-timeline = Timeline
pane-field = Field
pane-chapters = Chapters
pane-log-more = open it for all the dice
timeline-now = now
legend-likely = likely range
empty-timeline = No wounds to watch, and nothing due.
tag-incapacitated = down
tag-unconscious = out
tag-dying = DYING
tag-hurt-again = hurt again
tag-dead = dead
tag-hidden = hidden
tag-offstage = offstage
offstage-count = { $count } offstage
stage-title = Offstage
stage-prepared = prepared
stage-gone = from an earlier scene
stage-scene = A new scene…
stage-scene-meaning = Name it. All but the party go offstage.
stage-load = Prepare more…
stage-load-meaning = Type a file or a folder, and then "offstage".
machine-whole = undamaged
machine-damaged = damaged
machine-destroyed = destroyed
tag-known-as = as { $name }
tag-foes = against { $count }
tag-hurt = hurt { $penalty }
heading-initiative = Ini
heading-wounds = Hurt
heading-state = State
digest-damage = damage { $amount }
timeline-foes = { $count } foes
timeline-herbs = herbs: { $herbs }
tag-tired = tired { $penalty }
readout-fatigue = fatigue { $rounds }/{ $next }
replay-playing = Playing x{ $speed }
replay-paused = Paused x{ $speed }
hint-next = next
hint-attack = attack
hint-damage = damage
hint-treat = treat
hint-roll = roll
hint-undo = undo
hint-correct = correct
hint-strike = strike
hint-insert = insert
hint-fight = fight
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
hint-start = start
hint-field = field
hint-show-field = field
hint-move = move
hint-place = place
hint-terrain = terrain
hint-steer = steer
hint-next-foe = to a foe
hint-pen = pen up/down
hint-ground = wall/rough/open
hint-roll-for = alone rolls for them
hint-roll-all = and all the rest
hint-back = back
hint-enough = keep the rest
hint-close = close
hint-down = down
hint-up = up
hint-prompt = command
hint-open = open
hint-actions = options
hint-suggest = suggest
hint-hack = hack
hint-volley = squad
hint-take-proposal = do it
hint-edit-proposal = edit
hint-decline-proposal = decline
preview-invite = Opens the players' seats, and shows their links. Add lan for phones on this network.
preview-invite-lan = Opens the players' seats to this private network, and shows their links.
preview-invite-together = One link will play them all: { $names }.
preview-invite-off = Closes the seats. The links will work again at the next invite.
page-given-by = Given from the seat of { $who }.
log-seat-called = { $who } threw their own dice.
log-seat-rolled = { $who } had the program roll.
seats-header = seats { $taken }/{ $all }
seats-title = Each player scans their own code
seats-television = Television
seats-taken = ✓ here
seats-keys = ↑↓ another link   Enter back to the game
seats-reach-here = Only this machine can open these links. For phones on the same Wi-Fi, type :invite lan
seats-reach-others = Whoever has a link plays its character. It will work next week too.
seats-no-code = A QR code needs a UTF-8 terminal of 80x24, or larger for a long address.
seats-ssh-title = Seats over SSH
seats-ssh = Put each line before that player's public key in ~/.ssh/authorized_keys. They connect with ssh -t. To copy the lines unbroken: roundkeeper links --ssh { $file }
seats-closed = The seats are closed, and nothing is listening.
seats-revoked = The link has been ended: { $whose }.
seats-left-waiting = The game stopped with players' dice or proposals waiting. To go on from there, type :{ $command }
seats-left-open = The players' seats are closed until you type :{ $command }
seats-not-asked = Their seat is not asked, since this is no open throw. Enter rolls it.
seats-overtaken = { $who } answered first, from their seat. Enter goes on.
seats-awaited = { $count ->
        [one] Waiting for { $names }. You can answer for them.
       *[other] Waiting for { $names }. Tab: answer for another.
    }
seats-proposal = { $count ->
        [1] Proposed
       *[other] Proposed (1 of { $count })
    }: { $line }   { $keys }
seats-no-proposal = No player has proposed anything.
seat-against = against { $whom }
seat-your-turn = Your turn, { $who }
seat-you-are-next = You are next, after { $who }
seat-whose-turn = Now: { $who }
seat-edge = Edge { $left }
seat-fudge-points = Fudge points { $left }
seat-cut-off = Cut off from the game. Trying again…
seat-no-field = There is no field.
seat-keys = r roll   p propose   s sheet   l log   f field   q quit
seat-keys-proposed = x take it back   r roll   p propose   s sheet   l log   f field   q quit
seat-keys-page = ↑↓ scroll   Enter close
seat-keys-list = ↑↓ pick   Enter take   Esc cancel
seat-keys-pool = Your hits (4, or 4g with a glitch) and Enter. Enter alone rolls for you.
seat-keys-defence = Your hits (4, 4g) and Enter. Enter alone rolls. i: defend harder first.
seat-keys-sum = The sum of the dice alone, and Enter. Enter alone rolls for you.
offer-attack = Attack
offer-hack = Hack
offer-action = Action
offer-target = Target
offer-weapon = Weapon
offer-fire = Fire
offer-plain-attack = one shot
offer-move = Move
offer-column = Column
offer-row = Row
offer-treat = Treat
offer-patient = Patient
offer-cast = Cast
offer-spell = Spell
offer-nobody = nobody
offer-force = Force
offer-edge = Edge
offer-fudge-point = Fudge point
offer-purpose = Use
hint-stage = offstage
hint-bring-on = bring on
hint-try-out = simulate
hint-sheet = sheet
hint-more = more of them
hint-leave-replay = back to the game
hint-change = change
hint-more = more
hint-less = less
hint-remove = remove
hint-rename = rename
hint-pick = pick
hint-take = take it
hint-list = list
hint-topic = topic
hint-scroll = scroll
hint-step-on = step
hint-round-on = round
hint-faster = faster
hint-page-down = page
hint-answer = the key in brackets answers
theme-word = "{ $word }" does not belong in this style. Write, for example, "bold yellow on blue". A colour is a number up to 255, #rrggbb, or one of { $names }, with or without "bright".
theme-unknown = No such theme or file. The built-in themes are { $names }.
