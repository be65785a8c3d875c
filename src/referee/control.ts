// Who commands what, and so who may give which order.
import { phrase, type Phrase, type Ref, sameRef } from "../engine/phrase.ts";
import { ruleFor } from "../engine/order.ts";
import type { Fields, Order } from "../engine/ruleset.ts";
import { type BattleState, pieceAt, piecesOf, refsOf } from "../engine/state.ts";
import { plainView, type View } from "../engine/view.ts";
import { actorAt, isLentTo } from "../foundry/hosts/lookup.ts";
import type { Battle } from "./battle.ts";
import { isOn } from "../foundry/platform/settings.ts";

export const players = (): User[] => game.users.filter(({ isGM }) => !isGM);

export class Control {
  /** `state` is given where it is ahead of the battle's own, in the middle of a batch. */
  constructor(
    private readonly battle: Battle,
    private readonly state: BattleState = battle.state,
  ) {}

  /** Whether the piece is this user's own: they own its actor, or the GM handed it to them. */
  holds(user: User, ref: Ref): boolean {
    if (this.battle.handed.some((handed) => handed.user === user.id && sameRef(handed.piece, ref))) return true;
    const actor = actorAt(pieceAt(this.state, ref)?.actor);
    return actor !== undefined && actor.testUserPermission(user, "OWNER") && !isLentTo(actor, user);
  }

  commands(user: User, ref: Ref): boolean {
    return (
      user.isGM ||
      this.holds(user, ref) ||
      this.battle.rules.superiors(this.state, ref).some((above) => this.commands(user, above))
    );
  }

  /** The connected players who command a piece. */
  playersOf(ref: Ref): User[] {
    return game.users.filter((user) => user.active && !user.isGM && this.commands(user, ref));
  }

  /** The armies, characters and units that no player commands, connected or not. */
  unattended(): Ref[] {
    const all = players();
    return refsOf(this.state).filter((ref) => !all.some((player) => this.commands(player, ref)));
  }

  #heldBy(user: User) {
    return piecesOf(this.state).filter(({ ref }) => this.holds(user, ref));
  }

  /** The armies in which a player holds anything. */
  armiesOf(user: User, held = this.#heldBy(user)): string[] {
    return [...new Set(held.map(({ piece }) => piece.army))];
  }

  viewFor(user: User): View {
    if (user.isGM) return plainView(this.state);
    const held = this.#heldBy(user);
    return this.battle.rules.view(this.state, {
      armies: this.armiesOf(user, held),
      characters: held.filter(({ ref }) => ref.kind === "character").map(({ ref }) => ref.id),
      hideEnemyNumbers: isOn("hideEnemyNumbers"),
      hideEnemyNames: isOn("hideEnemyNames"),
    });
  }

  /** Why a user may not give a well-formed order, if they may not. `written` is the order as they sent it. */
  objection(user: User, order: Order, written: Fields = order): Phrase | undefined {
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
