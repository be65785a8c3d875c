// With LAG set to a number of milliseconds, the table answers up to that much later. It shows up tests that rely on luck.
import { setTimeout as sleep } from "node:timers/promises";

const LONGEST = Number(process.env.LAG ?? 0);

/** Mostly short, so that the few long ones are overtaken. */
const lag = () => sleep(Math.random() ** 4 * LONGEST);

export function addLag(http, sockets) {
  if (LONGEST === 0) return;
  const answerers = http.listeners("request");
  http.removeAllListeners("request").on("request", async (request, response) => {
    await lag();
    for (const answer of answerers) answer(request, response);
  });
  sockets.engine.on("connection", (connection) => {
    const write = connection.write.bind(connection);
    let earlier = Promise.resolve();
    connection.write = (...frame) => void (earlier = Promise.all([earlier, lag()]).then(() => write(...frame)));
  });
}
