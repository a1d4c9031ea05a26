import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export interface Served {
  url: string;
  stop(): Promise<void>;
}

export type Running = Served & { output(): string };

/** The built command, as a user starts it. */
export function startCommand(data: string, ...flags: string[]): Promise<Running> {
  const port = flags.includes('--port') ? [] : ['--port', '0'];
  return startProgram(['dist/node/cli.js', '--no-open', '--data', data, ...port, ...flags]);
}

export async function startProgram(args: string[], cwd?: string): Promise<Running> {
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk: Buffer) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
      if (address && output.includes('Ctrl-C')) resolve(`${address}/`);
    });
    void exited.then(() => reject(new Error(`The command ended early: ${output}`)));
  });
  return {
    url,
    output: () => output,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A host that knows nothing of the arcade and serves its files under a sub-path. `site.folder` may be switched. */
export async function startStaticHost(site = { folder: 'dist/web' }, assetHeaders = {}): Promise<Served> {
  const base = '/school/arcade/';
  const server = createServer(({ url = '' }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    const file = pathname.startsWith(base) ? pathname.slice(base.length) || 'index.html' : 'outside';
    const type = { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' };
    readFile(join(site.folder, file)).then(
      (body) => response.writeHead(200, { ...type, ...(file !== 'index.html' && assetHeaders) }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
