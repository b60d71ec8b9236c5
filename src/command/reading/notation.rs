//! Numbers, levels, spans and dice, as people write them. None of this needs a game.

use super::{key_values::KeyValueError, time_words, words::is_minus};
use crate::{
    narrate::{Message, fudge::glossary::LADDER},
    rules::{
        Amount, Call, DiceKind, Lasting, Level, SignedDice, SizeLimit, TimeSpan, Track, max,
        text::fold,
    },
};

/// `None` if the text is not of this kind at all; an error if it is, but is too large.
pub type Read<T> = Option<Result<T, SizeLimit>>;

fn plain(text: &str) -> String {
    text.trim()
        .chars()
        .map(|c| if is_minus(c) { '-' } else { c })
        .flat_map(char::to_lowercase)
        .collect()
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len())
}

pub fn number(text: &str) -> Read<i32> {
    let text = plain(text);
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    (!digits.is_empty() && split_digits(digits).1.is_empty()).then(|| {
        text.parse()
            .ok()
            .filter(|number| (-max::NUMBER..=max::NUMBER).contains(number))
            .ok_or(SizeLimit::Number)
    })
}

/// A number that is written with no sign.
fn unsigned(text: &str) -> Read<i32> {
    if text.starts_with(['+', '-']) { None } else { number(text) }
}

/// Turns the two ways of failing into one message; `otherwise` is for the wrong kind of text.
pub fn required<T>(
    read: Read<T>,

    otherwise: impl FnOnce() -> KeyValueError,
) -> Result<T, KeyValueError> {
    read.ok_or_else(otherwise)?.map_err(|limit| Message::from(limit).into())
}

/// Splits "legendary+2" or "3d6-1" before its final signed number.
fn split_modifier(text: &str) -> (&str, Result<i32, SizeLimit>) {
    let split = text
        .rfind(['+', '-'])
        .and_then(|at| Some((text[..at].trim_end(), number(&text[at..].replace(' ', ""))?)));
    split.unwrap_or((text, Ok(0)))
}

/// A ladder word in either language; the Russian in any gender and form.
pub fn level(text: &str) -> Read<Level> {
    const ENDINGS: [&str; 19] = [
        "", "о", "а", "у", "ы", "е", "ий", "ый", "ой", "ая", "ое", "ее", "ие", "ые", "ую", "ей",
        "ого", "его", "ых",
    ];
    let text = plain(text);
    let (word, past) = split_modifier(&text);
    let word = fold(word);
    let is_a_form_of =
        |stem: &str| word.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending));
    let rung = LADDER
        .iter()
        .position(|term| term.id == word || term.others.split(',').any(is_a_form_of))?;
    Some(past.map(|past| Level(Level::of_rung(rung).0 + past)))
}

const UNITS: [(TimeSpan, &str); 6] = [
    (TimeSpan::SECOND, "s sec secs second seconds с сек секунда секунды секунд секунду"),
    (TimeSpan::ROUND, "r round rounds р раунд раунда раундов"),
    (TimeSpan::MINUTE, "m min mins minute minutes м мин минута минуты минут минуту"),
    (TimeSpan::HOUR, "h hr hrs hour hours ч час часа часов"),
    (TimeSpan::DAY, "d day days д дн день дня дней сутки суток"),
    (TimeSpan::WEEK, "w wk week weeks н нед неделя недели недель неделю"),
];

fn unit(word: &str) -> Option<TimeSpan> {
    UNITS.iter().find(|(_, names)| names.split(' ').any(|name| name == word)).map(|&(unit, _)| unit)
}

/// `90s`, `1d6h`, `2 weeks`, `3 дня`, `hour`, «полдня», `three days`. Never zero.
pub fn span(text: &str) -> Read<Lasting> {
    let text = plain(text);
    let text = if text.chars().count() > 2 && unit(&text).is_some() {
        format!("1{text}")
    } else {
        time_words::in_figures(&text, unit).unwrap_or(text)
    };
    let mut rest = &*text;
    let mut seconds = 0_i64;
    let mut only_rounds = true;
    while !rest.is_empty() {
        let (digits, after) = split_digits(rest);
        let after = after.trim_start();
        let (name, after) =
            after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()));
        if digits.is_empty() {
            return None;
        }
        let unit = unit(name)?;
        seconds = seconds.saturating_add(unit.0.saturating_mul(digits.parse().unwrap_or(i64::MAX)));
        only_rounds &= unit == TimeSpan::ROUND;
        rest = after.trim_start();
    }
    (seconds > 0).then(|| match seconds / TimeSpan::ROUND.0 {
        _ if seconds > TimeSpan::LONGEST.0 => Err(SizeLimit::Clock),
        rounds if only_rounds && rounds <= max::NUMBER.into() => Ok(Lasting::Rounds(rounds as i32)),
        _ => Ok(Lasting::Time(TimeSpan(seconds))),
    })
}

/// `2d6+3`, `4dF`, `3к6`: the dice, and what is added.
pub fn dice(text: &str) -> Read<(DiceKind, i32)> {
    let text = plain(text);
    let (dice, modifier) = split_modifier(&text);
    let (count, sides) = dice.split_once(['d', 'к', 'д'])?;
    let whole = |digits: &str| unsigned(digits).filter(|count| *count != Ok(0));
    let count = if count.is_empty() { Ok(1) } else { whole(count)? };
    let count =
        count.and_then(|count| if count > max::POOL { Err(SizeLimit::Pool) } else { Ok(count) });
    let shape = match sides {
        // Roll20 writes the usual FUDGE die as `dF.2`. Its `dF.1` has other faces.
        "f" | "ф" | "f.2" => count.map(|count| DiceKind::Fudge { count }),
        sides => whole(sides)?.and_then(|sides| Ok(DiceKind::Sum { count: count?, sides })),
    };
    Some(shape.and_then(|shape| Ok((shape, modifier?))))
}

/// `8+1d6`, `1d8-1d4+2`, `d%`: all the dice, and the numbers added up.
pub fn sum(text: &str) -> Read<(Vec<SignedDice>, i32)> {
    let text = plain(text).replace(' ', "").replace('%', "100");
    if text.starts_with(['+', '-']) {
        return None;
    }
    let text = format!("+{text}");
    let mut all_dice = vec![];
    let mut numbers = Ok(0);
    for (sign, term) in text.matches(['+', '-']).zip(text[1..].split(['+', '-'])) {
        let is_subtracted = sign == "-";
        if let Some(read) = unsigned(term) {
            let signed = read.map(|number| if is_subtracted { -number } else { number });
            numbers = numbers.and_then(|so_far: i32| Ok(so_far.saturating_add(signed?)));
        } else {
            all_dice.push(dice(term)?.map(|(shape, _)| SignedDice { shape, is_subtracted }));
        }
    }
    if all_dice.is_empty() {
        return None;
    }
    let all_dice: Result<Vec<_>, _> = all_dice.into_iter().collect();
    let numbers = numbers
        .and_then(|sum| if sum.abs() > max::NUMBER { Err(SizeLimit::Number) } else { Ok(sum) });
    Some(all_dice.and_then(|all_dice| Ok((all_dice, numbers?))))
}

/// A value as a stat block prints it: `4(5)` is 5, since that is what they play with.
pub fn as_printed(text: &str) -> &str {
    let augmented = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
    match augmented {
        Some((natural, augmented))
            if number(natural).is_some() && unsigned(augmented.trim()).is_some() =>
        {
            augmented.trim()
        }
        _ => text,
    }
}

/// A dash, which a stat block prints for "none".
pub fn is_a_dash(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty() && text.chars().all(is_minus)
}

/// Whether a pool is written with a `!`, so that its sixes roll again.
pub fn explodes(text: &str) -> bool {
    pool(text).is_some() && text.contains('!')
}

/// A pool as other dice tools spell it: `12d6`, `sr12`, `sr5(12)`, `12sr5`, `12d6>=5`, `12d6cs>=5`, `12d6!>5f1`.
pub fn pool(text: &str) -> Read<i32> {
    let text = plain(text).replacen("6!", "6", 1);
    let text = text.strip_suffix("f1").unwrap_or(&text);
    let by_edition =
        text.strip_suffix("sr5").or_else(|| text.strip_prefix("sr5(")?.strip_suffix(')'));
    let count =
        by_edition.filter(|count| !count.is_empty()).or(text.strip_prefix("sr")).or_else(|| {
            let dice = ["cs>=5", "cs>4", ">=5", ">5", ">4", "t5"]
                .iter()
                .find_map(|hits| text.strip_suffix(hits));
            ["d6", "к6", "д6"].iter().find_map(|die| dice.unwrap_or(text).strip_suffix(die))
        })?;
    unsigned(count)
}

/// "3 boxes" is "3". Other text is left as it is.
pub fn without_a_unit<'t>(text: &'t str, units: &[&str]) -> &'t str {
    match text.trim_end().rsplit_once(' ') {
        Some((amount, unit)) if units.contains(&&*plain(unit)) => amount,
        Some(_) | None => text,
    }
}

pub fn track(letter: &str) -> Option<Track> {
    match &*plain(letter) {
        "p" | "physical" | "ф" | "физ" | "физического" | "физических" => {
            Some(Track::Physical)
        }
        "s" | "stun" | "о" | "огл" | "оглушения" | "оглушающего" => {
            Some(Track::Stun)
        }
        _ => None,
    }
}

/// `6`, `6P`, `4S`. Never negative.
pub fn amount(text: &str) -> Read<Amount> {
    let (digits, letter) = split_digits(text.trim());
    let track = if letter.is_empty() { None } else { Some(track(letter)?) };
    Some(number(digits)?.map(|size| Amount { size, track }))
}

/// `6M`: boxes of Matrix damage.
pub fn matrix_amount(text: &str) -> Read<Amount> {
    let (digits, letter) = split_digits(text.trim());
    let is_matrix =
        matches!(&*plain(letter), "m" | "matrix" | "м" | "матр" | "матричного" | "матричных");
    Some(
        number(digits)
            .filter(|_| is_matrix)?
            .map(|size| Amount { size, track: Some(Track::Matrix) }),
    )
}

/// One throw as it was called out. `None` leaves it to the program.
pub fn call(text: &str) -> Read<Option<Call>> {
    let text = plain(without_a_unit(text, &["hit", "hits", "успех", "успеха", "успехов"]));
    let text = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
    let face = |face: &str| match face {
        "+" => Some(Ok(1)),
        "-" => Some(Ok(-1)),
        face => number(face),
    };
    let faces = |faces: Vec<&str>| {
        Some(faces.into_iter().map(face).collect::<Option<Result<_, _>>>()?.map(Call::Faces))
    };
    let read = match text {
        "?" => return Some(Ok(None)),
        _ if text.len() > 2 && text.chars().all(|c| "+-0".contains(c)) => {
            faces(text.split_inclusive(|_| true).collect())
        }
        _ if text.contains([',', ' ']) => {
            faces(text.split([',', ' ']).filter(|face| !face.is_empty()).collect())
        }
        _ => match (text.strip_prefix('='), text.strip_suffix(['g', 'г'])) {
            (Some(score), _) => number(score).map(|score| score.map(Call::Score)),
            (_, Some(hits)) => number(hits).map(|hits| hits.map(Call::Glitch)),
            _ => number(text)
                .map(|number| number.map(Call::Number))
                .or_else(|| Some(level(text)?.map(Call::Level))),
        },
    };
    Some(read?.map(Some))
}
