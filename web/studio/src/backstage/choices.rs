//! How each choice on the page stands to the plan.

use leptos::prelude::*;
use plotwright_story::backstage::{Backstage, ChoiceNote};

use super::Card;

pub fn card(backstage: &Backstage) -> impl IntoView + use<> {
    let row = |note: &ChoiceNote| {
        let mut broken: Vec<&str> =
            note.breaks.iter().map(|&link| backstage.links[link].text.as_str()).collect();
        broken.sort_unstable();
        broken.dedup();
        let broken = broken.into_iter().map(|fact| {
            view! { <span class="breaks">"Undoes what the plan needs: "<q>{fact.to_owned()}</q></span> }
        });
        view! {
            <li class=note.bearing.name()>
                <strong>{note.text.clone()}</strong>
                <span class="bearing">{note.bearing.name()}</span>
                <span class="meaning">{note.bearing.meaning()}</span>
                {broken.collect_view()}
            </li>
        }
    };
    let rows = backstage.choices.iter().map(row).collect_view();
    (!backstage.choices.is_empty()).then(|| {
        view! {
            <Card
                title="Choices"
                caption="The manager weighs each choice against its plan. After a fatal one, only a revision can save the story."
            >
                <ol class="bearings">{rows}</ol>
            </Card>
        }
    })
}
