// The form in which a player names the aspect that they invoke.
import { Fault, phrase } from "../../../engine/phrase.ts";
import { invocationsOf } from "../../../present/status/decisions.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { whyClosed } from "../../../referee/open-roll.ts";
import { perspectiveOf } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { notify, say } from "../../platform/words.ts";
import { shownBattle } from "../../storage/landing.ts";
import { FormDialog, plainField } from "../form-dialog.ts";

/** Set while a form is open. The same offer stands in several places, and must not bring up several forms. */
let isAsking = false;

const whyNotOffered = ({ battle, table }: Perspective) => phrase(whyClosed(battle, table) ?? "invoke.refusal.late");

export async function askForAspect(seen: Perspective, roll: number, effect: "bonus" | "reroll"): Promise<void> {
  const { id, log } = seen.battle;
  const batch = log.played.at(-1)?.batch;
  const offerIn = (now: Perspective) => invocationsOf(now).find((one) => one.roll === roll);
  const offer = offerIn(seen);
  if (!offer) throw new Fault(whyNotOffered(seen));
  if (isAsking) throw new Fault(phrase("invoke.refusal.asking"));

  function isOpen(): boolean {
    const now = shownBattle(id);
    return now !== undefined && now.log.played.at(-1)?.batch === batch && offerIn(perspectiveOf(now)) !== undefined;
  }

  let shown = seen.battle;
  let isSent = false;
  const bonus = seen.display.ownInvoking?.bonus ?? 0;
  isAsking = true;
  await FormDialog.ask({
    title: say("invoke.title"),
    get intro() {
      const { text, price } = offerIn(perspectiveOf(shown)) ?? offer;
      return say(`invoke.intro.${effect}`, { offer: text, price, bonus });
    },
    fields: plainField("aspect"),
    values: {},
    scopes: ["invoke"],
    subject: `invoke.${batch}`,
    submitLabel: say(`invoke.submit.${effect}`, { bonus }),
    isGone: () => !isSent && !isOpen(),
    async submit({ aspect }) {
      isSent = true;
      try {
        const named = typeof aspect === "string" ? aspect : "";
        await sendRequest(shown, { kind: "invoke", entry: shown.log.head, roll, effect, aspect: named });
      } catch (error) {
        isSent = false;
        // Whoever is told that another player has changed the roll may go ahead with the new one.
        if (isOpen()) shown = shownBattle(id) ?? shown;
        throw error;
      }
    },
  }).finally(() => (isAsking = false));
  if (!isSent && !isOpen()) notify("warn", say(whyNotOffered(perspectiveOf(shownBattle(id) ?? shown)).key));
}
