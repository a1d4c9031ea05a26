import type { VNode } from 'preact';
import { type Control, keyLabel, keyOf } from '../input/keys.ts';

export const KeyCap = ({ control }: { control: Control }): VNode => <kbd>{keyLabel(keyOf(control))}</kbd>;
