// A scene as the plans see it.
import type { Display } from "../../displays/display.ts";
import { Battlefield } from "../../plans/scene/battlefield.ts";
import type { Ground, Point } from "../../plans/scene/ground.ts";

export function groundOf({ dimensions, regions, drawings }: Scene): Ground {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const own = regions.contents.flatMap((region) => {
    const { ruleset, zone, labelled } = region.flags.battleline ?? {};
    const contains = (point: Point) => region.testPoint({ ...point, elevation: 0 });
    return ruleset && zone ? [{ ruleset, zone, labelled, contains }] : [];
  });
  const labels = drawings.contents
    .filter(({ flags }) => "battleline" in flags)
    .map(({ _source: { x, y, shape } }) => ({
      x,
      y,
      width: (shape.width ?? 0) / size,
      height: (shape.height ?? 0) / size,
    }));
  return { size, sceneX, sceneY, sceneWidth, sceneHeight, regions: own, labels };
}

export const fieldOf = (scene: Scene, display: Display): Battlefield => new Battlefield(groundOf(scene), display);
