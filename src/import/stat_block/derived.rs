//! A stat block's initiative, tracks, limits, armour and whole pools. Each printed figure goes on the
//! sheet, even where the attributes would give another, or else is named as not matched.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    BlockReader,
    figure::{self, DASHES, DICE},
    labels::Label,
    pieces::Piece,
};
use crate::{
    import::{markup::pattern, prose},
    rules::{
        Part, Value,
        shadowrun::{BodyType, Ratings, Trait},
    },
};

/// The figures that may stand together under one label, in their usual order, each with its names.
type Subjects = &'static [(Trait, &'static str)];

const TRACKS: Subjects = &[
    (Trait::PhysicalBoxes, "p,phys,physical,ф,физ,физический"),
    (Trait::StunBoxes, "s,stun,о,огл,оглушение"),
    (Trait::OverflowBoxes, "o,overflow,избыток"),
];

const LIMITS: Subjects = &[
    (Trait::PhysicalLimit, "p,phys,physical,ф,физ,физический"),
    (Trait::MentalLimit, "m,ment,mental,м,мент,ментальный"),
    (Trait::SocialLimit, "s,soc,social,с,соц,социальный"),
    (Trait::AstralLimit, "a,astral,а,астральный"),
];

fn subject_called(word: &str, subjects: Subjects) -> Option<Trait> {
    subjects.iter().find(|(_, names)| prose::is_among(word, names)).map(|&(subject, _)| subject)
}

/// Several figures, as in `P7 M3 S5`, `10P/9S` or `13 / 10 (thick hide)`.
#[derive(Default)]
struct Figures {
    numbers: Vec<i32>,
    /// The subjects that are named, before their numbers or after.
    named: Vec<Trait>,
    rest: String,
}

impl Figures {
    fn read(mut text: &str, subjects: Subjects, force: Option<i32>) -> Self {
        let mut figures = Self::default();
        while figures.numbers.len() + figures.named.len() < 2 * subjects.len() {
            text = text.trim_start_matches([' ', ',', ';', '|', '/', ':', '=', '.']);
            let word = prose::first_word(text);
            if let Some((number, rest)) = figure::read(text, force) {
                figures.numbers.push(number);
                text = rest;
            } else if let Some(subject) = subject_called(word, subjects) {
                figures.named.push(subject);
                text = text[word.len()..].trim_start_matches(' ').trim_start_matches(DASHES);
            } else if prose::is_among(word, "boxes,limit,клеток") {
                text = &text[word.len()..];
            } else if let Some((remark, rest)) =
                text.split_once(')').filter(|_| text.starts_with('('))
            {
                figures.rest.extend([remark, ") "]);
                text = rest;
            } else {
                break;
            }
        }
        figures.rest += text;
        figures
    }
}

/// `6 (7) + 1D6`, `9 + 1D6 (11 + 3D6)` or `2D6 + 8`: the base, any dice, and the rest of the text.
fn initiative(text: &str, force: Option<i32>) -> Option<(i32, Option<i32>, &str)> {
    static AUGMENTED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*[(\[](\d+)\s*\+\s*(\d+)[dDwWкд]6[)\]]"));
    let take_dice = |text: &'_ str| {
        let found =
            DICE.captures(text).filter(|found| found.get(0).is_some_and(|all| all.start() == 0))?;
        Some((found.iter().skip(1).flatten().last()?.as_str().parse().ok()?, found[0].len()))
    };
    if let Some((dice, length)) = take_dice(text) {
        let (base, rest) = figure::read(text[length..].trim_start().strip_prefix('+')?, force)?;
        return Some((base, Some(dice), rest));
    }
    let (base, rest) = figure::read_with_a_slash(text, force)?;
    let after_the_plus = rest.trim_start_matches([' ', '+']);
    let Some((dice, length)) = take_dice(after_the_plus) else {
        // A plus with no dice after it leaves the figure in doubt.
        return (!rest.trim_start().starts_with('+')).then_some((base, None, rest));
    };
    let rest = &after_the_plus[length..];
    match AUGMENTED.captures(rest) {
        Some(found) => {
            Some((found[1].parse().ok()?, found[2].parse().ok(), &rest[found[0].len()..]))
        }
        None => Some((base, Some(dice), rest)),
    }
}

impl BlockReader {
    pub(super) fn derived(&mut self, piece: &Piece, all: &[Piece]) {
        let Some(label) = piece.label.filter(|_| !piece.text.is_empty()) else { return };
        match label {
            Label::Initiative => self.initiative(piece, all),
            Label::AstralInitiative => self.astral_initiative(piece),
            Label::Monitor => self.several(piece, TRACKS),
            Label::Limits => self.several(piece, LIMITS),
            Label::Track(track) => self.one(Trait::boxes(track), piece),
            Label::Limit(limit) => self.one(limit.overridden_by(), piece),
            Label::Armour => self.armour(piece),
            Label::Hardened => self.one(Trait::Hardened, piece),
            Label::Pool(name) => self.one(name, piece),
            Label::InitiativeDice
                if all.iter().all(|other| other.label != Some(Label::Initiative)) =>
            {
                self.not_matched(piece, None);
            }
            Label::InitiativeDice
            | Label::Name
            | Label::Attribute(_)
            | Label::VehicleFigure
            | Label::Skills
            | Label::SkillPools
            | Label::Weapons
            | Label::Other
            | Label::None => {}
        }
    }

    fn one(&mut self, name: Trait, piece: &Piece) {
        let Some((number, rest)) = figure::read(&piece.text, self.force) else {
            return self.not_matched(piece, None);
        };
        self.set(name, Value::Number(number), piece);
        self.remark_on(piece, rest);
    }

    /// Figures that are not named go by the order in the label's note, such as `(P/S)`, or else by the
    /// usual one. A monitor that has only one is a grunt's (B).
    fn several(&mut self, piece: &Piece, subjects: Subjects) {
        let Figures { numbers, mut named, rest } = Figures::read(&piece.text, subjects, self.force);
        let is_one_track =
            subjects == TRACKS && numbers.len() == 1 && named.is_empty() && piece.note.is_empty();
        if named.is_empty() {
            named = piece
                .note
                .split(['/', ',', ' '])
                .filter_map(|word| subject_called(word, subjects))
                .collect();
        }
        if named.is_empty() {
            named = subjects.iter().map(|&(subject, _)| subject).take(numbers.len()).collect();
        }
        // Of fewer than three limits, nothing says which is which.
        let is_unclear = subjects == LIMITS
            && numbers.len() < 3
            && !piece.text.contains(char::is_alphabetic)
            && piece.note.is_empty();
        if numbers.is_empty() || numbers.len() != named.len() || is_unclear {
            return self.not_matched(piece, None);
        }
        if is_one_track && self.sheet().body_type().is_none() && self.force.is_none() {
            self.set_body_type(BodyType::Grunt);
        }
        for (subject, number) in named.into_iter().zip(numbers) {
            self.set(subject, Value::Number(number), piece);
        }
        self.remark_on(piece, &rest);
    }

    /// Reads limits or tracks that stand under no label, and says whether the piece was that.
    pub(super) fn unlabelled_figures(&mut self, piece: &Piece) -> bool {
        let first = prose::first_word(&piece.text);
        let names = |word: &str| {
            prose::words(&piece.text).any(|(_, other)| other.eq_ignore_ascii_case(word))
        };
        let subjects = if names("mental") { LIMITS } else { TRACKS };
        let is_one = first.eq_ignore_ascii_case("physical")
            && (names("mental") || names("stun"))
            && piece.text.contains(char::is_numeric);
        if is_one {
            self.several(piece, subjects);
        }
        is_one
    }

    fn initiative(&mut self, piece: &Piece, all: &[Piece]) {
        let Some((base, dice, rest)) = initiative(&piece.text, self.force) else {
            return self.not_matched(piece, None);
        };
        let apart = all.iter().find(|other| other.label == Some(Label::InitiativeDice));
        let count = |other: &Piece| {
            other
                .text
                .trim_start_matches('+')
                .split(|letter: char| !letter.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let dice = dice.or(apart.and_then(count)).unwrap_or(self.sheet().initiative_dice());
        if let Some(other) = apart.filter(|&other| count(other) != Some(dice)) {
            self.not_matched(other, Some(Value::Number(dice)));
        }
        self.set(Trait::Initiative, Value::Initiative { base, dice }, piece);
        self.remark_on(piece, rest);
    }

    /// No trait holds astral initiative, so one that differs from the rules' is named.
    fn astral_initiative(&mut self, piece: &Piece) {
        let (parts, our_dice) = self.sheet().astral_initiative();
        let our_base = Part::sum(&parts);
        match initiative(&piece.text, self.force) {
            Some((base, dice, rest)) if (base, dice) == (our_base, Some(our_dice)) => {
                self.remark_on(piece, rest);
            }
            Some(_) | None => {
                self.not_matched(piece, Some(Value::Initiative { base: our_base, dice: our_dice }));
            }
        }
    }

    /// `12`, `9 (11)`, `8H` or `12/6H`. Armour that is given as a list of gear is found there later.
    fn armour(&mut self, piece: &Piece) {
        static HARDENED: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(?:\s?H\b|У|\s*\(?(?i:hardened)\)?)"));
        if prose::is_among(piece.text.trim_matches(DASHES), ",none,нет") {
            return;
        }
        if !figure::is_at_the_start_of(&piece.text) {
            return self.gear(piece);
        }
        let mut rest = &*piece.text;
        let mut names = vec![];
        while let Some((rating, after)) =
            figure::read(rest.trim_start_matches([' ', '/']), self.force)
        {
            let mark = HARDENED.find(after).map_or("", |mark| mark.as_str());
            // A spirit's immunity is often printed as plain armour.
            let is_immunity =
                self.sheet().is_a_spirit() && rating == self.sheet().rating(Trait::Hardened);
            let name =
                if mark.is_empty() && !is_immunity { Trait::Armour } else { Trait::Hardened };
            if names.contains(&name) {
                break;
            }
            names.push(name);
            self.set(name, Value::Number(rating), piece);
            rest = &after[mark.len()..];
            if !rest.trim_start().starts_with('/') {
                break;
            }
        }
        if names.is_empty() { self.not_matched(piece, None) } else { self.remark_on(piece, rest) }
    }

    /// A block that prints a soak pool and no armour has the armour that the pool implies.
    pub(super) fn armour_from_soak(&mut self) {
        let sheet = self.sheet();
        let armour = sheet.rating(Trait::Soak) - sheet.rating(Trait::Body);
        let is_unarmoured = !sheet.has(Trait::Armour) && sheet.rating(Trait::Hardened) == 0;
        if sheet.has(Trait::Soak) && sheet.has(Trait::Body) && is_unarmoured && armour > 0 {
            self.reading.set(Trait::Armour.id(), &armour.to_string());
        }
    }

    /// A figure that follows from the rest of the sheet anyway is not written, so that it keeps following.
    pub(super) fn drop_what_follows(&mut self) {
        let sheet = &mut self.reading.character.sheet;
        let of_several = LIMITS.iter().chain(TRACKS).map(|&(name, _)| name);
        let mut figures: Vec<_> = of_several
            .chain([Trait::Initiative, Trait::Defence, Trait::Soak, Trait::Drain])
            .collect();
        if let Some(BodyType::Spirit(kind)) = sheet.body_type() {
            let force = Value::Number(sheet.rating(Trait::Force));
            sheet.traits.retain(|(key, rating)| !(kind.has_skill(key) && *rating == force));
            let written = sheet.traits.iter().filter_map(|(key, _)| Trait::with_id(key));
            figures.extend(written.filter(|&name| name.is_attribute() || name == Trait::Hardened));
        }
        for name in figures {
            let mut without = sheet.clone();
            without.traits.retain(|(key, _)| **key != *name.id());
            let is_the_same = if name == Trait::Initiative {
                without.initiative() == sheet.initiative()
            } else {
                Part::sum(&without.parts(name)) == Part::sum(&sheet.parts(name))
            };
            if is_the_same {
                *sheet = without;
            }
        }
    }
}
