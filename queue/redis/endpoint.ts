import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { InputError } from "../../games/input-error.js";

export interface Endpoint {
  /** With its credentials. */
  readonly url: string;
  /** Without them: the only form that may be shown. */
  readonly address: string;
  readonly tls: ConnectionOptions | undefined;
}

/** Left to itself, ioredis takes only a lower-case rediss:// for TLS, and sends no server name. */
export function endpointOf(text: string): Endpoint {
  try {
    const url = new URL(text);
    const { protocol, username, password, hostname, port, pathname, search, hash } = url;
    decodeURIComponent(username + password);
    // An @ after the host means that a password held a bare # or ?, and that the "host" is a piece of it.
    const wellFormed =
      /^rediss?:$/.test(protocol) &&
      hostname !== "" &&
      /^\/?\d*$/.test(pathname) &&
      !(search + hash).includes("@");
    const servername = isIP(hostname.replace(/^\[|\]$/g, "")) ? undefined : hostname;
    const tls = protocol === "rediss:" ? { servername } : undefined;
    // ioredis would let the query overrule the scheme.
    if (tls !== undefined) url.searchParams.delete("tls");
    if (wellFormed) return { url: url.href, address: `${protocol}//${hostname}:${port || 6379}`, tls };
  } catch {
    // The same error serves. It does not repeat the text, which may hold a password.
  }
  throw new InputError(
    "--redis: expected redis://host[:port][/db] or rediss://, with any user:password@ before the host, percent-encoded",
  );
}
