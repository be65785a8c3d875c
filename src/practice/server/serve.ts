// Serves the practice table to this computer alone.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server as HttpServer } from "node:http";
import sirv from "sirv";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { OperationSchema, type Outcome, type Welcome } from "../protocol.ts";
import type { World } from "./world.ts";

export interface TableOptions {
  world: World;
  generation: number;
  /** The folder with the table's own page. */
  pageFolder: string;
  module: { id: string; folder: string };
}

const LOOPBACK = "127.0.0.1";
const LARGEST_MESSAGE = 100e6;

/** Turns away a page on another site, and a foreign host name that has been pointed at this computer. */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function seat(sockets: Server, { world, generation, module }: TableOptions): void {
  const users = new Map<Socket, string>();
  const online = () => [...new Set(users.values())];

  sockets.on("connection", (socket) => {
    const known = world.data.documents.User;
    const user = (known.find(({ _id }) => _id === socket.handshake.auth.user) ?? known[0])?._id ?? "";
    users.set(socket, user);
    socket.emit("welcome", {
      world: world.atLogin,
      generation,
      moduleId: module.id,
      user,
      online: online(),
    } satisfies Welcome);
    socket.broadcast.emit("online", online());

    socket.on("modify", (requested: unknown, answer: (outcome: Outcome) => void) => {
      try {
        const done = world.apply(user, v.parse(OperationSchema, requested));
        socket.broadcast.emit("modified", done, user);
        answer({ done });
      } catch (error) {
        answer({ error: error instanceof Error ? error.message : String(error) });
      }
    });

    socket.on("packed", (pack: unknown, answer: (sources: unknown[]) => void) =>
      answer(world.data.documents.Packed.filter((entry) => entry.pack === pack).map(({ source }) => source)),
    );

    // As in Foundry, the sender gets no echo, and the server adds who sent it.
    const channel = `module.${module.id}`;
    socket.on(channel, (data: unknown) => socket.broadcast.emit(channel, data, user));

    socket.on("disconnect", () => {
      users.delete(socket);
      sockets.emit("online", online());
    });
  });
}

/** Has a web server answer for the table. */
export function attachTable(http: HttpServer, options: TableOptions): Server {
  const modulePrefix = `/modules/${options.module.id}/`;
  const page = sirv(options.pageFolder, { dev: true });
  const moduleFiles = sirv(options.module.folder, { dev: true });

  http.on("request", (request, response) => {
    if (!isOwn(request)) {
      response.writeHead(403).end("The practice table answers only at its own address.");
    } else if (request.url?.startsWith(modulePrefix)) {
      request.url = request.url.slice(modulePrefix.length - 1);
      moduleFiles(request, response);
    } else {
      page(request, response);
    }
  });
  const sockets = new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: LARGEST_MESSAGE,
    allowRequest: (request, decide) => decide(undefined, isOwn(request)),
  });
  seat(sockets, options);
  return sockets;
}

/** Gives the server's address. */
export async function listen(http: HttpServer, port: number): Promise<string> {
  await once(http.listen(port, LOOPBACK), "listening");
  const address = http.address();
  return `http://${LOOPBACK}:${typeof address === "object" && address ? address.port : port}/`;
}

export function serve({ port, ...options }: TableOptions & { port: number }): Promise<string> {
  const http = createServer();
  attachTable(http, options);
  return listen(http, port);
}
