import { dataOr, listOr, textOr } from "../objects.ts";

export const diceConfig = { randomUniform: (): number => Math.random() };

interface Die {
  number: number;
  faces: number;
  modifiers: string[];
  /** The faces that count. */
  values: number[];
}

const TERM = /^([+-]?)(?:(\d{0,2})d([1-9]\d{0,3})(kh|kl)?|(\d+))$/i;

/** Sums of whole numbers and of dice, which may keep their highest or lowest. */
export class Roll {
  dice: Die[] = [];
  total: number | undefined;

  constructor(readonly formula: string) {}

  static fromJSON(json: string): Roll {
    const data = dataOr(JSON.parse(json));
    return Object.assign(new Roll(textOr(data.formula)), { dice: listOr(data.dice), total: data.total });
  }

  evaluate(): Promise<this> {
    if (this.total !== undefined) throw new Error("A Roll can be evaluated only once.");
    this.total = this.formula
      .replaceAll(" ", "")
      .split(/(?=[+-])/)
      .reduce((total, term) => total + this.#valueOf(term), 0);
    return Promise.resolve(this);
  }

  #valueOf(term: string): number {
    const [matched, sign, count, sides, keep, flat] = TERM.exec(term) ?? [];
    if (!matched) throw new Error(`The practice table cannot roll "${this.formula}".`);
    const factor = sign === "-" ? -1 : 1;
    if (flat) return factor * Number(flat);

    const faces = Number(sides);
    const rolled = Array.from({ length: Number(count || 1) }, () =>
      Math.ceil((1 - diceConfig.randomUniform()) * faces),
    );
    const values = keep ? [keep === "kh" ? Math.max(...rolled) : Math.min(...rolled)] : rolled;
    this.dice.push({ number: rolled.length, faces, modifiers: keep ? [keep] : [], values });
    return factor * values.reduce((sum, value) => sum + value, 0);
  }
}
