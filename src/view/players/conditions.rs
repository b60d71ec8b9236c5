//! What players see of wounds and healing.

use super::{is_secret_label, sides};
use crate::{
    rules::{Appearance, Cause},
    view::{Condition, Culprit, Report, report::AppliedEvent},
};

/// A change in the condition of someone in sight. `before` is how the players knew them until now.
pub fn as_told(
    applied: &AppliedEvent,
    cause: Cause,
    seen: Appearance,
    before: Option<&Appearance>,
) -> Option<Report> {
    let is_in_the_open =
        !applied.occasion.secret && applied.game.is_seen_to_change(seen.id, applied.occasion);
    if applied.did_no_harm() {
        let is_a_blow = applied.effect_at_work(seen.id, cause).is_none();
        (is_in_the_open && is_a_blow).then_some(Report::Unharmed(seen.name))
    } else if seen.pc {
        of_their_own(applied, cause, seen)
    } else if is_in_the_open {
        of_another(applied, cause, seen, before?)
    } else {
        None
    }
}

/// All of it, even if it came about in secret, but for the name of a secret effect. A secret change
/// to a sheet may be followed by a new look at wounds that are as they were, and that is not told.
fn of_their_own(applied: &AppliedEvent, cause: Cause, seen: Appearance) -> Option<Report> {
    let Some(Report::Condition(condition)) = applied.in_full() else { return None };
    let is_as_it_was = condition.status == condition.was
        && condition.gauges == applied.gauges_before
        && applied.before.as_ref().is_some_and(|before| before.penalty == condition.penalty);
    if applied.occasion.secret && cause == Cause::Ruled && is_as_it_was {
        return None;
    }
    let culprit = applied.effect_at_work(seen.id, cause).map(|label| {
        if applied.occasion.secret || is_secret_label(applied.game, seen.id, label) {
            Culprit::Unknown
        } else {
            Culprit::Effect(label.clone())
        }
    });
    let side = sides(Some(&seen), None).who;
    Some(Report::Condition(Condition { who: seen.name, side, culprit, ..condition }))
}

/// The status and the blow, with no figures.
fn of_another(
    applied: &AppliedEvent,
    cause: Cause,
    seen: Appearance,
    before: &Appearance,
) -> Option<Report> {
    let is_news = seen.status != before.status || cause == Cause::Hurt && !seen.status.is_fallen();
    let condition = Condition {
        side: sides(Some(&seen), None).who,
        cause,
        was: before.status,
        status: seen.status,
        is_stable: false,
        gauges: vec![],
        deepened: None,
        is_only_stun: applied.is_only_stun(),
        wound: applied.new_wound(),
        culprit: applied.effect_at_work(seen.id, cause).map(|_| Culprit::Unknown),
        penalty: 0,
        looming: None,
        who: seen.name,
    };
    is_news.then_some(Report::Condition(condition))
}
