//! What is said of an entry that has been proposed and not yet committed.

use crate::{
    import::Import,
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{CharacterId, Game, Status, Text, ledger},
    session::{
        Consequences, FullIntent, Intent, Operation, Point, Proposal, Session, SessionError,
    },
    view::Audience,
};

/// The whole reply, for a script.
pub fn in_full(
    session: &Session,
    request: FullIntent,
    proposal: &Proposal,
    narrator: Narrator,
) -> Result<Vec<TextLine>, SessionError> {
    let own = own_lines(session, proposal, narrator)?;
    let Some(consequences) = &proposal.consequences else { return Ok(own) };
    let mut lines = Vec::from_iter(kind_of_change(session, request, consequences, narrator)?);
    lines.extend(own);
    lines.extend(differences(session, request, consequences, narrator)?);
    lines.extend(spare_dice(consequences, narrator));
    Ok(lines)
}

/// What the roll log will not show, for the screen.
pub fn beside_the_log(
    session: &Session,
    request: FullIntent,
    proposal: &Proposal,
    narrator: Narrator,
) -> Result<Vec<TextLine>, SessionError> {
    match (&proposal.operation, &proposal.consequences) {
        (_, Some(consequences)) => {
            let kind = kind_of_change(session, request, consequences, narrator)?;
            Ok(kind.into_iter().chain(spare_dice(consequences, narrator)).collect())
        }
        (Operation::Undo(_) | Operation::Redo(_), None) => own_lines(session, proposal, narrator),
        (Operation::Do(_) | Operation::Correct(_) | Operation::Amend(_), None) => Ok(vec![]),
    }
}

/// What the GM sees before a change to the past is written, unless nothing but its own deed differs.
pub fn page_to_confirm(
    session: &Session,
    request: FullIntent,
    proposal: &Proposal,
    narrator: Narrator,
) -> Result<Option<Vec<TextLine>>, SessionError> {
    let Some(consequences) = &proposal.consequences else { return Ok(None) };
    let differences = differences(session, request, consequences, narrator)?;
    if differences.is_empty() {
        return Ok(None);
    }
    let mut page = own_lines(session, proposal, narrator)?;
    page.retain(|line| !matches!(line.tone, Tone::Detail | Tone::Fine));
    if consequences.subject.is_none() {
        page.extend(kind_of_change(session, request, consequences, narrator)?);
    }
    page.extend(differences);
    Ok(Some(page))
}

fn spare_dice(consequences: &Consequences, narrator: Narrator) -> Option<TextLine> {
    let count = consequences.spare_dice;
    (count > 0).then(|| TextLine::new(Tone::Warning, say!(narrator.lang, "warn-spare-dice", count)))
}

/// What the log will say of its own deed, or what it takes back.
pub fn own_lines(
    session: &Session,
    proposal: &Proposal,
    narrator: Narrator,
) -> Result<Vec<TextLine>, SessionError> {
    let lang = narrator.lang;
    let plain = |text| TextLine::new(Tone::Plain, text);
    Ok(match &proposal.operation {
        Operation::Undo(entry) => vec![plain(say!(lang, "undid", text = session.typed(*entry)?))],
        Operation::Redo(entry) => vec![plain(say!(lang, "redid", text = session.typed(*entry)?))],
        Operation::Do(deed) => {
            let mut game = session.game().clone();
            let mut lines = narrator.lines(&Audience::Gm.report(&mut game, deed));
            if deed.moves_the_turn() {
                lines.push(plain(narrator.whose_turn(&game)));
            }
            lines
        }
        Operation::Correct(_) | Operation::Amend(_) => {
            let subject = proposal.consequences.as_ref().and_then(|all| all.subject.as_ref());
            subject.map(|subject| narrator.version(subject)).unwrap_or_default()
        }
    })
}

/// An entry's command as it was last corrected. Late Edge has no deed, and is as it was typed.
pub fn command_of(session: &Session, entry: u32) -> Result<Text, SessionError> {
    match session.find(entry) {
        Ok((_, last)) => session.text_of(last),
        Err(_) => session.typed(entry),
    }
}

/// One line for what kind of change to the past it is. Late Edge needs none: its own lines say so.
fn kind_of_change(
    session: &Session,
    request: FullIntent,
    consequences: &Consequences,
    narrator: Narrator,
) -> Result<Option<TextLine>, SessionError> {
    let lang = narrator.lang;
    let entry = consequences.entry;
    let text = match (request.intent, request.past) {
        (&Intent::Strike(entry), _) => {
            Some(say!(lang, "struck", entry, text = command_of(session, entry)?))
        }
        (Intent::Act(_), Some(past)) => Some(match past.point {
            Point::InsteadOf(_) => say!(lang, "corrected", entry),
            Point::After(_) | Point::At(_) => say!(lang, "inserted", entry),
        }),
        (Intent::Act(_), None) | (Intent::Amend(_) | Intent::Undo | Intent::Redo, _) => None,
    };
    Ok(text.map(|text| TextLine::new(Tone::Note, text)))
}

/// What else a change to the past makes different. Empty if nothing but its own deed is.
fn differences(
    session: &Session,
    request: FullIntent,
    consequences: &Consequences,
    narrator: Narrator,
) -> Result<Vec<TextLine>, SessionError> {
    let later = narrator.later_results(session, consequences)?;
    let is_the_latest =
        session.story().last().is_some_and(|last| last.id().entry == consequences.entry);
    // The amended deed's own lines already show what late Edge did to the characters in it.
    let speaks_for_itself = matches!(request.intent, Intent::Amend(_))
        || is_the_latest && !is_grave(session.game(), &consequences.game);
    if later.is_empty() && speaks_for_itself {
        return Ok(vec![]);
    }
    let mut lines = narrator.fates(session, &consequences.game);
    lines.extend(later);
    if !lines.is_empty() {
        lines.insert(0, TextLine::new(Tone::Heading, say!(narrator.lang, "changed-heading")));
    }
    Ok(lines)
}

/// Whether two games differ in the clock, or in who is there, who stands and who lives.
fn is_grave(before: &Game, after: &Game) -> bool {
    let fates = |game: &Game| -> Vec<_> {
        game.characters
            .iter()
            .map(|one| (one.id, one.is_standing(), one.status == Status::Dead))
            .collect()
    };
    before.now != after.now || fates(before) != fates(after)
}

/// The ledger of some characters, or else of everyone.
pub fn ledger(game: &Game, among: Option<&[CharacterId]>, lang: Lang) -> Vec<TextLine> {
    let is_wanted = |who| among.is_none_or(|those| those.contains(&who));
    let mut lines = game.ledger.lines_since(&ledger::State::default());
    lines.retain(|line| is_wanted(line.who));
    let purses = game.ledger.purses().filter(|&(who, _)| is_wanted(who));
    let purses: Vec<_> =
        purses.filter_map(|(who, purse)| Some((&game.character(who)?.name, purse))).collect();
    lang.ledger_page(&purses, &lines, &game.almanac)
}

/// How a file or a paste was read, and what was left out of it.
pub fn as_read(import: &Import) -> Vec<TextLine> {
    let summary = import.summary.iter().map(|text| TextLine::new(Tone::Plain, text));
    import.doubts.iter().map(|text| TextLine::new(Tone::Warning, text)).chain(summary).collect()
}
