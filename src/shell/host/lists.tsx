// The players and their runs. What can be done with one is behind a press on it.

import { details } from '../ui/labels.tsx';
import './lists.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HOST_ROWS } from '../../protocol/constants.ts';
import type { Change, HostView } from '../../protocol/host.ts';
import { hostText } from '../../text/en/host.ts';
import { progressText, renameText } from '../../text/en/menus.ts';
import { commonText, formats, units } from '../../text/en.ts';
import { findMode, titleOf } from '../data/games.ts';
import { classId } from '../data/room.ts';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { RenameDialog } from '../ui/rename.tsx';
import { askFirst } from '../ui/router.ts';
import { Badge, Face } from './pictures.tsx';
import { PlayerHelp } from './player-help.tsx';
import { type SteadyRows, useSteadyRows } from './steady.ts';

/** Fewer are as quickly deleted one by one. */
const MANY_UNPLAYED = 5;

interface EntryProps {
  name: string;
  hidden: boolean;
  /** On the button that opens it. */
  summary: VNode;
  beside?: VNode;
  onRename(to: string): void;
  onHide(hidden: boolean): void;
  onDelete?(): void;
  children: ComponentChildren;
}

function Entry({ name, hidden, summary, beside, onRename, onHide, onDelete, children }: EntryProps): VNode {
  const [dialog, setDialog] = useState<'actions' | 'rename'>();
  const close = (): void => setDialog(undefined);

  function hide(): void {
    close();
    onHide(!hidden);
  }

  return (
    <li class={hidden ? 'is-hidden' : ''}>
      <button type="button" aria-haspopup="dialog" onClick={() => setDialog('actions')}>
        {summary}
      </button>
      {beside}
      {dialog === 'actions' && (
        <Modal title={name} class="entry-dialog" onClose={close}>
          <div class="actions minor">
            <Button onClick={() => setDialog('rename')}>{renameText.rename}</Button>
            <Button onClick={hide}>{hidden ? hostText.show : hostText.hide}</Button>
            {onDelete && <Button onClick={() => askFirst(hostText.deleting(name), onDelete)}>{hostText.delete}</Button>}
          </div>
          {children}
        </Modal>
      )}
      {dialog === 'rename' && <RenameDialog name={name} onRename={onRename} onClose={close} />}
    </li>
  );
}

interface FrameProps {
  title: string;
  class: string;
  steady: SteadyRows<unknown>;
  children: ComponentChildren;
  /** Goes under the rows. */
  footer?: ComponentChildren;
}

function List({
  title,
  class: kind,
  steady: { list, rows, waiting, showWaiting },
  children,
  footer,
}: FrameProps): VNode {
  return (
    <section class="paper steady-list" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {waiting > 0 && <Button onClick={showWaiting}>{hostText.showNew(waiting)}</Button>}
      </header>
      <ul class={kind} ref={list}>
        {children}
      </ul>
      {rows.length === 0 && <p class="hint">{hostText.none}</p>}
      {rows.length + waiting >= HOST_ROWS && <p class="hint">{hostText.latest(HOST_ROWS)}</p>}
      {footer}
    </section>
  );
}

export interface ListProps {
  view: HostView;
  onChange(change: Change): void;
}

export function PlayerList({ view: { players, unplayed = 0 }, onChange }: ListProps): VNode {
  const steady = useSteadyRows(players, ({ name }) => name, true);
  const footer = unplayed >= MANY_UNPLAYED && (
    <div class="actions minor">
      <Button onClick={() => askFirst(hostText.deletingUnplayed, () => onChange({ type: 'delete-unplayed' }))}>
        {hostText.deleteUnplayed(unplayed)}
      </Button>
    </div>
  );
  return (
    <List title={hostText.players} class="player-cards" steady={steady} footer={footer}>
      {steady.rows.map((player) => {
        const { name, avatar, games, otherGames = 0, hidden, speed, at } = player;
        const played = games + otherGames;
        return (
          <Entry
            key={name}
            name={name}
            hidden={hidden}
            summary={
              <>
                <Face name={name} avatar={avatar}>
                  {details(played && hostText.games(played), speed && commonText.speed(speed))}
                </Face>
                {classId && (
                  <span class="hint presence">{at ? hostText.playing(titleOf(at)) : at === '' && hostText.here}</span>
                )}
                {hidden && <mark>{hostText.hidden}</mark>}
              </>
            }
            onRename={(to) => onChange({ type: 'rename-player', name, to, merge: false })}
            onHide={(hide) => onChange({ type: 'hide-player', name, hidden: hide })}
            onDelete={() => onChange({ type: 'delete-player', name })}
          >
            <PlayerHelp player={player} onChange={onChange} />
          </Entry>
        );
      })}
    </List>
  );
}

export function RunList({ view: { runs, players }, onChange }: ListProps): VNode {
  const steady = useSteadyRows(runs, ({ id }) => id);
  return (
    <List title={hostText.runs} class="run-rows" steady={steady}>
      {steady.rows.map(({ id, game, name, score, finishedAt, hidden, origin, speed }) => {
        const isPlayerHidden = players.some((each) => each.name === name && each.hidden);
        const said = details(
          findMode(game)?.title,
          (findMode(game)?.unit ?? units.points).count(score),
          formats.time(finishedAt),
          progressText.origins[origin],
          speed < 100 && commonText.speed(speed),
        );
        return (
          <Entry
            key={id}
            name={name}
            hidden={hidden}
            summary={
              <>
                <Badge mode={game} />
                <span>
                  <bdi translate={false}>{name}</bdi>{' '}
                  {(hidden || isPlayerHidden) && <mark>{hidden ? hostText.hidden : hostText.playerHidden}</mark>}
                  <span class="hint">{said}</span>
                </span>
              </>
            }
            beside={<LinkButton to={['replay', id]}>{progressText.watch}</LinkButton>}
            onRename={(to) => onChange({ type: 'rename-run', id, to })}
            onHide={(hide) => onChange({ type: 'hide-run', id, hidden: hide })}
          >
            <p class="hint">{said}</p>
          </Entry>
        );
      })}
    </List>
  );
}
