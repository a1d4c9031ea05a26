import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Change, HOST_ROWS, type HostView } from '../../core/host-api.ts';
import { counted, shortDate } from '../format.ts';
import { findMode } from '../game.ts';
import { suggestName } from '../player.ts';
import { Button } from '../ui/button.tsx';
import { Modal } from '../ui/dialog.tsx';
import { NameForm } from '../ui/name-box.tsx';

interface EntryProps {
  name: string;
  details: string;
  hidden: boolean;
  playerHidden?: boolean;
  onRename(to: string): void;
  onHide(hidden: boolean): void;
  onDelete?(): void;
}

function Entry({ name, details, hidden, playerHidden, onRename, onHide, onDelete }: EntryProps): VNode {
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const [suggestion] = useState(suggestName);
  const close = (): void => setAsking(undefined);

  return (
    <li>
      <p>
        <bdi>{name}</bdi> {(hidden || playerHidden) && <mark>{hidden ? 'Hidden' : 'Player hidden'}</mark>}
        <span class="hint">{details}</span>
      </p>
      <div class="actions minor">
        <Button onClick={() => setAsking('rename')}>Rename</Button>
        <Button onClick={() => onHide(!hidden)}>{hidden ? 'Show' : 'Hide'}</Button>
        {onDelete && <Button onClick={() => setAsking('delete')}>Delete</Button>}
      </div>
      {asking === 'rename' && (
        <Modal title="Rename" onClose={close}>
          <NameForm
            label={`New name for ${name}`}
            suggestion={suggestion}
            action="Save"
            onName={(to) => {
              close();
              onRename(to);
            }}
          />
        </Modal>
      )}
      {asking === 'delete' && (
        <Modal title="Delete?" onClose={close}>
          <p>
            Every score and replay of <bdi>{name}</bdi> goes, from scores.txt too. This cannot be undone.
          </p>
          <div class="actions">
            <Button onClick={close}>Keep</Button>
            <Button
              class="danger"
              onClick={() => {
                close();
                onDelete?.();
              }}
            >
              Delete for good
            </Button>
          </div>
        </Modal>
      )}
    </li>
  );
}

function List({ title, count, children }: { title: string; count: number; children: ComponentChildren }): VNode {
  return (
    <section class="paper" aria-label={title}>
      <h2>{title}</h2>
      <ul class="entries">{children}</ul>
      {count === 0 && <p class="hint">None so far.</p>}
      {count >= HOST_ROWS && <p class="hint">These are the latest {HOST_ROWS}. Search for a name to find others.</p>}
    </section>
  );
}

interface ListProps {
  view: HostView;
  onChange(change: Change): void;
}

export function PlayerList({ view: { players }, onChange }: ListProps): VNode {
  return (
    <List title="Players" count={players.length}>
      {players.map(({ name, games, hidden }) => (
        <Entry
          key={name}
          name={name}
          hidden={hidden}
          details={counted(games, 'games')}
          onRename={(to) => onChange({ type: 'rename-player', name, to })}
          onHide={(hide) => onChange({ type: 'hide-player', name, hidden: hide })}
          onDelete={() => onChange({ type: 'delete-player', name })}
        />
      ))}
    </List>
  );
}

export function RunList({ view: { runs, players }, onChange }: ListProps): VNode {
  return (
    <List title="Runs" count={runs.length}>
      {runs.map(({ id, game, name, score, finishedAt, hidden }) => (
        <Entry
          key={id}
          name={name}
          hidden={hidden}
          playerHidden={players.some((player) => player.name === name && player.hidden)}
          details={`${findMode(game)?.title} · ${counted(score, findMode(game)?.unit ?? 'points')} · ${shortDate(finishedAt)}`}
          onRename={(to) => onChange({ type: 'rename-run', id, to })}
          onHide={(hide) => onChange({ type: 'hide-run', id, hidden: hide })}
        />
      ))}
    </List>
  );
}
