import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';
import type { Session } from '#club/session';
import { PICTURE_ADDRESS } from '#engine/pictures/vocabulary';
import { logError } from './log';

/** Under `npm run dev` the pages come from the bundler's server instead. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const ORIGIN = devServer ?? 'app://circolo';

export const BUNDLE_FOLDER = path.join(app.getAppPath(), 'out');

/** Inline styles are for reka-ui, which positions its menus with them. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Its decoders for scans are WebAssembly. */
const PDF_WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'";

const HTML = 'text/html; charset=utf-8';
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': HTML,
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${ORIGIN}/`);
}

export function isDevSocket(url: string): boolean {
  return devServer !== undefined && url.startsWith(`${devServer.replace('http', 'ws')}/`);
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

const documents = new Map<string, string>();

/** Gives a page an address for as long as `use` takes. The page brings its own policy. */
export async function whileServed(
  html: string,
  use: (url: string) => Promise<void>,
): Promise<void> {
  // A host of its own, so that it shares neither the app's origin nor its zoom.
  const url = `app://document/${randomUUID()}`;
  documents.set(url, html);
  await use(url).finally(() => documents.delete(url));
}

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) };

export function serveRenderer(session: Session): void {
  // `protocol.handle` would load Node's whole `fetch`: a tenth of the launch, and 5 MB for good.
  protocol.registerBufferProtocol('app', ({ url }, respond) => {
    responseTo(url, session).then(respond, (error: unknown) => {
      logError(error);
      respond(NOT_FOUND);
    });
  });
}

async function responseTo(url: string, session: Session): Promise<ProtocolResponse> {
  if (url.startsWith(PICTURE_ADDRESS)) return picture(session, url.slice(PICTURE_ADDRESS.length));
  const document = documents.get(url);
  if (document) return { data: Buffer.from(document), headers: { 'content-type': HTML } };

  const folder = path.join(BUNDLE_FOLDER, 'renderer');
  const file = path.join(folder, new URL(url).pathname);
  const type = CONTENT_TYPES[path.extname(file)];
  const isServed = isOwnPage(url) && file.startsWith(folder + path.sep);
  const data = isServed && type && (await fs.readFile(file).catch(() => undefined));
  if (!data) return NOT_FOUND;

  const isPdfWorker = path.basename(file).startsWith('pdf.worker');
  const policy = isPdfWorker ? PDF_WORKER_POLICY : CONTENT_SECURITY_POLICY;
  return { data, headers: { 'content-type': type, 'content-security-policy': policy } };
}

async function picture(session: Session, digest: string): Promise<ProtocolResponse> {
  await session.whenFree();
  const data = session.picture(digest);
  if (!data) return NOT_FOUND;
  return { data, headers: { 'content-type': 'image/jpeg', 'x-content-type-options': 'nosniff' } };
}
