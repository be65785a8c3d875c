export interface Figure {
  /** The key of its name. */
  label: string;
  value: number;
  max?: number;
}
