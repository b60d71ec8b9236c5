//! Actions as the lines that would give them, for the keys that type a line for the GM.

use super::{Keyword, grammar::shadowrun::combat::guns::FIRES, quote, verb};
use crate::{
    narrate::{Lang, Narrator, glossary::Named, shadowrun::glossary::SPELLS},
    rules::{
        Action, CharacterId, Game, Text, field,
        fudge::{self, BodyPart},
        shadowrun::{
            self, Cover, Fire, combat, magic,
            matrix::{self, Hack, MatrixAction},
        },
        text::split_number,
    },
};

/// `Guard3` needs no quotes, and so can stand in a list.
fn name_as_typed(game: &Game, who: CharacterId) -> String {
    let name = game.name(Some(who));
    if split_number(&name).1.is_empty() { quote(&name) } else { quote(&name.replace(' ', "")) }
}

/// These characters and no others, as one word: `Guard1-4`, or `Guard1,Guard3`.
pub fn group_as_typed(game: &Game, those: &[CharacterId]) -> String {
    let names: Vec<_> = those.iter().map(|&who| game.name(Some(who))).collect();
    if let [only] = those {
        return name_as_typed(game, *only);
    }
    crate::narrate::ranges(&names, str::to_owned).join(",").replace(' ', "").replace('–', "-")
}

/// What follows the target of an attack: the weapon unless it is in hand, and how it is used. Modifiers
/// and Edge belong to one attack, and are left out.
fn details(attack: &Action, game: &Game, lang: Lang) -> String {
    let mut words = vec![];
    let mut say_the_weapon = |chosen: Option<&Text>, in_hand: Option<&Text>| {
        if let Some(weapon) = chosen.filter(|&chosen| Some(chosen) != in_hand) {
            let name = Narrator { lang, system: game.system }.weapon_name(weapon);
            words.extend([Keyword::With.name(lang).into(), quote(name)]);
        }
    };
    let mut keywords = vec![];
    if let Action::Fudge(fudge::Action::Combat(fudge::combat::Action::Attack(attack))) = attack {
        let in_hand = game.character(attack.attacker).map(|one| fudge::in_hand(one).0);
        say_the_weapon(attack.weapon.as_ref(), in_hand.as_ref());
        keywords.extend(attack.aim.into_iter().flat_map(|part| [Keyword::At, body_part(part)]));
    } else if let Action::Shadowrun(shadowrun::Action::Combat(combat::Action::Attack(attack))) =
        attack
    {
        let in_hand = game
            .character(attack.attacker)
            .and_then(|one| shadowrun::chosen_weapon(one, None).ok());
        say_the_weapon(attack.weapon.as_ref(), in_hand.map(|weapon| weapon.name));
        let shadowrun::Circumstances { fire, cover, distance, .. } = attack.circumstances;
        let burst = FIRES.iter().find(|&&(_, its_own)| its_own == fire && fire != Fire::Single);
        keywords.extend(burst.map(|&(keyword, _)| keyword));
        keywords.extend(match cover {
            Cover::None => None,
            Cover::Partial => Some(Keyword::Cover),
            Cover::Good => Some(Keyword::GoodCover),
        });
        words.extend(
            distance.map(|far| format!("{}{}", f64::from(far) / 100.0, lang.pick("m", "м"))),
        );
    }
    words.extend(keywords.into_iter().map(|keyword| keyword.name(lang).to_owned()));
    words.into_iter().flat_map(|word| [" ".to_owned(), word]).collect()
}

fn body_part(part: BodyPart) -> Keyword {
    match part {
        BodyPart::Head => Keyword::Head,
        BodyPart::Arm => Keyword::Arm,
        BodyPart::Leg => Keyword::Leg,
    }
}

fn target_of(attack: &Action) -> Option<CharacterId> {
    attack.clone().parties_to_a_blow().map(|(_, target)| *target)
}

/// What follows the attacker's name in an attack.
pub fn target_and_details(attack: &Action, game: &Game, lang: Lang) -> Option<String> {
    Some(name_as_typed(game, target_of(attack)?) + &details(attack, game, lang))
}

/// What follows the hacker's name in a hack. Noise stays from one to the next, and the rest belongs
/// to one hack and is left out.
pub fn hack_in_detail(hack: &Hack, game: &Game, lang: Lang) -> String {
    let mut words = vec![name_as_typed(game, hack.target)];
    let is_ice = game.character(hack.who).is_some_and(|one| !one.sheet.has_a_body());
    if hack.action != MatrixAction::default() && !is_ice {
        words.push(hack.action.term().name(lang).into());
    }
    if hack.noise > 0 {
        words.push(format!("{} {}", Keyword::Noise.name(lang), hack.noise));
    }
    words.join(" ")
}

/// One step of a fighter's turn. `None` for anything else.
fn step(who: CharacterId, action: &Action, game: &Game, lang: Lang) -> Option<String> {
    let begin = |command| format!("{} {}", verb(lang, command), name_as_typed(game, who));
    if let Some(rest) = target_and_details(action, game, lang) {
        return Some(format!("{} {rest}", begin("attack")));
    }
    if let Action::Field(field::Action::Move { to: field::Destination::Hex(hex), .. }) = action {
        return Some(format!("{} {hex}", begin("move")));
    }
    let Action::Shadowrun(own) = action else { return None };
    if let shadowrun::Action::Combat(combat::Action::Reload(reload)) = own {
        Some(format!("{} {}", begin("reload"), quote(reload.weapon.as_ref()?)))
    } else if let shadowrun::Action::Matrix(matrix::Action::Hack(hack)) = own {
        Some(format!("{} {}", begin("hack"), hack_in_detail(hack, game, lang)))
    } else if let shadowrun::Action::Combat(combat::Action::Aim(_)) = own {
        Some(begin("aim"))
    } else if let shadowrun::Action::Magic(magic::Action::CastSpell(casting)) = own {
        let spell = quote(SPELLS.name(lang, &casting.spell));
        let target = name_as_typed(game, *casting.targets.first()?);
        Some(format!(
            "{} {spell} {target} {} {}",
            begin("cast"),
            Keyword::Force.name(lang),
            casting.force
        ))
    } else {
        None
    }
}

/// One squad's attack, if each attacks once and all in the same way.
fn as_one_attack(steps: &[(CharacterId, Action)], game: &Game, lang: Lang) -> Option<String> {
    let shared = details(&steps[0].1, game, lang);
    let is_alike = steps.iter().all(|(_, attack)| details(attack, game, lang) == shared);
    if !is_alike || steps.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return None;
    }
    let targets: Vec<_> =
        steps.iter().map(|(_, attack)| target_of(attack)).collect::<Option<_>>()?;
    // Targets are dealt round, so only as many are named as come before they repeat.
    let repeats_after =
        |count: &usize| (0..targets.len()).all(|at| targets[at] == targets[at % count]);
    let named = &targets[..(1..=targets.len()).find(repeats_after)?];
    let named: Vec<_> = named.iter().map(|&who| name_as_typed(game, who)).collect();
    let squad: Vec<_> = steps.iter().map(|&(who, _)| who).collect();
    Some(format!(
        "{} {} {}{shared}",
        verb(lang, "attack"),
        group_as_typed(game, &squad),
        named.join(" ")
    ))
}

/// The shortest line for these steps. `None` if there are none.
pub fn turn(steps: &[(CharacterId, Action)], game: &Game, lang: Lang) -> Option<String> {
    let lines: Vec<_> =
        steps.iter().map(|(who, action)| step(*who, action, game, lang)).collect::<Option<_>>()?;
    match &lines[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => as_one_attack(steps, game, lang)
            .or_else(|| Some(format!("{} {}", verb(lang, "together"), lines.join("; ")))),
    }
}
