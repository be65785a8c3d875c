// The tutorial in the tracker: hiding it, pointing at its control, and reading it out.
import type { Perspective } from "../../../present/perspective.ts";
import { type Desk, tutorialOf } from "../../../present/tutorial/step.ts";
import { actionsOf } from "../../ui/actions.ts";
import type { OrderDesk } from "../../ui/orders/order-desk.ts";

const TAUGHT = "battleline-is-taught";
const VOICE = "battleline-tutorial-voice";
const WORDS = "battleline-tutorial-words";

const isDismissed = ({ battle }: Perspective) => game.settings.get("battleline", "tutorialDismissed") === battle.id;

export function tutorialContext(seen: Perspective, desk: Desk) {
  const step = tutorialOf(seen, desk);
  return step && { ...step, dismissed: isDismissed(seen) };
}

/** A tile is pressed through the button of its name. */
const buttonOf = (control: HTMLElement) => (control.matches("button") ? control : control.querySelector("button"));

/** A live region is heard only if it was there before the change, so it stands outside the parts that are drawn anew. */
function voiceOf(window: HTMLElement): Element {
  const made = () =>
    window.appendChild(
      Object.assign(window.ownerDocument.createElement("p"), { className: VOICE, ariaLive: "polite" }),
    );
  return window.querySelector(`.${VOICE}`) ?? made();
}

/** Marks the control that is to be pressed next. Call it after each render. */
export function pointAtLesson(window: HTMLElement): void {
  for (const old of window.querySelectorAll<HTMLElement>(`.${TAUGHT}`)) {
    old.classList.remove(TAUGHT);
    buttonOf(old)?.removeAttribute("aria-describedby");
  }
  const bar = window.querySelector<HTMLElement>(".battleline-tutorial");
  if (!bar) return window.querySelector(`.${VOICE}`)?.remove();
  const { pointer } = bar.dataset;
  // The last one, since the desk follows the header, which has buttons for some of the same things.
  const control = pointer ? [...window.querySelectorAll<HTMLElement>(pointer)].at(-1) : undefined;
  control?.classList.add(TAUGHT);
  if (control) buttonOf(control)?.setAttribute("aria-describedby", WORDS);

  const [voice, words] = [voiceOf(window), bar.querySelector("p")?.textContent ?? ""];
  if (voice.textContent === words) return;
  voice.textContent = words;
  control?.scrollIntoView({ block: "nearest" });
}

export const tutorialActions = actionsOf<{ desk: OrderDesk; element: HTMLElement; render(): Promise<unknown> }>({
  async tutorial(app) {
    const { seen } = app.desk;
    await game.settings.set("battleline", "tutorialDismissed", isDismissed(seen) ? "" : seen.battle.id);
    await app.render();
  },
  goToLesson({ element }) {
    const control = element.querySelector<HTMLElement>(`.${TAUGHT}`);
    if (control) buttonOf(control)?.focus();
  },
});
