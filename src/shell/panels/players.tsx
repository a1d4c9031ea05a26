import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../files.ts';
import { counted } from '../format.ts';
import { knownPlayers, player, setPlayer, suggestName } from '../player.ts';
import { exportEverything, importEverything } from '../store/backup.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Modal } from '../ui/dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { NameForm } from '../ui/name-box.tsx';
import { useOutcome } from '../ui/outcome.tsx';
import type { PanelProps } from '../ui/panels.tsx';
import './panels.css';

export function Panel({ onClose }: PanelProps): VNode {
  const [suggestion] = useState(suggestName);
  const [outcome, attempt] = useOutcome();
  const names = knownPlayers.value.toSorted((a, b) => a.localeCompare(b));

  async function save(): Promise<undefined> {
    download('study-break-export.json', await exportEverything());
  }

  return (
    <Modal title="Who is playing?" onClose={onClose}>
      {names.length > 0 && (
        <Choice
          bare
          legend="Players on this device"
          value={player.value}
          options={names.map((name) => [name, name])}
          onChange={setPlayer}
        />
      )}
      <NameForm
        label="New player"
        suggestion={suggestion}
        action="Add"
        onName={(name) => {
          setPlayer(name);
          onClose();
        }}
      />
      <h3>Take it with you</h3>
      <p class="hint">One file holds the scores, replays and settings of everyone on this device.</p>
      <div class="actions minor">
        <Button onClick={() => attempt(save)}>Export everything</Button>
        <FileButton onFile={(file) => attempt(async () => `Added ${counted(await importEverything(file), 'scores')}.`)}>
          Import an export
        </FileButton>
      </div>
      {outcome}
    </Modal>
  );
}
