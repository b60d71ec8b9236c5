## Words

track-physical = Physical
track-stun = Stun
track-matrix = Matrix
track-code-physical = P
track-code-stun = S
track-code-matrix = M
weapon-ap = AP { $ap }
weapon-accuracy = Accuracy { $accuracy }
weapon-rc = RC { $rc }
weapon-clip = clip { $clip }
weapon-reach = reach { $reach }
weapon-dice = dice { $dice }
weapon-magical = magical
weapon-falloff = -{ $loss } a metre
weapon-radius = radius { $radius }m
hindrance-range = range
hindrance-light = light
hindrance-visibility = visibility
hindrance-wind = wind
modes-for-burst = SA or BF
modes-for-long = BF or FA
modes-for-auto = FA
tag-empty = empty
sheet-bonuses = Always counted
sheet-situational = When it applies (Tab offers these)
sheet-ammunition = Own ammunition
sheet-spells = Spells
spell-drain = drain F{ $by }
spell-mana = against Willpower
spell-physical = against Body
spell-indirect = indirect
spell-area = area
spell-touch = touch
spell-by-hand = you apply its effect
spell-sustained = sustained
log-learned = { $who } knows { $spell }
log-serves = { $who } owes { $services }
log-departs = { $who } leaves: its time is up
overwatch-score = Overwatch { $score }/40
tag-overwatch = OS { $score }
tag-converged = converged
converges-in = convergence in { $range }
log-overwatch-reset = { $who }: Overwatch is back at 0
log-converges = Overwatch converges on { $who }
log-marks = { $count ->
    [0] { $who } has no marks left on { $whom }
    [one] { $who } holds a mark on { $whom }
    *[other] { $who } holds { $count } marks on { $whom }
    }
log-bricked = { $who } is bricked
log-device-bricked = { $who }'s device is bricked
odds-brick = bricks { $chance }
log-launched = { $whom } launches { $who }
log-rebooted = { $who } reboots, and the marks are gone
log-jumps-in = { $who } jumps into { $whom }
log-jumps-out = { $who } is out of the machine
matrix-boxes = Matrix { $filled }/{ $size }
matrix-converged = converged: the hack key deals 12M and reboots
pane-matrix = Matrix
tag-bricked = bricked
digest-marked = marked
digest-marks = { $count ->
    [one] 1 mark
    *[other] { $count } marks
    }
digest-fading = fading { $boxes }
odds-fading = fading ~{ $mean }
chart-fading = Fading
odds-backlash-mark = failure gives them a mark
odds-backlash-boxes = failure costs ~{ $mean }M
counter-marks = marks { $marks }
counter-jumped-into = in { $machine }
counter-rigged-by = rigged by { $rigger }
ice-name = { $kind } IC
ice-pool = twice its rating
try-hack = { $action ->
    *[sneak] { $who } sneaks into { $whom }
    [force] { $who } brute-forces { $whom }
    [spike] { $who } spikes { $whom }
    [crash] { $who } crashes a program of { $whom }
    [erase] { $who } erases the marks of { $whom }
    [edit] { $who } edits a file on { $whom }
    [control] { $who } takes control of { $whom }
    [spoof] { $who } spoofs a command to { $whom }
    [snoop] { $who } snoops on { $whom }
    [hide] { $who } hides from { $whom }
    [perceive] { $who } looks for { $whom }
    [trace] { $who } traces { $whom }
    [reboot] { $who } reboots { $whom }
    [format] { $who } formats { $whom }
    }
try-ice = { $kind ->
    [patrol] { $who } looks for { $whom }
    [probe] { $who } probes { $whom }
    [tar-baby] { $who } snares { $whom }
    [track] { $who } traces { $whom }
    [scramble] { $who } scrambles { $whom }
    *[other] { $who } strikes { $whom }
    }
try-jack-out = { $who } fights the link-lock
try-thread = { $who } threads a form, Level { $level }
try-thread-form = { $who } threads { $form }, Level { $level }
try-matrix-soak = { $who } resists Matrix damage
try-biofeedback = { $who } resists biofeedback
try-dumpshock = { $who } resists dumpshock
try-fading = { $who } resists fading
seen-hack = { $who } acts in the Matrix
seen-hack-at = { $who } goes for { $whom } in the Matrix
warn-too-few-marks = That takes { $needed } of { $who }'s marks, and there are { $held }.
warn-host-takes-no-damage = { $who } is a host, and takes no damage.
no-persona = { $who } is not in the Matrix: set { $who } commlink=3, or deck=6/5/4/3 device-rating=3, or for a lock or a camera device=3
no-device-rating = The deck needs its rating: set { $who } device-rating=N
no-deck = { $who } has no { $lacks }, so that needs a deck: set { $who } deck=6/5/4/3 device-rating=3
no-array-to-swap = Only a deck or a host can swap its attributes, and { $who } has neither.
no-bricked = { $who }'s device is bricked. Repair it first: heal { $who } 1M
no-link-locked = { $who } is link-locked, and must break out: jack-out { $who }
no-host = Only a host launches IC. To make one: set { $who } host=4
no-body = { $who } is only in the Matrix, where blows are struck with hack.
no-resonance = Only a technomancer threads: set { $who } resonance=N
no-vehicle = { $who } is no machine to jump into. To make it one: set { $who } drone, or vehicle
no-rigger = { $who } is no rigger. The rigger comes first: jump RIGGER MACHINE
no-second-rigger = { $by } is in { $machine } already. To leave it: jump { $by } out
no-jump-out = { $who } has not jumped into anything.
no-blow-from-vr = { $who } is in { $machine }. Attack with { $machine }, or first: jump { $who } out
no-marks-to-place = Only sneak and force place several marks.
no-more-marks = { $most } marks is the most.
want-deck = Attack, Sleaze, Data Processing and Firewall, such as 6/5/4/3
want-matrix-action = a Matrix action
unknown-matrix-action = There is no Matrix action "{ $text }". Tab lists them: sneak, force, spike, control…
want-matrix-attribute = attack, sleaze, data-processing or firewall
unknown-matrix-attribute = A deck has no "{ $text }": it has attack, sleaze, data-processing and firewall.
want-ice = a kind of IC, such as black
unknown-ice = There is no IC "{ $text }". Tab lists them: patrol, killer, black…
ask-hacker = Who hacks?
ask-hack-target = What does { $who } hack?
ask-level = At what Level? A number will do.
ask-fading = That form's fading is not on the sheet. Add it, such as: fading +1
meaning-matrix-attribute = a part of the deck's array
meaning-hack = { $action ->
    *[sneak] mark it unseen
    [force] mark it by force
    [spike] damage it
    [crash] stop a program
    [erase] shed its marks
    [edit] change a file
    [control] work the device
    [spoof] fake an order
    [snoop] read its traffic
    [hide] slip from sight
    [perceive] spot it
    [trace] find where it is
    [reboot] restart it
    [format] wipe it
    }
leaves-in = leaves in { $span }
services = { $count } { $count ->
    [one] service
   *[other] services
}
log-sustains = { $who } sustains { $spell }
log-released = { $who } lets go of { $spell }
log-counters = { $who } counterspells with { $dice }
log-shielded = { $who }: +{ $dice } against the next spell
counter-sustaining = sustains { $spells }
counter-counterspelling = counterspelling { $left }
counter-shielded = shield +{ $dice }
tag-sustaining = sustains { $count }
interrupt-full = full defence
interrupt-dodge = dodge
interrupt-block = block
interrupt-parry = parry
interrupt-intercept = intercept
interrupt-dirt = hit the dirt
edge-push = Push the Limit
edge-seize = Seize the Initiative
edge-blitz = Blitz
edge-reroll = Second Chance
edge-close-call = Close Call

## Rolls

part-retries = retry
part-defences = earlier defences
part-intervals = intervals
part-tending = tending
part-damage-value = DV
part-penetration = AP
part-net-hits = net hits
part-soaked = soaked
part-surprise = surprise
part-teamwork = helpers
part-drain = drain
part-noise = noise
part-silent = silent
part-marks = marks
part-backlash = backlash
part-fading = fading
part-control-rig = control rig
part-hardened = hardened armour
part-stopped = stopped
part-weapon = weapon
part-aim = aim
part-recoil = recoil
part-burst = burst
part-cover = cover
part-reach = reach
part-prone = prone
part-target-prone = prone target
part-falloff = distance
part-medkit = medkit
part-resisted = resisted
part-sustaining = sustaining { $spell }
part-counterspelling = counterspelling
part-lost-essence = lost Essence
part-awakened-patient = Awakened patient
place-indoors = indoors
place-street = street
place-combat = in combat
part-hits = hits
pool-lost = { $count } lost to the limit
cap-physical = Physical
cap-mental = Mental
cap-social = Social
cap-astral = Astral
cap-force = Force
cap-level = Level
cap-accuracy = Accuracy
glitch-glitch = GLITCH
glitch-critical = CRITICAL GLITCH
try-first-aid = { $who } gives { $whom } first aid
try-stabilise = { $who } tries to stabilise { $whom }
try-tend = { $who } tends { $whom }
the-doctor = The doctor
try-cast = { $who } casts at Force { $force }
try-cast-at = { $who } casts at { $whom }, Force { $force }
try-spell = { $who } casts { $spell }, Force { $force }
try-summon = { $who } summons a spirit of { $kind }, Force { $force }
try-overwatch = Overwatch grows
try-spell-at = { $who } casts { $spell } at { $whom }, Force { $force }
try-spell-on = { $who } casts { $spell } on { $whom }, Force { $force }
try-soak = { $who } soaks
try-resist = { $who } resists
try-suppress = { $who } lays down fire with { $weapon }
try-avoid = { $who } ducks
try-throw = { $who } lobs { $weapon } at { $whom }
try-scatter = Metres off
try-surprise = { $who }, surprise test
try-help = { $who } helps
verdict-heals-nothing = { $attempt }: heals nothing
try-drain = { $who } resists drain
try-initiative-gained = { $who }, initiative dice gained
try-initiative-lost = { $who }, initiative dice lost
try-duration = Tens of minutes
boost-initiative-dice = initiative +{ $count }d6
sequel = then { $what }
sequel-crash = { $span } crash
try-recover = { $who } recovers from { $track }
try-work = { $who } works on { $label }

## The log

log-tended = { $who } gets { $dice } more { $dice ->
    [one] die
   *[other] dice
} to recover
log-edge = { $who } spends Edge: { $on }
log-edge-burnt = { $who } burns a point of Edge
log-edge-refreshed = { $who } has { $left } of { $rating } Edge
log-job = { $who } starts on { $label }: { $threshold } { $threshold ->
    [one] hit
   *[other] hits
}, a roll every { $span }
log-job-done = { $who } finishes { $label }
log-job-failed = { $who } fails at { $label }, with { $hits } of { $threshold }
log-aimed = { $who } takes aim, +{ $dice }
log-empty = { $who }: { $weapon } is empty
log-fired = { $weapon }: { $rounds } fired, { $left } left
log-reloaded = { $who } reloads { $weapon }
log-conditions = Conditions: { $conditions }
log-conditions-off = Conditions are clear
log-explosion = There is an explosion
log-blast = A blast of { $damage }
log-caught = { $who } is { $length } from it

## Warnings

warn-old-wound = { $who } was hurt over an hour ago: late for first aid.
warn-treated-already = { $who } has had first aid for this wound.
warn-aid-after-heal = { $who } has had a Heal spell, and first aid belongs before one.
warn-needs-training = { $who } has no { $skill }, which cannot be tried untrained.
warn-score-too-low = { $who } has less initiative than the { $cost } it costs.
warn-already-on-full-defence = { $who } is on full defence already, and pays nothing.
warn-edge-twice = { $who } has spent Edge on this already.
warn-edge-not-spent = { $who } cannot use the Edge that was spent here, and keeps it.
warn-burnt-while-safe = { $who } is not dying, and loses the point for good all the same.
warn-aimed-fully = { $who } can aim no better than half of Willpower.
warn-in-the-way = It will catch { $who } too.
warn-second-dose = { $who } is on it already. The time starts again, and the crashes add up.
warn-track-is-clear = { $who } has no { $track } damage.
warn-out-of-body = { $who } is in the astral or VR, and will be quicker only when back in the body.
warn-force-too-high = { $who } can reach Force { $most }, twice their Magic, and no more.
warn-immune-to-spell = { $who } is a machine, which this spell cannot harm.
warn-spell-scatters = The spell scatters, and deals only its Force to those named. If it lands clear of someone, correct the entry without them.
warn-healed-already = { $who } has had Heal for these wounds already.
warn-not-dying = { $who } is not dying.
warn-force-under-overflow = { $who } is { $overflow } into overflow, and needs that much Force.
warn-no-services-left = { $who } does not owe that many services.
warn-only-drain = { $who }: those boxes are drain, which only rest heals.
warn-in-that-mode = { $who } is in that mode already.
warn-no-data-processing = { $who } has no data-processing, so it counts as 0.
warn-no-such-mode = That needs { $modes }, which { $weapon } lacks.
warn-short-of-rounds = { $who } has only { $rounds } left to fire.
warn-out-of-range = { $length } is past extreme range.

## The timeline

need-stabilising = stabilise: { $hits } hits
need-first-aid = first aid
need-rest = needs rest
job-unnamed = job { $number }

## Refusals

no-edge = { $who } has no Edge left. "edge NAME refresh" gives it back.
no-edge-to-burn = { $who } has no Edge to burn.
no-misses = { $who } has no misses to reroll.
no-roll-to-amend = { $who } made no such roll there. "insert after N edge …" picks another entry.
no-pool-lately = No dice have been thrown lately.
no-roll-before-arriving = That roll, the latest, was made before they came into the game.
no-glitch = { $who } did not glitch.
no-retry = Only a failed "roll" can be retried, and the last one did not fail.
no-fire-from-melee = A fire mode needs a gun, and this attack is with { $weapon }.
no-data-processing = VR needs a device: set { $who } commlink=N, a deck, or data-processing=N
no-limit-to-change = This test has no limit to add to. Give the limit itself, with no sign.
no-rounds = { $weapon } is empty. "reload { $who }" fills it.
no-gun = { $who } has no such gun to load. "weapon" gives one modes or a clip.
no-gun-to-fire = { $who } has no gun. "weapon" gives one.
no-second-target = { $name } has no area, and takes one target.
no-target-for-spell = { $spell } needs a target.
no-spell-sustained = { $who } is sustaining no such spell.
no-counterspelling = { $who } has { $left } left of counterspelling in this round.
no-medicine-for-machines = { $who } is a machine, on which no medicine, drug or health spell works. "heal" repairs it.
no-tending-the-dying = { $who } is dying, and tending will not stop it. "treat" stabilises them.
no-job-running = A job called { $label } is running. Name this one with "as".

## Mistakes in a command

bad-twice = The limit or the threshold is given twice. Keep one.
unknown-trait = There is no skill or attribute "{ $text }".
unknown-job = No job called "{ $text }" is running.
want-job = a job
want-initiative = an initiative such as 12+3d6
want-damage-code = a damage code such as 8P or STR+2P
want-boxes = damage such as 6P or 4S
bad-call-shadowrun = "{ $text }" is no throw. Give the hits (4, or 4g with a glitch) or the faces (6,5,1), with / between throws.
want-pool = a number of dice or a skill
want-bracket = the closing bracket
want-threshold = "vs" and a threshold
want-ammunition = a kind of ammunition
want-drug = a drug
want-spell = a spell
want-spirit = a kind of spirit: air, beasts, earth, fire, man, water, guardian, guidance, plant or task
want-reagents = the number of reagents, which becomes the limit
ask-caster = Who casts?
ask-spell-target = { $spell } at whom?
ask-force = At what Force? A number will do.
want-drain = a change to the Force, such as -3 or F-3
want-delivery = mana, physical or indirect
want-category = combat, detection, health, illusion or manipulation
want-world = a mode
unknown-drug = There is no drug "{ $text }".
unknown-spell = There is no spell "{ $text }".
unknown-spirit = There is no spirit of "{ $text }".
unknown-sustained = "{ $text }" is not being sustained.
unknown-world = There is no mode "{ $text }".
want-rating = its rating, such as 4
unknown-ammunition = There is no ammunition "{ $text }".
unknown-grenade = There is no grenade "{ $text }".
want-condition = light=, visibility=, wind= or "off"
want-condition-level = 0, -1, -3 or -6
want-range = a class such as "heavy pistol", or metres such as 5/20/40/60
want-attribute = an attribute
want-kind-of-damage = P or S, perhaps with (e), (fire), (acid) or (cold)
want-victim = who is caught, such as g1 or g2=3, or "at" and a hex
want-explosive = damage such as 16P, or frag, high-explosive or flash-bang
doubt-no-falloff = Distances need a "falloff", the damage lost in a metre, or a "radius".
doubt-number-and-cover = Cover adds its own dice to the defence, and { $by } would go to the attacker as well.
warn-no-weapon = { $who } has no weapon, so it is bare hands. For { $skill }: { $line }
warn-not-from-the-armoury = With dv= it takes nothing from the armoury. To change the armoury's, first give: { $line }
with-the-armoury = The armoury has no "{ $name }". { $text }
stock-ganger = Brave in a crowd: shoots from the hip, and runs when two have fallen.
stock-hound = Finds whoever hides, charges the nearest and does not let go.
stock-guard = Takes cover, calls for help and fires short bursts.
stock-cop = Shouts a warning, tries the taser first, and waits for backup.
stock-drone = Holds its post, and sprays whatever moves.
stock-spider = Waits in VR for the host's alarm, then spikes whoever is deepest in.
stock-maglock = Opens to a mark and then control.
stock-office-host = Runs patrol IC, and launches probe and then killer once it has a mark.
stock-secure-host = Runs patrol IC, and launches tar-baby, then black, then track.
stock-bruiser = A troll who walks through gunfire to club whoever looks toughest.
stock-mage = Stays behind the others, counters spells, and opens with Stunbolt.
stock-sniper = Aims from far off, goes for the mage, and moves after two shots.
stock-samurai = Acts three times a round: a burst to close in, and then the blade.
stock-commando = Special forces. One suppresses while the others flank and fire together.

## Commands

command-shadowrun-roll = A test. "vs 3" is a threshold and "vs 10d6" a pool. Helpers roll first, and "buy" takes a hit for every 4 dice. Plain dice work too: 2d6+3.
    .brief = Roll a skill, a pool or plain dice
    .words = check test
    .usage = roll [NAME…] POOL [with HELPER…] [±N] [limit L|±N] [vs THRESHOLD | vs [NAME] POOL] [edge|buy]
    .example = roll Ann Sneaking + Agility -2 vs 2
command-shadowrun-retry = Repeats the last roll, if it failed, with two dice fewer each time.
    .brief = Try the failed roll again
    .words = repeat
    .usage = retry
    .example = retry rolled 2
command-shadowrun-attack = From the shot through defence and soak to the boxes. Recoil, range and conditions are counted for you. A group attacks in one entry, and its targets are dealt round.
    .brief = Attack, from the shot to the boxes
    .words = hit shoot fire strike grenade
    .usage = attack A B [with WEAPON] [burst|long|auto] [at 25m] [cover|good-cover] [±N] [defence ±N] [dv ±N] [ap ±N] [unaware] [edge] [NAME=METRES…]
    .example = attack Ann Bob cover rolled 2 / 1 / 1
command-shadowrun-aim = A die more for the next attack, up to half of Willpower. It clears recoil.
    .brief = Take aim, for a die more
    .usage = aim NAME…
    .example = aim Ann
command-shadowrun-reload = Fills the gun in hand, or the one named, with what it had unless told otherwise.
    .brief = Fill a gun
    .words = ammo clip magazine
    .usage = reload NAME… [WEAPON] [with AMMUNITION]
    .example = reload Ann with APDS
command-shadowrun-suppress = Twenty rounds at an area. Whoever is standing ducks or is hit, and all lose dice for the round.
    .brief = Lay down suppressive fire
    .words = spray
    .usage = suppress NAME TARGET… [with WEAPON] [at 25m] [±N] [edge]
    .example = suppress Ann Bob Cat
command-shadowrun-blast = An explosion, which is only soaked. A number after a name is their distance, and at a hex the field says.
    .brief = Set off an explosion
    .words = grenade bomb
    .usage = blast DAMAGE|frag|high-explosive|flash-bang [ap ±N] [falloff N] [radius N] [at HEX] NAME[=METRES]…
    .example = blast 16P ap -2 falloff 2 Ann Bob=3
command-shadowrun-run = Running, for the round: -2 to actions and +2 to defence. On the field a long move does it too.
    .brief = Run, for this round
    .words = sprint
    .usage = run NAME…
    .example = run Ann
command-shadowrun-conditions = Light, visibility and wind, each 0, -1, -3 or -6. With range, only the worst counts in an attack.
    .brief = Set the light, visibility and wind
    .words = dark smoke weather environment
    .usage = conditions [light=N] [visibility=N] [wind=N] | off
    .example = conditions light=-3 wind=-1
command-shadowrun-soak = Damage that is resisted but not dodged: a grenade, a fall.
    .brief = Resist damage that cannot be dodged
    .words = fall armour
    .usage = soak NAME… DAMAGE [ap ±N]
    .example = soak Bob 8P ap -2
command-shadowrun-interrupt = Spends initiative: 10 for full defence, 5 for the others.
    .brief = Full defence, dodge, block or parry
    .words = defend
    .usage = interrupt NAME full|dodge|block|parry|intercept|dirt
    .example = interrupt Ann full
command-shadowrun-edge = Spends, burns or refreshes Edge. Reroll, close-call and push amend the latest entry that has a pool: the roll that you name, or else the character's first.
    .brief = Spend, burn or refresh Edge
    .words = reroll luck
    .usage = edge NAME reroll|close-call|push [attack|defence|soak|drain] | seize|blitz|burn | refresh [N]
    .example = edge Ann reroll
command-shadowrun-cast = A spell: the roll, what it does to its targets, and the drain. Unnamed, only the roll and the drain.
    .brief = Cast a spell, with its drain
    .words = magic
    .usage = cast NAME [SPELL [TARGET…] [at HEX]] force N [±N] [drain ±N] [limit N] [vs …] [edge]
    .example = cast Ann Stunbolt Bob force 5
command-shadowrun-release = Ends a sustained spell, or all of them; or sends a spirit away.
    .brief = End a spell, or send a spirit away
    .words = drop dismiss
    .usage = release NAME [SPELL [TARGET]]
    .example = release Ann Armor
command-shadowrun-counter = Lends dice of counterspelling to each one's next spell defence in this round.
    .brief = Shield others by counterspelling
    .words = magic protect
    .usage = counter NAME DICE TARGET…
    .example = counter Ann 2 Ann Cat
command-shadowrun-summon = Calls a spirit, which owes a service for each net hit and leaves at 06:00 or 18:00.
    .brief = Call a spirit
    .words = conjure magic
    .usage = summon NAME KIND force N [as NAME] [±N] [edge]
    .example = summon Ann fire force 4
command-shadowrun-spell = Writes a spell on a sheet. With a type it is a combat spell, and deals its damage.
    .brief = Write a spell on a sheet
    .words = learn magic
    .usage = spell NAME… SPELL drain=±N [sustained] [type=mana|physical|indirect] [damage=P|S] [area] [touch=yes]
    .example = spell Ann Invisibility drain=-2 sustained
command-shadowrun-damage = Fills boxes with no armour and no roll: 6P is Physical, 4S Stun.
    .brief = Fill boxes, with no roll
    .words = hurt harm wounds
    .usage = damage NAME… BOXES
    .example = damage Bob 6P
command-shadowrun-heal = Clears boxes at once, even from the dead.
    .brief = Clear boxes at once, with no roll
    .words = cure revive wounds
    .usage = heal NAME… BOXES|all
    .example = heal Bob 2S
command-shadowrun-hospital = Care by a doctor with 12 dice and a limit of 8, at 500 nuyen a day from the patient's purse, until they are whole.
    .brief = Put someone in a doctor's care, for a fee
    .words = clinic street doc docwagon
    .usage = hospital NAME… [off]
    .example = hospital Bob
command-shadowrun-treat = Stabilises the dying, by First Aid or Medicine. On others, First Aid heals a box for each hit past 2.
    .brief = First aid, or stabilise the dying
    .words = heal medkit wounds
    .usage = treat PATIENT by HEALER [medkit N] [±N] [edge]
    .example = treat Bob by Ann medkit 3
command-shadowrun-drug = A dose. It counts in every roll, and its crash is on the timeline.
    .brief = Take a drug
    .words = jazz kamikaze stim
    .usage = drug NAME… jazz|cram|kamikaze|stim-patch N
    .example = drug Ann jazz
command-shadowrun-resist = A toxin, biofeedback or dumpshock: the damage less the pool's hits, with no armour.
    .brief = Resist a toxin or biofeedback
    .words = poison gas dumpshock
    .usage = resist NAME… DAMAGE with POOL
    .example = resist Ann 8S with Body + Willpower
command-shadowrun-mode = Into the astral or VR, or back. In mid-round the score changes at once.
    .brief = Go into the astral or VR, or back
    .words = matrix project
    .usage = mode NAME… physical|astral|cold-sim|hot-sim
    .example = mode Ann astral
command-shadowrun-overwatch = Adds to an Overwatch Score, or sets it. It grows by 2d6 every 15 minutes, unseen by players.
    .brief = Count an Overwatch Score
    .words = matrix hack god
    .usage = overwatch NAME… +N|0
    .example = overwatch Ann +3
command-shadowrun-hack = A Matrix action, with its marks, damage and Overwatch. Tab lists the actions, and sneak is the usual one. A hacker needs deck= and device-rating=, and a target host=, device= or commlink=.
    .brief = Hack a device, a host or a persona
    .words = decker mark spike ic
    .usage = hack NAME TARGET [ACTION] [marks N] [noise N] [±N] [edge]
    .example = hack Ann Vault force marks 2
command-shadowrun-swap = Trades two of a deck's attributes.
    .brief = Reconfigure a deck
    .words = matrix array
    .usage = swap NAME ATTRIBUTE ATTRIBUTE
    .example = swap Ann sleaze firewall
command-shadowrun-launch = A host starts IC, which joins any fight and stays hidden until it acts.
    .brief = Start a host's IC
    .words = matrix ice black patrol
    .usage = launch HOST KIND [as NAME]
    .example = launch Vault black
command-shadowrun-jack-out = Reboots, which clears marks and Overwatch, and dumps a VR user. The link-locked roll for it.
    .brief = Pull the plug, and reboot
    .words = matrix dumpshock link-lock
    .usage = jack-out NAME
    .example = jack-out Ann
command-shadowrun-converge = What Overwatch does at 40: 12M to soak, and a reboot that no lock holds against.
    .brief = Overwatch strikes
    .words = matrix god
    .usage = converge NAME
    .example = converge Ann
command-shadowrun-thread = A technomancer's complex form, and its fading. What it does is yours to say.
    .brief = Thread a complex form
    .words = matrix technomancer resonance
    .usage = thread NAME [FORM] level N [fading ±N] [vs …] [±N] [edge]
    .example = thread Bob level 4 fading +1
command-shadowrun-jump = A rigger takes a drone or a vehicle in hand: it acts on their turn, with their dice.
    .brief = Jump into a machine, or out
    .words = rigger drone vehicle
    .usage = jump NAME MACHINE|out
    .example = jump Ann Lynx
command-shadowrun-tend = Medicine: its hits add dice to the patient's recovery.
    .brief = Nurse someone, for a quicker recovery
    .words = medicine doctor heal wounds rest
    .usage = tend PATIENT by HEALER [±N] [edge]
    .example = tend Bob by Ann
command-shadowrun-extended = Starts a job that rolls as the clock moves.
    .brief = Start a job that takes time
    .words = repair build research
    .usage = extended NAME POOL [limit L] vs THRESHOLD every SPAN [as LABEL]
    .example = extended Ann 9 vs 12 every 1h as drone
command-shadowrun-stop = Gives up a job.
    .brief = Give up a job
    .words = cancel
    .usage = stop LABEL
    .example = stop car
command-shadowrun-weapon = Gives a weapon from the armoury, by its kind or its model, or changes one. With dv= it describes a new one in full. An attack uses the last one used, or else the first.
    .brief = Give a gun or a blade from the armoury
    .words = arm equip pistol rifle
    .usage = weapon NAME… WEAPON [dv=DAMAGE] [ap=±N] [accuracy=N] [skill=SKILL] [modes=SA/BF] [rc=N] [clip=N] [range=CLASS] [reach=N] [dice=±N] [falloff=N] [radius=N] [magical]
    .example = weapon Ann heavy pistol
command-shadowrun-rule = Changes a house rule from now on. Tab lists them.
    .brief = Change a house rule
    .words = settings options
    .usage = rule NAME VALUE
    .example = rule glitch over-half

## Prepared files

chummer-packing = It cannot be unpacked: it is cut short, or too large. Save it again from Chummer.
chummer-xml = The XML is broken ({ $complaint }). Save it again from Chummer.
chummer-not-a-save = This is not a Chummer character.
chummer-edition = This character is for { $edition }; only SR5 is read.
chummer-nameless = The character has no alias or name. Give one in Chummer.
chummer-summary = { $name }: initiative { $initiative }, armour { $armour }, tracks { $physical } and { $stun }, { $skills } { $skills ->
    [one] skill
   *[other] skills
}
chummer-doubt = Not understood, and left out: { $what }
chummer-bonus = Not applied; allow for it in play: { $what }
chummer-native = Native { $name }
chummer-knowledge = { $name } knowledge
chummer-smartlink = Smartlink
chummer-no-attribute = { $name } has no type in Chummer, so name its attribute when you roll it.
chummer-no-range = The ranges of { $name } ({ $class }) are not known. "weapon … range=" gives them.
chummer-same = Nothing has changed since the last save.
chummer-lifestyle = { $name }: the upkeep is its base cost, { $cost }, without its qualities and modifiers. "upkeep" changes it.
chummer-contact = Contact
chummer-enemy = Enemy
chummer-pet = Pet
chummer-ties = Connection { $connection }, Loyalty { $loyalty }
chummer-figure = { $what } { $game }, in the save { $save }
chummer-purse-kept = The game's figures stay: { $what }
chummer-on-the-sheet = The sheet has the rest: weapons { $weapons }, spells { $spells }, bonuses { $bonuses }.
chummer-templates = Templates, for add — { $names }
chummer-changed = Changed: { $what }
chummer-gained = New: { $what }
chummer-lost = Gone: { $what }
chummer-kept = Kept, as your own: { $what }

## Pages

page-rolled-shadowrun = End a command with "rolled A / B", in the order it rolls: hits (4), hits with a glitch (4g), the faces (6,5,1), or ? to have that one rolled. "rolled Ann=4 / Bob=2" says whose each is.
tables-shadowrun = # Thresholds
    Easy 1, average 2, hard 4, very hard 6, extreme 8 or more.
    # Wounds
    Every 3 boxes on a track cost a die. A full Stun track knocks out, and a full Physical one starts the dying.
    # Fire
    single: 1 round.  burst: 3, and -2 to the defence.  long: 6, and -5.  auto: 10, and -9.
    # Defence
    Cover +2, good cover +4. Each earlier defence since their turn is -1.
    Full defence adds Willpower and costs 10 initiative. Dodge, block and parry add a skill once, and cost 5.
    # Range, light, visibility and wind
    Each is 0, -1, -3 or -6, and only the worst counts. Two that tie make it a step worse.

## The start screen

demo-shadowrun = A demo; nothing is saved. Try a, g2 and Enter. It asks what Kat's player threw: Enter rolls for them. Or type :invite, and they throw on their own page.
rule-about-glitch = The ones that make a glitch: "half" the dice, or "over-half".
    .name = Ones that make a glitch
rule-about-extended = The pool of an extended test: "shrinking" or "steady".
    .name = Pool of a long job
rule-about-limits = A test on attributes alone has a limit "always", or only tests of "skills" do.
    .name = Limits apply
rule-about-brackets = A lone bracket: "table" is (limit) [threshold], and "book" the other way round.
    .name = How brackets are read
rule-about-edge-rest = The time in which a point of Edge comes back by itself, such as 1d, or "off".
    .name = Edge comes back every

## Panes

empty-shadowrun = Nobody yet. Press A and then Enter, to make a character or take ready-made foes. ":load FILE" reads a roster or a Chummer save.
