import type { VNode } from 'preact';
import { Watch } from '../../../shell/action/watch.tsx';
import type { ViewerProps } from '../../../shell/game.ts';
import { game } from './game.tsx';

export const Viewer = ({ viewing }: ViewerProps): VNode => <Watch game={game} viewing={viewing} />;
