// Tells Foundry's types about Battleline's models, flags and settings. Nothing here runs.
import type { BattleRecord } from "../files/record.ts";
import type { CardFlags } from "../referee/cards.ts";
import type { TokenFlags } from "./hosts/tokens.ts";
import type { UnitModel } from "./hosts/unit-model.ts";
import type { RegionFlags } from "./scene/battlefield.ts";
import type { BattleHooks } from "./storage/announce.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig extends BattleHooks {}
  }

  interface DataModelConfig {
    Actor: Record<`battleline.${string}Unit`, typeof UnitModel>;
  }

  interface FlagConfig {
    Actor: { battleline: Record<string, Record<string, string | number | boolean | null>> };
    Token: { battleline: TokenFlags };
    Region: { battleline: RegionFlags };
    ChatMessage: { battleline: CardFlags };
    JournalEntry: { battleline: BattleRecord };
  }

  interface SettingConfig {
    "battleline.activeBattle": string;
    "battleline.trackerOpen": boolean;
    "battleline.cardPerRound": boolean;
    "battleline.playersRoll": boolean;
    "battleline.acceptChatRolls": boolean;
    "battleline.declareFirst": boolean;
    "battleline.hideEnemyNumbers": boolean;
    "battleline.hideEnemyNames": boolean;
    "battleline.withoutActors": boolean;
    "battleline.hostMapping": string;
    "core.messageMode": string;
  }
}
