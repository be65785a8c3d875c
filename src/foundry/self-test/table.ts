// What Battleline assumes of dice, chat, sockets, settings and windows.
import { isRecord } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { BattleList } from "../apps/battle-list.ts";
import { Tracker } from "../apps/tracker/tracker.ts";
import { CHANNEL } from "../net/channel.ts";
import { audience } from "../platform/compat.ts";
import { rollDie } from "../platform/rolls.ts";
import { say } from "../platform/words.ts";
import { growCard } from "../storage/chat-log.ts";
import { confirm } from "../ui/form-dialog.ts";
import { type Checks, Skipped, TEMPORARY } from "./probe.ts";

export const tableChecks: Checks = {
  async dice(probe) {
    const { face, roll } = await rollDie(10);
    const [die] = Roll.fromJSON(probe.present("its JSON", roll)).dice;
    probe.same("the face is on the die", Number.isInteger(face) && face >= 1 && face <= 10, true);
    probe.same("the die, read back", [die?.number, die?.faces, die?.modifiers, die?.values], [1, 10, [], [face]]);
  },

  async chat(probe) {
    const [_id, renders] = [foundry.utils.randomID(), probe.listen("renderChatMessageHTML")];
    const content = '<div class="battleline-card"><p>Self-test</p></div>';
    const message = probe.temporary(
      await ChatMessage.create({ _id, content, whisper: [game.user.id] }, { keepId: true }),
    );
    probe.same(
      "its id and author",
      [message.id, message.author?.id, message.isContentVisible],
      [_id, game.user.id, true],
    );
    const [, element] = await probe.until("the render hook", () => renders.find(([drawn]) => drawn === message));
    probe.present(
      "the card in it",
      element instanceof HTMLElement ? element.querySelector(".battleline-card") : undefined,
    );

    const [before, { roll = "" }] = [renders.length, await rollDie(6)];
    for (const [place, id] of ["first", "second"].entries())
      await growCard(
        { id, flags: { kind: "orders", battle: "", entries: [] }, joins: { id: _id, place } },
        place ? [] : [roll],
      );
    const later = valueAt(message, "flags.battleline.later");
    probe.same(
      "what has been added to it",
      [isRecord(later) && Object.keys(later), message.rolls.length],
      [["first", "second"], 1],
    );
    await probe.until("the render hook after it has grown", () =>
      renders.slice(before).find(([drawn]) => drawn === message),
    );
  },

  settings(probe) {
    probe.same("the roll mode gives an audience", Array.isArray(audience()?.whisper ?? []), true);
    probe.same("the canvas setting", typeof game.settings.get("core", "noCanvas"), "boolean");
    probe.same("a word of Battleline's", say("title") === "title", false);
    probe.same("escaped text", /[<>]/.test(foundry.utils.escapeHTML("<b>")), false);
  },

  async socket(probe) {
    const others = game.users.filter((user) => user.active && user !== game.user);
    if (others.length === 0) throw new Skipped("no other user is connected");
    const id = foundry.utils.randomID();
    const heard: { type: unknown; sender: unknown }[] = [];
    const listener = (data: unknown, sender: unknown) => {
      if (isRecord(data) && data.id === id) heard.push({ type: data.type, sender });
    };
    game.socket.on(CHANNEL, listener);
    probe.afterwards(() => game.socket.off(CHANNEL, listener));
    game.socket.emit(CHANNEL, { type: "compare", id });
    await probe.until("an answer that names its sender", () =>
      heard.some(({ sender }) => others.some((user) => user.id === sender)),
    );
    probe.same("echoes", heard.filter(({ type }) => type === "compare").length, 0);
  },

  async windows(probe) {
    const list = await BattleList.open();
    probe.afterwards(() => list.close());
    const partOf = (name: string) =>
      probe.present(`the part ${name}`, list.element.querySelector(`[data-application-part="${name}"]`));
    const [footer, battles] = [partOf("footer"), partOf("battles")];
    await list.render({ parts: ["battles"] });
    probe.same("which parts were kept", [partOf("footer") === footer, partOf("battles") === battles], [true, false]);
    probe.same("its styles", getComputedStyle(list.element).getPropertyValue("--battleline-text") !== "", true);
  },

  async dialogs(probe) {
    const renders = probe.listen("renderDialogV2");
    const answer = confirm("BATTLELINE.selfTest.name", TEMPORARY);
    const yesIn = ([, element]: unknown[]) =>
      element instanceof HTMLElement && element.textContent?.includes(TEMPORARY)
        ? (element.querySelector<HTMLElement>("[data-action=yes]") ?? [])
        : [];
    (await probe.until("its Yes button", () => renders.flatMap(yesIn)[0])).click();
    probe.same("its answer", await answer, true);
  },

  async tracker(probe) {
    const tracker = new Tracker({ id: "battleline-self-test-tracker" });
    const wasOpen = game.settings.get("battleline", "trackerOpen");
    probe.afterwards(() => game.settings.set("battleline", "trackerOpen", wasOpen));
    probe.afterwards(() => tracker.close());
    const partsOf = async () => {
      await tracker.render({ force: true });
      return [...tracker.element.querySelectorAll("[data-application-part]")];
    };
    const [first, second] = [await partsOf(), await partsOf()];
    const kept = second.map((part) => first.includes(part));
    probe.same("which of its header, field and side were kept", kept, [true, true, true]);
  },
};
