// How battles are linked: by camps into a campaign, and by copying.
import type { Chapter, Lineage } from "../files/receipts.ts";
import type { Battle, Snapshot } from "../referee/battle.ts";
import { eventOf, mayBeApplied } from "./aftermath/plan.ts";

export function nextChapter({
  id,
  name,
  lineage: { chapter },
}: Snapshot): Pick<Chapter, "campaign" | "title" | "number"> {
  return { campaign: chapter?.campaign ?? id, title: chapter?.title ?? name, number: (chapter?.number ?? 1) + 1 };
}

/** A copy stands beside its original in the campaign, and costs no actor what the original has. */
export function lineageOfCopy(source: Battle): Lineage {
  const { chapter } = source.lineage;
  // Earlier versions left no marks on actors.
  const unmarked = source.receipt?.writes.some(
    ({ mark, field }) => !mark && field !== "honours" && field !== "fullStrength",
  );
  return {
    chapter: chapter && { ...chapter, camp: undefined },
    original: eventOf(source),
    applied: unmarked || mayBeApplied(source),
  };
}

interface Listed {
  id: string;
  name: string;
  archived?: boolean;
  chapter?: Chapter;
}

interface Group<Row> {
  /** Set on a campaign. A battle that is in none is a group by itself. */
  title?: string;
  battles: (Row & { number?: number })[];
}

/** Each campaign's battles together and in order. Groups go by name, and those that are all archived go last. */
export function inCampaigns<Row extends Listed>(
  rows: readonly Row[],
  compare: (one: string, other: string) => number,
): Group<Row>[] {
  const members = new Map<string, Row[]>();
  for (const row of rows) {
    const campaign = row.chapter?.campaign ?? row.id;
    members.set(campaign, [...(members.get(campaign) ?? []), row]);
  }
  const groups = [...members].map(([campaign, own]): Group<Row> => {
    const chapter = own.find((row) => row.chapter)?.chapter;
    if (!chapter) return { battles: own };
    const battles = own.map((row) => ({ ...row, number: row.chapter?.number ?? 1 }));
    return {
      title: own.find(({ id }) => id === campaign)?.name ?? chapter.title,
      battles: battles.sort((one, other) => one.number - other.number || compare(one.name, other.name)),
    };
  });
  const isShelved = ({ battles }: Group<Row>) => Number(battles.every(({ archived }) => archived));
  const nameOf = ({ title, battles }: Group<Row>) => title ?? battles[0]?.name ?? "";
  return groups.sort((one, other) => isShelved(one) - isShelved(other) || compare(nameOf(one), nameOf(other)));
}
