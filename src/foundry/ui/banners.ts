// Puts the big moments of the battle on the table across this user's screen, one at a time.
import { armyOn } from "../../engine/sides.ts";
import { type Banner, Herald } from "../../present/banners/herald.ts";
import { Battle } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { templatePath } from "../platform/paths.ts";
import { onRefresh } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { stored } from "../storage/store.ts";

/** A banner stays for as long as it takes to read, in milliseconds. */
const STAY = { least: 3000, perLetter: 30, most: 8000 };

/** It is in the page before any banner, since a screen reader tells only of changes to what it knows already. */
const stand = Object.assign(document.createElement("div"), { className: "battleline battleline-pennons" });
stand.setAttribute("aria-live", "polite");
stand.setAttribute("aria-atomic", "true");
document.body.append(stand);

let present: Herald | undefined;
let raised: { banner: Banner; timer: number } | undefined;

/** A banner takes no pointer events, so it cannot know by itself that someone is reaching for what lies under it. */
function giveWay({ clientX: x, clientY: y }: PointerEvent): void {
  const box = stand.firstElementChild?.getBoundingClientRect();
  const isUnder = box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  stand.classList.toggle("battleline-is-faint", isUnder);
}

function lower(): void {
  document.removeEventListener("pointermove", giveWay);
  stand.classList.remove("battleline-is-faint");
  window.clearTimeout(raised?.timer);
  raised = undefined;
  stand.replaceChildren();
}

/** With banners off it takes its turn all the same, so that a macro's sounds do not come all at once. */
async function raise({ id: battle, state }: Battle, banner: Banner): Promise<void> {
  const { kind, title, lines, side } = banner;
  const text = lines.join(" ");
  const stay = Math.min(STAY.most, STAY.least + STAY.perLetter * text.length);
  const timer = window.setTimeout(() => {
    lower();
    advance();
  }, stay);
  raised = { banner, timer };
  const army = side ? armyOn(state, side) : null;
  Hooks.callAll("battleline.bigMoment", { battle, kind, title, text, army });
  if (!game.settings.get("battleline", "banners")) return;
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("banner"), { ...banner });
  if (raised?.banner !== banner) return;
  stand.style.setProperty("--battleline-stay", `${stay}ms`);
  stand.innerHTML = html;
  document.addEventListener("pointermove", giveWay);
}

function advance(): void {
  if (!present) return;
  const shown = activeBattle();
  const battle = shown && stored(shown.id);
  if (!shown || !(battle instanceof Battle) || battle.id !== present.battle) {
    present = undefined;
    return lower();
  }
  if (raised && !raised.banner.entries.some((key) => battle.log.hasPlayed(key))) lower();
  const banner = raised || present.isIdle ? undefined : present.next(perspectiveOf(shown), battle);
  if (banner) launch(() => raise(battle, banner));
}
onRefresh(advance);

/** `keys` are those of the entries that an update has just added. Nothing else leads to a banner. */
export function herald(after: Battle, keys: readonly string[], before: Battle | undefined): void {
  if (activeBattle()?.id !== after.id) return;
  if (present?.battle !== after.id) present = new Herald(after.id);
  present.hear(after, keys, before);
  advance();
}
