export const QUALITIES = ["levy", "militia", "professional", "elite"] as const;
type Quality = (typeof QUALITIES)[number];

interface QualityNumbers {
  skill: number;
  baseMorale: number;
  /** The DR of a fight against this many of its soldiers (C14). */
  difficulty: { 4: number; 5: number };
  duelSkill: number;
  duelStress: number;
}

/** C1 */
export const QUALITY: Record<Quality, QualityNumbers> = {
  levy: { skill: 1, baseMorale: 4, difficulty: { 4: 5, 5: 6 }, duelSkill: 2, duelStress: 3 },
  militia: { skill: 2, baseMorale: 5, difficulty: { 4: 6, 5: 7 }, duelSkill: 2, duelStress: 3 },
  professional: { skill: 2, baseMorale: 6, difficulty: { 4: 7, 5: 8 }, duelSkill: 3, duelStress: 4 },
  elite: { skill: 3, baseMorale: 7, difficulty: { 4: 7, 5: 8 }, duelSkill: 3, duelStress: 4 },
};
