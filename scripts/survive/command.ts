// Builds the command into a folder of its own, and runs it on loopback.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const LONGEST_LIFE_MILLISECONDS = 10 * 60_000;

export interface Server {
  url: string;
  secret: string;
  child: ChildProcess;
  /** Standard output and standard error so far. */
  output(): string;
  kill(): Promise<void>;
}

/** Returns the command's path. It is inside the project, so that it finds its dependencies. */
export async function buildCommand(): Promise<string> {
  mkdirSync('out', { recursive: true });
  const dist = mkdtempSync(resolve('out', 'command-'));
  mkdirSync(join(dist, 'web', 'assets'), { recursive: true });
  writeFileSync(join(dist, 'web', 'index.html'), '<!doctype html><html><head></head></html>');
  writeFileSync(join(dist, 'web', 'assets', 'main.js'), 'export {};');
  await build({ configFile: 'vite.node.config.ts', logLevel: 'error', build: { outDir: join(dist, 'node') } });
  return join(dist, 'node', 'cli.js');
}

export const removeCommand = (command: string): void => rmSync(resolve(command, '..', '..'), { recursive: true });

export async function inTempFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'study-break-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** Runs Node with these arguments, and waits for its greeting. Rejects with its output if it ends first. */
export async function launch(args: readonly string[], env = process.env): Promise<Server> {
  const child = spawn(process.execPath, args, { env, timeout: LONGEST_LIFE_MILLISECONDS, killSignal: 'SIGKILL' });
  const ended = once(child, 'close');
  let output = '';
  await new Promise<void>((ready, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        if (output.includes('Ctrl-C')) ready();
      });
    }
    ended.then(() => fail(new Error(output)), fail);
  });
  return {
    url: /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0] ?? '',
    secret: /#\/host\/(\S+)/.exec(output)?.[1] ?? '',
    child,
    output: () => output,
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}

export const serveArgs = (command: string, data: string, port = '0'): string[] => [
  command,
  '--no-open',
  '--port',
  port,
  '--data',
  data,
];

export async function withServer<Result>(
  args: readonly string[],
  work: (server: Server) => Promise<Result>,
  env = process.env,
): Promise<Result> {
  const server = await launch(args, env);
  return work(server).finally(server.kill);
}
