//! An evening as a story: its fights, decisive rolls, wounds, deaths and notes.

use std::ops::{ControlFlow, Range};

use super::{Narrator, Tone, say};
use crate::{
    rules::{Cause, Event, Game, Kind, Outcome, Span, Status, Text},
    session::{Fault, Session, calendar::Clock},
    view::{Attempt, Audience, Beat, Condition},
};

/// A wait shorter than this is no part of the story.
const NOTABLE_WAIT: Span = Span::HOUR;

#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    Title(String),
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Item(String),
    Quote(String),
}

struct Story<'a> {
    narrator: Narrator,
    audience: Audience,
    session: &'a Session,
    blocks: Vec<Block>,
    /// When things that the clock brings about are happening.
    time: Option<Clock>,
    /// The round that has already been named in this fight.
    round: Option<i32>,
    fallen: Vec<Text>,
    /// Whether blows and rolls are told, or only what they added up to.
    blow_by_blow: bool,
}

impl Narrator {
    /// The evenings with these indexes, told for an audience.
    pub fn recap(
        self,
        session: &Session,
        audience: Audience,
        wanted: Range<usize>,
    ) -> Result<Vec<Block>, Fault> {
        let mut blocks = vec![Block::Title(session.header.title.to_string())];
        for evening in audience.evenings(session) {
            if !wanted.contains(&evening.index) {
                continue;
            }
            blocks.push(Block::Heading(self.lang.chapter(evening.heading)));
            let (story, game) = self.story(session, audience, evening.deeds, true)?;
            blocks.extend(story);
            blocks.extend(self.standing(session, audience, &game));
        }
        Ok(blocks)
    }

    /// The last evening on one screen: how things stand, then its fights and notes.
    pub fn previously(self, session: &Session) -> Result<Vec<Block>, Fault> {
        let (story, game) =
            self.story(session, Audience::Gm, session.evenings().pop().unwrap_or_default(), false)?;
        let mut blocks = self.standing(session, Audience::Gm, &game);
        blocks.extend(
            (!story.is_empty()).then(|| Block::Subheading(say!(self.lang, "recap-last-time"))),
        );
        blocks.extend(story);
        Ok(blocks)
    }

    fn story(
        self,
        session: &Session,
        audience: Audience,
        evening: Range<usize>,
        blow_by_blow: bool,
    ) -> Result<(Vec<Block>, Game), Fault> {
        let mut story = Story {
            narrator: self,
            audience,
            session,
            blocks: vec![],
            time: None,
            round: None,
            fallen: vec![],
            blow_by_blow,
        };
        let end = evening.end;
        audience.walk(session, evening, |_, beats, game| {
            story.deed(&beats, game);
            ControlFlow::Continue(())
        })?;
        Ok((story.blocks, session.state_after(end)?))
    }

    /// Who is hurt and which clocks are running.
    fn standing(self, session: &Session, audience: Audience, game: &Game) -> Vec<Block> {
        let (lang, scene, timeline) =
            (self.lang, audience.scene(session, game), audience.timeline(game));
        let mut blocks =
            vec![Block::Subheading(say!(lang, "recap-standing", clock = lang.clock(scene.clock)))];
        blocks.extend(
            scene.round.map(|(round, _)| Block::Item(say!(lang, "recap-mid-fight", round))),
        );
        for lane in &timeline.lanes {
            let (name, mut facts) = self.lane(lane, game.now);
            let text = match lane.patient() {
                Some(patient) => {
                    facts.insert(0, lang.status(patient.status));
                    facts.dedup();
                    format!("{name}: {}", facts.join("; "))
                }
                None => self.caption(lane).map_or_else(
                    || format!("{name}: {}", facts.join("; ")),
                    |it| format!("{name}: {it}, {}", facts.join("; ")),
                ),
            };
            blocks.push(Block::Item(text));
        }
        blocks.extend(timeline.lanes.is_empty().then(|| Block::Item(say!(lang, "recap-all-well"))));
        blocks
    }
}

impl Story<'_> {
    fn deed(&mut self, beats: &[Beat], game: &Game) {
        let (narrator, lang) = (self.narrator, self.narrator.lang);
        self.time = None;
        let (mut sentences, mut notable) = (vec![], false);
        for beat in beats {
            match beat {
                Beat::Time(clock) => {
                    self.item(&mut sentences, std::mem::take(&mut notable), game);
                    self.time = Some(*clock);
                }
                Beat::Condition(condition) if is_news(condition) => {
                    sentences.push(narrator.change(condition));
                    notable = true;
                    self.note_fall(condition, game);
                }
                Beat::Glimpse(glimpse) => {
                    sentences.push(narrator.glimpse_headline(glimpse).text);
                    notable |= glimpse.act != Attempt::Attack;
                }
                Beat::Event { event: Event::Contest(contest), who, whom } => {
                    let routine = matches!(
                        contest.kind,
                        Kind::Plain(_)
                            | Kind::Soak
                            | Kind::Drain
                            | Kind::Recover(_)
                            | Kind::Work { .. }
                    );
                    if !routine && contest.actor.is_some() {
                        sentences.push(narrator.headline(contest, who, whom).text);
                        let decisive = !matches!(contest.kind, Kind::Attack { .. })
                            && contest.verdict.is_some_and(|it| it.0 != Outcome::Tie);
                        notable |= decisive || narrator.omen(&contest.roll).is_some();
                    }
                }
                Beat::Event { event: Event::Shadowrun(event), who, .. } => {
                    if let Some(line) = narrator
                        .shadowrun_event(event, who)
                        .filter(|line| line.tone != Tone::Detail)
                    {
                        sentences.push(line.text);
                        notable = true;
                    }
                }
                Beat::Event { event: Event::Effect { effect, .. }, who, .. }
                    if !sentences.is_empty() =>
                {
                    sentences.push(format!("{who}: {}", lang.effect(effect, None)));
                }
                Beat::Event { event: Event::Reminded(text), .. } => {
                    sentences.push(text.to_string());
                    notable = true;
                }
                Beat::Event { event: Event::Note(text), .. } => {
                    let mark = if beats[0] == Beat::Secret {
                        say!(lang, "log-secret") + " "
                    } else {
                        String::new()
                    };
                    self.blocks.push(Block::Quote(mark + text));
                }
                Beat::Event { event, .. } => self.landmark(event, game),
                _ => {}
            }
        }
        self.item(&mut sentences, notable, game);
    }

    fn note_fall(&mut self, condition: &Condition, game: &Game) {
        if self.audience.round(game).is_some()
            && condition.status.is_fallen()
            && !self.fallen.contains(&condition.who)
        {
            self.fallen.push(condition.who.clone());
        }
    }

    fn item(&mut self, sentences: &mut Vec<String>, notable: bool, game: &Game) {
        let text = std::mem::take(sentences)
            .iter()
            .map(|it| it.trim_end_matches('.').to_owned() + ".")
            .collect::<Vec<_>>()
            .join(" ");
        if !notable || !self.blow_by_blow {
            return;
        }
        let (lang, round) = (self.narrator.lang, self.audience.round(game));
        let when = match (self.time, round) {
            (Some(clock), _) => Some(lang.clock(clock)),
            (None, Some(round)) if self.round.replace(round) != Some(round) => {
                Some(say!(lang, "round", round))
            }
            _ => None,
        };
        self.blocks
            .push(Block::Item(when.map_or_else(|| text.clone(), |when| format!("{when}: {text}"))));
    }

    fn landmark(&mut self, event: &Event, game: &Game) {
        let lang = self.narrator.lang;
        match event {
            Event::Waited(span) if *span >= NOTABLE_WAIT && self.blow_by_blow => {
                self.blocks.push(Block::Paragraph(
                    say!(lang, "log-waited", span = lang.long_span(*span)) + ".",
                ));
            }
            Event::FightBegan => {
                let scene = self.audience.scene(self.session, game);
                let side = |pc| {
                    let mut rows: Vec<_> = scene
                        .rows
                        .iter()
                        .filter(|row| row.readiness.is_some() && row.pc == pc)
                        .collect();
                    rows.sort_by_key(|row| row.arrival);
                    roll_call(&rows.iter().map(|row| row.name.clone()).collect::<Vec<_>>())
                };
                let sides = match (side(true), side(false)) {
                    (party, foes) if party.is_empty() || foes.is_empty() => party + &foes,
                    (party, foes) => say!(lang, "recap-sides", party, foes),
                };
                let title = say!(lang, "recap-fight", clock = lang.clock(scene.clock));
                if self.blow_by_blow {
                    self.blocks.extend([Block::Subheading(title), Block::Paragraph(sides + ".")]);
                } else {
                    self.blocks.push(Block::Paragraph(format!("{title}: {sides}.")));
                }
                (self.round, self.fallen) = (None, vec![]);
            }
            Event::FightEnded { rounds } => {
                let ending = say!(lang, "recap-fight-ended", rounds);
                self.blocks.push(Block::Paragraph(match &std::mem::take(&mut self.fallen)[..] {
                    [] => ending,
                    fallen => say!(lang, "recap-fallen", ending, names = roll_call(fallen)),
                }));
            }
            _ => {}
        }
    }
}

/// "Tebur, Bandit ×6": numbered namesakes in a row are counted.
fn roll_call(names: &[Text]) -> String {
    let stem = |name: &Text| crate::rules::text::split_number(name).0.trim_end().to_owned();
    let band = |band: &[Text]| {
        if band.len() > 2 {
            format!("{} ×{}", stem(&band[0]), band.len())
        } else {
            band.iter().map(Text::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    names.chunk_by(|a, b| stem(a) == stem(b)).map(band).collect::<Vec<_>>().join(", ")
}

/// A wound or a change of status is news; scratches and the small steps of healing are not.
fn is_news(condition: &Condition) -> bool {
    let slight = condition.status.max(condition.was) <= Status::Scratched;
    !slight && (condition.status != condition.was || condition.cause == Cause::Hurt)
}
