import { io } from "socket.io-client";
import type { Operation, Outcome, Welcome } from "../protocol.ts";

export const socket = io({
  transports: ["websocket"],
  reconnectionDelay: 300,
  auth: { user: new URLSearchParams(location.search).get("user") },
});

/** What arrives while the page is still starting is kept, so that none of it is missed. */
const backlog: (() => void)[] = [];
let started = false;

export function whenStarted(handle: () => void): void {
  if (started) handle();
  else backlog.push(handle);
}

export function markStarted(): void {
  started = true;
  for (const handle of backlog.splice(0)) handle();
}

export const incoming = {
  modified: (_operation: Operation, _user: string): void => {},
  online: (_users: string[]): void => {},
};
socket.on("modified", (operation: Operation, user: string) => whenStarted(() => incoming.modified(operation, user)));
socket.on("online", (users: string[]) => whenStarted(() => incoming.online(users)));

export const welcome = await new Promise<Welcome>((resolve) => socket.once("welcome", resolve));

// A page that was cut off connects again, but is never told what it has missed: Foundry may not tell it either.
socket.on("welcome", ({ online }: Welcome) => whenStarted(() => incoming.online(online)));

export const fetchPacked = (pack: string): Promise<unknown> => socket.emitWithAck("packed", pack);

/** The change is applied as its answer arrives, so that it keeps its place among other users' changes. */
export function send(operation: Operation): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!socket.connected) throw new Error("The practice table's server is not running.");
    socket.emit("modify", operation, (outcome: Outcome) => {
      if ("error" in outcome) return reject(new Error(outcome.error));
      incoming.modified(outcome.done, welcome.user);
      return resolve();
    });
  });
}
