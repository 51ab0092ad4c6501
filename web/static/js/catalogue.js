// The profiles on offer, with search and filters.

import { addMember, openOffer, startDesign } from "./cards.js";
import { h } from "./dom.js";
import { button, iconButton } from "./icons.js";
import {
  checkbox,
  figures,
  grouped,
  plural,
  problemBox,
  reasonAgainst,
  searched,
  select,
  submitting,
} from "./parts.js";
import { redraw } from "./state.js";

export function catalogue(draft) {
  const { browsing, view } = draft;
  const offers = draft.offers.answer?.offers;
  const update = (keys) => (Object.assign(browsing, keys), redraw());
  const shown = searched(offers ?? [], browsing.search, (offer) => offer.name).filter((offer) =>
    passes(offer, browsing),
  );
  const search = {
    type: "search",
    id: "search",
    value: browsing.search,
    placeholder: "Search names and rules",
    "aria-label": "Search profiles",
    oninput: (event) => update({ search: event.target.value }),
  };
  const addFirst = () => browsing.search.trim() && shown.length && addMember(shown[0]);
  return h(
    "section.catalogue",
    { "aria-labelledby": "catalogue-title", "aria-busy": draft.offers.isWaiting, tabindex: -1 },
    h(
      "div.finder",
      null,
      h(
        "div.title-row",
        null,
        h("h2", { id: "catalogue-title" }, "Profiles"),
        h("p.hint", { role: "status" }, offers && `${shown.length} of ${offers.length}`),
        view.designs.map((design) => button(design.label, () => startDesign(design), { icon: "add", class: "quiet" })),
      ),
      h(
        "form.search",
        { role: "search", onsubmit: submitting(addFirst) },
        h("input", search),
        checkbox("Legal only", browsing.legalOnly, (legalOnly) => update({ legalOnly })),
      ),
      h("div.filters", null, filters(offers ?? [], browsing.filters)),
    ),
    h(
      "div.offers",
      null,
      problemBox(draft.offers.problem),
      !shown.length && h("p.empty", null, emptyWords(offers)),
      grouped(shown).map(([title, members]) =>
        h(
          "div",
          null,
          h("h3.group", null, title),
          h(
            "ul.options",
            null,
            members.map((offer) => row(offer, view)),
          ),
        ),
      ),
    ),
  );
}

function emptyWords(offers) {
  if (!offers) return "Loading…";
  if (offers.length) return "No profile matches. Try fewer words or filters.";
  return "This game has no profiles built in. Make one with the buttons above, or put a file of them in the folder.";
}

function passes(offer, { filters, legalOnly }) {
  const fits = ([facet, value]) => !value || offer.facets[facet]?.includes(value);
  return Object.entries(filters).every(fits) && !(legalOnly && (offer.reason || offer.over));
}

function filters(offers, chosen) {
  return [...new Set(offers.flatMap((offer) => Object.keys(offer.facets)))].map((facet) => {
    const values = new Set([...offers.flatMap((offer) => offer.facets[facet] ?? []), chosen[facet]].filter(Boolean));
    const options = [["", facet], ...[...values].sort().map((value) => [value, value])];
    const props = { "aria-label": `Filter by ${facet.toLowerCase()}`, class: chosen[facet] && "changed" };
    const choose = (value) => ((chosen[facet] = value), redraw());
    return (values.size > 1 || chosen[facet]) && select(chosen[facet] ?? "", options, choose, props);
  });
}

function row(offer, { lines, game }) {
  const held = lines
    .filter((line) => line.profile === offer.name)
    .reduce((sum, line) => sum + (Number(line.count.value) || 1), 0);
  const isCheaper = offer.change !== null && offer.change < offer.cost;
  return h(
    "li.option",
    { class: offer.reason && "illegal" },
    h(
      "div.about",
      null,
      h("button.name", { type: "button", title: "See its card", onclick: () => openOffer(offer) }, offer.name),
      held > 0 && h("span.held-count", { title: `${plural(held, "model")} in the ${game.noun}` }, `×${held}`),
      figures(offer.stats),
      offer.text && h("p.text", null, offer.text),
      reasonAgainst(offer),
    ),
    h(
      "span.cost",
      { title: isCheaper ? `Cheaper in this ${game.noun}` : game.unit },
      isCheaper && h("s", null, offer.cost),
      isCheaper ? offer.change : offer.cost === 0 ? "Free" : (offer.cost ?? "?"),
    ),
    iconButton("add", `Add ${offer.name}`, () => addMember(offer), { class: "adder" }),
  );
}
