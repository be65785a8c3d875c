// Long lists of traits. One that is closed shows what is ticked, and one that is open shows all that its search finds.
import { closest } from "./actions.ts";

const RANK = "input[type=number]";

const searchIn = (picker: Element | null) => picker?.querySelector<HTMLInputElement>("input[type=search]");
const rowsOf = (picker: Element) => [...(picker.nextElementSibling?.querySelectorAll<HTMLElement>("li") ?? [])];

function sift(picker: Element): void {
  const words = (searchIn(picker)?.value ?? "").toLowerCase().split(/\s+/);
  for (const row of rowsOf(picker)) {
    const text = row.textContent.toLowerCase();
    row.classList.toggle("battleline-is-unmatched", !words.every((word) => text.includes(word)));
  }
}

export function listenToPickers(app: Pick<foundry.applications.api.ApplicationV2, "element" | "setPosition">): void {
  const { element } = app;
  // A window grows when a fold opens, and would reach off the screen unless it were placed again.
  element.addEventListener("toggle", () => app.setPosition(), { capture: true });
  // A search is no edit, so the form does not hear of it.
  for (const type of ["input", "change"]) {
    const onEvent = (event: Event) => {
      const picker = closest(event, "[data-picker]");
      const row = closest(event, "[data-picks] li");
      row?.querySelector(RANK)?.toggleAttribute("disabled", !row.querySelector(":checked"));
      if (!picker) return;
      event.stopPropagation();
      sift(picker);
    };
    element.addEventListener(type, onEvent, { capture: true });
  }
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && closest(event, "[data-picker] input")) event.preventDefault();
  });
  element.addEventListener("click", (event) => {
    const picker = closest(event, "[data-picker] summary")?.parentElement;
    if (!picker || picker.hasAttribute("open")) return;
    // The search can take the focus only once it is shown, which a click would leave until after this.
    event.preventDefault();
    picker.toggleAttribute("open", true);
    searchIn(picker)?.focus();
  });
}

/** Notes the folds that are open, with their searches, and gives the function that puts them back after a render. */
export function rememberFolds(element: HTMLElement): () => void {
  const folds = () => [...element.querySelectorAll<HTMLDetailsElement>("details")];
  const keyOf = ({ dataset }: HTMLElement) => dataset.picker ?? "";
  const noted = folds().map((fold) => ({
    key: keyOf(fold),
    open: fold.open,
    query: searchIn(fold)?.value ?? "",
    top: fold.nextElementSibling?.scrollTop ?? 0,
  }));
  const focused = element.querySelector(":focus")?.id;
  return () => {
    for (const { key, open, query, top } of noted) {
      const fold = folds().find((one) => keyOf(one) === key);
      if (fold) fold.open = open;
      const search = fold && searchIn(fold);
      if (!fold || !search) continue;
      search.value = query;
      sift(fold);
      fold.nextElementSibling?.scrollTo({ top });
    }
    if (focused) element.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus({ preventScroll: true });
  };
}
