import { quizMode } from '../../shell/quiz/mode.tsx';
import { sprites } from './quiz/garden.ts';
import { Demo, Still } from './quiz/pictures.tsx';
import { Scene } from './quiz/scene.tsx';
import { quizVersions } from './rules/quiz.ts';
import { tune } from './sound/tune.ts';
import { moleQuizText } from './text/en/quiz.ts';

export const code = quizMode({ versions: quizVersions, tune, Scene, Still, Demo, sprites, howTo: moleQuizText.howTo });
