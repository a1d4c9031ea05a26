import './album.css';
import type { ComponentChildren, VNode } from 'preact';
import { seedFrom } from '../../core/random.ts';
import { albumText, goalText, seasonText } from '../../text/en/menus.ts';
import { commonText, tableText } from '../../text/en.ts';
import { findMode, type Mode, modes, type Sticker } from '../data/games.ts';
import { hatOf, withHat } from '../data/hats.ts';
import { chooseLook } from '../data/looks.ts';
import { player } from '../data/players.ts';
import type { KeptRun, Player } from '../data/records.ts';
import { keepTryingAloud } from '../data/retry.ts';
import { classId, hasServer } from '../data/room.ts';
import { loadRuns, runsOf } from '../data/runs.ts';
import { MedalPicture, medalName, medalOf } from '../goals/medals.tsx';
import { isEarned, loadStickers, lookThrough, matchStickers, progressOf } from '../goals/stickers.ts';
import { useSeason } from '../season/own.ts';
import { Avatar, AvatarPicker } from '../ui/avatar.tsx';
import { useAbortable } from '../ui/hooks.ts';
import { linkTo, type Page } from '../ui/router.ts';
import { Notebook } from './notebook.tsx';

interface Collection {
  stickers: readonly Sticker[];
  played: readonly KeptRun[];
}

function StickerList({ stickers, played }: Collection): VNode {
  return (
    <ul class="slots">
      {stickers.map((sticker) => {
        const [have, need] = progressOf(sticker, played);
        const { name, how } = sticker;
        return (
          <li key={sticker.id} class={have === need ? 'earned' : ''}>
            <div role="img" aria-label={have === need ? albumText.earned : albumText.toCome}>
              <sticker.Picture name={sticker.id} />
            </div>
            <h3>{name}</h3>
            <p class="hint">{how}</p>
            {have > 0 && have < need && <p class="hint">{albumText.soFar(have, need)}</p>}
            {(sticker.hat || sticker.hammer) && <mark>{sticker.hat ? albumText.winsHat : albumText.winsHammer}</mark>}
          </li>
        );
      })}
    </ul>
  );
}

function ModePage({ mode, stickers, played }: Collection & { mode: Mode }): VNode {
  const rank = medalOf(mode, played);
  return (
    <section class="paper leaf" aria-label={mode.title}>
      <h2>
        <img class="frame" src={mode.badge} alt="" />
        <a href={linkTo(mode.id)}>{mode.title}</a>
      </h2>
      <ul class="medal-row">
        {mode.medals?.map((score, at) => (
          <li key={score} class={at < rank ? 'earned' : ''}>
            <span
              role="img"
              aria-label={`${goalText.medals[medalName(at + 1)]}: ${at < rank ? albumText.earned : albumText.toCome}`}
            >
              <MedalPicture name={medalName(at + 1)} />
            </span>
            {mode.unit.count(score)}
          </li>
        ))}
      </ul>
      <StickerList stickers={stickers.filter((sticker) => sticker.mode === mode.id)} played={played} />
    </section>
  );
}

interface PrizeProps {
  legend: string;
  value: string;
  /** Those that are not yet won are shown, but cannot be chosen. */
  prizes: { name: string; isWon: boolean; picture: ComponentChildren }[];
  onChange(name: string): void;
}

function PrizeChoice({ legend, value, prizes, onChange }: PrizeProps): VNode {
  return (
    <div class="rack" role="radiogroup" aria-label={legend}>
      <span aria-hidden="true">{legend}</span>
      {prizes.map(({ name, isWon, picture }) => (
        <label key={name} title={albumText.prizes[name]}>
          <input
            class="over-label"
            type="radio"
            name={legend}
            aria-label={albumText.prizes[name]}
            checked={name === value}
            disabled={!isWon}
            onChange={() => onChange(name)}
          />
          {picture}
        </label>
      ))}
    </div>
  );
}

function Wardrobe({ who, stickers, played }: Collection & { who: Player }): VNode {
  const face = who.avatar ?? withHat(seedFrom(who.id), undefined);
  const worn = who.hat ?? hatOf(face) ?? '';
  const won = stickers.map((sticker) => ({ ...sticker, isWon: isEarned(sticker, played) }));
  const hats = [{ name: '', isWon: true }, ...won.flatMap(({ hat, isWon }) => (hat ? { name: hat, isWon } : []))];
  const badge = findMode(stickers.find(({ hammer }) => hammer)?.mode)?.badge;
  const mallet = { name: 'mallet', isWon: true, picture: <img class="frame" src={badge} alt="" /> };
  const hammers = won.flatMap(({ hammer, isWon }) =>
    hammer ? { name: hammer.name, isWon, picture: <img src={hammer.picture} alt="" /> } : [],
  );
  return (
    <>
      <Avatar face={withHat(face, worn)} class="portrait" />
      <div>
        <PrizeChoice
          legend={albumText.hat}
          value={worn}
          prizes={hats.map((hat) => ({ ...hat, picture: <Avatar face={withHat(face, hat.name)} mood="cheer" /> }))}
          onChange={(hat) => chooseLook(who, 'hat', { avatar: face, hat })}
        />
        <PrizeChoice
          legend={albumText.hammer}
          value={who.hammer ?? 'mallet'}
          prizes={[mallet, ...hammers]}
          onChange={(hammer) => chooseLook(who, 'hammer', { hammer: hammer === 'mallet' ? undefined : hammer })}
        />
        {/* Once the open room knows their face, it is changed there, in a match's waiting room. */}
        {(classId || !who.key) && (
          <AvatarPicker
            value={withHat(face, undefined)}
            onChange={(avatar) => chooseLook(who, 'face', { avatar: withHat(avatar, hatOf(face)) })}
          />
        )}
      </div>
    </>
  );
}

function Album({ stickers }: { stickers: readonly Sticker[] }): VNode {
  const who = player.value;
  const played = runsOf(who?.id);
  const { season, error } = useSeason();
  const ofMatches = hasServer ? matchStickers(season?.you) : [];
  const all = [...stickers, ...ofMatches];
  useAbortable(
    (signal) => keepTryingAloud(() => lookThrough(who?.id, stickers, signal), 'album', commonText.notFetched, signal),
    [who?.id, played.length],
  );

  return (
    <Notebook title={albumText.title}>
      <section class="paper across wardrobe">
        <div>
          {who && (
            <h2>
              <bdi translate={false}>{who.name}</bdi>
            </h2>
          )}
          <mark>{albumText.count(all.filter((sticker) => isEarned(sticker, played)).length, all.length)}</mark>
          <p class="hint">{classId ? albumText.introInClass : albumText.intro}</p>
        </div>
        {who && <Wardrobe who={who} stickers={stickers} played={played} />}
      </section>
      <section class="paper across leaf" aria-label={albumText.arcade}>
        <h2>{albumText.arcade}</h2>
        <StickerList stickers={stickers.filter(({ mode }) => !mode)} played={played} />
      </section>
      {hasServer && (
        <section class="paper across leaf" aria-label={seasonText.matches}>
          <h2>{seasonText.matches}</h2>
          {error !== undefined && <p class="problem">{tableText.isStale}</p>}
          <StickerList stickers={ofMatches} played={played} />
        </section>
      )}
      {modes().map((mode) => (
        <ModePage key={mode.id} mode={mode} stickers={stickers} played={played} />
      ))}
    </Notebook>
  );
}

export async function albumPage(): Promise<Page> {
  const [stickers] = await Promise.all([loadStickers(), loadRuns()]);
  return { title: albumText.title, content: <Album stickers={stickers} /> };
}
