// Tells Foundry's types about Battleline's models, flags and settings. Nothing here runs.
import type { BattleRecord } from "../files/record.ts";
import type { RegionFlags } from "../plans/scene/ground.ts";
import type { CardFlags } from "../referee/card-flags.ts";
import type { TokenFlags } from "./hosts/tokens.ts";
import type { UnitModel } from "./hosts/unit-schema.ts";
import type { BattleHooks } from "./storage/announce.ts";

/** One segment of a token's move: `chain` holds those before it, and `pending` what is still to come. */
interface Movement {
  chain: readonly string[];
  pending: { waypoints: readonly object[] };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig extends BattleHooks {
      preMoveToken: (token: TokenDocument, movement: Movement, operation: object) => void;
      moveToken: (token: TokenDocument, movement: Movement, operation: object, user: User) => void;
    }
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
    "battleline.banners": boolean;
    "battleline.tutorialDismissed": string;
    "battleline.cardPerRound": boolean;
    "battleline.playersRoll": boolean;
    "battleline.acceptChatRolls": boolean;
    "battleline.playersInvoke": boolean;
    "battleline.declareFirst": boolean;
    "battleline.hideEnemyNumbers": boolean;
    "battleline.hideEnemyNames": boolean;
    "battleline.withoutActors": boolean;
    "battleline.hostMapping": string;
    "core.messageMode": string;
  }
}
