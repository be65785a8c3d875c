// Draws Battleline's chat cards on this client, and keeps them true as the battle changes.
import { keepKeys } from "../ui/focus.ts";
import { onPromptClick } from "../ui/orders/prompt-actions.ts";
import { Battle } from "../../referee/battle.ts";
import { stored } from "../storage/store.ts";
import { shownBattle } from "../storage/landing.ts";
import { templatePath } from "../platform/paths.ts";
import { Perspective } from "../../present/perspective.ts";
import { invitationOf, promptOf } from "../../present/prompt.ts";
import { stepContext } from "../../present/report.ts";
import { onRefresh } from "../platform/refresh.ts";
import { launch, say } from "../platform/words.ts";
import { type CardFlags, cardFlagsOf } from "./card-flags.ts";

interface Drawn {
  /** Weak, since the chat log drops old messages without a word. */
  element: WeakRef<HTMLElement>;
  flags: CardFlags;
  /** All that its last drawing depended on. */
  signature?: string;
}

/** A card with more orders than this is a summary. The log has the working of each. */
const MOST_IN_FULL = 4;

/** Of a whole battle fought at once, a card shows only the end. */
const MOST_SHOWN = 30;

const drawn = new Set<Drawn>();

function contextOf(flags: CardFlags, seen: Perspective) {
  const { battle } = seen;
  if (flags.kind === "prompt") {
    const prompt = battle.queue[0]?.id === flags.job ? promptOf(seen) : undefined;
    return { prompt, note: prompt ? undefined : say("card.answered") };
  }
  const entries = flags.entries
    .slice(-MOST_SHOWN)
    .filter((key) => battle.hasEntry(key))
    .map((key) => battle.entry(key));
  const invitation = battle.display.invitation?.(battle.state);
  const invites = entries.some(
    ({ key, round, order }) =>
      order.order === invitation?.after && round === battle.state.round && battle.log.hasPlayed(key),
  );
  return {
    heading: flags.kind === "round" ? say("card.round", { round: flags.round, name: battle.name }) : undefined,
    earlier: flags.entries.length > MOST_SHOWN && say("card.earlier", { count: flags.entries.length - MOST_SHOWN }),
    brief: flags.kind === "round" || entries.length > MOST_IN_FULL,
    steps: entries.map((entry) => ({ ...stepContext(seen, entry), undone: !battle.log.hasPlayed(entry.key) })),
    invitation: invites ? invitationOf(seen) : undefined,
  };
}

/** `perspectives` spares a whole chat log from working out the same view for each card. */
async function redraw(card: Drawn, perspectives = new Map<Battle, Perspective>()): Promise<void> {
  const element = card.element.deref();
  // Dice So Nice itself hides a card until its dice land. A prompt has no dice, and must not run ahead of them.
  const battle = card.flags.kind === "prompt" ? shownBattle(card.flags.battle) : stored(card.flags.battle);
  if (!element) drawn.delete(card);
  if (!element || !(battle instanceof Battle)) return;

  const seen = perspectives.get(battle) ?? new Perspective(battle);
  perspectives.set(battle, seen);
  const { flags } = card;
  const standing =
    flags.kind === "prompt"
      ? battle.record.queue
      : flags.entries.slice(-MOST_SHOWN).map((key) => [battle.hasEntry(key), battle.log.hasPlayed(key)]);
  const signature = JSON.stringify([standing, seen.signature]);
  if (signature === card.signature) return;
  card.signature = signature;
  element.innerHTML = await foundry.applications.handlebars.renderTemplate(
    templatePath("card"),
    contextOf(flags, seen),
  );
}

function onRenderMessage(message: ChatMessage, html: HTMLElement, partials: Promise<unknown>): void {
  const flags = cardFlagsOf(message);
  const element = html.querySelector<HTMLElement>(".battleline-card");
  if (!flags || !element || !message.isContentVisible) return;
  element.classList.add("battleline");
  keepKeys(element);
  element.addEventListener("click", (event) => onPromptClick(flags.battle, event));
  const card = { element: new WeakRef(element), flags };
  drawn.add(card);
  launch(() => partials.then(() => redraw(card)));
}

/** The chat log is drawn before `ready`, perhaps before the partials that cards use have loaded. */
export function drawCards(partials: Promise<unknown>): void {
  Hooks.on("renderChatMessageHTML", (message, html) => onRenderMessage(message, html, partials));
  onRefresh(() => {
    const perspectives = new Map<Battle, Perspective>();
    for (const card of drawn) launch(() => partials.then(() => redraw(card, perspectives)));
  });
}
