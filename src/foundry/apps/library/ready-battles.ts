import { phrase } from "../../../engine/phrase.ts";
import { readBattle } from "../../../files/battle-file.ts";
import { READY_BATTLES } from "../../../files/troops.ts";
import { templatePath } from "../../platform/paths.ts";
import { say } from "../../platform/words.ts";
import { activate } from "../../storage/directory.ts";
import { createDraft, startDraft } from "../../storage/drafts.ts";
import { fromLibrary } from "../../storage/library.ts";
import { actionsOf } from "../../ui/actions.ts";
import { openWindow } from "../../ui/open-window.ts";
import { BattlelineWindow } from "../../ui/window.ts";

const readyBattle = async (id: string) => readBattle(await fromLibrary(`battles/${id}`));

async function rowOf(ruleset: string, kind: string) {
  const id = `${ruleset}-${kind}`;
  const { name, start } = await readyBattle(id);
  const facts = { kind: phrase(`library.kind.${kind}`), ruleset: phrase(`${ruleset}.name`), count: start.units.length };
  return {
    id,
    name,
    img: start.units[0]?.img,
    facts: say("library.facts", facts),
    isTutorial: kind === "tutorial",
    description: say(`${ruleset}.ready.${kind}`),
  };
}

/** The battles that come with Battleline. Each opens as a draft of the GM's own, and a tutorial can begin at once. */
export class ReadyBattles extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-ready",
    position: { width: 560 },
    window: { title: "BATTLELINE.library.battles", icon: "fa-solid fa-book-skull" },
    actions: actionsOf<ReadyBattles>({
      async use(app, { id = "" }) {
        await app.close();
        const { name = id, ruleset, plan } = await readyBattle(id);
        await openWindow("setup", await createDraft(name, ruleset, plan));
      },
      async learn(app, { id = "" }) {
        await app.close();
        const { name = id, ruleset, plan } = await readyBattle(id);
        const battle = await createDraft(name, ruleset, plan);
        await startDraft(battle);
        await activate(battle);
        await openWindow("tracker");
      },
    }),
  };

  static override PARTS = { battles: { template: templatePath("library/battles"), scrollable: [""] } };

  static async open(): Promise<ReadyBattles> {
    const rows = await Promise.all(
      Object.entries(READY_BATTLES).flatMap(([ruleset, kinds]) => kinds.map((kind) => rowOf(ruleset, kind))),
    );
    return ReadyBattles.single("ready", ReadyBattles, () => new ReadyBattles(rows));
  }

  override readonly live = false;

  constructor(private readonly battles: object[]) {
    super();
  }

  protected context() {
    return { battles: this.battles };
  }
}
