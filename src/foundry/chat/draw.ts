// Draws Battleline's chat cards on this client, and keeps them true as the battle changes.
import { cardContext, cardSignature } from "../../present/cards/card.ts";
import { Perspective } from "../../present/perspective.ts";
import { Battle } from "../../referee/battle.ts";
import { type CardFlags, joinedIds } from "../../referee/card-flags.ts";
import { perspectiveOf, perspectiveOn } from "../hosts/table.ts";
import { templatePath } from "../platform/paths.ts";
import { onRefresh } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { cardFlagsOf } from "../storage/chat-log.ts";
import { shownBattle } from "../storage/landing.ts";
import { stored } from "../storage/store.ts";
import { actionsOf, listenForActions } from "../ui/actions.ts";
import { keepKeys } from "../ui/focus.ts";
import { openWindow } from "../ui/open-window.ts";
import { promptActions } from "../ui/orders/prompt-actions.ts";

interface Drawn {
  /** Weak, since the chat log drops old messages without a word. */
  element: WeakRef<HTMLElement>;
  message: string | null;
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

/** Where each log was last put. One that is still there has not been scrolled away by its reader, whatever has been added. */
const leftAt = new WeakMap<Element, number>();

function toEnd(log: Element): void {
  log.scrollTop = log.scrollHeight;
  leftAt.set(log, log.scrollTop);
}

/** Call this before a card is drawn. The chat log follows a new message, but not one that grows after it was added. */
function keepAtEnd(card: Element): void {
  const log = scrollerOf(card);
  if (!log || measured.has(log)) return;
  measured.add(log);
  const wasAtEnd =
    log.scrollTop === leftAt.get(log) || log.scrollHeight - log.scrollTop - log.clientHeight <= NEAR_THE_END;
  requestAnimationFrame(() => {
    measured.delete(log);
    if (!wasAtEnd) return void leftAt.delete(log);
    toEnd(log);
    // The first cards of a page grow once more, when the font of their icons has loaded.
    launch(() => card.ownerDocument.fonts.ready.then(() => toEnd(log)));
  });
}

const foldsIn = (card: Element) => [...card.querySelectorAll<HTMLDetailsElement>("details[data-key]")];

const focusedFold = (card: Element) => foldsIn(card).find((fold) => fold.matches(":focus-within"))?.dataset.key;

function focusFold(card: Element, key: string | undefined): void {
  const fold = foldsIn(card).find(({ dataset }) => dataset.key === key);
  fold?.querySelector("summary")?.focus({ preventScroll: true });
}

/** The sums that the reader has unfolded stay so. */
function replaceContent(card: HTMLElement, html: string): void {
  const unfolded = new Set(foldsIn(card).flatMap(({ open, dataset }) => (open ? [dataset.key] : [])));
  const focused = focusedFold(card);
  card.innerHTML = html;
  for (const fold of foldsIn(card)) fold.open = unfolded.has(fold.dataset.key);
  focusFold(card, focused);
}

/** Foundry makes a new element for a message that has grown. It starts out as the old one, so that the log does not jump. */
function takeOver({ message, flags }: Drawn, element: HTMLElement): void {
  for (const earlier of drawn) {
    if (earlier.message !== message || joinedIds(earlier.flags).length >= joinedIds(flags).length) continue;
    const old = earlier.element.deref();
    if (!old?.isConnected) {
      drawn.delete(earlier);
      continue;
    }
    keepAtEnd(old);
    element.innerHTML = old.innerHTML;
    const focused = focusedFold(old);
    if (focused !== undefined) requestAnimationFrame(() => focusFold(element, focused));
  }
}

/** `perspectives` spares a whole chat log from working out the same view for each card. */
async function redraw(card: Drawn, perspectives = new Map<Battle, Perspective>()): Promise<void> {
  const element = card.element.deref();
  // Dice So Nice itself hides a card until its dice land. A prompt has no dice, and must not run ahead of them.
  const landed = shownBattle(card.flags.battle);
  const battle = card.flags.kind === "prompt" ? landed : stored(card.flags.battle);
  if (!element) drawn.delete(card);
  if (!element || !(battle instanceof Battle)) return;

  const seen = perspectives.get(battle) ?? perspectiveOf(battle);
  perspectives.set(battle, seen);
  const { flags } = card;
  const signature = cardSignature(flags, seen, landed);
  if (signature === card.signature) return;
  card.signature = signature;
  const html = await foundry.applications.handlebars.renderTemplate(
    templatePath("card"),
    cardContext(flags, seen, landed),
  );
  keepAtEnd(element);
  replaceContent(element, html);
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
  const own = actionsOf({ chronicle: () => openWindow("chronicle", flags.battle) });
  listenForActions(element, { desk }, { ...promptActions, ...own });
  const card = { element: new WeakRef(element), message: message.id, flags };
  takeOver(card, element);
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
