// A scene as the plans see it.
import type { Display } from "../../displays/display.ts";
import { Battlefield } from "../../plans/scene/battlefield.ts";
import type { Ground, Point } from "../../plans/scene/ground.ts";

export function groundOf({ dimensions: { size, sceneX, sceneY, sceneWidth, sceneHeight }, regions }: Scene): Ground {
  const own = regions.contents.flatMap((region) => {
    const { ruleset, zone } = region.flags.battleline ?? {};
    const contains = (point: Point) => region.testPoint({ ...point, elevation: 0 });
    return ruleset && zone ? [{ ruleset, zone, contains }] : [];
  });
  return { size, sceneX, sceneY, sceneWidth, sceneHeight, regions: own };
}

export const fieldOf = (scene: Scene, display: Display): Battlefield => new Battlefield(groundOf(scene), display);
