// How Crusade's orders are told.
import { type Phrase, phrase, type Ref } from "../../engine/phrase.ts";
import {
  type Account,
  asWritten,
  by,
  hasNote,
  isSame,
  notesIn,
  shifted,
  silent,
  type Telling,
  whole,
} from "../telling/clause.ts";
import { invocation } from "../telling/invocation.ts";

const FAILED_SPELL = ["crusade.report.spellFailed", "crusade.report.countered", "crusade.report.counteredUnseen"];

const hunt = (key: string) => (told: Phrase, account: Account) =>
  hasNote(account, "crusade.report.found") ? [] : by("character", key)(told);

const isSpent = (character: Ref, account: Account) =>
  notesIn(account, "crusade.report.overwhelmed", "crusade.report.down").some(({ values }) =>
    isSame(values?.character, character),
  );

export const crusadeTelling: Telling = {
  headlines: {
    "crusade.headline.charge": (told, account) =>
      by("unit", hasNote(account, "crusade.report.outflanked") ? "told.crusade.flank" : "told.crusade.charge")(told),
    "crusade.headline.fight": by("unit", "told.crusade.fight"),
    "crusade.headline.shoot": by("unit", "told.crusade.shoot"),
    "crusade.headline.bombard": by("unit", "told.crusade.bombard"),
    "crusade.headline.blast": by("unit", "told.crusade.blast"),
    "crusade.headline.batter": by("unit", "told.crusade.batter"),
    "crusade.headline.batterUnseen": whole("told.crusade.batterUnseen"),
    "crusade.headline.move": by("unit", "told.crusade.move"),
    "crusade.headline.withdraw": silent,
    "crusade.headline.commandArmy": silent,
    "crusade.headline.favor": by("unit", "told.crusade.favor"),
    "crusade.headline.raiseSpirits": by("unit", "told.crusade.raiseSpirits"),
    "crusade.headline.leadFront": whole("told.crusade.leadFront"),
    "crusade.headline.leadRear": whole("told.crusade.leadRear"),
    "crusade.headline.join": by("character", "told.crusade.join"),
    "crusade.headline.takeCommand": by("character", "told.crusade.takeCommand"),
    "crusade.headline.leave": by("character", "told.crusade.leave"),
    "crusade.headline.cast.damage": (told, account) =>
      by("character", hasNote(account, ...FAILED_SPELL) ? "told.crusade.castInVain" : "told.crusade.cast")(told),
    "crusade.headline.cast.hex": (told, account) =>
      by("character", hasNote(account, ...FAILED_SPELL) ? "told.crusade.hexInVain" : "told.crusade.hex")(told),
    "crusade.headline.hunt": hunt("told.crusade.hunt"),
    "crusade.headline.huntHero": hunt("told.crusade.huntHero"),
    "crusade.headline.duel": (told, account) =>
      hasNote(account, "crusade.report.felled") ? [] : by("character", "told.crusade.duel")(told),
    "crusade.headline.heroFight": by("character", "told.crusade.heroFight"),
    "crusade.headline.strike": by("character", "told.crusade.strike"),
    "crusade.headline.consequence.wound": silent,
    "crusade.headline.consequence.fall": silent,
    "invoke.headline.bonus": invocation,
    "invoke.headline.reroll": invocation,
    "crusade.headline.endRound": whole("told.crusade.endRound"),
  },
  notes: {
    "crusade.report.broken": by("unit", "told.crusade.broken"),
    "crusade.report.shattered": by("unit", "told.crusade.shattered"),
    "crusade.report.wiped": by("unit", "told.wiped"),
    "crusade.report.withdrawn": by("unit", "told.crusade.withdrawn"),
    "crusade.report.returnFire": by("unit", "told.crusade.returnFire"),
    "crusade.report.tie": whole("told.crusade.tie"),
    "crusade.report.countered": by("character", "told.crusade.countered"),
    "crusade.report.counteredUnseen": asWritten,
    "crusade.report.down": by("character", "told.crusade.down"),
    "crusade.report.up": by("character", "told.crusade.up"),
    "crusade.report.overwhelmed": by("character", "told.crusade.overwhelmed"),
    "crusade.report.felled": by("character", "told.crusade.felled"),
    "crusade.report.foeHurt": (_told, account) =>
      hasNote(account, "crusade.report.felled") ? [] : by("character", "told.crusade.foeHurt")(account.headline),
    "crusade.report.found": by("character", "told.crusade.found"),
    "crusade.report.foundNobody": by("character", "told.crusade.foundNobody"),
    "crusade.report.noKills": (_told, { headline }) => by("character", "told.crusade.noKills")(headline),
    "crusade.report.wonFavor": by("army", "told.crusade.wonFavor"),
    "crusade.report.noFavor": whole("told.crusade.noFavor"),
    "crusade.report.breached": by("wall", "told.wallFell"),
    "crusade.report.wall": by("wall", "told.crusade.wall"),
    "crusade.report.weather.clear": whole("told.crusade.weather.clear"),
    "crusade.report.weather.fog": whole("told.crusade.weather.fog"),
    "crusade.report.weather.rain": whole("told.crusade.weather.rain"),
  },
  changes: {
    "crusade.stat.morale": shifted("told.moraleLost", "told.moraleGained"),
    "crusade.stat.stress": (change, account) =>
      isSpent(change.of, account) ? [] : shifted(undefined, "told.crusade.stress")(change),
    "crusade.stat.wounds": shifted(undefined, "told.crusade.wounds"),
    "crusade.stat.kills": (change, account) =>
      account.headline.key === "crusade.headline.heroFight" ? shifted(undefined, "told.crusade.kills")(change) : [],
    "crusade.stat.fatePoints": (change, account) =>
      account.headline.key === "headline.adjust"
        ? shifted("told.crusade.fateSpent", "told.crusade.fateGained")(change)
        : [],
  },
  // Any other order is an event of its own, but an army's march is one.
  topicOf: ({ round }, { order }) => (order === "move" ? phrase("card.topic.movement", { round }) : undefined),
};
