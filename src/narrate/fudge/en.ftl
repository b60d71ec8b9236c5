## Words

weapon-power = power { $power }
weapon-attack = attack { $by }
weapon-defence = defence { $by }
weapon-cost = { $points } AP
weapon-agile = by Agility
weapon-blade = blade
weapon-long = long
weapon-ranged = ranged

## Rolls

part-outnumbered = outnumbered
part-fatigue = fatigue
part-margin = margin
part-power = power
part-glancing = glancing
damage-halved = ({ $sum }) halved, a glancing blow
part-head = head
part-target-scale = target's Scale
part-fudge-point = Fudge point
natural = natural { $dice ->
    [plus] +4
   *[minus] -4
}
try-herb = { $who } treats { $whom } { $herb }
try-herb-on-self = { $who } treats themselves { $herb }
with-herb = with { $herb }

## The log

log-treating = { $who } will be { $levels } { $levels ->
    [one] level
   *[other] levels
} better in { $span }
log-herb = { $name }: { $level }, { $span } a level
log-doses = { $herb }, { $doses } { $doses ->
    [one] dose
   *[other] doses
} left
log-no-doses = { $herb } has run out
log-engaged = { $who } engages { $whom }
log-disengaged = { $who } disengages
log-hard = Hard skills: { $skills }
log-fudge-point = { $who } spends a Fudge point: { $on } ({ $left } left)
point-raise = a level more
point-reroll = a new throw
point-wound = a lighter wound

## Warnings

warn-crowded = { $attackers } attackers cannot all reach { $who }: 3 can, or 5 with long weapons.
warn-untrained = { $who } has no { $skill } on the sheet.
warn-tried-lately = { $who } has had a try at treatment within the hour.
warn-point-not-spent = { $who } gets a Fudge point back: it has nothing to change now.
warn-maimed-limb = { $who } uses a maimed limb: { $limb }.
doubt-uncounted-herb = { $herb } is unlimited, so there is no count to change. Give the doses that there are.
warn-default-herb = No herb named, so it is Forest Herb.
warn-aim-missed = Short of { $level }, so it hits the body.

## The timeline

need-medicine = needs { $level }

## Refusals

no-doses = No { $herb } is left. Stock it again with "herb".
no-such-wound = { $who } has no such wound: { $wound }.
no-fudge-points = { $who } has no Fudge points left. "set" gives more: fudge-points+=1.
no-wound-for-a-point = { $who } has taken no wound lately.
no-roll-for-a-point = { $who } has made no roll lately.

## Mistakes in a command

unknown-herb = There is no herb "{ $text }".
want-herb = a herb
want-ability = a trait or a level
want-level = a ladder word (Terrible to Legendary) or a number
want-arm = strength or agility
want-power = a number, or a power such as Strength+2
want-signed-damage = more or less damage, such as +2
want-points = damage such as 5 or "severe"
bad-call-fudge = "{ $text }" is no throw. Give the sum (+2), the faces (+0-+) or a level, with / between throws.

## Commands

command-fudge-roll = An action against a difficulty or an opponent. Plain dice work too: 2d6+1d4+3, 4dF+2 vs Good.
    .brief = Roll a trait, or plain dice
    .words = check test skill
    .usage = roll [NAME…] TRAIT|LEVEL [or TRAIT] [hard] [±N] [vs LEVEL | vs NAME TRAIT [±N]]
    .example = roll Ann Climbing or Agility vs Good
command-fudge-attack = From the roll to the wound. The unaware do not roll, and count as Poor or as the level after "vs". A group attacks in one entry, and its targets are dealt round.
    .brief = Attack, from the roll to the wound
    .words = hit strike shoot
    .usage = attack A B [with WEAPON] [±N] [defence ±N] [damage ±N] [at [left|right] head|arm|leg|body] [unaware] [vs TRAIT|LEVEL]
    .example = attack Ann Bob with sword at arm rolled +2 / 0
command-fudge-engage = Sets foes on a target, for outnumbering. A melee attack does this by itself.
    .brief = Set several foes on one target
    .words = surround outnumber
    .usage = engage TARGET FOE…
    .example = engage Ann Bob
command-fudge-disengage = Clears a character's target, and everyone's who had them as one.
    .brief = Break off a melee
    .words = retreat
    .usage = disengage NAME
    .example = disengage Ann
command-fudge-damage = Wounds with no armour and no roll.
    .brief = Wound someone, with no roll
    .words = hurt harm wounds fall
    .usage = damage NAME… POINTS|WOUND
    .example = damage Bob severe
command-fudge-heal = Removes levels of wounds at once, even from the dead; or one wound, by its name.
    .brief = Take wounds off at once, with no roll
    .words = cure revive resurrect
    .usage = heal NAME… LEVELS|WOUND|all
    .example = heal Bob 1
command-fudge-treat = Medicine: Great removes a level, Superb two. The dying need Superb.
    .brief = Bandage someone with a herb
    .words = heal wounds medicine stabilise
    .usage = treat PATIENT by HEALER [with HERB] [±N]
    .example = treat Bob by Ann
command-fudge-herb = Adds a herb, or changes one. doses+=N adds to the stock.
    .brief = Add a herb, or change the stock
    .words = potion medicine wounds
    .usage = herb NAME level=LEVEL speed=SPAN [doses=N]
    .example = herb Kingsfoil level=Great speed=1d doses=3
command-fudge-hard = Declares skills hard, for the whole game: whoever lacks one is Nonexistent at it.
    .brief = Say which skills need training
    .words = untrained
    .usage = hard SKILL…
    .example = hard Alchemy "Old Speech"
command-fudge-point = Spends one of the trait fudge-points: a level more or a new throw in the character's latest roll, or their latest wound a level lighter. That entry is amended.
    .brief = Spend a Fudge point on a roll or a wound
    .words = luck fate reroll
    .usage = fudge NAME +1|reroll|wound
    .example = fudge Ann +1
command-fudge-weapon = Gives a weapon, or changes one. Unless another is named, an attack uses the last one used, or else the first.
    .brief = Give a weapon, or change one
    .words = arm equip sword bow
    .usage = weapon NAME… WEAPON power=N|Strength+N [attack=±N] [defence=±N] [cost=N] [skill=TRAIT] [by=agility] [blade] [long] [ranged]
    .example = weapon Ann Rapier power=2 by=agility blade
stock-goblin = Attacks three on one, and runs when wounded.
stock-bandit = Wants the purse and not the fight: flees once the leader falls.
stock-archer = Shoots from cover at the unarmoured, and backs away from a blade.
stock-wolf = Circles with the pack, and goes for whoever is hurt or alone.
stock-town-guard = Holds a line with the spear, and shouts for the watch.
stock-orc = Charges the strongest foe, and gives no thought to defence.
stock-bear = Mauls whoever hurt it last, and leaves when badly wounded.
stock-knight = Picks a worthy foe, trusts the armour, and takes a surrender.
stock-ogre = Slow and easy to hit, but one blow of the club fells anyone.
stock-troll = Shrugs off light blows, reaches over the front rank, and fears only fire.
command-fudge-rule = Changes a house rule from now on. Tab lists them.
    .brief = Change a house rule
    .words = settings options
    .usage = rule NAME VALUE
    .example = rule dying 6h

## Pages

page-rolled-fudge = End a command with "rolled A / B", in the order it rolls: a sum (+2), the faces (+0-+), a final result (Great), or ? to have that one rolled. "rolled Ann=+2 / Bob=0" says whose each is.
page-ladder = The ladder
page-difficulties = Setting a difficulty
page-difficulties-text = Most tasks are Mediocre to Good. One that would be Poor or less can simply succeed. Keep Great and Superb for a few times in an evening, and modifiers within ±2.
page-wounds = Damage and wounds
page-wound = { $wound }: { $boxes } { $boxes ->
    [one] box
   *[other] boxes
}, penalty { $penalty }

## The start screen

demo-fudge = A demo; nothing is saved. Try a, b2 and Enter. It asks what Ingvar's player threw: Enter rolls for them. Or type :invite, and they throw on their own page.
rule-about-wound-table = The least damage for each of the five levels of wound.
    .name = Damage for each wound
rule-about-wound-week = How long a wound takes to heal, or to worsen.
    .name = A wound changes every
rule-about-dying = How long the dying last.
    .name = The dying last
rule-about-fatigue = Rounds fought for each -1; "constitution" for 4 + Constitution; or "off".
    .name = Rounds until tired
rule-about-fatigue-rest = The rest that clears fatigue.
    .name = Rest that ends fatigue
rule-about-action-points = Action points in a turn, or "off". A hex costs 1, and an attack 3.
    .name = Action points a turn
rule-about-limb-mend = How long a broken arm or a disabled leg takes to knit, or "off".
    .name = A limb mends in
rule-about-care-every = How long standing care waits after a failed try.
    .name = Care tries again in
rule-about-initiative = "once" for the whole fight, or "each-round".
    .name = Initiative is rolled

## Panes

empty-fudge = Nobody yet. Press A and then Enter, to make a character or take ready-made foes. ":load FILE" reads a roster.
