import * as z from 'zod/mini';
import { storedForAll, useStored } from '../../storage/stored';

const muted = storedForAll('sorcery.muted', z.boolean());

export const isMuted = (): boolean => muted.get() ?? false;

export const useMuted = (): boolean => useStored(muted) ?? false;

export const toggleMute = (): void => void muted.set(!isMuted());
