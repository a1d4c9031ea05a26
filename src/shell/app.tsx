import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, messageOf } from '../core/input-error.ts';
import { silence } from './audio/audio.ts';
import { Trouble } from './pages/trouble.tsx';
import { route } from './router.ts';
import { type Page, pageAt } from './routes.tsx';
import { Button } from './ui/button.tsx';
import { NoticeBoard } from './ui/notice-board.tsx';
import { closePanel, OpenPanel } from './ui/panels.tsx';

let onShown = (): void => {};
export const firstPage = new Promise<void>((resolve) => {
  onShown = resolve;
});

function failure(error: unknown): Page {
  const title = 'That did not open';
  if (error instanceof InputError) return { title, content: <Trouble title={title} message={error.message} /> };
  const content = (
    <Trouble title={title} message={`Check the connection and try again. (${messageOf(error)})`}>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Trouble>
  );
  return { title, content };
}

function CurrentPage({ parts }: { parts: string[] }): VNode {
  const [page, setPage] = useState<Page>();
  useLayoutEffect(() => {
    void pageAt(parts).catch(failure).then(setPage).then(onShown);
    return () => {
      closePanel();
      silence();
    };
  }, []);
  useLayoutEffect(() => {
    document.title = page?.title ? `${page.title} · Study Break` : 'Study Break';
  }, [page]);
  return page?.content ?? <main aria-busy="true" />;
}

export function App(): VNode {
  return (
    <>
      <CurrentPage key={route.value} parts={route.value} />
      <OpenPanel />
      <NoticeBoard />
    </>
  );
}
