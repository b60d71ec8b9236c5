//! What `--json` prints. Scripts rely on these keys: add to them, never change them.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::{
    host::Committed,
    narrate::{Lang, Narrator, TextLine, Tone, fudge::glossary::HERBS},
    rules::{
        self, Action, Character, DamageOdds, Event, Game, Odds, OfSystem, Roll, RollKind,
        RollResult, Scoring, System, Track,
        shadowrun::{
            self, Counter, InherentLimit, Ratings, Trait,
            matrix::{MatrixAttribute, Persona},
        },
    },
    session::{ChangedDeed, Deed, Session},
    simulate::{
        Encounter, Exposure, Simulation, Tally,
        prognosis::{Chances, Prognosis},
    },
    view::{Audience, Timeline},
};

/// Odds of damage are listed from 0 up, so a larger one would be a list without end.
const MOST_DAMAGE: i32 = 10_000;

fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub fn refusal(text: &str, suggestions: &[String]) -> Value {
    merged(reply(&[]), json!({ "ok": false, "error": text, "suggestions": suggestions }))
}

pub fn reply(lines: &[TextLine]) -> Value {
    let text = super::script::plain(lines);
    let warnings: Vec<_> =
        lines.iter().filter(|line| line.tone == Tone::Warning).map(|line| &line.text).collect();
    json!({
        "ok": true, "text": text, "error": null, "warnings": warnings, "suggestions": [],
        "outcome": null, "margin": null, "damage": null, "rolls": [], "entry": null,
    })
}

fn roll(roll: &Roll) -> Value {
    let reading = match roll.result {
        RollResult::Ladder(level) => json!({ "level": level }),
        RollResult::Sum(total) => json!({ "total": total }),
        RollResult::Hits(hits) => {
            json!({ "pool": hits.pool, "limit": hits.limit.map(|(_, limit)| limit), "hits": hits.counted, "glitch": hits.glitch })
        }
    };
    merged(reading, roll.faces().map_or(Value::Null, |faces| json!({ "faces": faces })))
}

/// The reply to an entry. That of a correction is about the entry that it corrected.
pub fn committed(
    session: &Session,
    committed: &Committed,
    lines: &[TextLine],
    lang: Lang,
) -> Value {
    let Some(consequences) = &committed.consequences else {
        return deed(session.game(), committed.entry.n, committed.entry.operation.deed(0), lines);
    };
    let narrator = Narrator { lang, system: session.header.system };
    let mut changed = vec![];
    for ChangedDeed { id, old, new, .. } in &consequences.changes {
        let lines = narrator.version(new);
        if !new.deed.is_void() && (old.deed.is_void() || lines != narrator.version(old)) {
            changed.push(deed(&new.game, id.entry, Some(&new.deed), &lines));
        }
    }
    let subject = consequences.subject.as_ref();
    let game = subject.map_or(session.game(), |subject| &subject.game);
    let mut reply = deed(game, consequences.entry, subject.map(|subject| &subject.deed), lines);
    reply["changed"] = changed.into();
    reply["void"] = session.void_entries().into();
    reply
}

/// `game` is any that knows the names of the deed's characters.
fn deed(game: &Game, entry: u32, deed: Option<&Deed>, lines: &[TextLine]) -> Value {
    let events = deed.map_or(&[][..], |deed| &deed.events);
    let mut reply = merged(reply(lines), outcome(events.iter()));
    reply["entry"] = entry.into();
    if let Some(Deed { action: Action::Together(_), .. }) = deed {
        reply["results"] = blows(game, events).into();
        return reply;
    }
    if let Some(Deed { action: Action::AgainstOne(_), .. }) = deed {
        reply["rolls"] = rolls_against_one(events).into();
    }
    let caught: Vec<_> = events.iter().filter_map(Event::caught).collect();
    let several = deed.and_then(|deed| deed.action.several());
    if let Some(those) = several.or((!caught.is_empty()).then_some(caught)) {
        let result = |who| {
            let own = outcome(events.iter().filter(|event| event.parties().0 == Some(who)));
            json!({ "who": game.name(Some(who)), "outcome": own["outcome"], "margin": own["margin"], "damage": own["damage"] })
        };
        reply["results"] = those.into_iter().map(result).collect();
    }
    reply
}

/// The result of each attack of a squad.
fn blows(game: &Game, events: &[Event]) -> Vec<Value> {
    let result = |events: &[Event]| {
        let blow = events[0].blow()?;
        let own = outcome(events.iter());
        Some(json!({
            "who": game.name(blow.actor), "target": game.name(blow.other),
            "outcome": own["outcome"], "margin": own["margin"], "damage": own["damage"],
        }))
    };
    events.chunk_by(|_, next| next.blow().is_none()).filter_map(result).collect()
}

/// Each contest holds the opponent's one roll, which is listed once, last.
fn rolls_against_one(events: &[Event]) -> Vec<Value> {
    let contests = || {
        events.iter().filter_map(|event| {
            if let Event::Contest(contest) = event { Some(contest) } else { None }
        })
    };
    let theirs = contests().find_map(|contest| contest.rolls().nth(1));
    contests().map(|contest| &contest.roll).chain(theirs).map(roll).collect()
}

/// `damage` is the last that was dealt. The drain of a named spell or a summoning is not counted in it.
fn outcome<'a>(events: impl Iterator<Item = &'a Event>) -> Value {
    let mut rolls = vec![];
    let mut verdict = None;
    let mut damage = None;
    let mut drain = None;
    let mut is_named_magic = false;
    let mut is_drain = false;
    for event in events {
        if let Event::Contest(contest) = event {
            rolls.extend(contest.rolls().map(roll));
            verdict = verdict.or(contest.verdict);
            damage = damage.or(contest.kind.role().is_a_blow().then_some(0));
            is_drain = contest.kind.is_against_drain();
            is_named_magic |= matches!(
                contest.kind,
                RollKind::System(OfSystem::Shadowrun(
                    shadowrun::RollKind::Spell { .. } | shadowrun::RollKind::Summon { .. }
                ))
            );
        } else if let Event::Scored { by: Scoring::Rolled(initiative), .. } = event {
            rolls.push(roll(initiative));
        } else if let Event::Damage(dealt) = event {
            if is_drain {
                drain = Some(dealt.total);
            }
            if !(is_drain && is_named_magic) {
                damage = Some(dealt.total);
            }
        }
    }
    let (outcome, margin) = verdict.unzip();
    let result = json!({ "outcome": outcome, "margin": margin, "damage": damage, "rolls": rolls });
    merged(result, drain.map_or(Value::Null, |drain| json!({ "drain": drain })))
}

pub fn odds(game: &Game, all: &[Odds], lines: &[TextLine]) -> Value {
    if let [odds] = all {
        return merged(reply(lines), json!({ "odds": chances(game, odds) }));
    }
    let own =
        |odds: &Odds| json!({ "who": game.name(odds.parties.0), "odds": chances(game, odds) });
    merged(reply(lines), json!({ "results": all.iter().map(own).collect::<Vec<_>>() }))
}

pub fn exposure(game: &Game, targets: &[Exposure], lines: &[TextLine]) -> Value {
    let target = |one: &Exposure| json!({ "who": game.name(Some(one.who)), "hurt": one.hurt, "drop": one.falls });
    merged(
        reply(lines),
        json!({ "odds": { "targets": targets.iter().map(target).collect::<Vec<_>>() } }),
    )
}

pub fn triage(game: &Game, plan: &[rules::Triage], lines: &[TextLine]) -> Value {
    let row = |row: &rules::Triage| {
        let treatment = row.treatment.as_ref();
        json!({
            "patient": game.name(Some(row.patient)),
            "healer": treatment.map(|treatment| game.name(Some(treatment.healer))),
            "herb": treatment.and_then(|treatment| Some(HERBS.name(Lang::En, treatment.herb.as_ref()?))),
            "chance": treatment.map_or(0.0, |treatment| treatment.chance.clamp(0.0, 1.0)),
        })
    };
    merged(reply(lines), json!({ "triage": plan.iter().map(row).collect::<Vec<_>>() }))
}

pub fn prognosis(prognosis: &Prognosis, lines: &[TextLine]) -> Value {
    let row = |chances: &Chances| {
        let [median, ninetieth] =
            [0.5, 0.9].map(|share| chances.whole_by(share).map(|at| at - prognosis.now));
        json!({ "patient": chances.name, "lives": chances.lives(), "median": median, "ninetieth": ninetieth })
    };
    let doses = prognosis
        .doses
        .iter()
        .map(|(herb, mean)| (HERBS.name(Lang::En, &herb.name).into(), json!(mean)));
    let rows: Vec<_> = prognosis.patients.iter().map(row).collect();
    merged(reply(lines), json!({ "prognosis": rows, "doses": doses.collect::<Map<_, _>>() }))
}

pub fn simulation(simulation: &Simulation, lines: &[TextLine]) -> Value {
    let results = simulation.results();
    let (asked, tally) = &results[0];
    let mut answer = merged(reply(lines), shares(asked, tally));
    answer["tactic"] = simulation.options().tactic.id().into();
    if simulation.options().tunes {
        let tuned = |(encounter, tally): &(&Encounter, Tally)| {
            merged(
                json!({ "foes": encounter.foe_count() as i64 - asked.foe_count() as i64 }),
                shares(encounter, tally),
            )
        };
        answer["tune"] = results[1..].iter().map(tuned).collect();
    }
    answer
}

fn shares(encounter: &Encounter, tally: &Tally) -> Value {
    let wins = encounter
        .sides
        .iter()
        .zip(&tally.wins)
        .map(|(side, &wins)| (side.to_string(), tally.share(wins).into()));
    let characters = encounter.fighters.iter().zip(&tally.fates).map(|(fighter, fates)| {
json!({ "name": fighter.name, "fallen": tally.share(fates.fallen), "dying": tally.share(fates.dying), "dead": tally.share(fates.dead) }) });
    let recovery = tally.recovery().map(|recovery| {
        let (median, most) = recovery.takes.unzip();
        json!({ "needs_help": recovery.needs_help, "median": median, "ninetieth": most })
    });
    json!({
        "fights": tally.fights,
        "wins": wins.collect::<Map<_, _>>(),
        "draws": tally.share(tally.draws),
        "rounds": tally.mean_rounds(),
        "margin_of_error": tally.margin_of_error(),
        "characters": characters.collect::<Vec<_>>(),
        "recovery": recovery,
    })
}

fn unit(chance: f64) -> f64 {
    chance.clamp(0.0, 1.0)
}

fn damage_chances(chances: &BTreeMap<i32, f64>, drop: f64) -> Value {
    let most = chances.last_key_value().map_or(0, |(&most, _)| most.min(MOST_DAMAGE));
    let damage: Vec<_> =
        (0..=most).map(|damage| chances.get(&damage).copied().map_or(0.0, unit)).collect();
    json!({ "damage": damage, "drop": unit(drop) })
}

fn chances(game: &Game, odds: &Odds) -> Value {
    let mut chances = json!({ "success": unit(odds.success), "tie": unit(odds.tie), "failure": unit(odds.failure) });
    if let Some((glitch, critical)) = odds.glitch {
        chances = merged(chances, json!({ "glitch": unit(glitch), "critical": unit(critical) }));
    }
    if let Some(heals) = odds.heals {
        chances["heals"] = unit(heals).into();
    }
    if !odds.damage.is_empty() {
        chances = merged(chances, damage_chances(&odds.damage, odds.drop));
    }
    if let Some(drain) = &odds.drain {
        chances["drain"] = merged(
            damage_chances(&drain.boxes.damage, drain.boxes.drop),
            json!({ "physical": unit(drain.physical) }),
        );
    }
    if !odds.targets.is_empty() {
        let target = |target: &DamageOdds| {
            merged(
                json!({ "who": game.name(Some(target.who)) }),
                damage_chances(&target.damage, target.drop),
            )
        };
        chances["targets"] = odds.targets.iter().map(target).collect();
    }
    chances
}

fn rounds_by_weapon(game: &Game, character: &Character) -> Map<String, Value> {
    let mut rounds = Map::new();
    for counter in shadowrun::clips(game, character) {
        if let Counter::Rounds { weapon, count: Some((left, _)), .. } = counter {
            rounds.insert(weapon.to_string(), left.into());
        }
    }
    rounds
}

fn character_state(game: &Game, timeline: &Timeline, character: &Character) -> Value {
    let number = |value: rules::Value| {
        if let rules::Value::Decimal { hundredths } = value {
            json!(f64::from(hundredths) / 100.0)
        } else if let rules::Value::Deck { deck } = value {
            json!(deck)
        } else {
            json!(value.number())
        }
    };
    let mut traits: Map<_, _> = character
        .sheet
        .traits
        .iter()
        .map(|(key, value)| (key.to_lowercase(), number(*value)))
        .collect();
    if character.is_a_spirit() {
        let attributes = game.system.facts().attributes(character).into_iter();
        traits.extend(attributes.map(|attribute| (attribute.key.into(), number(attribute.value))));
    }
    if let Some(persona) = Persona::of(&character.sheet).filter(|_| !character.is_a_machine()) {
        traits.insert(
            Trait::DataProcessing.id().into(),
            json!(persona.get(MatrixAttribute::DataProcessing)),
        );
    }
    let dies = timeline
        .lanes
        .iter()
        .filter(|lane| lane.who == Some(character.id))
        .find_map(|lane| lane.patient()?.dies());
    let purse = game.ledger.purse(character.id);
    let notes = character.sheet.notes.iter();
    let notes: Map<_, _> = notes.map(|note| (note.label.to_string(), json!(note.text))).collect();
    let shared = json!({
        "name": character.name, "pc": character.pc, "hidden": character.hidden, "offstage": character.is_offstage(), "side": character.side(), "status": character.status, "penalty": character.penalty,
        "initiative": game.fight.as_ref().and_then(|fight| fight.combatant(character.id)).map(|combatant| combatant.score),
        "effects": character.effects.iter().map(|effect| &effect.label).collect::<Vec<_>>(),
        "weapons": character.sheet.weapons.iter().map(|weapon| &weapon.name).collect::<Vec<_>>(),
        "at": game.hex_of(character.id), "ap_left": game.system.facts().points(game, character).filter(|points| points.kind == rules::PointKind::Action).map(|points| points.left),
        "dies_in": dies.map(|at| at - game.now), "traits": traits, "about": notes, "cared_for": game.care.covers(character.id), "in_hospital": game.care.is_in_hospital(character.id),
        "has": purse.things.iter().map(|(thing, count)| (thing.to_string(), json!(count))).collect::<Map<_, _>>(),
        "upkeep": purse.upkeeps.iter().map(|upkeep| &upkeep.charge).collect::<Vec<_>>(),
    });
    merged(
        shared,
        match game.system {
            System::Fudge => {
                json!({ "wounds": game.fudge.health.wounds(character.id), "fatigue": game.fudge.combat.fatigue(character.id, game.now) })
            }
            System::Shadowrun => {
                let stun_boxes =
                    if character.has_one_track() { 0 } else { character.boxes(Track::Stun) };
                let boxes =
                    json!({ "physical": character.boxes(Track::Physical), "stun": stun_boxes });
                let limits = json!({
                    "physical": character.limit(InherentLimit::Physical), "mental": character.limit(InherentLimit::Mental),
                    "social": character.limit(InherentLimit::Social), "astral": character.limit(InherentLimit::Astral),
                });
                json!({
                    "physical": game.shadowrun.health.damage(character.id, Track::Physical), "stun": game.shadowrun.health.damage(character.id, Track::Stun),
                    "boxes": boxes, "limits": limits, "initiative_roll": Lang::En.value(character.initiative()),
                    "edge_left": character.rating(Trait::EdgeLeft),
                "ammo": rounds_by_weapon(game, character),
                "recoil": game.shadowrun.combat.stance(character.id).recoil,
                "drain": game.shadowrun.health.drain(character.id),
                "overwatch": game.shadowrun.matrix.overwatch(character.id).score,
                "matrix": game.shadowrun.matrix.damage(character.id),
                "marks": game.shadowrun.matrix.marks_held_by(character.id).map(|(on, count)| (game.name(Some(on)).to_string(), json!(count))).collect::<Map<_, _>>(),
                "jumped_into": game.shadowrun.matrix.machine_of(character.id).map(|machine| game.name(Some(machine))),
                "services": character.written(Trait::Services).map(rules::Value::number),
                "sustaining": game.shadowrun.magic.sustained_by(character.id).map(|kept| &kept.spell).collect::<Vec<_>>(),
                })
            }
        },
    )
}

pub fn state(session: &Session, lang: Lang) -> Value {
    let game = session.game();
    let narrator = Narrator { lang, system: session.header.system };
    let timeline = Audience::Gm.timeline(game);
    let name = |who| game.character(who).map(|character| &character.name);
    let fight = game.fight.as_ref().map(|fight| {
        let order: Vec<_> = game.order().iter().map(|combatant| name(combatant.who)).collect();
        json!({ "round": fight.round, "pass": fight.pass, "turn": fight.turn.and_then(name), "order": order })
    });
    let jobs = game.shadowrun.dice_tests.jobs.iter().map(|job| json!({ "label": job.test.label, "hits": job.progress.hits, "state": job.progress.state }));
    let coming = timeline.coming().into_iter().map(|coming| json!({ "who": coming.lane.who.and_then(name), "in": coming.at - game.now, "text": narrator.coming(coming, game.now) }));
    let rules = game
        .system
        .facts()
        .house_rules(game)
        .into_iter()
        .map(|rule| (rule.name.to_string(), Lang::En.setting(&rule.setting).into()));
    let clock = game.clock();
    let date = clock.date().map(|(date, month)| json!({ "year": date.year, "month": month.name, "day": date.day, "weekday": clock.weekday() }));
    let moons =
        clock.moons().into_iter().map(|(moon, phase)| (moon.name.to_string(), json!(phase)));
    let herbs = game
        .system
        .facts()
        .herbs(game)
        .iter()
        .map(|herb| (HERBS.name(Lang::En, &herb.name).into(), json!(herb.doses)));
    json!({
        "date": date, "moons": moons.collect::<Map<_, _>>(), "herbs": herbs.collect::<Map<_, _>>(),
        "scene": game.scene, "system": game.system, "title": Audience::Gm.title(session, game), "clock": lang.clock_for_scripts(&clock),
        "elapsed": game.now, "entries": session.entry_count(), "fight": fight, "rules": rules.collect::<Map<_, _>>(),
        "characters": game.characters.iter().map(|character| character_state(game, &timeline, character)).collect::<Vec<_>>(),
        "jobs": jobs.collect::<Vec<_>>(), "timeline": coming.collect::<Vec<_>>(),
    })
}
