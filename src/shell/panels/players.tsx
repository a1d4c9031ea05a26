import { byName } from '../ui/labels.tsx';
import './panels.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playersText, renameText } from '../../text/en/menus.ts';
import { exportEverything, importEverything } from '../data/backup.ts';
import { removePlayers } from '../data/device-players.ts';
import {
  addPlayer,
  choosePlayer,
  knownPlayers,
  otherNamed,
  player,
  renamePlayer,
  suggestName,
} from '../data/players.ts';
import type { Player } from '../data/records.ts';
import { hasServer } from '../data/room.ts';
import { Button } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Choice, FileButton, type Outcome, useOutcome } from '../ui/forms.tsx';
import { NameForm } from '../ui/name-box.tsx';
import { RenameDialog } from '../ui/rename.tsx';
import { askFirst, closePanel } from '../ui/router.ts';

/** A name that another player here has makes the two one, if that is meant. */
function rename(who: Player, name: string): void {
  const other = otherNamed(name, who);
  askFirst(other && playersText.merge(who.name, other.name), () => renamePlayer(who, name));
}

export function Panel(): VNode {
  const [isRenaming, setIsRenaming] = useState(false);
  const who = player.value;
  const [suggestion] = useState(suggestName);
  const [outcome, attempt] = useOutcome();
  const known = knownPlayers.value.toSorted(byName);

  async function load(file: File): Promise<Outcome> {
    const { added, undo } = await importEverything(file);
    return { text: playersText.added(added), undo };
  }

  return (
    <Modal title={playersText.title}>
      {known.length > 0 && (
        <Choice
          bare
          legend={playersText.onDevice}
          value={who}
          options={known.map((each) => [each, each.name])}
          onChange={(chosen) => chosen && choosePlayer(chosen)}
        />
      )}
      {who && (
        <div class="actions own">
          <Button onClick={() => setIsRenaming(true)}>{renameText.rename}</Button>
          <Button onClick={() => askFirst(playersText.removing(who.name), () => attempt(() => removePlayers(who)))}>
            {playersText.remove}
          </Button>
        </div>
      )}
      {who && isRenaming && (
        <RenameDialog
          name={who.name}
          hint={hasServer ? playersText.renameHint : undefined}
          onRename={(name) => rename(who, name)}
          onClose={() => setIsRenaming(false)}
        />
      )}
      <NameForm
        label={playersText.newPlayer}
        suggestion={suggestion}
        action={playersText.add}
        onName={(name) => {
          addPlayer(name);
          closePanel();
        }}
      />
      <h3>{playersText.takeIt}</h3>
      <p class="hint">{playersText.takeItHint}</p>
      <div class="actions minor">
        <Button onClick={() => attempt(exportEverything)}>{playersText.export}</Button>
        <FileButton onFile={(file) => attempt(() => load(file))}>{playersText.import}</FileButton>
      </div>
      {outcome}
    </Modal>
  );
}
