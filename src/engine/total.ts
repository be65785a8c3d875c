export const totalOf = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);
