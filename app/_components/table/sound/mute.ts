import * as z from 'zod/mini';
import { stored, useStored } from '../../ui/stored';

const muted = stored('sorcery.muted', z.boolean());

export const isMuted = (): boolean => muted.get() ?? false;

export const useMuted = (): boolean => useStored(muted) ?? false;

export const toggleMute = (): void => void muted.set(!isMuted());
