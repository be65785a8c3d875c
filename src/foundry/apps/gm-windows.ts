// The windows that only a GM opens, as one script that players never load.
export { Aftermath } from "./aftermath/aftermath.ts";
export { BattleList } from "./battle-list.ts";
export { Reinforcements } from "./setup/reinforcements.ts";
export { dropTroop, TroopBrowser } from "./library/troop-browser.ts";
export { addToken, battleFromScene, deployUnits, layBattlefield } from "../scene/commands.ts";
export { createFromFile, exportBattle } from "./transfer.ts";
export { ForecastWindow } from "./forecast/forecast.ts";
