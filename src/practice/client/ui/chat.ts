import { dataOr, listOr, textOr } from "../../objects.ts";
import { Roll } from "../dice.ts";
import { ChatMessage, currentUser, messages, users } from "../documents.ts";
import { enriched, escapeHTML, find, make } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { getSetting, MODE, setSetting } from "../settings.ts";
import { showFailure } from "./notifications.ts";

/** Foundry's log also holds only the latest messages. */
const MESSAGES_SHOWN = 100;

const MODE_LABELS = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll"];

function contentOf(message: ChatMessage): HTMLElement {
  const className = "message-content";
  if (!message.isContentVisible)
    return make("div", { className }, `${message.author?.name} privately rolled some dice.`);
  const content = textOr(message._source.content);
  if (content !== "") return make("div", { className, innerHTML: enriched(content) });
  return make(
    "div",
    { className },
    ...message.rolls.map(({ formula, total }) =>
      make("div", { className: "dice-roll" }, formula, make("h4", { className: "dice-total" }, String(total))),
    ),
  );
}

function elementOf(message: ChatMessage): HTMLElement {
  const { speaker, whisper } = message._source;
  const sender = make("header", {}, textOr(dataOr(speaker).alias, message.author?.name));
  const element = make("li", { className: "chat-message message" }, sender, contentOf(message));
  element.classList.toggle("whisper", listOr(whisper).length > 0);
  element.dataset.messageId = message.id;
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  return element;
}

/** As in Foundry, a typed roll goes to those whom the roll mode names. */
function audience() {
  const gms = users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const audiences = [{}, { whisper: gms }, { whisper: gms, blind: true }, { whisper: [currentUser().id] }];
  return audiences[MODE.choices.indexOf(textOr(getSetting(`core.${MODE.key}`)))];
}

async function post(text: string): Promise<void> {
  const [, formula] = /^\/r(?:oll)? (.+)/.exec(text) ?? [];
  await ChatMessage.create(
    formula ? { rolls: [await new Roll(formula).evaluate()], ...audience() } : { content: escapeHTML(text) },
  );
}

function controls(): HTMLElement[] {
  const id = `core.${MODE.key}`;
  const options = MODE.choices.map((value, index) =>
    make("option", { value, selected: value === getSetting(id) }, MODE_LABELS[index] ?? value),
  );
  const mode = make("select", { ariaLabel: "Roll mode", onchange: () => setSetting(id, mode.value) }, ...options);
  const input = make("input", { type: "text", ariaLabel: "Chat message", placeholder: "Say something, or /r 1d10+3" });
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" || input.value.trim() === "") return;
    post(input.value.trim()).then(() => (input.value = ""), showFailure);
  });
  return [mode, input];
}

export function drawChat(): void {
  // Foundry's chat log keeps the light theme, whatever the page has.
  const log = make(
    "ol",
    { className: "chat-log themed theme-light" },
    ...messages
      .filter(({ visible }) => visible)
      .slice(-MESSAGES_SHOWN)
      .map(elementOf),
  );
  const scroller = make("div", { className: "chat-scroll" }, log);
  find("#chat").append(scroller, ...controls());
  // It follows a new message if it was at its end, but not a message that grows.
  let isAtEnd = true;
  const follow = () => {
    if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
  };
  scroller.onscroll = () => (isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 2);
  new ResizeObserver(follow).observe(scroller);
  follow();
  Hooks.on("createChatMessage", (message) => {
    if (message instanceof ChatMessage && message.visible) log.append(elementOf(message));
    if (log.childElementCount > MESSAGES_SHOWN) log.firstElementChild?.remove();
    follow();
  });
  Hooks.on("updateChatMessage", (message) => {
    if (!(message instanceof ChatMessage)) return;
    log.querySelector(`[data-message-id="${message.id}"]`)?.replaceWith(elementOf(message));
  });
  Hooks.on(
    "deleteChatMessage",
    (message) => message instanceof ChatMessage && log.querySelector(`[data-message-id="${message.id}"]`)?.remove(),
  );
}
