// A network between a page and the table that a test can break.

/** Runs in the page. Each rule takes the next frame that holds all of its words. */
export function installFaultyNetwork() {
  const net = (window.net = { rules: [], held: [], sockets: [], offline: false });
  const FAULTS = {
    hold: (frame, pass) => net.held.push(() => pass(frame)),
    lose: () => {},
    late: (frame, pass) => setTimeout(() => pass(frame), 300),
    twice: (frame, pass) => [0, 300].forEach((delay) => setTimeout(() => pass(frame), delay)),
    reject: (frame, pass) =>
      pass(frame.replace(/"action":"\w+"/, '"action":"update"').replaceAll('"_id":"', '"_id":"no')),
  };

  function carry(way, frame, pass) {
    const index = net.rules.findIndex(
      (rule) => rule.way === way && rule.words.every((word) => String(frame).includes(word)),
    );
    const [rule] = index < 0 ? [] : net.rules.splice(index, 1);
    if (rule) FAULTS[rule.fault](frame, pass);
    else pass(frame);
  }

  window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
      // The table answers no socket at any other path.
      super(net.offline ? url.replace("socket.io", "offline") : url, ...rest);
      net.sockets.push(this);
      if (net.offline) setTimeout(() => this.close());
    }

    send(frame) {
      carry("out", frame, (passed) => this.readyState === WebSocket.OPEN && super.send(passed));
    }

    set onmessage(listener) {
      super.onmessage = listener && (({ data }) => carry("in", data, (passed) => listener({ data: passed })));
    }
  };
}

export const REQUEST = ['"type":"request"'];
export const JOURNAL_WRITE = ['"modify"', '"JournalEntry"', '"entries"'];
export const CARD = ['"modify"', '"ChatMessage"'];

/** `way` is "in" or "out", as the page sees it. */
export const spoil = ({ page }, fault, words, way = "out") =>
  page.evaluate((rule) => void net.rules.push(rule), { fault, words, way });

export const untilHeld = ({ page }) => page.waitForFunction(() => net.held.length > 0);
export const letThrough = ({ page }) => page.evaluate(() => net.held.splice(0).forEach((pass) => pass()));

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
