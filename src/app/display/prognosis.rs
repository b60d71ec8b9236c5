//! The prognosis on the screen: its page, and the infirmary's chances for whoever is under care. Both are
//! worked out on other threads, and looked at between keys.

use std::{rc::Rc, time::Duration};

use crate::{
    app::{GameScreen, Mode, Page, PagePart, Panes, game_screen::POLL},
    narrate::{Lang, Present, TextLine, Tone, say},
    simulate::{
        cores,
        prognosis::{PLAYS, Prognosis, PrognosisRun},
    },
    view::View,
};

/// The infirmary's prognosis begins this long after a key, when its frame has been sent.
const AFTER_A_KEY: Duration = Duration::from_millis(20);

/// What the picture on the prognosis's page is drawn from.
#[derive(Debug, PartialEq)]
pub struct Chart {
    pub prognosis: Prognosis,
    pub present: Present,
    pub lang: Lang,
}

/// The prognosis of the infirmary, which is kept when it is done, in case the next is of the same ward.
pub struct Nursing {
    run: PrognosisRun,
    is_finished: bool,
}

impl GameScreen {
    /// Brings its page up to date, and lets go of it once it is done.
    pub(in crate::app) fn show_prognosis(&mut self) {
        let (Some(run), Mode::Page(page)) = (&self.prognosis, &mut self.mode) else { return };
        let lang = self.panes.narrator.lang;
        // Asked first, so that no play can end between the last look and this answer.
        let is_done = run.is_done();
        let prognosis = run.prognosis();
        let title = if is_done {
            say!(lang, "page-prognosis", plays = lang.quantity(prognosis.plays.into()))
        } else {
            say!(lang, "page-prognosis-running")
        };
        if prognosis.patients.is_empty() {
            *page = Page::new("", vec![TextLine::new(Tone::Good, say!(lang, "prognosis-nobody"))]);
        } else if prognosis.plays > 0 {
            let terms = lang.prognosis_terms(&prognosis).into_iter().map(PagePart::Line);
            let chart =
                PagePart::Chart(Box::new(Chart { prognosis, present: self.panes.present(), lang }));
            page.parts = [chart].into_iter().chain(terms).collect();
        }
        page.title = title;
        self.prognosis.take_if(|_| is_done);
    }
}

impl Panes {
    /// A fight moves too fast for a prognosis.
    fn wants_chances(&self) -> bool {
        self.timeline.has_anyone_under_care() && self.scene.round.is_none()
    }

    pub(in crate::app) fn nursing_wakes_after(&self) -> Option<Duration> {
        let is_running = self.nursing.as_ref().is_some_and(|nursing| !nursing.is_finished);
        if self.is_prognosis_due && self.wants_chances() {
            Some(AFTER_A_KEY)
        } else {
            is_running.then_some(POLL)
        }
    }

    /// Starts the infirmary's prognosis if the ward has changed, and shows what is known. The changes
    /// that would help come in after the chances themselves.
    pub(in crate::app) fn follow_the_nursing(&mut self, view: View) {
        if !self.wants_chances() {
            self.nursing = None;
            return;
        }
        if std::mem::take(&mut self.is_prognosis_due) {
            let ward = self.ward(view);
            let same = self
                .nursing
                .take()
                .map(|old| old.run)
                .filter(|old| Some(old.ward()) == ward.as_ref());
            let run = same.or_else(|| Some(PrognosisRun::start(ward?, cores() - 1)));
            self.nursing = run.map(|run| Nursing { run, is_finished: false });
        }
        if let Some(nursing) = self.nursing.as_mut().filter(|nursing| !nursing.is_finished) {
            nursing.is_finished = nursing.run.is_done();
            let prognosis = nursing.run.prognosis();
            if prognosis.plays == PLAYS {
                self.prognosis = Some(Rc::new(prognosis));
            }
        }
    }
}
