// Draws Battleline's chat cards on this client, and keeps them true as the battle changes.
import { cardContext, cardSignature } from "../../present/card.ts";
import { Perspective } from "../../present/perspective.ts";
import { Battle } from "../../referee/battle.ts";
import type { CardFlags } from "../../referee/cards.ts";
import { perspectiveOf, perspectiveOn } from "../hosts/table.ts";
import { templatePath } from "../platform/paths.ts";
import { onRefresh } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { cardFlagsOf } from "../storage/chat-log.ts";
import { shownBattle } from "../storage/landing.ts";
import { stored } from "../storage/store.ts";
import { listenForActions } from "../ui/actions.ts";
import { keepKeys } from "../ui/focus.ts";
import { promptActions } from "../ui/orders/prompt-actions.ts";

interface Drawn {
  /** Weak, since the chat log drops old messages without a word. */
  element: WeakRef<HTMLElement>;
  flags: CardFlags;
  /** All that its last drawing depended on. */
  signature?: string;
}

const drawn = new Set<Drawn>();

function scrollerOf({ parentElement: parent }: Element): Element | undefined {
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** A log that is no further than this from its end, in pixels, counts as being there. */
const NEAR_THE_END = 8;

/** The logs that have been looked at in this frame, before any of their cards grew. */
const measured = new Set<Element>();

/** Call this before a card is drawn. The chat log follows a new message, but not one that grows after it was added. */
function keepAtEnd(card: Element): void {
  const log = scrollerOf(card);
  if (!log || measured.has(log)) return;
  measured.add(log);
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight <= NEAR_THE_END;
  requestAnimationFrame(() => {
    measured.delete(log);
    if (!wasAtEnd) return;
    log.scrollTop = log.scrollHeight;
    // The first cards of a page grow once more, when the font of their icons has loaded.
    launch(() => card.ownerDocument.fonts.ready.then(() => (log.scrollTop = log.scrollHeight)));
  });
}

/** `perspectives` spares a whole chat log from working out the same view for each card. */
async function redraw(card: Drawn, perspectives = new Map<Battle, Perspective>()): Promise<void> {
  const element = card.element.deref();
  // Dice So Nice itself hides a card until its dice land. A prompt has no dice, and must not run ahead of them.
  const battle = card.flags.kind === "prompt" ? shownBattle(card.flags.battle) : stored(card.flags.battle);
  if (!element) drawn.delete(card);
  if (!element || !(battle instanceof Battle)) return;

  const seen = perspectives.get(battle) ?? perspectiveOf(battle);
  perspectives.set(battle, seen);
  const { flags } = card;
  const signature = cardSignature(flags, seen);
  if (signature === card.signature) return;
  card.signature = signature;
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("card"), cardContext(flags, seen));
  keepAtEnd(element);
  element.innerHTML = html;
}

export function onRenderMessage(message: ChatMessage, html: HTMLElement, partials: Promise<unknown>): void {
  const flags = cardFlagsOf(message);
  const element = html.querySelector<HTMLElement>(".battleline-card");
  if (!flags || !element || !message.isContentVisible) return;
  element.classList.add("battleline");
  keepKeys(element);
  const desk = {
    get seen() {
      return perspectiveOn(flags.battle);
    },
  };
  listenForActions(element, { desk }, promptActions);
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
