import { find, make } from "../dom.ts";

const SHOWN_FOR = 6000;

/** The message is HTML, as it is in Foundry. */
function show(level: string, innerHTML: string): void {
  const notification = make("li", { className: `notification ${level}`, innerHTML });
  find("#notifications").prepend(notification);
  setTimeout(() => notification.remove(), SHOWN_FOR);
}

export const notifications = {
  info: (message: string) => show("info", message),
  warn: (message: string) => show("warning", message),
  error: (message: string) => show("error", message),
};

export const showFailure = (error: unknown): void => {
  notifications.error(make("p", {}, error instanceof Error ? error.message : String(error)).innerHTML);
};
