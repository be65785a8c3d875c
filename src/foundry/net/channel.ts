export const CHANNEL = "module.battleline";
