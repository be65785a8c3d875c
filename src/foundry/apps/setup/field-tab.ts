// The draft's Field tab: a palette, and the zones that are painted with it.
import { nameOf } from "../../../engine/muster.ts";
import { sideAt } from "../../../engine/sides.ts";
import { wholeArmies } from "../../../plans/draft/arrivals.ts";
import { rowsOf } from "../../../plans/draft/form-edit.ts";
import { brushesOf, changePainted, columnsOf, erase, itemAt, layersOf, paint } from "../../../plans/draft/paint.ts";
import { Draft } from "../../../referee/battle.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { editDraft } from "../../storage/drafts.ts";
import { draftAt, stored } from "../../storage/store.ts";
import { closest } from "../../ui/actions.ts";
import { FormDialog } from "../../ui/form-dialog.ts";
import { except, labelOf, optionsFor } from "../../ui/form-fields.ts";

const ERASER = "eraser";

function itemsIn({ display, plan }: Draft, zone: string) {
  return layersOf(display).flatMap((list) => {
    const item = itemAt(display, plan, list, zone);
    const brush = brushesOf(display).find(
      (one) => one.list === list && Object.entries(one.values).every(([name, value]) => item?.[name] === value),
    );
    if (!item || !brush || !display.forms.painting) return [];
    const label = narrator.say(display.forms.painting.caption(item));
    const side = item.army === plan.setup.armies[0]?.id ? "attacker" : "defender";
    const edit = item.id !== undefined && say("setup.paint.edit", { name: label });
    return [{ list, icon: brush.icon, tint: brush.tint, label, edit, side }];
  });
}

export class FieldTab {
  #brush: string | undefined;
  /** The one zone at which the Tab key stops. The arrow keys go on from there. */
  #cursor: string | undefined;

  constructor(private readonly draftId: string) {}

  get #chosen(): string | undefined {
    return this.#brush ?? brushesOf(draftAt(this.draftId).display)[0]?.id;
  }

  context() {
    const draft = draftAt(this.draftId);
    const { display, rules, plan } = draft;
    const { field, forms } = display;
    const armies = wholeArmies(rules, plan);
    const units = armies.flatMap((army, side) =>
      army.units.map((unit) => ({
        name: nameOf(unit),
        side: sideAt(side),
        place: forms.preview(unit, army, side).place,
      })),
    );
    const brushes = brushesOf(display).map(({ id, list, icon, tint, label, hint }) => ({
      id,
      list,
      icon,
      tint,
      label: narrator.say(label),
      hint: narrator.say(hint),
      chosen: id === this.#chosen,
    }));
    const zoneOf = ({ id, name }: (typeof field.rows)[number]["zones"][number]) => {
      const [items, place] = [itemsIn(draft, id), String(field.placeIn(id, 0))];
      return {
        id,
        name: plan.setup.places?.find(({ at }) => String(at) === place)?.name ?? narrator.say(name),
        items,
        tint: items.find(({ tint }) => tint)?.tint,
        units: units.filter((unit) => unit.place === place),
        tabindex: id === (this.#cursor ?? field.rows[0]?.zones[0]?.id) ? 0 : -1,
      };
    };
    const [attacker, defender] = armies.map(nameOf);
    return {
      attacker,
      defender,
      erasing: this.#chosen === ERASER,
      hint: brushes.find(({ chosen }) => chosen)?.hint ?? say("setup.paint.eraserHint"),
      palettes: layersOf(display).map((list) => ({
        label: labelOf([rules.id], list),
        brushes: brushes.filter((brush) => brush.list === list),
      })),
      rows: field.rows.map(({ zones }) => zones.map(zoneOf)),
    };
  }

  choose(brush: string): void {
    this.#brush = brush;
  }

  paint(zone: string, chosen = this.#chosen): Promise<void> {
    const { display } = draftAt(this.draftId);
    const brush = brushesOf(display).find(({ id }) => id === chosen);
    this.#cursor = zone;
    return editDraft(this.draftId, (plan) => (brush ? paint(display, plan, zone, brush) : erase(display, plan, zone)));
  }

  async edit(list: string, zone: string): Promise<void> {
    const { draftId } = this;
    const { display, rules, plan } = draftAt(draftId);
    const item = itemAt(display, plan, list, zone);
    if (!item || !display.forms.painting) return;
    await FormDialog.ask({
      title: narrator.say(display.forms.painting.caption(item)),
      fields: except(columnsOf(display, list), "id", display.field.placeField),
      values: item,
      subject: [draftId, list, item.id].join("."),
      isGone() {
        const draft = stored(draftId);
        return !(draft instanceof Draft && rowsOf(draft.plan.setup, list).some(({ id }) => id === item.id));
      },
      scopes: [`${rules.id}.${list}Form`, rules.id],
      options: { army: optionsFor(plan.setup.armies) },
      submitLabel: say("form.save"),
      submit: (_values, onto) => editDraft(draftId, (edited) => changePainted(display, edited, list, item.id, onto)),
    });
  }

  listen(element: HTMLElement): void {
    element.addEventListener("keydown", (event) => {
      const from = closest(event, "[data-action=paint]");
      if (!from) return;
      const zones = [...element.querySelectorAll<HTMLElement>("[data-action=paint]")];
      const width = from.closest("[role=row]")?.childElementCount ?? 1;
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
      const erases = event.key === "Delete" || event.key === "Backspace";
      if (step === undefined && !erases) return;
      // Foundry would pan the scene, or delete the tokens that are selected on it.
      event.preventDefault();
      event.stopPropagation();
      if (erases && !event.repeat) launch(() => this.paint(from.dataset.zone ?? "", ERASER));
      const to = step && zones[zones.indexOf(from) + step];
      if (!to) return;
      [from.tabIndex, to.tabIndex, this.#cursor] = [-1, 0, to.dataset.zone];
      to.focus();
    });
  }
}
