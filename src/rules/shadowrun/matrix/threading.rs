//! A technomancer's complex form: a test, and its fading. What it does is for the GM to say (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    CharacterId, Modifier, Odds, Refusal, Sheet, Text,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{
        Limit, Opposition, OwnRefusal, Pool, Ratings, RollKind, Test, Trait,
        dice_tests::success_test::ReadyTest, magic::drain::Drain,
    },
};

/// The label, in each language, of the note that lists a technomancer's forms.
pub const NOTE_OF_FORMS: [&str; 2] = ["Complex forms", "Комплексные формы"];

/// The forms in a note such as `Puppeteer (L+4), Editor`, each with its fading if that is written.
pub fn complex_forms(sheet: &Sheet) -> Vec<(Text, Option<i32>)> {
    let Some(note) = NOTE_OF_FORMS.iter().find_map(|label| sheet.note(label)) else {
        return vec![];
    };
    let with_its_fading = |item: &str| {
        let (name, bracket) = item.strip_suffix(')')?.rsplit_once('(')?;
        let figure = bracket.replace(' ', "").replace(['−', '–'], "-");
        let change = figure.strip_prefix(['L', 'У'])?;
        let fading = if change.is_empty() { 0 } else { change.parse::<i8>().ok()?.into() };
        Some((name.trim_end().into(), Some(fading)))
    };
    let items = note.text.split([',', ';']).map(|item| item.trim_matches([' ', '.']));
    let items = items.filter(|item| !item.is_empty());
    items.map(|item| with_its_fading(item).unwrap_or_else(|| (item.into(), None))).collect()
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Threading {
    pub who: CharacterId,
    pub form: Option<Text>,
    pub level: i32,
    /// The form's own modifier to fading.
    pub fading: i32,
    pub modifier: Modifier,
    pub against: Opposition,
    pub edge: bool,
}

impl Threading {
    fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        let threader = ruling.living(self.who)?;
        if threader.rating(Trait::Resonance) == 0 {
            return Err(OwnRefusal::NoResonance(threader.name.clone()).into());
        }
        let keys = ["software", Trait::Resonance.id()];
        let pool = Pool::of(self.who, &keys, self.modifier.clone(), Some(Limit::Level(self.level)));
        let test = Test { pool, against: self.against.clone(), edge: self.edge, ..Test::default() };
        let kind = RollKind::Thread { form: self.form.clone(), level: self.level }.into();
        Ok(ReadyTest { kind, ..test.set_up(ruling)? })
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        if matches!(self.against, Opposition::Pool(_)) {
            come_into_the_open(ruling, self.who)?;
        }
        let hits = self.set_up(ruling)?.resolve(ruling)?.hits.counted;
        Drain::fading(&*ruling.game.get(self.who)?, self.level + self.fading, hits)
            .resist(ruling, self.who)
    }

    pub(super) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let test = self.set_up(ruling)?;
        let threader = ruling.game.get(self.who)?;
        let fading = Drain::odds(&ruling.game, &threader, &test.ready, |hits| {
            Drain::fading(&threader, self.level + self.fading, hits)
        })?;
        Ok(Odds { drain: Some(fading), ..test.odds(ruling.game.shadowrun.house)? })
    }
}
