// An order that is given by keyboard leaves the focus on its piece, a whole field away from the offer to invoke.
const offerIn = (content: HTMLElement) => content.querySelector(".battleline-announcer")?.textContent;

/** Gives the function that, after a render, takes the focus from there to an offer that is new. */
export function watchForOffer(content: HTMLElement): () => void {
  const before = offerIn(content);
  return () => {
    if (
      offerIn(content) !== before &&
      content.querySelector(".battleline-battlefield [aria-pressed=true]:focus-visible")
    )
      content.querySelector<HTMLElement>("[data-action=invoke]")?.focus();
  };
}
