// A network between a page and the table that a test can break.

/** Runs in the page. Each rule holds back the next frame that has all of its words. */
export function installFaultyNetwork() {
  const net = (window.net = { rules: [], sockets: [], offline: false, stalled: undefined });

  window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
      // The table answers no socket at any other path.
      super(net.offline ? url.replace("socket.io", "offline") : url, ...rest);
      net.sockets.push(this);
      if (net.offline) setTimeout(() => this.close());
    }

    send(frame) {
      if (net.stalled) return void net.stalled.push(() => this.send(frame));
      const index = net.rules.findIndex((words) => words.every((word) => String(frame).includes(word)));
      if (index >= 0) net.rules.splice(index, 1);
      else if (this.readyState === WebSocket.OPEN) super.send(frame);
    }
  };
}

export const JOURNAL_WRITE = ['"modify"', '"JournalEntry"', '"entries"'];
export const CARD = ['"modify"', '"ChatMessage"'];

export const hold = ({ page }, words) => page.evaluate((rule) => void net.rules.push(rule), words);

export const untilHeld = ({ page }) => page.waitForFunction(() => net.rules.length === 0);

/** Nothing that a page sends gets through until the user has done all of `haste`. */
export async function beforeAnyAnswer({ page }, haste) {
  await page.evaluate(() => void (net.stalled = []));
  await haste();
  await page.evaluate(() => {
    const { stalled } = net;
    net.stalled = undefined;
    for (const send of stalled) send();
  });
}

export async function cutOff({ page }) {
  await page.evaluate(() => {
    const gone = new Promise((resolve) => game.socket.on("disconnect", resolve));
    net.offline = true;
    for (const socket of net.sockets) socket.close();
    return gone;
  });
}

export const reconnect = ({ page }) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        game.socket.on("connect", resolve);
        net.offline = false;
      }),
  );
