// No leading slash: it would break behind a route prefix.
const ROOT = "modules/battleline";

export const templatePath = (name: string): string => `${ROOT}/templates/${name}.hbs`;
export const iconPath = (name: string): string => `${ROOT}/icons/${name}.svg`;
