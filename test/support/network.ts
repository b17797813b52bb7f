// Two witnesses of the app's use of the network: Chromium's own log, and Node's channels.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import type { App } from './app';

const NODE_CHANNELS = ['net.client.socket', 'net.server.socket', 'udp.socket'];

/** Chromium's switches. Whatever it tries is written to `file`, and cannot leave the machine. */
export function loggingNetworkTo(file: string) {
  return [
    `--log-net-log=${file}`,
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
}

/**
 * Every request, name lookup and socket in that file so far, in order. It has an event a line, and
 * is not always closed when the app ends, so it is read by its whole lines.
 */
export function chromiumContacts(file: string) {
  const [head, , ...lines] = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1);
  const { constants } = JSON.parse(head!.replace(/,$/, '}'));
  const events = lines.map((line) => JSON.parse(line.replace(/,$/, '')));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, id]) => [id, name]));

  return events.flatMap(({ type, params }) => {
    const name = names.get(type)!;
    if (/^(http|ws)s?:/.test(params?.url)) return [`request ${params.url}`];
    if (/^(HOST_RESOLVER_MANAGER_(REQUEST|JOB)|DNS_TRANSACTION)$/.test(name)) return ['lookup'];
    return /^(SOCKET_ALIVE|(TCP|UDP)_CONNECT)$/.test(name) ? ['socket'] : [];
  });
}

/** Gives a way to ask which sockets the main process has opened since. */
export async function watchNodeSockets({ electron }: App) {
  const opened = await electron.evaluateHandle((_, channels) => {
    const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
    const seen: string[] = [];
    channels.forEach((channel) => subscribe(channel, () => seen.push(channel)));
    return seen;
  }, NODE_CHANNELS);
  return () => opened.jsonValue();
}

/** Makes the app call a server of the test's own, by Chromium and by Node. Gives its address. */
export async function callOwnServer({ electron }: App) {
  const server = http.createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  await electron.evaluate(async ({ session }, address) => {
    session.defaultSession.webRequest.onBeforeRequest(null);
    await session.defaultSession.fetch(address);
    const { get } = process.getBuiltinModule('node:http');
    await new Promise((resolve) => get(address, { agent: false }, resolve));
  }, url);
  return url;
}
