import { Rank } from '../ui/labels.tsx';
import './teams.css';
import type { VNode } from 'preact';
import { cycle } from '../../core/numbers.ts';
import type { TeamPlacing } from '../../protocol/live.ts';
import { matchText, showText } from '../../text/en/match.ts';
import mascots from '../art/teams.svg';
import { framesOf } from '../ui/frames.tsx';
import { teamPointsOf } from './view.ts';

const MASCOTS = ['rocket', 'whale', 'frog', 'bee'] as const;
const MascotFrame = framesOf(mascots, MASCOTS);
export const Mascot = ({ team }: { team: number }): VNode => <MascotFrame name={cycle(MASCOTS, team)} />;

export const TeamTag = ({ team }: { team: number | undefined }): VNode | false =>
  team !== undefined && <span class={`team-tag team-tag-${team}`}>{matchText.teams[team]}</span>;

export const TeamStandings = ({ teams = [] }: { teams: readonly TeamPlacing[] | undefined }): VNode | false =>
  teams.length > 0 && (
    <ol class="team-standings" aria-label={showText.teams}>
      {teams.map(({ team, place, points }) => (
        <li key={team} value={place}>
          <Rank place={place} />
          <TeamTag team={team} />
          <b>{teamPointsOf(points)}</b>
        </li>
      ))}
    </ol>
  );
