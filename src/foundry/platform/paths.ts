export const templatePath = (name: string): string => `modules/battleline/templates/${name}.hbs`;

export const scriptPath = (name: string): string => `modules/battleline/scripts/${name}.js`;
