// Who commands what, and so who may give which order.
import { ruleFor } from "../engine/order.ts";
import { phrase, type Phrase, type Ref, sameRef } from "../engine/phrase.ts";
import type { Fields, Order } from "../engine/ruleset.ts";
import { type BattleState, pieceAt, piecesOf, refsOf } from "../engine/state.ts";
import { plainView, type View, type Viewer } from "../engine/view.ts";
import type { Battle } from "./battle.ts";
import { playersAt, type Table, type TableUser } from "./table.ts";

export class Control {
  /** `state` is given where it is ahead of the battle's own, in the middle of a batch. */
  constructor(
    private readonly battle: Battle,
    private readonly table: Table,
    private readonly state: BattleState = battle.state,
  ) {}

  /** Whether the piece is this user's own: they own its actor, or the GM handed it to them. */
  holds(user: TableUser, ref: Ref): boolean {
    if (this.battle.handed.some((handed) => handed.user === user.id && sameRef(handed.piece, ref))) return true;
    const actor = pieceAt(this.state, ref)?.actor;
    return typeof actor === "string" && this.table.owns(user.id, actor);
  }

  commands(user: TableUser, ref: Ref): boolean {
    return (
      user.isGM ||
      this.holds(user, ref) ||
      this.battle.rules.superiors(this.state, ref).some((above) => this.commands(user, above))
    );
  }

  /** The connected players who command a piece. */
  playersOf(ref: Ref): TableUser[] {
    return this.table.users.filter((user) => user.active && !user.isGM && this.commands(user, ref));
  }

  /** The armies, characters and units that no player commands, connected or not. */
  unattended(): Ref[] {
    const all = playersAt(this.table);
    return refsOf(this.state).filter((ref) => !all.some((player) => this.commands(player, ref)));
  }

  #heldBy(user: TableUser) {
    return piecesOf(this.state).filter(({ ref }) => this.holds(user, ref));
  }

  /** The armies in which a player holds anything. */
  armiesOf(user: TableUser, held = this.#heldBy(user)): string[] {
    return [...new Set(held.map(({ piece }) => piece.army))];
  }

  /** A player, as far as secrets are concerned. */
  viewerOf(user: TableUser): Viewer {
    const held = this.#heldBy(user);
    return {
      armies: this.armiesOf(user, held),
      characters: held.filter(({ ref }) => ref.kind === "character").map(({ ref }) => ref.id),
      hideEnemyNumbers: this.table.settings.hideEnemyNumbers,
      hideEnemyNames: this.table.settings.hideEnemyNames,
    };
  }

  viewFor(user: TableUser): View {
    return user.isGM ? plainView(this.state) : this.battle.rules.view(this.state, this.viewerOf(user));
  }

  /** Why a user may not give a well-formed order, if they may not. `written` is the order as they sent it. */
  objection(user: TableUser, order: Order, written: Fields = order): Phrase | undefined {
    if (user.isGM) return undefined;
    const rule = ruleFor(this.battle.rules, order.order);
    const sent = (fields: readonly string[] = []) => fields.find((field) => (written[field] ?? null) !== null);
    const givers = rule.givenBy?.(this.state, order);
    if (!givers) return phrase("authority.gmOrder");
    if (!givers.some((giver) => this.commands(user, giver))) return phrase("authority.notYours");
    if (sent(["dice"])) return phrase("authority.dice");
    const gmField = sent(rule.gmFields);
    if (gmField) return phrase("authority.gmField", { field: gmField });
    const answerField = sent(rule.answerFields);
    return answerField ? phrase("authority.answerField", { field: answerField }) : undefined;
  }
}
