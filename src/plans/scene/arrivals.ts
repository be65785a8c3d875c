// A unit that a scenario or a split brings on gets a token by itself, once, and loses it if its arrival is undone.
import { START } from "../../engine/log.ts";
import type { Battle } from "../../referee/battle.ts";
import { undeployed } from "./deploy.ts";
import { arrivalOf, isLive, type Link } from "./link.ts";

interface Arrivals<Token> {
  /** The units that need a token. */
  coming: string[];
  /** The tokens of units whose arrival has been undone. */
  going: Token[];
  /** What `served` is once these are made and deleted. */
  served: string[];
}

/** `served` lists the arrivals that have had a token, so that one which the GM deletes is not made again. */
export function planArrivals<Token extends { link: Link | undefined }>(
  battle: Battle,
  tokens: readonly Token[],
  served: readonly string[],
): Arrivals<Token> {
  const { state, log } = battle;
  // The GM's own reinforcements are left to Deploy, since they may be tokens that are about to be linked.
  const arrived = state.units
    .map(({ id }) => id)
    .filter((id) => !log.start.units.some((unit) => unit.id === id) && arrivalOf(battle, id) === START);
  const links = tokens.map(({ link }) => link).filter((link) => isLive(link, battle));
  const lacking = links.length > 0 ? undeployed(battle, links) : [];
  const coming = arrived.filter((id) => lacking.includes(id) && !served.includes(id));
  return {
    coming,
    going: tokens.filter(
      ({ link }) => link?.battle === battle.id && served.includes(link.unit) && !arrived.includes(link.unit),
    ),
    served: arrived.filter((id) => [...served, ...coming].includes(id) || links.some(({ unit }) => unit === id)),
  };
}
