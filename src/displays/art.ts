import { sideAt } from "../engine/sides.ts";
import { iconFile, inModule } from "../files/troops.ts";

export const iconPath = (name: string): string => inModule(iconFile(name));

/** The picture of an order whose button has this Font Awesome icon. */
export const orderPicture = (icon: string): string => iconPath(`order-${icon}`);

/** One of Battleline's own pictures as a token in an army's colour. Any other picture is its own token. */
export const tokenPath = (img: string, side: number): string =>
  img.replace(/^modules\/battleline\/icons\//, inModule(`tokens/${sideAt(side)}/`));
