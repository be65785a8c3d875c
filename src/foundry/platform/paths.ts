import { inModule } from "../../files/troops.ts";

export const templatePath = (name: string): string => inModule(`templates/${name}.hbs`);
